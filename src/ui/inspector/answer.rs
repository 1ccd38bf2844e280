//! Keeps an answer about the board up to date, and shows how far it has got.

use egui::{ProgressBar, Ui};

use crate::game::{Answer, Inspect};
use crate::ui::context::Context;
use crate::ui::style::Role;
use crate::ui::widgets::row_space;

/// A larger board is not copied after every step, but only when the user says so.
const MOST_CELLS_UNASKED: u128 = 200_000;

/// Keeps an answer up to date while the board is paused, and returns it unless it is an error.
/// `working` says what is being done meanwhile.
pub(crate) fn follow<'a, T>(
    ui: &mut Ui,
    cx: &mut Context,
    answer: Answer<'a, T>,
    ask: Inspect,
    working: &'static str,
) -> Option<&'a T> {
    let game = cx.game;
    if game.keeps_a_secret() {
        cx.label(ui, "learn-secret", Role::Quiet);
        return None;
    }
    let is_unasked = game.workspace.board().population() <= MOST_CELLS_UNASKED
        && (!game.workspace.is_running() || (answer.result.is_none() && answer.progress.is_none()));
    let has_selection = game.workspace.editor().selected().is_some();
    let of = if has_selection { "study-of-selection" } else { "study-of-board" };
    // The status is always one row high, so that the answer holds still.
    let rect = row_space(ui, ui.spacing().interact_size.y.max(36.0));
    let row = &mut ui.new_child(egui::UiBuilder::new().max_rect(rect));
    match answer.progress {
        _ if answer.is_due && is_unasked && !game.workspace.editor().is_dragging() => cx.send(ask),
        Some(share) => {
            row.spacing_mut().item_spacing.y = 4.0;
            row.visuals_mut().extreme_bg_color = cx.colours.hovered;
            row.add(ProgressBar::new(share).desired_height(6.0).fill(cx.colours.accent));
            cx.label(row, working, Role::Note);
        }
        None if answer.is_due && !is_unasked => {
            cx.on_click(cx.button(row, "study-again", rect.width()), ask);
        }
        None => _ = cx.label(row, of, Role::Note),
    }
    // The fade is slow, so that an answer that is soon brought up to date does not blink.
    let staleness = ui.ctx().animate_bool_with_time(ui.id().with("stale"), !answer.is_current, 0.6);
    ui.multiply_opacity(1.0 - 0.35 * staleness);
    answer.result?.as_ref().map_err(|cause| cx.label(ui, cause.clone(), Role::Body)).ok()
}
