//! The population over all the generations so far. Dragging along it travels in time.

use egui::{
    Align2, CursorIcon, Key, Mesh, Pos2, Rect, Response, Sense, Ui, WidgetInfo, pos2, vec2,
};

use super::context::Context;
use super::scrolling::may_be_scrolling;
use super::style::Role;
use super::widgets::keep_arrows;
use super::words::brief_count;
use crate::game::{Play, Sample, unbroken_runs};
use crate::text::Message;

/// Leaves room for the playhead, and makes both ends easy to hit.
const INSET: f32 = 8.0;

/// Time runs to the right in any language.
struct TimeAxis {
    rect: Rect,
    first: u64,
    last: u64,
}

impl TimeAxis {
    fn x_of(&self, generation: u64) -> f32 {
        let share = generation.saturating_sub(self.first) as f64 / (self.last - self.first) as f64;
        self.rect.left() + self.rect.width() * share.min(1.0) as f32
    }

    fn generation_at(&self, x: f32) -> u64 {
        let share = f64::from((x - self.rect.left()) / self.rect.width());
        let past_first = (share.max(0.0) * (self.last - self.first) as f64).round() as u64;
        self.first.saturating_add(past_first).min(self.last)
    }
}

pub(crate) fn show(ui: &mut Ui, cx: &mut Context, height: f32) {
    let timeline = cx.board().history().timeline();
    let (first, last) = timeline.span().into_inner();
    let sense = if last > first { Sense::click_and_drag() } else { Sense::hover() };
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), sense);
    let playhead = cx.game.workspace.playhead();
    response
        .widget_info(|| WidgetInfo::slider(last > first, playhead as f64, cx.words("timeline")));
    ui.painter().rect_filled(rect, 6, cx.colours.field);
    if last == first {
        let (hint, (font, colour)) = (Message::new("timeline-empty"), cx.look(Role::Caption));
        let font = cx.fitted(ui, &hint, font, rect.width());
        return cx.paint_at(ui, rect.center(), hint, (font, colour));
    }
    let axis = TimeAxis { rect: rect.shrink2(vec2(INSET, 3.0)), first, last };
    let samples = timeline.samples();
    let highest = samples.iter().map(|sample| sample.population).max().unwrap_or(0).max(1) as f32;
    for run in unbroken_runs(&samples, last - first) {
        plot(ui, cx, &axis, run, highest, playhead);
    }
    for x in timeline.edits().map(|generation| axis.x_of(generation)) {
        let mark =
            vec![pos2(x - 3.5, rect.top()), pos2(x + 3.5, rect.top()), pos2(x, rect.top() + 6.0)];
        ui.painter().add(egui::Shape::convex_polygon(mark, cx.colours.warning, egui::Stroke::NONE));
    }
    let head =
        Rect::from_center_size(pos2(axis.x_of(playhead), rect.center().y), vec2(3.0, height));
    ui.painter().rect_filled(head, 1.5, cx.colours.text);
    if playhead < last && head.right() < rect.right() - 90.0 {
        let corner = rect.right_bottom() - vec2(INSET, 2.0);
        cx.paint_text(ui, corner, Align2::RIGHT_BOTTOM, brief_count(last), cx.look(Role::Caption));
    }
    cx.paint_focus(ui, &response);
    if let Some(pointer) = response.hover_pos().filter(|_| !response.dragged()) {
        point_out(ui, cx, &axis, pointer.x);
    }
    if !may_be_scrolling(ui, &response) {
        steer(&response.on_hover_cursor(CursorIcon::ResizeHorizontal), cx, &axis);
    }
}

/// Plots the highest sample of each column of points, so that no peak is lost.
fn plot(ui: &Ui, cx: &Context, axis: &TimeAxis, samples: &[Sample], highest: f32, playhead: u64) {
    let mut line: Vec<Pos2> = Vec::new();
    for sample in samples {
        let y = axis.rect.bottom() - axis.rect.height() * sample.population as f32 / highest;
        let point = pos2(axis.x_of(sample.generation).round(), y);
        match line.last_mut().filter(|last| last.x == point.x) {
            Some(last) => last.y = last.y.min(y),
            None => line.push(point),
        }
    }
    let now = axis.x_of(playhead);
    let (past, future) = axis.rect.expand(2.0).split_left_right_at_x(now);
    for (side, colour) in [(past, cx.colours.accent), (future, cx.colours.quiet)] {
        let mut fill = Mesh::default();
        for (index, point) in (0..).zip(&line) {
            fill.colored_vertex(*point, colour.gamma_multiply(0.16));
            fill.colored_vertex(pos2(point.x, axis.rect.bottom()), colour.gamma_multiply(0.16));
            if index > 0 {
                fill.add_triangle(2 * index - 2, 2 * index - 1, 2 * index);
                fill.add_triangle(2 * index - 1, 2 * index, 2 * index + 1);
            }
        }
        let painter = ui.painter_at(side);
        painter.add(fill);
        match line[..] {
            [alone] => painter.circle_filled(alone, 1.5, colour),
            _ => painter.line(line.clone(), (1.0, colour)),
        };
    }
}

fn steer(response: &Response, cx: &mut Context, axis: &TimeAxis) {
    let playhead = cx.game.workspace.playhead();
    let mut wanted = response.interact_pointer_pos().map(|pointer| axis.generation_at(pointer.x));
    if response.has_focus() {
        keep_arrows(response, false);
        let [back, on] = [Key::ArrowLeft, Key::ArrowRight]
            .map(|key| response.ctx.input(|input| input.num_presses(key)) as u64);
        let stride = ((axis.last - axis.first) / 100).max(1);
        let stepped = (playhead + on * stride).saturating_sub(back * stride);
        wanted = wanted.or((back != on).then(|| stepped.clamp(axis.first, axis.last)));
    }
    let generation = wanted.filter(|&wanted| wanted != playhead || cx.game.workspace.is_running());
    cx.send_some(generation.map(Play::TravelTo));
}

/// Names the generation under the pointer. A tooltip would cover the buttons below.
fn point_out(ui: &Ui, cx: &Context, axis: &TimeAxis, x: f32) {
    let words =
        Message::new("timeline-point").with("generation", brief_count(axis.generation_at(x)));
    let size = vec2(cx.width_of(ui, words.clone(), Role::Note.font()) + 12.0, 20.0);
    let side = if x < axis.rect.center().x { 1.0 } else { -1.0 };
    let label =
        Rect::from_center_size(pos2(x + side * (size.x / 2.0 + 12.0), axis.rect.center().y), size);
    ui.painter().vline(x, axis.rect.y_range(), (1.0, cx.colours.quiet));
    ui.painter().rect_filled(label, 4, cx.colours.panel);
    cx.paint_at(ui, label.center(), words, cx.look(Role::Small));
}
