use std::sync::Arc;
use std::time::Duration;

use super::Origin;
use super::history::{Change, Dab, History, Route};
use super::run_log::{Sample, fine_spacing};
use crate::analysis::{Fate, FateWatcher};
use crate::engine::{Budget, Engine, Halt, Resources, Snapshot};
use crate::pattern::{GENERATION_LIMIT, Pattern, Point, Rect, State};
use crate::raster::Version;
use crate::rule::Setup;

/// On the plane, a run whose legs take longer than this goes without them.
const CHEAP_LEG: Duration = Duration::from_millis(1);

/// What a board may take from the machine.
#[derive(Clone, Copy, Debug)]
pub struct Allowance {
    pub resources: Resources,
    pub history_bytes: usize,
}

impl Default for Allowance {
    fn default() -> Self {
        Self { resources: Resources::default(), history_bytes: 256 << 20 }
    }
}

/// A universe with its past. Every change to it can be undone.
pub struct Board {
    engine: Box<dyn Engine>,
    resources: Resources,
    history: History,
    watcher: FateWatcher,
    population: u128,
    version: Version,
    /// The present, while it is known to equal a snapshot, so that steps can share their cells.
    unchanged: Option<Snapshot>,
    runs_in_legs: bool,
}

impl Board {
    pub fn new(snapshot: Snapshot, allowance: Allowance) -> Self {
        let engine = snapshot.start(allowance.resources);
        Self {
            population: engine.population(),
            version: Version { generation: snapshot.generation, ..Version::default() },
            engine,
            resources: allowance.resources,
            history: History::new(snapshot, allowance.history_bytes),
            watcher: FateWatcher::default(),
            unchanged: None,
            runs_in_legs: true,
        }
    }

    pub fn engine(&self) -> &dyn Engine {
        &*self.engine
    }

    pub fn resources(&self) -> Resources {
        self.resources
    }

    /// The cells stay as they are, so there is nothing to undo.
    pub fn set_resources(&mut self, resources: Resources) {
        // An engine hands over in slices, but only if there is room for both.
        let is_cramped = resources.choice != self.resources.choice
            && self.engine.heap_bytes() > resources.memory_bytes / 2;
        self.resources = resources;
        self.engine.set_resources(resources);
        if self.engine.is_parked() || is_cramped {
            self.snapshot().restart(&mut self.engine, resources);
        }
    }

    /// Whether it is too large to fill or to show whole.
    pub fn is_vast(&self) -> bool {
        self.setup().is_vast()
    }

    pub fn setup(&self) -> Setup {
        self.engine.setup()
    }

    pub fn area(&self) -> Rect {
        self.setup().into()
    }

    pub fn generation(&self) -> u64 {
        self.engine.generation()
    }

    pub fn population(&self) -> u128 {
        self.population
    }

