//! A scale in the corner of the infinite plane, which has no edge to judge its size by.

use egui::{Align, Align2, Rect, Stroke, Ui, pos2, vec2};

use crate::ui::context::Context;
use crate::ui::dodge;
use crate::ui::style::Role;
use crate::ui::words::{brief_count, counted};

const LONGEST: f64 = 130.0;

/// Returns the largest of 1, 2, 5, 10, 20 and so on that is at most `cells`.
fn round_length(cells: f64) -> u128 {
    let unit = 10u128.pow((cells as u128).max(1).ilog10());
    let lengths = [5 * unit, 2 * unit];
    lengths.into_iter().find(|&length| length as f64 <= cells).unwrap_or(unit)
}

/// Paints the scale once cells are too small to count. No control floats over `clear`.
pub(crate) fn paint(ui: &Ui, cx: &Context, clear: Rect) {
    let view = cx.view();
    let cell_points = view.scale().cell_pixels() / view.screen().pixels_per_point;
    if !cx.board().is_vast() || cell_points > 3.0 {
        return;
    }
    let cells = round_length(LONGEST / cell_points);
    let label = counted("ruler", brief_count(cells));
    let length = (cells as f64 * cell_points) as f32;
    let width = length.max(cx.width_of(ui, label.clone(), Role::Note.font()));
    let corners = [cx.trailing(Align::BOTTOM), cx.trailing(Align::TOP)];
    let card = dodge::corner(cx, vec2(width + 16.0, 36.0), clear, &corners);
    ui.painter().rect_filled(card, 6, cx.colours.panel.gamma_multiply(0.9));
    let top = card.center_top() + vec2(0.0, 3.0);
    cx.paint_text(ui, top, Align2::CENTER_TOP, label, cx.look(Role::Note));
    let (left, right, y) =
        (card.center().x - length / 2.0, card.center().x + length / 2.0, card.bottom() - 7.0);
    let path = vec![pos2(left, y - 5.0), pos2(left, y), pos2(right, y), pos2(right, y - 5.0)];
    ui.painter().line(path, Stroke::new(1.0, cx.colours.quiet));
}
