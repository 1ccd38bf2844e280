//! What is known about a board: its census, what it is, and what is under the pointer.

mod highlight;
mod pointing;

use std::sync::Arc;

pub(crate) use highlight::Highlighted;

use self::pointing::{Pointed, Pointing};
use super::board::Board;
use super::view::View;
use crate::analysis::{Forecast, Identity, ObjectCensus, forecast};
use crate::game::command::Highlight;
use crate::game::jobs::{JobHandle, Jobs};
use crate::game::notice::Notice;
use crate::game::opening::Origin;
use crate::game::settings::Settings;
use crate::pattern::Rect;
use crate::raster::Version;
use crate::rule::Setup;
use crate::task::Job;

/// Cells that are smaller than this many points have no room for a mark.
const SMALLEST_MARKED: f64 = 7.0;

#[derive(Default)]
pub struct Inspector {
    /// Identifies the drawing that the answers are about. Each drawing has an origin of its own.
    origin: Arc<Origin>,
    pub(super) census: Query<ObjectCensus>,
    pub(super) identity: Query<Identity>,
    pub(super) highlighted: Option<Highlighted>,
    forecast: Option<((Version, Rect), Forecast)>,
    pub(super) pointing: Pointing,
}

/// A state of the board, and a part of it.
pub(crate) type Question = (Version, Option<Rect>);

/// The last result stays on show while the next is worked out.
pub(crate) struct Query<T> {
    job: Option<(Question, JobHandle<Result<T, Notice>>)>,
    result: Option<(Question, Result<T, Notice>)>,
}

pub struct Answer<'a, T> {
    pub result: Option<&'a Result<T, Notice>>,
    /// The result is of the board and the selection as they are.
    pub is_current: bool,
    /// The share that is done of the work on a newer result.
    pub(crate) progress: Option<f32>,
    /// Asking now would bring something new.
    pub is_due: bool,
}

impl<T> Default for Query<T> {
    fn default() -> Self {
        Self { job: None, result: None }
    }
}

impl<T: Send + 'static> Query<T> {
    pub(crate) fn answer(&self, question: Question) -> Answer<'_, T> {
        let is_current = self.result.as_ref().is_some_and(|(of, _)| *of == question);
        Answer {
            result: self.result.as_ref().map(|(_, result)| result),
            is_current,
            progress: self.job.as_ref().map(|(_, job)| job.share_done()),
            is_due: !is_current && self.job.as_ref().is_none_or(|(of, _)| *of != question),
        }
    }

    pub(crate) fn start(
        &mut self,
        question: Question,
        job: Result<Job<Result<T, Notice>>, Notice>,
        jobs: &mut Jobs,
    ) {
        match job {
            Ok(job) => self.job = Some((question, jobs.start(job))),
            Err(cause) => (self.job, self.result) = (None, Some((question, Err(cause)))),
        }
    }

    /// Says whether a new result has come.
    fn collect(&mut self) -> bool {
        let done =
            self.job.as_ref().and_then(|(question, job)| Some((*question, job.take_result()?)));
        done.map(|done| (self.job, self.result) = (None, Some(done))).is_some()
    }
}

impl Inspector {
    pub fn pointed(&self) -> Option<&Pointed> {
        self.pointing.pointed.as_ref()
    }

    /// Returns the future of the cells in sight, if an overlay wants it and they are large enough.
    pub(crate) fn forecast(&self) -> Option<&Forecast> {
        self.forecast.as_ref().map(|(_, forecast)| forecast)
    }

    pub(crate) fn highlight(&self) -> Option<&Highlight> {
        self.highlighted.as_ref().map(|it| &it.row)
    }

    pub(super) fn set_highlight(&mut self, row: Option<Highlight>, setup: &Setup) {
        let census = self.census.result.as_ref().and_then(|(_, census)| census.as_ref().ok());
        self.highlighted = row.map(|row| Highlighted::new(row, census, setup));
    }

    pub(super) fn collect(&mut self, setup: &Setup) {
        self.identity.collect();
        if self.census.collect() {
            self.set_highlight(self.highlight().cloned(), setup);
        }
    }

    /// An answer belongs to the drawing that it was asked of.
    pub(super) fn forget_other_drawings(&mut self, board: &Board) {
        let origin = board.history().origin();
        if !Arc::ptr_eq(&self.origin, origin) {
            self.origin = origin.clone();
            (self.census, self.identity, self.highlighted, self.pointing.pointed) =
                Default::default();
        }
    }

    pub(super) fn refresh_forecast(&mut self, board: &Board, view: &View, settings: &Settings) {
        let shows_counts = settings.shows_counts && !board.setup().rule.states().is_table();
        let is_marked =
            (shows_counts || settings.shows_changes) && view.cell_points() >= SMALLEST_MARKED;
        let sight =
            is_marked.then(|| view.viewport()).flatten().map(|it| (board.version(), it.area()));
        let sight = sight.filter(|&(_, area)| Forecast::is_quick(&board.setup().rule, area));
        if self.forecast.as_ref().map(|(of, _)| *of) != sight {
            self.forecast = sight.map(|sight| (sight, forecast(board.engine(), sight.1)));
        }
    }
}

impl Inspector {
    /// The answers that it has stay.
    pub(super) fn stop_jobs(&mut self) {
        (self.census.job, self.identity.job) = (None, None);
    }
}
