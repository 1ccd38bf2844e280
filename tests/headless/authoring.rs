//! A teacher makes, keeps and sends sets of tasks.

use vivarium::game::{
    Adjust, Author, AuthorPage, Authoring, Close, Delivery, Edit, Effect, Game, Learn, Play,
    Pointer, Prefer, Reply, Select, SetCommand, Shared, Store, Tabs, TaskChange, TaskCommand, Tool,
};
use vivarium::library::Lesson;
use vivarium::pattern::{Point, Rect, Soup};
use vivarium::teaching::{Aim, AimEnding, Code, Coded, Flaw, Task, TaskKind, TaskSet, codes_in};

use crate::disk::Disk;
use crate::storage::launch;
use crate::support::*;

const ROW: [(i64, i64); 3] = [(-1, 0), (0, 0), (1, 0)];
const ADDRESS: &str = "https://example.org/life/";

fn authoring(game: &Game) -> &Authoring {
    &game.classroom.authoring
}

fn set(game: &Game) -> TaskSet {
    authoring(game).open_set().unwrap().clone()
}

fn task(game: &Game) -> Task {
    authoring(game).open_task().unwrap().clone()
}

fn flaw(game: &Game) -> Option<Flaw> {
    authoring(game).check_of(&task(game)).unwrap().err().cloned()
}

fn to_set(game: &mut Game, command: SetCommand) {
    game.apply(Author::Set(set(game).id, command));
}

fn to_task(game: &mut Game, command: impl Into<TaskCommand>) {
    to_set(game, SetCommand::Task(task(game).id, command.into()));
}

fn select(game: &mut Game, from: (i64, i64), to: (i64, i64)) {
    game.apply(Pointer::Choose(Tool::Select));
    for (x, y) in [from, to] {
        game.apply(Pointer::Tap(Point::new(x, y)));
    }
}

/// The teacher's board has a blinker, and a task that was made of it is open.
fn teacher(disk: &mut Disk) -> Game {
    let mut game = launch(disk, 1);
    game.apply(Edit::Clear);
    game.apply(Adjust::Infinite);
    ROW.iter().for_each(|&(x, y)| click(&mut game, x, y));
    game.apply(Author::MakeTask(None));
    disk.serve(&mut game);
    game
}

/// The open set has a task under each of these titles.
fn teacher_with(disk: &mut Disk, titles: &[&str]) -> Game {
    let mut game = teacher(disk);
    for (index, title) in titles.iter().enumerate() {
        if index > 0 {
            game.apply(Author::MakeTask(Some(set(&game).id)));
        }
        to_task(&mut game, TaskChange::Title(title.to_string()));
        game.apply(Author::CloseTask);
    }
    disk.serve(&mut game);
    game
}

fn titles(set: &TaskSet) -> Vec<&str> {
    set.tasks.iter().map(|task| &*task.title).collect()
}

fn kept(disk: &mut Disk) -> Vec<TaskSet> {
    authoring(&launch(disk, 99)).sets().cloned().collect()
}

fn sent(game: &mut Game, disk: &mut Disk, delivery: Delivery) -> Option<Effect> {
    to_set(game, SetCommand::Send(delivery));
    disk.serve(game).pop()
}

fn set_in(text: &str) -> TaskSet {
    let Ok(Coded::Tasks(set)) = codes_in(text).next().unwrap().read() else { panic!("{text}") };
    set
}

#[test]
fn a_task_is_edited_on_a_board_of_its_own_and_a_run_leaves_it_alone() {
    let disk = &mut Disk::default();
    let mut game = teacher(disk);
    assert_eq!((task(&game).kind, task(&game).board.cells()), (TaskKind::Mark(1), &cells(&ROW)));
    let check = authoring(&game).check_of(&task(&game)).unwrap().unwrap();
    assert_eq!(check.posed.to_mark(), Some(&cells(&[(0, -1), (0, 0), (0, 1)])));

    click(&mut game, 2, 0);
    let longer = cells(&[(-1, 0), (0, 0), (1, 0), (2, 0)]);
    step(&mut game, 3);
    assert_eq!(task(&game).board.cells(), &longer);
    game.apply(Edit::Reset);
    game.apply(Adjust::Rule("B36/S23".parse().unwrap()));
    disk.serve(&mut game);
    let stored = kept(disk).remove(0).tasks.remove(0).board;
    assert_eq!((stored.cells(), stored.setup()), (&longer, setup("B36/S23")));

    step(&mut game, 1);
    click(&mut game, 9, 9);
    assert_eq!(task(&game).board.cells(), &live(&game), "an edit takes the board as it is");
    game.apply(Edit::open(entry("glider")));
    assert_eq!(task(&game).board.cells().population(), 5);
    game.apply(Author::CloseTask);
    assert_eq!((live(&game), game.board().setup()), (cells(&ROW), &setup("Life")));
}

