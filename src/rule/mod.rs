//! What a universe obeys: its [`Rule`], its [`Grid`], and how both are written.

mod grid;
mod notation;
mod totalistic;

pub use grid::{Edges, Grid};
pub use notation::RuleSpec;
pub use totalistic::{Counts, Rule};

/// A rule on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub rule: Rule,
    pub grid: Grid,
}

impl From<Setup> for RuleSpec {
    fn from(setup: Setup) -> Self {
        Self { rule: setup.rule, grid: Some(setup.grid) }
    }
}
