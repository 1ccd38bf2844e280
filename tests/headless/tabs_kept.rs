//! Tabs from one launch to the next, and in two windows at once.

use vivarium::game::{
    Adjust, Close, Command, Edit, Effect, File, Game, Launch, Look, Opening, Play, Prefer, Reply,
    RunSpeed, StepSize, Store, Tabs,
};
use vivarium::pattern::Point;

use crate::files::place;
use crate::lessons::draw;
use crate::support::*;
use crate::tabs::{id, names};
use crate::tabs_files::{Machine, stamp};

fn launch(machine: &mut Machine, launch: Launch, window: u64) -> Game {
    let mut game = launch.start(machine.disk.settings.clone(), window);
    machine.serve(&mut game);
    game
}

fn window(machine: &mut Machine, number: u64) -> Game {
    launch(machine, Launch::default(), number)
}

fn quit(machine: &mut Machine, mut game: Game) {
    // Windows that close within a millisecond have no order.
    std::thread::sleep(std::time::Duration::from_millis(50));
    game.apply(Close::Request);
    assert!(machine.disk.serve(&mut game).contains(&Effect::Quit));
}

fn add_row(machine: &mut Machine, game: &mut Game, cells: u32) {
    game.apply(Tabs::New);
    draw(game, &format!("{cells}o!"), 0, 0);
    machine.serve(game);
}

/// Shows each tab in turn.
fn populations(machine: &mut Machine, game: &mut Game) -> Vec<u128> {
    let count = game.workspaces.tabs().len();
    let visit = |index| {
        game.apply(Tabs::Show(index));
        machine.serve(game);
        game.board().population()
    };
    (0..count).map(visit).collect()
}

fn lists(machine: &Machine) -> usize {
    machine.disk.files.keys().filter(|key| key.starts_with("tabs-")).count()
}

#[test]
fn every_tab_comes_back_as_it_was_left_launch_after_launch() {
    let machine = &mut Machine::with_rows(&[("a.rle", 10)]);
    let mut game = window(machine, 1);
    game.apply(Command::in_new_tab(File::Open("a.rle".into())));
    machine.serve(&mut game);
    game.apply(Tabs::FileNews(place("a.rle"), stamp(7)));
    click(&mut game, 20, 20);
    game.apply(Command::in_new_tab(Edit::open(entry("glider"))));
    step(&mut game, 9);
    game.apply(Play::SetSpeed(RunSpeed::SLOW));
    game.apply(Play::SetStep(StepSize::Generations(30)));
    game.apply(Tabs::Underlay(Some(id(&game, 1))));
    game.apply(Tabs::New);
    game.apply(Adjust::Spec(setup("B2/S:P30").into()));
    game.apply(Tabs::Show(2));
    machine.serve(&mut game);
    game.apply(Look::CloseUp(Point::new(5, 5)));
    let describe = |machine: &mut Machine, game: &mut Game| {
        let underlay = game.workspaces.underlay().map(|it| it.board().population());
        let first = (names(game), game.workspaces.current(), underlay);
        let each = [3, 0, 1, 2].map(|index| {
            game.apply(Tabs::Show(index));
            machine.serve(game);
            let it = game.workspace();
            let file = (it.save_target().cloned(), it.is_changed());
            (
                it.board().engine().snapshot(),
                it.view().in_sight(),
                (it.speed(), it.step_size()),
                file,
            )
        });
        (first, each, Vec::from_iter(game.workspaces.open_files().map(|(_, stamp)| stamp)))
    };
    let before = describe(machine, &mut game);
    assert_eq!((before.0.2, &before.1[2].3), (Some(11), &(Some(place("a.rle")), true)));
    for number in 2..12 {
        quit(machine, game);
        game = window(machine, number);
        assert_eq!((notice_keys(&game), game.board().history().next_undo()), (vec![], None));
        assert_eq!(describe(machine, &mut game), before, "launch {number}");
        assert_eq!(lists(machine), 1);
    }
}

#[test]
fn tabs_that_are_never_shown_outlast_many_launches_and_a_crash() {
    let machine = &mut Machine::default();
    let mut game = window(machine, 1);
    for _ in 0..12 {
        game.apply(Command::in_new_tab(Edit::open(entry("glider"))));
    }
    machine.serve(&mut game);
    for number in 2..14 {
        game = window(machine, number);
        game.apply(Edit::open(entry("block")));
        machine.serve(&mut game);
    }
    assert_eq!(populations(machine, &mut game)[1..], [5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 5, 4]);
}

