//! What a touch screen needs of a scroll area.

use egui::style::ScrollAnimation;
use egui::{Align, Response, Ui, vec2};

use super::context::Context;

/// A finger's direction is known once it has moved this far.
const TELLING_DISTANCE: f32 = 6.0;

/// Scrolls the field that has the focus back into sight when the screen changes. It goes to the top,
/// because its results and its errors are below it. This comes last in a scroll area.
pub(crate) fn keep_field_in_sight(ui: &Ui, cx: &Context) {
    if !(cx.has_new_size && cx.is_for_fingers() && ui.ctx().text_edit_focused()) {
        return;
    }
    let field = ui.memory(|memory| memory.focused()).and_then(|id| ui.ctx().read_response(id));
    let is_inside = |field: &Response| {
        field.layer_id == ui.layer_id() && ui.min_rect().contains(field.rect.center_top())
    };
    let Some(field) = field.filter(is_inside) else { return };
    let is_one_line = field.rect.height() < 1.5 * ui.spacing().interact_size.y;
    let (rect, place) = match ui.output(|output| output.ime.map(|ime| ime.cursor_rect)) {
        Some(caret) if !is_one_line => (caret.expand(8.0), None),
        _ => (field.rect, Some(Align::TOP)),
    };
    ui.scroll_to_rect_animation(rect, place, ScrollAnimation::none());
}

/// A finger that lands on a slider may be on its way up or down the page. This scrolls the page if it
/// is, and says whether the slider must hold still.
pub(crate) fn may_be_scrolling(ui: &Ui, slider: &Response) -> bool {
    if !ui.input(|input| input.has_touch_screen()) || slider.interact_pointer_pos().is_none() {
        return false;
    }
    let (pointer, id) = (ui.input(|input| input.pointer.clone()), slider.id.with("is upright"));
    let known = ui.data(|data| data.get_temp(id)).flatten().filter(|_| !pointer.any_pressed());
    let way = pointer.latest_pos().zip(pointer.press_origin()).map(|(to, from)| to - from);
    let way = way.filter(|way| way.length() > TELLING_DISTANCE);
    let is_upright: Option<bool> = known.or(way.map(|way| way.y.abs() > way.x.abs()));
    ui.data_mut(|data| data.insert_temp(id, is_upright));
    if is_upright == Some(true) {
        ui.scroll_with_delta_animation(vec2(0.0, pointer.delta().y), ScrollAnimation::none());
    }
    is_upright.unwrap_or(pointer.any_down())
}
