//! Hands each command to the part that it is for, with the other parts that it touches.

use super::clipboard::Clipboard;
use super::command::{
    Adjust, Close, Command, Edit, File, Inspect, Learn, LoadId, Pointer, Prefer, Reply, Select,
    Store, Tour,
};
use super::exports::{Exporter, save_bytes};
use super::folders::Folders;
use super::jobs::Jobs;
use super::lab::{Lab, LabCommand};
use super::lessons::Lessons;
use super::notice::{IoError, Notice};
use super::opening::{Opening, SourceFile};
use super::outbox::{Effect, Outbox, Payload, StorageRequest};
use super::preferences::Preferences;
use super::saving::{Contents, FileRef, SaveRequest};
use super::sharing;
use super::storage::Storage;
use super::workspace::{LoadSource, Loaded, Urgency, Workspaces};
use crate::format::{Backup, Document, FileFormat, Link, RuleFile, SaveHeader, rle_text};

/// Borrows every part for the length of a command. It has no state of its own.
pub(crate) struct Router<'a> {
    pub(crate) workspaces: &'a mut Workspaces,
    pub(crate) preferences: &'a mut Preferences,
    pub(crate) storage: &'a mut Storage,
    pub(crate) folders: &'a mut Folders,
    pub(crate) lessons: &'a mut Lessons,
    pub(crate) lab: &'a mut Lab,
    pub(crate) exporter: &'a mut Exporter,
    pub(crate) clipboard: &'a mut Clipboard,
    pub(crate) jobs: &'a mut Jobs,
    pub(crate) outbox: &'a mut Outbox,
}

