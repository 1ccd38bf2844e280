//! The bar under the board: the timeline, running, speed and the board-wide buttons.

use egui::{Align2, Area, Id, Rect, Ui, vec2};

use super::actions::{CLEAR, FIT, RANDOM, RESET, START_OR_PAUSE, STEP, STEP_BACK};
use super::context::Context;
use super::form::{start_button, start_button_size};
use super::mirror::{from_end, share_of_row, slot};
use super::step_size;
use super::style::{FLOAT_MARGIN, Role};
use super::widgets::Detail;
use super::words::{brief_count, counted};
use crate::game::{Play, RunSpeed};
use crate::text::Message;

const WIDEST: f32 = 900.0;
const KEYS_FROM: f32 = 880.0;
const ALL_LABELS_FROM: f32 = 720.0;
const LABELS_FROM: f32 = 590.0;
const ONE_SPEED_ROW_FROM: f32 = 600.0;

/// Returns the least width of a board that the bar fits on.
pub(crate) fn narrowest(cx: &Context) -> f32 {
    if cx.has_step_size() { 500.0 } else { 450.0 }
}

/// Shows the bar, and returns its place.
pub(crate) fn show(ctx: &egui::Context, cx: &mut Context, canvas: Rect) -> Rect {
    let frame = cx.colours.floating();
    let width =
        (canvas.width() - 2.0 * FLOAT_MARGIN - frame.total_margin().sum().x).clamp(0.0, WIDEST);
    let area = Area::new(Id::new("transport")).pivot(Align2::CENTER_BOTTOM).fade_in(false);
    let shown = area.fixed_pos(canvas.center_bottom() - vec2(0.0, FLOAT_MARGIN)).show(ctx, |ui| {
        frame.show(ui, |ui| {
            cx.column(ui, width, |ui, cx| {
                super::timeline::show(ui, cx, 36.0);
                ui.scope(|ui| buttons(ui, cx, width));
                speed(ui, cx, width);
            });
        });
    });
    shown.response.rect
}

fn buttons(ui: &mut Ui, cx: &mut Context, width: f32) {
    let detail = match width {
        KEYS_FROM.. => Detail::LabelAndKey,
        LABELS_FROM.. => Detail::Label,
        _ => Detail::Icon,
    };
    let spacing = ui.spacing_mut();
    spacing.interact_size.y = spacing.interact_size.y.max(36.0);
    spacing.button_padding.x = 2.0;
    ui.horizontal(|ui| {
        let size = match detail {
            Detail::Icon => (Detail::Label, 92.0),
            _ => start_button_size(detail),
        };
        // Their arrows follow the timeline, which runs left to right in every language.
        let [before, after]: [&[_]; 2] = if cx.is_mirrored {
            [&[&STEP], &[&STEP_BACK, &RESET]]
        } else {
            [&[&RESET, &STEP_BACK], &[&STEP]]
        };
        for action in before {
            cx.action_button(ui, action, detail);
        }
        start_button(ui, cx, &START_OR_PAUSE, cx.game.workspace.is_running(), size);
        for action in after {
            cx.action_button(ui, action, detail);
        }
        from_end(ui, |ui| {
            let detail = if width >= ALL_LABELS_FROM { detail } else { Detail::Icon };
            for action in [&FIT, &CLEAR, &RANDOM] {
                cx.action_button(ui, action, detail);
            }
        });
    });
}

