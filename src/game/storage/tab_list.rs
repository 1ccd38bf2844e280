//! The tabs of one window as they are stored: a line with the format's version, and then RON.
//!
//! The cells of each tab are a recent board, which the list names by its key.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{Storage, TAB_LISTS};
use crate::format::ReadError;
use crate::game::outbox::{Outbox, StorageRequest};
use crate::game::saving::FileRef;
use crate::game::speed::RunSpeed;
use crate::game::step_size::StepSize;
use crate::game::tab_command::FileStamp;
use crate::pattern::Rect;

const SIGNATURE: &str = "vivarium-tabs ";
/// Once a version is released, any change needs a new one, and a migration in [`TabList::read`].
const VERSION: &str = "1";
/// The lists of this many windows stay.
const MOST_LISTS: usize = 8;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::game) struct TabList {
    /// The time is in milliseconds since 1970.
    pub(in crate::game) saved_at: u64,
    pub(in crate::game) current: usize,
    pub(in crate::game) tabs: Vec<StoredTab>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::game) struct StoredTab {
    pub(in crate::game) cells: StoredCells,
    pub(in crate::game) name: Option<String>,
    pub(in crate::game) file: Option<StoredFile>,
    /// It has changes that are in no file.
    pub(in crate::game) is_changed: bool,
    pub(in crate::game) view: Option<Rect>,
    pub(in crate::game) speed: Option<RunSpeed>,
    #[serde(default)]
    pub(in crate::game) step: Option<StepSize>,
    /// The tab with this index is shown faintly under it.
    pub(in crate::game) underlay: Option<usize>,
}

/// Says where a tab's cells are to be found. A string is a rule with its board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::game) enum StoredCells {
    /// The first of these keys is the latest. Its write may have failed, and then the next serves.
    Boards(Vec<String>),
    File,
    Blank(String),
    FirstScreen(String),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::game) struct StoredFile {
    pub(in crate::game) name: String,
    pub(in crate::game) path: Option<PathBuf>,
    pub(in crate::game) stamp: Option<FileStamp>,
    pub(in crate::game) must_ask: bool,
    pub(in crate::game) has_table: bool,
    pub(in crate::game) generation: u64,
    pub(in crate::game) reloads_by_itself: bool,
}

impl StoredFile {
    pub(in crate::game) fn place(&self) -> FileRef {
        FileRef { name: self.name.clone(), path: self.path.clone() }
    }
}

impl StoredTab {
    pub(in crate::game) fn board_keys(&self) -> &[String] {
        if let StoredCells::Boards(keys) = &self.cells { keys } else { &[] }
    }
}

impl TabList {
    pub(in crate::game) const MOST_TABS: usize = 100;
    pub(super) const MOST_BYTES: usize = 1 << 20;

    pub(in crate::game) fn key_of(window: u64) -> String {
        format!("{TAB_LISTS}{window:016x}")
    }

    pub(in crate::game) fn is_its_key(key: &str) -> bool {
        key.starts_with(TAB_LISTS)
    }

    pub(in crate::game) fn into_bytes(mut self) -> Vec<u8> {
        // The list is stored as text, so a path that is not UTF-8 is left out.
        for file in self.tabs.iter_mut().filter_map(|tab| tab.file.as_mut()) {
            file.path.take_if(|path| path.to_str().is_none());
        }
        let list = ron::to_string(&self).expect("a list of tabs is plain data");
        format!("{SIGNATURE}{VERSION}\n{list}\n").into_bytes()
    }

    fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        const DAMAGED: ReadError = ReadError::SavedBoardDamaged;
        let text = str::from_utf8(bytes).ok().and_then(|text| text.strip_prefix(SIGNATURE));
        let (version, list) = text.and_then(|text| text.split_once('\n')).ok_or(DAMAGED)?;
        if version.trim() != VERSION {
            return Err(ReadError::SavedBoardOtherVersion { version: version.trim().to_owned() });
        }
        let mut list: Self = ron::from_str(list).map_err(|_| DAMAGED)?;
        let is_real = |view: &Rect| view.width.min(view.height) > 0 && Rect::PLANE.encloses(*view);
        list.tabs.iter_mut().for_each(|tab| tab.view = tab.view.filter(is_real));
        (list.tabs.len() <= Self::MOST_TABS).then_some(list).ok_or(DAMAGED)
    }
}

impl Storage {
    /// Returns the entries that cannot be read.
    pub(super) fn receive_tab_lists(
        &mut self,
        listed: Vec<(String, Vec<u8>)>,
        outbox: &mut Outbox,
    ) -> Vec<(String, ReadError)> {
        let mut problems = Vec::new();
        self.tab_lists.clear();
        for (key, bytes) in listed {
            match TabList::read(&bytes) {
                Ok(list) => self.tab_lists.push((key, list)),
                Err(cause) => problems.push((key, cause)),
            }
        }
        self.tab_lists.sort_by_key(|(_, list)| std::cmp::Reverse(list.saved_at));
        for (key, _) in self.tab_lists.drain(MOST_LISTS.min(self.tab_lists.len())..) {
            outbox.request(StorageRequest::Erase(key));
        }
        problems
    }

    /// Returns a list with only those of its boards that are still there.
    pub(in crate::game) fn tab_list(&self, key: &str) -> Option<TabList> {
        let mut list = self.tab_lists.iter().find(|(own, _)| own == key)?.1.clone();
        for tab in &mut list.tabs {
            if let StoredCells::Boards(keys) = &mut tab.cells {
                keys.retain(|key| self.boards.iter().any(|board| board.key == *key));
                keys.truncate(1);
            }
        }
        Some(list)
    }

    /// Returns the keys of the boards that any window's tabs need.
    pub(super) fn boards_in_tabs(&self) -> impl Iterator<Item = &String> {
        self.tab_lists.iter().flat_map(|(_, list)| &list.tabs).flat_map(StoredTab::board_keys)
    }
}
