//! The step size, and what can be typed to go somewhere.

use std::time::Duration;

use vivarium::game::{
    Compare, Destination, Edit, Game, Period, Play, RunSpeed, StepSize, TICK, Tabs,
};
use vivarium::pattern::{GENERATION_LIMIT, Point};
use vivarium::task::Budget;

use crate::support::{cells_at, classic, click, live, loaded_game, notice_keys, step, tick};

fn stepping_by(generations: u64, id: &str, on: &str) -> Game {
    let mut game = loaded_game(id, on);
    game.apply(Play::SetStep(StepSize::Generations(generations)));
    game
}

fn shown(game: &Game) -> u64 {
    game.workspace().on_show().generation
}

/// A frame with almost no time, in which a long step cannot end.
fn slow_frame(game: &mut Game) {
    game.end_frame(TICK);
    game.tick(Budget::of(Duration::from_micros(200)));
}

fn hurried(game: &mut Game, command: Play) {
    game.tick(Budget::of(Duration::ZERO));
    game.route(command);
}

fn run_until_between_steps(game: &mut Game) {
    game.apply(Play::SetSpeed(RunSpeed::FAST));
    game.apply(Play::StartOrPause);
    let is_there = |game: &Game| shown(game) > 1000 && game.board().generation() > shown(game);
    for _ in 0..100_000 {
        slow_frame(game);
        if is_there(game) {
            return;
        }
    }
    panic!("every step fitted in a frame");
}

#[test]
fn steps_go_forward_and_back_and_keep_the_phase() {
    let mut game = loaded_game("gosper-gun", "B3/S23");
    step(&mut game, 7);
    let start = live(&game);
    game.apply(Play::SetStep(StepSize::Generations(300)));
    step(&mut game, 3);
    assert_eq!(shown(&game), 907);
    let mut reference = classic("gosper-gun", "B3/S23");
    assert_eq!(game.board().population(), cells_at(&mut *reference, 907).population());
    (0..3).for_each(|_| game.apply(Play::StepBack));
    assert_eq!((shown(&game), live(&game)), (7, start));
    for (command, generation) in [
        (Play::Step, 307),
        (Play::StepOnce, 308),
        (Play::Step, 608),
        (Play::StepBackOnce, 607),
        (Play::StepBack, 307),
        (Play::StepBack, 7),
        (Play::StepBack, 0),
    ] {
        game.apply(command);
        assert_eq!(game.board().generation(), generation, "{command:?}");
    }
}

#[test]
fn the_speed_counts_steps() {
    let mut game = stepping_by(30, "gosper-gun", "B3/S23");
    game.apply(Play::SetSpeed(RunSpeed::per_second(10)));
    game.apply(Play::StartOrPause);
    tick(&mut game, 60);
    assert_eq!(game.board().generation(), 300);
}

#[test]
fn a_run_shows_only_whole_steps_however_slow_or_fast_it_is() {
    for (on, speed, has_panes) in [
        ("B3/S23:T256,256", RunSpeed::FAST, false),
        ("B3/S23:T64,64", RunSpeed::Hyper, true),
        ("B3/S23", RunSpeed::Hyper, false),
    ] {
        let mut game = stepping_by(101, "acorn", on);
        game.apply(Play::StepOnce);
        if has_panes {
            game.apply(Compare::Rules);
        }
        game.apply(Play::SetSpeed(speed));
        game.apply(Play::StartOrPause);
        let scene = |game: &Game| game.workspace().scene(&game.preferences.settings);
        let mut frames_between = 0;
        for frame in 0.. {
            if shown(&game) > 500 {
                break;
            }
            assert!(frame < 5000, "{on} is stuck at {}", game.board().generation());
            let before = (shown(&game), scene(&game));
            slow_frame(&mut game);
            assert_eq!(shown(&game) % 101, 1, "{on}");
            assert_eq!(shown(&game) == before.0, scene(&game) == before.1, "{on}");
            frames_between += u32::from(game.board().generation() != shown(&game));
            // The picture is painted from the board, so a new one needs the board to be there.
            assert!(shown(&game) == before.0 || game.board().generation() == shown(&game));
        }
        assert!(frames_between > 0, "{on}");
    }
}

#[test]
fn pausing_between_steps_stays_at_the_one_on_show_as_one_undo_step() {
    let mut game = stepping_by(997, "acorn", "B3/S23:T256,256");
    run_until_between_steps(&mut game);
    let seen = shown(&game);
    game.apply(Play::StartOrPause);
    assert_eq!(shown(&game), seen);
    tick(&mut game, 2);
    assert!(!game.workspace().is_running());
    assert_eq!(live(&game), cells_at(&mut *classic("acorn", "B3/S23:T256,256"), seen));
    game.apply(Edit::Undo);
    assert_eq!(shown(&game), 0);
}

