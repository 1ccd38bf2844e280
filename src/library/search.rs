//! What a search of the library means: words, periods and speeds.

use std::sync::LazyLock;

use super::Preset;
use crate::pattern::{Speed, gcd};
use crate::rule::Rule;
use crate::text::{Catalog, Message};

/// The phrases that come before a period's number, in every language.
static PERIOD_PHRASES: LazyLock<Vec<String>> = LazyLock::new(|| {
    let list = |catalog: &Catalog| folded(&catalog.format(&"library-period-phrases".into()));
    let lists: Vec<_> = Catalog::all().iter().map(list).collect();
    lists.iter().flat_map(|list| list.split(',')).map(|it| it.trim().to_owned()).collect()
});

/// A speed in its lowest terms, so that 2c/4 is c/2. Only an oblique one has cells `aside`.
#[derive(Clone, Copy, Debug, PartialEq)]
struct ReducedSpeed {
    cells: u64,
    aside: u64,
    generations: u64,
}

impl ReducedSpeed {
    fn new(sides: [u64; 2], generations: u64) -> Self {
        let (cells, aside) = (sides[0].max(sides[1]), sides[0].min(sides[1]));
        let aside = if aside == cells { 0 } else { aside };
        let common = gcd(gcd(cells, aside), generations).max(1);
        Self { cells: cells / common, aside: aside / common, generations: generations / common }
    }
}

/// All that a pattern can be found by.
#[derive(Clone, Debug, Default)]
pub(crate) struct Keywords {
    text: String,
    rule: String,
    periods: Vec<u64>,
    speeds: Vec<ReducedSpeed>,
}

impl Keywords {
    /// Adds words, without looking for periods or speeds in them.
    pub(super) fn add_words(&mut self, text: &str) {
        self.text.extend([&folded(text), " "]);
    }

    /// Adds a message in every language that has it.
    pub(super) fn add_message(&mut self, message: &Message) {
        for catalog in Catalog::all().iter().filter(|catalog| catalog.has(message.key())) {
            self.add_words(&catalog.format(message));
        }
    }

    pub(super) fn add_period(&mut self, period: u64) {
        self.periods.push(period);
    }

    pub(super) fn add_speed(&mut self, speed: Speed) {
        let sides = [speed.dx, speed.dy].map(i64::unsigned_abs);
        self.speeds.push(ReducedSpeed::new(sides, speed.period));
        self.add_message(&speed.describe());
    }

    /// Adds a name or comments, with the periods and speeds that they mention.
    pub(crate) fn add_prose(&mut self, prose: &str) {
        let text = folded(prose);
        // The x is that of an apgcode, as in xp30.
        let starts_a_word = |at: usize| !ends_in_a_letter(text[..at].trim_end_matches('x'));
        let letters = text.match_indices('p').filter(|&(at, _)| starts_a_word(at));
        let phrases = PERIOD_PHRASES.iter().flat_map(|phrase| text.match_indices(phrase.as_str()));
        let periods = letters.chain(phrases).filter_map(|(at, _)| leading_period(&text[at..]));
        self.periods.extend(periods.map(|(period, _)| period));
        self.speeds.extend(speeds_in(&text, "c/"));
        self.text.extend([&text, " "]);
    }

    /// A file's name cannot have a slash, so 2c5 in it is a speed.
    pub(crate) fn add_file_name(&mut self, name: &str) {
        self.add_prose(name);
        self.speeds.extend(speeds_in(&folded(name), "c"));
    }

    /// Adds a rule's notation, and its name unless it is Life.
    pub(crate) fn set_rule(&mut self, rule: &Rule) {
        self.rule = folded(&rule.to_string());
        if let Some(preset) = Some(rule).filter(|it| !it.is_life()).and_then(Preset::of) {
            self.add_message(&preset.name());
        }
    }
}

/// A pattern is found if it meets every term.
#[derive(Debug, Default)]
pub(crate) struct Query(Vec<Term>);

#[derive(Debug)]
enum Term {
    /// `as_rule` is its usual notation, if it can be read as a rule.
    Word {
        text: String,
        as_rule: Option<String>,
    },
    Period(u64),
    Speed(ReducedSpeed),
}

