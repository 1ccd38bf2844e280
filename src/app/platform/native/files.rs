//! The system's dialogs, and reading and writing the user's files.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use bevy::ecs::system::{NonSendMarker, RunSystemOnce, SystemParam};
use bevy::prelude::*;
use bevy::winit::WINIT_WINDOWS;

use super::background::{Background, Lane};
use super::file_stamps::FileStamps;
use super::tab_files;
use crate::app::grid::Grid;
use crate::app::part::{Inbox, Part};
use crate::format::{self, AtomicFile};
use crate::game::{
    Arrange, Browse, FileRef, FolderKind, IoError, LoadId, Notice, Preferences, Reply, SaveRequest,
};

/// Nobody cancels a dialog this fast, so it never opened.
const NEVER_OPENED: Duration = Duration::from_millis(300);

#[derive(Resource, Default)]
pub(crate) struct DialogState {
    is_open: bool,
    /// These were ready while a dialog was open, and each gets its own in turn.
    waiting: VecDeque<SaveRequest>,
}

/// What a dialog asks the user for.
pub(crate) enum Question {
    File,
    Stamp,
    FilesForTabs,
    Folder(FolderKind),
    PlaceToSave(Box<SaveRequest>),
}

impl Question {
    fn title(&self) -> &'static str {
        match self {
            Self::Folder(_) => "folder-add-title",
            Self::PlaceToSave(_) => "save-title",
            Self::File | Self::Stamp | Self::FilesForTabs => "open-title",
        }
    }

    /// Returns what was chosen, or `None` if the dialog never opened.
    fn ask(&self, dialog: rfd::FileDialog) -> Option<Vec<PathBuf>> {
        let started = Instant::now();
        let one = Vec::from_iter;
        let paths = match self {
            Self::File | Self::Stamp => one(dialog.pick_file()),
            Self::FilesForTabs => dialog.pick_files().unwrap_or_default(),
            Self::Folder(FolderKind::Directory) => one(dialog.pick_folder()),
            Self::Folder(FolderKind::Zip) => {
                one(dialog.add_filter("zip", &["zip", "ZIP"]).pick_file())
            }
            Self::PlaceToSave(request) => one(dialog.set_file_name(&request.file.name).save_file()),
        };
        (!paths.is_empty() || started.elapsed() >= NEVER_OPENED).then_some(paths)
    }
}

#[derive(SystemParam)]
pub(crate) struct Files<'w> {
    pub(crate) background: Res<'w, Background>,
    stamps: Res<'w, FileStamps>,
    pub(crate) inbox: ResMut<'w, Inbox>,
    preferences: Res<'w, Part<Preferences>>,
    grid: Res<'w, Grid>,
    dialog: ResMut<'w, DialogState>,
    /// A dialog needs its parent window, which only the main thread can reach.
    _main_thread: NonSendMarker,
}

pub(crate) fn open_dropped(mut files: Files, mut drops: MessageReader<FileDragAndDrop>) {
    let dropped = drops.read().filter_map(|drop| match drop {
        FileDragAndDrop::DroppedFile { path_buf, .. } => Some(path_buf.clone()),
        _ => None,
    });
    let (folders, paths): (Vec<_>, Vec<_>) = dropped.partition(|path| path.is_dir());
    folders.into_iter().for_each(|folder| files.inbox.post(Browse::Add(folder)));
    if tab_files::are_several_patterns(&paths) {
        files.inbox.post(tab_files::in_tabs(paths));
    } else {
        paths.into_iter().for_each(|path| files.read(path));
    }
}

fn close_dialog(In((question, answer)): In<(Question, Option<Vec<PathBuf>>)>, mut files: Files) {
    files.dialog.is_open = false;
    match (question, answer) {
        (Question::PlaceToSave(request), None) => files.save_without_dialog(request),
        (_, None) => files.inbox.post(Reply::Notice(Notice::NoDialog)),
        (_, Some(paths)) if paths.is_empty() => {}
        (Question::FilesForTabs, Some(paths)) => files.inbox.post(tab_files::in_tabs(paths)),
        (Question::File, Some(mut paths)) => files.read(paths.remove(0)),
        (Question::Stamp, Some(mut paths)) => files.read_stamp(paths.remove(0)),
        (Question::Folder(_), Some(mut paths)) => files.inbox.post(Browse::Add(paths.remove(0))),
        (Question::PlaceToSave(request), Some(mut paths)) => {
            files.save_at(request, paths.remove(0))
        }
    }
    if let Some(next) = files.dialog.waiting.pop_front() {
        files.ask(Question::PlaceToSave(next.into()));
    }
}

