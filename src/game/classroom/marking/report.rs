//! What became of each link that the teacher last brought in.

use std::collections::BTreeMap;

use super::command::{Collect, MarksPage};
use super::store::HandIns;
use crate::teaching::{HandInId, MarksTable, Source, pupil_name};
use crate::text::Message;

/// Beyond this many, what could not be read is only counted.
const MOST_UNREAD: usize = 4000;

#[derive(Default)]
pub struct Report {
    /// These stay through later pastes, until the teacher clears them.
    unread: Vec<(Source, Message)>,
    /// Each has whether it was new.
    arrivals: Vec<(Source, HandInId, bool)>,
    /// The next arrival begins a new report.
    is_finished: bool,
    /// This many could not be read, besides those that have a remark.
    pub unlisted: usize,
    /// This many were added to the table on show.
    pub added: usize,
    /// The most pressing are first.
    pub remarks: Vec<Remark>,
}

pub struct Remark {
    pub concern: Concern,
    pub source: Source,
    pub text: Message,
    /// This shows what it speaks of.
    pub show: Option<Collect>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Concern {
    Unread,
    OtherSet,
    SameName,
    Repeat,
}

impl Report {
    pub fn count(&self, concern: Concern) -> usize {
        let unlisted = if concern == Concern::Unread { self.unlisted } else { 0 };
        unlisted + self.remarks.iter().filter(|it| it.concern == concern).count()
    }

    pub fn is_empty(&self) -> bool {
        self.added == 0 && self.remarks.is_empty()
    }

    pub(super) fn has_arrivals(&self) -> bool {
        !self.arrivals.is_empty()
    }

    pub(super) fn begin(&mut self) {
        if std::mem::take(&mut self.is_finished) {
            self.arrivals.clear();
        }
    }

    pub(super) fn finish(&mut self) {
        self.is_finished = true;
    }

    pub(super) fn add_unread(&mut self, source: Source, cause: impl Into<Message>) {
        let unread = (source, cause.into());
        if self.unread.len() == MOST_UNREAD {
            self.unlisted += 1;
        } else if !self.unread.contains(&unread) {
            self.unread.push(unread);
        }
    }

    pub(super) fn add_arrival(&mut self, source: Source, id: HandInId, is_new: bool) {
        self.arrivals.push((source, id, is_new));
    }

    pub(super) fn note_was_stored(&mut self, id: HandInId) {
        self.arrivals.iter_mut().filter(|it| it.1 == id).for_each(|it| it.2 = false);
    }

    /// Returns the set that most of the arrivals answer, and one of the teacher's own before any other.
    pub(super) fn main_set(&self, is_own: impl Fn(u64) -> bool) -> Option<u64> {
        let mut counts = BTreeMap::<u64, usize>::new();
        self.arrivals.iter().for_each(|(_, id, _)| *counts.entry(id.set).or_default() += 1);
        counts.into_iter().max_by_key(|&(set, count)| (is_own(set), count)).map(|(set, _)| set)
    }

    /// Puts the remarks in words, for a teacher who is looking at `table`.
    pub(super) fn review(
        &mut self,
        store: &HandIns,
        table: &MarksTable,
        own_title: impl Fn(u64) -> Option<String>,
    ) {
        let unread = self.unread.iter().cloned();
        let remark = |(source, text)| Remark { concern: Concern::Unread, source, text, show: None };
        (self.remarks, self.added) = (unread.map(remark).collect(), 0);
        for &(ref source, id, is_new) in &self.arrivals {
            let Some(hand_in) = store.get(id) else { continue };
            let (row, title) = (table.row(id), own_title(id.set));
            self.added += usize::from(is_new && row.is_some());
            let (concern, key) = match row {
                None if title.is_some() => (Concern::OtherSet, "marks-remark-other-set"),
                None => (Concern::OtherSet, "marks-remark-unknown-set"),
                Some(_) if !is_new => (Concern::Repeat, "marks-remark-repeat"),
                Some(row) if row.namesakes == 1 => continue,
                Some(row) if row.counts => (Concern::SameName, "marks-remark-counts"),
                Some(_) => (Concern::SameName, "marks-remark-does-not-count"),
            };
            let title = title.unwrap_or_else(|| hand_in.answers.title.clone());
            let text = Message::new(key).with("name", pupil_name(hand_in)).with("title", title);
            let show = row.map_or(Collect::Show(id.set), |_| Collect::Turn(MarksPage::Pupil(id)));
            self.remarks.push(Remark { concern, source: source.clone(), text, show: Some(show) });
        }
        self.remarks.sort_by_key(|it| it.concern);
    }
}
