//! The actions that give cells an exact place or phase, and the ruler.

use egui::Key;

use super::editor::{TEN_DOWN, TEN_LEFT, TEN_RIGHT, TEN_UP, has_selection, holds_something};
use super::row::{Action, action};
use super::shortcut::{ctrl, key};
use crate::game::{Arrange, Part, Pointer, Tool};
use crate::ui::context::Context;
use crate::ui::pages::Form;

/// A rule that alternates has no state to show in between.
fn advance(cx: &mut Context, part: Part) {
    cx.send(Arrange::Advance(part, cx.setup().rule.phases()));
}

fn plan_repeat(cx: &mut Context) {
    cx.form.wants_focus = true;
    cx.send(Arrange::PlanRepeat);
}

pub(crate) static PASTE_IN_PLACE: Action =
    action("paste-in-place", &[ctrl(Key::V).shifted()], |cx| cx.send(Arrange::PasteInPlace));
pub(crate) static INSERT_FILE: Action =
    action("stamp-file", &[key(Key::I).shifted()], |cx| cx.send(Arrange::InsertFile));
pub(crate) static RULER: Action =
    action("tool-ruler", &[key(Key::M).shifted()], |cx| cx.send(Pointer::Choose(Tool::Ruler)));
pub(crate) static POSITION: Action =
    action("position", &[key(Key::P).shifted()], |cx| cx.form.show(Form::Position))
        .about("position-about")
        .when(holds_something);
pub(crate) static FIT_SELECTION: Action =
    action("fit-selection", &[key(Key::F).shifted()], |cx| cx.send(Arrange::FitSelection))
        .when(holds_something);

pub(crate) static ADVANCE_SELECTION: Action =
    action("advance-selection", &[key(Key::N).shifted()], |cx| advance(cx, Part::Selection))
        .repeating()
        .when(has_selection);
pub(crate) static ADVANCE_REST: Action =
    action("advance-rest", &[key(Key::O).shifted()], |cx| advance(cx, Part::Rest))
        .repeating()
        .when(has_selection);
pub(crate) static ADVANCE_BY: Action =
    action("advance-by", &[key(Key::A).shifted()], |cx| cx.form.show(Form::Advance))
        .when(has_selection);
pub(crate) static REPEAT: Action =
    action("repeat", &[key(Key::R).shifted()], plan_repeat).when(has_selection);

pub(crate) static ARRANGING: [&Action; 13] = [
    &POSITION,
    &TEN_LEFT,
    &TEN_RIGHT,
    &TEN_UP,
    &TEN_DOWN,
    &PASTE_IN_PLACE,
    &INSERT_FILE,
    &ADVANCE_SELECTION,
    &ADVANCE_REST,
    &ADVANCE_BY,
    &REPEAT,
    &RULER,
    &FIT_SELECTION,
];
