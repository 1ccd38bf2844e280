//! A table that is nearly a birth/survival rule, as that rule and the squares where it differs.
//!
//! Each row of three cells is one of eight kinds. With a vector for each kind, a square is three
//! loads and two gates.

use super::block::{Block, Features};
use super::word::Word;
use crate::rule::{Table, Totalistic};

#[derive(Clone)]
pub(crate) struct Exceptions {
    pub(crate) counts: Totalistic,
    /// Each square that differs is given as the kinds of its three rows, from the top.
    squares: Vec<[u8; 3]>,
}

impl Exceptions {
    /// Chooses for each number of neighbours the outcome that most of its squares have.
    pub(crate) fn new(table: &Table) -> Self {
        let kind = |square: usize| {
            (square & Table::CENTRE != 0, (square & !Table::CENTRE).count_ones() as u8)
        };
        let mut counts = Totalistic::default();
        for (alive, neighbours) in (0..=8).flat_map(|count| [(false, count), (true, count)]) {
            let squares = (0..Table::SQUARES).filter(|&square| kind(square) == (alive, neighbours));
            let lives =
                squares.map(|square| if table.next(square) { 1 } else { -1 }).sum::<i32>() > 0;
            let side = if alive { &mut counts.survival } else { &mut counts.birth };
            *side = side.with(neighbours, lives);
        }
        let differs =
            |&square: &usize| counts.next(kind(square).0, kind(square).1) != table.next(square);
        let squares = (0..Table::SQUARES)
            .filter(differs)
            .map(|square| [6, 3, 0].map(|at| (square >> at) as u8 % 8));
        Self { counts, squares: squares.collect() }
    }

    /// Estimates the time of a step, in units of one node of a diagram.
    pub(crate) fn cost(&self) -> usize {
        16 + self.squares.len() * 5 / 4
    }

    /// Finds the kind of each row of three cells. Call it before the block steps under
    /// [`Self::counts`].
    #[inline(always)]
    pub(crate) fn classify_rows<V: Word, B: Block<V>>(
        block: &B,
        done: usize,
        kinds: &mut Features<V>,
    ) {
        block.for_each_triple(
            done,
            #[inline(always)]
            |index, [west, cell, east]: [V; 3]| {
                for (pair, bits) in
                    [!west & !cell, !west & cell, west & !cell, west & cell].into_iter().enumerate()
                {
                    (kinds[2 * pair][index], kinds[2 * pair + 1][index]) =
                        (bits & !east, bits & east);
                }
            },
        );
    }

    /// Flips the cells whose squares are exceptions. Call it after the block has stepped.
    #[inline(always)]
    pub(crate) fn correct<V: Word, B: Block<V>>(
        &self,
        block: &mut B,
        done: usize,
        kinds: &Features<V>,
    ) {
        for (first, group) in (0..B::WORDS).step_by(4).zip(block.inner_groups(done)) {
            let mut words = *group;
            for square in &self.squares {
                let row = |row: usize| {
                    &kinds[usize::from(square[row] % 8)][first + row * B::ROW_WORDS..][..4]
                };
                let (above, middle, below) = (row(0), row(1), row(2));
                for index in 0..4 {
                    words[index] ^= above[index] & middle[index] & below[index];
                }
            }
            *group = words;
        }
    }
}
