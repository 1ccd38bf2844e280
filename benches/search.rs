//! How fast soups are searched: `cargo bench --no-default-features --bench search`.

use std::time::{Duration, Instant};

use vivarium::engine::{Kernel, Resources};
use vivarium::pattern::Symmetry;
use vivarium::search::{ParallelSearch, SearchSettings, SoupSearch, Soups};
use vivarium::task::Budget;

const LIFE_SOUPS: u64 = 100_000;
const SLICE: Duration = Duration::from_millis(4);
const SLICES: usize = 500;

fn main() {
    println!(
        "{:<12}{:>8}{:>12}{:>16}{:>15}",
        "Life", "threads", "soups/s", "objects a soup", "blocks a soup"
    );
    life(Kernel::best(), 2);
    for kernel in Kernel::available() {
        life(kernel, 1);
    }

    println!("\nIn slices of {SLICE:?}, with how late they end, in ms:");
    println!("{:<34}{:>10}{:>12}{:>12}", "rule", "soups/s", "99th", "worst");
    sliced("Life", Symmetry::None);
    sliced("Life", Symmetry::Full);
    for rule in
        ["B36/S23", "B3/S2-i34q", "B3678/S34678", "B2/S", "345/2/4", "R5,C0,M1,S34..58,B34..45,NM"]
    {
        sliced(rule, Symmetry::None);
    }
}

fn life(kernel: Kernel, threads: usize) {
    let (resources, started) =
        (Resources { kernel, threads, ..Resources::default() }, Instant::now());
    let mut search =
        ParallelSearch::new(SearchSettings::default(), 0..LIFE_SOUPS, resources).unwrap();
    search.run(|_| true);
    let (census, seconds) = (&search.report().findings.census, started.elapsed().as_secs_f64());
    let blocks = census.rows().into_iter().find(|(code, _)| *code == "xs4_33").unwrap().1.count;
    let [objects, blocks] = [census.total(), blocks].map(|count| count as f64 / LIFE_SOUPS as f64);
    let rate = LIFE_SOUPS as f64 / seconds;
    println!("{:<12}{threads:>8}{rate:>12.0}{objects:>16.3}{blocks:>15.3}", kernel.name());
}

fn sliced(rule: &str, symmetry: Symmetry) {
    let soups = Soups::Own { seed: 0, symmetry };
    let mut search =
        SoupSearch::new(SearchSettings { soups, rule: rule.parse().unwrap() }).unwrap();
    let slice = |_| {
        let started = Instant::now();
        search.work(Budget::of(SLICE));
        started.elapsed()
    };
    let mut times: Vec<_> = (0..SLICES).map(slice).collect();
    times.sort_unstable();
    let rate = search.findings().soups as f64 / times.iter().sum::<Duration>().as_secs_f64();
    let late = |index: usize| 1000.0 * times[index].saturating_sub(SLICE).as_secs_f64();
    let label =
        if symmetry == Symmetry::None { rule.to_owned() } else { format!("{rule}, {symmetry:?}") };
    println!("{label:<34}{rate:>10.0}{:>12.2}{:>12.2}", late(SLICES * 99 / 100), late(SLICES - 1));
}
