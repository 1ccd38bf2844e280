//! The soup search: its settings, and its totals.

use egui::{Sense, Ui, vec2};

use super::controls::{Explanation, NotchedSlider};
use super::finds;
use super::layout::{WIDE_FROM, card, problem};
use crate::game::lab::{Lab, SearchChange, SearchSummary, Specimen};
use crate::rule::Rule;
use crate::search::{Failures, SYMMETRIES};
use crate::text::Message;
use crate::ui::context::Context;
use crate::ui::form::{field_row, rule_menu};
use crate::ui::mirror::share_of_row;
use crate::ui::style::{Role, strong_font};
use crate::ui::words::{count, counted, rule_name, symmetry_name, verbatim};

const SOUPS: [u32; 9] = [10, 100, 1000, 3000, 10_000, 30_000, 100_000, 300_000, 1_000_000];

pub(crate) fn controls(ui: &mut Ui, cx: &mut Context) -> Explanation {
    let experiment = &cx.game.lab.searching;
    field_row(ui, cx, "rule", |ui, cx| rule(ui, cx, &experiment.rule));
    field_row(ui, cx, "lab-symmetry", |ui, cx| {
        let mut symmetry = experiment.symmetry;
        let choices = SYMMETRIES.into_iter().map(|(symmetry, _)| symmetry);
        cx.pick(ui, "lab-symmetry", &mut symmetry, choices, symmetry_name);
        if symmetry != experiment.symmetry {
            cx.send(SearchChange::Symmetry(symmetry));
        }
    });
    let value = experiment.soups as u32;
    let slider =
        NotchedSlider { label: "lab-soups", about: "lab-soups-about", notches: &SOUPS, value };
    slider.show(ui, cx, |soups| SearchChange::Soups(soups.into()));
    &["lab-searching-text", "lab-searching-lesson"]
}

/// Any other rule is made in the Rule tab, and taken from the board.
fn rule(ui: &mut Ui, cx: &mut Context, chosen: &Rule) {
    cx.dropdown(ui, "rule", Some(rule_name(chosen)), 290.0, |ui, cx| {
        let on_board = cx.setup().rule.clone();
        let is_taken =
            cx.menu_item(ui, "lab-board-rule", Some(rule_name(&on_board)), false).clicked();
        let picked = rule_menu(ui, cx, chosen).or(is_taken.then_some(on_board));
        cx.send_some(picked.filter(|rule| rule != chosen).map(SearchChange::Rule));
    });
}

pub(crate) fn progress(lab: &Lab) -> Option<Message> {
    let experiment = &lab.searching;
    let progress = counted("lab-searched", experiment.summary.soups);
    experiment.problem.is_none().then(|| progress.with("max", experiment.soups))
}

pub(crate) fn page(ui: &mut Ui, cx: &mut Context) {
    let experiment = &cx.game.lab.searching;
    if let Some(cause) = &experiment.problem {
        return problem(ui, cx, 0.0, cause.clone());
    }
    card(ui, cx, 0.0, |ui, cx| totals(ui, cx, &experiment.summary));
    finds::show(ui, cx, experiment);
}

fn totals(ui: &mut Ui, cx: &mut Context, found: &SearchSummary) {
    let mean = found.objects_a_soup.map(|mean| verbatim(format!("{mean:.2}")));
    let mean = mean.unwrap_or("stats-unknown".into());
    let failed = |label, it: &Failures| (label, count(it.count), it.soups.first().copied());
    let figures = [
        ("lab-objects", count(found.objects), None),
        ("lab-mean", mean, None),
        ("lab-kinds", count(found.kinds as u64), None),
        ("lab-growing", count(found.growing.0), found.growing.1),
        failed("lab-unsettled", &found.unsettled),
        failed("lab-exploded", &found.exploded),
    ];
    let columns = if ui.available_width() < WIDE_FROM { 3 } else { figures.len() };
    for row in figures.chunks(columns) {
        ui.horizontal_top(|ui| {
            let width = share_of_row(ui, columns).floor();
            for (label, value, example) in row {
                ui.allocate_ui_with_layout(vec2(width, 0.0), cx.column_layout(), |ui| {
                    ui.set_min_width(width);
                    total(ui, cx, label, value.clone(), *example);
                });
            }
        });
    }
}

/// With an `example`, a click opens that soup.
fn total(ui: &mut Ui, cx: &mut Context, label: &'static str, value: Message, example: Option<u64>) {
    ui.spacing_mut().item_spacing.y = 0.0;
    let size = if cx.is_compact { 17.0 } else { 22.0 };
    let colour = if example.is_some() { cx.colours.warning } else { cx.colours.text };
    let value = cx.styled_label(ui, value, (strong_font(size), colour));
    value.labelled_by(cx.label(ui, label, Role::Note).id);
    let Some(soup) = example else { return };
    let response = ui.interact(ui.min_rect(), ui.id().with(label), Sense::click());
    let about = Message::new("lab-open-soup").with("text", Message::new(label)).with("index", soup);
    cx.name_button(&response, about.clone());
    cx.paint_focus(ui, &response);
    let button = cx.explain(response.on_hover_cursor(egui::CursorIcon::PointingHand), about);
    cx.on_click(button, Specimen::Soup(soup));
}
