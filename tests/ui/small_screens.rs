//! The board comes first on phones, tablets and projectors.

use egui::{Event, Key, Modifiers, PointerButton, TouchPhase, vec2};
use vivarium::engine::Snapshot;
use vivarium::game::{
    Adjust, Command, Edit, Effect, Learn, Notice, Pointer, Prefer, Reply, Select, Settings, Tool,
};
use vivarium::library::{Choice, Entry, Lesson};
use vivarium::pattern::{Point, Rect};
use vivarium::task::Budget;

use crate::handheld::{HANDHELDS, SHORT, SIDEWAYS, UPRIGHT};
use crate::player::Player;
use crate::touch::finger;

fn entry(id: &str) -> &'static Entry {
    Entry::find(id).unwrap()
}

fn board_size(player: &Player) -> (u64, u64) {
    let area = player.game().board().area();
    (area.width, area.height)
}

fn cell_points(player: &Player) -> f64 {
    player.game().workspace().view().cell_points()
}

/// Returns what the platform would have stored by now, if anything.
fn stored(player: &mut Player) -> Option<Settings> {
    let game = &mut player.harness.state_mut().1;
    std::iter::from_fn(|| game.take_effect()).find_map(|effect| {
        let Effect::SaveSettings(change) = effect else { return None };
        let mut settings = Settings::default();
        change.apply_to(&mut settings);
        Some(settings)
    })
}

#[test]
fn the_board_has_two_thirds_of_the_first_screen_in_cells_that_a_finger_can_hit() {
    for size in HANDHELDS.into_iter().chain([[360.0, 640.0], [667.0, 375.0], [1180.0, 820.0]]) {
        for language in ["en", "he"] {
            let player = Player::handheld_with(size, language, None);
            let (share, cell) = (player.board_share(), cell_points(&player));
            println!("{size:?} {language}: {share}, {:?} cells of {cell}", board_size(&player));
            assert!(share >= 2.0 / 3.0 && cell >= 16.0, "{size:?} {language}: {share}, {cell}");
            assert!(player.sees(&player.says("notice-welcome")));
            for key in ["compact-menu", "undo", "start", "step", "clear", "sheet-unfold"] {
                let name = player.says(key);
                let is_large = player.control(&name).rect().size().min_elem() >= 43.9;
                assert!(is_large && player.can_reach(&name), "{size:?}: {name}");
            }
        }
    }
}

#[test]
fn the_first_boards_patterns_never_collide() {
    for size in HANDHELDS.into_iter().chain([[320.0, 480.0], [844.0, 320.0]]) {
        let player = Player::handheld(size);
        let (board, (width, height)) = (player.game().board(), board_size(&player));
        let start = Snapshot::new(board.setup().clone(), board.engine().cells());
        let mut engine = start.start(Default::default());
        // The ship takes two generations a cell, and the periods are 2, 3, 4 and 15.
        engine.advance_to(60 * width.min(height), Budget::UNLIMITED).unwrap();
        assert!(board.population() >= 48 && engine.cells() == *start.cells, "{size:?}");
    }
}

#[test]
fn the_first_board_turns_with_the_phone_until_it_is_drawn_on() {
    let mut player = Player::handheld(UPRIGHT);
    assert_eq!(board_size(&player), (24, 45));
    player.resize(SIDEWAYS);
    assert_eq!(board_size(&player), (52, 18));
    assert!(player.game().board().history().next_undo().is_none() && stored(&mut player).is_none());
    player.explore("tab-play");
    assert_eq!(board_size(&player), (52, 18));
    player.tap("Hide the panel");
    player.tap_at(player.place_of(-25, 8));
    let cells = player.live_cells();
    player.resize(UPRIGHT);
    assert!(cells.contains(&(-25, 8)));
    assert_eq!((board_size(&player), player.live_cells()), ((52, 18), cells));
}

#[test]
fn a_stored_size_stays_even_if_it_is_the_desktops_default() {
    for size in [(96, 64), (200, 30)] {
        let mut player = Player::handheld(UPRIGHT);
        player.given(Adjust::Spec(format!("B3/S23:T{},{}", size.0, size.1).parse().unwrap()));
        let player = Player::handheld_with(UPRIGHT, "en", Some(stored(&mut player).unwrap()));
        assert_eq!(board_size(&player), size);
        assert!(cell_points(&player) >= 16.0, "the view closes in instead");
    }
    let mut player = Player::handheld(UPRIGHT);
    player.given(Prefer::ShowCounts(true));
    let again = Player::handheld_with(UPRIGHT, "en", Some(stored(&mut player).unwrap()));
    assert_eq!(board_size(&again), board_size(&player));
}

