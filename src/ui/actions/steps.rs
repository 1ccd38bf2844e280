//! The actions that set the step size, or step past it.

use egui::Key;

use super::row::{Action, action};
use super::shortcut::{ctrl, key};
use crate::game::{Play, StepSize};
use crate::ui::context::Context;
use crate::ui::pages::Dialog;

fn scale_step(cx: &mut Context, scale: fn(u64) -> u64) {
    let generations = scale(cx.game.workspace.generations_in_a_step());
    cx.send(Play::SetStep(StepSize::Generations(generations)));
}

pub(crate) static STEP_SIZE: Action =
    action("step-size", &[key(Key::Semicolon)], |cx| cx.open(Dialog::StepSize));
pub(crate) static DOUBLE_STEP: Action =
    action("step-double", &[key(Key::CloseCurlyBracket)], |cx| scale_step(cx, |step| 2 * step));
pub(crate) static HALVE_STEP: Action =
    action("step-halve", &[key(Key::OpenCurlyBracket)], |cx| scale_step(cx, |step| step / 2));
pub(crate) static STEP_ONCE: Action =
    action("step-once", &[ctrl(Key::ArrowRight)], |cx| cx.send(Play::StepOnce)).repeating();
pub(crate) static STEP_BACK_ONCE: Action =
    action("step-back-once", &[ctrl(Key::ArrowLeft)], |cx| cx.send(Play::StepBackOnce))
        .repeating()
        .when(|game| game.workspace.can_step_back());

pub(super) static STEPS: [&Action; 5] =
    [&STEP_SIZE, &DOUBLE_STEP, &HALVE_STEP, &STEP_ONCE, &STEP_BACK_ONCE];
