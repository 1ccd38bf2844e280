//! The lessons in which the learner completes a machine, and the library's machines in the game.

use vivarium::game::{
    Edit, Game, Launch, Learn, Pen, Play, Pointer, RunSpeed, Select, Settings, Shape,
};
use vivarium::library::Lesson;
use vivarium::pattern::{Point, State};

use crate::lessons::{at_step, attempt, check, lesson, play_step, wait_for};
use crate::machine_proofs::cells_under;
use crate::proofs::objects;
use crate::support::*;

/// Some RLE, where its corner goes, and a part of the objection to it. `X` erases a cell.
type Try = (&'static str, i64, i64, &'static str);

/// Returns wrong answers to a step, and last a right one.
fn tries(step: &str) -> &'static [Try] {
    match step {
        "lesson-wires-draw" => &[
            ("11C!", -5, -2, "No electron reaches"),
            ("12C!", -5, -3, "No electron reaches"),
            ("BA9C!", -5, 2, "even when none comes in"),
            ("5C$5.C$5.C$5.C$6.5C!", -5, -2, ""),
        ],
        "lesson-wires-send" => &[
            ("A!", 0, 0, "to the left too"),
            ("AB!", 0, 0, "No electron reaches"),
            ("XA!", 0, 0, "has a gap"),
            ("BA!", 0, 0, ""),
        ],
        "lesson-wires-diode" => &[
            ("5C!", -2, 3, "from the left gets through"),
            (".2C$2C.2C$.2C!", -2, 2, "does not reach"),
            ("2.2C$2C.2C$2.2C!", -2, 2, ""),
        ],
        "lesson-wires-clock" => &[
            ("2.C$3.C!", -3, -1, "do not keep coming"),
            (".C2.C$C4.C$.4C!", -5, -1, "next: 10. It needs 8."),
            ("3.C$C3.C$.3C!", -4, -1, ""),
        ],
        "lesson-wires-or" => &[
            (".C$2.C!", -1, -1, "from the lower wire"),
            (".C$2.C$.C!", -1, -1, "runs back"),
            (".C$3C$.C!", -1, -1, ""),
        ],
        "lesson-copy-arrows" => &[
            ("4IL$4.L$4.L!", -2, -1, "gets lost"),
            ("M!", 2, 1, "even when none comes in"),
            ("4IL$4.L$4.I!", -2, -1, ""),
        ],
        "lesson-copy-confluent" => &[
            ("P!", 0, -1, "not arrive together"),
            ("P!", 0, -3, "not arrive together"),
            ("P!", 0, -2, ""),
        ],
        "lesson-copy-build" => &[
            ("M.M!", -3, 0, "No left arrow"),
            ("4M!", -3, 0, "No left arrow"),
            ("M2.M!", -5, 0, ""),
        ],
        "lesson-copy-tape" => &[("L!", -25, 8, "another row"), ("L7.X7.L!", -25, 8, "")],
        _ => panic!("{step} has no answers"),
    }
}

fn paint(game: &mut Game, rows: &str, x: i64, y: i64) {
    const ERASED: State = 24;
    for (cell, state) in cells_under(&setup("JvN29").rule, rows).states() {
        let cell = cell + Point::new(x, y);
        // A click with a cell's own state erases it.
        let pen = if state == ERASED { game.board().engine().state(cell) } else { state };
        game.apply(Pointer::ChooseState(pen));
        click(game, cell.x, cell.y);
    }
}

pub fn build(game: &mut Game, step: &str) {
    let index = game.lessons.active().unwrap().index;
    assert!(check(game).starts_with("Not yet"), "{step} is done as it is given");
    for &(rows, x, y, wanted) in tries(step) {
        game.apply(Learn::GoTo(index));
        paint(game, rows, x, y);
        let objection = check(game);
        let is_right = objection.contains(wanted) && objection.is_empty() == wanted.is_empty();
        assert!(is_right, "{step}, {rows}: {objection}");
    }
}

pub fn add_up_to_four(game: &mut Game) {
    game.apply(Play::StartOrPause);
    for (sum, input) in [(5, 3), (6, 0)] {
        wait_for(game, |game| attempt(game).objection.is_some());
        let objection = attempt(game).objection.as_ref().unwrap().to_string();
        assert!(objection.contains(&format!("add up to {sum},")), "{objection}");
        game.apply(Edit::SwitchInput(input));
        tick(game, 1);
    }
    wait_for(game, |game| attempt(game).is_done);
}

fn at(step: &str) -> Game {
    let place = |lesson: &Lesson| lesson.steps.iter().position(|it| it.id == step);
    let lesson = Lesson::all().iter().find(|lesson| place(lesson).is_some()).unwrap();
    at_step(&lesson.id, place(lesson).unwrap())
}

#[test]
fn the_machines_in_the_lessons_do_what_the_words_say() {
    let played = |step| {
        let mut game = at(step);
        play_step(&mut game);
        game
    };
    let outputs = |step| Vec::from_iter(attempt(&played(step)).outputs.values().copied());
    assert_eq!(outputs("lesson-wires-xor"), [0, 1, 1, 0]);
    assert_eq!(outputs("lesson-wires-half"), [0, 1, 1, 2]);
    assert_eq!(at("lesson-copy-loop").board().population(), 86);
    let family = objects(&live(&played("lesson-copy-loop")), 1);
    assert_eq!(Vec::from_iter(family.iter().map(|it| it.population())), [85, 86]);

    let mut gun = played("lesson-copy-conway");
    let before = gun.board().population();
    step(&mut gun, 60);
    assert_eq!(gun.board().population(), before + 2 * 5);

    // The first pulse to arrive is the one on the right.
    for (pulses, built) in [("4M!", 25), (".M.M!", 12), ("M2.M!", 11)] {
        let mut game = at("lesson-copy-build");
        paint(&mut game, pulses, -3, 0);
        step(&mut game, 12);
        assert_eq!(game.board().engine().state(Point::new(3, 0)), built);
    }
}

