//! Runs one soup after another to its end.

use super::SearchSettings;
use super::census::{SoupCensusRow, code_of};
use super::findings::{Findings, Methuselah};
use super::growth_detector::GrowthDetector;
use super::judge::Judge;
use super::outcome::{Lifespan, SoupOutcome};
use super::period_detector::PeriodDetector;
use super::soup_run::SoupRun;
use crate::analysis::{Classifier, QuickAsh};
use crate::engine::{EngineChoice, Kernel, Resources, Snapshot, SoupEngine};
use crate::task::Progress;

/// A soup that has not settled by now is given up. The record for Life is about half as long.
const MOST_GENERATIONS: u64 = 100_000;
/// A soup in Life is also given up after this many visits to tiles.
const MOST_WORK_IN_LIFE: u64 = 1 << 23;
/// Other rules get fewer visits, since each costs more and endless growth may be common.
const MOST_WORK: u64 = 1 << 20;
/// This limits a general engine. A soup explodes long before it needs that much.
const MEMORY_BYTES: usize = 64 << 20;
/// A soup that nears the record gets a checkpoint once in this many generations.
const CHECKPOINT_EVERY: u64 = 16 * SoupEngine::INTERVAL;
/// This many of the latest are kept, to find its lifespan from.
const MOST_CHECKPOINTS: usize = 4;

/// Runs the soups of a search. It keeps its engine and its known objects from one soup to the next.
pub(crate) struct SoupRunner {
    settings: SearchSettings,
    classifier: Classifier,
    soup_engine: Option<SoupEngine>,
    quick_ash: QuickAsh,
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
        let (classifier, soup_engine) = (Classifier::new(rule), SoupEngine::new(rule, kernel));
        Self { settings, classifier, soup_engine, quick_ash: QuickAsh::default(), resources }
    }

    /// Runs one soup. Its lifespan is costly to find, so that is skipped if it is below `record`.
    pub(crate) async fn run(
        &mut self,
        index: u64,
        record: u64,
        progress: &Progress,
    ) -> SoupOutcome {
        let Self { settings, classifier, soup_engine, quick_ash, resources } = self;
        let soup = settings.board(index);
        let mut run = SoupRun::new(&soup, soup_engine.as_mut(), *resources);
        let (mut periods, mut growth) = (PeriodDetector::new(), GrowthDetector::new());
        let (mut next_try, mut wait, mut checkpoints) = (0, 2 * SoupEngine::INTERVAL, Vec::new());
        let most_work = if settings.rule.is_life() { MOST_WORK_IN_LIFE } else { MOST_WORK };
        let mut judge = Judge::new(classifier, quick_ash, *resources, progress);
        loop {
            let Ok(signature) = run.advance(progress).await else {
                return judge.growth(&run, &mut growth).await.unwrap_or(SoupOutcome::Exploded);
            };
            let (repeats, generation) = (periods.repeats_with(signature), run.generation());
            let is_last = generation >= MOST_GENERATIONS || run.work() >= most_work;
            if is_last || repeats && generation >= next_try {
                if let Some(objects) = judge.objects(&run, repeats, is_last).await {
                    let mut lifespan = Lifespan::AtMost(generation);
                    if generation >= record {
                        checkpoints.insert(0, soup);
                        // The future is boxed, so that the other soups need not make room for it.
                        let found = Box::pin(judge.lifespan(&run, checkpoints)).await;
                        lifespan = found.map_or(Lifespan::Unknown, Lifespan::Exactly);
                    }
                    return SoupOutcome::Counted { objects, lifespan };
                }
                // A ship may yet hit something, or this may be a puffer, so retry ever more rarely.
                (next_try, wait) = (generation + wait, 2 * wait);
            }
            if (growth.is_due_with(signature) || is_last)
                && let Some(outcome) = judge.growth(&run, &mut growth).await
            {
                return outcome;
            }
            if is_last {
                return SoupOutcome::Unsettled;
            }
            if generation + 2 * CHECKPOINT_EVERY >= record
                && generation.is_multiple_of(CHECKPOINT_EVERY)
            {
                let board = Snapshot::new(soup.setup.clone(), run.cells().into_iter().collect());
                progress.spend(board.cells.population() as usize).await;
                checkpoints.drain(..checkpoints.len().saturating_sub(MOST_CHECKPOINTS - 1));
                checkpoints.push(Snapshot { generation, ..board });
            }
        }
    }

    pub(crate) fn add_to(&self, findings: &mut Findings, soup: u64, outcome: SoupOutcome) {
        findings.soups += 1;
        match outcome {
            SoupOutcome::Counted { objects, lifespan } => {
                for species in &objects {
                    let code = code_of(species, &self.settings.rule);
                    findings.census.add(&code, SoupCensusRow { species, count: 1, soup });
                }
                if let Lifespan::Exactly(lifespan) = lifespan {
                    findings.add_methuselahs(&[Methuselah { soup, lifespan }]);
                }
            }
            SoupOutcome::Unsettled => findings.unsettled.add(1, &[soup]),
            SoupOutcome::Exploded => findings.exploded.add(1, &[soup]),
        }
    }
}
