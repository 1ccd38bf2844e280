//! Input as Macs, phones and browsers really send it.

use egui::os::OperatingSystem;
use egui::{
    Event, Key, Modifiers, MouseWheelUnit, PointerButton, Pos2, TouchDeviceId, TouchId, TouchPhase,
    vec2,
};
use vivarium::game::Limits;

use crate::player::Player;
use crate::touch::finger;

fn on(os: OperatingSystem) -> Player {
    let mut player = Player::new();
    player.harness.ctx.set_os(os);
    player.settle();
    player
}

#[test]
fn on_a_mac_a_ctrl_chord_never_fires_its_plain_letter() {
    let mut player = on(OperatingSystem::Mac);
    let before = player.game().board().version();
    [Key::C, Key::R, Key::N].into_iter().for_each(|key| player.chord(Modifiers::CTRL, key));
    assert_eq!(player.game().board().version(), before);
}

#[test]
fn the_keys_of_an_ipad_are_named_as_they_are_printed() {
    let mut player = on(OperatingSystem::IOS);
    player.press(Key::Questionmark);
    assert!(player.sees("Cmd+Z") && player.sees("Cmd or Option, and click"));
    assert!(!player.sees("Ctrl+") && !player.sees("Ctrl or Alt"));
}

#[test]
fn the_delete_key_of_a_mac_clears_a_selection_and_otherwise_steps_back() {
    for (os, selects, expected) in [
        (OperatingSystem::Mac, true, (1, true)),
        (OperatingSystem::Mac, false, (0, false)),
        (OperatingSystem::Windows, true, (0, false)),
    ] {
        let mut player = on(os);
        player.step(1);
        if selects {
            player.chord(Modifiers::COMMAND, Key::A);
        }
        player.press(Key::Backspace);
        player.wait(1);
        let board = player.game().board();
        assert_eq!((board.generation(), board.population() == 0), expected, "{os:?}");
    }
}

#[test]
fn on_a_mac_a_drag_with_ctrl_moves_the_board_even_if_ctrl_lifts_first() {
    let mut player = on(OperatingSystem::Mac);
    let (cells, from) = (player.live_cells(), player.place_of(-20, 20));
    let to = from + vec2(60.0, 0.0);
    let button = PointerButton::Primary;
    player.harness.input_mut().events.extend([
        Event::PointerMoved(from),
        Event::PointerButton { pos: from, button, pressed: true, modifiers: Modifiers::CTRL },
        Event::PointerMoved(to),
        Event::PointerButton { pos: to, button, pressed: false, modifiers: Modifiers::NONE },
        Event::PointerMoved(from),
    ]);
    player.settle();
    assert_eq!((player.live_cells(), player.place_of(-20, 20)), (cells, to));
}

#[test]
fn a_notch_zooms_alike_however_many_points_a_browser_makes_of_it() {
    let zoomed = |unit, distance| {
        let mut player = Player::new();
        player.harness.hover_at(player.place_of(0, 0));
        let (delta, phase, modifiers) = (vec2(0.0, distance), TouchPhase::Move, Modifiers::NONE);
        player.harness.event(Event::MouseWheel { unit, delta, phase, modifiers });
        player.settle();
        player.game().workspace().view().scale()
    };
    let by_a_notch = zoomed(MouseWheelUnit::Line, 1.0);
    assert_eq!(zoomed(MouseWheelUnit::Point, 120.0), by_a_notch);
    assert!(zoomed(MouseWheelUnit::Point, 10.0).pixels < by_a_notch.pixels);
}

/// As bevy_egui reports it. A browser gives a cancelled touch no place.
fn cancel_the_touch(player: &mut Player) {
    let (device_id, id, phase) = (TouchDeviceId(0), TouchId(0), TouchPhase::Cancel);
    let cancel = Event::Touch { device_id, id, phase, pos: Pos2::ZERO, force: None };
    player.harness.input_mut().events.extend([cancel, Event::PointerGone]);
    player.settle();
}

#[test]
fn a_cancelled_touch_lets_go_of_a_button_without_pressing_it() {
    let mut player = Player::new();
    let (cells, clear) = (player.live_cells(), player.control("Clear").rect().center());
    finger(&mut player, 0, TouchPhase::Start, clear);
    cancel_the_touch(&mut player);
    assert!(!player.harness.ctx.input(|input| input.pointer.any_down()));
    assert_eq!(player.live_cells(), cells);
}

#[test]
fn a_cancelled_touch_leaves_a_slider_where_the_finger_was() {
    let mut player = Player::new();
    let (first, slider) =
        (player.game().preferences.settings.speed, player.control("Speed").rect());
    finger(&mut player, 0, TouchPhase::Start, slider.left_center() + vec2(12.0, 0.0));
    finger(&mut player, 0, TouchPhase::Move, slider.center() + vec2(15.0, 0.0));
    player.settle();
    let dragged = player.game().preferences.settings.speed;
    assert_ne!(dragged, first);
    cancel_the_touch(&mut player);
    assert_eq!(player.harness.ctx.dragged_id(), None);
    assert_eq!(player.game().preferences.settings.speed, dragged);
}

#[test]
fn a_phone_gets_less_memory_than_a_laptop() {
    for (gigabytes, is_for_fingers, megabytes) in [
        (None, true, (256, 64)),
        (Some(0.5), true, (64, 16)),
        (Some(8.0), true, (512, 128)),
        (Some(2.0), false, (512, 128)),
        (None, false, (1024, 256)),
        (Some(32.0), false, (1024, 256)),
    ] {
        let limits = Limits::in_a_browser(gigabytes, is_for_fingers);
        assert_eq!((limits.resources.memory_bytes >> 20, limits.history_bytes >> 20), megabytes);
    }
}
