//! The dialog that asks for a generation or a cell.

use std::cmp::Ordering;

use egui::Ui;

use crate::game::Destination;
use crate::text::Message;
use crate::ui::context::Context;
use crate::ui::field::{Field, show_problem};
use crate::ui::mirror::share_of_row;
use crate::ui::style::Role;
use crate::ui::words::{brief_count, counted};

const LEAPS: [u64; 3] = [1000, 1_000_000, 1_000_000_000];

pub(crate) fn show(ui: &mut Ui, cx: &mut Context, field: &mut Field, is_new: bool) {
    cx.label(ui, "go-to-text", Role::Body);
    let workspace = cx.game.workspace;
    let now = workspace.on_show().generation;
    let parse = |text: &str| Destination::read(text, workspace).map(|(first, _)| first);
    let mut destination = None;
    ui.horizontal(|ui| {
        let width = (ui.available_width() - 96.0).max(40.0);
        let typed = field.show_for_a_button(ui, cx, "go-to-field", width, parse);
        if is_new {
            typed.response.request_focus();
        }
        let is_clicked = cx.wide_button(ui, "go-to-go").clicked();
        destination = typed.value.or_else(|| is_clicked.then(|| field.submit(parse)).flatten());
    });
    match Destination::read(field.text(), workspace) {
        _ if field.problem().is_some() => show_problem(ui, cx, field.problem()),
        _ if field.text().is_empty() => _ = cx.label(ui, counted("go-to-now", now), Role::Note),
        Ok((first, other)) => {
            cx.label(ui, reading(first, now), Role::Accent);
            if let Some(Destination::Cell(cell)) = other {
                let label = Message::new("go-to-cell-instead")
                    .with("cell", format!("{}, {}", cell.x, cell.y));
                let is_meant = cx.button(ui, label, ui.available_width()).clicked();
                destination = other.filter(|_| is_meant).or(destination);
            }
        }
        // Half a sum is no mistake yet.
        Err(cause) if cause.key() == "go-to-unreadable" => {
            cx.label(ui, "go-to-unfinished", Role::Note);
        }
        Err(cause) => _ = cx.label(ui, cause, Role::Note),
    }
    cx.label(ui, "go-to-leaps", Role::Note);
    ui.horizontal(|ui| {
        let width = share_of_row(ui, LEAPS.len());
        for leap in LEAPS {
            if cx.button(ui, brief_count(leap), width).clicked() {
                destination = Some(Destination::Generation(now + leap));
            }
        }
    });
    if let Some(destination) = destination {
        cx.send(destination);
        ui.close();
    }
}

fn reading(destination: Destination, now: u64) -> Message {
    match destination {
        Destination::Cell(cell) => {
            Message::new("go-to-cell").with("x", cell.x.to_string()).with("y", cell.y.to_string())
        }
        Destination::Generation(generation) => {
            let key = match generation.cmp(&now) {
                Ordering::Less => "go-to-earlier",
                Ordering::Equal => return counted("go-to-now", now),
                Ordering::Greater => "go-to-later",
            };
            counted(key, generation.abs_diff(now)).with("generation", generation)
        }
    }
}
