//! Proves that a board on the plane is objects that will never disturb each other.
//!
//! Every object is periodic and on a straight course, so the times at which two are near follow from
//! their boxes. At each such time, the cells round an object are stepped with all that is near it,
//! and must do just what the objects would do alone. So a ship may pass through debris, or graze it.

use std::borrow::Borrow;

use crate::analysis::cell_list::common_period;
use crate::analysis::course::{ALWAYS, CourseIndex, Time, WidePoint};
use crate::analysis::objects::Separation;
use crate::analysis::trajectory::Trajectory;
use crate::analysis::{Cell, SparseStepper, cell_list};
use crate::engine::Snapshot;
use crate::rule::Setup;
use crate::task::Progress;

/// Objects that are near each other for longer than this are not proved harmless.
pub(crate) const LONGEST_ENCOUNTER: Time = 1 << 14;
/// For an object with more cells, stepping is quicker than comparing each with each.
const MOST_COMPARED: usize = 16;

/// The objects of one generation.
pub(crate) struct Constellation {
    pub(crate) objects: Vec<Trajectory>,
    pub(super) generation: u64,
}

impl Constellation {
    /// Returns `None` if any cell is in no object.
    pub(crate) fn of(separation: &Separation) -> Option<Self> {
        separation.leftovers().next().is_none().then(|| {
            let objects = separation.pieces().map(Trajectory::from).collect();
            Self { objects, generation: separation.generation }
        })
    }

    /// Returns the board that these objects make up.
    pub(crate) fn snapshot(&self, setup: Setup) -> Option<Snapshot> {
        let cells = together(&self.objects, [0, 0], 0)?;
        let cells = Snapshot::new(setup, cells.into_iter().collect());
        Some(Snapshot { generation: self.generation, ..cells })
    }

    /// Tells whether another generation of the run is just these objects, each on its path.
    pub(crate) async fn matches(&self, board: &Snapshot, progress: &Progress) -> bool {
        let time = Time::from(board.generation) - Time::from(self.generation);
        let population: usize = self.objects.iter().map(|object| object.at(time).0.len()).sum();
        progress.spend(self.objects.len()).await;
        if board.cells.population() != population as u128 {
            return false;
        }
        let cells = together(&self.objects, [0, 0], time);
        progress.spend(population).await;
        cells.is_some_and(|cells| board.cells.states().eq(cells))
    }

    /// Returns the first time, from `start` on, after which no object ever disturbs another.
    /// Returns `None` unless that is the present or earlier.
    pub(crate) async fn free_from(
        &self,
        mut start: Time,
        stepper: &SparseStepper,
        progress: &Progress,
    ) -> Option<Time> {
        let gap = stepper.gap();
        let courses = CourseIndex::new(self.objects.iter().map(Trajectory::course), progress).await;
        for (index, object) in self.objects.iter().enumerate() {
            let met = courses.met_by(&object.course(), gap, start, progress).await;
            // Debris checks only other debris, since each ship checks everything.
            let encounters: Vec<_> = (met.into_iter().filter(|&other| other != index))
                .map(|other| &self.objects[other])
                .filter(|other| object.orbit.moves() || !other.orbit.moves())
                .filter_map(|other| Some((other, object.encounter(other, gap)?)))
                .collect();
            // Objects of one group were run together, which is proof enough if they stay together.
            let is_in_group = |other: &Trajectory| other.group == object.group;
            if encounters.iter().all(|(other, times)| is_in_group(other) && *times == ALWAYS) {
                continue;
            }
            let with_neighbours = |is_near: &dyn Fn(&std::ops::RangeInclusive<Time>) -> bool| {
                let near = encounters.iter().filter(|(_, times)| is_near(times));
                std::iter::once(object).chain(near.map(|&(other, _)| other)).collect::<Vec<_>>()
            };
            let lasting = with_neighbours(&|times| *times == ALWAYS);
            if lasting.len() > 1 {
                let lap =
                    Time::from(common_period(lasting.iter().map(|object| object.orbit.period()))?);
                for time in 0..Some(lap).filter(|&lap| lap <= LONGEST_ENCOUNTER)? {
                    self.is_undisturbed(&lasting, time, stepper, progress).await.then_some(())?;
                }
            }
            for (_, times) in encounters.iter().filter(|(_, times)| *times != ALWAYS) {
                let (from, to) = (start.max(*times.start()), *times.end());
                for time in (from..=to).rev() {
                    let near = with_neighbours(&|times| times.contains(&time));
                    if to - time > LONGEST_ENCOUNTER {
                        return None;
                    }
                    if !self.is_undisturbed(&near, time, stepper, progress).await {
                        start = Some(time + 1).filter(|&free| free <= 0)?;
                        break;
                    }
                }
            }
        }
        Some(start)
    }

    /// Tells whether the cells round the first object do what the objects would do alone.
    async fn is_undisturbed(
        &self,
        near: &[&Trajectory],
        time: Time,
        stepper: &SparseStepper,
        progress: &Progress,
    ) -> bool {
        let (own, viewpoint) = near[0].at(time);
        let gap = stepper.gap().unsigned_abs();
        let touches = |(other, _): Cell| {
            own.iter()
                .any(|(cell, _)| cell.x.abs_diff(other.x).max(cell.y.abs_diff(other.y)) <= gap)
        };
        let is_apart = |other: &&Trajectory| {
            other.seen_from(viewpoint, time).is_some_and(|mut cells| !cells.any(touches))
        };
        // Hulls are often near when the cells are not.
        if own.len() <= MOST_COMPARED && near[1..].iter().all(is_apart) {
            progress.spend(near.len() + own.len()).await;
            return true;
        }
        let [now, next] = [time, time + 1].map(|time| together(near, viewpoint, time));
        let (Some(now), Some(next), Some(area)) = (now, next, cell_list::bounds(own)) else {
            return false;
        };
        progress.spend(2 * stepper.cost(now.len())).await;
        let area = area.padded(stepper.range as u64);
        let is_close = |(cell, _): &Cell| area.contains(*cell);
        let phase = (Time::from(self.generation) + time).rem_euclid(2) as u64;
        now.windows(2).all(|pair| pair[0].0 != pair[1].0)
            && stepper
                .step(&now, phase)
                .into_iter()
                .filter(is_close)
                .eq(next.into_iter().filter(is_close))
    }
}

/// Lists the cells of several objects at one time, relative to `viewpoint`.
fn together(
    objects: &[impl Borrow<Trajectory>],
    viewpoint: WidePoint,
    time: Time,
) -> Option<Vec<Cell>> {
    let mut cells = Vec::new();
    for object in objects {
        cells.extend(object.borrow().seen_from(viewpoint, time)?);
    }
    cells.sort_unstable();
    Some(cells)
}
