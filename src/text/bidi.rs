//! The order of right-to-left text, for the screen and for pictures.

use unicode_bidi::{BidiClass, Level, ParagraphBidiInfo, bidi_class};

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
