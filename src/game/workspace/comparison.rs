//! The same drawing under other rules or on other boards, in step with the user's own.

use std::sync::Arc;

use super::board::Board;
use super::history::Change;
use crate::engine::Snapshot;
use crate::game::command::{Adjust, Compare};
use crate::game::jobs::{Jobs, Share, Turn};
use crate::game::notice::Notice;
use crate::game::preferences::Limits;
use crate::library::Preset;
use crate::pattern::{Pattern, Rect};
use crate::rule::{Edges, Setup, Topology};
use crate::task::Budget;

const RULES: [&str; 4] = ["life", "highlife", "seeds", "maze"];
/// Every pane starts again whenever a cell is drawn, so the board must be quick to copy.
const LARGEST_BOARD: u64 = 2048 * 2048;
const MOST_CELL_BYTES: usize = 1 << 20;
const HISTORY_BYTES: usize = 16 << 20;

/// How a pane's rule and board differ from the user's. What does not differ follows theirs.
pub(crate) type Difference = [Option<Adjust>; 2];

pub struct Pane {
    pub(crate) board: Board,
    /// Says why it has stopped.
    pub halt: Option<Notice>,
    difference: Difference,
}

#[derive(Default)]
pub(crate) struct Comparison {
    panes: Vec<Pane>,
    /// What the panes started from, with the rule and board that they differ from.
    drawing: Option<Snapshot>,
    pub(crate) turn: Turn,
}

fn is_large(grid: Topology) -> bool {
    !grid.is_vast() && grid.area() > LARGEST_BOARD
}

fn check_pane(setup: &Setup, cells: &Pattern) -> Result<(), Notice> {
    if setup.grid.is_some_and(is_large) {
        Err(Notice::TooLargeToCompare)
    } else if cells.bounds().is_some_and(|bounds| !Rect::from(setup).encloses(bounds)) {
        Err(Notice::NoRoomToCompare)
    } else {
        Ok(setup.check()?)
    }
}

impl Pane {
    pub(crate) const MOST: usize = 3;

    fn is_at(&self, generation: u64) -> bool {
        !self.board.is_starting() && (self.halt.is_some() || self.board.generation() == generation)
    }

    fn go_to(&mut self, generation: u64, budget: Budget) {
        let board = &mut self.board;
        // A pane that stands still must still get its engine.
        if board.is_starting() {
            board.finish_work(budget);
        }
        if generation == board.generation() {
            return;
        }
        if generation < board.generation() {
            self.halt = None;
            board.approach(Change::Travel, generation);
        }
        if self.halt.is_none() {
            board.skip_periods(generation);
            let outcome = board.run(generation.saturating_sub(board.generation()), budget);
            self.halt = outcome
                .err()
                .map(|halt| halt.explain(board.generation(), board.resources()).into());
        }
    }
}

impl Comparison {
    pub(crate) fn panes(&self) -> &[Pane] {
        &self.panes
    }

    pub(crate) fn boards<'a>(&'a self, own: &'a Board) -> impl Iterator<Item = &'a Board> {
        [own].into_iter().chain(self.panes.iter().map(|pane| &pane.board))
    }

