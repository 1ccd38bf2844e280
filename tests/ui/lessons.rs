use egui::{Key, Modifiers, PointerButton};

use crate::player::Player;

#[test]
fn a_class_predicts_marks_and_is_corrected_on_a_desktop_and_a_phone() {
    for size in [[1280.0, 800.0], [390.0, 1400.0]] {
        let mut player = Player::with_window(size, 1.0);
        let own = player.live_cells();
        player.open_tab("Learn");
        player.click("The four rules");
        player.click("Next");
        player.click("Born in 3 generations, stops after 23");
        assert!(player.sees("Not that one"));
        player.click("Born with 3 neighbours, survives with 2 or 3");
        player.click("Next");
        player.click("One cell");
        player.click_cells(&[(0, 0)]);
        player.click("Check");
        assert!(player.sees("2. Mark it. 3 live neighbours: is born."));
        player.click_cells(&[(0, -1), (0, 1)]);
        player.click("Check");
        assert!(player.sees("The answer: A column of three"));
        player.click("Back to my board");
        assert_eq!(player.live_cells(), own);
    }
}

#[test]
fn every_answer_to_a_question_is_in_sight_on_a_phone() {
    let window = egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(390.0, 780.0));
    let mut player = Player::with_window(window.size(), 1.0);
    player.open_tab("Learn");
    player.control("Life computes").click_accesskit();
    player.settle();
    player.settle();
    let answers = ["Whenever A is on", "When either input is on", "Only when both are on"];
    player.assert_apart(&answers, window);
}

#[test]
fn the_why_tool_explains_a_cell_without_changing_it() {
    let mut player = Player::new();
    player.click("Blinker");
    player.press(Key::Num4);
    player.click_cells(&[(-1, 0)]);
    player.wait(2);
    assert!(player.sees("1 live neighbour: dies of loneliness"));
    assert!(player.sees("Blinker · Oscillator, period 2") && player.sees("xp2_7"));
    player.click("One generation");
    assert!(player.sees("3 live neighbours: is born"));
}

#[test]
fn the_stats_tab_counts_identifies_and_compares() {
    let mut player = Player::new();
    player.click("Glider");
    player.press(Key::O);
    player.wait(2);
    player.click("Glider: 1");
    assert_eq!(player.game().workspace().highlighted_boxes().len(), 1);

    player.chord(Modifiers::COMMAND, Key::A);
    player.press(Key::Q);
    player.wait(2);
    assert!(player.sees("xq4_153") && player.sees("B3678/S0235678"));
    assert_eq!(player.reads("Heat: cells changed a generation"), "4");

    player.press(Key::Num1);
    player.press(Key::V);
    player.click("Under other rules");
    let [[left, top], [right, _]] = player.game().workspace().view().screen().canvas;
    assert!(left > 0.0 && top > 0.0);
    let in_second_pane = player.place_of(10, 10) + egui::vec2((right - left) as f32 + 8.0, 0.0);
    player.drag(PointerButton::Primary, &[in_second_pane]);
    assert!(player.live_cells().contains(&(10, 10)));
    assert!(player.sees("Maze · Joined, 6"));
}

#[test]
fn a_gate_is_switched_on_the_board() {
    let mut player = Player::new();
    player.open_tab("Library");
    player.type_without_enter("Search", "not gate");
    player.click("NOT gate");
    player.click("Fast");
    player.click("Start");
    player.wait(130);
    assert!(player.sees("Output: on"));
    player.click("A: off");
    assert!(player.sees("Output: ?"));
    player.wait(130);
    assert!(player.sees("Output: off") && player.sees("A: on"));
}

fn marking_the_blinker() -> Player {
    let mut player = Player::new();
    player.open_tab("Learn");
    ["The four rules", "Step 3", "One cell"].into_iter().for_each(|name| player.click(name));
    player
}

#[test]
fn a_drag_marks_every_cell_on_its_way_and_one_from_a_mark_takes_them_off() {
    let mut player = marking_the_blinker();
    for (from, to) in [(-3, 1), (-2, -3)] {
        player.drag(PointerButton::Primary, &[player.place_of(0, from), player.place_of(0, to)]);
    }
    player.harness.hover_at(player.place_of(2, 2));
    player.click("Check");
    assert!(player.sees("The answer: A column of three"));
}

