//! Says what a soup has become.

use std::sync::Arc;

use super::growth_detector::GrowthDetector;
use super::outcome::{Lifespan, SoupOutcome};
use super::soup_run::SoupRun;
use crate::analysis::{Ash, Classifier, QuickAsh, QuickCensus, Species, census_of_growth};
use crate::engine::{Resources, Snapshot, SoupEngine};
use crate::task::Progress;

/// A soup that is given up may still be objects with a long common period, so one with at most this
/// many cells gets a last attempt at a proof.
const MOST_CELLS_OF_LAST_ATTEMPT: u64 = 1000;
/// Once this many proofs have failed, such a soup is separated as a census would do it.
const PLAIN_PROOFS: u32 = 2;

pub(super) struct Judge<'a> {
    classifier: &'a mut Classifier,
    quick_ash: &'a mut QuickAsh,
    resources: Resources,
    progress: &'a Progress,
    /// The quick census could not decide the last attempt.
    was_undecided: bool,
    failed_proofs: u32,
}

impl<'a> Judge<'a> {
    pub(super) fn new(
        classifier: &'a mut Classifier,
        quick_ash: &'a mut QuickAsh,
        resources: Resources,
        progress: &'a Progress,
    ) -> Self {
        Self { classifier, quick_ash, resources, progress, was_undecided: false, failed_proofs: 0 }
    }

    /// Returns the objects, if the soup is proved to have settled.
    pub(super) async fn objects(
        &mut self,
        run: &SoupRun<'_>,
        repeats: bool,
        is_last: bool,
    ) -> Option<Vec<Arc<Species>>> {
        if !repeats && run.population() > MOST_CELLS_OF_LAST_ATTEMPT {
            return None;
        }
        if let SoupRun::SoupEngine(engine) = run {
            let was_undecided = std::mem::take(&mut self.was_undecided);
            match self.quick_ash.census(engine, self.classifier, self.progress).await {
                QuickCensus::Settled(objects) => return Some(objects),
                QuickCensus::Collides => return None,
                // The first time, it is most likely that a glider is just hitting something.
                QuickCensus::Undecided if !was_undecided && !is_last => {
                    self.was_undecided = true;
                    return None;
                }
                QuickCensus::Undecided => {}
            }
        }
        if is_last {
            self.failed_proofs = PLAIN_PROOFS;
        }
        Some(Box::pin(self.ash(run)).await?.species)
    }

    async fn ash(&mut self, run: &SoupRun<'_>) -> Option<Ash> {
        let cells = run.cells();
        self.progress.spend(cells.len()).await;
        let (generation, Self { classifier, progress, .. }) = (run.generation(), &mut *self);
        let mut ash = Ash::of(&cells, generation, classifier, progress).await;
        let is_small = cells.len() as u64 <= MOST_CELLS_OF_LAST_ATTEMPT;
        if ash.is_none() && is_small && self.failed_proofs >= PLAIN_PROOFS {
            ash = Ash::of_whole_census(&cells, generation, self.classifier, self.progress).await;
        }
        self.failed_proofs += u32::from(ash.is_none());
        ash
    }

    /// `past` holds the soup, and then any checkpoints.
    pub(super) async fn lifespan(&mut self, run: &SoupRun<'_>, past: Vec<Snapshot>) -> Option<u64> {
        let ash = self.ash(run).await?;
        // It nearly always settled after the first checkpoint, and then the time before can be skipped.
        if let Some(first) = past.get(1) {
            let late = past[1..].to_vec();
            let since = ash.since(late, self.classifier, self.resources, self.progress).await?;
            if since > first.generation {
                return Some(since);
            }
        }
        ash.since(past, self.classifier, self.resources, self.progress).await
    }

    /// Counts the soup if it grows steadily.
    pub(super) async fn growth(
        &mut self,
        run: &SoupRun<'_>,
        detector: &mut GrowthDetector,
    ) -> Option<SoupOutcome> {
        let cycle = detector.look(|| run.population())? * SoupEngine::INTERVAL;
        let (cells, Self { classifier, resources, progress, .. }) = (run.cells(), self);
        let census =
            census_of_growth(&cells, run.generation(), cycle, classifier, *resources, progress);
        Some(SoupOutcome::Counted { objects: Box::pin(census).await?, lifespan: Lifespan::Unknown })
    }
}
