//! Runs a find on the engine, which shares nothing with the clauses.

use super::board::{Board, Region};
use super::parent::Parent;
use super::periodic::Periodic;
use crate::engine::{Engine, EngineChoice, Resources, Snapshot};
use crate::pattern::Point;
use crate::task::Budget;

/// A search starts many engines for a few cells, and a dense one takes as long as its board is large.
pub(super) fn resources(start: &Snapshot) -> Resources {
    let allows_dense = start.setup.grid.is_some_and(|grid| grid.area() <= 1 << 16);
    Resources { choice: EngineChoice::Tiles, allows_dense, ..Resources::default() }
}

pub(super) fn step(engine: &mut dyn Engine, generations: u64) -> Option<()> {
    engine.advance_to(engine.generation() + generations, Budget::UNLIMITED).ok()
}

/// Returns the generations from the start to `last`.
pub(super) fn run(start: &Snapshot, last: usize) -> Option<Vec<Region>> {
    let mut engine = start.start(resources(start));
    let mut generations = vec![engine.cells().cells().collect()];
    for _ in 0..last {
        step(&mut *engine, 1)?;
        generations.push(engine.cells().cells().collect());
    }
    Some(generations)
}

pub(super) fn is_parent(question: &Parent, run: &[Region]) -> bool {
    let is_judged = |cell: &&Point| !question.is_loose || question.area.contains(cell);
    run[question.generations as usize].iter().filter(is_judged).eq(&question.target)
}

pub(super) fn is_periodic(question: &Periodic, board: &Board, run: &[Region]) -> bool {
    let Periodic { period, shift, area, symmetry, on, off } = question;
    let repeats = |lag: usize, shift: Point| {
        run.iter().zip(&run[lag..]).all(|(early, late)| {
            early.len() == late.len()
                && early
                    .iter()
                    .all(|&it| board.moved(it, shift).is_some_and(|to| late.contains(&to)))
        })
    };
    let is_mirrored =
        |&cell: &Point| symmetry.turns().all(|turn| run[0].contains(&turn.within(*area, cell)));
    !run[0].is_empty()
        && run[..*period].iter().flatten().all(|&cell| area.contains(cell))
        && run[0].is_superset(on)
        && run[0].is_disjoint(off)
        && run[0].iter().all(is_mirrored)
        && repeats(*period, *shift)
        && (*shift == Point::ORIGIN || !repeats(*period, Point::ORIGIN))
        && !question.shorter_periods(board).into_iter().any(|(lag, shift)| repeats(lag, shift))
}
