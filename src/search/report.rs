//! A report pairs findings with the soups that they cover, so that it can be saved and merged.

use std::ops::Range;
use std::sync::Arc;

use super::{Findings, SearchSettings};
use crate::analysis::{PatternKind, Species};
use crate::format::fingerprint;
use crate::text::{Message, messages};

messages! {
    /// Why a report cannot be read, or cannot be merged with another.
    pub enum ReportError {
        TooLarge { megabytes: usize } => "cli-findings-too-large",
        Malformed { cause: String } => "cli-findings-unreadable",
        NotAReport => "cli-findings-foreign",
        UnknownVersion { version: u64 } => "cli-findings-version",
        Inconsistent { field: String } => "cli-findings-unsound",
        SettingDiffers { setting: &'static str, first: String, second: String } => "cli-merge-differs",
        /// The indices are text, so that they print as the command line takes them.
        Overlap { first: String, last: String } => "cli-merge-overlap",
    }
    wraps { File(crate::format::ReadError), }
}

/// What a report says of an object, besides its code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Description {
    /// The name is always in English.
    pub(crate) name: Option<String>,
    pub(crate) kind: PatternKind,
    pub(crate) period: u64,
    pub(crate) speed: Option<String>,
}

impl From<&Arc<Species>> for Description {
    fn from(species: &Arc<Species>) -> Self {
        Self {
            name: species.name.as_ref().map(Message::to_string),
            kind: species.kind,
            period: species.period,
            speed: species.speed.map(|speed| speed.to_string()),
        }
    }
}

/// Raise this whenever the same soups could give other findings, as after a change of limits.
const METHOD: u64 = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SearchReport {
    pub(crate) settings: SearchSettings,
    /// Holds the [`METHOD`] of the release that ran the soups.
    pub(crate) method: u64,
    /// Lists the indices of its soups. The ranges ascend, and none is empty or touches another.
    pub covers: Vec<Range<u64>>,
    pub findings: Findings<Description>,
}

impl SearchReport {
    /// Makes the report of an unbroken range of soups that starts at `first`.
    pub fn new(settings: SearchSettings, first: u64, found: &Findings) -> Self {
        let mut findings = Findings::default();
        findings.absorb_as(found, |species| species.into());
        let covers = (found.soups > 0).then_some(first..first + found.soups).into_iter().collect();
        Self { settings, method: METHOD, covers, findings }
    }

    /// Adds another report, which must have the same settings and different soups.
    pub fn merge(&mut self, other: &Self) -> Result<(), ReportError> {
        self.check_same_search(other)?;
        self.covers = joined([&self.covers[..], &other.covers].concat())?;
        self.findings.absorb(&other.findings);
        Ok(())
    }

    /// Fails unless both reports have the same settings and method.
    pub(super) fn check_same_search(&self, other: &Self) -> Result<(), ReportError> {
        let named = |report: &Self| {
            let SearchSettings { soups, rule } = &report.settings;
            [
                ("seed", soups.seed()),
                ("rule", rule.to_string()),
                ("table", rule.users_table().map_or(rule.to_string(), fingerprint)),
                ("symmetry", soups.symmetry().to_owned()),
                ("method", report.method.to_string()),
            ]
        };
        match named(self).into_iter().zip(named(other)).find(|(mine, theirs)| mine != theirs) {
            Some(((setting, first), (_, second))) => {
                Err(ReportError::SettingDiffers { setting, first, second })
            }
            None => Ok(()),
        }
    }

    pub(crate) fn has_any_of(&self, soups: &Range<u64>) -> bool {
        let next = self.covers.partition_point(|range| range.end <= soups.start);
        self.covers.get(next).is_some_and(|range| range.start < soups.end)
    }
}

/// Sorts the ranges and joins those that touch. It fails if any overlap.
pub(super) fn joined(mut ranges: Vec<Range<u64>>) -> Result<Vec<Range<u64>>, ReportError> {
    ranges.sort_by_key(|range| range.start);
    let mut joined: Vec<Range<u64>> = Vec::new();
    for range in ranges {
        match joined.last_mut() {
            Some(last) if last.end > range.start => {
                let [first, last] =
                    [range.start, last.end.min(range.end) - 1].map(|it| it.to_string());
                return Err(ReportError::Overlap { first, last });
            }
            Some(last) if last.end == range.start => last.end = range.end,
            _ => joined.push(range),
        }
    }
    Ok(joined)
}
