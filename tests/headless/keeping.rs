//! No work is lost: not to lack of room, a reload, closing, or a browser that clears its storage.

use std::time::Duration;

use proptest::prelude::*;
use vivarium::engine::{EngineChoice, Snapshot};
use vivarium::format::{About, Backup, ReadError};
use vivarium::game::{
    Adjust, Close, Command, Edit, Effect, Game, Launch, Learn, Notice, Payload, Play, Pointer,
    Prefer, Reply, Select, Settings, StorageRequest, Store,
};
use vivarium::pattern::Point;
use vivarium::text::Catalog;

use crate::disk::Disk;
use crate::files::{place, save};
use crate::storage::{draw, kept_populations, launch, restored, wait};
use crate::support::*;

const BACKUP_1: &[u8] = include_bytes!("../released/backup-1.backup");

fn snapshot(game: &Game) -> Snapshot {
    game.board().engine().snapshot()
}

fn has_notice(game: &Game, key: &str) -> bool {
    notice_keys(game).iter().any(|shown| shown == key)
}

/// Draws a block of this many cells, each with a click of its own.
fn toil(game: &mut Game, clicks: i64) {
    game.apply(Edit::Clear);
    (0..clicks).for_each(|index| click(game, index % 20, index / 20));
}

#[test]
fn the_least_work_gives_way_first() {
    let mut disk = Disk::default();
    let mut game = launch(&mut disk, 1);
    toil(&mut game, 7);
    for _ in 0..220 {
        game.apply(Edit::open(entry("glider")));
        click(&mut game, 20, 20);
        wait(&mut game, &mut disk, 1);
    }
    let kept = kept_populations(&mut disk);
    assert_eq!((kept.len(), kept.last()), (200, Some(&7)));
    assert!(!has_notice(&game, "kept-full"));
}

#[test]
fn a_large_board_with_little_work_gives_way_and_much_work_only_when_the_user_says_so() {
    let mut disk = Disk::default();
    let mut game = launch(&mut disk, 1);
    for clicks in [2, 60, 3, 70, 80, 4] {
        toil(&mut game, clicks);
        wait(&mut game, &mut disk, 1);
    }
    // A list reads only the headers, so these stand for boards of 90 MB.
    for (key, bytes) in &mut disk.files {
        if !key.ends_with("-2") && !key.ends_with("-7") {
            let text = String::from_utf8(bytes.clone()).unwrap();
            *bytes = text.replace("lengths:[", "lengths:[90000000,").into();
        }
    }
    game.apply(Store::Refresh);
    disk.serve(&mut game);
    assert_eq!(kept_populations(&mut disk), [2, 4, 60, 70, 80]);
    assert!(has_notice(&game, "kept-full"));
    accept_offer(&mut game, 1);
    disk.serve(&mut game);
    assert_eq!(kept_populations(&mut disk), [2, 4, 70, 80]);
    assert!(!has_notice(&game, "kept-full"));
}

#[test]
fn restore_gives_the_generation_on_show_and_the_populations_that_happened() {
    let mut disk = Disk::default();
    let mut game = launch(&mut disk, 1);
    game.apply(Edit::open(entry("r-pentomino")));
    step(&mut game, 20);
    click(&mut game, 20, 20);
    step(&mut game, 10);
    let (end, plot) = (snapshot(&game), game.board().samples());
    game.apply(Play::TravelTo(5));
    wait(&mut game, &mut disk, 5);

    let mut again = restored(&mut disk);
    assert_eq!(snapshot(&again), snapshot(&game));
    assert_eq!(again.board().history().timeline().span(), 0..=30);
    again.apply(Play::TravelTo(30));
    assert_eq!((snapshot(&again), again.board().samples()), (end, plot));
}

