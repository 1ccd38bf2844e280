//! The answers that a teacher has collected, and the page that shows them as a table.

mod command;
mod found_sets;
mod intake;
mod report;
mod routing;
mod store;

use std::collections::BTreeSet;

pub use self::command::{Collect, MarksPage};
use self::found_sets::FoundSets;
use self::intake::Intake;
pub use self::report::{Concern, Report};
pub use self::store::MOST_FOR_A_SET;
use self::store::{EntryNews, HandIns};
use super::authoring::task_name;
use crate::game::jobs::Turn;
use crate::game::notice::IoError;
use crate::game::outbox::{Outbox, StorageRequest};
use crate::task::Budget;
use crate::teaching::{
    FoundAnswers, Grader, HandIn, HandInId, MarksTable, Review, Source, Tally, TaskSet, pupil_name,
};
use crate::text::Message;

#[derive(Default)]
pub struct Marking {
    /// This is `None` while the board is on show instead.
    page: Option<MarksPage>,
    /// This is `None` until the first answers say which set is meant.
    set: Option<u64>,
    store: HandIns,
    intake: Intake,
    found_sets: FoundSets,
    report: Report,
    grader: Grader,
    table: MarksTable,
    /// The table was made from this version of the store. `None` has it made again.
    table_version: Option<u64>,
    has_own_set: bool,
    tally: Option<Tally>,
    review: Option<Review>,
    /// The temporary workspace has the board of the review.
    is_replaying: bool,
    /// These can be put back, the latest last.
    removed: Vec<Vec<HandIn>>,
    turn: Turn,
}

impl Marking {
    /// Counts the pupils who have handed in the set with this id.
    pub fn pupils_of(&self, set: u64) -> usize {
        BTreeSet::from_iter(self.store.of_set(set).map(|it| it.answers.name.key())).len()
    }

    /// Returns the id of each set that has answers, with the title that they give it.
    pub fn sets(&self) -> Vec<(u64, &str)> {
        let mut sets = Vec::from_iter(self.store.iter().map(|it| (it.id.set, &*it.answers.title)));
        sets.dedup_by_key(|(id, _)| *id);
        sets
    }

    pub fn page(&self) -> Option<MarksPage> {
        self.page
    }

    pub(crate) fn shown_set(&self) -> Option<u64> {
        self.set
    }

    pub fn table(&self) -> &MarksTable {
        &self.table
    }

    /// Without the set, its answers are listed and not judged.
    pub fn has_own_set(&self) -> bool {
        self.has_own_set
    }

    /// Returns the id of the set whose answers are on show, if the teacher does not have it.
    pub(super) fn missing_set(&self) -> Option<u64> {
        self.set.filter(|_| self.page.is_some() && !self.has_own_set)
    }

    /// Returns the versions of the missing set that came among answers, and where each was.
    pub fn offered_sets(&self) -> impl Iterator<Item = &(Source, TaskSet)> {
        self.missing_set().into_iter().flat_map(|id| self.found_sets.versions_of(id))
    }

    pub fn report(&self) -> &Report {
        &self.report
    }

    /// Returns the tally of the task on show.
    pub fn tally(&self) -> Option<&Tally> {
        self.tally.as_ref()
    }

    /// Returns the review of the answer on show.
    pub fn review(&self) -> Option<&Review> {
        self.review.as_ref()
    }

    pub fn is_replaying(&self) -> bool {
        self.is_replaying
    }

    /// Returns what Undo would put back.
    pub(crate) fn last_removed(&self) -> Option<&[HandIn]> {
        self.removed.last().map(Vec::as_slice)
    }

    /// Returns why some hand-ins could not be stored, and how many.
    pub fn failure(&self) -> Option<(&IoError, usize)> {
        self.store.failure()
    }

    /// Says what is being done, if anything is.
    pub fn progress(&self) -> Option<Message> {
        match (self.intake.left() + usize::from(self.store.has_unread()), self.grader.left()) {
            (0, 0) => None,
            (0, count) => Some(Message::new("marks-judging").with("count", count)),
            _ => Some("marks-reading".into()),
        }
    }

    fn has_work(&self) -> bool {
        let is_judging = self.grader.left() > 0 || self.review().is_some_and(|it| !it.is_done());
        self.intake.left() > 0 || self.store.has_unread() || (self.page.is_some() && is_judging)
    }

    /// Reads what is stored and what has come in. Says whether any answers have come.
    fn read(&mut self, budget: Budget, outbox: &mut Outbox) -> bool {
        while self.store.has_unread() {
            match self.store.read_next(outbox) {
                Some(EntryNews::WasStored(id)) => self.report.note_was_stored(id),
                Some(EntryNews::Unreadable(key, cause)) => {
                    let cause = Message::new("marks-entry-unreadable").with("cause", cause);
                    self.refuse(Some(key), cause)
                }
                None => {}
            }
            if budget.is_spent() {
                return false;
            }
        }
        let found = self.intake.work(budget, &mut self.found_sets, outbox);
        if found.is_empty() {
            return false;
        }
        self.report.begin();
        self.table_version = None;
        for FoundAnswers { source, hand_in } in found {
            match self.file(&source, hand_in.map_err(Message::from), outbox) {
                Ok((id, is_new)) => self.report.add_arrival(source, id, is_new),
                Err(cause) => self.report.add_unread(source, cause),
            }
        }
        true
    }

