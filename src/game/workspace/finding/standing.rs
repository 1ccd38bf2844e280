//! How a search stands to the board as it is now, and what taking its find would do there.

use std::sync::Arc;

use super::question::{Plan, live_cells};
use super::search::BoardSearch;
use crate::analysis::window::cell_at;
use crate::game::finding::FindGoal;
use crate::game::workspace::board::Board;
use crate::pattern::{Blend, Pattern, Point, Rect};
use crate::raster::Overlay;

/// The search goes on whatever happens to the board, and is current again once the cells are back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    Current,
    /// The board has changed because a find was put on it.
    Taken,
    /// The cells, the rule or the edges are no longer those that the search was given.
    Outdated,
}

/// A find as it would land.
pub struct Proposal {
    /// These are laid on the board, after any area that they replace has been emptied.
    pub cells: Arc<Pattern>,
    pub(crate) replaced: Option<Rect>,
    /// These are alive now, and would go.
    pub going: Pattern,
    /// This many cells would come alive.
    pub(crate) added: u128,
    /// Cells that the search knew nothing of are near enough to disturb it.
    pub is_crowded: bool,
}

impl Proposal {
    pub(crate) fn changes_something(&self) -> bool {
        self.added > 0 || !self.going.is_empty()
    }

    pub(in crate::game) fn overlay(&self) -> Overlay {
        Overlay { cells: self.cells.clone(), offsets: vec![Point::ORIGIN] }
    }

    fn of(find: &Pattern, present: &Pattern, plan: &Plan, board: &Board) -> Option<Self> {
        let both = find.blended(present, Blend::Over).ok()?;
        let only_in_the_other = |one: &Pattern| both.blended(one, Blend::Toggle).ok();
        let (new, going) = (only_in_the_other(present)?, only_in_the_other(find)?);
        let (added, is_crowded) = (new.population(), is_crowded(plan, board));
        let (cells, replaced, going) = match plan.options.goal {
            FindGoal::Still | FindGoal::Placements => (new, None, Pattern::default()),
            _ => (find.clone(), Some(plan.area), going),
        };
        Some(Self { cells: Arc::new(cells), replaced, going, added, is_crowded })
    }
}

/// Two cells can have a neighbour in common if they are two apart, and that grows with each generation.
fn is_crowded(plan: &Plan, board: &Board) -> bool {
    let Some(subject) = plan.subject else { return false };
    let generations =
        if plan.options.goal == FindGoal::Parent { plan.options.generations } else { 1 };
    let near = plan.bounds().padded(2 * u64::from(generations));
    let mut cells = near.cells().filter_map(|place| cell_at(board.setup(), place));
    cells.any(|cell| !subject.contains(cell) && board.engine().state(cell) != 0)
}

/// Tells one edit of a board from another. Running leaves it as it is, and undo brings it back.
fn last_edit(board: &Board) -> (u64, u64) {
    (board.history().drawing().number, board.history().work())
}

impl BoardSearch {
    pub(super) fn note_taken(&mut self, board: &Board) {
        self.taken_at = Some(last_edit(board));
    }

    /// A board that moves is not read, unless the question is only about a box on it.
    pub(super) fn follow(&mut self, board: &Board, is_at_rest: bool) {
        if self.seen == Some(board.version()) {
            return;
        }
        let (plan, is_periodic) = (&self.plan, self.plan.options.goal.is_periodic());
        let is_read = is_at_rest || is_periodic;
        let has_same_setup = *board.setup() == plan.request.setup;
        let steps = board.generation().abs_diff(plan.request.generation);
        let may_be_same = has_same_setup
            && steps.is_multiple_of(board.setup().rule.phases())
            && (plan.subject.is_some() || board.population() == plan.cells.population());
        let present =
            (is_read && may_be_same).then(|| live_cells(board, plan.subject).ok()).flatten();
        self.standing = match &present {
            // A parent that has run into its drawing is still the one that was taken.
            _ if has_same_setup && self.taken_at == Some(last_edit(board)) => Standing::Taken,
            Some(cells) if is_periodic || *cells == plan.cells => Standing::Current,
            _ => Standing::Outdated,
        };
        let present = present.filter(|_| self.standing == Standing::Current);
        self.leaves_cells_out = !is_periodic && board.population() > plan.cells.population();
        self.proposal = (self.shown_cells().zip(present))
            .and_then(|(find, present)| Proposal::of(find, &present, plan, board));
        self.seen = is_read.then(|| board.version());
    }
}
