//! The ruler's line, its two ends, and the lanes of the gliders that it has found.

use egui::{Align2, Painter, Pos2, Shape, Stroke, StrokeKind, Vec2, vec2};

use super::overlay::rounding;
use crate::analysis::Glider;
use crate::pattern::Point;
use crate::ui::cell_places::place;
use crate::ui::context::Context;
use crate::ui::style::strong_font;

pub(super) fn paint(painter: &Painter, cx: &Context) {
    let (editor, view) = (cx.editor(), cx.view());
    let Some(ruler) = editor.ruler.as_ref().filter(|_| editor.ghost.is_none()) else { return };
    ruler.gliders.iter().flatten().for_each(|glider| paint_lane(painter, cx, glider));
    let colour = cx.colours.warning;
    let [from, to] = ruler.ends.map(|cell| place(view, cell));
    let legs = [from, place(view, Point::new(ruler.ends[1].x, ruler.ends[0].y)), to];
    for leg in legs.windows(2) {
        painter
            .line_segment([leg[0].center(), leg[1].center()], (1.0, colour.gamma_multiply(0.45)));
    }
    painter.line_segment([from.center(), to.center()], (1.5, colour));
    let away = (from.center() - to.center()).normalized();
    for (number, end, away) in [(1, from, away), (2, to, -away)] {
        painter.rect_stroke(end.expand(1.0), rounding(view), (2.0, colour), StrokeKind::Outside);
        // The number keeps clear of a glider round the end.
        let middle = end.center() + away * (3.0 * end.width() + 12.0);
        if away != Vec2::ZERO {
            painter.circle_filled(middle, 9.0, colour);
            painter.text(
                middle,
                Align2::CENTER_CENTER,
                number,
                strong_font(12.0),
                cx.colours.panel,
            );
        }
    }
}

/// Dashes as much of the lane as could be on the screen.
fn paint_lane(painter: &Painter, cx: &Context, glider: &Glider) {
    let (screen, lead) = (painter.clip_rect(), place(cx.view(), glider.lead));
    let way = vec2(glider.heading.x as f32, glider.heading.y as f32);
    // The lane is a quarter of a cell's diagonal to the left of the leading cell.
    let on_lane = lead.center() + vec2(way.y, -way.x) * lead.width() / 4.0;
    let at = |x: f32| Pos2::new(x, on_lane.y + (x - on_lane.x) * way.x * way.y);
    let ends = [at(screen.left()), at(screen.right())];
    if egui::Rect::from_points(&ends).intersects(screen) {
        painter.extend(Shape::dashed_line(&ends, Stroke::new(1.0, cx.colours.quiet), 6.0, 6.0));
    }
}
