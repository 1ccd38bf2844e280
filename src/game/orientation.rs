//! What any number of turns and flips of a stamp add up to.

use crate::pattern::{Pattern, Point, Rect, Transform};
use crate::rule::Rule;

/// A flip from left to right, perhaps, and then a clockwise turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Orientation {
    pub(crate) is_flipped: bool,
    pub(crate) degrees: u16,
}

fn degrees_of_a_turn(rule: &Rule) -> u16 {
    if rule.is_hexagonal() { 60 } else { 90 }
}

impl Orientation {
    /// Lists the eight of a square grid, or the twelve of a hexagonal one.
    pub(crate) fn all(rule: &Rule) -> impl Iterator<Item = Self> + use<> {
        let turns = (0..360).step_by(degrees_of_a_turn(rule).into());
        let with = move |is_flipped| turns.clone().map(move |degrees| Self { is_flipped, degrees });
        [false, true].into_iter().flat_map(with)
    }

    /// Returns what `vivarium combine` calls it.
    pub(crate) fn name(self) -> Option<&'static str> {
        const NAMES: [[&str; 4]; 2] = [
            ["identity", "rot90", "rot180", "rot270"],
            ["flip_x", "swap_xy_flip", "flip_y", "swap_xy"],
        ];
        let names = NAMES[usize::from(self.is_flipped)];
        self.degrees.is_multiple_of(90).then(|| names[usize::from(self.degrees / 90)])
    }

    /// Returns itself, or no turn at all if the rule's grid cannot be turned so.
    pub(super) fn under(self, rule: &Rule) -> Self {
        if self.degrees.is_multiple_of(degrees_of_a_turn(rule)) { self } else { Self::default() }
    }

    pub(super) fn then(self, transform: Transform, rule: &Rule) -> Self {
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
    fn mover(self, rule: &Rule) -> impl Fn(Point) -> Point + use<> {
        let [right, down] = [Point::new(1, 0), Point::new(0, 1)].map(|unit| {
            self.steps(rule).fold(unit, |cell, step| step.moved(cell, rule.is_hexagonal()))
        });
        move |Point { x, y }| Point::new(x * right.x + y * down.x, x * right.y + y * down.y)
    }

    /// Turns the cells about the origin, and any arrows among them.
    pub(super) fn apply(self, cells: &Pattern, rule: &Rule) -> Pattern {
        if self == Self::default() {
            return cells.clone();
        }
        let moved = self.mover(rule);
        let cells = cells.states().map(|(cell, state)| (moved(cell), state)).collect();
        self.steps(rule).fold(cells, |cells, step| step.with_turned_states(cells, rule))
    }

    /// Returns the bounds that [`Self::apply`] would give, without the work of making the cells.
    pub(super) fn bounds_of(self, cells: &Pattern, rule: &Rule) -> Option<Rect> {
        let moved = self.mover(rule);
        let ends = |(first, length, _): (Point, u64, _)| {
            Rect::between(moved(first), moved(first + Point::new(length as i64 - 1, 0)))
        };
        cells.runs().map(ends).reduce(Rect::union)
    }

    /// Turns a rectangle about the origin, unless hexagons make it something else.
    pub(super) fn of_area(self, area: Rect, rule: &Rule) -> Option<Rect> {
        let is_sheared =
            rule.is_hexagonal() && (self.is_flipped || !self.degrees.is_multiple_of(180));
        let (moved, last) = (self.mover(rule), Point::new(area.right() - 1, area.bottom() - 1));
        (!is_sheared).then(|| Rect::between(moved(area.corner()), moved(last)))
    }
}
