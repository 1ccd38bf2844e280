//! The engines of the infinite plane.

use proptest::prelude::*;
use vivarium::engine::{Engine, EngineChoice, Halt, Kernel, Reference, Resources, Snapshot};
use vivarium::pattern::{COORDINATE_LIMIT, Pattern, Point, Rect, Soup, Viewport};
use vivarium::rule::Setup;
use vivarium::task::Budget;

use crate::moves::*;
use crate::support::*;

const PINNED: [EngineChoice; 2] = [EngineChoice::Tiles, EngineChoice::HashLife];

fn on(choice: EngineChoice) -> Resources {
    Resources { choice, ..Resources::default() }
}

fn within(kilobytes: usize, choice: EngineChoice) -> Resources {
    Resources { memory_bytes: kilobytes << 10, ..on(choice) }
}

fn life(cells: Pattern) -> Snapshot {
    Snapshot::new(setup("Life"), cells)
}

fn soup(side: u64, seed: u64) -> Pattern {
    Soup { seed, percent: 40 }.fill(Rect::centred(side, side))
}

fn any_place() -> impl Strategy<Value = Point> {
    let axis = || prop_oneof![3 => -80..80i64, 1 => -(1i64 << 61)..1 << 61];
    (axis(), axis()).prop_map(|(x, y)| Point::new(x, y))
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn every_engine_agrees_with_the_reference(
        rule in any_rule(),
        (side, seed, place) in (1..24u64, any::<u64>(), any_place()),
        generation in 0..2u64,
        choice in prop::sample::select(&CHOICES[..]),
        kernel in prop::sample::select(Kernel::available()),
        moves in prop::collection::vec(any_move(), 1..7),
    ) {
        let start = Snapshot { generation, ..Snapshot::new(Setup { rule, grid: None }, soup(side, seed).moved(place)) };
        let resources = Resources { kernel, ..on(choice) };
        follow(start.start(resources), resources, &mut Reference::new(&start), &moves, 1);
    }

    /// Long enough for tiles to sleep and be freed, and for HashLife to collect garbage. The dense
    /// engine stands in for the reference, on a board that nothing can reach the edge of.
    #[test]
    fn long_runs_in_little_memory_agree_with_a_large_board(
        rule in prop::sample::select(&["B3/S23", "B36/S23", "B368/S245", "B0123478/S01234678", "B017/S1"][..]),
        seed: u64,
        choice in prop::sample::select(&CHOICES[..]),
        kilobytes in 120..500usize,
        moves in prop::collection::vec(any_move(), 2..8),
    ) {
        let scale = if rule == "B017/S1" { 1 } else { 5 };
        let start = Snapshot::new(setup(rule), soup(90, seed));
        let board = Snapshot { setup: setup(&format!("{rule}:P1200")), ..start.clone() };
        let resources = within(kilobytes, choice);
        follow(start.start(resources), resources, &mut *board.start(resources.with_megabytes(9)), &moves, scale);
    }

    #[test]
    fn any_viewport_is_drawn_as_the_reference_draws_it(
        (side, seed, place) in (1..150u64, any::<u64>(), any_place()),
        generations in 0..3u64,
        scale in 0..12u32,
        (x, y, columns, rows) in (-60..5i64, -40..5i64, 1..90u64, 1..60u64),
    ) {
        let start = life(Soup { seed, percent: 20 }.fill(Rect::centred(side, side)).moved(place));
        let area = Rect { x: place.x + (x << scale), y: place.y + (y << scale), width: columns << scale, height: rows << scale };
        let viewport = Viewport::covering(area, 1 << scale);
        let drawn = |engine: &mut dyn Engine| {
            let mut blocks = vec![9; viewport.block_count()];
            engine.advance_to(generations, Budget::UNLIMITED).unwrap();
            engine.draw(viewport, &mut blocks);
            blocks
        };
        let expected = drawn(&mut Reference::new(&start));
        for choice in PINNED {
            prop_assert_eq!(&drawn(&mut *start.start(on(choice))), &expected, "{:?}", choice);
        }
    }
}

#[test]
fn the_methuselahs_have_their_known_populations() {
    for choice in CHOICES {
        for (id, counts) in
            [("r-pentomino", [(1102, 118), (1103, 116)]), ("acorn", [(5205, 635), (5206, 633)])]
        {
            let mut engine = life(entry(id).centred_cells()).start(on(choice));
            for (generation, population) in counts {
                engine.advance_to(generation, Budget::UNLIMITED).unwrap();
                assert_eq!(engine.population(), population, "{id} on {choice:?}");
            }
        }
    }
}

