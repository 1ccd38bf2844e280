//! The pattern files of a folder or a zip, in the order that the Library shows them.

use std::collections::HashSet;
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, OnceLock};

#[cfg(not(target_family = "wasm"))]
use super::disk::{DiskFile, DiskState};
use crate::format::{Archive, ReadError, RuleFile, RuleFinder};
use crate::game::saving::FileRef;
use crate::library::{Keywords, Query};
use crate::task::{Job, Progress};

/// The menu of subfolders is drawn whole, so it leaves out the deepest of more than this.
const MOST_SUBFOLDERS: usize = 200;

#[derive(Default)]
pub struct Listing {
    pub files: Vec<Arc<FolderFile>>,
    /// Each has pattern files, in it or below it.
    pub subfolders: Vec<String>,
    /// This many files are neither patterns nor rule files.
    pub others: usize,
    /// This many subfolders could not be read.
    pub unreadable: usize,
    /// The folder has more than the limits allow.
    pub is_cut_short: bool,
    pub(super) zip: Option<Arc<Zip>>,
    #[cfg(not(target_family = "wasm"))]
    pub(super) on_disk: DiskState,
}

pub(super) struct Zip {
    pub(super) archive: Archive<SharedBytes>,
    /// Each comes with its folder.
    tables: Vec<(String, RuleFile)>,
}

pub(super) struct SharedBytes(pub(super) Arc<Vec<u8>>);

impl AsRef<[u8]> for SharedBytes {
    fn as_ref(&self) -> &[u8] {
        &self.0
    }
}

/// A pattern file, as it was when it was listed.
pub struct FolderFile {
    /// A file that changes gets a new one.
    pub key: String,
    pub name: String,
    /// Its parts have slashes between them, and at the top it is empty.
    pub subfolder: String,
    pub(super) size: u64,
    pub(super) source: FileSource,
    of_name: Keywords,
    /// These are there once the file has been read, and have those of its name among them.
    pub(super) of_contents: OnceLock<Keywords>,
}

pub(super) enum FileSource {
    #[cfg(not(target_family = "wasm"))]
    Disk(DiskFile),
    Zip(Arc<Zip>, usize),
}

impl FolderFile {
    pub(super) fn new(subfolder: &str, name: &str, size: u64, source: FileSource) -> Self {
        static MADE: AtomicU64 = AtomicU64::new(0);
        let mut of_name = Keywords::default();
        of_name.add_file_name(&format!("{subfolder} {name}"));
        Self {
            key: format!("file-{}", MADE.fetch_add(1, Ordering::Relaxed)),
            name: name.to_owned(),
            subfolder: subfolder.to_owned(),
            size,
            source,
            of_name,
            of_contents: OnceLock::new(),
        }
    }

    pub(super) fn keywords(&self) -> &Keywords {
        self.of_contents.get().unwrap_or(&self.of_name)
    }

    pub(super) fn is_found_by(&self, query: &Query) -> bool {
        query.finds(self.keywords())
    }

    pub(super) fn is_under(&self, subfolder: &str) -> bool {
        let rest = self.subfolder.strip_prefix(subfolder);
        subfolder.is_empty() || rest.is_some_and(|it| it.is_empty() || it.starts_with('/'))
    }

    pub(super) fn path(&self) -> Option<&std::path::Path> {
        match &self.source {
            #[cfg(not(target_family = "wasm"))]
            FileSource::Disk(file) => Some(&file.path),
            FileSource::Zip(..) => None,
        }
    }

    /// Says whether the two are one file, even if it changed in between.
    pub(super) fn is_same_as(&self, other: &Self) -> bool {
        self.key == other.key || self.path().is_some_and(|path| Some(path) == other.path())
    }

    pub(super) fn file_ref(&self) -> FileRef {
        FileRef { name: self.name.clone(), path: self.path().map(Into::into) }
    }

