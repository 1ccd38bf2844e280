//! A `.rule` file that has been found, and has not yet been read as a rule.

use std::sync::Arc;

use super::excerpt::is_blank;
use super::{ReadError, decode};
use crate::rule::{Rule, RuleTable, Sections, TableError};
use crate::task::Progress;

const APPEARANCE: [&str; 3] = ["@COLORS", "@NAMES", "@ICONS"];

pub(super) const TABLE_TOO_LARGE: ReadError =
    ReadError::Table(TableError::TooLarge { megabytes: RuleTable::MAX_BYTES / 1_000_000 });

#[derive(Clone, Debug, PartialEq)]
pub struct RuleFile {
    pub(crate) name: String,
    pub(crate) text: Arc<str>,
    /// A file without `@TABLE` or `@TREE` only gives another its colours, names or icons.
    pub(crate) has_transitions: bool,
    /// It has this many of the sections of appearance.
    styles: usize,
    place: Place,
}

/// Where a mistake is to be looked for.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Place {
    /// This is `None` in the file that is being opened.
    pub(crate) file: Option<String>,
    pub(crate) lines_above: usize,
}

impl Place {
    pub(crate) fn of_file(name: &str) -> Self {
        Self { file: Some(name.into()), lines_above: 0 }
    }

    fn locate(&self, cause: impl Into<ReadError>) -> ReadError {
        let cause = match cause.into() {
            ReadError::Table(TableError::AtLine { line, cause }) => {
                ReadError::from(cause).at_line(self.lines_above + line)
            }
            cause => cause,
        };
        match &self.file {
            Some(file) => cause.in_file(file),
            None => cause,
        }
    }
}

impl RuleFile {
    pub(crate) fn is_its_name(file: &str) -> bool {
        file.rsplit_once('.').is_some_and(|(_, ending)| ending.eq_ignore_ascii_case("rule"))
    }

    pub(crate) fn new(text: &str, place: Place) -> Result<Self, ReadError> {
        if text.len() > RuleTable::MAX_BYTES {
            return Err(place.locate(TABLE_TOO_LARGE));
        }
        let text = text.trim_start_matches('\u{feff}').trim_end_matches('\u{1a}');
        let sections = Sections::of(text);
        let name = sections.rule_name().map_err(|cause| place.locate(cause))?;
        let has_transitions = sections.first_of(&Sections::TRANSITIONS).is_some();
        let styles = APPEARANCE.iter().filter_map(|&title| sections.first_of(&[title])).count();
        Ok(Self { name, text: text.into(), has_transitions, styles, place })
    }

    pub(crate) async fn decode(
        bytes: Vec<u8>,
        place: Place,
        progress: &Progress,
    ) -> Result<Self, ReadError> {
        let text = if bytes.len() > RuleTable::MAX_BYTES {
            Err(TABLE_TOO_LARGE)
        } else {
            // If gzip were undone too, the limits of a zip would mean nothing.
            decode::plain_text(bytes, progress).await
        };
        let text = text.map_err(|cause| place.locate(cause))?;
        // Checking the text and copying it each take a pass, which need not share a frame.
        progress.spend(text.len()).await;
        Self::new(&text, place)
    }

    /// Case is ignored, as the folders of Windows and macOS ignore it.
    pub(crate) fn is_named(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }

    /// Whether only one of the two can have the name.
    pub(crate) fn competes_with(&self, other: &Self) -> bool {
        self.is_named(&other.name) && self.has_transitions == other.has_transitions
    }

    /// Whether its name would otherwise stand for a built-in rule, which it may differ from.
    pub(crate) fn hides_a_built_in(&self) -> bool {
        let is_other = |rule: Rule| rule.table().and_then(|it| it.text()) != Some(&*self.text);
        self.has_transitions && self.name.parse().is_ok_and(is_other)
    }

    pub(super) fn is_empty(&self) -> bool {
        !self.has_transitions && self.styles == 0
    }

    pub(super) fn lacks_a_style(&self) -> bool {
        self.styles < APPEARANCE.len()
    }

    /// Whether `text` is this file, with only sections of appearance after it.
    pub(crate) fn is_start_of(&self, text: &str) -> bool {
        let rest = text.strip_prefix(self.text.trim_end_matches(is_blank));
        rest.is_some_and(|rest| rest.starts_with("\n\n@"))
    }

    /// Refuses those that cannot become the user's own.
    pub(crate) async fn checked(
        mut files: Vec<Result<Self, ReadError>>,
        progress: &Progress,
    ) -> Vec<Result<Self, ReadError>> {
        for file in &mut files {
            if let Ok(read) = file
                && let Err(cause) = read.check(progress).await
            {
                *file = Err(cause);
            }
        }
        files
    }

    async fn check(&self, progress: &Progress) -> Result<(), ReadError> {
        Rule::check_table_name(&self.name).map_err(|cause| self.place.locate(cause))?;
        if self.has_transitions || self.is_empty() {
            self.styled(&[], &[], progress).await.map(drop)
        } else {
            Ok(())
        }
    }

    /// Reads it with the appearance of `over` in place of its own, and that of `under` where it has
    /// none. The sections are appended, so that they travel with the table.
    pub(super) async fn styled(
        &self,
        over: &[Self],
        under: &[Self],
        progress: &Progress,
    ) -> Result<Rule, ReadError> {
        let joined = (over.len() + under.len() > 0).then(|| self.joined(over, under));
        let outcome = Rule::read_file(joined.as_deref().unwrap_or(&self.text), progress).await;
        outcome.map_err(|cause| self.place.locate(cause))
    }

    fn joined(&self, over: &[Self], under: &[Self]) -> String {
        let own = Sections::of(&self.text);
        let transitions_line =
            own.first_of(&Sections::TRANSITIONS).map_or(0, |section| section.line);
        let (mut text, mut added) = (self.text.to_string(), Vec::new());
        for title in APPEARANCE {
            let section_of = |file: &Self| {
                Sections::of(&file.text).first_of(&[title]).map(|section| section.text.to_owned())
            };
            let replaced = own.first_of(&[title]);
            let others = over.iter().chain(under.iter().filter(|_| replaced.is_none()));
            let Some(section) = others.filter(|it| it.styles > 0).find_map(section_of) else {
                continue;
            };
            if let Some(replaced) = replaced {
                // The rows keep the numbers of their lines.
                let is_above = replaced.line < transitions_line;
                let lines = if is_above { replaced.text.lines().count() } else { 0 };
                text = text.replacen(replaced.text, &"\n".repeat(lines), 1);
            }
            added.push(section);
        }
        for section in added {
            text.truncate(text.trim_end_matches(is_blank).len());
            text.extend(["\n\n", &section]);
        }
        text
    }
}
