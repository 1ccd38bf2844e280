//! Every lesson is played to its end on a phone that is held sideways, by finger alone.

use egui::accesskit::Role;
use egui::{TouchPhase, vec2};
use egui_kittest::kittest::{NodeT, Queryable};
use vivarium::engine::Snapshot;
use vivarium::format;
use vivarium::game::{Attempt, FRAME_BUDGET};
use vivarium::library::{Choice, Lesson, LessonTask};
use vivarium::pattern::{Point, Rect};
use vivarium::task::Budget;

use crate::handheld::SIDEWAYS;
use crate::player::Player;
use crate::touch::finger;

/// Each machine is completed by some RLE, with its corner here. `X` empties a cell.
const MACHINES: [(&str, &str, i64, i64); 9] = [
    ("lesson-wires-draw", "5C$5.C$5.C$5.C$6.5C!", -5, -2),
    ("lesson-wires-send", "BA!", 0, 0),
    ("lesson-wires-diode", "2.2C$2C.2C$2.2C!", -2, 2),
    ("lesson-wires-clock", "3.C$C3.C$.3C!", -4, -1),
    ("lesson-wires-or", ".C$3C$.C!", -1, -1),
    ("lesson-copy-arrows", "4IL$4.L$4.I!", -2, -1),
    ("lesson-copy-confluent", "P!", 0, -2),
    ("lesson-copy-build", "M2.M!", -5, 0),
    ("lesson-copy-tape", "L7.X7.L!", -25, 8),
];

fn attempt(player: &Player) -> &Attempt {
    &player.game().lessons.active().unwrap().attempt
}

fn wait_for(player: &mut Player, is_there: impl Fn(&Attempt) -> bool) {
    for _ in 0..100_000 {
        if is_there(attempt(player)) {
            return player.settle();
        }
        // Without a limit, each tick would first work the board's fate out as far as it can.
        player.harness.state_mut().1.tick(Budget::of(FRAME_BUDGET));
    }
    panic!("stuck in {}", player.game().lessons.active().unwrap().step().id);
}

fn button_starting(player: &Player, start: &str) -> Option<String> {
    let buttons = player.harness.query_all_by_role(Role::Button);
    buttons.filter_map(|it| it.accesskit_node().label()).find(|name| name.starts_with(start))
}

/// Brings the cell into sight with two fingers if need be, and taps again if the first tap zooms in.
fn tap_cell(player: &mut Player, cell: Point) {
    let place = |player: &Player| player.place_of(cell.x, cell.y);
    for _ in 0..10 {
        if player.is_in_plain_sight(Rect::square(cell, 1)) {
            break;
        }
        let middle = player.canvas().center();
        let way = (middle - place(player)).clamp(vec2(-100.0, -80.0), vec2(100.0, 80.0));
        for (phase, way) in
            [(TouchPhase::Start, 0.0 * way), (TouchPhase::Move, way), (TouchPhase::End, way)]
        {
            (0..2).for_each(|id| {
                finger(player, id, phase, middle + way + vec2(60.0 * id as f32, 0.0))
            });
        }
    }
    assert!(player.is_in_plain_sight(Rect::square(cell, 1)), "{cell:?} is hidden");
    let size = player.game().workspace().view().cell_points();
    player.tap_at(place(player));
    if player.game().workspace().view().cell_points() != size {
        tap_cell(player, cell);
    }
}

fn build(player: &mut Player, step: &str) {
    const EMPTIED: u8 = 24;
    let (_, rows, x, y) = MACHINES.into_iter().find(|machine| machine.0 == step).unwrap();
    let file = format!("x = 0, y = 0, rule = JvN29\n{rows}");
    for (cell, state) in format::read(file.as_bytes(), None).unwrap().pattern.states() {
        let (cell, game) = (cell + Point::new(x, y), player.game());
        let pen = if state == EMPTIED { game.board().engine().state(cell) } else { state };
        if pen != game.workspace().editor().state_to_draw(game.board()) {
            let name = format!("State {pen}:");
            if button_starting(player, &name).is_none() {
                player.tap("All states");
            }
            player.tap(&button_starting(player, &name).unwrap());
        }
        tap_cell(player, cell);
    }
}

fn switch(player: &mut Player, input: &str) {
    player.tap(&button_starting(player, &format!("{input}: ")).unwrap());
}

