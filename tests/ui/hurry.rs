//! Input that comes faster than the frames: it keeps its order, and a double click acts once.

use egui::{Event, Key, Modifiers, PointerButton, Pos2};
use vivarium::game::Compare;

use crate::player::Player;

fn button(pos: Pos2, pressed: bool) -> Event {
    Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    }
}

fn click_at(place: Pos2) -> Vec<Event> {
    vec![Event::PointerMoved(place), button(place, true), button(place, false)]
}

fn middle(player: &Player, name: &str) -> Pos2 {
    player.control(name).rect().center()
}

fn stroke(modifiers: Modifiers, key: Key) -> Vec<Event> {
    let event = |pressed| Event::Key { key, physical_key: None, pressed, repeat: false, modifiers };
    vec![event(true), event(false)]
}

fn key(key: Key) -> Vec<Event> {
    stroke(Modifiers::NONE, key)
}

/// As bevy_egui reports it: the text, and then its key.
fn typing(text: &str) -> Vec<Event> {
    let events = |letter: char| {
        let modifiers = if letter.is_uppercase() { Modifiers::SHIFT } else { Modifiers::NONE };
        let key = Key::from_name(&letter.to_string()).unwrap();
        [vec![Event::Text(letter.into())], stroke(modifiers, key)].concat()
    };
    text.chars().flat_map(events).collect()
}

fn within_a_frame(player: &mut Player, events: &[Vec<Event>]) {
    player.harness.input_mut().events.extend(events.concat());
    player.harness.run_steps(30);
}

type Gesture = fn(&mut Player, Pos2);

const ONE_CLICK: Gesture = |player, place| within_a_frame(player, &[click_at(place)]);

/// On a slow machine both halves come in one frame. On a quick one, the screen changes between them.
const DOUBLE_CLICKS: [Gesture; 2] = [
    |player, place| within_a_frame(player, &[click_at(place), click_at(place)]),
    |player, place| {
        for event in [click_at(place), click_at(place)].concat() {
            player.harness.input_mut().events.push(event);
            for _ in 0..5 {
                let time = player.harness.ctx.input(|input| input.time);
                player.harness.input_mut().time = Some(time + 1.0 / 60.0);
                player.harness.step();
            }
        }
        player.harness.input_mut().time = None;
        player.settle();
    },
];

#[test]
fn capitals_typed_into_the_notes_arrive_before_the_click_on_done() {
    let mut player = Player::new();
    let before = player.live_cells();
    player.press(Key::I);
    let [name, comments, done] =
        ["Name", "Comments", "Done"].map(|it| click_at(middle(&player, it)));
    within_a_frame(&mut player, &[name, typing("CRAB"), comments, typing("No Cure"), done]);
    let about = &player.game().board().history().origin().about;
    assert_eq!(
        (about.name.as_deref(), &about.comments[..]),
        (Some("CRAB"), &["No Cure".into()][..])
    );
    assert_eq!(player.live_cells(), before);
}

#[test]
fn keys_after_a_shortcut_go_to_its_dialog_and_those_after_enter_to_the_game() {
    let mut player = Player::new();
    let go_to = stroke(Modifiers::COMMAND, Key::G);
    within_a_frame(&mut player, &[go_to, typing("42"), key(Key::Enter)]);
    player.wait(2);
    assert_eq!(
        (player.reads("Generation").as_str(), player.game().workspace().is_running()),
        ("42", false)
    );

    let seed = click_at(middle(&player, "Seed"));
    let all = stroke(Modifiers::COMMAND, Key::A);
    within_a_frame(&mut player, &[seed, all, typing("77"), key(Key::Enter), typing("nn")]);
    assert_eq!((player.game().workspace().seed(), player.game().board().generation()), (77, 2));
}

#[test]
fn text_before_escape_or_tab_stays_in_its_field() {
    let mut player = Player::new();
    let before = player.live_cells();
    player.click("Width");
    within_a_frame(&mut player, &[typing("cr"), key(Key::Escape)]);
    player.click("Width");
    let all = || stroke(Modifiers::COMMAND, Key::A);
    within_a_frame(
        &mut player,
        &[all(), typing("120"), key(Key::Tab), all(), typing("90"), key(Key::Enter)],
    );
    assert_eq!(player.game().board().setup().grid.unwrap().to_string(), "T120,90");
    assert_eq!(player.live_cells(), before);
}

#[test]
fn keys_and_clicks_on_the_board_act_in_the_order_that_they_came_in() {
    let mut player = Player::new();
    let [first, second, third] = [10, 20, 30].map(|x| click_at(player.place_of(x, 20)));
    within_a_frame(&mut player, &[first, typing("c"), second, typing("3"), third]);
    assert_eq!(player.live_cells(), [(20, 20)]);

    within_a_frame(&mut player, &[stroke(Modifiers::COMMAND, Key::A), key(Key::Delete)]);
    assert_eq!(player.live_cells(), []);

    player.click("Stamp");
    let [here, there] = [-20, 20].map(|x| vec![Event::PointerMoved(player.place_of(x, 0))]);
    within_a_frame(&mut player, &[here, key(Key::Enter), there]);
    assert_eq!(player.live_cells()[0], (-20, -1));
}

