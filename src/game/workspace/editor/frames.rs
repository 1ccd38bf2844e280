//! The parts of a lesson's or a task's board that the pen may change.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::game::notice::Notice;
use crate::pattern::{Pattern, Point, Rect, State};

pub(crate) struct Frames {
    /// Without any, the whole board is free.
    pub(crate) areas: Vec<Rect>,
    /// These cells keep their states.
    pub(crate) locked: BTreeMap<Point, State>,
    /// The cells as the step set them up.
    given: Arc<Pattern>,
}

impl Frames {
    pub(crate) fn new(areas: Vec<Rect>, given: Arc<Pattern>) -> Self {
        Self { areas, locked: BTreeMap::new(), given }
    }

    #[must_use]
    pub(crate) fn locking_given(self) -> Self {
        Self { locked: self.given.states().collect(), ..self }
    }

    /// Says why not, if `cell` may not get `state`. A locked cell that was cut away can be put back.
    pub(super) fn check(&self, cell: Point, state: State) -> Result<(), Notice> {
        match self.locked.get(&cell) {
            Some(&locked) if locked == state => Ok(()),
            Some(_) => Err(Notice::CellLocked),
            None if self.areas.is_empty() || self.areas.iter().any(|it| it.contains(cell)) => {
                Ok(())
            }
            None => Err(Notice::DrawInFrame),
        }
    }

    /// Returns what a cell in `state` goes back to: what the step gave, or else nothing.
    pub(super) fn state_before(&self, cell: Point, state: State) -> State {
        let given = self.given.states().find(|&(at, given)| at == cell && given != state);
        given.map_or(0, |(_, given)| given)
    }

    pub(super) fn inside(&self, cells: Pattern) -> Pattern {
        let parts = self.areas.iter().filter_map(|&area| cells.cropped(area).ok());
        let framed = parts.flat_map(|part| Vec::from_iter(part.states())).collect();
        let framed = if self.areas.is_empty() { cells } else { framed };
        let emptied = Vec::from_iter(self.locked.keys().map(|&cell| (cell, 0)));
        framed.with_states(emptied).unwrap_or_default()
    }
}
