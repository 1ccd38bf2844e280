//! Choosing a colour scheme.

use egui::{Align2, Rect, Sense, Ui, vec2};

use super::context::Context;
use super::mirror::{from_end, share_of_row, slot};
use super::style::{Role, colour_of};
use crate::game::Prefer;
use crate::raster::{Rgba, Scheme};
use crate::text::Message;

/// A popup needs this width for the [`cards`].
pub(crate) const WIDTH: f32 = 270.0;
const COLUMNS: usize = 3;
const CARD_HEIGHT: f32 = 44.0;
const GAP: f32 = 4.0;
const LEGEND_WIDTH: f32 = 124.0;

/// Adds a card for each scheme.
pub(crate) fn cards(ui: &mut Ui, cx: &mut Context) {
    for row in Scheme::ALL.chunks(COLUMNS) {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = GAP;
            let width = share_of_row(ui, row.len()).floor();
            row.iter().for_each(|&scheme| card(ui, cx, scheme, width));
        });
        ui.add_space(GAP);
    }
}

fn card(ui: &mut Ui, cx: &mut Context, scheme: Scheme, width: f32) {
    let (rect, response) = ui.allocate_exact_size(vec2(width, CARD_HEIGHT), Sense::click());
    let is_chosen = cx.scheme() == scheme;
    cx.name_choice(&response, scheme.name(), is_chosen);
    cx.paint_card(ui, &response, is_chosen);
    let inside = rect.shrink2(vec2(4.0, 5.0));
    paint_sample(ui, cx, scheme, inside);
    let font = cx.fitted(ui, &scheme.name(), Role::Small.font(), inside.width());
    let look = (font, cx.text_colour(is_chosen));
    cx.paint_in(ui, inside.expand(2.0), Align2::CENTER_BOTTOM, scheme.name(), look);
    cx.on_click(cx.explain(response, scheme.description()), Prefer::Scheme(scheme));
}

/// Paints a strip of board at the top of `room`, with cells from the faintest to the brightest.
fn paint_sample(ui: &Ui, cx: &Context, scheme: Scheme, room: Rect) {
    const SIDE: f32 = 10.0;
    let palette = scheme.palette(cx.settings().theme);
    let live = if scheme.shows_age() || scheme == Scheme::HeatMap {
        palette.ages
    } else {
        [palette.cell; 4]
    };
    let mut cells: Vec<Rgba> = live.into();
    cells.extend(palette.afterglow.into_iter().flatten());
    let size = vec2(7.0 * SIDE + 5.0, SIDE + 5.0);
    let strip = Align2::CENTER_TOP.align_size_within_rect(size, room);
    ui.painter().rect_filled(strip, 3, colour_of(palette.board));
    let left = strip.center().x + 0.5 - SIDE * cells.len() as f32 / 2.0;
    for (index, &colour) in cells.iter().rev().enumerate() {
        let corner = egui::pos2(left + SIDE * index as f32, strip.top() + 3.0);
        let cell = Rect::from_min_size(corner, egui::Vec2::splat(SIDE - 1.0));
        ui.painter().rect_filled(cell, 0, colour_of(colour));
    }
}

/// Fills a row with a button that opens the cards, and with what the colours stand for.
pub(crate) fn row(ui: &mut Ui, cx: &mut Context) {
    let (scheme, palette) = (cx.scheme(), cx.palette());
    let ends = match scheme {
        Scheme::HeatMap => Some(["scheme-busy", "scheme-calm"]),
        _ if scheme.shows_age() && cx.setup().rule.can_show_age() => Some(["age-young", "age-old"]),
        _ => None,
    };
    let shown = Message::new("scheme-chosen").with("name", scheme.name());
    slot(ui, (ui.available_width() - LEGEND_WIDTH - GAP).max(40.0), |ui| {
        cx.dropdown(ui, "scheme", Some(shown), WIDTH, cards)
    });
    let Some([first, last]) = ends else { return };
    from_end(ui, |ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        cx.label(ui, last, Role::Note);
        for &colour in palette.ages.iter().rev() {
            let (_, swatch) = ui.allocate_space(vec2(10.0, 10.0));
            ui.painter().rect_filled(swatch, 2, colour_of(colour));
        }
        cx.label(ui, first, Role::Note);
    });
}
