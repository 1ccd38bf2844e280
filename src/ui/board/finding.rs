//! What Find shows on the board besides its ghost: where it looks, what would go, and what is fixed.

use egui::{Painter, Stroke, vec2};

use super::overlay::frame;
use crate::game::{Fixed, Standing};
use crate::ui::cell_places::place;
use crate::ui::context::Context;
use crate::ui::style::colour_of;

/// Smaller cells that would go are only dimmed.
const SMALLEST_CROSSED: f32 = 7.0;

pub(crate) fn paint(painter: &Painter, cx: &Context) {
    let (workspace, view) = (cx.game.workspace, cx.view());
    let side = view.cell_points() as f32;
    if let Some(search) = workspace.finding().search().filter(|it| it.standing == Standing::Current)
    {
        if let Some(bounds) = search.bounds().filter(|&it| Some(it) != cx.editor().selected()) {
            frame(painter, view, bounds, cx.colours.quiet);
        }
        let proposal = search.proposal().filter(|_| side >= SMALLEST_CROSSED);
        let stroke = Stroke::new((side * 0.07).max(1.0), cx.colours.quiet);
        for cell in proposal.iter().flat_map(|it| it.going.cells()) {
            let cross = place(view, cell).shrink(side * 0.3);
            painter.line_segment([cross.left_top(), cross.right_bottom()], stroke);
            painter.line_segment([cross.right_top(), cross.left_bottom()], stroke);
        }
    }
    let Some(area) = workspace.box_to_mark() else { return };
    let (board, radius) = (colour_of(cx.palette().board), side * 0.26);
    let stroke = Stroke::new((side * 0.07).max(1.0), cx.colours.text);
    for (cell, mark) in workspace.finding().marks.within(area) {
        let middle = place(view, cell).center();
        if mark == Fixed::Alive {
            painter.circle(middle, radius, cx.colours.text, (stroke.width, board));
        } else {
            let slant = vec2(0.7, -0.7) * radius;
            painter.circle(middle, radius, board, stroke);
            painter.line_segment([middle - slant, middle + slant], stroke);
        }
    }
}
