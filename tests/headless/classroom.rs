//! The editor, a pupil's work and the table together, and beside the rest of the game.

use vivarium::game::{
    Author, AuthorPage, Banner, Close, Collect, Command, Delivery, Edit, Effect, FileRef, Game,
    IoError, Learn, MarksPage, Notice, Pointer, Prefer, Print, Reply, Select, SetCommand, Solve,
    Stage, Store, Tabs, TaskChange, TaskCommand, Tour,
};
use vivarium::library::Lesson;
use vivarium::teaching::Outcome::{Right, RightLater, Skipped, Words, Wrong};
use vivarium::teaching::{Answer, BoardSheet, Flaw, Side, Task, TaskKind, TaskSet};

use crate::class::{COLUMN, ROW, SET, board, chat, set};
use crate::disk::Disk;
use crate::pupils_set::{link_to, open_task, sitting};
use crate::solving::{answer, click_all};
use crate::storage::launch;
use crate::support::*;

fn teacher(disk: &mut Disk) -> Game {
    let mut game = launch(disk, 1);
    game.apply(Author::Keep(set().into()));
    disk.serve(&mut game);
    game
}

fn pupil(disk: &mut Disk, set: &TaskSet) -> Game {
    let mut game = launch(disk, 2);
    game.apply(Reply::Link(link_to(set)));
    game
}

fn own_sets(game: &Game) -> Vec<TaskSet> {
    game.classroom.authoring.sets().cloned().collect()
}

fn is_sitting(game: &Game) -> bool {
    game.classroom.solving.sitting().is_some()
}

fn file(name: &str) -> FileRef {
    FileRef { name: name.into(), path: None }
}

/// Returns the link or the file's bytes that the command sends.
fn sent(game: &mut Game, disk: &mut Disk, command: impl Into<Command>) -> Vec<u8> {
    game.apply(command);
    match disk.serve(game).pop() {
        Some(Effect::CopyLink { link, .. }) => link.into(),
        Some(Effect::SaveFile(file)) => file.into_bytes().finish().unwrap().0,
        other => panic!("{other:?}"),
    }
}

fn drop_files(game: &mut Game, disk: &mut Disk, files: &[(&str, Vec<u8>)]) {
    game.apply(Tabs::OpenFiles(files.iter().map(|(name, _)| file(name)).collect()));
    for effect in disk.serve(game) {
        if let Effect::FetchFile(id, file) = effect {
            let (_, bytes) = files.iter().find(|(name, _)| *name == file.name).unwrap();
            game.apply(Reply::Read(id, Ok(bytes.clone())));
        }
    }
    disk.serve(game);
}

#[test]
fn a_set_is_made_sent_done_handed_in_and_collected() {
    let disk = &mut Disk::default();
    let mut game = launch(disk, 1);
    game.apply(Prefer::Address("https://example.org/life/".parse().unwrap()));
    game.apply(Edit::Clear);
    click_all(&mut game, &ROW);
    game.apply(Author::MakeTask(None));
    let id = own_sets(&game)[0].id;
    game.apply(Author::CloseTask);
    game.apply(Author::MakeTask(Some(id)));
    let second = own_sets(&game)[0].tasks[1].id;
    game.apply(Author::task(id, second, TaskChange::Kind(TaskKind::Write)));
    game.apply(Author::task(id, second, TaskChange::Instruction("Why?".into())));
    game.apply(Author::Show(AuthorPage::Send(id)));
    let link = sent(&mut game, disk, Author::Set(id, SetCommand::Send(Delivery::CopyLink)));

    let hand_in = |name: &str, tries: &[&[(i64, i64)]], words: &str, delivery| {
        let disk = &mut Disk::default();
        let mut game = launch(disk, 2);
        game.apply(Reply::Link(String::from_utf8(link.clone()).unwrap()));
        for cells in tries {
            game.apply(Solve::Restart);
            click_all(&mut game, cells);
            game.apply(Solve::Check);
        }
        game.apply(Solve::GoTo(1));
        answer(&mut game, Answer::Words(words.into()));
        game.apply(Solve::GoTo(2));
        game.apply(Solve::Name(name.into()));
        sent(&mut game, disk, Solve::HandIn(delivery))
    };
    let ada = hand_in("Ada", &[&COLUMN], "It turns.", Delivery::CopyLink);
    let ben = hand_in("Ben", &[&ROW, &COLUMN], "", Delivery::SaveFile);
    let cal = hand_in("Cal", &[&ROW], "It stays.", Delivery::SaveFile);

    let mut game = launch(disk, 3);
    game.apply(Select::PasteText(format!("Ada: {}", String::from_utf8(ada).unwrap())));
    drop_files(&mut game, disk, &[("Ben.answers.txt", ben), ("Cal.answers.txt", cal)]);
    let mut game = launch(disk, 4);
    game.apply(Collect::Show(id));
    let rows = game.classroom.marking.table().rows.iter();
    assert_eq!(
        Vec::from_iter(rows.map(|it| (it.hand_in.answers.name.as_str(), it.outcomes.clone()))),
        [
            ("Ada", vec![Right, Words]),
            ("Ben", vec![RightLater, Skipped]),
            ("Cal", vec![Wrong, Words])
        ]
    );
}

