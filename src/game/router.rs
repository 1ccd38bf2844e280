//! Hands each command to the part that it is for, with the other parts that it touches.

use super::classroom::Classroom;
use super::clipboard::Clipboard;
use super::command::{
    Adjust, Close, Command, Edit, Inspect, Learn, LoadId, Pointer, Prefer, Select, Tour,
};
use super::exports::{Exporter, save_bytes};
use super::folders::Folders;
use super::jobs::Jobs;
use super::lab::{Lab, LabCommand};
use super::lessons::Lessons;
use super::notice::{IoError, Notice};
use super::opening::Opening;
use super::outbox::{Effect, Outbox};
use super::preferences::Preferences;
use super::sharing;
use super::storage::Storage;
use super::workspace::{LoadSource, Loaded, Urgency, Workspaces};
use crate::format::Link;

/// Borrows every part for the length of a command. It has no state of its own.
pub(crate) struct Router<'a> {
    pub(crate) workspaces: &'a mut Workspaces,
    pub(crate) preferences: &'a mut Preferences,
    pub(crate) storage: &'a mut Storage,
    pub(crate) folders: &'a mut Folders,
    pub(crate) lessons: &'a mut Lessons,
    pub(crate) classroom: &'a mut Classroom,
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
        // A notice over the table of answers can offer a lesson.
        if let Command::Learn(Learn::Begin(_)) | Command::Tour(_) = command {
            self.close_marks();
        }
        if !command.lets_saves_wait() {
            self.workspaces.shown_mut().save_files_now(self.outbox);
        }
        self.folders.heed(&command);
        self.outbox.notices.heed(&command);
        self.workspaces.shown_mut().notices.heed(&command);
        if !self.lessons.intercept(&command, self.workspaces.shown_mut())
            && !self.intercept_for_task(&command)
        {
            self.route(command);
        }
        self.close_find_if_barred();
        self.follow_task();
        let workspace = self.workspaces.shown_mut();
        self.lessons.watch(workspace, &mut self.preferences.settings.learned);
        workspace.finish_command(self.preferences, self.jobs);
        self.tend_authoring();
        if self.storage.is_keeping_to_close()
            && !self.workspaces.iter().any(|it| it.is_autosaving())
        {
            let would_lose_work = self.workspaces.has_unkept_work(&self.preferences.settings)
                || self.classroom.has_unkept_work()
                || self.lab.has_unkept_work(&self.preferences.settings);
            self.storage.finish_closing(would_lose_work, self.outbox);
        }
    }

    pub(super) fn keep(&mut self, urgency: Urgency) {
        self.classroom.solving.keep(urgency, self.outbox);
        self.preferences.retry_now();
        self.lab.autosave(urgency, &self.preferences.settings, self.outbox);
        self.workspaces.autosave(urgency, &self.preferences.settings, self.outbox);
    }

    /// Takes what jobs have finished for saves, tabs, files, tables and folders. Saves come first,
    /// because a file that has been read waits for them.
    pub(crate) fn collect_results(&mut self) {
        let (workspace, settings) = (self.workspaces.shown_mut(), &self.preferences.settings);
        workspace.work_on_saves(settings, self.jobs, self.outbox);
        self.tend_tabs();
        self.open_loaded();
        self.open_written_greeting();
        self.take_up_tables();
        self.collect_folders();
        self.tend_classroom();
    }

    fn open_loaded(&mut self) {
        if let Some(loaded) = self.workspaces.shown_mut().take_loaded(self.preferences) {
            let Loaded { opening, others, tables, codes, .. } = loaded;
            codes.into_iter().for_each(|(file, text)| self.open_file_of_codes(file, text));
            let has_pattern = opening.is_some();
            opening.into_iter().for_each(|opening| self.apply(Edit::open(opening).into()));
            others.into_iter().for_each(|banner| self.workspaces.shown_mut().notices.add(banner));
            self.install_tables(tables, has_pattern);
        }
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
            Command::Finding(command) => self.find(command),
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
            Command::Greet(command) => self.greet(command),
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
            Command::Author(command) => self.author(command),
            Command::Solve(command) => self.solve(command),
            Command::Collect(command) => self.collect(command),
            Command::Print(command) => self.classroom.printing.start(
                command,
                workspace,
                self.preferences.language,
                self.jobs,
            ),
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
    pub(super) fn open(&mut self, opening: Opening) {
        self.lab.close();
        self.close_marks();
        if self.shows_task_board() {
            return self.open_on_task_board(opening);
        }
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
    pub(super) fn open_link(&mut self, link: &str) {
        if self.open_codes(link) {
            return;
        }
        match Link::parse(link) {
            Ok(link) => self.open(Opening::of_link(link)),
            Err(cause) => self.notify(Notice::LinkRefused { cause }),
        }
    }

    pub(super) fn open_text(&mut self, source: LoadSource, text: Result<String, IoError>) {
        match text {
            Ok(text) if self.open_codes(&text) => {}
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
}
