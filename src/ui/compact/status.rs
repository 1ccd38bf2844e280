//! The words in the top row: the counters, the rule and the fate, or something in their place.

use std::sync::Arc;

use egui::{
    Align, Color32, FontId, Galley, Id, Layout, Rect, Response, Sense, Ui, UiBuilder, vec2,
};

use super::row::Row;
use crate::text::Message;
use crate::ui::context::Context;
use crate::ui::pages::Page;
use crate::ui::style::{Role, strong_font};
use crate::ui::top_bar::fate_look;
use crate::ui::words::{brief_count, population_name, rule_name};

/// Words take the largest of these sizes at which they fit.
const SIZES: [f32; 4] = [13.0, 12.0, 11.0, 10.0];
const FIRST_LINE: f32 = 17.0;

/// A tap on it opens the Stats tab, which has the fate in full.
pub(super) fn show(ui: &mut Ui, cx: &mut Context, rect: Rect) {
    let (fate, colour, _) = fate_look(cx);
    let mut row = Row::new(cx, rect.with_min_y(rect.top() + FIRST_LINE));
    let rule = rule_chip(ui, cx, 0.5 * rect.width());
    let for_rule = row.take(rule.as_ref().map_or(0.0, |(_, galley)| galley.size().x + 8.0));
    let galley = fitting(ui, cx, &fate, colour, row.rest.size(), &SIZES[1..]);
    let galley = galley.unwrap_or_else(|smallest| smallest);
    let height = galley.size().y.min(row.rest.height());
    let lowered = vec2(0.0, ((row.rest.height() - height) / 2.0).floor());
    counters(ui, cx, rect.with_max_y(rect.top() + FIRST_LINE).translate(lowered));
    let second_line = |place: Rect| place.with_max_y(place.top() + height).translate(lowered);
    if let Some((name, galley)) = rule {
        paint(ui, cx, second_line(for_rule), (name, galley), "rule");
    }
    paint(ui, cx, second_line(row.rest), (fate, galley), "fate");
    let response = ui.interact(rect, Id::new("status"), Sense::CLICK);
    cx.name_button(&response, "stats-population");
    if response.clicked() {
        cx.wants_page = Some(Page::Plot);
    }
}

/// Returns the rule's name, unless the rule is Life.
fn rule_chip(ui: &Ui, cx: &Context, room: f32) -> Option<(Message, Arc<Galley>)> {
    let rule = &cx.setup().rule;
    let name = (!rule.is_life()).then(|| rule_name(rule))?;
    let font = cx.fitted(ui, &name, strong_font(12.0), room);
    let galley = cx.paragraph(ui, name.clone(), (font, cx.colours.accent), f32::INFINITY);
    Some((name, galley))
}

fn counters(ui: &mut Ui, cx: &Context, rect: Rect) {
    const GAP: f32 = 4.0;
    let (board, shown) = (cx.board(), cx.game.workspace.on_show());
    let counters = [
        ("generation", brief_count(shown.generation)),
        (population_name(&board.setup().rule), brief_count(shown.population)),
    ];
    // Short numbers get the room of three digits, so that the second counter holds still.
    let widths = counters.clone().map(|(label, value)| {
        let value = cx.width_of(ui, value, strong_font(13.0));
        cx.width_of(ui, label, FontId::proportional(12.0)) + (value / 8.0).ceil().max(3.0) * 8.0
    });
    let scale = ((rect.width() - 4.0 * GAP) / (widths[0] + widths[1])).clamp(0.5, 1.0);
    let [small, large] = [12.0, 13.0].map(|size: f32| (2.0 * size * scale).floor() / 2.0);
    let mut row = Row::new(cx, rect);
    let line = if cx.is_mirrored { Layout::right_to_left } else { Layout::left_to_right };
    for ((label, value), width) in counters.into_iter().zip(widths) {
        let place = row.take(width * scale + 3.0 * GAP);
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(place).layout(line(Align::Center)));
        ui.spacing_mut().item_spacing.x = GAP;
        let label = cx.styled_label(ui, label, (FontId::proportional(small), cx.colours.quiet));
        cx.styled_label(ui, value, (strong_font(large), cx.colours.text)).labelled_by(label.id);
    }
}

pub(super) fn of_experiment(ui: &Ui, cx: &Context, rect: Rect) {
    let (name, progress) = crate::ui::lab::headline(cx.game.lab);
    let (upper, lower) = rect.split_top_bottom_at_fraction(0.5);
    let font = cx.fitted(ui, &name, Role::Heading.font(), rect.width());
    let galley = cx.paragraph(ui, name.clone(), (font, cx.colours.text), f32::INFINITY);
    paint(ui, cx, if progress.is_some() { upper } else { rect }, (name, galley), "experiment");
    if let Some(progress) = progress {
        let font = cx.fitted(ui, &progress, Role::Note.font(), rect.width());
        let galley = cx.paragraph(ui, progress.clone(), (font, cx.colours.quiet), f32::INFINITY);
        paint(ui, cx, lower, (progress, galley), "progress");
    }
}

/// Shows `words`, if they fit.
pub(super) fn say(ui: &Ui, cx: &Context, rect: Rect, words: Message) -> Option<Response> {
    let galley = fitting(ui, cx, &words, cx.colours.text, rect.size(), &SIZES).ok()?;
    Some(paint(ui, cx, rect, (words, galley), "words"))
}

/// Shows a notice if it fits, under the rule's name where that would have been in this place.
pub(super) fn announce(
    ui: &Ui,
    cx: &Context,
    rect: Rect,
    words: Message,
    names_rule: bool,
) -> Option<Response> {
    let rule = rule_chip(ui, cx, rect.width()).filter(|_| names_rule);
    let border = rect.top() + if rule.is_some() { FIRST_LINE - 1.0 } else { 0.0 };
    let (upper, lower) = rect.split_top_bottom_at_y(border);
    say(ui, cx, lower, words)?;
    if let Some(rule) = rule {
        paint(ui, cx, upper, rule, "rule");
    }
    let response = ui.interact(rect, Id::new("announcement"), Sense::click());
    cx.name_button(&response, "close");
    Some(response)
}

/// Lays the words out in the first size that fits `room`. The error has them in the last size.
fn fitting(
    ui: &Ui,
    cx: &Context,
    words: &Message,
    colour: Color32,
    room: egui::Vec2,
    sizes: &[f32],
) -> Result<Arc<Galley>, Arc<Galley>> {
    let look = (FontId::proportional(sizes[0]), colour);
    let galley = cx.paragraph(ui, words.clone(), look, room.x.max(1.0));
    match sizes {
        _ if galley.size().y <= room.y + 2.0 && galley.size().x <= room.x + 1.0 => Ok(galley),
        [_] => Err(galley),
        _ => fitting(ui, cx, words, colour, room, &sizes[1..]),
    }
}

fn paint(
    ui: &Ui,
    cx: &Context,
    rect: Rect,
    (words, galley): (Message, Arc<Galley>),
    role: &str,
) -> Response {
    let height = if galley.size().y > rect.height() + 2.0 { Align::TOP } else { Align::Center };
    let place = cx.leading(height).align_size_within_rect(galley.size(), rect);
    let corner = place.min - galley.rect.min.to_vec2();
    ui.painter_at(rect.expand(1.0)).galley(corner, galley, cx.colours.text);
    let response = ui.interact(place.intersect(rect), Id::new(("status", role)), Sense::hover());
    cx.name_label(&response, words);
    response
}