#[test]
fn a_trial_keeps_nothing_and_only_leaving_it_goes_back_to_the_editor() {
    let disk = &mut Disk::default();
    let mut game = teacher(disk);
    for page in [AuthorPage::Set(SET), AuthorPage::Task(SET, 1)] {
        game.apply(Author::Show(page));
        game.apply(Author::task(SET, 1, TaskCommand::Try));
        click_all(&mut game, &COLUMN);
        game.apply(Solve::Check);
        assert!(sitting(&game).is_trial() && open_task(&game).is_right());
        game.apply(Solve::Leave);
        assert_eq!(game.classroom.authoring.page(), page);
    }
    assert_eq!((live(&game), own_sets(&game)), (cells(&ROW), vec![set()]));

    game.apply(Author::task(SET, 1, TaskCommand::Try));
    game.apply(Edit::open(entry("glider")));
    disk.serve(&mut game);
    assert_eq!(
        (game.classroom.authoring.page(), live(&game).population()),
        (AuthorPage::Set(SET), 5)
    );
    assert!(!disk.files.keys().any(|key| key.starts_with("class-work-")));
}

#[test]
fn a_link_is_begun_and_the_teachers_set_stays_wherever_no_page_asks_for_one() {
    let list = || Command::from(Author::Show(AuthorPage::Sets));
    let places: [Vec<Command>; 5] = [
        vec![Author::Show(AuthorPage::Task(SET, 1)).into()],
        vec![Author::Set(SET, SetCommand::ShowQrCode).into()],
        vec![list(), Collect::Show(SET).into()],
        vec![list(), Learn::Begin(&Lesson::all()[0]).into()],
        vec![Reply::Link(link_to(&TaskSet { id: 5, ..set() })).into(), list()],
    ];
    let older = TaskSet { title: "Sunday".into(), ..set() };
    for commands in places {
        let mut game = teacher(&mut Disk::default());
        game.apply(Prefer::Address("https://example.org/".parse().unwrap()));
        commands.into_iter().for_each(|command| game.apply(command));
        game.apply(Reply::Link(link_to(&older)));
        assert_eq!((sitting(&game).work.set(), own_sets(&game)), (&older, vec![set()]));
        assert!(game.classroom.marking.page().is_none() && game.lessons.active().is_none());
        assert!(game.classroom.authoring.qr_code().is_none());
    }
}

#[test]
fn the_list_of_sets_keeps_every_set_that_is_dropped_on_it_even_during_the_tour() {
    let disk = &mut Disk::default();
    let mut game = launch(disk, 1);
    game.apply(Tour::Next);
    game.apply(Author::Show(AuthorPage::Sets));
    let sets = [set(), TaskSet { id: 5, title: "Tuesday".into(), ..set() }];
    let [first, second] = sets.each_ref().map(|set| link_to(set).into_bytes());
    drop_files(&mut game, disk, &[("a.tasks.txt", first), ("b.tasks.txt", second)]);
    assert_eq!((own_sets(&game), is_sitting(&game)), (sets.into(), false));
}

#[test]
fn a_table_that_lacks_its_set_takes_it_from_a_link() {
    let mut game = new_game();
    game.apply(Select::PasteText(chat()));
    game.apply(Reply::Link(link_to(&set())));
    let marking = &game.classroom.marking;
    assert_eq!(
        (marking.page(), marking.table().rows[0].outcomes[0]),
        (Some(MarksPage::Table), Right)
    );
    assert!(!is_sitting(&game));
}

#[test]
fn work_or_a_lesson_that_is_resumed_takes_the_place_of_a_replay() {
    let mut game = teacher(&mut Disk::default());
    game.apply(Reply::Link(link_to(&set())));
    game.apply(Solve::Leave);
    let work = game.classroom.solving.works()[0].id;
    for command in [Command::from(Solve::Resume(work)), Learn::Begin(&Lesson::all()[0]).into()] {
        game.apply(Select::PasteText(chat()));
        let hand_in = game.classroom.marking.table().rows[0].hand_in.id;
        game.apply(Collect::Turn(MarksPage::answer(hand_in, 3)));
        game.apply(command);
        assert!(game.classroom.marking.page().is_none() && !game.workspaces.shows_a_tab());
        assert!(is_sitting(&game) != game.lessons.active().is_some());
    }
}

