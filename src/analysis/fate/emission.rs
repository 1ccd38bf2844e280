//! Proves that a gun, a puffer or a rake goes on for ever.
//!
//! If the board comes back, perhaps moved, with some objects more, then it does so every period,
//! provided that no copy of those objects ever comes near the board's own cycle or another copy.

use std::sync::Arc;

use super::escape::LONGEST_ENCOUNTER;
use super::growth::Growth;
use super::prover::Prover;
use super::survey::{Recurrence, Survey, step_effort};
use crate::analysis::cell_list::common_period;
use crate::analysis::course::{Time, widen};
use crate::analysis::objects::{Classifier, Orbit, Patience, Separation};
use crate::analysis::trajectory::Trajectory;
use crate::analysis::{Cell, cell_list, window};
use crate::engine::Engine;
use crate::pattern::{Point, Rect};
use crate::task::Progress;

/// A period may emit at most this many objects, since every pair of them is checked.
const MOST_EMITTED: usize = 32;
const MOST_EMITTED_CELLS: u128 = 1 << 14;
/// The cells round an object are read at once, so its box may have no more than this many.
const LARGEST_BOX: u128 = 1 << 20;
const MOST_COPIES: Time = 256;
/// No wider board is tried, which keeps the arithmetic far from overflow.
const WIDEST: u64 = 1 << 40;

/// Returns the growth, if the recurrence that the survey has just met goes on for ever.
pub(crate) async fn prove(
    prover: &Prover,
    survey: &Survey<'_>,
    Recurrence { period, shift, gain }: Recurrence,
) -> Option<Growth> {
    let Prover { present, progress, .. } = prover;
    if gain > MOST_EMITTED_CELLS || survey.bounds[0].width.max(survey.bounds[0].height) > WIDEST {
        return None;
    }
    let extra = survey.extra_cells(shift).await;
    let mut classifier = Classifier::new(&present.setup.rule);
    let mut separation =
        Separation::new(&extra, None, present.generation + period, &mut classifier, progress);
    separation.separate_all(Patience::Short).await;
    let emitted: Vec<_> = separation.pieces().map(Trajectory::from).collect();
    let is_large = |object: &Trajectory| object.orbit.hull.cell_count() > LARGEST_BOX;
    if separation.leftovers().next().is_some()
        || emitted.len() > MOST_EMITTED
        || emitted.iter().any(is_large)
    {
        return None;
    }
    let lap = Time::from(common_period(emitted.iter().map(|object| object.orbit.period()))?);
    (lap <= LONGEST_ENCOUNTER).then_some(())?;

    // From here on, time 0 is when the objects appear.
    let corners = |area: &Rect| {
        vec![(area.corner(), 1), (Point::new(area.right() - 1, area.bottom() - 1), 1)]
    };
    let outline =
        Orbit::new(survey.bounds[..period as usize].iter().map(corners).collect(), shift)?;
    let source = Trajectory { orbit: Arc::new(outline), origin: shift, group: 0 };
    let proof = EmissionProof { source, gap: classifier.stepper.gap(), progress };
    for object in &emitted {
        for other in &emitted {
            proof.keeps_apart(object, other).await?;
        }
    }
    proof.all_leave(&emitted, prover).await?;
    let gains = (0..lap).map(|time| emitted.iter().map(|it| it.at(time).0.len() as u64).sum());
    Some(Growth::new(present.generation, &survey.populations, period, gains.collect()).shortened())
}

struct EmissionProof<'a> {
    /// Its phases are only the corners of the board's, whose cells may be too many to keep.
    source: Trajectory,
    gap: i64,
    progress: &'a Progress,
}

