//! A pupil doing a teacher's tasks.

use vivarium::game::{
    Adjust, Command, Compare, Delivery, Edit, Effect, Game, Learn, Play, Pointer, Reply, Secrecy,
    Select, Solve, Stage, TaskStatus, Tool, Tour,
};
use vivarium::library::{Lesson, LessonTask};
use vivarium::pattern::Point;
use vivarium::teaching::{Answer, Cells, Ending, Task, TaskKind, TaskSet};
use vivarium::text::Catalog;

use crate::lessons::{lesson, wait_for};
use crate::pupils_set::*;
use crate::support::*;

pub fn at_task(set: &TaskSet, index: usize) -> Game {
    let mut game = new_game();
    game.apply(Reply::Link(link_to(set)));
    game.apply(Solve::GoTo(index));
    game
}

pub fn click_all(game: &mut Game, cells: &[(i64, i64)]) {
    cells.iter().for_each(|&(x, y)| click(game, x, y));
}

pub fn answer(game: &mut Game, answer: Answer) {
    game.apply(Solve::Answer(open_task(game).task().id, Some(answer)));
}

pub fn marks(cells: &[(i64, i64)]) -> Answer {
    Answer::Marks(Cells::new(&pattern(cells)).unwrap())
}

/// Returns the objection, or nothing if there is none.
fn check(game: &mut Game) -> String {
    game.apply(Solve::Check);
    wait_for(game, |game| !open_task(game).is_judging());
    open_task(game).objection.iter().map(ToString::to_string).collect()
}

fn copied_step(id: &str, index: usize) -> TaskSet {
    set_of(vec![Task::of_lesson_step(1, lesson(id), index, Catalog::english())])
}

#[test]
fn a_set_opens_at_its_first_task_and_leaves_the_own_board_alone() {
    let mut game = loaded_game("glider", "B3/S23");
    let own = live(&game);
    game.apply(Select::PasteText(format!("For Monday: {} Thanks!", link_to(&every_kind()))));
    assert_eq!((live(&game), notice_keys(&game)), (pattern(&BLINKER), vec![]));
    game.apply(Learn::Leave);
    assert_eq!((live(&game), game.classroom.solving.works().len()), (own, 1));
}

#[test]
fn wrong_marks_are_explained_and_the_first_try_is_handed_in() {
    let mut game = at_task(&every_kind(), MARK);
    assert_eq!(check(&mut game), "Mark some cells on the board first.");
    click_all(&mut game, &[(0, 0), (1, 0), (0, 1)]);
    assert_eq!((check(&mut game), live(&game)), ("2 cells are wrong.".into(), pattern(&BLINKER)));
    let mistakes = game.view().marks().unwrap().mistakes.iter().map(|it| it.reason.to_string());
    let reasons = ["3 live neighbours: is born", "1 live neighbour: dies of loneliness"];
    assert_eq!(Vec::from_iter(mistakes), reasons);
    click_all(&mut game, &[(1, 0), (0, -1)]);
    assert_eq!(check(&mut game), "");
    assert_eq!(
        (live(&game), sitting(&game).work.status(MARK)),
        (pattern(&COLUMN), TaskStatus::Right)
    );
    click(&mut game, 3, 3);
    let response = sitting(&game).work.answers().responses.remove(0);
    assert_eq!(response.answer, marks(&COLUMN));
    assert_eq!(response.first_try, Some(marks(&[(0, 0), (1, 0), (0, 1)])));
}

