//! The clauses that tie a cell to the square round it a generation earlier.

use rustc_hash::FxHashMap;

use super::board::{Board, Region};
use super::formula::{Formula, Lit, Stop, Stopped, poll};
use super::primes::{Implicant, prime_implicants};
use crate::pattern::Point;
use crate::rule::Table;

/// One generation. A cell that is not listed is dead.
pub(super) type Layer = FxHashMap<Point, Lit>;

pub(super) fn literal_at(layer: &Layer, cell: Option<Point>, formula: &Formula) -> Lit {
    cell.and_then(|cell| layer.get(&cell).copied()).unwrap_or(formula.constant(false))
}

pub(super) struct Transitions<'a> {
    board: &'a Board,
    implicants: Vec<Vec<Implicant>>,
}

impl<'a> Transitions<'a> {
    pub(super) fn new(board: &'a Board) -> Self {
        let of = |table: &Table| {
            prime_implicants(&[1; 9], |cells| table.next(cells.iter().fold(0, |a, b| a << 1 | b)))
        };
        Self { board, implicants: board.tables[..board.phases()].iter().map(of).collect() }
    }

    /// Demands that step number `step` takes `before` to `after`, at each of `cells`.
    pub(super) fn add(
        &mut self,
        formula: &mut Formula,
        step: usize,
        [before, after]: [&Layer; 2],
        cells: &Region,
        stop: Stop,
    ) -> Result<(), Stopped> {
        let always = formula.constant(true);
        for &cell in cells {
            poll(stop)?;
            let square = self.board.square(cell).map(|seen| literal_at(before, seen, formula));
            let next = literal_at(after, Some(cell), formula);
            for Implicant { ranges, value } in &self.implicants[step % self.implicants.len()] {
                let unless = ranges.iter().zip(square).map(|(range, literal)| match range {
                    (0, 0) => literal,
                    (1, 1) => !literal,
                    _ => !always,
                });
                formula.add([if *value { next } else { !next }].into_iter().chain(unless));
            }
        }
        Ok(())
    }
}