#[test]
fn two_windows_lose_nothing_of_each_others() {
    let machine = &mut Machine::default();
    let mut first = window(machine, 1);
    add_row(machine, &mut first, 3);
    let mut second = window(machine, 2);
    draw(&mut second, "o!", 9, 9);
    machine.serve(&mut second);
    first.apply(Reply::Focused(None));
    add_row(machine, &mut first, 7);
    assert_eq!(lists(machine), 2);
    quit(machine, second);
    quit(machine, first);

    let mut third = window(machine, 3);
    assert_eq!((names(&third).len(), notice_keys(&third)), (3, vec!["tabs-kept".into()]));
    accept_offer(&mut third, 0);
    assert_eq!(populations(machine, &mut third)[1..], [3, 7, 4]);
    assert_eq!((lists(machine), notice_keys(&third)), (1, vec![]));
}

#[test]
fn a_launch_with_a_pattern_only_offers_the_tabs() {
    let machine = &mut Machine::default();
    let mut game = window(machine, 1);
    add_row(machine, &mut game, 3);
    quit(machine, game);
    let opening = || Launch { opening: Some(Opening::from(entry("block"))), ..Launch::default() };
    let game = launch(machine, opening(), 2);
    assert_eq!(names(&game), ["Block"]);
    quit(machine, game);
    let mut game = launch(machine, opening(), 3);
    accept_offer(&mut game, 0);
    machine.serve(&mut game);
    let mut after_a_crash = window(machine, 4);
    assert_eq!(populations(machine, &mut after_a_crash), [4, 3]);
}

#[test]
fn one_tab_is_a_board_like_any_other_and_a_closed_one_is_a_recent_board() {
    let machine = &mut Machine::default();
    let mut game = window(machine, 1);
    add_row(machine, &mut game, 3);
    game.apply(Tabs::Close(id(&game, 1)));
    quit(machine, game);
    let game = window(machine, 2);
    assert_eq!(
        (lists(machine), names(&game).len(), game.storage.boards[0].header.population),
        (0, 1, 3)
    );
}

#[test]
fn with_keeping_off_no_tab_is_stored_or_relies_on_storage_and_closing_asks() {
    let machine = &mut Machine::default();
    let mut game = window(machine, 1);
    [3, 4].into_iter().for_each(|cells| add_row(machine, &mut game, cells));
    quit(machine, game);
    let mut game = window(machine, 2);
    game.apply(Prefer::Autosave(false));
    machine.serve(&mut game);
    game.apply(Store::ForgetBoards);
    add_row(machine, &mut game, 5);
    assert_eq!(
        (machine.disk.files.len(), &populations(machine, &mut game)[1..]),
        (0, &[3, 4, 5][..])
    );
    game.apply(Tabs::Close(id(&game, 3)));
    game.apply(Close::Request);
    assert!(game.storage.asks_before_closing());
}

#[test]
fn the_first_format_still_opens_and_a_damaged_list_is_reported_and_left_alone() {
    let machine = &mut Machine::with_rows(&[("a.rle", 3)]);
    let list = include_bytes!("../released/tabs-1.keepsake");
    let board = include_bytes!("../released/board-2.keepsake");
    machine.disk.files.insert("tabs-1".into(), list[..200].into());
    assert!(
        notice_keys(&window(machine, 1)).contains(&"kept-unreadable".into()) && lists(machine) == 1
    );

    machine.disk.files.insert("tabs-1".into(), list.into());
    machine.disk.files.insert("board-0000000000000002-0".into(), board.into());
    let game = window(machine, 3);
    assert_eq!(names(&game), ["Board 1", "mine.rle", "Board 3", "a.rle"]);
    let shown = game.workspace();
    assert!(shown.is_changed() && shown.reloads_by_itself() && shown.board().population() > 0);
    assert_eq!(
        (shown.speed(), game.workspaces.underlay().map(|it| it.tab_id())),
        (RunSpeed::Hyper, Some(id(&game, 0)))
    );
    let [.., blank, file] = game.workspaces.tabs() else { unreachable!() };
    assert_eq!((blank.board().setup(), file.board().population()), (&setup("B36/S23"), 3));
}