fn any_command() -> impl Strategy<Value = Command> {
    let rule = prop::sample::select(&["Life", "HighLife", "Star Wars"][..]);
    prop_oneof![
        4 => (-3..3i64, -3..3i64).prop_map(|(x, y)| Pointer::Tap(Point::new(x, y)).into()),
        4 => Just(Play::Step.into()),
        2 => (0..8u64).prop_map(|to| Play::TravelTo(to).into()),
        1 => rule.prop_map(|rule| Adjust::Rule(setup(rule).rule).into()),
        1 => prop::sample::select(vec![Edit::Undo, Edit::Redo, Edit::Reset]).prop_map(Command::from),
        1 => prop::sample::select(vec![Select::All, Select::Delete]).prop_map(Command::from),
    ]
}

proptest! {
    #![proptest_config(seeded(200))]

    /// A moment that has a patch is stored as that alone, as one that is too large would be.
    #[test]
    fn every_generation_comes_back_from_the_edits_alone(commands in prop::collection::vec(any_command(), 1..30)) {
        let (mut game, mut disk) = (loaded_game("acorn", "Life:T20"), Disk::default());
        commands.into_iter().for_each(|command| game.apply(command));
        game.outbox.effects.clear();
        game.apply(Store::KeepNow);
        let Some(Effect::Storage(StorageRequest::Put(key, Payload::Board(mut saved)))) = game.outbox.effects.pop_back() else {
            return Ok(());
        };
        for moment in saved.moments.iter_mut().skip(1).filter(|it| it.patch.is_some()) {
            moment.cells = None;
        }
        disk.files.insert(key, saved.pack().finish().unwrap());
        let mut again = restored(&mut disk);
        tick(&mut again, 1);
        prop_assert_eq!(snapshot(&again), snapshot(&game));
        for generation in game.board().generation()..12 {
            [&mut game, &mut again].into_iter().for_each(|it| it.apply(Play::TravelTo(generation)));
            prop_assert_eq!(snapshot(&again), snapshot(&game));
        }
    }
}

#[test]
fn an_edit_of_a_board_too_large_to_store_is_kept_with_its_generation() {
    let mut disk = Disk::default();
    let mut game = launch(&mut disk, 1);
    game.apply(Adjust::Spec(setup("B1357/S1357").into()));
    game.apply(Adjust::Infinite);
    game.apply(Command::SetEngine(EngineChoice::HashLife));
    draw(&mut game, 1);
    game.apply(Play::GoTo(1 << 20));
    tick(&mut game, 2);
    click(&mut game, 5, 5);
    let Some(StorageRequest::Put(key, Payload::Board(mut saved))) = keep_now(&mut game) else {
        panic!("nothing was kept")
    };
    saved.moments[1].cells = None;
    disk.files.insert(key, saved.clone().pack().finish().unwrap());
    assert_eq!(snapshot(&restored(&mut disk)), snapshot(&game));
    saved.moments[1].patch = None;
    assert!(saved.pack().finish().is_err(), "an edit that cannot be kept is not reported as kept");
}

fn keep_now(game: &mut Game) -> Option<StorageRequest> {
    game.apply(Store::KeepNow);
    if let Effect::Storage(request) = game.outbox.effects.pop_back()? {
        Some(request)
    } else {
        None
    }
}

#[test]
fn a_present_that_was_not_stored_is_run_to_again() {
    let (mut game, mut disk) = (loaded_game("acorn", "Life"), Disk::default());
    step(&mut game, 40);
    let Some(StorageRequest::Put(key, Payload::Board(mut saved))) = keep_now(&mut game) else {
        panic!("nothing was kept")
    };
    saved.moments[1].cells = None;
    disk.files.insert(key, saved.pack().finish().unwrap());
    let mut again = restored(&mut disk);
    tick(&mut again, 1);
    assert_eq!(snapshot(&again), snapshot(&game));
}

#[test]
fn at_two_frames_a_second_each_edit_is_sent_in_its_own_frame_without_waiting_for_replies() {
    let mut game = empty_game("Life");
    game.apply(Pointer::Press(Point::new(0, 0)));
    for x in 1..4 {
        game.outbox.effects.clear();
        game.apply(Pointer::MoveTo(Some(Point::new(x, 0))));
        game.end_frame(Duration::from_millis(500));
        assert!(matches!(game.outbox.effects.front(), Some(Effect::Storage(_))), "cell {x}");
    }
}

