//! The longest frame while a large pattern is opened, run, paused, saved and stepped back:
//! `cargo bench --no-default-features --bench stall`.

use std::time::{Duration, Instant};

use vivarium::engine::{EngineChoice, Resources};
use vivarium::format::Document;
use vivarium::game::{
    Adjust, Command, Device, Edit, Effect, FRAME_BUDGET, File, FileRef, Game, Launch, Limits, Look,
    Opening, Play, RunSpeed, ScreenArea, Settings,
};
use vivarium::pattern::{Pattern, Rect, Soup};
use vivarium::raster::{Rasteriser, Scene};
use vivarium::rule::RuleSpec;
use vivarium::task::Budget;

/// A rule and board, an engine, and the side of a soup.
const CASES: [(&str, EngineChoice, u64); 5] = [
    ("Life", EngineChoice::Tiles, 8192),
    ("Life", EngineChoice::Tiles, 16_384),
    ("Life", EngineChoice::Tiles, 51_800),
    ("Life", EngineChoice::HashLife, 8192),
    ("Life:T16384", EngineChoice::Auto, 16_384),
];
const SCREEN: [f64; 2] = [1920.0, 1080.0];
const GENERATIONS: u64 = 8;

struct Window {
    game: Game,
    rasteriser: Rasteriser,
    pixels: Vec<[u8; 4]>,
    painted: Option<Scene>,
    /// The longest that painting has taken.
    painting: Duration,
}

fn main() {
    println!(
        "{:<32}{:>8}{:>8}{:>8}{:>8}{:>8}{:>8}",
        "ms", "open", "run", "pause", "save", "back", "paint"
    );
    for (rule, choice, side) in CASES {
        let mut window = Window::new(choice);
        let spec: RuleSpec = rule.parse().expect("a rule");
        let cells = Soup { seed: 1, percent: 35 }.fill(Rect::centred(side, side));
        let pattern = match choice {
            EngineChoice::HashLife => Pattern::Tree(cells.to_tree().into_owned()),
            _ => cells,
        };
        if spec.grid.is_none() {
            window.game.apply(Adjust::Infinite);
        }
        let opening = Opening::of_file(Document { pattern, spec, ..Document::default() }, None);
        let open = window.longest_frame(Edit::open(opening), |game| !game.board().is_starting());
        let name = format!("{rule}, {side}², {}", window.game.board().engine().name());
        let has_run = |game: &Game| game.board().generation() >= GENERATIONS;
        let run = window.longest_frame(Play::StartOrPause, has_run);
        let pause = window.longest_frame(Play::StartOrPause, |game| !game.board().has_work_left());
        let paused_at = window.game.board().generation();
        window.longest_frame(Play::StartOrPause, |game| game.board().generation() > paused_at);
        let file = FileRef { name: "soup.mc".into(), path: None };
        let save = window.longest_frame(File::Save(file), |game| {
            game.outbox.effects.iter().any(|effect| matches!(effect, Effect::SaveFile(_)))
        });
        window.longest_frame(Play::StartOrPause, |game| !game.board().has_work_left());
        let before = window.game.board().generation() - 1;
        let back = window.longest_frame(Play::StepBack, |game| {
            game.board().generation() == before && !game.board().is_starting()
        });
        print!("{name:<32}");
        for time in [open, run, pause, save, back, window.painting] {
            print!("{:>8.1}", time.as_secs_f64() * 1e3);
        }
        println!();
    }
}

impl Window {
    fn new(choice: EngineChoice) -> Self {
        let resources = Resources { threads: 1, choice, ..Resources::of_this_machine() };
        let limits = Limits { resources, history_bytes: 2 << 30 };
        let launch = Launch { device: Device { limits, ..Device::default() }, ..Launch::default() };
        let (mut game, screen) = (launch.start(Settings::default(), 1), [[0.0; 2], SCREEN]);
        let area = ScreenArea { canvas: screen, clear: screen, pixels_per_point: 1.0 };
        game.apply(Look::SetScreen(area));
        game.apply(Play::SetSpeed(RunSpeed::PerSecond(60.try_into().expect("it is not 0"))));
        let rasteriser = Rasteriser::default();
        Self { game, rasteriser, pixels: Vec::new(), painted: None, painting: Duration::ZERO }
    }

    /// Gives a command, and runs frames until it is done. Painting is timed apart.
    fn longest_frame(
        &mut self,
        command: impl Into<Command>,
        is_done: impl Fn(&Game) -> bool,
    ) -> Duration {
        let (mut command, mut longest) = (Some(command.into()), Duration::ZERO);
        while command.is_some() || !is_done(&self.game) {
            let started = Instant::now();
            self.game.frame(command.take(), Budget::of(FRAME_BUDGET));
            longest = longest.max(started.elapsed());
            self.paint();
        }
        longest
    }

    fn paint(&mut self) {
        let scene = self.game.workspace().scene(&self.game.preferences.settings);
        if self.game.board().is_starting() || scene == self.painted {
            return;
        }
        let (scene, started) = (scene.expect("the board is in view"), Instant::now());
        self.pixels.resize(scene.size().iter().product(), [0; 4]);
        self.rasteriser.paint(self.game.board().engine(), &scene, &mut self.pixels);
        std::hint::black_box((&self.pixels, self.game.board().engine().bounds()));
        (self.painted, self.painting) = (Some(scene), self.painting.max(started.elapsed()));
    }
}
