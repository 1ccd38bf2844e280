//! The keys in force: the table's defaults, with the user's changes.

use std::sync::Arc;

use egui::{Id, Key};

use super::shortcut::{Shortcut, key};
use super::{
    Action, GROUPS, HELP, IN_THE_LAB, NUDGE_DOWN, NUDGE_LEFT, NUDGE_RIGHT, NUDGE_UP,
    PRIORITY_ACTIONS, START_OR_PAUSE,
};
use crate::game::{ChangedKeys, GameView};
use crate::text::Message;
use crate::ui::palette::has_palette;

/// Two actions can have one key if they never listen in the same one of these.
const ON_THE_BOARD: u8 = 1;
const WHILE_HOLDING: u8 = 2;
const IN_AN_EXPERIMENT: u8 = 4;

#[derive(Clone, Default)]
pub(crate) struct Keymap {
    rows: Vec<Row>,
    /// It keeps the ids that this version does not know, for the version that does.
    changed: ChangedKeys,
    circumstances: Circumstances,
}

#[derive(Clone, Copy, Default, PartialEq)]
struct Circumstances {
    is_in_a_browser: bool,
    is_mac: bool,
    /// The digits choose a state.
    has_palette: bool,
}

/// Actions with the same label, such as Undo on the board and in the Lab, share a row.
#[derive(Clone)]
struct Row {
    action: &'static Action,
    scopes: u8,
    keys: Vec<Shortcut>,
}

fn default_rows() -> Vec<Row> {
    let is_prior = |action: &Action| PRIORITY_ACTIONS.iter().any(|it| it.label == action.label);
    let on_the_board = GROUPS.iter().flat_map(|(_, actions)| *actions).filter(|it| !is_prior(it));
    let all = (on_the_board.map(|&action| (action, ON_THE_BOARD)))
        .chain(PRIORITY_ACTIONS.iter().map(|&action| (action, WHILE_HOLDING)))
        .chain(IN_THE_LAB.iter().chain(&HELP).map(|&action| (action, IN_AN_EXPERIMENT)));
    let mut rows: Vec<Row> = Vec::new();
    for (action, scopes) in all {
        match rows.iter_mut().find(|row| row.action.label == action.label) {
            Some(row) => row.scopes |= scopes,
            None => rows.push(Row { action, scopes, keys: action.default_keys.into() }),
        }
    }
    rows
}

impl Keymap {
    /// Brings the keymap that [`Self::of`] returns up to date with the game.
    pub(crate) fn refresh(ctx: &egui::Context, game: GameView) -> Arc<Self> {
        let (known, changed) = (Self::of(ctx), &game.preferences.settings.keys);
        let circumstances = Circumstances {
            is_in_a_browser: game.preferences.device.page.is_some(),
            is_mac: ctx.os().is_mac(),
            has_palette: has_palette(game) && !game.lab.is_open(),
        };
        if !known.rows.is_empty()
            && (&known.changed, known.circumstances) == (changed, circumstances)
        {
            return known;
        }
        let fresh = Arc::new(Self { circumstances, ..Self::default() }.with_changes(changed));
        ctx.data_mut(|data| data.insert_temp(Id::NULL, fresh.clone()));
        fresh
    }

    pub(crate) fn of(ctx: &egui::Context) -> Arc<Self> {
        ctx.data(|data| data.get_temp(Id::NULL)).unwrap_or_default()
    }

    /// Returns the defaults with these changes. A key that the user chose wins over a default, and
    /// what cannot be read or used is left out.
    #[must_use]
    pub(crate) fn with_changes(&self, changed: &ChangedKeys) -> Self {
        let (rows, circumstances) = (default_rows(), self.circumstances);
        let mut keymap = Self { rows, changed: changed.clone(), circumstances };
        for index in 0..keymap.rows.len() {
            let row = &mut keymap.rows[index];
            let Some(names) = changed.get(row.action.label) else { continue };
            let action = row.action;
            row.keys.retain(|shortcut| shortcut.why_fixed().is_some());
            let chosen = names.iter().filter_map(|name| Shortcut::parse(name));
            for shortcut in chosen.filter(|shortcut| shortcut.why_fixed().is_none()) {
                keymap.give(action, shortcut);
            }
        }
        keymap
    }

    pub(crate) fn changed(&self) -> &ChangedKeys {
        &self.changed
    }

