//! Saves that wait while the cells of a large board are copied in slices. The board stands still meanwhile.

use super::Workspace;
use crate::game::command::{Command, File, Pointer, Reply, Store};
use crate::game::jobs::{Jobs, Share};
use crate::game::outbox::{Effect, Outbox};
use crate::game::saving::FileRef;
use crate::game::settings::Settings;
use crate::game::tab_command::Tabs;

#[derive(Default)]
pub(super) struct WaitingSaves {
    /// Each file comes with whether it is to hold the rule's table.
    files: Vec<(FileRef, bool)>,
    has_autosave: bool,
}

impl WaitingSaves {
    pub(super) fn is_waiting(&self) -> bool {
        self.has_autosave || self.has_files()
    }

    /// While it has any, a job's result must not change the board.
    pub(super) fn has_files(&self) -> bool {
        !self.files.is_empty()
    }
}

impl Command {
    /// Says whether it neither changes the board nor ends the game, so that a save may go on waiting.
    pub(in crate::game) fn lets_saves_wait(&self) -> bool {
        match self {
            Self::Reply(reply) => !matches!(reply, Reply::Link(_) | Reply::Clipboard(_)),
            Self::Look(_)
            | Self::Pointer(Pointer::MoveTo(_) | Pointer::EnterBoard(_))
            | Self::File(File::Save(_) | File::SaveWithTable(_))
            | Self::Store(Store::Refresh)
            | Self::Tabs(Tabs::FileNews(..))
            | Self::Browse(_)
            | Self::Prefer(_)
            | Self::DraftNotes(_)
            | Self::Dismiss(_) => true,
            _ => false,
        }
    }
}

impl Workspace {
    pub(in crate::game) fn save(&mut self, file: FileRef, wants_table: bool, outbox: &mut Outbox) {
        self.saves.files.push((file, wants_table));
        if self.board.is_snapshot_at_hand() {
            self.save_files_now(outbox);
        }
    }

    /// Call this before anything that may change the board, so that a file gets what was on show.
    pub(crate) fn save_files_now(&mut self, outbox: &mut Outbox) {
        for (file, wants_table) in std::mem::take(&mut self.saves.files) {
            outbox.send(Effect::SaveFile(self.save_request(file, wants_table).into()));
        }
    }

    pub(super) fn save_all_now(&mut self, settings: &Settings, outbox: &mut Outbox) {
        self.save_files_now(outbox);
        self.saves.has_autosave = false;
        self.autosave_now(settings, outbox);
    }

    /// A run on a vast board is kept without its present, unless that is quick to copy.
    pub(super) fn autosave_soon(&mut self, settings: &Settings, outbox: &mut Outbox) {
        let needs_present = !(self.board.is_vast() && self.is_running());
        self.saves.has_autosave = needs_present && !self.board.is_snapshot_at_hand();
        if !self.saves.has_autosave {
            self.autosave_now(settings, outbox);
        }
    }

    pub(in crate::game) fn work_on_saves(
        &mut self,
        settings: &Settings,
        jobs: &mut Jobs,
        outbox: &mut Outbox,
    ) {
        if self.saves.is_waiting() && jobs.spend(Share::All, |it| self.board.prepare_snapshot(it)) {
            self.save_files_now(outbox);
            if std::mem::take(&mut self.saves.has_autosave) {
                self.autosave_now(settings, outbox);
            }
        }
    }
}
