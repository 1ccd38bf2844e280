//! Ash is what a pattern on the plane settles into: objects that never disturb each other.

use std::sync::Arc;

use super::escape::Constellation;
use super::prover::{Invariant, Prover};
use crate::analysis::Cell;
use crate::analysis::objects::{Classifier, Patience, Separation, Species};
use crate::engine::{Resources, Snapshot};
use crate::task::Progress;

/// With more cells than this in groups that do not repeat alone, the board is taken to be active.
const MOST_UNEXPLAINED: usize = 1000;

pub(crate) struct Ash {
    constellation: Constellation,
    /// Holds one entry for each object.
    pub(crate) species: Vec<Arc<Species>>,
}

impl Ash {
    /// Returns the ash if the cells, which are in reading order, are proved to have settled.
    pub(crate) async fn of(
        cells: &[Cell],
        generation: u64,
        classifier: &mut Classifier,
        progress: &Progress,
    ) -> Option<Self> {
        let mut separation = Separation::new(cells, None, generation, classifier, progress);
        // The near pass nearly always explains everything, and the proof fails when it does not.
        separation.separate_near().await;
        if let Some(ash) = Self::proved(&separation, progress).await {
            return Some(ash);
        }
        if separation.leftovers().count() > MOST_UNEXPLAINED {
            return None;
        }
        separation.separate_far().await;
        Self::proved(&separation, progress).await
    }

    /// Tries harder than [`Self::of`], for the rare objects whose parts lie apart.
    pub(crate) async fn of_whole_census(
        cells: &[Cell],
        generation: u64,
        classifier: &mut Classifier,
        progress: &Progress,
    ) -> Option<Self> {
        let mut separation = Separation::new(cells, None, generation, classifier, progress);
        separation.separate_all(Patience::Short).await;
        Self::proved(&separation, progress).await
    }

    async fn proved(separation: &Separation<'_>, progress: &Progress) -> Option<Self> {
        let constellation = Constellation::of(separation)?;
        constellation.free_from(0, separation.stepper(), progress).await?;
        let species = separation.pieces().map(|piece| piece.part().species.clone()).collect();
        Some(Self { constellation, species })
    }

    /// Returns the generation at which the run settled into these objects, which is the `since` of
    /// its fate. `past` holds its start and any later checkpoints, in order. Returns `None` if the
    /// run does not fit in memory.
    pub(crate) async fn since(
        &self,
        past: Vec<Snapshot>,
        classifier: &Classifier,
        resources: Resources,
        progress: &Progress,
    ) -> Option<u64> {
        let start = past.first()?;
        let present = self.constellation.snapshot(start.setup.clone())?;
        let age = present.generation - start.generation;
        let free =
            self.constellation.free_from(-i128::from(age), &classifier.stepper, progress).await;
        let floor = present.generation - free.map_or(age, |free| free.unsigned_abs() as u64);
        let prover = Prover::new(present, past, resources, progress.clone()).await;
        prover.first_generation(Invariant::Follows(&self.constellation), floor).await.ok()
    }
}
