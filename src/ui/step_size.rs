//! How the screen says that a step is not one generation.

use egui::{Align, Area, Id, Rect, Ui};

use super::actions::STEP_SIZE;
use super::context::Context;
use super::style::strong_font;
use super::words::{brief_count, counted};
use crate::game::{Period, StepSize};
use crate::text::Message;

impl Context<'_> {
    pub(crate) fn has_step_size(&self) -> bool {
        self.game.workspace.step_size() != StepSize::ONE
    }

    /// Returns the words on a button. One that steps says how far.
    pub(crate) fn caption(&self, label: &'static str) -> Message {
        match label {
            "step" | "compact-step" if self.has_step_size() => {
                counted("step-caption", brief_count(self.game.workspace.generations_in_a_step()))
            }
            _ => label.into(),
        }
    }

    /// Returns the name or the tooltip of an action. One that steps says how far.
    pub(crate) fn description(&self, text: &'static str) -> Message {
        match (text, self.game.workspace.generations_in_a_step()) {
            ("step", count @ 2..) => counted("step-forward-by", count),
            ("step-back-about", count @ 2..) => counted("step-back-by", count),
            _ => text.into(),
        }
    }
}

fn summary(cx: &Context) -> Message {
    let count = brief_count(cx.game.workspace.generations_in_a_step());
    match cx.game.workspace.step_period() {
        None => counted("step-chip", count),
        Some(Period::Found(_)) => counted("step-chip-period", count),
        Some(Period::Searching) => "step-chip-searching".into(),
        Some(Period::NotFound) => "step-chip-no-period".into(),
    }
}

/// Returns the room that [`chip`] takes in a row.
pub(crate) fn chip_width(ui: &Ui, cx: &Context) -> f32 {
    if cx.has_step_size() { cx.width_of(ui, summary(cx), strong_font(13.0)) + 20.0 } else { 0.0 }
}

/// Adds a button that names the step size, unless that is one generation.
pub(crate) fn chip(ui: &mut Ui, cx: &mut Context, width: f32) {
    if cx.has_step_size() {
        let response = cx.choice(ui, summary(cx), true, width);
        let tooltip = cx.tooltip_of(&STEP_SIZE, STEP_SIZE.label);
        if cx.explain(response, tooltip).clicked() {
            (STEP_SIZE.perform)(cx);
        }
    }
}

/// Floats the chip in a bottom corner of `room`.
pub(crate) fn float(ctx: &egui::Context, cx: &mut Context, room: Rect, opacity: f32) {
    let corner = cx.leading(Align::BOTTOM);
    let area = Area::new(Id::new("step size")).pivot(corner).fade_in(false);
    if cx.has_step_size() {
        area.fixed_pos(corner.pos_in_rect(&room)).show(ctx, |ui| {
            ui.multiply_opacity(opacity);
            chip(ui, cx, chip_width(ui, cx));
        });
    }
}