#[test]
fn the_gosper_gun_has_166_706_cells_at_generation_1_000_020() {
    for choice in [EngineChoice::Auto, EngineChoice::HashLife] {
        let mut engine = life(entry("gosper-gun").centred_cells()).start(on(choice));
        assert_eq!(cells_at(&mut *engine, 1_000_020).population(), 166_706);
        assert_eq!(engine.population(), 166_706);
    }
}

#[test]
fn a_glider_is_exactly_where_it_should_be_after_a_billion_billion_generations() {
    let (glider, far) = (entry("glider").centred_cells(), 10i64.pow(18) / 4);
    let mut engine = life(glider.clone()).start(on(EngineChoice::Auto));
    assert_eq!(cells_at(&mut *engine, 10u64.pow(18)), glider.moved(Point::new(far, far)));
    assert_eq!(engine.name(), "hashlife");
}

#[test]
fn every_moment_of_an_interrupted_collection_shows_a_whole_generation() {
    let start = life(soup(64, 4));
    let (mut engine, mut oracle) =
        (start.start(within(400, EngineChoice::HashLife)), start.start(on(EngineChoice::Tiles)));
    let (mut collections, mut bytes) = (0, 0);
    while engine.generation() < 700 {
        engine.advance_to(700, spent()).unwrap();
        assert!(engine.cells() == cells_at(&mut *oracle, engine.generation()));
        assert!(engine.heap_bytes() <= 400 << 10);
        collections +=
            usize::from(engine.heap_bytes() < std::mem::replace(&mut bytes, engine.heap_bytes()));
    }
    assert!(collections > 3, "{collections}");
}

#[test]
fn tiles_can_be_edited_in_the_middle_of_a_step() {
    let start = life(soup(1840, 1));
    let mut engine = start.start(on(EngineChoice::Tiles));
    let mut oracle = Snapshot { setup: setup("Life:P2100"), ..start }.start(Resources::default());
    for index in 0..60 {
        let target = engine.generation() + if index % 20 < 12 { 9 } else { 1 };
        (0..5).try_for_each(|_| engine.advance_to(target, spent())).unwrap();
        oracle.advance_to(engine.generation(), Budget::UNLIMITED).unwrap();
        let cell = Point::new(index as i64 * 21 - 620, 615 - index as i64 * 20);
        let state = 1 - oracle.state(cell);
        engine.set_state(cell, state);
        oracle.set_state(cell, state);
    }
    assert!((8..200).contains(&engine.generation()), "{}", engine.generation());
    assert!(cells_at(&mut *engine, 200) == cells_at(&mut *oracle, 200));
}

#[test]
fn tiles_give_the_same_cells_on_any_number_of_threads() {
    for rule in ["B3/S23", "345/2/4", "B2n3/S23-q"] {
        let start = Snapshot::new(setup(rule), soup(1500, 7));
        let board = Snapshot { setup: setup(&format!("{rule}:P1700")), ..start.clone() };
        let expected = cells_at(&mut *board.start(Resources::default()), 45);
        for (threads, kernel) in [2, 3, 64].into_iter().zip(Kernel::available().into_iter().cycle())
        {
            let mut engine = start.start(Resources { threads, kernel, ..on(EngineChoice::Tiles) });
            engine.advance_to(45, spent()).unwrap();
            assert!(cells_at(&mut *engine, 45) == expected, "{rule} on {threads} threads");
            assert_eq!(engine.population(), expected.population());
        }
    }
}

#[test]
fn scattered_cells_start_on_hashlife_in_little_memory() {
    let column: Vec<_> = (0..200_000).map(|row| (0, 1000 * row)).collect();
    let mut engine = life(cells(&column)).start(on(EngineChoice::Auto));
    assert_eq!((engine.name(), engine.population()), ("hashlife", 200_000));
    assert!(cells_at(&mut *engine, 8).is_empty());
    assert!(engine.heap_bytes() < 4 << 20, "{}", engine.heap_bytes());
}

#[test]
fn a_great_many_tiles_are_counted_alike_under_any_budget() {
    let tee = [(0, 0), (1, 0), (2, 0), (1, 1)];
    let places = (0..200).flat_map(|row| (0..200).map(move |column| (column * 57, row * 25)));
    let tees: Vec<_> = places.flat_map(|(x, y)| tee.map(|(dx, dy)| (x + dx, y + dy))).collect();
    let mut engine = life(cells(&tees)).start(on(EngineChoice::Tiles));
    let mut single = Reference::new(&life(cells(&tee)));
    for (generation, is_hurried) in [(1, false), (2, true), (3, true), (4, false), (5, true)] {
        let budget = if is_hurried { spent() } else { Budget::UNLIMITED };
        while engine.generation() < generation {
            engine.advance_to(generation, budget).unwrap();
        }
        single.advance_to(generation, Budget::UNLIMITED).unwrap();
        assert_eq!(engine.population(), 40_000 * single.population(), "{generation}");
    }
}

