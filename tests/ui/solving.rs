//! A pupil's way through a teacher's set, by mouse and by finger.

use egui::{Event, Key};
use vivarium::game::{Device, Effect, Launch, Prefer, Reply, Settings, ShareSheet, Shared, Solve};
use vivarium::pattern::Rect;
use vivarium::teaching::{Answer, Ending, Task, TaskKind, TaskSet};
use vivarium::text::{Catalog, Message};

use crate::handheld::{SHORT, SIDEWAYS};
use crate::player::Player;
use crate::pupils_set::*;

fn at_desk(set: &TaskSet) -> Player {
    let launch = Launch { link: Some(link_to(set)), ..Launch::default() };
    Player::of(launch.start(Settings::default(), 7), [1280.0, 800.0], 1.0)
}

fn on_phone(set: &TaskSet, size: [f32; 2], language: &str) -> Player {
    let device = Device {
        is_for_fingers: true,
        share_sheet: ShareSheet::LinksAndFiles,
        page: "https://example.org/life/".parse().ok(),
        ..Device::default()
    };
    let launch = Launch {
        link: Some(link_to(set)),
        device,
        language: Catalog::find(language),
        ..Launch::default()
    };
    let mut player = Player::of(launch.start(Settings::default(), 7), size, 2.0);
    player.settle();
    player
}

#[test]
fn every_kind_is_answered_and_handed_in_at_a_desk() {
    let mut player = at_desk(&every_kind());
    assert!(player.sees("Question 1") && player.sees("Yours to find out"));
    player.click_cells(&COLUMN[1..]);
    player.click("Check");
    assert!(player.sees("1. Mark it. 3 live neighbours: is born."));
    player.click_cells(&COLUMN[..1]);
    player.click("Check");
    assert!(player.sees("It turns round."));
    ["Next", "It dies out", "Run it and see"].into_iter().for_each(|it| player.click(it));
    assert!(!player.sees("The answer"));
    player.wait(90);
    assert!(
        player.sees("Not this time. Your guess: It dies out. The answer: It repeats in its place.")
    );
    ["Next", "Skip for now"].into_iter().for_each(|it| player.click(it));
    assert!(player.sees("Use at most 2 cells.") && player.sees("Draw only inside the frame."));
    player.click_cells(&[(0, 1), (1, 1), (2, 2)]);
    assert!(player.sees("Your cells: 3. Use at most 2."));
    player.click_cells(&[(2, 2)]);
    ["Check", "Next", "Two"].into_iter().for_each(|it| player.click(it));
    assert!(player.sees("Not that one"));
    ["Three", "Next"].into_iter().for_each(|it| player.click(it));
    player.type_without_enter("Your answer", "It is ");
    player.harness.event(Event::Text("lonely".into()));
    player.settle();
    ["Next", "Hand in…"].into_iter().for_each(|it| player.click(it));
    assert!(player.sees("One task has no answer yet"));
    player.click("3");
    player.type_without_enter("Period", "2");
    player.click("Hand in…");
    player.type_without_enter("Your full name", "Dana Levi");
    player.click("Copy my answers");
    assert!(player.sees("Every task has an answer") && player.sees("Paste it into a message"));
    let answers = copied_answers(&mut player.harness.state_mut().1);
    assert_eq!((answers.name.as_str(), answers.responses.len()), ("Dana Levi", 7));
    assert_eq!(answers.responses[WRITE].answer, Answer::Words("It is lonely".into()));
    player.click("Back to my board");
    assert!(player.sees("From your teacher"));
    player.click("Blinkers: Dana Levi");
    assert!(player.sees("Nothing is sent by itself"));
    player.given(Reply::Link(link_to(&every_kind())));
    assert!(player.sees("The answers of Dana Levi") && player.can_reach("I am someone else"));
}