impl Query {
    pub(crate) fn new(text: &str) -> Self {
        let (text, mut terms) = (folded(text), Vec::new());
        let mut rest = text.trim_start();
        let ends_a_word = |after: &str| after.chars().next().is_none_or(char::is_whitespace);
        while !rest.is_empty() {
            let (term, after) = match leading_period(rest) {
                Some((period, after)) if ends_a_word(after) => (Term::Period(period), after),
                _ => {
                    let (word, after) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
                    (Term::of_word(word), after)
                }
            };
            terms.push(term);
            rest = after.trim_start();
        }
        Self(terms)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn finds(&self, keywords: &Keywords) -> bool {
        self.0.iter().all(|term| match term {
            Term::Period(period) => keywords.periods.contains(period),
            Term::Speed(speed) => keywords.speeds.contains(speed),
            Term::Word { text, as_rule } => {
                // The 2 of "eater 2" must not find every pattern of B3/S23.
                let is_a_number = text.bytes().all(|byte| byte.is_ascii_digit());
                keywords.text.contains(text)
                    || (!is_a_number && keywords.rule.contains(text))
                    || as_rule.as_ref() == Some(&keywords.rule)
            }
        })
    }
}

impl Term {
    fn of_word(word: &str) -> Self {
        let speed = word.split_once("c/").and_then(|(before, after)| {
            let (sides, "") = trailing_sides(before)? else { return None };
            Some(ReducedSpeed::new(sides, after.parse().ok()?))
        });
        speed.map(Self::Speed).unwrap_or_else(|| {
            let rule = Some(word).filter(|it| it.contains('/')).and_then(|it| it.parse().ok());
            let as_rule = rule.map(|rule: Rule| folded(&rule.to_string()));
            Self::Word { text: word.to_owned(), as_rule }
        })
    }
}

fn ends_in_a_letter(text: &str) -> bool {
    text.ends_with(|c: char| c.is_ascii_alphabetic())
}

/// Returns the number that the text starts with, and the rest.
fn leading_number(text: &str) -> Option<(u64, &str)> {
    let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

/// Reads `p30`, `period 30`, `period-30` or `period 11,040`, and returns the rest too.
fn leading_period(text: &str) -> Option<(u64, &str)> {
    let after_phrase = |phrase: &String| {
        let digits = text.strip_prefix(phrase)?.trim_start_matches([' ', '-', '_', '=', ':', '־']);
        let (mut period, mut rest) = leading_number(digits)?;
        while let Some((group, after)) = rest.strip_prefix(',').and_then(leading_number)
            && rest.len() - after.len() == ",000".len()
        {
            (period, rest) = (period.checked_mul(1000)?.checked_add(group)?, after);
        }
        Some((period, rest))
    };
    let short = text.strip_prefix('p').and_then(leading_number);
    short.or_else(|| PERIOD_PHRASES.iter().find_map(after_phrase))
}

/// Reads what comes before the c of a speed, which is `(2,1)`, `2` or nothing. Returns the rest too.
fn trailing_sides(text: &str) -> Option<([u64; 2], &str)> {
    if let Some(open) = text.strip_suffix(')') {
        let (rest, inside) = open.rsplit_once('(')?;
        let (first, second) = inside.split_once(',')?;
        return Some(([first.trim().parse().ok()?, second.trim().parse().ok()?], rest));
    }
    let rest = text.trim_end_matches(|c: char| c.is_ascii_digit());
    let digits = &text[rest.len()..];
    Some(([if digits.is_empty() { 1 } else { digits.parse().ok()? }, 0], rest))
}

fn speeds_in<'a>(text: &'a str, sign: &'a str) -> impl Iterator<Item = ReducedSpeed> + 'a {
    text.match_indices(sign).filter_map(move |(at, _)| {
        let (generations, _) = leading_number(&text[at + sign.len()..])?;
        let (sides, before) = trailing_sides(&text[..at])?;
        (!ends_in_a_letter(before)).then(|| ReducedSpeed::new(sides, generations))
    })
}

/// Prepares text for searching. It drops capitals, the forms that Hebrew letters take at the end of
/// a word, and apostrophes, which keyboards type in several ways.
pub(crate) fn folded(text: &str) -> String {
    let plain = |letter| match letter {
        'ך' => Some('כ'),
        'ם' => Some('מ'),
        'ן' => Some('נ'),
        'ף' => Some('פ'),
        'ץ' => Some('צ'),
        '\'' | '’' | '\u{5f3}' => None,
        _ => Some(letter),
    };
    text.to_lowercase().chars().filter_map(plain).collect()
}
