use vivarium::analysis::Fate;
use vivarium::engine::{Resources, Snapshot};
use vivarium::format;
use vivarium::game::{
    Adjust, Attempt, Edit, Effect, Game, Launch, Learn, Play, Pointer, Reply, RunSpeed, Select,
    Settings, StorageRequest, TICK, Tool,
};
use vivarium::library::{Choice, Lesson, LessonTask};
use vivarium::pattern::Point;

use crate::machine_lessons::{add_up_to_four, build};
use crate::past_lesson::draw_a_past;
use crate::support::*;

const QUIZ_ANSWERS: [(&str, &str); 11] = [
    ("lesson-rules-notation", "Born with 3 neighbours"),
    ("lesson-glider-speed", "One cell diagonally"),
    ("lesson-gun-limit", "Yes"),
    ("lesson-edges-finite", "No,"),
    ("lesson-worlds-seeds", "explosive"),
    ("lesson-computer-meaning", "whatever a computer can"),
    ("lesson-copy-conditions", "Working things out"),
    ("lesson-copy-twice", "copy of the tape"),
    ("lesson-past-back", "remembers"),
    ("lesson-past-count", "left out"),
    ("lesson-past-proof", "ruled out"),
];

pub fn lesson(id: &str) -> &'static Lesson {
    Lesson::all().iter().chain(Lesson::challenges()).find(|it| it.id == id).unwrap()
}

pub fn at_step(id: &str, index: usize) -> Game {
    let mut game = new_game();
    game.apply(Learn::Begin(lesson(id)));
    game.apply(Learn::GoTo(index));
    game
}

pub fn attempt(game: &Game) -> &Attempt {
    &game.lessons.active().unwrap().attempt
}

pub fn wait_for(game: &mut Game, is_there: impl Fn(&Game) -> bool) {
    for _ in 0..20_000 {
        if is_there(game) {
            return;
        }
        tick(game, 1);
    }
    panic!("stuck at generation {}", game.board().generation());
}

/// The objection, or nothing if it was accepted.
pub fn check(game: &mut Game) -> String {
    game.apply(Learn::Check);
    wait_for(game, |game| !game.lessons.active().is_some_and(|it| it.is_judging()));
    assert_eq!(attempt(game).is_done, attempt(game).objection.is_none());
    attempt(game).objection.iter().map(ToString::to_string).collect()
}

pub fn draw(game: &mut Game, rle: &str, x: i64, y: i64) {
    let cells = format::read(rle.as_bytes(), None).unwrap().pattern;
    cells.cells().for_each(|cell| click(game, cell.x + x, cell.y + y));
}

fn mark(game: &mut Game) {
    let now = Snapshot::new(game.board().setup().clone(), live(game));
    let next = cells_at(&mut *now.start(Resources::default()), 1);
    let corner = game.board().area().corner();
    let marks = || next.cells().chain([corner]);
    marks().for_each(|cell| click(game, cell.x, cell.y));
    assert_eq!(live(game), *now.cells, "marks are not cells");
    assert_eq!(check(game), "One cell is wrong.");
    click(game, corner.x, corner.y);
    assert_eq!(check(game), "");
    assert_eq!(live(game), next);
}

fn time(game: &mut Game, right: u64) {
    assert!(check(game).contains("still the start"));
    step(game, right - 1);
    assert!(check(game).contains("not back yet"));
    step(game, right + 1);
    assert!(check(game).contains("back before"));
    game.apply(Play::TravelTo(right));
    wait_for(game, |game| game.board().generation() == right);
    assert_eq!(check(game), "");
}

fn collide(game: &mut Game, x: i64, y: i64) {
    assert!(check(game).starts_with("Not yet"));
    tick(game, 10);
    game.apply(Pointer::Nudge(Point::new(x, y)));
    assert_eq!(check(game), "");
}

