//! A table is edited beside its board.

use egui::{Event, Key, Modifiers, vec2};
use egui_kittest::kittest::Queryable;
use vivarium::game::Adjust;

use crate::handheld::{SHORT, SIDEWAYS};
use crate::player::Player;

const FIELD: &str = "The rule's table";

/// Opens the editor on WireWorld, with one cell of copper on the board.
fn editing() -> Player {
    let mut player = Player::new();
    player.click("Clear");
    player.open_tab("Rule");
    player.type_into("Type any rule", "WireWorld");
    player.click_cells(&[(0, 0)]);
    player.click("Edit the table");
    player
}

fn text(player: &Player) -> String {
    player.control(FIELD).value().unwrap()
}

fn retype(player: &mut Player, old: &str, new: &str) {
    let changed = text(player).replace(old, new);
    assert_ne!(changed, text(player));
    player.control(FIELD).focus();
    player.settle();
    player.chord(Modifiers::COMMAND, Key::A);
    player.harness.event(Event::Text(changed));
    player.harness.run_steps(40);
}

fn rule(player: &Player) -> String {
    player.game().board().setup().rule.to_string()
}

#[test]
fn a_changed_row_takes_effect_in_a_copy_of_the_built_in_rule() {
    let mut player = editing();
    assert_eq!(rule(&player), "WireWorld");
    retype(&mut player, "3, 1,a,p,q,r,s,t,u, 1", "3, a,b,c,d,e,f,g,h, 0");
    assert_eq!(rule(&player), "My-WireWorld");
    assert!(player.sees("The board now runs by this table"));
    player.click("Done");
    assert_eq!(player.live_cells().len(), 1);
    player.step(1);
    assert_eq!(player.live_cells(), []);
}

#[test]
fn a_mistake_shows_its_line_and_leaves_the_rule_alone() {
    let mut player = editing();
    retype(&mut player, "n_states:4", "n_states:3");
    assert!(player.sees("There is no state 3") && player.sees("Line"));
    assert_eq!(rule(&player), "WireWorld");
    player.click("Done");
    player.open_tab("Play");
    player.open_tab("Rule");
    player.click("Go on editing the table");
    assert!(text(&player).contains("n_states:3"));
    retype(&mut player, "n_states:3", "n_states:5");
    assert_eq!(player.game().board().setup().rule.states().last(), 4);
}

#[test]
fn undo_brings_back_the_table_as_it_was() {
    let mut player = editing();
    retype(&mut player, "n_states:4", "n_states:5");
    player.press(Key::Escape);
    player.chord(Modifiers::COMMAND, Key::Z);
    assert_eq!(rule(&player), "WireWorld");
    assert!(text(&player).contains("n_states:4"));
}

#[test]
fn a_copy_keeps_its_looks_and_does_not_become_the_saved_rule() {
    let mut player = editing();
    let saved = player.game().preferences.settings.to_ron();
    retype(&mut player, "n_states:4", "n_states:5");
    let rule = &player.game().board().setup().rule;
    let titles = [3, 4].map(|state| rule.state_title(state).to_string());
    assert!(titles[0].contains("copper") && !titles[1].contains("copper"), "{titles:?}");
    assert_eq!(player.game().preferences.settings.to_ron(), saved);
}

#[test]
fn the_button_and_the_words_of_a_mistake_both_go_to_its_line() {
    for control in ["Go to line", "There is no state 9"] {
        let mut player = editing();
        let padding = "# שלום\n".repeat(200);
        retype(&mut player, "symmetries:", &format!("{padding}symmetries:"));
        retype(&mut player, "3, 1,a,p,q,r,s,t,u, 1", "3, 1,a,p,q,r,s,t,u, 9");
        player.chord(Modifiers::CTRL, Key::Home);
        player.harness.run_steps(10);
        let top = player.control(FIELD).rect().top();
        player.harness.get_by_label_contains(control).click();
        player.harness.run_steps(10);
        assert!(player.control(FIELD).rect().top() < top - 2000.0, "{control}");
        player.harness.event(Event::Text("#".into()));
        player.harness.run_steps(40);
        assert!(text(&player).contains("\n#3, 1,a,p,q,r,s,t,u, 9"), "{control}");
        assert!(!player.sees("Go to line"));
    }
}

#[test]
fn the_first_tap_places_the_caret_and_the_keyboard_leaves_it_in_sight() {
    for (size, above) in [(SHORT, [390.0, 370.0]), (SIDEWAYS, [844.0, 170.0])] {
        let mut player = Player::handheld(size);
        player.given(Adjust::Rule("WireWorld".parse().unwrap()));
        player.explore("tab-rule");
        player.tap("Edit the table");
        player.tap_at(player.control(FIELD).rect().right_top() + vec2(-20.0, 30.0));
        player.resize(above);
        player.harness.event(Event::Text("~".into()));
        player.harness.run_steps(10);
        let line = text(&player).lines().position(|line| line.contains('~'));
        assert!(matches!(line, Some(0..=3)), "{size:?}: {line:?}");
        let caret = player.harness.output().platform_output.ime.unwrap().cursor_rect;
        assert!(player.window().contains_rect(caret), "{size:?}: {caret:?}");
    }
}
