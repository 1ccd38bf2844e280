//! Sets and answers as data: their codes, variants, verdicts and flaws.

use std::collections::BTreeSet;
use std::io::Write;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use proptest::prelude::*;
use vivarium::analysis::identify_pattern;
use vivarium::engine::{Resources, Snapshot};
use vivarium::library::Lesson;
use vivarium::pattern::{Pattern, Point, Rect};
use vivarium::rule::Setup;
use vivarium::teaching::{
    Aim, AimEnding, Answer, Answers, Cells, Code, CodeError, Coded, Ending, Flaw, Objection,
    PosedTask, PupilName, Response, Solution, Task, TaskBoard, TaskKind, TaskSet, Verdict,
    codes_in,
};
use vivarium::text::Catalog;

use crate::support::{any_family, cells, cells_at, coloured_soup, entry, seeded, setup};

pub const GLIDER: [(i64, i64); 5] = [(0, -1), (1, 0), (-1, 1), (0, 1), (1, 1)];
const BLOCK: [(i64, i64); 4] = [(0, 0), (1, 0), (0, 1), (1, 1)];
const TEE: [(i64, i64); 4] = [(-1, 0), (0, 0), (1, 0), (0, 1)];
const SIX: [(i64, i64); 6] = [(-1, -2), (-2, -1), (0, -1), (-1, 0), (0, 0), (1, 1)];

pub fn task(id: u32, kind: TaskKind, on: &str, live: &[(i64, i64)]) -> Task {
    Task::new(id, kind, TaskBoard::new(setup(on), &cells(live)).unwrap())
}

pub fn making(aim: Aim, on: &str, given: &[(i64, i64)]) -> Task {
    task(7, TaskKind::Make(aim.goal(&cells(given))), on, given)
}

fn aim(ending: AimEnding, cells: (u32, u32)) -> Aim {
    Aim { ending, cells, ..Aim::default() }
}

fn drawing(live: &[(i64, i64)]) -> Answer {
    Answer::Drawing(Cells::new(&cells(live)).unwrap())
}

fn posed(task: &Task, name: &str) -> PosedTask {
    task.pose(Some(&PupilName::new(name))).finish().unwrap()
}

fn verdict(task: &Task, answer: Answer) -> Verdict {
    posed(task, "").judge(&answer).finish()
}

fn flaw(task: &Task) -> Option<Flaw> {
    task.vet().finish().err()
}

fn read(text: &str) -> Vec<Result<Coded, CodeError>> {
    codes_in(text).map(|code| code.read()).collect()
}

fn coded(kind: &str, text: &str) -> String {
    let mut packer = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::best());
    packer.write_all(text.as_bytes()).unwrap();
    format!("#{kind}.{}", URL_SAFE_NO_PAD.encode(packer.finish().unwrap()))
}

/// It has every kind of task, in both languages.
pub fn sample_set() -> TaskSet {
    let life = "B3/S23";
    let area = Some(Rect::centred(6, 5));
    let locked = Aim { area, locks_given: true, ..aim(AimEnding::StillLife, (1, 4)) };
    let options = ["Four", "Eight", "שתים־עשרה"].map(str::to_owned).into();
    let wires = Lesson::all().iter().find(|it| it.id == "lesson-wires").unwrap();
    let kinds = [
        ("Be the computer", task(1, TaskKind::Mark(1), "B3/S23:T8,8", &GLIDER)),
        ("Your own board", Task { varies: true, ..task(2, TaskKind::Mark(2), life, &SIX) }),
        ("What is its fate?", Task { varies: true, ..task(3, TaskKind::Fate, life, &TEE) }),
        ("מחזור", task(4, TaskKind::Period, "B36/S23:P20,20", &TEE[..3])),
        ("Keep it still", Task { id: 5, ..making(locked, life, &TEE[..2]) }),
        ("A long life", Task { id: 6, ..making(aim(AimEnding::Lifespan(50), (1, 6)), life, &[]) }),
        ("Neighbours", task(7, TaskKind::Choose { options, right: 1 }, life, &[])),
        ("Why?", task(8, TaskKind::Write, life, &BLOCK)),
        ("Look", task(9, TaskKind::Read, life, &GLIDER)),
    ];
    let worded = |(title, task): (&str, Task)| Task {
        title: title.into(),
        instruction: format!("{title}\nThink first."),
        ..task
    };
    let copied = Task::of_lesson_step(10, wires, 1, Catalog::english());
    let tasks = kinds.into_iter().map(worded).chain([copied]).collect();
    TaskSet {
        id: 0x0123_4567_89ab_cdef, title: "Class 5 · כיתה ה".into(), is_test: false, tasks
    }
}

