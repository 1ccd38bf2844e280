//! A marking task's board, with the number of pupils who got each cell wrong.

use egui::{Align, Align2, Layout, Rect, ScrollArea, Sense, StrokeKind, Ui, Vec2, vec2};

use crate::pattern::{self, Point};
use crate::teaching::{PosedTask, Tally};
use crate::ui::context::Context;
use crate::ui::style::{colour_of, strong_font};

/// A cell must hold a number of three digits. A board that is then too wide scrolls.
const SMALLEST_CELL: f32 = 24.0;
const LARGEST_CELL: f32 = 44.0;
const TALLEST: f32 = 400.0;

pub(super) fn show(ui: &mut Ui, cx: &Context, posed: &PosedTask, tally: &Tally) {
    let (sight, width) = (posed.sight(), ui.available_width());
    // One stray mark far away must not shrink the rest.
    let near = tally.wrong_cells.keys().filter(|&&cell| sight.padded(3).contains(cell));
    let area = near.map(|&cell| pattern::Rect::square(cell, 1)).fold(sight, pattern::Rect::union);
    // Hexagons are squares whose rows are each half a cell to the left of the one above.
    let slant = if posed.given.setup.rule.is_hexagonal() { 0.5 } else { 0.0 };
    let cells = vec2(area.width as f32 + slant * area.height as f32, area.height as f32);
    let side = (vec2(width, TALLEST) / cells).min_elem().clamp(SMALLEST_CELL, LARGEST_CELL).floor();
    let size = cells * side;
    let draw = |ui: &mut Ui| {
        let (whole, response) = ui.allocate_exact_size(size.max(vec2(width, 0.0)), Sense::hover());
        cx.name_label(&response, "marks-wrong-cells-picture");
        let corner = cx.leading(Align::TOP).align_size_within_rect(size, whole).min;
        let place = |cell: Point| {
            let (x, y) = ((cell.x - area.x) as f32, (cell.y - area.y) as f32);
            let across = x + slant * (cells.y - y);
            Rect::from_min_size(corner + vec2(across, y) * side, Vec2::splat(side)).shrink(1.0)
        };
        paint(ui, cx, posed, tally, area, place);
    };
    ui.allocate_ui_with_layout(vec2(width, size.y), Layout::top_down(Align::LEFT), |ui| {
        ScrollArea::horizontal().show(ui, draw);
    });
}

fn paint(
    ui: &Ui,
    cx: &Context,
    posed: &PosedTask,
    tally: &Tally,
    area: pattern::Rect,
    place: impl Fn(Point) -> Rect,
) {
    let (painter, colours) = (ui.painter(), cx.colours);
    let row = |y| (area.x..area.right()).map(move |x| Point::new(x, y));
    for cell in (area.y..area.bottom()).flat_map(row).map(&place) {
        if ui.is_rect_visible(cell) {
            painter.rect_filled(cell, 2, colours.control);
        }
    }
    for cell in posed.given.cells.cells() {
        painter.rect_filled(place(cell), 2, colour_of(cx.palette().cell));
    }
    for cell in posed.to_mark().into_iter().flat_map(|it| it.cells()) {
        painter.rect_stroke(place(cell), 2, (4.0, colours.field), StrokeKind::Inside);
        painter.rect_stroke(place(cell), 2, (2.5, colours.text), StrokeKind::Inside);
    }
    let most = tally.wrong_cells.values().copied().max().unwrap_or(1) as f32;
    for (&cell, &pupils) in tally.wrong_cells.iter().filter(|(cell, _)| area.contains(**cell)) {
        let (rect, share) = (place(cell), pupils as f32 / most);
        let (ground, colour) = match share >= 0.5 {
            true => (colours.warning, colours.field),
            false => (colours.field, colours.warning),
        };
        let radius = (rect.width() * (0.28 + 0.12 * share)).max(9.0);
        painter.circle_filled(rect.center(), radius, ground);
        let font = strong_font((radius * if pupils < 100 { 1.15 } else { 0.95 }).round());
        painter.text(rect.center(), Align2::CENTER_CENTER, pupils, font, colour);
    }
}
