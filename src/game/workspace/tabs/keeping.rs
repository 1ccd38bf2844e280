//! Keeping the list of a window's tabs, and restoring one.
//!
//! A window writes only its own list, and only while it has several tabs. One that restores a list
//! takes it over. If the window that wrote it is still open, that writes it again.

use crate::engine::Snapshot;
use crate::game::command::Store;
use crate::game::notice::Notice;
use crate::game::opening::SourceFile;
use crate::game::outbox::{Outbox, Payload, StorageRequest};
use crate::game::preferences::Preferences;
use crate::game::settings::Settings;
use crate::game::storage::{StoredCells, StoredFile, StoredTab, TabList};
use crate::game::tab_command::Tabs;
use crate::game::workspace::{Urgency, Workspace, Workspaces};
use crate::library::Entry;
use crate::pattern::Pattern;
use crate::rule::{RuleSpec, Setup};

/// A longer name is of no use on a tab, and a file can have one of any length.
const LONGEST_NAME: usize = 80;

pub(in crate::game::workspace) struct ListKeeper {
    key: String,
    /// What was last sent, without its time.
    sent: Option<TabList>,
    /// The lists with these keys are erased once this window's own is stored.
    taken_over: Vec<String>,
}

impl ListKeeper {
    pub(in crate::game::workspace) fn of_window(window: u64) -> Self {
        Self { key: TabList::key_of(window), sent: None, taken_over: Vec::new() }
    }

    fn erase_taken_over(&mut self, outbox: &mut Outbox) {
        self.taken_over.drain(..).for_each(|key| outbox.request(StorageRequest::Erase(key)));
    }
}

fn differ_only_in_views(old: &TabList, new: &TabList) -> bool {
    let is_alike =
        |(old, new): (&StoredTab, &StoredTab)| StoredTab { view: new.view, ..old.clone() } == *new;
    (old.current, old.tabs.len()) == (new.current, new.tabs.len())
        && old.tabs.iter().zip(&new.tabs).all(is_alike)
}

impl Workspace {
    /// Its underlay is left to the list, which knows the other tabs.
    pub(super) fn stored_tab(&self) -> StoredTab {
        if let Some(unread) = &self.tab.unread {
            return unread.stored.clone();
        }
        let (setup, source) = (self.board.setup(), self.drawings.file(self.drawing_number()));
        let spec = || RuleSpec::from(setup.clone()).to_string();
        let cells = match self.board.population() {
            _ if self.is_worth_keeping() => StoredCells::Boards(self.autosave_keys()),
            0 => StoredCells::Blank(spec()),
            _ => StoredCells::FirstScreen(spec()),
        };
        let file = source.map(|source| StoredFile {
            name: source.file.name.clone(),
            path: source.file.path.clone(),
            stamp: self.file_stamp().filter(|_| !self.is_behind_its_file()),
            must_ask: source.must_ask || source.rule != setup.rule || self.is_behind_its_file(),
            has_table: source.has_table,
            generation: source.generation,
            reloads_by_itself: self.reloads_by_itself(),
        });
        let name = self.board.history().origin().about.name.as_ref();
        StoredTab {
            cells,
            name: name.map(|name| name.chars().take(LONGEST_NAME).collect()),
            file,
            is_changed: self.is_changed(),
            view: Some(self.view.in_sight()),
            speed: Some(self.speed()),
            step: Some(self.step_size()),
            underlay: None,
        }
    }