fn sample_answers(set: &TaskSet) -> Answers {
    let name = PupilName::new("Pupil א");
    let marks = |task: &Task| {
        Answer::Marks(Cells::new(posed(task, name.as_str()).to_mark().unwrap()).unwrap())
    };
    let Solution::Fate(fate) = posed(&set.tasks[2], name.as_str()).solution else { panic!() };
    let answers = [
        marks(&set.tasks[0]),
        marks(&set.tasks[1]),
        Answer::Fate(fate.into()),
        Answer::Period(3),
        drawing(&[(-1, 0), (0, 0), (-1, 1), (0, 1)]),
        drawing(&[(0, -1), (1, -1), (-1, 0), (0, 0), (0, 1)]),
        Answer::Choice(1),
        Answer::Words("Each has\nthree.".into()),
        Answer::Seen,
    ];
    let mut responses =
        Vec::from_iter(set.tasks.iter().zip(answers).map(|(a, b)| Response::new(a, b)));
    responses[6].first_try = Some(Answer::Choice(0));
    Answers { set: set.id, title: set.title.clone(), name, handed_in_at: 1_798_700_000, responses }
}

#[test]
fn released_answers_still_fit_their_set_and_their_pupils_own_boards() {
    let released = |name: &str| {
        let path =
            std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released").join(name);
        read(&std::fs::read_to_string(path).unwrap()).remove(0).unwrap()
    };
    let (Coded::Tasks(set), Coded::Answers(answers)) =
        (released("tasks-1.txt"), released("answers-1.txt"))
    else {
        panic!()
    };
    assert_eq!(set.tasks[..9], sample_set().tasks[..9]);
    assert_eq!(set.tasks[9].kind, TaskKind::Build);
    assert_eq!(answers, sample_answers(&set));
    let sign = |task: &Task| {
        let response = answers.response_to(task)?;
        assert_eq!(response.fingerprint, task.fingerprint());
        Some(match posed(task, answers.name.as_str()).judge(&response.answer).finish() {
            Verdict::Right => '+',
            Verdict::Wrong(_) => '-',
            Verdict::Unjudged => '?',
        })
    };
    assert_eq!(String::from_iter(set.tasks.iter().filter_map(sign)), "+++-+++??");
}

#[test]
fn codes_are_found_in_a_chat_however_it_wraps_them() {
    let set = sample_set();
    let answers = sample_answers(&set);
    let (tasks, handed) = (Code::of_tasks(&set).unwrap(), Code::of_answers(&answers).unwrap());
    let (tasks, handed) = (tasks.as_str(), handed.as_str());
    let chat = format!(
        "[9:01] המורה: https://example.org/#{tasks}.\r\nsee answers1.txt and tasks2.pdf, v1.2\n\
         \u{200f}({handed}), <a href=\"https://example.org/#{handed}\">here</a>\n\
         https://example.org/?url=x%23{handed}&data=1 #{handed}https://example.org/#{handed}"
    );
    let expected = [Coded::Tasks(set)].into_iter().chain(vec![Coded::Answers(answers); 5]);
    assert_eq!(read(&chat), Vec::from_iter(expected.map(Ok)));
}

#[test]
fn a_cut_or_mistyped_code_is_damaged_and_never_another() {
    let answers = sample_answers(&sample_set());
    let code = Code::of_answers(&answers).unwrap().as_str().to_owned();
    for length in "answers1.".len()..code.len() - 2 {
        assert_eq!(read(&format!("#{}", &code[..length])), [Err(CodeError::AnswersDamaged)]);
        let other = if &code[length..=length] == "A" { "B" } else { "A" };
        let mistyped = read(&format!("{}{other}{}", &code[..length], &code[length + 1..]));
        let is_harmless = mistyped == [Ok(Coded::Answers(answers.clone()))];
        assert!(is_harmless || mistyped == [Err(CodeError::AnswersDamaged)], "{length}");
    }
    assert_eq!(read(&code.replace("answers1.", "answers2.")), [Err(CodeError::NewerVersion)]);
}

