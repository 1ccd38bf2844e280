//! A teacher's sets, a pupil's work on one, and the answers that a teacher has collected.

pub(super) mod authoring;
mod marking;
mod printing;
mod routing;
pub(super) mod solving;

pub use authoring::{Author, Authoring};
pub use marking::{Collect, Concern, MOST_FOR_A_SET, Marking, MarksPage};
pub use printing::{Print, Printing};
pub use solving::{Solve, SolveNotice, Solving};

pub struct Classroom {
    pub authoring: Authoring,
    pub solving: Solving,
    pub marking: Marking,
    pub printing: Printing,
}

impl Classroom {
    pub(super) fn new(entropy: u64) -> Self {
        Self {
            authoring: Authoring::new(entropy),
            solving: Solving::new(entropy),
            marking: Marking::default(),
            printing: Printing::default(),
        }
    }
}
