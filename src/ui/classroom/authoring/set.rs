//! One set: its title, its tasks in their order, and what can be done with it.

use egui::Ui;

use super::parts::{Card, header, restore_button};
use super::sets::{answers_label, starting_point};
use crate::game::{Author, AuthorPage, Collect, SetCommand, TaskCommand, kind_name, task_name};
use crate::teaching::{Task, TaskSet};
use crate::text::Message;
use crate::ui::classroom::typed::edit_text;
use crate::ui::context::Context;
use crate::ui::lessons::main_button;
use crate::ui::mirror::share_of_row;
use crate::ui::pages::Dialog;
use crate::ui::style::{Role, icon};
use crate::ui::text_edit::TextBox;

const MENU_WIDTH: f32 = 230.0;

pub(super) fn show(ui: &mut Ui, cx: &mut Context, set: &TaskSet) {
    let to_set = |command| Author::Set(set.id, command);
    header(ui, cx, ("author-set", AuthorPage::Sets), |ui, cx| {
        let delete = cx.icon_button(ui, icon::TRASH, "author-delete-set");
        cx.on_click(delete, to_set(SetCommand::Delete));
        let duplicate = cx.icon_button(ui, icon::COPY, "author-duplicate-set");
        cx.on_click(duplicate, to_set(SetCommand::Duplicate));
    });
    let line = TextBox::line("author-set-title", ui.available_width());
    let title = TextBox { most_characters: Task::LONGEST_TITLE, ..line };
    cx.send_some(edit_text(ui, cx, &title, &set.title).1.map(SetCommand::Title).map(to_set));
    for (index, task) in set.tasks.iter().enumerate() {
        ui.push_id(task.id, |ui| row(ui, cx, set, index));
    }
    if let Some(task) = cx.authoring().last_deleted_task(set.id) {
        let restore = Author::task(set.id, task.id, TaskCommand::Restore);
        restore_button(ui, cx, task_name(task), restore);
    }
    ui.horizontal(|ui| {
        let width = share_of_row(ui, 2);
        let make = cx.explain(cx.button(ui, "author-make", width), starting_point(cx));
        cx.on_click(make, Author::MakeTask(Some(set.id)));
        let copy = cx.button(ui, "author-from-lesson", width);
        cx.on_click(copy, Author::Show(AuthorPage::Steps(set.id)));
    });
    if cx.check_box(ui, "author-test", set.is_test).clicked() {
        cx.send(to_set(SetCommand::Test(!set.is_test)));
    }
    cx.label(ui, if set.is_test { "author-test-on" } else { "author-test-off" }, Role::Note);
    ui.horizontal(|ui| {
        let (width, first) = (share_of_row(ui, 2), set.tasks.first());
        let is_clicked = cx.button_if(ui, first.is_some(), "author-try", width).clicked();
        let first = first.filter(|_| is_clicked);
        cx.send_some(first.map(|task| Author::task(set.id, task.id, TaskCommand::Try)));
        cx.on_click(cx.button(ui, answers_label(cx, set), width), Collect::Show(set.id));
    });
    if cx.button_if(ui, !set.tasks.is_empty(), "worksheet", ui.available_width()).clicked() {
        cx.open(Dialog::Worksheet(Some(set.id)));
    }
    main_button(ui, cx, ("author-send".into(), Author::Show(AuthorPage::Send(set.id)).into()));
}

/// Adds a task's card, which opens it.
pub(super) fn task_card(ui: &mut Ui, cx: &mut Context, set: &TaskSet, index: usize, width: f32) {
    let task = &set.tasks[index];
    let detail = match cx.authoring().check_of(task) {
        None => ("author-checking".into(), Role::Note),
        Some(Err(_)) => ("author-has-flaw".into(), Role::Warning),
        Some(Ok(_)) if task_name(task) == kind_name(&task.kind) => {
            ("author-fit".into(), Role::Note)
        }
        Some(Ok(_)) => (kind_name(&task.kind), Role::Note),
    };
    let card =
        Card { number: Some(index + 1), name: task_name(task), detail, board: Some(&task.board) };
    cx.on_click(card.show(ui, cx, width), Author::Show(AuthorPage::Task(set.id, task.id)));
}

fn row(ui: &mut Ui, cx: &mut Context, set: &TaskSet, index: usize) {
    const BUTTON_WIDTH: f32 = 44.0;
    ui.horizontal(|ui| {
        task_card(ui, cx, set, index, ui.available_width() - BUTTON_WIDTH);
        let button = cx.icon_button(ui, icon::DOTS_THREE, "author-task-menu");
        cx.name_button(&button, Message::new("author-task-menu-of").with("number", index + 1));
        let items = [
            ("author-move-up", TaskCommand::Move(-1), index > 0),
            ("author-move-down", TaskCommand::Move(1), index + 1 < set.tasks.len()),
            ("author-duplicate", TaskCommand::Duplicate, true),
            ("author-try-from-here", TaskCommand::Try, true),
            ("author-delete", TaskCommand::Delete, true),
        ];
        cx.popup(&button, MENU_WIDTH, |ui, cx| {
            for (label, command, is_enabled) in items {
                let item = ui.add_enabled_ui(is_enabled, |ui| cx.menu_item(ui, label, None, false));
                cx.on_click(item.inner, Author::task(set.id, set.tasks[index].id, command));
            }
        });
    });
}
