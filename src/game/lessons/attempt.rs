//! A learner's attempt at one step, and how each kind of task is checked.

use std::collections::BTreeMap;

use super::marks::Marks;
use super::practice_board::Checked;
use crate::analysis::{Fate, forecast, why};
use crate::engine::Snapshot;
use crate::game::banner::Notices;
use crate::game::jobs::{JobHandle, Jobs};
use crate::game::notice::Notice;
use crate::game::workspace::{Board, Change, Frames, Workspace};
use crate::library::{Choice, Lesson, LessonStep, LessonTask};
use crate::pattern::{Point, Rect};
use crate::teaching::{
    Mistake, Objection, check_drawing, check_frames, check_time, judge, put_on_trial,
};

pub struct ActiveLesson {
    pub(crate) lesson: &'static Lesson,
    pub index: usize,
    pub attempt: Attempt,
    /// The board as the step set it up.
    pub(super) given: Snapshot,
}

/// How far the learner has got with a step.
#[derive(Default)]
pub struct Attempt {
    pub(crate) guess: Option<Choice>,
    pub is_done: bool,
    /// The progress has it already, so forgetting the progress forgets this step too.
    pub(super) is_recorded: bool,
    /// Says why the last answer was not accepted.
    pub objection: Option<Objection>,
    /// The objection, the mistakes and the judging are about this.
    checked: Option<Checked>,
    pub marks: Marks,
    /// The fate of each length of row.
    pub rows: BTreeMap<usize, Fate>,
    /// A gate's output for each set of inputs.
    pub outputs: BTreeMap<Vec<bool>, u8>,
    judging: Option<JobHandle<Result<(), Objection>>>,
}

