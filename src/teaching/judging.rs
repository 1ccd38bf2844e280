//! Whether a drawing meets its goal. Nothing here looks at the learner's board.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::analysis::{Fate, Identity, ObjectCensus, identify_pattern, take_census};
use crate::engine::{Resources, Snapshot};
use crate::library::{DrawingGoal, GoalEnding, Return};
use crate::pattern::Pattern;
use crate::task::{Budget, Job};
use crate::text::{Message, messages};

/// No lesson has the learner count further.
const LONGEST_TIMED: u64 = 256;

messages! {
    /// Why an answer was not accepted.
    pub enum Objection {
        NotThat => "learn-not-that",
        BoardChanged => "learn-board-changed",
        NotFromStart => "learn-not-from-start",
        Mistakes { count: usize } => "learn-mistakes",
        RunFirst => "learn-run-first",
        TooEarly => "learn-too-early",
        TooLate => "learn-too-late",
        LeaveAlone => "learn-leave-alone",
        NotExactly { count: u128, min: u128 } => "learn-not-exactly",
        TooFew { count: u128, min: u128 } => "learn-too-few",
        TooMany { count: u128, max: u128 } => "learn-too-many",
        OnlyGliders => "learn-only-gliders",
        Wrecked => "learn-wrecked",
        OtherFate { fate: Message } => "learn-other-fate",
        NotAtOnce { fate: Message } => "learn-not-at-once",
        FateLate { fate: Message } => "learn-fate-late",
        OutsideFrames => "learn-outside-frames",
        Fault { fault: Message } => "learn-fault",
        OtherBeat { period: u64, wanted: u64 } => "learn-other-beat",
        OtherOutput { count: u64, wanted: u64 } => "learn-other-output",
        FateEarly { fate: Message } => "learn-fate-early",
        OutsideArea => "task-outside-area",
        GivenRemoved => "task-given-removed",
        /// The game could not have made this answer to this task.
        OtherKind => "task-other-kind",
    }
}

fn is_back(kind: Return, start: &Pattern, now: Pattern) -> bool {
    match (kind, start.bounds()) {
        (Return::InPlace, Some(area)) => now.cropped(area).is_ok_and(|now| now == *start),
        _ => now.centred() == start.clone().centred(),
    }
}

/// Checks that `now` is the first generation at which the start is back.
pub(crate) fn check_time(kind: Return, given: &Snapshot, now: u64) -> Result<(), Objection> {
    let mut copy = given.start(Resources::default());
    let first = (1..=LONGEST_TIMED).find(|&generation| {
        copy.advance_to(generation, Budget::UNLIMITED).is_ok()
            && is_back(kind, &given.cells, copy.cells())
    });
    match first {
        _ if now == 0 => Err(Objection::RunFirst),
        Some(first) if now == first => Ok(()),
        Some(first) if now > first => Err(Objection::TooLate),
        _ => Err(Objection::TooEarly),
    }
}

pub(crate) fn check_drawing(
    goal: &DrawingGoal,
    drawing: &Pattern,
    given: &Pattern,
) -> Result<(), Objection> {
    if goal.untouched.is_some_and(|area| drawing.cropped(area).ok() != given.cropped(area).ok()) {
        return Err(Objection::LeaveAlone);
    }
    let drawn = BTreeSet::from_iter(drawing.states().filter(|_| goal.keeps_given));
    if goal.keeps_given && !given.states().all(|cell| drawn.contains(&cell)) {
        return Err(Objection::GivenRemoved);
    }
    if goal.within.is_some_and(|area| drawing.without(area).ok() != given.without(area).ok()) {
        return Err(Objection::OutsideArea);
    }
    // The learner is told how many cells to add to those that stay.
    let (min, max) = goal.own_cells(given);
    let (min, max) = (u128::from(min), u128::from(max));
    match drawing.population().saturating_sub(goal.fixed_cells(given).into()) {
        count if (min..=max).contains(&count) => Ok(()),
        count if min == max => Err(Objection::NotExactly { count, min }),
        count if count < min => Err(Objection::TooFew { count, min }),
        count => Err(Objection::TooMany { count, max }),
    }
}

/// Runs `start` to its fate. `given` is what the step put on the board.
pub(crate) fn judge(
    goal: &DrawingGoal,
    start: Snapshot,
    given: Arc<Pattern>,
    resources: Resources,
) -> Job<Result<(), Objection>> {
    let goal = goal.clone();
    Job::new(|progress| async move {
        if let Some(count) = goal.gliders {
            let census = take_census(start.clone()).run_within(&progress).await;
            if !census.is_ok_and(|census| is_gliders(&census, count)) {
                return Err(Objection::OnlyGliders);
            }
        }
        check_fate(&goal, &identify_pattern(start.clone(), resources).run_within(&progress).await)?;
        let Some(generation) = goal.given_is_back_at else { return Ok(()) };
        let mut copy = start.start(resources);
        let has_run = copy.run_to(generation, &progress).await.is_ok();
        if has_run && is_back(Return::InPlace, &given, copy.cells()) {
            Ok(())
        } else {
            Err(Objection::Wrecked)
        }
    })
}

fn is_gliders(census: &ObjectCensus, count: usize) -> bool {
    census.active.is_empty()
        && matches!(&census.rows[..], [row] if row.species.is_glider() && row.count() == count)
}

pub(super) fn check_fate(goal: &DrawingGoal, identity: &Identity) -> Result<(), Objection> {
    let described = identity.describe();
    if let GoalEnding::Outlasts(generations) = goal.ending {
        let lasts = match identity.fate {
            None => identity.searched > generations,
            Some(Fate::Grows { .. }) => true,
            Some(fate) => fate.since() > generations,
        };
        return if lasts { Ok(()) } else { Err(Objection::FateEarly { fate: described }) };
    }
    let Some(fate) = identity.fate else { return Err(Objection::OtherFate { fate: described }) };
    let has_ending = match (&goal.ending, fate) {
        (GoalEnding::Repeats(shortest, longest), Fate::Cycle { period, .. }) => {
            (shortest..=longest).contains(&&period)
        }
        (GoalEnding::Becomes(apgcode), _) => identity.apgcode.as_ref() == Some(apgcode),
        (GoalEnding::Settles, _) => !matches!(fate, Fate::Grows { .. }),
        (GoalEnding::DiesOut | GoalEnding::StaysPut, Fate::DiedOut { .. })
        | (GoalEnding::Still | GoalEnding::StaysPut, Fate::Still { .. })
        | (GoalEnding::StaysPut, Fate::Cycle { .. })
        | (GoalEnding::Glides, Fate::Glides { .. })
        | (GoalEnding::Grows, Fate::Grows { .. }) => true,
        _ => false,
    };
    match goal.since {
        _ if !has_ending => Err(Objection::OtherFate { fate: described }),
        Some((_, 0)) if fate.since() > 0 => Err(Objection::NotAtOnce { fate: described }),
        Some((_, last)) if fate.since() > last => Err(Objection::FateLate { fate: described }),
        Some((first, _)) if fate.since() < first => Err(Objection::FateEarly { fate: described }),
        _ => Ok(()),
    }
}
