//! The clauses that tie a cell to the square round it a generation earlier.
//!
//! Any table can be written as its prime implicants over the nine cells. If only the number of live
//! neighbours matters, the implicants are over three partial sums instead. Those need fewer clauses,
//! and nearby cells share them.

use rustc_hash::FxHashMap;

use super::board::{Board, Region};
use super::formula::{Formula, Lit};
use super::primes::{Implicant, prime_implicants};
use super::stop::{Stop, Stopped, poll};
use crate::pattern::Point;
use crate::rule::{Neighbourhood, Table};

/// One generation. A cell that is not listed is dead.
pub(super) type Layer = FxHashMap<Point, Lit>;

/// A number up to 3, in unary: literal `i` says that it is more than `i`.
type Sum = [Lit; 3];

pub(super) fn literal_at(layer: &Layer, cell: Option<Point>, formula: &Formula) -> Lit {
    cell.and_then(|cell| layer.get(&cell).copied()).unwrap_or(formula.constant(false))
}

fn at_least(sum: &Sum, count: usize, never: Lit) -> Lit {
    if count == 0 { !never } else { sum.get(count - 1).copied().unwrap_or(never) }
}

enum Encoding {
    /// These are over the nine cells, in reading order.
    Cells(Vec<Implicant>),
    /// These are over the cell, the row above it, the row below it, and the two cells beside it.
    Sums(Vec<Implicant>),
}

impl Encoding {
    fn of(table: &Table) -> Self {
        match table.counts(Neighbourhood::Moore) {
            Some(counts) => Self::Sums(prime_implicants(&[1, 3, 3, 2], |sums| {
                counts.next(sums[0] == 1, sums[1..].iter().sum::<usize>() as u8)
            })),
            None => Self::Cells(prime_implicants(&[1; 9], |cells| {
                table.next(cells.iter().fold(0, |square, cell| square << 1 | cell))
            })),
        }
    }
}

/// Returns about how many clauses one cell of one generation takes.
pub(super) fn clauses_per_cell(board: &Board) -> usize {
    let count = |table| match Encoding::of(table) {
        Encoding::Cells(implicants) | Encoding::Sums(implicants) => implicants.len(),
    };
    board.tables[..board.phases()].iter().map(count).fold(1, usize::max)
}

/// Holds each sum that has been made, under its two terms.
#[derive(Default)]
struct Sums(FxHashMap<[Sum; 2], Sum>);

impl Sums {
    fn of(&mut self, formula: &mut Formula, a: Sum, b: Sum) -> Sum {
        let never = formula.constant(false);
        let most = |sum: Sum| sum.iter().take_while(|&&it| it != never).count();
        if most(a) == 0 || most(b) == 0 {
            return if most(a) == 0 { b } else { a };
        }
        *self.0.entry([a.min(b), a.max(b)]).or_insert_with(|| {
            let mut sum = [never; 3];
            sum[..most(a) + most(b)].fill_with(|| formula.derived());
            for (i, j) in (0..=most(a)).flat_map(|i| (0..=most(b)).map(move |j| (i, j))) {
                let reach = |sum: Sum, count| at_least(&sum, count, never);
                formula.add([!reach(a, i), !reach(b, j), reach(sum, i + j)]);
                formula.add([reach(a, i + 1), reach(b, j + 1), !reach(sum, i + j + 1)]);
            }
            sum
        })
    }

    /// The pair that starts at an even column is added first, so two rows of three share it.
    fn of_row(&mut self, formula: &mut Formula, row: &[Sum], middle: i64) -> Sum {
        let (partner, other) = if middle % 2 == 0 { (2, 0) } else { (0, 2) };
        let pair = self.of(formula, row[1], row[partner]);
        self.of(formula, pair, row[other])
    }
}

pub(super) struct Transitions<'a> {
    board: &'a Board,
    encodings: Vec<Encoding>,
    sums: Sums,
}

impl<'a> Transitions<'a> {
    pub(super) fn new(board: &'a Board) -> Self {
        let encodings = board.tables[..board.phases()].iter().map(Encoding::of).collect();
        Self { board, encodings, sums: Sums::default() }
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
        let never = formula.constant(false);
        for &cell in cells {
            poll(stop)?;
            let square = self.board.square(cell);
            let square = square.map(|seen| [literal_at(before, seen, formula), never, never]);
            let (implicants, inputs) = match &self.encodings[step % self.encodings.len()] {
                Encoding::Cells(implicants) => (implicants, &square[..]),
                Encoding::Sums(implicants) => {
                    let above = self.sums.of_row(formula, &square[..3], cell.x);
                    let below = self.sums.of_row(formula, &square[6..], cell.x);
                    let beside = self.sums.of(formula, square[3], square[5]);
                    (implicants, &[square[4], above, below, beside][..])
                }
            };
            let next = literal_at(after, Some(cell), formula);
            for Implicant { ranges, value } in implicants {
                let outside = ranges.iter().zip(inputs).flat_map(|(&(least, most), sum)| {
                    [!at_least(sum, least, never), at_least(sum, most + 1, never)]
                });
                formula.add([if *value { next } else { !next }].into_iter().chain(outside));
            }
        }
        Ok(())
    }
}
