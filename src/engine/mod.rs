//! Engines advance a universe.
//!
//! [`Dense`] runs a plain board. [`plane`] runs the infinite plane, on [`tiles`] or [`hashlife`].
//! [`general`] runs the rest, and [`soup`] serves the soup search. Tests hold them all to
//! [`Reference`].

mod dense;
mod general;
mod hashlife;
mod kernel;
mod pages;
mod parked;
mod plane;
mod reference;
mod reference_suffixes;
mod resources;
mod shading;
mod soup;
mod tiles;
mod tree_drawing;

use std::sync::Arc;

pub(crate) use dense::Dense;
pub use kernel::Kernel;
pub use reference::Reference;
pub(crate) use resources::HaltError;
pub use resources::{EngineChoice, Halt, Resources};
pub use soup::SoupEngine;

use self::general::General;
use self::parked::Parked;
use self::plane::Plane;
use crate::pattern::{Pattern, Point, Rect, State, Viewport};
use crate::rule::{Setup, States};
use crate::task::{Budget, Job, Progress, Work, at_once};

/// A whole universe at one moment, in a form that any engine can take up. Clones share their cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    pub setup: Setup,
    pub generation: u64,
    pub cells: Arc<Pattern>,
}

impl Snapshot {
    /// Makes a snapshot at generation 0.
    pub fn new(setup: Setup, cells: Pattern) -> Self {
        Self { setup, generation: 0, cells: Arc::new(cells) }
    }

    /// Starts the fastest engine for this universe. Cells that are off the board are left out.
    pub fn start(&self, resources: Resources) -> Box<dyn Engine> {
        at_once(async |progress| self.load(resources, progress).await)
    }

    /// Does what [`Self::start`] does, in slices.
    pub(crate) fn start_job(&self, resources: Resources) -> Job<Box<dyn Engine>> {
        let snapshot = self.clone();
        Job::new(async move |progress| snapshot.load(resources, &progress).await)
    }

    async fn load(&self, resources: Resources, progress: &Progress) -> Box<dyn Engine> {
        let started: Result<Box<dyn Engine>, Halt> =
            match self.setup.as_plain().filter(|_| resources.allows_dense) {
                Some(grid) => Ok(Box::new(Dense::new(self, grid, resources, progress).await)),
                None if self.setup.has_engine_choice() => {
                    Plane::new(self, resources, progress).await.map(|it| Box::new(it) as _)
                }
                None => General::new(self, resources, progress).await.map(|it| Box::new(it) as _),
            };
        started.unwrap_or_else(|_| self.park())
    }

    /// Says whether [`Self::start`] takes no more than a few milliseconds.
    pub(crate) fn is_quick_to_start(&self) -> bool {
        let is_plain_copy =
            self.setup.as_plain().is_some() && matches!(*self.cells, Pattern::Rows(_));
        self.cells.heap_bytes() <= if is_plain_copy { 4 << 20 } else { 1 << 20 }
    }

    /// Returns a stand-in for an engine, which shares the cells and cannot run them.
    pub(crate) fn park(&self) -> Box<dyn Engine> {
        Box::new(Parked::new(self))
    }

    /// Replaces `engine` with one for this universe. The old one's memory is reused or freed first.
    pub fn restart(&self, engine: &mut Box<dyn Engine>, resources: Resources) {
        if !engine.restore(self) {
            *engine = Self::new(self.setup.clone(), Pattern::default()).park();
            *engine = self.start(resources);
        }
    }

    /// Returns the same cells under another rule or on another board. Live cells stay alive, and
    /// other states last only if the new rule has them.
    #[must_use]
    pub(crate) fn under(self, setup: Setup) -> Self {
        let (old, new) = (self.setup.rule.states(), setup.rule.states());
        let cells = if self.is_kept_by(new) {
            self.cells
        } else {
            Arc::new(self.cells.converted(|state| old.converted(state, new)))
        };
        Self { setup, cells, ..self }
    }

    fn is_kept_by(&self, new: States) -> bool {
        let old = self.setup.rule.states();
        self.cells.depth() == 1 || (0..=old.last()).all(|state| old.converted(state, new) == state)
    }

