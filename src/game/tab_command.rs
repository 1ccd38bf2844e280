//! What can be asked of the tabs, and what the platform reports of their files.

use serde::{Deserialize, Serialize};

use super::command::Command;
use super::saving::FileRef;

/// Names a tab for as long as its window is open, wherever it is moved to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct TabId(pub(super) u64);

#[derive(Clone, Debug, PartialEq)]
pub enum Tabs {
    /// Adds an empty tab, and shows it.
    New,
    /// Shows the tab that has this index.
    Show(usize),
    /// Shows the tab that is this many places on, and goes round at the ends.
    Step(isize),
    Duplicate(TabId),
    Close(TabId),
    /// Brings back the tab that was closed last.
    Reopen,
    /// Gives a tab the place with this index.
    Move(TabId, usize),
    /// Shows another tab faintly under the one on show.
    Underlay(Option<TabId>),
    /// See [`Command::in_new_tab`].
    Open(Box<Command>),
    /// Gives each file a tab, and shows the first. Rule files are installed instead.
    OpenFiles(Vec<FileRef>),
    /// Adds the tabs of the stored list that has this key.
    Restore(String),
    /// Reads the file of the tab on show again.
    Reload,
    /// Says whether the tab on show reloads its file without asking.
    ReloadByItself(bool),
    FileNews(FileRef, FileNews),
}

/// What the platform has found out about a file that is open.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FileNews {
    /// It had this stamp when the game last read or wrote it.
    Known(FileStamp),
    Changed,
    Gone,
    /// It was gone, and is now as it was.
    Back,
}

/// Tells one version of a file from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FileStamp {
    pub length: u64,
    /// The time is in nanoseconds since 1970.
    pub modified: Option<u64>,
}

impl Command {
    /// Makes a command that opens something, such as a file or a pattern, do so in a new tab.
    pub fn in_new_tab(command: impl Into<Self>) -> Self {
        Tabs::Open(Box::new(command.into())).into()
    }
}
