//! What becomes of a pattern, what its objects are called, and why a cell lives or dies.

mod cell_list;
mod course;
mod disjoint_sets;
mod explain;
mod fate;
mod gliders;
mod objects;
mod row_links;
mod sparse_stepper;
mod trajectory;
pub(crate) mod window;

use cell_list::Cell;
use disjoint_sets::DisjointSets;
pub(crate) use explain::forecast::Forecast;
pub use explain::forecast::forecast;
pub(crate) use explain::why::Why;
pub use explain::why::why;
pub use fate::Fate;
pub(crate) use fate::ash::Ash;
pub(crate) use fate::growing_ash::census_of_growth;
pub(crate) use fate::identification::identify_with_past;
pub use fate::identification::{Identity, identify_pattern};
pub(crate) use fate::quick_ash::{QuickAsh, QuickCensus};
pub use fate::watcher::FateWatcher;
pub use gliders::{Glider, GliderSpacing};
pub use objects::{
    CensusError, Classifier, ObjectCensus, PatternKind, PatternMatcher, common_objects,
    find_objects, object_at, take_census,
};
pub(crate) use objects::{CensusRow, Object, Profile, RuleRange, Species};
use sparse_stepper::SparseStepper;
