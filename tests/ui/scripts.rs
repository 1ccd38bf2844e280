//! Labels, named views, tours and the comments beside the board, through the real widgets.

use egui::{Event, Key, Modifiers, PointerButton, Shape, vec2};
use egui_kittest::kittest::Queryable;
use vivarium::format;
use vivarium::game::{Annotate, Edit, Opening, Play, Prefer, StepSize};

use crate::handheld::{SHORT, SIDEWAYS};
use crate::player::Player;

fn open(player: &mut Player, comments: &str) {
    let text = format!("#C {}\nx = 2, y = 2\n2o$2o!", comments.replace('\n', "\n#C "));
    player.given(Edit::open(Opening::of_file(format::read(text.as_bytes(), None).unwrap(), None)));
}

fn comments(player: &Player) -> Vec<String> {
    player.game().board().history().origin().about.comments.clone()
}

fn write(player: &mut Player, text: &str) {
    player.harness.event(Event::Text(text.into()));
    player.settle();
}

fn is_on_cell(player: &Player, label: &str, x: i64, y: i64) -> bool {
    player.harness.get_by_label(label).rect().center().distance(player.place_of(x, y)) < 1.0
}

#[test]
fn a_label_is_added_under_the_pointer_and_then_edited_moved_and_deleted() {
    let mut player = Player::new();
    open(&mut player, "[[ Z 10 ]]");
    let edit_at = |player: &mut Player, x, y| {
        player.harness.hover_at(player.place_of(x, y));
        player.settle();
        player.chord(Modifiers::SHIFT, Key::L);
    };
    edit_at(&mut player, 5, -4);
    write(&mut player, "A block");
    player.press(Key::Enter);
    assert!(is_on_cell(&player, "A block", 5, -4) && !player.game().workspace().is_running());

    edit_at(&mut player, 6, -4);
    player.chord(Modifiers::SHIFT, Key::Enter);
    write(&mut player, "here");
    player.click("Move…");
    player.click_cells(&[(-8, 6)]);
    assert_eq!(comments(&player), ["[[ Z 10 ]]", r#"[[ LABEL -8 6 10 "A block\nhere" ]]"#]);
    assert_eq!(player.live_cells().len(), 4);

    edit_at(&mut player, -8, 6);
    player.click("Delete");
    assert!(!player.sees("A block"));
    player.chord(Modifiers::COMMAND, Key::Z);
    assert!(is_on_cell(&player, "A block\nhere", -8, 6));
}

#[test]
fn views_are_named_with_a_key_and_cycled_with_the_slashes() {
    let mut player = Player::new();
    open(&mut player, "[[ Z 10 POI X 50 \"East\" ]]");
    assert!(player.sees("has a named view"));
    player.chord(Modifiers::SHIFT, Key::K);
    write(&mut player, "Home");
    player.press(Key::Enter);
    let x = |player: &Player| player.game().workspace().view().middle().cell.x;
    player.press(Key::Slash);
    assert!(x(&player) == 51 && player.sees("East") && player.sees("View 1 of 2"));
    player.press(Key::Backslash);
    assert!(x(&player) == 1 && player.sees("Home"));
    player.chord(Modifiers::COMMAND, Key::Backslash);
    player.click("Delete this view");
    player.click("View 1: East");
    assert_eq!((x(&player), comments(&player).len()), (51, 1));
}

#[test]
fn a_drag_takes_over_a_tour_and_its_card_resumes_it_in_full_screen_too() {
    for is_full_screen in [false, true] {
        let mut player = Player::new();
        player.given(Prefer::FullScreen(is_full_screen));
        open(&mut player, "[[ AUTOSTART Z 10 LABEL 0 0 10 \"Block\" T 100 X 20 \"Going east\" ]]");
        player.wait(10);
        assert!(player.sees("Going east") && player.sees("Block") && !player.sees("Resume"));
        let from = player.canvas().center();
        player.drag(PointerButton::Secondary, &[from, from + vec2(0.0, 90.0)]);
        player.click("Resume the tour");
        assert_eq!(player.game().workspace().view().middle().cell.y, 1);
        player.click("Hide this card");
        assert!(!player.sees("Going east"));
    }
}

#[test]
fn a_finger_adds_and_places_a_label_and_reaches_the_card_in_both_languages() {
    for (size, language) in [(SHORT, "en"), (SHORT, "he"), (SIDEWAYS, "he")] {
        let mut player = Player::handheld_with(size, language, None);
        open(
            &mut player,
            "[[ Z 20 T 50 \"A caption that is too long for one line of a phone\" POI X 2 ]]",
        );
        player.tap_on("compact-menu");
        player.tap_on("menu-edit");
        player.tap_on("label-add");
        write(&mut player, "גוש");
        player.tap_on("label-move");
        player.tap_at(player.place_of(8, 2));
        assert!(is_on_cell(&player, "גוש", 8, 2), "{size:?} {:?}", comments(&player));
        player.tap_on("views-next");
        let names = ["views-next", "views-previous", "script-resume", "script-hide-card"]
            .map(|it| player.says(it));
        player.assert_apart(&names.each_ref().map(String::as_str), player.canvas());
        assert!(names.iter().all(|name| player.control(name).rect().height() >= 44.0));
    }
}

#[test]
fn comments_are_read_beside_the_board_with_their_columns_lined_up() {
    for language in [false, true] {
        let mut player = Player::new();
        open(&mut player, "iiii  1\nWWWW  2\nab\tc\n[[ GRID THEME 2 ]]");
        if language {
            player.switch_to_hebrew();
        }
        player.chord(Modifiers::COMMAND, Key::Slash);
        let [narrow, wide] =
            ["iiii  1", "WWWW  2"].map(|it| player.harness.get_by_label(it).rect());
        assert!(narrow.x_range() == wide.x_range() && !narrow.intersects(player.canvas()));
        assert!(player.sees("ab      c") && player.sees("GRID, THEME"));
        player.click_cells(&[(3, 3)]);
        assert_eq!(player.live_cells().len(), 5);
        player.click(&player.says("comments-hide"));
        assert!(!player.sees("WWWW"));
    }
}

#[test]
fn the_comments_leave_room_for_the_transport_in_a_small_window() {
    for size in [[900.0, 640.0], [1024.0, 700.0], [1100.0, 700.0], [1280.0, 800.0]] {
        let mut player = Player::with_window(size, 1.0);
        open(&mut player, &"A line of prose that is as long as most are. ".repeat(2));
        player.given(Annotate::ShowComments(true));
        let names = ["Reset", "Back", "Start", "Random", "Clear", "Fit"];
        assert!(player.can_reach("Hide the comments"));
        player.assert_apart(&names, player.canvas());
        player.given(Play::SetStep(StepSize::Generations(11040)));
        player.assert_apart(&["Reset", "Fit", "Step: 11,040"], player.canvas());
    }
}

#[test]
fn a_flood_of_huge_labels_and_comments_paints_a_bounded_amount() {
    let mut player = Player::new();
    let label = format!("\n[[ LABEL 0 0 8 \"{}\" ]]", "Wide ".repeat(30));
    open(&mut player, &format!("[[ Z 32 LABELSIZE 1e9 ]]{}", label.repeat(10_000)));
    player.given(Annotate::ShowComments(true));
    let vertices = player.harness.output().shapes.iter().map(|clipped| match &clipped.shape {
        Shape::Text(text) => text.galley.num_vertices,
        _ => 0,
    });
    assert!((10_000..200_000).contains(&vertices.sum::<usize>()));
}
