//! Splits a `.rule` file at its `@` lines.

use super::error::{LineError, TableError};
use crate::task::Progress;

const TITLES: [&str; 7] = ["@RULE", "@TABLE", "@TREE", "@COLORS", "@NAMES", "@ICONS", "@LOOKS"];
const MAX_NAME_CHARS: usize = 120;

/// The first section of each kind that we know, in the file's order.
pub(crate) struct Sections<'a>(Vec<Section<'a>>);

#[derive(Clone, Copy)]
pub(crate) struct Section<'a> {
    pub(crate) title: &'static str,
    /// The number of the title's line, from 1.
    pub(crate) line: usize,
    /// The whole section, from its title's line on.
    pub(crate) text: &'a str,
}

/// Yields each line with its ending, which is a line feed, a carriage return or both.
fn lines(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let end = memchr::memchr2(b'\n', b'\r', text.as_bytes())
            .map_or(text.len(), |at| at + 1 + usize::from(text[at..].starts_with("\r\n")));
        let line;
        (line, text) = text.split_at(end);
        (!line.is_empty()).then_some(line)
    })
}

/// Counts the endings of lines.
fn count_lines(text: &str) -> usize {
    let bytes = text.as_bytes();
    let lone_returns = memchr::memchr(b'\r', bytes).map_or(0, |_| {
        // Without branches the loop is vectorised.
        let pairs = bytes.iter().zip(&bytes[1..]);
        let inner = pairs.map(|(&this, &next)| u32::from((this == b'\r') & (next != b'\n')));
        inner.sum::<u32>() as usize + usize::from(text.ends_with('\r'))
    });
    memchr::memchr_iter(b'\n', bytes).count() + lone_returns
}

/// Yields each line whose first word starts with `@`, after its offset. It passes over the other lines
/// at the speed of memory, so that the largest file need not be split in slices.
fn marked_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut searched = 0;
    let with_a_mark = std::iter::from_fn(move || {
        let mark = searched + memchr::memchr(b'@', &text.as_bytes()[searched..])?;
        let start = memchr::memrchr2(b'\n', b'\r', &text.as_bytes()[..mark]).map_or(0, |at| at + 1);
        let line = lines(&text[start..]).next()?;
        searched = start + line.len();
        Some((start, line))
    });
    with_a_mark.filter(|(_, line)| line.trim_start().starts_with('@'))
}

/// Whether it is safe as a file's name and in a pattern's header, where a final comma would be lost.
pub(in crate::rule) fn is_table_name(name: &str) -> bool {
    name.chars().all(|c| c.is_alphanumeric() || "-_.+,()'&~^".contains(c))
        && !name.starts_with('.')
        && !name.ends_with(',')
        && (1..=MAX_NAME_CHARS).contains(&name.chars().count())
}

/// Returns the line with this number, from 1, as its statement and its comment.
pub(super) fn statement_on(text: &str, number: usize) -> (&str, &str) {
    let line = lines(text).nth(number - 1).unwrap_or_default();
    let comment = line.split_once('#').map_or("", |(_, comment)| comment);
    (without_comment(line), comment.trim_start_matches('#').trim())
}

fn without_comment(line: &str) -> &str {
    line.split('#').next().unwrap_or_default().trim()
}

impl<'a> Sections<'a> {
    /// The earliest of these says how cells change.
    pub(crate) const TRANSITIONS: [&'static str; 2] = ["@TABLE", "@TREE"];

    /// Returns the title that `word` spells, in any case, if it is one that we know.
    pub(crate) fn title(word: &str) -> Option<&'static str> {
        TITLES.into_iter().find(|title| title.eq_ignore_ascii_case(word))
    }

    pub(crate) fn of(text: &'a str) -> Self {
        let (mut sections, mut open_since) = (Vec::<Section>::new(), None);
        let (mut line, mut counted) = (1, 0);
        for (offset, content) in marked_lines(text) {
            let mut words = content.split_whitespace();
            let title = words.next().and_then(Self::title);
            // A forum may indent a whole file, but a title amid indented prose opens nothing.
            let is_bare_title = title.is_some() && (sections.is_empty() || words.next().is_none());
            if content.starts_with('@') || is_bare_title {
                if let (Some(start), Some(open)) = (open_since.take(), sections.last_mut()) {
                    open.text = &text[start..offset];
                }
                if let Some(title) = title.filter(|&it| sections.iter().all(|old| old.title != it))
                {
                    line += count_lines(&text[std::mem::replace(&mut counted, offset)..offset]);
                    sections.push(Section { title, line, text: &text[offset..] });
                    open_since = Some(offset);
                }
            }
        }
        Self(sections)
    }

