//! Reads and writes Catagolue's names for objects, such as `xq4_153`.
//!
//! The cells are cut into strips of five rows, and each column of a strip is a base-32 digit. `w`,
//! `x` and `y` skip empty columns, and `z` starts the next strip.

use super::about::Field;
use super::catagolue::{self, Mention};
use super::excerpt::{head, is_blank};
use super::found::Found;
use super::header::{PatternHeader, RuleLookup};
use super::{Document, ReadError};
use crate::pattern::{HashSymmetry, Pattern, Point};
use crate::task::Progress;

const MAX_CHARACTERS: usize = 100_000;
/// Only a code this long is taken to go on in the next line.
const SHORTEST_WRAPPED: usize = 60;
/// Codes that start with these name a whole class of objects, and give no cells.
const CLASSES: [&str; 6] = ["yl", "zz_", "ov_", "methuselah_", "messless_", "megasized_"];

/// Splits a code into the kind of object, its number and its digits.
fn fields(code: &str) -> Option<(char, u64, &str)> {
    let (prefix, digits) = code.strip_prefix('x')?.split_once('_')?;
    let number = prefix.strip_prefix(['s', 'p', 'q'])?.parse().ok()?;
    Some((prefix.chars().next()?, number, digits))
}

fn mention(word: &str) -> Mention<'_> {
    catagolue::object(word).or_else(|| Some(catagolue::soup(word)?.1)).unwrap_or_else(|| {
        let word = word.trim_matches(['`', '"', '\'', '.', ',', ';']);
        let (code, rule) = word.split_once('/').unwrap_or((word, ""));
        Mention { code, rule: rule.trim_end_matches('/') }
    })
}

/// Says whether a word gives the code of one object, or the address of a soup.
pub(super) fn has_cells(word: &str) -> bool {
    let code = mention(word).code;
    fields(&code[..code.floor_char_boundary(100)].to_ascii_lowercase()).is_some()
        || catagolue::soup(word).is_some()
}

/// Says whether a word is the address of an object or a soup, or of any page of Catagolue.
pub(super) fn is_address(word: &str) -> bool {
    catagolue::is_page(word)
        || catagolue::soup(word).is_some()
        || (catagolue::object(word).is_some() && is_code(word))
}

/// Says whether a line is an apgcode or one of Catagolue's addresses, and nothing else.
pub(crate) fn is_code(line: &str) -> bool {
    let line = head(line);
    if line.contains(is_blank) {
        return false;
    }
    let code = mention(line).code.to_ascii_lowercase();
    let is_class = code.contains('_') && CLASSES.iter().any(|class| code.starts_with(class));
    is_class || has_cells(line) || catagolue::is_page(line)
}

/// Says whether a code may go on in the next line.
pub(super) fn is_wrapped(line: &str) -> bool {
    line.len() >= SHORTEST_WRAPPED
        && mention(line).rule.is_empty()
        && catagolue::soup(line).is_none()
}

/// Says whether a line may be the rest of a wrapped code, perhaps with its rule.
pub(super) fn is_more(line: &str, first_line: &str) -> bool {
    let has_capitals = |text: &str| text.bytes().any(|byte| byte.is_ascii_uppercase());
    let digits = line.split('/').next().unwrap_or(line);
    !digits.is_empty()
        && digits.bytes().all(|byte| byte.is_ascii_alphanumeric())
        && (!has_capitals(digits) || has_capitals(mention(first_line).code))
}

pub(super) async fn read(
    found: &Found<'_>,
    lookup: &RuleLookup<'_>,
    progress: &Progress,
) -> Result<Document, ReadError> {
    if found.cells.len() > MAX_CHARACTERS {
        return Err(ReadError::ApgcodeTooLong { limit: MAX_CHARACTERS });
    }
    let number = found.cells.first_line;
    let word: String = found.cells.lines().map(|(_, line)| line).collect();
    let Mention { code, rule } = mention(&word);
    let (code, pattern) = match catagolue::soup(&word) {
        Some((symmetry, _)) => (format!("{code} ({})", unescaped(symmetry)), soup(symmetry, code)),
        None if catagolue::is_page(&word) && catagolue::object(&word).is_none() => {
            return Err(ReadError::CatagolueNoObject);
        }
        None => (code.to_ascii_lowercase(), cells(&code.to_ascii_lowercase())),
    };
    let (pattern, rule) = (pattern.map_err(|cause| cause.at_line(number))?, unescaped(rule));
    let mut header = PatternHeader::default();
    header.read_lines(found.above, progress).await?;
    header.has_more |= !found.below.text.chars().all(is_blank);
    if !rule.is_empty() {
        header.rule = Some((number, &rule));
    }
    if header.about.lacks(Field::Name) {
        header.about.push(Field::Name, &code)?;
    }
    let rules = header.rules(lookup, progress).await?;
    let pattern = header.placed(pattern, rules.spec.grid)?;
    Ok(header.into_document(pattern, rules))
}