#[test]
fn a_second_new_window_leaves_the_size_that_the_first_has_stored() {
    let [mut first, mut second] = [UPRIGHT; 2].map(Player::handheld);
    first.given(Adjust::Spec("B3/S23:T200,30".parse().unwrap()));
    let mut settings = stored(&mut first).unwrap();
    second.given(Reply::Focused(Some(Ok(settings.clone().into()))));
    second.resize(SIDEWAYS);
    second.given(Prefer::ShowCounts(true));
    let game = &mut second.harness.state_mut().1;
    let change = std::iter::from_fn(|| game.take_effect()).find_map(|effect| match effect {
        Effect::SaveSettings(change) => Some(change),
        _ => None,
    });
    change.unwrap().apply_to(&mut settings);
    assert_eq!(board_size(&Player::handheld_with(UPRIGHT, "en", Some(settings))), (200, 30));
}

#[test]
fn the_first_board_grows_for_a_pattern_that_needs_more_room() {
    let mut player = Player::handheld(UPRIGHT);
    player.explore("tab-play");
    player.tap("Gosper glider gun");
    assert_eq!((player.live_cells().len(), board_size(&player)), (36, (48, 48)));
    assert!(player.is_in_plain_sight(player.game().board().area()), "a notice hides the gun");
    player.given(Edit::open(entry("glider")));
    assert_eq!(board_size(&player), (24, 45));
}

#[test]
fn the_top_row_names_any_rule_but_life() {
    for size in [UPRIGHT, SIDEWAYS] {
        let mut player = Player::handheld(size);
        let names = |player: &Player, name| player.painted_words().iter().any(|it| it == name);
        assert!(!names(&player, "Life"));
        player.given(Adjust::Rule("B36/S23".parse().unwrap()));
        assert!(names(&player, "HighLife"));
        player.tap("Clear");
        assert!(names(&player, "HighLife") && names(&player, "The board is clear."));
    }
}

/// Returns a square of three cells in each corner, at each side and in the middle of the board.
fn spots(player: &Player) -> Vec<Rect> {
    let board = player.game().board().area();
    let ys = [board.y, -1, board.bottom() - 3];
    let columns = [board.x, -1, board.right() - 3].map(|x| ys.map(|y| Point::new(x, y)));
    columns.as_flattened().iter().map(|&corner| Rect::square(corner, 3)).collect()
}

#[test]
fn no_bar_covers_a_selection_or_a_stamp_wherever_it_is() {
    let players = HANDHELDS.into_iter().map(Player::handheld);
    let with_a_mouse = [[1280.0, 800.0], [960.0, 540.0]].map(|it| Player::with_window(it, 1.0));
    for mut player in players.chain(with_a_mouse) {
        let window = player.window();
        player.given(Adjust::Rule("WireWorld".parse().unwrap()));
        player.given(Edit::Random);
        player.given(Pointer::Choose(Tool::Select));
        for spot in spots(&player) {
            let [from, to] = [0, 2].map(|far| player.place_of(spot.x + far, spot.y + far));
            player.drag(PointerButton::Primary, &[from, to]);
            player.given(Select::Copy);
            assert_eq!(player.game().workspace().editor().selected(), Some(spot), "{window:?}");
            player.given(Reply::Notice(Notice::CopyRefused));
            assert!(player.can_reach("Rotate right"));
            assert!(player.is_in_plain_sight(spot), "{spot:?} in {window:?}");
            player.given(Command::Dismiss(Notice::CopyRefused));
            player.given(Pointer::Cancel);
        }
        player.harness.remove_cursor();
        player.given(Select::All);
        player.settle();
        assert!(player.is_in_plain_sight(player.game().board().area()), "all in {window:?}");

        player.given(Adjust::Rule("Life".parse().unwrap()));
        player.given(Edit::Clear);
        player.given(Pointer::PickUp(entry("glider")));
        for spot in spots(&player) {
            let (from, to) = (player.place_of(0, 0), player.place_of(spot.x + 1, spot.y + 1));
            finger(&mut player, 0, TouchPhase::Start, from);
            finger(&mut player, 0, TouchPhase::Move, to);
            finger(&mut player, 0, TouchPhase::Move, to + vec2(0.5, 0.0));
            finger(&mut player, 0, TouchPhase::Move, to);
            finger(&mut player, 0, TouchPhase::End, to);
            player.settle();
            assert!(player.live_cells().contains(&(spot.x + 1, spot.y)), "{spot:?} in {window:?}");
            assert!(player.is_in_plain_sight(spot), "stamp at {spot:?} in {window:?}");
        }
    }
}

