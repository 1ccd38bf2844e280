//! The game without a screen: [`Command`]s go in, time passes, and [`Effect`]s come out.

mod board;
mod command;
mod editing;
mod history;
mod launch;
mod notice;
mod opening;
mod pace;
mod pointer;
mod run_log;
mod settings;
mod sharing;
mod view;

use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

pub use board::{Allowance, Board};
pub use command::{Adjust, Command, Edit, Effect, Look, Play, Pointer};
pub use history::{Change, History};
pub use launch::Launch;
pub use notice::Notice;
pub use opening::Opening;
pub use pace::Speed;
pub use pointer::{Ghost, Hand, Tool};
pub use run_log::Sample;
pub use settings::Settings;
pub use view::{CellSize, Pixels, Scale, Stage, View};

use self::notice::Notices;
use self::pace::{Pacer, RateMeter};
use crate::analysis::Fate;
use crate::engine::{Budget, Snapshot};
use crate::format::Address;
use crate::library::Entry;
use crate::pattern::GENERATION_LIMIT;
use crate::raster::Scene;
use crate::text::Catalog;

/// The fixed timestep. It never changes: speed is the number of generations in a tick.
pub const TICK: Duration = Duration::from_nanos(16_666_667);
/// What all the ticks of one frame may spend together.
pub const FRAME_BUDGET: Duration = Duration::from_millis(6);
/// A paused game should rest, so a fate that takes longer than this to pin down waits for the run.
const ANALYSIS_TICKS_WHILE_PAUSED: u32 = 60;

pub struct Session {
    board: Board,
    view: View,
    hand: Hand,
    settings: Settings,
    notices: Notices,
    running: bool,
    analysis_ticks: u32,
    pacer: Pacer,
    meter: RateMeter,
    /// Of the last random fill, or of the next if there was none.
    seed: u64,
    dice: Xoshiro256PlusPlus,
    /// The settings as the platform last got them.
    stored: Settings,
    effects: Vec<Effect>,
    language: &'static Catalog,
    page: Option<Address>,
    is_for_fingers: bool,
}

