//! What is drawn over the cells: grid lines, the board's edge and the cell under the pointer.

use egui::{Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, StrokeKind, pos2};

use crate::pattern::Point;
use crate::rule::{Edges, Grid};
use crate::session::{Tool, View};
use crate::ui::context::Context;
use crate::ui::style::colour;

/// Grid lines fade in between these sizes of a cell, in points.
const GRID_FADE: [f32; 2] = [5.5, 8.0];
const MAJOR_EVERY: i64 = 8;

pub fn paint(painter: &Painter, cx: &Context, cursor: Option<Point>) {
    let view = cx.session.view();
    let board = view.board();
    let outline = Rect::from_min_max(
        corner(view, board.corner()),
        corner(view, Point::new(board.right(), board.bottom())),
    );
    let cell_points = (view.scale().cell_pixels() / view.stage().pixels_per_point) as f32;
    let strength = egui::remap_clamp(cell_points, GRID_FADE[0]..=GRID_FADE[1], 0.0..=1.0);
    if strength > 0.0 {
        grid(painter, cx, outline, strength);
    }
    edge(painter, cx, outline);

    let hand = cx.session.hand();
    let would_draw = hand.tool == Tool::Draw && hand.ghost.is_none() && strength > 0.0;
    let place =
        |cell| Rect::from_min_max(corner(view, cell), corner(view, cell + Point::new(1, 1)));
    if let Some(cell) = cursor {
        painter.rect_stroke(
            place(cell).expand(1.0),
            2,
            (2.0, cx.skin.warning),
            StrokeKind::Outside,
        );
    } else if let Some(cell) = hand.over.filter(|&cell| would_draw && board.contains(cell)) {
        painter.rect_stroke(place(cell), 0, (1.0, cx.skin.quiet), StrokeKind::Inside);
    }
}

fn corner(view: &View, cell: Point) -> Pos2 {
    let [x, y] =
        view.screen_from_cell(cell).map(|pixels| (pixels / view.stage().pixels_per_point) as f32);
    pos2(x, y)
}

/// Plain quads on whole pixels, which egui does not feather.
fn grid(painter: &Painter, cx: &Context, outline: Rect, strength: f32) {
    let view = cx.session.view();
    let Some(seen) = view.viewport().map(|viewport| viewport.area()) else { return };
    let palette = cx.session.settings().theme.palette();
    let thickness = painter.pixels_per_point().floor().max(1.0) / painter.pixels_per_point();
    let span = outline.intersect(painter.clip_rect());
    let mut mesh = Mesh::default();
    for (is_major, ink) in [(false, palette.grid), (true, palette.major_grid)] {
        let ink = colour(palette.board).lerp_to_gamma(colour(ink), strength);
        let is_wanted = |line: &i64| (line % MAJOR_EVERY == 0) == is_major;
        for x in
            (seen.x..seen.right()).filter(is_wanted).map(|x| corner(view, Point::new(x, seen.y)).x)
        {
            mesh.add_colored_rect(Rect::from_x_y_ranges(x..=x + thickness, span.y_range()), ink);
        }
        for y in
            (seen.y..seen.bottom()).filter(is_wanted).map(|y| corner(view, Point::new(seen.x, y)).y)
        {
            mesh.add_colored_rect(Rect::from_x_y_ranges(span.x_range(), y..=y + thickness), ink);
        }
    }
    painter.add(mesh);
}

/// Walls are solid; joined edges are dashed, because things pass through them.
fn edge(painter: &Painter, cx: &Context, outline: Rect) {
    // Zoomed in, the whole outline would be a million dashes.
    let outline = outline.intersect(painter.clip_rect().expand(8.0));
    match cx.session.board().setup().grid.map(Grid::edges) {
        None => {}
        Some(Edges::Walls) => {
            painter.rect_stroke(outline, 0, (3.0, cx.skin.quiet), StrokeKind::Outside);
        }
        Some(Edges::Joined) => {
            let ink: Color32 = cx.skin.accent.gamma_multiply(0.55);
            let path = outline.expand(0.5);
            let corners = [
                path.left_top(),
                path.right_top(),
                path.right_bottom(),
                path.left_bottom(),
                path.left_top(),
            ];
            painter.extend(Shape::dashed_line(&corners, Stroke::new(1.0, ink), 5.0, 5.0));
        }
    }
}
