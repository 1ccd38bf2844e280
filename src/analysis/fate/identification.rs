//! Runs a pattern until its fate is known, by the same proofs as the fate watcher uses.

use super::fate_search::FoundFate;
use super::probe::{has_trails, without_trails};
use super::prover::{LONGEST_WINDOW, MOST_CELLS, MOST_LISTED, Prover, SHORTEST_WINDOW};
use super::repeat_detector::RepeatDetector;
use super::{Fate, fate_search, survey};
use crate::analysis::objects::{
    Isometry, Orbit, PatternKind, Profile, Species, TraceLimit, compact, names,
};
use crate::analysis::{SparseStepper, cell_list};
use crate::engine::{Engine, Halt, Resources, Snapshot};
use crate::pattern::Point;
use crate::task::{Job, Progress};
use crate::text::Message;

/// It gives up after this many generations, or sooner if the pattern is large.
const MOST_GENERATIONS: u64 = 1 << 20;
const MOST_EFFORT: u64 = 1 << 25;
/// The rest of the work follows the run: checking a growth, or measuring a cycle.
const SHARE_OF_RUN: f32 = 0.9;
/// The stride doubles after this many samples, so a period of up to this length is always seen.
const SAMPLES_PER_STRIDE: u64 = 4096;
/// The first fate search waits until this generation, by which most small cycles have repeated.
const FIRST_SEARCH: u64 = 64;
/// A growth that cannot be proved is watched for this long.
const GROWTH_WATCHED: u64 = 1 << 14;
/// A larger board is not kept as a checkpoint.
const LARGEST_CHECKPOINT_BYTES: usize = 4 << 20;

#[derive(Clone, Debug, PartialEq)]
pub struct Identity {
    /// This is `None` if the search gave up.
    pub fate: Option<Fate>,
    /// Nothing is known of the generations before this.
    pub(crate) known_from: u64,
    /// Counts the generations that were run.
    pub(crate) searched: u64,
    /// Names the pattern as it was given, if that is in the library, or else what it becomes.
    pub name: Option<Message>,
    /// Encodes all that it becomes, if that is periodic without the help of a board's edges.
    pub apgcode: Option<String>,
    /// Measures what it becomes, on the same condition.
    pub profile: Option<Profile>,
}

impl Identity {
    pub fn kind(&self) -> PatternKind {
        self.fate.map_or(PatternKind::Unknown, Fate::kind)
    }

    pub fn describe(&self) -> Message {
        match self.fate {
            None => Message::new("fate-unknown").with("count", self.searched),
            Some(fate) if (1..=self.known_from).contains(&fate.since()) => fate.describe_undated(),
            Some(fate) => fate.describe(),
        }
    }
}

/// Returns the job that runs a pattern until its fate is known.
///
/// Its share done measures the way to giving up, so most patterns finish long before it is 1.
pub fn identify_pattern(start: Snapshot, resources: Resources) -> Job<Identity> {
    identify_with_past(Vec::new(), start, resources)
}

/// Like [`identify_pattern`], but the fate may have begun before `start`. `past` holds earlier
/// generations of the same run, the oldest first.
pub(crate) fn identify_with_past(
    mut past: Vec<Snapshot>,
    start: Snapshot,
    resources: Resources,
) -> Job<Identity> {
    past.retain(|checkpoint| checkpoint.generation < start.generation);
    past.push(start);
    Job::new(|progress| identify(past, resources, progress))
}

async fn identify(
    checkpoints: Vec<Snapshot>,
    resources: Resources,
    progress: Progress,
) -> Identity {
    let start = checkpoints.last().expect("the start is among them");
    let start = without_trails(start, &progress).await;
    let mut engine = start.start_job(resources).run_within(&progress).await;
    progress.yield_if_spent().await;
    let known_from = checkpoints[0].generation;
    let fate =
        find_fate(&mut *engine, checkpoints, &start, resources, &progress).await.ok().flatten();
    let searched = engine.generation() - start.generation;
    let name = name_as_given(&start, &progress).await;
    let mut identity = Identity { fate, known_from, searched, name, apgcode: None, profile: None };
    if let Some(fate @ (Fate::Still { .. } | Fate::Cycle { .. } | Fate::Glides { .. })) = fate {
        describe_cycle(&mut identity, fate, &*engine, &progress.ignoring_reports()).await;
    }
    identity
}

