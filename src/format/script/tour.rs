//! Where a script's camera is: at its named views, and on its way from one waypoint to the next.

use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use super::Script;
use super::words::Span;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Camera {
    /// These count from the anchor's centre. What is not given is 0.
    pub(super) at: [Option<f64>; 2],
    /// A cell takes this many points. Without it, the anchor fills the screen.
    pub(crate) zoom: Option<f64>,
    /// It keeps the live cells in sight, whatever the rest says.
    pub(crate) fits: bool,
}

impl Camera {
    pub(crate) fn at(self) -> [f64; 2] {
        self.at.map(|cells| cells.unwrap_or(0.0))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct NamedView {
    pub name: String,
    pub(crate) camera: Camera,
    /// This is the word `POI`.
    pub(super) opening: Span,
    pub(super) camera_words: Vec<Span>,
    pub(super) name_words: Vec<Span>,
    /// These commands are about this view alone, and are not obeyed.
    pub(super) other_words: Vec<Span>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Pace {
    pub(crate) steps_a_second: Option<NonZeroU32>,
    pub(crate) step: Option<u64>,
}

/// Its pace and its caption hold on the way to it.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Waypoint {
    pub(super) time: u64,
    /// The way to it takes this long, during which the board stands still.
    pub(super) pause: Duration,
    pub(crate) camera: Camera,
    pub(crate) pace: Pace,
    pub(crate) caption: Arc<str>,
}

/// The part of a tour between two waypoints. Before and after the tour, both are the same.
pub(crate) struct Leg<'a> {
    pub(crate) from: &'a Waypoint,
    pub(crate) to: &'a Waypoint,
    /// This much of the way is done.
    pub(crate) share: f64,
    pub(crate) is_pause: bool,
    pub(crate) is_over: bool,
}

impl Script {
    /// Finds the place in the tour, for a run that has `waited` this long at `time`.
    pub(crate) fn leg(&self, time: u64, mut waited: Duration) -> Leg<'_> {
        let passed = self.waypoints.partition_point(|it| it.time < time);
        for pair in self.waypoints[passed.saturating_sub(1)..].windows(2) {
            let (from, to) = (&pair[0], &pair[1]);
            let leg = |share, is_pause| Leg { from, to, share, is_pause, is_over: false };
            if to.time > time {
                return leg((time - from.time) as f64 / (to.time - from.time) as f64, false);
            } else if waited < to.pause {
                return leg(waited.div_duration_f64(to.pause), true);
            }
            waited -= to.pause;
        }
        let last = &self.waypoints[self.waypoints.len() - 1];
        Leg { from: last, to: last, share: 1.0, is_pause: false, is_over: self.is_tour() }
    }

    /// Returns the first time after this one that a run must not step over.
    pub(crate) fn next_halt(&self, time: u64) -> Option<u64> {
        let ahead = &self.waypoints[self.waypoints.partition_point(|it| it.time <= time)..];
        let pause = ahead.iter().find(|it| !it.pause.is_zero()).map(|it| it.time);
        [pause, self.stop, self.loop_at].into_iter().flatten().filter(|&halt| halt > time).min()
    }
}