#[test]
fn after_reloads_of_a_link_the_offer_is_ones_own_board_under_its_translated_name() {
    let link = crate::links::share(&mut loaded_game("glider", "Life")).unwrap();
    let (mut disk, hebrew) = (Disk::default(), Catalog::find("he").unwrap());
    let load = |disk: &mut Disk, window| {
        let mut game = Launch { link: Some(link.clone()), ..Launch::default() }
            .start(Settings::default(), window);
        disk.serve(&mut game);
        game
    };
    let mut first = load(&mut disk, 1);
    let name = hebrew.format(&entry("glider").name());
    assert!(hebrew.format(&notices(&first)[0].message()).contains(&name));
    click(&mut first, 9, 9);
    wait(&mut first, &mut disk, 1);
    let mut second = load(&mut disk, 2);
    wait(&mut second, &mut disk, 5);
    assert_eq!(kept_populations(&mut disk), [6]);
    step(&mut second, 4);
    wait(&mut second, &mut disk, 5);
    let mut third = load(&mut disk, 3);
    accept_offer(&mut third, 0);
    disk.serve(&mut third);
    assert_eq!(snapshot(&third), snapshot(&first));
    assert!(hebrew.format(&notices(&third)[0].message()).contains(&name));
}

/// Says whether the game closed. If it did not, it asks.
fn closes(game: &mut Game, disk: &mut Disk) -> bool {
    game.apply(Close::Request);
    let has_closed = disk.serve(game).contains(&Effect::Quit);
    assert_eq!(game.storage.asks_before_closing(), !has_closed);
    game.apply(Close::Cancel);
    has_closed
}

#[test]
fn closing_asks_only_if_it_would_lose_handiwork() {
    for (is_on, is_full) in [(true, false), (true, true), (false, false)] {
        let mut disk = Disk { is_full, ..Disk::default() };
        let mut game = launch(&mut disk, 1);
        game.apply(Prefer::Autosave(is_on));
        game.apply(Edit::open(entry("acorn")));
        step(&mut game, 3);
        assert!(closes(&mut game, &mut disk), "a click brings that back");
        click(&mut game, 20, 20);
        let is_kept = is_on && !is_full;
        assert_eq!(closes(&mut game, &mut disk), is_kept);
        assert_eq!(disk.files.is_empty(), !is_kept);
        let request = save(&mut game, "a.rle");
        game.apply(Reply::Written(request.into(), Ok(true)));
        assert!(closes(&mut game, &mut disk), "it is in a file");
        game.apply(Edit::Undo);
        click(&mut game, 21, 21);
        assert_eq!(closes(&mut game, &mut disk), is_kept);
        game.apply(Close::Anyway);
        assert!(disk.serve(&mut game).contains(&Effect::Quit));
    }
}

#[test]
fn notes_are_kept_as_they_are_typed() {
    let mut disk = Disk::default();
    let mut game = launch(&mut disk, 1);
    let about = About { comments: vec!["Half a sen".into()], ..About::default() };
    game.apply(Command::DraftNotes(Some(about.clone())));
    assert!(closes(&mut game, &mut disk));
    assert_eq!(restored(&mut disk).board().history().origin().about, about);
    game.apply(Prefer::Autosave(false));
    assert!(!closes(&mut game, &mut disk));
}

fn open_bytes(game: &mut Game, disk: &mut Disk, bytes: &[u8]) {
    let id = expect_file(game, place("vivarium.backup"));
    game.apply(Reply::Read(id, Ok(bytes.into())));
    disk.serve(game);
}

