//! 200 pupils' answers to 10 tasks, pasted as one chat and judged under the frame's budget:
//! `cargo bench --no-default-features --bench marking`. A file's name after `--` gets the chat.

use std::time::{Duration, Instant};

use vivarium::game::{Author, Game, Launch, Select, Settings, TICK};
use vivarium::library::Entry;
use vivarium::pattern::{Pattern, Point, Rect, Soup};
use vivarium::rule::{Rule, Setup};
use vivarium::task::Budget;
use vivarium::teaching::{
    Aim, AimEnding, Answer, Answers, Cells, Code, Ending, Outcome, PosedTask, PupilName, Response,
    Solution, Task, TaskBoard, TaskKind, TaskSet, Verdict,
};

const PUPILS: u64 = 200;
/// The game gives a frame at least this long while the user waits.
const BUDGET: Duration = Duration::from_millis(12);
const TARGET: Duration = Duration::from_secs(5);

fn built_in(id: &str) -> Pattern {
    Entry::find(id).expect("it is in the library").centred_cells()
}

/// Returns from 5 to 10 cells in a square of 4, as a pupil draws who is trying things out.
fn scribble(seed: u64) -> Pattern {
    let soups = (seed << 8..).map(|seed| Soup { seed, percent: 45 }.fill(Rect::centred(4, 4)));
    soups.take(256).find(|it| (5..=10).contains(&it.population())).expect("most soups fit")
}

fn set() -> TaskSet {
    let make = |ending| TaskKind::Make(Aim { ending, ..Aim::default() }.goal(&Pattern::default()));
    let options = ["Two", "Three", "Four"].map(String::from).into();
    let hook = [(0, 0), (1, 0), (2, 0), (2, 1)].map(|(x, y)| Point::new(x, y));
    let tasks = [
        ("Next generation", TaskKind::Mark(1), built_in("glider"), false),
        ("Two ahead", TaskKind::Mark(2), built_in("r-pentomino"), true),
        ("Fate", TaskKind::Fate, hook.into_iter().collect(), true),
        ("Period", TaskKind::Period, built_in("pulsar"), false),
        ("Still life", make(AimEnding::StillLife), Pattern::default(), false),
        ("Oscillator", make(AimEnding::Oscillator(2)), Pattern::default(), false),
        ("Ship", make(AimEnding::Ship), Pattern::default(), false),
        ("Long life", make(AimEnding::Lifespan(100)), Pattern::default(), false),
        ("Birth", TaskKind::Choose { options, right: 1 }, Pattern::default(), false),
        ("In your words", TaskKind::Write, Pattern::default(), false),
    ];
    let task = |(id, (title, kind, cells, varies)): (u32, (&str, _, Pattern, _))| {
        let board = TaskBoard::new(Setup { rule: Rule::life(), grid: None }, &cells);
        let task = Task::new(id, kind, board.expect("it is small"));
        let task = Task { title: title.into(), instruction: title.into(), varies, ..task };
        assert_eq!(task.vet().finish().err(), None, "{title}");
        task
    };
    let tasks = (1..).zip(tasks).map(task).collect();
    TaskSet { id: 1, title: "First steps".into(), is_test: false, tasks }
}

