//! The folders and zips that the user has added to the Library.
//!
//! Nothing is listed until the Library is looked at. A file is read when its card comes into sight,
//! and again for the search, once its folder is on show or a search has begun.

#[cfg(not(target_family = "wasm"))]
mod disk;
mod folder;
mod found;
mod listing;
mod preview;
mod previews;
mod queue;
mod routing;

use std::ops::Range;
use std::sync::Arc;

pub(crate) use self::folder::{Folder, MOST_REMEMBERED, MOST_STORED_MEGABYTES};
use self::found::{FileFilter, FoundFiles};
pub(crate) use self::listing::FolderFile;
use self::preview::keywords_of;
use self::previews::{MOST_PREVIEWS, Previews};
use self::queue::ReadingQueue;
use self::routing::Fetch;
use super::banner::Notices;
use super::browse::{Browse, FolderPlace};
use super::command::{Command, Edit, Pointer, Store};
use super::jobs::Jobs;
use super::notice::Notice;
use super::outbox::Outbox;
use super::saving::FileRef;
use super::settings::Settings;
use crate::library::Query;
use crate::task::Job;
use crate::text::Message;

/// A folder on the disk is listed up to this many pattern files.
pub(crate) const MOST_FILES: usize = 20_000;

#[derive(Default)]
pub struct Folders {
    all: Vec<Folder>,
    filter: FileFilter,
    found: FoundFiles,
    in_sight: Range<usize>,
    previews: Previews,
    indexing: ReadingQueue<()>,
    /// This file was the last to be opened or stamped, and the keys go on from it.
    current: Option<Arc<FolderFile>>,
    /// No other pattern has been taken since, so its card is picked out.
    is_current_in_use: bool,
    /// This step waits for the folders to be listed.
    waiting_step: Option<Browse>,
    fetches: Vec<Fetch>,
    times_added: u64,
}

impl Folders {
    pub(super) fn remembered_in(settings: &Settings) -> Self {
        let all = settings.folders.iter().map(|place| Folder::new(place.clone(), false));
        Self { all: all.collect(), ..Self::default() }
    }

    pub fn all(&self) -> &[Folder] {
        &self.all
    }

    pub fn shown(&self) -> Option<&Folder> {
        self.all.iter().find(|it| Some(&it.place) == self.filter.folder.as_ref())
    }

    pub fn filter(&self) -> &FileFilter {
        &self.filter
    }

    pub fn found(&self) -> &FoundFiles {
        &self.found
    }

    pub fn previews(&self) -> &Previews {
        &self.previews
    }

    pub fn in_sight(&self) -> Range<usize> {
        self.in_sight.clone()
    }

    /// Returns the file that was last opened or stamped, unless another pattern has been since.
    pub fn in_use(&self) -> Option<&FolderFile> {
        self.current.as_deref().filter(|_| self.is_current_in_use)
    }

    /// It rises whenever a folder is added, which the side panel then turns to.
    pub(crate) fn times_added(&self) -> u64 {
        self.times_added
    }

    /// Says whether a folder that the search looks in has no listing yet.
    pub fn awaits_a_listing(&self) -> bool {
        self.filter.folders(&self.all).any(|it| !it.has_been_listed())
    }

    pub(crate) fn find(&self, key: &str) -> Option<&Arc<FolderFile>> {
        self.current.iter().chain(&self.found.files).find(|file| file.key == key)
    }

    /// Returns a file's place among those that are found.
    pub(crate) fn place_of(&self, file: &FolderFile) -> Option<usize> {
        self.found.files.iter().position(|it| it.is_same_as(file))
    }

    /// Notes when another pattern takes the place of the current file.
    pub(super) fn heed(&mut self, command: &Command) {
        self.is_current_in_use &= match command {
            Command::Edit(Edit::Open(opening)) => {
                let opened = opening.source.as_ref().map(|source| &source.file);
                opened == self.current.as_ref().map(|file| file.file_ref()).as_ref()
            }
            Command::Edit(Edit::Clear | Edit::Random | Edit::TakeBack)
            | Command::Pointer(Pointer::PickUp(_))
            | Command::Store(Store::OpenPattern(_) | Store::PickUpPattern(_))
            | Command::Learn(_)
            | Command::Tour(_) => false,
            _ => true,
        };
    }

