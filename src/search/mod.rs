//! Runs random soups until they settle, and keeps a census of what they leave.
//!
//! The findings depend only on the settings and on which soups were run, never on their order, the
//! number of threads or the slicing of the work.

mod census;
mod findings;
mod growth_detector;
#[cfg(not(target_family = "wasm"))]
mod json;
mod judge;
mod outcome;
#[cfg(not(target_family = "wasm"))]
mod parallel;
mod period_detector;
#[cfg(not(target_family = "wasm"))]
mod report;
mod runner;
mod settings;
mod sliced;
mod soup_run;
mod tally;

pub use census::{SoupCensus, SoupCensusRow};
pub use findings::Findings;
pub(crate) use findings::{Failures, LISTED, Methuselah};
#[cfg(not(target_family = "wasm"))]
pub use parallel::ParallelSearch;
#[cfg(not(target_family = "wasm"))]
pub use report::SearchReport;
#[cfg(not(target_family = "wasm"))]
pub(crate) use report::{Description, ReportError};
pub(crate) use settings::{SOUP_LIMIT, SYMMETRIES, symmetry_name, symmetry_named};
pub use settings::{SearchError, SearchSettings, Soups};
pub use sliced::SoupSearch;
pub(crate) use tally::Tally;
