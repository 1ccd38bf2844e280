//! What keeping history costs a run, and how long a step back takes:
//! `cargo bench --no-default-features --bench history`.

use std::time::{Duration, Instant};

use vivarium::engine::{Resources, Snapshot};
use vivarium::game::{Board, Change, FRAME_BUDGET, Limits};
use vivarium::pattern::{Rect, Soup};
use vivarium::rule::RuleSpec;
use vivarium::task::Budget;

/// A rule and board, the side of a soup on it, and how far it runs.
const CASES: [(&str, u64, u64); 9] = [
    ("Life:T1024", 1024, 10_000),
    ("Life", 1024, 10_000),
    ("Life", 1024, 200_000),
    ("Life", 4096, 2000),
    ("B3/S2-i34q", 1024, 5000),
    ("Life:T96,64", 64, 1_000_000),
    ("Life:T4096", 4096, 2000),
    ("Life:T4096", 4096, 10_000),
    ("345/2/4:T1024", 1024, 2000),
];
const ROUNDS: usize = 9;
const STEPS_BACK: u64 = 500;

fn main() {
    println!(
        "{:<16}{:>12}{:>10}{:>12}{:>7}{:>16}{:>10}{:>6}",
        "case", "generations", "bare ms", "history ms", "cost", "back: median ms", "worst", "MB"
    );
    for (rule, side, generations) in CASES {
        let spec: RuleSpec = rule.parse().expect("a rule");
        let start = Snapshot::new(
            spec.into(),
            Soup { seed: 1, percent: 50 }.fill(Rect::centred(side, side)),
        );
        let resources = Resources { threads: 1, ..Resources::of_this_machine() };
        let new_board = || Board::new(start.clone(), Limits { resources, ..Limits::default() });
        let (mut bare, mut kept, mut board) = (Duration::MAX, Duration::MAX, new_board());
        for _ in 0..ROUNDS {
            let mut engine = start.start(resources);
            bare = bare.min(timed(|| {
                while engine.generation() < generations {
                    engine.advance_to(generations, Budget::of(FRAME_BUDGET)).expect("it fits");
                }
            }));
            board = new_board();
            kept = kept.min(timed(|| run_to(&mut board, generations)));
        }
        let step_back = |count| {
            timed(|| {
                board.approach(Change::Travel, generations - count);
                run_to(&mut board, generations - count);
            })
        };
        let mut steps: Vec<_> = (1..=STEPS_BACK).map(step_back).collect();
        steps.sort_unstable();
        let [bare, kept, median, worst] =
            [bare, kept, steps[steps.len() / 2], steps[steps.len() - 1]]
                .map(|time| time.as_secs_f64() * 1e3);
        let (cost, megabytes) = (100.0 * (1.0 - bare / kept), board.history().heap_bytes() >> 20);
        println!(
            "{rule:<16}{generations:>12}{bare:>10.0}{kept:>12.0}{cost:>6.1}%{median:>16.1}{worst:>10.1}{megabytes:>6}"
        );
    }
}

/// In the slices that the game would.
fn run_to(board: &mut Board, generation: u64) {
    while board.generation() < generation {
        board.run(generation - board.generation(), Budget::of(FRAME_BUDGET)).expect("it fits");
    }
}

fn timed(work: impl FnOnce()) -> Duration {
    let started = Instant::now();
    work();
    started.elapsed()
}
