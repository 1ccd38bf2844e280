//! The tools beside the board, with undo and zoom.

use egui::{Align, Align2, Area, Id, Rect, Sense, Ui, vec2};

use super::actions::{Action, DRAW, PAN, REDO, UNDO, ZOOM_IN, ZOOM_OUT};
use super::context::Context;
use super::style::{FLOAT_MARGIN, Role, icon_font};
use crate::session::Tool;

const BUTTON: f32 = 46.0;
const ROW_WIDTH: f32 = 6.0 * BUTTON + 22.0;
const COLUMN_HEIGHT: f32 = 6.0 * BUTTON + 40.0;

/// Takes its place from `room`, and returns the rest.
pub fn show(ctx: &egui::Context, cx: &mut Context, mut room: Rect) -> Rect {
    let is_column = room.width() > room.height().min(500.0) && room.height() >= COLUMN_HEIGHT;
    let corner = Align2([cx.start(), Align::TOP]);
    let area = Area::new(Id::new(("toolbar", is_column)))
        .fade_in(false)
        .pivot(corner)
        .fixed_pos(corner.pos_in_rect(&room));
    let shown = area.show(ctx, |ui| {
        cx.skin.floating().inner_margin(4).show(ui, |ui| {
            ui.spacing_mut().item_spacing = vec2(2.0, 2.0);
            if is_column {
                ui.vertical(|ui| buttons(ui, cx))
            } else {
                cx.column(ui, ROW_WIDTH, |ui, cx| ui.horizontal(|ui| buttons(ui, cx)))
            }
        });
    });
    if is_column && cx.is_mirrored {
        room.max.x = shown.response.rect.left() - FLOAT_MARGIN;
    } else if is_column {
        room.min.x = shown.response.rect.right() + FLOAT_MARGIN;
    } else {
        room.min.y = shown.response.rect.bottom() + FLOAT_MARGIN;
    }
    room
}

fn buttons(ui: &mut Ui, cx: &mut Context) {
    let hand = cx.session.hand();
    for (action, tool) in [(&DRAW, Tool::Draw), (&PAN, Tool::Pan)] {
        button(ui, cx, action, hand.ghost.is_none() && hand.tool == tool, true);
    }
    ui.add_space(6.0);
    for action in [&UNDO, &REDO] {
        button(ui, cx, action, false, true);
    }
    ui.add_space(6.0);
    for action in [&ZOOM_IN, &ZOOM_OUT] {
        button(ui, cx, action, false, false);
    }
}

fn button(ui: &mut Ui, cx: &mut Context, action: &Action, is_chosen: bool, is_labelled: bool) {
    ui.add_enabled_ui((action.is_enabled)(cx.session), |ui| {
        let (rect, response) = ui.allocate_exact_size(vec2(BUTTON, BUTTON), Sense::click());
        if is_chosen || response.hovered() || response.has_focus() {
            cx.paint_card(ui, &response, is_chosen);
        }
        let ink = if is_chosen { cx.skin.accent } else { cx.skin.text };
        let lift = if is_labelled { 7.0 } else { 0.0 };
        ui.painter().text(
            rect.center() - vec2(0.0, lift),
            Align2::CENTER_CENTER,
            action.icon,
            icon_font(19.0),
            ink,
        );
        if is_labelled {
            let ink = if is_chosen { ink } else { cx.skin.quiet };
            cx.paint_text(
                ui,
                rect.center() + vec2(0.0, 12.0),
                Align2::CENTER_CENTER,
                action.label,
                (Role::Caption.font(), ink),
            );
        }
        cx.bind(response, action, action.label);
    });
}
