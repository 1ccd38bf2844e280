//! The dialog that stands between closing the game and losing a drawing.

use egui::Ui;

use crate::game::Close;
use crate::ui::context::Context;
use crate::ui::pages::Dialog;
use crate::ui::style::Role;

pub(crate) fn show(ui: &mut Ui, cx: &mut Context) {
    let cause = if cx.settings().autosave { "closing-failing" } else { "closing-off" };
    let game = cx.game;
    let is_for_class = game.classroom.has_unkept_work();
    let is_for_board = !is_for_class
        || game.workspaces.has_unkept_work(cx.settings())
        || game.lab.has_unkept_work(cx.settings());
    if is_for_class {
        cx.label(ui, "closing-class", Role::Body);
    }
    if is_for_board {
        cx.label(ui, cause, Role::Body);
    }
    ui.add_space(6.0);
    if is_for_board && cx.wide_button(ui, "save-as").clicked() {
        cx.open(Dialog::SaveAs);
    }
    let anyway = cx.wide_button(ui, "closing-anyway");
    cx.on_click(anyway, Close::Anyway);
    if cx.wide_button(ui, "closing-stay").clicked() {
        ui.close();
    }
}
