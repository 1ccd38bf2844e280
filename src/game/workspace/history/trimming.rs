//! Keeping the history within its memory budget.

use std::collections::HashSet;
use std::sync::Arc;

use super::{History, Step};
use crate::engine::Snapshot;

/// The segment that the board is in keeps this many, or a step back would start from its beginning.
const PRESENT_CHECKPOINTS: usize = 4;

impl History {
    pub fn heap_bytes(&self) -> usize {
        self.fixed_bytes() + self.segment_bytes()
    }

    /// Returns the bytes that dropping checkpoints does not free.
    fn fixed_bytes(&self) -> usize {
        let mut counted = HashSet::new();
        let starts = self.tree.iter().map(|(_, segment)| segment.start());
        let snapshots = self.steps.iter().filter_map(Step::snapshot).chain(starts);
        let cells = snapshots.filter(|snapshot| counted.insert(Arc::as_ptr(&snapshot.cells)));
        let edits = self.steps.iter().map(|step| size_of_val(step.painted()));
        cells.map(|snapshot| snapshot.cells.heap_bytes()).chain(edits).sum::<usize>()
            + size_of_val(&*self.steps)
    }

    fn segment_bytes(&self) -> usize {
        self.tree.iter().map(|(_, segment)| segment.heap_bytes()).sum()
    }

    pub(crate) fn budget_bytes(&self) -> usize {
        self.budget_bytes
    }

    pub(crate) fn set_budget(&mut self, bytes: usize) {
        self.budget_bytes = bytes;
        self.trim();
    }

    /// Says whether the present step holds these very cells.
    pub(crate) fn is_at(&self, present: &Snapshot) -> bool {
        self.step().snapshot().is_some_and(|it| Arc::ptr_eq(&it.cells, &present.cells))
    }

    pub(crate) fn drop_checkpoints(&mut self) {
        while self.drop_a_checkpoint() {}
    }

    /// Makes the present step the first, if it holds a whole board.
    pub(crate) fn forget_undo(&mut self) {
        if self.step().snapshot().is_some() {
            self.steps.drain(..std::mem::take(&mut self.cursor));
            self.drop_unreachable_segments();
        }
    }

    /// Says whether trimming has dropped an undo or the timeline's start since this was last asked.
    pub(crate) fn take_forgot_steps(&mut self) -> bool {
        std::mem::take(&mut self.forgot_steps)
    }

    /// Gets back within the budget: with checkpoints, which can be recomputed, then with the oldest
    /// steps, and then with the start of the timeline. The last change can always be undone.
    pub(super) fn trim(&mut self) {
        let mut fixed = self.fixed_bytes();
        while fixed + self.segment_bytes() > self.budget_bytes {
            if self.drop_a_checkpoint() {
                continue;
            } else if !self.drop_oldest_steps() && !self.drop_oldest_segment() {
                return;
            }
            (fixed, self.forgot_steps) = (self.fixed_bytes(), true);
        }
    }

    /// Segments that only undo can reach give up their checkpoints first.
    fn drop_a_checkpoint(&mut self) -> bool {
        let now = self.present.generation;
        let present = self.timeline().locate(now).map(|here| here.id);
        let line: HashSet<_> = self.tree.line(self.step().position.tip).map(|(id, _)| id).collect();
        let spare = self.tree.iter().filter(|&(id, segment)| {
            segment.spare_checkpoints() > if Some(id) == present { PRESENT_CHECKPOINTS } else { 0 }
        });
        let fullest = spare.max_by_key(|(id, segment)| (!line.contains(id), segment.heap_bytes()));
        let fullest = fullest.map(|(id, _)| id).and_then(|id| self.tree.get_mut(id));
        fullest.map(|segment| segment.drop_a_checkpoint(now)).is_some()
    }

    fn drop_oldest_steps(&mut self) -> bool {
        let Some(first) = (1..self.cursor).find(|&index| self.steps[index].snapshot().is_some())
        else {
            return false;
        };
        self.steps.drain(..first);
        self.cursor -= first;
        self.drop_unreachable_segments();
        true
    }

    /// A segment can be dropped only if no remaining step is in it.
    fn drop_oldest_segment(&mut self) -> bool {
        let line: Vec<_> = self.tree.line(self.step().position.tip).collect();
        let [.., (_, second), (oldest, _)] = line[..] else { return false };
        let cut = second.start().generation;
        let is_later = |step: &Step| {
            step.position.tip != Some(oldest)
                && step.snapshot().is_none_or(|it| it.generation >= cut)
        };
        let is_unused = self.present.generation >= cut && self.steps.iter().all(is_later);
        if is_unused {
            self.tree.remove(oldest);
        }
        is_unused
    }

    pub(super) fn drop_unreachable_segments(&mut self) {
        self.tree.keep_lines_to(self.steps.iter().filter_map(|step| step.position.tip));
    }
}