#[test]
fn a_backup_brings_back_boards_patterns_and_progress_and_replaces_nothing_later() {
    let (mut disk, mut cleared) = (Disk::default(), Disk::default());
    let mut game = launch(&mut disk, 1);
    draw(&mut game, 5);
    game.apply(Store::AddPattern("Five".into()));
    game.apply(Learn::Remember(["one".to_owned()].into()));
    game.apply(Store::BackUp);
    let Some(Effect::SaveFile(request)) = disk.serve(&mut game).pop() else { panic!("no file") };
    let mut bytes = Vec::new();
    request.prepare().unwrap()(&mut bytes).unwrap();

    let mut other = launch(&mut cleared, 2);
    let board = snapshot(&other);
    open_bytes(&mut other, &mut cleared, &bytes);
    assert_eq!((&cleared.files, &cleared.settings.learned), (&disk.files, &disk.settings.learned));
    assert_eq!(
        notices(&other)[0].notice,
        Notice::BackupRestored { patterns: 1, boards: 1, tables: 0, steps: 1, sets: 0, answers: 0 }
    );
    assert_eq!((other.storage.patterns.len(), snapshot(&other)), (1, board));

    click(&mut game, 9, 9);
    wait(&mut game, &mut disk, 1);
    game.apply(Store::Refresh);
    disk.serve(&mut game);
    open_bytes(&mut game, &mut disk, &bytes);
    assert_eq!(kept_populations(&mut disk), [6]);
}

#[test]
fn a_backup_of_version_1_opens_and_a_damaged_one_changes_nothing() {
    let text = str::from_utf8(BACKUP_1).unwrap();
    let escaping = text.replace("pattern-0000000000000001-1", "pattern-/../../00000001-1");
    for bad in [&text[..text.len() - 1], &escaping, &text.replace("backup 1", "backup 2")] {
        let mut disk = Disk::default();
        let mut game = launch(&mut disk, 2);
        open_bytes(&mut game, &mut disk, bad.as_bytes());
        assert!(has_notice(&game, "backup-not-restored") && disk.files.is_empty());
    }
    let mut disk = Disk::default();
    let mut game = launch(&mut disk, 2);
    open_bytes(&mut game, &mut disk, BACKUP_1);
    assert_eq!(game.storage.patterns[0].header.name, "גלשן שלי");
    assert!(game.preferences.settings.learned.contains("challenge-four-task"));
    assert_eq!(vivarium::format::read(BACKUP_1, None), Err(ReadError::Backup));
    assert_eq!(Backup::read(BACKUP_1).unwrap().into_bytes(), BACKUP_1);
}

#[test]
fn a_backup_is_offered_once_there_is_something_to_lose_in_storage_that_is_at_risk() {
    for is_at_risk in [false, true] {
        let mut disk = Disk::default();
        let mut game = launch(&mut disk, 1);
        game.apply(Reply::StorageAtRisk(is_at_risk));
        draw(&mut game, 5);
        wait(&mut game, &mut disk, 1);
        assert!(!has_notice(&game, "kept-at-risk"));
        toil(&mut game, 5);
        wait(&mut game, &mut disk, 1);
        (0..60).for_each(|x| click(&mut game, x - 30, 9));
        wait(&mut game, &mut disk, 1);
        assert_eq!(has_notice(&game, "kept-at-risk"), is_at_risk);
    }
}

#[test]
fn with_more_edits_than_are_kept_the_present_and_the_last_edit_still_come_back() {
    for present in [3, 40, 70] {
        let (mut game, mut disk) = (loaded_game("blinker", "Life:T40"), Disk::default());
        for index in 0..70 {
            step(&mut game, 1);
            [(0, 0), (1, 0), (0, 1)].iter().for_each(|(x, y)| {
                click(&mut game, index % 7 * 4 + x - 15, index / 7 * 3 + y - 15)
            });
        }
        let last = snapshot(&game);
        game.apply(Play::TravelTo(present));
        wait(&mut game, &mut disk, 5);
        let mut again = restored(&mut disk);
        assert_eq!(snapshot(&again), snapshot(&game));
        again.apply(Play::TravelTo(70));
        assert_eq!(snapshot(&again), last);
        for sample in again.board().samples() {
            again.apply(Play::TravelTo(sample.generation));
            assert_eq!(again.board().population(), sample.population, "{present} {sample:?}");
        }
    }
}

#[test]
fn a_running_board_is_sent_once_in_the_last_frames_of_a_tab() {
    let mut game = loaded_game("acorn", "Life");
    game.outbox.effects.clear();
    for _ in 0..6 {
        step(&mut game, 1);
        game.apply(Store::KeepNow);
    }
    assert_eq!(game.outbox.effects.len(), 1);
}
