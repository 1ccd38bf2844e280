//! What a class made of one task. It counts first tries, which is where the misconceptions show.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::Arc;

use super::answers::{Answer, Ending};
use super::cells::Cells;
use super::grade::Outcome;
use super::grader::Grader;
use super::marks_table::MarksTable;
use super::posing::{PosedTask, Solution};
use super::set::{Task, TaskKind};
use crate::pattern::Point;
use crate::text::Message;

#[derive(Default)]
pub struct Tally {
    /// This many pupils' answers were judged.
    pub answered: usize,
    /// This is `None` where the boards differ by pupil.
    pub posed: Option<Arc<PosedTask>>,
    /// Says how many pupils got each cell wrong, if they all had one board.
    pub wrong_cells: BTreeMap<Point, usize>,
    /// The most common is first.
    pub reasons: Vec<ReasonCount>,
    pub choices: Vec<ChoiceCount>,
    /// These are the right drawings that were handed in, the most common first.
    pub drawings: Vec<DrawingCount>,
}

/// This many pupils drew it, wherever they put it and whichever way round.
pub struct DrawingCount {
    pub cells: Cells,
    pub pupils: usize,
    shape: u64,
}

/// This many pupils marked, or missed, at least one cell of this kind.
#[derive(Debug, PartialEq)]
pub struct ReasonCount {
    pub is_marked: bool,
    pub reason: Message,
    pub pupils: usize,
}

/// An option, a fate or a period, and how many chose it.
#[derive(Debug, PartialEq)]
pub struct ChoiceCount {
    pub answer: Answer,
    pub pupils: usize,
    /// Where the boards differ, it was right for this many of them.
    pub right_for: usize,
    /// It is right for everyone.
    pub is_solution: bool,
}

fn solution(task: &Task, posed: Option<&PosedTask>) -> Option<Answer> {
    match (&task.kind, posed.map(|it| &it.solution)) {
        (TaskKind::Choose { right, .. }, _) => Some(Answer::Choice(*right)),
        (TaskKind::Fate, Some(Solution::Fate(fate))) => Some(Answer::Fate((*fate).into())),
        (TaskKind::Period, Some(Solution::Fate(fate))) => Some(Answer::Period(fate.period())),
        _ => None,
    }
}

impl Tally {
    pub(crate) fn of(task: &Task, table: &MarksTable, grader: &Grader) -> Self {
        let mut tally = Self { posed: grader.common(task), ..Self::default() };
        let solution = solution(task, tally.posed.as_deref());
        let count = |answer| {
            let is_solution = solution.as_ref() == Some(&answer);
            ChoiceCount { answer, pupils: 0, right_for: 0, is_solution }
        };
        tally.choices = match &task.kind {
            TaskKind::Choose { options, .. } => {
                (0..options.len()).map(Answer::Choice).map(count).collect()
            }
            TaskKind::Fate => Ending::ALL.into_iter().map(Answer::Fate).map(count).collect(),
            _ => solution.iter().cloned().map(count).collect(),
        };
        for hand_in in table.counted().map(|row| &row.hand_in) {
            let judged = grader.grade(task, hand_in.id).zip(hand_in.answers.response_to(task));
            let Some((grade, response)) = judged else { continue };
            if !(grade.outcome.is_right() || grade.outcome == Outcome::Wrong) {
                continue;
            }
            tally.answered += 1;
            for &cell in grade.wrong_cells.iter().filter(|_| tally.posed.is_some()) {
                *tally.wrong_cells.entry(cell).or_default() += 1;
            }
            grade.reasons.iter().for_each(|(is_marked, it)| tally.add_reason(*is_marked, it));
            if let (Answer::Drawing(cells), Some(shape)) = (&response.answer, grade.shape) {
                tally.add_drawing(cells, shape);
            }
            let first = response.first();
            if let (Answer::Period(_), TaskKind::Period) = (first, &task.kind)
                && tally.choices.iter().all(|it| it.answer != *first)
            {
                tally.choices.push(count(first.clone()));
            }
            if let Some(choice) = tally.choices.iter_mut().find(|it| it.answer == *first) {
                choice.pupils += 1;
                choice.right_for += usize::from(grade.was_right);
            }
        }
        // The order of the names would give away who drew what.
        tally
            .drawings
            .sort_by_key(|it| (Reverse(it.pupils), it.cells.pattern().population(), it.shape));
        tally.reasons.sort_by_key(|it| Reverse(it.pupils));
        tally.choices.sort_by_key(|it| if let Answer::Period(it) = it.answer { it } else { 0 });
        tally
    }

    fn add_drawing(&mut self, cells: &Cells, shape: u64) {
        match self.drawings.iter_mut().find(|it| it.shape == shape) {
            Some(known) => known.pupils += 1,
            None => self.drawings.push(DrawingCount { cells: cells.clone(), pupils: 1, shape }),
        }
    }

    fn add_reason(&mut self, is_marked: bool, reason: &Message) {
        match self.reasons.iter_mut().find(|it| it.is_marked == is_marked && it.reason == *reason) {
            Some(known) => known.pupils += 1,
            None => self.reasons.push(ReasonCount { is_marked, reason: reason.clone(), pupils: 1 }),
        }
    }
}
