//! A pupil's work across launches, windows, children and versions of a set.

use vivarium::game::{Edit, Game, Launch, Reply, Settings, Solve, Stage, Store, TaskStatus};
use vivarium::teaching::{Answer, TaskKind, TaskSet};

use crate::disk::Disk;
use crate::pupils_set::*;
use crate::solving::{answer, click_all, marks};
use crate::support::*;

fn launch(disk: &mut Disk, set: Option<&TaskSet>, entropy: u64) -> Game {
    let mut game =
        Launch { link: set.map(link_to), ..Launch::default() }.start(Settings::default(), entropy);
    disk.serve(&mut game);
    game
}

fn works(disk: &Disk) -> Vec<&String> {
    disk.files.keys().filter(|key| key.starts_with("class-work-")).collect()
}

fn words(text: &str) -> Answer {
    Answer::Words(text.into())
}

fn half_done(disk: &mut Disk) -> Game {
    let mut game = launch(disk, Some(&every_kind()), 1);
    click_all(&mut game, &COLUMN[1..]);
    game.apply(Solve::Check);
    game.apply(Solve::GoTo(MAKE));
    click(&mut game, 0, 1);
    game.apply(Solve::GoTo(CHOOSE));
    answer(&mut game, Answer::Choice(1));
    game.apply(Solve::GoTo(WRITE));
    answer(&mut game, words("שלום,\nbeca"));
    disk.serve(&mut game);
    game
}

fn assert_half_done(game: &mut Game) {
    assert_eq!(
        (sitting(game).index(), open_task(game).answer()),
        (WRITE, Some(&words("שלום,\nbeca")))
    );
    game.apply(Solve::GoTo(MAKE));
    assert_eq!(live(game), pattern(&[(0, 0), (1, 0), (0, 1)]));
    game.apply(Solve::GoTo(MARK));
    let shown = game.view().marks().unwrap();
    assert_eq!((shown.cells.len(), shown.mistakes.len()), (2, 1));
    assert_eq!(sitting(game).work.status(CHOOSE), TaskStatus::Right);
}

#[test]
fn a_reload_goes_on_where_it_was_with_nothing_in_the_way() {
    let disk = &mut Disk::default();
    let mut own = launch(disk, None, 3);
    own.apply(Edit::Random);
    own.apply(Store::KeepNow);
    disk.serve(&mut own);
    half_done(disk);
    let mut game = launch(disk, Some(&every_kind()), 2);
    assert_eq!((notice_keys(&game), works(disk).len()), (vec![], 1));
    assert_half_done(&mut game);
}

#[test]
fn the_released_format_opens_and_a_launch_without_the_link_offers_it() {
    let disk = &mut Disk::default();
    let stored = include_bytes!("../released/work-1.keepsake");
    disk.files.insert("class-work-0000000000000001".into(), stored.into());
    let mut game = launch(disk, None, 2);
    accept_offer(&mut game, 0);
    assert_half_done(&mut game);
}

#[test]
fn closing_a_moment_after_typing_loses_nothing() {
    let disk = &mut Disk::default();
    let mut game = half_done(disk);
    ["a", "ab", "abc"].into_iter().for_each(|text| answer(&mut game, words(text)));
    game.apply(Store::KeepNow);
    // The window is gone before any reply comes.
    let mut nobody = new_game();
    nobody.outbox.effects = std::mem::take(&mut game.outbox.effects);
    disk.serve(&mut nobody);
    assert_eq!(open_task(&launch(disk, Some(&every_kind()), 2)).answer(), Some(&words("abc")));
}

#[test]
fn two_windows_keep_each_others_answers() {
    let disk = &mut Disk::default();
    let mut first = half_done(disk);
    let mut second = launch(disk, Some(&every_kind()), 2);
    answer(&mut first, words("Done"));
    disk.serve(&mut first);
    second.apply(Solve::GoTo(PERIOD));
    answer(&mut second, Answer::Period(2));
    disk.serve(&mut second);
    for game in [&mut first, &mut second] {
        game.apply(Reply::Focused(None));
        disk.serve(game);
    }
    for game in [&first, &second, &launch(disk, Some(&every_kind()), 3)] {
        let given =
            Vec::from_iter(sitting(game).work.answers().responses.into_iter().map(|it| it.answer));
        assert!(given.contains(&words("Done")) && given.contains(&Answer::Period(2)));
    }
}

