//! What a census, a lesson or a task points out on the board.

use egui::{Align2, Painter, StrokeKind, vec2};

use super::overlay::frame;
use crate::game::Marks;
use crate::pattern::Rect;
use crate::ui::cell_places::{place, place_of_area};
use crate::ui::context::Context;
use crate::ui::style::{colour_of, icon, icon_font, strong_font};

/// If more objects than this are in sight, they are marked by their colour alone.
const MOST_BOXED: usize = 400;
/// A cell of fewer points than this has no room for a pin.
const SMALLEST_PINNED: f32 = 10.0;

pub(crate) fn paint(painter: &Painter, cx: &Context) {
    let view = cx.view();
    let Some(sight) = view.viewport().map(|viewport| viewport.area()) else { return };
    let all = cx.game.workspace.highlighted_boxes();
    let in_sight = all.iter().filter(|area| area.intersection(sight).is_some());
    let boxes: Vec<&Rect> = in_sight.take(MOST_BOXED + 1).collect();
    let is_small = |it: &Rect| it.width.max(it.height) < sight.width.min(sight.height) / 2 + 4;
    for area in boxes.iter().filter(|it| boxes.len() <= MOST_BOXED && is_small(it)) {
        let rect = place_of_area(view, **area).expand(3.0);
        painter.rect_stroke(rect, 4, (1.0, cx.colours.warning), StrokeKind::Outside);
    }
    for area in cx.game.framed_areas() {
        frame(painter, view, area, cx.colours.warning);
    }
    pin_locked_cells(painter, cx, sight);
    if let Some(marks) = cx.game.marks() {
        paint_marks(painter, cx, marks);
    }
}

fn pin_locked_cells(painter: &Painter, cx: &Context, sight: Rect) {
    let (view, colour) = (cx.view(), colour_of(cx.palette().board));
    let side = view.cell_points() as f32;
    let is_shown = side >= SMALLEST_PINNED && cx.board().generation() == 0;
    let Some(frames) = cx.editor().frames.as_ref().filter(|_| is_shown) else { return };
    let font = icon_font((0.6 * side).min(32.0).round());
    for &cell in frames.locked.keys().filter(|&&cell| sight.contains(cell)) {
        let middle = place(view, cell).center();
        painter.text(middle, Align2::CENTER_CENTER, icon::PUSH_PIN, font.clone(), colour);
    }
}

fn paint_marks(painter: &Painter, cx: &Context, marks: &Marks) {
    let view = cx.view();
    let (side, board) = (view.cell_points() as f32, colour_of(cx.palette().board));
    for &cell in &marks.cells {
        let middle = place(view, cell).center();
        painter.circle(middle, side * 0.22, cx.colours.warning, (side * 0.05, board));
    }
    for (number, mistake) in (1..).zip(&marks.mistakes) {
        let (rect, size) = (place(view, mistake.cell), (side * 0.22).clamp(9.0, 16.0).round());
        // The board's colour sets the frame and the number off from a live cell.
        painter.rect_stroke(rect.shrink(1.0), 0, (4.0, board), StrokeKind::Inside);
        painter.rect_stroke(rect.shrink(1.0), 0, (2.0, cx.colours.text), StrokeKind::Inside);
        let middle = rect.min + vec2(size, size) * 0.85;
        painter.circle(middle, size * 0.75, cx.colours.text, (1.5, board));
        painter.text(middle, Align2::CENTER_CENTER, number, strong_font(size), cx.colours.panel);
    }
}
