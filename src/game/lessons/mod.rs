//! A lesson in progress. It has a workspace of its own, and the learner's waits until it is left.

mod attempt;

use std::collections::BTreeSet;

pub(crate) use attempt::ActiveLesson;
pub use attempt::Attempt;

use super::banner::Banner;
use super::command::{Adjust, Command, Learn, Play, Pointer, Select};
use super::jobs::Jobs;
use super::notice::Notice;
use super::opening::Origin;
use super::outbox::Outbox;
use super::preferences::Preferences;
use super::seeds::Seeds;
use super::settings::Settings;
use super::speed::RunSpeed;
use super::tool::Tool;
use super::workspace::{Editor, Keeps, Workspace, Workspaces};
use crate::engine::Snapshot;
use crate::library::{Lesson, LessonTask, Setting};
use crate::pattern::{Pattern, Point, Rect, Soup};
use crate::raster::Overlay;

const PRACTICE_SIDE: u64 = 4;
const PRACTICE_CELLS: std::ops::RangeInclusive<u128> = 5..=7;

pub struct Lessons {
    active: Option<ActiveLesson>,
    seeds: Seeds,
}

impl Lessons {
    pub(super) fn new(entropy: u64) -> Self {
        Self { active: None, seeds: Seeds::new(entropy) }
    }

    pub fn active(&self) -> Option<&ActiveLesson> {
        self.active.as_ref()
    }

    /// Whether the fate and the names of objects would give the answer away.
    pub fn keeps_a_secret(&self) -> bool {
        self.active().is_some_and(|it| {
            it.awaits_guess()
                || it.is_marking()
                || matches!(it.open_task(), Some(LessonTask::Time(_) | LessonTask::Quiz(_)))
        })
    }

    /// Says whether the lesson has dealt with `command` in the workspace's place.
    pub(super) fn intercept(&mut self, command: &Command, workspace: &mut Workspace) -> bool {
        let Some(active) = &mut self.active else { return false };
        let (awaits_guess, is_marking) = (active.awaits_guess(), active.is_marking());
        let draws = workspace.editor().tool == Tool::Draw && workspace.editor().ghost.is_none();
        // The learner may aim at what the run shows, but the answer belongs at its start.
        if active.is_making() && is_edit(command, workspace.editor()) {
            workspace.pause();
            if workspace.board().can_reset() {
                let setup = workspace.board().setup().clone();
                workspace.board_mut().reset(setup);
                workspace.notices.show(Notice::Rewound);
            }
        }
        match *command {
            Command::Pointer(Pointer::MoveTo(Some(cell))) if is_marking => {
                active.mark_up_to(cell, workspace.board())
            }
            Command::Pointer(Pointer::Release | Pointer::Abort) => active.end_marking(),
            _ => {}
        }
        let would_run = matches!(
            command,
            Command::Play(Play::StartOrPause | Play::Step | Play::StepOnce | Play::GoTo(_))
        );
        match *command {
            Command::Pointer(Pointer::Press(cell)) if draws && is_marking => {
                active.start_marking(cell, workspace.board())
            }
            Command::Pointer(Pointer::Tap(cell)) if draws && is_marking => {
                active.start_marking(cell, workspace.board());
                active.end_marking();
            }
            Command::Pointer(Pointer::Press(_) | Pointer::Tap(_)) if draws && awaits_guess => {
                workspace.notices.show(Notice::GuessFirst)
            }
            _ if would_run && awaits_guess => workspace.notices.show(Notice::GuessFirst),
            _ if would_run && is_marking => workspace.notices.show(Notice::MarkFirst),
            _ => return false,
        }
        true
    }

    pub(super) fn apply(
        &mut self,
        command: Learn,
        workspaces: &mut Workspaces,
        preferences: &mut Preferences,
        jobs: &mut Jobs,
        outbox: &mut Outbox,
    ) {
        let (workspace, learned) = (workspaces.shown_mut(), &mut preferences.settings.learned);
        workspace.point(Pointer::Release);
        match (command, &mut self.active) {
            (Learn::Begin(lesson), _) => {
                let open = lesson.steps.iter().position(|step| !learned.contains(&step.id));
                self.begin_step(lesson, open.unwrap_or(0), workspaces, preferences, outbox);
            }
            (Learn::Leave, _) => self.leave(workspaces, &preferences.settings, outbox),
            // The offer to undo has the only copy of what was forgotten before.
            (Learn::ForgetProgress, _) if learned.is_empty() => {}
            (Learn::ForgetProgress, _) => {
                let undo = Learn::Remember(std::mem::take(learned));
                workspace.notices.show(Notice::ProgressForgotten.offering("undo", undo));
            }
            (Learn::Remember(steps), _) => {
                learned.extend(steps);
                workspace.notices.dismiss(|it| *it == Notice::ProgressForgotten);
            }
            (_, None) => {}
            (Learn::GoTo(index), &mut Some(ActiveLesson { lesson, .. })) => {
                self.begin_step(lesson, index, workspaces, preferences, outbox)
            }
            (Learn::Next, Some(active))
                if active.attempt.is_done || active.open_task() == Some(&LessonTask::Read) =>
            {
                let (lesson, next) = (active.lesson, active.index + 1);
                active.conclude(Ok(()));
                self.watch(workspace, learned);
                self.begin_step(lesson, next, workspaces, preferences, outbox);
            }
            (Learn::Next, _) => {}
            (Learn::Choose(choice), Some(active)) => active.choose(choice, &mut workspace.notices),
            (Learn::Check, Some(active)) => {
                if active.check(workspace, jobs) {
                    workspace.play(Play::StepOnce, preferences, jobs);
                }
            }
            (Learn::LayRow(length), Some(active)) => active.lay_row(length, workspace),
        }
    }

