use egui::{Key, Pos2, Rect};

use crate::player::Player;

const ALWAYS_THERE: [&str; 13] = [
    "Edit",
    "Help",
    "עברית",
    "Draw",
    "Redo",
    "Reset",
    "Start",
    "One generation",
    "Random",
    "Clear",
    "Back",
    "Hyper",
    "Stats",
];

#[test]
fn controls_stay_in_the_window_and_off_each_other_at_any_size() {
    for size in [
        [900.0, 640.0],
        [1080.0, 520.0],
        [1024.0, 700.0],
        [1060.0, 700.0],
        [1170.0, 700.0],
        [2560.0, 1400.0],
    ] {
        Player::with_window(size, 1.0)
            .assert_apart(&ALWAYS_THERE, Rect::from_min_size(Pos2::ZERO, size.into()));
    }
    let names = [&ALWAYS_THERE[5..], &["Menu", "Undo", "Copy link", "Hide the panel"]].concat();
    for size in [[340.0, 560.0], [390.0, 844.0], [700.0, 540.0], [860.0, 600.0]] {
        let mut player = Player::with_window(size, 1.0);
        player.open_tab("Play");
        player.assert_apart(&names, Rect::from_min_size(Pos2::ZERO, size.into()));
    }
}

#[test]
fn the_play_tab_needs_no_scrolling_on_a_small_laptop() {
    assert!(Player::with_window([1024.0, 700.0], 1.0).control("Colours").rect().bottom() <= 700.0);
}

#[test]
fn a_narrow_window_has_a_sheet_with_large_targets() {
    let mut player = Player::with_window([390.0, 844.0], 2.0);
    assert!(!player.sees("Blinker"));
    player.open_tab("Play");
    player.tap("Blinker");
    player.tap("Close");
    assert_eq!(player.reads("Live cells"), "3");
    assert!(player.control("Stamp").rect().height() >= 44.0);
    player.tap("Stamp");
    assert!(!player.sees("Beehive"), "the sheet makes way for the stamp");
    for name in ["Start", "Clear", "Rotate right", "Undo", "Tools"] {
        assert!(player.control(name).rect().size().min_elem() >= 44.0, "{name}");
    }
}

#[test]
fn a_sheet_stays_open_until_a_stamp_is_chosen() {
    let mut player = Player::with_window([390.0, 844.0], 2.0);
    player.open_tab("Play");
    player.click("Stamp");
    player.tap("Blinker");
    assert!(!player.sees("Beehive") && player.sees("Blinker") && player.sees("Stamp it here"));
}

#[test]
fn counters_and_the_start_button_move_nothing() {
    let mut player = Player::new();
    let places = |player: &Player| {
        (["One generation", "Hyper"].map(|name| player.control(name).rect()), player.place_of(0, 0))
    };
    let before = places(&player);
    player.press(Key::R);
    player.click("Fast");
    player.press(Key::Space);
    player.wait(12_000);
    assert_eq!((player.reads("Generation").as_str(), places(&player)), ("12,000", before));
}

#[test]
fn a_window_too_small_for_anything_still_takes_commands() {
    for size in [[1.0, 1.0], [40.0, 900.0], [900.0, 40.0]] {
        let mut player = Player::with_window(size, 1.0);
        [Key::R, Key::N, Key::F, Key::OpenBracket, Key::F1, Key::Questionmark]
            .into_iter()
            .for_each(|key| player.press(key));
        assert_eq!(player.game().board().generation(), 1);
    }
}

#[test]
fn the_interface_scales_to_double_and_drawing_still_lands() {
    let mut player = Player::new();
    let before = player.game().workspace().view().screen().pixels_per_point;
    player.click("View");
    player.click("200%");
    player.settle();
    assert_eq!(player.game().workspace().view().screen().pixels_per_point, 2.0 * before);
    player.press(Key::C);
    player.click_cells(&[(7, 30)]);
    assert_eq!(player.live_cells(), [(7, 30)]);
    player.open_tab("Play");
    assert!(player.sees("Hyper"), "in a low window, speed is in the panel");
}
