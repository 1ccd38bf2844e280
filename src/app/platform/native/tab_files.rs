//! Files that each get a tab.

use std::path::PathBuf;

use super::background::Background;
use super::file_stamps::FileStamps;
use crate::format::{self, RuleFile};
use crate::game::{FileRef, IoError, LoadId, Reply, Tabs};

pub(super) fn fetch(id: LoadId, file: FileRef, stamps: FileStamps, background: &Background) {
    background.reply(None, move || {
        let path = file.path.unwrap_or_default();
        stamps.note(&path);
        Some(Reply::Read(id, format::read_file(&path).map_err(IoError::from)))
    });
}

pub(super) fn in_tabs(paths: Vec<PathBuf>) -> Tabs {
    Tabs::OpenFiles(paths.into_iter().map(FileRef::from).collect())
}

/// Of files that are dropped together, a lone pattern opens on the board, and several get tabs.
pub(super) fn are_several_patterns(paths: &[PathBuf]) -> bool {
    paths.iter().filter(|path| !RuleFile::is_its_name(&path.to_string_lossy())).count() > 1
}
