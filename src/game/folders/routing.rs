//! The router's part in folders: their commands and replies, and a file's way to the board.

use std::sync::Arc;

use super::listing::FolderFile;
use crate::format::{ReadError, RuleFinder};
use crate::game::browse::{Browse, FileUse, FolderNotice, FolderPlace};
use crate::game::command::{File, LoadId, Reply};
use crate::game::jobs::JobHandle;
use crate::game::notice::Notice;
use crate::game::outbox::Effect;
use crate::game::router::Router;
use crate::game::workspace::LoadSource;
use crate::task::Job;

/// The bytes of a file that a workspace waits for.
pub(super) struct Fetch {
    id: LoadId,
    file: Arc<FolderFile>,
    job: JobHandle<Result<Vec<u8>, ReadError>>,
}

impl Router<'_> {
    pub(in crate::game) fn browse(&mut self, command: Browse) {
        let (folders, notices) = (&mut *self.folders, &mut self.workspaces.shown_mut().notices);
        if let Browse::Add(_) | Browse::AddZip(..) = command {
            self.lab.close();
            self.outbox.notices.dismiss(|it| matches!(it, Notice::OpenFailed { .. }));
            notices.dismiss(|it| matches!(it, Notice::Folder(_)));
        }
        match command {
            Browse::Choose(kind) => self.outbox.send(Effect::ChooseFolder(kind)),
            Browse::Add(path) => {
                let place = FolderPlace::Disk(std::path::absolute(&path).unwrap_or(path));
                folders.add(place).refresh(self.jobs, self.outbox)
            }
            Browse::AddZip(name, bytes) => {
                let place = FolderPlace::Storage { name, length: bytes.len() };
                // It takes the place of one like it, which may be missing from storage.
                folders.remove(&place);
                folders.add(place).receive_zip(Ok(bytes), self.jobs)
            }
            Browse::Remove(place) => {
                let Some(folder) = folders.remove(&place) else { return };
                let notice = Notice::from(FolderNotice::Removed { name: folder.name.clone() });
                match folder.forget(&mut self.preferences.settings, self.outbox) {
                    Some(add_again) => notices.show(notice.offering("undo", add_again)),
                    None => notices.show(notice),
                }
            }
            Browse::Refresh => {
                folders.previews.forget_faults();
                folders.set_in_sight(folders.in_sight());
                folders.all.iter_mut().for_each(|it| it.refresh(self.jobs, self.outbox))
            }
            Browse::Show(place) => folders.show(place, String::new()),
            Browse::ShowSubfolder(name) => folders.show(folders.filter.folder.clone(), name),
            Browse::Search(text) => folders.search(text),
            Browse::SetInSight(places) => folders.set_in_sight(places),
            Browse::Take(key, to) => {
                folders.find(&key).cloned().into_iter().for_each(|file| self.take_file(file, to))
            }
            Browse::Step { .. } if folders.awaits_a_listing() => {
                folders.waiting_step = Some(command);
                self.browse(Browse::Refresh)
            }
            Browse::Step { is_forward, to } => match self.neighbour(is_forward) {
                Ok(file) => self.take_file(file, to),
                Err(notice) => self.notify(notice.into()),
            },
        }
    }

    /// Goes on from the current file, or else from the board's own, or else from an end of the list.
    fn neighbour(&self, is_forward: bool) -> Result<Arc<FolderFile>, FolderNotice> {
        let (folders, files) = (&*self.folders, &self.folders.found.files);
        if files.is_empty() {
            let has_none = folders.all.is_empty();
            return Err(if has_none { FolderNotice::NoFolders } else { FolderNotice::NoFiles });
        }
        let of_board = || {
            let path = self.workspaces.shown().file()?.path.as_deref()?;
            files.iter().position(|file| file.path() == Some(path))
        };
        let place_of = |file: Option<&FolderFile>| folders.place_of(file?);
        let from = place_of(folders.in_use()).or_else(of_board);
        let next = match (from.or_else(|| place_of(folders.current.as_deref())), is_forward) {
            (None, true) => files.first(),
            (None, false) => files.last(),
            (Some(at), true) => files.get(at + 1),
            (Some(at), false) => files[..at].last(),
        };
        next.cloned().ok_or(if is_forward { FolderNotice::AtLast } else { FolderNotice::AtFirst })
    }

    fn take_file(&mut self, file: Arc<FolderFile>, to: FileUse) {
        (self.folders.current, self.folders.is_current_in_use) = (Some(file.clone()), true);
        self.folders.set_in_sight(self.folders.in_sight());
        let source = match (to, file.path()) {
            // It is then a file like any other, which can be saved over and is among the recent ones.
            (FileUse::Open, Some(path)) => return self.apply(File::Open(path.into()).into()),
            (FileUse::Open, None) => LoadSource::File(file.file_ref()),
            (FileUse::Stamp, _) => LoadSource::Stamp(file.file_ref()),
        };
        let (id, own) = (LoadId::unique(), file.clone());
        self.outbox.notices.dismiss(|it| matches!(it, Notice::OpenFailed { .. }));
        self.workspaces.shown_mut().expect_bytes(id, source);
        let job = Job::new(async move |progress| own.bytes(&progress).await);
        self.folders.fetches.push(Fetch { id, file, job: self.jobs.start(job.in_background()) });
    }

    /// Takes the results of the folders' jobs, and starts those that are wanted.
    pub(in crate::game) fn collect_folders(&mut self) {
        let (folders, tables) = (&mut *self.folders, &self.storage.tables);
        let notices = &mut self.workspaces.shown_mut().notices;
        folders.collect_listings(&mut self.preferences.settings, notices, self.outbox);
        folders.previews.collect(|| tables.finder(), self.jobs);
        folders.collect_keywords(self.jobs);
        folders.fetches.retain(|Fetch { id, file, job }| {
            let Some(bytes) = job.take_result() else {
                return self.workspaces.iter().any(|it| it.expects(*id));
            };
            let finder = file.with_its_rules(tables.finder());
            self.workspaces.receive_bytes(*id, bytes.map_err(Into::into), finder, self.jobs);
            false
        });
        if !folders.awaits_a_listing() {
            folders.waiting_step.take().into_iter().for_each(|step| self.browse(step));
        }
    }

    /// Returns where to look for the rule of the file that the platform read under `id`.
    pub(in crate::game) fn finder_for(&self, id: LoadId) -> RuleFinder {
        let finder = self.storage.tables.finder();
        let path = self.workspaces.iter().find_map(|it| it.expected_file(id)?.path);
        let mut files =
            self.folders.all.iter().flat_map(|it| it.listing()).flat_map(|it| &it.files);
        match path.and_then(|path| files.find(|file| file.path() == Some(&*path))) {
            Some(file) => file.with_its_rules(finder),
            None => finder,
        }
    }

    /// Heeds a reply, and hands it back unless it was for the folders alone.
    pub(in crate::game) fn offer_to_folders(&mut self, reply: Reply) -> Option<Reply> {
        let folders = &mut *self.folders;
        match reply {
            Reply::Read(id, bytes) if folders.all.iter().any(|it| it.expects(id)) => {
                let folder = folders.all.iter_mut().find(|it| it.expects(id))?;
                folder.receive_zip(bytes.map(Arc::new), self.jobs);
                return None;
            }
            Reply::Stored(key, outcome) if FolderPlace::is_storage_key(&key) => {
                let mut all = folders.all.iter_mut();
                let folder = all.find(|it| it.place.storage_key().as_ref() == Some(&key))?;
                folder.finish_storing(outcome.is_ok(), &mut self.preferences.settings);
                return None;
            }
            // Another program, or this one, may have written in a folder.
            Reply::Focused(_) | Reply::Written(_, Ok(_)) => {
                let listed = folders.all.iter_mut().filter(|it| it.has_been_listed());
                listed.for_each(|it| it.refresh(self.jobs, self.outbox));
            }
            _ => {}
        }
        Some(reply)
    }
}
