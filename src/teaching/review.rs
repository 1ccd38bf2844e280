//! One answer in full: the pupil's board, and why the answer is right or wrong.

use std::sync::Arc;

use super::answers::{Answer, Answers};
use super::posing::{Mistake, PosedTask, Verdict};
use super::set::Task;
use super::vetting::Flaw;
use crate::engine::Snapshot;
use crate::pattern::{Pattern, Point, Rect};
use crate::task::{Budget, Job};

pub struct Review {
    /// This is `None` if the task was skipped.
    pub answer: Option<Answer>,
    /// The answer is to an earlier form of the task, so it is shown and not judged.
    pub is_outdated: bool,
    /// This is `None` until the pupil's board has been made again.
    pub posed: Option<Result<PosedTask, Flaw>>,
    pub verdict: Option<Verdict>,
    pub wrong_cells: Vec<Point>,
    /// This explains each of the wrong cells, unless they are too many.
    pub mistakes: Vec<Mistake>,
    stage: Stage,
}

enum Stage {
    Posing(Job<Result<PosedTask, Flaw>>),
    Judging(Job<Verdict>),
    Done,
}

impl Review {
    pub(crate) fn new(task: &Task, answers: &Answers, of_first_try: bool) -> Self {
        let response = answers.response_to(task);
        Self {
            answer: response.map(|it| if of_first_try { it.first() } else { &it.answer }).cloned(),
            is_outdated: response.is_some_and(|it| it.fingerprint != task.fingerprint()),
            posed: None,
            verdict: None,
            wrong_cells: Vec::new(),
            mistakes: Vec::new(),
            stage: Stage::Posing(task.pose(Some(&answers.name))),
        }
    }

    pub fn is_done(&self) -> bool {
        matches!(self.stage, Stage::Done)
    }

    pub(crate) fn work(&mut self, budget: Budget) {
        if let Stage::Posing(job) = &mut self.stage
            && let Some(posed) = job.work(budget)
        {
            self.stage = Stage::Done;
            if let (Ok(posed), Some(answer), false) = (&posed, &self.answer, self.is_outdated) {
                if let (Answer::Marks(marks), Some(_)) = (answer, posed.to_mark()) {
                    self.wrong_cells = posed.wrong_cells(marks.pattern());
                    self.mistakes = posed.mistakes_if_few(marks.pattern());
                }
                self.stage = Stage::Judging(posed.judge(answer));
            }
            self.posed = Some(posed);
        }
        if let Stage::Judging(job) = &mut self.stage
            && let Some(verdict) = job.work(budget)
        {
            (self.verdict, self.stage) = (Some(verdict), Stage::Done);
        }
    }

    /// Returns what to put on the board, and the part to show, if there is anything to see.
    pub fn board(&self) -> Option<(Snapshot, Rect)> {
        let posed = self.posed.as_ref()?.as_ref().ok()?;
        let mut board = posed.given.clone();
        let own = match &self.answer {
            Some(Answer::Drawing(cells)) if cells.suit(&board.setup) => {
                board.cells = Arc::new(cells.pattern().clone());
                cells.pattern().bounds()
            }
            Some(Answer::Marks(marks)) => marks.pattern().bounds(),
            _ => None,
        };
        // The board that it answered is not known any more.
        if self.is_outdated && !matches!(self.answer, Some(Answer::Drawing(_))) {
            board.cells = Arc::new(Pattern::default());
        }
        let own = own.and_then(|own| own.padded(1).intersection((&board.setup).into()));
        let sight = own.into_iter().fold(posed.sight(), Rect::union);
        (own.is_some() || !board.cells.is_empty()).then_some((board, sight))
    }
}
