//! Mends the primary button where a device means something else by it.

use egui::{Event, Modifiers, PointerButton, Pos2, TouchPhase, Vec2};

/// A pointer that has been this far from its press no longer clicks.
const TOO_FAR_FOR_A_CLICK: Vec2 = Vec2::splat(1000.0);

#[derive(Default)]
pub(super) struct PrimaryButton {
    /// While it is down, this has the button that it stands for, and the pointer's place.
    held: Option<(PointerButton, Pos2)>,
    follows_cancel: bool,
}

impl PrimaryButton {
    /// Returns the events that egui should get for `event`.
    pub(super) fn mend(&mut self, mut event: Event, is_mac: bool) -> Vec<Event> {
        let is_cancel = matches!(event, Event::Touch { phase: TouchPhase::Cancel, .. });
        let follows_cancel = std::mem::replace(&mut self.follows_cancel, is_cancel);
        match &mut event {
            Event::PointerButton {
                pos,
                button: button @ PointerButton::Primary,
                pressed: true,
                modifiers,
            } => {
                if is_mac && modifiers.ctrl {
                    *button = PointerButton::Secondary;
                }
                self.held = Some((*button, *pos));
            }
            Event::PointerButton { button: button @ PointerButton::Primary, .. } => {
                *button = self.held.take().map_or(*button, |(pressed, _)| pressed);
            }
            Event::PointerMoved(pos) => self.held = self.held.map(|(button, _)| (button, *pos)),
            // bevy_egui sends no release for a touch that the system has taken away.
            Event::PointerGone if follows_cancel => {
                if let Some((button, pos)) = self.held.take() {
                    let modifiers = Modifiers::NONE;
                    return vec![
                        Event::PointerMoved(pos + TOO_FAR_FOR_A_CLICK),
                        Event::PointerMoved(pos),
                        Event::PointerButton { pos, button, pressed: false, modifiers },
                        event,
                    ];
                }
            }
            _ => {}
        }
        vec![event]
    }
}
