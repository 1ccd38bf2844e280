//! A pupil's attempt at one task, on its board.

use std::collections::BTreeMap;

use super::work::{KeptAnswer, TaskStatus};
use super::{Solve, SolveNotice};
use crate::game::command::{Look, Play, Pointer};
use crate::game::exercise::Secrecy;
use crate::game::jobs::{JobHandle, Jobs};
use crate::game::lessons::Marks;
use crate::game::lessons::practice_board::{Checked, set_rate, set_up};
use crate::game::opening::Origin;
use crate::game::preferences::Preferences;
use crate::game::speed::RunSpeed;
use crate::game::tool::Tool;
use crate::game::workspace::{Change, Frames, Workspace};
use crate::pattern::Pattern;
use crate::raster::Version;
use crate::teaching::{
    Answer, Cells, Objection, PosedTask, Solution, Task, TaskKind, Verdict, check_drawing,
};
use crate::text::Message;

/// The rates are in generations a second.
const USUAL_RATE: u32 = 5;
const RATES_OF_A_PREDICTION: (u64, u64) = (3, 1000);
const SECONDS_TO_SHOW_A_FATE: u64 = 4;
/// Nobody reads more reasons at once. The next check has the rest.
const MOST_MISTAKES: usize = 30;

pub struct OpenTask {
    pub posed: PosedTask,
    pub(super) is_test: bool,
    pub(super) kept: KeptAnswer,
    pub(crate) marks: Marks,
    /// Says why the last answer was not accepted.
    pub objection: Option<Message>,
    judging: Option<JobHandle<Verdict>>,
    checked: Option<Checked>,
    /// The board had this version when it was last looked at.
    seen: Version,
    /// The verdict on a prediction waits until the run has reached this generation.
    shows_fate_by: Option<u64>,
}

impl OpenTask {
    /// `workspace` is new, and has the task's board.
    pub(super) fn new(
        (posed, is_test, kept): (PosedTask, bool, KeptAnswer),
        workspace: &mut Workspace,
        preferences: &Preferences,
        jobs: &mut Jobs,
    ) -> Self {
        let mut open = Self {
            posed,
            is_test,
            kept,
            marks: Marks::default(),
            objection: None,
            judging: None,
            checked: None,
            seen: workspace.board().version(),
            shows_fate_by: None,
        };
        open.set_up(workspace);
        open.show_answer(workspace);
        if *open.kind() == TaskKind::Read {
            open.kept.answer = Some(Answer::Seen);
        }
        // The teacher may have mended the goal or the right option since.
        if open.kept.status != TaskStatus::Unchecked && !is_test {
            open.judge(workspace, preferences, jobs);
        }
        open
    }

    pub fn task(&self) -> &Task {
        &self.posed.task
    }

    pub(super) fn kind(&self) -> &TaskKind {
        &self.task().kind
    }

    pub fn answer(&self) -> Option<&Answer> {
        self.kept.answer.as_ref()
    }

    pub(crate) fn is_prediction(&self) -> bool {
        matches!(self.kind(), TaskKind::Fate | TaskKind::Period)
    }

    /// The board has been run, so the prediction can no longer be changed.
    pub(crate) fn is_final(&self) -> bool {
        self.is_prediction() && self.kept.status != TaskStatus::Unchecked
    }

    pub fn is_right(&self) -> bool {
        !self.is_test && self.kept.status == TaskStatus::Right
    }

    /// Whether there is nothing left to find out, so that the board is the pupil's to play with.
    pub fn is_done(&self) -> bool {
        self.is_right() || (self.is_final() && !self.is_test)
    }

    pub fn is_judging(&self) -> bool {
        (self.judging.is_some() && !self.is_right()) || self.shows_fate_by.is_some()
    }

    pub(crate) fn is_marking(&self) -> bool {
        matches!(self.kind(), TaskKind::Mark(_)) && !self.is_done()
    }

    pub(crate) fn is_making(&self) -> bool {
        matches!(self.kind(), TaskKind::Make(_) | TaskKind::Build) && !self.is_done()
    }

    /// Whether the task is to work out what the board does, so that it must neither run nor change.
    pub(super) fn holds_board(&self) -> bool {
        match self.kind() {
            TaskKind::Mark(_) | TaskKind::Fate | TaskKind::Period => !self.is_done(),
            TaskKind::Choose { .. } => {
                let is_guess = self.task().lesson_step().is_some_and(|it| it.0.guess.is_some());
                is_guess && (self.is_test || self.kept.first_try.is_none())
            }
            _ => false,
        }
    }

    pub(crate) fn secrecy(&self) -> Secrecy {
        match self.kind() {
            TaskKind::Read => Secrecy::Open,
            _ if self.is_test => Secrecy::Test,
            TaskKind::Make(_) | TaskKind::Build | TaskKind::Write => Secrecy::Open,
            _ if self.is_done() => Secrecy::Open,
            _ => Secrecy::Fate,
        }
    }

