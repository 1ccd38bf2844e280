//! From "this board may have been seen `lag` generations ago" to an exact [`Fate`].
//!
//! The period divides the lag, so a copy of the board is run to each divisor in turn until its cells
//! match. A generation is on the cycle if it comes back after one period, and all later ones are
//! too, so the first is found by bisection: over the checkpoints, and then between two of them.

use super::Fate;
use crate::engine::{Budget, Engine, Snapshot};

pub enum Progress {
    Working,
    FalseAlarm,
    Found(Fate),
}

pub struct Inquiry {
    probe: Box<dyn Engine>,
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
    fingerprint: u64,
}

impl Mark {
    fn matches(&self, engine: &dyn Engine) -> bool {
        engine.fingerprint() == self.fingerprint && engine.cells() == *self.snapshot.cells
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
    pub fn new(present: Snapshot, lag: u64, checkpoints: Vec<Snapshot>) -> Self {
        let phases = present.setup.rule.phases();
        let mut candidates: Vec<u64> =
            divisors(lag / phases).map(|divisor| divisor * phases).collect();
        candidates.sort_unstable_by(|a, b| b.cmp(a));
        let probe = present.start(1);
        Self {
            is_empty: present.cells.is_empty(),
            earliest: checkpoints.first().unwrap_or(&present).generation,
            latest: present.generation,
            checkpoints,
            stage: Stage::FindingPeriod {
                start: Mark { fingerprint: probe.fingerprint(), snapshot: present },
                candidates,
            },
            probe,
        }
    }

    /// One piece of the work: a run within the budget, or one copy or comparison of the board.
    pub fn work(&mut self, budget: Budget) -> Progress {
        if self.probe.generation() < self.stage.target() {
            self.probe.advance_to(self.stage.target(), budget);
            return Progress::Working;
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
                let start =
                    Mark { snapshot: self.probe.snapshot(), fingerprint: self.probe.fingerprint() };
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
        self.probe.restore(base);
        self.stage = Stage::Approaching { period, generation };
        Progress::Working
    }
}

fn divisors(number: u64) -> impl Iterator<Item = u64> {
    (1..=number.isqrt())
        .filter(move |&small| number.is_multiple_of(small))
        .flat_map(move |small| [small, number / small])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::library::Entry;
    use crate::rule::{Edges, Grid, Rule, Setup};

    #[test]
    fn a_fingerprint_that_matched_by_chance_is_not_announced() {
        let setup = Setup { rule: Rule::LIFE, grid: Grid::clamped(64, 64, Edges::Joined) };
        let present = Snapshot::new(setup, Entry::find("r-pentomino").unwrap().centred_cells());
        let mut inquiry = Inquiry::new(present.clone(), 60, vec![present]);
        let outcome = std::iter::repeat_with(|| inquiry.work(Budget::UNLIMITED))
            .find(|progress| !matches!(progress, Progress::Working));
        assert!(matches!(outcome, Some(Progress::FalseAlarm)));
    }
}
