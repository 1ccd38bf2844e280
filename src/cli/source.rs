//! SOURCE: a file, `-` for standard input, or a built-in pattern's id.

use std::fs::File;
use std::io;
use std::path::Path;

use crate::format::{self, Document};
use crate::library::Entry;
use crate::pattern::Pattern;
use crate::rule::RuleSpec;
use crate::text::Message;

pub enum Source {
    BuiltIn(&'static Entry),
    File { document: Box<Document>, name: String },
}

impl Source {
    /// A file wins over a built-in pattern of the same name.
    pub fn read(path: &Path, chosen: Option<RuleSpec>) -> Result<Self, Message> {
        if let Some(entry) = path.to_str().and_then(Entry::find).filter(|_| !path.is_file()) {
            return Ok(Self::BuiltIn(entry));
        }
        let (name, document) = if path == Path::new("-") {
            (Message::new("standard-input").to_string(), format::read(io::stdin(), chosen))
        } else {
            let file = File::open(path).map_err(|error| match error.kind() {
                io::ErrorKind::NotFound => Message::new("source-not-found"),
                _ => Message::new("file-unreadable").with("cause", error.to_string()),
            });
            (path.display().to_string(), file.and_then(|file| format::read(file, chosen)))
        };
        match document {
            Ok(document) => Ok(Self::File { document: Box::new(document), name }),
            Err(cause) => Err(Message::new("in-file").with("file", name).with("cause", cause)),
        }
    }

    /// A built-in pattern is placed as its file would be.
    pub fn into_document(self, chosen: Option<RuleSpec>) -> Document {
        match self {
            Self::File { document, .. } => *document,
            Self::BuiltIn(entry) => {
                let spec = RuleSpec { rule: entry.rule, grid: None }.overridden_by(chosen);
                let pattern = if spec.grid.is_some() {
                    entry.centred_cells()
                } else {
                    Pattern::clone(&entry.cells)
                };
                Document {
                    pattern,
                    spec,
                    name: Some(entry.name().to_string()),
                    ..Document::default()
                }
            }
        }
    }
}
