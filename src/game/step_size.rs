//! How far one step takes a board.

use serde::{Deserialize, Serialize};

/// Stepping, stepping back and running all move by this much.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum StepSize {
    Generations(u64),
    /// The period of what the board ends as. While none is known, a step is one generation.
    Period,
}

impl StepSize {
    pub const ONE: Self = Self::Generations(1);
}

impl Default for StepSize {
    fn default() -> Self {
        Self::ONE
    }
}

/// What the analysis has found out about a board's period.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Period {
    Searching,
    Found(u64),
    NotFound,
}