/// An address may spell a slash or a plus this way.
fn unescaped(text: &str) -> String {
    let escapes = [("%2F", "/"), ("%2f", "/"), ("%2B", "+"), ("%2b", "+")];
    escapes.iter().fold(text.to_owned(), |text, (escape, sign)| text.replace(escape, sign))
}

/// Returns a soup with its top-left corner at the origin, as any other pattern is read.
fn soup(symmetry: &str, name: &str) -> Result<Pattern, ReadError> {
    let unknown = || ReadError::HashsoupSymmetry { names: HashSymmetry::names() };
    let symmetry = HashSymmetry::named(&unescaped(symmetry)).ok_or_else(unknown)?;
    // A stray character would give another soup, and nothing would show it.
    if !HashSymmetry::is_seed(name) {
        return Err(ReadError::HashsoupName);
    }
    let soup = symmetry.soup(name);
    let corner = soup.bounds().map_or(Point::ORIGIN, |area| area.corner());
    Ok(soup.moved(Point::ORIGIN - corner))
}

fn cells(code: &str) -> Result<Pattern, ReadError> {
    let (kind, number, digits) = fields(code).ok_or(ReadError::ApgcodeNoCells)?;
    let mut digits = digits.chars().map(|character| {
        character.to_digit(36).ok_or(ReadError::ApgcodeBadCharacter { character })
    });
    let (mut cells, mut cursor) = (Vec::new(), Point::ORIGIN);
    while let Some(digit) = digits.next().transpose()? {
        match char::from_digit(digit, 36) {
            Some('w') => cursor.x += 2,
            Some('x') => cursor.x += 3,
            Some('y') => cursor.x += 4 + i64::from(digits.next().ok_or(ReadError::ApgcodeCutOff)??),
            Some('z') => cursor = Point::new(0, cursor.y + 5),
            _ => {
                cells.extend(
                    (0..5)
                        .filter(|row| digit >> row & 1 == 1)
                        .map(|row| cursor + Point::new(0, row)),
                );
                cursor.x += 1;
            }
        }
    }
    // A still life's number is its population.
    if (kind == 's' && cells.len() as u64 != number) || (kind != 's' && cells.is_empty()) {
        return Err(ReadError::ApgcodeCutOff);
    }
    Ok(cells.into_iter().collect())
}

/// Returns what follows the underscore, for cells whose top-left corner is the origin.
pub fn digits(cells: impl Iterator<Item = Point>) -> String {
    const LONGEST_GAP: i64 = 39;
    let digit = |value: i64| char::from(b"0123456789abcdefghijklmnopqrstuvwxyz"[value as usize]);
    let mut bits: Vec<_> = cells.map(|Point { x, y }| (y / 5, x, 1 << (y % 5))).collect();
    bits.sort_unstable();
    let (mut digits, mut cursor) = (String::new(), Point::ORIGIN);
    for column in bits.chunk_by(|a, b| (a.0, a.1) == (b.0, b.1)) {
        let (strip, x, _) = column[0];
        while cursor.y < strip {
            digits.push('z');
            cursor = Point::new(0, cursor.y + 1);
        }
        while cursor.x < x {
            let gap = (x - cursor.x).min(LONGEST_GAP);
            match gap {
                1 => digits.push('0'),
                2 => digits.push('w'),
                3 => digits.push('x'),
                _ => digits.extend(['y', digit(gap - 4)]),
            }
            cursor.x += gap;
        }
        digits.push(digit(column.iter().fold(0, |all, &(_, _, bit)| all | bit)));
        cursor.x += 1;
    }
    digits
}
