//! Text as live cells.
//!
//! `assets/fonts/cells.txt` has the letters in blocks. A block's first line gives, for each shape
//! below it from left to right, the characters that take that shape. A block with more rows than a
//! capital has as many more above as below.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::{Pattern, Point};
use crate::text::{bidi, is_mark, messages};

const CAPITAL_HEIGHT: i64 = 7;
const LETTER_GAP: i64 = 2;
/// A space is a letter without cells, and has a gap on each side too.
const SPACE_WIDTH: i64 = 2;
/// This leaves two rows between a letter that hangs down and one that stands up.
pub(crate) const LINE_PITCH: i64 = 13;
/// A line breaks at a space if it would be longer than this.
const LINE_LETTERS: usize = 10;
/// A word that is longer than a line has one of its own, up to this length.
const LONGEST_WORD: usize = 15;
/// A text has at most this many characters, with its spaces.
const LONGEST_TEXT: usize = 2 * LONGEST_WORD;

messages! {
    pub enum FontError {
        Empty => "greeting-empty",
        NoShape { letter: char } => "greeting-no-shape",
        TooLong { count: usize, max: usize } => "greeting-too-long",
    }
}

struct Glyph {
    width: i64,
    cells: Vec<Point>,
}

static GLYPHS: LazyLock<BTreeMap<char, Glyph>> = LazyLock::new(|| {
    let mut glyphs = BTreeMap::from([(' ', Glyph { width: SPACE_WIDTH, cells: Vec::new() })]);
    let lines: Vec<Vec<&str>> = include_str!("../../assets/fonts/cells.txt")
        .lines()
        .map(|line| line.split_whitespace().collect())
        .collect();
    for (names, rows) in lines.split(Vec::is_empty).filter_map(<[_]>::split_first) {
        let top = (CAPITAL_HEIGHT - rows.len() as i64) / 2;
        for (column, letters) in names.iter().enumerate() {
            let cells = (top..).zip(rows).flat_map(|(y, row)| {
                row[column].match_indices('#').map(move |(x, _)| Point::new(x as i64, y))
            });
            let (width, cells) = (rows[0][column].len() as i64, Vec::from_iter(cells));
            glyphs.extend(letters.chars().map(|it| (it, Glyph { width, cells: cells.clone() })));
        }
    }
    glyphs
});

/// Sets `text` in capitals, in centred lines round the origin. `<3` makes a heart.
pub fn cells_of_text(text: &str) -> Result<Pattern, FontError> {
    Ok(stacked(&lines_of_text(text)?, LINE_PITCH).centred())
}

/// Sets each line by itself, with the top of its capitals at the origin's height.
pub(crate) fn lines_of_text(text: &str) -> Result<Vec<Pattern>, FontError> {
    let letters = letters_of(text)?;
    let is_mirrored = bidi::starts_leftwards(&String::from_iter(&letters));
    Ok(wrapped(&letters).iter().map(|line| cells_of_line(line, is_mirrored)).collect())
}

/// Puts each line `pitch` rows below the one before.
pub(crate) fn stacked(lines: &[Pattern], pitch: i64) -> Pattern {
    let rows = (0..).zip(lines);
    rows.flat_map(|(row, line)| line.cells().map(move |cell| cell + Point::new(0, row * pitch)))
        .collect()
}

fn cells_of_line(line: &[char], is_mirrored: bool) -> Pattern {
    let order = bidi::visual_order(line, is_mirrored).into_iter();
    let glyphs = Vec::from_iter(order.map(|(place, is_leftward)| {
        &GLYPHS[&if is_leftward { bidi::mirrored(line[place]) } else { line[place] }]
    }));
    let mut x = -glyphs.iter().map(|glyph| glyph.width + LETTER_GAP).sum::<i64>() / 2;
    let mut cells = Vec::new();
    for glyph in glyphs {
        cells.extend(glyph.cells.iter().map(|&cell| cell + Point::new(x, 0)));
        x += glyph.width + LETTER_GAP;
    }
    Pattern::from_iter(cells)
}

/// Returns the characters that are drawn, with single spaces between the words.
fn letters_of(text: &str) -> Result<Vec<char>, FontError> {
    // A Hebrew keyboard may type the sign mirrored.
    let text = text.replace("<3", "♥").replace(">3", "♥").replace(is_mark, "");
    let text = Vec::from_iter(text.split_whitespace()).join(" ");
    let has_shape = |letter: &char| letter.to_uppercase().all(|it| GLYPHS.contains_key(&it));
    if let Some(letter) = text.chars().find(|letter| !has_shape(letter)) {
        return Err(FontError::NoShape { letter });
    }
    let letters = Vec::from_iter(text.to_uppercase().chars());
    match letters.len() {
        0 => Err(FontError::Empty),
        1..=LONGEST_TEXT => Ok(letters),
        count => Err(FontError::TooLong { count, max: LONGEST_TEXT }),
    }
}

fn wrapped(letters: &[char]) -> Vec<Vec<char>> {
    let mut lines: Vec<Vec<char>> = Vec::new();
    for piece in letters.split(|&letter| letter == ' ').flat_map(pieces_of) {
        match lines.last_mut().filter(|line| line.len() + piece.len() < LINE_LETTERS) {
            Some(line) => line.extend([' '].iter().chain(piece)),
            None => lines.push(piece.to_vec()),
        }
    }
    lines
}

/// Cuts a word that is too long in two: after a hyphen if that will do, or else in the middle.
fn pieces_of(word: &[char]) -> Vec<&[char]> {
    if word.len() <= LONGEST_WORD {
        return vec![word];
    }
    let after_hyphen = (word.len() - LONGEST_WORD..=LONGEST_WORD).find(|&at| word[at - 1] == '-');
    let (first, second) = word.split_at(after_hyphen.unwrap_or(word.len().div_ceil(2)));
    vec![first, second]
}
