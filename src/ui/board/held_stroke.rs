//! The start of a finger's stroke. The game hears nothing of it until it cannot be half of a pinch,
//! because an edit that is taken back has already wiped Redo and the fate. It is only painted.

use egui::{Painter, Vec2};

use super::overlay::rounding;
use crate::game::{Pointer, Shape, Tool};
use crate::pattern::Point;
use crate::ui::cell_places::{place, place_of_area};
use crate::ui::context::Context;
use crate::ui::style::colour_of;

/// Two cells are further apart than this only if the view has jumped between them.
const LONGEST_LINE: usize = 256;

/// Holds the cells that the finger has been over, in order.
#[derive(Default)]
pub(super) struct HeldStroke(Vec<Point>);

/// Says whether a drag changes nothing until the finger lifts, so that the game may follow it at once.
pub(super) fn is_harmless(cx: &Context) -> bool {
    let (editor, is_own) = (cx.editor(), !cx.game.has_exercise());
    match editor.tool {
        // A lesson goes back to its start as soon as an edit begins.
        Tool::Select => is_own || !cx.board().can_reset(),
        Tool::Draw => editor.pen.shape != Shape::Freehand && is_own,
        _ => false,
    }
}

impl HeldStroke {
    pub(super) fn starting_at(cell: Point) -> Self {
        Self(vec![cell])
    }

    pub(super) fn go_to(&mut self, cell: Point) {
        if self.0.last() != Some(&cell) {
            self.0.push(cell);
        }
    }

    /// Tells the game of all of it.
    pub(super) fn send(&mut self, cx: &mut Context) {
        let mut cells = self.0.drain(..);
        cx.send_some(cells.next().map(Pointer::Press));
        cells.for_each(|cell| cx.send(Pointer::MoveTo(Some(cell))));
    }

    /// Paints it about as it will be drawn, `shift` away from the user's own board.
    pub(super) fn paint(&self, painter: &Painter, cx: &Context, shift: Vec2) {
        let (editor, view, rule) = (cx.editor(), cx.view(), &cx.setup().rule);
        let Some(&first) = self.0.first().filter(|_| editor.tool == Tool::Draw) else { return };
        let is_marking = cx.game.marks().is_some();
        let state = editor.state_to_draw(cx.board());
        let erases = cx.board().engine().state(first) == state && !rule.states().is_table();
        let colour = colour_of(match cx.palette() {
            palette if erases => palette.board,
            palette if rule.can_show_age() && cx.scheme().shows_age() => palette.ages[0],
            palette => palette.of_rule(rule, state),
        });
        let side = view.cell_points() as f32;
        for pair in self.0.windows(2) {
            // Far out, a short stroke crosses more cells than could be listed.
            if side < 1.0 {
                let ends = [pair[0], pair[1]].map(|cell| place(view, cell).min + shift);
                painter.line_segment(ends, (1.0, colour));
                continue;
            }
            let cells = pair[0].line_to(pair[1]).take(LONGEST_LINE);
            for cell in cells.filter(|&cell| view.board().contains(cell)) {
                let tip = place_of_area(view, editor.pen.tip(cell)).translate(shift);
                if is_marking {
                    painter.circle_filled(tip.center(), 0.22 * side, cx.colours.warning);
                } else {
                    painter.rect_filled(tip, rounding(view), colour);
                }
            }
        }
    }
}
