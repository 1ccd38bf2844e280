//! Rule strings: `B3/S23`, `s23/b3`, `23/3`, `Life`, each with an optional `:T30,20` or `:P30,20`.

use std::fmt;
use std::str::FromStr;

use super::{Counts, Edges, Grid, Rule};
use crate::text::Message;

/// A whole rule string: the rule, and the board if it names one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RuleSpec {
    pub rule: Rule,
    pub grid: Option<Grid>,
}

impl RuleSpec {
    /// This spec under the user's choice, which keeps the board unless it names its own.
    #[must_use]
    pub fn overridden_by(self, choice: Option<Self>) -> Self {
        choice.map_or(self, |choice| Self { grid: choice.grid.or(self.grid), ..choice })
    }
}

impl fmt::Display for RuleSpec {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rule.fmt(formatter)?;
        self.grid.map_or(Ok(()), |grid| write!(formatter, ":{grid}"))
    }
}

impl FromStr for RuleSpec {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        Ok(match text.split_once(':') {
            Some((rule, grid)) => {
                Self { rule: rule.parse()?, grid: Some(parse_grid(grid.trim())?) }
            }
            None => Self { rule: text.parse()?, grid: None },
        })
    }
}

impl FromStr for Rule {
    type Err = Message;

    fn from_str(text: &str) -> Result<Self, Message> {
        let text = text.trim();
        if text.is_empty() {
            return Err(Message::new("rule-empty"));
        }
        if text.eq_ignore_ascii_case("life") {
            return Ok(Self::LIFE);
        }
        let reads_as_a_name = text.chars().take(3).filter(|c| c.is_alphabetic()).count() == 3;
        let sides =
            if reads_as_a_name { Err(Message::new("rule-no-such-name")) } else { sides(text) };
        sides
            .and_then(|sides| assemble(&sides))
            .map_err(|cause| Message::new("rule-refused").with("rule", text).with("cause", cause))
    }
}

/// One half of a rule as written: its letter, `B` or `S`, if it has one, and its digits.
#[derive(Clone, Copy, Default)]
struct Side {
    letter: Option<char>,
    counts: Counts,
}

impl Side {
    fn is_blank(self) -> bool {
        self.letter.is_none() && self.counts == Counts::default()
    }
}

fn sides(text: &str) -> Result<Vec<Side>, Message> {
    let mut finished = Vec::new();
    let mut side = Side::default();
    for character in text.chars().filter(|c| !c.is_whitespace()) {
        match character.to_ascii_uppercase() {
            '/' | '_' => finished.push(std::mem::take(&mut side)),
            letter @ ('B' | 'S') => {
                if !side.is_blank() {
                    finished.push(std::mem::take(&mut side));
                }
                side.letter = Some(letter);
            }
            digit @ '0'..='8' => side.counts = side.counts.with(digit as u8 - b'0', true),
            '9' => return Err(Message::new("rule-nine")),
            _ => return Err(Message::new("rule-bad-character").with("character", character)),
        }
        if finished.len() > 1 {
            return Err(Message::new("rule-too-many-parts"));
        }
    }
    finished.push(side);
    Ok(finished)
}

/// Letters decide which side is which; without any, survival comes first.
fn assemble(sides: &[Side]) -> Result<Rule, Message> {
    let (first, second) = (sides[0], sides.get(1).copied().unwrap_or_default());
    match (first.letter, second.letter) {
        (None, None) if sides.len() == 1 => Err(Message::new("rule-needs-letters")),
        (Some(letter), Some(again)) if letter == again => {
            Err(Message::new("rule-letter-twice").with("letter", letter))
        }
        (Some('B'), _) | (_, Some('S')) => {
            Ok(Rule { birth: first.counts, survival: second.counts })
        }
        _ => Ok(Rule { birth: second.counts, survival: first.counts }),
    }
}

fn parse_grid(text: &str) -> Result<Grid, Message> {
    let refused = || Message::new("grid-refused").with("grid", text);
    let mut characters = text.chars();
    let edges = match characters.next().map(|letter| letter.to_ascii_uppercase()) {
        Some('T') => Edges::Joined,
        Some('P') => Edges::Walls,
        _ => return Err(refused()),
    };
    let size = characters.as_str();
    let (width, height) = size.split_once(',').unwrap_or((size, size));
    // `parse` alone would take the shift in `T30,+5` for a sign.
    let side =
        |side: &str| side.trim().parse().ok().filter(|_| !side.contains('+')).ok_or_else(refused);
    Grid::new(side(width)?, side(height)?, edges)
}