#[test]
fn a_selection_becomes_a_task_and_a_board_that_is_too_full_does_not() {
    let mut game = empty_game("Life:T200");
    game.apply(Edit::Random);
    game.apply(Author::MakeTask(None));
    assert_eq!(notice_keys(&game), ["task-flaw-too-many-cells"]);
    assert_eq!(authoring(&game).sets().count(), 0);

    select(&mut game, (50, 50), (55, 55));
    let selected = live(&game).cropped(Rect::square(Point::new(50, 50), 6)).unwrap().centred();
    game.apply(Author::MakeTask(None));
    assert_eq!((task(&game).board.cells(), task(&game).board.setup()), (&selected, setup("Life")));

    game.apply(Adjust::Spec(setup("Life:T200").into()));
    game.apply(Edit::Random);
    assert!(matches!(flaw(&game), Some(Flaw::TooManyCells { .. })));
    assert_eq!(task(&game).board.cells(), &selected);
    game.apply(Edit::Undo);
    assert_eq!(flaw(&game), None);
}

#[test]
fn whatever_takes_the_place_of_a_tasks_board_closes_the_task_unharmed() {
    let others: [vivarium::game::Command; 2] =
        [Learn::Begin(&Lesson::all()[0]).into(), Tabs::New.into()];
    for command in others {
        let mut game = teacher(&mut Disk::default());
        let before = set(&game);
        game.apply(command);
        click(&mut game, 3, 3);
        assert_eq!((authoring(&game).page(), set(&game)), (AuthorPage::Set(before.id), before));
    }
}

#[test]
fn a_goal_keeps_its_limits_as_locked_cells_are_drawn() {
    let mut game = teacher(&mut Disk::default());
    let aim = |game: &Game| {
        let TaskKind::Make(goal) = task(game).kind else { panic!() };
        Aim::of(&goal, task(game).board.cells()).unwrap()
    };
    to_task(&mut game, TaskChange::Varies(true));
    to_task(&mut game, TaskChange::Kind(TaskChange::kinds()[3].clone()));
    assert!(!task(&game).varies);
    to_task(&mut game, TaskChange::Ending(AimEnding::Oscillator(2)));
    assert_eq!(flaw(&game), Some(Flaw::AlreadySolved));
    to_task(&mut game, TaskChange::LocksGiven(true));
    to_task(&mut game, TaskChange::MostCells(3));
    click(&mut game, 1, 0);
    assert_eq!((aim(&game).cells, flaw(&game)), ((1, 3), None));

    to_task(&mut game, TaskCommand::TakeArea);
    assert_eq!(notice_keys(&game), ["author-select-area"]);
    assert_eq!(game.workspace().editor().tool, Tool::Select);
    select(&mut game, (5, 5), (5, 5));
    to_task(&mut game, TaskCommand::TakeArea);
    assert_eq!(aim(&game).area, Some(Rect::square(Point::new(5, 5), 1)));
    assert!(matches!(flaw(&game), Some(Flaw::AllFail { .. })));
    select(&mut game, (0, 0), (300, 0));
    to_task(&mut game, TaskCommand::TakeArea);
    assert_eq!(notice_keys(&game), ["author-area-too-large"]);

    let before = aim(&game);
    to_task(&mut game, TaskChange::Kind(TaskKind::Fate));
    game.apply(Pointer::Choose(Tool::Draw));
    click(&mut game, -4, -4);
    to_task(&mut game, TaskChange::Kind(TaskChange::kinds()[3].clone()));
    assert_eq!((aim(&game), task(&game).board.cells().population()), (before, 3));
}

