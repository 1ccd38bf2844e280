//! Hands egui its input no faster than it can keep it in order.
//!
//! egui treats all the events of a pass as if they came at once, and aims them at the widgets of the
//! pass before. On a slow frame a click would overtake the keys before it, and the keys meant for a
//! dialog would reach the game.

mod batch;
mod double_click;
mod primary;

use std::collections::VecDeque;

use egui::{Event, Id, RawInput, Response, Ui};

use self::batch::{Batch, Kind};
use self::double_click::{DoubleClicks, Moment};
use self::primary::PrimaryButton;

/// What a click or a key has changed takes a pass to be laid out, and another if it floats.
const PASSES_TO_SETTLE: u8 = 2;

#[derive(Default)]
pub(crate) struct InputQueue {
    /// Each event waits with the moment at which it arrived.
    waiting: VecDeque<(Event, Moment)>,
    /// A press waits for this many passes.
    unsettled: u8,
    /// Keys wait for a pass, because the widget that is to get them is not ready.
    holds_keys: bool,
    focused: Option<Id>,
    double_clicks: DoubleClicks,
    primary: PrimaryButton,
}

pub(crate) fn board_id() -> Id {
    Id::new("board")
}

/// Says whether the keyboard is drawing on the board.
pub(crate) fn has_cell_cursor(ctx: &egui::Context) -> bool {
    ctx.memory(|memory| memory.has_focus(board_id()))
}

/// Lets a control that stays in its place take quick clicks one after another.
pub(crate) fn allow_repeats(control: &Response, name: impl egui::AsId) {
    with_queue(&control.ctx, |queue| queue.double_clicks.allow(Id::new(name), control));
}

/// Says that this pass's click has changed what a second one would do, though no control has moved.
pub(crate) fn forbid_repeat(ctx: &egui::Context) {
    with_queue(ctx, |queue| queue.double_clicks.forbid());
}

/// Makes the keys wait until a dialog has opened or closed.
pub(crate) fn hold_keys(ctx: &egui::Context) {
    with_queue(ctx, |queue| queue.holds_keys = true);
}

/// Says whether any input has yet to reach the widgets.
pub(crate) fn has_waiting_input(ctx: &egui::Context) -> bool {
    ctx.with_plugin(|queue: &mut InputQueue| !queue.waiting.is_empty()).unwrap_or(false)
}

fn with_queue(ctx: &egui::Context, change: impl FnOnce(&mut InputQueue)) {
    ctx.with_plugin(change);
}

impl InputQueue {
    fn next_batch(&mut self, ctx: &egui::Context) -> Batch {
        let focused = ctx.memory(|memory| memory.focused());
        let has_new_focus = std::mem::replace(&mut self.focused, focused) != focused;
        let holds_keys = std::mem::take(&mut self.holds_keys) || has_new_focus;
        let mut batch = Batch::new(ctx.text_edit_focused());
        let is_ready = |batch: &Batch, event: &Event| match batch.kind_of(event) {
            Kind::Press => self.unsettled == 0,
            Kind::Typing | Kind::Stroke => !holds_keys,
            _ => true,
        };
        while let Some((event, arrived)) =
            self.waiting.pop_front_if(|(event, _)| is_ready(&batch, event) && batch.admits(event))
        {
            if !self.double_clicks.is_stray(ctx, &event, arrived) {
                batch.events.push(event);
            }
        }
        batch
    }
}

impl egui::Plugin for InputQueue {
    fn debug_name(&self) -> &'static str {
        "InputQueue"
    }

    fn input_hook(&mut self, ctx: &egui::Context, input: &mut RawInput) {
        // The game does not answer between two passes of one frame.
        if ctx.current_pass_index() == 0 {
            let predicted = || ctx.input(|last| last.time) + f64::from(input.predicted_dt);
            let now = Moment::of(ctx, input.time.unwrap_or_else(predicted));
            let is_mac = ctx.os().is_mac();
            let mended = input.events.drain(..).flat_map(|event| self.primary.mend(event, is_mac));
            self.waiting.extend(mended.map(|event| (event, now)));
            let batch = self.next_batch(ctx);
            self.unsettled = if batch.has_stroke() {
                PASSES_TO_SETTLE
            } else {
                self.unsettled.saturating_sub(1)
            };
            input.events = batch.events;
        }
        self.double_clicks.begin_pass();
    }

    fn on_end_pass(&mut self, ui: &mut Ui) {
        let clicked = self.double_clicks.note_click(ui.ctx());
        // Drawing moves no control, and should keep up with the hand.
        if clicked.is_some_and(|id| id != board_id()) {
            self.unsettled = PASSES_TO_SETTLE;
        }
        if self.unsettled > 0 || !self.waiting.is_empty() {
            ui.ctx().request_repaint();
        }
    }
}
