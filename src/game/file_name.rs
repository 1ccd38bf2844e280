//! Names and folders to suggest for the files that a board is saved or exported to.

use std::path::Path;

use super::saving::FileRef;
use super::settings::Settings;
use super::workspace::Workspace;
use crate::format::FileFormat;
use crate::text::Catalog;

/// Strips an extension that names a format, and replaces what some system forbids in a name.
pub(crate) fn stem(name: &str) -> String {
    let extension =
        FileFormat::for_name(name).map_or(0, |file_format| 1 + usize::from(file_format.is_gzipped));
    let stem = name.rsplitn(extension + 1, '.').last().unwrap_or(name);
    let stem = stem.replace(|c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c), "-");
    let stem: String = stem.chars().take(100).collect();
    stem.trim_matches([' ', '.']).to_owned()
}

/// Suggests a name without an extension, from the board's file or else its title.
pub(crate) fn suggested_stem(workspace: &Workspace, language: &Catalog) -> String {
    let origin = workspace.board().history().origin();
    let without_extension = |FileRef { name, .. }: &FileRef| match FileFormat::for_name(name) {
        Some(_) => stem(name),
        None => stem(name.rsplit_once('.').map_or(name, |(start, _)| start)),
    };
    let name = workspace.file().map(without_extension).or(origin.about.name.as_deref().map(stem));
    name.filter(|name| !name.is_empty())
        .unwrap_or_else(|| language.format(&"save-default-name".into()))
}

impl Workspace {
    /// Returns the folder in which a file dialog starts: that of the board's file, or else of the latest.
    pub fn dialog_folder<'a>(&'a self, settings: &'a Settings) -> Option<&'a Path> {
        let own = self.file().and_then(|file| file.path.as_ref());
        own.or(settings.recent_files().first())?.parent()
    }
}