fn play(player: &mut Player, lesson: &Lesson, index: usize) {
    let step = &lesson.steps[index];
    if let Some(guess) = step.guess {
        player.tap_on(step.option(guess).unwrap());
    }
    let board = player.game().board();
    // The cells are in sight as a step begins, unless it goes on with a board that was zoomed. A
    // gate's labels and the titles of compared boards choose their own places among the cells.
    let is_exempt = !player.game().workspace().panes().is_empty()
        || matches!(
            step.task,
            LessonTask::Quiz(_) | LessonTask::TruthTable | LessonTask::Output(_)
        );
    if let Some(cells) = board.engine().bounds().filter(|_| board.generation() == 0 && !is_exempt) {
        assert!(player.is_in_plain_sight(cells), "{} hides its cells", step.id);
    }
    match step.task {
        LessonTask::Read => return,
        LessonTask::Quiz(right) => {
            let wrong = Choice::ALL.into_iter().find(|&it| it != right).unwrap();
            [wrong, right].into_iter().for_each(|it| player.tap_on(step.option(it).unwrap()));
        }
        LessonTask::Mark | LessonTask::Practise => {
            let now = Snapshot::new(board.setup().clone(), board.engine().cells());
            let mut engine = now.start(Default::default());
            engine.advance_to(1, Budget::UNLIMITED).unwrap();
            engine.cells().cells().for_each(|cell| tap_cell(player, cell));
        }
        LessonTask::RunTo(_) => player.tap("Start"),
        LessonTask::Time(_) => {
            let answer = step.option(step.guess.unwrap()).unwrap().to_string();
            let generations: u32 = answer.rsplit(' ').next().unwrap().parse().unwrap();
            for name in (0..=generations).map(|_| "One generation").chain(["Back"]) {
                player.tap(name);
                player.harness.state_mut().1.tick(Budget::UNLIMITED);
            }
        }
        LessonTask::Rows(longest) => {
            for length in 1..=longest {
                player.tap(&length.to_string());
                player.tap("Start");
                wait_for(player, |attempt| attempt.rows.contains_key(&length));
            }
        }
        LessonTask::TruthTable => {
            player.tap("Start");
            for (seen, input) in (1..).zip(["A", "B", "A"]) {
                wait_for(player, |attempt| attempt.outputs.len() == seen);
                switch(player, input);
            }
        }
        LessonTask::Output(_) => {
            ["B×1", "A×2"].into_iter().for_each(|input| switch(player, input));
            player.tap("Start");
        }
        LessonTask::Make(_) if lesson.id == "lesson-past" => {
            let rows = ["2o$o!", "2o3bo$2o!", "4o!"][index - 2];
            let cells = format::read(rows.as_bytes(), None).unwrap().pattern;
            cells.centred().cells().for_each(|cell| tap_cell(player, cell));
        }
        LessonTask::Make(_) => {
            let (x, y) = if step.id == "lesson-collide-vanish" { (0, 2) } else { (1, -1) };
            // The finger lands just beside the glider, which is narrower than it is.
            let selected = player.game().workspace().editor().selected().unwrap();
            let from = Point::new(selected.right(), selected.y);
            player.swipe(player.place_of(from.x, from.y), player.place_of(from.x + x, from.y + y));
        }
        LessonTask::Build(_) => build(player, &step.id),
    }
    if button_starting(player, "Check").is_some() {
        player.tap("Check");
    }
    wait_for(player, |attempt| attempt.is_done);
}

fn finish(lessons: &'static [Lesson]) {
    for lesson in lessons {
        let mut player = Player::handheld(SIDEWAYS);
        player.explore("tab-learn");
        player.tap_on(lesson.name());
        for (number, step) in (1..).zip(&lesson.steps) {
            play(&mut player, lesson, number - 1);
            if number < lesson.steps.len() {
                player.tap("Next");
            } else if step.task == LessonTask::Read {
                player.tap("Finish the lesson");
            }
            assert!(player.game().preferences.settings.learned.contains(&step.id), "{}", step.id);
        }
        player.tap("Back to my board");
        assert!(player.game().lessons.active().is_none());
    }
}

#[test]
fn the_first_lessons_can_be_finished() {
    finish(&Lesson::all()[..4]);
}

#[test]
fn the_middle_lessons_can_be_finished() {
    finish(&Lesson::all()[4..8]);
}

#[test]
fn the_lessons_about_machines_can_be_finished() {
    finish(&Lesson::all()[8..10]);
}

#[test]
fn the_lesson_about_the_past_can_be_finished() {
    finish(&Lesson::all()[10..]);
}