#[test]
fn a_step_that_was_interrupted_or_resized_keeps_the_phase() {
    let mut game = stepping_by(997, "acorn", "B3/S23:T256,256");
    run_until_between_steps(&mut game);
    let seen = shown(&game);
    game.apply(Tabs::New);
    assert_eq!(game.workspace().step_size(), StepSize::ONE);
    game.apply(Tabs::Show(0));
    step(&mut game, 1);
    assert_eq!(shown(&game), seen + 997);

    run_until_between_steps(&mut game);
    let seen = shown(&game);
    game.apply(Play::SetStep(StepSize::Generations(1000)));
    tick(&mut game, 5);
    assert!(shown(&game) > seen && (shown(&game) - seen).is_multiple_of(1000));
}

#[test]
fn quick_presses_all_count_and_a_held_key_does_not_run_away() {
    for (presses, reached) in [(3, 3), (50, 4)] {
        let mut game = stepping_by(2000, "acorn", "B3/S23:T256,256");
        (0..presses).for_each(|_| hurried(&mut game, Play::Step));
        assert_eq!(shown(&game), 0);
        tick(&mut game, 10);
        assert!((reached..=reached + 1).contains(&(shown(&game) / 2000)), "{}", shown(&game));
        assert!(presses > 3 || shown(&game) == 6000);
        let last = shown(&game);
        (0..2).for_each(|_| hurried(&mut game, Play::StepBack));
        tick(&mut game, 2);
        assert_eq!(game.board().generation(), last - 4000);
    }
}

#[test]
fn the_period_is_found_and_follows_edits() {
    let mut game = loaded_game("pulsar", "B3/S23");
    game.route(Play::SetStep(StepSize::Period));
    let state =
        |game: &Game| (game.workspace().step_period(), game.workspace().generations_in_a_step());
    assert_eq!(state(&game), (Some(Period::Searching), 1));
    tick(&mut game, 1);
    for _ in 0..2 {
        game.route(Play::Step);
        assert_eq!(state(&game), (Some(Period::Found(3)), 3));
    }
    assert_eq!(shown(&game), 6);
    (40..43).for_each(|x| click(&mut game, x, 20));
    assert_eq!(state(&game), (Some(Period::Found(6)), 6));
    game.apply(Edit::Clear);
    assert_eq!(state(&game), (Some(Period::NotFound), 1));
    game.apply(Edit::open(crate::support::entry("gosper-gun")));
    assert_eq!(state(&game), (Some(Period::Found(30)), 30));
}

#[test]
fn a_step_is_at_least_one_and_ends_with_time() {
    assert_eq!(stepping_by(0, "blinker", "B3/S23").workspace().step_size(), StepSize::ONE);
    let mut game = stepping_by(u64::MAX, "blinker", "B3/S23");
    game.apply(Play::StepOnce);
    game.apply(Play::SetSpeed(RunSpeed::Hyper));
    game.apply(Play::StartOrPause);
    tick(&mut game, 3);
    assert_eq!((shown(&game), game.workspace().is_running()), (GENERATION_LIMIT, false));
    assert_eq!(notice_keys(&game), ["generation-limit"]);
    step(&mut game, 1);
    game.apply(Play::StepBack);
    assert_eq!(shown(&game), 0);
}

#[test]
fn sums_and_cells_are_read_or_refused() {
    let mut game = loaded_game("glider", "B3/S23:T4000,0");
    step(&mut game, 50);
    let read = |text| Destination::read(text, game.workspace()).map_err(|it| it.key().to_owned());
    for (text, generation) in [
        ("+11040", 11_090),
        ("-30", 20),
        ("− 50", 0),
        ("3*11040", 33_120),
        ("2^20 + 3 × 1e3 - 1", 1_051_575),
        ("+2*30-1", 109),
        ("1,000", 1000),
        ("+11,040", 11_090),
        ("1,000,000", 1_000_000),
    ] {
        assert_eq!(read(text), Ok((Destination::Generation(generation), None)), "{text}");
    }
    let cell = |x, y| Destination::Cell(Point::new(x, y));
    for (text, x, y) in [
        ("40,-12", 40, -12),
        ("0,0", 0, 0),
        ("5, 206", 5, 206),
        ("(100,200)", 100, 200),
        ("-100,200", -100, 200),
        ("1,500, -2*30", 1500, -60),
    ] {
        assert_eq!(read(text), Ok((cell(x, y), None)), "{text}");
    }
    assert_eq!(read("5,206"), Ok((Destination::Generation(5206), Some(cell(5, 206)))));
    for (text, cause) in [
        ("-51", "go-to-too-early"),
        ("+2^62", "generation-limit"),
        ("2^63*2^63", "generation-limit"),
        ("2000,0", "go-to-off-the-board"),
        ("2^63*4, 0", "go-to-off-the-board"),
    ] {
        assert_eq!(read(text), Err(cause.into()), "{text}");
    }
    for text in ["", "+", "3*", "--3", "1 000", "1,2,3", "1,05", "1.5", "2^63*2^63*4", ",", "א,0"]
    {
        assert_eq!(read(text), Err("go-to-unreadable".into()), "{text}");
    }
}