#[test]
fn a_click_on_the_open_steps_bar_keeps_its_work() {
    let mut player = marking_the_blinker();
    player.click_cells(&[(0, -1), (0, 0), (0, 1)]);
    player.click("Step 3");
    player.click("Check");
    assert!(player.sees("The answer: A column of three"));
}

#[test]
fn a_click_on_an_inputs_square_switches_it_in_a_lesson_and_outside_one() {
    let entry = vivarium::library::Entry::find("and-gate").unwrap();
    let gate = entry.gate().unwrap();
    for is_lesson in [true, false] {
        let mut player = Player::new();
        if is_lesson {
            player.open_tab("Learn");
            player.click("Life computes");
            player.click("Only when both are on");
        } else {
            player.harness.state_mut().1.apply(vivarium::game::Edit::open(entry));
            player.settle();
        }
        let mut inputs = [player.sees("A: on"), player.sees("B: on")];
        for (input, square) in gate.switches().enumerate() {
            player.click_cells(&[(square.x + 1, square.y + 2)]);
            inputs[input] ^= true;
            let expected = gate.switched(&entry.centred_cells(), &inputs);
            assert_eq!(player.game().board().engine().cells(), expected);
        }
        // Only in the lesson is the rest of the board safe from a stray click.
        player.click_cells(&[(20, 20)]);
        assert_eq!(player.sees("Output: ?"), is_lesson);
    }
}

#[test]
fn a_wire_is_drawn_by_a_drag_and_a_gap_in_it_is_explained() {
    let mut player = Player::new();
    player.open_tab("Learn");
    ["Wires that compute", "Next"].into_iter().for_each(|name| player.click(name));
    player.drag(PointerButton::Primary, &[player.place_of(-5, -2), player.place_of(4, 2)]);
    player.click("Check");
    player.wait(2);
    assert!(player.sees("No electron reaches the right-hand end."));
    player.click_cells(&[(5, 2)]);
    player.click("Check");
    player.wait(2);
    assert!(player.sees("follows your wire round every bend"));
}

#[test]
fn the_adder_has_a_label_for_each_wire() {
    let mut player = Player::new();
    let adder = vivarium::library::Entry::find("adder").unwrap();
    player.harness.state_mut().1.apply(vivarium::game::Edit::open(adder));
    player.settle();
    ["B×1: off", "Fast", "Start"].into_iter().for_each(|name| player.click(name));
    player.wait(50);
    assert!(["×4: on", "×2: on", "×1: off"].into_iter().all(|label| player.sees(label)));
}

#[test]
fn a_last_step_that_is_only_read_can_be_finished() {
    let mut player = Player::new();
    player.open_tab("Learn");
    let clicks = ["A machine that copies itself", "Step 11", "Finish the lesson"];
    clicks.into_iter().for_each(|name| player.click(name));
    assert!(player.game().preferences.settings.learned.contains("lesson-copy-whole"));
    assert!(player.sees("Next: Can time run backwards?"));
}

#[test]
fn the_adders_labels_keep_apart_on_a_phone() {
    let window = egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(390.0, 780.0));
    let mut player = Player::with_window(window.size(), 1.0);
    player.open_tab("Learn");
    for name in ["Wires that compute", "Step 10"] {
        player.control(name).click_accesskit();
        player.settle();
    }
    player.settle();
    let inputs = ["A×2: on", "B×2: on", "A×1: on", "B×1: off"];
    player.assert_apart(&inputs, window);
    let first_ring = player.place_of(-23, -9).x;
    assert!(inputs.into_iter().all(|name| player.control(name).rect().right() < first_ring));
}

#[test]
fn identify_says_what_it_does_while_it_works() {
    let mut player = Player::new();
    player.press(Key::Q);
    let game = &mut player.harness.state_mut().1;
    game.apply(vivarium::game::Edit::open(vivarium::library::Entry::find("glider").unwrap()));
    game.route(vivarium::game::Inspect::Identify);
    player.harness.step();
    assert!(player.sees("Running a copy"));
    player.wait(2);
    assert!(player.sees("xq4_153") && !player.sees("Running a copy"));
}
