use egui::{Event, Key, Modifiers};
use vivarium::game::RunSpeed;

use crate::player::Player;

#[test]
fn the_main_keys_do_what_their_buttons_say() {
    let mut player = Player::new();
    let welcome = player.live_cells();
    player.press(Key::N);
    assert_eq!(player.reads("Generation"), "1");
    player.press(Key::R);
    let soup = player.live_cells();
    assert!(
        soup.len() > 2000 && player.sees(&format!("seed {}", player.game().workspace().seed()))
    );
    player.press(Key::C);
    assert!(player.sees("Empty board"));

    player.chord(Modifiers::COMMAND, Key::Z);
    assert_eq!(player.live_cells(), soup);
    (0..2).for_each(|_| player.chord(Modifiers::COMMAND, Key::Z));
    assert_eq!(player.live_cells(), welcome);
    player.chord(Modifiers::COMMAND, Key::Y);
    player.chord(Modifiers::COMMAND | Modifiers::SHIFT, Key::Z);
    assert_eq!(player.live_cells(), soup);

    player.press(Key::Equals);
    assert_eq!(player.game().preferences.settings.speed, RunSpeed::per_second(15));
    (0..9).for_each(|_| player.press(Key::Minus));
    assert_eq!(player.game().preferences.settings.speed, RunSpeed::per_second(1));
}

#[test]
fn a_command_chord_never_fires_the_plain_letter() {
    let mut player = Player::new();
    let before = player.game().board().version();
    [Key::C, Key::R, Key::N].into_iter().for_each(|key| player.chord(Modifiers::COMMAND, key));
    assert_eq!(player.game().board().version(), before);
}

#[test]
fn holding_n_repeats_and_holding_space_does_not() {
    let mut player = Player::new();
    for key in [Key::N, Key::Space] {
        (0..4).for_each(|_| {
            player.harness.event(Event::Key {
                key,
                physical_key: None,
                pressed: true,
                repeat: false,
                modifiers: Modifiers::NONE,
            })
        });
    }
    player.settle();
    assert_eq!(
        (player.reads("Generation").as_str(), player.game().workspace().is_running()),
        ("4", true)
    );
}

#[test]
fn space_does_not_press_the_last_button_clicked() {
    let mut player = Player::new();
    player.click("Random");
    let seed = player.game().workspace().seed();
    player.press(Key::Space);
    assert_eq!(
        (player.game().workspace().seed(), player.game().workspace().is_running()),
        (seed, true)
    );
}

#[test]
fn a_text_field_and_a_widget_reached_by_tab_get_their_keys_first() {
    let mut player = Player::new();
    let before = player.live_cells();
    player.click("Seed");
    [Key::C, Key::Space, Key::Escape].into_iter().for_each(|key| player.press(key));
    player.press(Key::Tab);
    player.press(Key::Space);
    assert!(player.sees("Random") && egui::Popup::is_any_open(&player.harness.ctx));
    assert_eq!((player.live_cells(), player.game().workspace().is_running()), (before, false));
}

#[test]
fn help_opens_by_key_and_holds_the_games_keys_back() {
    let mut player = Player::new();
    player.press(Key::F1);
    for topic in [
        "Overcrowding",
        "B3/S23 mean",
        "What is a glider",
        "John Conway",
        "vanish",
        "finite board",
        "never uses the network",
    ] {
        assert!(player.sees(topic), "{topic}");
    }
    player.press(Key::N);
    player.press(Key::Questionmark);
    assert!(player.sees("Ctrl+Y or Ctrl+Shift+Z") && !player.sees("Overcrowding"));
    player.press(Key::Escape);
    assert_eq!((player.sees("Ctrl+Y"), player.reads("Generation").as_str()), (false, "0"));
}

#[test]
fn the_cell_cursor_draws_and_stays_in_sight() {
    let mut player = Player::new();
    player.click("Big");
    [Key::C, Key::K, Key::Enter].into_iter().for_each(|key| player.press(key));
    (0..2).for_each(|_| player.chord(Modifiers::SHIFT, Key::ArrowRight));
    (0..20).for_each(|_| player.press(Key::ArrowDown));
    player.press(Key::Enter);
    assert_eq!(player.live_cells(), [(0, 0), (1, 0), (2, 0), (2, 20)]);
    assert!(player.place_of(2, 20).y < player.control("Start").rect().top());
    player.press(Key::Space);
    assert!(player.game().workspace().is_running());
    player.press(Key::Escape);
    assert!(!player.sees("Arrows move"));
}

#[test]
fn tab_reaches_every_control_and_each_has_a_name() {
    use egui_kittest::kittest::{NodeT, Queryable};
    let mut player = Player::new();
    let mut reached = Vec::new();
    for _ in 0..70 {
        player.press(Key::Tab);
        reached.extend(
            player
                .harness
                .query_by(|node| node.is_focused() && node.parent().is_some())
                .map(|node| node.accesskit_node().label()),
        );
    }
    assert!(!reached.contains(&None), "{reached:?}");
    for name in [
        "Help",
        "Copy link",
        "Stats",
        "Library",
        "Diehard",
        "Width",
        "Walls",
        "Colours",
        "Start",
        "Speed",
        "Pan",
        "The board",
    ] {
        assert!(reached.contains(&Some(name.into())), "{name}");
    }
}
