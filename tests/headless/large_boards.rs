//! A large board starts its engine, and copies its cells, over many frames.

use std::time::Duration;

use vivarium::engine::{EngineChoice, Resources, Snapshot};
use vivarium::format::{self, Document};
use vivarium::game::{
    Adjust, Arrange, Change, Command, Compare, Edit, Effect, File, FileRef, Game, Look, Opening,
    Play, Pointer, Prefer, Reply, RunSpeed, Tabs,
};
use vivarium::pattern::{Pattern, Point, Rect, Viewport};
use vivarium::rule::{RuleSpec, Setup};
use vivarium::task::Budget;

use crate::support::*;
use crate::tabs::id;

/// Blinkers far enough apart that each has a tile and a span of its own, and a few differ.
fn blinkers(side: i64, [across, down]: [i64; 2]) -> Pattern {
    let places =
        (0..side * side).map(|at| (at % side * across + at % 7, at / side * down + at % 5));
    places.flat_map(|(x, y)| (0..3).map(move |part| Point::new(x + part - 999, y - 999))).collect()
}

/// Gives the game a frame with no time, in which every job does its least.
fn hurried(game: &mut Game, command: impl Into<Option<Command>>) {
    game.frame(command.into(), Budget::of(Duration::ZERO));
}

/// Counts the frames until `is_done`.
fn frames_until(game: &mut Game, is_done: impl Fn(&Game) -> bool) -> usize {
    for count in 0..100_000 {
        if is_done(game) {
            return count;
        }
        hurried(game, None);
    }
    panic!("it never ends")
}

fn opening(choice: EngineChoice) -> (Game, Pattern) {
    let (mut game, pattern) = (new_game(), blinkers(180, [400, 40]));
    game.apply(Adjust::Infinite);
    game.apply(Command::SetEngine(choice));
    game.apply(Play::SetSpeed(RunSpeed::PerSecond(60.try_into().expect("it is not 0"))));
    let document = Document { pattern: pattern.clone(), ..Document::default() };
    hurried(&mut game, Command::from(Edit::open(Opening::of_file(document, None))));
    (game, pattern)
}

fn running() -> (Game, Pattern) {
    let (mut game, pattern) = opening(EngineChoice::Tiles);
    game.apply(Play::StartOrPause);
    game.tick(Budget::UNLIMITED);
    let mut bare = Snapshot::new(game.board().setup().clone(), pattern).start(Resources::default());
    bare.advance_to(1, Budget::UNLIMITED).unwrap();
    assert_eq!(game.board().generation(), 1);
    (game, bare.cells())
}

fn saved(game: &mut Game) -> Option<Document> {
    let request = std::iter::from_fn(|| game.take_effect()).find_map(|effect| match effect {
        Effect::SaveFile(request) => Some(request),
        _ => None,
    })?;
    let (mut job, spent) = (request.into_bytes(), Budget::of(Duration::ZERO));
    assert!(job.work(spent).is_none());
    Some(format::read(&job.finish().unwrap().0[..], None).unwrap())
}

fn save(name: &str) -> Command {
    File::Save(FileRef { name: name.into(), path: None }).into()
}

#[test]
fn an_engine_starts_over_many_frames_and_the_cells_can_be_read_meanwhile() {
    for (choice, name) in [(EngineChoice::Tiles, "tiles"), (EngineChoice::HashLife, "hashlife")] {
        let (mut game, pattern) = opening(choice);
        assert_eq!(game.board().population(), pattern.population());
        assert_eq!(game.board().engine().bounds(), pattern.bounds());
        assert!(game.jobs.is_busy());
        assert!(frames_until(&mut game, |game| !game.board().is_starting()) > 10);
        assert_eq!(game.board().engine().name(), name);
        assert!(game.board().engine().cells() == pattern);
    }
}

#[test]
fn an_edit_while_the_engine_starts_is_not_lost() {
    let (mut game, pattern) = opening(EngineChoice::Tiles);
    let cell = Point::new(-2000, 0);
    hurried(&mut game, Command::from(Look::CloseUp(cell)));
    assert!(game.board().is_starting());
    hurried(&mut game, Command::from(Pointer::Tap(cell)));
    assert_eq!(game.board().engine().state(cell), 1);
    assert_eq!(game.board().engine().population(), pattern.population() + 1);
}

