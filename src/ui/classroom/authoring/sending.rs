//! The ways to send a set, or what keeps it from being sent.

use egui::Ui;

use super::parts::header;
use super::set::task_card;
use crate::format::Address;
use crate::game::{Author, AuthorNotice, AuthorPage, Delivery, Prefer, SetCommand, ShareSheet};
use crate::teaching::TaskSet;
use crate::text::Message;
use crate::ui::context::Context;
use crate::ui::field::{Field, show_problem};
use crate::ui::lessons::main_button;
use crate::ui::mirror::share_of_row;
use crate::ui::style::Role;

/// A longer link makes a code that is hard to read from the back of a room.
const DENSE_CHARACTERS: usize = 1000;

pub(super) fn show(ui: &mut Ui, cx: &mut Context, set: &TaskSet, address: &mut Field) {
    header(ui, cx, ("author-send", AuthorPage::Set(set.id)), |_, _| {});
    if !cx.authoring().is_ready(set) {
        return obstacles(ui, cx, set);
    }
    let preferences = cx.game.preferences;
    let Some(link) = cx.authoring().link_of(set.id, preferences) else { return };
    let send = |delivery| Author::Set(set.id, SetCommand::Send(delivery));
    let for_qr_code = link.check_for_qr_code();
    if let Err(too_long @ AuthorNotice::TooLongForQrCode { .. }) = for_qr_code {
        cx.label(ui, too_long, Role::Warning);
    } else {
        // It is on without an address too, since one that is being typed counts on this click.
        main_button(
            ui,
            cx,
            ("author-qr".into(), Author::Set(set.id, SetCommand::ShowQrCode).into()),
        );
    }
    let sheet = preferences.device.share_sheet;
    let copy = if preferences.address().is_some() { "share" } else { "author-copy-code" };
    let rows = [
        vec![(copy, Delivery::CopyLink), ("link-save-file", Delivery::SaveFile)],
        match sheet {
            ShareSheet::Absent => vec![],
            ShareSheet::Links => vec![("sheet-link", Delivery::ShareLink)],
            ShareSheet::LinksAndFiles => {
                vec![("sheet-link", Delivery::ShareLink), ("sheet-file", Delivery::ShareFile)]
            }
        },
    ];
    for row in rows.iter().filter(|row| !row.is_empty()) {
        ui.horizontal(|ui| {
            let width = share_of_row(ui, row.len());
            for &(label, delivery) in row {
                cx.on_click(cx.button(ui, label, width), send(delivery));
            }
        });
    }
    if preferences.device.page.is_none() {
        ask_for_address(ui, cx, address);
    }
    if let Some(limit) = link.chat_limit() {
        let warning = Message::new("link-long").with("characters", link.characters());
        cx.label(ui, warning.with("limit", limit), Role::Warning);
    }
    if link.characters() > DENSE_CHARACTERS && link.check_for_qr_code().is_ok() {
        cx.label(ui, "author-qr-dense", Role::Note);
    }
    cx.label(ui, "author-not-secret", Role::Body);
    cx.label(ui, "author-send-again", Role::Note);
}

fn obstacles(ui: &mut Ui, cx: &mut Context, set: &TaskSet) {
    let authoring = cx.authoring();
    if set.tasks.is_empty() {
        cx.label(ui, "author-no-tasks", Role::Problem);
    } else if set.tasks.iter().any(|task| matches!(authoring.check_of(task), Some(Err(_)))) {
        cx.label(ui, "author-draft", Role::Problem);
    }
    for (index, task) in set.tasks.iter().enumerate() {
        let check = authoring.check_of(task);
        if !matches!(check, Some(Ok(_))) {
            task_card(ui, cx, set, index, ui.available_width());
        }
        if let Some(Err(flaw)) = check {
            cx.label(ui, flaw.clone(), Role::Small);
        }
    }
}

fn ask_for_address(ui: &mut Ui, cx: &mut Context, field: &mut Field) {
    let address = cx.game.preferences.address().map(Address::to_string);
    ui.add_space(4.0);
    cx.label(ui, "address-title", Role::Heading);
    let parse = |text: &str| Ok(Prefer::Address(text.parse()?).into());
    let shown = ("address-field", address.clone().unwrap_or_default());
    field.show_and_send(ui, cx, shown, ui.available_width(), parse);
    show_problem(ui, cx, field.problem());
    if address.is_none() {
        cx.label(ui, "author-no-address", Role::Warning);
    }
    ui.add_space(4.0);
}