#[test]
fn a_board_that_is_to_be_worked_out_neither_runs_nor_changes() {
    let mut test = every_kind();
    test.is_test = true;
    let ahead = set_of(vec![task(1, TaskKind::Mark(3), &BLINKER)]);
    for (set, index) in [(&ahead, 0), (&every_kind(), FATE), (&test, MARK), (&test, PERIOD)] {
        let mut game = at_task(set, index);
        if index == PERIOD {
            answer(&mut game, Answer::Period(2));
        }
        let tries: [Command; 14] = [
            Play::StartOrPause.into(),
            Play::Step.into(),
            Play::GoTo(3).into(),
            Play::TravelTo(3).into(),
            Solve::Check.into(),
            Compare::Rules.into(),
            Pointer::SetPreview(3).into(),
            Edit::Random.into(),
            Edit::Clear.into(),
            Adjust::Birth(2, true).into(),
            Select::All.into(),
            Select::Delete.into(),
            Pointer::Choose(Tool::Draw).into(),
            Pointer::Tap(Point::new(3, 3)).into(),
        ];
        for command in tries {
            game.apply(command.clone());
            tick(&mut game, 30);
            let board = (game.board().generation(), live(&game), game.workspace().panes().len());
            assert_eq!(board, (0, pattern(&BLINKER), 0), "{command:?}");
            assert!(
                game.view().secrecy() > Secrecy::Open
                    && game.board().setup().rule.to_string() == "B3/S23"
            );
        }
    }
}

#[test]
fn marks_for_a_later_generation_are_explained_by_the_one_before_it() {
    let mut game = at_task(&set_of(vec![task(1, TaskKind::Mark(2), &BLINKER)]), 0);
    click_all(&mut game, &BLINKER[1..]);
    assert_eq!(check(&mut game), "One cell is wrong.");
    assert_eq!(
        game.view().marks().unwrap().mistakes[0].reason.to_string(),
        "3 live neighbours: is born"
    );
    assert_eq!((game.board().generation(), live(&game)), (1, pattern(&COLUMN)));
    click(&mut game, -1, 0);
    assert_eq!(check(&mut game), "");
    tick(&mut game, 5);
    assert_eq!(game.board().generation(), 2);
}

#[test]
fn a_prediction_is_final_once_the_board_has_run() {
    let mut game = at_task(&every_kind(), FATE);
    answer(&mut game, Answer::Fate(Ending::DiesOut));
    answer(&mut game, Answer::Fate(Ending::Still));
    game.apply(Play::StartOrPause);
    assert!(open_task(&game).is_judging(), "the verdict waits for the run");
    wait_for(&mut game, |game| !open_task(game).is_judging());
    assert!(game.board().generation() >= 2 && game.view().secrecy() == Secrecy::Open);
    for command in [Solve::Restart, Solve::GoTo(FATE)] {
        game.apply(command);
        answer(&mut game, Answer::Fate(Ending::Oscillates));
        assert_eq!(open_task(&game).answer(), Some(&Answer::Fate(Ending::Still)));
    }
    assert_eq!(sitting(&game).work.status(FATE), TaskStatus::Wrong);
    game.apply(Solve::GoTo(PERIOD));
    answer(&mut game, Answer::Period(2));
    assert_eq!((check(&mut game), open_task(&game).is_right()), (String::new(), true));
}

#[test]
fn the_pen_keeps_to_the_area_and_off_locked_cells() {
    let mut game = at_task(&every_kind(), MAKE);
    for ((x, y), notice) in [((0, 0), "solve-cell-locked"), ((-3, 0), "learn-draw-in-frame")] {
        click(&mut game, x, y);
        assert_eq!((live(&game), notice_keys(&game)), (pattern(&LOCKED), vec![notice.to_owned()]));
    }
    click(&mut game, 2, 0);
    assert!(check(&mut game).starts_with("Not yet."));
    tick(&mut game, 60);
    // The stroke starts on the pupil's own cell, so it erases.
    game.apply(Pointer::Press(Point::new(2, 0)));
    game.apply(Pointer::MoveTo(Some(Point::new(-1, 0))));
    game.apply(Pointer::Release);
    assert_eq!((live(&game), game.board().generation()), (pattern(&LOCKED), 0));

    [Select::All, Select::Delete].into_iter().for_each(|it| game.apply(it));
    assert_eq!(check(&mut game), "The given cells have to stay. Put them back.");
    game.apply(Pointer::Choose(Tool::Draw));
    click_all(&mut game, &[(0, 0), (1, 0), (0, 1), (1, 1)]);
    assert_eq!((open_task(&game).own_cells(), check(&mut game)), (Some(2), String::new()));
    assert!(open_task(&game).is_right());
}

