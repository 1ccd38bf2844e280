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
    /// The transformed cells, centred on the origin.
    pub fn apply(self, pattern: &Pattern) -> Pattern {
        let moved = |Point { x, y }| match self {
            Self::RotateClockwise => Point::new(-y, x),
            Self::RotateAnticlockwise => Point::new(y, -x),
            Self::FlipLeftRight => Point::new(-x, y),
            Self::FlipTopBottom => Point::new(x, -y),
        };
        pattern.states().map(|(cell, state)| (moved(cell), state)).collect::<Pattern>().centred()
    }
}
