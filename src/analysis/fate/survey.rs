//! Runs a copy of a board ahead, a generation at a time. It counts the cells, and on the plane it
//! watches for the first board to come back, perhaps moved, and perhaps among more cells.

use super::probe::{Probe, STARTING_EFFORT, has_trails};
use super::prover::{MOST_CELLS, Prover};
use crate::analysis::{Cell, cell_list};
use crate::engine::{Halt, Snapshot};
use crate::pattern::{Point, Rect};
use crate::rule::Setup;

/// One run of the copy may take this much effort.
const MOST_EFFORT: u64 = 1 << 23;
/// Running sums make a longer range cost no more for each cell, though it widens the margins.
pub(crate) const SHORT_RANGE: u64 = 5;
/// The board may come back among more cells by chance, so only this many such returns are told.
const MOST_WITH_MORE: u32 = 4;

/// Returns the effort of running an empty board for a generation and counting its cells.
pub(crate) fn base_effort(setup: &Setup) -> u64 {
    let range = setup.rule.range() as u64;
    let margins = (16 * range.min(SHORT_RANGE).pow(2)).max(range * range);
    margins + setup.as_plain().map_or(0, |grid| grid.area() / 4096)
}

pub(crate) fn step_effort(board: &Snapshot) -> u64 {
    let range = board.setup.rule.range() as u64;
    let cells = board.cells.heap_bytes() as u64 / 128 * range.min(SHORT_RANGE).pow(2);
    let restart = if has_trails(&board.setup) { STARTING_EFFORT / 4 } else { 0 };
    base_effort(&board.setup) + cells + restart
}

/// Returns how many generations of this board one run can take.
pub(crate) fn affordable(board: &Snapshot) -> u64 {
    MOST_EFFORT / step_effort(board)
}

/// Every cell of the first board is there again.
#[derive(Clone, Copy)]
pub(crate) struct Recurrence {
    pub(crate) period: u64,
    pub(crate) shift: Point,
    /// Counts the cells that are there besides.
    pub(crate) gain: u128,
}

pub(crate) struct Survey<'a> {
    prover: &'a Prover,
    probe: Probe,
    /// Each generation so far has an entry.
    pub(crate) populations: Vec<u128>,
    /// So it has here, while a recurrence is watched for.
    pub(crate) bounds: Vec<Rect>,
    /// It stops early if the population dwarfs the present one, since an explosion has no period.
    pub(crate) has_exploded: bool,
    /// Holds the first board, if it is watched for.
    cells: Option<Vec<Cell>>,
    /// Holds, for each way to move, the cell that was last missing. It is likely to be so again.
    witnesses: [usize; 9],
    with_more: u32,
}

impl<'a> Survey<'a> {
    /// Starts a survey of the present board.
    pub(crate) async fn ahead(prover: &'a Prover) -> Self {
        let Snapshot { setup, cells, .. } = &prover.present;
        let mut survey = Self::counting(prover, &prover.present).await;
        if setup.grid.is_none() {
            survey.cells = cell_list::listed(cells, setup, MOST_CELLS, &prover.progress).await;
            survey.bounds.extend(survey.probe.bounds());
        }
        survey
    }

    /// Starts a survey that only counts.
    pub(crate) async fn counting(prover: &'a Prover, start: &Snapshot) -> Self {
        let probe = prover.stepping_probe(start).await;
        let mut survey = Self {
            prover,
            populations: vec![probe.population()],
            probe,
            bounds: Vec::new(),
            has_exploded: false,
            cells: None,
            witnesses: [0; 9],
            with_more: 0,
        };
        survey.has_exploded = survey.populations[0] > survey.ceiling();
        survey
    }

    fn ceiling(&self) -> u128 {
        4 * self.prover.population + 1000 + 8 * self.populations.len() as u128
    }

    /// Runs on until the first board comes back, or it has run `generations` in all.
    pub(crate) async fn run(&mut self, generations: u64) -> Result<Option<Recurrence>, Halt> {
        let Prover { present, progress, .. } = self.prover;
        let step_effort = step_effort(present);
        while !self.has_exploded && self.populations.len() as u64 <= generations {
            self.probe.run_to(self.probe.generation() + 1, progress).await?;
            let population = self.probe.population();
            self.has_exploded = population > self.ceiling();
            self.populations.push(population);
            progress.spend(step_effort.max(population as u64 / 64) as usize).await;
            if let Some(recurrence) = self.recurrence().await {
                self.with_more += u32::from(recurrence.gain > 0);
                return Ok(Some(recurrence));
            }
        }
        Ok(None)
    }

    /// A source that moves leads the way, so along each axis it moves as an edge of the bounds
    /// does, or not at all.
    async fn recurrence(&mut self) -> Option<Recurrence> {
        let (cells, rule) = (self.cells.as_ref()?, &self.prover.present.setup.rule);
        self.bounds.push(self.probe.bounds()?);
        let period = self.populations.len() as u64 - 1;
        let gain = self.populations.last()?.checked_sub(self.populations[0])?;
        if !period.is_multiple_of(rule.phases()) || (gain > 0 && self.with_more >= MOST_WITH_MORE) {
            return None;
        }
        let (old, new) = (self.bounds[0], *self.bounds.last()?);
        let across = [0, new.x - old.x, new.right() - old.right()];
        let down = [0, new.y - old.y, new.bottom() - old.bottom()];
        for (way, witness) in self.witnesses.iter_mut().enumerate() {
            let shift = Point::new(across[way % 3], down[way / 3]);
            let is_new =
                !across[..way % 3].contains(&shift.x) && !down[..way / 3].contains(&shift.y);
            if !is_new || shift.x.abs().max(shift.y.abs()) > rule.range() * period as i64 {
                continue;
            }
            let mut matched = 0;
            while self.probe.state(cells[*witness].0 + shift) == cells[*witness].1 {
                (matched, *witness) = (matched + 1, (*witness + 1) % cells.len());
                if matched == cells.len() {
                    return Some(Recurrence { period, shift, gain });
                }
                self.prover.progress.spend(1).await;
            }
        }
        None
    }

    /// Lists the cells that are there besides the first board, which has just come back.
    pub(crate) async fn extra_cells(&self, shift: Point) -> Vec<Cell> {
        let mut old = cell_list::moved(self.cells.as_deref().unwrap_or_default(), shift).peekable();
        let mut extra = Vec::new();
        for cell in self.probe.cells().states() {
            if old.next_if_eq(&cell).is_none() {
                extra.push(cell);
            }
            self.prover.progress.spend(1).await;
        }
        extra
    }
}
