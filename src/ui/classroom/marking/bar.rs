//! The bar above every page: the way back, the title, and what can be done there.

use egui::{Align, Panel, Ui};

use super::keys::back_from;
use super::looks::button;
use super::{collected_sets, marking, panel_frame, set_title};
use crate::game::{Collect, MarksPage};
use crate::text::Message;
use crate::ui::actions::{Action, OPEN, PASTE, SAVE};
use crate::ui::classroom::typed::cut_to_fit;
use crate::ui::context::Context;
use crate::ui::input::allow_repeats;
use crate::ui::mirror::{from_end, share_of_row};
use crate::ui::style::{Role, icon, icon_text, paint_icon};
use crate::ui::widgets::clickable;
use crate::ui::words::counted;

/// A narrower bar has the table's buttons in a second row.
const ONE_ROW_FROM: f32 = 660.0;
const LIST_WIDTH: f32 = 300.0;

pub(super) fn show(ui: &mut Ui, cx: &mut Context, page: MarksPage) {
    let is_one_row = ui.available_width() >= ONE_ROW_FROM;
    Panel::top("marks bar").frame(panel_frame(cx)).resizable(false).show(ui, |ui| {
        let height = &mut ui.spacing_mut().interact_size.y;
        *height = height.max(36.0);
        ui.with_layout(cx.column_layout(), |ui| {
            ui.horizontal(|ui| {
                back_button(ui, cx, page);
                from_end(ui, |ui| {
                    match page {
                        MarksPage::Table if is_one_row => actions_from_end(ui, cx, None),
                        _ => neighbours(ui, cx, page),
                    }
                    title(ui, cx, page);
                });
            });
            if page == MarksPage::Table && !is_one_row {
                ui.horizontal(|ui| {
                    let width = Some(share_of_row(ui, 3));
                    from_end(ui, |ui| actions_from_end(ui, cx, width));
                });
            }
        });
    });
}

fn arrow(cx: &Context, points_back: bool) -> &'static str {
    if points_back == cx.is_mirrored { icon::ARROW_RIGHT } else { icon::ARROW_LEFT }
}

fn back_button(ui: &mut Ui, cx: &mut Context, page: MarksPage) {
    let (label, name) = match page {
        MarksPage::Table => ("marks-back", "marks-close"),
        _ => ("marks-table", "marks-to-table"),
    };
    let parts = vec![icon_text(arrow(cx, true), 17.0).into(), cx.text(label, Role::Body).into()];
    let response = ui.add(egui::Button::new(cx.atoms(parts)));
    cx.name_button(&response, name);
    cx.on_click(cx.explain(response, name), back_from(page));
}

fn actions_from_end(ui: &mut Ui, cx: &mut Context, width: Option<f32>) {
    let has_rows = !marking(cx).table().rows.is_empty();
    let all: [(_, _, &Action, _); 3] = [
        ("marks-export", "marks-export-about", &SAVE, Collect::Export),
        ("marks-open", "marks-open-about", &OPEN, Collect::ChooseFiles),
        ("marks-paste", "marks-paste-about", &PASTE, Collect::Paste),
    ];
    for (label, about, action, command) in all {
        let is_enabled = has_rows || command != Collect::Export;
        let add = |ui: &mut Ui| match width {
            Some(width) => cx.button(ui, label, width),
            None => button(ui, cx, label),
        };
        let response = ui.add_enabled_ui(is_enabled, add).inner;
        let about = match action.first_key(ui.ctx()).filter(|_| !cx.is_for_fingers()) {
            Some(key) => {
                Message::new("with-keys").with("text", Message::new(about)).with("keys", key)
            }
            None => about.into(),
        };
        cx.on_click(cx.explain(response, about), command);
    }
}

