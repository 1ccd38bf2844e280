use super::{Pattern, Point};

/// A turn or a flip, as seen on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transform {
    RotateClockwise,
    RotateAnticlockwise,
    FlipLeftRight,
    FlipTopBottom,
}

impl Transform {
    /// The transformed cells, centred on the origin. Hexagons turn by a sixth of a circle.
    pub fn apply(self, pattern: &Pattern, is_hexagonal: bool) -> Pattern {
        let moved = |Point { x, y }| match (self, is_hexagonal) {
            (Self::RotateClockwise, false) => Point::new(-y, x),
            (Self::RotateAnticlockwise, false) => Point::new(y, -x),
            (Self::FlipLeftRight, false) => Point::new(-x, y),
            (Self::FlipTopBottom, false) => Point::new(x, -y),
            (Self::RotateClockwise, true) => Point::new(x - y, x),
            (Self::RotateAnticlockwise, true) => Point::new(y, y - x),
            (Self::FlipLeftRight, true) => Point::new(y - x, y),
            (Self::FlipTopBottom, true) => Point::new(x - y, -y),
        };
        pattern.states().map(|(cell, state)| (moved(cell), state)).collect::<Pattern>().centred()
    }
}
