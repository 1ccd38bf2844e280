//! A set with a task of every kind, for the tests of a pupil's work.

use vivarium::game::{Effect, Game, OpenTask, Sitting};
use vivarium::pattern::{Pattern, Point, Rect};
use vivarium::rule::{RuleSpec, Setup};
use vivarium::teaching::{Aim, Answers, Code, Coded, Task, TaskBoard, TaskKind, TaskSet, codes_in};

pub const BLINKER: [(i64, i64); 3] = [(-1, 0), (0, 0), (1, 0)];
pub const COLUMN: [(i64, i64); 3] = [(0, -1), (0, 0), (0, 1)];
pub const LOCKED: [(i64, i64); 2] = [(0, 0), (1, 0)];

pub const MARK: usize = 0;
pub const FATE: usize = 1;
pub const PERIOD: usize = 2;
pub const MAKE: usize = 3;
pub const CHOOSE: usize = 4;
pub const WRITE: usize = 5;
pub const HAND_IN: usize = 7;

pub fn pattern(cells: &[(i64, i64)]) -> Pattern {
    cells.iter().map(|&(x, y)| Point::new(x, y)).collect()
}

pub fn task(id: u32, kind: TaskKind, cells: &[(i64, i64)]) -> Task {
    let setup = Setup::from("B3/S23:P9,9".parse::<RuleSpec>().unwrap());
    let board = TaskBoard::new(setup, &pattern(cells)).unwrap();
    Task { instruction: format!("Question {id}"), ..Task::new(id, kind, board) }
}

pub fn set_of(tasks: Vec<Task>) -> TaskSet {
    TaskSet { id: 77, title: "Blinkers".into(), is_test: false, tasks }
}

pub fn every_kind() -> TaskSet {
    let area = Some(Rect { x: -1, y: -1, width: 4, height: 4 });
    let aim = Aim { cells: (1, 2), area, locks_given: true, ..Aim::default() };
    let options = vec!["Two".into(), "Three".into()];
    set_of(vec![
        Task { explanation: "It turns round.".into(), ..task(1, TaskKind::Mark(1), &BLINKER) },
        task(2, TaskKind::Fate, &BLINKER),
        task(3, TaskKind::Period, &BLINKER),
        task(4, TaskKind::Make(aim.goal(&pattern(&LOCKED))), &LOCKED),
        task(5, TaskKind::Choose { options, right: 1 }, &BLINKER),
        task(6, TaskKind::Write, &[]),
        task(7, TaskKind::Read, &BLINKER),
    ])
}

pub fn varied() -> TaskSet {
    let cells = [(-1, -2), (-2, -1), (0, -1), (-1, 0), (0, 0), (1, 1)];
    let mark = Task { varies: true, ..task(1, TaskKind::Mark(1), &cells) };
    set_of(vec![mark, task(2, TaskKind::Write, &[])])
}

pub fn link_to(set: &TaskSet) -> String {
    format!("#{}", Code::of_tasks(set).unwrap().as_str())
}

pub fn sitting(game: &Game) -> &Sitting {
    game.classroom.solving.sitting().unwrap()
}

pub fn open_task(game: &Game) -> &OpenTask {
    sitting(game).task().unwrap()
}

pub fn answers_in(text: &str) -> Answers {
    match codes_in(text).next().unwrap().read() {
        Ok(Coded::Answers(answers)) => answers,
        other => panic!("{other:?}"),
    }
}

pub fn copied_answers(game: &mut Game) -> Answers {
    let copied = std::iter::from_fn(|| game.take_effect()).find_map(|effect| match effect {
        Effect::CopyLink { link, .. } => Some(link),
        _ => None,
    });
    answers_in(&copied.unwrap())
}