#[test]
fn a_test_prints_no_key_and_runs_no_copy_of_the_board() {
    let sheet = BoardSheet { title: String::new(), instruction: String::new(), generations: 1 };
    let commands: [Command; 3] = [
        Print::Board(sheet, Side::Key).into(),
        Pointer::ShiftPhase(1).into(),
        Store::PickUpPattern("pattern-1".into()).into(),
    ];
    for command in commands {
        let disk = &mut Disk::default();
        let mut game = pupil(disk, &TaskSet { is_test: true, ..set() });
        game.apply(command);
        assert!(!disk.serve(&mut game).iter().any(|it| matches!(it, Effect::SaveFile(_))));
        assert_eq!(notice_keys(&game), ["solve-not-in-test"]);
    }
}

#[test]
fn closing_asks_about_work_that_is_neither_stored_nor_handed_in() {
    let disk = &mut Disk { is_full: true, ..Disk::default() };
    let mut game = pupil(disk, &set());
    game.apply(Prefer::Autosave(false));
    click(&mut game, 0, 0);
    disk.serve(&mut game);
    game.apply(Close::Request);
    assert!(!disk.serve(&mut game).contains(&Effect::Quit) && game.storage.asks_before_closing());
    game.apply(Close::Cancel);
    game.apply(Command::Share);
    game.apply(Solve::Name("Ada".into()));
    game.apply(Solve::HandIn(Delivery::SaveFile));
    game.apply(Close::Request);
    assert!(disk.serve(&mut game).contains(&Effect::Quit));
}

#[test]
fn a_list_that_fails_takes_no_work_away() {
    let disk = &mut Disk::default();
    let mut game = pupil(disk, &set());
    click(&mut game, 0, 0);
    game.apply(Solve::Leave);
    disk.serve(&mut game);
    game.apply(Reply::Listed(Err(IoError::ClipboardEmpty)));
    assert_eq!(game.classroom.solving.works().len(), 1);
}

#[test]
fn a_backup_carries_sets_work_and_marks_and_is_restored_even_over_a_table() {
    let disk = &mut Disk::default();
    let mut game = teacher(disk);
    game.apply(Reply::Link(link_to(&set())));
    click(&mut game, 0, 0);
    game.apply(Select::PasteText(chat()));
    disk.serve(&mut game);
    let ada = game.classroom.marking.table().rows[0].hand_in.id;
    game.apply(Collect::MarkWords(ada, 5, Some(true)));
    let backup = sent(&mut game, disk, Store::BackUp);

    let disk = &mut Disk::default();
    let mut game = launch(disk, 5);
    game.apply(Collect::Show(SET));
    let id = expect_file(&mut game, file("vivarium.backup"));
    game.apply(Reply::Read(id, Ok(backup)));
    disk.serve(&mut game);
    let is_counted = |it: &Notice| matches!(it, Notice::BackupRestored { sets: 1, answers: 4, .. });
    assert!(notices(&game).iter().any(|it| is_counted(&it.notice)), "{:?}", notice_keys(&game));
    assert_eq!((own_sets(&game), game.classroom.solving.works().len()), (vec![set()], 1));
    assert_eq!(game.classroom.marking.table().rows[0].outcomes, [Right; 5]);
}

#[test]
fn a_machine_from_a_lesson_that_has_changed_spoils_only_its_own_task() {
    let mut set = set();
    set.tasks[0] = Task { step: Some("gone".into()), ..Task::new(1, TaskKind::Build, board(&ROW)) };
    let mut game = pupil(&mut Disk::default(), &set);
    assert!(matches!(sitting(&game).stage, Stage::Flawed(Flaw::LessonChanged)));
    game.apply(Solve::GoTo(1));
    assert_eq!(open_task(&game).task().kind, TaskKind::Fate);
}

#[test]
fn an_edit_that_the_collected_answers_no_longer_fit_can_be_undone() {
    let mut disk = Disk::default();
    let mut game = teacher(&mut disk);
    game.apply(Select::PasteText(chat()));
    game.apply(Collect::Close);
    game.apply(Author::Show(AuthorPage::Task(SET, set().tasks[0].id)));
    game.apply(Edit::open(entry("gosper-gun")));
    game.apply(Author::CloseTask);
    assert_ne!(own_sets(&game), [set()]);
    let is_offer = |it: &&Banner| it.notice.to_string().contains("no longer fit");
    let undo = notices(&game).into_iter().find(is_offer).unwrap().offers[0].1.clone();
    game.apply(undo);
    assert_eq!(own_sets(&game), [set()]);
}
