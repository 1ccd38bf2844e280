//! A lesson in progress. It has a workspace of its own, and the learner's waits until it is left.

mod attempt;
mod marks;
pub(super) mod practice_board;

use std::collections::BTreeSet;

pub(crate) use attempt::ActiveLesson;
pub use attempt::Attempt;
pub use marks::Marks;

use self::practice_board::{puts_pen_down, rewind_for_edit, set_up, would_run};
use super::banner::Banner;
use super::command::{Command, Learn, Play, Pointer};
use super::jobs::Jobs;
use super::notice::Notice;
use super::outbox::Outbox;
use super::preferences::Preferences;
use super::seeds::Seeds;
use super::settings::Settings;
use super::workspace::{Keeps, Workspace, Workspaces};
use crate::engine::Snapshot;
use crate::library::{Lesson, LessonTask};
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
        if active.is_making() {
            rewind_for_edit(command, workspace);
        }
        if is_marking && active.attempt.marks.follow(command, workspace) {
            active.attempt.objection = None;
        }
        let (draws, runs) = (puts_pen_down(command, workspace), would_run(command));
        if awaits_guess && (draws || runs) {
            workspace.notices.show(Notice::GuessFirst);
        } else if is_marking && runs {
            workspace.notices.show(Notice::MarkFirst);
        }
        (awaits_guess || is_marking) && (draws || runs)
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
