//! One row of the table of actions.

use super::keymap::Keymap;
use super::shortcut::Shortcut;
use crate::game::GameView;
use crate::text::Message;
use crate::ui::context::Context;

pub(crate) struct Action {
    /// This is also the id under which the settings store changed keys, so it is never renamed.
    pub(crate) label: &'static str,
    /// The tooltip says this where the label does not say enough.
    pub(crate) about: Option<&'static str>,
    pub(crate) icon: &'static str,
    /// [`Keymap`] has the keys in force.
    pub(crate) default_keys: &'static [Shortcut],
    /// Holding the key repeats the action.
    pub(crate) repeats: bool,
    pub(crate) is_enabled: fn(GameView) -> bool,
    pub(crate) perform: fn(&mut Context),
}

pub(crate) const fn action(
    label: &'static str,
    keys: &'static [Shortcut],
    perform: fn(&mut Context),
) -> Action {
    let is_enabled = |_: GameView| true;
    Action { label, about: None, icon: "", default_keys: keys, repeats: false, is_enabled, perform }
}

impl Action {
    pub(crate) const fn icon(self, icon: &'static str) -> Self {
        Self { icon, ..self }
    }

    pub(crate) const fn about(self, about: &'static str) -> Self {
        Self { about: Some(about), ..self }
    }

    pub(crate) const fn repeating(self) -> Self {
        Self { repeats: true, ..self }
    }

    pub(crate) const fn when(self, is_enabled: fn(GameView) -> bool) -> Self {
        Self { is_enabled, ..self }
    }

    /// Names the action's keys, such as "Space or Enter".
    pub(crate) fn keys(&self, ctx: &egui::Context) -> Option<Message> {
        let keymap = Keymap::of(ctx);
        keymap.any_of(keymap.on_offer(self))
    }

    pub(crate) fn first_key(&self, ctx: &egui::Context) -> Option<Message> {
        Keymap::of(ctx).on_offer(self).first().map(|shortcut| shortcut.name(ctx))
    }
}
