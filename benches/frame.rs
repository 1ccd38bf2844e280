//! What simulating and rasterising cost a frame at Hyper, and the memory that they take:
//! `cargo bench --no-default-features --bench frame`.

use std::time::{Duration, Instant};

use vivarium::engine::Budget;
use vivarium::raster::Rasteriser;
use vivarium::rule::{Edges, Grid};
use vivarium::session::{
    Adjust, Allowance, CellSize, Edit, FRAME_BUDGET, Look, Play, Session, Settings, Speed, Stage,
};

const FRAMES: usize = 1200;
/// A board's side, whether it is coloured by age, and the cell size unless it is shown whole.
/// Boards ascend, because peak memory can only rise.
const CASES: [(u64, bool, Option<CellSize>); 6] = [
    (1024, true, None),
    (4096, false, None),
    (4096, true, None),
    (4096, false, Some(CellSize::Small)),
    (4096, true, Some(CellSize::Small)),
    (16_384, true, None),
];

fn main() {
    let baseline = peak_megabytes();
    println!(
        "{:<8}{:<6}{:<8}{:>10}{:>8}{:>8}{:>11}{:>9}",
        "board", "age", "view", "median ms", "99%", "worst", "gen/frame", "peak MB"
    );
    for (side, by_age, cell_size) in CASES {
        let mut session = soup_at_hyper(side, by_age, cell_size);
        let mut costs = frame_costs(&mut session);
        costs.sort_unstable();
        let [median, slow, worst] =
            [FRAMES / 2, FRAMES * 99 / 100, FRAMES - 1].map(|rank| costs[rank].as_secs_f64() * 1e3);
        let view = cell_size.map_or("whole".into(), |size| format!("{size:?}"));
        let pace = session.board().generation() as f64 / FRAMES as f64;
        let memory = peak_megabytes()
            .zip(baseline)
            .map_or("?".into(), |(peak, baseline)| (peak - baseline).to_string());
        println!(
            "{side:<8}{by_age:<6}{view:<8}{median:>10.1}{slow:>8.1}{worst:>8.1}{pace:>11.1}{memory:>9}"
        );
    }
}

fn soup_at_hyper(side: u64, by_age: bool, cell_size: Option<CellSize>) -> Session {
    let mut session = Session::new(Settings::default(), Allowance::default(), 1);
    let screen = [[0.0; 2], [1920.0, 1080.0]];
    session.apply(Look::SetStage(Stage { canvas: screen, clear: screen, pixels_per_point: 1.0 }));
    session.apply(Adjust::Grid(Grid::clamped(side, side, Edges::Joined)));
    session.apply(Edit::Random);
    session.apply(Look::ColourByAge(by_age));
    if let Some(size) = cell_size {
        session.apply(Look::SetCellSize(size));
    }
    session.apply(Play::SetSpeed(Speed::Hyper));
    session.apply(Play::StartOrPause);
    session
}

fn frame_costs(session: &mut Session) -> Vec<Duration> {
    let (mut rasteriser, mut pixels) = (Rasteriser::default(), Vec::new());
    let frame = |_| {
        let started = Instant::now();
        session.tick(Budget::of(FRAME_BUDGET));
        let scene = session.scene().expect("the board is in view");
        pixels.resize(scene.viewport.block_count(), [0; 4]);
        rasteriser.paint(session.board().engine(), &scene, &mut pixels);
        std::hint::black_box(&pixels);
        started.elapsed()
    };
    (0..FRAMES).map(frame).collect()
}

/// Known only on Linux.
fn peak_megabytes() -> Option<u64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kilobytes = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?;
    Some(kilobytes.split_whitespace().next()?.parse::<u64>().ok()? / 1024)
}
