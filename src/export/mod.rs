//! Pictures of a universe as PNG, SVG and GIF, and its population as CSV.
//!
//! The [`loop_finder`] runs ahead to learn which generations and cells to show, the [`layout`] fits
//! them into pixels, and an encoder takes them a band of rows at a time. No piece of work depends on
//! the clock, so the bytes are the same however the work is sliced.

mod colours;
mod error;
mod framing;
mod gif;
mod job;
mod label_layer;
mod labels;
mod layout;
mod loop_finder;
mod paint;
mod past;
mod picture;
mod png;
mod stream;
mod svg;
mod svg_hexagons;
mod svg_icons;
mod torus;

pub use error::{ExportError, ExportNote, ExportRefusal};
pub use job::{Exported, export_job};
pub use labels::PictureLabels;
pub use layout::{MAX_FRAMES, PictureSubject, measure};
pub use loop_finder::FRAMES_WITHOUT_PERIOD;
pub(crate) use past::LONGEST_PAST;
pub use past::PictureSource;
pub use picture::{Frames, Picture, PictureFormat, Scale};

/// Writes a table with a line for each generation and its number of live cells.
pub fn population_csv(samples: impl Iterator<Item = (u64, u128)>) -> String {
    let rows = samples.map(|(generation, cells)| [generation.to_string(), cells.to_string()]);
    crate::text::csv_table(["generation", "population"], rows)
}