    pub(super) fn boards_mut<'a>(
        &'a mut self,
        own: &'a mut Board,
    ) -> impl Iterator<Item = &'a mut Board> {
        [own].into_iter().chain(self.panes.iter_mut().map(|pane| &mut pane.board))
    }

    pub(crate) fn differences(&self) -> Vec<Difference> {
        self.panes.iter().map(|pane| pane.difference.clone()).collect()
    }

    pub(crate) fn is_at(&self, generation: u64) -> bool {
        self.panes.iter().all(|pane| pane.is_at(generation))
    }

    pub(crate) fn analyse(&mut self, budget: Budget) {
        for pane in &mut self.panes {
            pane.board.analyse(budget);
        }
    }

    pub(crate) fn apply(
        &mut self,
        command: Compare,
        own: &mut Board,
        last_finite: Topology,
    ) -> Result<(), Notice> {
        let (mut all, Setup { rule, grid }) = (self.differences(), own.setup().clone());
        let rules = RULES.iter().filter_map(|id| Preset::all().find(|preset| preset.id == *id));
        let mut rules = (rules.filter(|preset| preset.rule != rule))
            .map(|preset| [Some(Adjust::Rule(preset.rule.clone())), None]);
        match command {
            Compare::Rules => all = rules.collect(),
            Compare::Edges => {
                let others = [Some(Edges::Joined), Some(Edges::Walls), None].into_iter();
                all = (others.filter(|&edges| edges != grid.map(Topology::edges)))
                    .map(|edges| [None, Some(edges.map_or(Adjust::Infinite, Adjust::Edges))])
                    .collect();
            }
            Compare::Add => all.extend(rules.find(|rule| !all.contains(rule))),
            Compare::Adjust(index, adjust) if index < all.len() => {
                let half = usize::from(!matches!(adjust, Adjust::Rule(_)));
                all[index][half] = Some(adjust)
            }
            Compare::Remove(index) if index < all.len() => _ = all.remove(index),
            Compare::Adjust(..) | Compare::Remove(_) => {}
            Compare::Stop => all.clear(),
        }
        self.set(all, own, last_finite)
    }

    /// Starts a pane for each difference, from the last edit of the user's own board.
    pub(crate) fn set(
        &mut self,
        differences: Vec<Difference>,
        own: &mut Board,
        last_finite: Topology,
    ) -> Result<(), Notice> {
        *self = Self::default();
        if differences.is_empty() {
            return Ok(());
        }
        let drawing = (!own.setup().grid.is_some_and(is_large)).then(|| own.last_edit());
        let drawing = drawing.filter(|it| it.cells.heap_bytes() <= MOST_CELL_BYTES);
        let drawing = drawing.ok_or(Notice::TooLargeToCompare)?;
        let limits = Limits { resources: own.spare_resources(), history_bytes: HISTORY_BYTES };
        let pane = |difference: Difference| {
            let adjust =
                |setup: Setup, adjust: &Adjust| adjust.choice(&setup, last_finite).over(&setup);
            let setup = difference.iter().flatten().fold(drawing.setup.clone(), adjust);
            let (start, halt) = match check_pane(&setup, &drawing.cells) {
                Ok(()) => (drawing.clone().under(setup), None),
                Err(cause) => {
                    (Snapshot::new(drawing.setup.clone(), Pattern::default()), Some(cause))
                }
            };
            Pane { board: Board::new(start, limits), halt, difference }
        };
        self.panes = differences.into_iter().take(Pane::MOST).map(pane).collect();
        self.drawing = Some(drawing);
        Ok(())
    }

    /// Starts the panes again if the drawing has changed, and brings them to its generation.
    pub(crate) fn refresh(
        &mut self,
        own: &mut Board,
        last_finite: Topology,
        jobs: &mut Jobs,
    ) -> Result<(), Notice> {
        let Some(known) = &self.drawing else { return Ok(()) };
        let drawing = own.last_edit();
        if !Arc::ptr_eq(&known.cells, &drawing.cells)
            || (&known.setup, known.generation) != (&drawing.setup, drawing.generation)
        {
            self.set(self.differences(), own, last_finite)?;
        }
        // Panes that are already behind go on in the tick, or every command would spend the frame on them.
        if !self.turn.is_listed() {
            self.catch_up(own.generation(), jobs);
        }
        Ok(())
    }

    pub(crate) fn catch_up(&mut self, generation: u64, jobs: &mut Jobs) {
        // A halted pane that is ahead goes back, and may then run again.
        let is_due = |pane: &Pane| !pane.is_at(generation) || pane.board.generation() > generation;
        self.turn.set(self.panes.iter().any(is_due), jobs);
        if jobs.has_time_for(&self.turn) {
            jobs.spend(Share::All, |budget| self.go_to(generation, budget));
            self.turn.set(!self.is_at(generation), jobs);
        }
    }

    pub(crate) fn go_to(&mut self, generation: u64, budget: Budget) {
        self.panes.iter_mut().for_each(|pane| pane.go_to(generation, budget));
    }
}