/// Returns a good answer and a careless one.
fn tries(posed: &PosedTask, seed: u64) -> [Answer; 2] {
    let cells = |pattern: Pattern| Cells::new(&pattern).expect("it is small");
    let drawn = |ids: &[&str]| {
        let place = Point::new((seed % 7) as i64 - 3, (seed % 5) as i64 - 2);
        let good = built_in(ids[seed as usize % ids.len()]).moved(place);
        [good, scribble(seed)].map(cells).map(Answer::Drawing)
    };
    match (&posed.task.kind, &posed.solution, posed.task.id) {
        (TaskKind::Mark(_), ..) => {
            let right = posed.to_mark().expect("it is a marking task");
            let stray = posed.given.cells.cells().nth(seed as usize % 5);
            let kept = right.cells().zip(seed..).filter(|(_, index)| index % 6 > 0).map(|it| it.0);
            [right.clone(), kept.chain(stray).collect()].map(cells).map(Answer::Marks)
        }
        (TaskKind::Fate, Solution::Fate(fate), _) => {
            [(*fate).into(), Ending::ALL[seed as usize % 6]].map(Answer::Fate)
        }
        (TaskKind::Period, ..) => [3, 1 + seed % 4].map(Answer::Period),
        (.., 5) => drawn(&["block", "beehive", "boat", "loaf"]),
        (.., 6) => drawn(&["blinker", "toad", "beacon"]),
        (.., 7) => drawn(&["glider", "lwss"]),
        (.., 8) => drawn(&["r-pentomino", "diehard", "r-pentomino", "acorn"]),
        (.., 9) => [1, seed as usize % 3].map(Answer::Choice),
        _ => [0, 1].map(|_| Answer::Words(format!("It has {} neighbours, I think.", seed % 9))),
    }
}

/// Of ten answers, four are good at once, three after a careless try, and three stay careless.
fn hand_in(set: &TaskSet, pupil: u64) -> (Answers, usize) {
    let (name, mut right) = (PupilName::new(&format!("Pupil {pupil:03}")), 0);
    let response = |task: &Task| {
        let posed = task.pose(Some(&name)).finish().expect("it was vetted");
        let seed = (pupil * 10 + u64::from(task.id)).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40;
        let [good, careless] = tries(&posed, seed);
        let (answer, first_try) = match seed / 1000 % 10 {
            0..4 => (good, None),
            4..7 => (good, Some(careless)),
            _ => (careless, Some(tries(&posed, seed + 1)[1].clone())),
        };
        right += usize::from(posed.judge(&answer).finish() == Verdict::Right);
        Response { first_try: first_try.filter(|it| *it != answer), ..Response::new(task, answer) }
    };
    let responses = set.tasks.iter().map(response).collect();
    (Answers { set: set.id, title: set.title.clone(), name, handed_in_at: pupil, responses }, right)
}

fn is_done(game: &Game) -> bool {
    let marking = &game.classroom.marking;
    marking.progress().is_none() && !marking.table().rows.is_empty()
}

fn main() {
    let (set, mut right) = (set(), 0);
    let mut chat = format!("Teacher: {}\n", Code::of_tasks(&set).expect("it is sound").as_str());
    for pupil in 0..PUPILS {
        let (answers, count) = hand_in(&set, pupil);
        let (name, code) =
            (answers.name.as_str(), Code::of_answers(&answers).expect("it is sound"));
        chat += &format!("[10:02] {name}: https://example.org/life/#{}\n", code.as_str());
        right += count;
    }
    if let Some(file) = std::env::args().skip(1).find(|it| !it.starts_with("--")) {
        std::fs::write(file, &chat).expect("it is writable");
    }
    let mut game = Launch::default().start(Settings::default(), 1);
    game.apply(Author::Keep(set.into()));

    let (mut paste, mut frames) = (Some(Select::PasteText(chat).into()), Vec::new());
    while !is_done(&game) {
        let started = Instant::now();
        game.frame(paste.take(), Budget::of(BUDGET));
        game.end_frame(TICK);
        frames.push(started.elapsed());
    }
    let table = game.classroom.marking.table();
    let outcomes = Vec::from_iter(table.rows.iter().flat_map(|row| &row.outcomes));
    assert_eq!(outcomes.len() as u64, 10 * PUPILS);
    assert!(!outcomes.contains(&&Outcome::Waiting));
    assert_eq!(outcomes.iter().filter(|it| it.is_right()).count(), right, "the judge disagrees");

    let (work, longest) = (frames.iter().sum::<Duration>(), frames.iter().max().expect("it ran"));
    let whole: Duration = frames.iter().map(|&frame| frame.max(TICK)).sum();
    println!("{} answers, of which {right} are right", outcomes.len());
    println!("work: {work:.2?} in {} frames; the longest frame: {longest:.1?}", frames.len());
    println!("the whole time at 60 frames a second: {whole:.2?} (the target is {TARGET:?})");
}
