//! The rule tab: a rule as text, as switches, or from the presets.

use egui::style::ScrollAnimation;
use egui::{Frame, Margin, Sense, Ui, UiBuilder, vec2};

use super::own_tables::{OwnTablesList, table_in_use};
use super::surface;
use super::table_editor::TableEditor;
use crate::game::{Adjust, Edit, Tables};
use crate::library::{Preset, PresetGroup};
use crate::rule::{Counts, RuleSpec};
use crate::text::Message;
use crate::ui::context::Context;
use crate::ui::field::{Field, show_problem};
use crate::ui::form::field_row;
use crate::ui::input::allow_repeats;
use crate::ui::mirror::{from_end, share_of_row};
use crate::ui::style::Role;
use crate::ui::widgets::reveal_if_focused;
use crate::ui::words::{count, counted, verbatim};

#[derive(Default)]
pub(crate) struct RuleTab {
    text: Field,
    own_tables: OwnTablesList,
    /// The part above the presets is this tall, which differs from rule to rule.
    editor_height: f32,
    table_editor: TableEditor,
}

impl RuleTab {
    pub(crate) fn show(&mut self, ui: &mut Ui, cx: &mut Context) {
        if self.table_editor.show(ui, cx) {
            return;
        }
        let (rule, top) = (cx.setup().rule.clone(), ui.cursor().top());
        ui.horizontal(|ui| {
            cx.label(ui, "rule-text", Role::Heading);
            let shown = ("rule-text", rule.to_string());
            let tables = &cx.game.storage.tables;
            let parse = |text: &str| {
                Ok(if tables.may_name_a_file(text, &rule) {
                    Tables::Choose(text.into()).into()
                } else {
                    Adjust::Spec(text.parse::<RuleSpec>()?).into()
                })
            };
            self.text.show_and_send(ui, cx, shown, ui.available_width(), parse);
        });
        show_problem(ui, cx, self.text.problem());
        if let Some((counts, most)) = rule.counts() {
            let labels = ["rule-birth", "rule-birth-count"];
            toggles(ui, cx, labels, (counts.birth, most), Adjust::Birth);
            let labels = ["rule-survival", "rule-survival-count"];
            toggles(ui, cx, labels, (counts.survival, most), Adjust::Survival);
        }
        for note in rule.notes() {
            cx.label(ui, note, Role::Note);
        }
        self.table_editor.offer(ui, cx);
        table_in_use(ui, cx);
        field_row(ui, cx, "surface", surface::show);
        let height = ui.cursor().top() - top;
        let growth = height - std::mem::replace(&mut self.editor_height, height);
        if growth.abs() > 1.0 && top + height < ui.clip_rect().top() + growth.abs() {
            // The cards stay under the pointer.
            ui.scroll_with_delta_animation(vec2(0.0, -growth), ScrollAnimation::none());
        }
        self.own_tables.show(ui, cx);
        for group in PresetGroup::all() {
            ui.separator();
            cx.label(ui, group.name(), Role::Heading);
            for preset in &group.presets {
                preset_card(ui, cx, preset, preset.rule == rule);
            }
        }
    }
}

fn toggles(
    ui: &mut Ui,
    cx: &mut Context,
    [heading, each]: [&'static str; 2],
    (counts, most): (Counts, u8),
    adjust: fn(u8, bool) -> Adjust,
) {
    cx.label(ui, heading, Role::Note);
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        let width = share_of_row(ui, 9);
        for neighbours in 0..=most {
            let is_on = counts.contains(neighbours);
            let response = cx.choice(ui, count(neighbours), is_on, width);
            cx.name_choice(&response, counted(each, neighbours), is_on);
            allow_repeats(&response, (each, neighbours));
            cx.on_click(response, adjust(neighbours, !is_on));
        }
    });
}

/// A click on the card changes just the rule, while its button opens an example too.
fn preset_card(ui: &mut Ui, cx: &mut Context, preset: &'static Preset, is_chosen: bool) {
    let card = ui.scope_builder(UiBuilder::new().id_salt(&preset.id).sense(Sense::click()), |ui| {
        let frame = cx.card(ui, &ui.response(), is_chosen);
        Frame { inner_margin: Margin::symmetric(10, 6), ..frame }.show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.spacing_mut().interact_size.y = 20.0;
            ui.horizontal(|ui| {
                cx.label(ui, preset.name(), Role::Heading);
                from_end(ui, |ui| {
                    ui.spacing_mut().interact_size.y =
                        if cx.game.preferences.device.is_for_fingers { 40.0 } else { 24.0 };
                    let words = Message::new("preset-show-about").with("name", preset.name());
                    let text =
                        cx.styled_text("preset-show", (Role::Note.font(), cx.colours.accent));
                    let button = ui.button(text);
                    cx.name_button(&button, words.clone());
                    reveal_if_focused(&button);
                    if cx.explain(button, words).clicked() {
                        cx.send(Edit::open(preset));
                    }
                });
            });
            cx.label(ui, preset.description(), Role::Note);
            cx.label(ui, verbatim(&preset.rule), Role::Note);
        });
    });
    cx.name_choice(&card.response, preset.name(), is_chosen);
    cx.paint_focus(ui, &card.response);
    if card.response.clicked() {
        cx.send(Adjust::Rule(preset.rule.clone()));
    }
}
