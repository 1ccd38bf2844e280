//! Hands the plane from the engine in use to the other one, the challenger.
//!
//! The cells are copied, the two run by turns in a trial, and a challenger that wins catches up and
//! takes over. Every stage works in slices.

use std::time::Duration;

use web_time::Instant;

use super::Plane;
use super::backend::{Backend, first_share};
use super::selector::{Selector, SpeedMeter, Trial};
use super::transfer::Transfer;
use crate::engine::{EngineChoice, Halt};
use crate::task::Budget;

/// Chaos takes far less room in tiles than in HashLife, so tiles that need more would lose.
const SMALLEST_ROOM_FOR_TILES: usize = 16 << 20;

pub(crate) enum Handover {
    /// The cells are being copied. `patience` is the time left if the copy is for a trial. Without
    /// it, the other engine takes over as soon as it is loaded.
    Copying {
        transfer: Box<Transfer>,
        patience: Option<Duration>,
    },
    Trial {
        challenger: Backend,
        trial: Trial,
    },
    /// The challenger has won, and takes over once it has caught up.
    Won {
        challenger: Backend,
        meter: SpeedMeter,
    },
}

impl Handover {
    pub(crate) fn takeover() -> Self {
        Self::Copying { transfer: Box::default(), patience: None }
    }

    pub(crate) fn challenger(&self) -> Option<&Backend> {
        match self {
            Self::Copying { .. } => None,
            Self::Trial { challenger, .. } | Self::Won { challenger, .. } => Some(challenger),
        }
    }
}

fn timed_run(
    backend: &mut Backend,
    meter: &mut SpeedMeter,
    target: u64,
    budget: Budget,
    memory_bytes: usize,
) -> Result<(), Halt> {
    let (generation, started) = (backend.generation(), Instant::now());
    let outcome = backend.advance_to(target, budget, memory_bytes);
    meter.record(backend.generation() - generation, started.elapsed());
    outcome
}

impl Plane {
    /// Does one slice of work towards `target`.
    pub(super) fn work(&mut self, target: u64, budget: Budget) -> Result<(), Halt> {
        let is_useful = |handover: &Handover| {
            handover.challenger().is_none_or(|backend| backend.generation() <= target)
        };
        match self.handover.take().filter(is_useful) {
            None => return self.run_alone(target, budget),
            Some(Handover::Copying { transfer, patience }) => {
                return self.copy(transfer, patience, budget);
            }
            Some(Handover::Trial { challenger, trial }) => {
                self.run_trial(challenger, trial, target, budget)
            }
            Some(Handover::Won { challenger, meter }) => self.catch_up(challenger, meter, budget),
        }
        Ok(())
    }

    fn spare_bytes(&self) -> usize {
        self.resources.memory_bytes.saturating_sub(self.backend.heap_bytes())
    }

    fn run_alone(&mut self, target: u64, budget: Budget) -> Result<(), Halt> {
        let limit = self.resources.memory_bytes;
        match self.resources.choice {
            EngineChoice::Auto => {}
            pinned if pinned == self.backend.kind() => {
                return self.backend.advance_to(target, budget, limit);
            }
            _ => {
                self.handover = Some(Handover::takeover());
                return Ok(());
            }
        }
        // Some memory is kept for the other engine, until that has been tried in vain.
        let share = if self.needs_all_memory {
            limit
        } else {
            first_share(self.backend.kind(), self.resources)
        };
        let slice = budget.at_most(self.selector.slice());
        match timed_run(&mut self.backend, &mut self.selector.meter, target, slice, share) {
            Err(Halt::Memory) if !self.needs_all_memory => {
                self.needs_all_memory = true;
                // Tiles can go on in the rest of the memory, so they give way only to a faster engine.
                let is_tiles = self.backend.kind() == EngineChoice::Tiles;
                let patience = is_tiles.then(|| self.selector.trial_length());
                self.handover = Some(Handover::Copying { transfer: Box::default(), patience });
                return Ok(());
            }
            outcome => outcome?,
        }
        let left = target.max(self.goal) - self.backend.generation();
        let (is_tiles, novelty) = match &self.backend {
            Backend::Tiles(tiles) => (true, tiles.novelty.share()),
            Backend::HashLife(_) => (false, None),
        };
        if self.selector.gives_way(left, novelty) {
            self.handover = Some(Handover::takeover());
        } else if self.selector.is_trial_due(left, self.least_transfer_time(), is_tiles, novelty) {
            let patience = Some(self.selector.trial_length());
            self.handover = Some(Handover::Copying { transfer: Box::default(), patience });
        }
        Ok(())
    }

