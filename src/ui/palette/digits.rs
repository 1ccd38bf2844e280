//! Choosing a state by typing its number.

use egui::{Event, Id, Key};

use super::has_palette;
use crate::game::Pointer;
use crate::pattern::State;
use crate::ui::context::Context;

/// A digit that comes within this many seconds of the last one carries on its number.
const PATIENCE: f64 = 1.0;

/// The number so far, and when its last digit came.
#[derive(Clone, Copy, Default)]
struct Typed(u32, f64);

/// Says whether `event` was a digit for the palette.
pub(crate) fn take_digit(ctx: &egui::Context, cx: &mut Context, event: &Event) -> bool {
    let remember = |typed| _ = ctx.data_mut(|data| data.insert_temp(Id::NULL, typed));
    match *event {
        Event::Key { key, pressed: true, repeat, modifiers, .. }
            if (Key::Num0..=Key::Num9).contains(&key)
                && !(modifiers.command || modifiers.ctrl || modifiers.alt)
                && has_palette(cx.game) =>
        {
            let (digit, now) = (key as u32 - Key::Num0 as u32, ctx.input(|input| input.time));
            let Typed(so_far, then) = ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or_default();
            let longer = (now - then < PATIENCE).then_some(10 * so_far + digit);
            let last = u32::from(cx.setup().rule.states().last());
            let number = longer.into_iter().chain([digit]).find(|&number| number <= last);
            if let Some(number) = number.filter(|_| !repeat) {
                remember(Typed(number, now));
                cx.send(Pointer::ChooseState(number as State));
            }
            return true;
        }
        // Drawing with a state ends its number.
        Event::PointerButton { .. } | Event::Key { key: Key::Enter, .. } => {
            remember(Typed::default())
        }
        _ => {}
    }
    false
}
