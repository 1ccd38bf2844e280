//! A search on several threads.

use std::ops::Range;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, PoisonError};

use super::runner::{Lifespan, SoupOutcome, SoupRunner};
use super::{Findings, Methuselah, SearchError, SearchReport, SearchSettings};
use crate::engine::Resources;
use crate::task::{Progress, run_until_yield};

/// A thread hands in its findings after this many soups, so that only one large census is kept.
const SOUPS_PER_BATCH: u64 = 256;
/// A thread works out lifespans once it has this many soups that may be among the longest-lived.
const MOST_CANDIDATES: usize = 1 << 16;

/// Runs a range of soups. Threads take them one at a time and in order, so whenever it pauses its
/// report covers an unbroken range from the first.
pub struct ParallelSearch {
    soups: Range<u64>,
    report: SearchReport,
    /// There is one for each thread.
    runners: Vec<SoupRunner>,
}

impl ParallelSearch {
    pub fn new(
        settings: SearchSettings,
        soups: Range<u64>,
        resources: Resources,
    ) -> Result<Self, SearchError> {
        let settings = settings.check()?;
        let runner = |_| SoupRunner::new(settings.clone(), resources.kernel);
        let runners = (0..resources.threads.max(1)).map(runner).collect();
        let report = SearchReport::new(settings, soups.start, &Findings::default());
        Ok(Self { soups, report, runners })
    }

    /// Goes on from a report, if this search could have saved it. Returns whether it could.
    pub fn resume(&mut self, earlier: SearchReport) -> bool {
        let is_a_start = match &earlier.covers[..] {
            [] => true,
            [run] => run.start == self.soups.start && run.end <= self.soups.end,
            _ => false,
        };
        let is_its_own = is_a_start && self.report.check_same_search(&earlier).is_ok();
        if is_its_own {
            (self.report.covers, self.report.findings) = (earlier.covers, earlier.findings);
        }
        is_its_own
    }

    pub fn report(&self) -> &SearchReport {
        &self.report
    }

    /// Returns the soups that have yet to be run.
    pub fn rest(&self) -> Range<u64> {
        self.soups.start + self.report.findings.soups..self.soups.end
    }

    /// Runs to the end, or until `goes_on` says no. That is asked as each soup is finished, and is
    /// given the soup's number among those of the search, from 1.
    pub fn run(&mut self, goes_on: impl Fn(u64) -> bool + Sync) {
        let (soups, next) = (self.soups.clone(), AtomicU64::new(self.rest().start));
        let all = Mutex::new(&mut self.report.findings);
        let hand_in = |batch: &mut Findings| {
            let mut all = all.lock().unwrap_or_else(PoisonError::into_inner);
            all.absorb_as(&std::mem::take(batch), |species| species.into());
            all.lifespan_to_match()
        };
        let run = |runner: &mut SoupRunner, index, record| {
            let outcome = run_until_yield(runner.run(index, record, &Progress::unlimited()));
            outcome.expect("unlimited work never yields")
        };
        // A lifespan is costly. With the likeliest soups first, few more than ten are needed.
        let find_lifespans = |runner: &mut SoupRunner, candidates: &mut Vec<(u64, u64)>| {
            let mut found = Findings::default();
            candidates.sort_unstable();
            for (most, soup) in candidates.drain(..).rev() {
                if most < hand_in(&mut found) {
                    break;
                }
                if let SoupOutcome::Counted { lifespan: Lifespan::Exactly(lifespan), .. } =
                    run(runner, soup, most)
                {
                    found.add_methuselahs(&[Methuselah { soup, lifespan }]);
                }
            }
            hand_in(&mut found)
        };
        let work = |runner: &mut SoupRunner| {
            let (mut batch, mut candidates) = (Findings::default(), Vec::new());
            let mut record = hand_in(&mut batch);
            loop {
                let index = next.fetch_add(1, Relaxed);
                if index >= soups.end {
                    break;
                }
                let outcome = run(runner, index, u64::MAX);
                if let SoupOutcome::Counted { lifespan: Lifespan::AtMost(most), .. } = outcome {
                    candidates.extend((most >= record).then_some((most, index)));
                }
                runner.add_to(&mut batch, index, outcome);
                if batch.soups == SOUPS_PER_BATCH {
                    record = hand_in(&mut batch);
                }
                if candidates.len() == MOST_CANDIDATES {
                    record = find_lifespans(runner, &mut candidates);
                }
                if !goes_on(index - soups.start + 1) {
                    break;
                }
            }
            hand_in(&mut batch);
            find_lifespans(runner, &mut candidates);
        };
        std::thread::scope(|scope| {
            let (own, others) = self.runners.split_first_mut().expect("there is a runner");
            for runner in others {
                // If the system has no thread to spare, the others do its share.
                let _ = std::thread::Builder::new().spawn_scoped(scope, || work(runner));
            }
            work(own);
        });
        let done = soups.start..self.rest().start;
        self.report.covers = Vec::from_iter((!done.is_empty()).then_some(done));
    }
}
