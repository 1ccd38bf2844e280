//! A teacher's sets, a pupil's work on one, and the answers that a teacher has collected.

pub(super) mod authoring;
mod delivery;
mod marking;
mod printing;
mod routing;
pub(super) mod solving;

pub use authoring::{Author, AuthorPage, Authoring};
pub use delivery::Delivery;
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

    /// Says whether storage has refused a set or some answers, which closing now would lose.
    pub(crate) fn has_unkept_work(&self) -> bool {
        self.authoring.has_unkept_work()
            || self.solving.has_unkept_work()
            || self.marking.failure().is_some()
    }
}
