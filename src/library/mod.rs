//! The built-in patterns, rule presets and lessons, embedded from `assets`.

mod caption;
mod claim;
mod family;
mod gate;
mod lessons;
mod patterns;
mod presets;
mod search;
mod trial;

pub use claim::Claim;
pub use family::Family;
pub use gate::Gate;
pub use lessons::{Choice, DrawingGoal, Lesson, LessonTask};
pub(crate) use lessons::{GoalEnding, LessonStep, Return, Setting};
pub use patterns::Entry;
pub use presets::{Preset, PresetGroup};
pub(crate) use search::{Keywords, Query, folded};
pub use trial::MachineGoal;
pub(crate) use trial::{Outcome, Trial};
