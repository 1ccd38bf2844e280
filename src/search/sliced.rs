//! A search on one thread, a slice at a time.

use super::outcome::SoupOutcome;
use super::runner::SoupRunner;
use super::{Findings, SearchError, SearchSettings};
use crate::engine::Kernel;
use crate::task::{Budget, Job};

/// The job owns the runner, and gives it back with the outcome.
type SoupJob = Job<(Box<SoupRunner>, SoupOutcome)>;

/// Runs the soups from 0 on, for as long as it is given time.
pub struct SoupSearch {
    next_soup: SoupJob,
    findings: Findings,
}

impl SoupSearch {
    pub fn new(settings: SearchSettings) -> Result<Self, SearchError> {
        Self::after(settings, Findings::default())
    }

    /// Goes on from the findings of the first soups.
    pub(crate) fn after(settings: SearchSettings, findings: Findings) -> Result<Self, SearchError> {
        let runner = Box::new(SoupRunner::new(settings.check()?, Kernel::best()));
        Ok(Self { next_soup: next_soup(runner, &findings), findings })
    }

    /// Returns the findings of the soups that are finished.
    pub fn findings(&self) -> &Findings {
        &self.findings
    }

    /// Returns once the budget is spent, even in the middle of a soup. It always does some work.
    pub fn work(&mut self, budget: Budget) {
        self.work_until(super::SOUP_LIMIT, budget);
    }

    /// Works until the budget is spent, or until this many soups are finished in all.
    pub fn work_until(&mut self, soups: u64, budget: Budget) {
        while self.findings.soups < soups
            && let Some((runner, outcome)) = self.next_soup.work(budget)
        {
            let index = self.findings.soups;
            runner.add_to(&mut self.findings, index, outcome);
            self.next_soup = next_soup(runner, &self.findings);
            if budget.is_spent() {
                break;
            }
        }
    }
}

fn next_soup(mut runner: Box<SoupRunner>, findings: &Findings) -> SoupJob {
    let (index, record) = (findings.soups, findings.lifespan_to_match());
    Job::new(|progress| async move {
        let outcome = runner.run(index, record, &progress).await;
        (runner, outcome)
    })
}
