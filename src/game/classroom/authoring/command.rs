//! What a teacher can do with their sets, and what they are told about it.

use super::changes::TaskChange;
use crate::game::classroom::Delivery;
use crate::library::Lesson;
use crate::teaching::{Flaw, TaskSet};
use crate::text::{Message, messages};

/// The teacher's pages of the Learn tab. Sets and tasks are named by their ids.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum AuthorPage {
    /// The tab has the lessons.
    #[default]
    Closed,
    /// It lists the teacher's sets. A set that is opened or pasted meanwhile joins them.
    Sets,
    Set(u64),
    /// The task's board is on show, in place of the teacher's own.
    Task(u64, u32),
    /// It lists the lessons' steps, to copy into the set.
    Steps(u64),
    Send(u64),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Author {
    Show(AuthorPage),
    /// Makes a task of the selection, or else of the board, in this set or in a new one.
    MakeTask(Option<u64>),
    /// Keeps a set that was made elsewhere, under its own id, so that its answers can be judged here.
    Keep(Box<TaskSet>),
    Set(u64, SetCommand),
    /// Goes from a task to its set, and so back to the teacher's own board.
    CloseTask,
    HideQrCode,
}

#[derive(Clone, Debug, PartialEq)]
pub enum SetCommand {
    Title(String),
    Test(bool),
    Duplicate,
    Delete,
    /// Undoes its deletion, or its replacement by a copy from elsewhere.
    Restore,
    /// Adds the lesson's step with this index.
    CopyStep(&'static Lesson, usize),
    Task(u32, TaskCommand),
    Send(Delivery),
    ShowQrCode,
    /// Saves its file even if it has flaws, because storage has refused it.
    SaveDraft,
}

#[derive(Clone, Debug, PartialEq)]
pub enum TaskCommand {
    Change(TaskChange),
    /// Makes the selection the only place where the pupil may draw.
    TakeArea,
    /// Moves it by this many places.
    Move(isize),
    Duplicate,
    Delete,
    Restore,
    /// Tries the set as a pupil, from this task on.
    Try,
}

messages! {
    pub enum AuthorNotice {
        Deleted { name: Message } => "author-deleted",
        Kept { name: Message } => "author-kept",
        Replaced { name: Message } => "author-replaced",
        AnswersUnfit => "author-answers-unfit",
        StepAdded { name: Message } => "author-step-added",
        TooManyTasks { count: usize } => "author-too-many-tasks",
        SelectArea => "author-select-area",
        AreaTooLarge { side: u64 } => "author-area-too-large",
        LinkCopied => "author-link-copied",
        CodeCopied => "author-code-copied",
        LongLinkCopied { characters: usize, limit: usize } => "link-long-copied",
        NotReady => "author-not-ready",
        NeedsAddress => "author-needs-address",
        TooLongForQrCode { characters: usize, limit: usize } => "author-qr-too-long",
    }
    wraps { Flaw(Flaw), }
}

impl AuthorPage {
    pub fn set(self) -> Option<u64> {
        match self {
            Self::Closed | Self::Sets => None,
            Self::Set(id) | Self::Task(id, _) | Self::Steps(id) | Self::Send(id) => Some(id),
        }
    }
}

impl Author {
    pub fn task(set: u64, task: u32, command: impl Into<TaskCommand>) -> Self {
        Self::Set(set, SetCommand::Task(task, command.into()))
    }
}

impl From<TaskChange> for TaskCommand {
    fn from(change: TaskChange) -> Self {
        Self::Change(change)
    }
}

impl AuthorNotice {
    /// What was deleted can be brought back from its list too, so that notice need not stay.
    pub(in crate::game) fn is_brief(&self) -> bool {
        !matches!(
            self,
            Self::Flaw(_)
                | Self::LongLinkCopied { .. }
                | Self::Replaced { .. }
                | Self::AnswersUnfit
        )
    }
}
