//! The Library's folders and zips: their list, and what stands above the cards of one.

use egui::{Button, Ui};

use super::file_cards::fitting;
use crate::game::{
    Browse, Folder, FolderPlace, MOST_FILES, MOST_REMEMBERED, MOST_STORED_MEGABYTES,
};
use crate::text::Message;
use crate::ui::context::Context;
use crate::ui::menu;
use crate::ui::mirror::{from_end, row_from_end};
use crate::ui::style::{Role, icon, icon_text};
use crate::ui::words::{counted, shortened, verbatim};

/// Has the folders listed, once the Library is looked at.
pub(super) fn list_new(cx: &mut Context) {
    let is_new = |folder: &Folder| !folder.has_been_listed() && !folder.is_being_listed();
    cx.send_some(cx.game.folders.all().iter().any(is_new).then_some(Browse::Refresh));
}

pub(super) fn add_button(ui: &mut Ui, cx: &mut Context) {
    let button = cx.icon_button(ui, icon::FOLDER_PLUS, "folder-add-title");
    match cx.ways_to_add_a_folder() {
        [only] if button.clicked() => (only.perform)(cx),
        [_] => {}
        several => cx.popup(&button, 260.0, |ui, cx| menu::items(ui, cx, several)),
    }
}

fn summary(folder: &Folder) -> Message {
    match (folder.listing(), folder.failure()) {
        (Some(listing), _) => counted("folder-patterns", listing.files.len()),
        (None, Some(_)) => "folder-unavailable".into(),
        (None, None) => "folder-listing".into(),
    }
}

/// Adds a row for each folder, which shows it.
pub(super) fn rows(ui: &mut Ui, cx: &mut Context) {
    let folders = cx.game.folders;
    for folder in folders.all() {
        let is_shown = folders.filter().folder.as_ref() == Some(&folder.place);
        let name = fitting(ui, cx, &folder.name, Role::Body.font(), ui.available_width() - 120.0);
        let row = cx.menu_item(ui, verbatim(name), Some(summary(folder)), is_shown);
        let row = cx.explain(row, whereabouts(folder));
        cx.on_click(row, Browse::Show(Some(folder.place.clone())));
    }
}

fn whereabouts(folder: &Folder) -> Message {
    match &folder.place {
        FolderPlace::Disk(path) => verbatim(shortened(path.display(), 200)),
        FolderPlace::Storage { name, .. } => verbatim(name),
    }
}

/// Shows what there is to say of the folder on show, with its buttons.
pub(super) fn introduce(ui: &mut Ui, cx: &mut Context, folder: &Folder) {
    let folders = cx.game.folders;
    row_from_end(ui, |ui| {
        let remove = cx.icon_button(ui, icon::TRASH, "folder-remove");
        cx.on_click(remove, Browse::Remove(folder.place.clone()));
        if let FolderPlace::Disk(_) = folder.place {
            let refresh = cx.icon_button(ui, icon::ARROW_CLOCKWISE, "folder-refresh");
            cx.on_click(refresh, Browse::Refresh);
        }
        from_end(ui, |ui| {
            let back = if cx.is_mirrored { icon::ARROW_RIGHT } else { icon::ARROW_LEFT };
            let back = ui.add(Button::new(icon_text(back, 17.0)).frame_when_inactive(false));
            cx.name_button(&back, "folder-back");
            let back = cx.explain(back, "folder-back");
            cx.on_click(back, Browse::Show(None));
            // The wide layout names the folder in the menu above.
            let (text, role) = if cx.is_compact {
                let font = Role::Heading.font();
                (verbatim(fitting(ui, cx, &folder.name, font, ui.available_width())), Role::Heading)
            } else {
                let found = counted("folder-patterns", folders.found().files.len());
                (folder.listing().map_or_else(|| summary(folder), |_| found), Role::Note)
            };
            let label = cx.label(ui, text, role);
            cx.explain(label, whereabouts(folder));
        });
    });
    if let Some(cause) = folder.failure() {
        let failure = Message::new("folder-failed").with("name", whereabouts(folder));
        cx.label(ui, failure.with("cause", cause.clone()), Role::Warning);
    }
    let Some(listing) = folder.listing() else { return };
    if !listing.subfolders.is_empty() {
        subfolder_menu(ui, cx, &listing.subfolders);
    }
    if folder.is_temporary(cx.settings()) {
        let note = match folder.place {
            FolderPlace::Disk(_) => Message::new("folder-temporary"),
            FolderPlace::Storage { .. } => {
                Message::new("folder-temporary-zip").with("megabytes", MOST_STORED_MEGABYTES)
            }
        };
        cx.label(ui, note.with("limit", MOST_REMEMBERED), Role::Warning);
    }
    if listing.is_cut_short {
        cx.label(ui, Message::new("folder-cut-short").with("limit", MOST_FILES), Role::Warning);
    }
    if listing.unreadable > 0 {
        cx.label(ui, counted("folder-unreadable", listing.unreadable), Role::Warning);
    }
}

fn subfolder_menu(ui: &mut Ui, cx: &mut Context, subfolders: &[String]) {
    let present = &cx.game.folders.filter().subfolder;
    let name_of = |name: &str| match name {
        "" => Message::new("folder-all-subfolders"),
        name => verbatim(shortened(name, 36)),
    };
    let width = ui.available_width() - 12.0;
    cx.dropdown(ui, "folder-subfolder", Some(name_of(present)), width, |ui, cx| {
        for name in [""].into_iter().chain(subfolders.iter().map(String::as_str)) {
            let row = cx.menu_item(ui, name_of(name), None, name == present);
            cx.on_click(row, Browse::ShowSubfolder(name.to_owned()));
        }
    });
}

/// Says, under a folder's cards, what has none.
pub(super) fn conclude(ui: &mut Ui, cx: &Context, folder: &Folder) {
    let Some(listing) = folder.listing() else { return };
    if listing.files.is_empty() {
        cx.label(ui, "folder-empty", Role::Note);
    }
    if listing.others > 0 {
        cx.label(ui, counted("folder-others", listing.others), Role::Note);
    }
}

/// Says how far the search has got, unless it knows every file.
pub(super) fn search_progress(cx: &Context) -> Option<Message> {
    let (folders, found) = (cx.game.folders, cx.game.folders.found());
    if folders.awaits_a_listing() {
        return Some("folder-listing".into());
    }
    let progress = Message::new("folder-search-incomplete").with("count", found.searched);
    (found.unread > 0).then(|| progress.with("number", found.searched - found.unread))
}