#[test]
fn a_step_starts_with_the_state_that_it_asks_for() {
    let clicks: [(_, &[_]); 4] = [
        ("lesson-wires-or", &[(0, -1), (-1, 0), (0, 0), (1, 0), (0, 1)]),
        ("lesson-copy-confluent", &[(0, -2)]),
        ("lesson-copy-build", &[(-3, 0), (0, 0)]),
        ("lesson-copy-tape", &[(-25, 8), (-17, 8), (-9, 8)]),
    ];
    for (step, cells) in clicks {
        let mut game = at(step);
        cells.iter().for_each(|&(x, y)| click(&mut game, x, y));
        assert_eq!(check(&mut game), "", "{step}");
    }
}

fn stroke(game: &mut Game, path: &[(i64, i64)]) {
    game.apply(Pointer::Press(Point::new(path[0].0, path[0].1)));
    path.iter().for_each(|&(x, y)| game.apply(Pointer::MoveTo(Some(Point::new(x, y)))));
    game.apply(Pointer::Release);
}

#[test]
fn a_stroke_from_wire_to_wire_joins_them_and_changes_nothing_outside_the_frame() {
    for shape in [Shape::Freehand, Shape::Line] {
        for (from, to) in [((-6, -2), (6, 2)), ((-7, -2), (7, 2))] {
            let mut game = at("lesson-wires-draw");
            game.apply(Pointer::ChoosePen(Pen { shape, size: 1 }));
            stroke(&mut game, &[from, to]);
            assert_eq!(check(&mut game), "", "{shape:?} from {from:?}");
            // The board is the learner's own once the step is done.
            click(&mut game, 8, -4);
            assert_eq!(game.board().engine().state(Point::new(8, -4)), 3);
        }
    }
    let mut game = at("lesson-wires-draw");
    let given = live(&game);
    click(&mut game, -6, -2);
    click(&mut game, 8, -4);
    game.apply(Pointer::ChooseState(0));
    stroke(&mut game, &[(0, -2), (-10, -2)]);
    assert_eq!(live(&game), given);
    game.apply(Select::All);
    game.apply(Select::Delete);
    assert!(check(&mut game).contains("outside the frame"));
}

#[test]
fn a_second_click_in_a_frame_brings_back_what_the_step_gave() {
    for (step, x, y) in [
        ("lesson-wires-send", 0, 0),
        ("lesson-wires-or", 0, 0),
        ("lesson-copy-confluent", 0, -2),
        ("lesson-copy-build", -1, 0),
        ("lesson-copy-tape", -17, 8),
    ] {
        let mut game = at(step);
        let given = live(&game);
        click(&mut game, x, y);
        assert_ne!(live(&game), given, "{step}");
        click(&mut game, x, y);
        assert_eq!(live(&game), given, "{step}");
    }
    let mut game = at("lesson-copy-build");
    [-1, -1, -2, -5].into_iter().for_each(|x| click(&mut game, x, 0));
    assert_eq!(check(&mut game), "");
}

#[test]
fn under_a_table_a_stroke_extends_a_wire_and_a_click_erases() {
    for (rule, population) in [("WireWorld:T20", 5), ("JvN29:T20", 5), ("Life:T20", 0)] {
        let mut game = empty_game(rule);
        click(&mut game, 0, 0);
        stroke(&mut game, &[(0, 0), (4, 0)]);
        assert_eq!(game.board().population(), population, "{rule}");
        game.apply(Edit::Undo);
        assert_eq!(game.board().population(), 1, "{rule}");
        click(&mut game, 0, 0);
        assert_eq!(game.board().population(), 0, "{rule}");
    }
}

#[test]
fn released_progress_finishes_the_first_eight_lessons_and_starts_no_other() {
    let steps = Vec::from_iter(include_str!("../released/steps-1.txt").lines());
    let settings = Settings::from_ron(&format!("(version: 1, learned: {steps:?})")).unwrap();
    let mut game = Launch::default().start(settings, 0);
    for (index, lesson) in Lesson::all().iter().enumerate() {
        let learned = &game.preferences.settings.learned;
        assert!(lesson.steps.iter().all(|step| learned.contains(&step.id) == (index < 8)));
    }
    game.apply(Learn::Begin(lesson("lesson-wires")));
    assert_eq!(game.lessons.active().unwrap().index, 0);
}

#[test]
fn a_speed_that_a_pattern_brought_leaves_with_it() {
    let speeds = |game: &Game| (game.workspace().speed(), game.preferences.settings.speed);
    let mut game = loaded_game("langtons-ant", "B3/S23");
    assert_eq!(speeds(&game), (RunSpeed::per_second(500), RunSpeed::NORMAL));
    game.apply(Edit::open(entry("glider")));
    assert_eq!(speeds(&game), (RunSpeed::NORMAL, RunSpeed::NORMAL));

    game.apply(Edit::open(entry("pulser")));
    game.apply(Play::SetSpeed(RunSpeed::FAST));
    game.apply(Edit::open(entry("glider")));
    assert_eq!(speeds(&game), (RunSpeed::FAST, RunSpeed::FAST));
}
