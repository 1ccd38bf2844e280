//! Reads SOURCE: a file, `-` for standard input, a built-in pattern's id, or an apgcode.

use std::io;
use std::path::{Path, PathBuf};

use super::output::warn;
use super::rules::{RuleFolders, refusal_of_chosen};
use crate::format::{self, About, Document, ReadError, Reading};
use crate::game::{FileRef, MOST_HELD_BYTES};
use crate::library::Entry;
use crate::pattern::Pattern;
use crate::rule::{Rule, RuleError, RuleSpec};
use crate::task::at_once;
use crate::teaching::{MOST_TEXT_BYTES, codes_in, may_hold_codes, text_with_codes};
use crate::text::Message;

pub(crate) enum Source {
    /// It comes with the rule that was chosen for it.
    BuiltIn(&'static Entry, Option<RuleSpec>),
    /// The bytes are there if they are few, and the pattern lacks only its rule file.
    File(Box<Reading>, Option<FileRef>, Option<Vec<u8>>),
}

pub(super) fn name_of(path: &Path) -> String {
    if path == Path::new("-") {
        Message::new("standard-input").to_string()
    } else {
        path.display().to_string()
    }
}

/// Returns the folder that the game was started with. A built-in pattern wins over one of its name.
pub(crate) fn as_folder(path: &Path) -> Option<PathBuf> {
    let is_other = path == Path::new("-") || path.to_str().and_then(Entry::find).is_some();
    // A path that ends in `..` does not say what the folder is called.
    let named = || if path.ends_with("..") { path.canonicalize().ok() } else { Some(path.into()) };
    (!is_other && path.is_dir()).then(named)?
}

/// Returns a set of tasks or some answers that were given as a bare code, in place of a link.
pub(super) fn as_code(path: &Path) -> Option<String> {
    let text = path.to_str().filter(|_| !path.exists())?;
    (codes_in(text).next()?.at == 0).then(|| text.to_owned())
}

/// Whether it is a file with a set of tasks or with answers, which the game reads by itself.
pub(super) fn has_codes(path: &Path) -> bool {
    let is_small =
        path.metadata().is_ok_and(|it| it.is_file() && it.len() <= MOST_TEXT_BYTES as u64);
    let search = |bytes: Vec<u8>| at_once(async |it| text_with_codes(&bytes, it).await.is_ok());
    is_small && may_hold_codes(&path.to_string_lossy()) && format::read_file(path).is_ok_and(search)
}

/// Names the file, unless the mistake is in `--rule`.
pub(crate) fn refusal(path: &Path, cause: ReadError) -> Message {
    match (cause.missing_rule(), cause) {
        (_, cause @ ReadError::Rule(RuleError::Unreadable { .. })) => refusal_of_chosen(cause),
        (Some(rule), _) => {
            Message::in_file(&name_of(path), Message::new("cli-rule-missing").with("rule", rule))
        }
        (None, cause) => Message::in_file(&name_of(path), cause),
    }
}

impl Source {
    /// A file wins over a built-in pattern of the same name. Patterns are numbered from 1. Without
    /// a `number` it reads the first, and says so if there are others.
    pub(crate) fn read_nth(
        path: &Path,
        number: Option<usize>,
        chosen: Option<&str>,
        rules: &RuleFolders,
    ) -> Result<Self, Message> {
        let (name, finder, mut place) = (name_of(path), rules.finder()?, None);
        let index = number.map_or(0, |number| number - 1);
        // What cannot be a table's name is refused before any file is read.
        if chosen.is_some_and(|text| Rule::file_name_for(RuleSpec::rule_in(text)).is_none()) {
            rules.spec(chosen)?;
        }
        if let Some(entry) = path.to_str().and_then(Entry::find).filter(|_| !path.is_file()) {
            let source = Self::BuiltIn(entry, rules.spec(chosen)?);
            let no_other = || refusal(path, ReadError::NoSuchPattern { count: 1 });
            return (index == 0).then_some(source).ok_or_else(no_other);
        }
        let bytes = if path == Path::new("-") {
            format::read_bytes(io::stdin())
        } else if format::is_apgcode(name.trim()) && !path.exists() {
            Ok(name.clone().into_bytes())
        } else if !path.exists() {
            return Err(Message::in_file(&name, "source-not-found"));
        } else {
            place = Some(path);
            format::read_file(path)
        };
        let bytes = bytes.map_err(|cause| refusal(path, cause))?;
        let held = (bytes.len() <= MOST_HELD_BYTES).then(|| bytes.clone());
        let reading = finder.beside(place).read_job(bytes, index, chosen.map(Into::into)).finish();
        if reading.count > 1 && number.is_none() {
            let several = Message::new("cli-several").with("count", reading.count);
            warn(&Message::in_file(&name, several));
        }
        let held =
            held.filter(|_| reading.document.as_ref().is_err_and(|it| it.missing_rule().is_some()));
        Ok(Self::File(Box::new(reading), place.map(|path| path.to_owned().into()), held))
    }

    pub(crate) fn has_other_tables(&self) -> bool {
        matches!(self, Self::File(reading, ..) if reading.has_other_tables)
    }

    /// A built-in pattern is placed as its file would be. `path` is where it was read from.
    pub(crate) fn into_document(self, path: &Path) -> Result<Document, Message> {
        Ok(match self {
            Self::File(reading, ..) => reading.document.map_err(|cause| refusal(path, cause))?,
            Self::BuiltIn(entry, chosen) => {
                let spec = RuleSpec { rule: entry.rule.clone(), grid: None }
                    .overridden_by(chosen.as_ref())?;
                let pattern = if spec.grid.is_some() {
                    entry.centred_cells()
                } else {
                    Pattern::clone(&entry.cells)
                };
                let about = About { name: Some(entry.name().to_string()), ..About::default() };
                Document { pattern, spec, about, ..Document::default() }
            }
        })
    }
}