pub fn play_step(game: &mut Game) {
    let step = game.lessons.active().unwrap().step();
    if let Some(right) = step.guess {
        game.apply(Play::StartOrPause);
        game.apply(Play::Step);
        tick(game, 30);
        assert_eq!(game.board().generation(), 0, "the guess comes first");
        game.apply(Learn::Choose(right));
    }
    assert!(!attempt(game).is_done, "{}", step.id);
    if step.task != LessonTask::Read {
        game.apply(Learn::Next);
        assert_eq!(game.lessons.active().unwrap().step(), step);
    }
    match (&step.task, step.id.as_str()) {
        (LessonTask::Read, _) => {}
        (LessonTask::Quiz(_), id) => {
            let words = QUIZ_ANSWERS.iter().find(|(quiz, _)| *quiz == id).unwrap().1;
            let says = |choice: &Choice| step.option(*choice).unwrap().to_string().contains(words);
            let right = Choice::ALL.into_iter().find(says).unwrap();
            assert!(game.lessons.keeps_a_secret());
            for wrong in Choice::ALL.into_iter().filter(|&choice| choice != right) {
                game.apply(Learn::Choose(wrong));
                assert!(!attempt(game).is_done);
            }
            game.apply(Learn::Choose(right));
        }
        (LessonTask::Mark | LessonTask::Practise, _) => mark(game),
        (&LessonTask::RunTo(stop), _) => {
            game.apply(Play::StartOrPause);
            wait_for(game, |game| attempt(game).is_done);
            tick(game, 120);
            assert!(game.workspace().boards().all(|board| board.generation() == stop));
        }
        (LessonTask::Time(_), _) => {
            let answer = step.option(step.guess.unwrap()).unwrap().to_string();
            time(game, answer.rsplit(' ').next().unwrap().parse().unwrap());
        }
        (&LessonTask::Rows(longest), _) => {
            for length in 1..=longest {
                assert!(!attempt(game).is_done);
                game.apply(Learn::LayRow(length));
                game.apply(Play::StartOrPause);
                wait_for(game, |game| attempt(game).rows.contains_key(&length));
            }
        }
        (LessonTask::TruthTable, _) => {
            game.apply(Play::StartOrPause);
            for (seen, input) in (1..).zip([0, 1, 0]) {
                wait_for(game, |game| attempt(game).outputs.len() == seen);
                assert!(!attempt(game).is_done);
                game.apply(Edit::SwitchInput(input));
            }
            wait_for(game, |game| attempt(game).is_done);
        }
        (LessonTask::Make(_), id) if id.starts_with("lesson-past") => draw_a_past(game, id),
        (LessonTask::Make(_), "lesson-collide-vanish") => collide(game, 0, 2),
        (LessonTask::Make(_), _) => collide(game, 1, -1),
        (LessonTask::Output(_), _) => add_up_to_four(game),
        (LessonTask::Build(_), id) => build(game, id),
    }
}

#[test]
fn every_lesson_can_be_played_to_its_end_and_no_wrong_answer_passes() {
    let mut game = new_game();
    assert_eq!(Lesson::all().len(), 11);
    for lesson in Lesson::all() {
        game.apply(Learn::Begin(lesson));
        for step in &lesson.steps {
            assert!(!game.preferences.settings.learned.contains(&step.id));
            play_step(&mut game);
            game.apply(Learn::Next);
            assert!(game.preferences.settings.learned.contains(&step.id), "{}", step.id);
        }
    }
}

#[test]
fn the_figures_in_the_lessons_are_those_of_their_boards() {
    let played = |id, index| {
        let mut game = at_step(id, index);
        play_step(&mut game);
        game
    };
    let populations =
        |it: &Game| it.workspace().boards().map(|it| it.population()).collect::<Vec<_>>();
    assert_eq!(populations(&played("lesson-gun", 1)), [86]);
    assert_eq!(populations(&played("lesson-collide", 0)), [12]);
    assert_eq!(populations(&played("lesson-worlds", 0)), [76, 59, 1175, 917]);
    let fates: Vec<_> =
        played("lesson-edges", 0).workspace().boards().map(|it| it.fate().unwrap()).collect();
    assert_eq!(fates.iter().map(|fate| fate.since()).collect::<Vec<_>>(), [477, 319, 1103]);
    assert!(matches!(fates[2], Fate::Settled { ships: 6, .. }));

    let game = played("lesson-families", 3);
    let rows = &attempt(&game).rows;
    let extinct = rows.iter().filter(|(_, fate)| matches!(fate, Fate::DiedOut { .. }));
    assert_eq!(extinct.map(|(length, _)| *length).collect::<Vec<_>>(), [1, 2, 6, 14]);
    assert_eq!(rows[&10].period(), 15);
    let outputs: Vec<_> =
        attempt(&played("lesson-computer", 0)).outputs.values().copied().collect();
    assert_eq!(outputs, [0, 0, 0, 1]);
}

