//! A search's findings as bare numbers, from which the search can go on later.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::runner::SoupRunner;
use super::settings::MOST_OBJECTS_PER_SOUP;
use super::{Failures, Findings, LISTED, Methuselah, SOUP_LIMIT, SearchSettings, SoupCensusRow};
use crate::engine::Kernel;
use crate::task::Job;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tally {
    pub(crate) soups: u64,
    objects: u64,
    /// Each row has a code, its count, and the first soup that left it.
    rows: Vec<(String, u64, u64)>,
    longest_lived: Vec<Methuselah>,
    /// Each has a count, and the first few soups.
    unsettled: (u64, Vec<u64>),
    exploded: (u64, Vec<u64>),
}

impl From<&Findings> for Tally {
    fn from(findings: &Findings) -> Self {
        let rows = findings.census.rows().into_iter();
        let pair = |failures: &Failures| (failures.count, failures.soups.clone());
        Self {
            soups: findings.soups,
            objects: findings.census.total(),
            rows: rows.map(|(code, row)| (code.to_owned(), row.count, row.soup)).collect(),
            longest_lived: findings.longest_lived.clone(),
            unsettled: pair(&findings.unsettled),
            exploded: pair(&findings.exploded),
        }
    }
}

impl Tally {
    /// Says whether its counts add up.
    pub(crate) fn is_sound(&self) -> bool {
        let listed = self.rows.iter().fold(0, |sum: u64, row| sum.saturating_add(row.1));
        self.soups <= SOUP_LIMIT
            && listed <= self.objects
            && self.objects <= self.soups * MOST_OBJECTS_PER_SOUP
            && self.unsettled.0.saturating_add(self.exploded.0) <= self.soups
            && self.longest_lived.len() <= LISTED
    }

    /// Finds out what each object is by running the first soup that left it. The settings must have
    /// passed their check.
    pub(crate) fn into_findings(self, settings: SearchSettings) -> Job<Findings> {
        Job::new(async move |progress| {
            let (mut runner, mut seen) =
                (SoupRunner::new(settings, Kernel::best()), Findings::default());
            for soup in self.rows.iter().map(|row| row.2).collect::<BTreeSet<_>>() {
                let outcome = runner.run(soup, u64::MAX, &progress).await;
                runner.add_to(&mut seen, soup, outcome);
                progress.yield_if_spent().await;
            }
            let species: BTreeMap<_, _> = seen.census.rows().into_iter().collect();
            let mut findings = Findings { soups: self.soups, ..Findings::default() };
            for &(ref code, count, soup) in &self.rows {
                if let Some(SoupCensusRow { species, .. }) = species.get(code.as_str()) {
                    findings.census.add(code, SoupCensusRow { species, count, soup });
                }
            }
            findings.census.add_unlisted(self.objects - findings.census.total());
            findings.add_methuselahs(&self.longest_lived);
            findings.unsettled.add(self.unsettled.0, &self.unsettled.1);
            findings.exploded.add(self.exploded.0, &self.exploded.1);
            findings
        })
    }
}
