//! Finds patterns to order: parents, still lifes, oscillators and spaceships with a SAT solver, and
//! places for a still life by trying them all.

mod board;
mod counter;
mod fewest;
mod formula;
mod parent;
mod periodic;
mod placements;
mod primes;
mod problem;
mod request;
mod solving;
mod stop;
mod sweeps;
mod symmetry;
mod transition;
mod verify;
mod wire;

use serde::{Deserialize, Serialize};

use self::placements::Placements;
pub(crate) use self::placements::placement_bounds;
pub use self::placements::{Aftermath, Group, Place, Product};
pub use self::request::{FindError, Question, Request};
use self::solving::Solving;
pub use self::symmetry::Symmetry;
use crate::pattern::Pattern;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Want {
    Another,
    /// One with fewer cells than the last find.
    Smaller,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Outcome {
    Found(Find),
    None(Proof),
    /// The search was stopped. It goes on if it is asked again.
    Unknown,
}

/// What has been proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Proof {
    WithinBounds,
    /// The target has no parent of any size.
    GardenOfEden,
    /// No still life of any size has the drawing's cells.
    NeverStill,
    NoOther,
    NoneSmaller,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Find {
    /// They are in the board's own coordinates. A still life includes its drawing.
    #[serde(with = "wire::pattern")]
    pub cells: Pattern,
    /// Whether it is proved that nothing within the bounds has fewer cells.
    pub is_smallest: bool,
    /// Only placements have one. `cells` is then the part, at the first of the group's places.
    pub group: Option<Group>,
}

/// One search. It keeps what it has learnt from one find to the next.
pub struct Finder(Method);

enum Method {
    Solving(Box<Solving>),
    Placements(Box<Placements>),
}

impl Finder {
    /// This only checks the request. All the work is left to [`Self::next`].
    pub fn new(request: Request) -> Result<Self, FindError> {
        request.check()?;
        let board = request.board()?;
        Ok(Self(match &request.question {
            Question::Placements { reaction, part, area } => {
                let start = request.snapshot(reaction.clone());
                Method::Placements(Box::new(Placements::new(board, start, part, *area)))
            }
            _ => Method::Solving(Box::new(Solving::new(board, request))),
        }))
    }

    /// Blocks until it has an answer, or `stop` returns true. Each find differs from all earlier
    /// ones, and has been run on the engine.
    pub fn next(&mut self, want: Want, stop: &dyn Fn() -> bool) -> Outcome {
        match (&mut self.0, want) {
            (Method::Solving(solving), _) => solving.next(want, stop),
            (Method::Placements(placements), Want::Another) => placements.next(stop),
            (Method::Placements(_), Want::Smaller) => Outcome::None(Proof::NoneSmaller),
        }
    }
}
