//! The list of the teacher's sets, and the way to it from the lessons.

use egui::{Atom, Button, Ui};

use super::parts::{CARD_HEIGHT, Card, header, restore_button};
use crate::game::{Author, AuthorPage, Collect, File, SetCommand, Store, set_name};
use crate::teaching::TaskSet;
use crate::text::Message;
use crate::ui::actions::WORKSHEET;
use crate::ui::context::Context;
use crate::ui::lessons::main_button;
use crate::ui::mirror::share_of_row;
use crate::ui::style::{Role, icon, icon_text};
use crate::ui::words::counted;

/// Adds one quiet row, which a child has no reason to try.
pub(crate) fn entrance(ui: &mut Ui, cx: &mut Context) {
    let arrow = if cx.is_mirrored { icon::ARROW_LEFT } else { icon::ARROW_RIGHT };
    let face = cx.atoms(vec![
        icon_text(icon::GRADUATION_CAP, 17.0).color(cx.colours.quiet).into(),
        cx.text("author-for-teachers", Role::Quiet).into(),
        Atom::grow(),
        icon_text(arrow, 14.0).color(cx.colours.quiet).into(),
    ]);
    let button = Button::new(face).fill(cx.colours.panel).stroke((1.0, cx.colours.line));
    let response = ui.add(button.min_size(egui::vec2(ui.available_width(), 0.0)));
    cx.name_button(&response, "author-for-teachers");
    cx.paint_focus(ui, &response);
    if cx.explain(response, "author-about").clicked() {
        cx.send(Author::Show(AuthorPage::Sets));
        cx.send(Store::Refresh);
    }
}

pub(super) fn show(ui: &mut Ui, cx: &mut Context) {
    let authoring = cx.authoring();
    header(ui, cx, ("author-for-teachers", AuthorPage::Closed), |_, _| {});
    cx.label(ui, "author-about", Role::Body);
    main_button(ui, cx, ("author-make".into(), Author::MakeTask(None).into()));
    cx.label(ui, starting_point(cx), Role::Note);
    let can_print = (WORKSHEET.is_enabled)(cx.game);
    if cx.button_if(ui, can_print, "worksheet-this-board", ui.available_width()).clicked() {
        (WORKSHEET.perform)(cx);
    }
    if authoring.sets().next().is_some() {
        ui.add_space(6.0);
        cx.label(ui, "author-my-sets", Role::Heading);
    }
    for set in authoring.sets() {
        ui.push_id(set.id, |ui| row(ui, cx, set));
    }
    crate::ui::classroom::marking::other_sets(ui, cx);
    if let Some(set) = authoring.last_deleted_set() {
        restore_button(ui, cx, set_name(set), Author::Set(set.id, SetCommand::Restore));
    }
    if authoring.count_unreadable() > 0 {
        cx.label(ui, counted("author-unreadable", authoring.count_unreadable()), Role::Warning);
    }
    ui.add_space(6.0);
    cx.label(ui, "author-take-in", Role::Heading);
    cx.label(ui, "author-take-in-about", Role::Note);
    ui.horizontal(|ui| {
        let width = share_of_row(ui, 2);
        cx.on_click(cx.button(ui, "author-paste", width), File::OpenClipboard);
        cx.on_click(cx.button(ui, "author-open-file", width), File::Choose);
    });
}

/// Says what "Make a task" would start from.
pub(super) fn starting_point(cx: &Context) -> &'static str {
    if cx.editor().selected().is_some() { "author-from-selection" } else { "author-from-board" }
}

pub(super) fn answers_label(cx: &Context, set: &TaskSet) -> Message {
    counted("author-answers", cx.game.classroom.marking.pupils_of(set.id))
}

fn row(ui: &mut Ui, cx: &mut Context, set: &TaskSet) {
    const ANSWERS_WIDTH: f32 = 104.0;
    ui.spacing_mut().interact_size.y = CARD_HEIGHT;
    ui.horizontal(|ui| {
        let card = Card {
            number: None,
            name: set_name(set),
            detail: (counted("author-task-count", set.tasks.len()), Role::Note),
            board: set.tasks.first().map(|task| &task.board),
        };
        let width = ui.available_width() - ANSWERS_WIDTH - ui.spacing().item_spacing.x;
        cx.on_click(card.show(ui, cx, width), Author::Show(AuthorPage::Set(set.id)));
        cx.on_click(cx.button(ui, answers_label(cx, set), ANSWERS_WIDTH), Collect::Show(set.id));
    });
}