#[test]
fn a_child_manages_by_finger_on_a_phone_either_way_up_and_in_hebrew() {
    for (size, language) in [(SHORT, "he"), (SIDEWAYS, "he"), (SHORT, "en")] {
        let mut player = on_phone(&every_kind(), size, language);
        assert!(player.sees("Question 1") && player.is_in_plain_sight(Rect::centred(7, 7)));
        COLUMN.into_iter().for_each(|(x, y)| player.tap_at(player.place_of(x, y)));
        player.tap_on("learn-check");
        assert!(player.sees("It turns round."), "{size:?}");
        player.tap_on("learn-next");
        player.tap_on(Ending::Grows.name());
        player.tap_on(Message::new("solve-task").with("number", 3u8));
        (0..2).for_each(|_| player.tap_on("solve-period-more"));
        player.tap_on("solve-to-hand-in");
        player.tap_on("solve-name");
        player.harness.event(Event::Text("דנה".into()));
        player.settle();
        player.tap_on("solve-share");
        let game = &mut player.harness.state_mut().1;
        let link = std::iter::from_fn(|| game.take_effect()).find_map(|effect| match effect {
            Effect::ShareSheet(Shared::Link { link, .. }) => Some(link),
            _ => None,
        });
        let answers = answers_in(link.unwrap().strip_prefix("https://example.org/life/").unwrap());
        let given = Vec::from_iter(answers.responses.into_iter().skip(1).map(|it| it.answer));
        assert_eq!(given, [Answer::Fate(Ending::Grows), Answer::Period(2)]);
        assert_eq!(answers.name.as_str(), "דנה");
    }
}

#[test]
fn a_link_that_arrives_later_brings_the_sheet_and_asks_the_name() {
    let mut player = Player::handheld(SHORT);
    player.given(Reply::Link(link_to(&varied())));
    player.tap("Your full name");
    player.harness.event(Event::Text("Dana".into()));
    player.settle();
    player.press(Key::Enter);
    assert!(player.sees("Question 1") && !player.live_cells().is_empty());
    player.tap_on("sheet-fold");
    player.given(Reply::Link(link_to(&varied())));
    player.settle();
    assert!(player.sees("The answers of Dana"));
    player.tap("I am someone else");
    assert!(player.sees("What is your name?"));
    player.tap("Blinkers: Dana");
    assert!(player.sees("Question 1"));
}

#[test]
fn a_test_shows_no_verdict_and_no_help() {
    let counts = |player: &Player| player.painted_words().iter().filter(|it| *it == "2").count();
    let mut player = at_desk(&every_kind());
    player.given(Prefer::ShowCounts(true));
    assert!(counts(&player) >= 4);
    player.given(Reply::Link(link_to(&TaskSet { is_test: true, ..every_kind() })));
    assert!(counts(&player) < 4 && !player.sees("Check"));
    player.given(Solve::GoTo(CHOOSE));
    player.click("Three");
    assert!(player.sees("Task 5: answered") && !player.sees("Well done"));
    player.click("Task 4");
    player.click_cells(&[(0, 1), (1, 1)]);
    player.click("Start");
    player.wait(60);
    assert!(player.game().board().fate().is_some() && player.sees("Yours to find out"));
    player.press(Key::Q);
    player.wait(2);
    assert!(!player.sees("xs4_33"));
}

#[test]
fn the_longest_titles_and_the_most_tasks_leave_the_controls_in_reach() {
    let long =
        |id| Task { title: "A long title ".repeat(6), ..task(id, TaskKind::Mark(1), &BLINKER) };
    let set = set_of((1..=40).map(long).collect());
    for size in [SHORT, SIDEWAYS] {
        let mut player = on_phone(&set, size, "en");
        assert!(
            ["Back to my board", "Start this task again", "Check"]
                .iter()
                .all(|it| player.can_reach(it))
        );
        player.tap("Task 40");
        assert_eq!(sitting(player.game()).index(), 39);
    }
}

#[test]
fn all_of_the_fates_are_in_sight_on_a_phone() {
    for language in ["en", "he"] {
        let mut player = on_phone(&every_kind(), SHORT, language);
        player.given(Solve::GoTo(FATE));
        player.harness.run_steps(8);
        assert!(Ending::ALL.iter().all(|it| player.can_reach(&player.says(it.name()))));
    }
}

#[test]
fn a_geresh_is_painted_with_a_letter_that_the_font_has() {
    let instruction = "ג\u{5f3}ורג\u{5f3} בתנ\u{5f4}ך".into();
    let player = at_desk(&set_of(vec![Task { instruction, ..task(1, TaskKind::Read, &[]) }]));
    assert!(player.painted_words().contains(&"ג'ורג' בתנ\"ך".to_owned()));
}
