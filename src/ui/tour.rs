//! The tour's card: a caption, and the way to the next stop.

use egui::{Align, Area, Button, Id, Layout, Rect, Ui, UiBuilder, vec2};

use super::actions::SURPRISE;
use super::context::Context;
use super::input::allow_repeats;
use super::style::{FLOAT_MARGIN, Role, icon};
use super::widgets::Detail;
use crate::game::{Tour, TourStop};

const WIDEST: f32 = 820.0;
/// A narrower card has its buttons under the caption.
const ONE_ROW_FROM: f32 = 600.0;
const BUTTONS_WIDTH: f32 = 316.0;
const BUTTON_HEIGHT: f32 = 44.0;
const NEXT_WIDTH: f32 = 92.0;
const PADDING: f32 = 10.0;
/// A title and two lines always get their room, so that the board stays put from stop to stop.
const TEXT_HEIGHT: f32 = 56.0;

pub(crate) fn card_id() -> Id {
    Id::new("tour")
}

/// Shows the card at the bottom of `room` if the tour is on, and returns the rest of the room.
/// The caption and Next are always there, and the other buttons have this `opacity`.
pub(crate) fn show(ctx: &egui::Context, cx: &mut Context, room: Rect, opacity: f32) -> Rect {
    // Above an open sheet it would leave no board.
    if !cx.game.workspace.is_on_tour() || cx.is_crowded {
        return room;
    }
    let stop = cx.game.workspace.tour_stop();
    let title = stop.map_or("tour-name".into(), TourStop::name);
    let caption = stop.map_or("tour-changed".into(), TourStop::caption);
    let width = room.width().clamp(100.0, WIDEST);
    let is_one_row = width >= ONE_ROW_FROM;
    let inner = width - 2.0 * PADDING;
    let text_width = if is_one_row { inner - BUTTONS_WIDTH - PADDING } else { inner } - 4.0;
    let role = if text_width < 400.0 { Role::Small } else { Role::Body };

    let area = Area::new(card_id()).fade_in(false).pivot(egui::Align2::CENTER_BOTTOM);
    let shown = area.fixed_pos(room.center_bottom()).show(ctx, |ui| {
        let height_of = |text, role| cx.paragraph(ui, text, cx.look(role), text_width).size().y;
        let text_height = height_of(title.clone(), Role::Accent) + height_of(caption.clone(), role);
        let below = if is_one_row { 0.0 } else { BUTTON_HEIGHT + 4.0 };
        let height = text_height.max(TEXT_HEIGHT) + below + 2.0 * PADDING;
        let (_, card) = ui.allocate_space(vec2(width, height));
        ui.painter().add(cx.colours.floating().inner_margin(0).paint(card.shrink(1.0)));
        let inside = card.shrink(PADDING);

        let size = vec2(text_width, text_height);
        let align = if is_one_row { Align::Center } else { Align::TOP };
        let place = cx.leading(align).align_size_within_rect(size, inside.shrink2(vec2(4.0, 0.0)));
        let text = &mut ui.new_child(UiBuilder::new().max_rect(place).layout(cx.column_layout()));
        text.spacing_mut().item_spacing.y = 0.0;
        cx.label(text, title, Role::Accent);
        cx.label(text, caption, role);

        // The buttons keep to the bottom, so that Next stays under the finger.
        let lift = if is_one_row { (TEXT_HEIGHT - BUTTON_HEIGHT) / 2.0 } else { 0.0 };
        let size = vec2(if is_one_row { BUTTONS_WIDTH } else { inner }, BUTTON_HEIGHT);
        let place = cx.trailing(Align::BOTTOM).align_size_within_rect(size, inside);
        let from_end = if cx.is_mirrored { Layout::left_to_right } else { Layout::right_to_left };
        let row = UiBuilder::new().max_rect(place.translate(vec2(0.0, -lift)));
        buttons(&mut ui.new_child(row.layout(from_end(Align::Center))), cx, opacity);
    });
    room.with_max_y((shown.response.rect.top() - FLOAT_MARGIN).max(room.top()))
}

/// Adds the buttons from the far end of the row.
fn buttons(ui: &mut Ui, cx: &mut Context, opacity: f32) {
    let spacing = ui.spacing_mut();
    (spacing.interact_size.y, spacing.item_spacing.x) = (BUTTON_HEIGHT, 4.0);
    spacing.button_padding.x = 2.0;
    let look = (SURPRISE.icon, "tour-next");
    let face = cx.face(ui, look, &SURPRISE, Detail::Label, Some(cx.colours.on_accent));
    let next = Button::new(face).gap(6.0).fill(cx.colours.accent).min_size(vec2(NEXT_WIDTH, 0.0));
    let next = ui.add(next);
    cx.paint_focus(ui, &next);
    cx.bind(next, &SURPRISE, "tour-next");
    if opacity == 0.0 {
        return;
    }
    ui.multiply_opacity(opacity);
    let keep = cx.button(ui, "tour-keep", ui.available_width() - 2.0 * (BUTTON_HEIGHT + 4.0));
    cx.on_click(cx.explain(keep, "tour-keep-about"), Tour::Keep);
    // An icon of 17 points then makes a square button.
    ui.spacing_mut().button_padding.x = (BUTTON_HEIGHT - 17.0) / 2.0;
    let back = if cx.is_mirrored { icon::ARROW_RIGHT } else { icon::ARROW_LEFT };
    let previous = cx.icon_button(ui, back, "tour-previous");
    allow_repeats(&previous, "tour-previous");
    cx.on_click(previous, Tour::Previous);
    cx.on_click(cx.icon_button(ui, icon::X, "tour-leave"), Tour::Leave);
}
