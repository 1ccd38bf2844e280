//! Text as cells, and the scatter that turns into it.

use std::time::Duration;

use vivarium::game::{
    Command, Device, Edit, Effect, Game, Greet, Launch, Learn, Play, Pointer, Prefer, Publish,
    Reply, Settings, ShareSheet, Shared, Tabs, Tool,
};
use vivarium::pattern::Pattern;
use vivarium::pattern::font::{FontError, cells_of_text};

use crate::lessons::lesson;
use crate::proofs::objects;
use crate::support::*;

fn set(text: &str) -> Pattern {
    cells_of_text(text).unwrap()
}

/// Returns the shapes from left to right.
fn shapes(cells: &Pattern) -> Vec<Pattern> {
    let mut shapes = objects(cells, 2);
    shapes.sort_by_key(|it| it.bounds().unwrap().x);
    shapes.into_iter().map(Pattern::centred).collect()
}

#[test]
fn every_letter_has_a_shape_of_its_own() {
    let letters = ('A'..='Z').chain('0'..='9').chain('א'..='ת').chain("!?,:\"-+=()&/♥".chars());
    let mut seen = Vec::new();
    for letter in letters {
        let shape = set(&letter.to_string());
        assert!(!seen.contains(&shape) && !shape.is_empty(), "{letter}");
        seen.push(shape);
    }
}

#[test]
fn hebrew_runs_leftwards_and_its_numbers_and_brackets_do_not() {
    let each = |letters: &str| Vec::from_iter(letters.chars().map(|it| set(&it.to_string())));
    assert_eq!(shapes(&set("Tom 12")), each("TOM12"));
    assert_eq!(shapes(&set("דן (12)")), each("(12)ןד"));
}

#[test]
fn case_accents_points_and_spare_blanks_make_no_difference() {
    for (typed, plain) in [
        (" zoë \t b ", "ZOE B"),
        ("Zoe\u{308}", "ZOE"),
        ("\u{200f}שָׁלוֹם", "שלום"),
        ("I<3U", "I❤\u{fe0f}U"),
        ("ג׳ון", "ג'ון"),
    ] {
        assert_eq!(set(typed), set(plain), "{typed}");
    }
}

#[test]
fn long_text_wraps_and_what_cannot_be_set_is_named() {
    let size = |text: &str| set(text).bounds().map(|it| (it.width, it.height)).unwrap();
    assert_eq!(set("Bartholomew-Jones"), set("Bartholomew- Jones"));
    assert_eq!(size("HELLO"), (33, 7));
    assert!(matches!(size("HAPPY BIRTHDAY"), (..60, 20..30)));
    assert_eq!(size(&"H".repeat(30)).0, size(&"H".repeat(15)).0);
    assert_eq!(cells_of_text(&"H".repeat(31)), Err(FontError::TooLong { count: 31, max: 30 }));
    assert_eq!(cells_of_text("Hi жук"), Err(FontError::NoShape { letter: 'ж' }));
    assert_eq!(cells_of_text(" \u{5b8} "), Err(FontError::Empty));
}

/// How far back it gets depends on the machine, so no test counts on that.
fn write(game: &mut Game, text: &str) {
    game.apply(Greet::Write(text.into()));
    while !game.workspaces.greeting_writer.is_idle() {
        assert_eq!(game.workspaces.greeting_writer.failure(), None);
        assert!(game.next_frame_in().is_some(), "the game would sleep through the answer");
        std::thread::sleep(Duration::from_millis(10));
        tick(game, 1);
    }
}

fn assert_plays_up_to(game: &mut Game, text: &str) {
    let (words, scatter) = (set(text), live(game));
    assert!(game.workspace().is_running() && game.board().generation() == 0);
    assert!(scatter != words);
    tick(game, 1200);
    assert!(!game.workspace().is_running());
    assert_eq!(live(game), words);
    assert_eq!(Some(game.board().generation()), game.workspace().greeting_length());
}

fn last_effect(game: &mut Game) -> Option<Effect> {
    let is_outward = |it: &Effect| !matches!(it, Effect::SaveSettings(_) | Effect::Storage(_));
    std::iter::from_fn(|| game.take_effect()).filter(is_outward).last()
}

