use std::time::Duration;

use proptest::prelude::*;
use vivarium::engine::{Engine, Kernel, Reference, Resources, Snapshot};
use vivarium::pattern::{Point, Rect, Soup, Viewport};
use vivarium::rule::{Setup, Topology};
use vivarium::task::Budget;

use crate::support::*;

fn soup(setup: Setup, seed: u64) -> Snapshot {
    Snapshot::new(setup.clone(), Soup { seed, percent: 40 }.fill((&setup).into()))
}

/// Widths round the sizes of words and vectors, and heights round the depth of a pass.
fn any_grid() -> impl Strategy<Value = Topology> {
    let wide = (prop::sample::select(vec![64u64, 128, 256, 512, 576]), 0..3u64, 3..12u64)
        .prop_map(|(round, offset, height)| (round + offset - 1, height));
    let size = prop_oneof![(3..70u64, 3..40u64), wide, (3..12u64, 150..420u64)];
    (size, any_edges()).prop_map(|((width, height), edges)| Topology::clamped(width, height, edges))
}

proptest! {
    #![proptest_config(seeded(160))]

    #[test]
    fn every_kernel_agrees_with_the_reference(
        rule in any_plain_rule(),
        grid in any_grid(),
        seed: u64,
        legs in prop::collection::vec((1..20u64, any::<(i16, i16)>(), any::<u8>()), 1..4),
    ) {
        let start = soup(Setup { rule, grid: Some(grid) }, seed);
        let mut reference = Reference::new(&start);
        let mut engines: Vec<_> = Kernel::available().into_iter().map(|kernel| start.start(Resources { kernel, ..Resources::default() })).collect();
        prop_assert_eq!(engines[0].name(), "dense");
        for (generations, (x, y), state) in legs {
            let state = (u32::from(state) % (u32::from(start.setup.rule.states().last()) + 1)) as u8;
            let target = reference.generation() + generations;
            let expected = cells_at(&mut reference, target);
            let edited = Rect::from(grid).wrap(Point::new(x.into(), y.into()));
            for engine in &mut engines {
                prop_assert_eq!(&cells_at(&mut **engine, target), &expected);
                prop_assert_eq!(engine.population(), reference.population());
                prop_assert_eq!(engine.turnover(), reference.turnover());
                prop_assert_eq!(engine.state(edited), reference.state(edited));
                prop_assert_eq!(engine.fingerprint(), engine.snapshot().start(Resources::default()).fingerprint());
                engine.set_state(edited, state);
            }
            reference.set_state(edited, state);
        }
    }

    #[test]
    fn any_viewport_is_drawn_as_the_reference_draws_it(
        grid in any_grid(),
        seed: u64,
        (x, y) in (-80..20i64, -40..10i64),
        (block, columns, rows) in (prop_oneof![Just(1), 1..20u64], 1..90usize, 1..50usize),
        (rule, generations) in prop::sample::select(&[("B3/S23", 0), ("345/2/4", 2), ("/2/21", 9)][..]),
    ) {
        let setup = Setup { grid: Some(grid), ..setup(rule) };
        let mut aged = Reference::new(&Snapshot::new(setup, Soup { seed, percent: 4 }.fill(grid.into())));
        aged.advance_to(generations, Budget::UNLIMITED).unwrap();
        let start = aged.snapshot();
        let viewport = Viewport { corner: Point::new(x, y), block, columns, rows };
        let drawn = |engine: &dyn Engine| {
            let mut blocks = vec![9; viewport.block_count()];
            engine.draw(viewport, &mut blocks);
            // The shade of a large block is an estimate.
            blocks.into_iter().map(|shade| if block > 8 { shade.min(1) } else { shade }).collect::<Vec<_>>()
        };
        for kernel in Kernel::available() {
            prop_assert_eq!(drawn(&*start.start(Resources { kernel, ..Resources::default() })), drawn(&Reference::new(&start)));
        }
    }
}

#[test]
fn every_kernel_agrees_with_the_reference_on_a_board_of_many_blocks() {
    for on in [
        "B3/S23:T1031,101",
        "B3/S23:P523,167",
        "B026/S23:T515,131",
        "345/28/6:T515,131",
        "B2-a3/S1e23:P523,67",
    ] {
        let start = soup(setup(on), 3);
        let expected = cells_at(&mut Reference::new(&start), 19);
        for kernel in Kernel::available() {
            assert!(
                cells_at(&mut *start.start(Resources { kernel, ..Resources::default() }), 19)
                    == expected,
                "{on} {}",
                kernel.name()
            );
        }
    }
}

#[test]
fn threads_and_deep_passes_change_nothing() {
    for on in ["B3/S23:T2049,2051", "B36/S23:P1601,2003", "B3/S23:T16384,259", "345/2/4:T2049,1025"]
    {
        let start = soup(setup(on), 5);
        let mut singly = start.start(Resources::default());
        (1..=37).for_each(|generation| singly.advance_to(generation, Budget::UNLIMITED).unwrap());
        for threads in [1, 2, 3, 64] {
            let mut engine = start.start(Resources { threads, ..Resources::default() });
            assert!(cells_at(&mut *engine, 37) == singly.cells(), "{on} on {threads} threads");
            assert_eq!(engine.turnover(), singly.turnover());
        }
    }
}

#[test]
fn a_spent_budget_stops_on_a_whole_generation_and_the_run_resumes() {
    let start = soup(setup("B3/S23:T100,50"), 1);
    let mut engine = start.start(Resources::default());
    engine.advance_to(30, Budget::of(Duration::ZERO)).unwrap();
    assert_eq!(engine.generation(), 1);
    assert_eq!(cells_at(&mut *engine, 30), cells_at(&mut Reference::new(&start), 30));
}

#[test]
fn cells_off_the_board_are_left_out() {
    for on in ["B3/S23:T9,9", "B3/S23:P9,9"] {
        let wide =
            Snapshot::new(setup(on), Soup { seed: 2, percent: 50 }.fill(Rect::centred(301, 31)));
        assert_eq!(
            cells_at(&mut *wide.start(Resources::default()), 2),
            cells_at(&mut Reference::new(&wide), 2)
        );
    }
}

#[test]
fn the_shade_of_a_large_block_is_near_its_density() {
    let setup = setup("Life:T640");
    let engine = Snapshot::new(setup.clone(), Soup { seed: 1, percent: 20 }.fill((&setup).into()))
        .start(Resources::default());
    let mut shades = [0; 16];
    engine.draw(
        Viewport { corner: Point::new(-320, -320), block: 160, columns: 4, rows: 4 },
        &mut shades,
    );
    assert!(shades.iter().all(|shade| (41..=61).contains(shade)), "{shades:?}");
}

#[test]
fn the_populations_that_the_browser_is_held_to_are_the_reference_engines() {
    let rows = include_str!("../browser/kernels.tsv").lines().skip(1);
    let computed = rows.clone().map(|row| {
        let [rule, side, generations, _] = Vec::from_iter(row.split('\t'))[..] else {
            panic!("{row}")
        };
        let area = Rect::centred(side.parse().unwrap(), side.parse().unwrap());
        let start = Snapshot::new(setup(rule), Soup { seed: 1, percent: 50 }.fill(area));
        let end = cells_at(&mut Reference::new(&start), generations.parse().unwrap());
        format!("{rule}\t{side}\t{generations}\t{}", end.population())
    });
    assert_eq!(Vec::from_iter(computed), Vec::from_iter(rows));
}
