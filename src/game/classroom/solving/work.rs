//! One pupil's answers to one set, and how they are stored.
//!
//! An entry has three lines: the format's name and version, the set's code, and a [`Record`] in RON.

use serde::{Deserialize, Serialize};

use crate::format::ReadError;
use crate::game::outbox::now;
use crate::teaching::{
    Answer, Answers, Code, CodeError, Coded, PupilName, Response, Task, TaskKind, TaskSet, codes_in,
};
use crate::text::Message;

const FORMAT: &str = "vivarium-work";
const VERSION: &str = "1";
/// Answers to other versions of a task, or under other names, wait in case those come back.
const MOST_KEPT: usize = 3 * TaskSet::MOST_TASKS;

#[derive(Clone)]
pub struct Work {
    pub id: u64,
    set: TaskSet,
    /// A draft that a teacher is trying may have none.
    code: Result<Code, CodeError>,
    /// These are the tasks' own, which are too slow to work out in every frame.
    fingerprints: Vec<u32>,
    record: Record,
}

/// The times are in milliseconds since 1970.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Record {
    /// The name is as it was typed.
    name: String,
    page: Page,
    /// The pupil has not left the set, though the game may have been closed.
    is_open: bool,
    changed_at: u64,
    named_at: u64,
    handed_in_at: Option<u64>,
    answers: Vec<KeptAnswer>,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(super) enum Page {
    #[default]
    Name,
    /// This is the task's id.
    Task(u32),
    HandIn,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct KeptAnswer {
    question: Question,
    pub(super) answer: Option<Answer>,
    /// This is the first answer that was checked.
    pub(super) first_try: Option<Answer>,
    pub(super) status: TaskStatus,
    changed_at: u64,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Question {
    task: u32,
    fingerprint: u32,
    /// This is the key of the name that the board was made from, if it was.
    pupil: Option<String>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum TaskStatus {
    #[default]
    Unchecked,
    Wrong,
    Right,
}

impl KeptAnswer {
    /// A pupil who wiped a wrong answer, and gave no other, has still tried that one.
    fn to_hand_in(&self) -> Option<&Answer> {
        let is_blank = |it: &&Answer| matches!(it, Answer::Words(words) if words.trim().is_empty());
        self.answer.as_ref().filter(|it| !is_blank(it)).or(self.first_try.as_ref())
    }
}

impl Work {
    pub(super) fn new(id: u64, set: TaskSet) -> Self {
        let fingerprints = set.tasks.iter().map(Task::fingerprint).collect();
        Self { id, code: Code::of_tasks(&set), set, fingerprints, record: Record::default() }
    }

    pub fn set(&self) -> &TaskSet {
        &self.set
    }

    pub fn title(&self) -> Message {
        match self.set.title.trim() {
            "" => "solve-untitled".into(),
            title => Message::new("verbatim").with("text", title),
        }
    }

    pub fn typed_name(&self) -> &str {
        &self.record.name
    }

    pub fn name(&self) -> Option<PupilName> {
        Some(PupilName::new(&self.record.name)).filter(|name| !name.as_str().is_empty())
    }

    pub(super) fn page(&self) -> Page {
        self.record.page
    }

    pub(super) fn changed_at(&self) -> u64 {
        self.record.changed_at
    }

    pub(super) fn was_left_open(&self) -> bool {
        self.record.is_open && !self.is_handed_in()
    }

    /// Whether the pupil has done no more than look.
    pub(super) fn is_blank(&self) -> bool {
        let mut answers = self.record.answers.iter().filter_map(KeptAnswer::to_hand_in);
        self.name().is_none() && answers.all(|answer| *answer == Answer::Seen)
    }

    pub fn is_handed_in(&self) -> bool {
        self.record.handed_in_at.is_some() && !self.has_changed_since_handing_in()
    }

    pub fn has_changed_since_handing_in(&self) -> bool {
        let Record { handed_in_at, named_at, answers, .. } = &self.record;
        let mut answers = answers.iter().filter(|it| it.answer != Some(Answer::Seen));
        handed_in_at.is_some_and(|at| *named_at > at || answers.any(|it| it.changed_at > at))
    }

    fn question(&self, index: usize) -> Question {
        let task = &self.set.tasks[index];
        let name = self.name().filter(|_| task.has_variants());
        Question {
            task: task.id,
            fingerprint: self.fingerprints[index],
            pupil: name.map(|it| it.key()),
        }
    }

    fn find(&self, index: usize) -> Option<&KeptAnswer> {
        let question = self.question(index);
        self.record.answers.iter().find(|it| it.question == question)
    }

    pub(super) fn kept(&self, index: usize) -> KeptAnswer {
        let blank = || KeptAnswer { question: self.question(index), ..KeptAnswer::default() };
        self.find(index).cloned().unwrap_or_else(blank)
    }

    pub fn is_answered(&self, index: usize) -> bool {
        self.find(index).and_then(KeptAnswer::to_hand_in).is_some()
    }

    /// A test tells nothing, even of what was checked before the set became one.
    pub fn status(&self, index: usize) -> TaskStatus {
        self.find(index).filter(|_| !self.set.is_test).map(|it| it.status).unwrap_or_default()
    }

    /// Returns the indices of the tasks that ask for an answer and have none.
    pub fn unanswered(&self) -> impl Iterator<Item = usize> {
        let asks = |index: usize| self.set.tasks[index].kind != TaskKind::Read;
        (0..self.set.tasks.len()).filter(move |&index| asks(index) && !self.is_answered(index))
    }

    /// Returns the time of a change. It is later than the last, whatever the clock does.
    fn stamp(&mut self) -> u64 {
        self.record.changed_at = now().max(self.record.changed_at.saturating_add(1));
        self.record.changed_at
    }

    pub(super) fn put(&mut self, index: usize, kept: &KeptAnswer) {
        let blank = KeptAnswer::default();
        let old = self.find(index).unwrap_or(&blank);
        let is_same_answer = old.answer == kept.answer && old.first_try == kept.first_try;
        if !is_same_answer || old.status != kept.status {
            let changed_at = self.stamp();
            self.insert(KeptAnswer { changed_at, ..kept.clone() });
        }
    }

    fn insert(&mut self, kept: KeptAnswer) {
        let current = Vec::from_iter((0..self.set.tasks.len()).map(|index| self.question(index)));
        let answers = &mut self.record.answers;
        answers.retain(|it| it.question != kept.question);
        answers.push(kept);
        if answers.len() > MOST_KEPT
            && let Some(oldest) = answers.iter().position(|it| !current.contains(&it.question))
        {
            answers.remove(oldest);
        }
    }

    pub(super) fn set_name(&mut self, typed: &str) {
        self.record.name = typed.chars().take(PupilName::LONGEST).collect();
        self.record.named_at = self.stamp();
    }

    pub(super) fn turn_to(&mut self, page: Page) {
        (self.record.page, self.record.is_open) = (page, true);
        self.stamp();
    }

    /// Makes this the latest work, which a link to its set goes on with.
    pub(super) fn come_after(&mut self, other: &Self) {
        self.record.changed_at = self.record.changed_at.max(other.changed_at());
    }

    pub(super) fn leave(&mut self) {
        self.record.is_open = false;
        self.stamp();
    }

    pub(super) fn note_handing_in(&mut self) {
        self.record.handed_in_at = Some(self.stamp());
    }

    /// Takes another version of the set, and says whether it differs.
    pub(super) fn update(&mut self, set: TaskSet) -> bool {
        let differs = set != self.set;
        if differs {
            *self = Self { record: std::mem::take(&mut self.record), ..Self::new(self.id, set) };
        }
        differs
    }

    /// Takes whatever another window changed later. Says whether this has something that it lacks.
    pub(super) fn merge(&mut self, stored: Self) -> bool {
        let Self { set, record: theirs, .. } = stored;
        let is_later = |kept: &KeptAnswer, than: &Record| {
            !than
                .answers
                .iter()
                .any(|it| it.question == kept.question && it.changed_at >= kept.changed_at)
        };
        let has_more = self.record.named_at > theirs.named_at
            || self.record.answers.iter().any(|it| is_later(it, &theirs));
        if theirs.named_at > self.record.named_at {
            (self.record.name, self.record.named_at) = (theirs.name, theirs.named_at);
        }
        if theirs.changed_at > self.record.changed_at {
            self.update(set);
            let record = &mut self.record;
            (record.page, record.is_open) = (theirs.page, theirs.is_open);
            record.changed_at = theirs.changed_at;
        }
        self.record.handed_in_at = self.record.handed_in_at.max(theirs.handed_in_at);
        for kept in theirs.answers {
            if is_later(&kept, &self.record) {
                self.insert(kept);
            }
        }
        has_more
    }

    /// Returns what is handed in, whether it was checked or not.
    pub fn answers(&self) -> Answers {
        let responses = (0..self.set.tasks.len()).filter_map(|index| {
            let kept = self.find(index)?;
            let answer = kept.to_hand_in()?.clone();
            let first_try = kept.first_try.clone().filter(|it| *it != answer);
            let Question { task, fingerprint, .. } = kept.question;
            Some(Response { task, fingerprint, answer, first_try })
        });
        Answers {
            set: self.set.id,
            title: self.set.title.clone(),
            name: self.name().unwrap_or_default(),
            handed_in_at: self.record.handed_in_at.unwrap_or_else(now) / 1000,
            responses: responses.collect(),
        }
    }

    pub(super) fn to_bytes(&self) -> Option<Vec<u8>> {
        let (code, record) =
            (self.code.as_ref().ok()?.as_str(), ron::to_string(&self.record).ok()?);
        Some(format!("{FORMAT} {VERSION}\n{code}\n{record}\n").into_bytes())
    }

    pub(super) fn read(id: u64, bytes: &[u8]) -> Result<Self, ReadError> {
        const DAMAGED: ReadError = ReadError::SavedBoardDamaged;
        let mut lines = bytes.splitn(3, |&byte| byte == b'\n').map(String::from_utf8_lossy);
        match lines.next().as_deref().and_then(|line| line.split_once(' ')) {
            Some((FORMAT, VERSION)) => {}
            Some((FORMAT, other)) => {
                return Err(ReadError::SavedBoardOtherVersion { version: other.to_owned() });
            }
            _ => return Err(DAMAGED),
        }
        let set = lines.next().and_then(|line| codes_in(&line).next()?.read().ok());
        let record = lines.next().and_then(|line| ron::from_str::<Record>(&line).ok());
        match (set, record) {
            (Some(Coded::Tasks(set)), Some(record)) if record.answers.len() <= MOST_KEPT => {
                Ok(Self { record, ..Self::new(id, set) })
            }
            _ => Err(DAMAGED),
        }
    }
}
