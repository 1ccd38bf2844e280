//! The clauses of a parent, and of a still life round a drawing.

use super::board::{Board, Region};
use super::formula::Formula;
use super::problem::Problem;
use super::stop::{Stop, Stopped};
use super::transition::{Layer, Transitions};

/// What becomes `target` after `generations`.
#[derive(Clone)]
pub(super) struct Parent {
    pub(super) target: Region,
    pub(super) area: Region,
    pub(super) generations: u32,
    pub(super) margin: u32,
    /// Whether cells outside the area may end as they like.
    pub(super) is_loose: bool,
}

impl Parent {
    /// Only the first generation is held to the margin. Each later one may reach a cell further, so
    /// that a parent whose sparks fly outside the margin and die there is not missed.
    pub(super) fn encode(&self, board: &Board, seed: u64, stop: Stop) -> Result<Problem, Stopped> {
        self.encode_within(|generation| self.margin + generation, board, seed, stop)
    }

    /// Asks only for a parent that shrinks towards the target, which is much quicker to find. It
    /// proves nothing if there is none.
    pub(super) fn encode_shrinking(
        &self,
        board: &Board,
        seed: u64,
        stop: Stop,
    ) -> Result<Problem, Stopped> {
        let rim = |generation| self.margin.saturating_sub(generation).max(self.margin.min(1));
        self.encode_within(rim, board, seed, stop)
    }

    /// `rim` says how far outside the area each generation may reach.
    fn encode_within(
        &self,
        rim: impl Fn(u32) -> u32,
        board: &Board,
        seed: u64,
        stop: Stop,
    ) -> Result<Problem, Stopped> {
        let (mut formula, mut transitions) = (Formula::new(seed), Transitions::new(board));
        let within = |rim: u32, generation: u32| {
            let relevant = if self.is_loose { self.generations - generation } else { rim };
            board.grown(&self.area, rim.min(relevant))
        };
        let region = |generation| within(rim(generation), generation);
        let first: Layer = region(0).into_iter().map(|cell| (cell, formula.variable())).collect();
        let mut before = first.clone();
        for generation in 1..=self.generations {
            let cells = within(rim(generation - 1) + 1, generation);
            let after: Layer = if generation == self.generations {
                self.target.iter().map(|&cell| (cell, formula.constant(true))).collect()
            } else {
                region(generation).into_iter().map(|cell| (cell, formula.variable())).collect()
            };
            transitions.add(
                &mut formula,
                generation as usize - 1,
                [&before, &after],
                &cells,
                stop,
            )?;
            before = after;
        }
        Ok(Problem::new(formula, &first, Vec::new()))
    }
}

/// The still life has every cell of `drawing`, and none outside `region`. Only the cells of `steady`
/// are held to stay as they are.
pub(super) fn encode_still(
    board: &Board,
    drawing: &Region,
    [region, steady]: [&Region; 2],
    seed: u64,
    stop: Stop,
) -> Result<Problem, Stopped> {
    let (mut formula, mut transitions) = (Formula::new(seed), Transitions::new(board));
    let mut literal =
        |cell| if drawing.contains(cell) { formula.constant(true) } else { formula.variable() };
    let layer: Layer = region.iter().map(|cell| (*cell, literal(cell))).collect();
    for step in 0..board.phases() {
        transitions.add(&mut formula, step, [&layer, &layer], steady, stop)?;
    }
    Ok(Problem::new(formula, &layer, Vec::new()))
}
