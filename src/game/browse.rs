//! What can be asked of the Library's folders, and what they have to say.

use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::saving::FileRef;
use crate::format::{ReadError, fingerprint};
use crate::text::messages;

/// The key of every zip in storage starts with this. Lists and backups leave them out.
const ZIPS: &str = "zip-";

/// Acts on the folders and zips in the Library.
#[derive(Clone, Debug, PartialEq)]
pub enum Browse {
    /// Asks the user for one to add.
    Choose(FolderKind),
    /// Adds the folder or the zip that is on the disk here, and shows it.
    Add(PathBuf),
    /// Adds a zip that has no path, by its name and its bytes.
    AddZip(String, Arc<Vec<u8>>),
    Remove(FolderPlace),
    /// Lists every folder, or looks for what has changed in it.
    Refresh,
    /// Shows one folder, or else the whole Library.
    Show(Option<FolderPlace>),
    /// Narrows the folder on show to this subfolder. An empty name is all of it.
    ShowSubfolder(String),
    Search(String),
    /// The cards of these among the files that are found are in sight.
    SetInSight(Range<usize>),
    /// Takes the file that has this key.
    Take(String, FileUse),
    /// Takes the next of the files that are found, or the previous one.
    Step {
        is_forward: bool,
        to: FileUse,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FolderKind {
    Directory,
    Zip,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FileUse {
    Open,
    Stamp,
}

/// Says where a folder or a zip is. The settings remember these.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FolderPlace {
    Disk(PathBuf),
    /// A browser tells no paths, so the zip itself is kept in storage.
    Storage {
        name: String,
        length: usize,
    },
}

impl FolderPlace {
    pub fn name(&self) -> String {
        match self {
            Self::Disk(path) => FileRef::from(path.clone()).name,
            Self::Storage { name, .. } => name.clone(),
        }
    }

    pub(super) fn storage_key(&self) -> Option<String> {
        let Self::Storage { name, length } = self else { return None };
        Some(format!("{ZIPS}{}-{length}", fingerprint(name)))
    }

    pub fn is_storage_key(key: &str) -> bool {
        key.starts_with(ZIPS)
    }
}

messages! {
    pub enum FolderNotice {
        Removed { name: String } => "folder-removed",
        NoFolders => "folder-none-added",
        NoFiles => "folder-no-file-found",
        AtFirst => "folder-at-first",
        AtLast => "folder-at-last",
        OnlyZips => "folder-only-zips",
    }
}

messages! {
    /// Why a file's card has no picture.
    pub enum PreviewError {
        TooLarge => "folder-file-too-large",
    }
    wraps {
        Read(ReadError),
    }
}
