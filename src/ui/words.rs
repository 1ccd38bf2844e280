//! From messages to text on the screen, in either direction. All words go through here.

use std::slice::from_ref;
use std::sync::Arc;

use egui::text::LayoutJob;
use egui::{
    Align2, Color32, FontId, Galley, Label, Pos2, Rect, Response, TextFormat, Ui, WidgetInfo,
    WidgetText, WidgetType,
};
use egui_plot::GridMark;

use super::bidi;
use super::context::Context;
use super::style::Role;
use crate::game::now;
use crate::library::Preset;
use crate::pattern::{Point, Symmetry};
use crate::rule::{Edges, Rule, Setup, States, Topology};
use crate::text::{Argument, Message};

pub(crate) type TextLook = (FontId, Color32);

pub(crate) fn count(count: impl Into<u128>) -> Message {
    counted("count", count.into())
}

/// Writes a count in full up to a billion, and from there as 1.15 × 10¹⁸.
pub(crate) fn brief_count(value: impl Into<u128>) -> Message {
    let value = value.into();
    if value <= 1_000_000_000 {
        return count(value);
    }
    let text = format!("{:.2e}", value as f64);
    let (digits, exponent) = text.split_once('e').unwrap_or((&text, ""));
    let raised = |digit: char| "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(digit.to_digit(10)? as usize);
    Message::new("count-large")
        .with("number", digits.strip_suffix(".00").unwrap_or(digits))
        .with("exponent", exponent.chars().filter_map(raised).collect::<String>())
}

pub(crate) fn counted(key: &'static str, count: impl Into<Argument>) -> Message {
    Message::new(key).with("count", count)
}

/// Says how long ago something was stored.
pub(crate) fn age(saved_at: u64) -> Message {
    const HOUR: u64 = 60;
    const DAY: u64 = 24 * HOUR;
    match now().saturating_sub(saved_at) / 60_000 {
        0 => "age-now".into(),
        minutes @ ..HOUR => counted("age-minutes", minutes),
        minutes @ ..DAY => counted("age-hours", minutes / HOUR),
        minutes => counted("age-days", minutes / DAY),
    }
}

pub(crate) fn percentage(percent: impl Into<Argument>) -> Message {
    Message::new("percent").with("percent", percent)
}

pub(crate) fn dimensions(width: impl Into<Argument>, height: impl Into<Argument>) -> Message {
    Message::new("size").with("width", width).with("height", height)
}

pub(crate) fn cell_name(cell: Point) -> Message {
    Message::new("pointer-cell").with("x", cell.x.to_string()).with("y", cell.y.to_string())
}

/// Labels only the marks of an axis that are whole numbers.
pub(crate) fn axis_label(cx: &Context, mark: GridMark, name_of: fn(f64) -> Message) -> String {
    let is_whole = mark.value >= 0.0 && mark.value.fract() == 0.0;
    if is_whole { cx.words(name_of(mark.value)) } else { String::new() }
}

pub(crate) fn verbatim(text: impl ToString) -> Message {
    Message::new("verbatim").with("text", text.to_string())
}

pub(crate) fn edges_name(setup: &Setup) -> Message {
    Message::new(match setup.grid.map(Topology::edges) {
        None => "edges-infinite",
        Some(Edges::Walls) => "edges-walls",
        Some(_) => "edges-joined",
    })
}

/// A population counts trails and fading cells too, which are not alive.
pub(crate) fn population_name(rule: &Rule) -> &'static str {
    if rule.states() == States::Two { "live-cells" } else { "population" }
}

pub(crate) fn rule_name(rule: &Rule) -> Message {
    Preset::of(rule).map_or_else(|| verbatim(shortened(rule, 18)), Preset::name)
}

/// Stands for the length of an endless side.
pub(crate) const ENDLESS: &str = "∞";

/// Cuts text down to `most` characters by leaving out its middle.
pub(crate) fn shortened(text: impl ToString, most: usize) -> String {
    let mut characters: Vec<char> = text.to_string().chars().collect();
    if characters.len() > most {
        characters.splice(most / 2..characters.len() + 1 - most.div_ceil(2), ['…']);
    }
    characters.into_iter().collect()
}

