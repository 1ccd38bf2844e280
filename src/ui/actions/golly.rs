//! The preset that has Golly's keys, for the actions that Golly has too.

use egui::Key;

use super::shortcut::{Shortcut, ctrl, key};
use super::*;
use crate::game::ChangedKeys;

/// These take the place of each action's own keys. Any other action loses just the keys that they take.
static KEYS: &[(&Action, &[Shortcut])] = &[
    (&START_OR_PAUSE, &[key(Key::Enter)]),
    (&STEP, &[key(Key::Tab), key(Key::N)]),
    (&STEP_ONCE, &[key(Key::Space), ctrl(Key::ArrowRight)]),
    (&RESET, &[ctrl(Key::R), key(Key::Home)]),
    // In Golly, a plain C only changes the cursor.
    (&CLEAR, &[ctrl(Key::N)]),
    (&UNDO, &[key(Key::Z), ctrl(Key::Z)]),
    (&REDO, &[key(Key::Z).shifted(), ctrl(Key::Z).shifted(), ctrl(Key::Y)]),
    (&PASTE, &[key(Key::V), ctrl(Key::V)]),
    (&SELECT_ALL, &[key(Key::A), ctrl(Key::A)]),
    (&CANCEL, &[key(Key::K), ctrl(Key::K), key(Key::Escape)]),
    (&FILL, &[ctrl(Key::Num5)]),
    (&DRAW, &[key(Key::F2), key(Key::Num1)]),
    (&EYEDROPPER, &[key(Key::F3), key(Key::U)]),
    (&SELECT, &[key(Key::F4), key(Key::Num2)]),
    (&PAN, &[key(Key::F5), key(Key::Num3)]),
    (&FIT, &[key(Key::F), ctrl(Key::F)]),
    (&NOTES, &[key(Key::I), ctrl(Key::I)]),
    (&GUIDE, &[key(Key::F1), key(Key::H)]),
];

pub(crate) fn gollys_keys() -> ChangedKeys {
    let named = |(action, keys): &(&Action, &[Shortcut])| {
        (action.label.into(), keys.iter().map(Shortcut::to_string).collect())
    };
    KEYS.iter().map(named).collect()
}
