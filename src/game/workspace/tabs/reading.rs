//! Tabs whose cells are still in storage or in a file, and opening what is read for any tab.
//!
//! A kept board is read when its tab is first shown. Files are read one after another.

use super::viewing::Viewing;
use crate::engine::Snapshot;
use crate::game::command::LoadId;
use crate::game::jobs::Jobs;
use crate::game::notice::Notice;
use crate::game::opening::Opening;
use crate::game::outbox::{Effect, Outbox, StorageRequest};
use crate::game::preferences::Preferences;
use crate::game::saving::FileRef;
use crate::game::storage::{RuleFiles, StoredCells, StoredFile, StoredTab, TabList};
use crate::game::workspace::{LoadSource, Loaded, Workspace, Workspaces};
use crate::pattern::Pattern;
use crate::raster::Version;
use crate::rule::{Rule, Setup};

pub(super) struct Unread {
    pub(super) stored: StoredTab,
    /// Once the blank has another version, the user has put something else in the tab.
    blank: Version,
    /// This is `None` until it is asked for. It stays after a load that failed or was stopped.
    load: Option<LoadId>,
    /// This is set if the tab was in memory earlier.
    unloaded: Option<Viewing>,
}

impl Unread {
    /// Returns a board that costs nothing.
    pub(super) fn blank() -> Snapshot {
        Snapshot::new(Setup { rule: Rule::life(), grid: None }, Pattern::default())
    }
}

impl Workspace {
    pub(super) fn await_reading(&mut self, stored: StoredTab) {
        let blank = self.board.version();
        self.tab.unread = Some(Unread { stored, blank, load: None, unloaded: None });
    }

    pub(super) fn note_unloaded(&mut self, viewing: Viewing) {
        if let Some(unread) = &mut self.tab.unread {
            unread.unloaded = Some(viewing);
        }
    }

    /// A load that failed or was stopped is tried again each time that the tab is shown.
    pub(in crate::game::workspace) fn read_again_if_unread(&mut self) {
        if let Some(unread) = &mut self.tab.unread
            && self.loading.is_none()
            && self.awaited.is_none()
        {
            unread.load = None;
        }
    }

    fn waits_to_be_read(&self) -> bool {
        self.tab.unread.as_ref().is_some_and(|it| it.load.is_none()) && self.loading.is_none()
    }

    fn is_being_read(&self) -> bool {
        self.tab.unread.as_ref().and_then(|it| it.load).is_some_and(|id| self.expects(id))
    }

    /// Opens a pattern with nothing before it to undo to, and says whether it opened.
    pub(super) fn open_as_first(
        &mut self,
        opening: Opening,
        preferences: &mut Preferences,
        outbox: &mut Outbox,
    ) -> bool {
        let is_untouched = self.board.history().edits_by_hand() == 0;
        let has_opened = self.try_to_open(opening, preferences, outbox);
        if has_opened && is_untouched {
            self.board.history_mut().forget_undo();
            self.notices.dismiss(|it| matches!(it, Notice::Loaded { .. }));
        }
        has_opened
    }

    pub(super) fn try_to_open(
        &mut self,
        opening: Opening,
        preferences: &mut Preferences,
        outbox: &mut Outbox,
    ) -> bool {
        let setup = self.setup_for(&opening).map_err(|refusal| self.refuse_opening(*refusal));
        setup.map(|setup| self.open(opening, setup, preferences, outbox)).is_ok()
    }

    fn open_unread(
        &mut self,
        opening: Opening,
        preferences: &mut Preferences,
        outbox: &mut Outbox,
    ) {
        if !self.open_as_first(opening, preferences, outbox) {
            return;
        }
        let Some(Unread { stored, unloaded, .. }) = self.tab.unread.take() else { return };
        self.take_up_stored(stored);
        if let Some(viewing) = unloaded {
            self.resume_viewing(viewing);
            self.notices.add(Notice::TabUnloaded.into());
        }
    }

    /// Opens what has been read, and returns the rule files that came with it.
    fn open_arrival(
        &mut self,
        preferences: &mut Preferences,
        outbox: &mut Outbox,
    ) -> Option<RuleFiles> {
        let (is_unread, is_reloading) = (self.is_being_read(), self.is_reloading());
        let Loaded { opening, others, tables, .. } = self.take_loaded(preferences)?;
        match opening {
            Some(opening) if is_unread => self.open_unread(opening, preferences, outbox),
            Some(opening) if is_reloading => self.open_reloaded(opening, preferences, outbox),
            Some(opening) => _ = self.try_to_open(opening, preferences, outbox),
            None => {}
        }
        others.into_iter().for_each(|banner| self.notices.add(banner));
        Some(tables)
    }
}

