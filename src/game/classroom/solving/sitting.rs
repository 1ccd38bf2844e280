//! A set that is open: its pages, and the board that each of them gets.

use super::guarding::Interception;
use super::work::Page;
use super::{OpenTask, Solve, SolveNotice, TaskStatus, Work};
use crate::engine::Snapshot;
use crate::game::classroom::{AuthorPage, Delivery};
use crate::game::command::{Command, Learn, Pointer, Publish};
use crate::game::jobs::{JobHandle, Jobs};
use crate::game::notice::Notice;
use crate::game::outbox::Outbox;
use crate::game::preferences::Preferences;
use crate::game::tool::Tool;
use crate::game::workspace::{Workspace, Workspaces};
use crate::pattern::{Pattern, Rect};
use crate::rule::{Rule, Setup};
use crate::teaching::{Answer, Flaw, PosedTask, Solution, TaskKind};

/// An empty board shows this much, which suits a wide screen and the strip above a tall sheet.
const EMPTY_SIGHT: (u64, u64) = (16, 3);

/// What a sitting touches besides itself.
pub(super) struct Surroundings<'a> {
    pub(super) workspaces: &'a mut Workspaces,
    pub(super) preferences: &'a Preferences,
    pub(super) jobs: &'a mut Jobs,
    pub(super) outbox: &'a mut Outbox,
}

pub struct Sitting {
    pub work: Work,
    /// The teacher left this page of the editor to try the set.
    pub(super) tried_from: Option<AuthorPage>,
    /// A link has led back to earlier work, which may be another child's. It lasts until the page turns.
    pub is_resumed: bool,
    /// The set is another version than the one that the work began with.
    pub is_updated: bool,
    pub stage: Stage,
    /// This changes whenever the Learn tab should come into sight.
    pub(crate) call: u64,
    /// This is the index of the open task. After the last comes handing in.
    index: usize,
    posing: Option<JobHandle<Result<PosedTask, Flaw>>>,
    /// The sitting ends when any other workspace is on show.
    workspace: Option<u64>,
}

pub enum Stage {
    Name,
    /// The pupil's own board, or the solution, is being worked out.
    Posing,
    Flawed(Flaw),
    Task(Box<OpenTask>),
    HandIn {
        is_long: bool,
        delivered: Option<Delivery>,
    },
}

impl Sitting {
    pub(super) fn new(work: Work, call: u64) -> Self {
        Self {
            work,
            tried_from: None,
            is_resumed: false,
            is_updated: false,
            stage: Stage::Name,
            call,
            index: 0,
            posing: None,
            workspace: None,
        }
    }

    /// Whether a teacher is trying the set, so that nothing is kept.
    pub fn is_trial(&self) -> bool {
        self.tried_from.is_some()
    }

    pub fn index(&self) -> usize {
        self.index
    }

    pub fn task(&self) -> Option<&OpenTask> {
        if let Stage::Task(open) = &self.stage { Some(open) } else { None }
    }

    /// Whether the page has nothing on the board, so that its words may have the room.
    pub(crate) fn is_all_words(&self) -> bool {
        let task =
            self.work.set().tasks.get(self.index).filter(|_| !matches!(self.stage, Stage::Name));
        task.is_none_or(|task| {
            task.board.cells().is_empty()
                && !matches!(task.kind, TaskKind::Make(_) | TaskKind::Build)
        })
    }

    pub(super) fn is_on_show(&self, workspaces: &Workspaces) -> bool {
        self.workspace == Some(workspaces.shown_id())
    }

    fn first_unanswered(&self) -> usize {
        let count = self.work.set().tasks.len();
        (0..count).find(|&index| !self.work.is_answered(index)).unwrap_or(count)
    }

    /// Opens the page that the work was left at.
    pub(super) fn resume(&mut self, around: &mut Surroundings) {
        let tasks = &self.work.set().tasks;
        let index = match self.work.page() {
            Page::Name => return self.ask_name(self.first_unanswered(), around),
            Page::Task(id) => tasks.iter().position(|task| task.id == id),
            Page::HandIn => Some(tasks.len()).filter(|_| !self.is_updated),
        };
        self.go_to(index.unwrap_or_else(|| self.first_unanswered()), around);
    }

    /// The task with the index `next` follows.
    pub(super) fn ask_name(&mut self, next: usize, around: &mut Surroundings) {
        self.turn_to(Page::Name, around);
        (self.index, self.stage) = (next, Stage::Name);
    }

    pub(super) fn go_to(&mut self, index: usize, around: &mut Surroundings) {
        let (name, count) = (self.work.name(), self.work.set().tasks.len());
        if self.work.set().varies() && name.is_none() {
            return self.ask_name(index, around);
        }
        let task = self.work.set().tasks.get(index);
        let posing = task.map(|task| around.jobs.start(task.pose(name.as_ref())));
        self.turn_to(task.map_or(Page::HandIn, |task| Page::Task(task.id)), around);
        self.stage = match posing {
            Some(_) => Stage::Posing,
            None => Stage::HandIn {
                is_long: self.work.is_long_for_a_chat(around.preferences),
                delivered: None,
            },
        };
        (self.index, self.posing) = (index.min(count), posing);
    }

    /// The board is empty until a task is posed, so that no other board can be run in its place.
    fn turn_to(&mut self, page: Page, around: &mut Surroundings) {
        self.work.turn_to(page);
        self.posing = None;
        let empty = Snapshot::new(Setup { rule: Rule::life(), grid: None }, Pattern::default());
        let workspace = self.show(empty, around);
        workspace.view_mut().fit(Rect::centred(EMPTY_SIGHT.0, EMPTY_SIGHT.1));
        workspace.point(Pointer::Choose(Tool::Pan));
    }

