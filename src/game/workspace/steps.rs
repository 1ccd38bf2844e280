//! Steps of more than one generation.
//!
//! A step may take many frames. The board is then between two steps, and the last whole one stays on
//! show. Steps are counted from wherever the user left the board, so that they keep its phase.

use super::Workspace;
use super::history::{Change, Sample};
use super::period::PeriodSearch;
use super::playback::{Playback, SeekKind};
use crate::engine::Halt;
use crate::game::jobs::Jobs;
use crate::game::step_size::{Period, StepSize};
use crate::pattern::GENERATION_LIMIT;
use crate::raster::Version;
use crate::task::Budget;

/// A key that is held down gets no further ahead of a slow board than this many steps.
const MOST_WAITING: u64 = 4;
/// A batch of steps that takes more ticks than this is halved.
const SLOW_TICKS: u32 = 4;
/// Skipping laps restarts the engine, which a shorter way is not worth.
const SKIP_FROM: u64 = 1 << 12;

#[derive(Default)]
pub(super) struct Steps {
    size: StepSize,
    pub(super) period: PeriodSearch,
    batch: Option<Batch>,
    /// A batch holds up to two to this power steps, so that a fast run still shows some.
    doublings: u32,
    /// A batch has ended in this frame, and the next must wait until that has been painted.
    pub(super) is_unpainted: bool,
}

/// The way from one generation on show to the next.
#[derive(Clone, Copy)]
struct Batch {
    to: u64,
    shown: Shown,
    /// The batch left the board like this.
    reached: Version,
    ticks: u32,
}

#[derive(Clone, Copy)]
struct Shown {
    version: Version,
    population: u128,
}

impl Workspace {
    pub fn step_size(&self) -> StepSize {
        self.steps.size
    }

    /// Returns what is known of the period, if that is the step size.
    pub fn step_period(&self) -> Option<Period> {
        (self.steps.size == StepSize::Period).then(|| self.steps.period.period(&self.board))
    }

    pub fn generations_in_a_step(&self) -> u64 {
        match (self.steps.size, self.step_period()) {
            (StepSize::Generations(count), _) | (_, Some(Period::Found(count))) => count,
            _ => 1,
        }
    }

    /// Returns the generation and the population that the screen shows.
    pub fn on_show(&self) -> Sample {
        let Shown { version, population } = self.shown();
        Sample { generation: version.generation, population }
    }

    pub(super) fn version_on_show(&self) -> Version {
        self.held().map_or_else(|| self.player.version_on_show(&self.board), |held| held.version)
    }

    fn shown(&self) -> Shown {
        let present = Shown { version: self.board.version(), population: self.board.population() };
        self.held().unwrap_or(present)
    }

    /// Returns what stays on show while the board is on its way. An edit shows at once.
    fn held(&self) -> Option<Shown> {
        let batch = self.batch().filter(|batch| batch.reached == self.board.version());
        batch.filter(|_| !self.player.is_paused()).map(|batch| batch.shown)
    }

    /// Returns the batch that is unfinished, unless something else has moved the board since.
    fn batch(&self) -> Option<Batch> {
        let Version { replacements, generation, .. } = self.board.version();
        self.steps.batch.filter(|Batch { reached, .. }| {
            (reached.replacements, reached.generation) == (replacements, generation)
                && self.has_long_steps()
        })
    }

    pub(super) fn has_long_steps(&self) -> bool {
        self.generations_in_a_step() > 1
    }

    pub(super) fn is_between_steps(&self) -> bool {
        self.batch().is_some()
    }

    pub(super) fn forget_batch(&mut self) {
        self.steps.batch = None;
    }

    pub(super) fn set_step_size(&mut self, size: StepSize) {
        let size = match size {
            StepSize::Generations(count) => StepSize::Generations(count.clamp(1, GENERATION_LIMIT)),
            StepSize::Period => size,
        };
        if size == self.steps.size {
            return;
        }
        let held = self.held().filter(|_| self.player.is_running());
        if self.player.seek().is_some_and(|seek| seek.kind == SeekKind::Step) {
            self.player.stop_seeking();
        }
        self.steps = Steps { size, ..Steps::default() };
        self.player.restart_hyper();
        // A run goes on in whole steps from what it showed last.
        if let Some(shown) = held {
            let to = self.step_after(self.board.generation(), shown.version.generation);
            self.begin_batch(to, shown);
        }
    }

    pub(super) fn refresh_period(&mut self, jobs: &mut Jobs) {
        if self.steps.size == StepSize::Period {
            self.steps.period.refresh(&mut self.board, self.editor.is_dragging(), jobs);
        }
    }

    /// Returns how far `generation` is past a whole number of steps from `anchor`.
    fn past_a_step(&self, generation: u64, anchor: u64) -> u64 {
        let step = self.generations_in_a_step();
        (generation % step + step - anchor % step) % step
    }

