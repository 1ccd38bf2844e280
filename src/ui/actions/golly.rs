//! The preset that has Golly's keys, for the actions that Golly has too.

use egui::Key;

use super::shortcut::{Shortcut, ctrl, key};
use super::*;
use crate::game::ChangedKeys;

/// These take the place of each action's own keys. Any other action loses just the keys that they take.
static KEYS: &[(&str, &[Shortcut])] = &[
    (START_OR_PAUSE.label, &[key(Key::Enter)]),
    (STEP.label, &[key(Key::Tab), key(Key::N)]),
    (STEP_ONCE.label, &[key(Key::Space), ctrl(Key::ArrowRight)]),
    (RESET.label, &[ctrl(Key::R), key(Key::Home)]),
    // In Golly, a plain C only changes the cursor.
    (CLEAR.label, &[ctrl(Key::N)]),
    (UNDO.label, &[key(Key::Z), ctrl(Key::Z)]),
    (REDO.label, &[key(Key::Z).shifted(), ctrl(Key::Z).shifted(), ctrl(Key::Y)]),
    (PASTE.label, &[key(Key::V), ctrl(Key::V)]),
    (SELECT_ALL.label, &[key(Key::A), ctrl(Key::A)]),
    (CANCEL.label, &[key(Key::K), ctrl(Key::K), key(Key::Escape)]),
    (FILL.label, &[ctrl(Key::Num5), key(Key::R)]),
    (ADVANCE_SELECTION.label, &[ctrl(Key::Space), key(Key::N).shifted()]),
    (ADVANCE_REST.label, &[key(Key::Space).shifted(), key(Key::O).shifted()]),
    (DRAW.label, &[key(Key::F2), key(Key::Num1)]),
    (EYEDROPPER.label, &[key(Key::F3), key(Key::U)]),
    (SELECT.label, &[key(Key::F4), key(Key::Num2)]),
    (PAN.label, &[key(Key::F5), key(Key::Num3)]),
    (FIT.label, &[key(Key::F), ctrl(Key::F)]),
    (FIT_SELECTION.label, &[key(Key::F).shifted(), ctrl(Key::F).shifted()]),
    // In Golly, this runs the script that moves the selection by typed figures.
    (POSITION.label, &[key(Key::S).shifted(), key(Key::P).shifted()]),
    (NOTES.label, &[key(Key::I), ctrl(Key::I)]),
    (GUIDE.label, &[key(Key::F1), key(Key::H)]),
];

pub(crate) fn gollys_keys() -> ChangedKeys {
    let named = |&(id, keys): &(&str, &[Shortcut])| {
        (id.into(), keys.iter().map(Shortcut::to_string).collect())
    };
    KEYS.iter().map(named).collect()
}
