//! The one list of unfinished work, and the one budget that it shares in a frame.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};
use std::time::Duration;

use web_time::Instant;

use crate::task::{Budget, Job};

/// All the work of a frame may take this long together, while a board or an experiment moves.
pub const FRAME_BUDGET: Duration = Duration::from_millis(6);
/// A frame gets this long if nothing moves, or if the user is waiting for a job.
const LONG_FRAME_BUDGET: Duration = Duration::from_millis(12);
/// While the user waits for a generation, a frame gets a third of the last one's length, up to this.
const LONGEST_SEEKING_BUDGET: Duration = Duration::from_millis(50);
/// Saving gets a third of the last frame's length, within these bounds, so that it takes no longer
/// on a machine that draws slowly.
const SAVING_SHARE: [Duration; 2] = [Duration::from_millis(3), Duration::from_millis(200)];

/// The list holds its entries weakly, so work ends when its owner lets go of it.
pub struct Jobs {
    list: VecDeque<Listing>,
    /// What is left of this frame's budget, or `None` if there is no limit.
    left: Option<Duration>,
    saving_share: Duration,
    is_seeking: bool,
}

enum Listing {
    #[cfg_attr(
        not(any(target_family = "wasm", test)),
        expect(dead_code, reason = "the desktop saves on threads")
    )]
    Saving(Weak<dyn Slices>),
    Job(Weak<dyn Slices>),
    Turn(Weak<()>),
}

/// How much of what is left of the budget a piece of work may use.
#[derive(Clone, Copy)]
pub(crate) enum Share {
    Half,
    All,
}

/// A job on the list, and later its result. Dropping this cancels the job.
pub(crate) struct JobHandle<T>(Arc<Mutex<Slot<T>>>);

struct Slot<T> {
    job: Job<T>,
    result: Option<T>,
}

/// A place on the list for work that needs its owner's state, such as running a board. The owner does
/// the work in each tick, and gets time for it only while it has this place.
#[derive(Default)]
pub(crate) struct Turn(Option<Arc<()>>);

trait Slices: Send + Sync {
    /// Does one slice, and says whether there is more.
    fn work(&self, budget: Budget) -> bool;
}

fn lock<T>(slot: &Mutex<T>) -> MutexGuard<'_, T> {
    slot.lock().unwrap_or_else(PoisonError::into_inner)
}

impl<T: Send + 'static> Slices for Mutex<Slot<T>> {
    fn work(&self, budget: Budget) -> bool {
        let mut slot = lock(self);
        slot.result = slot.job.work(budget);
        slot.result.is_none()
    }
}

impl<T: 'static> JobHandle<T> {
    pub(crate) fn share_done(&self) -> f32 {
        lock(&self.0).job.share_done()
    }

    /// Gives the result once, when the job is done.
    pub(crate) fn take_result(&self) -> Option<T> {
        lock(&self.0).result.take()
    }

    /// Does all that is left now, and gives the result unless it was given before.
    #[cfg(target_family = "wasm")]
    pub(crate) fn finish(&self) -> Option<T> {
        self.take_result().or_else(|| lock(&self.0).job.work(Budget::UNLIMITED))
    }
}

impl Turn {
    pub(crate) fn is_listed(&self) -> bool {
        self.0.is_some()
    }

    /// Joins the list or leaves it.
    pub(crate) fn set(&mut self, has_work: bool, jobs: &mut Jobs) {
        if has_work != self.is_listed() {
            self.0 = has_work.then(Arc::default);
            jobs.list.extend(self.0.as_ref().map(Arc::downgrade).map(Listing::Turn));
        }
    }
}

impl Listing {
    fn is_owned(&self) -> bool {
        match self {
            Self::Saving(job) | Self::Job(job) => job.strong_count() > 0,
            Self::Turn(turn) => turn.strong_count() > 0,
        }
    }
}

impl Jobs {
    /// There is no limit until [`Self::begin_frame`] sets one.
    pub(crate) fn unlimited() -> Self {
        Self { list: VecDeque::new(), left: None, saving_share: SAVING_SHARE[0], is_seeking: false }
    }

    pub fn is_busy(&self) -> bool {
        self.list.iter().any(Listing::is_owned)
    }

