//! Reads the patterns and rule files of a zip, in memory. Nothing in it is written out or run.

use std::io::Read;

use flate2::bufread::DeflateDecoder;
use rawzip::{CompressionMethod, ZipArchive, ZipArchiveEntryWayfinder, ZipSliceArchive};

use super::decode::ZIP_MARK;
use super::rule_file::{Place, RuleFile};
use super::{CHUNK_BYTES, FileFormat, MAX_FILE_BYTES, ReadError};
use crate::task::Progress;

const MOST_ENTRIES: usize = 10_000;
const MOST_TABLES: usize = 1000;
/// This limits all of its rule files together.
const MOST_TABLE_BYTES: u64 = 64 << 20;
/// No system has longer names for its files.
const MOST_NAME_BYTES: usize = 1024;

pub(crate) struct Archive<B> {
    zip: ZipSliceArchive<B>,
    patterns: Vec<Entry>,
    tables: Vec<Entry>,
    /// It has this many files that are neither patterns nor rule files, nor hidden.
    pub(crate) others: usize,
}

struct Entry {
    /// The name has no folders, and is never used as a path.
    name: String,
    /// Its parts have slashes between them. It is never used as a path either.
    folder: String,
    place: ZipArchiveEntryWayfinder,
    /// This is `None` if it needs a password.
    method: Option<CompressionMethod>,
}

fn damaged(cause: impl ToString) -> ReadError {
    ReadError::BadZip { cause: cause.to_string() }
}

fn as_text(name: Option<&[u8]>) -> String {
    let name = name.filter(|name| name.len() <= MOST_NAME_BYTES).unwrap_or_default();
    String::from_utf8_lossy(name).replace(char::is_control, "")
}

pub(crate) fn is_pattern_name(name: &str) -> bool {
    FileFormat::for_name(name).is_some() || name.to_ascii_lowercase().ends_with(".mcl")
}

/// Returns the names of a zip's pattern files, in order. Anything but a zip has none.
pub(crate) fn names_in_zip(bytes: &[u8]) -> Vec<String> {
    let archive = bytes.starts_with(ZIP_MARK).then(|| Archive::open(bytes).ok()).flatten();
    archive.into_iter().flat_map(|it| it.patterns).map(|entry| entry.name).collect()
}

impl<B: AsRef<[u8]> + Sync> Archive<B> {
    pub(crate) fn open(bytes: B) -> Result<Self, ReadError> {
        let zip = ZipArchive::from_slice(bytes).map_err(damaged)?;
        let (mut patterns, mut tables, mut others) = (Vec::new(), Vec::new(), 0);
        for (index, record) in zip.entries().enumerate() {
            if index == MOST_ENTRIES {
                return Err(ReadError::ZipTooManyEntries { limit: MOST_ENTRIES });
            }
            let record = record.map_err(damaged)?;
            let path = record.file_path();
            let mut parts = path.as_bytes().rsplitn(2, |byte| b"/\\".contains(byte));
            let (name, folder) = (as_text(parts.next()), as_text(parts.next()).replace('\\', "/"));
            let entries = match &name {
                // macOS adds a hidden file of its own for each of the user's.
                name if name.starts_with('.') => continue,
                name if RuleFile::is_its_name(name) => &mut tables,
                name if is_pattern_name(name) => &mut patterns,
                name => {
                    others += usize::from(!name.is_empty());
                    continue;
                }
            };
            let method = (!record.flags().is_encrypted()).then(|| record.compression_method());
            entries.push(Entry { name, folder, place: record.wayfinder(), method });
        }
        if tables.len() > MOST_TABLES {
            Err(ReadError::TooManyTables { limit: MOST_TABLES })
        } else if tables.is_empty() && patterns.is_empty() {
            Err(ReadError::ZipHasNothing)
        } else {
            Ok(Self { zip, patterns, tables, others })
        }
    }

    pub(super) fn count(&self) -> usize {
        self.patterns.len()
    }

    pub(crate) fn bytes(&self) -> &B {
        self.zip.get_ref()
    }

    /// Returns the folder, the name and the size of each pattern file.
    pub(crate) fn patterns(&self) -> impl Iterator<Item = (&str, &str, u64)> {
        self.patterns.iter().map(|entry| (&*entry.folder, &*entry.name, entry.size()))
    }

    /// Returns the name and the bytes of a pattern file.
    pub(crate) async fn pattern(
        &self,
        index: usize,
        progress: &Progress,
    ) -> Result<(&str, Vec<u8>), ReadError> {
        const TOO_LARGE: ReadError = ReadError::ZipTooLarge { megabytes: MAX_FILE_BYTES >> 20 };
        let count = self.count();
        let entry = self.patterns.get(index).ok_or(ReadError::NoSuchPattern { count })?;
        let bytes = if entry.size() > MAX_FILE_BYTES as u64 {
            Err(TOO_LARGE)
        } else {
            self.unpack(entry, progress).await
        };
        Ok((&entry.name, bytes.map_err(|cause| cause.in_file(&entry.name))?))
    }

    /// Those in the folder of the pattern at `index` come first. One that is refused does not keep
    /// the others from being read.
    pub(super) async fn tables(
        &self,
        index: usize,
        progress: &Progress,
    ) -> Result<Vec<Result<RuleFile, ReadError>>, ReadError> {
        let mut files = self.tables_by_folder(progress).await?;
        let own = self.patterns.get(index).map(|pattern| &pattern.folder);
        files.sort_by_key(|(folder, _)| Some(folder) != own);
        Ok(files.into_iter().map(|(_, file)| file).collect())
    }

    /// Returns each rule file with its folder.
    pub(crate) async fn tables_by_folder(
        &self,
        progress: &Progress,
    ) -> Result<Vec<(String, Result<RuleFile, ReadError>)>, ReadError> {
        let size = self.tables.iter().map(Entry::size).fold(0, u64::saturating_add);
        if size > MOST_TABLE_BYTES {
            return Err(ReadError::ZipTablesTooLarge { megabytes: MOST_TABLE_BYTES >> 20 });
        }
        let mut files = Vec::new();
        for entry in &self.tables {
            let file = match self.unpack(entry, progress).await {
                Ok(bytes) => RuleFile::decode(bytes, Place::of_file(&entry.name), progress).await,
                Err(cause) => Err(cause.in_file(&entry.name)),
            };
            files.push((entry.folder.clone(), file));
        }
        Ok(files)
    }

    /// An entry that is longer than it claims is refused as soon as that shows.
    async fn unpack(&self, entry: &Entry, progress: &Progress) -> Result<Vec<u8>, ReadError> {
        let packed = self.zip.get_entry(entry.place).map_err(damaged)?;
        let source: Box<dyn Read + Send> = match entry.method {
            Some(CompressionMethod::STORE) => Box::new(packed.data()),
            Some(CompressionMethod::DEFLATE) => Box::new(DeflateDecoder::new(packed.data())),
            _ => return Err(ReadError::ZipPacking),
        };
        let (mut source, mut bytes) = (packed.verifying_reader(source), Vec::new());
        while bytes.len() as u64 <= entry.size() {
            match (&mut source).take(CHUNK_BYTES as u64).read_to_end(&mut bytes).map_err(damaged)? {
                0 => return Ok(bytes),
                count => progress.spend(count).await,
            }
        }
        Err(damaged(std::io::ErrorKind::InvalidData))
    }
}

impl Entry {
    /// The packed size counts too, because entries can share their bytes.
    fn size(&self) -> u64 {
        self.place.uncompressed_size_hint().max(self.place.compressed_size_hint())
    }
}
