//! A board that is out of sight, and gives up the memory that it can do without.

use super::Board;
use crate::pattern::Pattern;

impl Board {
    /// Returns what the engine, the history and the copy of the present take together.
    pub fn heap_bytes(&self) -> usize {
        let present = self.engine.made_copy();
        let copy = present.filter(|it| !self.history.is_at(it)).map(|it| it.cells.heap_bytes());
        // Parked rows are that copy itself. A parked tree has counts too, which take about as much.
        let is_rows = present.is_some_and(|it| matches!(*it.cells, Pattern::Rows(_)));
        let engine = if self.engine.is_parked() && is_rows { 0 } else { self.engine.heap_bytes() };
        engine + copy.unwrap_or(0) + self.history.heap_bytes()
    }

    /// A search for the fate has an engine of its own. It begins again with the next run.
    pub(crate) fn stop_analysing(&mut self) {
        if self.watcher.is_busy() {
            self.watcher = Default::default();
        }
    }

    /// Drops the engine and the checkpoints, which can be made again. [`Self::set_resources`] starts
    /// another engine.
    pub(crate) fn park(&mut self) {
        self.end_step();
        self.engine.park();
        self.history.drop_checkpoints();
    }
}
