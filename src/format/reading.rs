//! Reads the bytes of any pattern file into a [`Document`].

use std::cmp::Reverse;
use std::io::Read;

use super::archive::Archive;
use super::carried::take_tables;
use super::declared::Declared;
use super::detect::Patterns;
use super::found::{DetectedFormat, Found};
use super::header::RuleLookup;
use super::signs::Signature;
use super::{
    Backup, Document, ReadError, RuleFile, RuleFinder, apgcode, decode, life_reader,
    macrocell_reader, mcell, picture_reader, rle_reader,
};
use crate::rule::{RuleSpec, Setup};
use crate::task::{Job, Progress};

/// One of the patterns in a text or an archive.
#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    pub document: Result<Document, ReadError>,
    /// The file holds this many. The others may be sound even if this one is not.
    pub count: usize,
    /// These rule files are to be installed. A table that follows a pattern's cells is not among them.
    /// Of several with one name, the pattern's is the last, so that it gets the name.
    pub tables: Vec<Result<RuleFile, ReadError>>,
    /// The file has rule files besides the table that the pattern runs under.
    pub has_other_tables: bool,
    pub declared: Declared,
}

/// Reads the first pattern of a file. A `chosen` rule stands in for the file's, and its board
/// decides where the cells go if the file gives no position.
pub fn read(source: impl Read, chosen: Option<RuleSpec>) -> Result<Document, ReadError> {
    read_job(decode::read_bytes(source)?, chosen).finish()
}

/// Does the same as [`read`], a slice at a time.
pub fn read_job(bytes: Vec<u8>, chosen: Option<RuleSpec>) -> Job<Result<Document, ReadError>> {
    read_nth_job(bytes, 0, chosen).map(|reading| reading.document)
}

/// Counts the patterns of a file, and reads the one at `index`, from 0.
pub fn read_nth_job(bytes: Vec<u8>, index: usize, chosen: Option<RuleSpec>) -> Job<Reading> {
    let text = chosen.as_ref().map(RuleSpec::to_string);
    RuleFinder::default().using(chosen.map(|spec| spec.rule)).read_job(bytes, index, text)
}

impl RuleFinder {
    /// Does the same as [`read_nth_job`], and looks here for the file's rule and the `chosen` one.
    pub(crate) fn read_job(
        self,
        bytes: Vec<u8>,
        index: usize,
        chosen: Option<String>,
    ) -> Job<Reading> {
        Job::new(async move |progress| self.read_pattern(bytes, index, chosen, &progress).await)
    }

    pub(crate) async fn read_pattern(
        self,
        bytes: Vec<u8>,
        index: usize,
        chosen: Option<String>,
        progress: &Progress,
    ) -> Reading {
        let declared = Declared::default();
        let mut reader = Reader { finder: self, chosen, count: 0, tables: Vec::new(), declared };
        let document = reader.read(bytes, index, progress).await;
        let Reader { finder, count, mut tables, declared, .. } = reader;
        let rank = |file: &RuleFile| {
            let mut versions = finder.carried.iter().filter(|it| it.competes_with(file));
            versions.position(|it| it.text == file.text)
        };
        tables.sort_by_cached_key(|it| Reverse(it.as_ref().ok().and_then(rank).unwrap_or(0)));
        let has_table = document.as_ref().is_ok_and(|it| it.has_table);
        let has_other_tables = finder.carried.len() > has_table.into();
        Reading { document, count, tables, has_other_tables, declared }
    }
}

struct Reader {
    finder: RuleFinder,
    chosen: Option<String>,
    count: usize,
    tables: Vec<Result<RuleFile, ReadError>>,
    declared: Declared,
}

impl Reader {
    async fn read(
        &mut self,
        bytes: Vec<u8>,
        index: usize,
        progress: &Progress,
    ) -> Result<Document, ReadError> {
        // It has pattern files inside, and reading one of those would not restore it.
        if Backup::is_backup(&bytes) {
            return Err(ReadError::Backup);
        } else if !bytes.starts_with(decode::ZIP_MARK) {
            return self.read_text(bytes, index, progress).await;
        }
        let archive = Archive::open(&bytes)?;
        self.tables = archive.tables(index, progress).await?;
        self.finder.carried = self.tables.iter().flatten().cloned().collect();
        self.count = archive.count();
        if let Some(first) = self.tables.first().filter(|_| self.count == 0) {
            return Err(ReadError::RuleTable { name: first.clone()?.name });
        }
        let (name, bytes) = archive.pattern(index, progress).await?;
        let outcome = self.read_text(bytes, 0, progress).await;
        self.count = archive.count();
        let mut document = outcome.map_err(|cause| {
            // The rule that seems to be missing may be in a file that was refused.
            let refusal = self.tables.iter().find_map(|table| table.as_ref().err());
            refusal
                .filter(|_| cause.missing_rule().is_some())
                .cloned()
                .unwrap_or(cause.in_file(name))
        })?;
        let stem = name.split('.').next().unwrap_or_default();
        document.about.name.get_or_insert_with(|| stem.into());
        Ok(Document { has_more: true, ..document })
    }

