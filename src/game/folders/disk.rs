//! Lists a folder or a zip that is on the disk. All of it may block, so it runs on a thread.

use std::collections::{HashMap, HashSet, VecDeque};
use std::fs::{self, Metadata};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use super::MOST_FILES;
use super::listing::{FileSource, FolderFile, Listing};
use crate::format::{ReadError, RuleFile, is_pattern_name, read_file};

/// A walk ends after this many files and subfolders of any kind, so that a whole disk is no trap.
const MOST_ENTRIES: usize = 200_000;
/// Each is searched for every rule that is missing.
const MOST_RULE_FOLDERS: usize = 64;

/// A file's length, and the time at which it was last changed.
type Version = (u64, Option<SystemTime>);

pub(super) struct DiskFile {
    pub(super) path: PathBuf,
    version: Version,
    /// These are the subfolders with rule files, in the folder that was added.
    pub(super) rule_folders: Arc<[PathBuf]>,
}

/// Tells the next listing what has changed.
#[derive(Default)]
pub(super) struct DiskState {
    zip: Option<Version>,
    rules: Vec<(PathBuf, Version)>,
}

fn version_of(file: &Metadata) -> Version {
    (file.len(), file.modified().ok())
}

fn refusal(error: io::Error) -> ReadError {
    if error.kind() == io::ErrorKind::NotFound { ReadError::Missing } else { error.into() }
}

/// What has not changed since `last` is taken from it, and so keeps its picture and its keywords.
pub(super) fn list(root: &Path, last: Option<Arc<Listing>>) -> Result<Arc<Listing>, ReadError> {
    let about = fs::metadata(root).map_err(refusal)?;
    if about.is_file() {
        let version = Some(version_of(&about));
        if let Some(last) = last.filter(|it| it.on_disk.zip == version) {
            return Ok(last);
        }
        let mut listing = Listing::of_zip(read_file(root)?.into()).finish()?;
        listing.on_disk.zip = version;
        return Ok(listing.into());
    }
    let mut walk = Walk { real_root: root.canonicalize().map_err(refusal)?, ..Walk::default() };
    walk.visit(root, "").map_err(refusal)?;
    // Links come last, so that a subfolder which is also linked to is listed where it really is.
    while !walk.is_cut_short
        && let Some((path, name)) = walk.waiting.pop_front().or_else(|| walk.links.pop_front())
    {
        walk.unreadable += usize::from(walk.visit(&path, &name).is_err());
    }
    Ok(walk.finish(last.as_deref()).into())
}

/// Each subfolder comes with the name that the Library gives it.
#[derive(Default)]
struct Walk {
    real_root: PathBuf,
    visited: HashSet<PathBuf>,
    waiting: VecDeque<(PathBuf, String)>,
    links: VecDeque<(PathBuf, String)>,
    patterns: Vec<(PathBuf, String, Version)>,
    rules: Vec<(PathBuf, Version)>,
    entries: usize,
    others: usize,
    unreadable: usize,
    is_cut_short: bool,
}

impl Walk {
    fn visit(&mut self, folder: &Path, subfolder: &str) -> io::Result<()> {
        let real = folder.canonicalize()?;
        let leads_up = real != self.real_root && self.real_root.starts_with(&real);
        if leads_up || !self.visited.insert(real) {
            return Ok(());
        }
        for entry in fs::read_dir(folder)? {
            self.entries += 1;
            self.is_cut_short |= self.entries > MOST_ENTRIES;
            if self.is_cut_short {
                break;
            }
            self.add(&entry?, subfolder);
        }
        Ok(())
    }

    fn add(&mut self, entry: &fs::DirEntry, subfolder: &str) {
        let (path, name) = (entry.path(), entry.file_name().to_string_lossy().into_owned());
        if name.starts_with('.') {
            return;
        }
        let is_zip = path.extension().is_some_and(|it| it.eq_ignore_ascii_case("zip"));
        let is_pattern = is_zip || is_pattern_name(&name);
        // This follows a link. A pipe or a device is no file, so nothing waits to read it.
        match fs::metadata(&path) {
            Ok(about) if about.is_dir() => {
                let is_link = entry.file_type().is_ok_and(|it| it.is_symlink());
                let name = if subfolder.is_empty() { name } else { format!("{subfolder}/{name}") };
                if is_link { &mut self.links } else { &mut self.waiting }.push_back((path, name));
            }
            Ok(about) if about.is_file() && is_pattern && self.patterns.len() == MOST_FILES => {
                self.is_cut_short = true
            }
            Ok(about) if about.is_file() && is_pattern => {
                self.patterns.push((path, subfolder.to_owned(), version_of(&about)))
            }
            Ok(about) if about.is_file() && RuleFile::is_its_name(&name) => {
                self.rules.push((path, version_of(&about)))
            }
            _ => self.others += 1,
        }
    }

    fn finish(mut self, last: Option<&Listing>) -> Listing {
        self.rules.sort_by(|(a, _), (b, _)| (a.parent(), a).cmp(&(b.parent(), b)));
        let mut folders = Vec::from_iter(self.rules.iter().filter_map(|(path, _)| path.parent()));
        folders.dedup();
        let rule_folders: Arc<[PathBuf]> =
            folders.into_iter().take(MOST_RULE_FOLDERS).map(Path::to_owned).collect();
        // A changed rule file may change any picture.
        let last = last.filter(|it| it.on_disk.rules == self.rules);
        let mut known = HashMap::new();
        for file in last.iter().flat_map(|it| &it.files) {
            if let FileSource::Disk(DiskFile { path, version, .. }) = &file.source {
                known.insert(path.as_path(), (*version, file));
            }
        }
        let file = |(path, subfolder, version): (PathBuf, String, Version)| {
            if let Some((_, file)) = known.get(path.as_path()).filter(|it| it.0 == version) {
                return Arc::clone(file);
            }
            let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            let source = DiskFile { path, version, rule_folders: rule_folders.clone() };
            Arc::new(FolderFile::new(&subfolder, &name, version.0, FileSource::Disk(source)))
        };
        Listing {
            others: self.others,
            unreadable: self.unreadable,
            is_cut_short: self.is_cut_short,
            on_disk: DiskState { zip: None, rules: self.rules },
            ..Listing::of_files(self.patterns.into_iter().map(file).collect())
        }
    }
}
