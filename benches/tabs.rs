//! Ten tabs of large patterns under one memory limit, with the process's real memory:
//! `cargo bench --no-default-features --bench tabs`. It reads that from `/proc`, so it needs Linux.

use std::fs;
use std::path::Path;
use std::time::{Duration, Instant};

use vivarium::engine::{EngineChoice, Resources};
use vivarium::format::Document;
use vivarium::game::{
    Command, Device, Edit, Effect, FRAME_BUDGET, Game, Launch, Limits, Opening, Play, Reply,
    RunSpeed, Settings, StorageRequest, TICK, Tabs,
};
use vivarium::pattern::{Rect, Soup};
use vivarium::rule::RuleSpec;
use vivarium::task::Budget;

const MEMORY_MEGABYTES: usize = 256;
const HISTORY_MEGABYTES: usize = 64;
/// The limits do not count the program itself, a search for a fate, or a board that is being written.
const UNCOUNTED_MEGABYTES: usize = 32;
const RUN: Duration = Duration::from_secs(3);

/// A rule and board, the side of a soup on it, and its engine. HashLife soon fills any limit on a soup.
const TABS: [(&str, u64, EngineChoice); 10] = [
    ("Life", 1024, EngineChoice::HashLife),
    ("Life", 4096, EngineChoice::Tiles),
    ("Life:T4096", 4096, EngineChoice::Auto),
    ("B36/S23", 1024, EngineChoice::HashLife),
    ("345/2/4:T2048", 2048, EngineChoice::Auto),
    ("Life", 2048, EngineChoice::HashLife),
    ("B3678/S34678", 4096, EngineChoice::Tiles),
    ("LifeHistory", 2048, EngineChoice::Auto),
    ("Life:P4096", 4096, EngineChoice::Auto),
    ("B38/S23", 1024, EngineChoice::HashLife),
];

fn main() {
    let storage = tempfile::tempdir().expect("a folder for the kept boards");
    let resources = Resources::default().with_megabytes(MEMORY_MEGABYTES as u64);
    let limits = Limits { resources, history_bytes: HISTORY_MEGABYTES << 20 };
    let launch = Launch { device: Device { limits, ..Device::default() }, ..Launch::default() };
    let mut game = launch.start(Settings::default(), 1);
    println!(
        "{:<4}{:<16}{:>21}{:>12}{:>10}{:>10}{:>11}{:>9}",
        "tab", "rule", "generation", "switch ms", "own MB", "hidden MB", "process MB", "peak MB"
    );
    let limit = MEMORY_MEGABYTES + HISTORY_MEGABYTES;
    for (index, (rule, side, engine)) in TABS.into_iter().enumerate() {
        let started = Instant::now();
        game.apply(Tabs::New);
        let switch = started.elapsed().as_secs_f64() * 1e3;
        serve(&mut game, storage.path());
        let pattern = Soup { seed: index as u64, percent: 50 }.fill(Rect::centred(side, side));
        let spec: RuleSpec = rule.parse().expect("a rule");
        let document = Document { pattern, spec, ..Document::default() };
        game.apply(Edit::open(Opening::of_file(document, None)));
        game.apply(Command::SetEngine(engine));
        game.apply(Play::SetSpeed(RunSpeed::Hyper));
        game.apply(Play::StartOrPause);
        let started = Instant::now();
        while started.elapsed() < RUN {
            game.tick(Budget::of(FRAME_BUDGET));
            game.end_frame(TICK);
            serve(&mut game, storage.path());
        }
        let (own, hidden) = (game.board().heap_bytes() >> 20, game.workspaces.hidden_bytes() >> 20);
        println!(
            "{:<4}{rule:<16}{:>21}{switch:>12.0}{own:>10}{hidden:>10}{:>11}{:>9}",
            index + 1,
            game.board().generation(),
            process_megabytes("VmRSS"),
            process_megabytes("VmHWM"),
        );
        assert!(game.board().generation() > 0, "the tab did not run");
        assert!(own + hidden <= limit, "the tabs hold more than the limits");
    }
    let peak = process_megabytes("VmHWM");
    println!("The process took {peak} MB at its peak, under limits of {limit} MB.");
    assert!(peak <= limit + UNCOUNTED_MEGABYTES, "the process took far more than the limits");
}

/// Keeps boards in a folder, as the desktop game does.
fn serve(game: &mut Game, folder: &Path) {
    while let Some(effect) = game.take_effect() {
        match effect {
            Effect::Storage(StorageRequest::Put(key, payload)) => {
                let write = |bytes| fs::write(folder.join(&key), bytes).expect("it is writable");
                let outcome = payload.pack().finish().map(write).map_err(Into::into);
                game.apply(Reply::Stored(key, outcome));
            }
            Effect::Storage(StorageRequest::Read(key, id)) => {
                game.apply(Reply::Read(id, Ok(fs::read(folder.join(key)).expect("it was kept"))))
            }
            _ => {}
        }
    }
}

fn process_megabytes(field: &str) -> usize {
    let status = fs::read_to_string("/proc/self/status").expect("this benchmark needs Linux");
    let line = status.lines().find(|line| line.starts_with(field));
    let kilobytes = line.and_then(|line| line.split_whitespace().nth(1)?.parse::<usize>().ok());
    kilobytes.expect("the kernel reports it") >> 10
}
