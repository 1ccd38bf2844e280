//! The states to draw with, under a rule that has more than two.
//!
//! It takes its place from the board's room, and keeps its size whatever is chosen, so the cells
//! neither hide under it nor move.

mod digits;
mod swatch;

use egui::{Align, Align2, Area, Frame, Id, Layout, Margin, Panel, Rect, Sense, Ui, Vec2, vec2};

pub(crate) use digits::take_digit;

use self::swatch::{captioned_swatch, chip_width, paint_face, swatch};
use super::actions::{Action, EYEDROPPER};
use super::context::Context;
use super::style::{FLOAT_MARGIN, icon, paint_icon};
use crate::game::{GameView, Pointer, Tool};
use crate::pattern::State;

const GAP: f32 = 2.0;
const PADDING: i8 = 4;
const TWO_ROWS_FROM_HEIGHT: f32 = 480.0;
/// From this width on, the list's button names the chosen state.
const NAME_FROM_WIDTH: f32 = 560.0;
const NAME_WIDTH: f32 = 230.0;
const LIST_WIDTH: f32 = 300.0;
const WIDEST: f32 = 900.0;
/// A state with this much width has its name under it, where there is no room for that beside it.
const CAPTION_FROM: f32 = 54.0;
const WIDEST_CAPTIONED: f32 = 110.0;

pub(crate) fn has_palette(game: GameView) -> bool {
    game.workspace.board().setup().rule.states().last() > 1
}

/// Returns the size of a button without a name.
fn button_size(ctx: &egui::Context) -> Vec2 {
    let side = ctx.global_style().spacing.interact_size.y;
    vec2(side.max(34.0), side.max(42.0))
}

/// Takes its place from `room`, and returns the rest.
pub(crate) fn show(ctx: &egui::Context, cx: &mut Context, mut room: Rect) -> Rect {
    if !has_palette(cx.game) {
        return room;
    }
    let area = Area::new(Id::new("palette")).fade_in(false).pivot(Align2::CENTER_BOTTOM);
    let shown = area.fixed_pos(room.center_bottom()).show(ctx, |ui| {
        let frame = cx.colours.floating().inner_margin(PADDING);
        let width = room.width().min(WIDEST) - frame.total_margin().sum().x;
        frame.show(ui, |ui| bar(ui, cx, vec2(width, room.height())));
    });
    room.max.y = shown.response.rect.top() - FLOAT_MARGIN;
    room
}

/// Takes a strip from the bottom of `ui`, so that no cell can get under it.
pub(crate) fn show_docked(ui: &mut Ui, cx: &mut Context) {
    if !has_palette(cx.game) {
        return;
    }
    let frame = Frame::new().fill(cx.colours.panel).inner_margin(Margin::symmetric(PADDING, 2));
    let panel = Panel::bottom("states").exact_size(button_size(ui.ctx()).y + 4.0).frame(frame);
    panel.show(ui, |ui| {
        let room = ui.available_size();
        ui.with_layout(Layout::top_down(Align::Center), |ui| bar(ui, cx, room));
    });
}

/// Shows every state with its name if there is room, or else as many as fit and a list of them all.
fn bar(ui: &mut Ui, cx: &mut Context, room: Vec2) {
    ui.spacing_mut().item_spacing = Vec2::splat(GAP);
    let (rule, size) = (&cx.setup().rule, button_size(ui.ctx()));
    let (all, pitch) = (0..=rule.states().last(), size.x + GAP);
    let has_few = all.len() as f32 * 2.0 * pitch < room.x;
    let chips: Option<Vec<_>> =
        all.clone().map(|state| has_few.then(|| chip_width(ui, cx, state)).flatten()).collect();
    let width_of = |chips: &[f32]| size.x + chips.iter().map(|chip| chip + GAP).sum::<f32>();
    if let Some(chips) = chips.filter(|chips| width_of(chips) <= room.x) {
        return cx.column(ui, width_of(&chips), |ui, cx| {
            ui.horizontal(|ui| {
                all.zip(chips).for_each(|(state, chip)| swatch(ui, cx, state, vec2(chip, size.y)));
                eyedropper(ui, cx, size);
            });
        });
    }

    let has_names = (1..=rule.states().last()).any(|state| rule.given_name(state).is_some());
    let share = ((room.x - pitch) / all.len() as f32 - GAP).floor();
    if has_names && share >= CAPTION_FROM {
        let size_of_each = vec2(share.min(WIDEST_CAPTIONED), size.y);
        return cx.column(ui, all.len() as f32 * (size_of_each.x + GAP) + size.x, |ui, cx| {
            ui.horizontal(|ui| {
                all.for_each(|state| captioned_swatch(ui, cx, state, size_of_each));
                eyedropper(ui, cx, size);
            });
        });
    }
    let list_width = if has_names && room.x >= NAME_FROM_WIDTH { NAME_WIDTH } else { size.x };
    let most_columns = (((room.x - list_width - pitch) / pitch) as usize).max(1);
    let has_two_rows = all.len() > most_columns && room.y >= TWO_ROWS_FROM_HEIGHT && !cx.is_compact;
    let rows = 1 + usize::from(has_two_rows);
    let columns = all.len().div_ceil(rows).min(most_columns);
    let states: Vec<State> =
        if all.len() <= rows * columns { all.collect() } else { page(cx, rows * columns) };
    let grid_width = columns as f32 * pitch - GAP;
    cx.column(ui, grid_width + GAP + list_width + pitch, |ui, cx| {
        ui.horizontal_top(|ui| {
            let height = rows as f32 * (size.y + GAP) - GAP;
            cx.column(ui, grid_width, |ui, cx| grid(ui, cx, &states, columns, size));
            list_button(ui, cx, vec2(list_width, height));
            eyedropper(ui, cx, vec2(size.x, height));
        });
    });
}

