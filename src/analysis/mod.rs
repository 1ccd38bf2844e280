//! What becomes of a pattern.

mod fate;
mod inquiry;

pub use fate::{Fate, FateWatcher};
