//! The phrase that the racers aim at, and the keyboard that they type on.

use std::ops::RangeInclusive;

use super::LabError;
use crate::text::is_mark;

const LATIN: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ALPHABETS: [&str; 4] = [
    LATIN,
    "אבגדהוזחטיכלמנסעפצקרשתךםןףץ",
    "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ",
    "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ",
];

/// A phrase is kept in capitals, with single spaces and one character for each key press.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase(Vec<char>);

impl Phrase {
    pub const USUAL: &str = "METHINKS IT IS LIKE A WEASEL";
    pub const LONGEST: usize = 80;

    pub fn new(text: &str) -> Result<Self, LabError> {
        let words = text.split_whitespace().filter(|word| word.chars().any(takes_a_key));
        let spaced = words.flat_map(|word| [' '].into_iter().chain(word.chars())).skip(1);
        let typed = spaced.filter(|&letter| takes_a_key(letter)).flat_map(char::to_uppercase);
        let letters: Vec<char> = typed.take(Self::LONGEST + 1).collect();
        match letters.len() {
            0 => Err(LabError::EmptyPhrase),
            1..=Self::LONGEST => Ok(Self(letters)),
            _ => Err(LabError::PhraseTooLong { max: Self::LONGEST }),
        }
    }

    pub fn letters(&self) -> &[char] {
        &self.0
    }
}

fn takes_a_key(letter: char) -> bool {
    !(letter.is_control() || is_mark(letter))
}

/// A keyboard of any size has every letter of its phrase.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Keyboard {
    keys: Vec<char>,
    /// Counts the keys that the phrase uses, which come first in `keys`.
    needed: usize,
}

impl Keyboard {
    /// This is the number of printable ASCII characters.
    pub(crate) const MOST_KEYS: usize = 95;

    /// Without a `size`, it has a space bar and the alphabet that the phrase is written in.
    pub fn for_phrase(phrase: &Phrase, size: Option<usize>) -> Self {
        let mut keys = Vec::new();
        let needed = add(&mut keys, phrase.letters().iter().copied());
        let is_used = |alphabet: &&str| phrase.letters().iter().any(|&it| alphabet.contains(it));
        let alphabets = ALPHABETS.into_iter().filter(is_used).flat_map(str::chars);
        let natural = add(&mut keys, [' '].into_iter().chain(alphabets));
        let signs = ('!'..='~').filter(char::is_ascii_punctuation);
        add(&mut keys, ('0'..='9').chain(signs).chain(LATIN.chars()).chain('a'..='z'));
        keys.truncate(size.unwrap_or(natural).clamp(needed.max(2), Self::MOST_KEYS));
        Self { keys, needed }
    }

    pub fn keys(&self) -> &[char] {
        &self.keys
    }

    /// Returns the sizes that a keyboard for the same phrase can have.
    pub fn sizes(&self) -> RangeInclusive<usize> {
        self.needed.max(2)..=Self::MOST_KEYS
    }
}

/// Adds the keys that are new, and returns how many there are in all.
fn add(keys: &mut Vec<char>, more: impl Iterator<Item = char>) -> usize {
    for key in more {
        if !keys.contains(&key) {
            keys.push(key);
        }
    }
    keys.len()
}