    /// Returns the earliest section that has one of these titles.
    pub(crate) fn first_of(&self, titles: &[&str]) -> Option<Section<'a>> {
        self.0.iter().copied().find(|section| titles.contains(&section.title))
    }

    /// Returns the name after `@RULE`.
    pub(crate) fn rule_name(&self) -> Result<String, TableError> {
        let section = self.first_of(&["@RULE"]).ok_or(TableError::NoName)?;
        let name = lines(section.text).next().and_then(|line| line.split_whitespace().nth(1));
        let name = name.ok_or(TableError::NoName)?.replace('/', "_");
        if is_table_name(&name) {
            Ok(name)
        } else {
            Err(LineError::BadName { name, limit: MAX_NAME_CHARS }.at(section.line))
        }
    }
}

impl<'a> Section<'a> {
    /// Yields each line below the title that is not blank, trimmed, with its number in the file.
    pub(crate) fn lines(self) -> impl Iterator<Item = (usize, &'a str)> {
        (self.line..).zip(lines(self.text).map(str::trim)).skip(1).filter(|it| !it.1.is_empty())
    }

    /// Yields [`Self::lines`] without what follows a `#`.
    pub(crate) fn statements(self) -> impl Iterator<Item = (usize, &'a str)> {
        let bare = self.lines().map(|(number, line)| (number, without_comment(line)));
        bare.filter(|it| !it.1.is_empty())
    }
}

/// Gives [`Section::statements`] in slices, however many comments and empty lines lie between them.
pub(super) struct Statements<'a> {
    rest: &'a str,
    /// The number of the last line that was read.
    line: usize,
    progress: &'a Progress,
}

impl<'a> Statements<'a> {
    pub(super) fn of(section: Section<'a>, progress: &'a Progress) -> Self {
        let title = lines(section.text).next().unwrap_or_default();
        Self { rest: &section.text[title.len()..], line: section.line, progress }
    }

    pub(super) async fn next(&mut self) -> Option<(usize, &'a str)> {
        loop {
            let text = lines(self.rest).next()?;
            (self.rest, self.line) = (&self.rest[text.len()..], self.line + 1);
            self.progress.spend(text.len()).await;
            let statement = without_comment(text);
            if !statement.is_empty() {
                return Some((self.line, statement));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::rule::Rule;
    use crate::task::{Budget, Job};

    #[test]
    fn sections_have_the_numbers_of_their_lines_under_any_endings() {
        let text = "\r\n @RULE A\rme@here\n\r\r\n @TABLE of prose\n@OTHER\n\t@tree\r\n1\r@NAMES";
        let sections = Sections::of(text).0.into_iter().map(|it| (it.line, it.text));
        let rule = " @RULE A\rme@here\n\r\r\n @TABLE of prose\n";
        assert_eq!(Vec::from_iter(sections), [(2, rule), (8, "\t@tree\r\n1\r"), (10, "@NAMES")]);
    }

    #[test]
    fn comments_and_empty_lines_are_passed_over_in_slices() {
        let table = "@TABLE\n~n_states:2\nneighborhood:oneDimensional\nsymmetries:none\n~1,0,0,0";
        let tree = "@TREE\n~num_states=2\nnum_neighbors=4\nnum_nodes=5\n~1 0 1\n2 0 0\n3 1 1\n4 2 2\n5 3 3";
        for section in [table, tree] {
            let text = format!("@RULE A\n{}", section.replace('~', &"#\n\n\n".repeat(10_000)));
            let mut job = Job::new(async move |progress| Rule::read_file(&text, &progress).await);
            loop {
                let before = job.effort();
                let outcome = job.work(Budget::of(Duration::ZERO));
                assert!(job.effort() - before < 2000);
                if let Some(outcome) = outcome {
                    assert!(outcome.is_ok() && job.effort() > 80_000);
                    break;
                }
            }
        }
    }
}
