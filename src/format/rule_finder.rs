//! Finds the rule that a name stands for. docs/tables.md gives the order.

use std::path::PathBuf;

use super::ReadError;
use super::rule_file::{Place, RuleFile};
use crate::rule::{BuiltIn, Rule, RuleError, RuleSpec};
use crate::task::{Job, Progress};

/// The places where a rule file is looked for, in the order of these fields.
#[derive(Clone, Debug, Default)]
pub(crate) struct RuleFinder {
    /// These are in the pattern's own file or archive.
    pub(super) carried: Vec<RuleFile>,
    /// This table is in use already, and need not be anywhere else.
    in_use: Option<Rule>,
    /// These are in use on other boards.
    also_in_use: Vec<Rule>,
    pub(crate) folders: Vec<PathBuf>,
    /// The user's own tables are stored here, if they are not in `own`.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) storage: Option<PathBuf>,
    /// The latest is first.
    own: Vec<RuleFile>,
    /// These are searched only for a name that stands for nothing else.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) last_folders: Vec<PathBuf>,
}

fn is_complete(files: &[RuleFile]) -> bool {
    files.iter().any(|file| file.has_transitions)
}

impl RuleFinder {
    pub(crate) fn new(folders: Vec<PathBuf>, own: Vec<RuleFile>) -> Self {
        Self { folders, own, ..Self::default() }
    }

    #[must_use]
    pub(crate) fn using(self, table: Option<Rule>) -> Self {
        Self { in_use: table, ..self }
    }

    #[must_use]
    pub(crate) fn or_using(self, also_in_use: Vec<Rule>) -> Self {
        Self { also_in_use, ..self }
    }

    /// Looks first among these, which are in the pattern's archive.
    #[must_use]
    pub(crate) fn carrying(self, carried: Vec<RuleFile>) -> Self {
        Self { carried, ..self }
    }

    /// Looks in the folder of this file before any other.
    #[must_use]
    pub(crate) fn beside(mut self, file: Option<&std::path::Path>) -> Self {
        self.folders.splice(..0, file.and_then(|file| file.parent()).map(Into::into));
        self
    }

    /// Reads a whole rule string.
    pub(crate) fn spec_job(self, text: String) -> Job<Result<RuleSpec, ReadError>> {
        Job::new(async move |progress| self.spec(&text, &progress).await)
    }

    pub(super) async fn spec(
        &self,
        text: &str,
        progress: &Progress,
    ) -> Result<RuleSpec, ReadError> {
        let table = match Rule::file_name_for(RuleSpec::rule_in(text)) {
            Some(name) => self.table(&name, progress).await?,
            None => None,
        };
        Ok(match table {
            Some(table) => RuleSpec::of_table(table, text)?,
            None => text.parse().map_err(RuleError::or_no_such_name)?,
        })
    }

    async fn table(&self, name: &str, progress: &Progress) -> Result<Option<Rule>, ReadError> {
        let is_carried = self.carried.iter().any(|file| file.is_named(name));
        let mut in_use = self.in_use.iter().chain(&self.also_in_use);
        if let Some(rule) = in_use.find(|it| it.is_table_of(name) && !is_carried) {
            return Ok(Some(rule.clone()));
        }
        let mut files = self.files(name, progress).await?;
        if !files.is_empty() && !is_complete(&files) {
            let built_in = BuiltIn::named(name).map(BuiltIn::rule);
            let text = built_in.as_ref().and_then(|rule| rule.table()?.text());
            files.extend(text.map(|text| RuleFile::new(text, Place::default())).transpose()?);
        }
        match files.iter().position(|file| file.has_transitions) {
            Some(at) => self.read(&files[at], &files[..at], progress).await.map(Some),
            // Nothing else has the name, so reading the file says what it lacks.
            None if !files.is_empty() && name.parse::<Rule>().is_err() => {
                files[0].styled(&[], &[], progress).await.map(Some)
            }
            None => Ok(None),
        }
    }

    /// Reads a table, restyled by the files in `over`, and with what its family shares.
    async fn read(
        &self,
        table: &RuleFile,
        over: &[RuleFile],
        progress: &Progress,
    ) -> Result<Rule, ReadError> {
        let shared = match table.name.rsplit_once('-') {
            Some((family, member)) if member != "shared" && table.lacks_a_style() => {
                self.files(&format!("{family}-shared"), progress).await?
            }
            _ => Vec::new(),
        };
        table.styled(over, &shared, progress).await
    }

    /// Returns the files of this name, in order. It looks no further than one that has transitions.
    #[cfg_attr(target_family = "wasm", expect(unused_variables, reason = "a page has no folders"))]
    async fn files(&self, name: &str, progress: &Progress) -> Result<Vec<RuleFile>, ReadError> {
        let named = |files: &[RuleFile]| -> Vec<_> {
            let mut named: Vec<_> = files.iter().filter(|it| it.is_named(name)).cloned().collect();
            named.sort_by_key(|file| file.has_transitions);
            named
        };
        let mut files = named(&self.carried);
        #[cfg(not(target_family = "wasm"))]
        if !is_complete(&files) && (!self.folders.is_empty() || self.storage.is_some()) {
            let (folders, storage, name) =
                (self.folders.clone(), self.storage.clone(), name.to_owned());
            let search = move || super::rule_folders::search(&folders, storage.as_deref(), &name);
            let (on_disk, stored) = progress.wait_for(search).await?;
            files.extend(on_disk.into_iter().chain(named(&stored)));
        }
        if !is_complete(&files) {
            files.extend(named(&self.own));
        }
        #[cfg(not(target_family = "wasm"))]
        if !is_complete(&files) && !self.last_folders.is_empty() && name.parse::<Rule>().is_err() {
            let (folders, name) = (self.last_folders.clone(), name.to_owned());
            let search = move || super::rule_folders::search(&folders, None, &name);
            files.extend(progress.wait_for(search).await?.0);
        }
        Ok(files)
    }
}
