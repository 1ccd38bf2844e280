//! Lessons and challenges. Their words are in the locale files, under the keys made here.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::patterns::cells_of;
use super::{Entry, MachineGoal};
use crate::pattern::{Pattern, Point, Rect, State};
use crate::rule::{RuleSpec, Setup};
use crate::text::Message;

/// A challenge is a lesson of one step.
#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    pub id: String,
    pub steps: Vec<LessonStep>,
}

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LessonStep {
    /// This is the key of its instruction, and is saved once the step is done, so it must never change.
    pub id: String,
    /// Without a setting, the step goes on with the board of the one before.
    #[serde(default)]
    pub(crate) setting: Option<Setting>,
    /// The learner guesses first. Any answer will do, since the board is about to show the right one.
    #[serde(default)]
    pub guess: Option<Choice>,
    pub task: LessonTask,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum Choice {
    A,
    B,
    C,
}

#[derive(Debug, Default, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Setting {
    /// This is a rule with its board. Without one, it is Life on the plane.
    on: Option<String>,
    cells: Vec<LessonCells>,
    /// This width and height are shown, or else the whole board.
    pub(crate) sight: Option<(u64, u64)>,
    /// The speed is in generations a second.
    pub(crate) speed: Option<u32>,
    /// The same cells are also run under these rules and boards, for comparison.
    beside: Vec<String>,
    /// The learner is to move these cells.
    pub(crate) selected: Option<Rect>,
    pub(crate) asks_why: bool,
    /// The pen starts with this state.
    pub(crate) pen: Option<State>,
}

#[derive(Debug, PartialEq, Deserialize)]
enum LessonCells {
    /// This is a built-in pattern's id, and where its middle goes.
    Entry(String, i64, i64),
    /// This is some RLE, and where its top-left corner goes.
    Cells(String, i64, i64),
}

#[derive(Debug, PartialEq, Deserialize)]
pub enum LessonTask {
    Read,
    /// Answer a question, to which this is the right answer.
    Quiz(Choice),
    /// Mark the cells that are alive in the next generation.
    Mark,
    /// Mark the next generation on one random board after another.
    Practise,
    RunTo(u64),
    /// Stop at the first generation in which the start is back.
    Time(Return),
    /// Run a row of each length up to this one to its fate.
    Rows(usize),
    /// Run the gate with each choice of inputs.
    TruthTable,
    /// Switch the inputs until the outputs show this number.
    Output(u8),
    Make(DrawingGoal),
    Build(MachineGoal),
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum Return {
    Anywhere,
    /// The start is back in its own rectangle, whatever else is on the board outside it.
    InPlace,
}

/// What a drawing must be, and become. A teacher's tasks hold it too, so it is part of their format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DrawingGoal {
    /// The drawing has at least the first number of cells, and at most the second.
    pub(crate) cells: (u32, u32),
    /// It is nothing but this many gliders.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) gliders: Option<usize>,
    /// The drawing leaves this area as the setting has it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) untouched: Option<Rect>,
    /// The drawing changes nothing outside this area.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) within: Option<Rect>,
    /// The drawing has all of the setting's own cells.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) keeps_given: bool,
    /// The setting's own cells are in their place again at this generation.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) given_is_back_at: Option<u64>,
    pub(crate) ending: GoalEnding,
    /// The ending begins between these two generations.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) since: Option<(u64, u64)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum GoalEnding {
    DiesOut,
    Still,
    /// It oscillates, with a period between these two.
    Repeats(u64, u64),
    Glides,
    /// It becomes just the object with this apgcode.
    Becomes(String),
    /// Nothing escapes.
    StaysPut,
    /// It does anything but grow.
    Settles,
    /// It has not settled by this generation.
    Outlasts(u64),
    Grows,
}

impl DrawingGoal {
    /// Counts the given cells that the learner may not change.
    pub(crate) fn fixed_cells(&self, given: &Pattern) -> u32 {
        if self.untouched.is_some() || self.keeps_given { given.population() as u32 } else { 0 }
    }

