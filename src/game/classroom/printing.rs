//! A worksheet or its key, on its way to a file.

use crate::engine::Snapshot;
use crate::game::exports::save_bytes;
use crate::game::file_name::stem;
use crate::game::jobs::{JobHandle, Jobs};
use crate::game::notice::Notice;
use crate::game::outbox::Outbox;
use crate::game::workspace::Workspace;
use crate::teaching::{BoardSheet, PupilName, Side, TaskSet, WorksheetError};
use crate::text::{Catalog, Message};

#[derive(Clone, Debug, PartialEq)]
pub enum Print {
    /// The sheet is of the selection, or else of the whole board.
    Board(BoardSheet, Side),
    /// Each name gets a copy with its own boards.
    Set(Box<TaskSet>, Vec<PupilName>, Side),
}

/// A sheet and its key may be under way together.
#[derive(Default)]
pub struct Printing(Vec<(String, JobHandle<Result<String, WorksheetError>>)>);

impl Printing {
    pub(crate) fn is_busy(&self) -> bool {
        !self.0.is_empty()
    }

    pub(in crate::game) fn start(
        &mut self,
        command: Print,
        workspace: &mut Workspace,
        language: &'static Catalog,
        jobs: &mut Jobs,
    ) {
        let (title, side, job) = match command {
            Print::Board(sheet, side) => {
                let Some(document) = workspace.selected_document() else { return };
                let given = Snapshot::new(document.spec.into(), document.pattern);
                let given = Snapshot { generation: document.generation, ..given };
                (sheet.title.clone(), side, sheet.write(given, side, language))
            }
            Print::Set(set, names, side) => {
                (set.title.clone(), side, set.worksheet(names, side, language))
            }
        };
        let kind = if side == Side::Key { "worksheet-file-key" } else { "worksheet-file" };
        let name = format!("{} {}.html", stem(&title), language.format(&Message::new(kind)));
        let name = name.trim_start().to_owned();
        self.0.retain(|(other, _)| *other != name);
        self.0.push((name, jobs.start(job)));
    }

    pub(super) fn collect(&mut self, workspace: &mut Workspace, outbox: &mut Outbox) {
        self.0.retain(|(name, job)| {
            match job.take_result() {
                Some(Ok(page)) => save_bytes(name.clone(), page.into_bytes(), None, outbox),
                Some(Err(cause)) => workspace.notices.show(Notice::NotPrinted { cause }),
                None => return true,
            }
            false
        });
    }
}