    /// The board has just got the cells that `stored` names.
    pub(super) fn take_up_stored(&mut self, stored: StoredTab) {
        let (drawing, is_from_file) = (self.drawing_number(), self.file().is_some());
        stored.board_keys().first().into_iter().for_each(|key| self.adopt_autosave(key.clone()));
        stored.speed.into_iter().for_each(|speed| self.take_speed(speed));
        stored.step.into_iter().for_each(|step| self.set_step_size(step));
        let board = self.board.area();
        if let Some(view) = stored.view.filter(|view| board.intersection(*view).is_some()) {
            self.view.fit(view);
        }
        self.tab.came_changed = (stored.is_changed && !is_from_file).then_some(drawing);
        let Some(file) = stored.file else { return };
        if !is_from_file {
            let source = SourceFile {
                file: file.place(),
                must_ask: file.must_ask,
                has_table: file.has_table,
                rule: self.board.setup().rule.clone(),
                generation: file.generation,
                saved_work: None,
            };
            self.drawings.set_file(drawing, Some(source));
        }
        self.resume_watching(file.stamp.filter(|_| !is_from_file), file.reloads_by_itself);
    }
}

impl Workspaces {
    /// Returns the keys of the recent boards that this window relies on.
    pub(in crate::game) fn board_keys(&self) -> Vec<String> {
        let unread = self.iter().filter_map(|it| it.tab.unread.as_ref());
        let unread = unread.flat_map(|it| it.stored.board_keys()).cloned();
        self.iter().filter_map(Workspace::last_autosave_key).chain(unread).collect()
    }

    /// A view alone changes all the time, so it waits until the user leaves the window.
    pub(in crate::game::workspace) fn keep_list(
        &mut self,
        urgency: Urgency,
        settings: &Settings,
        outbox: &mut Outbox,
    ) {
        if !settings.autosave || self.own.len() < 2 {
            if self.keeper.sent.take().is_some() {
                outbox.request(StorageRequest::Erase(self.keeper.key.clone()));
            }
            return self.keeper.erase_taken_over(outbox);
        }
        let stored = |it: &Workspace| StoredTab {
            underlay: it.tab.underlay.and_then(|tab| self.index_of(tab)),
            ..it.stored_tab()
        };
        let tabs = self.own.iter().map(stored).collect();
        let list = TabList { saved_at: 0, current: self.current, tabs };
        let is_due = self.keeper.sent.as_ref().is_none_or(|sent| match urgency {
            Urgency::WhenDue => !differ_only_in_views(sent, &list),
            Urgency::Now => *sent != list,
            Urgency::Leaving => true,
        });
        if is_due {
            let bytes = TabList { saved_at: outbox.next_timestamp(), ..list.clone() }.into_bytes();
            outbox.request(StorageRequest::Put(self.keeper.key.clone(), Payload::Bytes(bytes)));
            self.keeper.sent = Some(list);
        }
    }

    pub(in crate::game) fn finish_keeping_list(
        &mut self,
        key: &str,
        is_stored: bool,
        outbox: &mut Outbox,
    ) {
        if is_stored && key == self.keeper.key {
            self.keeper.erase_taken_over(outbox);
        }
    }

    pub(in crate::game) fn check_list_still_stored(&mut self, stored: &[(String, TabList)]) {
        if self.own.len() > 1 && stored.iter().all(|(key, _)| *key != self.keeper.key) {
            self.keeper.sent = None;
        }
    }

    pub(in crate::game) fn is_own_list(&self, key: &String) -> bool {
        *key == self.keeper.key || self.keeper.taken_over.contains(key)
    }

    /// Says whether a stored tab has cells that can still be read, and that no tab here has.
    fn lacks(&self, stored: &StoredTab) -> bool {
        let path = stored.file.as_ref().and_then(|file| file.path.as_ref());
        let has_file =
            |it: &Workspace| it.tab_file().is_some_and(|file| file.path.as_ref() == path);
        match (&stored.cells, stored.board_keys().first()) {
            (StoredCells::Blank(_) | StoredCells::FirstScreen(_), _) => false,
            (_, Some(key)) => !self.board_keys().contains(key),
            (_, None) => path.is_some() && !self.own.iter().any(has_file),
        }
    }

