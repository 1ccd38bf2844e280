//! Actions as the rows of any menu.

use egui::Ui;

use super::actions::{self, Action};
use super::context::Context;
use crate::text::Message;

pub(crate) fn items(ui: &mut Ui, cx: &mut Context, actions: &[&Action]) {
    for action in actions {
        item(ui, cx, action, action.label.into());
    }
}

/// Leaves out those that are not enabled, to keep a menu short.
pub(crate) fn items_that_apply(ui: &mut Ui, cx: &mut Context, actions: &[&Action]) {
    let game = cx.game;
    actions.iter().filter(|it| (it.is_enabled)(game)).for_each(|it| items(ui, cx, &[it]));
}

pub(crate) fn item(ui: &mut Ui, cx: &mut Context, action: &Action, label: Message) {
    if cx.is_for_fingers() && action.label == actions::CELL_CURSOR.label {
        return;
    }
    let key = action.first_key(ui.ctx()).filter(|_| !cx.is_for_fingers());
    let is_enabled = (action.is_enabled)(cx.game);
    if ui.add_enabled_ui(is_enabled, |ui| cx.menu_item(ui, label, key, false)).inner.clicked() {
        (action.perform)(cx);
    }
}
