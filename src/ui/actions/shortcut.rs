//! A key with its modifiers, and its names.

use std::fmt;

use egui::{Key, Modifiers};

use crate::text::Message;
use crate::ui::words::verbatim;

#[derive(Clone, Copy)]
pub(crate) struct Shortcut {
    key: Key,
    command: bool,
    alt: bool,
    shift: bool,
    /// The key works, but is not worth listing beside another.
    pub(crate) is_alias: bool,
}

pub(crate) const fn key(key: Key) -> Shortcut {
    Shortcut { key, command: false, alt: false, shift: false, is_alias: false }
}

/// Returns the key with Ctrl, or with Cmd on a Mac.
pub(crate) const fn ctrl(letter: Key) -> Shortcut {
    Shortcut { command: true, ..key(letter) }
}

/// Returns the key with Alt, or with Option on a Mac.
pub(crate) const fn alt(letter: Key) -> Shortcut {
    Shortcut { alt: true, ..key(letter) }
}

impl PartialEq for Shortcut {
    fn eq(&self, other: &Self) -> bool {
        let parts = |it: &Self| (it.key, it.command, it.alt, it.shift);
        parts(self) == parts(other)
    }
}

/// Digits and symbols need Shift on some layouts and not on others.
fn is_symbol(key: Key) -> bool {
    (Key::Colon..=Key::Num9).contains(&key)
}

/// Returns the key that is meant. egui reports the physical key where the layout has a letter that is
/// not Latin, but the Hebrew layout also mirrors the brackets, and has symbols in other places.
fn meant(typed: Key, physical: Option<Key>) -> Key {
    match (physical, typed) {
        (Some(Key::OpenBracket), Key::CloseCurlyBracket) => Key::OpenCurlyBracket,
        (Some(Key::CloseBracket), Key::OpenCurlyBracket) => Key::CloseCurlyBracket,
        (Some(physical @ Key::OpenBracket), Key::CloseBracket)
        | (Some(physical @ Key::CloseBracket), Key::OpenBracket)
        | (Some(physical @ Key::Q), Key::Slash)
        | (Some(physical @ Key::W), Key::Quote)
        | (Some(physical @ Key::Slash), Key::Period)
        | (Some(physical @ Key::Backtick), Key::Semicolon) => physical,
        _ => typed,
    }
}

impl Shortcut {
    pub(crate) const fn shifted(self) -> Self {
        Self { shift: true, ..self }
    }

    pub(crate) const fn alias(self) -> Self {
        Self { is_alias: true, ..self }
    }

    /// Returns `None` for a modifier by itself, and for a chord with a Mac's Control key.
    pub(crate) fn pressed(typed: Key, physical: Option<Key>, held: Modifiers) -> Option<Self> {
        let is_modifier = (Key::ShiftLeft..=Key::SuperRight).contains(&typed);
        let is_mac_control = held.ctrl && !held.command;
        let pressed = Self {
            command: held.command,
            alt: held.alt,
            shift: held.shift,
            ..key(meant(typed, physical))
        };
        (!is_modifier && !is_mac_control).then_some(pressed.without_idle_shift())
    }

    fn without_idle_shift(self) -> Self {
        let is_idle = is_symbol(self.key) && !self.command && !self.alt;
        Self { shift: self.shift && !is_idle, ..self }
    }

    /// Returns what a press counts as if no action has it. Shift makes another key of a letter or of
    /// Delete, but an arrow or Space still works with it.
    pub(crate) fn fallback(self) -> Option<Self> {
        let heeds_shift = (Key::A..=Key::Z).contains(&self.key) || self.key == Key::Delete;
        (self.shift && !heeds_shift && !self.command && !self.alt).then_some(key(self.key))
    }

    pub(crate) fn key(self) -> Key {
        self.key
    }

    #[must_use]
    pub(crate) fn with_key(self, key: Key) -> Self {
        Self { key, ..self }
    }

    pub(crate) fn is_digit(self) -> bool {
        (Key::Num0..=Key::Num9).contains(&self.key) && self == key(self.key)
    }

    /// Says why its action cannot be changed. Esc and the clipboard's keys work in dialogs and text
    /// fields too, and a browser reports the clipboard's without their keys.
    pub(crate) fn why_fixed(self) -> Option<&'static str> {
        match self.key {
            Key::Escape => Some("key-fixed-escape"),
            Key::C | Key::X | Key::V if self == ctrl(self.key) => Some("key-fixed-clipboard"),
            Key::V if self == ctrl(self.key).shifted() => Some("key-fixed-clipboard"),
            _ => None,
        }
    }

    /// A text field has no use for these.
    pub(crate) fn is_free_in_a_field(self) -> bool {
        matches!(self.key, Key::PageUp | Key::PageDown) || (Key::F1..=Key::F35).contains(&self.key)
    }

    /// A browser uses these for its tabs, windows and tools. A page cannot take most of them.
    pub(crate) fn is_kept_by_browsers(self) -> bool {
        use Key::*;
        let is_for_tabs = matches!(self.key, N | T | W | Q | Tab | PageUp | PageDown)
            || (Num1..=Num9).contains(&self.key);
        matches!(self.key, F11 | F12) || (self.command && !self.alt && is_for_tabs)
    }

    /// Reads what [`fmt::Display`] writes.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let mut parts = text.rsplit('+');
        let mut shortcut = key(Key::from_name(parts.next()?)?);
        for modifier in parts {
            match modifier {
                "Ctrl" => shortcut.command = true,
                "Alt" => shortcut.alt = true,
                "Shift" => shortcut.shift = true,
                _ => return None,
            }
        }
        Some(shortcut.without_idle_shift())
    }

    pub(crate) fn name(self, ctx: &egui::Context) -> Message {
        self.name_on(ctx.os().is_mac())
    }

    pub(crate) fn name_on(self, is_mac: bool) -> Message {
        let name = match self.key {
            Key::Space => Message::new("key-space"),
            Key::Enter => Message::new("key-enter"),
            Key::Home => Message::new("key-home"),
            Key::Escape => Message::new("key-escape"),
            Key::ArrowLeft => Message::new("key-left"),
            Key::ArrowRight => Message::new("key-right"),
            Key::ArrowUp => Message::new("key-up"),
            Key::ArrowDown => Message::new("key-down"),
            Key::Comma => verbatim('<'),
            Key::Period => verbatim('>'),
            Key::Quote => verbatim('\''),
            key => verbatim(key.symbol_or_name()),
        };
        let modifiers = [
            (self.shift, "key-with-shift"),
            (self.alt, if is_mac { "key-with-option" } else { "key-with-alt" }),
            (self.command, if is_mac { "key-with-cmd" } else { "key-with-ctrl" }),
        ];
        let held = modifiers.into_iter().filter(|&(is_held, _)| is_held);
        held.fold(name, |name, (_, modifier)| Message::new(modifier).with("key", name))
    }
}

/// The settings and the page get it in this form, such as `Ctrl+Shift+Z`.
impl fmt::Display for Shortcut {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let modifiers = [(self.command, "Ctrl+"), (self.alt, "Alt+"), (self.shift, "Shift+")];
        let mut held = modifiers.into_iter().filter(|&(is_held, _)| is_held);
        held.try_for_each(|(_, name)| out.write_str(name))?;
        out.write_str(self.key.name())
    }
}
