//! The row of tabs and the side panel, by mouse, keys and fingers.

use egui::{Key, Modifiers, PointerButton, Pos2, TouchPhase, vec2};
use vivarium::game::{Settings, Tabs};

use crate::disk::Disk;
use crate::handheld::{SIDEWAYS, UPRIGHT};
use crate::player::Player;
use crate::touch::finger;

impl Player {
    fn tab_names(&self) -> Vec<String> {
        self.game().workspaces.tabs().iter().map(|it| it.tab_name().to_string()).collect()
    }

    fn current_tab(&self) -> usize {
        self.game().workspaces.current()
    }

    fn alt(&mut self, key: Key) {
        self.chord(Modifiers::ALT, key);
    }

    fn place_of_tab(&self, number: u32) -> egui::Rect {
        let name = vivarium::text::Message::new("tabs-numbered").with("number", number);
        self.control(&self.says(vivarium::text::Message::new("tabs-named").with("name", name)))
            .rect()
    }

    fn click_with(&mut self, button: PointerButton, place: Pos2) {
        self.drag(button, &[place]);
    }

    /// Takes a frame for each step, as a real drag does.
    fn drag_slowly(&mut self, from: Pos2, to: Pos2) {
        let button = |pos, pressed| egui::Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        self.harness.hover_at(from);
        self.harness.event(button(from, true));
        (1..=8).for_each(|step| self.harness.hover_at(from.lerp(to, step as f32 / 8.0)));
        self.harness.event(button(to, false));
        self.settle();
    }
}

#[test]
fn the_row_shows_only_with_two_tabs_and_each_has_its_own_board_and_undo() {
    let mut player = Player::new();
    let (welcome, canvas) = (player.live_cells(), player.canvas());
    assert!(!player.sees("Tab: ") && !player.sees("All tabs"));
    player.click("File");
    player.click("New tab");
    player.click_cells(&[(1, 1)]);
    assert!(player.canvas().top() >= player.control("Tab: Board 2*").rect().bottom());
    player.click("Tab: Board 1");
    player.chord(Modifiers::COMMAND, Key::Z);
    assert_eq!(player.live_cells(), welcome);
    player.click_with(PointerButton::Middle, player.control("Tab: Board 2*").rect().center());
    assert!(!player.sees("Tab: ") && player.canvas() == canvas);
    player.click("Reopen");
    assert_eq!(player.live_cells(), [(1, 1)]);
    player.click("Close Board 2");
    assert_eq!(player.tab_names(), ["Board 1"]);
}

#[test]
fn every_action_has_a_key_that_a_browser_allows_and_none_fires_its_plain_letter() {
    let mut player = Player::new();
    let welcome = player.live_cells();
    player.alt(Key::C);
    player.alt(Key::T);
    player.chord(Modifiers::COMMAND, Key::T);
    player.alt(Key::J);
    assert_eq!(player.tab_names(), ["Board 1", "Board 2", "Board 4", "Board 3"]);
    let (command, alt) = (Modifiers::COMMAND, Modifiers::ALT);
    let turns = [
        (alt, Key::N, 3),
        (command, Key::Tab, 0),
        (alt, Key::P, 3),
        (alt, Key::Num2, 1),
        (alt, Key::Num8, 1),
        (command, Key::Num9, 3),
        (command | Modifiers::SHIFT, Key::Tab, 2),
        (alt, Key::Num2, 1),
    ];
    for (modifiers, key, index) in turns {
        player.chord(modifiers, key);
        assert_eq!(player.current_tab(), index, "{key:?}");
    }
    player.alt(Key::R);
    assert_eq!((player.live_cells(), player.reads("Generation")), (welcome, "0".into()));
    player.alt(Key::U);
    assert_eq!(player.game().workspaces.underlay().unwrap().tab_name().to_string(), "Board 4");
    player.alt(Key::W);
    assert_eq!(player.tab_names().len(), 3);
    player.alt(Key::Z);
    assert_eq!((player.tab_names().len(), player.current_tab()), (4, 1));
}

