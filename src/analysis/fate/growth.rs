//! A steady growth: its gain in each phase, when it began, and whether it lasts.

use std::time::Duration;

use super::Fate;
use super::probe::{has_trails, without_trails};
use super::prover::{LONGEST_WINDOW, Prover};
use super::repeat_detector::divisors;
use super::survey::{Survey, affordable};
use crate::engine::{EngineChoice, Halt, Resources, Snapshot};
use crate::pattern::GENERATION_LIMIT;
use crate::task::Progress;

/// A growth is observed only over this many periods or more.
const FEWEST_PERIODS: usize = 4;
/// A leap ahead goes at least this many generations, and this many for each cell of the board's side.
const SHORTEST_LEAP: u64 = 1 << 24;
const LEAP_PER_CELL: u64 = 1 << 10;
/// A leap that runs out of memory counts if it has gone this many for each cell. That is time
/// enough for a slow ship to cross the board.
const LEAST_LEAP_PER_CELL: u64 = 16;
const MOST_LEAP_BYTES: usize = 64 << 20;
/// A leap's memory is looked at this often.
const LEAP_SLICE: Duration = Duration::from_millis(5);

/// The gain may depend on the phase, since most ships have more cells in some phases than in others.
pub(crate) struct Growth {
    first: u64,
    /// Holds one period's populations, from the generation `first`.
    populations: Vec<u128>,
    /// Says how many more cells there are a period after each generation from `first`. It repeats.
    gains: Vec<u64>,
}

impl Growth {
    /// Makes a growth whose gains are known. `populations` start at `first`.
    pub(crate) fn new(first: u64, populations: &[u128], period: u64, gains: Vec<u64>) -> Self {
        Self { first, populations: populations[..period as usize].to_vec(), gains }
    }

    /// Finds the least period in which each phase always gains the same.
    pub(crate) async fn observed(
        first: u64,
        populations: &[u128],
        progress: &Progress,
    ) -> Option<Self> {
        for period in 1..=(populations.len() - 1) / FEWEST_PERIODS {
            let is_straight = |at: &[u128]| at[0] + at[2 * period] == 2 * at[period];
            let bend = populations.windows(2 * period + 1).position(|at| !is_straight(at));
            progress.spend(bend.unwrap_or(0) / 16).await;
            if bend.is_none() {
                let gain = |at: &[u128]| at[period].checked_sub(at[0]).filter(|&gain| gain > 0);
                let gains = populations.windows(period + 1).take(period);
                let gains = gains.map(|at| Some(gain(at)? as u64)).collect::<Option<_>>()?;
                return Some(Self::new(first, populations, period as u64, gains));
            }
        }
        None
    }

    /// Shortens the period if the population gains the same in each part of it, as when a gun's
    /// barrels fire in turn.
    pub(crate) fn shortened(self) -> Self {
        let (period, gain) = (self.period(), self.gains[0]);
        if self.gains.iter().any(|&other| other != gain) {
            return self;
        }
        let part_of = |part: u64| {
            let (gains, whole) = (vec![gain * part / period], &self.populations);
            let shorter = Self::new(self.first, whole, part, gains);
            let fits = (self.first..).zip(whole).all(|(at, &count)| shorter.allows(at, count));
            (fits && (gain * part).is_multiple_of(period)).then_some(shorter)
        };
        divisors(period).into_iter().find_map(part_of).unwrap_or(self)
    }

    pub(crate) fn least_gain(&self) -> u64 {
        self.gains.iter().copied().fold(u64::MAX, u64::min)
    }

    pub(crate) fn period(&self) -> u64 {
        self.populations.len() as u64
    }

    fn gain_after(&self, generation: u64) -> u128 {
        let age = i128::from(generation) - i128::from(self.first);
        self.gains[age.rem_euclid(self.gains.len() as i128) as usize].into()
    }

    /// Returns false if this population shows that an observed growth has ended.
    pub(crate) fn allows(&self, generation: u64, population: u128) -> bool {
        generation.checked_sub(self.first).is_none_or(|age| {
            let gained = u128::from(age / self.period()) * self.gain_after(generation);
            population == self.populations[(age % self.period()) as usize] + gained
        })
    }

    /// Returns its fate, dated by counting the generations before the present again.
    pub(crate) async fn fate(&self, prover: &Prover, is_proved: bool) -> Result<Fate, Halt> {
        let Prover { present, checkpoints, .. } = prover;
        let reach = affordable(present).min(4 * LONGEST_WINDOW);
        let is_in_reach = |kept: &&Snapshot| present.generation - kept.generation <= reach;
        let start = checkpoints.iter().find(is_in_reach).unwrap_or(present);
        let mut behind = Survey::counting(prover, start).await;
        behind.run(present.generation - start.generation).await?;
        let (mut since, period) = (present.generation, self.period());
        if !behind.has_exploded {
            let all = [&behind.populations[..], &self.populations[1..]].concat();
            let is_regular = |generation: u64| {
                let at = (generation - start.generation) as usize;
                all[at + period as usize] == all[at] + self.gain_after(generation)
            };
            while since > start.generation && is_regular(since - 1) {
                since -= 1;
            }
        }
        let (gain, most_gain) = (self.least_gain(), self.gains.iter().copied().fold(0, u64::max));
        Ok(Fate::Grows { since, period, gain, most_gain, is_proved })
    }

    /// Leaps far ahead of `board` to see that an observed growth lasts, since the distant parts of
    /// a breeder grow steadily until they meet. Returns a generation by which it has ended, or
    /// `u64::MAX` if that cannot be told. Only HashLife can leap, so on other boards it finds no end.
    pub(crate) async fn end(
        &self,
        board: &Snapshot,
        resources: Resources,
        progress: &Progress,
    ) -> Option<u64> {
        let side = board.cells.bounds().map(|area| area.width.max(area.height));
        let side = side.filter(|_| board.setup.has_engine_choice())?;
        let most_bytes = MOST_LEAP_BYTES.min(resources.memory_bytes / 4);
        let mut engine = board.start(Resources { choice: EngineChoice::HashLife, ..resources });
        let furthest = side.saturating_mul(LEAP_PER_CELL).max(SHORTEST_LEAP);
        let (mut checked, mut leap) = (0, self.period().next_power_of_two());
        while checked < furthest && leap <= GENERATION_LIMIT - board.generation {
            let target = board.generation + leap;
            while engine.generation() < target {
                let outcome = engine.advance_to(target, progress.budget().at_most(LEAP_SLICE));
                if outcome.is_err() || engine.heap_bytes() > most_bytes {
                    return (checked / LEAST_LEAP_PER_CELL < side).then_some(u64::MAX);
                }
                progress.yield_if_spent().await;
            }
            let population = match has_trails(&board.setup) {
                true => without_trails(&engine.snapshot(), progress).await.cells.population(),
                false => engine.population(),
            };
            if !self.allows(target, population) {
                return Some(target);
            }
            (checked, leap) = (leap, 2 * leap);
        }
        None
    }
}
