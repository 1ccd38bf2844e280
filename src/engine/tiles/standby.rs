//! Keeps the pool's threads awake between two steps. Waking one can take as long as its share of a step.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

use web_time::Instant;

/// The work between two steps is usually done well within this.
const LONGEST_WAIT: Duration = Duration::from_micros(200);

/// The threads spin until this is dropped.
pub(super) struct Standby(Arc<AtomicBool>);

impl Standby {
    pub(super) fn of(threads: usize) -> Self {
        let (is_over, started) = (Arc::new(AtomicBool::new(false)), Instant::now());
        for is_over in std::iter::repeat_n(is_over.clone(), threads) {
            rayon::spawn(move || {
                while !is_over.load(Relaxed) && started.elapsed() < LONGEST_WAIT {
                    std::hint::spin_loop();
                }
            });
        }
        Self(is_over)
    }
}

impl Drop for Standby {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}
