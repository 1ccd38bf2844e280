use std::pin::Pin;
use std::sync::{Mutex, PoisonError};

use futures_lite::future::{Boxed, block_on, poll_once, yield_now};

use super::{Budget, Progress};

/// Work that borrows what it reads, in the form that a trait's method can return.
pub type Work<'a, T> = Pin<Box<dyn Future<Output = T> + Send + 'a>>;

/// Does all of `work` now.
pub(crate) fn at_once<T>(work: impl AsyncFnOnce(&Progress) -> T) -> T {
    run_until_yield(work(&Progress::unlimited())).expect("work without a limit never yields")
}

/// Returns the result of `work`, or `None` if it yields first.
pub(crate) fn run_until_yield<T>(work: impl Future<Output = T>) -> Option<T> {
    // `poll_once` is always ready, so this never blocks, which the browser would forbid.
    block_on(poll_once(work))
}

/// Work that is done a slice at a time. Dropping it cancels it.
pub struct Job<T> {
    /// This is `None` once the result is given. The lock is never taken: it only makes the job `Sync`.
    work: Option<Mutex<Boxed<T>>>,
    progress: Progress,
}

impl<T: 'static> Job<T> {
    /// Makes a job, of which nothing is done until [`Self::work`] is called.
    pub(crate) fn new<F: Future<Output = T> + Send + 'static>(
        start: impl FnOnce(Progress) -> F,
    ) -> Self {
        Self::counted_by(Progress::unlimited(), start)
    }

    fn counted_by<F: Future<Output = T> + Send + 'static>(
        progress: Progress,
        start: impl FnOnce(Progress) -> F,
    ) -> Self {
        Self { work: Some(Mutex::new(Box::pin(start(progress.clone())))), progress }
    }

    /// Does the work in the slices of `outer`, and gives it up if it takes more than `most_effort`.
    pub(crate) async fn attempt<F: Future<Output = T> + Send + 'static>(
        most_effort: u64,
        outer: &Progress,
        start: impl FnOnce(Progress) -> F,
    ) -> Option<T> {
        let mut job = Self::counted_by(Progress::up_to(most_effort), start);
        loop {
            match job.work(outer.budget()) {
                None if job.effort() <= most_effort => outer.yield_if_spent().await,
                outcome => return outcome,
            }
        }
    }

    /// Moves it to a thread, where there are threads, so that it may wait for a disk.
    #[must_use]
    pub(crate) fn in_background(self) -> Self
    where
        T: Send,
    {
        #[cfg(not(target_family = "wasm"))]
        return Self::new(async move |progress| progress.wait_for(move || self.finish()).await);
        #[cfg(target_family = "wasm")]
        self
    }

    /// Does one slice, and gives the result if that was the last. Even a spent budget buys some work.
    pub fn work(&mut self, budget: Budget) -> Option<T> {
        self.progress.set_budget(budget);
        let work = self.work.as_mut()?.get_mut().unwrap_or_else(PoisonError::into_inner);
        let result = run_until_yield(work)?;
        self.work = None;
        self.progress.report(1.0);
        Some(result)
    }

    /// Does all that is left. It panics if [`Self::work`] has already given the result.
    pub fn finish(mut self) -> T {
        self.work(Budget::UNLIMITED).expect("an unfinished job ends within an unlimited budget")
    }

    /// Runs it as a part of the job that `outer` belongs to, in that job's slices.
    pub(crate) async fn run_within(mut self, outer: &Progress) -> T {
        loop {
            match self.work(outer.budget()) {
                Some(result) => return result,
                None => outer.yield_if_spent().await,
            }
        }
    }

    /// Does the same as [`Self::run_within`], and lets its share that is done stand for the whole.
    pub(crate) async fn run_reporting(mut self, outer: &Progress) -> T {
        loop {
            if let Some(result) = self.work(outer.budget()) {
                return result;
            }
            outer.report(self.share_done());
            yield_now().await;
        }
    }

    pub(crate) fn map<U>(self, then: impl FnOnce(T) -> U + Send + 'static) -> Job<U> {
        let work = self.work.map(|work| {
            let work = work.into_inner().unwrap_or_else(PoisonError::into_inner);
            Mutex::<Boxed<U>>::new(Box::pin(async { then(work.await) }))
        });
        Job { work, progress: self.progress }
    }

    pub(crate) fn effort(&self) -> u64 {
        self.progress.effort()
    }

    /// Returns a number from 0 to 1, which never falls.
    pub fn share_done(&self) -> f32 {
        self.progress.share_done()
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    fn four_slices() -> Job<u8> {
        Job::new(|progress| async move {
            for last_share in [0.5, 1.0] {
                progress.begin_pass(2 << 20, last_share);
                progress.spend(1 << 20).await;
                progress.spend(1 << 20).await;
            }
            7
        })
    }

    #[test]
    fn a_job_yields_when_its_budget_is_spent_and_gives_its_result_once() {
        let (mut job, spent) = (four_slices().map(|it| it + 1), Budget::of(Duration::ZERO));
        for share in [0.25, 0.5, 0.75, 1.0] {
            assert_eq!((job.work(spent), job.share_done()), (None, share));
        }
        assert_eq!((job.work(spent), job.work(spent)), (Some(8), None));
    }

    #[test]
    fn a_job_can_be_finished_in_the_middle_and_inside_another() {
        let mut inner = four_slices();
        assert_eq!(inner.work(Budget::of(Duration::ZERO)), None);
        assert_eq!(Job::new(|_| async { inner.finish() }).finish(), 7);
    }
}
