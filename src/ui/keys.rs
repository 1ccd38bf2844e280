//! From key presses to actions. On a layout without Latin letters, egui reports the physical key.

use egui::{Event, Key};

use super::actions::{Action, COPY, CUT, DELETE, GROUPS, HELP, IN_THE_LAB, PRIORITY_ACTIONS};
use super::context::Context;
use super::palette;
use crate::game::{Arrange, Select};

/// Gives a key to a text field, or else to a widget reached by Tab, or else to a ghost or a
/// selection, or else to the palette, or else to the game.
pub(crate) fn handle(ctx: &egui::Context, cx: &mut Context) {
    if ctx.text_edit_focused() {
        return;
    }
    let focused = ctx.memory(|memory| memory.focused());
    let events = ctx.input(|input| input.events.clone());
    // A browser sends only the Copy and Cut events, while a desktop sends their keys as well.
    let is_announced = |action: &Action| {
        (std::ptr::eq(action, &COPY) && events.contains(&Event::Copy))
            || (std::ptr::eq(action, &CUT) && events.contains(&Event::Cut))
    };
    for event in events.iter().cloned() {
        match &event {
            _ if cx.dialog.is_some() || cx.game.lab.is_open() => {}
            Event::Copy => (COPY.perform)(cx),
            Event::Cut => (CUT.perform)(cx),
            // A browser sends this event for Ctrl+Shift+V too, and not its key.
            Event::Paste(text) if ctx.input(|it| it.modifiers.command && it.modifiers.shift) => {
                cx.send(Arrange::PasteTextInPlace(text.clone()))
            }
            Event::Paste(text) => cx.send(Select::PasteText(text.clone())),
            _ => {}
        }
        if cx.dialog.is_none() && !cx.game.lab.is_open() && palette::take_digit(ctx, cx, &event) {
            continue;
        }
        let Event::Key { key, physical_key, pressed: true, repeat, modifiers } = event else {
            continue;
        };
        if key == Key::Escape && (egui::Popup::is_any_open(ctx) || cx.form.is_typing) {
            continue;
        }
        // A right-to-left layout swaps the brackets.
        let is_bracket = |key: &Key| matches!(key, Key::OpenBracket | Key::CloseBracket);
        let key =
            physical_key.filter(|physical| is_bracket(physical) && is_bracket(&key)).unwrap_or(key);
        // The key that says "delete" on a Mac is Backspace.
        let deletes = ctx.os().is_mac() && !cx.game.lab.is_open() && (DELETE.is_enabled)(cx.game);
        let key = if key == Key::Backspace && deletes { Key::Delete } else { key };
        let is_arrow =
            matches!(key, Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown);
        let works_widgets = is_arrow || matches!(key, Key::Space | Key::Enter);
        // The cell cursor leaves Space to the game.
        if works_widgets
            && focused.is_some_and(|id| id != super::input::board_id() || key != Key::Space)
        {
            continue;
        }
        let matches = |action: &&&Action| {
            action.shortcuts.iter().any(|shortcut| shortcut.matches(key, modifiers))
        };
        let action = match cx.dialog {
            Some(_) => HELP.iter().find(matches),
            None if cx.game.lab.is_open() => IN_THE_LAB.iter().chain(&HELP).find(matches),
            None => {
                let first = PRIORITY_ACTIONS.iter().filter(|action| (action.is_enabled)(cx.game));
                first.chain(GROUPS.iter().flat_map(|(_, actions)| *actions)).find(matches)
            }
        };
        // The game checks whether it is enabled, which an earlier key may have just changed.
        if let Some(action) =
            action.filter(|action| (action.repeats || !repeat) && !is_announced(action))
        {
            (action.perform)(cx);
        }
    }
}