impl Workspaces {
    /// Returns a tab that is about to get its cells.
    pub(super) fn stand_in(&mut self, preferences: &Preferences) -> Workspace {
        let mut new = self.new_tab(Unread::blank(), preferences);
        new.first_setup = preferences.settings.setup();
        new
    }

    pub(super) fn unread_tab(&mut self, stored: StoredTab, preferences: &Preferences) -> Workspace {
        let mut new = self.stand_in(preferences);
        new.await_reading(stored);
        new
    }

    /// Adds a hidden tab for each file, as far as there is room.
    pub(in crate::game) fn add_files(
        &mut self,
        files: Vec<FileRef>,
        preferences: &Preferences,
        outbox: &mut Outbox,
    ) {
        for FileRef { name, path } in files {
            if self.own.len() == TabList::MOST_TABS {
                return outbox.notices.show(Notice::TooManyTabs { limit: TabList::MOST_TABS });
            }
            let stored = StoredTab {
                cells: StoredCells::File,
                name: None,
                file: Some(StoredFile { name, path, ..StoredFile::default() }),
                is_changed: false,
                view: None,
                speed: None,
                step: None,
                underlay: None,
            };
            let new = self.unread_tab(stored, preferences);
            self.own.push(new);
            self.own[self.current].keep_as_a_tab();
        }
    }

    /// The router opens whatever the user has asked for on the board on show. This opens the rest,
    /// and returns the rule files that came with them.
    pub(in crate::game) fn open_arrivals(
        &mut self,
        preferences: &mut Preferences,
        jobs: &mut Jobs,
        outbox: &mut Outbox,
    ) -> RuleFiles {
        let (shown, mut all_tables) = (self.shown().id, Vec::new());
        for tab in &mut self.own {
            let (is_hidden, is_being_read) = (tab.id != shown, tab.is_being_read());
            let version = tab.board.version();
            tab.tab.unread.take_if(|unread| unread.blank != version && !is_being_read);
            if (is_hidden || is_being_read || tab.is_reloading())
                && let Some(tables) = tab.open_arrival(preferences, outbox)
            {
                all_tables.extend(tables);
                tab.settle(preferences, jobs);
                if is_hidden {
                    tab.note_new_engine();
                    tab.rest(&preferences.settings, outbox);
                }
            }
        }
        all_tables
    }

    /// Asks for the cells of the tabs in sight, and of one other if there is memory for it. While
    /// keeping is off, no tab may rely on storage.
    pub(in crate::game) fn read_next(&mut self, preferences: &Preferences, outbox: &mut Outbox) {
        for index in [self.current].into_iter().chain(self.underlay_index()) {
            if self.own[index].waits_to_be_read() {
                self.read(index, outbox);
            }
        }
        let is_wanted = |it: &Workspace| {
            let is_in_a_file = |unread: &Unread| unread.stored.cells == StoredCells::File;
            it.waits_to_be_read()
                && (!preferences.settings.autosave
                    || it.tab.unread.as_ref().is_some_and(is_in_a_file))
        };
        if let Some(index) = self.own.iter().position(is_wanted)
            && !self.own.iter().any(Workspace::is_being_read)
            && self.hidden_bytes() <= preferences.limits().resources.memory_bytes / 2
        {
            self.read(index, outbox);
        }
    }

    fn read(&mut self, index: usize, outbox: &mut Outbox) {
        let (tab, id) = (&mut self.own[index], LoadId::unique());
        let Some(unread) = &mut tab.tab.unread else { return };
        unread.load = Some(id);
        if let Some(key) = unread.stored.board_keys().first().cloned() {
            tab.expect_bytes(id, LoadSource::SavedBoard);
            outbox.request(StorageRequest::Read(key, id));
        } else if let Some(file) = tab.tab_file() {
            self.fetch(index, id, file, outbox);
        }
    }

    pub(super) fn fetch(&mut self, index: usize, id: LoadId, file: FileRef, outbox: &mut Outbox) {
        self.own[index].expect_bytes(id, LoadSource::File(file.clone()));
        self.distrust_file(&file);
        outbox.send(Effect::FetchFile(id, file));
    }
}
