//! Setting a step size, and going to a sum or a cell.

use egui::{Key, Modifiers};
use vivarium::game::{Edit, Play, StepSize};
use vivarium::library::Entry;

use crate::handheld::{SHORT, SIDEWAYS};
use crate::player::Player;

#[test]
fn a_typed_step_is_shown_and_moves_the_board_both_ways() {
    let mut player = Player::new();
    assert!(!player.sees("Step:"));
    player.press(Key::Semicolon);
    player.type_into("Generations in a step", "0");
    assert!(player.sees("A step is from 1"));
    player.type_without_enter("Generations in a step", "3*2^5");
    assert!(player.sees("96 generations a step"));
    player.press(Key::Enter);
    assert!(player.sees("Step: 96") && player.sees("10 steps/s") && !player.sees("One generation"));
    player.press(Key::N);
    player.click("96 generations forward");
    player.chord(Modifiers::COMMAND, Key::ArrowRight);
    player.press(Key::B);
    assert_eq!(player.reads("Generation"), "97");
    player.chord(Modifiers::SHIFT, Key::CloseCurlyBracket);
    player.click("Step: 192");
    player.click("Single generations");
    assert!(!player.sees("Step:") && player.sees("One generation"));
}

#[test]
fn its_period_says_what_it_is_or_that_there_is_none() {
    let mut player = Player::new();
    player.given(Edit::open(Entry::find("pulsar").unwrap()));
    ["Edit", "Step size…", "Its period"].into_iter().for_each(|name| player.click(name));
    player.press(Key::N);
    assert!(player.sees("Step: its period, 3") && player.reads("Generation") == "3");
    player.press(Key::C);
    player.click("Step: 1, no period found");
    assert!(player.sees("No period was found"));
}

#[test]
fn every_layout_shows_the_step_without_crowding_its_controls() {
    let step = Play::SetStep(StepSize::Generations(11_040));
    for size in [SHORT, SIDEWAYS] {
        let mut player = Player::handheld(size);
        player.given(step);
        assert!(player.painted_words().contains(&"+11,040".into()), "{size:?}");
    }
    for size in [[900.0, 640.0], [1024.0, 700.0], [1280.0, 800.0]] {
        let mut player = Player::with_window(size, 1.0);
        player.given(step);
        let names =
            ["Step: 11,040", "Speed", "Slow", "Hyper", "11,040 generations forward", "Random"];
        player.assert_apart(&names, player.window());
        player.press(Key::Z);
        assert!(player.sees("Step: 11,040") && !player.sees("Hyper"));
    }
}

#[test]
fn go_to_shows_how_it_reads_the_text_and_offers_the_other_way() {
    let mut player = Player::new();
    player.click("Infinite");
    for (text, reading, generation) in [
        ("3*20", "Generation 60, which is 60 forward", "60"),
        ("-2^3", "Generation 52, which is 8 back", "52"),
        ("+1,000", "Generation 1052", "1052"),
        ("300, -20", "The cell in column 300, row -20", "1052"),
    ] {
        player.chord(Modifiers::COMMAND, Key::G);
        player.type_without_enter("Generation to go to", text);
        assert!(player.sees(reading) && !player.sees("instead"), "{text}");
        player.press(Key::Enter);
        player.wait(2);
        assert_eq!(player.reads("Generation"), generation);
    }
    let middle = player.place_of(300, -20);
    assert!(player.canvas().shrink(200.0).contains(middle));
    player.chord(Modifiers::COMMAND, Key::G);
    player.type_without_enter("Generation to go to", "5,206");
    assert!(player.sees("Generation 5206"));
    player.click("Go to the cell at 5, 206 instead");
    assert_eq!((player.place_of(5, 206), player.reads("Generation")), (middle, "1052".into()));
}