#[test]
fn every_challenge_has_an_answer_and_refuses_a_near_miss() {
    let answers = [
        ("four", "4o!", ("2o$2o!", 0, 0)),
        ("brief", "obobo!", ("o$bo$2bo!", 0, 0)),
        ("blink", "b2o$o2bo$b2o!", ("b3o$3o!", 0, 0)),
        ("fly", "b2o$2o$bo!", ("bo$2bo$3o!", 0, 0)),
        ("seven", "b2o$o2bo$b2o3$o!", ("b2o$o2bo$bobo$2bo!", 0, 0)),
        ("stop", "10b2o$10b2o!", ("2o$obo$2bo$2b2o!", 3, 3)),
        ("slow", "9o!", ("10o!", 0, 0)),
        ("long", "6o!", ("b2o$2o$bo4$o!", 0, 0)),
        ("eat", "2o$2o!", ("2o$obo$2bo$2b2o!", 11, 3)),
        ("grow", "bo$3bo$2o2b3o!", ("6bo$4bob2o$4bobo$4bo$2bo$obo!", 0, 0)),
    ];
    assert_eq!(answers.len(), Lesson::challenges().len());
    for (id, wrong, (right, x, y)) in answers {
        let mut game = at_step(&format!("challenge-{id}"), 0);
        assert!(check(&mut game).starts_with("Your cells: 0."), "{id}");
        draw(&mut game, wrong, 0, 0);
        assert!(check(&mut game).starts_with("Not yet"), "{id}");
        game.apply(Learn::GoTo(0));
        draw(&mut game, right, x, y);
        assert_eq!(check(&mut game), "", "{id}");
    }
}

#[test]
fn a_task_is_not_done_by_changing_what_it_gave() {
    let mut game = at_step("challenge-stop", 0);
    click(&mut game, -9, -9);
    assert!(check(&mut game).contains("in the frame"));

    let mut game = at_step("challenge-four", 0);
    draw(&mut game, "4o!", 0, 0);
    game.apply(Adjust::Spec(setup("B/S012345678").into()));
    assert!(check(&mut game).contains("this rule"));

    let mut game = at_step("lesson-collide", 1);
    game.apply(Edit::Clear);
    game.apply(Pointer::Choose(Tool::Draw));
    draw(&mut game, "obobobobobobobobobo!", 0, 0);
    assert!(check(&mut game).contains("two gliders"));

    let mut game = at_step("lesson-rules", 2);
    game.apply(Learn::Choose(Choice::A));
    game.apply(Edit::Clear);
    assert!(check(&mut game).contains("no longer"));
}

#[test]
fn an_eater_may_be_aimed_at_the_running_stream() {
    let mut game = at_step("challenge-eat", 0);
    step(&mut game, 100);
    game.apply(Pointer::PickUp(entry("eater")));
    click(&mut game, 13, 5);
    assert_eq!(check(&mut game), "");
}

#[test]
fn editing_a_selection_takes_a_task_back_to_its_start() {
    let fill = Select::Fill(Default::default());
    for edit in [Select::Delete, Select::DeleteOutside, Select::Cut, fill] {
        let mut game = at_step("challenge-stop", 0);
        step(&mut game, 4);
        game.apply(Select::All);
        assert_eq!(game.board().generation(), 4);
        game.apply(edit.clone());
        assert_eq!(game.board().generation(), 0, "{edit:?}");
    }
}

#[test]
fn a_wrecked_gun_is_not_tame() {
    let mut game = at_step("challenge-eat", 0);
    draw(&mut game, "2o$2o!", 1, -2);
    draw(&mut game, "10o!", -60, 60);
    assert!(check(&mut game).contains("wrecked"));
}

#[test]
fn a_run_counts_only_on_the_steps_own_board() {
    let mut game = at_step("lesson-gun", 1);
    game.apply(Learn::Choose(Choice::A));
    game.apply(Pointer::Choose(Tool::Draw));
    click(&mut game, 30, 30);
    game.apply(Play::StartOrPause);
    wait_for(&mut game, |game| !game.workspace().is_running());
    assert!(!attempt(&game).is_done && attempt(&game).objection.is_some());

    let mut game = at_step("lesson-computer", 0);
    game.apply(Learn::Choose(Choice::A));
    game.apply(Adjust::Spec(setup("B3/S23:T500,500").into()));
    step(&mut game, 400);
    assert!(attempt(&game).outputs.is_empty());
}

#[test]
fn a_row_drawn_by_hand_counts_from_when_it_was_drawn_and_only_under_life() {
    let mut game = at_step("lesson-families", 3);
    game.apply(Learn::Choose(Choice::A));
    game.apply(Learn::LayRow(2));
    step(&mut game, 1);
    draw(&mut game, "6o!", 0, 0);
    game.apply(Play::StartOrPause);
    wait_for(&mut game, |game| attempt(game).rows.contains_key(&6));
    assert_eq!(attempt(&game).rows[&6], Fate::DiedOut { since: 12 });

    game.apply(Learn::LayRow(5));
    for rule in ["B3/S23", "B/S", "B3/S23"] {
        game.apply(Adjust::Spec(setup(rule).into()));
        step(&mut game, 1);
    }
    tick(&mut game, 100);
    assert!(!attempt(&game).rows.contains_key(&5));
}