    fn show<'a>(&mut self, board: Snapshot, around: &'a mut Surroundings) -> &'a mut Workspace {
        around.workspaces.open_temporary(board, around.preferences, around.outbox);
        self.workspace = Some(around.workspaces.shown_id());
        around.workspaces.shown_mut()
    }

    /// The reasons for wrong marks speak of the generation before them, so that one is shown.
    fn board_for(&self, posed: &PosedTask) -> Snapshot {
        let mut board = posed.given.clone();
        if let Solution::Generations(all) = &posed.solution
            && let [.., before, _] = &all[..]
            && self.work.status(self.index) == TaskStatus::Wrong
        {
            (board.cells, board.generation) = (before.clone().into(), all.len() as u64 - 1);
        }
        board
    }

    fn open(&mut self, posed: PosedTask, around: &mut Surroundings) {
        self.show(self.board_for(&posed), around);
        let task = (posed, self.work.set().is_test, self.work.kept(self.index));
        let open =
            OpenTask::new(task, around.workspaces.shown_mut(), around.preferences, around.jobs);
        self.work.put(self.index, &open.kept);
        self.stage = Stage::Task(Box::new(open));
    }

    /// Sets the open task's board up again, with the answer that the work has.
    fn reopen(&mut self, around: &mut Surroundings) {
        if let Some(posed) = self.task().map(|open| open.posed.clone()) {
            self.open(posed, around);
        }
    }

    pub(super) fn intercept(
        &mut self,
        command: &Command,
        workspace: &mut Workspace,
    ) -> Interception {
        match (command, &mut self.stage) {
            (Command::Learn(Learn::Leave), _) => Interception::Instead(Solve::Leave),
            // A link to the board would reach the teacher without any answers in it.
            (Command::Share | Command::Publish(Publish::Link), stage) => {
                self.call = self.call.wrapping_add(1);
                match stage {
                    Stage::Name => Interception::Refused(SolveNotice::NameFirst),
                    _ => Interception::Instead(Solve::GoTo(self.work.set().tasks.len())),
                }
            }
            (_, Stage::Task(open)) => open.intercept(command, workspace),
            _ => Interception::Pass,
        }
    }

    pub(super) fn apply(&mut self, command: Solve, around: &mut Surroundings) {
        let Surroundings { workspaces, preferences, jobs, outbox } = around;
        let workspace = workspaces.shown_mut();
        match (command, &mut self.stage) {
            (Solve::Name(typed), Stage::Name) => self.work.set_name(&typed),
            // The click that left the field may have turned the page already.
            (Solve::Name(typed), _) if !self.work.set().varies() => self.work.set_name(&typed),
            (Solve::ChangeName, _) => self.ask_name(self.index, around),
            (Solve::Start, Stage::Name) if self.work.name().is_none() => {
                workspace.notices.show(SolveNotice::NameFirst)
            }
            (Solve::Start, Stage::Name) => self.go_to(self.index, around),
            (Solve::GoTo(index), _) => {
                (self.is_resumed, self.is_updated) = (false, false);
                self.go_to(index, around);
            }
            (Solve::Answer(id, answer), Stage::Task(open)) if open.task().id == id => {
                open.give(answer, workspace, preferences, jobs)
            }
            (Solve::Answer(id, words @ Some(Answer::Words(_))), _) => {
                if let Some(index) = self.work.set().tasks.iter().position(|task| task.id == id) {
                    let mut kept = self.work.kept(index);
                    kept.answer = words;
                    self.work.put(index, &kept);
                }
            }
            (Solve::Check, Stage::Task(open)) => {
                open.check(workspace, preferences, jobs);
                self.work.put(self.index, &open.kept);
                let shown = workspace.board().generation();
                if self.task().is_some_and(|it| self.board_for(&it.posed).generation > shown) {
                    self.reopen(around);
                }
            }
            (Solve::Restart, Stage::Task(open)) => {
                let undo = open.wipe();
                self.work.put(self.index, &open.kept);
                self.reopen(around);
                if let Some(undo) = undo {
                    let banner =
                        Notice::from(SolveNotice::Restarted).offering("solve-bring-back", undo);
                    around.workspaces.shown_mut().notices.show(banner);
                }
            }
            (Solve::HandIn(delivery), Stage::HandIn { delivered, .. }) => {
                if let Some(outgoing) = workspace.notices.or_show(self.work.hand_in(preferences)) {
                    outbox.send(outgoing.by(delivery));
                    *delivered = Some(delivery);
                }
            }
            _ => {}
        }
    }

    /// Takes what its jobs have finished, and what the pupil has done on the board.
    pub(super) fn follow(&mut self, around: &mut Surroundings) {
        if let Some(outcome) = self.posing.as_ref().and_then(JobHandle::take_result) {
            self.posing = None;
            match outcome {
                Ok(posed) => self.open(posed, around),
                Err(flaw) => self.stage = Stage::Flawed(flaw),
            }
        }
        let Stage::Task(open) = &mut self.stage else { return };
        let is_intact = open.follow(around.workspaces.shown_mut());
        self.work.put(self.index, &open.kept);
        if !is_intact {
            self.reopen(around);
            around.workspaces.shown_mut().notices.show(SolveNotice::BoardFixed);
        }
    }

    /// Another window has changed the work, which was `before`.
    pub(super) fn catch_up(&mut self, before: &Work, around: &mut Surroundings) {
        let has_other_boards = self.work.set().varies() && self.work.name() != before.name();
        if self.work.set() != before.set() || has_other_boards {
            self.resume(around);
        } else if self.task().is_some() && self.work.kept(self.index) != before.kept(self.index) {
            self.reopen(around);
        }
    }
}
