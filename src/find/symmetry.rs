use serde::{Deserialize, Serialize};

use crate::pattern::{Point, Rect};

/// The symmetry of an oscillator or a spaceship, about the middle of its box.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Symmetry {
    #[default]
    None,
    /// The right half mirrors the left.
    Mirror,
    /// The bottom half mirrors the top.
    MirrorTopBottom,
    TwoMirrors,
    HalfTurn,
    QuarterTurn,
    /// The mirror runs from the top left to the bottom right.
    Diagonal,
    /// The mirror runs from the top right to the bottom left.
    Antidiagonal,
    TwoDiagonals,
    /// Every turn and mirror of a square.
    Full,
}

/// A turn or a flip. Its bits, from the lowest, say whether to negate `x`, negate `y`, and swap the two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Turn(u8);

impl Symmetry {
    pub const ALL: [Self; 10] = [
        Self::None,
        Self::Mirror,
        Self::MirrorTopBottom,
        Self::TwoMirrors,
        Self::HalfTurn,
        Self::QuarterTurn,
        Self::Diagonal,
        Self::Antidiagonal,
        Self::TwoDiagonals,
        Self::Full,
    ];

    pub fn needs_a_square(self) -> bool {
        self.turns().any(Turn::swaps)
    }

    /// Lists the turns and flips that leave such a pattern as it is, the identity first.
    pub(super) fn turns(self) -> impl Iterator<Item = Turn> + Clone {
        let turns: &[u8] = match self {
            Self::None => &[0],
            Self::Mirror => &[0, 1],
            Self::MirrorTopBottom => &[0, 2],
            Self::TwoMirrors => &[0, 1, 2, 3],
            Self::HalfTurn => &[0, 3],
            Self::QuarterTurn => &[0, 3, 5, 6],
            Self::Diagonal => &[0, 4],
            Self::Antidiagonal => &[0, 7],
            Self::TwoDiagonals => &[0, 3, 4, 7],
            Self::Full => &[0, 1, 2, 3, 4, 5, 6, 7],
        };
        turns.iter().copied().map(Turn)
    }
}

impl Turn {
    pub(super) fn swaps(self) -> bool {
        self.0 & 4 != 0
    }

    /// Turns a point about the origin.
    pub(super) fn of(self, Point { x, y }: Point) -> Point {
        let [x, y] = [if self.0 & 1 == 0 { x } else { -x }, if self.0 & 2 == 0 { y } else { -y }];
        if self.swaps() { Point::new(y, x) } else { Point::new(x, y) }
    }

    /// Turns a point about the middle of `area`, which must be a square if the turn swaps the axes.
    pub(super) fn within(self, area: Rect, cell: Point) -> Point {
        let last = Point::new(area.width as i64 - 1, area.height as i64 - 1);
        let offset = cell - area.corner();
        let doubled = self.of(offset + offset - last) + last;
        area.corner() + Point::new(doubled.x / 2, doubled.y / 2)
    }
}
