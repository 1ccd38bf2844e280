//! The rule tab: a rule as text, as switches, or from the presets.

use egui::{Frame, Margin, Sense, Ui, UiBuilder, WidgetInfo, WidgetType};

use crate::library::Preset;
use crate::rule::{Counts, RuleSpec};
use crate::session::Adjust;
use crate::text::Message;
use crate::ui::context::Context;
use crate::ui::field::{Field, show_problem};
use crate::ui::mirror::{from_end, share_of_row};
use crate::ui::style::Role;
use crate::ui::words::{count, verbatim};

#[derive(Default)]
pub struct RuleTab {
    text: Field,
}

impl RuleTab {
    pub fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        let rule = cx.session.board().setup().rule;
        ui.horizontal(|ui| {
            cx.label(ui, "rule-text", Role::Heading);
            let typed = self.text.show(
                ui,
                cx,
                ("rule-text", rule.to_string()),
                ui.available_width(),
                str::parse::<RuleSpec>,
            );
            if let Some(spec) = typed.value {
                cx.send(Adjust::Spec(spec));
            }
        });
        show_problem(ui, cx, self.text.problem());
        toggles(ui, cx, ["rule-birth", "rule-birth-count"], rule.birth, Adjust::Birth);
        toggles(ui, cx, ["rule-survival", "rule-survival-count"], rule.survival, Adjust::Survival);
        if rule.fills_background() {
            cx.label(ui, "rule-background", Role::Note);
        }
        ui.separator();
        cx.label(ui, "rule-presets", Role::Heading);
        for preset in Preset::all() {
            if preset_card(ui, cx, preset, preset.rule == rule) {
                cx.send(Adjust::Rule(preset.rule));
            }
        }
    }
}

fn toggles(
    ui: &mut Ui,
    cx: &mut Context,
    [heading, each]: [&'static str; 2],
    counts: Counts,
    adjust: fn(u8, bool) -> Adjust,
) {
    cx.label(ui, heading, Role::Note);
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        let width = share_of_row(ui, usize::from(Counts::MAX) + 1);
        for neighbours in 0..=Counts::MAX {
            let is_on = counts.contains(neighbours);
            let response = cx.choice(ui, count(neighbours), is_on, width);
            let words = || cx.words(Message::new(each).with("count", neighbours));
            response.widget_info(|| WidgetInfo::selected(WidgetType::Button, true, is_on, words()));
            if response.clicked() {
                cx.send(adjust(neighbours, !is_on));
            }
        }
    });
}

/// Returns whether it was clicked.
fn preset_card(ui: &mut Ui, cx: &Context, preset: &Preset, is_chosen: bool) -> bool {
    let card = ui.scope_builder(UiBuilder::new().id_salt(&preset.id).sense(Sense::click()), |ui| {
        let frame = cx.card(ui, &ui.response(), is_chosen);
        Frame { inner_margin: Margin::symmetric(10, 6), ..frame }.show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.spacing_mut().interact_size.y = 20.0;
            ui.horizontal(|ui| {
                cx.label(ui, preset.name(), Role::Heading);
                from_end(ui, |ui| cx.label(ui, verbatim(preset.rule), Role::Note));
            });
            cx.label(ui, preset.description(), Role::Note);
        });
    });
    card.response.widget_info(|| {
        WidgetInfo::selected(WidgetType::Button, true, is_chosen, cx.words(preset.name()))
    });
    cx.paint_focus(ui, &card.response);
    card.response.clicked()
}