#[test]
fn oversized_and_forged_codes_are_refused() {
    let is_too_large = |text: &str| matches!(read(text)[..], [Err(CodeError::TooLarge { .. })]);
    assert!(is_too_large(&coded("tasks1", &" ".repeat(50 << 20))));
    assert!(is_too_large(&format!("#answers1.{}", "A".repeat(200_000))));
    let set = |kind: &str, board: &str| {
        let task = format!("(id:1,title:\"\",instruction:\"\",kind:{kind},board:({board}))");
        read(&coded("tasks1", &format!("(id:1,title:\"\",tasks:[{task}])"))).remove(0)
    };
    assert!(set("Mark(1)", "cells:(0,0,\"o/.o\")").is_ok());
    for (kind, board) in [
        ("Mark(0)", ""),
        ("Mark(999999)", ""),
        ("Choose(options:[\"a\"],right:1)", ""),
        ("Make(cells:(1,2),ending:Still,within:(x:0,y:0,width:0,height:9))", ""),
        ("Fate", "grid:\"T16384,16384\""),
        ("Fate", "grid:\"T4,4\",cells:(9,9,\"o\")"),
        ("Fate", "cells:(9223372036854775807,0,\"oo\")"),
        ("Fate", "cells:(0,0,\"\u{105}\")"),
        ("Fate", "rule:\"Nothing\""),
    ] {
        assert_eq!(set(kind, board), Err(CodeError::TasksDamaged), "{kind} {board}");
    }
    let claimed = "(set:1,title:\"\",name:\"a\",handed_in_at:0,responses:[],score:10)";
    assert_eq!(read(&coded("answers1", claimed)), [Err(CodeError::AnswersDamaged)]);
}

#[test]
fn a_name_is_one_visible_line() {
    let name = PupilName::new("\u{202e} Pupil\t\r\n ONE\u{200f} ");
    assert_eq!((name.as_str(), name.key().as_str()), ("Pupil ONE", "pupil one"));
    assert_eq!(PupilName::new(&"א".repeat(999)).as_str().chars().count(), PupilName::LONGEST);
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_board_of_any_rule_survives_its_code(rule in any_family(), seed: u64) {
        let live = coloured_soup(&rule, Rect { x: -7, y: 30, width: 9, height: 6 }, seed);
        let board = TaskBoard::new(Setup { rule, grid: None }, &live).unwrap();
        let set = TaskSet { tasks: vec![Task::new(1, TaskKind::Read, board)], ..TaskSet::default() };
        let code = Code::of_tasks(&set).unwrap();
        prop_assert!(!code.as_str().ends_with(['-', '_']));
        prop_assert_eq!(read(code.as_str()), [Ok(Coded::Tasks(set))]);
    }
}

#[test]
fn every_lesson_step_can_be_copied_and_sent_in_both_languages() {
    for lesson in Lesson::all().iter().chain(Lesson::challenges()) {
        for index in 0..lesson.steps.len() {
            let copy = |(id, language)| Task::of_lesson_step(id, lesson, index, language);
            let tasks = Vec::from_iter((0..).zip(Catalog::all()).map(copy));
            assert_eq!(flaw(&tasks[0]), None, "{}", lesson.steps[index].id);
            let set = TaskSet { tasks, ..TaskSet::default() };
            assert_eq!(read(Code::of_tasks(&set).unwrap().as_str()), [Ok(Coded::Tasks(set))]);
        }
    }
}

#[test]
fn marks_are_judged_and_explained_by_the_generation_before() {
    let posed = posed(&task(1, TaskKind::Mark(2), "B3/S23", &TEE[..3]), "");
    let judge = |live: &Pattern| posed.judge(&Answer::Marks(Cells::new(live).unwrap())).finish();
    assert_eq!(judge(&cells(&TEE[..3])), Verdict::Right);
    let upright = cells(&[(0, -1), (0, 0), (0, 1)]);
    assert_eq!(judge(&upright), Verdict::Wrong(Objection::Mistakes { count: 4 }));
    let mistakes = posed.mistakes(&upright);
    assert_eq!((mistakes[0].cell, mistakes[0].is_marked), (Point::new(0, -1), true));
    assert!(mistakes[0].reason.to_string().contains("dies"), "{}", mistakes[0].reason);
    assert!(!mistakes[1].is_marked && mistakes[1].reason.to_string().contains("born"));
    assert_eq!(posed.judge(&Answer::Seen).finish(), Verdict::Wrong(Objection::OtherKind));
}