    /// Returns the least and the most cells besides those.
    pub(crate) fn own_cells(&self, given: &Pattern) -> (u32, u32) {
        let fixed = self.fixed_cells(given);
        (self.cells.0.saturating_sub(fixed), self.cells.1.saturating_sub(fixed))
    }
}

fn read(text: &str) -> Vec<Lesson> {
    ron::from_str(text).expect("the lessons are embedded")
}

impl Lesson {
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Lesson>> =
            LazyLock::new(|| read(include_str!("../../assets/lessons/lessons.ron")));
        &ALL
    }

    /// Returns the challenges, the easiest first.
    pub fn challenges() -> &'static [Self] {
        static ALL: LazyLock<Vec<Lesson>> =
            LazyLock::new(|| read(include_str!("../../assets/lessons/challenges.ron")));
        &ALL
    }

    pub fn name(&self) -> Message {
        Message::new(self.id.clone())
    }

    /// Returns the step with this id, and the setting that it has or goes on with.
    pub(crate) fn find_step(id: &str) -> Option<(&'static LessonStep, &'static Setting)> {
        Self::all().iter().chain(Self::challenges()).find_map(|lesson| {
            let index = lesson.steps.iter().position(|step| step.id == id)?;
            let setting = lesson.steps[..=index].iter().rev().find_map(|it| it.setting.as_ref());
            Some((&lesson.steps[index], setting?))
        })
    }

    /// Returns the next lesson, or the next challenge.
    pub(crate) fn next(&self) -> Option<&'static Self> {
        Self::all().iter().chain(Self::challenges()).skip_while(|it| it.id != self.id).nth(1)
    }
}

impl Choice {
    pub const ALL: [Self; 3] = [Self::A, Self::B, Self::C];
}

impl LessonStep {
    fn text(&self, part: &str) -> Message {
        Message::new(format!("{}-{part}", self.id))
    }

    pub fn instruction(&self) -> Message {
        Message::new(self.id.clone())
    }

    pub fn question(&self) -> Option<Message> {
        self.guess.map(|_| self.text("guess"))
    }

    /// Returns the words of one answer to the guess or the quiz.
    pub fn option(&self, choice: Choice) -> Option<Message> {
        let has_options = self.guess.is_some() || matches!(self.task, LessonTask::Quiz(_));
        has_options.then(|| self.text(["a", "b", "c"][choice as usize]))
    }

    pub fn explanation(&self) -> Option<Message> {
        (self.task != LessonTask::Read).then(|| self.text("done"))
    }
}

fn setup_of(text: &str) -> Setup {
    text.parse::<RuleSpec>().expect("the lessons are embedded").into()
}

impl Setting {
    pub(crate) fn setup(&self) -> Setup {
        setup_of(self.on.as_deref().unwrap_or("B3/S23"))
    }

    pub(crate) fn beside(&self) -> impl Iterator<Item = Setup> {
        self.beside.iter().map(|text| setup_of(text))
    }

    /// Returns the built-in pattern, if that is all that is on the board.
    pub(crate) fn entry(&self) -> Option<&'static Entry> {
        if let [LessonCells::Entry(id, ..)] = &self.cells[..] { Entry::find(id) } else { None }
    }

    pub(crate) fn cells(&self) -> Pattern {
        let rule = self.setup().rule;
        let placed = self.cells.iter().map(|placed| {
            let (LessonCells::Entry(text, x, y) | LessonCells::Cells(text, x, y)) = placed;
            let cells = match placed {
                LessonCells::Entry(..) => Entry::find(text).map(Entry::centred_cells),
                LessonCells::Cells(..) => Some(cells_of(text, &rule)),
            };
            cells.expect("the lessons are embedded").moved(Point::new(*x, *y))
        });
        placed.flat_map(|pattern| pattern.states().collect::<Vec<_>>()).collect()
    }
}
