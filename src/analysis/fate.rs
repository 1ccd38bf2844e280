use std::collections::HashMap;

use super::inquiry::{Inquiry, Progress};
use crate::engine::{Budget, Engine, Snapshot};

const MAX_SIGHTINGS: usize = 1 << 16;

/// How a run ends. `since` is the first generation of that state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    DiedOut { since: u64 },
    Still { since: u64 },
    Cycle { since: u64, period: u64 },
}

/// Watches one unedited run, at whatever generations it is shown, for a board that it has seen before.
///
/// A repeated fingerprint is only a suspicion. An [`Inquiry`] confirms it cell by cell and finds the
/// exact figures, so a fate may come late but is never wrong.
#[derive(Default)]
pub struct FateWatcher {
    sightings: HashMap<Sighting, u64>,
    /// Outlives the clearing of `sightings`, for ever longer, so that no cycle is too long (Brent).
    landmark: Option<(Sighting, u64)>,
    observations: u64,
    inquiry: Option<Inquiry>,
    fate: Option<Fate>,
}

/// A fingerprint, and which phase the rule was in.
type Sighting = (u64, u64);

impl FateWatcher {
    pub fn fate(&self) -> Option<Fate> {
        self.fate
    }

    /// Whether it has seen the board at more than one generation.
    pub fn has_seen_a_run(&self) -> bool {
        self.observations > 1
    }

    pub fn is_busy(&self) -> bool {
        self.inquiry.is_some()
    }

    /// Looks at the present generation. `checkpoints` are earlier ones of this run, from its first on.
    pub fn observe(
        &mut self,
        engine: &dyn Engine,
        is_empty: bool,
        checkpoints: impl FnOnce() -> Vec<Snapshot>,
    ) {
        // A board that was empty from the start has no fate.
        if self.fate.is_some() || self.is_busy() || (is_empty && self.observations == 0) {
            return;
        }
        let (generation, phases) = (engine.generation(), engine.setup().rule.phases());
        let lag = if is_empty {
            Some(phases)
        } else {
            self.lag((engine.fingerprint(), generation % phases), generation)
        };
        self.inquiry = lag.map(|lag| Inquiry::new(engine.snapshot(), lag, checkpoints()));
    }

    /// How many generations ago this was last seen.
    fn lag(&mut self, sighting: Sighting, generation: u64) -> Option<u64> {
        if self.sightings.len() == MAX_SIGHTINGS {
            self.sightings.clear();
            self.sightings.extend(self.landmark);
        }
        let earlier = self.sightings.insert(sighting, generation);
        if earlier == Some(generation) {
            return None;
        }
        self.observations += 1;
        if self.observations.is_power_of_two() {
            self.landmark = Some((sighting, generation));
        }
        earlier.map(|earlier| generation - earlier)
    }

    /// Carries on with an inquiry, if there is one.
    pub fn work(&mut self, budget: Budget) {
        while let Some(inquiry) = &mut self.inquiry {
            match inquiry.work(budget) {
                Progress::Working if budget.is_spent() => return,
                Progress::Working => {}
                Progress::FalseAlarm => self.inquiry = None,
                Progress::Found(fate) => (self.inquiry, self.fate) = (None, Some(fate)),
            }
        }
    }
}