#[test]
fn a_sleeping_plane_costs_nothing_and_wakes_when_touched() {
    let blinker = entry("blinker").centred_cells();
    let mut engine = life(blinker.clone()).start(on(EngineChoice::Tiles));
    assert_eq!(cells_at(&mut *engine, 1 << 60), blinker);
    engine.set_state(Point::ORIGIN, 0);
    assert!(cells_at(&mut *engine, (1 << 60) + 1).is_empty());
}

#[test]
fn tiles_that_a_glider_has_left_are_freed() {
    let mut engine = life(entry("glider").centred_cells()).start(within(64, EngineChoice::Tiles));
    assert_eq!(
        cells_at(&mut *engine, 200_000),
        entry("glider").centred_cells().moved(Point::new(50_000, 50_000))
    );
}

#[test]
fn every_engine_stops_at_its_memory_limit_on_a_whole_generation() {
    let start = Snapshot::new(setup("B2/S"), soup(20, 1));
    for choice in CHOICES {
        let mut engine = start.start(within(300, choice));
        assert_eq!(engine.advance_to(1 << 20, Budget::UNLIMITED), Err(Halt::Memory), "{choice:?}");
        assert!(engine.generation() > 50 && engine.heap_bytes() <= 300 << 10, "{choice:?}");
        let mut oracle = start.start(on(EngineChoice::Tiles));
        assert!(engine.cells() == cells_at(&mut *oracle, engine.generation()), "{choice:?}");
    }
}

#[test]
fn auto_turns_to_hashlife_when_tiles_run_out_of_memory() {
    let gun = life(entry("gosper-gun").centred_cells());
    let run = |choice| gun.start(within(1000, choice)).advance_to(1_000_020, Budget::UNLIMITED);
    assert_eq!((run(EngineChoice::Tiles), run(EngineChoice::Auto)), (Err(Halt::Memory), Ok(())));
}

#[test]
fn a_glider_stops_at_each_corner_of_the_plane_on_the_last_generation_that_fits() {
    let near = COORDINATE_LIMIT - 300;
    for (x, y) in [(1, 1), (-1, 1), (1, -1), (-1, -1)] {
        let glider = entry("glider").centred_cells();
        let aimed =
            glider.cells().map(|cell| Point::new((cell.x + near) * x, (cell.y + near - 9) * y));
        let start = life(aimed.collect());
        for choice in CHOICES {
            let mut engine = start.start(on(choice));
            assert_eq!(engine.advance_to(5000, Budget::UNLIMITED), Err(Halt::Edge), "{choice:?}");
            // Its leading edge starts 298 cells from the last column, and first moves at generation 3.
            assert_eq!(engine.generation(), 298 * 4 + 2, "{choice:?}");
            assert_eq!(engine.cells(), cells_at(&mut Reference::new(&start), engine.generation()));
        }
    }
}

#[test]
fn both_engines_know_the_turnover_of_a_single_step() {
    for choice in PINNED {
        let mut engine = life(entry("blinker").centred_cells()).start(on(choice));
        engine.advance_to(1, Budget::UNLIMITED).unwrap();
        assert_eq!(
            engine.turnover().map(|turnover| (turnover.births, turnover.deaths)),
            Some((2, 2))
        );
    }
}

#[test]
fn a_cell_can_be_drawn_far_away_at_any_moment_of_a_collection() {
    let start = life(soup(60, 2));
    let (mut engine, mut oracle) =
        (start.start(within(150, EngineChoice::HashLife)), start.start(on(EngineChoice::Tiles)));
    let mut reach = 0;
    while reach < 12 {
        let bytes = engine.heap_bytes();
        engine.advance_to(engine.generation() + 16, spent()).unwrap();
        // Memory shrinks level by level, so the collection is still under way.
        if engine.heap_bytes() < bytes {
            reach += 1;
            let cell = Point::new(1 << (12 + 2 * reach), 0);
            oracle.advance_to(engine.generation(), Budget::UNLIMITED).unwrap();
            engine.set_state(cell, 1);
            oracle.set_state(cell, 1);
            assert!(engine.cells() == oracle.cells());
            engine = engine.snapshot().start(within(150 + 20 * reach, EngineChoice::HashLife));
            reach += 4;
        }
    }
}
