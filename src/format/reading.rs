//! Reading a file in slices.
//!
//! The readers are `async` only so that they can be put aside in the middle: the browser has one
//! thread. They wait for nothing, and rest whenever [`Pace`] says so.

use std::io::Read;
use std::pin::Pin;
use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::task::{Context, Poll, Waker};

use super::sniff::{Kind, sniff};
use super::{Document, apgcode, decode, macrocell_reader, mcell, plain_reader, rle_reader};
use crate::rule::RuleSpec;
use crate::text::Message;

/// A reader rests after about this many bytes.
pub const SLICE_BYTES: usize = 64 << 10;

type Outcome = Result<Document, Message>;

/// Reads a pattern file. A `chosen` rule stands in for the file's, and its board decides where the
/// cells go if the file gives no position.
pub fn read(source: impl Read, chosen: Option<RuleSpec>) -> Outcome {
    Reading::new(decode::read_bytes(source)?, chosen).finish()
}

/// A file on its way to being a [`Document`]. Dropping it gives up.
pub struct Reading {
    /// Never locked: it only lets a reading be shared between threads.
    future: Mutex<Pin<Box<dyn Future<Output = Outcome> + Send>>>,
    share: Arc<AtomicU32>,
}

impl Reading {
    pub fn new(bytes: Vec<u8>, chosen: Option<RuleSpec>) -> Self {
        let share = Arc::default();
        let pace =
            Pace { share: Arc::clone(&share), stage: [0.0; 2], done: 0, total: 1, rested_at: 0 };
        Self { future: Mutex::new(Box::pin(parse(bytes, chosen, pace))), share }
    }

    /// Does one slice. It must not be called again once it has returned the outcome.
    pub fn work(&mut self) -> Option<Outcome> {
        let future = self.future.get_mut().unwrap_or_else(PoisonError::into_inner);
        match future.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(outcome) => Some(outcome),
            Poll::Pending => None,
        }
    }

    pub fn finish(mut self) -> Outcome {
        loop {
            if let Some(outcome) = self.work() {
                return outcome;
            }
        }
    }

    /// From 0 to 1.
    pub fn share_done(&self) -> f32 {
        f32::from_bits(self.share.load(Ordering::Relaxed))
    }
}

/// Counts a reader's bytes.
pub struct Pace {
    share: Arc<AtomicU32>,
    /// The shares of the whole at which this stage begins and ends.
    stage: [f32; 2],
    done: usize,
    total: usize,
    rested_at: usize,
}

impl Pace {
    /// A pass over `bytes`, after which this share of the whole is done.
    pub fn begin_stage(&mut self, bytes: usize, end: f32) {
        (self.stage, self.done, self.total, self.rested_at) =
            ([self.stage[1], end], 0, bytes.max(1), 0);
    }

    pub async fn advance(&mut self, bytes: usize) {
        self.done += bytes;
        if self.done - self.rested_at >= SLICE_BYTES {
            let [start, end] = self.stage;
            let share = start + (end - start) * (self.done as f32 / self.total as f32).min(1.0);
            self.share.store(share.to_bits(), Ordering::Relaxed);
            self.rested_at = self.done;
            let mut has_rested = false;
            std::future::poll_fn(|_| {
                if std::mem::replace(&mut has_rested, true) {
                    Poll::Ready(())
                } else {
                    Poll::Pending
                }
            })
            .await;
        }
    }
}

async fn parse(bytes: Vec<u8>, chosen: Option<RuleSpec>, mut pace: Pace) -> Outcome {
    let text = decode::text(bytes, &mut pace).await?;
    let (length, (kind, text)) = (text.len(), sniff(&text)?);
    pace.begin_stage(text.len(), if kind == Kind::Macrocell { 0.3 } else { 1.0 });
    let document = match kind {
        Kind::Rle => rle_reader::read(text, chosen, &mut pace).await,
        Kind::Macrocell => macrocell_reader::read(text, chosen, &mut pace).await,
        Kind::MCell => mcell::read(text, chosen, &mut pace).await,
        Kind::Life => plain_reader::read_life(text, chosen, &mut pace).await,
        Kind::Picture => plain_reader::read_picture(text, chosen, &mut pace).await,
        Kind::Apgcode => apgcode::read(text, chosen),
    }?;
    Ok(Document { has_more: document.has_more || text.len() < length, ..document })
}
