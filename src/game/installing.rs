//! The router's part in rule files: installing them in My tables, and putting one on the board.

use super::command::{Adjust, Tables};
use super::exports::save_bytes;
use super::notice::Notice;
use super::router::Router;
use super::storage::RuleFiles;
use crate::format::{Place, ReadError, RuleFile};
use crate::rule::RuleSpec;

impl Router<'_> {
    /// Acts on the tables that jobs have finished reading, and opens a pattern that waited for one.
    pub(super) fn take_up_tables(&mut self) {
        let checked = self.storage.tables.take_checked();
        self.install_tables(checked, false);
        let chosen = self.storage.tables.take_chosen();
        self.use_chosen(chosen);
        let is_here = |name: &str| self.storage.tables.can_run(name);
        if let Some(again) = self.workspaces.shown_mut().take_awaited(is_here) {
            self.apply(again.into());
        }
    }

    pub(super) fn install_tables(&mut self, files: RuleFiles, has_pattern: bool) {
        if !files.is_empty() {
            let workspace = self.workspaces.shown_mut();
            let in_use = (!has_pattern).then(|| workspace.board().setup().rule.clone());
            self.storage.tables.install(
                files,
                in_use.as_ref(),
                &mut workspace.notices,
                self.outbox,
            );
        }
    }

    fn use_chosen(&mut self, chosen: Option<Result<RuleSpec, ReadError>>) {
        match chosen {
            Some(Ok(spec)) => self.apply(Adjust::Spec(spec).into()),
            Some(Err(cause)) => self.notify(Notice::RuleRefused { cause }),
            None => {}
        }
    }

    pub(super) fn tables(&mut self, command: Tables) {
        let (tables, rule) =
            (&mut self.storage.tables, &self.workspaces.shown().board().setup().rule);
        match command {
            Tables::Install(text) => {
                tables.check(vec![RuleFile::new(&text, Place::default())], self.jobs)
            }
            Tables::Choose(text) => {
                let chosen =
                    tables.choose(tables.finder().using(Some(rule.clone())), text, self.jobs);
                self.use_chosen(chosen);
            }
            Tables::Use(key) => {
                let chosen = tables.use_table(&key, self.jobs, self.outbox);
                self.use_chosen(chosen);
            }
            Tables::Remove(key) => {
                tables.remove(&key, self.outbox);
                let is_stale = |it: &Notice| it.is_about_installing() || it.is_about_a_name();
                self.workspaces.iter_mut().for_each(|it| it.notices.dismiss(is_stale));
            }
            Tables::PutBack(removed) => {
                self.outbox.notices.dismiss(|it| matches!(it, Notice::TableRemoved { .. }));
                removed.into_iter().for_each(|table| tables.put(table, self.outbox));
            }
            Tables::Export => {
                if let Some(text) = rule.table().and_then(|table| table.text()) {
                    save_bytes(format!("{rule}.rule"), text.into(), None, self.outbox);
                }
            }
        }
    }
}
