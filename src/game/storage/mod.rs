//! What is kept between launches besides the settings: recent boards, the user's own patterns and
//! tables, and the Lab's results.

mod allowance;
mod backup;
mod closing;
mod own_patterns;
mod own_tables;
mod tab_list;

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use self::backup::Restoring;
use self::closing::Closing;
pub(super) use self::own_tables::{OwnTables, RuleFiles};
pub(super) use self::tab_list::{StoredCells, StoredFile, StoredTab, TabList};
use super::banner::Notices;
use super::command::Store;
use super::notice::{IoError, Notice};
use super::outbox::{Outbox, StorageRequest};
use super::settings::Settings;
use crate::format::{Moment, ReadError, SaveHeader, SavedBoard, StoredTable};
use crate::library::Keywords;
use crate::pattern::Pattern;
use crate::rule::Rule;
use crate::task::Budget;

const BOARDS: &str = "board-";
const PATTERNS: &str = "pattern-";
const TAB_LISTS: &str = "tabs-";
const TABLES: &str = StoredTable::KIND;
pub(super) const EXPERIMENTS: &str = "experiment-";
/// The classroom reads these entries itself.
const CLASS: &str = "class-";
pub(super) const CLASS_SETS: &str = "class-set-";
pub(super) const CLASS_HAND_INS: &str = "class-marks-";
pub(super) const CLASS_WORK: &str = "class-work-";
pub(super) const MOST_CLASS_BYTES: usize = 1 << 20;
/// A full census of a soup search takes about half of this.
const MOST_EXPERIMENT_BYTES: usize = 4 << 20;
/// Each of My patterns is one moment of a saved board, which takes no more than this.
const MOST_PATTERN_BYTES: usize = 65 << 20;

/// A recent board, or one of My patterns.
#[derive(Clone, Debug, PartialEq)]
pub struct StoredItem {
    pub key: String,
    pub header: SaveHeader,
    bytes: Arc<[u8]>,
}

impl StoredItem {
    /// Returns what one of My patterns is found by. Of a large one, only the name is read.
    pub(crate) fn keywords(&self) -> Keywords {
        let mut keywords = Keywords::default();
        keywords.add_prose(&self.header.name);
        if let Some(SavedBoard { about, moments, .. }) = self.unpack_if_quick() {
            about.author.iter().chain(&about.comments).for_each(|it| keywords.add_prose(it));
            moments.first().into_iter().for_each(|it| keywords.set_rule(&it.spec.rule));
        }
        keywords
    }

    fn unpack_if_quick(&self) -> Option<SavedBoard> {
        const MOST_BYTES: usize = 1 << 16;
        const MOST_TIME: Duration = Duration::from_millis(30);
        let bytes = (self.bytes.len() <= MOST_BYTES).then(|| self.bytes.to_vec())?;
        SavedBoard::unpack(bytes).work(Budget::of(MOST_TIME))?.ok()
    }

    /// Returns the cells of its thumbnail, and the rule that colours them. The header's picture has
    /// no states, so they are read from the rest if that is at hand and quick.
    pub fn picture(&self) -> (Pattern, Rule) {
        let in_colour = || {
            let board = self.unpack_if_quick()?;
            let is_past = |it: &&Moment| it.generation <= self.header.generation;
            let mut past = board.moments.iter().rev().filter(is_past).peekable();
            let rule = past.peek()?.spec.rule.clone();
            let mut alike = past.take_while(|it| it.spec.rule == rule && !rule.can_show_age());
            let cells = alike.find_map(|it| it.cells.as_deref().filter(|it| !it.is_empty()))?;
            Some((cells.clone(), rule.clone()))
        };
        in_colour().unwrap_or_else(|| (self.header.picture(), Rule::life()))
    }
}

#[derive(Default)]
pub struct Storage {
    /// The latest is first.
    pub boards: Vec<StoredItem>,
    /// They are sorted by name.
    pub patterns: Vec<StoredItem>,
    pub tables: OwnTables,
    /// Each window that has several tabs has a list of them, under its key. The latest is first.
    pub(super) tab_lists: Vec<(String, TabList)>,
    /// These are sets of tasks, a pupil's work and collected answers, by their keys.
    pub(super) class_entries: BTreeMap<String, Vec<u8>>,
    /// The browser has not promised to keep its storage.
    pub(crate) is_at_risk: bool,
    /// These are the keys of the Lab's results.
    experiments: Vec<String>,
    unreadable: Vec<String>,
    /// Tells this window's keys from those of any other.
    window: u64,
    keys_made: u64,
    pub(super) has_listed: bool,
    has_failed: bool,
    has_offered_backup: bool,
    /// The user has been asked about deleting the board with this key.
    asked_to_delete: Option<String>,
    /// The game began with a link or a file, so its cells need no restoring.
    pub(super) began_with_a_pattern: bool,
    restoring: Restoring,
    closing: Closing,
}

pub(super) fn board_key(workspace: u64, slot: u64) -> String {
    format!("{BOARDS}{workspace:016x}-{slot}")
}

pub(super) fn is_board_of(workspace: u64, key: &str) -> bool {
    workspace_of(key) == workspace_of(&board_key(workspace, 0))
}

fn workspace_of(key: &str) -> Option<&str> {
    key.rsplit_once('-').map(|(workspace, _)| workspace)
}

