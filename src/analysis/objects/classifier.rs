//! Tells which objects a group of cells is, and remembers the answers.

use std::collections::hash_map::Entry;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::{Isometry, Orbit, Species, TraceLimit, divide};
use crate::analysis::{Cell, SparseStepper, cell_list};
use crate::pattern::Point;
use crate::rule::Rule;
use crate::task::Progress;

/// An object with a longer period is not recognised.
pub(super) const MAX_PERIOD: u64 = 1024;
/// The cache is emptied when it holds about this many cells, of 24 bytes each.
const MOST_CACHED: usize = 1 << 19;
/// A cache entry takes as much room as this many cells, besides its own cells.
const ENTRY_SIZE: usize = 16;

/// One of the objects in a group.
pub(crate) struct GroupPart {
    pub(crate) species: Arc<Species>,
    /// The orbit starts at the group's present phase, and is in the group's coordinates.
    pub(crate) orbit: Arc<Orbit>,
    /// These are indices into the group's cells.
    pub(crate) members: Vec<usize>,
}

/// Holds the objects of a group, or `None` if the group is not periodic.
type GroupParts = Option<Arc<[GroupPart]>>;

/// Something that repeats if it is left alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Object {
    pub species: Arc<Species>,
    /// These are its cells in its present phase.
    pub cells: Vec<Point>,
}

/// Recognises the objects of one rule. It is worth keeping, since a known shape costs one look-up.
pub struct Classifier {
    pub(crate) stepper: SparseStepper,
    symmetries: Vec<Isometry>,
    /// Caches each normalised group, apart for each phase of the rule.
    groups: [FxHashMap<Vec<Cell>, GroupParts>; 2],
    /// Caches single objects in the same way, since a new group is mostly made of known objects.
    species: [FxHashMap<Vec<Cell>, Arc<Species>>; 2],
    cached_cells: usize,
}

impl Classifier {
    pub fn new(rule: &Rule) -> Self {
        Self {
            stepper: SparseStepper::new(rule),
            symmetries: Isometry::of_rule(rule),
            groups: Default::default(),
            species: Default::default(),
            cached_cells: 0,
        }
    }

    /// It finds no objects under a rule whose range is too long, or that fills empty space.
    pub(crate) fn can_find_objects(&self) -> bool {
        self.stepper.can_step(1)
    }

    /// Returns the objects that a normalised `shape` is made of.
    pub(crate) async fn parts(
        &mut self,
        shape: &[Cell],
        generation: u64,
        progress: &Progress,
    ) -> GroupParts {
        let phase = generation % self.stepper.rule.phases();
        if let Some(answer) = self.groups[phase as usize].get(shape) {
            return answer.clone();
        }
        // The future is boxed, so that a cache hit need not set up its state.
        let answer = Box::pin(self.analyse(shape, phase, progress)).await;
        let parts = answer.iter().flat_map(|parts| parts.iter());
        let sizes = parts.map(|part| part.orbit.size() + 2 * part.members.len() + ENTRY_SIZE);
        let size = sizes.sum::<usize>() + shape.len() + ENTRY_SIZE;
        self.cached_cells += size;
        if self.cached_cells > MOST_CACHED {
            (self.groups, self.species) = Default::default();
            self.cached_cells = size;
        }
        self.groups[phase as usize].insert(shape.to_vec(), answer.clone());
        answer
    }

    async fn analyse(&mut self, shape: &[Cell], phase: u64, progress: &Progress) -> GroupParts {
        let Self { stepper, symmetries, species: known, .. } = self;
        let whole =
            Orbit::trace(stepper, shape.to_vec(), phase, TraceLimit::AtMost(MAX_PERIOD), progress)
                .await?;
        let mut parts = Vec::new();
        for orbit in divide(stepper, &whole, phase, progress).await? {
            let members = orbit.phases[0].iter().map(|cell| shape.binary_search(cell).ok());
            let members = members.collect::<Option<_>>()?;
            let mut key = orbit.phases[0].clone();
            cell_list::normalise(&mut key);
            let species = match known[phase as usize].entry(key) {
                Entry::Occupied(entry) => entry.get().clone(),
                Entry::Vacant(entry) => {
                    let species =
                        Species::of(&orbit, &stepper.rule, symmetries, phase, progress).await?;
                    entry.insert(Arc::new(species)).clone()
                }
            };
            parts.push(GroupPart { species, orbit: Arc::new(orbit), members });
        }
        Some(parts.into())
    }
}
