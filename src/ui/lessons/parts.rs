//! The parts that a lesson's step and a teacher's task are both shown with.

use egui::{
    Align, Align2, Atom, Button, Color32, FontId, Frame, Label, Layout, Response, Sense,
    TextFormat, Ui, WidgetType, vec2,
};

use crate::game::{Command, Edit};
use crate::teaching::Mistake;
use crate::text::Message;
use crate::ui::bidi::{self, has_right_to_left, starts_leftwards, without_isolates};
use crate::ui::context::{AddWidgets, Context};
use crate::ui::mirror::{from_end, share_of_row};
use crate::ui::style::{RADIUS, Role, icon};
use crate::ui::words::name;

/// More bars than this would be too narrow for a finger.
const MOST_BARS_ACROSS: usize = 12;

/// The label and the command of a button.
pub(crate) type Offer = (&'static str, Command);

pub(crate) fn header(
    ui: &mut Ui,
    cx: &mut Context,
    title: Message,
    leave: Offer,
    restart: Option<Offer>,
) {
    ui.horizontal(|ui| {
        let button = 17.0 + 2.0 * ui.spacing().button_padding.x + ui.spacing().item_spacing.x;
        let room = ui.available_width() - 2.0 * button.max(ui.spacing().interact_size.y);
        let galley = cx.paragraph(ui, title.clone(), cx.look(Role::Heading), room);
        cx.name_label(&ui.add(Label::new(galley)), title);
        from_end(ui, |ui| {
            cx.on_click(cx.icon_button(ui, icon::X, leave.0), leave.1);
            if let Some((label, command)) = restart {
                cx.on_click(cx.icon_button(ui, icon::ARROW_COUNTER_CLOCKWISE, label), command);
            }
        });
    });
}

/// Shows a bar with a name and a colour for each step, and returns the one that was clicked.
pub(crate) fn bars(
    ui: &mut Ui,
    cx: &Context,
    bars: &[(Message, Color32)],
    open: usize,
) -> Option<usize> {
    if bars.len() <= 1 {
        return None;
    }
    if cx.is_compact {
        ui.spacing_mut().interact_size.y = 0.0;
    }
    let (across, mut clicked) = (bars.len().div_ceil(bars.len().div_ceil(MOST_BARS_ACROSS)), None);
    for first in (0..bars.len()).step_by(across) {
        ui.horizontal(|ui| {
            let size = vec2(share_of_row(ui, across), if cx.is_compact { 24.0 } else { 18.0 });
            for (index, (label, fill)) in bars.iter().enumerate().skip(first).take(across) {
                let (rect, response) = ui.allocate_exact_size(size, Sense::click());
                cx.name_choice(&response, label.clone(), index == open);
                let bar = Align2::CENTER_CENTER.align_size_within_rect(vec2(size.x, 7.0), rect);
                let outline = (if index == open { 1.5 } else { 0.0 }, cx.colours.text);
                ui.painter().rect(bar, 4, *fill, outline, egui::StrokeKind::Outside);
                cx.paint_focus(ui, &response);
                // Starting the open step again has a button of its own, because it loses the work on it.
                if cx.explain(response, label.clone()).clicked() && index != open {
                    clicked = Some(index);
                }
            }
        });
    }
    clicked
}

fn prose_font(cx: &Context) -> FontId {
    FontId::proportional(if cx.is_compact { 14.0 } else { 15.0 })
}

/// Shows each line of `text` as a paragraph.
pub(crate) fn prose(ui: &mut Ui, cx: &Context, text: Message) {
    for line in cx.translate(text).lines() {
        let look = (prose_font(cx), cx.colours.text);
        let galley = cx.wrapped(ui, line.to_owned(), look, ui.available_width());
        name(&ui.add(Label::new(galley)), WidgetType::Label, &without_isolates(line));
    }
    ui.add_space(4.0);
}

/// Does the same for words that somebody typed. Each paragraph runs its own way, whatever the
/// interface's language is.
pub(crate) fn typed_prose(ui: &mut Ui, cx: &Context, text: &str) {
    let (font, colour, widest) = (prose_font(cx), cx.colours.text, ui.available_width());
    for line in text.lines().filter(|line| !line.trim().is_empty()) {
        let words = line.split_whitespace().filter(|word| word.contains(char::is_alphabetic));
        let (leftwards, others): (Vec<_>, Vec<_>) = words.partition(|word| has_right_to_left(word));
        let is_mirrored = starts_leftwards(line) || leftwards.len() > others.len();
        let painter = ui.painter();
        let galley = if has_right_to_left(line) {
            let width_of =
                |piece: &str| painter.layout_no_wrap(piece.into(), font.clone(), colour).size().x;
            let (lines, format) =
                (bidi::wrap(line, widest, width_of), TextFormat::simple(font.clone(), colour));
            painter.layout_job(bidi::job(line, &lines, is_mirrored, &format))
        } else {
            painter.layout(without_isolates(line), font.clone(), colour, widest)
        };
        ui.with_layout(
            Layout::top_down(if is_mirrored { Align::RIGHT } else { Align::LEFT }),
            |ui| {
                name(&ui.add(Label::new(galley)), WidgetType::Label, &without_isolates(line));
            },
        );
    }
    ui.add_space(4.0);
}

/// Says whether `shown` differs from what was last shown under `name`.
pub(crate) fn has_changed(ui: &Ui, name: &str, shown: Option<Message>) -> bool {
    ui.data_mut(|data| {
        let last = data.get_temp_mut_or_default::<Option<Message>>(ui.id().with(name));
        std::mem::replace(last, shown.clone()) != shown
    })
}

/// Shows answers to choose from, `across` in a row, and returns the one that was clicked. On a phone,
/// the title scrolls away to make room for the question and all of its answers.
pub(crate) fn options(
    ui: &mut Ui,
    cx: &Context,
    (labels, across): (&[Message], usize),
    chosen: Option<usize>,
    question_top: f32,
) -> Option<usize> {
    let (width, mut clicked) = (share_of_row(ui, across), None);
    for (first, row) in (0..).step_by(across).zip(labels.chunks(across)) {
        let height_of = |label: &Message| {
            cx.paragraph(ui, label.clone(), cx.look(Role::Body), width - 24.0).size().y + 18.0
        };
        let height = row.iter().map(height_of).fold(ui.spacing().interact_size.y, f32::max);
        ui.horizontal(|ui| {
            for (index, label) in (first..).zip(row) {
                let (rect, response) = ui.allocate_exact_size(vec2(width, height), Sense::click());
                let is_chosen = chosen == Some(index);
                cx.name_choice(&response, label.clone(), is_chosen);
                cx.paint_card(ui, &response, is_chosen);
                let look = (Role::Body.font(), cx.text_colour(is_chosen));
                cx.paint_centred(ui, rect.shrink2(vec2(11.0, 0.0)), label.clone(), look);
                clicked = clicked.or(response.clicked().then_some(index));
            }
        });
    }
    if has_changed(ui, "options", labels.first().cloned()) {
        ui.scroll_to_rect(ui.min_rect().with_min_y(question_top), None);
    }
    clicked
}

pub(crate) fn back_to_drawing(ui: &mut Ui, cx: &mut Context) {
    let has_run = cx.game.is_making() && cx.board().can_reset();
    if has_run && cx.wide_button(ui, "learn-back-to-drawing").clicked() {
        cx.send(Edit::Reset);
    }
}

/// Says what is being waited for, or else why the answer was not accepted.
pub(crate) fn objection(ui: &mut Ui, cx: &Context, objection: Option<Message>, is_judging: bool) {
    let is_new = has_changed(ui, "objection", objection.clone());
    if is_judging {
        cx.label(ui, "learn-checking", Role::Quiet);
    } else if let Some(objection) = objection {
        let label = cx.label(ui, objection, Role::Problem);
        // On a phone the objection would be below the edge of the screen.
        if is_new {
            label.scroll_to_me(Some(Align::Center));
        }
    }
}

pub(crate) fn mistakes(ui: &mut Ui, cx: &Context, mistakes: &[Mistake]) {
    for (number, mistake) in (1u32..).zip(mistakes) {
        let key = if mistake.is_marked { "learn-mistake-marked" } else { "learn-mistake-missed" };
        let line = Message::new(key).with("number", number).with("reason", mistake.reason.clone());
        cx.label(ui, line, Role::Body);
    }
}

/// Sets off what follows an answer.
pub(crate) fn outcome(
    ui: &mut Ui,
    cx: &mut Context,
    heading: Message,
    explanation: impl AddWidgets,
) -> Response {
    let frame = Frame::new().fill(cx.colours.chosen).corner_radius(RADIUS).inner_margin(10);
    let shown = frame.show(ui, |ui| {
        cx.column(ui, ui.available_width(), |ui, cx| {
            cx.label(ui, heading, Role::Accent);
            explanation(ui, cx);
        })
    });
    shown.response
}

pub(crate) fn main_button(ui: &mut Ui, cx: &mut Context, (label, command): (Message, Command)) {
    let words = cx.styled_text(label.clone(), (Role::Heading.font(), cx.colours.on_accent));
    let face = cx.atoms(vec![Atom::grow(), words.into(), Atom::grow()]);
    let size = vec2(ui.available_width(), ui.spacing().interact_size.y.max(36.0));
    let response = ui.add(Button::new(face).truncate().fill(cx.colours.accent).min_size(size));
    cx.name_button(&response, label);
    cx.paint_focus(ui, &response);
    if response.clicked() {
        cx.send(command);
    }
}