#[test]
fn a_message_plays_in_a_tab_of_its_own_whatever_the_rule_was() {
    let mut game = empty_game("WireWorld:T20,20");
    click(&mut game, 1, 2);
    let (drawing, settings) = (live(&game), game.preferences.settings.clone());
    game.apply(Learn::Begin(lesson("lesson-past")));
    write(&mut game, "דן");
    assert_plays_up_to(&mut game, "דן");
    assert_eq!(notice_keys(&game), [""; 0]);
    click(&mut game, 0, 0);
    assert_eq!(live(&game), set("דן"), "a stray click draws nothing");

    step(&mut game, 5);
    game.apply(Greet::Again);
    assert_plays_up_to(&mut game, "דן");
    assert_eq!(game.preferences.settings, settings);
    game.apply(Tabs::Show(0));
    assert_eq!((live(&game), game.board().setup()), (drawing, &setup("WireWorld:T20,20")));
}

#[test]
fn a_link_and_a_gif_start_from_the_scatter_however_far_it_has_run() {
    let mut game = new_game();
    game.apply(Prefer::Address("https://example.org/".parse().unwrap()));
    write(&mut game, "Mia");
    let scatter = live(&game);
    assert_plays_up_to(&mut game, "Mia");

    game.apply(Command::Share);
    let Some(Effect::CopyLink { link, .. }) = last_effect(&mut game) else { panic!() };
    let mut friend = empty_game("B2/S:T12,12");
    friend.apply(Reply::Link(link));
    assert_eq!(live(&friend), scatter);
    assert_plays_up_to(&mut friend, "Mia");
    friend.apply(Greet::Again);
    assert_plays_up_to(&mut friend, "Mia");

    game.apply(Greet::Gif);
    let Some(Effect::SaveFile(request)) = last_effect(&mut game) else { panic!() };
    assert_eq!(request.file.name, "A secret message.gif");
    let bytes = request.into_bytes().finish().unwrap().0;
    let mut decoder = gif::DecodeOptions::new().read_info(&bytes[..]).unwrap();
    let delays = std::iter::from_fn(|| decoder.read_next_frame().unwrap().map(|it| it.delay));
    let between = vec![50; game.board().generation() as usize - 1];
    assert_eq!(Vec::from_iter(delays), [&[150], &between[..], &[400]].concat());

    // A drawing on top of the words is the user's own, and is sent as it is.
    game.apply(Pointer::Choose(Tool::Draw));
    click(&mut game, 40, 40);
    game.apply(Play::Step);
    assert_eq!(game.workspace().greeting_length(), None);
    game.apply(Edit::TakeBack);
    assert!(game.workspace().greeting_length().is_some());
    game.apply(Edit::Random);
    assert_eq!(game.workspace().greeting_length(), None);
}

#[test]
fn a_phone_hands_them_to_its_share_sheet_without_giving_the_words_away() {
    let (page, share_sheet) = ("https://example.org/".parse().ok(), ShareSheet::LinksAndFiles);
    let device = Device { page, share_sheet, is_for_fingers: true, ..Device::default() };
    let mut game = Launch { device, ..Launch::default() }.start(Settings::default(), 7);
    write(&mut game, "I");
    game.apply(Publish::Link);
    let Some(Effect::ShareSheet(Shared::Link { title, .. })) = last_effect(&mut game) else {
        panic!()
    };
    assert_eq!(title, "A secret message");
    game.apply(Greet::Gif);
    assert!(matches!(last_effect(&mut game), Some(Effect::ShareSheet(Shared::File(_)))));
}

#[test]
fn a_refused_or_cancelled_message_leaves_the_board_alone() {
    let mut game = new_game();
    let before = live(&game);
    game.apply(Greet::Write("50%".into()));
    assert!(game.workspaces.greeting_writer.failure().unwrap().to_string().contains("“%”"));
    game.route(Greet::Write("Mia".into()));
    assert!(!game.workspaces.greeting_writer.is_idle());
    game.route(Greet::Cancel);
    for command in [Greet::Again, Greet::Gif] {
        game.apply(command);
    }
    tick(&mut game, 60);
    assert!(game.workspaces.greeting_writer.is_idle());
    assert_eq!((live(&game), last_effect(&mut game)), (before, None));
}

#[test]
fn the_lines_of_a_long_message_arrive_together_and_whole() {
    let mut game = new_game();
    write(&mut game, "Congrats Mia&Tom Jo");
    tick(&mut game, 1200);
    assert!(game.board().generation() > 0);
    let cells = Vec::from_iter(live(&game).cells());
    let lines = cells.chunk_by(|a, b| b.y - a.y <= 1);
    let lines = lines.map(|line| Pattern::from_iter(line.iter().copied()).centred());
    assert_eq!(Vec::from_iter(lines), ["Congrats", "Mia&Tom Jo"].map(set));
}