    /// Estimates a copy from rough figures for a current processor. They only decide how soon to try one.
    fn least_transfer_time(&self) -> Duration {
        let nanoseconds = match &self.backend {
            Backend::Tiles(tiles) => tiles.tile_count() as u128 * 1000,
            Backend::HashLife(tree) => tree.population() * 2,
        };
        Duration::from_nanos(nanoseconds.try_into().unwrap_or(u64::MAX))
    }

    fn copy(
        &mut self,
        mut transfer: Box<Transfer>,
        patience: Option<Duration>,
        budget: Budget,
    ) -> Result<(), Halt> {
        let (started, is_tree) = (Instant::now(), self.backend.kind() == EngineChoice::HashLife);
        // The size of a tree as tiles is not known in advance, so a trial gives up on a long copy.
        let deadline = patience.filter(|_| is_tree);
        let room = match deadline {
            Some(_) => {
                self.spare_bytes().min(SMALLEST_ROOM_FOR_TILES.max(self.backend.heap_bytes() / 2))
            }
            None => self.spare_bytes(),
        };
        let budget = deadline.map_or(budget, |time| budget.at_most(time));
        let outcome =
            transfer.work(&self.backend, (&self.setup.rule, self.resources), budget, room);
        let left = patience.map(|time| time.saturating_sub(started.elapsed()));
        match (outcome, left) {
            (Ok(Some(other)), None) => self.hand_over(other, SpeedMeter::default()),
            (Ok(Some(challenger)), Some(_)) => {
                let trial = self.selector.begin_trial(is_tree);
                self.handover = Some(Handover::Trial { challenger, trial });
            }
            (Ok(None), _) if deadline.is_none() || left != Some(Duration::ZERO) => {
                self.handover = Some(Handover::Copying { transfer, patience: left });
            }
            (Err(halt), _) if self.resources.choice != EngineChoice::Auto => return Err(halt),
            _ => self.selector.dismiss(None),
        }
        Ok(())
    }

    /// The two take turns, so that the picture keeps moving. One that halts ends the trial.
    fn run_trial(
        &mut self,
        mut challenger: Backend,
        mut trial: Trial,
        target: u64,
        budget: Budget,
    ) {
        let slice = budget.at_most(trial.length / 4);
        let outcome = if self.selector.is_turn_of(&trial) && challenger.generation() < target {
            timed_run(&mut challenger, &mut trial.meter, target, slice, self.spare_bytes())
        } else {
            let room = self.resources.memory_bytes.saturating_sub(challenger.heap_bytes());
            timed_run(&mut self.backend, &mut self.selector.meter, target, slice, room)
        };
        let is_ahead = challenger.generation() > self.backend.generation();
        let lag = self.backend.generation().saturating_sub(challenger.generation());
        match outcome.map_or(Some(false), |()| self.selector.verdict(&trial, is_ahead)) {
            None => self.handover = Some(Handover::Trial { challenger, trial }),
            Some(true) if trial.can_catch_up(lag) => {
                self.handover = Some(Handover::Won { challenger, meter: trial.meter })
            }
            Some(_) => self.selector.dismiss(Some(trial.meter)),
        }
    }

    fn catch_up(&mut self, mut challenger: Backend, meter: SpeedMeter, budget: Budget) {
        let present = self.backend.generation();
        match challenger.advance_to(present, budget, self.spare_bytes()) {
            Err(_) => self.selector.dismiss(None),
            Ok(()) if challenger.generation() >= present => self.hand_over(challenger, meter),
            Ok(()) => self.handover = Some(Handover::Won { challenger, meter }),
        }
    }

    fn hand_over(&mut self, backend: Backend, meter: SpeedMeter) {
        (self.backend, self.selector) = (backend, Selector::of_winner(meter, &self.selector));
        (self.handovers, self.needs_all_memory) = (self.handovers + 1, false);
    }
}
