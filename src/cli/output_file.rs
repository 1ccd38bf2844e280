//! The pattern file that `-o` names.

use std::path::Path;

use super::destination::Destination;
use super::output::warn;
use crate::format::{Document, FileFormat, WriteError};
use crate::text::Message;

pub(super) struct OutputFile {
    pub(super) name: String,
    /// Standard output has no extension, and takes a format that holds the result.
    format: Option<FileFormat>,
    destination: Destination,
}

impl OutputFile {
    pub(super) fn prepare(path: &Path, start: &Document, target: u64) -> Result<Self, Message> {
        if Destination::is_standard_output(path) {
            let name = Message::new("cli-standard-output").to_string();
            return Ok(Self { name, format: None, destination: Destination::StandardOutput });
        }
        let name = path.display().to_string();
        let format = FileFormat::for_name(&name)
            .ok_or_else(|| Message::in_file(&name, WriteError::UnknownExtension))?;
        let fit = if target == start.generation {
            format.check(start)
        } else {
            format.check_rule(&start.spec)
        };
        fit.map_err(|cause| Message::in_file(&name, cause))?;
        Ok(Self { name, format: Some(format), destination: Destination::prepare(path)? })
    }

    /// Standard output has no folder in which the next program could find the table. Golly
    /// reads no macrocell that has a table, so that format gets only one that would otherwise be lost.
    pub(super) fn has_table(
        &self,
        start: &Document,
        is_asked: bool,
        source_stays: bool,
    ) -> Result<bool, Message> {
        match self.format {
            None => Ok(true),
            Some(format) if format.takes_a_table() => Ok(is_asked || start.has_table),
            Some(_) if start.spec.rule.users_table().is_none() => Ok(false),
            Some(_) if start.has_table && !source_stays => Ok(true),
            Some(_) if is_asked => Err(Message::in_file(&self.name, WriteError::OnlyRleHasTables)),
            Some(_) => {
                if start.has_table {
                    warn(&Message::in_file(&self.name, "cli-table-left-out"));
                }
                Ok(false)
            }
        }
    }

    pub(super) fn save(self, document: &Document) -> Result<(), Message> {
        let Self { name, format: named, destination } = self;
        let format = named.unwrap_or_else(|| FileFormat::holding(document));
        format.check(document).map_err(|cause| Message::in_file(&name, cause))?;
        if named.is_none() && format != FileFormat::default() {
            warn(&"cli-printed-macrocell".into());
        }
        let mut can_be_opened = true;
        destination.write(|out| format.write(document, out).map(|it| can_be_opened = it))?;
        if !can_be_opened {
            warn(&Message::new("save-too-large-to-open").with("file", name));
        }
        Ok(())
    }
}
