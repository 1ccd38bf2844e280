//! A question in the form of clauses.

use super::counter::count;
use super::formula::{Answer, Formula, Lit, Stop, Stopped};
use super::transition::Layer;
use crate::pattern::Point;

pub(super) struct Problem {
    pub(super) formula: Formula,
    /// These are the cells of a find that are not sure to be dead.
    cells: Vec<(Point, Lit)>,
    /// Number `i` is forced if more than `i` of the free cells are alive.
    more_than: Vec<Lit>,
}

impl Problem {
    pub(super) fn new(formula: Formula, first: &Layer) -> Self {
        let mut cells: Vec<_> = first.iter().map(|(&cell, &literal)| (cell, literal)).collect();
        cells.retain(|&(_, literal)| literal != formula.constant(false));
        cells.sort_unstable();
        Self { formula, cells, more_than: Vec::new() }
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
        let differs = |&(cell, literal): &(Point, Lit)| {
            if live.binary_search(&cell).is_ok() { !literal } else { literal }
        };
        self.formula.add(self.cells.iter().map(differs));
    }

    /// Lists the cells that the solver chooses, with neighbours close together. Short counts then
    /// speak of small parts of the board.
    pub(super) fn free_cells(&self) -> Vec<Lit> {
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

    /// Looks for a model with fewer live cells than `population`.
    pub(super) fn solve_below(
        &mut self,
        population: usize,
        conflicts: u64,
        stop: Stop,
    ) -> Result<Answer, Stopped> {
        let free = self.free_cells();
        let Some(most) = population.checked_sub(self.cells.len() - free.len() + 1) else {
            return Ok(Answer::Impossible);
        };
        if self.more_than.len() < free.len().min(most + 1) {
            self.more_than = count(&mut self.formula, &free, most + 1, stop)?;
        }
        let limit = self.more_than.get(most).map(|&it| !it);
        self.formula.solve(limit.as_slice(), conflicts, stop)
    }
}