    pub(crate) fn start<T: Send + 'static>(&mut self, job: Job<T>) -> JobHandle<T> {
        self.add(job, Listing::Job)
    }

    /// Saving is served first in every frame, so that no other work can hold it up.
    #[cfg(any(target_family = "wasm", test))]
    pub(crate) fn start_saving<T: Send + 'static>(&mut self, job: Job<T>) -> JobHandle<T> {
        self.add(job, Listing::Saving)
    }

    fn add<T: Send + 'static>(
        &mut self,
        job: Job<T>,
        listing: fn(Weak<dyn Slices>) -> Listing,
    ) -> JobHandle<T> {
        let slot = Arc::new(Mutex::new(Slot { job, result: None }));
        self.list.push_back(listing(Arc::downgrade(&slot) as _));
        JobHandle(slot)
    }

    pub(crate) fn begin_frame(&mut self, last_frame: Duration) {
        self.saving_share = (last_frame / 3).clamp(SAVING_SHARE[0], SAVING_SHARE[1]);
        self.list.retain(Listing::is_owned);
        let is_moving = self.list.iter().any(|it| matches!(it, Listing::Turn(_)));
        let is_waiting = self.list.iter().any(|it| matches!(it, Listing::Job(_)));
        self.left = Some(match std::mem::take(&mut self.is_seeking) {
            true => (last_frame / 3).clamp(LONG_FRAME_BUDGET, LONGEST_SEEKING_BUDGET),
            false if is_moving && !is_waiting => FRAME_BUDGET,
            false => LONG_FRAME_BUDGET,
        });
    }

    /// Gives the next frame more time, because the user is waiting for a generation.
    pub(crate) fn note_seeking(&mut self) {
        self.is_seeking = true;
    }

    /// Replaces what is left of the frame's budget.
    pub(crate) fn set_budget(&mut self, budget: Budget) {
        self.left = budget.remaining();
    }

    fn is_spent(&self) -> bool {
        self.left.is_some_and(|left| left.is_zero())
    }

    /// Does `work` now, even if the budget is spent, and charges the frame for its time.
    pub(crate) fn spend<R>(&mut self, share: Share, work: impl FnOnce(Budget) -> R) -> R {
        let Some(left) = self.left else { return work(Budget::UNLIMITED) };
        let started = Instant::now();
        let result = work(Budget::of(if let Share::Half = share { left / 2 } else { left }));
        self.left = Some(left.saturating_sub(started.elapsed()));
        result
    }

    pub(crate) fn has_time_for(&self, turn: &Turn) -> bool {
        turn.is_listed() && !self.is_spent()
    }

    /// Does `work` if `turn` is on the list and the frame has time left.
    pub(crate) fn take_turn(&mut self, turn: &Turn, share: Share, work: impl FnOnce(Budget)) {
        if self.has_time_for(turn) {
            self.spend(share, work);
        }
    }

    /// Gives each job a slice: half of what is left, or all of it if nothing else waits.
    pub(crate) fn work(&mut self) {
        self.list.retain(Listing::is_owned);
        self.list.make_contiguous().sort_by_key(|it| !matches!(it, Listing::Saving(_)));
        let (mut served, mut waiting) = (Vec::new(), VecDeque::new());
        while let Some(listing) = self.list.pop_front() {
            let job = match &listing {
                Listing::Saving(job) => job,
                Listing::Job(job) if !self.is_spent() => job,
                _ => {
                    waiting.push_back(listing);
                    continue;
                }
            };
            let is_last = self.list.is_empty() && waiting.is_empty();
            let share = if is_last { Share::All } else { Share::Half };
            let (is_saving, least) = (matches!(listing, Listing::Saving(_)), self.saving_share);
            let own = |budget: Budget| match budget.remaining() {
                Some(time) if is_saving => Budget::of(time.max(least)),
                _ => budget,
            };
            if job.upgrade().is_some_and(|job| self.spend(share, |budget| job.work(own(budget)))) {
                served.push(listing);
            }
        }
        // Those that got no time go first in the next frame.
        self.list = waiting.into_iter().chain(served).collect();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn endless() -> Job<()> {
        Job::new(|progress| async move {
            loop {
                progress.report(0.5);
                progress.yield_if_spent().await;
            }
        })
    }

    #[test]
    fn work_is_on_the_list_until_it_is_done_or_its_owner_ends() {
        let (mut jobs, mut turn) = (Jobs::unlimited(), Turn::default());
        let quick = jobs.start(Job::new(|_| async { 7 }));
        assert!(jobs.is_busy());
        jobs.work();
        assert_eq!((jobs.is_busy(), quick.take_result()), (false, Some(7)));
        drop(jobs.start(endless()));
        jobs.take_turn(&turn, Share::All, |_| panic!("it is not on the list"));
        assert!(!jobs.is_busy());
        turn.set(true, &mut jobs);
        assert!(jobs.is_busy());
        drop(turn);
        assert!(!jobs.is_busy());
    }

    #[test]
    fn a_seek_gets_more_of_a_slow_frame_for_as_long_as_it_lasts() {
        let (mut jobs, mut turn) = (Jobs::unlimited(), Turn::default());
        turn.set(true, &mut jobs);
        let budgets = [(true, 16), (true, 90), (true, 900), (false, 90)].map(|(seeks, last)| {
            if seeks {
                jobs.note_seeking();
            }
            jobs.begin_frame(Duration::from_millis(last));
            jobs.left.unwrap().as_millis()
        });
        assert_eq!(budgets, [12, 30, 50, 6]);
    }

    #[test]
    fn saving_goes_on_when_the_budget_is_spent() {
        let mut jobs = Jobs::unlimited();
        let (other, saving) = (jobs.start(endless()), jobs.start_saving(endless()));
        jobs.set_budget(Budget::of(Duration::ZERO));
        jobs.work();
        assert_eq!((other.share_done(), saving.share_done()), (0.0, 0.5));
    }
}
