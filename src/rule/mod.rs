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
    /// `None` is the infinite plane.
    pub grid: Option<Grid>,
}

impl Setup {
    /// The board stays unless `spec` names one.
    #[must_use]
    pub fn under(self, spec: RuleSpec) -> Self {
        Self { rule: spec.rule, grid: spec.grid.or(self.grid) }
    }
}

impl From<Setup> for RuleSpec {
    fn from(setup: Setup) -> Self {
        Self { rule: setup.rule, grid: setup.grid }
    }
}

/// What names no board gets the infinite plane.
impl From<RuleSpec> for Setup {
    fn from(spec: RuleSpec) -> Self {
        Self { rule: spec.rule, grid: spec.grid }
    }
}
