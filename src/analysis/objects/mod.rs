//! Separates a board into objects, and tells what each one is.

mod census;
mod classifier;
mod divide;
mod group_bitmap;
mod interaction;
mod isometry;
pub(crate) mod names;
mod orbit;
mod pattern_matcher;
mod pointing;
mod profile;
mod separation;
mod species;
mod split;

pub(crate) use census::CensusRow;
pub use census::{CensusError, ObjectCensus, find_objects, take_census};
pub use classifier::Classifier;
pub(crate) use classifier::{GroupPart, Object};
use divide::divide;
pub(crate) use group_bitmap::GroupBitmap;
pub(crate) use isometry::Isometry;
pub use names::common_objects;
pub(crate) use orbit::{Orbit, TraceLimit};
pub use pattern_matcher::PatternMatcher;
pub use pointing::object_at;
pub(crate) use profile::{Profile, RuleRange};
pub(crate) use separation::{Patience, Piece, Separation};
pub use species::PatternKind;
pub(crate) use species::{Species, compact};
use split::split;
