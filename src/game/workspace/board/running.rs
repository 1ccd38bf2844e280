//! A board moving in time: running on, and going back by way of checkpoints.

use std::time::Duration;

use web_time::Instant;

use super::Board;
use crate::engine::{Halt, Snapshot};
use crate::game::workspace::history::{Change, Sample, coarse_spacing, fine_spacing};
use crate::pattern::GENERATION_LIMIT;
use crate::rule::States;
use crate::task::Budget;

/// On the plane, a run whose chunks take longer than this takes only a few dozen long ones.
const CHEAP_CHUNK: Duration = Duration::from_millis(1);
/// On the plane, counting this many cells after shorter chunks than this would slow the run down.
const MANY_CELLS: u128 = 10_000;
const SHORTEST_LARGE_CHUNK: u64 = 32;
/// A step back recomputes about this much, unless the board is slow to copy.
const CHECKPOINT_EVERY: Duration = Duration::from_millis(8);
/// A run works this many times as long as its checkpoints take.
const RUN_FOR_A_COPY: u32 = 30;
/// Time travel takes checkpoints more often, because another step back is likely to follow.
const TRAVEL_FOR_A_COPY: u32 = 4;

/// Spaces checkpoints by the time that they save and cost, which suits any board at any speed.
#[derive(Default)]
pub(super) struct CheckpointPace {
    worked: Duration,
    last_cost: Duration,
    /// The checkpoint that is due has taken this long so far.
    copied: Duration,
}

impl Board {
    /// Goes forward by up to `generations`. An edit that lies ahead on the timeline happens again.
    pub fn run(&mut self, generations: u64, budget: Budget) -> Result<(), Halt> {
        let target = self.generation().saturating_add(generations).min(GENERATION_LIMIT);
        if target == self.generation()
            || !self.finish_work(budget)
            || !(self.is_moving_in_time() || self.prepare_snapshot(budget))
        {
            return Ok(());
        }
        self.open_run();
        let before = self.generation();
        let outcome = loop {
            // This comes before the advance, which then gets what is left of the budget.
            if !self.take_due_checkpoint(budget) || !self.finish_work(budget) {
                break Ok(());
            }
            match self.run_chunk(target, budget) {
                Ok(true) if self.generation() < target && !budget.is_spent() => {}
                outcome => break outcome.map(drop),
            }
        };
        if self.generation() != before {
            self.observe();
        }
        outcome
    }

    pub(super) fn open_run(&mut self) {
        if !self.is_moving_in_time() || self.is_ending_step {
            self.open_time_step(Change::Run);
        }
    }

    fn open_time_step(&mut self, change: Change) {
        if self.history.open_change() != Some(change) || self.is_ending_step {
            self.end_step();
            let start = self.snapshot();
            self.history.begin_time_step(change, start);
            self.runs_in_chunks = true;
            self.observe();
        }
    }

    /// Says whether the run may go on.
    fn take_due_checkpoint(&mut self, budget: Budget) -> bool {
        let is_travel = self.history.open_change() == Some(Change::Travel);
        let times = if is_travel { TRAVEL_FOR_A_COPY } else { RUN_FOR_A_COPY };
        if self.pace.worked < CHECKPOINT_EVERY.max(self.pace.last_cost * times) {
            return true;
        }
        let started = Instant::now();
        // A vast pattern that is slow to copy would soon fill the history, and gets no checkpoints.
        if !self.is_vast() && !self.prepare_snapshot(budget) {
            self.pace.copied += started.elapsed();
            return false;
        }
        if let Some(present) = self.quick_snapshot() {
            self.history.add_checkpoint(present);
        }
        let last_cost = self.pace.copied + started.elapsed();
        self.pace = CheckpointPace { last_cost, ..CheckpointPace::default() };
        true
    }

    /// Returns the board after the next edit on the timeline, if that comes no later than `target`.
    fn edit_until(&self, target: u64) -> Option<Snapshot> {
        let next = self.history.timeline().locate(self.generation())?.next;
        next.filter(|edit| edit.generation <= target).cloned()
    }