#[test]
fn a_pause_ends_its_undo_step_over_many_frames_even_if_the_run_goes_on_at_once() {
    let (mut game, first) = running();
    hurried(&mut game, Command::from(Play::StartOrPause));
    hurried(&mut game, Command::from(Play::StartOrPause));
    assert!(frames_until(&mut game, |game| !game.board().has_work_left()) > 10);
    assert_eq!(game.board().generation(), 1);
    game.tick(Budget::UNLIMITED);
    assert!(game.board().generation() > 1);
    game.apply(Edit::Undo);
    assert_eq!(game.board().history().next_undo(), Some(Change::Run));
    assert!(game.board().generation() == 1 && game.board().engine().cells() == first);
}

#[test]
fn a_running_board_is_saved_as_it_was_when_that_was_asked() {
    for name in ["blinkers.rle", "blinkers.mc.gz"] {
        let (mut game, first) = running();
        hurried(&mut game, save(name));
        let is_sent =
            |game: &Game| game.outbox.effects.iter().any(|it| matches!(it, Effect::SaveFile(_)));
        assert!(frames_until(&mut game, is_sent) > 10);
        let document = saved(&mut game).unwrap();
        assert!(document.generation == 1 && document.pattern == first);
        game.tick(Budget::UNLIMITED);
        assert!(game.board().generation() > 1);
    }
}

#[test]
fn clearing_the_board_does_not_reach_a_save_that_is_waiting() {
    let (mut game, first) = running();
    hurried(&mut game, save("blinkers.rle"));
    assert!(saved(&mut game).is_none());
    game.apply(Edit::Clear);
    assert!(saved(&mut game).unwrap().pattern == first);
}

#[test]
fn a_reply_does_not_hurry_a_waiting_save_and_a_paste_waits_for_it() {
    let (mut game, first) = running();
    game.route(Arrange::PasteTextInPlace("#CXRLE Pos=-3000,0\nx = 2, y = 2\n2o$2o!".into()));
    game.route(save("blinkers.rle"));
    game.route(Reply::Stored("other".into(), Ok(())));
    game.route(Reply::Focused(None));
    assert!(saved(&mut game).is_none());
    tick(&mut game, 1);
    assert_eq!(game.board().engine().state(Point::new(-3000, 0)), 1);
    assert!(saved(&mut game).unwrap().pattern == first);
}

#[test]
fn a_tab_that_is_left_while_it_starts_or_saves_lets_the_game_sleep() {
    let (mut game, pattern) = opening(EngineChoice::Tiles);
    hurried(&mut game, Command::from(Tabs::New));
    assert!(!game.jobs.is_busy());
    game.apply(Tabs::Show(0));
    assert!(!game.board().engine().is_parked() && live(&game) == pattern);

    let (mut game, first) = running();
    let tab = id(&game, 0);
    hurried(&mut game, save("blinkers.rle"));
    hurried(&mut game, Command::from(Tabs::Duplicate(tab)));
    hurried(&mut game, Command::from(Tabs::New));
    hurried(&mut game, Command::from(Tabs::Close(tab)));
    assert!(!game.jobs.is_busy());
    assert!(saved(&mut game).unwrap().pattern == first);
}

#[test]
fn an_engine_that_is_only_starting_takes_nothing_from_the_other_tabs() {
    let mut game = loaded_game("glider", "Life");
    let document = Document { pattern: blinkers(180, [400, 40]), ..Document::default() };
    hurried(&mut game, Command::in_new_tab(Edit::open(Opening::of_file(document, None))));
    assert!(game.board().is_starting());
    assert!(!game.workspaces.tabs()[0].board().engine().is_parked());
}

#[test]
fn a_large_underlay_gets_its_engine_and_is_painted_once_it_has() {
    let (mut game, _) = opening(EngineChoice::Tiles);
    hurried(&mut game, Command::from(Tabs::New));
    let tab = id(&game, 0);
    hurried(&mut game, Command::from(Tabs::Underlay(Some(tab))));
    let is_painted = |game: &Game| {
        let settings = &game.preferences.settings;
        game.workspaces.scene(settings) != game.workspace().scene(settings)
    };
    assert!(game.jobs.is_busy() && !is_painted(&game));
    frames_until(&mut game, is_painted);
    assert!(!game.workspaces.underlay().unwrap().board().engine().is_parked());
    assert!(!game.jobs.is_busy());
}

