//! One pupil's answers as the teacher keeps them.
//!
//! They are stored as three lines: `vivarium-hand-in 1`, the [`TeachersNotes`] in RON, and the code.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::answers::{Answer, Answers};
use super::code::{Code, CodeError, Coded, FoundCode, codes_in};
use super::collecting::Source;
use super::set::Task;

const SIGNATURE: &str = "vivarium-hand-in ";
const VERSION: &str = "1";

/// The same answers under the same name have the same id, whenever they were handed in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct HandInId {
    pub set: u64,
    pub(crate) hash: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct HandIn {
    pub id: HandInId,
    pub answers: Arc<Answers>,
    pub notes: TeachersNotes,
    code: Code,
}

/// The times are in milliseconds since 1970, by the teacher's clock.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct TeachersNotes {
    pub source: Source,
    pub received_at: u64,
    /// The teacher last said that this one counts, of those under its name. It is 0 if they never did.
    pub chosen_at: u64,
    /// Says whether the words are right, by the task's id. `None` is a mark that was taken back.
    pub words: BTreeMap<u32, Option<bool>>,
}

impl HandIn {
    pub(super) fn read(code: FoundCode) -> Result<Self, CodeError> {
        let Coded::Answers(answers) = code.read()? else { return Err(CodeError::AnswersDamaged) };
        // The hash names the stored entry. RON would escape a rare letter or not, by the compiler's
        // version of Unicode.
        let contents = serde_json::to_vec(&(&answers.name, &answers.responses));
        let hash = Sha256::digest(contents.expect("answers are plain data"));
        let hash = u64::from_le_bytes(std::array::from_fn(|index| hash[index]));
        Ok(Self {
            id: HandInId { set: answers.set, hash },
            code: Code::of_answers(&answers)?,
            answers: Arc::new(answers),
            notes: TeachersNotes::default(),
        })
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, CodeError> {
        const DAMAGED: CodeError = CodeError::AnswersDamaged;
        let mut lines = str::from_utf8(bytes).map_err(|_| DAMAGED)?.lines();
        let mut line = || lines.next().ok_or(DAMAGED);
        if line()?.strip_prefix(SIGNATURE).ok_or(DAMAGED)? != VERSION {
            return Err(CodeError::NewerVersion);
        }
        let notes = ron::from_str(line()?).map_err(|_| DAMAGED)?;
        Ok(Self { notes, ..Self::read(codes_in(line()?).next().ok_or(DAMAGED)?)? })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let notes = ron::to_string(&self.notes).expect("notes are plain data");
        format!("{SIGNATURE}{VERSION}\n{notes}\n{}\n", self.code.as_str()).into_bytes()
    }

    /// Takes the time of `repeat` if that is later, and says whether it did. A pupil who goes back to
    /// earlier answers means those to count.
    pub(crate) fn take_later_time(&mut self, repeat: &Self) -> bool {
        let is_later = repeat.answers.handed_in_at > self.answers.handed_in_at;
        if is_later {
            (self.answers, self.code) = (repeat.answers.clone(), repeat.code.clone());
        }
        is_later
    }

    /// Of those under one name, the highest counts: the teacher's choice, or else the latest.
    pub(super) fn rank(&self) -> impl Ord + use<> {
        (self.notes.chosen_at, self.answers.handed_in_at, self.notes.received_at, self.id)
    }

    pub(crate) fn words_for(&self, task: &Task) -> Option<&str> {
        self.words_for_id(task.id)
    }

    fn words_for_id(&self, task: u32) -> Option<&str> {
        match &self.answers.responses.iter().find(|it| it.task == task)?.answer {
            Answer::Words(words) => Some(words.trim()),
            _ => None,
        }
    }

    /// A mark on words holds for the same words in the pupil's other hand-ins. Returns the one whose
    /// mark holds for this one.
    pub(super) fn marked_in<'a>(&'a self, task: u32, namesakes: &[&'a Self]) -> Option<&'a Self> {
        let marked = namesakes.iter().copied().filter(|it| it.notes.words.contains_key(&task));
        let alike = marked.filter(|it| it.words_for_id(task) == self.words_for_id(task));
        alike.max_by_key(|it| (it.id == self.id, it.rank()))
    }

    /// Returns the marks that it has only through `other`. Both are among `namesakes`.
    pub(crate) fn marks_from(&self, other: &Self, namesakes: &[&Self]) -> Vec<(u32, Option<bool>)> {
        let is_from_it = |task| self.marked_in(task, namesakes).is_some_and(|it| it.id == other.id);
        let marks = other.notes.words.iter().map(|(&task, &mark)| (task, mark));
        marks.filter(|&(task, _)| is_from_it(task)).collect()
    }
}
