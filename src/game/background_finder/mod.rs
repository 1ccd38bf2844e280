//! Runs a [`Finder`] off the frame: on a thread on the desktop, and in a worker in the browser.
//!
//! The solver is not a job in slices, because each interruption would undo much of its progress.

#[cfg(not(target_family = "wasm"))]
mod thread;
#[cfg(target_family = "wasm")]
mod worker;

use std::time::Duration;

use serde::{Deserialize, Serialize};
use web_time::Instant;

#[cfg(not(target_family = "wasm"))]
use self::thread::Connection;
#[cfg(target_family = "wasm")]
use self::worker::Connection;
use crate::find::{FindError, Finder, Outcome, Request, Want};
use crate::text::Message;

/// A search that is kept for further finds. Dropping it cancels it at once.
pub(crate) struct BackgroundFinder {
    connection: Connection,
    /// The answer that it is working on was asked for at this moment.
    asked: Option<Instant>,
}

/// The search could not start, or ran out of memory.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SearchFailed;

impl From<SearchFailed> for Message {
    fn from(_: SearchFailed) -> Self {
        Self::new("search-failed")
    }
}

#[derive(Serialize, Deserialize)]
struct Order {
    want: Want,
    time_limit: Duration,
}

/// An outcome, and how long the search took over it.
pub(crate) type TimedOutcome = (Outcome, Duration);

impl Order {
    fn carry_out(self, finder: &mut Finder, is_cancelled: impl Fn() -> bool) -> TimedOutcome {
        let started = Instant::now();
        let stop = || is_cancelled() || started.elapsed() >= self.time_limit;
        (finder.next(self.want, &stop), started.elapsed())
    }
}

impl BackgroundFinder {
    /// While it is busy, its owner needs a frame this often. A job would have all frames drawn, and
    /// so take time from the search on a slow machine.
    pub(crate) const POLL_EVERY: Duration = Duration::from_millis(100);

    /// Starts to look for the first find.
    pub(crate) fn start(request: Request, time_limit: Duration) -> Result<Self, FindError> {
        request.check()?;
        let mut finder = Self { connection: Connection::open(request), asked: None };
        finder.ask(Want::Another, time_limit);
        Ok(finder)
    }

    /// Goes on from what it has learnt, unless it is busy. At the limit the outcome is unknown.
    pub(crate) fn ask(&mut self, want: Want, time_limit: Duration) {
        if self.asked.is_none() {
            self.asked = Some(Instant::now());
            self.connection.send(Order { want, time_limit });
        }
    }

    /// Returns how long it has worked on the present answer, if it is working on one.
    pub(crate) fn busy_for(&self) -> Option<Duration> {
        self.asked.map(|asked| asked.elapsed())
    }

    /// Gives each answer once, and never waits.
    pub(crate) fn poll(&mut self) -> Option<Result<TimedOutcome, SearchFailed>> {
        let answer = self.asked.and_then(|_| self.connection.receive())?;
        self.asked = None;
        Some(answer)
    }
}
