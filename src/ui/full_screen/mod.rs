//! The board with the whole screen to itself, and controls that fade when the user is still.

mod bar;
mod fading;

use egui::{CursorIcon, Id, Ui};

pub(super) use self::fading::Controls;
use super::arranging::Forms;
use super::board::BoardInput;
use super::context::Context;
use super::style::FLOAT_MARGIN;
use super::{editor_bar, input, notices, tour};
use crate::game::Prefer;

const SECONDS_TO_FADE: f32 = 0.3;

/// A lesson and the Lab need their panels, so for them only the window changes.
pub(super) fn hides_panels(cx: &Context) -> bool {
    cx.game.preferences.is_full_screen
        && cx.game.lessons.active().is_none()
        && !cx.game.lab.is_open()
        && !cx.edits_a_task()
}

pub(super) fn show(
    ui: &mut Ui,
    cx: &mut Context,
    (controls, board, forms): (&mut Controls, &mut BoardInput, &mut Forms),
    is_occupied: bool,
) {
    let ctx = &ui.ctx().clone();
    let was_faded = *controls == Controls::Faded;
    controls.follow(ctx, cx.dialog.is_some());
    let is_faded = *controls == Controls::Faded;
    if is_faded || was_faded {
        // A cell under a hidden pointer is neither outlined nor named.
        board.set_pointer(ctx.pointer_hover_pos().filter(|_| !is_faded));
    }
    // A key has asked for a page of the side panel.
    cx.send_some(cx.wants_page.map(|_| Prefer::FullScreen(false)));

    super::comments::show_panel(ui, cx);
    let opacity = ctx.animate_bool_with_time(Id::new("controls"), !is_faded, SECONDS_TO_FADE);
    // The bar takes nothing from the board, which would otherwise move as it comes and goes.
    let clear = ui.available_rect_before_wrap().shrink(FLOAT_MARGIN);
    if opacity > 0.0 {
        bar::show(ctx, cx, clear, opacity);
    }
    let clear = tour::show(ctx, cx, clear, opacity);
    if opacity > 0.0 {
        super::step_size::float(ctx, cx, clear, opacity);
    }
    let mut room = clear.with_min_y(clear.top() + bar::HEIGHT + FLOAT_MARGIN);
    editor_bar::show(ctx, cx, &mut room);
    forms.show(ctx, cx, &mut room);
    notices::show(ctx, cx, room, input::has_cell_cursor(ctx));
    // The press that brings the controls back must not draw.
    board.show(ui, cx, clear, is_occupied || was_faded);
    if is_faded {
        ctx.set_cursor_icon(CursorIcon::None);
    }
}