    /// Says whether the list has anything to offer.
    pub(in crate::game) fn offer_list(
        &mut self,
        key: String,
        list: &TabList,
        outbox: &mut Outbox,
    ) -> bool {
        let count = list.tabs.iter().filter(|tab| self.lacks(tab)).count();
        if count > 0 {
            for board in list.tabs.iter().flat_map(StoredTab::board_keys) {
                self.shown_mut().withdraw_offer_of(board);
            }
            let offer =
                Notice::TabsKept { count }.offering("tabs-restore", Tabs::Restore(key.clone()));
            outbox.notices.add(offer.offering("tabs-forget", Store::Discard(key)));
        }
        count > 0
    }

    /// The tabs take the place of a first screen that is untouched, and otherwise follow the others.
    pub(in crate::game) fn restore(
        &mut self,
        key: &str,
        list: TabList,
        preferences: &Preferences,
        outbox: &mut Outbox,
    ) {
        let only = self.own();
        let is_untouched = self.shows_a_tab()
            && self.tabs_made == 0
            && only.board.version() == self.welcome
            && !only.is_in_use()
            // Otherwise the launch asked for its rule.
            && only.first_setup == only.saved_setup;
        let is_wanted = |tab: &StoredTab| {
            let is_empty = matches!(tab.cells, StoredCells::Blank(_) | StoredCells::FirstScreen(_));
            self.lacks(tab) || (is_empty && is_untouched)
        };
        let wanted = Vec::from_iter(list.tabs.iter().map(is_wanted));
        let count = wanted.iter().filter(|&&it| it).count();
        if self.own.len() - usize::from(is_untouched) + count > TabList::MOST_TABS {
            return outbox.notices.show(Notice::TooManyTabs { limit: TabList::MOST_TABS });
        }
        self.keeper.taken_over.push(key.to_owned());
        if count == 0 {
            return;
        }
        let (first, underlays) =
            (self.own.len(), Vec::from_iter(list.tabs.iter().map(|it| it.underlay)));
        let mut ids = Vec::new();
        for (stored, is_wanted) in list.tabs.into_iter().zip(wanted) {
            let new = is_wanted.then(|| self.restored_tab(stored, preferences));
            ids.push(new.as_ref().map(|new| new.tab.id));
            self.own.extend(new);
        }
        let id_at = |index: usize| ids.get(index).copied().flatten();
        let underlays = ids.iter().zip(underlays).filter(|(id, _)| id.is_some());
        for (new, (_, underlay)) in self.own[first..].iter_mut().zip(underlays) {
            new.tab.underlay = underlay.and_then(id_at).filter(|&id| id != new.tab.id);
        }
        self.own[self.current].keep_as_a_tab();
        if is_untouched {
            let shown = id_at(list.current).and_then(|id| self.index_of(id)).unwrap_or(first);
            self.change_tab(preferences, outbox, |all| {
                all.own.remove(0);
                all.current = shown - 1;
            });
            // The first screen has gone, so the numbers of the others start where its own did.
            for tab in self.own.iter_mut().map(|it| &mut it.tab) {
                tab.id.0 -= 1;
                tab.underlay.iter_mut().for_each(|id| id.0 -= 1);
            }
            self.tabs_made -= 1;
        }
    }

    fn restored_tab(&mut self, stored: StoredTab, preferences: &Preferences) -> Workspace {
        let (StoredCells::Blank(spec) | StoredCells::FirstScreen(spec)) = &stored.cells else {
            return self.unread_tab(stored, preferences);
        };
        let setup = spec.parse::<RuleSpec>().ok().map(Setup::from).filter(|it| it.check().is_ok());
        let setup = setup.unwrap_or_else(|| preferences.settings.setup());
        let is_blank = matches!(stored.cells, StoredCells::Blank(_));
        let cells = if is_blank { Pattern::default() } else { Entry::welcome((&setup).into()) };
        let mut new = self.new_tab(Snapshot::new(setup, cells), preferences);
        new.take_up_stored(stored);
        new
    }
}
