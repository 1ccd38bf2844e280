//! Long work, done a slice at a time, because the browser has one thread.
//!
//! The work is an `async` function that waits for nothing. It tells a [`Progress`] how much it has
//! done, and yields there once the slice's [`Budget`] is spent. A [`Job`] holds it between slices.

mod budget;
mod job;
mod progress;

pub use budget::Budget;
pub use job::Work;
pub(crate) use job::{Job, at_once, run_until_yield};
pub use progress::Progress;
