//! The tools beside the board, with undo and zoom.

use egui::{Align, Area, Id, Rect, Sense, Ui, vec2};

use super::actions::{Action, DRAW, PAN, PENS, REDO, SELECT, UNDO, WHY, ZOOM_IN, ZOOM_OUT};
use super::context::Context;
use super::editor_bar::pen_icon;
use super::style::{FLOAT_MARGIN, Role, icon, icon_font, paint_icon};
use super::widgets::Detail;
use crate::game::Tool;

const BUTTON: f32 = 46.0;
/// This leaves out the two zoom buttons, whose work a pinch and the View menu also do.
const FEWEST_BUTTONS: f32 = 6.0;

fn length(has_zoom: bool) -> f32 {
    FEWEST_BUTTONS * (BUTTON + 2.0) + 4.0 + if has_zoom { 2.0 * BUTTON + 10.0 } else { 0.0 }
}

/// Takes its place from `room`, and returns the rest.
pub(crate) fn show(ctx: &egui::Context, cx: &mut Context, mut room: Rect) -> Rect {
    let is_column =
        room.width() > room.height().min(500.0) && room.height() >= length(false) + 10.0;
    let has_zoom = length(true) + 10.0 <= if is_column { room.height() } else { room.width() };
    let corner = cx.leading(Align::TOP);
    let area = Area::new(Id::new(("toolbar", is_column))).fade_in(false).pivot(corner);
    let shown = area.fixed_pos(corner.pos_in_rect(&room)).show(ctx, |ui| {
        cx.colours.floating().inner_margin(4).show(ui, |ui| {
            ui.spacing_mut().item_spacing = vec2(2.0, 2.0);
            if is_column {
                ui.vertical(|ui| buttons(ui, cx, has_zoom))
            } else {
                cx.column(ui, length(has_zoom), |ui, cx| {
                    ui.horizontal(|ui| buttons(ui, cx, has_zoom))
                })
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

fn buttons(ui: &mut Ui, cx: &mut Context, has_zoom: bool) {
    let editor = cx.editor();
    let is_chosen = |tool| editor.ghost.is_none() && editor.tool == tool;
    let perform = if is_chosen(Tool::Draw) { PENS.perform } else { DRAW.perform };
    let draw = Action { icon: pen_icon(editor.pen), perform, ..DRAW };
    let rect = button(ui, cx, &draw, is_chosen(Tool::Draw), Detail::Label);
    let corner = cx.trailing(Align::TOP);
    let place = corner.pos_in_rect(&rect.shrink(3.0));
    ui.painter().text(place, corner, icon::CARET_DOWN, icon_font(10.0), cx.colours.quiet);
    for (action, tool) in [(&SELECT, Tool::Select), (&PAN, Tool::Pan), (&WHY, Tool::Why)] {
        button(ui, cx, action, is_chosen(tool), Detail::Label);
    }
    ui.add_space(6.0);
    for action in [&UNDO, &REDO] {
        button(ui, cx, action, false, Detail::Label);
    }
    if has_zoom {
        ui.add_space(6.0);
        for action in [&ZOOM_IN, &ZOOM_OUT] {
            button(ui, cx, action, false, Detail::Icon);
        }
    }
}

fn button(ui: &mut Ui, cx: &mut Context, action: &Action, is_chosen: bool, detail: Detail) -> Rect {
    let is_labelled = detail >= Detail::Label;
    ui.add_enabled_ui((action.is_enabled)(cx.game), |ui| {
        let (rect, response) = ui.allocate_exact_size(vec2(BUTTON, BUTTON), Sense::click());
        if is_chosen || response.hovered() || response.has_focus() {
            cx.paint_card(ui, &response, is_chosen);
        }
        let colour = cx.text_colour(is_chosen);
        let lift = if is_labelled { 7.0 } else { 0.0 };
        paint_icon(ui, rect.center() - vec2(0.0, lift), action.icon, 19.0, colour);
        if is_labelled {
            let colour = if is_chosen { colour } else { cx.colours.quiet };
            let look = (Role::Caption.font(), colour);
            cx.paint_at(ui, rect.center() + vec2(0.0, 12.0), action.label, look);
        }
        cx.bind(response, action, action.label);
        rect
    })
    .inner
}
