//! What the system's share sheet takes.

use super::saving::SaveRequest;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ShareSheet {
    #[default]
    Absent,
    Links,
    LinksAndFiles,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shared {
    Link { link: String, title: String },
    File(Box<SaveRequest>),
}

impl SaveRequest {
    /// Returns the name and the media type under which a share sheet takes the file, if it does.
    pub fn name_and_type_for_sheet(&self) -> Option<(String, &'static str)> {
        let name = self.file.name.clone();
        Some(match name.rsplit_once('.')?.1.to_ascii_lowercase().as_str() {
            "png" => (name, "image/png"),
            "gif" => (name, "image/gif"),
            "svg" => (name, "image/svg+xml"),
            "csv" => (name, "text/csv"),
            "txt" => (name, "text/plain"),
            // Chrome shares only the extensions on its own list. The game opens a file by its contents.
            "rle" | "mc" | "cells" | "lif" | "rule" => (name + ".txt", "text/plain"),
            _ => return None,
        })
    }
}