#[test]
fn every_wrong_cell_is_explained() {
    let mut game = at_step("lesson-rules", 2);
    game.apply(Learn::Choose(Choice::A));
    draw(&mut game, "bo$2o!", -1, -1);
    assert_eq!(check(&mut game), "2 cells are wrong.");
    let mistakes: Vec<_> = (attempt(&game).marks.mistakes.iter())
        .map(|it| (it.cell.x, it.cell.y, it.is_marked, it.reason.to_string()))
        .collect();
    let lonely = (-1, 0, true, "1 live neighbour: dies of loneliness".to_owned());
    assert_eq!(mistakes, [lonely, (0, 1, false, "3 live neighbours: is born".to_owned())]);
}

#[test]
fn leaving_gives_the_board_back_and_progress_outlives_the_game() {
    let mut game = empty_game("B36/S23:P30,20");
    click(&mut game, 1, 2);
    game.apply(Learn::Begin(lesson("lesson-glider")));
    play_step(&mut game);
    let (mut stored, mut kept) = (String::new(), Vec::new());
    for _ in 0..600 {
        game.end_frame(TICK);
        while let Some(effect) = game.take_effect() {
            match effect {
                Effect::SaveSettings(change) => stored = change.after.to_ron(),
                Effect::Storage(StorageRequest::Put(
                    key,
                    vivarium::game::Payload::Board(saved),
                )) => {
                    kept.extend(saved.moments.iter().flat_map(|it| it.cells.as_deref().cloned()));
                    game.apply(Reply::Stored(key.clone(), Ok(())));
                }
                _ => {}
            }
        }
    }
    assert_eq!(kept, [cells(&[(1, 2)])], "only the learner's own board is autosaved");

    let mut later = Launch::default().start(Settings::from_ron(&stored).unwrap(), 0);
    assert_eq!(
        (later.board().setup(), later.preferences.settings.speed),
        (&setup("B36/S23:P30,20"), RunSpeed::NORMAL)
    );
    later.apply(Learn::Begin(lesson("lesson-glider")));
    assert_eq!(later.lessons.active().unwrap().index, 1);

    game.apply(Learn::Leave);
    assert_eq!((live(&game), game.board().setup()), (cells(&[(1, 2)]), &setup("B36/S23:P30,20")));
    game.apply(Learn::Begin(lesson("lesson-edges")));
    game.apply(Edit::open(entry("block")));
    assert!(game.lessons.active().is_none() && game.workspace().panes().is_empty());
    game.apply(Edit::Undo);
    assert_eq!(live(&game), cells(&[(1, 2)]));
}

#[test]
fn an_objection_goes_when_the_board_is_no_longer_what_was_checked() {
    let mut game = at_step("lesson-glider", 0);
    game.apply(Learn::Choose(Choice::A));
    step(&mut game, 3);
    assert!(check(&mut game).contains("not back yet"));
    tick(&mut game, 10);
    assert!(attempt(&game).objection.is_some());
    step(&mut game, 1);
    assert_eq!(attempt(&game).objection, None);

    let mut game = at_step("challenge-four", 0);
    draw(&mut game, "3o!", 0, 0);
    assert!(check(&mut game).starts_with("Your cells: 3."));
    click(&mut game, 3, 0);
    assert_eq!(attempt(&game).objection, None);

    let mut game = at_step("lesson-families", 0);
    game.apply(Learn::Choose(Choice::A));
    game.apply(Pointer::Choose(Tool::Draw));
    click(&mut game, 10, 4);
    step(&mut game, 10);
    assert!(attempt(&game).objection.is_some());
    game.apply(Edit::TakeBack);
    assert_eq!(attempt(&game).objection, None);
}

#[test]
fn a_failed_drawing_runs_only_until_its_fate_shows_or_the_next_attempt_begins() {
    for ticks in [0, 40, 2000] {
        let mut game = at_step("challenge-four", 0);
        draw(&mut game, "4o!", 0, 0);
        assert!(check(&mut game).starts_with("Not yet"));
        tick(&mut game, ticks);
        assert!(attempt(&game).objection.is_some(), "it explains the run");
        assert_eq!(game.workspace().is_running(), ticks < 2000);
        for (x, y) in [(2, 0), (3, 0), (0, 1), (1, 1)] {
            click(&mut game, x, y);
            tick(&mut game, 60);
        }
        assert_eq!((game.board().generation(), check(&mut game).as_str()), (0, ""));
    }
}
