//! From "this board may have been seen `lag` generations ago" to an exact [`Fate`].
//!
//! The period divides the lag, so a copy of the board is run to each divisor in turn until its cells
//! match. A generation is on the cycle if it comes back after one period, and all later ones are
//! too, so the first is found by bisection: over the checkpoints, and then between two of them.

use super::Fate;
use crate::engine::{Budget, Engine, Resources, Snapshot};

/// The copy of the board is small, so more than this would only be a larger cache.
const MAX_PROBE_BYTES: usize = 256 << 20;

pub enum Progress {
    Working,
    FalseAlarm,
    /// The copy ran into a limit.
    Halted,
    Found(Fate),
}

pub struct Inquiry {
    probe: Box<dyn Engine>,
    resources: Resources,
    stage: Stage,
    is_empty: bool,
    /// Ascending. The first is at or before `earliest`.
    checkpoints: Vec<Snapshot>,
    /// The cycle began somewhere from `earliest` to `latest`.
    earliest: u64,
    latest: u64,
}

enum Stage {
    /// `candidates` descend, and the probe is on its way to the last.
    FindingPeriod {
        start: Mark,
        candidates: Vec<u64>,
    },
    Rewinding {
        period: u64,
    },
    Approaching {
        period: u64,
        generation: u64,
    },
    Lapping {
        period: u64,
        start: Mark,
    },
}

/// A generation to compare others with.
struct Mark {
    snapshot: Snapshot,
    summary: u128,
}

impl Mark {
    fn matches(&self, engine: &dyn Engine) -> bool {
        engine.summary() == self.summary && engine.cells() == *self.snapshot.cells
    }
}

impl Stage {
    fn target(&self) -> u64 {
        match self {
            Self::FindingPeriod { start, candidates } => {
                start.snapshot.generation + candidates[candidates.len() - 1]
            }
            Self::Rewinding { .. } => 0,
            Self::Approaching { generation, .. } => *generation,
            Self::Lapping { period, start } => start.snapshot.generation + period,
        }
    }
}

impl Inquiry {
    pub fn new(
        present: Snapshot,
        lag: u64,
        checkpoints: Vec<Snapshot>,
        resources: Resources,
    ) -> Self {
        let phases = present.setup.rule.phases();
        let mut candidates: Vec<u64> =
            divisors(lag / phases).map(|divisor| divisor * phases).collect();
        candidates.sort_unstable_by(|a, b| b.cmp(a));
        let memory_bytes = resources.memory_bytes.min(MAX_PROBE_BYTES);
        let resources = Resources { threads: 1, memory_bytes, ..resources };
        let probe = present.start(resources);
        Self {
            is_empty: present.cells.is_empty(),
            earliest: checkpoints.first().unwrap_or(&present).generation,
            latest: present.generation,
            checkpoints,
            stage: Stage::FindingPeriod {
                start: Mark { summary: probe.summary(), snapshot: present },
                candidates,
            },
            probe,
            resources,
        }
    }

    /// One piece of the work: a run within the budget, or one copy or comparison of the board.
    pub fn work(&mut self, budget: Budget) -> Progress {
        if self.probe.generation() < self.stage.target() {
            let outcome = self.probe.advance_to(self.stage.target(), budget);
            return outcome.map_or(Progress::Halted, |()| Progress::Working);
        }
        match &mut self.stage {
            Stage::FindingPeriod { start, .. } if start.matches(&*self.probe) => {
                let period = self.probe.generation() - start.snapshot.generation;
                self.stage = Stage::Rewinding { period };
            }
            Stage::FindingPeriod { candidates, .. } => {
                candidates.pop();
                if candidates.is_empty() {
                    return Progress::FalseAlarm;
                }
            }
            &mut Stage::Rewinding { period } => return self.bisect(period),
            &mut Stage::Approaching { period, .. } => {
                let start = Mark { snapshot: self.probe.snapshot(), summary: self.probe.summary() };
                self.stage = Stage::Lapping { period, start };
            }
            Stage::Lapping { period, start } => {
                let (period, tested) = (*period, start.snapshot.generation);
                if start.matches(&*self.probe) {
                    self.latest = tested;
                } else {
                    self.earliest = tested + 1;
                    self.checkpoints.retain(|checkpoint| checkpoint.generation > tested);
                    self.checkpoints.insert(0, start.snapshot.clone());
                }
                self.stage = Stage::Rewinding { period };
            }
        }
        Progress::Working
    }

    /// Picks the next generation to test, or ends the search.
    fn bisect(&mut self, period: u64) -> Progress {
        let since = self.latest;
        if self.earliest == since {
            return Progress::Found(match period {
                _ if self.is_empty => Fate::DiedOut { since },
                1 => Fate::Still { since },
                _ => Fate::Cycle { since, period },
            });
        }
        self.checkpoints.retain(|checkpoint| checkpoint.generation < since);
        // A run that starts on its cycle is common, and may have the longest laps, so the start goes first.
        let is_start_untested = self.checkpoints[0].generation == self.earliest;
        let base =
            &self.checkpoints[if is_start_untested { 0 } else { self.checkpoints.len() / 2 }];
        let is_untested = base.generation >= self.earliest;
        let generation = if is_untested { base.generation } else { self.earliest.midpoint(since) };
        base.restart(&mut self.probe, self.resources);
        self.stage = Stage::Approaching { period, generation };
        Progress::Working
    }
}

/// Whether the divisors of `lag` can be listed within a frame.
pub fn can_factor(lag: u64) -> bool {
    lag >> lag.trailing_zeros() < 1 << 36
}

fn divisors(number: u64) -> impl Iterator<Item = u64> {
    let (twos, odd) = (number.trailing_zeros(), number >> number.trailing_zeros());
    (1..=odd.isqrt())
        .filter(move |&small| odd.is_multiple_of(small))
        .flat_map(move |small| [small, odd / small])
        .flat_map(move |divisor| (0..=twos).map(move |doublings| divisor << doublings))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::library::Entry;
    use crate::rule::{Edges, Grid, Rule, Setup};

    #[test]
    fn a_fingerprint_that_matched_by_chance_is_not_announced() {
        let setup = Setup { rule: Rule::LIFE, grid: Some(Grid::clamped(64, 64, Edges::Joined)) };
        let present = Snapshot::new(setup, Entry::find("r-pentomino").unwrap().centred_cells());
        let mut inquiry = Inquiry::new(present.clone(), 60, vec![present], Resources::default());
        let outcome = std::iter::repeat_with(|| inquiry.work(Budget::UNLIMITED))
            .find(|progress| !matches!(progress, Progress::Working));
        assert!(matches!(outcome, Some(Progress::FalseAlarm)));
    }
}
