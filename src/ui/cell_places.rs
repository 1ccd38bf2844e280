//! Where cells are on the screen, in points.

use egui::{Pos2, Rect, Vec2, pos2};

use crate::game::View;
use crate::pattern::{self, Point};

pub(crate) fn corner(view: &View, cell: Point) -> Pos2 {
    let [x, y] =
        view.screen_from_cell(cell).map(|pixels| (pixels / view.screen().pixels_per_point) as f32);
    pos2(x, y)
}

pub(crate) fn place(view: &View, cell: Point) -> Rect {
    Rect::from_min_size(corner(view, cell), Vec2::splat(view.cell_points() as f32))
}

pub(crate) fn place_of_area(view: &View, area: pattern::Rect) -> Rect {
    place(view, area.corner()).union(place(view, Point::new(area.right() - 1, area.bottom() - 1)))
}
