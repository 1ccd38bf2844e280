//! The search on a thread of its own.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};
use std::sync::{Arc, Mutex};

use super::{Order, SearchFailed, TimedOutcome};
use crate::find::{Finder, Request};

pub(super) struct Connection {
    orders: Sender<Order>,
    /// The lock is never taken: it only makes the receiver `Sync`.
    answers: Mutex<Receiver<TimedOutcome>>,
    is_cancelled: Arc<AtomicBool>,
}

impl Connection {
    pub(super) fn open(request: Request) -> Self {
        let ((orders, inbox), (outbox, answers)) = (channel::<Order>(), channel());
        let is_cancelled = Arc::new(AtomicBool::new(false));
        let flag = is_cancelled.clone();
        // If the thread cannot start or ends early, `receive` finds that nobody is left to answer.
        _ = std::thread::Builder::new().name("find".into()).spawn(move || {
            let Ok(mut finder) = Finder::new(request) else { return };
            for order in inbox {
                _ = outbox.send(order.carry_out(&mut finder, || flag.load(Ordering::Relaxed)));
            }
        });
        Self { orders, answers: answers.into(), is_cancelled }
    }

    pub(super) fn send(&mut self, order: Order) {
        _ = self.orders.send(order);
    }

    pub(super) fn receive(&mut self) -> Option<Result<TimedOutcome, SearchFailed>> {
        match self.answers.get_mut().ok()?.try_recv() {
            Ok(answer) => Some(Ok(answer)),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => Some(Err(SearchFailed)),
        }
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.is_cancelled.store(true, Ordering::Relaxed);
    }
}