    /// Looks at what has happened on the lesson's board, and records a step that is done.
    pub(crate) fn watch(&mut self, workspace: &mut Workspace, learned: &mut BTreeSet<String>) {
        let Some(active) = &mut self.active else { return };
        active.watch(workspace);
        workspace.set_frames(active.frames());
        workspace.set_stop(
            active.open_task().and_then(|task| {
                if let LessonTask::RunTo(stop) = *task { Some(stop) } else { None }
            }),
        );
        if active.attempt.is_done && !std::mem::replace(&mut active.attempt.is_recorded, true) {
            learned.insert(active.step().id.clone());
            // Whatever the learner goes on to draw here is their own.
            workspace.set_keeps(Keeps::EditedAfter(workspace.board().history().edits_by_hand()));
        }
    }

    /// Returns what to say if a pattern opens now, and so ends the lesson.
    pub(super) fn farewell(&self) -> Option<Banner> {
        let lesson = self.active()?.lesson;
        Some(
            Notice::LessonLeft { name: lesson.name() }
                .offering("learn-resume", Learn::Begin(lesson)),
        )
    }

    /// Goes back to the user's own board, from a lesson or from the tour.
    pub(super) fn leave(
        &mut self,
        workspaces: &mut Workspaces,
        settings: &Settings,
        outbox: &mut Outbox,
    ) {
        self.active = None;
        workspaces.close_temporary(settings, outbox);
    }

    fn begin_step(
        &mut self,
        lesson: &'static Lesson,
        index: usize,
        workspaces: &mut Workspaces,
        preferences: &Preferences,
        outbox: &mut Outbox,
    ) {
        let Some(step) = lesson.steps.get(index) else { return };
        let mut steps = lesson.steps[..=index].iter().rev();
        let Some(setting) = steps.find_map(|step| step.setting.as_ref()) else { return };
        let cells =
            if step.task == LessonTask::Practise { self.practice_cells() } else { setting.cells() };
        let given = Snapshot::new(setting.setup(), cells);
        let goes_on = step.setting.is_none()
            && self.active().is_some_and(|it| it.lesson == lesson && it.index + 1 == index);
        if !goes_on {
            set_up(
                workspaces.open_temporary(given.clone(), preferences, outbox),
                setting,
                &step.task,
            );
        }
        let workspace = workspaces.shown_mut();
        workspace.pause();
        workspace.autosave_now(&preferences.settings, outbox);
        workspace.set_keeps(Keeps::Nothing);
        workspace.notices.board_changed();
        // The start is shown faintly, to compare the present with.
        let start = Overlay { cells: given.cells.clone(), offsets: vec![Point::ORIGIN] };
        workspace.underlay = matches!(step.task, LessonTask::Time(_)).then_some(start);
        self.active = Some(ActiveLesson { lesson, index, attempt: Attempt::default(), given });
    }

    fn practice_cells(&mut self) -> Pattern {
        loop {
            let soup = Soup { seed: self.seeds.long(), percent: 38 };
            let cells = soup.fill(Rect::centred(PRACTICE_SIDE, PRACTICE_SIDE));
            if PRACTICE_CELLS.contains(&cells.population()) {
                return cells;
            }
        }
    }
}

fn set_up(workspace: &mut Workspace, setting: &Setting, task: &LessonTask) {
    setting
        .sight
        .inspect(|&(width, height)| workspace.view_mut().fit(Rect::centred(width, height)));
    let origin = Origin { entry: setting.entry(), ..Origin::default() };
    workspace.board_mut().history_mut().describe_last_step(origin);
    let rate = setting.speed.and_then(|rate| rate.try_into().ok());
    workspace.set_speed(rate.map_or(RunSpeed::NORMAL, RunSpeed::PerSecond));
    if let Some(state) = setting.pen {
        workspace.point(Pointer::ChooseState(state));
    }
    match setting.selected {
        Some(area) => workspace.select_area(Some(area)),
        None if setting.asks_why => workspace.point(Pointer::Choose(Tool::Why)),
        // A stray cell would spoil a run that is only to be watched.
        None if matches!(
            task,
            LessonTask::RunTo(_)
                | LessonTask::Time(_)
                | LessonTask::TruthTable
                | LessonTask::Output(_)
        ) =>
        {
            workspace.point(Pointer::Choose(Tool::Pan))
        }
        None => {}
    }
    let beside = setting.beside().map(|setup| {
        [Adjust::Rule(setup.rule), setup.grid.map_or(Adjust::Infinite, Adjust::Grid)].map(Some)
    });
    workspace.set_panes(beside.collect());
}

fn is_edit(command: &Command, editor: &Editor) -> bool {
    match command {
        Command::Pointer(Pointer::Press(_) | Pointer::Tap(_)) => {
            matches!(editor.tool, Tool::Draw | Tool::Select) || editor.ghost.is_some()
        }
        Command::Pointer(Pointer::Place) => true,
        Command::Arrange(command) => command.changes_cells(editor.ghost.is_some()),
        Command::Select(Select::Delete | Select::DeleteOutside | Select::Fill(_) | Select::Cut) => {
            editor.selected().is_some()
        }
        Command::Pointer(Pointer::Nudge(_) | Pointer::Turn(_)) => {
            editor.ghost.is_none() && editor.selected().is_some()
        }
        _ => false,
    }
}
