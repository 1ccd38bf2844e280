//! Looks for the fates that no repeated fingerprint reveals: gliding, settling, growing, and a
//! cycle that the run has leapt into.
//!
//! A copy of the board is run ahead. If it comes back, that says which proof to try, and otherwise
//! the period of its population does.

use super::escape::Constellation;
use super::growth::Growth;
use super::prover::{Invariant, MOST_CELLS, Prover, SHORTEST_WINDOW};
use super::survey::{Recurrence, Survey, affordable, step_effort};
use super::{Fate, emission};
use crate::analysis::cell_list::common_period;
use crate::analysis::course::Time;
use crate::analysis::objects::{Classifier, Patience, Separation};
use crate::engine::{Halt, Snapshot};
use crate::pattern::Point;

/// From this window on, a population with no period may still be objects with a long common one.
const THOROUGH_WINDOW: u64 = 4096;

pub(crate) struct FoundFate {
    pub(crate) fate: Fate,
    /// A growth that is not proved must be checked against the run.
    pub(crate) observed: Option<Growth>,
}

impl From<Fate> for FoundFate {
    fn from(fate: Fate) -> Self {
        Self { fate, observed: None }
    }
}

impl FoundFate {
    /// Returns false if this population shows that an observed growth has ended.
    pub(crate) fn allows(&self, generation: u64, population: u128) -> bool {
        self.observed.as_ref().is_none_or(|growth| growth.allows(generation, population))
    }
}

/// Runs a copy up to `window` generations ahead, and tries the proofs that it suggests.
pub(crate) async fn search(prover: &Prover, window: u64) -> Result<Option<FoundFate>, Halt> {
    let Prover { present: Snapshot { setup, generation, .. }, progress, .. } = prover;
    if prover.population == 0 {
        return Ok(prover.cycle(setup.rule.phases()).await?.map(FoundFate::from));
    }
    if prover.population > MOST_CELLS as u128 {
        return Ok(None);
    }
    let affordable = window.min(affordable(&prover.present));
    if setup.grid.is_some() && affordable < SHORTEST_WINDOW {
        return Ok(prover.glide(window / 2).await?.map(FoundFate::from));
    }
    let mut survey = Survey::ahead(prover).await;
    while let Some(recurrence) = survey.run(affordable).await? {
        if let Some(fate) = recurring(prover, &survey, recurrence).await? {
            return Ok(Some(fate.into()));
        }
    }
    let Survey { populations, has_exploded: false, .. } = survey else { return Ok(None) };
    if affordable >= SHORTEST_WINDOW {
        if let Some(growth) = Growth::observed(*generation, &populations, progress).await {
            let fate = growth.fate(prover, false).await?;
            return Ok(Some(FoundFate { fate, observed: Some(growth) }));
        }
        let period = population_period(&populations);
        let periods = affordable / period as u64;
        let is_steady = populations[period] == populations[0] && periods >= 2;
        // On the plane, the survey would have seen a cycle.
        let may_cycle = is_steady && setup.grid.is_some();
        if may_cycle && let Some(fate) = cycle(prover, period as u64, periods).await? {
            return Ok(Some(fate.into()));
        }
        if !is_steady && window < THOROUGH_WINDOW {
            return Ok(None);
        }
    }
    if setup.grid.is_some() {
        return Ok(prover.glide(window / 2).await?.map(FoundFate::from));
    }
    let Some(cells) = prover.cells().await else { return Ok(None) };
    let mut classifier = Classifier::new(&setup.rule);
    let mut separation = Separation::new(&cells, None, *generation, &mut classifier, progress);
    separation.separate_all(Patience::Short).await;
    let Some(constellation) = Constellation::of(&separation) else { return Ok(None) };
    Ok(settle(prover, &separation, &constellation).await?.map(FoundFate::from))
}

/// Returns the fate of a board that has come back, if that goes on for ever.
async fn recurring(
    prover: &Prover,
    survey: &Survey<'_>,
    recurrence: Recurrence,
) -> Result<Option<Fate>, Halt> {
    match recurrence {
        Recurrence { gain: 0, period, shift: Point::ORIGIN } => prover.cycle(period).await,
        Recurrence { gain: 0, period, shift } => prover.gliding(period, shift).await.map(Some),
        _ => match emission::prove(prover, survey, recurrence).await {
            Some(growth) => growth.fate(prover, true).await.map(Some),
            None => Ok(None),
        },
    }
}

/// Returns the fate if the board is back within so many periods of its population.
async fn cycle(prover: &Prover, period: u64, periods: u64) -> Result<Option<Fate>, Halt> {
    let Prover { present, progress, .. } = prover;
    let mut probe = prover.stepping_probe(present).await;
    let (fingerprint, phases) = (probe.fingerprint(), present.setup.rule.phases());
    for lag in (1..=periods).map(|laps| laps * period) {
        progress.spend((period * step_effort(present)) as usize).await;
        probe.run_to(present.generation + lag, progress).await?;
        if lag.is_multiple_of(phases) && probe.fingerprint() == fingerprint {
            drop(probe);
            return prover.cycle(lag).await;
        }
    }
    Ok(None)
}

/// Returns the least period of the changes in population, or their number if they have none. It
/// uses the failure function of Knuth, Morris and Pratt.
fn population_period(populations: &[u128]) -> usize {
    let changes: Vec<_> =
        populations.windows(2).map(|pair| pair[1].wrapping_sub(pair[0])).collect();
    let mut borders = vec![0; changes.len()];
    for index in 1..changes.len() {
        let mut border = borders[index - 1];
        while border > 0 && changes[index] != changes[border] {
            border = borders[border - 1];
        }
        borders[index] = border + usize::from(changes[index] == changes[border]);
    }
    changes.len() - borders.last().unwrap_or(&0)
}

/// Proves that the objects are a fleet of ships, or debris with ships that have escaped from it.
async fn settle(
    prover: &Prover,
    separation: &Separation<'_>,
    constellation: &Constellation,
) -> Result<Option<Fate>, Halt> {
    let (objects, now) = (&constellation.objects, Time::from(prover.present.generation));
    let (ships, debris): (Vec<_>, Vec<_>) = objects.iter().partition(|it| it.orbit.moves());
    let Some(leader) = ships.first() else { return Ok(None) };
    let is_fleet = objects.iter().all(|object| object.drift(leader) == [0, 0]);
    let repeating = if is_fleet { &ships } else { &debris };
    let period = common_period(repeating.iter().map(|object| object.orbit.period()));
    let start = Time::from(prover.checkpoints[0].generation) - now;
    let free = constellation.free_from(start, separation.stepper(), &prover.progress).await;
    let Some((period, free)) = period.filter(|&period| period < 1 << 48).zip(free) else {
        return Ok(None);
    };
    let since =
        prover.first_generation(Invariant::Follows(constellation), (now + free) as u64).await?;
    let (laps, Point { x, y }) = ((period / leader.orbit.period()) as i64, leader.orbit.shift);
    let are_gliders = (separation.pieces().map(|piece| piece.part()))
        .all(|part| !part.orbit.moves() || part.species.is_glider());
    Ok(Some(if is_fleet {
        Fate::Glides { since, period, dx: laps * x, dy: laps * y, lap: None }
    } else {
        Fate::Settled { since, period, ships: ships.len() as u64, are_gliders }
    }))
}
