use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use vivarium::analysis::common_objects;
use vivarium::game::{Launch, Settings, TourStop};
use vivarium::library::{Choice, Entry, Lesson, LessonTask, Preset, PresetGroup};
use vivarium::text::{Catalog, Message};

fn text_under(folder: &Path) -> String {
    let read = |path: &Path| {
        if path.is_dir() { text_under(path) } else { fs::read_to_string(path).unwrap() }
    };
    fs::read_dir(folder).unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

fn is_key(text: &str) -> bool {
    text.starts_with(|c: char| c.is_ascii_lowercase())
        && !text.ends_with('-')
        && text.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-')
}

fn words_of(tag: &str) -> String {
    text_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/locales").join(tag))
}

fn keys_of(tag: &str) -> BTreeSet<String> {
    let text = words_of(tag);
    text.lines()
        .filter_map(|line| Some(line.split_once(" =")?.0.to_owned()))
        .filter(|key| is_key(key))
        .collect()
}

#[test]
fn every_key_is_used_and_every_used_key_exists() {
    let keys = keys_of("en");
    let source = text_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"))
        + include_str!("../../.cargo/web/main.rs");
    let patterns = Entry::all().iter().flat_map(|entry| {
        [entry.name(), entry.description(), entry.family.about()]
            .into_iter()
            .chain(entry.discoverer())
    });
    let lessons = Lesson::all().iter().chain(Lesson::challenges());
    let steps = lessons.clone().flat_map(|lesson| &lesson.steps).flat_map(|step| {
        let texts = [Some(step.instruction()), step.question(), step.explanation()];
        let options = Choice::ALL.map(|choice| step.option(choice));
        let goal = if let LessonTask::Build(goal) = &step.task { Some(goal) } else { None };
        texts
            .into_iter()
            .chain(options)
            .flatten()
            .chain(goal.into_iter().flat_map(|it| it.faults()))
    });
    let from_data = patterns
        .chain(lessons.map(Lesson::name).chain(steps))
        .chain(Preset::all().flat_map(|preset| [preset.name(), preset.description()]))
        .chain(TourStop::all().iter().map(TourStop::caption))
        .chain(common_objects().map(|(_, name)| name))
        .chain(PresetGroup::all().iter().map(PresetGroup::name));
    let in_source = source.split('"').filter(|text| is_key(text)).map(str::to_owned);
    let used: BTreeSet<_> =
        in_source.chain(from_data.map(|message| message.key().to_owned())).collect();

    // Search words and the twins for touch screens are found by the key that they go with.
    let goes_with_another = |key: &&String| {
        let name = key.strip_suffix("-also").or(key.strip_suffix("-touch"));
        name.is_some_and(|name| used.contains(name))
    };
    assert_eq!(keys.difference(&used).find(|key| !goes_with_another(key)), None, "unused");
    // A string is taken for a key if it starts like one, as "rule-nine" does.
    let families: BTreeSet<_> =
        keys.iter().filter_map(|key| Some(key.split_once('-')?.0)).collect();
    let looks_like_a_key =
        |text: &&String| text.split_once('-').is_some_and(|(family, _)| families.contains(family));
    assert_eq!(used.difference(&keys).find(looks_like_a_key), None, "missing");
}

#[test]
fn every_language_has_the_keys_of_english_and_shows_the_same_arguments() {
    let arguments: BTreeSet<&'static str> = (words_of("en").leak().split('$').skip(1))
        .filter_map(|rest| rest.split(|c: char| !c.is_ascii_lowercase()).next())
        .collect();
    let in_the_game: BTreeSet<_> =
        keys_of("en").into_iter().filter(|key| !key.starts_with("cli-")).collect();
    for catalog in Catalog::all().iter().filter(|catalog| catalog.tag() != "en") {
        assert_eq!(
            keys_of(catalog.tag()).symmetric_difference(&in_the_game).next(),
            None,
            "{catalog:?}"
        );
        for key in &in_the_game {
            let values = || arguments.iter().copied().zip(7000u32..);
            let message = values().fold(Message::new(key.clone()), |message, (name, value)| {
                message.with(name, value)
            });
            let shown = |text: String| {
                values().filter(|(_, value)| text.contains(&value.to_string())).collect::<Vec<_>>()
            };
            assert_eq!(
                shown(catalog.format(&message)),
                shown(message.to_string()),
                "{catalog:?}: {key}"
            );
        }
    }
}

#[test]
fn hebrew_counts_one_two_and_many() {
    let cut = |count: u32| {
        Catalog::find("he_IL.UTF-8")
            .unwrap()
            .format(&Message::new("notice-cut-off").with("count", count))
    };
    assert!(
        cut(1).starts_with("תא חי אחד")
            && cut(2).starts_with("שני תאים")
            && cut(20).starts_with("20 תאים")
    );
}

#[test]
fn the_language_follows_the_flag_then_the_setting_then_the_system() {
    let language = |flag: Option<&str>, setting: Option<&str>, system: [&str; 2]| {
        let mut settings = Settings::default();
        settings.language = setting.map(str::to_owned);
        let launch = Launch {
            language: flag.and_then(Catalog::find),
            system_languages: system.map(str::to_owned).into(),
            ..Launch::default()
        };
        launch.start(settings, 0).preferences.language.tag()
    };
    assert_eq!(language(None, None, ["fr-FR", "iw-IL"]), "he");
    assert_eq!(language(None, None, ["fr-FR", "C"]), "en");
    assert_eq!(language(None, Some("en"), ["he-IL", "he"]), "en");
    assert_eq!(language(Some("he"), Some("en"), ["en-GB", "en"]), "he");
}

/// An argument is isolated, so Latin text that touches it lands on its other side, and so does a
/// sign that starts a Latin word.
#[test]
fn hebrew_isolates_latin_text_that_touches_an_argument_or_starts_with_a_sign() {
    let is_hebrew = |c: char| ('\u{5be}'..='\u{5ea}').contains(&c);
    for line in words_of("he").lines().filter(|it| !it.starts_with('#') && it.contains(is_hebrew)) {
        let mut pieces = line.split(r#"{"\u2066"}"#);
        let first = pieces.next().unwrap();
        let after_isolates = pieces.map(|it| it.split_once(r#"{"\u2069"}"#).map_or("", |it| it.1));
        let outside = Vec::from_iter([first].into_iter().chain(after_isolates)).join(" ");
        let text = Vec::from_iter(outside.split(['{', '}']).step_by(2)).join("\u{fffc}");
        for word in text.split(|c| c == ' ' || is_hebrew(c)) {
            let is_at_risk = word.contains('\u{fffc}') || word.starts_with(['@', '.']);
            assert!(!(is_at_risk && word.contains(|c: char| c.is_ascii_alphabetic())), "{line}");
        }
    }
}
