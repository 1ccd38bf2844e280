//! A file on its way out. The platform finds its place and moves its bytes.

use std::io::{self, Write};
use std::path::PathBuf;
use std::sync::Arc;

use super::notice::{IoError, Notice};
use crate::engine::Snapshot;
use crate::export::ExportNote;
use crate::format::{
    About, Document, FILE_TOO_LARGE, FileFormat, LimitedBytes, MAX_FILE_BYTES, WriteError,
};
use crate::task::{Job, Progress, at_once};

/// Names a file. In the browser it has no path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FileRef {
    pub name: String,
    pub path: Option<PathBuf>,
}

impl From<PathBuf> for FileRef {
    fn from(path: PathBuf) -> Self {
        let name = path.file_name().unwrap_or(path.as_os_str()).to_string_lossy().into_owned();
        Self { name, path: Some(std::path::absolute(&path).unwrap_or(path)) }
    }
}

impl FileRef {
    /// Returns the name with a number, or the next number, before its extension.
    pub(crate) fn name_of_a_copy(&self) -> String {
        let extensions =
            FileFormat::for_name(&self.name).map_or(1, |it| 1 + usize::from(it.is_gzipped));
        let stem = self.name.rsplitn(extensions + 1, '.').last().unwrap_or_default();
        let numbered =
            stem.rsplit_once('-').and_then(|(start, end)| Some((start, end.parse::<u8>().ok()?)));
        let (start, number) = numbered.unwrap_or((stem, 1));
        format!("{start}-{}{}", u16::from(number) + 1, &self.name[stem.len()..])
    }
}

/// Marks how far a drawing's handiwork has got. Any edit, undo or redo of one changes it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct WorkDone {
    pub(super) edits: u64,
    pub(super) work: u64,
}

/// A file to write. Without a path, the user is asked for one, or it is downloaded.
#[derive(Clone, Debug, PartialEq)]
pub struct SaveRequest {
    pub file: FileRef,
    pub(super) contents: Contents,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Contents {
    /// The workspace and the drawing are those that will belong to the file once it is written.
    Board {
        snapshot: Snapshot,
        about: About,
        has_table: bool,
        workspace: u64,
        drawing: u64,
        work: WorkDone,
    },
    /// The note is shown once they are written.
    Bytes { bytes: Vec<u8>, note: Option<ExportNote> },
}

/// Writes the file, and says whether it is small enough for the game to open again.
type WriteFile<'a> = Box<dyn FnOnce(&mut dyn Write) -> io::Result<bool> + 'a>;

enum CheckedFile<'a> {
    Board(FileFormat, Box<Document>),
    Bytes(&'a [u8]),
}

impl CheckedFile<'_> {
    async fn write(&self, mut out: impl Write, progress: &Progress) -> io::Result<bool> {
        match self {
            Self::Board(format, document) => format.write_in_slices(document, out, progress).await,
            Self::Bytes(bytes) => out.write_all(bytes).map(|()| true),
        }
    }
}

impl SaveRequest {
    pub(super) fn of_bytes(name: String, bytes: Vec<u8>, note: Option<ExportNote>) -> Self {
        Self { file: FileRef { name, path: None }, contents: Contents::Bytes { bytes, note } }
    }

    pub(super) fn has_table(&self) -> bool {
        matches!(self.contents, Contents::Board { has_table: true, .. })
    }

    pub(super) fn notice_of(&self, outcome: Result<bool, IoError>) -> Notice {
        let file = self.file.name.clone();
        match (outcome, &self.contents) {
            (Err(cause), _) => Notice::SaveFailed { file, cause },
            (Ok(false), _) => Notice::SavedTooLargeToOpen { file },
            (_, Contents::Bytes { note: Some(note), .. }) => {
                Notice::Exported { file, note: note.clone() }
            }
            _ => Notice::Saved { file },
        }
    }

    /// Returns the extension that was suggested, if `name` has none that suits.
    pub(crate) fn missing_extension(&self, name: &str) -> Option<String> {
        if let Contents::Board { .. } = self.contents {
            let suggested = FileFormat::for_name(&self.file.name).unwrap_or_default();
            return FileFormat::for_name(name).is_none().then(|| suggested.extension());
        }
        let (_, own) = self.file.name.rsplit_once('.')?;
        (!name.to_lowercase().ends_with(&format!(".{own}"))).then(|| own.to_owned())
    }

    /// Checks that it can be written. The file's name picks a board's format.
    pub fn prepare(&self) -> Result<WriteFile<'_>, WriteError> {
        let file = self.checked()?;
        Ok(Box::new(move |out| at_once(async |progress| file.write(out, progress).await)))
    }

    /// Makes the file in memory, and says whether the game can open it again.
    pub fn into_bytes(self) -> Job<Result<(Vec<u8>, bool), IoError>> {
        Job::new(async move |progress| {
            let mut file = LimitedBytes::new(MAX_FILE_BYTES);
            let written = self.checked()?.write(&mut file, &progress).await;
            Ok((file.bytes, written.map_err(|_| FILE_TOO_LARGE)?))
        })
    }

    fn checked(&self) -> Result<CheckedFile<'_>, WriteError> {
        let (Snapshot { setup, generation, cells }, about, has_table) = match &self.contents {
            Contents::Board { snapshot, about, has_table, .. } => {
                (snapshot.clone(), about.clone(), *has_table)
            }
            Contents::Bytes { bytes, .. } => return Ok(CheckedFile::Bytes(bytes)),
        };
        let pattern = Arc::unwrap_or_clone(cells);
        let document =
            Document { pattern, spec: setup.into(), generation, about, has_more: false, has_table };
        let format = FileFormat::for_name(&self.file.name).ok_or(WriteError::UnknownExtension)?;
        format.check(&document)?;
        if has_table && !format.takes_a_table() {
            return Err(WriteError::OnlyRleHasTables);
        }
        Ok(CheckedFile::Board(format, Box::new(document)))
    }
}