#[test]
fn predictions_are_judged_by_the_proved_fate() {
    for (id, ending, period) in [
        ("glider", Ending::Moves, Some(4)),
        ("pulsar", Ending::Oscillates, Some(3)),
        ("gosper-gun", Ending::Grows, Some(30)),
        ("diehard", Ending::DiesOut, None),
        ("r-pentomino", Ending::Scatters, None),
    ] {
        let board = TaskBoard::new(setup("B3/S23"), &entry(id).centred_cells()).unwrap();
        let fate = posed(&Task::new(1, TaskKind::Fate, board.clone()), "");
        let is_right = |it: &Ending| fate.judge(&Answer::Fate(*it)).finish() == Verdict::Right;
        assert_eq!(Vec::from_iter(Ending::ALL.into_iter().filter(is_right)), [ending], "{id}");
        let task = Task::new(1, TaskKind::Period, board);
        match period {
            Some(period) => {
                assert_eq!(verdict(&task, Answer::Period(period)), Verdict::Right);
                assert_ne!(verdict(&task, Answer::Period(2 * period)), Verdict::Right);
            }
            None => assert!(matches!(flaw(&task), Some(Flaw::NoPeriod { .. })), "{id}"),
        }
    }
}

#[test]
fn a_drawing_keeps_to_its_limits() {
    let area = Some(Rect::centred(6, 6));
    let locked = Aim { area, locks_given: true, ..aim(AimEnding::StillLife, (1, 3)) };
    let task = making(locked, "B3/S23:P20,20", &BLOCK[..2]);
    let TaskKind::Make(goal) = &task.kind else { panic!() };
    assert_eq!(Aim::of(goal, task.board.cells()), Some(locked));
    let wrong = |live: &[(i64, i64)]| match verdict(&task, drawing(live)) {
        Verdict::Wrong(objection) => Some(objection),
        _ => None,
    };
    assert_eq!(wrong(&BLOCK), None);
    assert_eq!(wrong(&BLOCK.map(|(x, y)| (x, y + 1))), Some(Objection::GivenRemoved));
    assert_eq!(wrong(&[(0, 0), (1, 0), (3, 0)]), Some(Objection::OutsideArea));
    assert_eq!(wrong(&[(0, 0), (1, 0), (30, 0)]), Some(Objection::OtherKind));
    let many = [(0, 0), (1, 0), (-1, 1), (2, 1), (0, 2), (1, 2)];
    assert_eq!(wrong(&many), Some(Objection::TooMany { count: 4, max: 3 }));
    assert!(matches!(wrong(&BLOCK[..3]), Some(Objection::NotAtOnce { .. })));

    // The T becomes four blinkers at generation 9.
    let outlasts = |over| {
        verdict(&making(aim(AimEnding::Lifespan(over), (1, 9)), "B3/S23", &[]), drawing(&TEE))
    };
    assert_eq!(outlasts(8), Verdict::Right);
    assert_ne!(outlasts(9), Verdict::Right);
}

#[test]
fn impossible_and_solved_tasks_are_refused_with_the_reason() {
    use AimEnding::*;
    let life = "B3/S23";
    let boxed = |aim: Aim, width, height| Aim { area: Some(Rect::centred(width, height)), ..aim };
    let choose = |options: &[&str]| {
        let options = options.iter().map(|it| it.to_string()).collect();
        task(1, TaskKind::Choose { options, right: 0 }, life, &[])
    };
    for (task, expected) in [
        (making(aim(StillLife, (1, 9)), life, &BLOCK), Some(Flaw::AlreadySolved)),
        (making(aim(StillLife, (5, 9)), life, &BLOCK), None),
        (making(aim(StillLife, (1, 3)), life, &[]), Some(Flaw::TooFewCells { min: 4 })),
        (making(aim(StillLife, (1, 3)), "B3/S012", &[]), None),
        (making(aim(Ship, (1, 4)), life, &[]), Some(Flaw::TooFewCells { min: 5 })),
        (making(aim(Ship, (1, 9)), "B3/S23:P30,30", &[]), Some(Flaw::ShipBetweenWalls)),
        (making(aim(Oscillator(1), (1, 9)), life, &[]), Some(Flaw::ShortPeriod)),
        (making(aim(Extinction, (9, 2)), life, &[]), Some(Flaw::CrossedLimits { min: 9, max: 2 })),
        (
            making(boxed(aim(Extinction, (5, 9)), 2, 2), life, &[]),
            Some(Flaw::NoRoom { count: 4, min: 5 }),
        ),
        (
            making(boxed(aim(Oscillator(3), (1, 9)), 3, 2), life, &[]),
            Some(Flaw::AllFail { count: 63 }),
        ),
        (making(boxed(aim(Oscillator(2), (1, 9)), 3, 2), life, &[]), None),
        (task(1, TaskKind::Mark(1), life, &[]), Some(Flaw::EmptyBoard)),
        (task(1, TaskKind::Mark(1), life, &BLOCK[..2]), Some(Flaw::NothingToMark)),
        (task(1, TaskKind::Mark(1), "WireWorld", &BLOCK), Some(Flaw::ManyStates)),
        (task(1, TaskKind::Mark(20), "B1/S1234", &BLOCK), Some(Flaw::TooManyToMark { count: 300 })),
        (task(1, TaskKind::Write, life, &[]), Some(Flaw::NoInstruction)),
        (choose(&["a", " "]), Some(Flaw::FewOptions)),
        (choose(&["a", "a "]), Some(Flaw::SameOptions)),
    ] {
        assert_eq!(flaw(&task), expected, "{:?}", task.kind);
    }
}

