//! Counts how often each object has been seen. It keeps one row for each kind.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::analysis::Species;
use crate::format::{Document, rle_text};
use crate::rule::{Rule, RuleSpec};

/// `S` describes the object: a [`Species`] while searching, and plain text in a report.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SoupCensusRow<S = Arc<Species>> {
    pub species: S,
    pub count: u64,
    /// Indexes the first soup that left this object.
    pub soup: u64,
}

/// This is a code and its row.
type CensusEntry<'a, S> = (&'a str, &'a SoupCensusRow<S>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SoupCensus<S = Arc<Species>> {
    rows: FxHashMap<String, SoupCensusRow<S>>,
    total: u64,
}

impl<S> Default for SoupCensus<S> {
    fn default() -> Self {
        Self { rows: FxHashMap::default(), total: 0 }
    }
}

/// The commonest object comes first. Still lifes and short codes win ties.
fn rank<'a, S>(&(code, row): &CensusEntry<'a, S>) -> impl Ord + use<'a, S> {
    (Reverse(row.count), !code.starts_with("xs"), code.len(), code)
}

impl<S: Clone> SoupCensus<S> {
    /// Counts all the objects, whether they are listed or not.
    pub fn total(&self) -> u64 {
        self.total
    }

    pub(crate) fn kinds(&self) -> usize {
        self.rows.len()
    }

    /// Counts the objects that have no row. Only findings of the first method have any.
    pub fn unlisted(&self) -> u64 {
        self.total - self.rows.values().map(|row| row.count).sum::<u64>()
    }

    /// Returns all the codes and rows, the commonest first.
    pub fn rows(&self) -> Vec<CensusEntry<'_, S>> {
        self.commonest(usize::MAX)
    }

    pub(crate) fn commonest(&self, most: usize) -> Vec<CensusEntry<'_, S>> {
        first_of(self.entries().collect(), most, rank)
    }

    /// Returns the last rows, the rarest first.
    pub(crate) fn rarest(&self, most: usize) -> Vec<CensusEntry<'_, S>> {
        first_of(self.entries().collect(), most, |entry| Reverse(rank(entry)))
    }

    /// Returns the guns, the puffers and whatever else grows for ever, the commonest first.
    pub fn growing(&self) -> Vec<CensusEntry<'_, S>> {
        let growing = self.entries().filter(|(code, _)| code.starts_with(Species::GROWING));
        first_of(growing.collect(), usize::MAX, rank)
    }

    fn entries(&self) -> impl Iterator<Item = CensusEntry<'_, S>> {
        self.rows.iter().map(|(code, row)| (code.as_str(), row))
    }

    pub fn add(&mut self, code: &str, row: SoupCensusRow<&S>) {
        self.add_as(code, row, S::clone);
    }

    fn add_as<T>(&mut self, code: &str, new: SoupCensusRow<&T>, convert: impl Fn(&T) -> S) {
        let SoupCensusRow { species, count, soup } = new;
        self.total += count;
        if let Some(row) = self.rows.get_mut(code) {
            (row.count, row.soup) = (row.count + count, row.soup.min(soup));
        } else {
            let species = convert(species);
            self.rows.insert(code.to_owned(), SoupCensusRow { species, count, soup });
        }
    }

    pub(super) fn add_unlisted(&mut self, count: u64) {
        self.total += count;
    }

    pub fn absorb(&mut self, other: &Self) {
        self.absorb_as(other, S::clone);
    }

    pub(super) fn absorb_as<T: Clone>(&mut self, other: &SoupCensus<T>, convert: impl Fn(&T) -> S) {
        for (code, &SoupCensusRow { ref species, count, soup }) in other.entries() {
            self.add_as(code, SoupCensusRow { species, count, soup }, &convert);
        }
        self.add_unlisted(other.unlisted());
    }
}

/// Returns up to `most` items with the least keys, in order, without sorting the others.
fn first_of<T, K: Ord>(mut items: Vec<T>, most: usize, key: impl Fn(&T) -> K) -> Vec<T> {
    if most < items.len() {
        items.select_nth_unstable_by_key(most, &key);
        items.truncate(most);
    }
    items.sort_unstable_by_key(key);
    items
}

/// Returns the apgcode, or the cells in RLE for an object that has none.
pub(crate) fn code_of<'a>(species: &'a Species, rule: &Rule) -> Cow<'a, str> {
    if let Some(apgcode) = &species.apgcode {
        return apgcode.into();
    }
    let (pattern, spec) = (species.sample(), RuleSpec { rule: rule.clone(), grid: None });
    let text = rle_text(&Document { pattern, spec, ..Document::default() });
    text.lines().filter(|line| !line.contains('=')).collect()
}
