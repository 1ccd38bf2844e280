use vivarium::game::{Effect, Game, Print};
use vivarium::library::Lesson;
use vivarium::teaching::{BoardSheet, PupilName, Side, Task, TaskKind, TaskSet};
use vivarium::text::Catalog;

use crate::support::{click, empty_game, loaded_game, notices};
use crate::tasks::{GLIDER, sample_set, task};

fn hebrew() -> &'static Catalog {
    Catalog::find("he").unwrap()
}

/// Returns the number of cells in each grid.
fn populations(page: &str) -> Vec<usize> {
    let paths = page.split("class='cells' d='").skip(1);
    paths.map(|rest| rest.split('\'').next().unwrap().matches('M').count()).collect()
}

fn saved(game: &mut Game) -> Option<(String, String)> {
    std::iter::from_fn(|| game.take_effect()).find_map(|effect| {
        let Effect::SaveFile(request) = effect else { return None };
        let name = request.file.name.clone();
        Some((name, String::from_utf8(request.into_bytes().finish().unwrap().0).unwrap()))
    })
}

fn print(game: &mut Game, generations: u64, side: Side) -> Option<(String, String)> {
    let sheet = BoardSheet { title: "A/B".into(), instruction: String::new(), generations };
    game.apply(Print::Board(sheet, side));
    saved(game)
}

#[test]
fn a_board_has_empty_grids_and_its_key_has_them_filled() {
    let mut game = empty_game("B36/S23:T8,8");
    [(-1, 0), (0, 0), (1, 0), (0, 1)].into_iter().for_each(|(x, y)| click(&mut game, x, y));
    let (name, sheet) = print(&mut game, 3, Side::Sheet).unwrap();
    assert_eq!((name.as_str(), populations(&sheet)), ("A-B worksheet.html", vec![4, 0, 0, 0]));
    assert!(sheet.contains("neighbours is 3 or 6.") && sheet.contains("The edges are joined"));
    let (name, key) = print(&mut game, 1, Side::Key).unwrap();
    assert_eq!((name.as_str(), populations(&key)), ("A-B answer key.html", vec![4, 7]));
}

#[test]
fn states_are_numbered_and_named() {
    let (_, sheet) =
        print(&mut loaded_game("wire-clock", "WireWorld:P60,60"), 1, Side::Sheet).unwrap();
    assert!(sheet.contains(">3</text>") && sheet.contains("State 3: copper"));
    assert!(sheet.contains("A head becomes a tail"));
}

#[test]
fn an_empty_or_huge_board_is_refused_with_the_reason() {
    let mut game = empty_game("B3/S23:T400,400");
    for (cell, words) in [(None, "no live cells"), (Some(150), "80 columns and 90 rows")] {
        cell.into_iter().flat_map(|x| [x, -x]).for_each(|x| click(&mut game, x, 0));
        assert_eq!(print(&mut game, 1, Side::Sheet), None);
        assert!(notices(&game).iter().any(|it| it.notice.to_string().contains(words)), "{words}");
    }
}

#[test]
fn a_sheet_gives_no_answer_away_and_the_key_has_them_all() {
    let mut set = sample_set();
    set.tasks[7].explanation = "Every cell has three.".into();
    let [sheet, key] = [Side::Sheet, Side::Key]
        .map(|side| set.clone().worksheet(vec![], side, Catalog::english()).finish().unwrap());
    for answer in
        ["<span class='answer'", "Period: 2", "Every cell has three.", "since generation 9"]
    {
        assert!(!sheet.contains(answer) && key.contains(answer), "{answer}");
    }
    assert_eq!((&populations(&sheet)[..2], &populations(&key)[..2]), (&[5, 0][..], &[5, 5][..]));
}

#[test]
fn each_name_gets_a_copy_with_its_own_boards() {
    let set = TaskSet { tasks: sample_set().tasks[1..2].into(), ..TaskSet::default() };
    let names = ["One", "Two", "one"].map(PupilName::new).into();
    let page = set.worksheet(names, Side::Sheet, hebrew()).finish().unwrap();
    let copies = Vec::from_iter(page.split("<article>").skip(1));
    let grids = |copy: usize| copies[copy].split("<figure>").nth(1).unwrap();
    assert!(copies.len() == 3 && grids(0) != grids(1) && grids(0) == grids(2));
    assert!(page.contains("<html lang='he' dir='rtl'>"));
}

#[test]
fn what_people_typed_stays_text() {
    let markup = "</title><script>alert('1')</script><img src=x>\"&amp;\u{1b}";
    let options = vec![markup.into(), "b".into()];
    let mut task = task(1, TaskKind::Choose { options, right: 0 }, "B3/S23", &GLIDER);
    [task.title, task.instruction, task.explanation] = [markup; 3].map(str::to_owned);
    let tasks = vec![task.clone(), Task { id: 2, ..task }];
    let set = TaskSet { title: markup.into(), tasks, ..TaskSet::default() };
    for side in [Side::Sheet, Side::Key] {
        let page =
            set.clone().worksheet(vec![PupilName::new(markup)], side, hebrew()).finish().unwrap();
        assert!(!page.contains("<script") && !page.contains("<img") && !page.contains('\u{1b}'));
        assert_eq!(page.matches("</title>").count(), 1);
        assert!(page.contains("&lt;img src=x&gt;&quot;&amp;amp;"));
    }
}

#[test]
fn every_lesson_prints_and_a_flawed_task_is_named() {
    for lesson in Lesson::all().iter().chain(Lesson::challenges()) {
        let copy = |index| Task::of_lesson_step(index as u32, lesson, index, hebrew());
        let set =
            TaskSet { tasks: (0..lesson.steps.len()).map(copy).collect(), ..TaskSet::default() };
        let page = set.worksheet(vec![], Side::Sheet, hebrew()).finish().unwrap();
        assert_eq!(page.matches("<section>").count(), lesson.steps.len());
    }
    let mut set = sample_set();
    set.tasks[7].instruction.clear();
    let refusal = set.worksheet(vec![], Side::Key, Catalog::english()).finish().unwrap_err();
    assert_eq!(refusal.to_string(), "Task 8: Write the question or the instruction.");
}