/// Vetting relies on this. Four cells that ever meet lie within seven of each other.
#[test]
fn four_cells_of_life_settle_by_generation_11_with_period_1_or_2() {
    let places = Vec::from_iter((0..7).flat_map(|y| (-6..7).map(move |x| (x, y))).skip(7));
    let is_near = |(x, y): (i64, i64), (u, v): (i64, i64)| (x - u).abs().max((y - v).abs()) <= 2;
    let mut engine = Snapshot::new(setup("B3/S23"), Pattern::default()).start(Resources::default());
    let mut longest = 0;
    for (i, &a) in places.iter().enumerate() {
        for (j, &b) in places.iter().enumerate().skip(i + 1) {
            for &c in &places[j + 1..] {
                let all = [(0, 0), a, b, c];
                // Without three that are all near each other nothing is born, and the rest only dies.
                let near = |cell| all.iter().filter(|&&other| is_near(cell, other)).count();
                if all.iter().filter(|&&cell| near(cell) >= 3).count() < 3 {
                    continue;
                }
                Snapshot::new(setup("B3/S23"), cells(&all))
                    .restart(&mut engine, Resources::default());
                let [ten, eleven, twelve, thirteen] =
                    [10, 11, 12, 13].map(|it| cells_at(&mut *engine, it));
                assert_eq!(eleven, thirteen, "{all:?}");
                longest += usize::from(ten != twelve);
            }
        }
    }
    assert!(longest > 0);
}

#[test]
fn each_name_gets_its_own_board_of_like_difficulty() {
    let marking = Task { varies: true, ..task(1, TaskKind::Mark(1), "B3/S23", &SIX) };
    let fate = Task { varies: true, ..task(2, TaskKind::Fate, "B3/S23:T30,30", &TEE) };
    assert_eq!((flaw(&marking), flaw(&fate)), (None, None));
    assert_eq!(posed(&marking, " pupil  1"), posed(&marking, "Pupil 1"));
    let own = marking.pose(None).finish().unwrap().to_mark().unwrap().population();
    let mut boards = BTreeSet::new();
    for name in (0..30).map(|number| format!("Pupil {number}")) {
        let posed_marking = posed(&marking, &name);
        assert_eq!(posed_marking.given.cells.population(), 6);
        assert!(posed_marking.to_mark().unwrap().population().abs_diff(own) <= 2);
        boards.insert(Vec::from_iter(posed_marking.given.cells.cells()));
        let since = identify_pattern(posed(&fate, &name).given, Resources::default()).finish();
        assert!((6..=12).contains(&since.fate.unwrap().since()), "{name}");
    }
    assert!(boards.len() >= 28, "{}", boards.len());

    let board = TaskBoard::new(setup("B3/S23"), &entry("pulsar").centred_cells()).unwrap();
    let special = Task { varies: true, ..Task::new(3, TaskKind::Period, board) };
    assert!(matches!(flaw(&special), Some(Flaw::FewVariants { .. })));
}

#[test]
fn mending_the_words_or_the_key_keeps_the_answers_but_another_board_does_not() {
    let mut task = sample_set().tasks.remove(6);
    let before = task.fingerprint();
    let TaskKind::Choose { options, right } = &mut task.kind else { panic!() };
    (options[0], *right, task.instruction) = ("Five".into(), 2, "Other".into());
    assert_eq!(task.fingerprint(), before);
    task.board = TaskBoard::new(setup("B3/S23"), &cells(&BLOCK)).unwrap();
    assert_ne!(task.fingerprint(), before);
}
