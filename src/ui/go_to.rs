//! The dialog that asks for a generation.

use egui::Ui;

use super::context::Context;
use super::dialog::close_button;
use super::field::{Field, show_problem};
use super::mirror::share_of_row;
use super::style::Role;
use super::words::brief_count;
use crate::session::Play;
use crate::text::parse_count;

const LEAPS: [u64; 3] = [1000, 1_000_000, 1_000_000_000];

pub fn show(ui: &mut Ui, cx: &mut Context, field: &mut Field, is_new: bool) {
    ui.horizontal(|ui| {
        cx.label(ui, "go-to-title", Role::Title);
        close_button(ui, cx);
    });
    cx.label(ui, "go-to-text", Role::Body);
    let session = cx.session;
    let parse = |text: &str| session.check_destination(parse_count(text)?);
    let mut destination = None;
    ui.horizontal(|ui| {
        let width = (ui.available_width() - 96.0).max(40.0);
        let typed = field.show_for_a_button(ui, cx, "go-to-field", width, parse);
        if is_new {
            typed.response.request_focus();
        }
        let is_clicked = cx.choice(ui, "go-to-go", false, ui.available_width()).clicked();
        destination = typed.value.or_else(|| is_clicked.then(|| field.submit(parse)).flatten());
    });
    show_problem(ui, cx, field.problem());
    cx.label(ui, "go-to-leaps", Role::Note);
    ui.horizontal(|ui| {
        let width = share_of_row(ui, LEAPS.len());
        for leap in LEAPS {
            if cx.choice(ui, brief_count(leap), false, width).clicked() {
                destination = Some(session.board().generation() + leap);
            }
        }
    });
    if let Some(generation) = destination {
        cx.send(Play::GoTo(generation));
        ui.close();
    }
}