    /// Returns the actions that lose the key.
    fn give(&mut self, action: &Action, shortcut: Shortcut) -> Vec<&'static Action> {
        let is_own = |row: &Row| row.action.label == action.label;
        let scopes = self.rows.iter().find(|row| is_own(row)).map_or(0, |row| row.scopes);
        let shortcut =
            action.default_keys.iter().copied().find(|&it| it == shortcut).unwrap_or(shortcut);
        let mut losers = Vec::new();
        for row in &mut self.rows {
            let has_it = row.keys.contains(&shortcut);
            if is_own(row) && !has_it {
                row.keys.push(shortcut);
            } else if !is_own(row) && has_it && row.scopes & scopes != 0 {
                row.keys.retain(|&other| other != shortcut);
                losers.push(row.action);
            }
        }
        losers
    }

    /// Returns the changes that make the defaults into this keymap.
    fn stored(&self) -> ChangedKeys {
        let mut changed = self.changed.clone();
        for Row { action, keys, .. } in &self.rows {
            changed.remove(action.label);
            if keys[..] != *action.default_keys {
                changed.insert(action.label.into(), keys.iter().map(Shortcut::to_string).collect());
            }
        }
        changed
    }

    /// Returns the changes with which `action` has this key too, and the actions that lose it.
    pub(crate) fn adding(
        &self,
        action: &Action,
        shortcut: Shortcut,
    ) -> Result<(ChangedKeys, Vec<&'static Action>), Message> {
        let is_kept = !self.can_get(shortcut);
        if let Some(reason) = shortcut.why_fixed().or(is_kept.then_some("key-kept-by-browser")) {
            return Err(Message::new(reason).with("key", self.name_of(shortcut)));
        }
        let mut keymap = self.clone();
        let losers = keymap.give(action, shortcut);
        Ok((keymap.stored(), losers))
    }

    pub(crate) fn removing(&self, action: &Action, shortcut: Shortcut) -> ChangedKeys {
        let mut keymap = self.clone();
        for row in keymap.rows.iter_mut().filter(|row| row.action.label == action.label) {
            row.keys.retain(|&other| other != shortcut);
        }
        keymap.stored()
    }

    fn can_get(&self, shortcut: Shortcut) -> bool {
        !(self.circumstances.is_in_a_browser && shortcut.is_kept_by_browsers())
    }

    pub(crate) fn is_in_a_browser(&self) -> bool {
        self.circumstances.is_in_a_browser
    }

    /// Returns all of an action's keys that can reach the game.
    pub(crate) fn keys(&self, action: &Action) -> impl Iterator<Item = Shortcut> {
        let row = self.rows.iter().find(|row| row.action.label == action.label);
        let keys = row.map_or(action.default_keys, |row| &row.keys);
        keys.iter().copied().filter(|&shortcut| self.can_get(shortcut))
    }

    pub(crate) fn all_keys(&self) -> impl Iterator<Item = Shortcut> {
        self.rows.iter().flat_map(|row| self.keys(row.action))
    }

    /// Returns the keys that are worth naming.
    pub(crate) fn listed(&self, action: &Action) -> Vec<Shortcut> {
        // An alias steps in for a key that has been taken away.
        let is_bare = self.keys(action).all(|shortcut| shortcut.is_alias);
        self.keys(action).filter(|shortcut| is_bare || !shortcut.is_alias).collect()
    }

    /// Returns those of the listed keys that work now.
    pub(crate) fn on_offer(&self, action: &Action) -> Vec<Shortcut> {
        let mut keys = self.listed(action);
        keys.retain(|shortcut| !(self.circumstances.has_palette && shortcut.is_digit()));
        keys
    }

    pub(crate) fn name_of(&self, shortcut: Shortcut) -> Message {
        shortcut.name_on(self.circumstances.is_mac)
    }

    /// Names some keys, as in "Space or Enter".
    pub(crate) fn any_of(&self, keys: Vec<Shortcut>) -> Option<Message> {
        let either = |a, b| Message::new("either-key").with("first", a).with("second", b);
        keys.into_iter().map(|shortcut| self.name_of(shortcut)).reduce(either)
    }

    /// Words a message again if it names a default key that has been changed.
    pub(crate) fn reworded(&self, message: Message) -> Message {
        let first = |action: &Action| self.on_offer(action).first().copied();
        let nudges = [&NUDGE_LEFT, &NUDGE_RIGHT, &NUDGE_UP, &NUDGE_DOWN];
        let has_default =
            |action: &Action| self.keys(action).any(|it| it == action.default_keys[0]);
        match message.key() {
            "notice-welcome" => match first(&START_OR_PAUSE) {
                Some(shortcut) if shortcut == key(Key::Space) => message,
                Some(shortcut) => Message::new("key-welcome").with("key", self.name_of(shortcut)),
                None => "key-welcome-without".into(),
            },
            "lesson-collide-vanish" if !nudges.into_iter().all(has_default) => {
                match self.any_of(nudges.into_iter().filter_map(first).collect()) {
                    Some(keys) => Message::new("key-lesson-nudge").with("keys", keys),
                    None => "lesson-collide-vanish-touch".into(),
                }
            }
            _ => message,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_defaults_clash_and_each_can_be_stored() {
        let defaults = Keymap::default().with_changes(&ChangedKeys::new());
        for Row { action, keys, .. } in &defaults.rows {
            for &shortcut in keys {
                let losers = defaults.clone().give(action, shortcut);
                assert_eq!(
                    losers.first().map(|it| it.label),
                    None,
                    "{shortcut} of {}",
                    action.label
                );
                assert!(Shortcut::parse(&shortcut.to_string()) == Some(shortcut), "{shortcut}");
            }
        }
    }

    #[test]
    fn actions_that_share_an_id_share_their_keys() {
        let defaults = Keymap::default().with_changes(&ChangedKeys::new());
        for action in GROUPS.iter().flat_map(|(_, actions)| *actions).chain(&IN_THE_LAB) {
            assert!(
                defaults.keys(action).eq(action.default_keys.iter().copied()),
                "{}",
                action.label
            );
        }
    }
}
