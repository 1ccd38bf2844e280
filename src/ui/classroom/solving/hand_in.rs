//! The last page of a set: the name, what is unanswered, and the ways to the teacher.

use egui::Ui;

use super::{main_button, name, task_number};
use crate::game::{Delivery, ShareSheet, Sitting, Solve};
use crate::text::Message;
use crate::ui::context::Context;
use crate::ui::lessons::parts;
use crate::ui::mirror::share_of_row;
use crate::ui::style::Role;
use crate::ui::words::{count, counted};

const NUMBERS_ACROSS: usize = 6;

/// Returns the ways that the device has, the handiest first.
pub(super) fn ways(cx: &Context, is_long: bool) -> Vec<(&'static str, Solve)> {
    let sheet = cx.game.preferences.device.share_sheet;
    let has_address = cx.game.preferences.address().is_some();
    let copy = if has_address { "solve-copy-link" } else { "solve-copy-code" };
    let mut ways = vec![(copy, Delivery::CopyLink), ("solve-save-file", Delivery::SaveFile)];
    if is_long {
        ways.reverse();
    }
    let shared = match sheet {
        ShareSheet::LinksAndFiles if is_long => Some(Delivery::ShareFile),
        ShareSheet::Links | ShareSheet::LinksAndFiles if !is_long && has_address => {
            Some(Delivery::ShareLink)
        }
        _ => None,
    };
    if let Some(shared) = shared {
        ways.insert(if cx.is_for_fingers() { 0 } else { ways.len() }, ("solve-share", shared));
    }
    ways.into_iter().map(|(label, way)| (label, Solve::HandIn(way))).collect()
}

pub(super) fn show(
    ui: &mut Ui,
    cx: &mut Context,
    sitting: &Sitting,
    is_long: bool,
    delivered: Option<Delivery>,
) {
    let work = &sitting.work;
    match work.name().filter(|_| work.set().varies()) {
        // The row above the page has it already.
        Some(_) if sitting.is_resumed => {}
        Some(name) => {
            cx.label(ui, Message::new("solve-work-of").with("name", name.as_str()), Role::Accent);
        }
        None => {
            cx.label(ui, "solve-ask-name", Role::Accent);
            name::field(ui, cx, sitting);
        }
    }
    unanswered(ui, cx, sitting);
    cx.label(ui, "solve-hand-in-about", Role::Body);
    if is_long {
        cx.label(ui, "solve-long", Role::Warning);
    }
    main_button(ui, cx);
    for (label, command) in ways(cx, is_long).into_iter().skip(1) {
        cx.on_click(cx.wide_button(ui, label), command);
    }
    if work.has_changed_since_handing_in() {
        cx.label(ui, "solve-changed-since", Role::Warning);
    } else if let Some(delivery) = delivered {
        let advice = Message::new(match delivery {
            Delivery::CopyLink => "solve-now-paste",
            Delivery::SaveFile => "solve-now-attach",
            Delivery::ShareLink | Delivery::ShareFile => "solve-now-send",
        });
        let is_new = parts::has_changed(ui, "advice", Some(advice.clone()));
        let card =
            parts::outcome(ui, cx, "solve-last-step".into(), |ui, cx| parts::prose(ui, cx, advice));
        if is_new {
            card.scroll_to_me(None);
        }
    }
    ui.add_space(8.0);
    if work.set().varies() {
        cx.on_click(cx.wide_button(ui, "solve-change-name"), Solve::ChangeName);
    }
    if !sitting.is_trial() && !sitting.is_resumed && work.name().is_some() {
        let button = cx.wide_button(ui, "solve-someone-else");
        cx.on_click(cx.explain(button, "solve-someone-else-about"), Solve::SomeoneElse);
    }
}

fn unanswered(ui: &mut Ui, cx: &mut Context, sitting: &Sitting) {
    let open = Vec::from_iter(sitting.work.unanswered());
    if open.is_empty() {
        cx.label(ui, "solve-all-answered", Role::Body);
        return;
    }
    cx.label(ui, counted("solve-unanswered", open.len()), Role::Problem);
    for row in open.chunks(NUMBERS_ACROSS) {
        ui.horizontal(|ui| {
            let width = share_of_row(ui, NUMBERS_ACROSS);
            for &index in row {
                let button = cx.button(ui, count(index as u64 + 1), width);
                cx.on_click(cx.explain(button, task_number(index)), Solve::GoTo(index));
            }
        });
    }
}