    /// Makes `finder` look among the rule files of this file's zip or folder too.
    pub(super) fn with_its_rules(&self, finder: RuleFinder) -> RuleFinder {
        match &self.source {
            #[cfg(not(target_family = "wasm"))]
            FileSource::Disk(file) => {
                let mut finder = finder;
                finder.last_folders = file.rule_folders.to_vec();
                finder
            }
            FileSource::Zip(zip, _) => {
                let mut tables = Vec::from_iter(&zip.tables);
                tables.sort_by_key(|(folder, _)| *folder != self.subfolder);
                finder.carrying(tables.into_iter().map(|(_, file)| file.clone()).collect())
            }
        }
    }

    /// This may wait for a disk, so it is for jobs that run in the background.
    pub(super) async fn bytes(&self, progress: &Progress) -> Result<Vec<u8>, ReadError> {
        match &self.source {
            #[cfg(not(target_family = "wasm"))]
            FileSource::Disk(file) => crate::format::read_file(&file.path),
            FileSource::Zip(zip, index) => Ok(zip.archive.pattern(*index, progress).await?.1),
        }
    }
}

impl Listing {
    pub(super) fn of_zip(bytes: Arc<Vec<u8>>) -> Job<Result<Self, ReadError>> {
        Job::new(async move |progress| {
            let archive = Archive::open(SharedBytes(bytes))?;
            let tables = archive.tables_by_folder(&progress).await?.into_iter();
            let tables = tables.filter_map(|(folder, file)| Some((folder, file.ok()?))).collect();
            let (zip, mut files) = (Arc::new(Zip { archive, tables }), Vec::new());
            let entries = Vec::from_iter(zip.archive.patterns());
            for (index, (folder, name, size)) in entries.into_iter().enumerate() {
                let source = FileSource::Zip(zip.clone(), index);
                files.push(Arc::new(FolderFile::new(folder, name, size, source)));
                progress.spend(64).await;
            }
            Ok(Self { others: zip.archive.others, zip: Some(zip), ..Self::of_files(files) })
        })
    }

    pub(super) fn of_files(mut files: Vec<Arc<FolderFile>>) -> Self {
        // Subfolders that differ only in capitals or zeros must not be shuffled together.
        files.sort_by_cached_key(|it| {
            (sort_key(&it.subfolder), it.subfolder.clone(), sort_key(&it.name), it.name.clone())
        });
        Self { subfolders: subfolders_of(&files), files, ..Self::default() }
    }
}

/// Orders names without regard to capitals, with p2 before p10, and a folder just before its own.
fn sort_key(name: &str) -> Vec<u8> {
    let mut key = Vec::with_capacity(name.len() + 4);
    for run in
        name.to_lowercase().as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit())
    {
        if run[0].is_ascii_digit() {
            let digits = &run[run.iter().take_while(|&&digit| digit == b'0').count()..];
            key.extend([b'0', digits.len().min(255) as u8]);
            key.extend(digits);
        } else {
            key.extend(run.iter().map(|&byte| if byte == b'/' { 0 } else { byte }));
        }
    }
    key
}

fn subfolders_of(files: &[Arc<FolderFile>]) -> Vec<String> {
    /// The menu has no room to indent deeper ones.
    const MOST_DEPTH: usize = 6;
    let (mut seen, mut all) = (HashSet::new(), Vec::new());
    for group in files.chunk_by(|a, b| a.subfolder == b.subfolder) {
        let path = &*group[0].subfolder;
        let ends = path.match_indices('/').map(|(at, _)| at).chain([path.len()]);
        let parents = ends.map(|end| &path[..end]).enumerate().take(MOST_DEPTH);
        all.extend(parents.filter(|(_, it)| !it.is_empty() && seen.insert(*it)));
    }
    for deepest in (1..MOST_DEPTH).rev() {
        if all.len() > MOST_SUBFOLDERS {
            all.retain(|(depth, _)| *depth < deepest);
        }
    }
    all.into_iter().take(MOST_SUBFOLDERS).map(|(_, path)| path.to_owned()).collect()
}
