//! Engines advance a universe: [`Dense`] a finite board, and [`plane`] the infinite one, on
//! [`tiles`] or [`hashlife`]. [`Reference`] is the oracle of them all.

mod budget;
mod circuit;
mod dense;
mod hashlife;
mod kernel;
mod pages;
mod plane;
mod reference;
mod resources;
mod shading;
mod stepper;
#[cfg(target_arch = "x86_64")]
mod ternary;
mod tiles;

use std::sync::Arc;

pub use budget::Budget;
pub use dense::Dense;
pub use kernel::Kernel;
pub use reference::Reference;
pub use resources::{EngineChoice, Halt, Resources};

use self::plane::Plane;
use crate::pattern::{Pattern, Point, Rect, State, Viewport};
use crate::rule::Setup;

/// A whole universe at one moment, in a form that any engine can take up. Clones share their cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snapshot {
    pub setup: Setup,
    pub generation: u64,
    pub cells: Arc<Pattern>,
}

impl Snapshot {
    /// At generation 0.
    pub fn new(setup: Setup, cells: Pattern) -> Self {
        Self { setup, generation: 0, cells: Arc::new(cells) }
    }

    /// The fastest engine for this universe. Cells that are off the board are left out.
    pub fn start(&self, resources: Resources) -> Box<dyn Engine> {
        match self.setup.grid {
            Some(grid) => Box::new(Dense::new(self, grid, resources)),
            None => Box::new(Plane::new(self, resources)),
        }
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

    fn setup(&self) -> Setup;

    fn generation(&self) -> u64;

    /// Takes up another moment of a universe on the same board, in the memory that it has.
    fn restore(&mut self, snapshot: &Snapshot);

    /// Works towards generation `target`, and returns once it is there or the budget is spent.
    /// Even a spent budget buys some progress, though it may take many calls to show.
    fn advance_to(&mut self, target: u64, budget: Budget) -> Result<(), Halt>;

    /// What counts against the memory limit.
    fn heap_bytes(&self) -> usize;

    /// Cells off the board are dead.
    fn state(&self, cell: Point) -> State;

    /// Cells off the board stay dead.
    fn set_state(&mut self, cell: Point, state: State);

    fn population(&self) -> u128;

    /// `None` if the generation before is not at hand: after an edit or a load, and on the plane
    /// after a leap, or where there is too much to compare.
    fn turnover(&self) -> Option<Turnover>;

    /// Unequal cells almost never share one. On a finite board equal cells always do; on the plane
    /// they may have a few, so a cycle shows within a few laps.
    fn fingerprint(&self) -> u64;

    /// Fills `blocks` in reading order. A block of one cell gets its state. A larger one gets 0 if it
    /// is empty, and otherwise its share of live cells from 1 to 255, which may be an estimate.
    /// On the plane, the viewport is one from [`Viewport::covering`], with a power of two for a block.
    fn draw(&self, viewport: Viewport, blocks: &mut [u8]);

    fn cells(&self) -> Pattern;

    /// [`Self::cells`], unless copying them would hold up a frame.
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
        Snapshot { setup: self.setup(), generation: self.generation(), cells: Arc::new(cells) }
    }
}
