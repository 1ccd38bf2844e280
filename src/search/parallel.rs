//! A search on several threads.

use std::ops::Range;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, PoisonError};

use super::outcome::{Lifespan, SoupOutcome};
use super::runner::SoupRunner;
use super::{Description, Findings, Methuselah, SearchError, SearchReport, SearchSettings};
use crate::engine::Resources;
use crate::task::at_once;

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
        let work = |runner: &mut SoupRunner| {
            let mut worker = Worker::new(runner, &all);
            let taken = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
            for index in taken.take_while(|&index| index < soups.end) {
                worker.count(index);
                if !goes_on(index - soups.start + 1) {
                    break;
                }
            }
            worker.find_lifespans();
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

/// One thread's part of a run.
struct Worker<'a, 'r> {
    runner: &'a mut SoupRunner,
    all: &'a Mutex<&'r mut Findings<Description>>,
    /// What has not been handed in yet.
    batch: Findings,
    /// The soups that may be among the longest-lived, each after the most that its lifespan can be.
    candidates: Vec<(u64, u64)>,
    /// The lifespan to match, as of the last time that it handed in.
    record: u64,
}

impl<'a, 'r> Worker<'a, 'r> {
    fn new(runner: &'a mut SoupRunner, all: &'a Mutex<&'r mut Findings<Description>>) -> Self {
        let (batch, candidates, record) = Default::default();
        let mut worker = Self { runner, all, batch, candidates, record };
        worker.hand_in();
        worker
    }

    fn hand_in(&mut self) {
        let mut all = self.all.lock().unwrap_or_else(PoisonError::into_inner);
        all.absorb_as(&std::mem::take(&mut self.batch), |species| species.into());
        self.record = all.lifespan_to_match();
    }

    fn outcome(&mut self, soup: u64, record: u64) -> SoupOutcome {
        at_once(async |progress| self.runner.run(soup, record, progress).await)
    }

    /// Adds a soup to the census, and leaves its lifespan for later.
    fn count(&mut self, soup: u64) {
        let outcome = self.outcome(soup, u64::MAX);
        if let SoupOutcome::Counted { lifespan: Lifespan::AtMost(most), .. } = outcome {
            self.candidates.extend((most >= self.record).then_some((most, soup)));
        }
        self.runner.add_to(&mut self.batch, soup, outcome);
        if self.candidates.len() == MOST_CANDIDATES {
            self.find_lifespans();
        } else if self.batch.soups == SOUPS_PER_BATCH {
            self.hand_in();
        }
    }

    /// Hands in all that it has. A lifespan is costly, but with the likeliest soups first, few more
    /// than ten are needed.
    fn find_lifespans(&mut self) {
        self.hand_in();
        self.candidates.sort_unstable();
        while let Some((most, soup)) = self.candidates.pop()
            && most >= self.record
        {
            if let SoupOutcome::Counted { lifespan: Lifespan::Exactly(lifespan), .. } =
                self.outcome(soup, most)
            {
                self.batch.add_methuselahs(&[Methuselah { soup, lifespan }]);
            }
            self.hand_in();
        }
        self.candidates.clear();
    }
}
