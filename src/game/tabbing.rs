//! The router's part in tabs.

use super::command::{Command, File, LoadId};
use super::notice::Notice;
use super::outbox::Effect;
use super::router::Router;
use super::saving::FileRef;
use super::tab_command::Tabs;
use crate::format::RuleFile;

impl Router<'_> {
    pub(super) fn tabs(&mut self, command: Tabs) {
        let before = self.workspaces.own().tab_id();
        match command {
            Tabs::New => _ = self.add_tab(),
            Tabs::Show(index) => self.show_tab(index),
            Tabs::Step(places) => {
                let (count, now) = (self.workspaces.tabs().len(), self.workspaces.current());
                if count > 1 {
                    self.show_tab((now as isize + places).rem_euclid(count as isize) as usize);
                }
            }
            Tabs::Duplicate(tab) => {
                if self.make_way_for_a_tab() {
                    self.workspaces.duplicate(tab, self.preferences, self.outbox);
                }
            }
            // The tabs are then out of sight, so the user cannot have meant one of them.
            Tabs::Close(_) if self.lab.is_open() || !self.workspaces.shows_a_tab() => {}
            Tabs::Close(tab) => self.workspaces.close(tab, self.preferences, self.outbox),
            Tabs::Reopen if self.workspaces.can_reopen() => {
                if self.make_way_for_a_tab() {
                    self.workspaces.reopen(self.preferences, self.outbox);
                }
            }
            Tabs::Reopen => {}
            Tabs::Move(tab, place) => self.workspaces.move_tab(tab, place),
            Tabs::Underlay(tab) => self.workspaces.set_underlay(tab),
            Tabs::Open(command) => match *command {
                Command::File(File::Open(path)) => self.open_files(vec![path.into()]),
                Command::File(File::Choose) => self.outbox.send(Effect::ChooseFiles),
                command => {
                    if self.add_tab() {
                        self.folders.follow_board(None);
                        return self.apply(command);
                    }
                }
            },
            Tabs::OpenFiles(files) => self.open_files(files),
            Tabs::Restore(key) => {
                self.leave_for_the_tabs();
                self.restore_tabs(&key);
                self.offer_other_tabs();
            }
            Tabs::Reload => self.workspaces.reload(self.outbox),
            Tabs::ReloadByItself(is_on) => self.workspaces.shown_mut().set_reloads_by_itself(is_on),
            Tabs::FileNews(file, news) => self.workspaces.hear_of_file(&file, news),
        }
        if self.workspaces.own().tab_id() != before {
            self.folders.follow_board(self.workspaces.own().tab_file());
        }
    }

    fn leave_for_the_tabs(&mut self) {
        self.lab.close();
        self.close_marks();
        self.storage.tables.stop_choosing();
        self.lessons.leave(self.workspaces, &self.preferences.settings, self.outbox);
    }

    /// Says whether there is room for another. If not, the user is told why.
    fn make_way_for_a_tab(&mut self) -> bool {
        let room = self.workspaces.check_room(self.preferences);
        let has_room = self.workspaces.shown_mut().notices.or_show(room).is_some();
        if has_room {
            self.leave_for_the_tabs();
        }
        has_room
    }

    /// Says whether it did.
    fn add_tab(&mut self) -> bool {
        let has_room = self.make_way_for_a_tab();
        if has_room {
            self.workspaces.add(self.preferences, self.outbox);
        }
        has_room
    }

    fn show_tab(&mut self, index: usize) {
        self.leave_for_the_tabs();
        self.workspaces.show(index, self.preferences, self.outbox);
    }

    fn open_files(&mut self, mut files: Vec<FileRef>) {
        for file in files.extract_if(.., |file| RuleFile::is_its_name(&file.name)) {
            let id = LoadId::unique();
            self.storage.tables.expect_file(id, file.name.clone());
            self.outbox.send(Effect::FetchFile(id, file));
        }
        let files = self.offer_files_to_marking(files);
        self.open_in_tabs(files);
    }

    pub(super) fn open_in_tabs(&mut self, files: Vec<FileRef>) {
        if !files.is_empty() && self.make_way_for_a_tab() {
            let first = self.workspaces.tabs().len();
            self.workspaces.add_files(files, self.preferences, self.outbox);
            self.workspaces.show(first, self.preferences, self.outbox);
        }
    }

    /// Opens what has been read for any tab, shares the memory out, and asks for what to read next.
    pub(super) fn tend_tabs(&mut self) {
        let tables = self.workspaces.open_arrivals(self.preferences, self.jobs, self.outbox);
        self.install_tables(tables, true);
        self.workspaces.share_memory(self.preferences);
        self.workspaces.start_underlay(self.jobs);
        self.workspaces.read_next(self.preferences, self.outbox);
        self.workspaces.review_files(self.outbox);
    }

    /// A plain launch gets the tabs that were kept last. Those of any other window are offered.
    pub(super) fn take_up_tab_lists(&mut self, is_first_list: bool) {
        self.workspaces.check_list_still_stored(&self.storage.tab_lists);
        if !is_first_list || !self.preferences.settings.autosave {
            return;
        }
        let latest = self.other_tab_lists().next().filter(|_| !self.storage.began_with_a_pattern);
        latest.into_iter().for_each(|key| self.restore_tabs(&key));
        self.offer_other_tabs();
    }

    /// Returns their keys, the latest first.
    fn other_tab_lists(&self) -> std::vec::IntoIter<String> {
        let keys = self.storage.tab_lists.iter().map(|(key, _)| key.clone());
        Vec::from_iter(keys.filter(|key| !self.workspaces.is_own_list(key))).into_iter()
    }

    fn restore_tabs(&mut self, key: &str) {
        if let Some(list) = self.storage.tab_list(key) {
            self.workspaces.restore(key, list, self.preferences, self.outbox);
        }
    }

    fn offer_other_tabs(&mut self) {
        self.outbox.notices.dismiss(|it| matches!(it, Notice::TabsKept { .. }));
        let lists =
            self.other_tab_lists().filter_map(|key| Some((self.storage.tab_list(&key)?, key)));
        for (list, key) in Vec::from_iter(lists) {
            if self.workspaces.offer_list(key, &list, self.outbox) {
                break;
            }
        }
    }
}
