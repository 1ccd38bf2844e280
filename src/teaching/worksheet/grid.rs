//! Cells as black figures on a grid, for paper.

use crate::pattern::{Pattern, Rect};

/// These are in millimetres. The room is that of the stylesheet's column, on the shorter Letter page.
const ROOM: (f64, f64) = (180.0, 190.0);
const GAP: f64 = 4.0;
const LARGEST_CELL: f64 = 7.0;
/// A pencil can shade a cell of this size with ease.
const EASY_CELL: f64 = 4.4;
/// Below this, lines would hide the cells.
const SMALLEST_LINED: f64 = 1.6;
/// A grid with more columns or rows would have cells too small to shade.
pub(super) const MOST_TO_FILL: (u64, u64) = (80, 90);

#[derive(Clone, Copy)]
pub(super) struct Grid {
    area: Rect,
    /// The side of a cell is in millimetres.
    cell: f64,
    /// Each cell has the number of its state, since the sheet has no colours.
    has_numbers: bool,
}

impl Grid {
    /// Sizes `count` grids, so that as many as can be shaded with ease stand in a row.
    pub(super) fn to_fill(area: Rect, count: usize, has_numbers: bool) -> Self {
        let cell_with = |across: usize| {
            ((ROOM.0 - 1.0 + GAP) / across as f64 - GAP) / (area.width as f64 + 0.2)
        };
        let easy = (1..=count.min(5)).rev().map(cell_with).find(|&cell| cell >= EASY_CELL);
        let cell = easy.unwrap_or_else(|| cell_with(1)).min(ROOM.1 / area.height as f64);
        Self { area, cell: cell.min(LARGEST_CELL), has_numbers }
    }

    /// A picture that is only looked at takes no more than a third of a page.
    pub(super) fn to_look_at(area: Rect, has_numbers: bool) -> Self {
        let grid = Self::to_fill(area, 1, has_numbers);
        Self { cell: grid.cell.min(EASY_CELL).min(0.4 * ROOM.1 / area.height as f64), ..grid }
    }

    pub(super) fn svg(self, cells: &Pattern, frames: &[Rect]) -> String {
        let Rect { width, height, .. } = self.area;
        let [across, down] = [width, height].map(|side| side as f64 + 0.2);
        let mut svg = format!(
            "<svg width='{:.1}mm' height='{:.1}mm' viewBox='-.1 -.1 {across:.1} {down:.1}'>",
            across * self.cell,
            down * self.cell,
        );
        let stroke = |millimetres: f64, path: &str, more: &str| {
            let width = millimetres / self.cell;
            format!("<path fill='none' stroke='#000' stroke-width='{width:.3}'{more} d='{path}'/>")
        };
        if self.cell >= SMALLEST_LINED {
            let upright = (1..width).map(|x| format!("M{x} 0v{height}"));
            let level = (1..height).map(|y| format!("M0 {y}h{width}"));
            svg += &stroke(0.1, &String::from_iter(upright.chain(level)), "");
        }
        svg += &stroke(0.3, &self.outline(self.area), "");
        let (mut squares, mut numbers) = (String::new(), String::new());
        for (cell, state) in cells.states().filter(|(cell, _)| self.area.contains(*cell)) {
            let (x, y) = (cell.x - self.area.x, cell.y - self.area.y);
            squares += &format!("M{x}.1 {y}.1h.8v.8h-.8z");
            if self.has_numbers {
                numbers += &format!("<text x='{x}.5' y='{y}.72'>{state}</text>");
            }
        }
        svg += &format!("<path class='cells' d='{squares}'/><g fill='#fff'>{numbers}</g>");
        for frame in frames.iter().filter_map(|frame| frame.intersection(self.area)) {
            svg += &stroke(0.8, &self.outline(frame), " stroke-dasharray='.35 .15'");
        }
        svg + "</svg>"
    }

    fn outline(self, Rect { x, y, width, height }: Rect) -> String {
        format!("M{} {}h{width}v{height}h-{width}z", x - self.area.x, y - self.area.y)
    }
}

pub(super) fn check_box(is_ticked: bool) -> String {
    let tick = if is_ticked { "<path stroke-width='1.6' d='M2 5l2.3 2.6L8.2 2'/>" } else { "" };
    format!(
        "<svg width='4mm' height='4mm' viewBox='0 0 10 10' fill='none' stroke='#000'>\
         <path stroke-width='.7' d='M.5 .5h9v9h-9z'/>{tick}</svg>"
    )
}
