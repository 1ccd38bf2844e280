//! What simulating and rasterising cost a frame at Hyper, and the memory that they take:
//! `cargo bench --no-default-features --bench frame [-- FILE…]`.
//!
//! A file runs while the view zooms from the whole pattern to single cells and back, over and over.
//! `SCHEME=HeatMap` in the environment chooses other colours.

use std::fs::File;
use std::time::{Duration, Instant};

use vivarium::engine::Resources;
use vivarium::format;
use vivarium::game::{
    Adjust, CellSize, Device, Edit, FRAME_BUDGET, Game, Launch, Limits, Look, Opening, Play,
    Prefer, RunSpeed, ScreenArea, Settings,
};
use vivarium::raster::{Rasteriser, Scheme};
use vivarium::rule::{Edges, Topology};
use vivarium::task::Budget;

const FRAMES: usize = 1200;
const FRAMES_OF_A_FILE: usize = 3000;
const SCREEN: [f64; 2] = [1920.0, 1080.0];
/// A board's side unless it is infinite, and the cell size unless it is shown whole.
const SOUPS: [(Option<u64>, Option<CellSize>); 6] = [
    (Some(1024), None),
    (Some(4096), None),
    (Some(4096), Some(CellSize::Small)),
    (Some(16_384), None),
    (None, None),
    (None, Some(CellSize::Small)),
];

fn main() {
    println!(
        "{:<34}{:>10}{:>8}{:>8}{:>21}{:>9}",
        "case", "median ms", "99%", "worst", "generation", "peak MB"
    );
    let files: Vec<_> = std::env::args().skip(1).filter(|word| word != "--bench").collect();
    for file in &files {
        let name = file.rsplit(['/', '\\']).next().unwrap_or(file);
        measure(name, || opened(file), FRAMES_OF_A_FILE, dive);
    }
    for (side, cell_size) in SOUPS.into_iter().filter(|_| files.is_empty()) {
        let board = side.map_or("infinite".into(), |side| side.to_string());
        let view = cell_size.map_or("whole".into(), |size| format!("{size:?}"));
        measure(&format!("{board}, {view}"), || soup(side, cell_size), FRAMES, |_| {});
    }
}

fn scheme() -> Scheme {
    let Ok(name) = std::env::var("SCHEME") else { return Scheme::default() };
    let found = Scheme::ALL.into_iter().find(|scheme| format!("{scheme:?}") == name);
    found.unwrap_or_else(|| panic!("SCHEME must be one of {:?}", Scheme::ALL))
}

fn new_game() -> Game {
    let resources = Resources { threads: 1, ..Resources::of_this_machine() };
    let device = Device { limits: Limits { resources, ..Limits::default() }, ..Device::default() };
    let (mut game, screen) =
        (Launch { device, ..Launch::default() }.start(Settings::default(), 1), [[0.0; 2], SCREEN]);
    game.apply(Look::SetScreen(ScreenArea {
        canvas: screen,
        clear: screen,
        pixels_per_point: 1.0,
    }));
    game.apply(Prefer::Scheme(scheme()));
    game
}

/// On the infinite plane it fills the view of a 4096² board, and the view follows it.
fn soup(side: Option<u64>, cell_size: Option<CellSize>) -> Game {
    let (mut game, finite) = (new_game(), side.unwrap_or(4096));
    game.apply(Adjust::Grid(Topology::clamped(finite, finite, Edges::Joined)));
    game.apply(Edit::Random);
    if side.is_none() {
        game.apply(Adjust::Infinite);
    }
    game.apply(cell_size.map_or(Look::Follow(true), Look::SetCellSize));
    game
}

fn opened(path: &str) -> Game {
    let file = File::open(path).unwrap_or_else(|error| panic!("{path}: {error}"));
    let document = format::read(file, None).unwrap_or_else(|error| panic!("{path}: {error}"));
    let mut game = new_game();
    game.apply(Edit::open(Opening::of_file(document, None)));
    game
}

/// Zooms in a little, or starts again from the whole.
fn dive(game: &mut Game) {
    if game.workspace().view().scale().cell_pixels() > 16.0 {
        game.apply(Look::Fit);
    } else {
        game.apply(Look::Zoom { factor: 1.05, about: SCREEN.map(|side| side / 2.0) });
    }
}

fn measure(name: &str, start: impl Fn() -> Game, frames: usize, act: impl Fn(&mut Game)) {
    let baseline = restart_peak();
    let mut game = start();
    game.apply(Play::SetSpeed(RunSpeed::Hyper));
    game.apply(Play::StartOrPause);
    let (mut rasteriser, mut pixels) = (Rasteriser::default(), Vec::new());
    let frame = |_| {
        let started = Instant::now();
        act(&mut game);
        game.tick(Budget::of(FRAME_BUDGET));
        let scene =
            game.workspace().scene(&game.preferences.settings).expect("the board is in view");
        pixels.resize(scene.size().iter().product(), [0; 4]);
        rasteriser.paint(game.board().engine(), &scene, &mut pixels);
        std::hint::black_box(&pixels);
        started.elapsed()
    };
    let mut costs: Vec<Duration> = (0..frames).map(frame).collect();
    costs.sort_unstable();
    let [median, slow, worst] =
        [frames / 2, frames * 99 / 100, frames - 1].map(|rank| costs[rank].as_secs_f64() * 1e3);
    let generation = game.board().generation();
    let memory = peak_megabytes()
        .zip(baseline)
        .map_or("?".into(), |(peak, baseline)| (peak - baseline).to_string());
    println!("{name:<34}{median:>10.1}{slow:>8.1}{worst:>8.1}{generation:>21}{memory:>9}");
}

/// Lowers the peak to the memory now in use, and returns that.
fn restart_peak() -> Option<u64> {
    std::fs::write("/proc/self/clear_refs", "5").ok()?;
    peak_megabytes()
}

/// Known only on Linux.
fn peak_megabytes() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kilobytes = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(kilobytes.split_whitespace().next()?.parse::<u64>().ok()? / 1024)
}
