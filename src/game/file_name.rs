//! Makes the stem of a file's name from any name.

use crate::format::FileFormat;

/// Strips an extension that names a format, and replaces what some system forbids in a name.
pub(crate) fn stem(name: &str) -> String {
    let extension =
        FileFormat::for_name(name).map_or(0, |file_format| 1 + usize::from(file_format.is_gzipped));
    let stem = name.rsplitn(extension + 1, '.').last().unwrap_or(name);
    let stem = stem.replace(|c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c), "-");
    let stem: String = stem.chars().take(100).collect();
    stem.trim_matches([' ', '.']).to_owned()
}