/// Returns `count` states, with the chosen one among them.
fn page(cx: &Context, count: usize) -> Vec<State> {
    let (states, chosen) = (cx.setup().rule.states_by_use(), cx.editor().state_to_draw(cx.board()));
    let place = states.iter().position(|&state| state == chosen).unwrap_or(0);
    // The last page is shorter. If it reached back, a click on it could turn the page.
    states.chunks(count).nth(place / count).unwrap_or_default().to_vec()
}

fn grid(ui: &mut Ui, cx: &mut Context, states: &[State], columns: usize, size: Vec2) {
    for row in states.chunks(columns) {
        ui.horizontal(|ui| row.iter().for_each(|&state| swatch(ui, cx, state, size)));
    }
}

fn list_button(ui: &mut Ui, cx: &mut Context, size: Vec2) {
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    let chosen = cx.editor().state_to_draw(cx.board());
    cx.name_button(&response, "palette-all");
    cx.paint_card(ui, &response, false);
    if size.x < NAME_WIDTH {
        paint_icon(ui, rect.center(), icon::DOTS_THREE, 19.0, cx.colours.text);
    } else {
        let caret = cx.trailing(Align::Center).align_size_within_rect(vec2(26.0, 26.0), rect);
        paint_icon(ui, caret.center(), icon::CARET_UP, 14.0, cx.colours.quiet);
        let face = cx.leading(Align::Center).align_size_within_rect(size - vec2(20.0, 0.0), rect);
        paint_face(ui, cx, face, chosen, false);
    }
    let response = cx.explain(response, "palette-all-about");
    cx.popup(&response, LIST_WIDTH, list);
}

/// States with names are listed, and the others are packed into a grid.
fn list(ui: &mut Ui, cx: &mut Context) {
    let (rule, size) = (&cx.setup().rule, button_size(ui.ctx()));
    let states = rule.states_by_use();
    let name = |state| rule.given_name(state);
    let has_names = states.windows(2).skip(2).any(|pair| name(pair[0]) != name(pair[1]));
    ui.spacing_mut().item_spacing = Vec2::splat(GAP);
    if has_names || states.len() < 8 {
        grid(ui, cx, &states, 1, vec2(LIST_WIDTH, size.y));
    } else {
        grid(ui, cx, &states, ((LIST_WIDTH + GAP) / (size.x + GAP)) as usize, size);
    }
}

fn eyedropper(ui: &mut Ui, cx: &mut Context, size: Vec2) {
    let is_chosen = cx.editor().tool == Tool::Eyedropper && cx.editor().ghost.is_none();
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    cx.paint_card(ui, &response, is_chosen);
    paint_icon(ui, rect.center(), EYEDROPPER.icon, 19.0, cx.text_colour(is_chosen));
    // The key takes the state under the pointer at once, but the button must wait for a cell.
    let perform: fn(&mut Context) = match is_chosen {
        true => |cx| cx.send(Pointer::Choose(Tool::Draw)),
        false => |cx| cx.send(Pointer::Choose(Tool::Eyedropper)),
    };
    cx.bind(response, &Action { perform, ..EYEDROPPER }, EYEDROPPER.label);
}
