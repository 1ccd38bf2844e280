//! The file that a search saves to. No two searches share one, and what it held before is not lost.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use super::output::{print_aside, warn};
use crate::format::WriteError;
use crate::search::{ParallelSearch, SearchReport};
use crate::text::Message;

/// Keeps other searches from the file for as long as it lives.
pub(super) struct ReportLock {
    /// The report itself is replaced at each save, so this file beside it has the lock.
    path: PathBuf,
    _file: File,
}

fn unwritable(path: &Path, error: &std::io::Error) -> WriteError {
    WriteError::Unwritable { file: path.display().to_string(), cause: error.to_string() }
}

impl ReportLock {
    pub(super) fn take(report: &Path) -> Result<Self, Message> {
        let path = report.with_added_extension("lock");
        let file = File::options().append(true).create(true).open(&path);
        let file = file.map_err(|error| unwritable(&path, &error))?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => {
                Err(Message::new("cli-search-in-use").with("file", report.display().to_string()))
            }
            // Some network file systems have no locks.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Self { path, _file: file }),
        }
    }
}

impl Drop for ReportLock {
    fn drop(&mut self) {
        // One that stays is no longer locked, and does no harm.
        let _ = fs::remove_file(&self.path);
    }
}

/// Goes on from the file if it is a report of this search. Anything else there is kept in a copy.
pub(super) fn resume(search: &mut ParallelSearch, path: &Path) -> Result<(), Message> {
    let file = path.display().to_string();
    let earlier = SearchReport::read(path).ok();
    let count = earlier.as_ref().map_or(0, |it| it.findings.soups);
    if earlier.is_some_and(|it| search.resume(it)) {
        let resumed = Message::new("cli-search-resumed").with("count", count);
        print_aside(&resumed.with("file", file).to_string());
    } else if fs::metadata(path).is_ok_and(|it| it.len() > 0) {
        let mut names = (1u64..).map(|number| path.with_added_extension(format!("kept-{number}")));
        let kept = names.find(|name| !name.exists()).expect("no folder has that many files");
        fs::copy(path, &kept).map_err(|error| unwritable(&kept, &error))?;
        let message = Message::new("cli-search-replacing").with("file", file);
        warn(&message.with("kept", kept.display().to_string()));
    }
    Ok(())
}