    /// Counts the cells that [`Self::under`] would put in another state.
    pub(crate) fn cells_changed_by(&self, new: States) -> u128 {
        if self.is_kept_by(new) {
            return 0;
        }
        let old = self.setup.rule.states();
        self.cells.converted(|state| (old.converted(state, new) != state).into()).population()
    }
}

/// How many cells the last generation gained and lost.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Turnover {
    pub births: u128,
    pub deaths: u128,
}

/// A running universe. Whatever is read from it belongs to one whole generation.
pub trait Engine: Send + Sync {
    fn name(&self) -> &'static str;

    /// The instruction set that it runs on.
    fn kernel_name(&self) -> &'static str {
        "portable"
    }

    fn setup(&self) -> &Setup;

    fn generation(&self) -> u64;

    /// Loads a snapshot into the memory that the engine already has, and returns whether it could.
    fn restore(&mut self, _snapshot: &Snapshot) -> bool {
        false
    }

    /// Changes the limits and the choice of engine, from the next slice of work on.
    fn set_resources(&mut self, resources: Resources);

    /// Whether the cells did not fit in memory. They can be read, but not run or edited.
    fn is_parked(&self) -> bool {
        false
    }

    /// Says how far a run that is asked for in short parts will go, which may decide how to do it.
    fn set_goal(&mut self, _generation: u64) {}

    /// Works towards generation `target`, and returns once it is there or the budget is spent.
    /// Even a spent budget buys some progress, though it may take many calls to show.
    fn advance_to(&mut self, target: u64, budget: Budget) -> Result<(), Halt>;

    /// Returns the bytes that count against the memory limit.
    fn heap_bytes(&self) -> usize;

    /// Cells off the board are dead.
    fn state(&self, cell: Point) -> State;

    /// Cells off the board stay dead.
    fn set_state(&mut self, cell: Point, state: State);

    fn population(&self) -> u128;

    /// Returns `None` if the generation before is not at hand: after an edit or a load, and on the
    /// plane after a step of many generations, or where there is too much to compare.
    fn turnover(&self) -> Option<Turnover>;

    /// Hashes the cells. Unequal cells almost never share a fingerprint. Equal cells may have a few
    /// different ones, so a cycle may take a few periods to show.
    fn fingerprint(&self) -> u64;

    /// Returns a cheap value that is always equal for equal cells.
    fn summary(&self) -> u128 {
        self.population()
    }

    /// Fills `blocks` in reading order. A block of one cell gets its state. A larger one gets 0 if it
    /// is empty, and otherwise its share of live cells from 1 to 255, which may be an estimate.
    /// Except on a plain board, the viewport is one from [`Viewport::covering`], with a power of two for a block.
    fn draw(&self, viewport: Viewport, blocks: &mut [u8]);

    fn copy_cells<'a>(&'a self, progress: &'a Progress) -> Work<'a, Pattern>;

    fn cells(&self) -> Pattern {
        at_once(async |progress| self.copy_cells(progress).await)
    }

    /// Returns [`Self::cells`], unless copying them would hold up a frame.
    fn quick_cells(&self) -> Option<Pattern> {
        Some(self.cells())
    }

    fn bounds(&self) -> Option<Rect> {
        self.cells().bounds()
    }

    fn snapshot(&self) -> Snapshot {
        self.snapshot_of(self.cells())
    }

    fn quick_snapshot(&self) -> Option<Snapshot> {
        self.quick_cells().map(|cells| self.snapshot_of(cells))
    }

    fn snapshot_of(&self, cells: Pattern) -> Snapshot {
        Snapshot {
            setup: self.setup().clone(),
            generation: self.generation(),
            cells: Arc::new(cells),
        }
    }
}

impl dyn Engine + '_ {
    /// Advances to generation `target` as part of a job, over as many slices as that takes.
    pub(crate) async fn run_to(&mut self, target: u64, progress: &Progress) -> Result<(), Halt> {
        while self.generation() < target {
            self.advance_to(target, progress.budget())?;
            progress.yield_if_spent().await;
        }
        Ok(())
    }
}
