//! The dense engine's rate, in billions of cell updates a second: `cargo bench --no-default-features --bench kernel`.

use std::time::{Duration, Instant};

use vivarium::engine::{Kernel, Resources, Snapshot};
use vivarium::pattern::Soup;
use vivarium::rule::{Rule, RuleSpec, Setup, Topology};
use vivarium::task::Budget;

const CASES: [&str; 9] = [
    "B3/S23:T96,64",
    "B3/S23:T1024",
    "B3/S23:P1000",
    "B3/S23:T4096",
    "B3/S23:T16384",
    "B36/S23:T1024",
    "B2458/S0137:T1024",
    "345/27/4:T1024",
    "B2cek3ain4/S2cei35akn:T1024",
];
const CELL_UPDATES_A_ROUND: u64 = 1 << 32;
const ROUNDS: usize = 7;

fn main() {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    println!("{:<30}{:<10}{:>8}{:>8}", "rule and board", "kernel", "threads", "G/s");
    for case in CASES {
        let RuleSpec { rule, grid } = case.parse().expect("the cases are valid");
        let grid = grid.expect("the cases name their boards");
        let single = Kernel::available().into_iter().map(|kernel| (kernel, 1));
        let threaded = (cores > 1 && grid.width() > 1024).then(|| (Kernel::best(), cores));
        for (kernel, threads) in single.chain(threaded) {
            println!(
                "{case:<30}{:<10}{threads:>8}{:>8.1}",
                kernel.name(),
                rate(rule.clone(), grid, kernel, threads)
            );
        }
    }
}

fn rate(rule: Rule, grid: Topology, kernel: Kernel, threads: usize) -> f64 {
    let soup = Snapshot::new(
        Setup { rule, grid: Some(grid) },
        Soup { seed: 1, percent: 50 }.fill(grid.into()),
    );
    let mut engine = soup.start(Resources { kernel, threads, ..Resources::default() });
    let generations = CELL_UPDATES_A_ROUND / grid.area();
    let round = |_| {
        let started = Instant::now();
        engine
            .advance_to(engine.generation() + generations, Budget::UNLIMITED)
            .expect("the boards fit in memory");
        started.elapsed()
    };
    let best = (0..ROUNDS).map(round).min().unwrap_or(Duration::MAX);
    (generations * grid.area()) as f64 / best.as_secs_f64() / 1e9
}
