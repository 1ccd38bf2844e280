//! Shorter ways to the judge's verdict on a drawing, for a whole class at once. They give no reason.

use super::cells::Cells;
use super::judging::{check_drawing, check_fate};
use crate::analysis::{Fate, Identity, identify_with_past};
use crate::engine::{Resources, Snapshot};
use crate::library::{DrawingGoal, GoalEnding};
use crate::rule::States;
use crate::task::Progress;

/// A longer period is left to the judge, which may see another fate sooner.
const LONGEST_PERIOD: u64 = 256;
/// The periods of the usual ash and ships all divide this.
const STRIDE: u64 = 60;
/// A run seems to be over once its population has stayed the same for this many strides.
const STEADY_STRIDES: u64 = 2;
const STRIDES_A_CHECKPOINT: u64 = 4;
/// A run that gets longer or larger than this is left to the judge.
const MOST_STRIDES: u64 = 300;
const MOST_CELLS: u128 = 5000;

/// Says whether the drawing is right, or returns `None` if only the judge can.
pub(super) async fn judge_quickly(
    goal: &DrawingGoal,
    drawing: &Cells,
    given: &Snapshot,
    progress: &Progress,
) -> Option<bool> {
    // The judge looks past trails, and past a background that flashes.
    let Snapshot { setup, cells, .. } = given;
    if setup.rule.states() != States::Two || setup.rule.phases() > 1 || !drawing.suit(setup) {
        return None;
    }
    check_drawing(goal, drawing.pattern(), cells).ok()?;
    let start = Snapshot::new(setup.clone(), drawing.pattern().clone());
    let period = match (&goal.ending, goal.since) {
        (GoalEnding::Still, Some((_, 0))) => Some(1),
        (&GoalEnding::Repeats(_, period @ ..=LONGEST_PERIOD), Some((_, 0))) => Some(period),
        _ => None,
    };
    match period {
        // One that must itself repeat is wrong if it is not back in time, whatever its fate is.
        Some(period) => (!is_back_within(period, &start, progress).await?).then_some(false),
        None if setup.grid.is_none()
            && goal.gliders.is_none()
            && goal.given_is_back_at.is_none() =>
        {
            Some(check_fate(goal, &identify_once_steady(start, progress).await?).is_ok())
        }
        None => None,
    }
}

async fn is_back_within(period: u64, start: &Snapshot, progress: &Progress) -> Option<bool> {
    let mut engine = start.start(Resources::default());
    for generation in 1..=period {
        engine.run_to(generation, progress).await.ok()?;
        if engine.population() == start.cells.population() && engine.cells() == *start.cells {
            return Some(true);
        }
    }
    Some(false)
}

/// The judge searches for a fate each time that a run's age doubles, which costs far more than the
/// run. This runs until it seems to be over, and then has the same proofs find and date the fate.
async fn identify_once_steady(start: Snapshot, progress: &Progress) -> Option<Identity> {
    let (mut engine, mut past, mut steady) = (start.start(Resources::default()), vec![start], 0);
    for stride in 1..=MOST_STRIDES {
        let before = engine.population();
        engine.run_to(stride * STRIDE, progress).await.ok()?;
        steady = if engine.population() == before { steady + 1 } else { 0 };
        if engine.population() > MOST_CELLS {
            break;
        } else if steady == STEADY_STRIDES {
            let search = identify_with_past(past, engine.snapshot(), Resources::default());
            // A growth is dated only as far back as it was watched.
            let has_ended = |it: &Identity| !matches!(it.fate, None | Some(Fate::Grows { .. }));
            return Some(search.run_within(progress).await).filter(has_ended);
        } else if stride.is_multiple_of(STRIDES_A_CHECKPOINT) {
            past.push(engine.snapshot());
        }
    }
    None
}
