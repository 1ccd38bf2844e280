//! Engines advance a universe. [`Dense`] is the fast one, and [`Reference`] its oracle.

mod budget;
mod dense;
mod reference;

use std::sync::Arc;

pub use budget::Budget;
pub use dense::{Dense, Kernel};
pub use reference::Reference;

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
    pub fn start(&self, threads: usize) -> Box<dyn Engine> {
        Box::new(Dense::new(self, Kernel::best(), threads))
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
    /// Even a spent budget buys some progress.
    fn advance_to(&mut self, target: u64, budget: Budget);

    /// Cells off the board are dead.
    fn state(&self, cell: Point) -> State;

    /// Cells off the board stay dead.
    fn set_state(&mut self, cell: Point, state: State);

    fn population(&self) -> u128;

    /// `None` if the cells were edited or loaded since the last generation.
    fn turnover(&self) -> Option<Turnover>;

    /// Equal for equal cells, among engines of one kind and setup.
    fn fingerprint(&self) -> u64;

    /// Fills `blocks` in reading order. A block of one cell gets its state. A larger one gets 0 if it
    /// is empty, and otherwise its share of live cells from 1 to 255, which may be an estimate.
    fn draw(&self, viewport: Viewport, blocks: &mut [u8]);

    fn cells(&self) -> Pattern;

    fn bounds(&self) -> Option<Rect> {
        self.cells().bounds()
    }

    fn snapshot(&self) -> Snapshot {
        Snapshot {
            setup: self.setup(),
            generation: self.generation(),
            cells: Arc::new(self.cells()),
        }
    }
}
