//! The router's part in a teacher's sets.

use super::changes::{TaskChange, set_board};
use super::command::{Author, AuthorNotice, AuthorPage, SetCommand, TaskCommand};
use super::task_board::{TaskEditor, present_board};
use super::{DeletedTask, new_task, set_name, task_name};
use crate::game::banner::Banner;
use crate::game::classroom::{Classroom, Delivery};
use crate::game::command::Pointer;
use crate::game::notice::{IoError, Notice};
use crate::game::opening::Opening;
use crate::game::router::Router;
use crate::game::tool::Tool;
use crate::teaching::{Cells, Task, TaskKind, TaskSet};

impl Router<'_> {
    pub(in crate::game) fn author(&mut self, command: Author) {
        let outcome = match command {
            Author::Show(page) => return self.show_author_page(page),
            Author::CloseTask => {
                let set = self.classroom.authoring.page.set();
                return self.show_author_page(set.map_or(AuthorPage::Closed, AuthorPage::Set));
            }
            Author::HideQrCode => return self.classroom.authoring.qr_code = None,
            Author::MakeTask(set) => self.make_task(set),
            Author::Keep(set) => self.keep_set(*set),
            Author::Set(id, command) => self.edit_set(id, command),
        };
        outcome.unwrap_or_else(|refusal| self.notify(refusal));
    }

    /// Stores what has been drawn on the task's board, and keeps the vetting up to date.
    pub(in crate::game) fn tend_authoring(&mut self) {
        self.mend_author_page();
        self.follow_task_board().unwrap_or_else(|refusal| self.notify(refusal));
        let is_screen_wanted = self.classroom.solving.sitting().is_some()
            || self.classroom.marking.page().is_some()
            || self.storage.asks_before_closing();
        let authoring = &mut self.classroom.authoring;
        authoring.qr_code.take_if(|_| is_screen_wanted);
        let open = authoring.page.set().and_then(|id| authoring.kept.get(id));
        authoring.checks.refresh(open.map_or(&[], |(set, _)| &set.tasks), self.jobs);
    }

    pub(in crate::game::classroom) fn take_up_sets(&mut self) {
        self.classroom.authoring.kept.take_up(&self.storage.class_entries, self.outbox);
    }

    pub(in crate::game) fn finish_keeping_set(
        &mut self,
        key: String,
        outcome: Result<(), IoError>,
    ) {
        let kept = &mut self.classroom.authoring.kept;
        let failed = kept.finish_put(key, outcome.is_ok(), &mut self.storage.class_entries);
        if let Some((set, cause)) = failed.zip(outcome.err()) {
            let notice = Notice::SetNotStored { name: set_name(set), cause: cause.into() };
            let save = Author::Set(set.id, SetCommand::SaveDraft);
            self.outbox.notices.show(notice.offering("link-save-file", save));
        } else if !kept.has_failed() {
            self.outbox.notices.dismiss(|it| matches!(it, Notice::SetNotStored { .. }));
        }
    }

    pub(in crate::game) fn shows_task_board(&self) -> bool {
        self.classroom.authoring.editor.as_ref().is_some_and(|it| it.is_on_show(self.workspaces))
    }

    /// A pattern that is opened while a task is edited is meant for that task.
    pub(in crate::game) fn open_on_task_board(&mut self, opening: Opening) {
        let workspace = self.workspaces.shown_mut();
        match workspace.setup_for(&opening) {
            Ok(setup) => workspace.open(opening, setup, self.preferences, self.outbox),
            Err(refusal) => workspace.refuse_opening(*refusal),
        }
    }

    /// Returns the offer to undo an edit of the open task that its collected answers no longer fit.
    fn offer_to_revert(&self) -> Option<Banner> {
        let Classroom { authoring, marking, .. } = &*self.classroom;
        let (set, task) = authoring.open_set().zip(authoring.open_task())?;
        let before = &authoring.editor.as_ref()?.before;
        let revert = Author::task(set.id, task.id, TaskChange::Revert(Box::new(before.clone())));
        (marking.pupils_of(set.id) > 0 && before.fingerprint() != task.fingerprint())
            .then(|| Notice::from(AuthorNotice::AnswersUnfit).offering("undo", revert))
    }

    fn show_author_page(&mut self, page: AuthorPage) {
        let offer = self.offer_to_revert().filter(|_| page != self.classroom.authoring.page);
        if self.shows_task_board() {
            self.workspaces.close_temporary(&self.preferences.settings, self.outbox);
        }
        let authoring = &mut self.classroom.authoring;
        if authoring.page.set().is_some() && page == AuthorPage::Sets {
            self.storage.offer_backup_if_at_risk(self.outbox);
        }
        (authoring.page, authoring.editor) = (page, None);
        if let Some(task) = authoring.open_task() {
            self.lab.close();
            self.lessons.leave(self.workspaces, &self.preferences.settings, self.outbox);
            let editor = TaskEditor::open(task, self.workspaces, self.preferences, self.outbox);
            authoring.editor = Some(editor);
        }
        offer.into_iter().for_each(|offer| self.outbox.notices.show(offer));
    }

    /// Another window may have changed or deleted what is open, and a lesson or a tab may have taken
    /// the place of the task's board.
    fn mend_author_page(&mut self) {
        let authoring = &self.classroom.authoring;
        let task = authoring.open_task().filter(|_| self.shows_task_board());
        match (authoring.page, task.zip(authoring.editor.as_ref())) {
            (page, _) if page.set().is_some() && authoring.open_set().is_none() => {
                self.show_author_page(AuthorPage::Sets)
            }
            (AuthorPage::Task(set, _), None) => self.show_author_page(AuthorPage::Set(set)),
            (page, Some((task, editor))) if task.board != editor.board => {
                self.show_author_page(page)
            }
            _ => {}
        }
    }

    fn follow_task_board(&mut self) -> Result<(), Notice> {
        let authoring = &mut self.classroom.authoring;
        // A machine is judged by its lesson's own board.
        let is_free = authoring.open_task().is_some_and(|task| task.kind != TaskKind::Build);
        let (AuthorPage::Task(set, id), Some(editor), true) =
            (authoring.page, &mut authoring.editor, is_free)
        else {
            return Ok(());
        };
        let Some(board) = editor.take_edit(self.workspaces.shown_mut()) else { return Ok(()) };
        let Some(mut set) = authoring.kept.get(set).map(|(set, _)| set.clone()) else {
            return Ok(());
        };
        for task in set.tasks.iter_mut().filter(|task| task.id == id) {
            set_board(task, board.clone(), &mut editor.earlier_kinds);
            editor.follow_drawing(task, self.workspaces.shown_mut());
        }
        authoring.kept.put(set, self.outbox)?;
        editor.board = board;
        Ok(())
    }

    fn make_task(&mut self, set: Option<u64>) -> Result<(), Notice> {
        let workspace = self.workspaces.shown_mut();
        workspace.hold_still();
        let task = new_task(present_board(workspace).map_err(AuthorNotice::from)?);
        let authoring = &mut self.classroom.authoring;
        let set = set.and_then(|id| authoring.set(id).cloned());
        let set = set.unwrap_or_else(|| authoring.new_set(self.preferences.language));
        let (id, end) = (set.id, set.tasks.len());
        let task = authoring.add_task(set, (end, task), self.outbox)?;
        self.show_author_page(AuthorPage::Task(id, task));
        Ok(())
    }

    fn keep_set(&mut self, set: TaskSet) -> Result<(), Notice> {
        let (id, name) = (set.id, set_name(&set));
        let has_replaced = self.classroom.authoring.replace(set, self.outbox)?;
        self.show_author_page(AuthorPage::Set(id));
        if has_replaced {
            self.offer_undo(AuthorNotice::Replaced { name }, Author::Set(id, SetCommand::Restore));
        } else {
            self.notify(AuthorNotice::Kept { name }.into());
        }
        Ok(())
    }

    fn offer_undo(&mut self, notice: AuthorNotice, undo: Author) {
        self.workspaces.shown_mut().notices.show(Notice::from(notice).offering("undo", undo));
    }

    fn withdraw_undo(&mut self) {
        self.workspaces.shown_mut().notices.dismiss(|it| matches!(it, Notice::Author(_)));
    }

    fn edit_set(&mut self, id: u64, command: SetCommand) -> Result<(), Notice> {
        let (authoring, language) = (&mut self.classroom.authoring, self.preferences.language);
        match (command, authoring.set(id).cloned()) {
            (SetCommand::Restore, _) => {
                authoring.restore_set(id, self.outbox)?;
                self.withdraw_undo();
            }
            (_, None) => {}
            (SetCommand::Title(title), Some(set)) => {
                authoring.kept.put(TaskSet { title, ..set }, self.outbox)?
            }
            (SetCommand::Test(is_test), Some(set)) => {
                authoring.kept.put(TaskSet { is_test, ..set }, self.outbox)?
            }
            (SetCommand::Duplicate, Some(set)) => {
                let copy = authoring.duplicate(set, language, self.outbox)?;
                self.show_author_page(AuthorPage::Set(copy));
            }
            (SetCommand::Delete, Some(set)) => {
                authoring.deleted_sets.extend(authoring.kept.erase(id, self.outbox));
                self.mend_author_page();
                let undo = Author::Set(id, SetCommand::Restore);
                self.offer_undo(AuthorNotice::Deleted { name: set_name(&set) }, undo);
            }
            (SetCommand::CopyStep(lesson, index), Some(set)) => {
                let (name, end) = (set_name(&set), set.tasks.len());
                let task = Task::of_lesson_step(0, lesson, index, language);
                authoring.add_task(set, (end, task), self.outbox)?;
                if authoring.page == AuthorPage::Steps(id) {
                    self.show_author_page(AuthorPage::Set(id));
                } else {
                    self.notify(AuthorNotice::StepAdded { name }.into());
                }
            }
            (SetCommand::Task(task, command), Some(set)) => self.edit_task(set, task, command)?,
            (SetCommand::Send(_) | SetCommand::ShowQrCode, Some(set))
                if !authoring.is_ready(&set) =>
            {
                return Err(AuthorNotice::NotReady.into());
            }
            (SetCommand::Send(delivery), _) => self.send_set(id, delivery),
            (SetCommand::ShowQrCode, _) => self.show_qr_code(id)?,
            (SetCommand::SaveDraft, _) => self.send_set(id, Delivery::SaveFile),
        }
        Ok(())
    }

    fn edit_task(&mut self, mut set: TaskSet, id: u32, command: TaskCommand) -> Result<(), Notice> {
        let (authoring, set_id) = (&mut self.classroom.authoring, set.id);
        let is_open = authoring.page == AuthorPage::Task(set_id, id);
        match (command, set.tasks.iter().position(|task| task.id == id)) {
            (TaskCommand::Restore, _) => {
                authoring.restore_task(set, id, self.outbox)?;
                self.withdraw_undo();
            }
            (_, None) => {}
            (TaskCommand::Change(change), Some(index)) => {
                let editor = authoring.editor.as_mut().filter(|_| is_open);
                let mut none = Vec::new();
                let earlier_kinds = editor.map_or(&mut none, |it| &mut it.earlier_kinds);
                if let TaskChange::Revert(_) = change {
                    self.outbox.notices.dismiss(|it| *it == AuthorNotice::AnswersUnfit.into());
                }
                change.apply(&mut set.tasks[index], earlier_kinds);
                authoring.kept.put(set, self.outbox)?;
            }
            (TaskCommand::TakeArea, _) => {
                let area = self.take_selected_area()?;
                self.edit_task(set, id, area.into())?;
            }
            (TaskCommand::Move(places), Some(index)) => {
                let task = set.tasks.remove(index);
                let index = index.saturating_add_signed(places);
                authoring.insert_task(set, (index, task), self.outbox)?;
            }
            (TaskCommand::Duplicate, Some(index)) => {
                let copy = set.tasks[index].clone();
                authoring.add_task(set, (index + 1, copy), self.outbox)?;
            }
            (TaskCommand::Delete, Some(index)) => {
                let task = set.tasks.remove(index);
                let name = task_name(&task);
                authoring.kept.put(set, self.outbox)?;
                authoring.deleted_tasks.push(DeletedTask { set: set_id, index, task });
                self.mend_author_page();
                let undo = Author::task(set_id, id, TaskCommand::Restore);
                self.offer_undo(AuthorNotice::Deleted { name }, undo);
            }
            (TaskCommand::Try, Some(index)) => {
                self.show_author_page(AuthorPage::Set(set_id));
                let back =
                    if is_open { AuthorPage::Task(set_id, id) } else { AuthorPage::Set(set_id) };
                self.try_set(set, index, back);
            }
        }
        Ok(())
    }

    /// With nothing selected, it hands the teacher the tool for that.
    fn take_selected_area(&mut self) -> Result<TaskChange, AuthorNotice> {
        let (workspace, side) = (self.workspaces.shown_mut(), Cells::LONGEST_SIDE);
        match workspace.editor().selected() {
            None => {
                workspace.point(Pointer::Choose(Tool::Select));
                Err(AuthorNotice::SelectArea)
            }
            Some(area) if area.width.max(area.height) > side => {
                Err(AuthorNotice::AreaTooLarge { side })
            }
            area => {
                workspace.select_area(None);
                workspace.point(Pointer::Choose(Tool::Draw));
                workspace.notices.dismiss(|it| matches!(it, Notice::Author(_)));
                Ok(TaskChange::Area(area))
            }
        }
    }

    fn send_set(&mut self, id: u64, delivery: Delivery) {
        if let Some(link) = self.classroom.authoring.link_of(id, self.preferences) {
            self.outbox.send(link.outgoing().by(delivery));
        }
    }

    fn show_qr_code(&mut self, id: u64) -> Result<(), AuthorNotice> {
        let authoring = &mut self.classroom.authoring;
        let code = authoring.link_of(id, self.preferences).map(|link| link.qr_code());
        authoring.qr_code = code.transpose()?;
        // A run behind the code would go on unseen.
        self.workspaces.shown_mut().hold_still();
        Ok(())
    }
}
