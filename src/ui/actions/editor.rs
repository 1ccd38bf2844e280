//! The actions that choose a tool, or act on a ghost or a selection.

use egui::Key;

use super::row::{Action, action};
use super::shortcut::{ctrl, key};
use crate::game::Pointer::{self, Choose, Turn};
use crate::game::{Arrange, Command, File, Finding, GameView, Play, Prefer, Select, Tool, Tour};
use crate::pattern::{Point, Symmetry, Transform};
use crate::ui::context::Context;
use crate::ui::pages::Dialog;
use crate::ui::palette::has_palette;
use crate::ui::style::icon;

fn has_ghost(game: GameView) -> bool {
    game.workspace.editor().ghost.is_some()
}

fn has_find(game: GameView) -> bool {
    game.workspace.finding().can_take()
}

pub(super) fn has_selection(game: GameView) -> bool {
    game.workspace.editor().selection.is_some()
}

pub(super) fn holds_something(game: GameView) -> bool {
    game.workspace.editor().holds_something()
}

fn nudge(cx: &mut Context, x: i64, y: i64) {
    cx.send(Pointer::Nudge(Point::new(x, y)));
}

fn cancel(cx: &mut Context) {
    let game = cx.game;
    let had_pens = std::mem::take(&mut cx.shows_pens);
    let finding = game.workspace.finding();
    let is_holding = holds_something(game) || game.workspace.editor().corner.is_some();
    // In the compact layout this is also the button that lets go of a selection.
    cx.send(if finding.is_searching() && !(is_holding && cx.is_compact) {
        Command::from(Finding::Stop)
    } else if is_holding {
        Pointer::Cancel.into()
    } else if matches!(game.workspace.editor().tool, Tool::Eyedropper | Tool::Ruler) {
        Choose(Tool::Draw).into()
    } else if game.workspace.loading().is_some() {
        File::StopLoading.into()
    } else if game.exporter.progress().is_some() {
        File::StopExporting.into()
    } else if had_pens || game.workspace.seek().is_some() {
        Play::Stop.into()
    } else if finding.is_open() && !finding.can_take() {
        // A search may end just before the key that was meant to stop it, and its finds must stay.
        Finding::Close.into()
    } else if game.preferences.is_full_screen {
        Prefer::FullScreen(false).into()
    } else if game.workspace.is_on_tour() {
        Tour::Leave.into()
    } else {
        Play::Stop.into()
    });
}

fn place(cx: &mut Context) {
    match cx.editor().repeat {
        Some(_) => cx.send(Arrange::Repeat),
        None if !has_ghost(cx.game) && has_find(cx.game) => cx.send(Finding::Take),
        None => cx.send(Pointer::Place),
    }
}

fn toggle_pens(cx: &mut Context) {
    cx.shows_pens = !cx.shows_pens;
    cx.send(Choose(Tool::Draw));
}

fn toggle_preview(cx: &mut Context) {
    const USUAL: u64 = 100;
    let is_on = cx.editor().preview.generations > 0;
    cx.send(Pointer::SetPreview(if is_on { 0 } else { USUAL }));
}

pub(crate) static DRAW: Action =
    action("tool-draw", &[key(Key::Num1)], |cx| cx.send(Choose(Tool::Draw)))
        .icon(icon::PENCIL_SIMPLE)
        .about("tool-draw-about");
pub(crate) static SELECT: Action =
    action("tool-select", &[key(Key::Num2), key(Key::A)], |cx| cx.send(Choose(Tool::Select)))
        .icon(icon::SELECTION)
        .about("tool-select-about");
pub(crate) static PAN: Action =
    action("tool-pan", &[key(Key::Num3), key(Key::H)], |cx| cx.send(Choose(Tool::Pan)))
        .icon(icon::HAND)
        .about("tool-pan-about");
pub(crate) static WHY: Action =
    action("tool-why", &[key(Key::Num4), key(Key::W)], |cx| cx.send(Choose(Tool::Why)))
        .icon(icon::QUESTION)
        .about("tool-why-about");
pub(crate) static EYEDROPPER: Action = action("tool-eyedropper", &[key(Key::U)], |cx| {
    let command = cx.editor().over.map_or(Choose(Tool::Eyedropper), Pointer::ChooseStateAt);
    cx.send_some(has_palette(cx.game).then_some(command))
})
.icon(icon::EYEDROPPER)
.about("tool-eyedropper-about")
.when(has_palette);
pub(crate) static PENS: Action = action("pens", &[key(Key::D)], toggle_pens);
pub(crate) static CELL_CURSOR: Action =
    action("cell-cursor", &[key(Key::K)], |cx| cx.wants_cell_cursor = true);

pub(crate) static SELECT_ALL: Action =
    action("select-all", &[ctrl(Key::A)], |cx| cx.send(Select::All));
pub(crate) static CUT: Action = action("cut", &[ctrl(Key::X)], |cx| cx.send(Select::Cut))
    .icon(icon::SCISSORS)
    .when(has_selection);
pub(crate) static COPY: Action = action("copy", &[ctrl(Key::C)], |cx| cx.send(Select::Copy))
    .icon(icon::COPY)
    .about("copy-about");
