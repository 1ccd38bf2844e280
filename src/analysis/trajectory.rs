//! Extrapolates an object along its straight path, to any time before or after the present.

use std::ops::RangeInclusive;
use std::sync::Arc;

use crate::analysis::course::{Course, Time, WidePoint, widen};
use crate::analysis::objects::{Orbit, Piece};
use crate::analysis::{Cell, cell_list};
use crate::pattern::Point;

#[derive(Clone)]
pub(crate) struct Trajectory {
    pub(crate) orbit: Arc<Orbit>,
    pub(crate) origin: Point,
    /// Objects with the same group number were run together, and did not disturb each other.
    pub(crate) group: u32,
}

impl From<&Piece> for Trajectory {
    fn from(piece: &Piece) -> Self {
        Self { orbit: piece.part().orbit.clone(), origin: piece.origin, group: piece.group }
    }
}

impl Trajectory {
    pub(crate) fn period(&self) -> Time {
        self.orbit.period().into()
    }

    /// Returns its phase at `time`, and where that phase's origin is.
    pub(crate) fn at(&self, time: Time) -> (&[Cell], WidePoint) {
        let (laps, phase) = (time.div_euclid(self.period()), time.rem_euclid(self.period()));
        let (origin, shift) = (widen(self.origin), widen(self.orbit.shift));
        (&self.orbit.phases[phase as usize], [0, 1].map(|axis| origin[axis] + laps * shift[axis]))
    }

    /// Returns its cells relative to `viewpoint`, unless that is too far away.
    pub(crate) fn seen_from(
        &self,
        viewpoint: WidePoint,
        time: Time,
    ) -> Option<impl Iterator<Item = Cell>> {
        const FURTHEST: i128 = 3 << 61;
        let (cells, origin) = self.at(time);
        let [x, y] = [0, 1].map(|axis| origin[axis] - viewpoint[axis]);
        (x.abs().max(y.abs()) < FURTHEST)
            .then(|| cell_list::moved(cells, Point::new(x as i64, y as i64)))
    }

    #[inline]
    pub(crate) fn course(&self) -> Course {
        Course::of(&self.orbit).moved(self.origin)
    }

    /// Returns the top left and bottom right corners of its hull at present.
    pub(crate) fn corners(&self) -> [WidePoint; 2] {
        self.course().corners
    }

    pub(crate) fn drift(&self, other: &Self) -> WidePoint {
        self.course().drift(&other.course())
    }

    pub(crate) fn encounter(&self, other: &Self, gap: i64) -> Option<RangeInclusive<Time>> {
        self.course().encounter(&other.course(), gap)
    }
}
