//! The labels of a script, painted over the cells.

use std::slice::from_ref;

use egui::emath::{Rot2, TSTransform};
use egui::epaint::TextShape;
use egui::{Align2, Color32, Painter, Pos2, Rect, Sense, TextFormat, Ui, Vec2, WidgetType, vec2};

use crate::format::script::{LINE_HEIGHT, Label};
use crate::raster::{Theme, blend, label_colour, with_stand_ins};
use crate::ui::bidi;
use crate::ui::context::Context;
use crate::ui::style::{colour_of, strong_font};
use crate::ui::words::name;

/// Smaller text is only a smudge.
const SMALLEST_POINTS: f32 = 4.0;
const LARGEST_POINTS: f32 = 600.0;
/// No more than this many letters are painted in a frame, and no more than the second in large type.
const MOST_LETTERS: [usize; 2] = [4000, 500];
/// Type up to this many pixels is laid out at its size. Larger type is scaled from a few sizes, so
/// that a zoom does not fill the font's texture.
const EXACT_PIXELS: f32 = 24.0;
const LARGE_PIXELS: [f32; 5] = [32.0, 48.0, 64.0, 96.0, 128.0];

pub(crate) fn paint(ui: &Ui, painter: &Painter, cx: &Context) {
    let (workspace, view) = (cx.game.workspace, cx.view());
    let (generation, mut letters) = (workspace.generation_on_show(), 0);
    for (index, label, opacity) in workspace.labels_on_show() {
        let size = ((label.font_cells() * view.cell_points()) as f32).min(LARGEST_POINTS);
        let pixels = view.screen_from_spot(workspace.script().place_of(label, generation));
        let middle = Pos2::from(pixels.map(|it| (it / view.screen().pixels_per_point) as f32));
        let reach = size * Vec2::from(label.reach().map(|it| it as f32));
        let place = Rect::from_center_size(middle, 2.0 * reach);
        if size < SMALLEST_POINTS || !painter.clip_rect().intersects(place.scale_from_center(1.5)) {
            continue;
        }
        letters += 1 + label.text.chars().count();
        if letters > MOST_LETTERS[0] {
            return;
        }
        paint_label(
            painter,
            colours(cx, label, opacity),
            label,
            middle,
            size,
            letters <= MOST_LETTERS[1],
        );
        let seen = place.intersect(painter.clip_rect());
        let response = ui.interact(seen, ui.id().with(("label", index)), Sense::hover());
        name(&response, WidgetType::Label, &label.text);
    }
}

/// Returns the colours of the letters, and of the outline that keeps them apart from the cells.
fn colours(cx: &Context, label: &Label, opacity: f32) -> [Color32; 2] {
    let board = cx.palette().board;
    // Bevy blends in linear light, where white that is partly transparent leaves a grey fringe.
    let is_light = cx.settings().theme == Theme::Light;
    let outline = if is_light { colour_of(board).additive() } else { colour_of(board) };
    [colour_of(blend(board, label_colour(label, board), opacity)), outline.gamma_multiply(opacity)]
}

fn paint_label(
    painter: &Painter,
    [ink, outline]: [Color32; 2],
    label: &Label,
    middle: Pos2,
    size: f32,
    may_be_large: bool,
) {
    let pixels = size * painter.pixels_per_point();
    let (laid_out, scale) = if pixels <= EXACT_PIXELS {
        (pixels.round(), 1.0)
    } else {
        let large = LARGE_PIXELS.into_iter().find(|&it| it >= pixels).unwrap_or(LARGE_PIXELS[4]);
        let laid_out = if may_be_large { large } else { EXACT_PIXELS };
        (laid_out, pixels / laid_out)
    };
    let font = strong_font(laid_out / painter.pixels_per_point());
    let format = TextFormat::simple(font, Color32::PLACEHOLDER);
    let (text, angle) = (with_stand_ins(&label.text), label.style.degrees.to_radians() as f32);
    let (is_mirrored, half) = (bidi::starts_leftwards(&text), text.lines().count() as f32 / 2.0);
    let lines = text.lines().enumerate().filter(|(_, line)| !line.is_empty());
    let lines = lines.map(|(row, line)| {
        let job = bidi::job(line, from_ref(&(0..line.len())), is_mirrored, &format);
        let mut shape = TextShape::new(Pos2::ZERO, painter.layout_job(job), outline);
        if scale != 1.0 {
            shape.transform(TSTransform::from_scaling(scale));
        }
        let down = (row as f32 + 0.5 - half) * LINE_HEIGHT as f32 * size;
        shape.pos = middle + Rot2::from_angle(angle) * vec2(0.0, down) - shape.galley.size() / 2.0;
        shape.with_angle_and_anchor(angle, Align2::CENTER_CENTER)
    });
    let lines: Vec<_> = lines.collect();
    let thickness = (size / 14.0).clamp(1.0, 4.0);
    for eighth in 0..8u8 {
        let way = thickness * Vec2::angled(f32::from(eighth) * std::f32::consts::FRAC_PI_4);
        painter.extend(lines.iter().map(|it| TextShape { pos: it.pos + way, ..it.clone() }.into()));
    }
    painter.extend(lines.into_iter().map(|it| TextShape { fallback_color: ink, ..it }.into()));
}