#[test]
fn notices_come_one_at_a_time() {
    let mut player = Player::handheld(SHORT);
    let notices = [Notice::SettingsBlocked, Notice::HistoryFull, Notice::StorageAtRisk];
    notices.iter().for_each(|notice| player.given(Reply::Notice(notice.clone())));
    let shown = |player: &Player| {
        notices.iter().filter(|&notice| player.sees(&player.says(notice.clone()))).count()
    };
    for _ in &notices {
        assert!(shown(&player) == 1 && player.board_share() > 0.55);
        player.tap("Close");
    }
    assert_eq!(shown(&player), 0);
}

#[test]
fn undo_and_the_tools_stay_in_reach_of_an_open_sheet() {
    for size in [SHORT, SIDEWAYS] {
        let mut player = Player::handheld(size);
        let start = player.control("Start").rect();
        for tab in ["tab-play", "tab-library", "tab-rule", "tab-stats", "tab-learn"] {
            player.explore(tab);
            player.tap("Clear");
            player.tap("Undo");
            assert!(player.live_cells().len() >= 48 && player.control("Start").rect() == start);
            for (name, tool) in [("Pan", Tool::Pan), ("Draw", Tool::Draw)] {
                if size == SHORT {
                    player.tap("Tools");
                }
                player.tap(name);
                assert_eq!(player.game().workspace().editor().tool, tool);
            }
        }
    }
}

#[test]
fn every_menu_is_behind_the_menu_button() {
    for size in [SHORT, SIDEWAYS] {
        let mut player = Player::handheld(size);
        for name in ["Menu", "Edit", "Select all", "Menu", "View", "Light theme"] {
            player.tap(name);
        }
        assert!(player.game().workspace().editor().selection.is_some());
        assert_eq!(player.game().preferences.settings.theme, vivarium::raster::Theme::Light);
        ["Menu", "Help", "Gestures"].into_iter().for_each(|name| player.tap(name));
        assert!(player.sees("pinch to zoom"));
        ["Close", "Menu", "עברית"].into_iter().for_each(|name| player.tap(name));
        assert!(player.control("תפריט").rect().left() > size[0] / 2.0);
    }
}

fn type_text(player: &mut Player, text: &str) {
    player.harness.event(Event::Text(text.into()));
    player.settle();
}

#[test]
fn a_field_and_its_results_stay_above_the_keyboard() {
    for (size, height) in [(UPRIGHT, 350.0), (SIDEWAYS, 150.0), ([768.0, 1024.0], 700.0)] {
        let above = [size[0], height];
        let mut player = Player::handheld(size);
        let (board, place) = (board_size(&player), player.place_of(3, 3));
        player.explore("tab-library");
        player.tap("Search");
        player.resize(above);
        type_text(&mut player, "pulsar");
        assert!(player.can_reach("Search") && player.can_reach("Pulsar"), "{above:?}");
        player.press(Key::Enter);
        player.resize(size);

        player.explore("tab-play");
        player.tap("Width");
        player.resize(above);
        player.chord(Modifiers::COMMAND, Key::A);
        type_text(&mut player, "wide");
        player.press(Key::Enter);
        let problem = egui_kittest::kittest::Queryable::get_by_label_contains(
            &player.harness,
            "whole number",
        );
        assert!(player.can_reach("Width") && problem.rect().bottom() <= height, "{above:?}");
        player.press(Key::Escape);
        player.resize(size);
        player.tap("Hide the panel");
        assert_eq!((board_size(&player), player.place_of(3, 3)), (board, place));

        ["Menu", "Edit", "Go to generation or cell…"].into_iter().for_each(|name| player.tap(name));
        player.resize(above);
        type_text(&mut player, "12");
        assert!(player.can_reach("Generation to go to"), "{above:?}");
        player.tap("Go");
        player.wait(2);
        assert_eq!(player.game().board().generation(), 12);
    }
}

#[test]
fn a_field_keeps_the_focus_when_the_phone_is_turned() {
    let mut player = Player::handheld(UPRIGHT);
    player.explore("tab-library");
    player.tap("Search");
    for (size, text) in [([390.0, 350.0], "pul"), ([844.0, 150.0], "sar")] {
        player.resize(size);
        type_text(&mut player, text);
    }
    player.tap("Pulsar");
    assert_eq!(player.live_cells().len(), 48);
}