impl Context<'_> {
    /// Translates a message in logical order, for screen readers.
    pub(crate) fn words(&self, message: impl Into<Message>) -> String {
        bidi::without_isolates(&self.translate(message))
    }

    pub(crate) fn translate(&self, message: impl Into<Message>) -> String {
        let (language, message) = (self.game.preferences.language, message.into());
        language.format(&if self.is_for_fingers() {
            language.for_touch(message)
        } else {
            self.keymap.reworded(message)
        })
    }

    pub(crate) fn name_button(&self, button: &Response, label: impl Into<Message>) {
        name(button, WidgetType::Button, &self.words(label));
    }

    pub(crate) fn name_label(&self, widget: &Response, text: impl Into<Message>) {
        name(widget, WidgetType::Label, &self.words(text));
    }

    pub(crate) fn name_row(&self, row: &Response, cells: impl Iterator<Item = Message>) {
        let words: Vec<_> = cells.map(|cell| self.words(cell)).collect();
        name(row, WidgetType::Label, &words.join(", "));
    }

    pub(crate) fn name_choice(
        &self,
        button: &Response,
        label: impl Into<Message>,
        is_chosen: bool,
    ) {
        let label = label.into();
        let words = || self.words(label.clone());
        button.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, is_chosen, words()));
    }

    pub(crate) fn text_colour(&self, is_accented: bool) -> Color32 {
        if is_accented { self.colours.accent } else { self.colours.text }
    }

    pub(crate) fn look(&self, role: Role) -> TextLook {
        (role.font(), role.colour(self.colours))
    }

    fn line(&self, message: impl Into<Message>, (font, colour): TextLook) -> LayoutJob {
        let text = self.translate(message);
        let format = TextFormat::simple(font, colour);
        bidi::job(&text, from_ref(&(0..text.len())), self.is_mirrored, &format)
    }

    /// Lays a message out on one line, for a button.
    pub(crate) fn text(&self, message: impl Into<Message>, role: Role) -> WidgetText {
        self.styled_text(message, self.look(role))
    }

    pub(crate) fn styled_text(&self, message: impl Into<Message>, look: TextLook) -> WidgetText {
        self.line(message, look).into()
    }

    pub(crate) fn width_of(&self, ui: &Ui, message: impl Into<Message>, font: FontId) -> f32 {
        ui.painter().layout_job(self.line(message, (font, self.colours.text))).size().x
    }

    /// Returns `font`, or the largest whole size below it at which the message fits in `room`.
    pub(crate) fn fitted(&self, ui: &Ui, message: &Message, font: FontId, room: f32) -> FontId {
        const SMALLEST: f32 = 6.0;
        let fitting = font.size * room / self.width_of(ui, message.clone(), font.clone());
        FontId { size: fitting.floor().max(SMALLEST).min(font.size), ..font }
    }

    pub(crate) fn paint_text(
        &self,
        ui: &Ui,
        place: Pos2,
        anchor: Align2,
        message: impl Into<Message>,
        look: TextLook,
    ) {
        let galley = ui.painter().layout_job(self.line(message, look));
        let corner = anchor.anchor_size(place, galley.size()).min;
        ui.painter().galley(corner, galley, self.colours.text);
    }

    /// Paints a line against the side or the corner of `rect` that `anchor` names.
    pub(crate) fn paint_in(
        &self,
        ui: &Ui,
        rect: Rect,
        anchor: Align2,
        text: impl Into<Message>,
        look: TextLook,
    ) {
        self.paint_text(ui, anchor.pos_in_rect(&rect), anchor, text, look);
    }

    pub(crate) fn paint_at(
        &self,
        ui: &Ui,
        middle: Pos2,
        message: impl Into<Message>,
        look: TextLook,
    ) {
        self.paint_text(ui, middle, Align2::CENTER_CENTER, message, look);
    }

    /// Paints a message wrapped and centred, and cuts it off below `frame`.
    pub(crate) fn paint_centred(
        &self,
        ui: &Ui,
        frame: Rect,
        text: impl Into<Message>,
        look: TextLook,
    ) {
        let (colour, painter) = (look.1, ui.painter_at(frame));
        let job = self.bidi_job(ui, &self.translate(text), look, frame.width());
        let galley = painter.layout_job(LayoutJob { halign: egui::Align::Center, ..job });
        let top = frame.top().max(frame.center().y - galley.size().y / 2.0);
        painter.galley(Pos2::new(frame.center().x, top), galley, colour);
    }

    pub(crate) fn paragraph(
        &self,
        ui: &Ui,
        message: impl Into<Message>,
        look: TextLook,
        widest: f32,
    ) -> Arc<Galley> {
        self.wrapped(ui, self.translate(message), look, widest)
    }

    /// Wraps text that is already translated.
    pub(crate) fn wrapped(
        &self,
        ui: &Ui,
        text: String,
        look: TextLook,
        widest: f32,
    ) -> Arc<Galley> {
        if !self.is_mirrored && !bidi::has_right_to_left(&text) {
            return ui.painter().layout(text, look.0, look.1, widest);
        }
        ui.painter().layout_job(self.bidi_job(ui, &text, look, widest))
    }

    fn bidi_job(&self, ui: &Ui, text: &str, (font, colour): TextLook, widest: f32) -> LayoutJob {
        let lay_out = |piece: &str| ui.painter().layout_no_wrap(piece.into(), font.clone(), colour);
        let lines = bidi::wrap(text, widest, |piece| lay_out(piece).size().x);
        bidi::job(text, &lines, self.is_mirrored, &TextFormat::simple(font, colour))
    }

    /// Adds a label, which wraps in a column and stays on one line in a row.
    pub(crate) fn label(&self, ui: &mut Ui, message: impl Into<Message>, role: Role) -> Response {
        self.styled_label(ui, message, self.look(role))
    }

    pub(crate) fn styled_label(
        &self,
        ui: &mut Ui,
        text: impl Into<Message>,
        look: TextLook,
    ) -> Response {
        let message = text.into();
        let widest = if ui.layout().is_vertical() { ui.available_width() } else { f32::INFINITY };
        let response = ui.add(Label::new(self.paragraph(ui, message.clone(), look, widest)));
        self.name_label(&response, message);
        response
    }

    /// Adds a tooltip, which is put into words only when it shows.
    pub(crate) fn explain(&self, response: Response, message: impl Into<Message>) -> Response {
        let message = message.into();
        let show = |ui: &mut Ui| {
            ui.set_max_width(ui.spacing().tooltip_width);
            self.label(ui, message.clone(), Role::Body);
        };
        response.on_hover_ui(show).on_disabled_hover_ui(show)
    }
}

pub(crate) fn symmetry_name(symmetry: Symmetry) -> Message {
    Message::new(match symmetry {
        Symmetry::None => "lab-no-symmetry",
        Symmetry::Mirror => "symmetry-mirror",
        Symmetry::TwoMirrors => "symmetry-two-mirrors",
        Symmetry::HalfTurn => "symmetry-half-turn",
        Symmetry::QuarterTurn => "symmetry-quarter-turn",
        Symmetry::Full => "symmetry-full",
    })
}

/// Gives a widget the name that screen readers say.
pub(crate) fn name(response: &Response, kind: WidgetType, words: &str) {
    response.widget_info(|| WidgetInfo::labeled(kind, response.enabled(), words));
}