#[test]
fn someone_else_starts_afresh_and_the_first_child_can_come_back() {
    let disk = &mut Disk::default();
    half_done(disk);
    let mut game = launch(disk, Some(&every_kind()), 2);
    assert!(sitting(&game).is_resumed);
    game.apply(Solve::SomeoneElse);
    assert!(matches!(sitting(&game).stage, Stage::Name));
    [Solve::Name("Omer".into()), Solve::Start].into_iter().for_each(|it| game.apply(it));
    click(&mut game, 2, 2);
    disk.serve(&mut game);

    let mut game = launch(disk, Some(&every_kind()), 3);
    assert_eq!(
        Vec::from_iter(sitting(&game).work.answers().responses.into_iter().map(|it| it.answer)),
        [marks(&[(2, 2)])]
    );
    let first = game.classroom.solving.works()[0].id;
    [Solve::SomeoneElse, Solve::Resume(first)].into_iter().for_each(|it| game.apply(it));
    disk.serve(&mut game);
    assert_eq!(works(disk).len(), 2);
    assert_half_done(&mut game);
}

#[test]
fn an_edited_set_keeps_the_answers_to_what_is_still_asked() {
    let disk = &mut Disk::default();
    half_done(disk);
    let mut edited = every_kind();
    edited.tasks[MARK].kind = TaskKind::Mark(2);
    edited.tasks[CHOOSE].kind =
        TaskKind::Choose { options: vec!["2".into(), "3".into()], right: 0 };
    edited.tasks.swap(FATE, WRITE);
    let mut game = launch(disk, Some(&edited), 2);
    assert!(sitting(&game).is_updated && sitting(&game).index() == FATE);
    assert_eq!(
        Vec::from_iter(sitting(&game).work.answers().responses.iter().map(|it| it.task)),
        [6, 4, 5]
    );
    game.apply(Solve::GoTo(CHOOSE));
    assert_eq!(sitting(&game).work.status(CHOOSE), TaskStatus::Wrong);
    disk.serve(&mut game);
    let game = launch(disk, Some(&every_kind()), 3);
    assert!(sitting(&game).work.is_answered(MARK), "the older link has lost nothing");
}

#[test]
fn deleting_reaches_other_windows_and_can_be_undone() {
    let disk = &mut Disk::default();
    let mut game = half_done(disk);
    let (id, mut other) = (sitting(&game).work.id, launch(disk, None, 2));
    [Solve::Leave, Solve::Delete(id)].into_iter().for_each(|it| game.apply(it));
    disk.serve(&mut game);
    other.apply(Reply::Focused(None));
    disk.serve(&mut other);
    assert!(works(disk).is_empty() && other.classroom.solving.works().is_empty());
    accept_offer(&mut game, 0);
    disk.serve(&mut game);
    assert_half_done(&mut launch(disk, Some(&every_kind()), 3));
}

#[test]
fn a_failed_write_is_said_and_tried_again() {
    let disk = &mut Disk { is_full: true, ..Disk::default() };
    let mut game = half_done(disk);
    assert_eq!(notice_keys(&game), ["solve-not-kept"]);
    disk.is_full = false;
    game.apply(Store::KeepNow);
    disk.serve(&mut game);
    assert_eq!((notice_keys(&game), works(disk).len()), (vec![], 1));
}

#[test]
fn what_is_damaged_or_newer_is_reported_and_left_alone() {
    let whole = include_bytes!("../released/work-1.keepsake");
    let newer = &b"vivarium-work 2\n"[..];
    for (bytes, cause) in
        [(&whole[..whole.len() - 9], "damaged"), (&whole[..40], "damaged"), (newer, "format 2")]
    {
        let disk = &mut Disk::default();
        let mut game = half_done(disk);
        let key = works(disk)[0].clone();
        disk.files.insert(key.clone(), bytes.into());
        game.apply(Reply::Focused(None));
        disk.serve(&mut game);
        assert!(notices(&game)[0].message().to_string().contains(cause));
        assert_eq!((&disk.files[&key][..], works(disk).len()), (bytes, 2));
    }
}
