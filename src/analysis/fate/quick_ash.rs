//! Counts the usual ash of a soup in a few microseconds, without listing its cells.
//!
//! Its groups are those of the first pass of a `Separation`, and are looked up by their rows of
//! bits. Only those whose hulls ever come near another's go through the proof that [`super::ash`] uses.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::escape::Constellation;
use crate::analysis::course::Course;
use crate::analysis::objects::{Classifier, GroupBitmap, GroupPart, Orbit, Species, TraceLimit};
use crate::analysis::trajectory::Trajectory;
use crate::engine::SoupEngine;
use crate::pattern::Point;
use crate::task::Progress;

/// The known groups are forgotten once their orbits have this many cells.
const MOST_KEPT_CELLS: usize = 1 << 18;
/// Groups are compared each with each, so a board with more is left to the general way.
const MOST_GROUPS: usize = 1024;
/// A group with a longer period is left to the general way too, so that an active one costs little.
const LONGEST_PERIOD: u64 = 32;
/// The answer of the proof is remembered for up to this many groups that are near each other.
const MOST_REMEMBERED: usize = 4;
const GLIDER: [u64; 3] = [0b010, 0b100, 0b111];

pub(crate) enum QuickCensus {
    /// Holds one entry for each object.
    Settled(Vec<Arc<Species>>),
    /// The board is all objects, but a ship will hit something.
    Collides,
    Undecided,
}

struct KnownGroup {
    parts: Arc<[GroupPart]>,
    course: Course,
    /// This is true of a still life, which cannot touch another that is in a different group.
    is_still: bool,
}

struct PlacedGroup {
    known: usize,
    origin: Point,
    course: Course,
    is_near_another: bool,
}

/// Serves the soups of one rule, which must have a [`SoupEngine`].
#[derive(Default)]
pub(crate) struct QuickAsh {
    bitmap: GroupBitmap,
    /// Maps the rows of a group to its place in `known`.
    numbers: FxHashMap<Box<[u64]>, usize>,
    known: Vec<KnownGroup>,
    /// Holds the sets of groups, with their places, that have been proved to leave each other alone.
    harmless: FxHashSet<Vec<(usize, Point)>>,
    kept_cells: usize,
    placed: Vec<PlacedGroup>,
}

impl QuickAsh {
    /// The engine must be at the end of an interval.
    pub(crate) async fn census(
        &mut self,
        engine: &SoupEngine,
        classifier: &mut Classifier,
        progress: &Progress,
    ) -> QuickCensus {
        if self.kept_cells > MOST_KEPT_CELLS {
            (self.numbers, self.known, self.harmless, self.kept_cells) = Default::default();
        }
        self.bitmap.clear();
        self.placed.clear();
        engine.for_each_row(|start, cells| self.bitmap.add(start, cells));
        while let Some((origin, rows)) = self.bitmap.take_group() {
            let mut known = self.numbers.get(rows).copied();
            if known.is_none() {
                let rows = rows.into();
                known = Box::pin(self.learn(rows, classifier, progress)).await;
            }
            let Some(known) = known.filter(|_| self.placed.len() < MOST_GROUPS) else {
                return QuickCensus::Undecided;
            };
            let course = self.known[known].course.moved(origin);
            self.placed.push(PlacedGroup { known, origin, course, is_near_another: false });
        }
        if self.bitmap.has_failed() {
            return QuickCensus::Undecided;
        }
        progress.spend(self.placed.len() * (4 + self.placed.len() / 16)).await;
        if self.mark_near(classifier.stepper.gap())
            && let Some(fault) = Box::pin(self.fault(classifier, progress)).await
        {
            return fault;
        }
        let mut glider = self.numbers.get(&GLIDER[..]).copied();
        if glider.is_none() && engine.escaped_gliders() > 0 {
            glider = Box::pin(self.learn(GLIDER.into(), classifier, progress)).await;
        }
        let gliders = glider.into_iter().cycle().take(engine.escaped_gliders());
        let mut species = Vec::with_capacity(2 * self.placed.len() + engine.escaped_gliders());
        for known in self.placed.iter().map(|group| group.known).chain(gliders) {
            species.extend(self.known[known].parts.iter().map(|part| part.species.clone()));
        }
        QuickCensus::Settled(species)
    }

    /// Returns the number of a new group, unless it does not repeat soon.
    async fn learn(
        &mut self,
        rows: Box<[u64]>,
        classifier: &mut Classifier,
        progress: &Progress,
    ) -> Option<usize> {
        let cells = rows.iter().zip(0..).flat_map(|(&row, y)| {
            let columns = 0..i64::from(u64::BITS - row.leading_zeros());
            columns.filter(move |x| row >> x & 1 == 1).map(move |x| (Point::new(x, y), 1))
        });
        let shape: Vec<_> = cells.collect();
        let limit = TraceLimit::AtMost(LONGEST_PERIOD);
        Orbit::trace(&classifier.stepper, shape.clone(), 0, limit, progress).await?;
        let parts = classifier.parts(&shape, 0, progress).await?;
        let course = parts.iter().map(|part| Course::of(&part.orbit)).reduce(Course::union)?;
        let is_still = parts.iter().all(|part| part.orbit.period() == 1 && !part.orbit.moves());
        self.kept_cells += parts.iter().map(|part| part.orbit.size() + 16).sum::<usize>();
        self.numbers.insert(rows, self.known.len());
        self.known.push(KnownGroup { parts, course, is_still });
        Some(self.known.len() - 1)
    }

    /// Marks the groups whose hulls ever have a neighbour in common. Returns whether any do.
    fn mark_near(&mut self, gap: i64) -> bool {
        let Self { placed, known, .. } = self;
        let mut any = false;
        // Those that change are moved to the front, and each is compared with all that follow.
        let mut changing = 0;
        for index in 0..placed.len() {
            if !known[placed[index].known].is_still {
                placed.swap(changing, index);
                changing += 1;
            }
        }
        for index in 0..changing {
            let (group, others) = placed[index..].split_first_mut().expect("it is in the list");
            for other in others.iter_mut().filter(|it| group.course.meets(&it.course, gap, 0)) {
                (group.is_near_another, other.is_near_another, any) = (true, true, true);
            }
        }
        any
    }

    /// Says what is wrong, unless the marked groups are proved never to disturb each other.
    async fn fault(&mut self, classifier: &Classifier, progress: &Progress) -> Option<QuickCensus> {
        let near = || self.placed.iter().filter(|placed| placed.is_near_another);
        let first = near().map(|placed| placed.origin).min()?;
        let mut groups: Vec<_> = near().map(|it| (it.known, it.origin - first)).collect();
        groups.sort_unstable_by_key(|&(_, origin)| origin);
        if self.harmless.contains(&groups) {
            return None;
        }
        let objects = groups.iter().zip(0..).flat_map(|(&(known, origin), group)| {
            let parts = self.known[known].parts.iter();
            parts.map(move |part| Trajectory { orbit: part.orbit.clone(), origin, group })
        });
        let mut near = Constellation { objects: objects.collect(), generation: 0 };
        if near.free_from(0, &classifier.stepper, progress).await.is_some() {
            if groups.len() <= MOST_REMEMBERED {
                self.kept_cells += groups.len();
                self.harmless.insert(groups);
            }
            return None;
        }
        // Oscillators that touch may be one larger object.
        near.objects.retain(|object| !object.orbit.moves());
        let is_debris_free = near.free_from(0, &classifier.stepper, progress).await.is_some();
        Some(if is_debris_free { QuickCensus::Collides } else { QuickCensus::Undecided })
    }
}
