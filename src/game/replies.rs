//! The router's part in what the platform reports.

use super::command::{File, Reply};
use super::notice::{IoError, Notice};
use super::opening::SourceFile;
use super::outbox::StorageRequest;
use super::router::Router;
use super::saving::{Contents, FileRef, SaveRequest};
use super::sharing;
use super::workspace::LoadSource;
use crate::format::{Backup, RuleFile, SaveHeader};

impl Router<'_> {
    pub(super) fn reply(&mut self, reply: Reply) {
        let Some(reply) = self.offer_to_folders(reply) else { return };
        let Some(reply) = self.offer_to_marking(reply) else { return };
        let (workspace, settings) = (self.workspaces.shown_mut(), &self.preferences.settings);
        match reply {
            Reply::Reading(id, file) if RuleFile::is_its_name(&file.name) => {
                self.storage.tables.expect_file(id, file.name)
            }
            Reply::Read(id, bytes) if self.storage.tables.expects(id) => {
                self.storage.tables.receive_file(id, bytes, self.jobs)
            }
            Reply::Reading(id, file) => {
                workspace.expect_bytes(id, LoadSource::File(file.clone()));
                self.workspaces.distrust_file(&file);
            }
            Reply::Read(id, Ok(bytes)) if Backup::is_backup(&bytes) && workspace.expects(id) => {
                workspace.stop_loading();
                let learned = &mut self.preferences.settings.learned;
                let to_lab =
                    |key: &str, bytes: &[u8]| self.lab.take_from_backup(key, bytes, self.jobs);
                self.storage.restore_backup(
                    &bytes,
                    to_lab,
                    learned,
                    &mut workspace.notices,
                    self.outbox,
                );
            }
            Reply::Read(id, bytes) => {
                let finder = self.finder_for(id);
                self.workspaces.receive_bytes(id, bytes, finder, self.jobs)
            }
            Reply::Written(request, outcome) => self.finish_saving(*request, outcome),
            Reply::Clipboard(text) => {
                if let Some((source, text)) = self.clipboard.receive(text, workspace) {
                    self.open_text(source, text);
                }
            }
            Reply::Link(link) => self.open_link(&link),
            Reply::Listed(listed) => {
                let (is_first, is_listed) = (!self.storage.has_listed, listed.is_ok());
                let to_lab =
                    |key: &str, bytes: &[u8]| self.lab.receive(key, bytes, settings, self.jobs);
                self.storage.receive_list(
                    listed,
                    to_lab,
                    settings,
                    &mut workspace.notices,
                    self.outbox,
                );
                self.workspaces
                    .iter_mut()
                    .for_each(|it| it.check_still_stored(&self.storage.boards));
                self.take_up_tab_lists(is_first);
                self.take_up_class_entries(is_listed);
                self.storage.drop_old_boards(self.workspaces.board_keys(), self.outbox);
                self.storage.tables.check_those_from_launch(self.jobs);
            }
            Reply::ReadAll(entries) => {
                self.storage.save_backup(entries, settings.learned.clone(), self.outbox)
            }
            Reply::StorageAtRisk(is_at_risk) => self.storage.set_at_risk(is_at_risk, self.outbox),
            Reply::Stored(key, outcome) if self.classroom.authoring.awaits(&key) => {
                self.finish_keeping_set(key, outcome)
            }
            Reply::Stored(key, outcome) => {
                self.lab.finish_autosave(&key, outcome.is_ok());
                self.classroom.solving.finish_keeping(&key, &outcome, self.outbox);
                self.workspaces.finish_keeping_list(&key, outcome.is_ok(), self.outbox);
                self.workspaces
                    .iter_mut()
                    .for_each(|it| it.finish_autosave(&key, &outcome, self.outbox));
                let history = self.workspaces.shown().board().history();
                if history.drawing().is_edited && history.work() >= SaveHeader::MUCH_WORK {
                    self.storage.offer_backup_if_at_risk(self.outbox);
                }
                let notices = &mut self.workspaces.shown_mut().notices;
                self.storage.finish_put(&key, outcome, settings, notices, self.outbox);
            }
            Reply::SettingsSaved(changes, outcome) => {
                self.preferences.finish_saving(changes, outcome, self.outbox)
            }
            Reply::Focused(stored) => {
                stored.into_iter().for_each(|stored| self.preferences.merge(stored, self.outbox));
                self.outbox.request(StorageRequest::List);
            }
            Reply::Notice(notice) => self.notify(notice),
        }
    }

    fn finish_saving(&mut self, request: SaveRequest, outcome: Result<bool, IoError>) {
        self.outbox.notices.dismiss(|it| matches!(it, Notice::SaveFailed { .. }));
        let notice = request.notice_of(outcome.clone());
        if outcome == Err(IoError::ChangedElsewhere) {
            self.workspaces.distrust_file(&request.file);
            let copy = FileRef { name: request.file.name_of_a_copy(), path: None };
            let save = File::save(copy, request.has_table());
            return self.outbox.notices.show(notice.offering("save-as", save));
        }
        self.notify(notice);
        let notices = &mut self.workspaces.shown_mut().notices;
        sharing::offer_sheet(&request, self.preferences.device.share_sheet, notices);
        if let (Ok(_), Contents::Board { snapshot, has_table, workspace, drawing, work, .. }) =
            (outcome, request.contents)
        {
            self.preferences.settings.remember_file(request.file.path.as_deref());
            let source = SourceFile {
                file: request.file,
                must_ask: false,
                has_table,
                rule: snapshot.setup.rule,
                generation: snapshot.generation,
                saved_work: Some(work),
            };
            self.workspaces.set_file(workspace, drawing, source);
        }
    }
}
