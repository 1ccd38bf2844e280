use serde::{Deserialize, Serialize};

use super::error::RuleError;

/// What lies past the last row and column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Edges {
    /// Each edge is joined to the opposite one: the board is a torus, or a tube if a side is endless.
    Joined,
    /// The cells past the edges are always dead.
    Walls,
    /// A torus on which whatever crosses the edges that run along this axis is moved along them.
    Shifted(Axis, i32),
    /// A Klein bottle: the edges that run along this axis are joined in reverse, and perhaps one
    /// cell further back. That is how Golly runs it, although its help draws one cell further on.
    Klein(Axis, bool),
    /// Both pairs of edges are joined in reverse.
    CrossSurface,
    /// The top is joined to the left side, and the bottom to the right.
    Sphere,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Axis {
    Width,
    Height,
}

/// The size of a board, and how its edges are joined. As in Golly, it is centred on the origin, and
/// a side of 0 is endless.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Topology {
    width: u32,
    height: u32,
    edges: Edges,
}

impl Topology {
    /// An ordinary board's sides are from this to [`Self::MAX_SIDE`].
    pub(crate) const MIN_SIDE: u32 = 3;
    pub(crate) const MAX_SIDE: u32 = 16_384;
    pub(crate) const ENDLESS: u32 = 0;
    /// No board has a longer side, as in Golly.
    const LONGEST_SIDE: u32 = 2_000_000_000;

    pub fn new(width: u64, height: u64, edges: Edges) -> Result<Self, RuleError> {
        if width.max(height) > Self::LONGEST_SIDE.into() || width.max(height) == 0 {
            return Err(RuleError::BadSize { width, height, max: Self::LONGEST_SIDE });
        }
        match edges {
            Edges::Sphere if width != height => Err(RuleError::SphereNotSquare),
            Edges::Joined | Edges::Walls => {
                Ok(Self { width: width as u32, height: height as u32, edges })
            }
            _ if width.min(height) == 0 => Err(RuleError::CannotBeEndless),
            _ => Ok(Self::finite(width as u32, height as u32, edges)),
        }
    }

    /// The board of ordinary size that is nearest to the one asked for.
    pub fn clamped(width: u64, height: u64, edges: Edges) -> Self {
        let side = |cells: u64| cells.clamp(Self::MIN_SIDE.into(), Self::MAX_SIDE.into()) as u32;
        Self::finite(side(width), side(height), edges)
    }

    /// A sphere is made square, and a shift that changes nothing is dropped.
    fn finite(width: u32, height: u32, edges: Edges) -> Self {
        let side = |axis| if axis == Axis::Width { width } else { height };
        let edges = match edges {
            Edges::Sphere => {
                return Self { width: width.max(height), height: width.max(height), edges };
            }
            Edges::Shifted(axis, by) if by % side(axis) as i32 == 0 => Edges::Joined,
            Edges::Shifted(axis, by) => Edges::Shifted(axis, by % side(axis) as i32),
            Edges::Klein(axis, is_shifted) => Edges::Klein(axis, is_shifted && side(axis) % 2 == 0),
            edges => edges,
        };
        Self { width, height, edges }
    }

    pub fn width(self) -> u32 {
        self.width
    }

    pub(crate) fn height(self) -> u32 {
        self.height
    }

    pub(crate) fn edges(self) -> Edges {
        self.edges
    }

    /// Returns 0 if a side is endless.
    pub fn area(self) -> u64 {
        u64::from(self.width) * u64::from(self.height)
    }

    pub(crate) fn is_vast(self) -> bool {
        self.area() == 0 || self.width.max(self.height) > Self::MAX_SIDE
    }

    /// Whether its edges are neither shifted nor twisted.
    pub(crate) fn is_flat(self) -> bool {
        matches!(self.edges, Edges::Joined | Edges::Walls)
    }

    /// Whether it is a torus or a walled board, of ordinary size.
    pub(crate) fn is_ordinary(self) -> bool {
        self.is_flat() && !self.is_vast() && self.width.min(self.height) >= Self::MIN_SIDE
    }

    /// Gives an endless side the length of the other.
    #[must_use]
    pub(crate) fn with_ends(self) -> Self {
        let side = |side| if side == Self::ENDLESS { self.width.max(self.height) } else { side };
        Self { width: side(self.width), height: side(self.height), ..self }
    }

    /// Changes the edges, and keeps the size as far as they allow.
    #[must_use]
    pub fn with_edges(self, edges: Edges) -> Self {
        let Self { width, height, .. } = self.with_ends();
        Self::new(self.width.into(), self.height.into(), edges)
            .unwrap_or(Self::finite(width, height, edges))
    }

    /// Sets one side, clamped to an ordinary length, or both sides of a sphere.
    #[must_use]
    pub(crate) fn with_side(self, axis: Axis, side: u64) -> Self {
        let side = Self::clamped(side, side, Edges::Walls).width;
        match (self.edges, axis) {
            (Edges::Sphere, _) => Self::finite(side, side, self.edges),
            (_, Axis::Width) => Self::finite(side, self.height, self.edges),
            (_, Axis::Height) => Self::finite(self.width, side, self.edges),
        }
    }
}
