//! From key presses to actions.

use egui::{Event, FocusDirection, Key};

use super::actions::{
    Action, COPY, CUT, DELETE, GROUPS, HELP, IN_THE_LAB, Keymap, PRIORITY_ACTIONS, Shortcut,
};
use super::context::Context;
use super::pages::Dialog;
use super::palette;
use crate::game::{Arrange, Select};

/// Gives a key to a text field, or else to a widget reached by Tab, or else to a ghost or a
/// selection, or else to the palette, or else to the game.
pub(crate) fn handle(ctx: &egui::Context, cx: &mut Context) {
    if ctx.text_edit_focused() || cx.dialog == Some(Dialog::KeyEditor) {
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
        let Some(pressed) = Shortcut::pressed(key, physical_key, modifiers) else { continue };
        // The key that says "delete" on a Mac is Backspace.
        let deletes = ctx.os().is_mac() && !cx.game.lab.is_open() && (DELETE.is_enabled)(cx.game);
        let pressed =
            if key == Key::Backspace && deletes { pressed.with_key(Key::Delete) } else { pressed };
        let is_arrow =
            matches!(key, Key::ArrowLeft | Key::ArrowRight | Key::ArrowUp | Key::ArrowDown);
        let is_chord = modifiers.command || modifiers.alt;
        let works_widgets =
            is_arrow || matches!(key, Key::Space | Key::Enter) || (key == Key::Tab && !is_chord);
        // The cell cursor leaves Space to the game.
        if works_widgets
            && focused.is_some_and(|id| id != super::input::board_id() || key != Key::Space)
        {
            continue;
        }
        // Shift+Tab always leads to the widgets, even if an action has Tab.
        let fallback = pressed.fallback().filter(|_| key != Key::Tab);
        let action = find(cx, pressed, fallback);
        if action.is_some() && key == Key::Tab {
            ctx.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        }
        // The game checks whether it is enabled, which an earlier key may have just changed.
        if let Some(action) =
            action.filter(|action| (action.repeats || !repeat) && !is_announced(action))
        {
            (action.perform)(cx);
        }
    }
}

fn find(cx: &Context, pressed: Shortcut, fallback: Option<Shortcut>) -> Option<&'static Action> {
    let among = |actions: &[&'static Action]| {
        [Some(pressed), fallback].into_iter().flatten().find_map(|shortcut| {
            actions.iter().copied().find(|action| cx.keymap.keys(action).any(|it| it == shortcut))
        })
    };
    match cx.dialog {
        Some(_) => among(&HELP),
        None if cx.game.lab.is_open() => among(&IN_THE_LAB).or_else(|| among(&HELP)),
        None => {
            let is_prior =
                |action: &&&Action| PRIORITY_ACTIONS.iter().any(|it| it.label == action.label);
            let first = PRIORITY_ACTIONS.iter().filter(|action| (action.is_enabled)(cx.game));
            let others = GROUPS.iter().flat_map(|(_, actions)| *actions).filter(|it| !is_prior(it));
            // One that is not enabled comes last, so that Shift and an arrow pan while nothing is held.
            among(&Vec::from_iter(first.chain(others).copied()))
                .or_else(|| among(&PRIORITY_ACTIONS))
        }
    }
}

/// Gives `actions` those of their keys that the focused text field has no use for.
pub(super) fn handle_in_a_field(ctx: &egui::Context, cx: &mut Context, actions: &[&Action]) {
    for event in ctx.input(|input| input.events.clone()) {
        if let Event::Key { key, physical_key, pressed: true, modifiers, .. } = event
            && let Some(pressed) = Shortcut::pressed(key, physical_key, modifiers)
            && pressed.is_free_in_a_field()
            && let Some(action) =
                actions.iter().find(|action| cx.keymap.keys(action).any(|it| it == pressed))
        {
            (action.perform)(cx);
        }
    }
}

/// The keys that a page must pass to the game, though a browser has a use for them.
#[derive(Clone, Default, PartialEq)]
pub struct WantedKeys {
    /// These are in the form that the settings have, such as `Ctrl+Shift+Z`.
    pub names: Vec<String>,
    /// The user is choosing a key, which may be any.
    pub wants_all: bool,
}

impl WantedKeys {
    pub(super) fn of(ctx: &egui::Context, wants_all: bool) -> Self {
        Self { names: Keymap::of(ctx).all_keys().map(|it| it.to_string()).collect(), wants_all }
    }
}