    /// Chunks let the plot show how a run began, even if one tick takes it far. Says whether more
    /// might fit in the budget.
    fn run_chunk(&mut self, target: u64, budget: Budget) -> Result<bool, Halt> {
        let (start, first) = (self.generation(), self.history.run_start());
        let (fine, coarse) = (fine_spacing(start), coarse_spacing(target - first));
        let (spacing, is_timed) = match (self.setup().has_engine_choice(), self.runs_in_chunks) {
            (false, _) => (fine.min(coarse | 1), false),
            (true, true) => {
                let least = if self.population() > MANY_CELLS { SHORTEST_LARGE_CHUNK } else { 1 };
                (fine.next_power_of_two().min(coarse).max(least), true)
            }
            // The end must stay put from slice to slice, or a leap that is under way would be wasted.
            // HashLife pays for each chunk, so these are as long as the plot allows.
            (true, false) => (2 * coarse - (start - first) % (2 * coarse), false),
        };
        let end = target.min(start + spacing);
        let edit = self.edit_until(end);
        let end = edit.as_ref().map_or(end, |edit| edit.generation);
        let started = Instant::now();
        let engine = self.engine.started();
        engine.set_goal(target);
        let outcome =
            engine.advance_to(end, if is_timed { budget.at_most(CHEAP_CHUNK) } else { budget });
        self.pace.worked += started.elapsed();
        let has_arrived = self.generation() == end;
        self.runs_in_chunks &= has_arrived || budget.is_spent();
        if let Some(edit) = edit.filter(|_| has_arrived) {
            self.enter_segment_at(edit);
        } else if self.generation() != start {
            self.engine.forget_copy();
            self.count_cells();
            self.history.record();
        }
        outcome.map(|()| has_arrived || is_timed)
    }

    fn enter_segment_at(&mut self, checkpoint: Snapshot) {
        self.watcher = Default::default();
        self.jump_to(checkpoint);
        self.history.enter_segment();
    }

    /// Goes to a checkpoint. The cells keep their ages, because most are the same ones.
    fn jump_to(&mut self, checkpoint: Snapshot) {
        let is_same_board = checkpoint.setup == *self.setup();
        self.engine.restart(&checkpoint, self.resources);
        self.version.replacements += u64::from(!is_same_board);
        self.version.edits += 1;
        self.engine.set_copy(checkpoint);
        self.pace.worked = Duration::ZERO;
        self.count_cells();
    }

    /// Goes to the nearest stored generation that is no later than `target`, from where
    /// [`Self::run`] gets there. The timeline does not start after `target`.
    pub fn approach(&mut self, change: Change, target: u64) {
        let now = self.generation();
        if target == now {
            return;
        }
        self.open_time_step(change);
        let timeline = self.history.timeline();
        let Some(there) = timeline.locate(target) else { return };
        let is_same_segment = timeline.locate(now).is_some_and(|here| here.id == there.id);
        let Some(nearest) = there.segment.checkpoints_until(target).last().cloned() else { return };
        if !is_same_segment {
            self.enter_segment_at(nearest);
        } else if !(nearest.generation..=target).contains(&now) {
            self.jump_to(nearest);
        }
    }

    /// Goes to a later generation of this same board, which was worked out before.
    pub(super) fn resume_at(&mut self, later: Snapshot) {
        self.open_run();
        self.jump_to(later.clone());
        self.history.record();
        self.history.add_checkpoint(later);
    }

    /// If the run is known to repeat, skips as many whole periods as come before `target`.
    pub(crate) fn skip_periods(&mut self, target: u64) {
        let Some((fate, lap)) = self.fate().and_then(|fate| Some((fate, fate.lap()?))) else {
            return;
        };
        // A History rule's trails are whole only after the first lap. Super's colours and labels may
        // go on changing for any number of laps.
        let (states, age) = (self.setup().rule.states(), self.generation() - fate.since());
        if states == States::Super || (states == States::History && age < lap) {
            return;
        }
        let target = self.edit_until(target).map_or(target, |edit| edit.generation);
        // The last period is really run, so that the turnover is known.
        let laps = (target.saturating_sub(self.generation()) / lap).saturating_sub(1);
        if laps > 0 {
            let (present, population) = (self.snapshot(), self.population());
            self.open_run();
            let stride = coarse_spacing(laps);
            for passed in (1..laps / stride).map(|part| part * stride * lap) {
                self.history
                    .record_sample(Sample { generation: present.generation + passed, population });
            }
            self.resume_at(Snapshot { generation: present.generation + laps * lap, ..present });
        }
    }
}
