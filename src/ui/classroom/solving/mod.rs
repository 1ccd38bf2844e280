//! A teacher's set as the pupil sees it, in the Learn tab.

mod hand_in;
mod list;
mod name;
mod task;

use egui::Ui;

pub(crate) use self::list::list;
use crate::game::{Command, Sitting, Solve, Stage, TaskStatus};
use crate::teaching::TaskKind;
use crate::text::Message;
use crate::ui::classroom::typed::typed;
use crate::ui::context::Context;
use crate::ui::lessons::parts;
use crate::ui::style::Role;

pub(crate) fn show(ui: &mut Ui, cx: &mut Context, sitting: &Sitting) {
    ui.scope(|ui| {
        if cx.is_compact {
            ui.spacing_mut().item_spacing.y = 0.0;
        }
        header(ui, cx, sitting);
    });
    // A click on the board or on an answer must not move the rest, so this stays until the page turns.
    if sitting.is_resumed && !matches!(sitting.stage, Stage::Name) {
        name::whose(ui, cx, sitting);
    }
    if sitting.is_updated {
        cx.label(ui, "solve-updated", Role::Warning);
    }
    match &sitting.stage {
        Stage::Name => name::show(ui, cx, sitting),
        Stage::Posing => _ = cx.label(ui, "solve-posing", Role::Quiet),
        Stage::Flawed(flaw) => {
            cx.label(ui, "solve-flawed", Role::Problem);
            cx.label(ui, flaw.clone(), Role::Note);
            main_button(ui, cx);
        }
        Stage::Task(open) => task::show(ui, cx, sitting, open),
        &Stage::HandIn { is_long, delivered } => hand_in::show(ui, cx, sitting, is_long, delivered),
    }
}

/// Returns the height of an upright sheet, if the answer is given there and not on the board.
pub(crate) fn sheet_height(cx: &Context, room: f32) -> Option<f32> {
    const ALL_WORDS_SHARE: f32 = 0.88;
    const QUESTION_SHARE: f32 = 0.62;
    const TALLEST_QUESTION: f32 = 440.0;
    let sitting = cx.game.sitting()?;
    match sitting.work.set().tasks.get(sitting.index()).map(|task| &task.kind) {
        _ if sitting.is_all_words() => Some((ALL_WORDS_SHARE * room).round()),
        Some(TaskKind::Mark(_) | TaskKind::Make(_) | TaskKind::Build | TaskKind::Read) => None,
        _ => Some((QUESTION_SHARE * room).min(TALLEST_QUESTION).round()),
    }
}

/// Tells pages apart, so that each starts at its top and has fields of its own.
pub(crate) fn page_of(cx: &Context) -> Option<(u64, usize, bool, bool)> {
    let sitting = cx.game.sitting()?;
    let is_over = sitting.task().is_some_and(|open| open.is_done() && !open.is_judging());
    Some((sitting.call, sitting.index(), matches!(sitting.stage, Stage::Name), is_over))
}

/// Returns the label and the command of the button that takes the set on.
pub(crate) fn main_action(cx: &Context) -> Option<(Message, Command)> {
    let sitting = cx.game.sitting()?;
    let (label, command) = match &sitting.stage {
        Stage::Name => ("solve-start", Solve::Start),
        Stage::Task(open) => task::main_action(sitting, open),
        Stage::Posing | Stage::Flawed(_) => onwards(sitting, "learn-next"),
        &Stage::HandIn { is_long, .. } => hand_in::ways(cx, is_long).remove(0),
    };
    Some((label.into(), command.into()))
}

/// Returns the way to the next task, or from the last one to handing in.
fn onwards(sitting: &Sitting, label: &'static str) -> (&'static str, Solve) {
    let next = sitting.index() + 1;
    let is_last = next >= sitting.work.set().tasks.len();
    (if is_last { "solve-to-hand-in" } else { label }, Solve::GoTo(next))
}

/// A sheet has it at its foot instead, where it cannot scroll out of sight.
fn main_button(ui: &mut Ui, cx: &mut Context) {
    if let Some(action) = main_action(cx).filter(|_| !cx.is_compact) {
        parts::main_button(ui, cx, action);
    }
}

fn task_number(index: usize) -> Message {
    Message::new("solve-task").with("number", index + 1)
}

fn header(ui: &mut Ui, cx: &mut Context, sitting: &Sitting) {
    let (work, index) = (&sitting.work, sitting.index());
    let title = match (&sitting.stage, work.set().tasks.get(index)) {
        (Stage::Name, _) => work.title(),
        (_, None) => "solve-hand-in".into(),
        (_, Some(task)) if task.title.trim().is_empty() => task_number(index),
        (_, Some(task)) => typed(&task.title),
    };
    let leave =
        (if sitting.is_trial() { "solve-leave-trial" } else { "learn-leave" }, Solve::Leave.into());
    let has_board = sitting.task().is_some() && !sitting.is_all_words();
    parts::header(
        ui,
        cx,
        title,
        leave,
        has_board.then(|| ("solve-restart", Solve::Restart.into())),
    );
    if let Stage::Name = sitting.stage {
        return;
    }
    let bars = Vec::from_iter(work.set().tasks.iter().enumerate().map(|(index, task)| {
        let is_judged =
            !work.set().is_test && !matches!(task.kind, TaskKind::Write | TaskKind::Read);
        let (label, fill) = match work.status(index) {
            _ if !work.is_answered(index) => ("solve-task", cx.colours.hovered),
            TaskStatus::Right => ("solve-task-right", cx.colours.accent),
            TaskStatus::Wrong => ("solve-task-wrong", cx.colours.warning),
            TaskStatus::Unchecked if is_judged => ("solve-task-unchecked", cx.colours.quiet),
            // The accent means right, which a test does not say.
            TaskStatus::Unchecked if work.set().is_test => {
                ("solve-task-answered", cx.colours.quiet)
            }
            TaskStatus::Unchecked => ("solve-task-answered", cx.colours.accent),
        };
        (Message::new(label).with("number", index + 1), fill)
    }));
    cx.send_some(parts::bars(ui, cx, &bars, index).map(Solve::GoTo));
}