/// Returns the page of the next or the previous pupil, or of such a task on a task's page.
fn neighbour(cx: &Context, page: MarksPage, way: isize) -> Option<MarksPage> {
    let table = marking(cx).table();
    let pupil = |id| {
        let index = table.rows.iter().position(|row| row.hand_in.id == id)?;
        Some(table.rows.get(index.checked_add_signed(way)?)?.hand_in.id)
    };
    Some(match page {
        MarksPage::Task(id) => {
            MarksPage::Task(table.set.tasks.get(table.column(id)?.checked_add_signed(way)?)?.id)
        }
        MarksPage::Pupil(id) => MarksPage::Pupil(pupil(id)?),
        MarksPage::Answer { hand_in, task, .. } => MarksPage::answer(pupil(hand_in)?, task),
        MarksPage::Table | MarksPage::Report => return None,
    })
}

fn neighbours(ui: &mut Ui, cx: &mut Context, page: MarksPage) {
    let labels = match page {
        MarksPage::Table | MarksPage::Report => return,
        MarksPage::Task(_) => ["marks-next-task", "marks-previous-task"],
        _ => ["marks-next-pupil", "marks-previous-pupil"],
    };
    for (label, way) in labels.into_iter().zip([1, -1]) {
        let other = neighbour(cx, page, way);
        let add = |ui: &mut Ui| {
            let (rect, response) = clickable(ui, ui.spacing().interact_size.y);
            cx.paint_card(ui, &response, false);
            paint_icon(ui, rect.center(), arrow(cx, way < 0), 17.0, cx.colours.text);
            response
        };
        let response = ui.add_enabled_ui(other.is_some(), add).inner;
        cx.name_button(&response, label);
        allow_repeats(&response, label);
        let is_clicked = cx.explain(response, label).clicked();
        cx.send_some(other.filter(|_| is_clicked).map(Collect::Turn));
    }
}

/// Fills the rest of the row. On the table's page it opens the list of sets.
fn title(ui: &mut Ui, cx: &mut Context, page: MarksPage) {
    let (marking, room) = (marking(cx), ui.available_width());
    let table = marking.table();
    let name_of = |id| table.row(id).map(|row| row.name());
    let title = match page {
        MarksPage::Table => marking.shown_set().map(|_| set_title(&table.set.title)),
        MarksPage::Report => Some("marks-report".into()),
        MarksPage::Task(id) => table.column(id).map(|column| table.heading(column)),
        MarksPage::Pupil(id) | MarksPage::Answer { hand_in: id, .. } => name_of(id),
    };
    let title = title.unwrap_or("marks-title".into());
    let sets = if page == MarksPage::Table { collected_sets(cx) } else { Vec::new() };
    let sense = if sets.is_empty() { egui::Sense::hover() } else { egui::Sense::click() };
    let (_, rect) = ui.allocate_space(egui::vec2(room, ui.spacing().interact_size.y));
    let padding = if sets.is_empty() { 12.0 } else { 36.0 };
    let shown = cut_to_fit(ui, cx, title.clone(), Role::Title.font(), room - padding);
    let width = cx.width_of(ui, shown.clone(), Role::Title.font()) + padding;
    let start = cx.leading(Align::Center);
    let rect = start.align_size_within_rect(egui::vec2(width, rect.height()), rect);
    let response = ui.interact(rect, egui::Id::new("marks title"), sense);
    cx.paint_in(ui, rect.shrink(6.0), start, shown, cx.look(Role::Title));
    if sets.is_empty() {
        return cx.name_label(&response, title);
    }
    cx.name_button(&response, title);
    cx.paint_focus(ui, &response);
    let caret = cx.trailing(Align::Center).pos_in_rect(&rect.shrink(14.0));
    paint_icon(ui, caret, icon::CARET_DOWN, 14.0, cx.colours.text);
    cx.popup(&response, LIST_WIDTH, |ui, cx| {
        for (id, title, _) in sets {
            let title = cut_to_fit(ui, cx, title, Role::Body.font(), 0.62 * LIST_WIDTH);
            let pupils = Some(counted("marks-pupils", marking.pupils_of(id)));
            let item = cx.menu_item(ui, title, pupils, Some(id) == marking.shown_set());
            cx.on_click(item, Collect::Show(id));
        }
        if !table.rows.is_empty() {
            ui.separator();
            cx.on_click(cx.menu_item(ui, "marks-remove-all", None, false), Collect::RemoveAll);
        }
    });
}
