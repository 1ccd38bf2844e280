//! The clauses of a parent, and of a still life round a drawing.

use super::board::{Board, Region};
use super::formula::{Formula, Stop, Stopped};
use super::problem::Problem;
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
        let (mut formula, mut transitions) = (Formula::new(seed), Transitions::new(board));
        let region = |generation: u32| {
            let (reached, relevant) = (self.margin + generation, self.generations - generation);
            board.grown(&self.area, if self.is_loose { reached.min(relevant) } else { reached })
        };
        let first: Layer = region(0).into_iter().map(|cell| (cell, formula.variable())).collect();
        let mut before = first.clone();
        for generation in 1..=self.generations {
            let cells = region(generation);
            let after: Layer = if generation == self.generations {
                self.target.iter().map(|&cell| (cell, formula.constant(true))).collect()
            } else {
                cells.iter().map(|&cell| (cell, formula.variable())).collect()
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
        Ok(Problem::new(formula, &first))
    }
}

/// The still life has every cell of `drawing`, and none outside `region`.
pub(super) fn encode_still(
    board: &Board,
    drawing: &Region,
    region: &Region,
    seed: u64,
    stop: Stop,
) -> Result<Problem, Stopped> {
    let (mut formula, mut transitions) = (Formula::new(seed), Transitions::new(board));
    let mut literal =
        |cell| if drawing.contains(cell) { formula.constant(true) } else { formula.variable() };
    let layer: Layer = region.iter().map(|cell| (*cell, literal(cell))).collect();
    for step in 0..board.phases() {
        transitions.add(&mut formula, step, [&layer, &layer], &board.grown(region, 1), stop)?;
    }
    Ok(Problem::new(formula, &layer))
}