    fn file(
        &mut self,
        source: &Source,
        hand_in: Result<HandIn, Message>,
        outbox: &mut Outbox,
    ) -> Result<(HandInId, bool), Message> {
        let mut hand_in = hand_in?;
        (hand_in.notes.source, hand_in.notes.received_at) =
            (source.clone(), outbox.next_timestamp());
        let (id, name) = (hand_in.id, pupil_name(&hand_in));
        let is_new = self.store.add(hand_in).map_err(|it| Message::from(it).with("name", name))?;
        Ok((id, is_new))
    }

    /// Reports a whole text or file that gave nothing.
    fn refuse(&mut self, file: Option<String>, cause: impl Into<Message>) {
        self.report.add_unread(Source { file, ..Source::default() }, cause);
        self.table_version = None;
    }

    /// Copies its marks to the pupil's other hand-ins that rely on them.
    fn pass_on_marks(&mut self, id: HandInId, outbox: &mut Outbox) {
        let Some(leaving) = self.store.get(id) else { return };
        let name = leaving.answers.name.key();
        let namesakes =
            Vec::from_iter(self.store.of_set(id.set).filter(|it| it.answers.name.key() == name));
        let others = namesakes.iter().filter(|it| it.id != id);
        let copies = Vec::from_iter(others.map(|it| (it.id, it.marks_from(leaving, &namesakes))));
        for (other, marks) in copies.into_iter().filter(|(_, marks)| !marks.is_empty()) {
            self.store.note(other, |notes| notes.words.extend(marks), outbox);
        }
    }

    fn remove(&mut self, ids: Vec<HandInId>, outbox: &mut Outbox) {
        let removed =
            Vec::from_iter(ids.into_iter().filter_map(|id| self.store.remove(id, outbox)));
        if !removed.is_empty() {
            self.removed.push(removed);
            outbox.request(StorageRequest::List);
        }
    }

    /// Makes the table again if the answers or the set have changed.
    fn follow(&mut self, own: &[&TaskSet]) {
        let find = |id: u64| own.iter().copied().find(|set| set.id == id);
        let set = self.set.and_then(find);
        let is_same_set = set.map_or(!self.has_own_set, |set| *set == self.table.set);
        if self.table_version == Some(self.store.version) && is_same_set {
            return;
        }
        (self.table_version, self.has_own_set) = (Some(self.store.version), set.is_some());
        let hand_ins = Vec::from_iter(self.set.into_iter().flat_map(|id| self.store.of_set(id)));
        let set = set.cloned().unwrap_or_else(|| TaskSet {
            id: self.set.unwrap_or_default(),
            title: hand_ins.first().map(|it| it.answers.title.clone()).unwrap_or_default(),
            ..TaskSet::default()
        });
        self.grader.follow(&set, &hand_ins);
        self.table = MarksTable::new(set, &hand_ins, &self.grader, task_name);
        self.report.review(&self.store, &self.table, |id| Some(find(id)?.title.clone()));
        self.tally = None;
        if !is_same_set {
            self.review = None;
        }
    }

    /// Whether what the page is about is still there.
    fn can_show(&self, page: MarksPage) -> bool {
        let (has_row, has_task) =
            (|id| self.table.row(id).is_some(), |id| self.table.column(id).is_some());
        match page {
            MarksPage::Table => true,
            MarksPage::Report => !self.report.is_empty(),
            MarksPage::Task(task) => has_task(task),
            MarksPage::Pupil(id) => has_row(id),
            MarksPage::Answer { hand_in, task, .. } => has_row(hand_in) && has_task(task),
        }
    }

    /// The answer on show comes first. Says whether its board has just become known.
    fn judge(&mut self, budget: Budget) -> bool {
        let mut is_newly_posed = false;
        if let Some(MarksPage::Answer { hand_in, task, of_first_try }) = self.page
            && let Some((task, row)) = self.table.set.task(task).zip(self.table.row(hand_in))
        {
            let review = (self.review)
                .get_or_insert_with(|| Review::new(task, &row.hand_in.answers, of_first_try));
            let was_posed = review.posed.is_some();
            review.work(budget.half());
            is_newly_posed = !was_posed && review.posed.is_some();
        }
        if self.grader.left() > 0 {
            self.grader.work(budget);
            self.table.take_grades(&self.grader);
            self.tally = None;
        }
        if let (Some(MarksPage::Task(task)), None) = (self.page, &self.tally) {
            self.tally =
                self.table.set.task(task).map(|it| Tally::of(it, &self.table, &self.grader));
        }
        is_newly_posed
    }
}