#[test]
fn starting_again_can_be_undone() {
    for index in [MARK, MAKE] {
        let mut game = at_task(&every_kind(), index);
        click(&mut game, 0, 1);
        let before = (live(&game), open_task(&game).answer().cloned());
        game.apply(Edit::Clear);
        assert!(before.1.is_some() && open_task(&game).answer().is_none());
        accept_offer(&mut game, 0);
        assert_eq!((live(&game), open_task(&game).answer().cloned()), before);
    }
}

#[test]
fn marks_too_far_apart_to_hand_in_are_refused() {
    let board = vivarium::teaching::TaskBoard::new(setup("B3/S23"), &pattern(&BLINKER)).unwrap();
    let mut game = at_task(&set_of(vec![Task::new(1, TaskKind::Mark(1), board)]), 0);
    click_all(&mut game, &[(0, 0), (900, 0)]);
    assert_eq!(notice_keys(&game), ["solve-too-many-cells"]);
    assert_eq!(
        (open_task(&game).answer(), game.view().marks().unwrap().cells.len()),
        (Some(&marks(&[(0, 0)])), 1)
    );
}

#[test]
fn a_test_judges_nothing_and_hands_in_what_was_never_checked() {
    let mut game = at_task(&TaskSet { is_test: true, ..every_kind() }, MARK);
    game.apply(Pointer::Choose(Tool::Why));
    assert_eq!(
        (game.workspace().editor().tool, notice_keys(&game)),
        (Tool::Draw, vec!["solve-not-in-test".into()])
    );
    click_all(&mut game, &COLUMN);
    game.apply(Solve::GoTo(MAKE));
    click_all(&mut game, &[(0, 1), (1, 1)]);
    step(&mut game, 2);
    assert_eq!((game.board().generation(), game.view().secrecy()), (2, Secrecy::Test));
    game.apply(Solve::GoTo(CHOOSE));
    [1, 0].into_iter().for_each(|index| answer(&mut game, Answer::Choice(index)));
    assert!(open_task(&game).objection.is_none() && !open_task(&game).is_done());

    game.apply(Command::Share);
    assert_eq!(Vec::from_iter(sitting(&game).work.unanswered()), [FATE, PERIOD, WRITE]);
    game.apply(Solve::HandIn(Delivery::CopyLink));
    assert_eq!(notice_keys(&game), ["solve-name-first"]);
    game.apply(Solve::Name(" Dana  Levi ".into()));
    game.apply(Solve::HandIn(Delivery::CopyLink));
    let answers = copied_answers(&mut game);
    let block = Answer::Drawing(Cells::new(&pattern(&[(0, 0), (1, 0), (0, 1), (1, 1)])).unwrap());
    let given =
        Vec::from_iter(answers.responses.into_iter().map(|it| (it.task, it.answer, it.first_try)));
    assert_eq!(given, [(1, marks(&COLUMN), None), (4, block, None), (5, Answer::Choice(0), None)]);
    assert_eq!((answers.name.as_str(), answers.set), ("Dana Levi", 77));
    assert!(sitting(&game).work.is_handed_in());
    game.apply(Solve::GoTo(MARK));
    click(&mut game, 3, 3);
    assert!(sitting(&game).work.has_changed_since_handing_in());
}

#[test]
fn a_file_of_answers_has_a_safe_name_that_a_share_sheet_takes() {
    let mut game = at_task(&every_kind(), HAND_IN);
    game.apply(Solve::Name("../Dana: 5/b".into()));
    game.outbox.effects.clear();
    game.apply(Solve::HandIn(Delivery::SaveFile));
    let Some(Effect::SaveFile(request)) = game.take_effect() else { panic!("nothing is saved") };
    assert_eq!(
        request.name_and_type_for_sheet(),
        Some(("-Dana- 5-b.answers.txt".into(), "text/plain"))
    );
}

