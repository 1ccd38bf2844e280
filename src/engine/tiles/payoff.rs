//! Keeps the tiles on one thread for a while when more did not pay, as when other programs have the cores.

use std::time::Duration;

use web_time::Instant;

/// Threads may lose this much time. Only what they gain afterwards makes up for a loss.
const LEEWAY: Duration = Duration::from_millis(4);
/// After that they rest for this many times as long as they lost.
const REST: u32 = 25;
const LONGEST_REST: Duration = Duration::from_secs(1);

#[derive(Default)]
pub(super) struct ThreadPayoff {
    /// The time that they have lost, less what they have gained since.
    lost: Duration,
    rests_until: Option<Instant>,
}

impl ThreadPayoff {
    pub(super) fn is_resting(&self) -> bool {
        self.rests_until.is_some_and(|end| Instant::now() < end)
    }

    /// Records how long some work `took` on several threads, and would have taken `alone`.
    pub(super) fn record(&mut self, took: Duration, alone: Duration) {
        self.lost = (self.lost + took).saturating_sub(alone);
        if self.lost > LEEWAY {
            let rest = (std::mem::take(&mut self.lost) * REST).min(LONGEST_REST);
            self.rests_until = Some(Instant::now() + rest);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn threads_rest_only_once_their_losses_outweigh_their_gains() {
        let rests_after = |times: &[u64]| {
            let mut payoff = ThreadPayoff::default();
            for &took in times {
                payoff.record(Duration::from_millis(took), Duration::from_millis(4));
            }
            payoff.rests_until.is_some()
        };
        assert!(!rests_after(&[2, 7, 2, 2, 7, 2]));
        assert!(rests_after(&[2, 2, 2, 7, 7]));
    }
}
