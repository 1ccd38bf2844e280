//! Tells whether another program has changed a file since the game last read or wrote it.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};
use std::time::UNIX_EPOCH;

use bevy::prelude::*;

use super::background::lock;
use crate::game::FileStamp;

#[derive(Resource, Clone, Default)]
pub(crate) struct FileStamps(Arc<Mutex<HashMap<PathBuf, FileStamp>>>);

pub(super) fn stamp_of(path: &Path) -> Option<FileStamp> {
    let file = std::fs::metadata(path).ok()?;
    let modified = file.modified().ok().and_then(|time| time.duration_since(UNIX_EPOCH).ok());
    Some(FileStamp { length: file.len(), modified: modified.map(|time| time.as_nanos() as u64) })
}

impl FileStamps {
    pub(crate) fn note(&self, path: &Path) {
        let stamp = stamp_of(path);
        lock(&self.0).extend(stamp.map(|stamp| (path.to_owned(), stamp)));
    }

    /// Returns the stamp that was last noted. If there is none, it notes `earlier`, which an earlier
    /// launch may have left.
    pub(super) fn known_or(&self, path: &Path, earlier: Option<FileStamp>) -> Option<FileStamp> {
        let mut all = lock(&self.0);
        all.get(path).copied().or_else(|| Some(*all.entry(path.to_owned()).or_insert(earlier?)))
    }

    /// A file that is gone has nothing to lose.
    pub(crate) fn has_changed(&self, path: &Path) -> bool {
        stamp_of(path).is_some_and(|now| lock(&self.0).get(path) != Some(&now))
    }
}
