//! A set of tasks, as a teacher keeps it and as a pupil receives it.
//!
//! These types are a stored format. A change to them needs a new version in [`super::code`].

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::cells::{Cells, is_small_area};
use super::vetting::Flaw;
use crate::engine::Snapshot;
use crate::library::{DrawingGoal, Lesson, LessonStep, LessonTask, MachineGoal, Setting};
use crate::pattern::{Pattern, Rect};
use crate::rule::{Rule, Setup, Topology, with_table};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TaskSet {
    /// It is random, and stays through every edit, so that answers find their set.
    pub id: u64,
    pub title: String,
    /// A pupil is not told whether an answer is right, or why.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_test: bool,
    pub tasks: Vec<Task>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Task {
    /// It is random, and stays through every edit and move, so that an answer finds its task.
    pub id: u32,
    pub title: String,
    pub instruction: String,
    /// This is shown after a right answer, and printed in the key.
    #[serde(default, skip_serializing_if = "is_default")]
    pub explanation: String,
    pub kind: TaskKind,
    pub board: TaskBoard,
    /// Each pupil gets another board of like difficulty, made from their name.
    #[serde(default, skip_serializing_if = "is_default")]
    pub varies: bool,
    /// The board is that of the lesson's step with this id, and has that step's speed, frames and switches.
    #[serde(default, skip_serializing_if = "is_default")]
    pub step: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub enum TaskKind {
    /// Mark the cells that are alive this many generations on.
    Mark(u64),
    /// Predict how the run ends.
    Fate,
    /// Predict the period that it ends with.
    Period,
    Make(DrawingGoal),
    /// Complete the machine of the lesson's step.
    Build,
    /// Choose one of the options. `right` is its index.
    Choose {
        options: Vec<String>,
        right: usize,
    },
    /// Answer in words, which only the teacher can judge.
    Write,
    /// Read and look. There is nothing to answer.
    Read,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct TaskBoard {
    #[serde(with = "with_table", skip_serializing_if = "is_default")]
    rule: Rule,
    #[serde(skip_serializing_if = "is_default")]
    grid: Option<Topology>,
    #[serde(skip_serializing_if = "is_default")]
    cells: Cells,
}

pub(super) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

pub(super) fn is_within(text: &str, most_letters: usize) -> bool {
    text.chars().nth(most_letters).is_none()
}

impl TaskSet {
    pub const MOST_TASKS: usize = 40;

    pub fn task(&self, id: u32) -> Option<&Task> {
        self.tasks.iter().find(|task| task.id == id)
    }

    /// Whether the pupil's name is needed before the first task.
    pub fn varies(&self) -> bool {
        self.tasks.iter().any(Task::has_variants)
    }

    /// Whether the editor could have made it. It may still be a draft, with [`Flaw`]s.
    pub(super) fn is_sound(&self) -> bool {
        let ids = BTreeSet::from_iter(self.tasks.iter().map(|task| task.id));
        self.tasks.len() <= Self::MOST_TASKS
            && ids.len() == self.tasks.len()
            && is_within(&self.title, Task::LONGEST_TITLE)
            && self.tasks.iter().all(Task::is_sound)
    }
}

impl Task {
    /// The lengths are in letters.
    pub(crate) const LONGEST_TITLE: usize = 80;
    pub const LONGEST_TEXT: usize = 2000;
    pub(crate) const LONGEST_OPTION: usize = 200;
    pub(crate) const MOST_OPTIONS: usize = 6;
    pub(crate) const MOST_AHEAD: u64 = 20;

    pub fn new(id: u32, kind: TaskKind, board: TaskBoard) -> Self {
        let [title, instruction, explanation] = Default::default();
        Self { id, title, instruction, explanation, kind, board, varies: false, step: None }
    }

    /// Returns a hash of what an answer is an answer to. The words, the right option and a drawing's
    /// goal are left out, so a teacher may mend those and have the same answers judged again.
    pub fn fingerprint(&self) -> u32 {
        let question = match &self.kind {
            TaskKind::Mark(ahead) => (0, *ahead),
            TaskKind::Fate => (1, 0),
            TaskKind::Period => (2, 0),
            TaskKind::Make(_) => (3, 0),
            TaskKind::Build => (4, 0),
            TaskKind::Choose { options, .. } => (5, options.len() as u64),
            TaskKind::Write => return 6,
            TaskKind::Read => return 7,
        };
        let text = ron::to_string(&(question, self.varies, &self.board));
        let hash = Sha256::digest(text.expect("a task is plain data"));
        u32::from_le_bytes([hash[0], hash[1], hash[2], hash[3]])
    }

    /// Whether the board is made from the pupil's name.
    pub(crate) fn has_variants(&self) -> bool {
        self.varies && self.kind.can_vary()
    }

    /// Returns the only areas where the pupil may draw, if there is such a limit.
    pub(crate) fn areas_to_draw_in(&self) -> Vec<Rect> {
        match &self.kind {
            TaskKind::Make(goal) => Vec::from_iter(goal.within),
            _ => self.machine_goal().map_or(Vec::new(), |goal| goal.frames.clone()),
        }
    }

    /// Returns those areas, and any that is to be left alone.
    pub(crate) fn framed_areas(&self) -> Vec<Rect> {
        let untouched = if let TaskKind::Make(goal) = &self.kind { goal.untouched } else { None };
        self.areas_to_draw_in().into_iter().chain(untouched).collect()
    }

    pub(crate) fn lesson_step(&self) -> Option<(&'static LessonStep, &'static Setting)> {
        Lesson::find_step(self.step.as_deref()?)
    }

    pub(crate) fn machine_goal(&self) -> Option<&'static MachineGoal> {
        match (&self.kind, &self.lesson_step()?.0.task) {
            (TaskKind::Build, LessonTask::Build(goal)) => Some(goal),
            _ => None,
        }
    }

    /// Another release may have changed the lesson. That spoils this task, and not its whole set.
    pub(super) fn has_its_lessons_machine(&self) -> bool {
        let is_its_board = |(_, setting)| Ok(&self.board) == TaskBoard::of(setting).as_ref();
        self.machine_goal().is_some() && self.lesson_step().is_some_and(is_its_board)
    }

    fn is_sound(&self) -> bool {
        let has_sound_kind = match &self.kind {
            TaskKind::Mark(ahead) => (1..=Self::MOST_AHEAD).contains(ahead),
            TaskKind::Make(goal) => is_sound_goal(goal),
            TaskKind::Choose { options, right } => {
                options.len() <= Self::MOST_OPTIONS
                    && *right < options.len()
                    && options.iter().all(|it| is_within(it, Self::LONGEST_OPTION))
            }
            TaskKind::Fate
            | TaskKind::Period
            | TaskKind::Build
            | TaskKind::Write
            | TaskKind::Read => true,
        };
        has_sound_kind
            && is_within(&self.title, Self::LONGEST_TITLE)
            && is_within(&self.instruction, Self::LONGEST_TEXT)
            && is_within(&self.explanation, Self::LONGEST_TEXT)
            && TaskBoard::new(self.board.setup(), self.board.cells()).is_ok()
            && self.board.cells.suit(&self.board.setup())
    }
}

fn is_sound_goal(goal: &DrawingGoal) -> bool {
    const LONGEST_WAIT: u64 = 10_000;
    goal.untouched.into_iter().chain(goal.within).all(is_small_area)
        && goal.given_is_back_at.is_none_or(|generation| generation <= LONGEST_WAIT)
}

impl TaskKind {
    /// Whether each pupil can get a board of their own. The words of other kinds speak of one board.
    pub(crate) fn can_vary(&self) -> bool {
        matches!(self, Self::Mark(_) | Self::Fate | Self::Period)
    }
}

impl TaskBoard {
    /// Every answer is run on a board of its own, so a finite one is no larger than this.
    pub(crate) const LONGEST_SIDE: u64 = 1024;

    pub fn new(setup: Setup, cells: &Pattern) -> Result<Self, Flaw> {
        let board = Rect::from(&setup);
        if setup.grid.is_some() && board.width.max(board.height) > Self::LONGEST_SIDE {
            return Err(Flaw::BoardTooLarge { side: Self::LONGEST_SIDE });
        }
        setup.check()?;
        let too_many = Flaw::TooManyCells { count: Cells::MOST, side: Cells::LONGEST_SIDE };
        Ok(Self { rule: setup.rule, grid: setup.grid, cells: Cells::new(cells).ok_or(too_many)? })
    }

    pub(super) fn of(setting: &Setting) -> Result<Self, Flaw> {
        Self::new(setting.setup(), &setting.cells())
    }

    pub fn setup(&self) -> Setup {
        Setup { rule: self.rule.clone(), grid: self.grid }
    }

    pub fn cells(&self) -> &Pattern {
        self.cells.pattern()
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot::new(self.setup(), self.cells().clone())
    }
}
