//! The actions for labels, named views and the comments beside the board.

use egui::Key;

use super::row::{Action, action};
use super::shortcut::{ctrl, key};
use crate::game::{Annotate, GameView};
use crate::ui::context::Context;
use crate::ui::pages::{Annotation, Dialog};

fn shows_board(game: GameView) -> bool {
    !game.lab.is_open()
}

fn has_views(game: GameView) -> bool {
    shows_board(game) && !game.workspace.script().views.is_empty()
}

/// "Here" is under the pointer, or else the middle of the selection or of the screen. A label that
/// is under the pointer already is edited.
fn add_label(cx: &mut Context) {
    let pointed = cx.editor().over.filter(|_| !cx.is_for_fingers());
    let middle = cx.editor().selected().map_or(cx.view().middle().cell, |area| area.centre());
    let old = pointed.and_then(|cell| cx.game.workspace.label_at(cell));
    let new = Annotation::NewLabel(pointed.unwrap_or(middle));
    cx.open(Dialog::Annotate(old.map_or(new, Annotation::Label)));
}

pub(crate) static ADD_LABEL: Action =
    action("label-add", &[key(Key::L).shifted()], add_label).when(shows_board);
pub(crate) static NAME_VIEW: Action = action("views-add", &[key(Key::K).shifted()], |cx| {
    cx.open(Dialog::Annotate(Annotation::NewView))
})
.when(shows_board);
pub(crate) static NEXT_VIEW: Action =
    action("views-next", &[key(Key::Slash)], |cx| cx.send(Annotate::NextView)).when(has_views);
pub(crate) static PREVIOUS_VIEW: Action =
    action("views-previous", &[key(Key::Backslash)], |cx| cx.send(Annotate::PreviousView))
        .when(has_views);
pub(crate) static ANNOTATIONS: Action = action("script-list", &[ctrl(Key::Backslash)], |cx| {
    cx.open(Dialog::Annotate(Annotation::List))
})
.when(shows_board);
pub(crate) static COMMENTS: Action = action("comments-beside", &[ctrl(Key::Slash)], |cx| {
    cx.send(Annotate::ShowComments(!cx.game.workspace.shows_comments()))
})
.when(shows_board);

pub(crate) static FOR_LABELS: [&Action; 6] =
    [&ADD_LABEL, &NAME_VIEW, &NEXT_VIEW, &PREVIOUS_VIEW, &ANNOTATIONS, &COMMENTS];