/// Runs `engine` in ever longer strides and watches for a repeated fingerprint. Each time the age
/// doubles, it also searches for the other fates and keeps a checkpoint.
async fn find_fate(
    engine: &mut dyn Engine,
    mut checkpoints: Vec<Snapshot>,
    start: &Snapshot,
    resources: Resources,
    progress: &Progress,
) -> Result<Option<Fate>, Halt> {
    let mut repeats = RepeatDetector::default();
    let mut growth: Option<FoundFate> = None;
    // No growth is believed before this generation, where an earlier one was seen to end.
    let mut doubted_until = 0;
    let range = (start.setup.rule.range() as u128).min(survey::SHORT_RANGE.into());
    loop {
        let (age, population) = (engine.generation() - start.generation, engine.population());
        if !has_trails(&start.setup) {
            growth.take_if(|growth| !growth.allows(engine.generation(), population));
        }
        let lag = repeats.lag(engine, population == 0);
        let is_search_due =
            age >= FIRST_SEARCH && age.is_power_of_two() && population <= MOST_CELLS as u128;
        if lag.is_some() || is_search_due {
            let prover = Prover::new(
                engine.snapshot(),
                checkpoints.clone(),
                resources,
                progress.ignoring_reports(),
            )
            .await;
            growth.take_if(|growth| !growth.allows(engine.generation(), prover.population));
            progress.yield_if_spent().await;
            if let Some(lag) = lag
                && let Some(fate) = prover.cycle(lag).await?
            {
                return Ok(Some(fate));
            }
            if is_search_due {
                let window = age.clamp(SHORTEST_WINDOW, LONGEST_WINDOW);
                match fate_search::search(&prover, window).await? {
                    Some(found) if found.fate.is_proved() => return Ok(Some(found.fate)),
                    // An unproved growth does not count on a small board, where it must stop.
                    found if start.setup.is_vast() && engine.generation() >= doubted_until => {
                        growth = growth.or(found)
                    }
                    _ => {}
                }
                if prover.present.cells.heap_bytes() <= LARGEST_CHECKPOINT_BYTES {
                    checkpoints.push(prover.present);
                }
            }
        }
        let is_over = age >= MOST_GENERATIONS || progress.effort() >= MOST_EFFORT;
        if (is_over || age >= GROWTH_WATCHED)
            && let Some(FoundFate { fate, observed: Some(observed) }) = growth.take()
        {
            match observed.end(&engine.snapshot(), resources, progress).await {
                Some(end) => doubted_until = end,
                None => return Ok(Some(fate)),
            }
        }
        if is_over {
            return Ok(None);
        }
        progress.report(SHARE_OF_RUN * age as f32 / MOST_GENERATIONS as f32);
        progress.report(SHARE_OF_RUN * progress.effort() as f32 / MOST_EFFORT as f32);
        let stride = 1 << (age / SAMPLES_PER_STRIDE).max(1).ilog2();
        let is_sparse = start.setup.as_plain().is_none();
        let cells = if is_sparse { (population / 32).min(1 << 20) * range } else { 0 };
        let step_effort = survey::base_effort(&start.setup) + cells as u64;
        progress.spend((stride * step_effort).min(MOST_EFFORT) as usize).await;
        engine.run_to(start.generation + age + stride, progress).await?;
    }
}

async fn name_as_given(start: &Snapshot, progress: &Progress) -> Option<Message> {
    let Snapshot { setup, cells, .. } = start;
    let mut cells = cell_list::listed(cells, setup, MOST_LISTED, progress).await?;
    cell_list::unroll(&mut cells, setup.grid);
    let cells = compact(&cells)?;
    for symmetry in Isometry::of_rule(&setup.rule) {
        progress.spend(3 * cells.len()).await;
        if let Some(name) = names::in_library(&setup.rule, &symmetry.of_cells(&cells)) {
            return Some(name);
        }
    }
    None
}

/// Fills in the profile, apgcode and name of the cycle that `engine` has reached.
async fn describe_cycle(
    identity: &mut Identity,
    fate: Fate,
    engine: &dyn Engine,
    progress: &Progress,
) -> Option<()> {
    let (setup, generation) = (engine.setup(), engine.generation());
    let pattern = (engine.population() <= MOST_LISTED as u128).then(|| engine.cells())?;
    let mut cells = cell_list::listed(&pattern, setup, MOST_LISTED, progress).await?;
    cell_list::unroll(&mut cells, setup.grid);
    let stepper = SparseStepper::new(&setup.rule);
    let shift = fate.speed().map_or(Point::ORIGIN, |speed| Point::new(speed.dx, speed.dy));
    let orbit =
        Orbit::trace(&stepper, cells, generation, TraceLimit::Known(fate.period()), progress).await;
    let orbit = orbit.filter(|orbit| (orbit.period(), orbit.shift) == (fate.period(), shift))?;
    identity.profile = Profile::of(&orbit, &stepper, generation, progress).await;
    let symmetries = Isometry::of_rule(&setup.rule);
    let species = Species::of(&orbit, &setup.rule, &symmetries, generation, progress).await?;
    identity.apgcode = species.apgcode;
    identity.name = identity.name.take().or(species.name);
    Some(())
}
