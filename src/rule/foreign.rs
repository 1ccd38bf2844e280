//! Recognises the notations of families that no engine runs, so that a refusal can name the family.

use super::error::ForeignFamily;

/// These name the sides, the shapes of neighbours, and the counts above 9 on a triangular grid.
const COUNT_LETTERS: &str = "bsgceaiknjqrytwzx";

/// `text` must have no blanks, and be no rule that we run.
pub(super) fn family_of(text: &str) -> Option<ForeignFamily> {
    let text = text.to_ascii_lowercase();
    let follows = |start: &str| text.strip_prefix(start).filter(|rest| !rest.is_empty());
    Some(match text.as_str() {
        _ if text.contains('|') => ForeignFamily::Alternating,
        _ if text.starts_with('m') && text.split([',', ';']).count() >= 16 => {
            ForeignFamily::Margolus
        }
        _ if follows("2pca4").is_some() => ForeignFamily::Partitioned,
        _ if follows("3d").is_some_and(|rest| rest.contains('/')) => {
            ForeignFamily::ThreeDimensional
        }
        _ => return family_of_counts(&text),
    })
}

/// Tells apart the families that add letters to birth and survival counts.
fn family_of_counts(text: &str) -> Option<ForeignFamily> {
    let counts = text.strip_prefix(['b', 's', 'g']).unwrap_or(text);
    let has_sides = text.contains(['/', '_']) || (text.contains('b') && text.contains('s'));
    if !has_sides || !counts.starts_with(|c: char| c.is_ascii_digit() || c == '/') {
        return None;
    }
    let letters: String = text.chars().filter(char::is_ascii_alphabetic).collect();
    let ends_with = |endings: &[&str]| endings.iter().any(|ending| text.ends_with(ending));
    // The last letters of a word, as in `B3/S23WireWorld`, are no such ending.
    let is_counts =
        |text: &str| text.chars().all(|c| !c.is_alphabetic() || COUNT_LETTERS.contains(c));
    let is_counts_and =
        |endings: &[&str]| endings.iter().filter_map(|it| text.strip_suffix(it)).any(is_counts);
    let before_numbers = text.trim_end_matches(|c: char| c.is_ascii_digit() || c == '-');
    Some(match letters.as_str() {
        "bsfkl" => ForeignFamily::Bsfkl,
        _ if is_counts_and(&["l", "le", "lv", "li", "lo"]) => ForeignFamily::Triangular,
        _ if ends_with(&["ht"]) => ForeignFamily::Tripod,
        _ if ends_with(&["fc", "fe", "v2"]) => ForeignFamily::IsotropicRangeTwo,
        _ if is_counts_and(&["d", "dp"]) => ForeignFamily::Deficient,
        _ if before_numbers.strip_suffix('d').is_some_and(is_counts) => {
            ForeignFamily::ExtendedGenerations
        }
        _ => return None,
    })
}
