use super::{Pattern, Point, Rect, State};
use crate::rule::Rule;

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
        self.about_origin(pattern, is_hexagonal).centred()
    }

    /// Transforms the square cells in `area` and the area with them, about its middle. The opposite
    /// transform brings both back exactly.
    pub fn apply_within(self, pattern: &Pattern, area: Rect) -> (Pattern, Rect) {
        let last = Point::new(area.right() - 1, area.bottom() - 1);
        let image = Rect::between(self.moved(area.corner(), false), self.moved(last, false));
        let slack = (area.width as i64 - image.width as i64) / 2;
        let placed = image.at(area.corner() + Point::new(slack, -slack));
        (self.about_origin(pattern, false).moved(placed.corner() - image.corner()), placed)
    }

    /// Turns a state that points somewhere, such as an arrow.
    pub(crate) fn of_state(self, state: State, rule: &Rule) -> State {
        rule.turned_state(state, &|[x, y]| {
            let Point { x, y } = self.moved(Point::new(x, y), false);
            [x, y]
        })
    }

    /// Turns each cell where it is.
    pub(crate) fn with_turned_states(self, pattern: Pattern, rule: &Rule) -> Pattern {
        if !rule.has_headings() {
            return pattern;
        }
        let turned: [State; 256] = std::array::from_fn(|state| self.of_state(state as State, rule));
        pattern.converted(|state| turned[usize::from(state)])
    }

    fn about_origin(self, pattern: &Pattern, is_hexagonal: bool) -> Pattern {
        pattern.states().map(|(cell, state)| (self.moved(cell, is_hexagonal), state)).collect()
    }

    pub(crate) fn moved(self, Point { x, y }: Point, is_hexagonal: bool) -> Point {
        match (self, is_hexagonal) {
            (Self::RotateClockwise, false) => Point::new(-y, x),
            (Self::RotateAnticlockwise, false) => Point::new(y, -x),
            (Self::FlipLeftRight, false) => Point::new(-x, y),
            (Self::FlipTopBottom, false) => Point::new(x, -y),
            (Self::RotateClockwise, true) => Point::new(x - y, x),
            (Self::RotateAnticlockwise, true) => Point::new(y, y - x),
            (Self::FlipLeftRight, true) => Point::new(y - x, y),
            (Self::FlipTopBottom, true) => Point::new(x - y, -y),
        }
    }
}
