//! A teacher's set, and the links that pupils hand in for it.

use vivarium::pattern::{Pattern, Point};
use vivarium::rule::{Rule, Setup};
use vivarium::teaching::{
    Aim, Answer, Answers, Cells, Code, Ending, PupilName, Response, Task, TaskBoard, TaskKind,
    TaskSet,
};

pub const SET: u64 = 77;
pub const ROW: [(i64, i64); 3] = [(-1, 0), (0, 0), (1, 0)];
pub const COLUMN: [(i64, i64); 3] = [(0, -1), (0, 0), (0, 1)];
pub const BLOCK: [(i64, i64); 4] = [(0, 0), (1, 0), (0, 1), (1, 1)];

fn pattern(points: &[(i64, i64)]) -> Pattern {
    points.iter().map(|&(x, y)| Point::new(x, y)).collect()
}

pub fn board(points: &[(i64, i64)]) -> TaskBoard {
    TaskBoard::new(Setup { rule: Rule::life(), grid: None }, &pattern(points)).unwrap()
}

pub fn marks(points: &[(i64, i64)]) -> Answer {
    Answer::Marks(Cells::new(&pattern(points)).unwrap())
}

pub fn drawing(points: &[(i64, i64)]) -> Answer {
    Answer::Drawing(Cells::new(&pattern(points)).unwrap())
}

/// The ids of its tasks are their numbers.
pub fn set() -> TaskSet {
    let options = ["Two", "Three", "Four"].map(String::from).into();
    let tasks = [
        ("Blinker", TaskKind::Mark(1), &ROW[..]),
        ("Fate", TaskKind::Fate, &ROW),
        ("Still", TaskKind::Make(Aim::default().goal(&Pattern::default())), &[]),
        ("Birth", TaskKind::Choose { options, right: 1 }, &[]),
        ("Why", TaskKind::Write, &[]),
    ];
    let task = |(id, (title, kind, cells)): (u32, (&str, _, _))| Task {
        title: title.into(),
        instruction: format!("Instruction {id}"),
        ..Task::new(id, kind, board(cells))
    };
    let tasks = (1..).zip(tasks).map(task).collect();
    TaskSet { id: SET, title: "Monday".into(), is_test: false, tasks }
}

/// Each task has its tries, of which the last was handed in.
pub fn answers(set: &TaskSet, name: &str, tries: &[&[Answer]]) -> Answers {
    let response = |(task, tries): (&Task, &&[Answer])| {
        let first_try = (tries.len() > 1).then(|| tries[0].clone());
        Some(Response { first_try, ..Response::new(task, tries.last()?.clone()) })
    };
    Answers {
        set: set.id,
        title: set.title.clone(),
        name: PupilName::new(name),
        handed_in_at: 1000,
        responses: set.tasks.iter().zip(tries).filter_map(response).collect(),
    }
}

pub fn link(answers: &Answers) -> String {
    format!("https://example.org/life/#{}", Code::of_answers(answers).unwrap().as_str())
}

/// Everything is right at the first try.
pub fn ada() -> Answers {
    let tries = [
        marks(&COLUMN),
        Answer::Fate(Ending::Oscillates),
        drawing(&BLOCK),
        Answer::Choice(1),
        Answer::Words("=1+1\nIt has \"three\", so it lives".into()),
    ];
    answers(&set(), "Ada", &tries.each_ref().map(std::slice::from_ref))
}

pub fn ben() -> Answers {
    let tries: [&[Answer]; 4] = [
        &[marks(&ROW), marks(&COLUMN)],
        &[Answer::Fate(Ending::DiesOut)],
        &[drawing(&ROW)],
        &[Answer::Choice(0), Answer::Choice(1)],
    ];
    answers(&set(), "Ben", &tries)
}

pub fn noa() -> Answers {
    let words = Answer::Words("כי יש לו שלושה שכנים".into());
    let first = marks(&[(0, -1), (0, 0), (1, 0), (0, 1)]);
    answers(&set(), "נועה", &[&[first], &[], &[], &[Answer::Choice(0)], &[words]])
}

pub fn chat() -> String {
    let lines =
        [ada(), ben(), noa()].map(|it| format!("[10:02] {}: {}.", it.name.as_str(), link(&it)));
    format!("[10:00] Teacher: Good morning...\n{}\n", lines.join("\n"))
}
