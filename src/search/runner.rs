//! Runs one soup after another to its end.

use std::sync::Arc;

use super::SearchSettings;
use super::census::{SoupCensusRow, code_of};
use super::findings::{Findings, Methuselah};
use super::period_detector::PeriodDetector;
use super::soup_run::{Exploded, SoupRun};
use crate::analysis::{Ash, Classifier, Species};
use crate::engine::{EngineChoice, Kernel, Resources, Snapshot, SoupEngine};
use crate::task::Progress;

/// A soup that has not settled by now is given up. The record for Life is about half as long.
const MOST_GENERATIONS: u64 = 100_000;
/// A soup in Life is also given up after this many visits to tiles.
const MOST_WORK_IN_LIFE: u64 = 1 << 23;
/// Other rules get fewer visits, since each costs more and endless growth may be common.
const MOST_WORK: u64 = 1 << 20;
/// A soup that is given up may still be objects with a long common period, so one with at most this
/// many cells gets a last attempt at a proof.
const MOST_CELLS_OF_LAST_ATTEMPT: usize = 1000;
/// This limits a general engine. A soup explodes long before it needs that much.
const MEMORY_BYTES: usize = 64 << 20;

pub(crate) enum SoupOutcome {
    Settled { objects: Vec<Arc<Species>>, lifespan: Option<u64> },
    Unsettled,
    Exploded,
}

/// Runs the soups of a search. It keeps its engine and its known objects from one soup to the next.
pub(crate) struct SoupRunner {
    settings: SearchSettings,
    classifier: Classifier,
    soup_engine: Option<SoupEngine>,
    resources: Resources,
}

impl SoupRunner {
    pub(crate) fn new(settings: SearchSettings, kernel: Kernel) -> Self {
        let (choice, rule) = (EngineChoice::Tiles, &settings.rule);
        let resources = Resources {
            threads: 1,
            memory_bytes: MEMORY_BYTES,
            choice,
            kernel,
            ..Resources::default()
        };
        let (classifier, soup_engine) =
            (Classifier::for_soups(rule), SoupEngine::new(rule, kernel));
        Self { settings, classifier, soup_engine, resources }
    }

    /// Runs one soup. Its lifespan is costly to find, so that is skipped if it is below `record`.
    pub(crate) async fn run(
        &mut self,
        index: u64,
        record: u64,
        progress: &Progress,
    ) -> SoupOutcome {
        let soup = self.settings.board(index);
        let (ash, generation) = match self.settle(&soup, progress).await {
            Ok(Some(settled)) => settled,
            Ok(None) => return SoupOutcome::Unsettled,
            Err(Exploded) => return SoupOutcome::Exploded,
        };
        let mut lifespan = None;
        if generation >= record {
            // The future is boxed, so that the other soups need not make room for its state.
            lifespan = Box::pin(ash.since(soup, &self.classifier, self.resources, progress)).await;
        }
        SoupOutcome::Settled { objects: ash.species, lifespan }
    }

    pub(crate) fn add_to(&self, findings: &mut Findings, soup: u64, outcome: SoupOutcome) {
        findings.soups += 1;
        match outcome {
            SoupOutcome::Settled { objects, lifespan } => {
                for species in &objects {
                    let code = code_of(species, &self.settings.rule);
                    findings.census.add(&code, SoupCensusRow { species, count: 1, soup });
                }
                if let Some(lifespan) = lifespan {
                    findings.add_methuselahs(&[Methuselah { soup, lifespan }]);
                }
            }
            SoupOutcome::Unsettled => findings.unsettled.add(1, &[soup]),
            SoupOutcome::Exploded => findings.exploded.add(1, &[soup]),
        }
    }

    /// Runs a soup until it is proved to have settled. Returns the ash and that generation.
    async fn settle(
        &mut self,
        soup: &Snapshot,
        progress: &Progress,
    ) -> Result<Option<(Ash, u64)>, Exploded> {
        let mut run = SoupRun::new(soup, self.soup_engine.as_mut(), self.resources);
        let (mut detector, mut next_try, mut wait) =
            (PeriodDetector::new(), 0, 2 * SoupEngine::INTERVAL);
        let most_work = if soup.setup.rule.is_life() { MOST_WORK_IN_LIFE } else { MOST_WORK };
        loop {
            let repeats = detector.repeats_with(run.advance(progress).await?);
            let generation = run.generation();
            let is_last = generation >= MOST_GENERATIONS || run.work() >= most_work;
            if !(is_last || repeats && generation >= next_try) {
                continue;
            }
            let cells = run.cells();
            progress.spend(cells.len()).await;
            if (repeats || cells.len() <= MOST_CELLS_OF_LAST_ATTEMPT)
                && let Some(ash) = Ash::of(&cells, generation, &mut self.classifier, progress).await
            {
                return Ok(Some((ash, generation)));
            }
            if is_last {
                return Ok(None);
            }
            // A ship may yet hit something, or this may be a puffer, so retry ever more rarely.
            (next_try, wait) = (generation + wait, 2 * wait);
        }
    }
}