#[test]
fn the_right_option_follows_its_words_and_a_varied_task_has_samples() {
    let mut game = teacher(&mut Disk::default());
    to_task(&mut game, TaskChange::Kind(TaskChange::kinds()[4].clone()));
    to_task(&mut game, TaskChange::AddOption);
    assert_eq!(flaw(&game), Some(Flaw::FewOptions));
    for (index, text) in ["a", "b", "c"].into_iter().enumerate() {
        to_task(&mut game, TaskChange::Option(index, text.into()));
    }
    assert_eq!(flaw(&game), Some(Flaw::NoInstruction));
    to_task(&mut game, TaskChange::Instruction("Which?".into()));
    to_task(&mut game, TaskChange::RightOption(2));
    (0..2).for_each(|_| to_task(&mut game, TaskChange::RemoveOption(0)));
    let expected = TaskKind::Choose { options: vec!["b".into(), "c".into()], right: 1 };
    assert_eq!((task(&game).kind, flaw(&game)), (expected, None));

    game.apply(Edit::open(entry("glider")));
    to_task(&mut game, TaskChange::Kind(TaskKind::Mark(1)));
    to_task(&mut game, TaskChange::Varies(true));
    let check = authoring(&game).check_of(&task(&game)).unwrap().unwrap();
    assert_eq!(check.samples.len(), 2);
    assert!(check.samples.iter().all(|it| it.given.cells != check.posed.given.cells));
}

#[test]
fn tasks_are_moved_duplicated_and_deleted_with_undo() {
    let disk = &mut Disk::default();
    let mut game = teacher_with(disk, &["a", "b", "c"]);
    let ids = Vec::from_iter(set(&game).tasks.iter().map(|task| task.id));
    let mut order = |index: usize, command| {
        to_set(&mut game, SetCommand::Task(ids[index], command));
        titles(&set(&game)).concat()
    };
    assert_eq!(order(2, TaskCommand::Move(-1)), "acb");
    assert_eq!(order(0, TaskCommand::Move(-1)), "acb");
    assert_eq!(order(1, TaskCommand::Move(1)), "acb");
    assert_eq!(order(0, TaskCommand::Duplicate), "aacb");
    assert_eq!(order(2, TaskCommand::Delete), "aab");
    assert_eq!(order(1, TaskCommand::Delete), "aa");
    assert_eq!(order(1, TaskCommand::Restore), "aab");
    assert_eq!(order(2, TaskCommand::Restore), "aacb");
    assert_eq!(order(2, TaskCommand::Restore), "aacb");
    (0..TaskSet::MOST_TASKS).for_each(|_| _ = order(0, TaskCommand::Duplicate));
    assert_eq!(notice_keys(&game), ["author-too-many-tasks"]);

    let whole = set(&game);
    to_set(&mut game, SetCommand::Delete);
    disk.serve(&mut game);
    assert_eq!((authoring(&game).page(), kept(disk)), (AuthorPage::Sets, vec![]));
    accept_offer(&mut game, 0);
    disk.serve(&mut game);
    assert_eq!((whole.tasks.len(), kept(disk)), (TaskSet::MOST_TASKS, vec![whole]));
}

#[test]
fn a_copied_step_becomes_the_teachers_own_once_its_board_changes_but_a_machine_stays() {
    let mut game = teacher_with(&mut Disk::default(), &["a"]);
    let lessons = || Lesson::all().iter().chain(Lesson::challenges());
    let steps = || lessons().flat_map(|it| (0..it.steps.len()).map(move |index| (it, index)));
    for kind in [TaskKind::Mark(1), TaskKind::Build] {
        let language = game.preferences.language;
        let is_it = |&(it, index): &_| Task::of_lesson_step(0, it, index, language).kind == kind;
        let (lesson, index) = steps().find(is_it).unwrap();
        to_set(&mut game, SetCommand::CopyStep(lesson, index));
        let copied = set(&game).tasks.pop().unwrap();
        game.apply(Author::Show(AuthorPage::Task(set(&game).id, copied.id)));
        assert_eq!(task(&game), copied);
        game.apply(Edit::Clear);
        let is_machine = kind == TaskKind::Build;
        assert_eq!((task(&game) == copied, task(&game).step.is_some()), (is_machine, is_machine));
    }
}

