//! The built-in patterns and rule presets, embedded from `assets`.

mod patterns;
mod presets;

pub use patterns::{Entry, Family};
pub use presets::{Group, Preset};
