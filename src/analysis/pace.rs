//! Long work as `async` functions that wait for nothing, and rest when the budget is spent.

use std::pin::{Pin, pin};
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, PoisonError};

use crate::engine::{Budget, Engine, Halt};
use crate::format::{rest, slice_of};

/// The clock is read once in this much effort.
const EFFORT_A_LOOK: u64 = 1024;

/// Counts a job's effort, in units of about one listed cell stepped once, and tells it when to rest.
#[derive(Clone)]
pub struct Pace(Arc<Meter>);

struct Meter {
    budget: Mutex<Budget>,
    effort: AtomicU64,
    most_effort: u64,
    thousandths_done: AtomicU64,
}

impl Pace {
    pub fn unlimited() -> Self {
        Self::up_to(u64::MAX)
    }

    pub fn up_to(most_effort: u64) -> Self {
        let (budget, zero) = (Mutex::new(Budget::UNLIMITED), AtomicU64::default);
        Self(Arc::new(Meter { budget, effort: zero(), most_effort, thousandths_done: zero() }))
    }

    pub fn effort(&self) -> u64 {
        self.0.effort.load(Relaxed)
    }

    fn budget(&self) -> Budget {
        *self.0.budget.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn report(&self, share_done: f32) {
        self.0.thousandths_done.fetch_max((1000.0 * share_done.min(1.0)) as u64, Relaxed);
    }

    pub async fn spend(&self, units: usize) {
        let before = self.effort();
        let after = before.saturating_add(units as u64);
        self.0.effort.store(after, Relaxed);
        if before / EFFORT_A_LOOK != after / EFFORT_A_LOOK {
            self.rest().await;
        }
    }

    /// Gives the thread back if the budget is spent.
    pub async fn rest(&self) {
        if self.effort() > self.0.most_effort || self.budget().is_spent() {
            rest().await;
        }
    }

    pub async fn advance(&self, engine: &mut dyn Engine, target: u64) -> Result<(), Halt> {
        while engine.generation() < target {
            engine.advance_to(target, self.budget())?;
            self.rest().await;
        }
        Ok(())
    }
}

pub fn unless_it_rests<T>(work: impl Future<Output = T>) -> Option<T> {
    slice_of(pin!(work))
}

type Work<T> = Pin<Box<dyn Future<Output = T> + Send>>;

/// Work that is done a slice at a time. Dropping it cancels it.
pub struct Job<T> {
    /// The lock is never taken: it only makes the job `Sync`.
    work: Option<Mutex<Work<T>>>,
    pace: Pace,
}

impl<T> Job<T> {
    pub fn new<F: Future<Output = T> + Send + 'static>(start: impl FnOnce(Pace) -> F) -> Self {
        let pace = Pace::unlimited();
        Self { work: Some(Mutex::new(Box::pin(start(pace.clone())))), pace }
    }

    /// Gives the result once, from the call that finishes it. Even a spent budget buys some progress.
    pub fn work(&mut self, budget: Budget) -> Option<T> {
        *self.pace.0.budget.lock().unwrap_or_else(PoisonError::into_inner) = budget;
        let work = self.work.as_mut()?.get_mut().unwrap_or_else(PoisonError::into_inner);
        let result = slice_of(work.as_mut())?;
        self.work = None;
        self.pace.report(1.0);
        Some(result)
    }

    pub fn effort(&self) -> u64 {
        self.pace.effort()
    }

    pub fn share_done(&self) -> f32 {
        self.pace.0.thousandths_done.load(Relaxed) as f32 / 1000.0
    }
}
