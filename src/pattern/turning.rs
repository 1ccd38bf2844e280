//! What any number of turns and flips add up to. Stamps, `vivarium combine` and `Universe` all turn
//! by a [`Turning`], and an [`Orientation`] is a name for one.

use super::{Pattern, Point, Rect, State, Transform};
use crate::rule::Rule;

/// One of the eight ways to turn or flip a pattern, as seen with `y` growing downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Orientation {
    /// Leaves it as it is.
    #[default]
    Identity,
    /// Turns it a quarter clockwise.
    Rot90,
    /// Turns it half way round.
    Rot180,
    /// Turns it a quarter anticlockwise.
    Rot270,
    /// Swaps left and right.
    FlipX,
    /// Swaps top and bottom.
    FlipY,
    /// Takes `x, y` to `y, x`.
    SwapXy,
    /// Takes `x, y` to `-y, -x`.
    SwapXyFlip,
}

impl Orientation {
    const NAMES: [(&str, Self); 8] = [
        ("identity", Self::Identity),
        ("rot90", Self::Rot90),
        ("rot180", Self::Rot180),
        ("rot270", Self::Rot270),
        ("flip_x", Self::FlipX),
        ("flip_y", Self::FlipY),
        ("swap_xy", Self::SwapXy),
        ("swap_xy_flip", Self::SwapXyFlip),
    ];

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::NAMES.into_iter().find(|&(known, _)| known == name).map(|(_, it)| it)
    }

    /// Returns `None` for a quarter turn of hexagons.
    pub(super) fn under(self, rule: &Rule) -> Option<Turning> {
        let (is_flipped, degrees) = match (self, rule.is_hexagonal()) {
            (Self::Identity, _) => (false, 0),
            (Self::Rot90 | Self::Rot270, true) => return None,
            (Self::Rot90, false) => (false, 90),
            (Self::Rot180, _) => (false, 180),
            (Self::Rot270, false) => (false, 270),
            (Self::FlipX, _) => (true, 0),
            (Self::SwapXyFlip, false) => (true, 90),
            (Self::SwapXyFlip, true) => (true, 120),
            (Self::FlipY, _) => (true, 180),
            (Self::SwapXy, false) => (true, 270),
            (Self::SwapXy, true) => (true, 300),
        };
        Some(Turning { is_flipped, degrees })
    }
}

/// A flip from left to right, perhaps, and then a clockwise turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Turning {
    pub(crate) is_flipped: bool,
    pub(crate) degrees: u16,
}

fn degrees_of_a_turn(rule: &Rule) -> u16 {
    if rule.is_hexagonal() { 60 } else { 90 }
}

impl Turning {
    /// Lists the eight of a square grid, or the twelve of a hexagonal one.
    pub(crate) fn all(rule: &Rule) -> impl Iterator<Item = Self> + use<> {
        let turns = (0..360).step_by(degrees_of_a_turn(rule).into());
        let with = move |is_flipped| turns.clone().map(move |degrees| Self { is_flipped, degrees });
        [false, true].into_iter().flat_map(with)
    }

    /// Returns what `vivarium combine` calls it.
    pub(crate) fn name(self, rule: &Rule) -> Option<&'static str> {
        let mut names = Orientation::NAMES.into_iter();
        names.find(|(_, it)| it.under(rule) == Some(self)).map(|(name, _)| name)
    }

    /// Returns itself, or no turn at all if the rule's grid cannot be turned so.
    pub(crate) fn under(self, rule: &Rule) -> Self {
        if self.degrees.is_multiple_of(degrees_of_a_turn(rule)) { self } else { Self::default() }
    }

    pub(crate) fn then(self, transform: Transform, rule: &Rule) -> Self {
        let (Self { is_flipped, degrees }, turn) = (self, degrees_of_a_turn(rule));
        let (is_flipped, degrees) = match transform {
            Transform::RotateClockwise => (is_flipped, degrees + turn),
            Transform::RotateAnticlockwise => (is_flipped, degrees + 360 - turn),
            Transform::FlipLeftRight => (!is_flipped, 360 - degrees),
            Transform::FlipTopBottom => (!is_flipped, 540 - degrees),
        };
        Self { is_flipped, degrees: degrees % 360 }
    }

    fn steps(self, rule: &Rule) -> impl Iterator<Item = Transform> + use<> {
        let turns = usize::from(self.degrees / degrees_of_a_turn(rule));
        let flip = self.is_flipped.then_some(Transform::FlipLeftRight);
        flip.into_iter().chain(std::iter::repeat_n(Transform::RotateClockwise, turns))
    }

    /// Returns the function that moves a cell about the origin.
    pub(super) fn mover(self, rule: &Rule) -> impl Fn(Point) -> Point + use<> {
        let [right, down] = [Point::new(1, 0), Point::new(0, 1)].map(|unit| {
            self.steps(rule).fold(unit, |cell, step| step.moved(cell, rule.is_hexagonal()))
        });
        move |Point { x, y }| Point::new(x * right.x + y * down.x, x * right.y + y * down.y)
    }

    /// Turns the cells about the origin, and any arrows among them.
    pub(crate) fn apply(self, cells: &Pattern, rule: &Rule) -> Pattern {
        if self == Self::default() {
            return cells.clone();
        }
        let moved = self.mover(rule);
        let cells = cells.states().map(|(cell, state)| (moved(cell), state)).collect();
        self.with_turned_states(cells, rule)
    }

    /// Turns each state that points somewhere, and leaves its cell where it is.
    pub(super) fn with_turned_states(self, cells: Pattern, rule: &Rule) -> Pattern {
        if !rule.has_headings() {
            return cells;
        }
        let turned: [State; 256] = std::array::from_fn(|state| {
            self.steps(rule).fold(state as State, |state, step| step.of_state(state, rule))
        });
        cells.converted(|state| turned[usize::from(state)])
    }

    /// The rows of hexagons slant, so most of their turns take a rectangle to another shape.
    pub(super) fn shears(self, rule: &Rule) -> bool {
        let images = [Point::new(1, 0), Point::new(0, 1)].map(self.mover(rule));
        images.iter().any(|image| image.x != 0 && image.y != 0)
    }

    /// Returns the bounds that [`Self::apply`] would give, without the work of making the cells.
    pub(crate) fn bounds_of(self, cells: &Pattern, rule: &Rule) -> Option<Rect> {
        let moved = self.mover(rule);
        let ends = |(first, length, _): (Point, u64, _)| {
            Rect::between(moved(first), moved(first + Point::new(length as i64 - 1, 0)))
        };
        cells.runs().map(ends).reduce(Rect::union)
    }

    /// Turns a rectangle about the origin, unless hexagons make it something else.
    pub(crate) fn of_area(self, area: Rect, rule: &Rule) -> Option<Rect> {
        let (moved, last) = (self.mover(rule), Point::new(area.right() - 1, area.bottom() - 1));
        (!self.shears(rule)).then(|| Rect::between(moved(area.corner()), moved(last)))
    }
}