impl Files<'_> {
    pub(crate) fn fetch(&self, id: LoadId, file: FileRef) {
        tab_files::fetch(id, file, self.stamps.clone(), &self.background);
    }

    pub(crate) fn ask(&mut self, question: Question) {
        if std::mem::replace(&mut self.dialog.is_open, true) {
            if let Question::PlaceToSave(request) = question {
                self.dialog.waiting.push_back(*request);
            }
            return;
        }
        let title = self.preferences.language.format(&question.title().into());
        let mut dialog = dialog_over_window().set_title(title);
        if let Some(folder) = self.grid.shown().dialog_folder(&self.preferences.settings) {
            dialog = dialog.set_directory(folder);
        }
        self.background.spawn(None, move || {
            let answer = question.ask(dialog);
            |world: &mut World| {
                world
                    .run_system_once_with(close_dialog, (question, answer))
                    .expect("its resources exist")
            }
        });
    }

    fn read_stamp(&mut self, path: PathBuf) {
        let id = LoadId::unique();
        self.inbox.post(Arrange::ReadingStamp(id, path.clone().into()));
        let read = move || Some(Reply::Read(id, format::read_file(&path).map_err(IoError::from)));
        self.background.reply(None, read);
    }

    pub(crate) fn read(&mut self, path: PathBuf) {
        let (id, file) = (LoadId::unique(), FileRef::from(path));
        self.inbox.post(Reply::Reading(id, file.clone()));
        self.fetch(id, file);
    }

    /// Nobody was asked about a request that has a path, so it replaces only what the game last saw there.
    pub(crate) fn save(&mut self, request: Box<SaveRequest>) {
        match request.file.path {
            Some(_) => write(request, Replacing::WhatWasSeen, &self.stamps, &self.background),
            None => self.ask(Question::PlaceToSave(request)),
        }
    }

    /// What is to be saved goes where a browser would put it.
    fn save_without_dialog(&mut self, request: Box<SaveRequest>) {
        let Some(folders) = directories::UserDirs::new() else {
            return self.inbox.post(Reply::Notice(Notice::NoDialog));
        };
        let folder = folders.download_dir().filter(|it| it.is_dir()).unwrap_or(folders.home_dir());
        self.inbox.post(Reply::Notice(Notice::SavedWithoutDialog {
            folder: folder.display().to_string(),
        }));
        let path = free_path(folder, &request.file.name);
        self.save_at(request, path);
    }

    /// A name without an extension gets the one that was suggested.
    fn save_at(&mut self, mut request: Box<SaveRequest>, mut path: PathBuf) {
        let missing = request.missing_extension(&path.to_string_lossy());
        if let Some(extension) = &missing {
            path.add_extension(extension);
        }
        // The dialog did not ask about replacing that one.
        let is_taken = missing.is_some() && path.exists();
        request.file = path.into();
        if is_taken {
            self.inbox.post(Reply::Written(request, Err(IoError::NameTaken)));
        } else {
            write(request, Replacing::Anything, &self.stamps, &self.background);
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Replacing {
    /// The file must be as the game last read or wrote it.
    WhatWasSeen,
    /// A dialog has asked the user.
    Anything,
}

pub(super) fn write(
    request: Box<SaveRequest>,
    replacing: Replacing,
    stamps: &FileStamps,
    background: &Background,
) {
    let (path, stamps) = (request.file.path.clone().unwrap_or_default(), stamps.clone());
    background.reply(Some(Lane::Files), move || {
        if replacing == Replacing::WhatWasSeen && stamps.has_changed(&path) {
            return Some(Reply::Written(request, Err(IoError::ChangedElsewhere)));
        }
        let outcome = request.prepare().and_then(|write| AtomicFile::prepare(&path)?.commit(write));
        outcome.iter().for_each(|_| stamps.note(&path));
        Some(Reply::Written(request, outcome.map_err(IoError::from)))
    });
}

/// A dialog with a parent stays in front of it, on its screen.
fn dialog_over_window() -> rfd::FileDialog {
    WINIT_WINDOWS.with_borrow(|all| match all.windows.values().next() {
        Some(window) => rfd::FileDialog::new().set_parent(&**window),
        None => rfd::FileDialog::new(),
    })
}

/// Puts a number in the name, if that is needed to replace nothing.
fn free_path(folder: &Path, name: &str) -> PathBuf {
    let name = name.replace(std::path::is_separator, "-");
    let (stem, extensions) = name.split_at(name.find('.').unwrap_or(name.len()));
    let numbered = (2u64..).map(|number| format!("{stem}-{number}{extensions}"));
    let mut paths = std::iter::once(name.clone()).chain(numbered).map(|name| folder.join(name));
    paths.find(|path| !path.exists()).expect("there is no end of numbers")
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_free_path_replaces_nothing_and_stays_in_its_folder() {
        let folder = tempfile::tempdir().unwrap();
        for expected in ["a-b.rle.gz", "a-b-2.rle.gz", "a-b-3.rle.gz"] {
            let path = super::free_path(folder.path(), "a/b.rle.gz");
            assert_eq!(path, folder.path().join(expected));
            std::fs::write(path, "").unwrap();
        }
    }
}
