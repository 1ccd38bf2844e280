//! Finds a board's period, for as long as that is its step size.

use super::board::Board;
use crate::analysis::{Fate, identify_with_past};
use crate::game::jobs::{JobHandle, Jobs};
use crate::game::step_size::Period;
use crate::raster::Version;

#[derive(Default)]
pub(super) struct PeriodSearch {
    /// The search is about this board, on the run that began at this generation.
    subject: Option<(Version, u64)>,
    job: Option<JobHandle<Option<Fate>>>,
    fate: Option<Fate>,
}

fn subject_of(board: &Board) -> (Version, u64) {
    (board.version(), board.history().run_start())
}

impl PeriodSearch {
    pub(super) fn period(&self, board: &Board) -> Period {
        match self.fate.or(board.watcher().fate()) {
            Some(Fate::DiedOut { .. }) => Period::NotFound,
            Some(fate) => Period::Found(fate.period()),
            None if self.subject.is_none() || self.job.is_some() => Period::Searching,
            None => Period::NotFound,
        }
    }

    /// The board has only moved in time since it was at `before`, so the answer still holds.
    pub(super) fn follow(&mut self, before: Version, board: &Board) {
        if let Some((version, _)) = self.subject.as_mut().filter(|(of, _)| *of == before) {
            *version = board.version();
        }
    }

    /// Takes the result, and searches again if the board has been changed.
    pub(super) fn refresh(&mut self, board: &mut Board, is_being_edited: bool, jobs: &mut Jobs) {
        if self.subject != Some(subject_of(board)) {
            *self = Self::default();
        }
        if let Some(fate) = self.job.as_ref().and_then(JobHandle::take_result) {
            (self.job, self.fate) = (None, fate);
        }
        if self.subject.is_some() || is_being_edited {
            return;
        }
        self.subject = Some(subject_of(board));
        self.fate = board.watcher().fate().filter(|fate| fate.is_proved());
        if self.fate.is_none()
            && let Ok(cells) = board.live_cells_alone(None)
        {
            let search = identify_with_past(Vec::new(), cells, board.spare_resources());
            self.job = Some(jobs.start(search.map(|identity| identity.fate)));
        }
    }

    /// Gives up a search that is under way. The next [`Self::refresh`] begins it again.
    pub(super) fn suspend(&mut self) {
        if self.job.is_some() {
            *self = Self::default();
        }
    }
}
