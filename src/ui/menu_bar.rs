//! The four main menus.

use egui::{Button, Margin, Ui};

use super::actions::{self, Action, EMBED, SEND_LINK};
use super::context::{AddWidgets, Context};
use super::menu::{item, items, items_that_apply};
use super::mirror::share_of_row;
use super::pages::Dialog;
use super::style::Role;
use super::words::{percentage, shortened, verbatim};
use crate::game::{Change, File, FileRef, Look, Prefer, ShareSheet};
use crate::raster::Theme;
use crate::text::Message;

pub(crate) fn show(ui: &mut Ui, cx: &mut Context) {
    let history = cx.board().history();
    menu(ui, cx, "menu-file", file_menu);
    menu(ui, cx, "menu-edit", |ui, cx| {
        let labelled = |action: &Action, key, change: Option<Change>| {
            change.map_or(action.label.into(), |change| {
                Message::new(key).with("change", change.name())
            })
        };
        if cx.game.lab.is_open() {
            items(ui, cx, &[&actions::UNDO_IN_LAB, &actions::REDO_IN_LAB]);
        } else {
            item(
                ui,
                cx,
                &actions::UNDO,
                labelled(&actions::UNDO, "undo-change", history.next_undo()),
            );
            item(
                ui,
                cx,
                &actions::REDO,
                labelled(&actions::REDO, "redo-change", history.next_redo()),
            );
        }
        ui.separator();
        items(ui, cx, &[&actions::CUT, &actions::COPY, &actions::PASTE]);
        items(ui, cx, &[&actions::PASTE_IN_PLACE, &actions::INSERT_FILE, &actions::SELECT_ALL]);
        ui.separator();
        items(ui, cx, &[&actions::RANDOM, &actions::CLEAR, &actions::PENS, &actions::CELL_CURSOR]);
        items(ui, cx, &[&actions::ADD_LABEL]);
        ui.separator();
        items(
            ui,
            cx,
            &[&actions::RESET, &actions::STEP_BACK, &actions::GO_TO, &actions::STEP_SIZE],
        );
    });
    menu(ui, cx, "menu-view", |ui, cx| {
        let is_full = cx.game.preferences.is_full_screen;
        let label = if is_full { "full-screen-leave" } else { actions::FULL_SCREEN.label };
        item(ui, cx, &actions::FULL_SCREEN, label.into());
        items(ui, cx, &[&actions::SURPRISE]);
        super::tabs::view_items(ui, cx);
        ui.separator();
        items(ui, cx, &[&actions::ZOOM_IN, &actions::ZOOM_OUT, &actions::FIT]);
        items_that_apply(ui, cx, &[&actions::FIT_SELECTION]);
        ui.separator();
        items(ui, cx, &[&actions::IDENTIFY, &actions::CENSUS, &actions::COMPARE, &actions::RULER]);
        ui.separator();
        items(ui, cx, &[&actions::NAME_VIEW]);
        items_that_apply(ui, cx, &[&actions::NEXT_VIEW]);
        items(ui, cx, &[&actions::ANNOTATIONS, &actions::COMMENTS]);
        ui.separator();
        let settings = cx.settings();
        egui::Frame::new().inner_margin(Margin::symmetric(10, 2)).show(ui, |ui| {
            if cx.board().is_vast() {
                cx.switch(ui, "follow", cx.view().is_following(), Look::Follow);
            }
            if !cx.setup().rule.states().is_table() {
                cx.switch(ui, "show-counts", settings.shows_counts, Prefer::ShowCounts);
            }
            cx.switch(ui, "show-changes", settings.shows_changes, Prefer::ShowChanges);
            cx.switch(ui, "theme-light", settings.theme == Theme::Light, |is_light| {
                Prefer::Theme(if is_light { Theme::Light } else { Theme::Dark })
            });
            ui.add_space(6.0);
            interface_scale(ui, cx);
            ui.add_space(6.0);
            cx.label(ui, "scheme", Role::Note);
            ui.add_space(4.0);
            super::schemes::cards(ui, cx);
        });
    });
    menu(ui, cx, "menu-help", |ui, cx| {
        items(ui, cx, &actions::HELP);
        if !cx.is_for_fingers() {
            items(ui, cx, &[&actions::CHANGE_KEYS]);
        }
    });
}

fn file_menu(ui: &mut Ui, cx: &mut Context) {
    items(ui, cx, &[&actions::OPEN, &actions::OPEN_CLIPBOARD, &actions::AUTOSAVED_BOARDS]);
    items(ui, cx, &cx.ways_to_add_a_folder()[..1]);
    ui.separator();
    let to_home =
        |place: &FileRef| Message::new("save-to").with("file", shortened(&place.name, 18));
    item(ui, cx, &actions::SAVE, cx.game.workspace.save_target().map_or("save".into(), to_home));
    items(ui, cx, &[&actions::SAVE_AS, &actions::ADD_PATTERN, &actions::NOTES]);
    super::tabs::reload_items(ui, cx);
    ui.separator();
    super::tabs::file_items(ui, cx);
    ui.separator();
    items(ui, cx, &[&actions::EXPORT, &actions::EXPORT_LOOP, &actions::WORKSHEET, &actions::SHARE]);
    sharing_items(ui, cx);
    if cx.game.preferences.device.page.is_some() {
        return;
    }
    if cx.menu_item(ui, "address-edit", None, false).clicked() {
        cx.open(Dialog::Address);
    }
    let recent = cx.settings().recent_files();
    if !recent.is_empty() {
        ui.separator();
        cx.menu_heading(ui, "open-recent");
    }
    for path in recent {
        let name = verbatim(shortened(FileRef::from(path.clone()).name, 34));
        let response = cx.menu_item(ui, name, None, false);
        if super::tabs::is_click_for_new_tab(&response) {
            cx.send(crate::game::Command::in_new_tab(File::Open(path.clone())));
        } else if cx.explain(response, verbatim(path.display())).clicked() {
            cx.send(File::Open(path.clone()));
        }
    }
}

/// Adds the rows that follow "Copy link".
fn sharing_items(ui: &mut Ui, cx: &mut Context) {
    if cx.game.preferences.device.share_sheet != ShareSheet::Absent {
        items(ui, cx, &[&SEND_LINK]);
    }
    let has_address = (EMBED.is_enabled)(cx.game);
    let row = ui.add_enabled_ui(has_address, |ui| cx.menu_item(ui, EMBED.label, None, false)).inner;
    if cx.explain(row, if has_address { "embed-about" } else { "embed-needs-address" }).clicked() {
        (EMBED.perform)(cx);
    }
}

fn menu(ui: &mut Ui, cx: &mut Context, label: &'static str, contents: impl AddWidgets) {
    match cx.only_menu {
        Some(only) if only == label => return contents(ui, cx),
        Some(_) => return,
        None => {}
    }
    let response = ui.add(Button::new(cx.text(label, Role::Quiet)).frame_when_inactive(false));
    cx.name_button(&response, label);
    cx.popup(&response, 290.0, contents);
}

fn interface_scale(ui: &mut Ui, cx: &mut Context) {
    const PERCENTS: [u8; 4] = [100, 125, 150, 200];
    cx.label(ui, "interface-scale", Role::Note);
    ui.add_space(4.0);
    ui.horizontal(|ui| {
        let width = share_of_row(ui, PERCENTS.len());
        for percent in PERCENTS {
            let is_chosen = cx.settings().interface_percent == percent;
            let button = cx.choice(ui, percentage(percent), is_chosen, width);
            cx.on_click(button, Prefer::InterfacePercent(percent));
        }
    });
}
