//! The router's part in files, recent boards and My patterns.

use super::command::{File, LoadId, Store};
use super::exports::{Exporter, save_bytes};
use super::notice::Notice;
use super::opening::Opening;
use super::outbox::{Effect, Payload, StorageRequest};
use super::router::Router;
use super::workspace::{LoadSource, Urgency};
use crate::format::{Document, FileFormat, rle_text};

impl Router<'_> {
    pub(super) fn file(&mut self, command: File) {
        let workspace = self.workspaces.shown_mut();
        match command {
            File::Choose => self.outbox.send(Effect::ChooseFile),
            File::Open(path) => self.outbox.send(Effect::ReadFile(path)),
            File::OpenAnother(pattern) => {
                workspace.open_another(pattern, self.storage.tables.finder(), self.jobs)
            }
            File::OpenClipboard => {
                self.clipboard.ask(LoadSource::Clipboard, workspace, self.outbox)
            }
            File::StopLoading => workspace.stop_loading(),
            File::Save(file) => workspace.save(file, false, self.outbox),
            File::SaveWithTable(file) => workspace.save(file, true, self.outbox),
            File::Export(stem, picture) => {
                if let Some(export) = workspace.picture_to_export(picture) {
                    self.exporter.start(stem, export, self.jobs);
                }
            }
            File::ExportPopulation(stem) => save_bytes(
                format!("{stem}.csv"),
                workspace.population_csv().into(),
                None,
                self.outbox,
            ),
            File::ExportCells(stem) => {
                let Some(document) = workspace.selected_document() else { return };
                let document = Document { has_table: true, ..document };
                let file = format!("{stem}.rle");
                match FileFormat::default().check(&document) {
                    Ok(()) => save_bytes(file, rle_text(&document).into(), None, self.outbox),
                    Err(cause) => self.notify(Notice::SaveFailed { file, cause: cause.into() }),
                }
            }
            File::StopExporting => *self.exporter = Exporter::default(),
        }
    }

    pub(super) fn store(&mut self, command: Store) {
        let (workspace, outbox) = (self.workspaces.shown_mut(), &mut *self.outbox);
        match command {
            Store::Refresh => {}
            Store::KeepNow => return self.keep(Urgency::Now),
            Store::BackUp => {
                self.keep(Urgency::Now);
                return self.outbox.request(StorageRequest::ReadAll);
            }
            Store::Restore(key) => {
                let id = LoadId::unique();
                workspace.autosave_now(&self.preferences.settings, outbox);
                workspace.expect_bytes(id, LoadSource::SavedBoard);
                outbox.request(StorageRequest::Read(key, id));
            }
            Store::ForgetBoards => {
                self.workspaces.iter_mut().for_each(|it| it.forget_autosaves());
                self.storage.forget_boards(outbox);
            }
            Store::DeleteBoard(key) => {
                self.workspaces.iter_mut().for_each(|it| it.forget_autosave(&key));
                outbox.request(StorageRequest::Erase(key));
            }
            Store::Discard(key) => {
                self.lab.keep_again(&key);
                outbox.notices.dismiss(|it| matches!(it, Notice::StoredUnreadable { .. }));
                outbox.request(StorageRequest::Erase(key));
            }
            Store::AddPattern(name) => {
                if let Some(document) = workspace.selected_document() {
                    workspace.notices.show(self.storage.add_pattern(name, document, outbox));
                }
            }
            Store::RenamePattern(key, name) => self.storage.rename_pattern(key, &name, outbox),
            Store::DeletePattern(key) => self.storage.delete_pattern(key, outbox),
            Store::PutBack(deleted) => {
                outbox.notices.dismiss(|it| matches!(it, Notice::PatternDeleted { .. }));
                for (key, saved) in deleted {
                    outbox.request(StorageRequest::Put(key, Payload::Board(saved.into())));
                }
            }
            Store::OpenPattern(key) => {
                let Some(saved) = self.storage.read_pattern(&key, outbox) else { return };
                return self.open(Opening::of_own_pattern(&key, saved));
            }
            Store::PickUpPattern(key) => {
                let Some(saved) = self.storage.read_pattern(&key, outbox) else { return };
                return workspace.pick_up(Opening::of_own_pattern(&key, saved));
            }
        }
        outbox.request(StorageRequest::List);
    }
}
