use std::time::Duration;

use egui::{Event, Key};
use vivarium::game::Effect;
use vivarium::pattern::font::cells_of_text;

use crate::player::Player;

const BUTTONS: [&str; 5] = ["Again", "Link", "GIF", "New", "Hide this card"];

fn type_text(player: &mut Player, text: &str) {
    player.harness.event(Event::Text(text.into()));
    player.settle();
}

fn watch(player: &mut Player, text: &str) {
    while !player.game().workspaces.greeting_writer.is_idle() {
        assert_eq!(player.game().workspaces.greeting_writer.failure(), None);
        std::thread::sleep(Duration::from_millis(20));
        player.harness.state_mut().1.tick(vivarium::task::Budget::UNLIMITED);
    }
    player.settle();
    player.wait(900);
    assert_eq!(player.game().board().engine().cells(), cells_of_text(text).unwrap());
    assert!(!player.sees("Write it"));
}

#[test]
fn a_name_and_one_key_make_a_message_that_can_be_sent() {
    let mut player = Player::new();
    player.open_tab("Library");
    player.click("Write a message");
    type_text(&mut player, "Jo");
    player.press(Key::Enter);
    watch(&mut player, "Jo");
    assert!(player.sees("The rules of Life wrote this in"));
    player.click("Again");
    assert!(player.game().board().generation() == 0 && player.sees("A message is hidden"));
    player.click("GIF");
    let game = &mut player.harness.state_mut().1;
    assert!(std::iter::from_fn(|| game.take_effect()).any(|it| matches!(it, Effect::SaveFile(_))));
    player.click("Link");
    assert!(player.sees(&player.says("address-title")), "the desktop has no address yet");
    player.press(Key::Escape);
    player.click("Hide this card");
    assert!(!player.sees("Again"));
}

#[test]
fn the_dialog_names_what_is_wrong_and_closing_it_ends_the_search() {
    let mut player = Player::new();
    let before = player.live_cells();
    player.click("Edit");
    player.click("Write a message");
    player.click("Write it");
    assert!(player.sees("Type a name or a few words first."));
    type_text(&mut player, "a@b");
    player.press(Key::Enter);
    assert!(player.sees("no shape for") && player.game().workspaces.greeting_writer.is_idle());
    player.type_into("A name or a few words", "Happy birthday");
    assert!(player.sees("Running time backwards"));
    player.press(Key::Escape);
    assert!(player.game().workspaces.greeting_writer.is_idle());
    assert_eq!(player.live_cells(), before);
}

#[test]
fn on_a_phone_the_words_and_the_card_stay_in_sight_whichever_way_it_is_held() {
    let mut player = Player::handheld([360.0, 640.0]);
    player.explore("tab-library");
    player.tap("Write a message");
    type_text(&mut player, "Hi Mum");
    player.tap("Write it");
    watch(&mut player, "Hi Mum");
    for size in [[360.0, 640.0], [640.0, 360.0]] {
        player.resize(size);
        player.wait(1);
        player.assert_apart(&BUTTONS, player.window());
        assert!(player.is_in_plain_sight(player.game().board().engine().bounds().unwrap()));
    }
}
