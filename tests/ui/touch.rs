use egui::{Event, Modifiers, PointerButton, Pos2, TouchDeviceId, TouchId, TouchPhase, vec2};

use crate::player::Player;

/// As bevy_egui reports it: finger 0 is the pointer too.
pub fn finger(player: &mut Player, id: u64, phase: TouchPhase, pos: Pos2) {
    let events = &mut player.harness.input_mut().events;
    events.push(Event::Touch {
        device_id: TouchDeviceId(0),
        id: TouchId(id),
        phase,
        pos,
        force: None,
    });
    let button = |pressed| Event::PointerButton {
        pos,
        button: PointerButton::Primary,
        pressed,
        modifiers: Modifiers::NONE,
    };
    events.extend(match (id, phase) {
        (0, TouchPhase::Start) => vec![Event::PointerMoved(pos), button(true)],
        (0, TouchPhase::Move) => vec![Event::PointerMoved(pos)],
        (0, _) => vec![button(false), Event::PointerGone],
        _ => vec![],
    });
    player.harness.step();
}

fn swipe(player: &mut Player, from: (i64, i64), to: (i64, i64)) {
    for (phase, (x, y)) in
        [(TouchPhase::Start, from), (TouchPhase::Move, to), (TouchPhase::End, to)]
    {
        finger(player, 0, phase, player.place_of(x, y));
    }
}

fn on_a_phone() -> Player {
    let mut player = Player::with_window([390.0, 844.0], 3.0);
    player.click("Clear");
    player.press(egui::Key::F);
    player
}

#[test]
fn the_library_opens_on_its_pictures() {
    let mut player = on_a_phone();
    player.open_tab("Library");
    player
        .assert_apart(&["Block", "Beehive"], egui::Rect::from_x_y_ranges(0.0..=390.0, 0.0..=844.0));
}

#[test]
fn a_tap_on_tiny_cells_zooms_in_and_the_next_one_draws() {
    let mut player = on_a_phone();
    swipe(&mut player, (20, 5), (20, 5));
    assert_eq!(
        (player.live_cells(), player.game().workspace().view().cell_points()),
        (vec![], 20.0)
    );
    swipe(&mut player, (21, 5), (21, 5));
    assert_eq!(player.live_cells(), [(21, 5)]);
}

#[test]
fn one_finger_draws_and_two_pan_and_pinch_without_stray_cells() {
    let mut player = on_a_phone();
    swipe(&mut player, (0, 0), (2, 0));
    let (drawn, middle, cell) = (
        player.live_cells(),
        player.place_of(0, 0),
        player.game().workspace().view().scale().pixels,
    );
    assert_eq!(drawn, [(0, 0), (1, 0), (2, 0)]);

    let (apart, shift) = (vec2(30.0, 0.0), vec2(10.0, 40.0));
    finger(&mut player, 0, TouchPhase::Start, middle - apart);
    finger(&mut player, 0, TouchPhase::Move, middle - apart * 1.2);
    finger(&mut player, 0, TouchPhase::Move, middle - apart);
    finger(&mut player, 1, TouchPhase::Start, middle + apart);
    finger(&mut player, 0, TouchPhase::Move, middle + shift - apart * 2.0);
    finger(&mut player, 1, TouchPhase::Move, middle + shift + apart * 2.0);
    finger(&mut player, 1, TouchPhase::End, middle + shift + apart * 2.0);
    finger(&mut player, 0, TouchPhase::Move, middle);
    finger(&mut player, 0, TouchPhase::End, middle);
    assert_eq!((player.live_cells(), player.game().board().history().next_redo()), (drawn, None));
    assert!((player.game().workspace().view().scale().pixels / cell - 2.0).abs() < 0.2);
    assert!(player.place_of(0, 0).distance(middle + shift) < 4.0);
}

#[test]
fn a_finger_carries_a_stamp_and_drops_it_where_it_lifts() {
    let mut player = on_a_phone();
    player.open_tab("Play");
    player.click("Stamp");
    swipe(&mut player, (-9, 9), (10, 10));
    assert_eq!(player.live_cells(), [(10, 9), (11, 10), (9, 11), (10, 11), (11, 11)]);
}

#[test]
fn a_pinch_leaves_redo_alone() {
    let mut player = on_a_phone();
    player.click("Undo");
    for (id, phase) in
        [(0, TouchPhase::Start), (1, TouchPhase::Start), (0, TouchPhase::End), (1, TouchPhase::End)]
    {
        let place = player.place_of(20 * id as i64, 20);
        finger(&mut player, id, phase, place);
    }
    assert!(player.game().board().history().next_redo().is_some());
}

#[test]
fn the_second_half_of_a_double_tap_that_zooms_in_draws_nothing() {
    let mut player = on_a_phone();
    let place = player.place_of(20, 5);
    for phase in [TouchPhase::Start, TouchPhase::End, TouchPhase::Start, TouchPhase::End] {
        finger(&mut player, 0, phase, place);
    }
    player.settle();
    assert_eq!(
        (player.live_cells(), player.game().workspace().view().cell_points()),
        (vec![], 20.0)
    );
}