impl EmissionProof<'_> {
    /// Returns `Some` if the objects move away from the source without ever coming near its cells.
    /// The source is run for one period, and each phase is held against all their times in it.
    async fn all_leave(&self, objects: &[Trajectory], prover: &Prover) -> Option<()> {
        let last_time_near = |object: &Trajectory| {
            let last = object.encounter(&self.source, self.gap).map_or(-1, |times| *times.end());
            (object.drift(&self.source) != [0, 0] && last <= LONGEST_ENCOUNTER).then_some(last)
        };
        let lasts = objects.iter().map(last_time_near).collect::<Option<Vec<_>>>()?;
        let (present, period) = (&prover.present, self.source.period());
        let mut probe = prover.stepping_probe(present).await;
        for phase in 0..period.min(lasts.iter().max()? + 1) {
            self.progress.spend(step_effort(present) as usize).await;
            probe.run_to(present.generation + phase as u64, self.progress).await.ok()?;
            for (object, &last) in objects.iter().zip(&lasts) {
                for time in (phase..=last).step_by(period as usize) {
                    self.is_clear_of_source(object, time, &*probe).await?;
                }
            }
        }
        Some(())
    }

    /// Returns `Some` if `object` has no neighbour in common with the source, whose phase is in `engine`.
    async fn is_clear_of_source(
        &self,
        object: &Trajectory,
        time: Time,
        engine: &dyn Engine,
    ) -> Option<()> {
        let (corners, viewpoint) = self.source.at(time);
        let cells: Vec<_> = object.seen_from(viewpoint, time)?.collect();
        let area = cell_list::bounds(&cells)?.padded(self.gap as u64);
        self.progress.spend(cells.len()).await;
        let Some(area) = area.intersection(cell_list::bounds(corners)?) else { return Some(()) };
        self.progress.spend(8 + area.cell_count() as usize / 32).await;
        let mut seen = area.cells().zip(window::read(engine, area));
        seen.all(|(place, state)| state == 0 || self.is_clear(place, &cells)).then_some(())
    }

    /// Returns `Some` if `object` never comes near a copy of `other` that is as old or older.
    async fn keeps_apart(&self, object: &Trajectory, other: &Trajectory) -> Option<()> {
        if object.drift(other) != [0, 0] {
            return self.diverge(object, other).then_some(());
        }
        let ([first, last], [other_first, other_last]) = (object.corners(), other.corners());
        let span =
            |axis: usize| last[axis].max(other_last[axis]) - first[axis].min(other_first[axis]);
        let [x, y] = other.drift(&self.source);
        // Each older copy is further along, and those after this one are out of reach.
        let copies = (span(0).max(span(1)) + Time::from(self.gap)) * other.period()
            / x.abs().max(y.abs()).max(1);
        let lap = Time::from(common_period([object.orbit.period(), other.orbit.period()])?);
        (copies <= MOST_COPIES && lap <= LONGEST_ENCOUNTER).then_some(())?;
        let mut copy = other.clone();
        for age in 0..=copies {
            // Objects of one group were run together.
            if age > 0 || object.group != other.group {
                for time in 0..lap {
                    self.are_apart((object, time), (&copy, time + age * self.source.period()))
                        .await?;
                }
            }
            copy.origin = copy.origin - self.source.orbit.shift;
        }
        Some(())
    }

    /// Tells whether, as seen from the source, a straight lane lies between their two paths.
    fn diverge(&self, object: &Trajectory, other: &Trajectory) -> bool {
        Point::ORIGIN.neighbours().map(widen).any(|[x, y]| {
            let along = |[across, down]: [i128; 2]| across * x + down * y;
            let ends = |object: &Trajectory| {
                let [[left, top], [right, bottom]] = object.corners();
                [[left, top], [right, top], [left, bottom], [right, bottom]].map(along)
            };
            let lane = i128::from(self.gap) * (x.abs() + y.abs());
            along(object.drift(&self.source)) >= 0
                && along(other.drift(&self.source)) <= 0
                && ends(object).iter().all(|near| ends(other).iter().all(|far| near - far > lane))
        })
    }

    /// Returns `Some` if the two objects, each at its own time, have no neighbour in common.
    async fn are_apart(
        &self,
        small: (&Trajectory, Time),
        large: (&Trajectory, Time),
    ) -> Option<()> {
        let (cells, viewpoint) = large.0.at(large.1);
        self.progress.spend(2 * self.gap as usize * small.0.at(small.1).0.len()).await;
        let is_clear = |(cell, _): Cell| self.is_clear(cell, cells);
        small.0.seen_from(viewpoint, small.1)?.all(is_clear).then_some(())
    }

    /// Tells whether `place` has no neighbour in common with any of the cells.
    fn is_clear(&self, place: Point, cells: &[Cell]) -> bool {
        let row = |y| cell_list::in_row(cells, y, place.x - self.gap..=place.x + self.gap);
        (place.y - self.gap..=place.y + self.gap).all(|y| row(y).is_empty())
    }
}
