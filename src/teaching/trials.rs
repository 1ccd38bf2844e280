//! Whether a machine passes its trials. Each is run on a copy.

use std::collections::BTreeMap;

use super::judging::Objection;
use crate::engine::{Resources, Snapshot};
use crate::library::{MachineGoal, Outcome, Trial};
use crate::pattern::{Pattern, Point, State};
use crate::task::{Job, Progress};

/// Checks that `drawing` differs from what the step gave only inside the frames.
pub(crate) fn check_frames(
    goal: &MachineGoal,
    drawing: &Pattern,
    given: &Pattern,
) -> Result<(), Objection> {
    let is_outside = |&(cell, _): &(Point, State)| !goal.frames.iter().any(|it| it.contains(cell));
    let is_kept = drawing.states().filter(is_outside).eq(given.states().filter(is_outside));
    if is_kept { Ok(()) } else { Err(Objection::OutsideFrames) }
}

pub(crate) fn put_on_trial(
    goal: &'static MachineGoal,
    start: Snapshot,
    resources: Resources,
) -> Job<Result<(), Objection>> {
    Job::new(|progress| async move {
        for trial in &goal.trials {
            run(trial, goal.generations, &start, resources, &progress).await?;
        }
        Ok(())
    })
}

async fn run(
    trial: &Trial,
    generations: u64,
    start: &Snapshot,
    resources: Resources,
    progress: &Progress,
) -> Result<(), Objection> {
    let fault = || Objection::Fault { fault: trial.fault() };
    let mut cells: BTreeMap<_, _> = start.cells.states().collect();
    cells.extend(trial.with.iter().map(|&(x, y, state)| (Point::new(x, y), state)));
    let mut engine =
        Snapshot::new(start.setup.clone(), cells.into_iter().collect()).start(resources);
    let mut arrivals = Vec::new();
    if let Outcome::Reaches(x, y, state)
    | Outcome::Misses(x, y, state)
    | Outcome::Beats(x, y, state, _) = trial.wants
    {
        for generation in 1..=generations {
            engine.run_to(generation, progress).await.map_err(|_| fault())?;
            arrivals.extend((engine.state(Point::new(x, y)) == state).then_some(generation));
        }
    }
    engine.run_to(generations, progress).await.map_err(|_| fault())?;
    let has_passed = match trial.wants {
        Outcome::Reaches(..) => !arrivals.is_empty(),
        Outcome::Misses(..) => arrivals.is_empty(),
        Outcome::Beats(.., wanted) => {
            arrivals.retain(|&generation| generation > generations / 2);
            let mut gaps = arrivals.windows(2).map(|pair| pair[1] - pair[0]);
            if let Some(period) = gaps.find(|&gap| gap != wanted) {
                return Err(Objection::OtherBeat { period, wanted });
            }
            arrivals.len() as u64 >= generations / 2 / wanted
        }
        Outcome::Leaves(x, y, ref row) => {
            (x..).zip(row).all(|(x, &state)| engine.state(Point::new(x, y)) == state)
        }
    };
    if has_passed { Ok(()) } else { Err(fault()) }
}
