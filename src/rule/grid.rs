use std::fmt;

use serde::{Deserialize, Serialize};

use crate::text::Message;

/// What lies past the last row and column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Edges {
    /// The opposite side: the board is a torus.
    Joined,
    /// Cells that are always dead.
    Walls,
}

/// A finite board. As in Golly, it is centred on the origin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Grid {
    width: u32,
    height: u32,
    edges: Edges,
}

impl Grid {
    pub const MIN_SIDE: u32 = 3;
    pub const MAX_SIDE: u32 = 16_384;

    pub fn new(width: u64, height: u64, edges: Edges) -> Result<Self, Message> {
        let sides = u64::from(Self::MIN_SIDE)..=u64::from(Self::MAX_SIDE);
        if sides.contains(&width) && sides.contains(&height) {
            return Ok(Self::clamped(width, height, edges));
        }
        Err(Message::new("grid-bad-size")
            .with("width", width)
            .with("height", height)
            .with("min", Self::MIN_SIDE)
            .with("max", Self::MAX_SIDE))
    }

    /// The board nearest to the size asked for.
    pub fn clamped(width: u64, height: u64, edges: Edges) -> Self {
        let side = |cells: u64| cells.clamp(Self::MIN_SIDE.into(), Self::MAX_SIDE.into()) as u32;
        Self { width: side(width), height: side(height), edges }
    }

    pub fn width(self) -> u32 {
        self.width
    }

    pub fn height(self) -> u32 {
        self.height
    }

    pub fn edges(self) -> Edges {
        self.edges
    }

    pub fn area(self) -> u64 {
        u64::from(self.width) * u64::from(self.height)
    }

    #[must_use]
    pub fn with_edges(self, edges: Edges) -> Self {
        Self { edges, ..self }
    }
}

/// The suffix of a rule string, without its colon.
impl fmt::Display for Grid {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = match self.edges {
            Edges::Joined => 'T',
            Edges::Walls => 'P',
        };
        write!(formatter, "{letter}{},{}", self.width, self.height)
    }
}
