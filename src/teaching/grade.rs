//! What the table needs to know of one response. The reason waits until the teacher asks for it.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::answers::{Answer, Response};
use super::posing::{Mistake, PosedTask, Verdict};
use super::quick_judging::judge_quickly;
use super::set::TaskKind;
use crate::pattern::{Pattern, Point, Rect, Turning};
use crate::rule::Rule;
use crate::task::Progress;
use crate::text::Message;

/// Marks with more mistakes than this were scribbled, and explaining each would hold up a frame.
const MOST_EXPLAINED: usize = 400;

/// What a cell of the table shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Right,
    RightLater,
    Wrong,
    Skipped,
    /// They wait for the teacher's mark.
    Words,
    /// The task was only to be read.
    Seen,
    /// The task has been changed since it was answered.
    Outdated,
    /// The task has a flaw, and so no solution.
    Unjudged,
    Waiting,
}

pub(super) struct Grade {
    pub(super) outcome: Outcome,
    /// These three are about the first try.
    pub(super) was_right: bool,
    pub(super) wrong_cells: Vec<Point>,
    /// Each is here once, with whether the cell was marked or missed.
    pub(super) reasons: Vec<(bool, Message)>,
    /// A right drawing has its [`shape_of`].
    pub(super) shape: Option<u64>,
}

/// Returns a hash that stays the same when the cells are moved, turned or flipped.
fn shape_of(cells: &Pattern, rule: &Rule) -> Option<u64> {
    let hash = |turned: Pattern| {
        let (corner, mut hasher) =
            (turned.bounds().map_or(Point::ORIGIN, Rect::corner), DefaultHasher::new());
        for (cell, state) in turned.states() {
            (cell.x - corner.x, cell.y - corner.y, state).hash(&mut hasher);
        }
        hasher.finish()
    };
    Turning::all(rule).map(|turning| hash(turning.apply(cells, rule))).min()
}

impl Outcome {
    pub fn is_right(self) -> bool {
        matches!(self, Self::Right | Self::RightLater)
    }

    pub fn name(self) -> Message {
        Message::new(match self {
            Self::Right => "marks-right",
            Self::RightLater => "marks-right-later",
            Self::Wrong => "marks-wrong",
            Self::Skipped => "marks-skipped",
            Self::Words => "marks-words",
            Self::Seen => "marks-seen",
            Self::Outdated => "marks-outdated",
            Self::Unjudged => "marks-unjudged",
            Self::Waiting => "marks-waiting",
        })
    }
}

impl From<Outcome> for Grade {
    fn from(outcome: Outcome) -> Self {
        let was_right = outcome == Outcome::Right;
        Self { outcome, was_right, wrong_cells: Vec::new(), reasons: Vec::new(), shape: None }
    }
}

impl Response {
    pub fn first(&self) -> &Answer {
        self.first_try.as_ref().unwrap_or(&self.answer)
    }
}

impl PosedTask {
    pub(super) async fn grade(&self, response: &Response, progress: &Progress) -> Grade {
        let Some(is_right) = self.is_right(&response.answer, progress).await else {
            let is_words = matches!(response.answer, Answer::Words(_));
            return if is_words { Outcome::Words } else { Outcome::Seen }.into();
        };
        let was_right = match &response.first_try {
            // No tally is made of first drawings.
            Some(Answer::Drawing(_)) if !is_right => false,
            Some(first) => self.is_right(first, progress).await == Some(true),
            None => is_right,
        };
        let mut grade = Grade::from(match (is_right, was_right) {
            (true, true) => Outcome::Right,
            (true, false) => Outcome::RightLater,
            (false, _) => Outcome::Wrong,
        });
        grade.was_right = was_right;
        if let (Answer::Drawing(cells), true) = (&response.answer, is_right) {
            grade.shape = shape_of(cells.pattern(), &self.given.setup.rule);
        }
        if let (Answer::Marks(marks), TaskKind::Mark(_)) = (response.first(), &self.task.kind)
            && !was_right
        {
            grade.wrong_cells = self.wrong_cells(marks.pattern());
            for Mistake { is_marked, reason, .. } in self.mistakes_if_few(marks.pattern()) {
                let reason = (is_marked, reason);
                if !grade.reasons.contains(&reason) {
                    grade.reasons.push(reason);
                }
            }
        }
        grade
    }

    pub(super) fn mistakes_if_few(&self, marks: &Pattern) -> Vec<Mistake> {
        let is_few = self.wrong_cells(marks).len() <= MOST_EXPLAINED;
        if is_few { self.mistakes(marks) } else { Vec::new() }
    }

    /// Agrees with [`Self::judge`], and returns `None` for what that leaves unjudged.
    async fn is_right(&self, answer: &Answer, progress: &Progress) -> Option<bool> {
        if let (TaskKind::Make(goal), Answer::Drawing(drawing)) = (&self.task.kind, answer)
            && let Some(is_right) = judge_quickly(goal, drawing, &self.given, progress).await
        {
            return Some(is_right);
        }
        match self.judge(answer).run_within(progress).await {
            Verdict::Unjudged => None,
            verdict => Some(verdict == Verdict::Right),
        }
    }
}
