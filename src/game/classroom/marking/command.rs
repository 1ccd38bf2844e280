//! What the teacher can do with collected answers.

use crate::teaching::HandInId;

#[derive(Clone, Debug, PartialEq)]
pub enum Collect {
    /// Shows the table of the set with this id.
    Show(u64),
    Turn(MarksPage),
    Close,
    /// Reads the clipboard.
    Paste,
    /// The platform has read the clipboard already.
    PasteText(String),
    ChooseFiles,
    /// Keeps the set that has this place among those on offer.
    UseOfferedSet(usize),
    /// Marks the words for this task right or wrong, or takes the mark back.
    MarkWords(HandInId, u32, Option<bool>),
    /// Makes this one count, of those under its name.
    Count(HandInId),
    Remove(HandInId),
    /// Removes all the answers to the set on show.
    RemoveAll,
    /// Puts back what was last removed.
    Undo,
    /// Tries again to store what could not be stored.
    KeepAgain,
    ClearReport,
    Export,
}

/// Tasks are named by their ids.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MarksPage {
    Table,
    /// Lists what became of each link that needs a word.
    Report,
    Task(u32),
    Pupil(HandInId),
    Answer {
        hand_in: HandInId,
        task: u32,
        of_first_try: bool,
    },
}

impl MarksPage {
    pub fn answer(hand_in: HandInId, task: u32) -> Self {
        Self::Answer { hand_in, task, of_first_try: false }
    }
}
