//! Sets that came among answers. A pupil could have written one, so it waits for the teacher's word.

use std::collections::VecDeque;

use crate::teaching::{Source, TaskSet};

/// Beyond this many, the earliest is forgotten.
const MOST: usize = 128;

#[derive(Default)]
pub(super) struct FoundSets(VecDeque<(Source, TaskSet)>);

impl FoundSets {
    pub(super) fn add(&mut self, source: Source, set: TaskSet) {
        if self.0.iter().all(|(_, known)| *known != set) {
            if self.0.len() == MOST {
                self.0.pop_front();
            }
            self.0.push_back((source, set));
        }
    }

    /// Returns each version of a set, with where it was first found.
    pub(super) fn versions_of(&self, id: u64) -> impl Iterator<Item = &(Source, TaskSet)> {
        self.0.iter().filter(move |(_, set)| set.id == id)
    }
}
