//! One state as a button: its look and its number, and its name if the button is wide.

use egui::{Align, FontId, Rect, Sense, Ui, Vec2, vec2};

use crate::game::{Pointer, Tool};
use crate::pattern::State;
use crate::ui::context::Context;
use crate::ui::style::Role;
use crate::ui::words::count;

const SQUARE: f32 = 21.0;
/// The square and its number take this much of a button's width.
const LOOK_WIDTH: f32 = 36.0;
const END_MARGIN: f32 = 8.0;
/// A narrower button shows no name.
const NAME_FROM: f32 = 50.0;

/// Returns the width that a state needs with its name, if it has one.
pub(super) fn chip_width(ui: &Ui, cx: &Context, state: State) -> Option<f32> {
    let name = cx.width_of(ui, cx.setup().rule.given_name(state)?, Role::Small.font());
    Some((LOOK_WIDTH + name + END_MARGIN + 2.0).ceil().max(NAME_FROM))
}

pub(super) fn swatch(ui: &mut Ui, cx: &mut Context, state: State, size: Vec2) {
    button(ui, cx, state, size, paint_face);
}

/// Adds a swatch with the state's name under it, in place of its number.
pub(super) fn captioned_swatch(ui: &mut Ui, cx: &mut Context, state: State, size: Vec2) {
    button(ui, cx, state, size, |ui, cx, rect, state, is_accented| {
        let (rule, middle) = (&cx.setup().rule, rect.center());
        let square = Rect::from_center_size(middle - vec2(0.0, 6.5), Vec2::splat(SQUARE));
        cx.paint_state(ui, square, rule, state);
        let name = rule.state_name(state);
        let font = cx.fitted(ui, &name, FontId::proportional(11.0), rect.width() - 4.0);
        cx.paint_at(ui, middle + vec2(0.0, 12.5), name, (font, cx.text_colour(is_accented)));
    });
}

fn button(
    ui: &mut Ui,
    cx: &mut Context,
    state: State,
    size: Vec2,
    paint: fn(&Ui, &Context, Rect, State, bool),
) {
    let (editor, title) = (cx.editor(), cx.setup().rule.state_title(state));
    let is_chosen = state == editor.state_to_draw(cx.board());
    let is_drawing = is_chosen && editor.tool == Tool::Draw && editor.ghost.is_none();
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    cx.name_choice(&response, title.clone(), is_chosen);
    if is_chosen || response.hovered() || response.has_focus() {
        cx.paint_card(ui, &response, is_drawing);
    }
    if ui.is_rect_visible(rect) {
        paint(ui, cx, rect, state, is_drawing);
    }
    cx.on_click(cx.explain(response, title), Pointer::ChooseState(state));
}

pub(super) fn paint_face(ui: &Ui, cx: &Context, rect: Rect, state: State, is_accented: bool) {
    let (rule, has_name) = (&cx.setup().rule, rect.width() >= NAME_FROM);
    let start = cx.leading(Align::Center);
    let look = start.align_size_within_rect(vec2(LOOK_WIDTH, rect.height()), rect);
    let middle = if has_name { look.center() } else { rect.center() };
    let square = Rect::from_center_size(middle - vec2(0.0, 5.5), Vec2::splat(SQUARE));
    cx.paint_state(ui, square, rule, state);
    let colour = if is_accented { cx.colours.accent } else { cx.colours.quiet };
    cx.paint_at(ui, middle + vec2(0.0, 12.5), count(state), (FontId::proportional(10.5), colour));
    if has_name {
        let width = rect.width() - LOOK_WIDTH - END_MARGIN;
        let look = (Role::Small.font(), cx.text_colour(is_accented));
        let galley = cx.paragraph(ui, rule.state_name(state), look, width);
        let room = rect.shrink2(vec2(LOOK_WIDTH, 0.0));
        let place = start.align_size_within_rect(galley.size(), room);
        let corner = place.min - galley.rect.min.to_vec2();
        ui.painter_at(rect).galley(corner, galley, cx.colours.text);
    }
}
