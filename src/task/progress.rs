use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use futures_lite::future::yield_now;

use super::Budget;

/// The clock is read once in this much effort.
const EFFORT_PER_CHECK: u64 = 1024;

/// Counts a job's effort, keeps the share that is done, and yields when the budget is spent.
///
/// A unit of effort is about one listed cell stepped once, or one byte read. Clones count together.
#[derive(Clone)]
pub struct Progress {
    shared: Arc<SharedProgress>,
    heeds_reports: bool,
}

struct SharedProgress {
    effort: AtomicU64,
    most_effort: u64,
    status: Mutex<JobStatus>,
}

struct JobStatus {
    budget: Budget,
    share_done: f32,
    pass: JobPass,
}

/// A part of a job whose effort is known in advance.
#[derive(Clone, Copy, Default)]
struct JobPass {
    first_effort: u64,
    units: usize,
    first_share: f32,
    last_share: f32,
}

impl Progress {
    /// Work that is given this never yields.
    pub(crate) fn unlimited() -> Self {
        Self::up_to(u64::MAX)
    }

    /// Work that is given this yields once it has spent more than `most_effort`.
    pub(crate) fn up_to(most_effort: u64) -> Self {
        let status =
            JobStatus { budget: Budget::UNLIMITED, share_done: 0.0, pass: JobPass::default() };
        let shared =
            SharedProgress { effort: AtomicU64::new(0), most_effort, status: status.into() };
        Self { shared: Arc::new(shared), heeds_reports: true }
    }

    /// Returns a clone for a part of the job, whose own share done says nothing about the whole.
    pub(crate) fn ignoring_reports(&self) -> Self {
        Self { heeds_reports: false, ..self.clone() }
    }

    fn status(&self) -> MutexGuard<'_, JobStatus> {
        self.shared.status.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn effort(&self) -> u64 {
        self.shared.effort.load(Relaxed)
    }

    /// Returns the budget of the present slice.
    pub(crate) fn budget(&self) -> Budget {
        self.status().budget
    }

    pub(super) fn set_budget(&self, budget: Budget) {
        self.status().budget = budget;
    }

    /// Says what share of the job is done, from 0 to 1. A lower share than before is ignored.
    pub(crate) fn report(&self, share_done: f32) {
        if self.heeds_reports {
            let mut status = self.status();
            status.share_done = status.share_done.max(share_done.min(1.0));
        }
    }

    /// Makes the share done rise to `last_share` as the next `units` of effort are spent.
    pub(crate) fn begin_pass(&self, units: usize, last_share: f32) {
        let first_share = self.share_done();
        self.report(first_share);
        self.status().pass =
            JobPass { first_effort: self.effort(), units, first_share, last_share };
    }

    pub(super) fn share_done(&self) -> f32 {
        let JobStatus { share_done, pass, .. } = *self.status();
        let of_pass = (self.effort() - pass.first_effort) as f32 / pass.units.max(1) as f32;
        share_done.max(pass.first_share + (pass.last_share - pass.first_share) * of_pass.min(1.0))
    }

    /// Counts effort, and now and then yields if the budget is spent. It is cheap enough for a loop.
    pub(crate) async fn spend(&self, units: usize) {
        let before = self.effort();
        let after = before.saturating_add(units as u64);
        self.shared.effort.store(after, Relaxed);
        if before / EFFORT_PER_CHECK != after / EFFORT_PER_CHECK {
            self.yield_if_spent().await;
        }
    }

    /// Does `work`, which may block on a slow disk, on a thread. The job yields until it is done.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) async fn wait_for<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> T {
        let thread = std::thread::spawn(work);
        while !thread.is_finished() && self.budget().remaining().is_some() {
            yield_now().await;
        }
        thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    }

    /// Reads the clock, and ends the slice if its budget is spent.
    pub(crate) async fn yield_if_spent(&self) {
        if self.effort() > self.shared.most_effort || self.budget().is_spent() {
            yield_now().await;
        }
    }
}
