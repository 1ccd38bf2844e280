use std::fmt;

use serde::{Deserialize, Serialize};

use crate::text::Message;

/// A set of neighbour counts, from 0 to 8.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Counts(u16);

impl Counts {
    pub const MAX: u8 = 8;
    const ALL: u16 = (1 << (Self::MAX + 1)) - 1;

    /// Bit `n` stands for `n` neighbours.
    pub const fn from_bits(bits: u16) -> Self {
        Self(bits & Self::ALL)
    }

    pub const fn contains(self, count: u8) -> bool {
        self.0 >> count & 1 == 1
    }

    #[must_use]
    pub const fn with(self, count: u8, present: bool) -> Self {
        Self::from_bits(self.0 & !(1 << count) | (present as u16) << count)
    }

    pub fn iter(self) -> impl Iterator<Item = u8> {
        (0..=Self::MAX).filter(move |&count| self.contains(count))
    }

    const fn complement(self) -> Self {
        Self::from_bits(!self.0)
    }

    /// The same set, counting dead neighbours instead of live ones.
    const fn mirrored(self) -> Self {
        Self(self.0.reverse_bits() >> (15 - Self::MAX))
    }
}

impl fmt::Display for Counts {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|count| write!(formatter, "{count}"))
    }
}

/// A birth/survival rule: two states, and only the number of live neighbours matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Rule {
    pub birth: Counts,
    pub survival: Counts,
}

impl Rule {
    pub const LIFE: Self = Self { birth: Counts(0b1000), survival: Counts(0b1100) };

    pub fn next(self, alive: bool, neighbours: u8) -> bool {
        if alive { self.survival } else { self.birth }.contains(neighbours)
    }

    /// Whether empty space comes alive (B0).
    pub fn fills_background(self) -> bool {
        self.birth.contains(0)
    }

    /// After how many generations [`Self::at_generation`] repeats.
    pub fn phases(self) -> u64 {
        if self.fills_background() && !self.survival.contains(Counts::MAX) { 2 } else { 1 }
    }

    /// The rule that stored cells follow from `generation` to the next.
    ///
    /// As in Golly, a board stores the cells that differ from the background. That turns a B0 rule
    /// into one without B0, or into two that take turns, so nothing strobes and empty stays empty.
    #[must_use]
    pub fn at_generation(self, generation: u64) -> Self {
        let inverted_output = |rule: Self| Self {
            birth: rule.birth.complement(),
            survival: rule.survival.complement(),
        };
        let inverted_input =
            Self { birth: self.survival.mirrored(), survival: self.birth.mirrored() };
        if !self.fills_background() {
            self
        } else if self.phases() == 1 {
            inverted_output(inverted_input)
        } else if generation.is_multiple_of(2) {
            inverted_output(self)
        } else {
            inverted_input
        }
    }
}

impl Default for Rule {
    fn default() -> Self {
        Self::LIFE
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "B{}/S{}", self.birth, self.survival)
    }
}

impl From<Rule> for String {
    fn from(rule: Rule) -> Self {
        rule.to_string()
    }
}

impl TryFrom<String> for Rule {
    type Error = Message;

    fn try_from(text: String) -> Result<Self, Message> {
        text.parse()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn b0_rules_are_stored_as_golly_stores_them() {
        let stored = |rule: &str, generation| {
            rule.parse::<Rule>().unwrap().at_generation(generation).to_string()
        };
        assert_eq!(stored("B03/S23", 0), "B1245678/S0145678");
        assert_eq!(stored("B03/S23", 1), "B56/S58");
        assert_eq!(stored("B0123478/S01234678", 0), "B3/S23");
        assert_eq!(stored("B0123478/S01234678", 1), "B3/S23");
        assert_eq!(stored("B36/S23", 1), "B36/S23");
    }
}
