//! What a pupil hands in. It holds no verdicts: those are worked out by whoever reads it.
//!
//! These types are a stored format. A change to them needs a new version in [`super::code`].

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::cells::Cells;
use super::set::{Task, TaskSet, is_default, is_within};
use crate::analysis::Fate;
use crate::text::Message;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Answers {
    /// This is the id of the set.
    pub set: u64,
    /// The set's title names it to a teacher who does not have it.
    pub title: String,
    pub name: PupilName,
    /// The time is in seconds since 1970, by the pupil's clock.
    pub handed_in_at: u64,
    /// A task that was skipped has none.
    pub responses: Vec<Response>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Response {
    /// These are the task's id and its [`Task::fingerprint`].
    pub task: u32,
    pub fingerprint: u32,
    pub answer: Answer,
    /// The first answer that the pupil checked, if it was another one. A class that may try until it
    /// is right shows its misconceptions only here.
    #[serde(default, skip_serializing_if = "is_default")]
    pub first_try: Option<Answer>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Answer {
    Marks(Cells),
    Fate(Ending),
    Period(u64),
    /// This is the whole board at generation 0, with what the task gave.
    Drawing(Cells),
    /// This is the index of an option.
    Choice(usize),
    Words(String),
    Seen,
}

/// A fate, as roughly as a pupil is asked to predict it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    DiesOut,
    Still,
    Oscillates,
    Moves,
    /// Some of it stays or goes another way, and ships fly off.
    Scatters,
    Grows,
}

/// One line of text, without the characters that could hide or reorder what is around it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub struct PupilName(String);

impl Answers {
    pub fn response_to(&self, task: &Task) -> Option<&Response> {
        self.responses.iter().find(|response| response.task == task.id)
    }

    pub(super) fn is_sound(&self) -> bool {
        let tasks = BTreeSet::from_iter(self.responses.iter().map(|response| response.task));
        let mut answers =
            self.responses.iter().flat_map(|it| it.first_try.iter().chain([&it.answer]));
        self.responses.len() <= TaskSet::MOST_TASKS
            && tasks.len() == self.responses.len()
            && is_within(&self.title, Task::LONGEST_TITLE)
            && answers.all(|answer| match answer {
                Answer::Words(words) => is_within(words, Task::LONGEST_TEXT),
                _ => true,
            })
    }
}

impl Response {
    pub fn new(task: &Task, answer: Answer) -> Self {
        Self { task: task.id, fingerprint: task.fingerprint(), answer, first_try: None }
    }
}

impl Ending {
    pub const ALL: [Self; 6] =
        [Self::DiesOut, Self::Still, Self::Oscillates, Self::Moves, Self::Scatters, Self::Grows];

    pub fn name(self) -> Message {
        Message::new(match self {
            Self::DiesOut => "task-ending-dies",
            Self::Still => "task-ending-still",
            Self::Oscillates => "task-ending-oscillates",
            Self::Moves => "task-ending-moves",
            Self::Scatters => "task-ending-scatters",
            Self::Grows => "task-ending-grows",
        })
    }
}

impl From<Fate> for Ending {
    fn from(fate: Fate) -> Self {
        match fate {
            Fate::DiedOut { .. } => Self::DiesOut,
            Fate::Still { .. } => Self::Still,
            Fate::Cycle { .. } => Self::Oscillates,
            Fate::Glides { .. } => Self::Moves,
            Fate::Settled { .. } => Self::Scatters,
            Fate::Grows { .. } => Self::Grows,
        }
    }
}

impl PupilName {
    /// The length is in letters.
    pub const LONGEST: usize = 60;

    /// Variants are made from the result, so what it drops is part of the stored format. Accents and
    /// points stay, unlike in `text::is_mark`.
    pub fn new(typed: &str) -> Self {
        let is_hidden = |c: char| {
            let is_invisible =
                matches!(c, '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}');
            is_invisible || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
        };
        let shown = typed.replace(is_hidden, "").replace(char::is_control, " ");
        let line = Vec::from_iter(shown.split_whitespace()).join(" ");
        Self(String::from_iter(line.chars().take(Self::LONGEST)).trim_end().to_owned())
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Names with the same key are one pupil's, and get the same boards.
    pub fn key(&self) -> String {
        self.0.to_lowercase()
    }
}

impl From<String> for PupilName {
    fn from(typed: String) -> Self {
        Self::new(&typed)
    }
}

impl From<PupilName> for String {
    fn from(name: PupilName) -> Self {
        name.0
    }
}