fn speed(ui: &mut Ui, cx: &mut Context, width: f32) {
    const VALUE_WIDTH: f32 = 96.0;
    const PRESETS_WIDTH: f32 = 230.0;
    const REAL_WIDTH: f32 = 150.0;
    let chip_width = step_size::chip_width(ui, cx);
    let is_one_row = width - chip_width >= ONE_SPEED_ROW_FROM;
    let chip_is_beside = cx.has_step_size() && !cx.is_compact;
    let presets_and_rate = |ui: &mut Ui, cx: &mut Context| {
        slot(ui, PRESETS_WIDTH.min(width * 0.64), |ui| presets(ui, cx));
        if let Some(rate) = cx.game.workspace.real_rate() {
            from_end(ui, |ui| {
                cx.label(ui, counted("speed-real", brief_count(rounded(rate))), Role::Note);
            });
        }
    };
    ui.horizontal(|ui| {
        let speed = cx.game.workspace.speed();
        ui.add_space(4.0);
        cx.label(ui, "speed", Role::Quiet);
        let others = VALUE_WIDTH + 8.0 + if is_one_row { PRESETS_WIDTH + REAL_WIDTH } else { 0.0 };
        let others =
            others + if chip_is_beside { chip_width + ui.spacing().item_spacing.x } else { 0.0 };
        let slider_width = (ui.available_width() - others).max(40.0);
        speed_slider(ui, cx, slider_width);
        let (value, about) = describe(cx, speed);
        slot(ui, VALUE_WIDTH, |ui| cx.explain(cx.label(ui, value, Role::Body), about));
        if chip_is_beside {
            step_size::chip(ui, cx, chip_width);
        }
        if is_one_row {
            presets_and_rate(ui, cx);
        }
    });
    if !is_one_row {
        ui.horizontal(|ui| presets_and_rate(ui, cx));
    }
}

/// Shows the speed in a sheet, in one row if that leaves the slider room, so that the patterns
/// below are in sight.
pub(crate) fn speed_in_sheet(ui: &mut Ui, cx: &mut Context) {
    const VALUE_WIDTH: f32 = 62.0;
    const PRESETS_WIDTH: f32 = 174.0;
    const NARROWEST_SLIDER: f32 = 100.0;
    step_size::chip(ui, cx, ui.available_width());
    let slider_width = ui.available_width() - VALUE_WIDTH - PRESETS_WIDTH - 12.0;
    if slider_width < NARROWEST_SLIDER {
        return speed(ui, cx, ui.available_width());
    }
    ui.horizontal(|ui| {
        speed_slider(ui, cx, slider_width);
        let (value, about) = describe(cx, cx.game.workspace.speed());
        let real = cx.game.workspace.real_rate().map(|rate| brief_count(rounded(rate)));
        let value = real.map_or(value, |rate| counted("speed-rate", rate));
        let look = (cx.fitted(ui, &value, Role::Small.font(), VALUE_WIDTH), cx.colours.text);
        slot(ui, VALUE_WIDTH, |ui| cx.explain(cx.styled_label(ui, value, look), about));
        presets(ui, cx);
    });
}

fn speed_slider(ui: &mut Ui, cx: &mut Context, width: f32) {
    let notch = cx.game.workspace.speed().notch();
    let moved = cx.slider(ui, "speed", notch, 0..=RunSpeed::LAST_NOTCH, width);
    cx.send_some(moved.map(|notch| Play::SetSpeed(RunSpeed::at_notch(notch))));
}

fn presets(ui: &mut Ui, cx: &mut Context) {
    let width = share_of_row(ui, 3);
    for (label, speed) in [
        ("speed-slow", RunSpeed::SLOW),
        ("speed-fast", RunSpeed::FAST),
        ("speed-hyper", RunSpeed::Hyper),
    ] {
        let response = cx.choice(ui, label, cx.game.workspace.speed() == speed, width);
        cx.on_click(cx.explain(response, describe(cx, speed).1), Play::SetSpeed(speed));
    }
}

/// Describes a speed in short and in full.
fn describe(cx: &Context, speed: RunSpeed) -> (Message, Message) {
    match speed {
        RunSpeed::PerSecond(rate) if cx.has_step_size() => {
            ["step-rate", "step-rate-about"].map(|key| counted(key, rate.get())).into()
        }
        RunSpeed::PerSecond(rate) => {
            ["speed-rate", "speed-rate-about"].map(|key| counted(key, rate.get())).into()
        }
        RunSpeed::Hyper => ("speed-unlimited".into(), "speed-hyper-about".into()),
    }
}

/// Rounds to three significant digits, because the rest would only flicker.
fn rounded(rate: f64) -> u64 {
    let unit = 10f64.powf((rate.log10().floor() - 2.0).max(0.0));
    ((rate / unit).round() * unit) as u64
}
