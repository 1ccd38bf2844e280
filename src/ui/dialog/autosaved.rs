//! The dialog with the boards that were saved automatically.

use std::collections::BTreeSet;

use egui::{Align, Ui, vec2};

use crate::game::{Command, File, Prefer, Store, StoredItem, pattern_name};
use crate::text::Message;
use crate::ui::context::Context;
use crate::ui::mirror::share_of_row;
use crate::ui::pages::Dialog;
use crate::ui::style::{Role, icon};
use crate::ui::tabs::is_click_for_new_tab;
use crate::ui::widgets::{clickable_row, scroll_area};
use crate::ui::words::{age, brief_count, shortened, verbatim};

const ROW_HEIGHT: f32 = 60.0;
/// It has room for a board's two buttons, and for the scroll bar beside them.
const BUTTONS_WIDTH: f32 = 94.0;

/// Holds the keys of the boards that the user has deleted. They stay in storage for as long as the
/// dialog is open, so that each can be put back.
#[derive(Default)]
pub(super) struct DeletedBoards(BTreeSet<String>);

impl DeletedBoards {
    pub(super) fn commit_once_closed(&mut self, cx: &mut Context) {
        if cx.dialog != Some(Dialog::AutosavedBoards) {
            std::mem::take(&mut self.0)
                .into_iter()
                .for_each(|key| cx.send(Store::DeleteBoard(key)));
        }
    }
}

pub(super) fn show(
    ui: &mut Ui,
    cx: &mut Context,
    deleted: &mut DeletedBoards,
    tallest: f32,
    is_new: bool,
) {
    if is_new {
        cx.send(Store::Refresh);
    }
    let (boards, is_on) = (&cx.game.storage.boards, cx.settings().autosave);
    if boards.is_empty() {
        cx.label(ui, "kept-none", Role::Quiet);
    }
    let height = (tallest - 300.0).clamp(ROW_HEIGHT, 6.5 * ROW_HEIGHT);
    scroll_area(height).show(ui, |ui| {
        for stored in boards {
            ui.push_id(&stored.key, |ui| row(ui, cx, stored, deleted));
        }
    });
    ui.separator();
    cx.switch(ui, "kept-switch", is_on, Prefer::Autosave);
    cx.label(ui, "kept-switch-about", Role::Note);
    if !is_on && !boards.is_empty() && cx.wide_button(ui, "kept-forget").clicked() {
        cx.send(Store::ForgetBoards);
    }
    ui.separator();
    backup(ui, cx);
}

fn backup(ui: &mut Ui, cx: &mut Context) {
    let about = if cx.game.storage.is_at_risk { "backup-about-at-risk" } else { "backup-about" };
    cx.label(ui, about, Role::Note);
    ui.horizontal(|ui| {
        let width = share_of_row(ui, 2);
        let buttons: [(_, Command); 2] =
            [("backup-make", Store::BackUp.into()), ("backup-restore", File::Choose.into())];
        for (label, command) in buttons {
            if cx.button(ui, label, width).clicked() {
                cx.send(command);
                cx.dialog = None;
            }
        }
    });
}

fn row(ui: &mut Ui, cx: &mut Context, stored: &StoredItem, deleted: &mut DeletedBoards) {
    let (key, is_deleted) = (&stored.key, deleted.0.contains(&stored.key));
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 0.0;
        let card = cx.column(ui, ui.available_width() - BUTTONS_WIDTH, |ui, cx| {
            ui.add_enabled_ui(!is_deleted, |ui| card(ui, cx, stored)).inner
        });
        ui.add_space(6.0);
        let button = |ui: &mut Ui| cx.icon_button(ui, icon::ARROW_SQUARE_OUT, "tabs-open-this");
        let is_for_new_tab =
            ui.add_enabled_ui(!is_deleted, button).inner.clicked() || is_click_for_new_tab(&card);
        if is_for_new_tab || card.clicked() {
            let restore = Store::Restore(key.clone());
            cx.send(if is_for_new_tab { Command::in_new_tab(restore) } else { restore.into() });
            cx.dialog = None;
        }
        let (icon, label) = match is_deleted {
            true => (icon::ARROW_COUNTER_CLOCKWISE, "kept-put-back"),
            false => (icon::TRASH, "kept-delete"),
        };
        if cx.icon_button(ui, icon, label).clicked() && !deleted.0.remove(key) {
            deleted.0.insert(key.clone());
        }
    });
}

/// It is disabled once its board is deleted.
fn card(ui: &mut Ui, cx: &Context, stored: &StoredItem) -> egui::Response {
    let StoredItem { key, header, .. } = stored;
    let (rect, response) = clickable_row(ui, ROW_HEIGHT);
    cx.paint_card(ui, &response, false);
    let start = cx.leading(Align::Center);
    let picture = start.align_size_within_rect(vec2(56.0, 48.0), rect.shrink(6.0));
    cx.paint_thumbnail(ui, picture, (key, header.saved_at), || stored.picture());
    let title = match header.name.as_str() {
        "" if header.has_handiwork => "kept-drawing".into(),
        "" => "kept-unnamed".into(),
        name => verbatim(shortened(cx.words(pattern_name(name)), 24)),
    };
    let title =
        Message::new("kept-title-and-age").with("name", title).with("age", age(header.saved_at));
    let population = match header.population {
        u64::MAX => Message::new("kept-more-than").with("count", brief_count(u64::MAX)),
        population => brief_count(population),
    };
    let figures = Message::new("kept-figures")
        .with("generation", brief_count(header.generation))
        .with("population", population);
    let figures = if ui.is_enabled() { figures } else { "kept-deleted".into() };
    cx.name_button(&response, title.clone());
    let place = start.pos_in_rect(&rect.shrink2(vec2(72.0, 0.0)));
    let ui = &mut ui.new_child(egui::UiBuilder::new());
    ui.shrink_clip_rect(rect.shrink(4.0));
    cx.paint_text(ui, place - vec2(0.0, 10.0), start, title, cx.look(Role::Body));
    // The words that say why it is faded must stay easy to read.
    ui.set_opacity(1.0);
    cx.paint_text(ui, place + vec2(0.0, 10.0), start, figures, cx.look(Role::Note));
    response
}
