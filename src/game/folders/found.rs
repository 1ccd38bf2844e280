//! The files that the Library has on show: those of a folder, or those that a search finds.

use std::ops::Range;
use std::sync::Arc;

use super::folder::Folder;
use super::listing::FolderFile;
use crate::game::browse::FolderPlace;
use crate::library::Query;

/// What the user has asked to see.
#[derive(Default)]
pub struct FileFilter {
    /// Without one, every folder counts.
    pub folder: Option<FolderPlace>,
    pub subfolder: String,
    pub search: String,
    pub(super) query: Query,
}

#[derive(Default)]
pub struct FoundFiles {
    pub files: Vec<Arc<FolderFile>>,
    /// Each has a heading, which is empty for the top of the folder on show, and its files' places.
    pub groups: Vec<(String, Range<usize>)>,
    /// The search looks among this many files.
    pub searched: usize,
    /// Of these it knows only the names so far.
    pub unread: usize,
}

impl FileFilter {
    pub(super) fn folders<'a>(&'a self, all: &'a [Folder]) -> impl Iterator<Item = &'a Folder> {
        all.iter().filter(|it| self.folder.as_ref().is_none_or(|place| *place == it.place))
    }

    /// Returns the files that the search looks among.
    pub(super) fn files<'a>(
        &'a self,
        folder: &'a Folder,
    ) -> impl Iterator<Item = &'a Arc<FolderFile>> {
        let files = folder.listing().into_iter().flat_map(|listing| &listing.files);
        files.filter(|file| file.is_under(&self.subfolder))
    }

    pub(super) fn apply(&self, all: &[Folder]) -> FoundFiles {
        let mut found = FoundFiles::default();
        for folder in self.folders(all) {
            let mut start = found.files.len();
            for file in self.files(folder) {
                found.searched += 1;
                found.unread += usize::from(file.of_contents.get().is_none());
                found.files.extend(file.is_found_by(&self.query).then(|| file.clone()));
            }
            for group in found.files[start..].chunk_by(|a, b| a.subfolder == b.subfolder) {
                let name = if self.folder.is_some() { "" } else { &folder.name };
                let parts = [name, &group[0].subfolder].into_iter().filter(|it| !it.is_empty());
                found.groups.push((Vec::from_iter(parts).join("/"), start..start + group.len()));
                start += group.len();
            }
        }
        found
    }
}
