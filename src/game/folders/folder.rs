//! One folder or zip in the Library: how it is listed, and how it is remembered.

use std::sync::Arc;

use super::listing::Listing;
use crate::format::ReadError;
use crate::game::browse::{Browse, FolderPlace};
use crate::game::command::LoadId;
use crate::game::jobs::{JobHandle, Jobs};
use crate::game::notice::IoError;
use crate::game::outbox::{Outbox, Payload, StorageRequest};
use crate::game::settings::Settings;
use crate::task::Job;

/// No more folders and zips than this are remembered.
pub(crate) const MOST_REMEMBERED: usize = 20;
/// Storage takes a zip as large as one of My patterns can be.
pub(crate) const MOST_STORED_MEGABYTES: usize = 64;

pub struct Folder {
    pub place: FolderPlace,
    pub name: String,
    /// This is `None` until it has first been listed.
    contents: Option<Result<Arc<Listing>, IoError>>,
    activity: FolderActivity,
    /// It has just been added, and stays only if it can be listed.
    is_new: bool,
}

enum FolderActivity {
    Idle,
    /// Its zip is on the way from storage.
    Fetching(LoadId),
    Listing(JobHandle<Result<Arc<Listing>, ReadError>>),
    /// Its zip is on the way into storage.
    Storing,
}

impl Folder {
    pub(super) fn new(place: FolderPlace, is_new: bool) -> Self {
        Self { name: place.name(), place, contents: None, activity: FolderActivity::Idle, is_new }
    }

    pub fn listing(&self) -> Option<&Listing> {
        self.contents.as_ref()?.as_deref().ok()
    }

    pub fn failure(&self) -> Option<&IoError> {
        self.contents.as_ref()?.as_ref().err()
    }

    pub fn is_being_listed(&self) -> bool {
        matches!(self.activity, FolderActivity::Fetching(_) | FolderActivity::Listing(_))
    }

    /// Says whether it will be gone from the Library at the next launch.
    pub fn is_temporary(&self, settings: &Settings) -> bool {
        matches!(self.activity, FolderActivity::Idle) && !settings.folders.contains(&self.place)
    }

    pub fn has_been_listed(&self) -> bool {
        self.contents.is_some()
    }

    pub(super) fn is_refused(&self) -> bool {
        self.is_new && self.failure().is_some()
    }

    /// Lists it afresh, unless that is under way or it is a zip that cannot have changed.
    pub(super) fn refresh(&mut self, jobs: &mut Jobs, outbox: &mut Outbox) {
        match (&self.activity, &self.place, self.place.storage_key()) {
            (FolderActivity::Idle, _, Some(key)) if self.listing().is_none() => {
                let id = LoadId::unique();
                self.activity = FolderActivity::Fetching(id);
                outbox.request(StorageRequest::Read(key, id));
            }
            #[cfg(not(target_family = "wasm"))]
            (FolderActivity::Idle, FolderPlace::Disk(path), _) => {
                let (path, last) = (path.clone(), self.contents.clone().and_then(Result::ok));
                self.list(Job::new(|_| async move { super::disk::list(&path, last) }), jobs);
            }
            // Settings that were copied from a desktop may have paths.
            #[cfg(target_family = "wasm")]
            (FolderActivity::Idle, FolderPlace::Disk(_), _) => {
                self.list(Job::new(|_| async { Err(ReadError::Missing) }), jobs)
            }
            _ => {}
        }
    }

    fn list(&mut self, job: Job<Result<Arc<Listing>, ReadError>>, jobs: &mut Jobs) {
        self.activity = FolderActivity::Listing(jobs.start(job.in_background()));
    }

    pub(super) fn expects(&self, id: LoadId) -> bool {
        matches!(self.activity, FolderActivity::Fetching(own) if own == id)
    }

    pub(super) fn receive_zip(&mut self, bytes: Result<Arc<Vec<u8>>, IoError>, jobs: &mut Jobs) {
        match bytes {
            Ok(bytes) => self.list(Listing::of_zip(bytes).map(|it| it.map(Arc::new)), jobs),
            Err(cause) => (self.contents, self.activity) = (Some(Err(cause)), FolderActivity::Idle),
        }
    }

    /// Takes a listing that is finished, and says whether there was one.
    pub(super) fn collect(&mut self, settings: &mut Settings, outbox: &mut Outbox) -> bool {
        let FolderActivity::Listing(job) = &self.activity else { return false };
        let Some(outcome) = job.take_result() else { return false };
        (self.contents, self.activity) = (Some(outcome.map_err(Into::into)), FolderActivity::Idle);
        if self.listing().is_some() && std::mem::take(&mut self.is_new) {
            self.remember(settings, outbox);
        }
        true
    }

    fn zip_bytes(&self) -> Option<&Arc<Vec<u8>>> {
        Some(&self.listing()?.zip.as_ref()?.archive.bytes().0)
    }

    fn remember(&mut self, settings: &mut Settings, outbox: &mut Outbox) {
        if settings.folders.len() >= MOST_REMEMBERED {
            return;
        }
        let bytes = self.zip_bytes().filter(|it| it.len() <= MOST_STORED_MEGABYTES << 20);
        if let Some((key, bytes)) = self.place.storage_key().zip(bytes) {
            outbox.request(StorageRequest::Put(key, Payload::Bytes(bytes.to_vec())));
            self.activity = FolderActivity::Storing;
        }
        // The settings are stored as text, so a path that is not UTF-8 is left out.
        if matches!(&self.place, FolderPlace::Disk(path) if path.to_str().is_some()) {
            self.add_to(settings);
        }
    }

    fn add_to(&self, settings: &mut Settings) {
        if !settings.folders.contains(&self.place) {
            settings.folders.push(self.place.clone());
        }
    }

    pub(super) fn finish_storing(&mut self, is_stored: bool, settings: &mut Settings) {
        if matches!(self.activity, FolderActivity::Storing) {
            self.activity = FolderActivity::Idle;
        }
        if is_stored {
            self.add_to(settings);
        }
    }

    /// Forgets it, and returns the command that would add it again. No file of the user's is touched.
    pub(super) fn forget(self, settings: &mut Settings, outbox: &mut Outbox) -> Option<Browse> {
        settings.folders.retain(|place| *place != self.place);
        self.place
            .storage_key()
            .into_iter()
            .for_each(|it| outbox.request(StorageRequest::Erase(it)));
        match &self.place {
            FolderPlace::Disk(path) => self.listing().map(|_| Browse::Add(path.clone())),
            FolderPlace::Storage { name, .. } => {
                Some(Browse::AddZip(name.clone(), self.zip_bytes()?.clone()))
            }
        }
    }
}
