mod live;
mod loading;
mod parking;
mod region;
mod running;

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

pub(crate) use region::{Patch, patched};

use self::live::LiveEngine;
use self::running::CheckpointPace;
use super::history::{CellEdit, Change, History, Replay, Sample};
use crate::analysis::{Fate, FateWatcher};
use crate::engine::{Engine, Resources, Snapshot};
use crate::game::opening::Origin;
use crate::game::preferences::Limits;
use crate::pattern::{Pattern, Point, Rect, State};
use crate::raster::Version;
use crate::rule::Setup;
use crate::task::Budget;

/// Returns what a copy of a board may take while it runs beside it.
pub(crate) fn spare(all: Resources) -> Resources {
    const MOST_MEGABYTES: usize = 256;
    Resources { threads: 1, ..all }.with_megabytes(all.megabytes().min(MOST_MEGABYTES) as u64)
}

/// A board is a universe with its past. Every change to it can be undone.
pub struct Board {
    engine: LiveEngine,
    resources: Resources,
    history: History,
    watcher: FateWatcher,
    version: Version,
    /// The open step ends as soon as the cells are copied.
    is_ending_step: bool,
    runs_in_chunks: bool,
    pace: CheckpointPace,
}

impl Board {
    pub fn new(snapshot: Snapshot, limits: Limits) -> Self {
        let engine = LiveEngine::new(&snapshot, limits.resources);
        // Boards take turns on the screen, so no two may have a version in common.
        static BOARDS_MADE: AtomicU64 = AtomicU64::new(0);
        let replacements = BOARDS_MADE.fetch_add(1, Ordering::Relaxed) << 32;
        Self {
            version: Version { replacements, edits: 0, generation: snapshot.generation },
            history: History::new(snapshot, engine.population(), limits.history_bytes),
            engine,
            resources: limits.resources,
            watcher: FateWatcher::default(),
            is_ending_step: false,
            runs_in_chunks: true,
            pace: CheckpointPace::default(),
        }
    }

    pub fn engine(&self) -> &dyn Engine {
        &*self.engine
    }

    pub fn resources(&self) -> Resources {
        self.resources
    }

    pub(crate) fn spare_resources(&self) -> Resources {
        spare(self.resources)
    }

    /// Changes the engine's limits. The cells stay as they are, so there is nothing to undo.
    pub(crate) fn set_resources(&mut self, resources: Resources) {
        // An engine hands over in slices, but only if there is room for both.
        let is_cramped = resources.choice != self.resources.choice
            && self.engine.heap_bytes() > resources.memory_bytes / 2;
        self.resources = resources;
        if self.engine.is_parked() || is_cramped {
            let present = self.snapshot();
            self.engine.restart(&present, resources);
            self.engine.set_copy(present);
        }
        if !self.engine.is_starting() {
            self.engine.started().set_resources(resources);
        }
    }

    /// Says whether the board is too large to fill or to show whole.
    pub fn is_vast(&self) -> bool {
        self.setup().is_vast()
    }

    pub fn setup(&self) -> &Setup {
        self.engine.setup()
    }

    pub fn area(&self) -> Rect {
        self.setup().into()
    }

    pub fn generation(&self) -> u64 {
        self.engine.generation()
    }

    pub fn population(&self) -> u128 {
        self.history.present().population
    }

