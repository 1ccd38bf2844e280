//! A question in the form of clauses.

use super::counter::count;
use super::fewest::Fewest;
use super::formula::{Answer, Formula, Lit};
use super::stop::{Stop, Stopped};
use super::sweeps::Sweep;
use super::transition::Layer;
use crate::pattern::{Point, Rect};

/// In the first round, the solver gets this many conflicts in an order of its own.
const FREE_CONFLICTS: u64 = 1000;
/// The first windows in which a find is improved reach this far from their middle.
const FIRST_RADIUS: i64 = 3;
/// A window gets this many conflicts for each of its cells.
const CONFLICTS_PER_CELL: u64 = 8;

pub(super) struct Problem {
    formula: Formula,
    sweeps: Vec<Sweep>,
    /// Each round of a search is this many times as long as the first.
    patience: u64,
    fewest: Option<Fewest>,
    /// These are the cells of a find that are not sure to be dead.
    cells: Vec<(Point, Lit)>,
    /// Number `i` is forced if more than `i` of the free cells are alive.
    more_than: Vec<Lit>,
}

impl Problem {
    pub(super) fn new(formula: Formula, first: &Layer, sweeps: Vec<Sweep>) -> Self {
        let mut cells: Vec<_> = first.iter().map(|(&cell, &literal)| (cell, literal)).collect();
        cells.retain(|&(_, literal)| literal != formula.constant(false));
        cells.sort_unstable();
        Self { formula, sweeps, patience: 1, fewest: None, cells, more_than: Vec::new() }
    }

    /// Returns the live cells of the last model, in reading order.
    pub(super) fn live_cells(&self) -> Vec<Point> {
        self.cells
            .iter()
            .filter(|&&(_, it)| self.formula.holds(it))
            .map(|&(cell, _)| cell)
            .collect()
    }

    /// Rules out one pattern, whose cells are in reading order.
    pub(super) fn forbid(&mut self, live: &[Point]) {
        self.formula.add(self.cells.iter().map(|cell| !as_in(live, cell)));
    }

    /// Lists the cells that the solver chooses, with neighbours close together. Short counts then
    /// speak of small parts of the board.
    fn free_cells(&self) -> Vec<Lit> {
        fn halve(cells: &mut [(Point, Lit)]) {
            let extent = |along: fn(&(Point, Lit)) -> i64| {
                cells.iter().map(along).max().zip(cells.iter().map(along).min()).map(|(a, b)| a - b)
            };
            if cells.len() > 2 {
                let is_wide = extent(|it| it.0.x) > extent(|it| it.0.y);
                cells.sort_unstable_by_key(
                    |&(Point { x, y }, _)| if is_wide { (x, y) } else { (y, x) },
                );
                let (first, second) = cells.split_at_mut(cells.len() / 2);
                halve(first);
                halve(second);
            }
        }
        let mut free = self.cells.clone();
        free.retain(|&(_, literal)| literal != self.formula.constant(true));
        halve(&mut free);
        free.into_iter().map(|(_, literal)| literal).collect()
    }

    /// Looks for any model, for about `conflicts`. It is impossible if only copies of forbidden
    /// patterns are left.
    pub(super) fn solve(&mut self, conflicts: u64, stop: Stop) -> Result<Answer, Stopped> {
        if self.sweeps.is_empty() {
            return self.formula.solve(&[], conflicts, stop);
        }
        // No one order is best for every box, so they take ever longer turns, and share what they learn.
        let last = self.formula.conflicts().saturating_add(conflicts);
        while self.formula.conflicts() < last {
            let sweeps = self.sweeps.iter();
            let turns = sweeps.map(|it| (Some(it.skips_copies), &it.order[..], it.conflicts));
            for (assumption, order, share) in turns.chain([(None, &[][..], FREE_CONFLICTS)]) {
                let share = share * self.patience;
                match self.formula.solve_in_order(assumption.as_slice(), order, share, stop)? {
                    Answer::Undecided => {}
                    answer => return Ok(answer),
                }
            }
            self.patience *= 2;
        }
        Ok(Answer::Undecided)
    }

    /// Replaces `cells` with smaller models for about `conflicts`, and returns whether it is proved
    /// that no smaller one is left.
    pub(super) fn shrink(
        &mut self,
        cells: &mut Vec<Point>,
        conflicts: u64,
        stop: Stop,
    ) -> Result<bool, Stopped> {
        let free = self.free_cells();
        let fixed = self.cells.len() - free.len();
        let fewest = self.fewest.get_or_insert_with(|| Fewest::new(&mut self.formula, &free));
        let answer = fewest.solve(&mut self.formula, conflicts / 4, stop)?;
        let least = fixed + fewest.lower_bound();
        if answer == Answer::Satisfied && least < cells.len() {
            *cells = self.live_cells();
        }
        if answer != Answer::Undecided || least >= cells.len() {
            return Ok(true);
        }
        if self.more_than.len() < cells.len() - fixed {
            self.more_than = count(&mut self.formula, &free, cells.len() - fixed, stop)?;
        }
        self.shrink_in_windows(cells, [fixed, least], conflicts, stop)
    }

    /// Asks for fewer cells in one window at a time, with all that is outside it left as it is. The
    /// windows grow once none gives way, and only one that holds everything can prove anything.
    fn shrink_in_windows(
        &mut self,
        cells: &mut Vec<Point>,
        [fixed, least]: [usize; 2],
        conflicts: u64,
        stop: Stop,
    ) -> Result<bool, Stopped> {
        let (last, mut radius) = (self.formula.conflicts() + conflicts, FIRST_RADIUS);
        loop {
            let before = cells.len();
            let mut middles = cells.clone();
            for Point { x, y } in &mut middles {
                (*x, *y) = (
                    *x - x.rem_euclid(radius) + radius / 2,
                    *y - y.rem_euclid(radius) + radius / 2,
                );
            }
            middles.sort_unstable();
            middles.dedup();
            for window in middles.into_iter().map(|it| Rect::square(it, 1).padded(radius as u64)) {
                let outside = self.cells.iter().filter(|(cell, _)| !window.contains(*cell));
                let mut assumptions: Vec<_> = outside.map(|it| as_in(cells, it)).collect();
                let (is_whole, left) =
                    (assumptions.is_empty(), last.saturating_sub(self.formula.conflicts()));
                let size = window.width.saturating_mul(window.height);
                let share = if is_whole { left } else { CONFLICTS_PER_CELL.saturating_mul(size) };
                assumptions.push(!self.more_than[cells.len() - fixed - 1]);
                match self.formula.solve(&assumptions, share, stop)? {
                    Answer::Satisfied => *cells = self.live_cells(),
                    Answer::Impossible if is_whole => return Ok(true),
                    _ => {}
                }
                if cells.len() <= least || self.formula.conflicts() >= last {
                    return Ok(cells.len() <= least);
                }
            }
            if cells.len() == before {
                radius += radius / 3;
            }
        }
    }
}

/// Returns the literal that gives a cell the state that it has among `live`.
fn as_in(live: &[Point], &(cell, literal): &(Point, Lit)) -> Lit {
    if live.binary_search(&cell).is_ok() { literal } else { !literal }
}