#[test]
fn a_tab_is_dragged_to_another_place_in_either_direction_of_reading() {
    for is_hebrew in [false, true] {
        let mut player = Player::new();
        if is_hebrew {
            player.switch_to_hebrew();
        }
        (0..2).for_each(|_| player.alt(Key::T));
        let [first, last] = [1, 3].map(|number| player.place_of_tab(number).center());
        assert_eq!(first.x > last.x, is_hebrew);
        player.drag_slowly(first, last);
        assert_eq!(player.tab_names(), ["Board 2", "Board 3", "Board 1"]);
        assert_eq!(player.current_tab(), 2);
    }
}

#[test]
fn a_tabs_own_menu_puts_it_underneath() {
    let mut player = Player::new();
    player.alt(Key::T);
    player.click_with(PointerButton::Secondary, player.place_of_tab(1).center());
    player.click("Show faintly underneath");
    assert!(player.current_tab() == 1 && player.game().workspaces.underlay().is_some());
    player.click("View");
    player.click("Show nothing underneath");
    assert!(player.game().workspaces.underlay().is_none());
}

#[test]
fn a_card_and_a_recent_board_open_in_a_new_tab() {
    let (mut player, mut disk) = (Player::new(), Disk::default());
    player.click_with(PointerButton::Middle, player.control("Glider").rect().center());
    player.click_with(PointerButton::Secondary, player.control("Block").rect().center());
    player.click("Open in a new tab");
    assert_eq!(player.tab_names(), ["Board 1", "Glider", "Block"]);
    disk.serve(&mut player.harness.state_mut().1);
    player.click("File");
    player.click("Recent boards…");
    player.click("Open in a new tab");
    disk.serve(&mut player.harness.state_mut().1);
    assert_eq!((player.tab_names().len(), player.live_cells().len()), (4, 5));
}

#[test]
fn on_a_phone_many_tabs_scroll_under_a_finger_and_are_all_in_the_list() {
    for (size, language) in [(UPRIGHT, "en"), (UPRIGHT, "he"), (SIDEWAYS, "he")] {
        let mut player = Player::handheld_with(size, language, None);
        (0..11).for_each(|_| player.given(Tabs::New));
        let (last, window) = (player.place_of_tab(12), player.window());
        assert!(window.contains_rect(last) && last.height() >= 44.0, "{last:?} in {window:?}");
        assert!(!window.intersects(player.place_of_tab(1)));
        let (from, way) = (last.center(), if language == "he" { -1.0 } else { 1.0 });
        let from = from - vec2(way * 120.0, 0.0);
        finger(&mut player, 0, TouchPhase::Start, from);
        for step in 1..=5 {
            finger(&mut player, 0, TouchPhase::Move, from + vec2(way * 20.0 * step as f32, 0.0));
        }
        finger(&mut player, 0, TouchPhase::End, from + vec2(way * 100.0, 0.0));
        player.settle();
        assert!(way * (player.place_of_tab(12).left() - last.left()) > 60.0);
        assert_eq!((player.current_tab(), player.tab_names()[10].as_str()), (11, "Board 11"));

        player.click(&player.says("tabs-list"));
        player.click(
            &player.says(vivarium::text::Message::new("tabs-numbered").with("number", 1u32)),
        );
        assert!(player.current_tab() == 0 && window.contains_rect(player.place_of_tab(1)));
    }
}

#[test]
fn the_side_panel_hides_and_that_is_remembered() {
    let mut player = Player::new();
    player.click("View");
    player.click("Hide the side panel");
    assert!(!player.sees("Library") && player.canvas().width() == player.window().width());
    assert!(
        Settings::from_ron(&player.game().preferences.settings.to_ron()).unwrap().hides_side_panel
    );
    player.click("Show the side panel");
    assert!(player.sees("Library"));
    player.alt(Key::S);
    assert!(!player.sees("Library"));
    player.press(Key::O);
    assert!(player.sees("Library"), "the census needs it");
}
