//! The Why tool's outline and sentence, and the overlays of counts, births and deaths.

use egui::{Align2, Color32, FontId, Painter, Pos2, Rect, Sense, StrokeKind, Ui, Vec2, vec2};

use super::overlay::{frame, rounding};
use crate::analysis::Why;
use crate::engine::Engine;
use crate::game::{Secrecy, View};
use crate::pattern::{self, Point};
use crate::ui::cell_places::place;
use crate::ui::context::Context;
use crate::ui::style::{Role, colour_of};

/// A neighbourhood of more cells than this gets one outline round it all.
const MOST_OUTLINED: usize = 500;
/// A cell of fewer points than this has no room for its count.
const SMALLEST_COUNTED: f32 = 12.0;
const WIDEST_SENTENCE: f32 = 300.0;

/// `view` shows the board that is pointed at, and `clear` is the part that no control floats over.
pub(crate) fn paint_why(ui: &Ui, painter: &Painter, cx: &Context, view: &View, clear: Rect) {
    let Some(pointed) = cx.game.workspace.inspector().pointed() else { return };
    let Some(why) = &pointed.why else { return };
    let Some(board) = cx.game.workspace.boards().nth(pointed.board) else { return };
    let outlined = outline(painter, cx, (view, board.engine()), pointed.cell, why);
    if outlined.intersects(painter.clip_rect()) {
        sentence(ui, cx, why, outlined, clear);
    }
}

/// Says whether an overlay is on that the cells are too small for.
pub(crate) fn needs_larger_cells(cx: &Context) -> bool {
    let settings = cx.settings();
    (settings.shows_changes && cx.game.workspace.inspector().forecast().is_none())
        || (shows_counts(cx) && (cx.view().cell_points() as f32) < SMALLEST_COUNTED)
}

fn shows_counts(cx: &Context) -> bool {
    cx.settings().shows_counts && !cx.setup().rule.states().is_table()
}

/// A birth is a ring, and a death a cross. Beside a count they move to the corner.
pub(crate) fn paint_forecast(painter: &Painter, cx: &Context) {
    let forecast = cx.game.workspace.inspector().forecast();
    let Some(forecast) = forecast.filter(|_| cx.game.secrecy() < Secrecy::Test) else { return };
    let (view, settings) = (cx.view(), cx.settings());
    let (side, states) = (view.cell_points() as f32, cx.setup().rule.states());
    let has_counts = shows_counts(cx) && side >= SMALLEST_COUNTED;
    let has_changes = settings.shows_changes && cx.game.marks().is_none();
    let on_a_cell = colour_of(settings.theme.palette().board);
    let (radius, offset) =
        if has_counts { (0.12 * side, vec2(0.3, -0.3) * side) } else { (0.26 * side, Vec2::ZERO) };
    let width = (radius / 3.0).clamp(1.0, 3.5);
    for (cell, outlook) in forecast.cells() {
        if outlook.state == 0 && outlook.live_neighbours == 0 && outlook.next_state == 0 {
            continue;
        }
        let (middle, is_alive) = (place(view, cell).center(), states.is_alive(outlook.state));
        if has_counts {
            let digits = outlook.live_neighbours.to_string();
            let size = (side * 0.55 / (digits.len() as f32).sqrt()).clamp(6.0, 32.0).round();
            let colour = if is_alive { on_a_cell } else { cx.colours.quiet };
            painter.text(middle, Align2::CENTER_CENTER, digits, FontId::proportional(size), colour);
        }
        match (has_changes, is_alive, states.is_alive(outlook.next_state)) {
            (true, false, true) => {
                _ = painter.circle_stroke(middle + offset, radius, (width, cx.colours.accent))
            }
            (true, true, false) => cross(painter, middle + offset, radius, (width, on_a_cell)),
            _ => {}
        }
    }
}

fn cross(painter: &Painter, middle: Pos2, radius: f32, stroke: (f32, Color32)) {
    let rect = Rect::from_center_size(middle, Vec2::splat(2.0 * radius));
    painter.line_segment([rect.left_top(), rect.right_bottom()], stroke);
    painter.line_segment([rect.left_bottom(), rect.right_top()], stroke);
}

/// Returns the part of the screen that the sentence should keep off.
fn outline(
    painter: &Painter,
    cx: &Context,
    (view, engine): (&View, &dyn Engine),
    cell: Point,
    why: &Why,
) -> Rect {
    let (own, side) = (place(view, cell), view.cell_points() as f32);
    let mut near = own;
    if why.neighbours.len() > MOST_OUTLINED {
        pattern::Rect::bounding(&why.neighbours)
            .inspect(|&all| frame(painter, view, all, cx.colours.warning));
    } else {
        for &neighbour in &why.neighbours {
            let counts = engine.setup().rule.counts_as(engine.state(neighbour), why.state) != 0;
            let width = if counts { (side / 8.0).clamp(1.5, 5.0) } else { 1.0 };
            let rect = place(view, neighbour);
            let stroke = (width, cx.colours.warning);
            painter.rect_stroke(rect, rounding(view), stroke, StrokeKind::Inside);
            // Neighbours across a joined edge are far away, and the sentence may cover them.
            if rect.center().distance(own.center()) < 8.0 * side
                && (rect.center().y - own.center().y).abs() < 3.5 * side
            {
                near = near.union(rect);
            }
        }
    }
    // The outline has two colours, so that it shows on a live cell and on an empty one.
    let width = (side / 12.0).clamp(1.5, 4.0);
    for (colour, kind) in
        [(cx.colours.text, StrokeKind::Outside), (cx.colours.field, StrokeKind::Inside)]
    {
        painter.rect_stroke(own.shrink(width), rounding(view), (width, colour), kind);
    }
    near
}

fn sentence(ui: &Ui, cx: &Context, why: &Why, outlined: Rect, clear: Rect) {
    const PADDING: Vec2 = vec2(10.0, 6.0);
    let widest = WIDEST_SENTENCE.min(clear.width() - 2.0 * PADDING.x).max(60.0);
    let galley = cx.paragraph(ui, why.sentence.clone(), cx.look(Role::Heading), widest);
    let size = galley.size() + 2.0 * PADDING;
    let above = outlined.top() - 8.0 - size.y;
    let fits_above = above >= clear.top().max(cx.uncovered_top);
    let below = (outlined.bottom() + 8.0).min(clear.bottom() - size.y);
    let top = if fits_above { above } else { below };
    let left = (outlined.center().x - size.x / 2.0).min(clear.right() - size.x).max(clear.left());
    let card = Rect::from_min_size([left, top].into(), size);
    ui.painter().rect(card, 8, cx.colours.panel, (1.0, cx.colours.warning), StrokeKind::Inside);
    ui.painter().galley(card.min + PADDING - galley.rect.min.to_vec2(), galley, cx.colours.text);
    let response = ui.interact(card, ui.id().with("why"), Sense::hover());
    cx.name_label(&response, why.sentence.clone());
}