impl Router<'_> {
    pub(crate) fn apply(&mut self, command: Command) {
        // A menu or a dropped file can reach the board behind the Lab, and the user should see that.
        if let Command::Play(_)
        | Command::Edit(_)
        | Command::Select(_)
        | Command::Arrange(_)
        | Command::Pointer(Pointer::Choose(_)) = command
        {
            self.lab.close();
        }
        // A table that is still being read must not undo a later choice, or reach another board.
        if let Command::Edit(Edit::Adjust(Adjust::Rule(_) | Adjust::Spec(_)) | Edit::Open(_))
        | Command::Learn(_)
        | Command::Tour(_) = command
        {
            self.storage.tables.stop_choosing();
        }
        if !matches!(command, Command::Look(_) | Command::Pointer(Pointer::MoveTo(_))) {
            self.workspaces.shown_mut().save_files_now(self.outbox);
        }
        self.folders.heed(&command);
        self.outbox.notices.heed(&command);
        self.workspaces.shown_mut().notices.heed(&command);
        if !self.lessons.intercept(&command, self.workspaces.shown_mut()) {
            self.route(command);
        }
        let workspace = self.workspaces.shown_mut();
        self.lessons.watch(workspace, &mut self.preferences.settings.learned);
        workspace.finish_command(self.preferences, self.jobs);
        if self.storage.is_keeping_to_close()
            && !self.workspaces.iter().any(|it| it.is_autosaving())
        {
            let would_lose_work = self.workspaces.has_unkept_work(&self.preferences.settings)
                || self.lab.has_unkept_work(&self.preferences.settings);
            self.storage.finish_closing(would_lose_work, self.outbox);
        }
    }

    fn keep(&mut self, urgency: Urgency) {
        self.preferences.retry_now();
        self.lab.autosave(urgency, &self.preferences.settings, self.outbox);
        self.workspaces.autosave(urgency, &self.preferences.settings, self.outbox);
    }

    /// Opens the file that has finished loading, if one has, and does the same for tables.
    pub(crate) fn open_loaded(&mut self) {
        self.tend_tabs();
        if let Some(loaded) = self.workspaces.shown_mut().take_loaded(self.preferences) {
            let Loaded { opening, others, tables, .. } = loaded;
            let has_pattern = opening.is_some();
            opening.into_iter().for_each(|opening| self.apply(Edit::open(opening).into()));
            others.into_iter().for_each(|banner| self.workspaces.shown_mut().notices.add(banner));
            self.install_tables(tables, has_pattern);
        }
        self.take_up_tables();
        self.workspaces.shown_mut().work_on_saves(
            &self.preferences.settings,
            self.jobs,
            self.outbox,
        );
        self.collect_folders();
    }

    fn route(&mut self, command: Command) {
        let (workspace, settings) = (self.workspaces.shown_mut(), &self.preferences.settings);
        match command {
            Command::Play(command) => workspace.play(command, self.preferences, self.jobs),
            Command::Edit(Edit::Open(opening)) => self.open(*opening),
            Command::Edit(command) => workspace.edit(command, settings, self.outbox),
            Command::Pointer(command) => workspace.point(command),
            Command::Select(command) => self.select(command),
            Command::Arrange(command) => self.arrange(command),
            Command::Look(command) => workspace.look(command),
            Command::Annotate(command) => workspace.annotate(command),
            Command::Inspect(command) => self.inspect(command),
            Command::Compare(command) => workspace.compare(command),
            Command::File(command) => self.file(command),
            Command::Store(command) => self.store(command),
            Command::Tables(command) => self.tables(command),
            Command::Browse(command) => self.browse(command),
            Command::Prefer(command) => {
                if let Prefer::Scheme(_) = command {
                    workspace.drop_brought_scheme();
                }
                self.preferences.apply(command, self.outbox)
            }
            Command::Tour(command) => self.tour(command),
            Command::Learn(command) => {
                if command == Learn::Leave && !settings.learned.is_empty() {
                    self.storage.offer_backup_if_at_risk(self.outbox);
                }
                self.lessons.apply(
                    command,
                    self.workspaces,
                    self.preferences,
                    self.jobs,
                    self.outbox,
                )
            }
            Command::Close(command) => {
                if command == Close::Request {
                    workspace.hold_still();
                    self.keep(Urgency::Leaving);
                }
                self.storage.close(command, self.outbox);
            }
            Command::DraftNotes(draft) => workspace.set_draft_notes(draft),
            Command::Lab(command) => self.lab(command),
            Command::Reply(reply) => self.reply(reply),
            Command::SetSeed(seed) => workspace.set_seed(seed),
            Command::ShapeFirstBoard => self.workspaces.shape_first_board(self.preferences),
            Command::SetEngine(choice) => workspace.set_engine(choice),
            Command::NewWorkspace => _ = self.add_tab(),
            Command::ShowWorkspace(index) => self.show_tab(index),
            Command::Tabs(command) => self.tabs(command),
            Command::Share => sharing::copy_link(workspace, self.preferences, self.outbox),
            Command::Publish(command) => {
                let exporting = (&mut *self.exporter, &mut *self.jobs);
                sharing::publish(command, workspace, self.preferences, exporting, self.outbox)
            }
            Command::Dismiss(notice) => {
                workspace.notices.dismiss(|shown| *shown == notice);
                self.outbox.notices.dismiss(|shown| *shown == notice);
            }
        }
    }

    fn tour(&mut self, command: Tour) {
        let (workspace, settings) = (self.workspaces.shown_mut(), &self.preferences.settings);
        match command {
            Tour::Next | Tour::Previous => {
                self.lab.close();
                self.lessons.leave(self.workspaces, settings, self.outbox);
                let steps = if command == Tour::Next { 1 } else { -1 };
                self.workspaces.move_tour(steps, self.preferences, self.outbox);
            }
            Tour::Keep => workspace.tour_opening().into_iter().for_each(|it| self.open(it)),
            Tour::Leave if workspace.is_on_tour() => {
                self.workspaces.close_temporary(settings, self.outbox)
            }
            Tour::Leave => {}
        }
    }

    /// A pattern opens on the user's own board, so it ends a lesson, but only if it does open.
    fn open(&mut self, opening: Opening) {
        self.lab.close();
        match self.workspaces.own().setup_for(&opening) {
            Ok(setup) => {
                self.outbox.notices.dismiss(|it| matches!(it, Notice::TableRemoved { .. }));
                let farewell = self.lessons.farewell();
                self.lessons.leave(self.workspaces, &self.preferences.settings, self.outbox);
                self.workspaces.shown_mut().open(opening, setup, self.preferences, self.outbox);
                farewell.into_iter().for_each(|it| self.workspaces.shown_mut().notices.add(it));
            }
            Err(refusal) => self.workspaces.shown_mut().refuse_opening(*refusal),
        }
    }

    /// A link that cannot be read leaves the board alone.
    fn open_link(&mut self, link: &str) {
        match Link::parse(link) {
            Ok(link) => self.open(Opening::of_link(link)),
            Err(cause) => self.notify(Notice::LinkRefused { cause }),
        }
    }

    pub(super) fn open_text(&mut self, source: LoadSource, text: Result<String, IoError>) {
        match text {
            Ok(text) if Link::is_link(text.trim()) && text.contains("#v") => {
                self.open_link(text.trim())
            }
            text => {
                let finder = self.storage.tables.finder().or_using(self.workspaces.hidden_rules());
                let (workspace, id) = (self.workspaces.shown_mut(), LoadId::unique());
                workspace.expect_bytes(id, source);
                workspace.receive_bytes(text.map(String::into_bytes), finder, self.jobs);
            }
        }
    }

    /// A warning about storage stays on show whichever board is.
    pub(super) fn notify(&mut self, notice: Notice) {
        if notice.outlasts_its_board() {
            self.outbox.notices.show(notice);
        } else {
            self.workspaces.shown_mut().notices.show(notice);
        }
    }

    fn select(&mut self, command: Select) {
        let workspace = self.workspaces.shown_mut();
        match command {
            Select::Paste => self.clipboard.ask(LoadSource::Paste, workspace, self.outbox),
            Select::PasteText(text) => self.open_text(LoadSource::Paste, Ok(text)),
            command => {
                if let Some(copied) = workspace.select(command, &self.preferences.settings) {
                    self.clipboard.copy(&copied, workspace.frame_to_copy(), self.outbox);
                }
            }
        }
    }

    fn inspect(&mut self, command: Inspect) {
        let workspace = self.workspaces.shown_mut();
        match command {
            Inspect::Census => workspace.take_census(self.jobs),
            Inspect::Identify => workspace.identify(self.jobs),
            Inspect::Highlight(highlight) => workspace.highlight(highlight, self.jobs),
            Inspect::SelectHighlighted => workspace.select_highlighted(),
            Inspect::Copy(text) => {
                self.outbox.send(Effect::Copy { text, done: Notice::AnswerCopied })
            }
            Inspect::ExportCensus(stem) => {
                if let Some(Ok(census)) = workspace.census().result {
                    let table = census.to_csv(self.preferences.language);
                    save_bytes(format!("{stem}.csv"), table.into_bytes(), None, self.outbox);
                }
            }
        }
    }

    fn file(&mut self, command: File) {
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

    fn store(&mut self, command: Store) {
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

    fn lab(&mut self, command: LabCommand) {
        if command == LabCommand::Show(true) {
            let workspace = self.workspaces.shown_mut();
            workspace.hold_still();
            workspace.stop_loading();
            workspace.notices.board_changed();
        }
        if let Some(specimen) =
            self.lab.apply(command, &mut self.workspaces.shown_mut().notices, self.jobs)
        {
            self.open(specimen);
        }
    }

    fn reply(&mut self, reply: Reply) {
        let Some(reply) = self.offer_to_folders(reply) else { return };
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
                let is_first = !self.storage.has_listed;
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
                self.storage.drop_old_boards(self.workspaces.board_keys(), self.outbox);
                self.storage.tables.check_those_from_launch(self.jobs);
            }
            Reply::ReadAll(entries) => {
                self.storage.save_backup(entries, settings.learned.clone(), self.outbox)
            }
            Reply::StorageAtRisk(is_at_risk) => self.storage.set_at_risk(is_at_risk, self.outbox),
            Reply::Stored(key, outcome) => {
                self.lab.finish_autosave(&key, outcome.is_ok());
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
