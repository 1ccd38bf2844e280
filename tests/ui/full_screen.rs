//! The full screen, and its controls that fade.

use egui::{Key, Rect, TouchPhase, pos2};
use vivarium::game::{Edit, Learn};
use vivarium::library::Lesson;
use vivarium::raster::Scheme;

use crate::player::Player;
use crate::touch::finger;

const LEAVE: &str = "Leave full screen";

fn in_full_screen(size: [f32; 2]) -> Player {
    let mut player = Player::with_window(size, 1.0);
    player.harness.state_mut().1.apply(Edit::Clear);
    player.press(Key::Z);
    player
}

/// Each step of the harness is a quarter of a second.
fn keep_still(player: &mut Player) {
    player.harness.run_steps(20);
}

#[test]
fn the_board_has_the_whole_screen_and_stays_put_while_the_controls_come_and_go() {
    let mut player = in_full_screen([1280.0, 800.0]);
    let screen = player.game().workspace().view().screen();
    assert_eq!(screen.canvas, [[0.0; 2], [1280.0, 800.0]]);
    assert!(player.sees(LEAVE) && !player.sees("Library"));
    player.harness.hover_at(pos2(600.0, 400.0));
    player.settle();
    assert!(player.sees(", y "));
    keep_still(&mut player);
    assert!(!player.sees(LEAVE) && !player.sees(", y "));
    assert_eq!(player.harness.output().platform_output.cursor_icon, egui::CursorIcon::None);
    player.press(Key::N);
    assert!(!player.sees(LEAVE));
    player.harness.hover_at(pos2(610.0, 400.0));
    player.settle();
    assert_eq!(player.game().workspace().view().screen(), screen);
    player.control(LEAVE).hover();
    keep_still(&mut player);
    player.click(LEAVE);
    assert!(!player.game().preferences.is_full_screen && player.sees("Library"));
}

#[test]
fn the_tap_that_brings_the_controls_back_neither_draws_nor_presses_one() {
    let mut player = in_full_screen([844.0, 800.0]);
    let tap = |player: &mut Player, place| {
        finger(player, 0, TouchPhase::Start, place);
        player.settle();
        finger(player, 0, TouchPhase::End, place);
        player.settle();
    };
    for place in [player.control(LEAVE).rect().center(), player.place_of(3, 3)] {
        keep_still(&mut player);
        assert!(!player.sees(LEAVE));
        tap(&mut player, place);
        assert!(player.sees(LEAVE) && player.game().preferences.is_full_screen);
        assert_eq!(player.live_cells(), []);
    }
    let place = player.place_of(3, 3);
    tap(&mut player, place);
    assert_eq!(player.live_cells(), [(3, 3)]);
}

#[test]
fn the_bar_fits_the_smallest_phone_and_an_open_menu_holds_it() {
    let mut player = in_full_screen([340.0, 600.0]);
    let window = Rect::from_x_y_ranges(0.0..=340.0, 0.0..=600.0);
    player.assert_apart(&["Start", "Draw", "Colours", "Surprise me", LEAVE], window);
    player.click("Colours");
    player.harness.hover_at(pos2(170.0, 590.0));
    keep_still(&mut player);
    player.click("Embers");
    assert_eq!(player.game().preferences.settings.scheme, Scheme::Embers);
}

#[test]
fn escape_leaves_it_before_the_tour_and_a_lesson_keeps_its_panel() {
    let mut player = Player::new();
    player.click("View");
    player.click("Full screen");
    player.press(Key::J);
    player.press(Key::Escape);
    assert!(!player.game().preferences.is_full_screen && player.game().workspace().is_on_tour());
    player.press(Key::F11);
    player.harness.state_mut().1.apply(Learn::Begin(&Lesson::all()[0]));
    keep_still(&mut player);
    assert!(player.game().preferences.is_full_screen && player.sees("Library"));
}