    fn step_after(&self, generation: u64, anchor: u64) -> u64 {
        let last = generation + self.generations_in_a_step() - self.past_a_step(generation, anchor);
        self.no_further_than_the_stop(last)
    }

    fn no_further_than_the_stop(&self, generation: u64) -> u64 {
        let stop = self.player.stop_at.filter(|&stop| stop > self.board.generation());
        generation.min(stop.unwrap_or(GENERATION_LIMIT))
    }

    /// Returns the generation that the user takes the board to be at, and one that steps count from.
    pub(super) fn place_and_anchor(&self) -> (u64, u64) {
        match self.player.seek().filter(|seek| seek.kind != SeekKind::GoTo) {
            Some(seek) => (seek.to, seek.to),
            None => {
                let shown = self.on_show().generation;
                (shown, self.batch().map_or(shown, |batch| batch.to))
            }
        }
    }

    pub(super) fn long_step(&mut self) {
        let ((place, anchor), shown) = (self.place_and_anchor(), self.shown());
        let to = self.step_after(place, anchor);
        let lead = place.saturating_sub(self.board.generation()) / self.generations_in_a_step();
        match &mut self.player.playback {
            Playback::Seeking(_) if lead >= MOST_WAITING => {}
            Playback::Seeking(seek) if seek.kind == SeekKind::Step => seek.to = to,
            _ => {
                self.step_to(to);
                self.begin_batch(to, shown);
            }
        }
    }

    pub(super) fn long_step_back(&mut self) {
        let ((place, anchor), shown) = (self.place_and_anchor(), self.shown());
        let before = place.saturating_sub(1);
        self.travel_to(before.saturating_sub(self.past_a_step(before, anchor)));
        self.begin_batch(self.playhead(), shown);
    }

    /// Pauses at the generation on show, which the board may have left already.
    pub(super) fn pause_on_show(&mut self) {
        let Some(shown) = self.held().filter(|_| self.player.is_running()) else {
            return self.pause();
        };
        // The run's undo step stays open, so that the way back is part of it.
        self.player.playback = Playback::Paused;
        self.start_seek(Change::Run, shown.version.generation, SeekKind::Step, 0);
        self.begin_batch(shown.version.generation, shown);
    }

    fn begin_batch(&mut self, to: u64, shown: Shown) {
        let reached = self.board.version();
        self.steps.batch =
            (to > reached.generation).then_some(Batch { to, shown, reached, ticks: 0 });
    }

    /// Goes on with the batch, or else begins one of up to `due` steps.
    pub(super) fn run_steps(&mut self, due: u64, budget: Budget) -> Result<(), Halt> {
        let (now, most) = (self.board.generation(), 1 << self.steps.doublings);
        let mut is_full = false;
        if self.batch().is_none() {
            let may_be_cut_short = budget.remaining().is_some();
            if self.steps.is_unpainted && may_be_cut_short {
                return Ok(());
            } else if self.player.is_running() && !self.comparison.is_at(now) {
                self.comparison.go_to(now, budget);
                return Ok(());
            }
            let to = match self.player.seek() {
                Some(seek) => self.step_after(now, seek.to).min(seek.to),
                None => {
                    is_full = due >= most;
                    self.player.pay_steps(due.min(most));
                    let length = due.min(most).saturating_mul(self.generations_in_a_step());
                    self.no_further_than_the_stop(now.saturating_add(length))
                }
            };
            self.begin_batch(to, self.shown());
        }
        let Some(batch) = self.batch() else {
            self.stop_at_the_limit();
            return Ok(());
        };
        let shown = self.shown();
        if batch.to - now >= SKIP_FROM {
            self.board.skip_periods(batch.to);
        }
        let outcome = self.board.run(batch.to - self.board.generation(), budget);
        self.player.count(self.board.generation() - now);
        let (reached, ticks) = (self.board.version(), batch.ticks.saturating_add(1));
        self.steps.batch = Some(Batch { shown, reached, ticks, ..batch });
        if reached.generation == batch.to {
            self.end_batch(is_full, ticks);
            self.comparison.go_to(batch.to, budget);
        }
        outcome
    }

    fn end_batch(&mut self, was_full_and_quick: bool, ticks: u32) {
        let steps = &mut self.steps;
        (steps.batch, steps.is_unpainted) = (None, true);
        if was_full_and_quick {
            steps.doublings = (steps.doublings + 1).min(GENERATION_LIMIT.ilog2());
        } else if ticks > SLOW_TICKS {
            steps.doublings = steps.doublings.saturating_sub(1);
        }
        self.view.follow_cells(&self.board);
        if self.player.seek().is_some_and(|seek| seek.to == self.board.generation()) {
            self.player.stop_seeking();
        }
        self.stop_at_the_limit();
    }
}
