//! What is drawn over the cells: grid lines, the selection and the cell under the pointer.

use egui::{Color32, Mesh, Painter, Pos2, Rect, Shape, StrokeKind, Ui, vec2};

use super::edge::{self, pushed_out};
use crate::game::{PasteMode, Pixels, Tool, View};
use crate::pattern::{self, Point};
use crate::raster::MAJOR_LINE_EVERY;
use crate::rule::Setup;
use crate::ui::cell_places::{corner, place, place_of_area};
use crate::ui::context::Context;
use crate::ui::style::colour_of;

/// Grid lines fade in between these sizes of a cell, in points.
const GRID_FADE: [f32; 2] = [5.5, 8.0];

fn grid_strength(view: &View) -> f32 {
    egui::remap_clamp(view.cell_points() as f32, GRID_FADE[0]..=GRID_FADE[1], 0.0..=1.0)
}

/// Paints the grid lines and the edge of a board.
pub(crate) fn paint_background(painter: &Painter, cx: &Context, view: &View, setup: &Setup) {
    let Some(seen) = view.viewport() else { return };
    // Zoomed in, the whole outline would be a million dashes.
    let corners = outline(view, seen.area().grown(8 * seen.block, view.board()));
    if grid_strength(view) > 0.0 && !view.is_hexagonal() {
        grid(painter, cx, view, Rect::from_points(&corners));
    }
    if let Some(grid) = setup.grid {
        edge::paint(painter, cx, grid.edges(), corners);
    }
}

/// Returns the radius of the corners of a cell's outline.
pub(crate) fn rounding(view: &View) -> f32 {
    if view.is_hexagonal() { view.cell_points() as f32 } else { 0.0 }
}

pub(crate) fn paint(painter: &Painter, cx: &Context, cursor: Option<Point>) {
    let view = cx.view();
    let board = view.board();
    paint_background(painter, cx, view, cx.setup());
    let editor = cx.editor();
    // A ghost in its states' colours needs a frame to tell it from the board.
    let is_framed = editor.paste_mode == PasteMode::Copy || !cx.setup().rule.can_show_age();
    (editor.ghost.iter().filter(|it| is_framed || it.corner_of_margins(cx.board()).is_some()))
        .flat_map(|ghost| ghost.areas(cx.board()))
        .for_each(|area| frame(painter, view, area, cx.colours.warning));
    if let Some(area) =
        editor.selected().or(editor.corner.map(|cell| pattern::Rect::square(cell, 1)))
    {
        frame(painter, view, area, cx.colours.text);
    }
    let would_draw =
        editor.tool == Tool::Draw && editor.ghost.is_none() && grid_strength(view) > 0.0;
    let rounding = rounding(view);
    if let Some(cell) = cursor {
        let rect = place(view, cell).expand(1.0);
        painter.rect_stroke(rect, rounding + 2.0, (2.0, cx.colours.warning), StrokeKind::Outside);
    } else if let Some(cell) = editor.over.filter(|&cell| would_draw && board.contains(cell)) {
        let tip = place_of_area(view, editor.pen.tip(cell));
        painter.rect_stroke(tip, rounding, (1.0, cx.colours.quiet), StrokeKind::Inside);
    }
}

/// Paints a tinted rectangle, which stays visible however small it gets.
pub(crate) fn frame(painter: &Painter, view: &View, area: pattern::Rect, colour: Color32) {
    let near = view.viewport().map(|seen| seen.area().grown(8 * seen.block, view.board()));
    let Some(area) = near.and_then(|near| near.intersection(area)) else { return };
    let corners = pushed_out(outline(view, area), 1.0).collect();
    painter.add(Shape::convex_polygon(corners, colour.gamma_multiply(0.09), (1.5, colour)));
}

/// Returns the corners clockwise from the top-left, clear of the points of any hexagons.
fn outline(view: &View, area: pattern::Rect) -> [Pos2; 4] {
    let margin = rounding(view);
    let corners = [
        (area.x, area.y, vec2(0.17, -0.17)),
        (area.right(), area.y, vec2(0.5, -0.17)),
        (area.right(), area.bottom(), vec2(0.33, 0.17)),
        (area.x, area.bottom(), vec2(0.0, 0.17)),
    ];
    corners.map(|(x, y, outwards)| corner(view, Point::new(x, y)) + margin * outwards)
}

/// Paints the lines as plain quads on whole pixels, which egui does not feather.
fn grid(painter: &Painter, cx: &Context, view: &View, outline: Rect) {
    let Some(seen) = view.viewport().map(|viewport| viewport.area()) else { return };
    let palette = cx.palette();
    let thickness = painter.pixels_per_point().floor().max(1.0) / painter.pixels_per_point();
    let span = outline.intersect(painter.clip_rect());
    let mut mesh = Mesh::default();
    for (is_major, colour) in [(false, palette.grid), (true, palette.major_grid)] {
        // Large cells are there to be counted, and their few lines are far apart.
        let boldness = egui::remap_clamp(view.cell_points() as f32, 20.0..=60.0, 0.0..=0.2);
        let colour = colour_of(colour).lerp_to_gamma(cx.colours.quiet, boldness);
        let colour = colour_of(palette.board).lerp_to_gamma(colour, grid_strength(view));
        let is_wanted = |line: &i64| (line % MAJOR_LINE_EVERY == 0) == is_major;
        for column in (seen.x..seen.right()).filter(is_wanted) {
            let x = corner(view, Point::new(column, seen.y)).x;
            mesh.add_colored_rect(Rect::from_x_y_ranges(x..=x + thickness, span.y_range()), colour);
        }
        for row in (seen.y..seen.bottom()).filter(is_wanted) {
            let y = corner(view, Point::new(seen.x, row)).y;
            mesh.add_colored_rect(Rect::from_x_y_ranges(span.x_range(), y..=y + thickness), colour);
        }
    }
    painter.add(mesh);
}

pub(crate) fn pixels(ui: &Ui, position: Pos2) -> Pixels {
    [position.x, position.y].map(|points| f64::from(points * ui.pixels_per_point()))
}