#[test]
fn a_draft_is_kept_but_not_sent() {
    let disk = &mut Disk::default();
    let mut game = teacher(disk);
    game.apply(Prefer::Address(ADDRESS.parse().unwrap()));
    game.apply(Edit::Clear);
    game.apply(Author::CloseTask);
    let ways = [Delivery::CopyLink, Delivery::SaveFile, Delivery::ShareLink].map(SetCommand::Send);
    for command in ways.into_iter().chain([SetCommand::ShowQrCode]) {
        to_set(&mut game, command);
        assert_eq!(disk.serve(&mut game), []);
        assert_eq!(notice_keys(&game), ["author-not-ready"]);
    }
    assert!(authoring(&game).qr_code().is_none());
    assert_eq!(kept(disk), [set(&game)]);
}

#[test]
fn a_set_is_sent_as_a_code_a_link_and_a_file() {
    let disk = &mut Disk::default();
    let mut game = teacher_with(disk, &["a"]);
    let Some(Effect::CopyLink { link, .. }) = sent(&mut game, disk, Delivery::CopyLink) else {
        panic!()
    };
    assert!(link.starts_with("tasks1.") && set_in(&link) == set(&game));
    to_set(&mut game, SetCommand::ShowQrCode);
    assert_eq!(notice_keys(&game), ["author-needs-address"]);

    game.apply(Prefer::Address(ADDRESS.parse().unwrap()));
    let shared = Shared::Link { link: format!("{ADDRESS}#{link}"), title: "Set 1".into() };
    assert_eq!(sent(&mut game, disk, Delivery::ShareLink), Some(Effect::ShareSheet(shared)));
    for (title, name) in [("7/B: שבוע", "7-B- שבוע"), ("#answers1.x", "Untitled set")] {
        to_set(&mut game, SetCommand::Title(title.into()));
        let Some(Effect::SaveFile(file)) = sent(&mut game, disk, Delivery::SaveFile) else {
            panic!()
        };
        assert_eq!(
            file.name_and_type_for_sheet(),
            Some((format!("{name}.tasks.txt"), "text/plain"))
        );
        let text = String::from_utf8(file.into_bytes().finish().unwrap().0).unwrap();
        assert_eq!(set_in(&text), set(&game));
    }
}

/// Returns letters that do not pack well.
fn noise(seed: u64, letters: usize) -> String {
    let cells = Soup { seed, percent: 10 }.fill(Rect::square(Point::ORIGIN, 200));
    let xs = Vec::from_iter(cells.cells().map(|cell| cell.x as u32));
    let letter = |three: &[u32]| char::from_u32(0x4e00 + (three[0] * 97 + three[2] * 31) % 20_000);
    xs.windows(3).filter_map(letter).take(letters).collect()
}

#[test]
fn a_long_set_warns_of_chats_then_outgrows_a_qr_code_and_then_any_link() {
    let disk = &mut Disk::default();
    let mut game = teacher(disk);
    game.apply(Prefer::Address(ADDRESS.parse().unwrap()));
    let length =
        |game: &Game| ADDRESS.len() + 1 + Code::of_tasks(&set(game)).unwrap().as_str().len();
    let (text, mut longest) = (noise(1, 1200), 0);
    for end in (500..).step_by(10) {
        to_task(&mut game, TaskChange::Instruction(text.chars().take(end).collect()));
        if length(&game) > 2953 {
            break;
        }
        longest = end;
    }
    to_set(&mut game, SetCommand::ShowQrCode);
    assert_eq!(notice_keys(&game), ["author-qr-too-long"]);
    to_task(&mut game, TaskChange::Instruction(text.chars().take(longest).collect()));
    to_set(&mut game, SetCommand::ShowQrCode);
    assert_eq!(authoring(&game).qr_code().unwrap().size(), 177);
    let Some(Effect::CopyLink { done, .. }) = sent(&mut game, disk, Delivery::CopyLink) else {
        panic!()
    };
    assert!(done.to_string().contains(&format!("{} characters", length(&game))));

    for seed in 0..TaskSet::MOST_TASKS as u64 {
        game.apply(Author::MakeTask(Some(set(&game).id)));
        to_task(&mut game, TaskChange::Instruction(noise(seed, Task::LONGEST_TEXT)));
        if task(&game).instruction.is_empty() {
            break;
        }
    }
    assert!(notice_keys(&game).contains(&"task-code-too-large".into()));
    disk.serve(&mut game);
    assert_eq!(kept(disk), [set(&game)]);
}

