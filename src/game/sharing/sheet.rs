//! What the system's share sheet takes.

use super::Publish;
use crate::game::banner::Notices;
use crate::game::notice::Notice;
use crate::game::saving::SaveRequest;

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
            // Chrome shares only the extensions on its own list. The game opens a file by its contents.
            "rle" | "mc" | "cells" | "lif" | "rule" => (name + ".txt", "text/plain"),
            _ => return None,
        })
    }
}

/// Gives the notice of a file that was just saved a button that shares it.
pub(in crate::game) fn offer_sheet(
    request: &SaveRequest,
    sheet: ShareSheet,
    notices: &mut Notices,
) {
    let is_saved = |notice: &Notice| match notice {
        Notice::Saved { file } | Notice::Exported { file, .. } => *file == request.file.name,
        _ => false,
    };
    if sheet == ShareSheet::LinksAndFiles
        && request.name_and_type_for_sheet().is_some()
        && let Some(saved) = notices.all().iter().map(|it| it.notice.clone()).find(is_saved)
    {
        let shared = Shared::File(request.clone().into());
        notices.show(saved.offering("sheet-go", Publish::Send(shared)));
    }
}
