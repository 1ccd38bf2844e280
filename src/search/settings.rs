//! Which soups a search runs, and under which rule.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::analysis::Classifier;
use crate::engine::Snapshot;
use crate::pattern::{HashSymmetry, Pattern, Rect, Soup, Symmetry};
use crate::rule::{Rule, Setup};
use crate::text::messages;

/// Every soup's index is less than this, so that no count of objects can overflow.
pub(crate) const SOUP_LIMIT: u64 = 1 << 48;
/// No soup leaves more objects. With [`SOUP_LIMIT`], this keeps every sum within 64 bits.
pub(super) const MOST_OBJECTS_PER_SOUP: u64 = u16::MAX as u64;

/// Pairs each symmetry with its name on the command line and in reports.
pub(crate) const SYMMETRIES: [(Symmetry, &str); 6] = [
    (Symmetry::None, "none"),
    (Symmetry::Mirror, "mirror"),
    (Symmetry::TwoMirrors, "two_mirrors"),
    (Symmetry::HalfTurn, "half_turn"),
    (Symmetry::QuarterTurn, "quarter_turn"),
    (Symmetry::Full, "full"),
];

pub(crate) fn symmetry_name(symmetry: Symmetry) -> &'static str {
    let named = SYMMETRIES.iter().find(|&&(other, _)| other == symmetry);
    named.expect("every symmetry has a name").1
}

pub(crate) fn symmetry_named(name: &str) -> Option<Symmetry> {
    SYMMETRIES.iter().find(|(_, other)| *other == name).map(|named| named.0)
}

messages! {
    /// Why the soups of a rule cannot be searched.
    pub enum SearchError {
        HistoryRule => "search-no-history",
        FillsThePlane => "search-fills-the-plane",
        RangeTooLong => "search-range-too-long",
    }
}

/// A series of soups. They are the same on every machine and in every release, because reports
/// name soups by their index.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Soups {
    /// Each is 16 × 16 cells round the origin, half of them alive.
    Own {
        seed: u64,
        symmetry: Symmetry,
    },
    Catagolue {
        seed: String,
        symmetry: HashSymmetry,
    },
}

impl Default for Soups {
    fn default() -> Self {
        Self::Own { seed: 0, symmetry: Symmetry::None }
    }
}

impl Soups {
    /// A seed of Catagolue has at most this many characters.
    pub(crate) const LONGEST_SEED: usize = 100;

    /// Returns Catagolue's soups, unless the seed cannot be one of theirs.
    pub(crate) fn of_catagolue(seed: &str, symmetry: HashSymmetry) -> Option<Self> {
        (seed.len() <= Self::LONGEST_SEED && HashSymmetry::is_seed(seed))
            .then(|| Self::Catagolue { seed: seed.to_owned(), symmetry })
    }

    pub(crate) fn seed(&self) -> String {
        match self {
            Self::Own { seed, .. } => seed.to_string(),
            Self::Catagolue { seed, .. } => seed.clone(),
        }
    }

    pub(crate) fn symmetry(&self) -> &'static str {
        match *self {
            Self::Own { symmetry, .. } => symmetry_name(symmetry),
            Self::Catagolue { symmetry, .. } => symmetry.name(),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SearchSettings {
    pub soups: Soups,
    pub rule: Rule,
}

impl SearchSettings {
    /// Fails if the rule cannot be searched.
    pub(crate) fn check(self) -> Result<Self, SearchError> {
        if self.rule.states().has_trails() {
            Err(SearchError::HistoryRule)
        } else if self.rule.needs_a_finite_board() {
            Err(SearchError::FillsThePlane)
        } else if !Classifier::new(&self.rule).can_find_objects() {
            Err(SearchError::RangeTooLong)
        } else {
            Ok(self)
        }
    }

    pub fn soup(&self, index: u64) -> Pattern {
        match &self.soups {
            Soups::Own { seed, symmetry } => {
                // The seed is scrambled, so that neighbouring seeds share no soups.
                let first = Xoshiro256PlusPlus::seed_from_u64(*seed).next_u64();
                let soup = Soup { seed: first.wrapping_add(index), percent: 50 };
                symmetry.fill(soup, Rect::centred(16, 16))
            }
            Soups::Catagolue { seed, symmetry } => symmetry.soup(&format!("{seed}{index}")),
        }
    }

    /// Returns the soup with this index on the infinite plane, under the search's rule.
    pub fn board(&self, index: u64) -> Snapshot {
        Snapshot::new(Setup { rule: self.rule.clone(), grid: None }, self.soup(index))
    }
}
