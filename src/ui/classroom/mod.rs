//! The screens for a teacher's tasks.

pub(super) mod solving;