#[test]
fn a_pinch_whose_first_finger_slipped_leaves_no_trace() {
    let traces = |player: &Player| {
        let (board, editor) = (player.game().board(), player.game().workspace().editor());
        let history = (board.history().next_undo(), board.history().next_redo());
        (player.live_cells(), board.fate(), history, editor.selected())
    };
    for has_undone in [false, true] {
        let mut player = Player::handheld(UPRIGHT);
        player.given(Edit::open(entry("blinker")));
        player.tap("Start");
        player.wait(120);
        player.tap("Pause");
        if has_undone {
            ["Clear", "Undo"].into_iter().for_each(|name| player.tap(name));
        }
        for tool in [Tool::Draw, Tool::Select, Tool::Why] {
            player.given(Pointer::Choose(tool));
            if tool == Tool::Select {
                player.swipe(player.place_of(-3, -3), player.place_of(3, 3));
            }
            let (before, cell) = (traces(&player), cell_points(&player));
            assert!(if has_undone { before.2.1.is_some() } else { before.1.is_some() });
            assert_eq!(before.3.is_some(), tool == Tool::Select);
            player.pinch(egui::pos2(60.0, 120.0), vec2(25.0, 30.0), 10.0);
            assert!(cell_points(&player) > cell);
            assert_eq!(traces(&player), before, "{tool:?}");
        }
    }
}

#[test]
fn a_finger_that_scrolls_the_sheet_leaves_the_slider_under_it_alone() {
    let mut player = Player::handheld(UPRIGHT);
    player.explore("tab-play");
    let (speed, slider) = (player.game().workspace().speed(), player.control("Speed").rect());
    player.swipe(slider.center(), slider.center() + vec2(4.0, -30.0));
    assert_eq!(player.game().workspace().speed(), speed);
    let moved = player.control("Speed").rect();
    assert!(moved.top() < slider.top() - 10.0);
    player.swipe(moved.center(), moved.right_center());
    assert_ne!(player.game().workspace().speed(), speed);
}

#[test]
fn a_pinch_marks_no_cell_in_a_lesson_and_keeps_the_corrections() {
    let mut player = Player::handheld(UPRIGHT);
    player.given(Learn::Begin(&Lesson::all()[0]));
    player.given(Learn::GoTo(2));
    player.given(Learn::Choose(Choice::A));
    player.tap("Check");
    player.pinch(player.place_of(0, -1), vec2(0.0, 50.0), 5.0);
    assert_eq!(player.game().lessons.active().unwrap().attempt.marks.mistakes.len(), 3);
    player.swipe(player.place_of(0, -1), player.place_of(0, 1));
    player.tap("Check");
    assert!(player.game().lessons.active().unwrap().attempt.is_done);
}

#[test]
fn a_stroke_too_short_to_rule_a_pinch_out_is_drawn_when_the_finger_lifts() {
    let mut player = Player::handheld(UPRIGHT);
    player.tap("Clear");
    player.swipe(player.place_of(0, 0), player.place_of(2, 0));
    player.swipe(player.place_of(-5, 3), player.place_of(5, 3));
    assert_eq!(player.live_cells().len(), 14);
    player.tap("Undo");
    assert_eq!(player.live_cells(), [(0, 0), (1, 0), (2, 0)]);
}

#[test]
fn a_pattern_that_ends_a_lesson_says_so_and_offers_the_way_back() {
    for mut player in [Player::handheld(SHORT), Player::handheld(SIDEWAYS), Player::new()] {
        player.given(Learn::Begin(&Lesson::all()[0]));
        player.tap("Next");
        player.explore("tab-library");
        player.tap("Beehive");
        assert!(player.sees("You have left the lesson “The four rules”"));
        player.tap("Back to the lesson");
        assert!(player.sees("The rules have a short name"));
    }
}

#[test]
fn at_200_percent_on_a_projector_the_board_is_the_largest_thing() {
    for size in [[1280.0, 720.0], [1920.0, 1080.0], [1024.0, 768.0]] {
        let mut player = Player::with_window(size, 1.0);
        player.given(Prefer::InterfacePercent(200));
        // The harness counts its window in points, which have just doubled.
        player.resize(size.map(|side| side / 2.0));
        assert_eq!(player.game().workspace().view().screen().pixels_per_point, 2.0);
        let share = |player: &Player| player.canvas().area() / player.window().area();
        assert!(share(&player) >= 2.0 / 3.0, "{size:?}");
        player.given(Learn::Begin(&Lesson::all()[0]));
        let (canvas, window) = (player.canvas(), player.window());
        let sheet = (window.width() - canvas.width())
            * (canvas.bottom() - player.control("Learn").rect().top());
        assert!(canvas.area() > sheet && player.can_reach("Next"), "{size:?}");
    }
}
