//! Whether a board runs, how fast, and where to.

use std::time::Duration;

use super::board::Board;
use super::pace::{Hyper, Pacer, RateMeter};
use crate::game::jobs::{Jobs, Turn};
use crate::game::speed::{RunSpeed, TICK};
use crate::raster::Version;

/// A seek that ends sooner is over before its progress could be read.
const TICKS_UNTIL_SHOWN: u32 = 10;

#[derive(Default)]
pub(crate) enum Playback {
    #[default]
    Paused,
    Running(RunClock),
    Seeking(Seek),
}

#[derive(Default)]
pub(crate) struct RunClock {
    pacer: Pacer,
    hyper: Hyper,
    meter: RateMeter,
}

/// A run at full speed that stops at a generation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seek {
    pub from: u64,
    pub to: u64,
    pub(super) kind: SeekKind,
    pub(super) ticks: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SeekKind {
    Step,
    /// The view goes after the cells at its end.
    GoTo,
    /// It holds what was on show before it, so that a step back does not flash its checkpoint.
    Travel(Version),
}

pub(crate) struct Player {
    pub(crate) playback: Playback,
    speed: RunSpeed,
    /// A run stops at this generation, unless it is past it already.
    pub(crate) stop_at: Option<u64>,
    pub(crate) turn: Turn,
}

impl Player {
    pub(crate) fn new(speed: RunSpeed) -> Self {
        Self { playback: Playback::Paused, speed, stop_at: None, turn: Turn::default() }
    }

    pub(crate) fn speed(&self) -> RunSpeed {
        self.speed
    }

    pub(crate) fn set_speed(&mut self, speed: RunSpeed) {
        self.speed = speed;
        if let Playback::Running(clock) = &mut self.playback {
            (clock.hyper, clock.meter) = Default::default();
        }
    }

    pub(crate) fn restart_hyper(&mut self) {
        if let Playback::Running(clock) = &mut self.playback {
            clock.hyper = Hyper::default();
        }
    }

    pub(crate) fn is_paused(&self) -> bool {
        matches!(self.playback, Playback::Paused)
    }

    pub(crate) fn is_running(&self) -> bool {
        matches!(self.playback, Playback::Running(_))
    }

    pub(crate) fn seek(&self) -> Option<Seek> {
        if let Playback::Seeking(seek) = self.playback { Some(seek) } else { None }
    }

    pub(crate) fn seek_on_show(&self) -> Option<Seek> {
        self.seek().filter(|seek| seek.ticks >= TICKS_UNTIL_SHOWN)
    }

    pub(crate) fn stop_seeking(&mut self) {
        if self.seek().is_some() {
            self.playback = Playback::Paused;
        }
    }

    pub(crate) fn version_on_show(&self, board: &Board) -> Version {
        match self.playback {
            Playback::Seeking(Seek {
                kind: SeekKind::Travel(held),
                ticks: ..TICKS_UNTIL_SHOWN,
                ..
            }) => held,
            _ => board.version(),
        }
    }

    pub(crate) fn real_rate(&self) -> Option<f64> {
        if let Playback::Running(clock) = &self.playback { clock.meter.rate() } else { None }
    }

    /// Lets a tick pass, and returns how many steps of `step` generations are due.
    pub(crate) fn earn(&mut self, board: &Board, step: u64) -> u64 {
        let now = board.generation();
        let due = match &mut self.playback {
            Playback::Paused => 0,
            Playback::Seeking(seek) => {
                seek.ticks = seek.ticks.saturating_add(1);
                return seek.to - now;
            }
            Playback::Running(clock)
                if self.speed == RunSpeed::Hyper && board.setup().has_engine_choice() =>
            {
                clock.hyper.earn(now / step)
            }
            Playback::Running(clock) => clock.pacer.earn(self.speed, TICK),
        };
        self.stop_at.filter(|&stop| stop > now).map_or(due, |stop| due.min(stop - now))
    }

    pub(crate) fn pay_steps(&mut self, steps: u64) {
        if let Playback::Running(clock) = &mut self.playback {
            clock.pacer.pay(steps);
        }
    }

    /// Adds to the measure of the real speed.
    pub(crate) fn count(&mut self, generations: u64) {
        if let Playback::Running(clock) = &mut self.playback {
            clock.meter.count(generations);
        }
    }

    pub(crate) fn end_frame(&mut self, elapsed: Duration) {
        if let Playback::Running(clock) = &mut self.playback {
            clock.meter.end_frame(elapsed);
        }
    }

    pub(crate) fn refresh(&mut self, jobs: &mut Jobs) {
        self.turn.set(!self.is_paused(), jobs);
        if self.seek().is_some() {
            jobs.note_seeking();
        }
    }
}
