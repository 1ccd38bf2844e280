//! The object under the pointer.

use super::{Classifier, Object, Separation};
use crate::analysis::{Cell, cell_list, window};
use crate::engine::Engine;
use crate::pattern::{Point, Rect};
use crate::rule::Edges;
use crate::task::{Progress, run_until_yield};

/// Only the cells within this distance of the pointer are read.
const RADIUS: u64 = 64;
/// This much effort takes about three milliseconds.
const MOST_EFFORT: u64 = 60_000;

/// Returns the object that `cell` belongs to, if it repeats on its own and is quick to recognise.
///
/// `memo` starts as `None`. It keeps what one call learns, so a later call may get further.
pub fn object_at(
    engine: &dyn Engine,
    cell: Point,
    memo: &mut Option<Classifier>,
) -> Option<Object> {
    let setup = engine.setup();
    let states = setup.rule.states();
    if !Rect::from(setup).contains(cell) || cell_list::plain(states, engine.state(cell)) == 0 {
        return None;
    }
    memo.take_if(|classifier| classifier.stepper.rule != setup.rule);
    let classifier = memo.get_or_insert_with(|| Classifier::new(&setup.rule));
    let area = Rect::square(cell, 1).padded(RADIUS);
    // An object that comes nearer to the rim than this may go on beyond it.
    let in_full_view = area.shrunk(classifier.stepper.gap() as u64)?;
    let seen = area.cells().zip(window::read(engine, area));
    let cells: Vec<Cell> = (seen.map(|(place, state)| (place, cell_list::plain(states, state))))
        .filter(|&(_, state)| state != 0)
        .collect();
    let index = cells.binary_search_by_key(&cell, |&(place, _)| place).ok()?;

    // Joined edges are unfolded already.
    let walls = setup.grid.filter(|grid| grid.edges() == Edges::Walls);
    let progress = Progress::up_to(MOST_EFFORT);
    let mut separation = Separation::new(&cells, walls, engine.generation(), classifier, &progress);
    run_until_yield(separation.separate_at(index))?;
    let Object { species, cells } = separation.object(separation.piece_of(index)?);
    let real = |place| window::cell_at(setup, place).filter(|_| in_full_view.contains(place));
    Some(Object { species, cells: cells.into_iter().map(real).collect::<Option<_>>()? })
}