pub(crate) static PASTE: Action = action("paste", &[ctrl(Key::V)], |cx| cx.send(Select::Paste));
pub(crate) static DELETE: Action =
    action("selection-delete", &[key(Key::Delete)], |cx| cx.send(Select::Delete))
        .icon(icon::ERASER)
        .when(has_selection);
pub(crate) static DELETE_OUTSIDE: Action =
    action("selection-delete-outside", &[key(Key::Delete).shifted()], |cx| {
        cx.send(Select::DeleteOutside)
    })
    .when(has_selection);
pub(crate) static SHRINK: Action =
    action("selection-shrink", &[key(Key::S)], |cx| cx.send(Select::Shrink)).when(has_selection);
pub(crate) static FILL: Action =
    action("selection-fill", &[key(Key::R)], |cx| cx.send(Select::Fill(Symmetry::None)))
        .when(has_selection);
pub(crate) static ADD_PATTERN: Action =
    action("own-add", &[key(Key::M)], |cx| cx.open(Dialog::AddPattern))
        .when(|game| game.workspace.board().population() > 0);

pub(crate) static ROTATE_LEFT: Action = action("rotate-anticlockwise", &[key(Key::Comma)], |cx| {
    cx.send(Turn(Transform::RotateAnticlockwise))
})
.icon(icon::ARROW_COUNTER_CLOCKWISE)
.when(holds_something);
pub(crate) static ROTATE_RIGHT: Action =
    action("rotate-clockwise", &[key(Key::Period)], |cx| cx.send(Turn(Transform::RotateClockwise)))
        .icon(icon::ARROW_CLOCKWISE)
        .when(holds_something);
pub(crate) static FLIP_X: Action =
    action("flip-left-right", &[key(Key::X)], |cx| cx.send(Turn(Transform::FlipLeftRight)))
        .icon(icon::FLIP_HORIZONTAL)
        .when(holds_something);
pub(crate) static FLIP_Y: Action =
    action("flip-top-bottom", &[key(Key::Y)], |cx| cx.send(Turn(Transform::FlipTopBottom)))
        .icon(icon::FLIP_VERTICAL)
        .when(holds_something);
pub(crate) static NUDGE_LEFT: Action =
    action("nudge-left", &[key(Key::ArrowLeft)], |cx| nudge(cx, -1, 0))
        .repeating()
        .when(holds_something);
pub(crate) static NUDGE_RIGHT: Action =
    action("nudge-right", &[key(Key::ArrowRight)], |cx| nudge(cx, 1, 0))
        .repeating()
        .when(holds_something);
pub(crate) static NUDGE_UP: Action =
    action("nudge-up", &[key(Key::ArrowUp)], |cx| nudge(cx, 0, -1))
        .repeating()
        .when(holds_something);
pub(crate) static NUDGE_DOWN: Action =
    action("nudge-down", &[key(Key::ArrowDown)], |cx| nudge(cx, 0, 1))
        .repeating()
        .when(holds_something);
pub(super) static TEN_LEFT: Action =
    action("nudge-ten-left", &[key(Key::ArrowLeft).shifted()], |cx| nudge(cx, -10, 0))
        .repeating()
        .when(holds_something);
pub(super) static TEN_RIGHT: Action =
    action("nudge-ten-right", &[key(Key::ArrowRight).shifted()], |cx| nudge(cx, 10, 0))
        .repeating()
        .when(holds_something);
pub(super) static TEN_UP: Action =
    action("nudge-ten-up", &[key(Key::ArrowUp).shifted()], |cx| nudge(cx, 0, -10))
        .repeating()
        .when(holds_something);
pub(super) static TEN_DOWN: Action =
    action("nudge-ten-down", &[key(Key::ArrowDown).shifted()], |cx| nudge(cx, 0, 10))
        .repeating()
        .when(holds_something);
pub(crate) static PREVIEW: Action = action("preview", &[key(Key::P)], toggle_preview)
    .icon(icon::EYE)
    .about("preview-about")
    .when(holds_something);
pub(crate) static CANCEL: Action = action("cancel", &[key(Key::Escape)], cancel).icon(icon::CHECK);

pub(crate) static NEXT_PHASE: Action =
    action("stamp-next-phase", &[key(Key::N)], |cx| cx.send(Pointer::ShiftPhase(1)))
        .icon(icon::SKIP_FORWARD)
        .repeating()
        .when(has_ghost);
pub(crate) static LAST_PHASE: Action =
    action("stamp-last-phase", &[key(Key::B)], |cx| cx.send(Pointer::ShiftPhase(-1)))
        .repeating()
        .when(has_ghost);
pub(crate) static PLACE: Action = action("stamp-place", &[key(Key::Enter)], place)
    .icon(icon::CHECK)
    .when(|game| has_ghost(game) || has_find(game) || game.workspace.editor().repeat.is_some());

/// While these are enabled, they get their keys before any other action.
pub(crate) static PRIORITY_ACTIONS: [&Action; 12] = [
    &TEN_LEFT,
    &TEN_RIGHT,
    &TEN_UP,
    &TEN_DOWN,
    &NUDGE_LEFT,
    &NUDGE_RIGHT,
    &NUDGE_UP,
    &NUDGE_DOWN,
    &NEXT_PHASE,
    &LAST_PHASE,
    &PLACE,
    &FILL,
];
