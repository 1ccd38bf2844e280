//! Saves that wait while the cells of a large board are copied in slices. The board stands still meanwhile.

use super::Workspace;
use crate::game::jobs::{Jobs, Share};
use crate::game::outbox::{Effect, Outbox};
use crate::game::saving::FileRef;
use crate::game::settings::Settings;

#[derive(Default)]
pub(super) struct WaitingSaves {
    /// Each file comes with whether it is to hold the rule's table.
    files: Vec<(FileRef, bool)>,
    has_autosave: bool,
}

impl WaitingSaves {
    pub(super) fn is_waiting(&self) -> bool {
        self.has_autosave || !self.files.is_empty()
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
