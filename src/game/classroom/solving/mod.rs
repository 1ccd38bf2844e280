//! A pupil doing a teacher's set. Each page has a temporary workspace, so their own board waits.

mod command;
mod guarding;
mod handing_in;
mod keeping;
mod open_task;
mod routing;
mod sitting;
mod work;

use std::collections::BTreeMap;

pub use self::command::{Solve, SolveNotice};
pub use self::open_task::OpenTask;
pub use self::sitting::{Sitting, Stage};
pub use self::work::{TaskStatus, Work};
use crate::game::outbox::now;
use crate::game::seeds::Seeds;
use crate::teaching::TaskSet;

pub struct Solving {
    sitting: Option<Sitting>,
    /// This is all the work on this device, apart from the sitting's.
    works: Vec<Work>,
    deleted: Vec<Work>,
    entries: BTreeMap<u64, keeping::Entry>,
    has_listed: bool,
    ids: Seeds,
}

impl Solving {
    pub(super) fn new(entropy: u64) -> Self {
        let (works, deleted, entries) = Default::default();
        Self { sitting: None, works, deleted, entries, has_listed: false, ids: Seeds::new(entropy) }
    }

    pub fn sitting(&self) -> Option<&Sitting> {
        self.sitting.as_ref()
    }

    /// Returns the work that is not open, the latest first.
    pub fn works(&self) -> Vec<&Work> {
        let mut works = Vec::from_iter(&self.works);
        works.sort_by_key(|work| std::cmp::Reverse(work.changed_at()));
        works
    }

    fn new_work(&mut self, set: TaskSet) -> Work {
        Work::new(self.ids.long() ^ now(), set)
    }

    fn take_work(&mut self, id: u64) -> Option<Work> {
        self.works.extract_if(.., |work| work.id == id).next()
    }

    /// Ends the sitting, and returns its work unless it was a trial.
    fn end_sitting(&mut self) -> Option<&Work> {
        let mut work = self.sitting.take().filter(|it| !it.is_trial())?.work;
        work.leave();
        self.works.push(work);
        self.works.last()
    }
}