impl ActiveLesson {
    pub fn step(&self) -> &'static LessonStep {
        &self.lesson.steps[self.index]
    }

    pub(crate) fn awaits_guess(&self) -> bool {
        self.step().guess.is_some() && self.attempt.guess.is_none()
    }

    /// Returns what the learner is to do now.
    pub(crate) fn open_task(&self) -> Option<&'static LessonTask> {
        (!self.awaits_guess() && !self.attempt.is_done).then_some(&self.step().task)
    }

    pub(crate) fn is_making(&self) -> bool {
        matches!(self.open_task(), Some(LessonTask::Make(_) | LessonTask::Build(_)))
    }

    /// Returns where the pen may draw, while a machine is to be completed.
    pub(super) fn frames(&self) -> Option<Frames> {
        let LessonTask::Build(goal) = self.open_task()? else { return None };
        Some(Frames::new(goal.frames.clone(), self.given.cells.clone()))
    }

    pub(crate) fn is_marking(&self) -> bool {
        matches!(self.open_task(), Some(LessonTask::Mark | LessonTask::Practise))
    }

    pub fn is_judging(&self) -> bool {
        self.attempt.judging.is_some()
    }

    pub(super) fn conclude(&mut self, verdict: Result<(), Objection>) {
        (self.attempt.is_done, self.attempt.objection) = (verdict.is_ok(), verdict.err());
    }

    pub(super) fn choose(&mut self, choice: Choice, notices: &mut Notices) {
        if let Some(LessonTask::Quiz(right)) = self.open_task() {
            self.conclude(if choice == *right { Ok(()) } else { Err(Objection::NotThat) });
        } else if self.awaits_guess() {
            self.attempt.guess = Some(choice);
            notices.dismiss(|it| *it == Notice::GuessFirst);
        }
    }

    /// Says whether the marks were right, so that the board should step to show it.
    pub(super) fn check(&mut self, workspace: &mut Workspace, jobs: &mut Jobs) -> bool {
        self.attempt.checked = Some(Checked::new(workspace.board_mut(), self.is_making()));
        match self.open_task() {
            Some(LessonTask::Make(_) | LessonTask::Build(_)) => {
                match self.start_judging(workspace.board_mut(), jobs) {
                    Ok(()) => workspace.start(),
                    Err(objection) => self.conclude(Err(objection)),
                }
            }
            Some(LessonTask::Mark | LessonTask::Practise | LessonTask::Time(_))
                if !self.is_as_given(workspace.board_mut()) =>
            {
                self.conclude(Err(Objection::BoardChanged))
            }
            Some(LessonTask::Mark | LessonTask::Practise) => {
                self.check_marks(workspace.board());
                return self.attempt.is_done;
            }
            Some(&LessonTask::Time(kind)) => {
                workspace.pause();
                self.conclude(check_time(kind, &self.given, workspace.board().generation()));
            }
            _ => {}
        }
        false
    }

    /// A copy is judged, while the board shows the same run.
    fn start_judging(&mut self, board: &mut Board, jobs: &mut Jobs) -> Result<(), Objection> {
        (self.attempt.judging, self.attempt.objection) = (None, None);
        // What the step gave has moved on in a later generation, but an empty board has not.
        let is_from_start = |it: &Snapshot| it.generation == 0 || self.given.cells.is_empty();
        let drawing = self
            .drawing_under_own_rule(board)
            .filter(is_from_start)
            .ok_or(Objection::NotFromStart)?;
        let (given, resources) = (&self.given.cells, board.spare_resources());
        let start = Snapshot { cells: drawing.cells, ..self.given.clone() };
        let job = match &self.step().task {
            LessonTask::Make(goal) => {
                check_drawing(goal, &start.cells, given)?;
                judge(goal, start, given.clone(), resources)
            }
            LessonTask::Build(goal) => {
                check_frames(goal, &start.cells, given)?;
                put_on_trial(goal, start, resources)
            }
            _ => return Ok(()),
        };
        self.attempt.judging = Some(jobs.start(job));
        Ok(())
    }

    fn check_marks(&mut self, board: &Board) {
        let (engine, marks) = (board.engine(), &self.attempt.marks.cells);
        self.attempt.marks.mistakes = (forecast(engine, board.area()).cells())
            .map(|(cell, outlook)| (cell, marks.contains(&cell), outlook.next_state != 0))
            .filter(|(_, is_marked, lives)| is_marked != lives)
            .map(|(cell, is_marked, _)| Mistake {
                cell,
                is_marked,
                reason: why(engine, cell).sentence,
            })
            .collect();
        let count = self.attempt.marks.mistakes.len();
        self.conclude(if count == 0 { Ok(()) } else { Err(Objection::Mistakes { count }) });
    }

    /// Whether the board is the step's own, at most run on.
    fn is_as_given(&self, board: &mut Board) -> bool {
        self.drawing_under_own_rule(board)
            .is_some_and(|it| it.generation == 0 && it.cells == self.given.cells)
    }

    /// Returns `None` unless the drawing has had the step's rule and board ever since it was made.
    fn drawing_under_own_rule(&self, board: &mut Board) -> Option<Snapshot> {
        let (setup, drawing) = (&self.given.setup, board.drawing());
        let is_unadjusted = board.last_edit().generation == drawing.generation;
        (is_unadjusted && drawing.setup == *setup && board.setup() == setup).then_some(drawing)
    }

    pub(super) fn lay_row(&self, length: usize, workspace: &mut Workspace) {
        if !self.awaits_guess()
            && matches!(self.step().task, LessonTask::Rows(longest) if (1..=longest).contains(&length))
        {
            let Rect { x, y, .. } = Rect::centred(length as u64, 1);
            let row = (x..).take(length).map(|x| Point::new(x, y)).collect();
            workspace.pause();
            workspace.change_board(true, |it| {
                it.board_mut().replace(Change::Load, Snapshot::new(self.given.setup.clone(), row));
            });
        }
    }

    /// Checks the tasks that are done by running the board.
    pub(super) fn watch(&mut self, workspace: &mut Workspace) {
        self.follow_up_check(workspace);
        if let Some(verdict) = self.attempt.judging.as_ref().and_then(JobHandle::take_result) {
            self.attempt.judging = None;
            self.conclude(verdict);
        }
        match self.open_task() {
            Some(&LessonTask::RunTo(stop)) if workspace.board().generation() >= stop => {
                workspace.pause();
                let is_as_given = self.is_as_given(workspace.board_mut());
                self.conclude(if is_as_given { Ok(()) } else { Err(Objection::BoardChanged) });
            }
            Some(LessonTask::RunTo(_)) => self.attempt.objection = None,
            Some(&LessonTask::Rows(longest)) => self.note_row(longest, workspace.board_mut()),
            Some(LessonTask::TruthTable) => self.note_output(workspace.board_mut()),
            Some(&LessonTask::Output(wanted)) => self.compare_output(wanted, workspace.board_mut()),
            _ => {}
        }
    }

    /// A verdict goes once the board is no longer what was checked.
    fn follow_up_check(&mut self, workspace: &mut Workspace) {
        let (is_making, attempt) = (self.is_making(), &mut self.attempt);
        let Some(checked) = attempt.checked.as_mut().filter(|_| !attempt.is_done) else { return };
        if checked.follow(workspace, is_making, attempt.objection.is_some()) {
            (attempt.checked, attempt.objection, attempt.judging) = (None, None, None);
            attempt.marks.mistakes.clear();
        }
    }

    fn note_row(&mut self, longest: usize, board: &mut Board) {
        let Some(fate) = board.fate() else { return };
        let Some(Snapshot { cells, generation, .. }) = self.drawing_under_own_rule(board) else {
            return;
        };
        let is_row =
            |it: &Rect| it.width.min(it.height) == 1 && it.cell_count() == cells.population();
        if let Some(row) =
            cells.bounds().filter(|it| is_row(it) && it.cell_count() <= longest as u128)
        {
            self.attempt.rows.insert(row.cell_count() as usize, fate.counted_from(generation));
            if self.attempt.rows.len() == longest {
                self.conclude(Ok(()));
            }
        }
    }

    fn compare_output(&mut self, wanted: u8, board: &mut Board) {
        match self.drawing_under_own_rule(board).and(board.gate()).and_then(|it| it.output) {
            Some(output) if output == wanted => self.conclude(Ok(())),
            Some(output) => self.conclude(Err(Objection::OtherOutput {
                count: output.into(),
                wanted: wanted.into(),
            })),
            None => self.attempt.objection = None,
        }
    }

    fn note_output(&mut self, board: &mut Board) {
        let Some(state) = self.drawing_under_own_rule(board).and(board.gate()) else { return };
        if let Some(output) = state.output {
            self.attempt.outputs.insert(state.inputs, output);
            if self.attempt.outputs.len() == state.gate.answers.len() {
                self.conclude(Ok(()));
            }
        }
    }
}