impl Session {
    /// Paused, on a board with a few classics. `entropy` decides the seeds of random fills.
    pub fn new(settings: Settings, allowance: Allowance, entropy: u64) -> Self {
        let setup = settings.setup();
        let welcome = Entry::welcome(setup.grid.into());
        let mut view = View::new(Stage::default(), setup.grid.into());
        view.show(welcome.bounds());
        let mut session = Self {
            board: Board::new(Snapshot::new(setup, welcome), allowance),
            view,
            hand: Hand::default(),
            stored: settings.clone(),
            settings,
            notices: Notices::default(),
            effects: Vec::new(),
            language: Catalog::english(),
            page: None,
            is_for_fingers: false,
            running: false,
            analysis_ticks: 0,
            pacer: Pacer::default(),
            meter: RateMeter::default(),
            seed: 0,
            dice: Xoshiro256PlusPlus::seed_from_u64(entropy),
        };
        session.roll_seed();
        session.notify(Notice::advice("notice-welcome"));
        session
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    pub fn hand(&self) -> &Hand {
        &self.hand
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn language(&self) -> &'static Catalog {
        self.language
    }

    pub fn is_for_fingers(&self) -> bool {
        self.is_for_fingers
    }

    pub fn notices(&self) -> &[Notice] {
        self.notices.all()
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn is_running(&self) -> bool {
        self.running
    }

    /// Generations a second, once the run has been going long enough to tell.
    pub fn real_rate(&self) -> Option<f64> {
        self.meter.rate()
    }

    /// What to paint, unless the board is out of sight.
    pub fn scene(&self) -> Option<Scene> {
        Some(Scene {
            viewport: self.view.viewport()?,
            version: self.board.version(),
            theme: self.settings.theme,
            colour_by_age: self.settings.colour_by_age,
            trails: self.settings.trails,
            ghost: self.ghost_cells(),
        })
    }

    /// How long the session can do without a frame. `None` means until the user acts.
    pub fn next_frame_in(&self) -> Option<Duration> {
        let is_busy = self.running || (self.analysis_ticks > 0 && self.board.watcher().is_busy());
        if is_busy { Some(Duration::ZERO) } else { self.notices.next_expiry() }
    }

    pub fn notify(&mut self, notice: Notice) {
        self.notices.show(notice);
    }

    pub fn apply(&mut self, command: impl Into<Command>) {
        let (setup, version) = (self.board.setup(), self.board.version());
        let notices_shown = self.notices.shown();
        match command.into() {
            Command::Play(command) => self.play(command),
            Command::Edit(command) => self.edit(command),
            Command::Pointer(command) => self.point(command),
            Command::Look(command) => self.look(command),
            Command::SetSeed(seed) => self.seed = seed,
            Command::SetDensity(percent) => self.settings.random_percent = percent.min(100),
            Command::Share => self.share(),
            Command::SetAddress(address) => self.settings.address = Some(address),
            Command::Dismiss(key) => self.notices.dismiss(&key),
        }
        if self.board.setup() != setup {
            self.settings.set_setup(self.board.setup());
        }
        if (self.board.setup(), self.board.version()) != (setup, version)
            && self.notices.shown() == notices_shown
        {
            self.notices.board_changed();
        }
    }

    /// One step of the fixed timestep. The ticks of a frame share one budget.
    pub fn tick(&mut self, budget: Budget) {
        let is_moving = self.running && !self.hand.is_drawing();
        let due = if is_moving { self.pacer.earn(self.settings.speed, TICK) } else { 0 };
        if budget.is_spent() {
            return;
        }
        self.analyse(if due > 0 { budget.half() } else { budget });
        let done = self.run(if self.running && !budget.is_spent() { due } else { 0 }, budget);
        self.pacer.pay(done);
        self.meter.count(done);
    }

    /// Tells the session how long the frame really took, before its commands are applied.
    pub fn end_frame(&mut self, elapsed: Duration) {
        self.meter.end_frame(elapsed);
        self.notices.elapse(elapsed);
        if self.board.take_forgot_steps() {
            self.notices.show(Notice::warning("notice-history-full"));
        }
    }

    pub fn take_effect(&mut self) -> Option<Effect> {
        if self.stored == self.settings {
            return self.effects.pop();
        }
        self.stored = self.settings.clone();
        Some(Effect::SaveSettings(self.settings.to_ron()))
    }

    fn analyse(&mut self, budget: Budget) {
        let Some(ticks_left) = self.analysis_ticks.checked_sub(1) else { return };
        self.analysis_ticks = ticks_left;
        if let Some(Fate::DiedOut { since }) = self.board.analyse(budget) {
            self.suggest_another_try(since);
        }
    }

    fn run(&mut self, generations: u64, budget: Budget) -> u64 {
        if self.running || generations > 0 {
            self.analysis_ticks = ANALYSIS_TICKS_WHILE_PAUSED;
        }
        let done = self.board.run(generations, budget);
        if generations > 0 && self.board.generation() == GENERATION_LIMIT {
            self.pause();
            self.notices.show(Notice::warning("generation-limit"));
        }
        done
    }

    fn play(&mut self, command: Play) {
        let notch = self.settings.speed.notch();
        match command {
            Play::StartOrPause if self.running => self.pause(),
            Play::StartOrPause => {
                self.board.end_step();
                self.notices.board_changed();
                self.running = true;
            }
            Play::Step => {
                self.pause();
                self.run(1, Budget::UNLIMITED);
            }
            Play::SetSpeed(speed) => self.set_speed(speed),
            Play::Faster => self.set_speed(Speed::at_notch(notch + 1)),
            Play::Slower => self.set_speed(Speed::at_notch(notch.saturating_sub(1))),
        }
    }

    fn set_speed(&mut self, speed: Speed) {
        self.settings.speed = speed;
        self.meter = RateMeter::default();
    }

    fn pause(&mut self) {
        if std::mem::take(&mut self.running) {
            self.board.end_step();
            (self.pacer, self.meter) = Default::default();
        }
    }

    fn look(&mut self, command: Look) {
        match command {
            Look::SetStage(stage) => self.view.set_stage(stage),
            Look::Pan(by) => self.view.pan(by),
            Look::Zoom { factor, about } => self.view.zoom(factor, about),
            Look::ZoomIn => self.view.zoom_step(true),
            Look::ZoomOut => self.view.zoom_step(false),
            Look::SetCellSize(size) => self.view.set_cell_size(size),
            Look::Fit => {
                match self.view.fits_whole_board().then(|| self.board.engine().bounds()).flatten() {
                    Some(cells) => self.view.fit_round(cells),
                    None => self.view.fit(self.board.area()),
                }
            }
            Look::Reveal(cell) => self.view.reveal(cell),
            Look::SetLanguage(language) => {
                (self.language, self.settings.language) = (language, Some(language.tag().into()))
            }
            Look::SetInterfacePercent(percent) => {
                self.settings.interface_percent = percent.clamp(100, 200)
            }
            Look::SetTheme(theme) => self.settings.theme = theme,
            Look::ColourByAge(on) => self.settings.colour_by_age = on,
            Look::Trails(on) => self.settings.trails = on,
        }
    }

    /// A board of a new size is shown whole.
    fn follow_board(&mut self) {
        if self.view.board() != self.board.area() {
            self.view = View::new(self.view.stage(), self.board.area());
        }
    }
}
