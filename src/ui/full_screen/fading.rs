//! When the controls of the full screen are on show.

use std::time::Duration;

use egui::{Event, Key, Order, TouchPhase};

use crate::ui::input::board_id;
use crate::ui::tour;

const SECONDS_ON_SHOW: f64 = 3.0;

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Controls {
    /// They are in use, or the game is not in full screen.
    #[default]
    Held,
    /// They fade at this time on egui's clock, unless the user moves.
    ShownUntil(f64),
    Faded,
}

impl Controls {
    /// Takes in the input of a pass.
    pub(super) fn follow(&mut self, ctx: &egui::Context, has_dialog: bool) {
        let (now, is_stirred) = ctx.input(|input| {
            // A finger brings the controls back only as it lifts, so that it can press none of them.
            (input.time, !input.any_touches() && input.events.iter().any(is_a_move))
        });
        let is_needed = has_dialog
            || egui::Popup::is_any_open(ctx)
            || ctx.memory(|memory| memory.focused()).is_some_and(|id| id != board_id());
        *self = match *self {
            _ if is_needed => Self::Held,
            Self::Faded if !is_stirred => Self::Faded,
            _ if is_pointer_busy(ctx) => Self::Held,
            Self::ShownUntil(end) if !is_stirred && now >= end => Self::Faded,
            Self::ShownUntil(end) if !is_stirred => Self::ShownUntil(end),
            _ => Self::ShownUntil(now + SECONDS_ON_SHOW),
        };
    }

    /// Returns how long the overlay can do without a pass.
    pub(crate) fn time_left(self, ctx: &egui::Context) -> Option<Duration> {
        let Self::ShownUntil(end) = self else { return None };
        Some(Duration::from_secs_f64((end - ctx.input(|input| input.time)).max(0.0)))
    }
}

fn is_a_move(event: &Event) -> bool {
    matches!(
        event,
        Event::PointerMoved(_)
            | Event::PointerButton { pressed: false, .. }
            | Event::Touch { phase: TouchPhase::End | TouchPhase::Cancel, .. }
            | Event::MouseWheel { .. }
            | Event::Zoom(_)
            | Event::Key { key: Key::Tab, pressed: true, .. }
    )
}

/// Says whether the pointer is down, or rests on a control. The tour's Next does not count, because
/// that is where it waits while the user watches.
fn is_pointer_busy(ctx: &egui::Context) -> bool {
    let layer = ctx.pointer_hover_pos().and_then(|position| ctx.layer_id_at(position));
    ctx.input(|input| input.pointer.any_down() || input.any_touches())
        || layer.is_some_and(|it| it.order != Order::Background && it.id != tour::card_id())
}