#[test]
fn a_set_from_elsewhere_keeps_its_id_and_the_version_that_it_replaces_can_come_back() {
    let original = set(&teacher_with(&mut Disk::default(), &["a", "b"]));
    let link = format!("{ADDRESS}#{}", Code::of_tasks(&original).unwrap().as_str());
    let disk = &mut Disk::default();
    let mut game = launch(disk, 5);
    game.apply(Reply::Link(link.clone()));
    assert_eq!(authoring(&game).sets().count(), 0, "a pupil's set is not theirs to edit");

    let mut game = launch(disk, 6);
    for has_other_version in [false, true] {
        game.apply(Author::Show(AuthorPage::Sets));
        game.apply(Select::PasteText(format!("Here it is: {link}.")));
        assert_eq!(set(&game), original);
        if has_other_version {
            accept_offer(&mut game, 0);
        } else {
            to_set(&mut game, SetCommand::Title("Mine".into()));
        }
    }
    disk.serve(&mut game);
    assert_eq!(kept(disk), [TaskSet { title: "Mine".into(), ..original.clone() }]);
    to_set(&mut game, SetCommand::Duplicate);
    assert!(set(&game).id != original.id && set(&game).title == "Copy of Mine");
}

#[test]
fn two_windows_keep_each_others_changes() {
    let disk = &mut Disk::default();
    let mut first = teacher_with(disk, &["a", "b", "c"]);
    let (TaskSet { id, tasks, .. }, mut second) = (set(&first), launch(disk, 2));
    second.apply(Author::Show(AuthorPage::Task(id, tasks[0].id)));
    click(&mut second, 4, 4);
    to_set(&mut second, SetCommand::Task(tasks[2].id, TaskCommand::Delete));
    disk.serve(&mut second);

    // The click that brings the first window back edits before the list has come.
    first.apply(Reply::Focused(None));
    to_set(&mut first, SetCommand::Task(tasks[1].id, TaskCommand::Move(-1)));
    first.apply(Author::Show(AuthorPage::Task(id, tasks[0].id)));
    disk.serve(&mut first);
    assert_eq!((titles(&set(&first)), live(&first).population()), (vec!["b", "a"], 4));
    second.apply(Reply::Focused(None));
    disk.serve(&mut second);
    assert_eq!((set(&second), kept(disk)), (set(&first), vec![set(&first)]));

    first.apply(Store::Refresh);
    to_set(&mut first, SetCommand::Delete);
    disk.serve(&mut first);
    second.apply(Reply::Focused(None));
    disk.serve(&mut second);
    for game in [first, second] {
        assert_eq!(
            (authoring(&game).sets().count(), authoring(&game).page()),
            (0, AuthorPage::Sets)
        );
    }
}

#[test]
fn a_failed_write_is_said_holds_the_window_open_and_is_tried_again() {
    let disk = &mut Disk::default();
    let mut game = teacher(disk);
    game.apply(Prefer::Autosave(false));
    disk.serve(&mut game);
    disk.is_full = true;
    to_task(&mut game, TaskChange::Kind(TaskKind::Write));
    game.apply(Store::Refresh);
    disk.serve(&mut game);
    assert_eq!(notice_keys(&game), ["author-not-stored"]);
    accept_offer(&mut game, 0);
    assert!(matches!(disk.serve(&mut game)[..], [Effect::SaveFile(_)]));
    game.apply(Close::Request);
    assert!(game.storage.asks_before_closing());

    disk.is_full = false;
    game.apply(Reply::Focused(None));
    disk.serve(&mut game);
    assert_eq!(
        (notice_keys(&game), kept(disk)[0].tasks[0].kind.clone()),
        (vec![], TaskKind::Write)
    );
}

#[test]
fn an_entry_that_cannot_be_read_is_counted_and_left_alone() {
    let disk = &mut Disk::default();
    let original = set(&teacher(disk));
    let key = format!("class-set-{:016x}", original.id);
    let code = String::from_utf8(disk.files[&key].clone()).unwrap();
    disk.files.insert(key.clone(), code.replace("tasks1.", "tasks2.").into());
    disk.files.insert("class-set-1".into(), code[..40].into());
    let (mut game, before) = (launch(disk, 2), disk.files[&key].clone());
    assert_eq!((authoring(&game).sets().count(), authoring(&game).count_unreadable()), (0, 2));
    game.apply(Author::Keep(original.into()));
    game.apply(Play::Step);
    disk.serve(&mut game);
    assert!(notice_keys(&game).contains(&"task-code-newer".into()));
    assert_eq!(disk.files[&key], before);
}
