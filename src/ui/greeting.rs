//! The card under a message in cells, which plays it again and sends it.

use egui::{Align, Align2, Area, Button, Id, Rect, Ui, UiBuilder, vec2};

use super::actions::{Action, ON_GREETING_CARD, SURPRISE, WRITE_GREETING};
use super::context::Context;
use super::mirror::share_of_row;
use super::style::{FLOAT_MARGIN, Role, icon};
use super::widgets::Detail;
use super::words::counted;
use crate::game::Annotate;

const WIDEST: f32 = 440.0;
const PADDING: f32 = 6.0;
const BUTTON_HEIGHT: f32 = 44.0;
const CAPTION_HEIGHT: f32 = 28.0;

/// Shows the card at the bottom of `room` if the board is a greeting, and returns the rest of the room.
pub(crate) fn show(ctx: &egui::Context, cx: &mut Context, room: Rect) -> Rect {
    // Above an open sheet or a keyboard it would leave no board.
    let card = cx.game.workspace.greeting_card().filter(|_| !cx.is_crowded && !cx.is_cramped);
    let Some((time, length)) = card else { return room };
    let caption = match time.cmp(&length) {
        std::cmp::Ordering::Less => "greeting-coming".into(),
        std::cmp::Ordering::Equal => counted("greeting-arrived", length),
        std::cmp::Ordering::Greater => "greeting-gone".into(),
    };
    let above = if cx.is_low { 0.0 } else { CAPTION_HEIGHT };
    let size = vec2(room.width().clamp(200.0, WIDEST), above + BUTTON_HEIGHT + 2.0 * PADDING);
    let area = Area::new(Id::new("greeting")).fade_in(false).pivot(Align2::CENTER_BOTTOM);
    area.fixed_pos(room.center_bottom()).show(ctx, |ui| {
        let (_, card) = ui.allocate_space(size);
        ui.painter().add(cx.colours.floating().inner_margin(0).paint(card.shrink(1.0)));
        let inside = card.shrink(PADDING);
        let (top, row) = inside.split_top_bottom_at_y(inside.top() + above);
        if !cx.is_low {
            let font = cx.fitted(ui, &caption, Role::Body.font(), top.width());
            let layout = egui::Layout::top_down(Align::Center);
            let ui = &mut ui.new_child(UiBuilder::new().max_rect(top).layout(layout));
            cx.styled_label(ui, caption, (font, cx.colours.text));
        }
        let ui = &mut ui.new_child(UiBuilder::new().max_rect(row).layout(cx.column_layout()));
        let spacing = ui.spacing_mut();
        (spacing.interact_size.y, spacing.item_spacing.x) = (BUTTON_HEIGHT, 4.0);
        ui.horizontal(|ui| buttons(ui, cx));
    });
    room.with_max_y((room.bottom() - size.y - FLOAT_MARGIN).max(room.top()))
}

fn buttons(ui: &mut Ui, cx: &mut Context) {
    let count = ON_GREETING_CARD.len();
    let width = share_of_row(ui, count) - (BUTTON_HEIGHT + 4.0) / count as f32;
    ON_GREETING_CARD.iter().for_each(|action| button(ui, cx, action, width));
    // An icon of 17 points then makes a square button.
    ui.spacing_mut().button_padding.x = (BUTTON_HEIGHT - 17.0) / 2.0;
    cx.on_click(cx.icon_button(ui, icon::X, "script-hide-card"), Annotate::HideCard);
}

/// Adds an action's button, with its icon if there is room for that.
fn button(ui: &mut Ui, cx: &mut Context, action: &Action, width: f32) {
    const ICON_WIDTH: f32 = 30.0;
    let has_room = cx.width_of(ui, action.label, Role::Body.font()) + ICON_WIDTH <= width;
    let icon = if has_room { action.icon } else { "" };
    let face = cx.face(ui, (icon, action.label), action, Detail::Label, None);
    ui.spacing_mut().button_padding.x = 0.0;
    let button = ui.add(Button::new(face).gap(4.0).min_size(vec2(width, 0.0)));
    cx.bind(button, action, action.label);
}

/// Adds the Library's two buttons: the tour and "Write a message". They share a row if they can.
pub(crate) fn beside_the_tour(ui: &mut Ui, cx: &mut Context) {
    let (actions, half) = ([&SURPRISE, &WRITE_GREETING], share_of_row(ui, 2));
    let fits = actions.iter().all(|it| cx.width_of(ui, it.label, Role::Body.font()) + 12.0 <= half);
    for row in actions.chunks(if fits { 2 } else { 1 }) {
        ui.horizontal(|ui| {
            let width = share_of_row(ui, row.len());
            row.iter().for_each(|action| button(ui, cx, action, width));
        });
    }
}