#[test]
fn a_held_key_does_not_pile_up_behind_slow_frames() {
    let mut player = Player::new();
    let repeats = (0..15).flat_map(|_| typing("n").into_iter().take(2));
    player.harness.input_mut().events.extend(repeats);
    player.harness.step();
    assert_eq!(player.game().board().generation(), 15);
}

#[test]
fn a_double_click_that_opens_a_pattern_or_closes_a_notice_draws_nothing() {
    for double_click in DOUBLE_CLICKS {
        let opened = |click: Gesture| {
            let mut player = Player::new();
            ["Lab", "Biomorphs", "Life patterns"].into_iter().for_each(|name| player.click(name));
            let place = middle(&player, "Open child 2 on the board");
            click(&mut player, place);
            assert!(!player.game().lab.is_open());
            (player.live_cells(), player.game().board().history().next_undo())
        };
        assert_eq!(opened(double_click), opened(ONE_CLICK));

        let mut player = Player::new();
        // The board now lies under the notice.
        ["Big", "Clear"].into_iter().for_each(|name| player.click(name));
        let place = middle(&player, "Close");
        double_click(&mut player, place);
        assert_eq!((player.sees("The board is clear"), player.live_cells()), (false, vec![]));
    }
}

#[test]
fn a_double_click_in_a_lesson_answers_no_question_unseen() {
    let right = "Born with 3 neighbours, survives with 2 or 3";
    let path = ["Learn", "The four rules", "Next", right, "Next", "One cell"];
    let after = |click: Gesture, last: usize| {
        let mut player = Player::new();
        path[..last].iter().for_each(|name| player.click(name));
        let place = middle(&player, path[last]);
        click(&mut player, place);
        let step = player.game().lessons.active().map(|it| (it.index, it.attempt.is_done));
        (step, ["Not that one", "Your guess", "are wrong"].map(|words| player.sees(words)))
    };
    let mut traps = 0;
    for (last, name) in path.iter().enumerate().skip(1) {
        let once = after(ONE_CLICK, last);
        for double_click in DOUBLE_CLICKS {
            assert_eq!(after(double_click, last), once, "{name}");
        }
        let twice = after(|player, place| (0..2).for_each(|_| ONE_CLICK(player, place)), last);
        traps += usize::from(twice != once);
    }
    assert!(traps > 0, "a later click in the same place does count");
}

#[test]
fn a_double_click_on_forget_my_progress_leaves_its_undo() {
    for double_click in DOUBLE_CLICKS {
        let mut player = Player::new();
        player.open_tab("Learn");
        for name in ["The four rules", "Next", "Back to my board"] {
            player.click(name);
        }
        player.control("Forget my progress").scroll_to_me();
        player.harness.run_steps(8);
        let place = middle(&player, "Forget my progress");
        double_click(&mut player, place);
        assert!(player.game().lessons.active().is_none() && player.sees("progress is forgotten"));
        player.click("Undo");
        assert_eq!(player.game().preferences.settings.learned.len(), 1);
    }
}

#[test]
fn a_double_click_does_not_act_on_the_look_alike_that_takes_the_first_ones_place() {
    for double_click in DOUBLE_CLICKS {
        let mut player = Player::new();
        ["Lab", "Biomorphs"].into_iter().for_each(|name| player.click(name));
        let (child, place) =
            (player.game().lab.breeding.trees.litter()[4], middle(&player, "Child 5"));
        double_click(&mut player, place);
        assert_eq!(player.game().lab.breeding.trees.parent(), child);

        let mut player = Player::new();
        player.harness.state_mut().1.apply(Compare::Rules);
        player.press(Key::V);
        let last = middle(&player, "Remove this board");
        let row = player.control("Remove this board").rect().height();
        double_click(&mut player, last - egui::vec2(0.0, row + 6.0));
        assert_eq!(player.game().workspace().panes().len(), 2);
    }
}

#[test]
fn a_control_that_stays_takes_both_halves() {
    for double_click in DOUBLE_CLICKS {
        let mut player = Player::new();
        player.click("Clear");
        let cell = player.place_of(5, 5);
        double_click(&mut player, cell);
        assert_eq!(player.live_cells(), []);
        player.click("Undo");
        assert_eq!(player.live_cells(), [(5, 5)]);

        player.click("Blinker");
        player.open_tab("Stats");
        for name in ["One generation", "Start", "Pause when the fate is decided", "Light theme"] {
            let (place, settings) =
                (middle(&player, name), player.game().preferences.settings.clone());
            double_click(&mut player, place);
            assert_eq!(
                (player.game().board().generation(), player.game().workspace().is_running()),
                (2, false)
            );
            assert_eq!(player.game().preferences.settings, settings);
        }
    }
}