    /// Counts the cells of a drawing, without those that have to stay.
    pub fn own_cells(&self) -> Option<u128> {
        let (TaskKind::Make(goal), given) = (self.kind(), &*self.posed.given.cells) else {
            return None;
        };
        let drawing =
            if let Some(Answer::Drawing(it)) = self.answer() { it.pattern() } else { given };
        Some(drawing.population().saturating_sub(goal.fixed_cells(given).into()))
    }

    /// Returns the limit that a drawing is over. That says nothing of what it does, so a test may tell.
    pub(crate) fn broken_limit(&self) -> Option<Objection> {
        let (TaskKind::Make(goal), Some(Answer::Drawing(drawing))) = (self.kind(), self.answer())
        else {
            return None;
        };
        check_drawing(goal, drawing.pattern(), &self.posed.given.cells).err().filter(
            |it| match it {
                Objection::TooFew { .. } => false,
                Objection::NotExactly { count, min } => count > min,
                _ => true,
            },
        )
    }

    fn set_up(&self, workspace: &mut Workspace) {
        match self.task().lesson_step() {
            Some((step, setting)) => set_up(workspace, setting, &step.task),
            None => set_rate(workspace, Some(USUAL_RATE)),
        }
        workspace.view_mut().fit(self.posed.sight());
        let tool = workspace.editor().tool;
        if self.is_marking() || (self.is_making() && tool != Tool::Select) {
            workspace.point(Pointer::Choose(Tool::Draw));
        } else if self.holds_board() || (self.secrecy() == Secrecy::Test && tool == Tool::Why) {
            workspace.point(Pointer::Choose(Tool::Pan));
        }
        // The library's caption names the pattern, but a gate needs its entry for its switches.
        if self.secrecy() == Secrecy::Test && workspace.board().gate().is_none() {
            workspace.board_mut().history_mut().describe_last_step(Origin::default());
        }
        self.confine_pen(workspace);
    }

    fn confine_pen(&self, workspace: &mut Workspace) {
        let frames = Frames::new(self.task().areas_to_draw_in(), self.posed.given.cells.clone());
        workspace.set_frames(self.is_making().then(|| match self.kind() {
            TaskKind::Make(goal) if goal.keeps_given => frames.locking_given(),
            _ => frames,
        }));
    }

    /// Puts the marks or the drawing that were kept on the board.
    fn show_answer(&mut self, workspace: &mut Workspace) {
        match &self.kept.answer {
            Some(Answer::Marks(marks)) => self.marks = Marks::of(marks.pattern().cells()),
            Some(Answer::Drawing(drawing)) => {
                let last = self.posed.given.setup.rule.states().last();
                workspace.select_area(None);
                let board = workspace.board_mut();
                let mut cells =
                    BTreeMap::from_iter(board.snapshot().cells.cells().map(|it| (it, 0)));
                cells.extend(
                    drawing.pattern().states().map(|(cell, state)| (cell, state.min(last))),
                );
                board.paint(Change::Draw, cells);
                board.end_step();
            }
            _ => self.marks = Marks::default(),
        }
        self.seen = workspace.board().version();
    }

    /// Says whether the answer was taken.
    fn set_answer(&mut self, answer: Option<Answer>) -> bool {
        let may_change = !self.is_done() && !self.is_final();
        if may_change && answer != self.kept.answer {
            (self.kept.answer, self.kept.status) = (answer, TaskStatus::Unchecked);
            (self.objection, self.judging) = (None, None);
        }
        may_change
    }

    /// An option is checked as soon as it is chosen.
    pub(super) fn give(
        &mut self,
        answer: Option<Answer>,
        workspace: &mut Workspace,
        preferences: &Preferences,
        jobs: &mut Jobs,
    ) {
        if self.set_answer(answer) {
            self.show_answer(workspace);
            if let TaskKind::Choose { .. } = self.kind() {
                self.check(workspace, preferences, jobs);
            }
        }
    }

    /// Wipes marks or a drawing that are still being worked on, and returns the command that undoes that.
    pub(super) fn wipe(&mut self) -> Option<Solve> {
        let answer = self.kept.answer.clone().filter(|_| self.is_marking() || self.is_making())?;
        self.set_answer(None);
        Some(Solve::Answer(self.task().id, Some(answer)))
    }

    pub(super) fn note_marks(&mut self, workspace: &mut Workspace) {
        let marks: Pattern = self.marks.cells.iter().copied().collect();
        match Cells::new(&marks) {
            Some(cells) => _ = self.set_answer((!marks.is_empty()).then_some(Answer::Marks(cells))),
            None => {
                self.show_answer(workspace);
                workspace.notices.show(TOO_MANY_CELLS);
            }
        }
    }