#[test]
fn a_set_that_varies_asks_the_name_first_and_keeps_each_answer_with_its_board() {
    let mut game = at_task(&varied(), 0);
    game.apply(Solve::Start);
    assert!(matches!(sitting(&game).stage, Stage::Name) && live(&game).is_empty());
    let call = |game: &mut Game, name: &str| {
        [Solve::ChangeName, Solve::Name(name.into()), Solve::Start, Solve::GoTo(0)]
            .into_iter()
            .for_each(|it| game.apply(it));
        let responses = sitting(game).work.answers().responses;
        (live(game), Vec::from_iter(responses.iter().map(|it| it.task)))
    };
    let (board, _) = call(&mut game, "Dana");
    click(&mut game, 0, 0);
    game.apply(Solve::Name("Omer".into()));
    assert_eq!(sitting(&game).work.typed_name(), "Dana");
    game.apply(Solve::GoTo(1));
    answer(&mut game, Answer::Words("Because".into()));
    let (other, answered) = call(&mut game, "Omer");
    assert!(other != board && answered == [2] && game.view().marks().unwrap().cells.is_empty());
    assert_eq!(call(&mut game, "DANA"), (board, vec![1, 2]));
}

#[test]
fn every_copied_step_opens_with_its_setting() {
    for lesson in Lesson::all().iter().chain(Lesson::challenges()) {
        for (index, step) in lesson.steps.iter().enumerate() {
            if step.task == LessonTask::Practise {
                continue;
            }
            let (copy, own) = (
                at_task(&copied_step(&lesson.id, index), 0),
                crate::lessons::at_step(&lesson.id, index),
            );
            let look = |game: &Game| {
                let (workspace, editor) = (game.workspace(), game.workspace().editor());
                let pen = editor.state_to_draw(game.board());
                (live(game), workspace.speed(), workspace.panes().len(), pen, editor.selected())
            };
            assert_eq!(look(&copy), look(&own), "{}", step.id);
        }
    }
}

#[test]
fn a_copied_machine_is_built_and_a_copied_guess_comes_before_the_run() {
    let mut game = at_task(&copied_step("lesson-copy", 3), 0);
    click(&mut game, 0, -2);
    assert_eq!((check(&mut game), open_task(&game).is_right()), (String::new(), true));

    let mut game = at_task(&copied_step("lesson-computer", 0), 0);
    let start = live(&game);
    step(&mut game, 1);
    assert_eq!(notice_keys(&game), ["solve-answer-first"]);
    answer(&mut game, Answer::Choice(0));
    game.apply(Edit::SwitchInput(0));
    assert!(live(&game) != start && !open_task(&game).is_done());
    answer(&mut game, Answer::Choice(2));
    assert_eq!(sitting(&game).work.answers().responses[0].first_try, Some(Answer::Choice(0)));
}

#[test]
fn whatever_takes_the_board_ends_the_sitting_and_loses_nothing() {
    let others: [Command; 3] = [
        Edit::open(entry("glider")).into(),
        Tour::Next.into(),
        Learn::Begin(&Lesson::all()[0]).into(),
    ];
    for command in others {
        let mut game = at_task(&every_kind(), MARK);
        click(&mut game, 0, 0);
        game.apply(command);
        assert!(game.classroom.solving.sitting().is_none());
        game.apply(Solve::Resume(game.classroom.solving.works()[0].id));
        assert!(game.lessons.active().is_none());
        assert_eq!(open_task(&game).answer(), Some(&marks(&[(0, 0)])));
    }
}

#[test]
fn a_task_that_cannot_be_posed_and_a_set_without_tasks_can_be_left_behind() {
    let game = at_task(&set_of(vec![task(1, TaskKind::Period, &[(0, 0)])]), 0);
    assert!(matches!(sitting(&game).stage, Stage::Flawed(_)));
    assert!(matches!(sitting(&at_task(&set_of(vec![]), 0)).stage, Stage::HandIn { .. }));
}