    pub fn version(&self) -> Version {
        self.version
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn watcher(&self) -> &FateWatcher {
        &self.watcher
    }

    /// The population from the start to the present.
    pub fn samples(&self) -> Vec<Sample> {
        let present = Sample { generation: self.generation(), population: self.population };
        let mut samples: Vec<_> =
            [present].into_iter().chain(self.history.samples_before(present.generation)).collect();
        samples.reverse();
        samples
    }

    pub fn can_reset(&self) -> bool {
        self.history.drawing_before(self.generation()).is_some()
    }

    /// Where the running since the last edit began.
    pub fn unedited_start(&self) -> Option<&Snapshot> {
        self.history.unedited_start()
    }

    pub(super) fn take_forgot_steps(&mut self) -> bool {
        self.history.take_forgot_steps()
    }

    pub(super) fn change_origin(&mut self, old: &Arc<Origin>, new: Origin) {
        self.history.change_origin(old, new);
    }

    pub(super) fn snapshot(&mut self) -> Snapshot {
        self.unchanged.get_or_insert_with(|| self.engine.snapshot()).clone()
    }

    /// Ends the stroke or the stretch of running: what follows is another undo step.
    pub fn end_step(&mut self) {
        if self.history.is_open(Change::Run) {
            let present = self.snapshot();
            self.add_checkpoint(present);
        }
        self.history.close();
    }

    fn add_checkpoint(&mut self, snapshot: Snapshot) {
        if let Some(run) = self.history.open_run() {
            run.add_checkpoint(snapshot);
        }
        self.history.trim();
    }

    /// Goes forward by up to `generations`.
    pub fn run(&mut self, generations: u64, budget: Budget) -> Result<(), Halt> {
        let before = self.generation();
        let target = before.saturating_add(generations).min(GENERATION_LIMIT);
        if target == before {
            return Ok(());
        }
        self.open_run();
        // Before the advance, which then gets what is left of the budget.
        if self.history.open_run().is_some_and(|run| run.begin_tick(before))
            && let Some(present) = self.engine.quick_snapshot()
        {
            self.add_checkpoint(present);
        }
        let outcome = loop {
            match self.run_leg(target, budget) {
                Ok(true) if self.generation() < target && !budget.is_spent() => {}
                outcome => break outcome.map(drop),
            }
        };
        if self.generation() != self.version.generation {
            (self.unchanged, self.version.generation) = (None, self.generation());
            self.observe();
        }
        outcome
    }

    fn open_run(&mut self) {
        if !self.history.is_open(Change::Run) {
            let start = self.snapshot();
            self.history.begin_run(start, self.population);
            self.runs_in_legs = true;
            self.observe();
        }
    }

    /// Legs let the plot show how a run began, even if one tick takes it far. Says whether more
    /// might fit in the budget.
    fn run_leg(&mut self, target: u64, budget: Budget) -> Result<bool, Halt> {
        let (start, spacing) = (self.generation(), fine_spacing(self.generation()));
        let (end, is_timed) = match (self.setup().has_engine_choice(), self.runs_in_legs) {
            (false, _) => (target.min(start + spacing), false),
            (true, true) => (target.min(start + spacing.next_power_of_two()), true),
            (true, false) => (target, false),
        };
        let outcome =
            self.engine.advance_to(end, if is_timed { budget.at_most(CHEAP_LEG) } else { budget });
        let has_arrived = self.generation() == end;
        self.runs_in_legs &= has_arrived || budget.is_spent();
        self.population = self.engine.population();
        let sample = Sample { generation: self.generation(), population: self.population };
        if let Some(run) = self.history.open_run() {
            run.record(sample);
        }
        outcome.map(|()| has_arrived || is_timed)
    }

    /// If the run is known to repeat, leaves out as many whole laps as come before `target`.
    pub fn skip_laps(&mut self, target: u64) {
        let Some(fate) = self.watcher.fate() else { return };
        let lap = fate.period() * self.setup().rule.phases();
        // The last lap is run, so that the turnover is known.
        let laps = (target.saturating_sub(self.generation()) / lap).saturating_sub(1);
        if laps > 0 {
            self.open_run();
            let present = self.snapshot();
            let generation = present.generation + laps * lap;
            Snapshot { generation, ..present }.restart(&mut self.engine, self.resources);
            (self.unchanged, self.version.generation) = (None, self.generation());
        }
    }

    fn observe(&mut self) {
        self.watcher.observe(&*self.engine, self.population == 0);
    }

    /// Works on the board's fate, and returns it if this call found it.
    pub fn analyse(&mut self, budget: Budget) -> Option<Fate> {
        let was_busy = self.watcher.is_busy();
        self.watcher.work(
            &*self.engine,
            || self.history.unedited_checkpoints(),
            self.resources,
            budget,
        );
        self.watcher.fate().filter(|_| was_busy)
    }

    /// Sets cells. Calls with the same `change` make one undo step, until [`Self::end_step`].
    pub fn paint(&mut self, change: Change, cells: impl IntoIterator<Item = (Point, State)>) {
        for (cell, after) in cells {
            let before = self.engine.state(cell);
            if before == after || !self.area().contains(cell) || self.engine.is_parked() {
                continue;
            }
            if !self.history.is_open(change) {
                self.end_step();
            }
            self.set_state(cell, after);
            self.history.paint(change, Dab { cell, before, after });
        }
    }

    fn set_state(&mut self, cell: Point, state: State) {
        self.population =
            self.population + u128::from(state != 0) - u128::from(self.engine.state(cell) != 0);
        self.engine.set_state(cell, state);
        self.version.edits += 1;
        (self.watcher, self.unchanged) = Default::default();
    }

    /// Puts another universe in this one's place, and returns how many of its cells were off the board.
    pub fn replace(&mut self, change: Change, snapshot: Snapshot) -> u128 {
        self.end_step();
        self.restart(&snapshot);
        let lost = snapshot.cells.population() - self.population;
        self.unchanged = (lost == 0).then_some(snapshot);
        let kept = self.snapshot();
        self.history.replace(change, kept);
        lost
    }

    /// Changes the rule or the board under the cells, and returns how many of them no longer fit.
    pub fn set_setup(&mut self, setup: Setup) -> u128 {
        let old = self.setup();
        if setup == old {
            return 0;
        }
        let change = if setup.grid == old.grid { Change::Rule } else { Change::Board };
        let (present, replacements) = (self.snapshot(), self.version.replacements);
        let lost = self.replace(change, carried_over(present, setup));
        if self.area() == old.into() && old.rule.states() == setup.rule.states() {
            // The cells are the same ones, and keep their ages.
            self.version.replacements = replacements;
        }
        lost
    }

    /// Returns to the last drawing, under `setup`, and returns how many of its cells do not fit.
    pub fn reset(&mut self, setup: Setup) -> u128 {
        let drawing = self.history.drawing_before(self.generation()).cloned();
        drawing.map_or(0, |drawing| self.replace(Change::Reset, carried_over(drawing, setup)))
    }

    pub fn undo(&mut self) {
        let is_run = self.history.next_undo() == Some(Change::Run);
        self.travel(History::undo);
        if is_run && self.history.next_undo() == Some(Change::Rewind) {
            self.travel(History::undo);
        }
    }

    pub fn redo(&mut self) {
        let is_rewind = self.history.next_redo() == Some(Change::Rewind);
        self.travel(History::redo);
        if is_rewind && self.history.next_redo() == Some(Change::Run) {
            self.travel(History::redo);
        }
    }

    /// Takes back the stroke in progress, leaving nothing to redo.
    pub fn abort_stroke(&mut self) {
        if self.history.is_open(Change::Draw) {
            self.undo();
            self.history.forget_redo();
        }
    }

    /// Undoes the last change, with any running since.
    pub fn take_back(&mut self) {
        while self.history.next_undo() == Some(Change::Run) {
            self.undo();
        }
        self.undo();
    }

    fn travel(&mut self, step: fn(&mut History) -> Route) {
        self.end_step();
        let Route { restart, cells } = step(&mut self.history);
        if let Some(snapshot) = restart {
            self.restart(&snapshot);
            self.unchanged = Some(snapshot);
        }
        for (cell, state) in cells {
            self.set_state(cell, state);
        }
    }

    fn restart(&mut self, snapshot: &Snapshot) {
        self.watcher = FateWatcher::default();
        snapshot.restart(&mut self.engine, self.resources);
        self.population = self.engine.population();
        self.version.replacements += 1;
        self.version.generation = snapshot.generation;
    }
}

/// Boards share their centre, so cells stay where they are, unless centring them saves them all.
fn carried_over(snapshot: Snapshot, setup: Setup) -> Snapshot {
    let board = Rect::from(setup);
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
