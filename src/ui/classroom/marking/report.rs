//! What became of the links that were brought in: a line above the table, and a page that names each.

use egui::{Panel, Ui};

use super::looks::button;
use super::{marking, panel_frame};
use crate::game::{Collect, Concern, MarksPage};
use crate::teaching::pupil_name;
use crate::text::Message;
use crate::ui::context::Context;
use crate::ui::mirror::from_end;
use crate::ui::style::Role;
use crate::ui::words::counted;

/// Of each kind, the rest are only counted.
const MOST_LISTED: usize = 250;
/// More versions of a set than this would leave the table no room.
const MOST_OFFERED: usize = 3;

const CONCERNS: [(Concern, &str); 4] = [
    (Concern::Unread, "marks-count-unread"),
    (Concern::OtherSet, "marks-count-other-set"),
    (Concern::SameName, "marks-count-same-name"),
    (Concern::Repeat, "marks-count-repeats"),
];

/// Adds wrapped words, with a button at their far end.
fn line(
    ui: &mut Ui,
    cx: &mut Context,
    words: &[(Message, Role)],
    offer: Option<(&'static str, Collect)>,
) {
    let row =
        if cx.is_mirrored { egui::Layout::right_to_left } else { egui::Layout::left_to_right };
    let size = egui::vec2(ui.available_width(), 0.0);
    let label_width = |label| cx.width_of(ui, label, Role::Body.font()) + 30.0;
    let room = size.x - offer.as_ref().map_or(0.0, |(label, _)| label_width(*label));
    let heights = words.iter().map(|(it, role)| cx.paragraph(ui, it.clone(), cx.look(*role), room));
    let height: f32 = heights.map(|galley| galley.size().y).sum();
    let spare = offer.as_ref().map_or(0.0, |_| (ui.spacing().interact_size.y - height).max(0.0));
    ui.allocate_ui_with_layout(size, row(egui::Align::TOP), |ui| {
        cx.column(ui, room, |ui, cx| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.add_space(spare / 2.0);
            words.iter().for_each(|(text, role)| _ = cx.label(ui, text.clone(), *role));
        });
        if let Some((label, command)) = offer {
            let response = button(ui, cx, label);
            cx.on_click(response, command);
        }
    });
}

pub(super) fn show_summary(ui: &mut Ui, cx: &mut Context) {
    let (marking, mut lines) = (marking(cx), Vec::new());
    let report = marking.report();
    if let Some((cause, count)) = marking.failure() {
        let text = counted("marks-not-kept", count).with("cause", cause.clone());
        lines.push((text, Role::Warning, Some(("marks-keep-again", Collect::KeepAgain))));
    }
    if !marking.has_own_set() && !marking.table().rows.is_empty() {
        let has_offer = marking.offered_sets().next().is_some();
        let key = if has_offer { "marks-set-offered" } else { "marks-set-unknown" };
        lines.push((key.into(), Role::Warning, None));
        for (index, (source, _)) in marking.offered_sets().enumerate().take(MOST_OFFERED) {
            let text = Message::new("marks-came-from").with("source", source.describe());
            lines.push((text, Role::Small, Some(("marks-use-set", Collect::UseOfferedSet(index)))));
        }
    }
    if let Some(removed) = marking.last_removed() {
        let text = match removed {
            [one] => Message::new("marks-removed").with("name", pupil_name(one)),
            all => counted("marks-removed-many", all.len()),
        };
        lines.push((text, Role::Small, Some(("undo", Collect::Undo))));
    }
    let counts = CONCERNS.into_iter().map(|(concern, key)| (key, report.count(concern)));
    let counts = [("marks-count-added", report.added)].into_iter().chain(counts);
    let parts = counts.filter(|&(_, count)| count > 0).map(|(key, count)| counted(key, count));
    let join =
        |first, second| Message::new("marks-and").with("first", first).with("second", second);
    if let Some(summary) = parts.chain(marking.progress()).reduce(join) {
        let role = if report.count(Concern::Unread) > 0 { Role::Warning } else { Role::Small };
        let details = ("marks-details", Collect::Turn(MarksPage::Report));
        // With no table to show, the causes are listed in its place.
        let has_details = !report.remarks.is_empty() && !marking.table().rows.is_empty();
        lines.push((summary, role, has_details.then_some(details)));
    }
    if lines.is_empty() {
        return;
    }
    Panel::top("marks summary").frame(panel_frame(cx)).resizable(false).show(ui, |ui| {
        ui.with_layout(cx.column_layout(), |ui| {
            lines.into_iter().for_each(|(text, role, offer)| line(ui, cx, &[(text, role)], offer));
        });
    });
}

pub(super) fn show(ui: &mut Ui, cx: &mut Context) {
    let report = marking(cx).report();
    for (concern, key) in CONCERNS.into_iter().filter(|&(concern, _)| report.count(concern) > 0) {
        cx.label(ui, counted(key, report.count(concern)), Role::Title);
        let role = if concern == Concern::Unread { Role::Problem } else { Role::Body };
        let mut listed = 0;
        for remark in report.remarks.iter().filter(|it| it.concern == concern).take(MOST_LISTED) {
            let words = [(remark.text.clone(), role), (remark.source.describe(), Role::Quiet)];
            line(ui, cx, &words, remark.show.clone().map(|show| ("marks-show", show)));
            listed += 1;
        }
        if listed < report.count(concern) {
            cx.label(ui, counted("marks-more", report.count(concern) - listed), Role::Quiet);
        }
        ui.separator();
    }
    if !report.remarks.is_empty() {
        let clear = ui.horizontal(|ui| from_end(ui, |ui| button(ui, cx, "marks-clear-report")));
        cx.on_click(clear.inner, Collect::ClearReport);
    }
}