    pub(super) fn check(
        &mut self,
        workspace: &mut Workspace,
        preferences: &Preferences,
        jobs: &mut Jobs,
    ) {
        if self.is_test || self.is_done() || matches!(self.kind(), TaskKind::Write | TaskKind::Read)
        {
            return;
        }
        let Some(answer) = self.kept.answer.clone() else {
            self.objection = Some(Message::new(match self.kind() {
                TaskKind::Mark(_) => "solve-mark-first",
                TaskKind::Make(_) | TaskKind::Build => "solve-draw-first",
                _ => "solve-answer-first",
            }));
            return;
        };
        self.kept.first_try.get_or_insert(answer);
        self.objection = None;
        self.judge(workspace, preferences, jobs);
        if self.is_making() {
            self.checked = Some(Checked::new(workspace.board_mut(), true));
            if self.is_within_limits() {
                workspace.start();
            }
        } else if let Solution::Fate(fate) = self.posed.solution {
            let (shown_by, (slowest, fastest)) =
                (fate.since() + fate.period().max(2) + 1, RATES_OF_A_PREDICTION);
            let rate = (shown_by / SECONDS_TO_SHOW_A_FATE).clamp(slowest, fastest);
            workspace.set_speed(RunSpeed::at_notch(RunSpeed::per_second(rate as u32).notch()));
            workspace.look(Look::Follow(true));
            workspace.start();
            self.shows_fate_by = Some(shown_by);
        }
    }

    fn is_within_limits(&self) -> bool {
        match (self.kind(), self.answer()) {
            (TaskKind::Make(goal), Some(Answer::Drawing(drawing))) => {
                check_drawing(goal, drawing.pattern(), &self.posed.given.cells).is_ok()
            }
            _ => true,
        }
    }

    /// Only a drawing has to be run. Any other answer is compared with the solution.
    fn judge(&mut self, workspace: &mut Workspace, preferences: &Preferences, jobs: &mut Jobs) {
        let Some(answer) = self.answer() else { return };
        let job = self.posed.judge(answer);
        if let Answer::Drawing(_) = answer {
            self.judging = Some(jobs.start(job));
            return;
        }
        self.conclude(job.finish(), workspace);
        match (self.kind(), self.answer()) {
            (&TaskKind::Mark(ahead), _) if self.is_right() => {
                workspace.play(Play::TravelTo(ahead), preferences, jobs)
            }
            (_, Some(Answer::Marks(marks))) => {
                self.marks.mistakes = self.posed.mistakes(marks.pattern());
                self.marks.mistakes.truncate(MOST_MISTAKES);
            }
            _ => {}
        }
    }

    fn conclude(&mut self, verdict: Verdict, workspace: &mut Workspace) {
        (self.kept.status, self.objection) = match verdict {
            Verdict::Right => (TaskStatus::Right, None),
            Verdict::Wrong(objection) => (TaskStatus::Wrong, Some(objection.into())),
            Verdict::Unjudged => (TaskStatus::Unchecked, None),
        };
        if self.is_right() {
            self.marks.mistakes.clear();
        }
        self.confine_pen(workspace);
    }

    /// Looks at what has happened on the board. Says whether it is still the task's.
    pub(super) fn follow(&mut self, workspace: &mut Workspace) -> bool {
        let version = workspace.board().version();
        if self.holds_board() && version != self.seen {
            return false;
        }
        let is_edited =
            (version.edits, version.replacements) != (self.seen.edits, self.seen.replacements);
        if self.is_making() && is_edited && !workspace.editor().is_dragging() {
            self.seen = version;
            if !self.note_drawing(workspace) {
                return false;
            }
        }
        if let Some(verdict) = self.judging.as_ref().and_then(JobHandle::take_result) {
            self.judging = None;
            self.conclude(verdict, workspace);
        }
        let (is_making, is_wrong) = (self.is_making(), self.objection.is_some());
        self.checked.take_if(|checked| !is_making || checked.follow(workspace, true, is_wrong));
        self.shows_fate_by.take_if(|by| !workspace.is_running() || version.generation >= *by);
        true
    }

    fn note_drawing(&mut self, workspace: &mut Workspace) -> bool {
        let (given, drawing) = (&self.posed.given, workspace.board_mut().drawing());
        if drawing.generation != 0
            || drawing.setup != given.setup
            || *workspace.board().setup() != given.setup
        {
            return false;
        }
        let is_own = drawing.cells != given.cells;
        match Cells::new(&drawing.cells) {
            Some(cells) => _ = self.set_answer(is_own.then_some(Answer::Drawing(cells))),
            None => {
                workspace.change_board(true, |it| _ = it.board_mut().take_back());
                workspace.notices.show(TOO_MANY_CELLS);
            }
        }
        true
    }
}

const TOO_MANY_CELLS: SolveNotice =
    SolveNotice::TooManyCells { count: Cells::MOST, side: Cells::LONGEST_SIDE };
