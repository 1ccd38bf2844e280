//! The Find panel, by mouse, by keys and by touch.

use std::time::Duration;

use egui::{Key, Modifiers};
use vivarium::game::{
    Adjust, Edit, FindGoal, FindOption, Finding, Fixed, Learn, Pointer, Select, Tool,
};
use vivarium::library::Lesson;
use vivarium::pattern::{Point, Rect};
use vivarium::text::Message;

use crate::handheld::{SHORT, SIDEWAYS};
use crate::player::Player;

const DRAWING: [(i64, i64); 5] = [(1, 0), (2, 0), (0, 1), (1, 1), (1, 2)];

fn with_a_drawing(mut player: Player) -> Player {
    player.given(Edit::Clear);
    player.given(Adjust::Infinite);
    DRAWING.into_iter().for_each(|(x, y)| player.given(Pointer::Tap(Point::new(x, y))));
    player
}

fn wait_for_the_answer(player: &mut Player) {
    while player.game().workspace().finding().is_searching() {
        std::thread::sleep(Duration::from_millis(5));
        player.wait(1);
    }
}

fn ghost_bounds(player: &Player) -> Rect {
    let search = player.game().workspace().finding().search().unwrap();
    search.proposal().unwrap().cells.bounds().unwrap()
}

#[test]
fn a_grandparent_is_found_from_the_edit_menu_and_taken_with_enter() {
    // The narrow window has no room for the side panel too, and the low one has two pages.
    for size in [[1280.0, 800.0], [1000.0, 600.0]] {
        let mut player = with_a_drawing(Player::with_window(size, 1.0));
        player.click("Edit");
        player.click("Find…");
        player.click("Generations back: more");
        player.click("Search");
        wait_for_the_answer(&mut player);
        assert!(player.sees("Found") && player.sees("The ghost on the board has"));
        assert!(player.is_in_plain_sight(ghost_bounds(&player)));
        player.press(Key::Escape);
        assert!(player.sees("The ghost on the board has"));
        player.press(Key::Enter);
        assert!(player.sees("Go 2 generations on") && player.live_cells() != DRAWING);
        player.step(2);
        assert_eq!(player.live_cells(), DRAWING);
        player.press(Key::Escape);
        assert!(!player.sees("Close Find") && player.sees("Library"));
    }
}

#[test]
fn the_selections_menu_has_find_and_none_states_its_bounds() {
    let mut player = with_a_drawing(Player::new());
    player.chord(Modifiers::COMMAND, Key::A);
    player.click("More");
    player.click("Find…");
    player.click("An oscillator");
    player.click("Period: more");
    player.click("Box width: more");
    player.click("Search");
    wait_for_the_answer(&mut player);
    assert!(player.sees("Proved: no oscillator of period 3 fits in 4 × 3"));
    player.click("Period: less");
    assert!(!player.sees("Proved"));
}

#[test]
fn a_long_search_is_stopped_by_its_button_or_escape_and_can_go_on() {
    let mut player = with_a_drawing(Player::new());
    player.given(Pointer::Tap(Point::new(19, 19)));
    player.given(Select::All);
    player.given(Finding::Open);
    player.given(Finding::Choose(FindGoal::Oscillator));
    player.given(Finding::Set(FindOption::Period(19)));
    player.click("Search");
    assert!(player.sees("Searching…"));
    player.click("Stop");
    player.given(Finding::SetTimeLimit(Duration::from_millis(10)));
    player.click("Keep searching");
    wait_for_the_answer(&mut player);
    assert!(player.sees("Unknown") && !player.sees("Proved"));
    player.given(Finding::SetTimeLimit(Duration::from_secs(3600)));
    player.click("Keep searching");
    player.press(Key::Escape);
    assert!(player.sees("Stopped") && player.game().workspace().editor().selected().is_some());
}

#[test]
fn a_finger_fixes_cells_and_takes_an_oscillator_either_way_up_in_both_languages() {
    for (size, language) in [(SHORT, "en"), (SIDEWAYS, "en"), (SHORT, "he"), (SIDEWAYS, "he")] {
        let mut player = Player::handheld_with(size, language, None);
        player.given(Edit::Clear);
        player.explore("tab-play");
        for label in ["compact-menu", "menu-edit", "find-open", "find-goal", "find-oscillator"] {
            player.tap_on(label);
        }
        player.tap_on(Message::new("find-less").with("name", Message::new("find-width")));
        player.tap_on("find-fix-alive");
        let area = player.game().workspace().editor().selected().unwrap();
        assert!(area.width == 6 && player.is_in_plain_sight(area), "{size:?}");
        let Point { x, y } = area.centre();
        player.swipe(player.place_of(x - 1, y), player.place_of(x + 1, y));
        player.tap_at(player.place_of(x - 1, y));
        let marks = Vec::from_iter(player.game().workspace().finding().marks.within(area));
        assert_eq!(marks, [x, x + 1].map(|x| (Point::new(x, y), Fixed::Alive)));
        player.tap_on("find-search");
        wait_for_the_answer(&mut player);
        assert!(player.is_in_plain_sight(ghost_bounds(&player)));
        let names = ["find-take", "find-another", "find-smaller", "find-back", "find-close"];
        let names = names.map(|key| player.says(key));
        player.assert_apart(&names.each_ref().map(String::as_str), player.window());
        player.tap_on("find-take");
        let taken = player.live_cells();
        assert!(taken.contains(&(x, y)) && taken.contains(&(x + 1, y)));
        player.step(2);
        assert_eq!(player.live_cells(), taken);
    }
}

#[test]
fn an_unsupported_rule_is_explained_and_a_task_has_no_find() {
    let mut player = with_a_drawing(Player::handheld(SIDEWAYS));
    player.given(Finding::Open);
    player.given(Adjust::Rule("345/2/4".parse().unwrap()));
    assert!(player.sees("two states") && player.can_reach("Search"));
    player.tap("Search");
    assert!(player.game().workspace().finding().search().is_none());
    player.given(Learn::Begin(&Lesson::challenges()[0]));
    for name in ["Menu", "Edit", "Find…"] {
        player.tap(name);
    }
    assert!(!player.sees("Close Find"));
}

#[test]
fn none_says_what_the_search_did_not_look_at() {
    let mut player = with_a_drawing(Player::new());
    player.given(Select::All);
    player.given(Finding::Open);
    player.given(Finding::Choose(FindGoal::Still));
    player.given(Finding::Set(FindOption::Margin(0)));
    player.click("Search");
    wait_for_the_answer(&mut player);
    assert!(player.sees("Proved") && !player.sees("the selected cells alone"));
    player.given(Pointer::Choose(Tool::Draw));
    player.given(Pointer::Tap(Point::new(4, 4)));
    assert!(player.sees("Proved") && player.sees("the selected cells alone"));

    player.given(Select::All);
    player.given(Finding::Choose(FindGoal::Placements));
    player.click("Search");
    wait_for_the_answer(&mut player);
    assert!(player.sees("hit within 4096 generations"));
}
