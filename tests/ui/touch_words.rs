//! On a touch screen, instructions mention no keys, and call buttons by the words that are on them.

use std::collections::BTreeSet;
use std::fs;

use vivarium::game::{File, IoError, Learn, Reply};
use vivarium::library::Lesson;

use crate::handheld::{HANDHELDS, SHORT, SIDEWAYS};
use crate::player::Player;

/// Messages whose keys start like this are never on a touch screen, or are about something else.
const EXEMPT: &[&str] = &[
    // The command line, and the desktop's file dialogs.
    "cli-",
    "file-no-dialog",
    // Only the desktop game has to be told an address.
    "embed-needs-address",
    // The page of keys and the names on it, which a touch screen has the gestures in place of.
    "key-",
    "either-key",
    "with-keys",
    "mouse-",
    "help-mouse",
    "help-take-state",
    "help-turn-pen",
    // Only a key, or a row that a touch screen's menu lacks, leads here.
    "cell-cursor",
    // The button that this names is on a notice, which comes after the reload.
    "page-stopped",
    // These are the keys of the monkey's typewriter.
    "lab-keys",
    "lab-setting",
    // This key has a worksheet's answers.
    "worksheet-key-of",
    "worksheet-of-set",
    "worksheet-save-key",
    "worksheet-file-key",
];

const KEYS_AND_MICE: &str = "click clicks clicking key keys keyboard Ctrl Cmd Alt Esc Enter Shift \
    Space Backspace mouse hover pointer \
    מקש מקשי מקשים במקש במקשי במקלדת עכבר בעכבר העכבר גלגלת הסמן הצביעו והצביעו לחיצה בלחיצה";

/// Returns each message's key and its text, as a touch screen has it.
fn messages(language: &str) -> Vec<(String, String)> {
    let folder = format!("{}/assets/locales/{language}", env!("CARGO_MANIFEST_DIR"));
    let mut all: Vec<(String, String)> = Vec::new();
    for file in fs::read_dir(folder).unwrap() {
        for line in fs::read_to_string(file.unwrap().path()).unwrap().lines() {
            match line.split_once(" =") {
                _ if line.starts_with('#') => {}
                Some((key, text)) if !line.starts_with(' ') => all.push((key.into(), text.into())),
                _ => all.last_mut().into_iter().for_each(|(_, text)| *text += line),
            }
        }
    }
    let keys: BTreeSet<_> = all.iter().map(|(key, _)| key.clone()).collect();
    all.retain(|(key, _)| {
        !keys.contains(&format!("{key}-touch")) && !EXEMPT.iter().any(|it| key.starts_with(it))
    });
    all
}

fn words(text: &str) -> Vec<&str> {
    text.split(|c: char| !(c.is_alphanumeric() || c == '+' || c == '$'))
        .filter(|it| !it.is_empty())
        .collect()
}

#[test]
fn no_instruction_mentions_a_key_or_a_mouse() {
    let is_banned =
        |word: &str| KEYS_AND_MICE.split(' ').any(|it| it == word || it == word.to_lowercase());
    let mut faults = Vec::new();
    for (key, text) in ["en", "he"].into_iter().flat_map(messages) {
        // A pattern may be called "Space rake".
        let is_a_name = key.starts_with("pattern-") && !key.ends_with("-about");
        let points = text.to_lowercase().contains("point at a cell") || text.contains("Point at");
        if !is_a_name
            && (points || text.contains("$keys") || words(&text).into_iter().any(is_banned))
        {
            faults.push((key, text));
        }
    }
    assert_eq!(faults, []);
}

/// Returns the first word of each name that `text` tells the user to press.
fn buttons_named(text: &str) -> Vec<&str> {
    let words = words(text);
    let is_a_name = |word: &str| word.starts_with(char::is_uppercase);
    let named = (0..words.len()).filter_map(|index| match words[index..] {
        ["Press" | "press", name, ..] => Some(name),
        ["Try" | "try" | "Choose" | "choose" | "Tap" | "tap", name, ..] if is_a_name(name) => {
            Some(name)
        }
        [press, "על", name, ..] | [press, "שוב" | "קודם", "על", name, ..]
            if press.ends_with("לחצו") =>
        {
            Some(name)
        }
        _ => None,
    });
    named.collect()
}

/// Collects the words on the rows, the tabs, the menus and a lesson's buttons.
fn words_on_screen(size: [f32; 2], language: &str) -> BTreeSet<String> {
    let mut player = Player::handheld_with(size, language, None);
    let mut seen = BTreeSet::new();
    let mut look = |player: &Player| {
        // Longer texts are instructions, which must not vouch for themselves.
        for text in player.painted_words().iter().filter(|it| words(it).len() <= 3) {
            // Hebrew is painted in the order in which it is seen.
            let both = [text.clone(), text.chars().rev().collect()];
            seen.extend(both.iter().flat_map(|text| words(text)).map(str::to_owned));
        }
    };
    look(&player);
    player.tap_on("compact-menu");
    player.tap_on("menu-edit");
    player.tap_on("go-to");
    look(&player);
    player.tap_on("close");
    player.explore("tab-play");
    look(&player);
    player.tap_on("edges-infinite");
    look(&player);
    player.given(Learn::Begin(&Lesson::challenges()[0]));
    look(&player);
    seen
}

#[test]
fn every_button_that_an_instruction_names_has_that_word_on_it() {
    for language in ["en", "he"] {
        let messages = messages(language);
        let named = messages.iter().flat_map(|(key, text)| {
            buttons_named(text).into_iter().map(move |name| (key.as_str(), name))
        });
        // The plus is an icon on its button.
        let named: Vec<_> = named.filter(|(_, name)| *name != "+").collect();
        assert!(named.len() > 20);
        for size in [SHORT, SIDEWAYS, HANDHELDS[4]] {
            let seen = words_on_screen(size, language);
            let missing = named.iter().filter(|(_, name)| !seen.contains(*name));
            assert_eq!(Vec::from_iter(missing), Vec::<&(&str, &str)>::new(), "{size:?}");
        }
    }
}

#[test]
fn menus_tooltips_and_lessons_use_the_words_for_a_touch_screen() {
    for size in [SIDEWAYS, [1920.0, 1080.0]] {
        let mut player = Player::handheld(size);
        player.harness.hover_at(player.control("Start").rect().center());
        player.harness.run_steps(8);
        let shows =
            |player: &Player, text| player.painted_words().iter().any(|it| it.contains(text));
        let starts = player.painted_words().into_iter().filter(|it| it == "Start");
        assert_eq!(starts.count(), 2, "the button and its tooltip have just the word");
        assert!(shows(&player, "one finger") && !player.painted_words().contains(&"Space".into()));
        if size == SIDEWAYS {
            player.tap("Menu");
        }
        player.tap("Edit");
        assert!(shows(&player, "Paste") && !shows(&player, "Ctrl") && !player.sees("keyboard"));
        player.given(Learn::Begin(&Lesson::all()[3]));
        player.given(Learn::GoTo(1));
        assert!(player.sees("Make both gliders vanish") && !player.sees("arrow keys"));
    }
}

#[test]
fn a_cause_inside_a_notice_has_the_words_for_a_touch_screen_too() {
    let mut player = Player::handheld(SHORT);
    player.given(File::OpenClipboard);
    player.given(Reply::Clipboard(Err(IoError::ClipboardRefused)));
    assert!(player.sees("Allow that, and try again") && !player.sees("drag the text"));
}
