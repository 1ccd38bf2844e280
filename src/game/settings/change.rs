//! A window stores only what it changed, so that it undoes nothing that another window did.

use super::{ChangedKeys, MOST_RECENT_FILES, Settings};

#[derive(Clone, Debug, PartialEq)]
pub struct SettingsChange {
    pub(in crate::game) before: Settings,
    pub after: Settings,
}

impl SettingsChange {
    #[must_use]
    pub(in crate::game) fn reversed(self) -> Self {
        Self { before: self.after, after: self.before }
    }

    pub fn apply_to(&self, stored: &mut Settings) {
        let Self { before, after } = self;
        // The fields of a group change together. The pattern fails to compile if one is left out.
        macro_rules! take_if_changed {
            ($($($field:ident)+),*) => {
                let Settings { version: _, recent_files: _, folders: _, learned: _, keys: _, $($($field: _,)+)* } = after;
                $(if ($(&before.$field,)+) != ($(&after.$field,)+) {
                    $(stored.$field.clone_from(&after.$field);)+
                })*
            };
        }
        take_if_changed!(
            hides_side_panel,
            width height edges infinite, rule, speed, theme, scheme, shows_counts,
            shows_changes, pause_at_fate, random_percent, language, interface_percent, address,
            memory_megabytes, history_megabytes, autosave
        );
        // One window's rule may not run on the other's board.
        if stored.setup().check().is_err() {
            stored.set_setup(after.setup());
        }
        stored.learned.retain(|id| after.learned.contains(id) || !before.learned.contains(id));
        stored.learned.extend(after.learned.difference(&before.learned).cloned());
        self.apply_to_recent_files(stored);
        self.apply_to_folders(stored);
        self.apply_to_keys(&mut stored.keys);
    }

    fn apply_to_folders(&self, stored: &mut Settings) {
        let (before, after) = (&self.before.folders, &self.after.folders);
        stored.folders.retain(|it| after.contains(it) == before.contains(it));
        stored.folders.extend(after.iter().filter(|it| !before.contains(it)).cloned());
    }

    pub(in crate::game) fn apply_to_keys(&self, stored: &mut ChangedKeys) {
        let (before, after) = (&self.before.keys, &self.after.keys);
        stored.retain(|id, _| after.contains_key(id) || !before.contains_key(id));
        let changed = after.iter().filter(|&(id, keys)| before.get(id) != Some(keys));
        stored.extend(changed.map(|(id, keys)| (id.clone(), keys.clone())));
    }

    fn apply_to_recent_files(&self, stored: &mut Settings) {
        let (before, after) = (&self.before.recent_files, &self.after.recent_files);
        // A file that is opened moves to the front, and leaves the rest in their order.
        let is_rest = |first: &usize| {
            let mut earlier = before.iter();
            after[*first..].iter().all(|file| earlier.any(|it| it == file))
        };
        let opened = &after[..(0..after.len()).find(is_rest).unwrap_or(after.len())];
        let is_dropped = |file| before.contains(file) && !after.contains(file);
        let others =
            stored.recent_files.iter().filter(|&it| !opened.contains(it) && !is_dropped(it));
        stored.recent_files =
            opened.iter().chain(others).take(MOST_RECENT_FILES).cloned().collect();
    }
}
