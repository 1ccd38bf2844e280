//! The commands that put cells in an exact place and phase, and what can come of them.

use super::command::LoadId;
use super::opening::Opening;
use super::saving::FileRef;
use crate::pattern::{Point, Turning};
use crate::text::messages;

#[derive(Clone, Debug, PartialEq)]
pub enum Arrange {
    /// Takes up a pattern that has been read, to stamp.
    PickUp(Box<Opening>),
    /// Asks the user for a file to stamp.
    InsertFile,
    /// The platform has begun to read that file, and will answer with [`super::Reply::Read`].
    ReadingStamp(LoadId, FileRef),
    /// Lays the clipboard's cells where they were copied from.
    PasteInPlace,
    /// The platform has read the clipboard already.
    PasteTextInPlace(String),
    /// Moves the top left of the ghost's live cells, or else the selection with its cells.
    Move(Coordinate),
    /// Moves the selection, and leaves its cells where they are.
    MoveFrame(Coordinate),
    SetWidth(u64),
    SetHeight(u64),
    /// Runs the ghost for this many generations, before it is turned.
    SetPhase(u64),
    SetOrientation(Turning),
    /// Makes the ghost stay where it is, or follow the pointer again.
    Pin(bool),
    /// Runs one part of the board for this many generations, while the other holds still.
    Advance(Part, u64),
    /// Shows copies of the selection, which [`Self::Repeat`] then lays on the board.
    PlanRepeat,
    SetRepeat(RepeatChange),
    Repeat,
    /// Gives up on the phase, the advance or the copies that are being worked out.
    Stop,
    /// Shows the ghost, or else the selection with any copies that are planned.
    FitSelection,
}

impl Arrange {
    pub fn pick_up(opening: impl Into<Opening>) -> Self {
        Self::PickUp(Box::new(opening.into()))
    }

    /// Says whether it edits the board, or prepares to.
    pub(super) fn changes_cells(&self, has_ghost: bool) -> bool {
        match self {
            Self::Move(_) => !has_ghost,
            Self::PasteInPlace | Self::PasteTextInPlace(_) => true,
            Self::Advance(..) | Self::PlanRepeat | Self::Repeat => true,
            _ => false,
        }
    }
}

/// Each names only what it changes, because one frame can bring two.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Coordinate {
    X(i64),
    Y(i64),
}

impl Coordinate {
    pub(super) fn set_in(self, point: Point) -> Point {
        match self {
            Self::X(x) => Point { x, ..point },
            Self::Y(y) => Point { y, ..point },
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Selection,
    Rest,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RepeatChange {
    Copies(u64),
    /// Each copy is this far from the one before.
    Offset(Coordinate),
    /// Each copy is this much older than the one before.
    Generations(u64),
}

/// Says what becomes of a pattern that is taken up.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Handling {
    /// It stays in hand, to be stamped again and again.
    Stamp,
    /// It is stamped once, and is then selected.
    Paste,
    /// It is a paste that lands at once, where its text says.
    PasteInPlace,
    /// It is the still life that Find looks for places for.
    Part,
}

messages! {
    pub enum ArrangeNotice {
        RuleTaken { rule: String } => "paste-rule-taken",
        PlaceOffBoard => "paste-off-board",
        RestEmpty => "advance-rest-empty",
        OddGenerations => "advance-odd",
        CannotRun => "advance-cannot-run",
        Overtaken => "advance-overtaken",
        TooManyCopies { max: u64 } => "repeat-too-many-copies",
        TooManyCopiedCells { max: u128 } => "repeat-too-many-cells",
        CopyOffBoard { number: u64 } => "repeat-off-board",
    }
}
