//! The order of right-to-left text, for the screen and for pictures.

use std::ops::RangeInclusive;

use unicode_bidi::{BidiClass, Level, ParagraphBidiInfo, bidi_class};

/// These characters steer the ordering and have no glyphs.
const ISOLATES: RangeInclusive<char> = '\u{2066}'..='\u{2069}';

pub(crate) fn without_isolates(text: &str) -> String {
    text.chars().filter(|c| !ISOLATES.contains(c)).collect()
}

/// Lets a line that somebody typed in Hebrew keep its direction inside English.
pub(crate) fn isolated(line: &str) -> String {
    if has_right_to_left(line) { format!("\u{2068}{line}\u{2069}") } else { line.to_owned() }
}

pub(crate) fn has_right_to_left(text: &str) -> bool {
    !text.is_ascii() && text.chars().any(|c| matches!(bidi_class(c), BidiClass::R | BidiClass::AL))
}

/// Orders a line that is set a letter at a time. From left to right, returns each letter's index in
/// `line` and whether it runs leftwards.
pub(crate) fn visual_order(line: &[char], is_mirrored: bool) -> Vec<(usize, bool)> {
    let text = String::from_iter(line);
    let level = if is_mirrored { Level::rtl() } else { Level::ltr() };
    let levels =
        ParagraphBidiInfo::new(&text, Some(level)).reordered_levels_per_char(0..text.len());
    let order = ParagraphBidiInfo::reorder_visual(&levels);
    order.into_iter().map(|place| (place, levels[place].is_rtl())).collect()
}

/// Says whether the first letter that has a direction runs leftwards.
pub(crate) fn starts_leftwards(text: &str) -> bool {
    unicode_bidi::get_base_direction(text) == unicode_bidi::Direction::Rtl
}

pub(crate) fn mirrored(character: char) -> char {
    let pairs = [('(', ')'), ('[', ']'), ('{', '}'), ('<', '>')];
    let partner = |(open, close)| {
        if character == open { Some(close) } else { (character == close).then_some(open) }
    };
    pairs.into_iter().find_map(partner).unwrap_or(character)
}
