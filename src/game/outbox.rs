//! What the game has for the outside: effects for the platform, and notices that are about no board.

use std::collections::VecDeque;
use std::path::PathBuf;

use web_time::{SystemTime, UNIX_EPOCH};

use super::banner::Notices;
use super::command::LoadId;
use super::notice::Notice;
use super::saving::SaveRequest;
use super::settings::SettingsChange;
use super::share_sheet::Shared;
use crate::format::{SavedBoard, WriteError};
use crate::task::Job;

/// Something that the game needs from the platform, which answers with a [`super::Reply`].
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// Make this change to the stored settings, which another window may have written.
    SaveSettings(Box<SettingsChange>),
    /// Put `link` on the clipboard, or else where the user can copy it, and say `done`.
    CopyLink {
        link: String,
        done: Notice,
    },
    /// Put `text` on the clipboard, and say `done`.
    Copy {
        text: String,
        done: Notice,
    },
    Storage(StorageRequest),
    /// Ask the user for a file, and read it.
    ChooseFile,
    /// Do the same, but say so with [`super::Arrange::ReadingStamp`].
    ChooseStamp,
    /// Ask the user for any number of files, and answer with [`super::Tabs::OpenFiles`].
    ChooseFiles,
    ReadFile(PathBuf),
    /// Read a file for a load that is already waiting, and answer with [`super::Reply::Read`].
    FetchFile(LoadId, super::saving::FileRef),
    ReadClipboard,
    /// Ask the user for a folder or a zip to add to the Library.
    ChooseFolder(super::browse::FolderKind),
    SaveFile(Box<SaveRequest>),
    /// Open the system's share sheet.
    ShareSheet(Shared),
    /// Close the window.
    Quit,
}

/// The platform keeps bytes under keys, and does these in order.
#[derive(Clone, Debug, PartialEq)]
pub enum StorageRequest {
    /// Write it whole or not at all.
    Put(String, Payload),
    Erase(String),
    Read(String, LoadId),
    /// List the keys that [`super::Storage::LISTED`] names.
    List,
    /// Read all of those entries, whole.
    ReadAll,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Payload {
    Board(Box<SavedBoard>),
    Bytes(Vec<u8>),
}

impl Payload {
    pub fn pack(self) -> Job<Result<Vec<u8>, WriteError>> {
        match self {
            Self::Board(saved) => saved.pack(),
            Self::Bytes(bytes) => Job::new(|_| async { Ok(bytes) }),
        }
    }
}

#[derive(Default)]
pub struct Outbox {
    pub effects: VecDeque<Effect>,
    /// These stay on show whichever board is.
    pub notices: Notices,
    last_timestamp: u64,
}

/// Returns the milliseconds since 1970.
pub(crate) fn now() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |time| time.as_millis() as u64)
}

impl Outbox {
    pub(crate) fn send(&mut self, effect: Effect) {
        self.effects.push_back(effect);
    }

    /// Returns the time for something that is stored. Each is later than the last, so they sort in order.
    pub(super) fn next_timestamp(&mut self) -> u64 {
        self.last_timestamp = now().max(self.last_timestamp + 1);
        self.last_timestamp
    }

    pub(crate) fn request(&mut self, request: StorageRequest) {
        self.send(Effect::Storage(request));
    }
}