    pub fn version(&self) -> Version {
        self.version
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub(crate) fn watcher(&self) -> &FateWatcher {
        &self.watcher
    }

    /// Returns how the run ends, once the board has got that far.
    pub fn fate(&self) -> Option<Fate> {
        self.watcher.fate().filter(|fate| fate.since() <= self.generation())
    }

    /// Returns the population from the start to the present.
    pub fn samples(&self) -> Vec<Sample> {
        let mut samples = self.history.timeline().samples();
        samples.retain(|sample| sample.generation < self.generation());
        samples.push(self.history.present());
        samples
    }

    pub fn can_reset(&self) -> bool {
        self.history.timeline().drawing_before(self.generation()).is_some()
    }

    pub(crate) fn history_mut(&mut self) -> &mut History {
        &mut self.history
    }

    /// Gives the board another name or other comments.
    pub(crate) fn describe(&mut self, origin: Origin) {
        self.end_step();
        self.history.describe(origin);
    }

    /// Returns [`Self::snapshot`], unless the pattern has too many cells to copy often.
    pub(crate) fn quick_snapshot(&mut self) -> Option<Snapshot> {
        self.engine.quick_copy()
    }

    pub(crate) fn snapshot(&mut self) -> Snapshot {
        self.engine.copy()
    }

    /// Says whether [`Self::snapshot`] would be quick.
    pub(crate) fn is_snapshot_at_hand(&self) -> bool {
        self.engine.is_copy_at_hand()
    }

    /// Works until [`Self::is_snapshot_at_hand`], and says whether it is. Any change undoes that work.
    pub(crate) fn prepare_snapshot(&mut self, budget: Budget) -> bool {
        self.is_snapshot_at_hand() || self.engine.copy_within(budget).is_some()
    }

    pub(crate) fn is_small(&self) -> bool {
        self.engine.is_small()
    }

    /// Says whether the cells are still on their way into the engine, so that drawing them is slow.
    pub fn is_starting(&self) -> bool {
        self.engine.is_starting()
    }

    pub fn has_work_left(&self) -> bool {
        self.is_starting() || self.is_ending_step
    }

    /// Does the work that an earlier call left, and says whether all of it is done.
    pub(crate) fn finish_work(&mut self, budget: Budget) -> bool {
        if self.is_starting() && self.engine.start_within(budget) && self.is_moving_in_time() {
            self.observe();
        }
        if self.is_ending_step && self.prepare_snapshot(budget) {
            self.end_step();
        }
        !self.has_work_left()
    }

    /// Returns the board as the user last drew it, which may be the present.
    pub(crate) fn drawing(&mut self) -> Snapshot {
        let past = self.past_drawing().cloned();
        past.unwrap_or_else(|| self.snapshot())
    }

    /// Returns the board as the user last drew it, if it has moved in time since.
    pub(crate) fn past_drawing(&self) -> Option<&Snapshot> {
        let drawing = self.history.timeline().drawing_before(self.generation() + 1);
        drawing.filter(|_| !self.history.is_at_new_drawing())
    }

    /// Returns the board after the last edit of its cells, rule or edges, which may be the present.
    pub(crate) fn last_edit(&mut self) -> Snapshot {
        let start = self.history.checkpoints_so_far().first().cloned();
        start.unwrap_or_else(|| self.snapshot())
    }

    /// Returns a board that runs into the present, from `generations` back or as near that as it can.
    pub(crate) fn checkpoint_before(&self, generations: u64) -> Option<Snapshot> {
        /// A longer gap is one of skipped laps, which would have to be really run.
        const LONGEST_GAP: u64 = 1 << 16;
        let (all, now) = (self.history.checkpoints_so_far(), self.generation());
        let near = &all[all.partition_point(|it| now - it.generation > LONGEST_GAP)..];
        let far_enough = near.iter().rfind(|it| now - it.generation >= generations);
        far_enough.or(near.first()).cloned()
    }

    fn is_moving_in_time(&self) -> bool {
        self.history.open_change().is_some_and(Change::moves_in_time)
    }

    /// Ends the stroke or the run, so that what follows is another undo step.
    pub fn end_step(&mut self) {
        let is_whole = self.is_moving_in_time() || self.history.has_too_many_cell_edits();
        let arrived = is_whole.then(|| self.snapshot());
        self.history.close(arrived);
        self.is_ending_step = false;
    }

    /// Does what [`Self::end_step`] does, but leaves a long copy to [`Self::finish_work`].
    pub(crate) fn end_step_soon(&mut self) {
        self.is_ending_step = self.is_moving_in_time() && !self.is_snapshot_at_hand();
        if !self.is_ending_step {
            self.end_step();
        }
    }

    fn count_cells(&mut self) {
        let (generation, population) = (self.generation(), self.engine.population());
        self.version.generation = generation;
        self.history.set_present(Sample { generation, population });
    }

    fn observe(&mut self) {
        if !self.is_starting() {
            self.watcher.observe(&*self.engine, self.population() == 0);
        }
    }

    /// Works on the board's fate, and returns it if this call found it.
    pub fn analyse(&mut self, budget: Budget) -> Option<Fate> {
        if self.is_starting() {
            return None;
        }
        let was_busy = self.watcher.is_busy();
        let checkpoints = || self.history.checkpoints_so_far().to_vec();
        self.watcher.work(&*self.engine, checkpoints, self.resources, budget);
        self.fate().filter(|_| was_busy)
    }

    /// Sets cells. Calls with the same `change` make one undo step, until [`Self::end_step`].
    pub(crate) fn paint(
        &mut self,
        change: Change,
        cells: impl IntoIterator<Item = (Point, State)>,
    ) {
        for (cell, after) in cells {
            self.engine.start_within(Budget::UNLIMITED);
            let before = self.engine.state(cell);
            if before == after || !self.area().contains(cell) || self.engine.is_parked() {
                continue;
            }
            if self.history.open_change() != Some(change) {
                self.end_step();
            }
            self.set_state(cell, after);
            self.history.paint(change, CellEdit { cell, before, after });
        }
    }

    fn set_state(&mut self, cell: Point, state: State) {
        let population =
            self.population() + u128::from(state != 0) - u128::from(self.engine.state(cell) != 0);
        self.history.set_present(Sample { generation: self.generation(), population });
        self.engine.started().set_state(cell, state);
        self.engine.forget_copy();
        self.version.edits += 1;
        self.watcher = FateWatcher::default();
    }

    /// Puts another universe in this one's place, and returns how many of its cells were off the board.
    pub(crate) fn replace(&mut self, change: Change, snapshot: Snapshot) -> u128 {
        self.end_step();
        self.restart(&snapshot);
        let lost = snapshot.cells.population() - self.population();
        if lost == 0 {
            self.engine.set_copy(snapshot);
        }
        let kept = self.snapshot();
        self.history.replace(change, kept);
        lost
    }

    /// Changes the rule or the board under the cells, and returns how many of them no longer fit.
    pub(crate) fn set_setup(&mut self, setup: Setup) -> u128 {
        let old = self.setup().clone();
        if setup == old {
            return 0;
        }
        let change = if setup.grid == old.grid { Change::Rule } else { Change::Board };
        let (present, replacements) = (self.snapshot(), self.version.replacements);
        let lost = self.replace(change, carried_over(present, setup.clone()));
        if self.area() == (&old).into() && old.rule.states() == setup.rule.states() {
            // The cells are the same ones, and keep their ages.
            (self.version.replacements, self.version.edits) =
                (replacements, self.version.edits + 1);
        }
        lost
    }

    /// Returns to the last drawing, under `setup`, and returns how many of its cells do not fit.
    pub fn reset(&mut self, setup: Setup) -> u128 {
        let drawing = self.history.timeline().drawing_before(self.generation()).cloned();
        drawing.map_or(0, |drawing| self.replace(Change::Reset, carried_over(drawing, setup)))
    }

    /// Returns what was selected before the step, if it was made with a selection.
    pub(crate) fn undo(&mut self) -> Option<Rect> {
        self.follow(History::undo)
    }

    pub(crate) fn redo(&mut self) -> Option<Rect> {
        self.follow(History::redo)
    }

    /// Undoes the last change, with any running since.
    pub(crate) fn take_back(&mut self) -> Option<Rect> {
        while self.history.next_undo().is_some_and(Change::moves_in_time) {
            self.undo();
        }
        self.undo()
    }

    fn follow(&mut self, step: fn(&mut History) -> Replay) -> Option<Rect> {
        self.end_step();
        let Replay { restart, cells, selection } = step(&mut self.history);
        if let Some(snapshot) = restart {
            self.restart(&snapshot);
            self.engine.set_copy(snapshot);
        }
        if !cells.is_empty() {
            self.engine.start_within(Budget::UNLIMITED);
        }
        if !self.engine.is_parked() {
            cells.into_iter().for_each(|(cell, state)| self.set_state(cell, state));
        } else if !cells.is_empty() {
            let parked = self.snapshot();
            if let Ok(cells) = parked.cells.with_states(cells) {
                self.restart(&Snapshot { cells: cells.into(), ..parked });
            }
        }
        selection
    }

    fn restart(&mut self, snapshot: &Snapshot) {
        self.watcher = FateWatcher::default();
        self.engine.restart(snapshot, self.resources);
        self.version.replacements += 1;
        self.count_cells();
    }
}

/// Moves cells to another setup. They stay where they are, unless centring them saves them all.
fn carried_over(snapshot: Snapshot, setup: Setup) -> Snapshot {
    let board = Rect::from(&setup);
    let is_saved = |cells: Rect| {
        !board.encloses(cells) && board.encloses(Rect::centred(cells.width, cells.height))
    };
    let cells = if snapshot.cells.bounds().is_some_and(is_saved) && snapshot.cells.can_move() {
        Arc::new(Pattern::clone(&snapshot.cells).centred())
    } else {
        snapshot.cells
    };
    Snapshot { cells, ..snapshot }.under(setup)
}
