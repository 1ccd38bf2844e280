//! One step of a lesson: the guess, the task, and then the explanation.

use egui::Ui;

use super::findings;
use super::parts::{self, main_button, prose};
use crate::game::{ActiveLesson, Learn};
use crate::library::{Choice, LessonStep, LessonTask};
use crate::text::Message;
use crate::ui::context::Context;
use crate::ui::inspector::plot_of_all;
use crate::ui::style::Role;

pub(crate) fn show(ui: &mut Ui, cx: &mut Context, active: &ActiveLesson) {
    ui.scope(|ui| {
        if cx.is_compact {
            ui.spacing_mut().item_spacing.y = 0.0;
        }
        header(ui, cx, active);
    });
    let step = active.step();
    if let Some(question) = step.question().filter(|_| active.awaits_guess()) {
        let top = ui.cursor().top();
        cx.label(ui, "learn-predict", Role::Accent);
        prose(ui, cx, question);
        return options(ui, cx, step, top);
    }
    match step.explanation().filter(|_| active.attempt.is_done) {
        Some(explanation) => outcome(ui, cx, active, explanation),
        None => task(ui, cx, active),
    }
    findings::show(ui, cx, active);
    if !cx.game.workspace.panes().is_empty() {
        plot_of_all(ui, cx);
    }
}

fn header(ui: &mut Ui, cx: &mut Context, active: &ActiveLesson) {
    let restart = ("learn-restart", Learn::GoTo(active.index).into());
    parts::header(
        ui,
        cx,
        active.lesson.name(),
        ("learn-leave", Learn::Leave.into()),
        Some(restart),
    );
    let bars = Vec::from_iter((1usize..).zip(&active.lesson.steps).map(|(number, step)| {
        let is_learned = cx.settings().learned.contains(&step.id);
        let fill = if is_learned { cx.colours.accent } else { cx.colours.hovered };
        (Message::new("learn-step").with("number", number), fill)
    }));
    cx.send_some(parts::bars(ui, cx, &bars, active.index).map(Learn::GoTo));
}

fn options(ui: &mut Ui, cx: &mut Context, step: &LessonStep, question_top: f32) {
    let labels = Vec::from_iter(Choice::ALL.into_iter().filter_map(|it| step.option(it)));
    let clicked = parts::options(ui, cx, (&labels, 1), None, question_top);
    cx.send_some(clicked.map(|index| Learn::Choose(Choice::ALL[index])));
}

fn task(ui: &mut Ui, cx: &mut Context, active: &ActiveLesson) {
    let (step, top) = (active.step(), ui.cursor().top());
    prose(ui, cx, step.instruction());
    if let Some(guess) = active.attempt.guess.and_then(|guess| step.option(guess)) {
        cx.label(ui, Message::new("learn-your-guess").with("guess", guess), Role::Note);
    }
    if let LessonTask::Quiz(_) = step.task {
        options(ui, cx, step, top);
    }
    buttons(ui, cx, active);
    parts::back_to_drawing(ui, cx);
    let objection = active.attempt.objection.clone().map(Message::from);
    parts::objection(ui, cx, objection, active.is_judging());
}

fn outcome(ui: &mut Ui, cx: &mut Context, active: &ActiveLesson, explanation: Message) {
    let step = active.step();
    let [guess, answer] =
        [active.attempt.guess, step.guess].map(|it| it.and_then(|it| step.option(it)));
    let heading = match guess.zip(answer) {
        Some((guess, answer)) if guess == answer => {
            Message::new("learn-guessed-right").with("guess", guess)
        }
        Some((guess, answer)) => {
            Message::new("learn-guessed-wrong").with("guess", guess).with("answer", answer)
        }
        None => "learn-right".into(),
    };
    parts::outcome(ui, cx, heading, |ui, cx| prose(ui, cx, explanation));
    if step.task == LessonTask::Practise && cx.wide_button(ui, "learn-another").clicked() {
        cx.send(Learn::GoTo(active.index));
    }
    buttons(ui, cx, active);
}

/// Returns the label and the command of the button that takes the lesson on, if there is one now.
pub(crate) fn main_action(cx: &Context) -> Option<(Message, Learn)> {
    let active = cx.game.lessons.active().filter(|active| !active.awaits_guess())?;
    let is_last = active.index + 1 == active.lesson.steps.len();
    match active.open_task() {
        None if is_last => active.lesson.next().map(|next| {
            (Message::new("learn-next-lesson").with("name", next.name()), Learn::Begin(next))
        }),
        // A last step that is only read has nothing else to mark it as done.
        Some(LessonTask::Read) if is_last => Some(("learn-finish".into(), Learn::Next)),
        None | Some(LessonTask::Read) => Some(("learn-next".into(), Learn::Next)),
        Some(
            LessonTask::Mark
            | LessonTask::Practise
            | LessonTask::Time(_)
            | LessonTask::Make(_)
            | LessonTask::Build(_),
        ) => Some(("learn-check".into(), Learn::Check)),
        Some(
            LessonTask::Quiz(_)
            | LessonTask::RunTo(_)
            | LessonTask::Rows(_)
            | LessonTask::TruthTable
            | LessonTask::Output(_),
        ) => None,
    }
}

/// A sheet has the main button at its foot instead, where it cannot scroll out of sight.
fn buttons(ui: &mut Ui, cx: &mut Context, active: &ActiveLesson) {
    if let Some((label, command)) = main_action(cx).filter(|_| !cx.is_compact) {
        main_button(ui, cx, (label, command.into()));
    }
    let is_over = active.attempt.is_done && active.index + 1 == active.lesson.steps.len();
    if is_over && cx.wide_button(ui, "learn-leave").clicked() {
        cx.send(Learn::Leave);
    }
}
