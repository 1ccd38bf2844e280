//! A key with its modifiers, and its name.

use egui::{Key, Modifiers};

use crate::text::Message;
use crate::ui::words::verbatim;

#[derive(Clone, Copy)]
pub(crate) struct Shortcut {
    key: Key,
    command: bool,
    shift: bool,
    alt: bool,
    /// The key works, but is not worth listing.
    pub(crate) is_alias: bool,
}

pub(crate) const fn key(key: Key) -> Shortcut {
    Shortcut { key, command: false, shift: false, alt: false, is_alias: false }
}

/// Returns the key with Ctrl, or with Cmd on a Mac.
pub(crate) const fn ctrl(letter: Key) -> Shortcut {
    Shortcut { command: true, ..key(letter) }
}

/// Returns the key with Alt, or with Option on a Mac.
pub(crate) const fn alt(letter: Key) -> Shortcut {
    Shortcut { alt: true, ..key(letter) }
}

impl Shortcut {
    pub(crate) const fn shifted(self) -> Self {
        Self { shift: true, ..self }
    }

    pub(crate) const fn alias(self) -> Self {
        Self { is_alias: true, ..self }
    }

    pub(crate) fn is_digit(self) -> bool {
        (Key::Num0..=Key::Num9).contains(&self.key)
    }

    /// Symbols need Shift on some layouts and not on others, so only commands and Delete heed it.
    pub(crate) fn matches(self, key: Key, modifiers: Modifiers) -> bool {
        let is_mac_ctrl = modifiers.ctrl && !modifiers.command;
        self.key == key
            && self.command == modifiers.command
            && self.alt == modifiers.alt
            && !is_mac_ctrl
            && (!(self.command || key == Key::Delete) || self.shift == modifiers.shift)
    }

    pub(crate) fn name(self, ctx: &egui::Context) -> Message {
        let mut name = match self.key {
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
            key => verbatim(key.symbol_or_name()),
        };
        if self.shift {
            name = Message::new("key-with-shift").with("key", name);
        }
        if self.alt {
            name = Message::new(if ctx.os().is_mac() { "key-with-option" } else { "key-with-alt" })
                .with("key", name);
        }
        if self.command {
            name = Message::new(if ctx.os().is_mac() { "key-with-cmd" } else { "key-with-ctrl" })
                .with("key", name);
        }
        name
    }
}
