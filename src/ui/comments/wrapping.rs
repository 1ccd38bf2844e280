//! Breaks comments into rows. Prose is wrapped, and tables and drawings are left as they are.

use std::borrow::Cow;

use crate::ui::bidi;

pub(super) const LONGEST_ROW: usize = 240;
const TAB_STOP: usize = 8;

pub(super) struct Row {
    pub(super) text: String,
    pub(super) runs_leftwards: bool,
    pub(super) is_script: bool,
}

pub(super) fn wrapped(comments: &[String], columns: usize) -> impl Iterator<Item = Row> {
    paragraphs(comments, columns).flat_map(move |it| wrap(it, columns))
}

/// Says whether a line is laid out with blanks, apart from two after a sentence.
fn has_columns(line: &str) -> bool {
    let is_gap = |(at, _): (usize, &str)| !line[..at].ends_with(['.', ':', '?', '!', ')']);
    line.contains('\t') || line.contains("   ") || line.match_indices("  ").any(is_gap)
}

/// Joins the lines of prose that was broken for a wider page, which would otherwise leave a word or
/// two on every other row.
fn paragraphs(comments: &[String], columns: usize) -> impl Iterator<Item = Cow<'_, str>> {
    const WIDEST_PAGE: usize = 100;
    const MOST_LINES: usize = 40;
    let starts_a_word = |letter: char| letter.is_alphanumeric() || "('\"".contains(letter);
    let is_prose = move |line: &str| {
        line.len() <= LONGEST_ROW && line.starts_with(starts_a_word) && !has_columns(line)
    };
    let is_full = move |line: &str| (columns + 1..=WIDEST_PAGE).contains(&line.chars().count());
    let mut lines = comments.iter().map(String::as_str).peekable();
    std::iter::from_fn(move || {
        let mut last = lines.next()?;
        let mut whole = Cow::Borrowed(last);
        for _ in 0..MOST_LINES {
            let is_cut = is_prose(last) && is_full(last) && !last.ends_with(['.', ':', '!', '?']);
            let Some(next) = lines.next_if(|next| is_cut && is_prose(next)) else { break };
            (whole, last) = (format!("{} {next}", whole.trim_end()).into(), next);
        }
        Some(whole)
    })
}

fn wrap(comment: Cow<str>, columns: usize) -> impl Iterator<Item = Row> {
    let head = &comment[..comment.floor_char_boundary(LONGEST_ROW)];
    let is_table = head.len() == comment.len() && has_columns(head.trim_end());
    let columns = if is_table { LONGEST_ROW } else { columns };
    let is_script = head.trim_start().starts_with("[[ ");
    let (runs_leftwards, mut start) = (!is_script && bidi::starts_leftwards(head), Some(0));
    std::iter::from_fn(move || {
        let text = &comment[start.take()?..];
        let end_of = |letters| text.char_indices().nth(letters).map(|(at, _)| at);
        // A word is not broken, since it may be a row of a drawing.
        let longest = &text[..end_of(LONGEST_ROW).unwrap_or(text.len())];
        let end = end_of(columns).and_then(|most| {
            let before = text[..text.ceil_char_boundary(most + 1)].rfind(' ').filter(|&at| at > 0);
            before.or_else(|| Some(most + longest[most..].find(' ')?))
        });
        let (row, after) = text.split_at(end.unwrap_or(longest.len()));
        let rest = after.strip_prefix(' ').unwrap_or(after);
        start = (!rest.is_empty()).then(|| comment.len() - rest.len());
        Some(Row { text: without_tabs(row), runs_leftwards, is_script })
    })
}

fn without_tabs(row: &str) -> String {
    let mut letters = Vec::new();
    for letter in row.chars() {
        match letter {
            '\t' => letters.resize((letters.len() + 1).next_multiple_of(TAB_STOP), ' '),
            _ => letters.push(if letter.is_control() { ' ' } else { letter }),
        }
    }
    String::from_iter(letters)
}