#[test]
fn a_paused_pane_gets_its_engine_back_with_its_tab() {
    let mut game = new_game();
    game.apply(Command::SetEngine(EngineChoice::Tiles));
    let document = Document { pattern: blinkers(120, [400, 40]), ..Document::default() };
    game.apply(Edit::open(Opening::of_file(document, None)));
    game.apply(Compare::Add);
    step(&mut game, 1);
    game.apply(Tabs::New);
    let megabytes = (3 * game.workspaces.hidden_bytes()) >> 20;
    game.apply(Prefer::MemoryLimit(Some(megabytes as u32)));
    hurried(&mut game, Command::from(Tabs::Show(0)));
    let is_parked = |game: &Game| game.workspace().boards().nth(1).unwrap().engine().is_parked();
    assert!(is_parked(&game));
    tick(&mut game, 1);
    assert!(!is_parked(&game));
}

#[test]
fn pausing_at_the_fate_does_not_take_the_board_back_from_a_save_that_is_waiting() {
    let mut game = empty_game("Life:T4096");
    game.apply(Prefer::PauseAtFate(true));
    game.apply(Play::SetSpeed(RunSpeed::PerSecond(180.try_into().unwrap())));
    click(&mut game, 0, 0);
    step(&mut game, 1);
    tick(&mut game, 2);
    assert_eq!(game.board().fate().map(|fate| fate.since()), Some(1));
    game.apply(Play::StepBack);
    game.tick(Budget::UNLIMITED);
    game.apply(Play::StartOrPause);
    game.tick(Budget::UNLIMITED);
    let asked_at = game.board().generation();
    assert!(asked_at > 1);

    hurried(&mut game, save("empty.rle"));
    let request = |game: &Game| {
        game.outbox.effects.iter().find_map(|effect| match effect {
            Effect::SaveFile(request) => Some(request.clone()),
            _ => None,
        })
    };
    assert!(request(&game).is_none());
    tick(&mut game, 2);
    let (bytes, _) = request(&game).unwrap().into_bytes().finish().unwrap();
    assert_eq!(format::read(&bytes[..], None).unwrap().generation, asked_at);
    assert_eq!(game.board().generation(), 1);
}

#[test]
fn a_narrow_part_of_a_wide_pattern_is_read_whole_without_an_engine() {
    let (words, rows) = (256, 4200);
    let places = (0..rows).flat_map(|y| (0..words).map(move |x| Point::new(64 * x + y % 64, y)));
    let start = Snapshot::new(Setup::from(RuleSpec::default()), places.collect());
    let cramped = Resources { choice: EngineChoice::Tiles, ..Resources::default() };
    let parked = start.start(cramped.with_megabytes(1));
    assert!(parked.is_parked());
    let area = Rect { x: 100, y: 0, width: 64, height: rows as u64 };
    let states = drawn(&*parked, Viewport::covering(area, 1));
    for (y, row) in (0..).zip(states.chunks(64)) {
        assert!((area.x..).zip(row).all(|(x, &state)| state == u8::from(x % 64 == y % 64)), "{y}");
    }
}

#[test]
fn tiles_are_drawn_as_hashlife_draws_them_and_nearly_so_from_far_away() {
    let setup = Setup::from(RuleSpec::default());
    let start = Snapshot::new(setup, blinkers(380, [56, 24]));
    let [mut tiles, mut tree] = [EngineChoice::Tiles, EngineChoice::HashLife]
        .map(|choice| start.start(Resources { choice, ..Resources::default() }));
    for generation in 0..2 {
        for engine in [&mut tiles, &mut tree] {
            engine.advance_to(generation, Budget::UNLIMITED).unwrap();
        }
        assert_eq!(tiles.bounds(), tree.bounds());
        let (near, all) = (Rect::centred(2301, 2101), tree.bounds().unwrap());
        for (area, block) in
            [(near, 4), (near, 8), (near, 16), (near, 64), (all, 16), (all, 64), (all, 512)]
        {
            let viewport = Viewport::covering(area, block);
            let [drawn, exact] = [&tiles, &tree].map(|engine| {
                let mut blocks = vec![0; viewport.block_count()];
                engine.draw(viewport, &mut blocks);
                blocks
            });
            if area == near || block == 16 {
                assert!(drawn == exact, "{block} at {generation}");
            }
            assert!(drawn.iter().zip(&exact).all(|(&drawn, &exact)| exact == 0 || drawn > 0));
            assert!(drawn.iter().zip(&exact).all(|(&drawn, &exact)| drawn.abs_diff(exact) <= 1));
        }
    }
}
