//! What a pupil can ask for, and what they are told.

use crate::game::classroom::Delivery;
use crate::game::notice::IoError;
use crate::teaching::Answer;
use crate::text::{Message, messages};

#[derive(Clone, Debug, PartialEq)]
pub enum Solve {
    /// Goes on with the work that has this id.
    Resume(u64),
    Delete(u64),
    /// Undoes [`Self::Delete`].
    PutBack(u64),
    /// Begins the open set afresh for another pupil. The work so far stays in the list.
    SomeoneElse,
    /// The field for the name says this now.
    Name(String),
    ChangeName,
    /// Goes on from the name to the tasks.
    Start,
    /// Opens the task with this index. After the last comes handing in.
    GoTo(usize),
    /// Answers the task with this id, or takes the answer back.
    Answer(u32, Option<Answer>),
    /// Judges the answer. A prediction is then final, and the board runs.
    Check,
    /// Sets the board up again, without marks or a drawing that are not yet right.
    Restart,
    HandIn(Delivery),
    Leave,
}

messages! {
    pub enum SolveNotice {
        AnswerFirst => "solve-answer-first",
        NotInTest => "solve-not-in-test",
        BoardFixed => "solve-board-fixed",
        TooManyCells { count: u128, side: u64 } => "solve-too-many-cells",
        NameFirst => "solve-name-first",
        Copied => "solve-copied",
        Restarted => "solve-restarted",
        Deleted { title: Message } => "solve-deleted",
        Unfinished { title: Message } => "solve-unfinished",
        NotKept { cause: IoError } => "solve-not-kept",
    }
}

impl SolveNotice {
    pub(in crate::game) fn is_warning(&self) -> bool {
        matches!(self, Self::NotKept { .. })
    }

    pub(in crate::game) fn is_brief(&self) -> bool {
        !self.is_warning() && !matches!(self, Self::Deleted { .. } | Self::Unfinished { .. })
    }
}
