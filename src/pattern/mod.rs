//! Cells in exchange form, and the geometry that every layer shares. `y` grows downward.

mod cells;
mod geometry;
mod rows;
mod soup;
mod transform;
pub mod tree;

pub use cells::Pattern;
pub use geometry::{COORDINATE_LIMIT, Point, Rect, Viewport};
pub use rows::{PatternBuilder, Rows, Span};
pub use soup::Soup;
pub use transform::Transform;

/// A cell's state: 0 is dead, 1 alive.
pub type State = u8;

/// The last generation that a universe can reach.
pub const GENERATION_LIMIT: u64 = 1 << 62;
