//! The router's part in collecting answers, and in replaying one.

use super::intake::Leftover;
use super::{Collect, MarksPage, Report};
use crate::game::classroom::Author;
use crate::game::command::{Pointer, Reply};
use crate::game::exports::save_bytes;
use crate::game::file_name;
use crate::game::jobs::Share;
use crate::game::notice::Notice;
use crate::game::outbox::{Effect, StorageRequest};
use crate::game::router::Router;
use crate::game::saving::FileRef;
use crate::game::speed::RunSpeed;
use crate::game::tool::Tool;
use crate::library::GoalEnding;
use crate::teaching::{
    Answer, Coded, CollectError, MOST_AT_ONCE, Source, TaskKind, TaskSet, codes_in, may_hold_codes,
};

fn first_set_in(text: &str) -> Option<TaskSet> {
    match codes_in(text).next()?.read() {
        Ok(Coded::Tasks(set)) => Some(set),
        _ => None,
    }
}

impl Router<'_> {
    pub(in crate::game) fn collect(&mut self, command: Collect) {
        let (marking, outbox) = (&mut self.classroom.marking, &mut *self.outbox);
        match command {
            Collect::Show(set) => {
                (marking.set, marking.table_version) = (Some(set), None);
                outbox.request(StorageRequest::List);
                self.turn_marks_to(Some(MarksPage::Table));
            }
            Collect::Turn(page) if marking.page.is_some() => self.turn_marks_to(Some(page)),
            Collect::Turn(_) => {}
            Collect::Close => {
                if !marking.table.rows.is_empty() {
                    self.storage.offer_backup_if_at_risk(outbox);
                }
                self.close_marks()
            }
            Collect::Paste => outbox.send(Effect::ReadClipboard),
            Collect::PasteText(text) => self.collect_text(text, None),
            Collect::ChooseFiles => outbox.send(Effect::ChooseFiles),
            Collect::UseOfferedSet(index) => {
                let set = marking.offered_sets().nth(index).map(|(_, set)| set.clone());
                set.into_iter().for_each(|set| self.author(Author::Keep(set.into())))
            }
            Collect::MarkWords(id, task, is_right) => {
                marking.store.note(id, |notes| _ = notes.words.insert(task, is_right), outbox)
            }
            Collect::Count(id) => {
                let now = outbox.next_timestamp();
                marking.store.note(id, |notes| notes.chosen_at = now, outbox)
            }
            Collect::Remove(id) => {
                marking.pass_on_marks(id, outbox);
                marking.remove(vec![id], outbox)
            }
            Collect::RemoveAll => {
                marking.remove(marking.table.rows.iter().map(|it| it.hand_in.id).collect(), outbox)
            }
            Collect::Undo => {
                let removed = marking.removed.pop().into_iter().flatten();
                removed.for_each(|hand_in| marking.store.put_back(hand_in, outbox))
            }
            Collect::KeepAgain => marking.store.write_failed(outbox),
            Collect::ClearReport => marking.report = Report::default(),
            Collect::Export => {
                let stem = Some(file_name::stem(&marking.table.set.title));
                let stem = stem.filter(|it| !it.is_empty()).unwrap_or("answers".into());
                let csv = marking.table.to_csv(self.preferences.language);
                save_bytes(format!("{stem}.csv"), csv.into_bytes(), None, outbox)
            }
        }
    }

    /// Something else is about to take the screen.
    pub(in crate::game) fn close_marks(&mut self) {
        self.turn_marks_to(None);
    }

    fn turn_marks_to(&mut self, page: Option<MarksPage>) {
        let marking = &mut self.classroom.marking;
        let was_open = std::mem::replace(&mut marking.page, page).is_some();
        (marking.tally, marking.review) = (None, None);
        // From one answer to the next, the board stays until the new one is known.
        if !matches!(page, Some(MarksPage::Answer { .. })) {
            self.stop_replaying();
        }
        if page.is_some() && !was_open {
            self.lab.close();
            let workspace = self.workspaces.shown_mut();
            workspace.hold_still();
            workspace.stop_loading();
            workspace.notices.board_changed();
        }
    }

    pub(in crate::game::classroom) fn collect_text(&mut self, text: String, file: Option<FileRef>) {
        self.show_arrivals();
        self.classroom.marking.intake.is_for_answers = true;
        self.classroom.marking.intake.add_text(text, file);
    }

    /// A table that is on show stays. Otherwise the answers decide which is shown.
    fn show_arrivals(&mut self) {
        let marking = &mut self.classroom.marking;
        if marking.page.is_none() {
            (marking.set, marking.table_version) = (None, None);
        }
        self.turn_marks_to(Some(MarksPage::Table));
    }

    /// A file that was opened as a pattern has turned out to have a set or answers.
    pub(in crate::game) fn open_file_of_codes(&mut self, file: FileRef, text: String) {
        if codes_in(&text).any(|code| code.is_answers) || !self.open_codes(&text) {
            self.collect_text(text, Some(file));
        }
    }

    /// Takes files that may have sets or answers. Returns those that can have their tabs at once.
    pub(in crate::game) fn offer_files_to_marking(&mut self, files: Vec<FileRef>) -> Vec<FileRef> {
        let marking = &mut self.classroom.marking;
        let is_open = marking.page.is_some();
        if files.is_empty() || !(is_open || files.iter().any(|it| may_hold_codes(&it.name))) {
            return files;
        }
        if files.len() > MOST_AT_ONCE {
            marking.refuse(None, CollectError::TooMany { limit: MOST_AT_ONCE });
            self.show_arrivals();
        } else {
            marking.intake.is_for_answers |= is_open;
            marking.intake.add_files(files, self.outbox);
        }
        Vec::new()
    }

    /// Heeds a reply, and hands it back unless it was for the table alone.
    pub(in crate::game) fn offer_to_marking(&mut self, reply: Reply) -> Option<Reply> {
        let marking = &mut self.classroom.marking;
        let is_open = marking.page.is_some();
        match reply {
            Reply::Read(id, bytes) if marking.intake.expects(id) => {
                marking.intake.receive(id, bytes)
            }
            Reply::Reading(id, file) if is_open && may_hold_codes(&file.name) => {
                marking.intake.expect(id, file)
            }
            Reply::Clipboard(Ok(text)) if is_open => self.collect_text(text, None),
            Reply::Clipboard(Err(_)) if is_open => marking.refuse(None, "marks-no-clipboard"),
            Reply::Stored(ref key, ref outcome) => {
                marking.store.finish_writing(key, outcome, &mut self.storage.class_entries);
                return Some(reply);
            }
            reply => return Some(reply),
        }
        None
    }

    pub(in crate::game::classroom) fn take_up_marks(&mut self) {
        let marking = &mut self.classroom.marking;
        marking.store.take_up(&self.storage.class_entries, self.outbox);
        if marking.page.is_some() {
            self.workspaces.shown_mut().notices.dismiss(|it| *it == Notice::LastBoardKept);
        }
    }

    pub(in crate::game::classroom) fn tend_marking(&mut self) {
        self.read_answers();
        if self.classroom.marking.page.is_some() {
            self.judge_answers();
        }
        let marking = &mut self.classroom.marking;
        marking.turn.set(marking.has_work(), self.jobs);
        // Nothing moves behind the table, and the teacher is waiting for it.
        if marking.has_work() && marking.page.is_some() {
            self.jobs.note_seeking();
        }
    }

    fn read_answers(&mut self) {
        let marking = &mut self.classroom.marking;
        if !marking.has_work() {
            return;
        }
        let had_answers = marking.intake.is_for_answers;
        let has_news = self.jobs.spend(Share::All, |budget| marking.read(budget, self.outbox));
        let (is_for_answers, leftovers) = (marking.intake.is_for_answers, marking.intake.finish());
        if has_news && !had_answers {
            self.show_arrivals();
        }
        match leftovers {
            Some(leftovers) if is_for_answers => self.finish_collecting(leftovers),
            Some(leftovers) => self.open_leftovers(leftovers),
            None => {}
        }
    }

    fn finish_collecting(&mut self, leftovers: Vec<Leftover>) {
        self.classroom.marking.report.begin();
        for Leftover { file, cause, tasks, .. } in leftovers {
            let (marking, file) = (&mut self.classroom.marking, file.map(|it| it.name));
            // A set that comes among answers is only offered, since a pupil could have written it.
            let wanted = marking.missing_set().filter(|_| !marking.report.has_arrivals());
            match tasks.as_deref().and_then(first_set_in) {
                Some(set) if Some(set.id) == wanted => self.author(Author::Keep(set.into())),
                set => {
                    if let Some(set) = set {
                        marking
                            .found_sets
                            .add(Source { file: file.clone(), ..Source::default() }, set);
                    }
                    marking.refuse(file, cause)
                }
            }
        }
        let (marking, authoring) = (&mut self.classroom.marking, &self.classroom.authoring);
        marking.report.finish();
        let is_own = |id| authoring.set(id).is_some();
        marking.set = marking.set.or_else(|| marking.report.main_set(is_own));
        marking.table_version = None;
        self.outbox.request(StorageRequest::List);
    }

    /// None of the files had answers, so each is a pattern or a set of tasks.
    fn open_leftovers(&mut self, leftovers: Vec<Leftover>) {
        let (sets, patterns): (Vec<_>, Vec<_>) =
            leftovers.into_iter().partition(|it| it.tasks.is_some());
        let is_listing_sets = self.shows_list_of_sets();
        self.open_in_tabs(patterns.into_iter().filter_map(|it| it.file).collect());
        // The tabs have had their turn in this frame, and there may be no next one.
        self.tend_tabs();
        for text in sets.into_iter().filter_map(|it| it.tasks) {
            self.open_codes_while(&text, is_listing_sets);
        }
    }

    fn judge_answers(&mut self) {
        let marking = &mut self.classroom.marking;
        marking.follow(&Vec::from_iter(self.classroom.authoring.sets()));
        if !marking.page.is_some_and(|page| marking.can_show(page)) {
            self.turn_marks_to(Some(MarksPage::Table));
        }
        let marking = &mut self.classroom.marking;
        if self.jobs.spend(Share::All, |budget| marking.judge(budget)) {
            self.replay();
        }
    }

    /// Puts the pupil's board on a temporary workspace. Marks hold still, and anything else is run.
    fn replay(&mut self) {
        let Some(review) = &self.classroom.marking.review else { return };
        let (Some((board, sight)), Some(Ok(posed))) = (review.board(), &review.posed) else {
            return self.stop_replaying();
        };
        let is_run =
            matches!(review.answer, Some(Answer::Drawing(_) | Answer::Fate(_) | Answer::Period(_)));
        let of_lesson = posed.task.lesson_step().and_then(|(_, it)| it.speed?.try_into().ok());
        let speed = match (&posed.task.kind, of_lesson) {
            (_, Some(rate)) => RunSpeed::PerSecond(rate),
            (TaskKind::Make(goal), _) if matches!(goal.ending, GoalEnding::Outlasts(_)) => {
                RunSpeed::per_second(30)
            }
            _ => RunSpeed::per_second(5),
        };
        self.lessons.leave(self.workspaces, &self.preferences.settings, self.outbox);
        let workspace = self.workspaces.open_temporary(board, self.preferences, self.outbox);
        workspace.point(Pointer::Choose(Tool::Pan));
        workspace.view_mut().fit(sight);
        workspace.set_speed(speed);
        if is_run {
            workspace.start();
        }
        self.classroom.marking.is_replaying = true;
    }

    fn stop_replaying(&mut self) {
        if std::mem::take(&mut self.classroom.marking.is_replaying) {
            self.workspaces.close_temporary(&self.preferences.settings, self.outbox);
        }
    }
}
