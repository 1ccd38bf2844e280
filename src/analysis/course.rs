//! Boxes that move steadily, and an index that finds which of them meet.

use std::ops::RangeInclusive;

use super::objects::Orbit;
use crate::pattern::{Point, gcd};
use crate::task::Progress;

/// Time is counted in generations from the present.
pub(crate) type Time = i128;
/// An `x` and a `y` that may lie far beyond the plane's limits.
pub(crate) type WidePoint = [i128; 2];

pub(crate) const ALWAYS: RangeInclusive<Time> = Time::MIN..=Time::MAX;

pub(crate) fn widen(point: Point) -> WidePoint {
    [point.x.into(), point.y.into()]
}

/// The hull of an object, or of several that keep their distance.
#[derive(Clone, Copy)]
pub(crate) struct Course {
    /// These are its top left and bottom right cells at present.
    pub(crate) corners: [WidePoint; 2],
    /// It moves this far in each period.
    shift: Point,
    period: i64,
}

impl Course {
    #[inline]
    pub(crate) fn of(orbit: &Orbit) -> Self {
        let ([x, y], hull) = (widen(orbit.hull.corner()), orbit.hull);
        let last = [x + i128::from(hull.width) - 1, y + i128::from(hull.height) - 1];
        Self { corners: [[x, y], last], shift: orbit.shift, period: orbit.period() as i64 }
    }

    #[inline]
    pub(crate) fn moved(self, offset: Point) -> Self {
        let ([[left, top], [right, bottom]], [x, y]) = (self.corners, widen(offset));
        Self { corners: [[left + x, top + y], [right + x, bottom + y]], ..self }
    }

    /// The other must have the same velocity.
    pub(crate) fn union(self, other: Self) -> Self {
        let ([my_first, my_last], [first, last]) = (self.corners, other.corners);
        let first = [0, 1].map(|axis| my_first[axis].min(first[axis]));
        Self { corners: [first, [0, 1].map(|axis| my_last[axis].max(last[axis]))], ..self }
    }

    /// Returns the shift and the period in their lowest terms.
    fn velocity(&self) -> [i64; 3] {
        let parts = [self.shift.x, self.shift.y, self.period];
        let common = parts.iter().fold(0, |all, part| gcd(all, part.unsigned_abs()));
        parts.map(|part| part / common as i64)
    }

    /// Returns how far it moves relative to `other` in the product of their periods.
    #[inline]
    pub(crate) fn drift(&self, other: &Self) -> WidePoint {
        let along = |mine: i64, theirs: i64| {
            i128::from(mine) * i128::from(other.period)
                - i128::from(theirs) * i128::from(self.period)
        };
        [along(self.shift.x, other.shift.x), along(self.shift.y, other.shift.y)]
    }

    /// Tells whether they are within `gap` of each other at any time from `start` on.
    #[inline]
    pub(crate) fn meets(&self, other: &Self, gap: i64, start: Time) -> bool {
        let ([my_first, my_last], [first, last]) = (self.corners, other.corners);
        let (drift, wide_gap) = (self.drift(other), i128::from(gap));
        // Most pairs are apart along an axis and never get closer, which is cheap to find.
        let stays_clear = |axis: usize| {
            (start >= 0 || drift[axis] == 0)
                & ((my_first[axis] - last[axis] > wide_gap) & (drift[axis] >= 0)
                    | (first[axis] - my_last[axis] > wide_gap) & (drift[axis] <= 0))
        };
        !(stays_clear(0) | stays_clear(1))
            && self.encounter(other, gap).is_some_and(|times| *times.end() >= start)
    }

    /// Returns the times at which they are within `gap` of each other.
    pub(crate) fn encounter(&self, other: &Self, gap: i64) -> Option<RangeInclusive<Time>> {
        let ([my_first, my_last], [first, last]) = (self.corners, other.corners);
        let (scale, gap) = (i128::from(self.period) * i128::from(other.period), i128::from(gap));
        let (mut from, mut to) = ALWAYS.into_inner();
        for (axis, drift) in self.drift(other).into_iter().enumerate() {
            // They are near along this axis while `drift` × time lies between these.
            let least = (first[axis] - my_last[axis] - gap) * scale;
            let most = (last[axis] - my_first[axis] + gap) * scale;
            let (least, most) = if drift < 0 { (-most, -least) } else { (least, most) };
            if drift != 0 {
                from = from.max(-(-least).div_euclid(drift.abs()));
                to = to.min(most.div_euclid(drift.abs()));
            } else if least > 0 || most < 0 {
                return None;
            }
        }
        (from <= to).then_some(from..=to)
    }
}

/// Holds a tree of nested boxes for each velocity, so that no course is compared with all the others.
pub(crate) struct CourseIndex {
    /// Each node comes before its two halves.
    nodes: Vec<Node>,
}

struct Node {
    course: Course,
    /// Counts the courses inside it.
    count: usize,
    /// This is the number of one of them.
    number: usize,
}

impl CourseIndex {
    /// The courses are numbered in the order that they come.
    pub(crate) async fn new(courses: impl Iterator<Item = Course>, progress: &Progress) -> Self {
        let entry = |(number, course): (usize, Course)| (course.velocity(), course, number);
        let mut entries: Vec<_> = courses.enumerate().map(entry).collect();
        entries.sort_unstable_by_key(|entry| entry.0);
        let mut nodes = Vec::with_capacity(2 * entries.len());
        let mut pending: Vec<_> = entries.chunk_by_mut(|a, b| a.0 == b.0).collect();
        while let Some(inside) = pending.pop() {
            let (count, (_, first, number)) = (inside.len(), inside[0]);
            let course = inside.iter().map(|entry| entry.1).fold(first, Course::union);
            nodes.push(Node { course, count, number });
            if count > 1 {
                let [[left, top], [right, bottom]] = course.corners;
                let axis = usize::from(bottom - top > right - left);
                inside.select_nth_unstable_by_key(count / 2, |entry| entry.1.corners[0][axis]);
                pending.extend(<[_; 2]>::from(inside.split_at_mut(count / 2)));
            }
            progress.spend(count).await;
        }
        Self { nodes }
    }

    /// Returns, in order, the numbers of those that `course` meets from `start` on.
    pub(crate) async fn met_by(
        &self,
        course: &Course,
        gap: i64,
        start: Time,
        progress: &Progress,
    ) -> Vec<usize> {
        let (mut found, mut next, mut effort) = (Vec::new(), 0, 0);
        while let Some(node) = self.nodes.get(next) {
            let is_met = course.meets(&node.course, gap, start);
            found.extend((is_met && node.count == 1).then_some(node.number));
            (next, effort) = (next + if is_met { 1 } else { 2 * node.count - 1 }, effort + 1);
        }
        progress.spend(effort).await;
        found.sort_unstable();
        found
    }
}
