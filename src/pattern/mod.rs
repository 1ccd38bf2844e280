//! Cells in the form that engines and files exchange, and the geometry that every layer shares. `y`
//! grows downward.

mod cells;
mod editing;
pub mod font;
mod geometry;
mod hash_soup;
mod miniature;
mod placing;
mod planes;
mod rows;
mod soup;
mod speed;
pub mod surface;
mod symmetry;
mod transform;
pub(crate) mod tree;
mod turning;

pub use cells::Pattern;
pub use editing::Blend;
pub(crate) use editing::TooManyCells;
pub(crate) use geometry::gcd;
pub use geometry::{COORDINATE_LIMIT, Point, Rect, Viewport};
pub use hash_soup::HashSymmetry;
pub(crate) use placing::PlacingError;
pub(crate) use planes::{MAX_DEPTH, Planes};
pub(crate) use rows::{PatternBuilder, Rows};
pub use soup::Soup;
pub use speed::Speed;
pub use symmetry::Symmetry;
pub use transform::Transform;
pub use turning::{Orientation, Turning};

pub use crate::rule::State;

/// The last generation that a universe can reach.
pub const GENERATION_LIMIT: u64 = 1 << 62;
