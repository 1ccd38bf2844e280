//! The results of running a set of soups.

use std::cmp::Reverse;
use std::sync::Arc;

use super::census::{SoupCensus, SoupCensusRow};
use crate::analysis::Species;

/// Each list of records or examples has at most this many entries.
pub(crate) const LISTED: usize = 10;

/// A soup that took long to settle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub struct Methuselah {
    pub soup: u64,
    /// This is the generation at which it settled.
    pub lifespan: u64,
}

/// Soups that added nothing to the census, because they never settled or exploded.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Failures {
    pub count: u64,
    /// Holds the indices of the first few.
    pub soups: Vec<u64>,
}

impl Failures {
    pub(super) fn add(&mut self, count: u64, soups: &[u64]) {
        self.count += count;
        self.soups.extend(soups);
        self.soups.sort_unstable();
        self.soups.truncate(LISTED);
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Findings<S = Arc<Species>> {
    /// Counts all the soups, including the unsettled and the exploded.
    pub soups: u64,
    pub census: SoupCensus<S>,
    /// The longest-lived soup comes first, and the earlier soup wins a tie.
    pub longest_lived: Vec<Methuselah>,
    pub unsettled: Failures,
    pub exploded: Failures,
}

impl<S> Default for Findings<S> {
    fn default() -> Self {
        let (census, longest_lived, unsettled, exploded) = Default::default();
        Self { soups: 0, census, longest_lived, unsettled, exploded }
    }
}

impl<S: Clone> Findings<S> {
    /// Returns the last rows of the census, the rarest first.
    pub fn rarest(&self) -> Vec<(&str, &SoupCensusRow<S>)> {
        self.census.rarest(LISTED)
    }

    /// Returns the mean over the soups that were counted, if any did.
    pub(crate) fn objects_a_soup(&self) -> Option<f64> {
        let settled = self.soups - self.unsettled.count - self.exploded.count;
        (settled > 0).then(|| self.census.total() as f64 / settled as f64)
    }

    /// A soup that settles sooner cannot be among the longest-lived.
    pub(super) fn lifespan_to_match(&self) -> u64 {
        self.longest_lived.get(LISTED - 1).map_or(0, |last| last.lifespan)
    }

    pub(super) fn add_methuselahs(&mut self, methuselahs: &[Methuselah]) {
        self.longest_lived.extend(methuselahs);
        self.longest_lived.sort_unstable_by_key(|it| (Reverse(it.lifespan), it.soup));
        self.longest_lived.truncate(LISTED);
    }

    /// Adds the findings of other soups.
    pub(crate) fn absorb(&mut self, other: &Self) {
        self.absorb_as(other, S::clone);
    }

    pub(super) fn absorb_as<T: Clone>(&mut self, other: &Findings<T>, convert: impl Fn(&T) -> S) {
        self.soups += other.soups;
        self.census.absorb_as(&other.census, convert);
        self.add_methuselahs(&other.longest_lived);
        self.unsettled.add(other.unsettled.count, &other.unsettled.soups);
        self.exploded.add(other.exploded.count, &other.exploded.soups);
    }
}
