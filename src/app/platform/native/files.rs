//! The system's dialogs, and reading and writing the user's files.

use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use bevy::ecs::system::{NonSendMarker, RunSystemOnce, SystemParam};
use bevy::prelude::*;
use bevy::winit::WINIT_WINDOWS;

use super::background::{Background, Lane};
use super::file_stamps::FileStamps;
use crate::app::grid::Grid;
use crate::app::part::{Inbox, Part};
use crate::format::{self, AtomicFile};
use crate::game::{
    Browse, FileRef, FolderKind, IoError, LoadId, Notice, Preferences, Reply, SaveRequest,
};

/// Nobody cancels a dialog this fast, so it never opened.
const NEVER_OPENED: Duration = Duration::from_millis(300);

#[derive(Resource, Default)]
pub(crate) struct DialogState {
    is_open: bool,
    /// These were ready while a dialog was open, and each gets its own in turn.
    waiting: VecDeque<SaveRequest>,
}

enum DialogOutcome {
    Chosen(PathBuf),
    Cancelled,
    NeverOpened,
}

impl DialogOutcome {
    fn of(show: impl FnOnce() -> Option<PathBuf>) -> Self {
        let started = Instant::now();
        match show() {
            Some(path) => Self::Chosen(path),
            None if started.elapsed() < NEVER_OPENED => Self::NeverOpened,
            None => Self::Cancelled,
        }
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
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            if path_buf.is_dir() {
                files.inbox.post(Browse::Add(path_buf.clone()));
            } else {
                files.read(path_buf.clone());
            }
        }
    }
}

fn close_dialog(
    In((outcome, request)): In<(DialogOutcome, Option<Box<SaveRequest>>)>,
    mut files: Files,
) {
    files.dialog.is_open = false;
    match (outcome, request) {
        (DialogOutcome::Chosen(path), None) => files.read(path),
        (DialogOutcome::Chosen(path), Some(request)) => files.save_at(request, path),
        (DialogOutcome::Cancelled, _) => {}
        (DialogOutcome::NeverOpened, request) => files.do_without_dialog(request),
    }
    if let Some(next) = files.dialog.waiting.pop_front() {
        files.choose(Some(next.into()));
    }
}

fn close_folder_dialog(In(outcome): In<DialogOutcome>, mut files: Files) {
    files.dialog.is_open = false;
    match outcome {
        DialogOutcome::Chosen(path) => files.inbox.post(Browse::Add(path)),
        DialogOutcome::Cancelled => {}
        DialogOutcome::NeverOpened => files.inbox.post(Reply::Notice(Notice::NoDialog)),
    }
    if let Some(next) = files.dialog.waiting.pop_front() {
        files.choose(Some(next.into()));
    }
}

impl Files<'_> {
    fn dialog_titled(&self, title: &'static str) -> rfd::FileDialog {
        let dialog =
            dialog_over_window().set_title(self.preferences.language.format(&title.into()));
        match self.grid.shown().dialog_folder(&self.preferences.settings) {
            Some(folder) => dialog.set_directory(folder),
            None => dialog,
        }
    }

    /// Asks for a folder or a zip to add to the Library.
    pub(crate) fn choose_folder(&mut self, kind: FolderKind) {
        if std::mem::replace(&mut self.dialog.is_open, true) {
            return;
        }
        let dialog = self.dialog_titled("folder-add-title");
        self.background.spawn(None, move || {
            let outcome = DialogOutcome::of(|| match kind {
                FolderKind::Directory => dialog.pick_folder(),
                FolderKind::Zip => dialog.add_filter("zip", &["zip", "ZIP"]).pick_file(),
            });
            |world: &mut World| {
                world
                    .run_system_once_with(close_folder_dialog, outcome)
                    .expect("its resources exist")
            }
        });
    }

    /// Asks for a file to open, or for a place to save in.
    pub(crate) fn choose(&mut self, request: Option<Box<SaveRequest>>) {
        if std::mem::replace(&mut self.dialog.is_open, true) {
            return self.dialog.waiting.extend(request.map(|request| *request));
        }
        let title = if request.is_some() { "save-title" } else { "open-title" };
        let dialog = self.dialog_titled(title);
        self.background.spawn(None, move || {
            let outcome = DialogOutcome::of(|| match &request {
                Some(request) => dialog.set_file_name(&request.file.name).save_file(),
                None => dialog.pick_file(),
            });
            |world: &mut World| {
                world
                    .run_system_once_with(close_dialog, (outcome, request))
                    .expect("its resources exist")
            }
        });
    }

    pub(crate) fn read(&mut self, path: PathBuf) {
        let (id, file, stamps) = (LoadId::unique(), FileRef::from(path), self.stamps.clone());
        let path = file.path.clone().unwrap_or_default();
        self.inbox.post(Reply::Reading(id, file));
        self.background.reply(None, move || {
            stamps.note(&path);
            Some(Reply::Read(id, format::read_file(&path).map_err(IoError::from)))
        });
    }

    /// Nobody was asked about a request that has a path, so it replaces only what the game last saw there.
    pub(crate) fn save(&mut self, request: Box<SaveRequest>) {
        match request.file.path {
            Some(_) => self.write(request, false),
            None => self.choose(Some(request)),
        }
    }

    fn write(&mut self, request: Box<SaveRequest>, replaces_anything: bool) {
        let (path, stamps) = (request.file.path.clone().unwrap_or_default(), self.stamps.clone());
        self.background.reply(Some(Lane::Files), move || {
            if !replaces_anything && stamps.has_changed(&path) {
                return Some(Reply::Written(request, Err(IoError::ChangedElsewhere)));
            }
            let outcome =
                request.prepare().and_then(|write| AtomicFile::prepare(&path)?.commit(write));
            outcome.iter().for_each(|_| stamps.note(&path));
            Some(Reply::Written(request, outcome.map_err(IoError::from)))
        });
    }

    /// What is to be saved goes where a browser would put it.
    fn do_without_dialog(&mut self, request: Option<Box<SaveRequest>>) {
        let (Some(request), Some(folders)) = (request, directories::UserDirs::new()) else {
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
            self.write(request, true);
        }
    }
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