impl Storage {
    /// How the game's keys start, and how many bytes of each a list takes. Of a board, the header is enough.
    pub(crate) const LISTED: [(&str, usize); 6] = [
        (BOARDS, SaveHeader::MOST_BYTES),
        (PATTERNS, MOST_PATTERN_BYTES),
        (TABLES, StoredTable::MOST_BYTES),
        (EXPERIMENTS, MOST_EXPERIMENT_BYTES),
        (TAB_LISTS, TabList::MOST_BYTES),
        (CLASS, MOST_CLASS_BYTES),
    ];

    pub(super) fn of_window(window: u64, began_with_a_pattern: bool, tables: OwnTables) -> Self {
        Self { window, began_with_a_pattern, tables, ..Self::default() }
    }

    /// What this version cannot read is left alone, because it may be a later version's.
    /// `offer_to_lab` is given each of the Lab's entries.
    pub(super) fn receive_list(
        &mut self,
        listed: Result<Vec<(String, Vec<u8>)>, IoError>,
        mut offer_to_lab: impl FnMut(&str, &[u8]) -> Result<(), ReadError>,
        settings: &Settings,
        notices: &mut Notices,
        outbox: &mut Outbox,
    ) {
        let is_first = !std::mem::replace(&mut self.has_listed, true);
        let listed = match listed {
            Ok(listed) => listed,
            Err(cause) => return self.report_failure(cause, settings, outbox),
        };
        let (tables, mut listed): (_, Vec<_>) =
            listed.into_iter().partition(|(key, _)| key.starts_with(TABLES));
        let (mut all, mut problems) = (Vec::new(), self.tables.receive_list(tables));
        let tab_lists = listed.extract_if(.., |(key, _)| TabList::is_its_key(key)).collect();
        problems.extend(self.receive_tab_lists(tab_lists, outbox));
        self.class_entries = listed.extract_if(.., |(key, _)| key.starts_with(CLASS)).collect();
        self.experiments.clear();
        for (key, bytes) in listed {
            if key.starts_with(EXPERIMENTS) {
                problems.extend(offer_to_lab(&key, &bytes).err().map(|cause| (key.clone(), cause)));
                self.experiments.push(key);
                continue;
            }
            match SaveHeader::read(&bytes) {
                Ok(header) => all.push(StoredItem { key, header, bytes: bytes.into() }),
                Err(cause) => problems.push((key, cause)),
            }
        }
        self.unreadable = problems.iter().map(|(key, _)| key.clone()).collect();
        (self.boards, self.patterns) = all.into_iter().partition(|it| it.key.starts_with(BOARDS));
        self.boards.sort_by_key(|it| std::cmp::Reverse((it.header.saved_at, it.key.clone())));
        self.patterns.sort_by_cached_key(|it| (it.header.name.to_lowercase(), it.header.saved_at));
        if !is_first {
            return;
        }
        let earlier = || self.boards.iter().filter(|it| !is_board_of(self.window, &it.key));
        let last = earlier().find(|it| it.header.work > 0 || !self.began_with_a_pattern);
        let last = last.or(earlier().next());
        if let Some(last) = last.filter(|_| settings.autosave) {
            let restore = Store::Restore(last.key.clone());
            notices.add(Notice::LastBoardKept.offering("kept-restore-last", restore));
        }
        if let Some((key, cause)) = problems.pop() {
            let notice =
                Notice::StoredUnreadable { cause: IoError::InFile { file: key.clone(), cause } };
            outbox.notices.show(notice.offering("kept-discard", Store::Discard(key)));
        }
    }

    pub(super) fn forget_boards(&mut self, outbox: &mut Outbox) {
        let unreadable = self.unreadable.iter().filter(|key| key.starts_with(BOARDS)).cloned();
        let lists = self.tab_lists.drain(..).map(|(key, _)| key);
        let boards = self.boards.drain(..).map(|it| it.key).chain(lists);
        for key in boards.chain(unreadable).chain(self.experiments.drain(..)) {
            outbox.request(StorageRequest::Erase(key));
        }
    }

    pub(super) fn finish_put(
        &mut self,
        key: &str,
        outcome: Result<(), IoError>,
        settings: &Settings,
        notices: &mut Notices,
        outbox: &mut Outbox,
    ) {
        match outcome {
            _ if self.restoring.awaits(key) => self.restoring.finish(key, outcome, notices, outbox),
            // There may be room for so small an entry, and still none for a board.
            Ok(()) if TabList::is_its_key(key) => {}
            // A pupil is told in words of their own.
            _ if key.starts_with(CLASS_WORK) => {}
            Ok(()) => {
                self.tables.confirm(key);
                if key.starts_with(PATTERNS) || key.starts_with(TABLES) {
                    self.offer_backup_if_at_risk(outbox);
                }
                self.has_failed = false;
                outbox.notices.dismiss(|it| matches!(it, Notice::AutosaveFailed { .. }));
            }
            Err(cause) if key.starts_with(TABLES) => {
                outbox.notices.show(Notice::TableNotStored { cause })
            }
            Err(cause) if !key.starts_with(PATTERNS) => {
                self.report_failure(cause, settings, outbox)
            }
            Err(cause) => {
                notices.dismiss(|it| matches!(it, Notice::PatternAdded { .. }));
                outbox.notices.show(Notice::PatternNotSaved { cause });
            }
        }
    }

    /// Of several failures in a row, only the first is reported.
    fn report_failure(&mut self, cause: IoError, settings: &Settings, outbox: &mut Outbox) {
        if settings.autosave && !std::mem::replace(&mut self.has_failed, true) {
            outbox.notices.show(Notice::AutosaveFailed { cause });
        }
    }
}
