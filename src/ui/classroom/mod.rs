//! The screens of a teacher's sets, of a pupil's work on one, and of the collected answers.

pub(super) mod marking;