    async fn read_text(
        &mut self,
        bytes: Vec<u8>,
        index: usize,
        progress: &Progress,
    ) -> Result<Document, ReadError> {
        let mut text = decode::text(bytes, progress).await?;
        let mut files = take_tables(&mut text, progress).await?;
        progress.begin_pass(text.len(), 0.25);
        let patterns = Patterns::find(&text, progress).await;
        let first = patterns.as_ref().ok().and_then(|patterns| patterns.get(0));
        let tables_lead = files
            .first()
            .is_some_and(|&(line, _)| first.is_none_or(|it| line < it.cells.first_line));
        if tables_lead {
            self.tables.extend(files.iter().map(|(_, file)| Ok(file.clone())));
        }
        let patterns = patterns.map_err(|cause| {
            files
                .first()
                .map_or(cause, |(_, file)| ReadError::RuleTable { name: file.name.clone() })
        })?;
        self.count = patterns.count();
        let found = patterns.get(index).ok_or(ReadError::NoSuchPattern { count: self.count })?;

        // Of two tables with one name, a pattern gets the nearer, on the side that the text has them.
        let own_line = found.cells.first_line;
        files.sort_by_key(|&(line, _)| ((line < own_line) != tables_lead, line.abs_diff(own_line)));
        self.finder.carried.splice(..0, files.into_iter().map(|(_, file)| file));
        let chosen = match &self.chosen {
            Some(text) => Some(self.finder.spec(text, progress).await?),
            None => None,
        };
        let lookup = RuleLookup { finder: &self.finder, chosen };
        let mut document = read_found(&found, &lookup, &mut self.declared, progress).await?;
        if let Some(twin) = patterns.get(1).filter(|_| (index, self.count) == (0, 2)) {
            take_script_of_twin(&mut document, &twin, &lookup, progress).await;
        }
        Setup::from(document.spec.clone()).check()?;
        let (carried, rule) = (&self.finder.carried, &document.spec.rule);
        let has_table = carried.iter().any(|it| it.has_transitions && rule.is_table_of(&it.name));
        let has_more = document.has_more || found.has_more || carried.len() > has_table.into();
        Ok(Document { has_more, has_table, ..document })
    }
}

/// Some files have their cells twice, and their script at the very end.
async fn take_script_of_twin(
    document: &mut Document,
    twin: &Found<'_>,
    lookup: &RuleLookup<'_>,
    progress: &Progress,
) {
    if document.about.anchor.is_none()
        && twin.below.text.contains("[[")
        && let Ok(twin) = read_found(twin, lookup, &mut Declared::default(), progress).await
        && twin.about.anchor.is_some()
        && (&twin.spec, &twin.pattern) == (&document.spec, &document.pattern)
    {
        document.about.comments.extend(twin.about.comments);
        document.about.anchor = twin.about.anchor;
    }
}

async fn read_found(
    found: &Found<'_>,
    lookup: &RuleLookup<'_>,
    declared: &mut Declared,
    progress: &Progress,
) -> Result<Document, ReadError> {
    let &Found { format, above, cells, below, .. } = found;
    let last_share = if format == DetectedFormat::Signed(Signature::Macrocell) { 0.4 } else { 1.0 };
    progress.begin_pass(above.len() + cells.len() + below.len(), last_share);
    match format {
        DetectedFormat::Rle => rle_reader::read(found, lookup, declared, progress).await,
        DetectedFormat::Signed(Signature::Macrocell) => {
            macrocell_reader::read(cells, lookup, progress).await
        }
        DetectedFormat::Signed(Signature::MCell) => mcell::read(cells, lookup, progress).await,
        DetectedFormat::Signed(Signature::Life) => life_reader::read(cells, lookup, progress).await,
        DetectedFormat::Picture(style) => {
            picture_reader::read(found, style, lookup, progress).await
        }
        DetectedFormat::Apgcode => apgcode::read(found, lookup, progress).await,
    }
}
