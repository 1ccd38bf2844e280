//! The Learn tab's pages for a teacher's sets, a pupil's work on one, and the collected answers.

pub(crate) mod authoring;
pub(crate) mod marking;
pub(super) mod solving;
mod typed;
