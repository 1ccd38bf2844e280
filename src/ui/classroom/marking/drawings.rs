//! The different right drawings of a class. They have no names, so that they can be projected.

use egui::{Align2, Mesh, Rect, Sense, Ui, Vec2, vec2};

use crate::pattern::Pattern;
use crate::rule::Rule;
use crate::teaching::Tally;
use crate::text::Message;
use crate::ui::context::Context;
use crate::ui::style::{Role, colour_of};
use crate::ui::words::counted;

const MOST_SHOWN: usize = 40;
const SIDE: f32 = 132.0;
const CAPTION_HEIGHT: f32 = 26.0;
const LARGEST_CELL: f32 = 22.0;

pub(super) fn show(ui: &mut Ui, cx: &Context, tally: &Tally, rule: &Rule) {
    if tally.drawings.is_empty() {
        return;
    }
    cx.label(ui, "marks-drawings", Role::Heading);
    ui.horizontal_wrapped(|ui| {
        for drawing in tally.drawings.iter().take(MOST_SHOWN) {
            let (cells, pupils) =
                (drawing.cells.pattern(), counted("marks-pupils", drawing.pupils));
            let (rect, response) =
                ui.allocate_exact_size(vec2(SIDE, SIDE + CAPTION_HEIGHT), Sense::hover());
            let name = counted("marks-cells-drawn", cells.population());
            let name = Message::new("marks-named").with("name", name).with("what", pupils.clone());
            cx.name_label(&response, name);
            if ui.is_rect_visible(rect) {
                let (picture, caption) = rect.split_top_bottom_at_y(rect.top() + SIDE);
                paint(ui, cx, picture, cells, rule);
                cx.paint_in(ui, caption, Align2::CENTER_CENTER, pupils, cx.look(Role::Heading));
            }
        }
    });
    if tally.drawings.len() > MOST_SHOWN {
        cx.label(ui, counted("marks-more", tally.drawings.len() - MOST_SHOWN), Role::Quiet);
    }
    cx.label(ui, "marks-drawings-about", Role::Note);
}

fn paint(ui: &Ui, cx: &Context, frame: Rect, cells: &Pattern, rule: &Rule) {
    let palette = cx.palette();
    ui.painter().rect_filled(frame, 5, colour_of(palette.board));
    ui.painter().rect_stroke(frame, 5, (1.0, cx.colours.line), egui::StrokeKind::Inside);
    let Some(area) = cells.bounds() else { return };
    // Hexagons are squares whose rows are each half a cell to the left of the one above.
    let slant = if rule.is_hexagonal() { 0.5 } else { 0.0 };
    let last_row = area.height as f32 - 1.0;
    let size = vec2(area.width as f32 + slant * last_row, area.height as f32);
    let side = (frame.shrink(8.0).size() / size).min_elem().min(LARGEST_CELL);
    let (side, gap) = if side >= 4.0 { (side.floor(), 1.0) } else { (side, 0.0) };
    let (corner, mut mesh) = ((frame.center() - size * side / 2.0).round(), Mesh::default());
    for (cell, state) in cells.states() {
        let (x, y) = ((cell.x - area.x) as f32, (cell.y - area.y) as f32);
        let place = corner + vec2(x + slant * (last_row - y), y) * side;
        let square = Rect::from_min_size(place, Vec2::splat((side - gap).max(1.0)));
        mesh.add_colored_rect(square, colour_of(palette.of_rule(rule, state)));
    }
    ui.painter().add(mesh);
}
