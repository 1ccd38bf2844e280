//! The editor of one task, whose board is on show meanwhile.

use egui::Ui;

use super::kinds::{self, NumberFields};
use super::parts::header;
use super::verdict;
use crate::game::{Author, AuthorPage, TaskChange, TaskCommand};
use crate::teaching::{Task, TaskKind, TaskSet, rule_in_words};
use crate::text::Message;
use crate::ui::classroom::typed::edit_text;
use crate::ui::context::Context;
use crate::ui::lessons::main_button;
use crate::ui::style::{Role, icon};
use crate::ui::text_edit::TextBox;

pub(super) fn show(
    ui: &mut Ui,
    cx: &mut Context,
    (set, task): (&TaskSet, &Task),
    numbers: &mut NumberFields,
) {
    let (back, width) = (AuthorPage::Set(set.id), ui.available_width());
    let place = set.tasks.iter().take_while(|it| it.id != task.id).count();
    let heading = Message::new("author-task-number").with("number", place + 1);
    header(ui, cx, (heading.with("total", set.tasks.len()), back), |ui, cx| {
        let button = cx.icon_button(ui, icon::EYE, "author-try");
        cx.on_click(button, Author::task(set.id, task.id, TaskCommand::Try));
    });
    let is_fixed = task.kind == TaskKind::Build;
    cx.label(ui, if is_fixed { "author-board-fixed" } else { "author-board-about" }, Role::Note);
    let rule = task.board.setup().rule;
    if let Some(name) = rule_in_words(&rule).into_iter().next().filter(|_| !rule.is_life()) {
        cx.label(ui, name, Role::Warning);
    }

    let text = |ui: &mut Ui, cx: &mut Context, field, text, change: fn(String) -> TaskChange| {
        let typed = edit_text(ui, cx, &field, text).1;
        cx.send_some(typed.map(|typed| Author::task(set.id, task.id, change(typed))));
    };
    let title = TextBox::line("author-task-title", width);
    let title = TextBox { most_characters: Task::LONGEST_TITLE, ..title };
    let prose = |label| TextBox { label, width, rows: 2, most_characters: Task::LONGEST_TEXT };
    text(ui, cx, title, &task.title, TaskChange::Title);
    text(ui, cx, prose("author-instruction"), &task.instruction, TaskChange::Instruction);
    kinds::show(ui, cx, (set.id, task), numbers);
    verdict::show(ui, cx, task);
    if cx.game.classroom.marking.pupils_of(set.id) > 0 {
        cx.label(ui, "author-has-answers", Role::Warning);
    }
    cx.label(ui, "author-explanation-about", Role::Note);
    text(ui, cx, prose("author-explanation"), &task.explanation, TaskChange::Explanation);
    main_button(ui, cx, ("author-done".into(), Author::CloseTask.into()));
}
