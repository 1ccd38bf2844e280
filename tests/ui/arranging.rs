//! The cards for exact places, by keys, by mouse and by touch.

use egui::{Event, Key, Modifiers, PointerButton};
use vivarium::game::{Adjust, Edit, Effect, Pointer, Select};
use vivarium::library::Entry;
use vivarium::pattern::{Point, Rect};

use crate::handheld::{SHORT, SIDEWAYS};
use crate::player::Player;

/// Starts with a glider whose top left is at 0, 0, and the stamp still in hand.
fn with_a_glider(mut player: Player) -> Player {
    player.given(Edit::Clear);
    player.given(Adjust::Infinite);
    player.given(Pointer::PickUp(Entry::find("glider").unwrap()));
    player.given(Pointer::Tap(Point::new(1, 1)));
    player
}

fn bounds(player: &Player) -> (i64, i64, u64, u64) {
    let Rect { x, y, width, height } = player.game().board().engine().bounds().unwrap();
    (x, y, width, height)
}

/// Types figures into the field that has the focus and those after it, with Tab between them.
fn type_figures(player: &mut Player, figures: &[&str]) {
    for (index, figure) in figures.iter().enumerate() {
        player.harness.event(Event::Text((*figure).into()));
        player.press(if index + 1 < figures.len() { Key::Tab } else { Key::Enter });
    }
}

#[test]
fn a_stamp_is_placed_by_keys_alone_and_shift_moves_ten() {
    let mut player = with_a_glider(Player::new());
    assert!(!player.sees("x of the top left"), "a newcomer's stamp has no fields");
    player.chord(Modifiers::SHIFT, Key::P);
    type_figures(&mut player, &["-2^5", "1e2"]);
    assert!(player.sees("Glider, at x -32, y 100") && !player.sees("preview"));
    player.chord(Modifiers::SHIFT, Key::ArrowUp);
    player.press(Key::ArrowLeft);
    player.press(Key::Enter);
    assert_eq!(bounds(&player), (-33, 0, 36, 93));
}

#[test]
fn a_figure_that_was_there_already_pins_the_stamp_and_a_mistake_places_nothing() {
    let mut player = with_a_glider(Player::new());
    player.click("Exact position");
    player.type_into("x of the top left", "0");
    player.harness.hover_at(player.place_of(20, 10));
    player.settle();
    assert!(player.sees("Glider, at x 0, y 0"));
    player.type_into("x of the top left", "10");
    player.type_without_enter("y of the top left", "ten");
    player.click("Stamp it here");
    assert!(player.sees("Write a whole number") && player.live_cells().len() == 5);
    player.type_without_enter("y of the top left", "99");
    player.press(Key::Escape);
    assert!(player.sees("Glider, at x 10, y 0"), "Escape leaves the field, and keeps the stamp");
    player.type_without_enter("y of the top left", "20");
    player.click("Stamp it here");
    assert_eq!(bounds(&player), (0, 0, 13, 23));
}

#[test]
fn a_selection_is_moved_resized_advanced_and_repeated_by_keys() {
    let mut player = with_a_glider(Player::new());
    player.chord(Modifiers::COMMAND, Key::A);
    player.chord(Modifiers::SHIFT, Key::P);
    type_figures(&mut player, &["5", "-7", "10", "4"]);
    assert!(bounds(&player) == (5, -7, 3, 3) && player.sees("5 cells in 10 × 4"));
    (0..4).for_each(|_| player.chord(Modifiers::SHIFT, Key::N));
    player.chord(Modifiers::SHIFT, Key::A);
    type_figures(&mut player, &["40"]);
    assert_eq!((bounds(&player), player.game().board().generation()), ((16, 4, 3, 3), 0));
    player.click("The rest");
    assert!(player.sees("no live cells outside"));

    player.chord(Modifiers::SHIFT, Key::R);
    type_figures(&mut player, &["20000"]);
    assert!(player.sees("up to 10,000 copies"));
    player.chord(Modifiers::SHIFT, Key::R);
    type_figures(&mut player, &["3", "0", "-20", "40"]);
    assert_eq!(player.live_cells().len(), 5);
    player.press(Key::Enter);
    assert_eq!((bounds(&player), player.live_cells().len()), ((16, -26, 33, 33), 20));
    player.chord(Modifiers::SHIFT, Key::F);
    assert!(player.game().workspace().view().in_sight().height < 100);
}

#[test]
fn a_shifted_letter_never_does_what_its_plain_one_does() {
    let mut player = Player::new();
    let before = player.live_cells();
    [Key::R, Key::N, Key::I].into_iter().for_each(|key| player.chord(Modifiers::SHIFT, key));
    player.wait(1);
    assert!(player.live_cells() == before && player.sees("Select some cells first"));
    assert!(player.game().outbox.effects.contains(&Effect::ChooseStamp));
}

#[test]
fn a_browsers_paste_event_lands_in_place_if_shift_is_held() {
    let mut player = with_a_glider(Player::new());
    let paste = Event::Paste("#CXRLE Pos=30,40\nx = 1, y = 1\no!".into());
    player.harness.event_modifiers(paste, Modifiers::COMMAND | Modifiers::SHIFT);
    player.settle();
    assert_eq!(bounds(&player), (0, 0, 31, 41));
}

#[test]
fn the_ruler_reads_two_gliders_and_draws_nothing() {
    let mut player = with_a_glider(Player::new());
    player.click_cells(&[(1, 8)]);
    player.chord(Modifiers::SHIFT, Key::M);
    player.drag(PointerButton::Primary, &[player.place_of(1, 1), player.place_of(2, 8)]);
    for words in [
        "dx 1, dy 7 · 2 × 8",
        "south-east",
        "7 hd apart, with 2 on 1's right",
        "14 generations ahead",
        "opposite colours",
    ] {
        assert!(player.sees(words), "{words}");
    }
    player.press(Key::Escape);
    assert!(!player.sees("dx 1") && player.live_cells().len() == 10);
}

#[test]
fn the_cards_are_worked_by_touch_in_both_languages_and_stay_above_the_keyboard() {
    for (size, language, keyboard) in [(SHORT, "he", 330.0), (SIDEWAYS, "en", 150.0)] {
        let mut player = with_a_glider(Player::handheld_with(size, language, None));
        let fill_in = |player: &mut Player, field: &'static str, figure| {
            player.tap_on(field);
            player.resize([size[0], keyboard]);
            assert!(player.can_reach(&player.says(field)), "{field} in {size:?}");
            type_figures(player, &[figure]);
            player.resize(size);
        };
        ["more", "position"].into_iter().for_each(|name| player.tap_on(name));
        let controls = [
            "position-x-name",
            "position-y-name",
            "position-pin",
            "position-phase-name",
            "position-turn-name",
        ];
        let names = controls.map(|it| player.says(it));
        player.assert_apart(&names.each_ref().map(String::as_str), player.window());
        fill_in(&mut player, "position-x-name", "-6");
        player.tap_on("stamp-place");
        assert_eq!(bounds(&player), (-6, 0, 9, 3));

        player.given(Select::All);
        ["more", "repeat"].into_iter().for_each(|name| player.tap_on(name));
        fill_in(&mut player, "repeat-copies", "2");
        player.tap_on("repeat-do");
        assert_eq!(bounds(&player), (-6, 0, 27, 3));
    }
}
