use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use vivarium::library::{Entry, Preset};

fn rust_under(folder: &Path) -> String {
    let read = |path: &Path| {
        if path.is_dir() { rust_under(path) } else { fs::read_to_string(path).unwrap() }
    };
    fs::read_dir(folder).unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

fn is_key(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_lowercase())
        && text.chars().all(|c| c.is_ascii_lowercase() || c == '-')
}

#[test]
fn every_key_is_used_and_every_used_key_exists() {
    let keys: BTreeSet<&str> = include_str!("../../assets/locales/en.ftl")
        .lines()
        .filter_map(|line| Some(line.split_once(" =")?.0))
        .filter(|key| is_key(key))
        .collect();
    let source = rust_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let patterns = Entry::all().iter().flat_map(|entry| [entry.name(), entry.description()]);
    let from_data: Vec<_> = patterns
        .chain(Preset::all().iter().flat_map(|preset| [preset.name(), preset.description()]))
        .collect();
    let used: BTreeSet<&str> = source
        .split('"')
        .filter(|text| is_key(text))
        .chain(from_data.iter().map(|message| message.key()))
        .collect();

    assert_eq!(keys.difference(&used).collect::<Vec<_>>(), [&""; 0], "unused");
    // A string is taken for a key if it starts like one, as "rule-nine" does.
    let families: BTreeSet<_> =
        keys.iter().filter_map(|key| Some(key.split_once('-')?.0)).collect();
    let missing = used
        .difference(&keys)
        .filter(|text| text.split_once('-').is_some_and(|(family, _)| families.contains(family)));
    assert_eq!(missing.collect::<Vec<_>>(), [&""; 0], "missing");
}