    /// Another board is on show, so its file is the current one, if that is among those found.
    pub(super) fn follow_board(&mut self, file: Option<FileRef>) {
        let mut known = self.current.iter().chain(&self.found.files);
        let own = file.and_then(|file| known.find(|it| it.file_ref() == file)).cloned();
        self.is_current_in_use = own.is_some();
        self.current = own.or(self.current.take());
        self.set_in_sight(self.in_sight());
    }

    /// Adds it unless it is there already, and shows it.
    fn add(&mut self, place: FolderPlace) -> &mut Folder {
        let at = self.all.iter().position(|it| it.place == place).unwrap_or_else(|| {
            self.all.push(Folder::new(place.clone(), true));
            self.all.len() - 1
        });
        self.times_added += 1;
        self.filter = FileFilter { folder: Some(place), ..FileFilter::default() };
        self.review();
        &mut self.all[at]
    }

    fn remove(&mut self, place: &FolderPlace) -> Option<Folder> {
        let folder = self.all.remove(self.all.iter().position(|it| it.place == *place)?);
        // A zip's files would keep all of it in memory.
        self.current = None;
        self.review();
        Some(folder)
    }

    fn show(&mut self, folder: Option<FolderPlace>, subfolder: String) {
        (self.filter.folder, self.filter.subfolder) = (folder, subfolder);
        self.review();
    }

    fn search(&mut self, text: String) {
        (self.filter.query, self.filter.search) = (Query::new(&text), text);
        self.review();
    }

    /// Brings all up to date with the filter and the listings.
    fn review(&mut self) {
        let FileFilter { subfolder, .. } = &self.filter;
        if !self
            .shown()
            .and_then(Folder::listing)
            .is_some_and(|it| it.subfolders.contains(subfolder))
        {
            self.filter.subfolder.clear();
        }
        self.filter.folder = self.shown().map(|it| it.place.clone());
        let (filter, is_wanted) =
            (&self.filter, self.filter.folder.is_some() || !self.filter.query.is_empty());
        let files = filter.folders(&self.all).flat_map(|folder| filter.files(folder));
        self.indexing.set_waiting(files.filter(|it| is_wanted && it.of_contents.get().is_none()));
        self.find_files();
    }

    fn find_files(&mut self) {
        self.found = self.filter.apply(&self.all);
        // The current file may have changed on the disk.
        if let Some(at) = self.current.as_ref().and_then(|file| self.place_of(file)) {
            self.current = Some(self.found.files[at].clone());
        }
        self.set_in_sight(self.in_sight());
    }

    fn set_in_sight(&mut self, places: Range<usize>) {
        let files = self.found.files.iter().skip(places.start);
        let files = files.take(places.len().min(MOST_PREVIEWS / 2));
        self.previews.set_in_sight(self.current.iter().chain(files));
        self.in_sight = places;
    }

    /// Takes the listings that are finished. A new folder that cannot be listed goes again.
    fn collect_listings(
        &mut self,
        settings: &mut Settings,
        notices: &mut Notices,
        outbox: &mut Outbox,
    ) {
        let mut has_changed = false;
        self.all.iter_mut().for_each(|it| has_changed |= it.collect(settings, outbox));
        for folder in self.all.extract_if(.., |it| it.is_refused()) {
            let name = Message::new("verbatim").with("text", folder.name.as_str());
            let failure = |cause| Notice::OpenFailed { name, cause: Box::new(cause) };
            folder.failure().cloned().map(failure).into_iter().for_each(|it| notices.show(it));
        }
        if has_changed {
            self.previews.forget_faults();
            self.review();
        }
    }

    fn collect_keywords(&mut self, jobs: &mut Jobs) {
        if !self.indexing.take_done().is_empty() {
            self.find_files();
        }
        let read = |file: Arc<FolderFile>| {
            Job::new(async move |progress| {
                let keywords = keywords_of(&file, &progress).await;
                file.of_contents.get_or_init(|| keywords);
            })
        };
        self.indexing.keep_reading(1, || read, jobs);
    }
}
