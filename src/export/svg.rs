//! Writes an SVG as paths of whole numbers, scaled to pixels. A square cell is 1 by 1. A hexagon is
//! 2 wide, and its rows are 3 apart.

use std::collections::BTreeMap;

use super::colours::{BOARD, ColourIndex, LINE, MAJOR_LINE, OUTSIDE, css};
use super::label_layer::{LabelLayer, Placed};
use super::layout::PictureLayout;
use super::paint::Painter;
use super::svg_hexagons::hexagon_outline;
use super::svg_icons::IconWriter;
use crate::engine::Engine;
use crate::format::script::LINE_HEIGHT;
use crate::raster::{BASELINE, MAJOR_LINE_EVERY, Rgba};
use crate::task::Progress;
use crate::text::bidi::starts_leftwards;
use crate::text::escaped;

const BLOCKS_AT_ONCE: usize = 1 << 15;
/// XML readers refuse a very long attribute, so a path holds only this many bytes, or a little more.
const MAX_PATH_BYTES: usize = 1 << 20;
const MAX_TITLE_CHARS: usize = 240;

pub(crate) async fn encode(
    painter: &Painter,
    engine: &dyn Engine,
    title: Option<&str>,
    progress: &Progress,
) -> Vec<u8> {
    let PictureLayout { viewport, has_lines, is_hexagonal, .. } = painter.layout;
    progress.begin_pass(viewport.block_count(), 1.0);
    let mut text = opening(painter, title);
    // These are the shapes that are yet to be written, by their colour.
    let mut paths = BTreeMap::<ColourIndex, String>::new();
    let mut icons = IconWriter::new(painter, &engine.setup().rule);
    let rows_at_once = BLOCKS_AT_ONCE.div_ceil(viewport.columns);
    for top in (0..viewport.rows).step_by(rows_at_once) {
        let end = viewport.rows.min(top + rows_at_once);
        let mut blocks = painter.blocks(engine, viewport, top..end);
        for (row, blocks) in (top as i64..).zip(blocks.chunks_exact_mut(viewport.columns)) {
            icons.take_from_row(row, blocks, &mut text);
            add_row(&mut paths, painter, row, blocks);
        }
        let is_due = |path: &str| end == viewport.rows || path.len() >= MAX_PATH_BYTES;
        for (colour, path) in paths.extract_if(.., |_, path| is_due(path)) {
            text += &format!("<path fill='{}' d='{path}'/>\n", painter.colours.css(colour));
        }
        progress.spend(blocks.len()).await;
    }
    if has_lines {
        text += &if is_hexagonal { hexagon_lines(painter) } else { lines(painter) };
    }
    text += "</g>\n";
    if let Some(labels) = &painter.labels {
        text += &label_texts(labels, &painter.layout, painter.colours.palette.board);
    }
    (text + "</svg>\n").into_bytes()
}

/// Returns all that comes before the cells.
fn opening(painter: &Painter, title: Option<&str>) -> String {
    let Painter { layout, colours, .. } = painter;
    let PictureLayout { width, height, pitch, origin, .. } = *layout;
    let mut text = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width}' height='{height}' viewBox='0 0 {width} {height}'>\n"
    );
    if let Some(title) = title {
        let title: String = title.chars().take(MAX_TITLE_CHARS).collect();
        text += &format!("<title>{}</title>\n", escaped(&title));
    }
    let backdrop = colours.css(if layout.is_hexagonal { OUTSIDE } else { BOARD });
    text += &format!("<rect width='{width}' height='{height}' fill='{backdrop}'/>\n");
    text += &if layout.is_hexagonal {
        let (across, down) = (pitch as f64 / 2.0, pitch as f64 / 3.0);
        let (left, top) = (origin.x, origin.y as f64 - down / 2.0);
        format!(
            "<g transform='matrix({across} 0 0 {down} {left} {top})'>\n<path fill='{}' d='{}'/>\n",
            colours.css(BOARD),
            hexagon_outline(&layout.ground)
        )
    } else {
        format!("<g transform='scale({pitch})' shape-rendering='crispEdges'>\n")
    };
    text
}

fn add_row(paths: &mut BTreeMap<ColourIndex, String>, painter: &Painter, row: i64, blocks: &[u8]) {
    let mut column = 0;
    for run in blocks.chunk_by(|&a, &b| painter.colours.of_block(a) == painter.colours.of_block(b))
    {
        let (colour, length) = (painter.colours.of_block(run[0]), run.len() as i64);
        if colour != BOARD {
            let path = paths.entry(colour).or_default();
            *path += &if painter.layout.is_hexagonal {
                hexagon_outline(&[column..column + length, row..row + 1])
            } else {
                format!("M{column} {row}h{length}v1h-{length}z")
            };
        }
        column += length;
    }
}

/// Draws grid lines one pixel wide along the top and the left of each cell, as in a PNG.
fn lines(painter: &Painter) -> String {
    let PictureLayout { viewport, pitch, .. } = painter.layout;
    let (columns, rows, width) = (viewport.columns, viewport.rows, 1.0 / pitch as f32);
    let path = |(colour, is_major): (ColourIndex, bool)| {
        let places = |first: i64, count: usize| {
            (0..count as i64).filter(move |at| ((first + at) % MAJOR_LINE_EVERY == 0) == is_major)
        };
        let upright = places(viewport.corner.x, columns).map(|x| format!("M{x}-1V{rows}"));
        let level = places(viewport.corner.y, rows).map(|y| format!("M-1 {y}H{columns}"));
        format!(
            "<path transform='translate({half} {half})' fill='none' stroke='{}' stroke-width='{width}' d='{}'/>\n",
            painter.colours.css(colour),
            upright.chain(level).collect::<String>(),
            half = width / 2.0,
        )
    };
    [(LINE, false), (MAJOR_LINE, true)].map(path).concat()
}

fn hexagon_lines(painter: &Painter) -> String {
    format!(
        "<pattern id='comb' width='2' height='6' patternUnits='userSpaceOnUse'>\
         <path fill='none' stroke='{}' stroke-width='{}' d='M0 1l1-1 1 1v2l-1 1-1-1zM1 4v2M0 7l1-1 1 1'/>\
         </pattern>\n<path fill='url(#comb)' d='{}'/>\n",
        painter.colours.css(MAJOR_LINE),
        2.4 / painter.layout.pitch as f32,
        hexagon_outline(&painter.layout.ground)
    )
}

/// Writes the labels as text, which the viewer of an SVG orders and shapes.
fn label_texts(labels: &LabelLayer, layout: &PictureLayout, board: Rgba) -> String {
    let mut svg = String::new();
    for (Placed { size, colour, .. }, label, [x, y]) in labels.in_frame(0, layout) {
        let direction = if starts_leftwards(&label.text) { "rtl" } else { "ltr" };
        svg += &format!(
            "<g transform='translate({x:.1} {y:.1}) rotate({})' font-size='{size:.1}' \
             font-family='Open Sans,sans-serif' font-weight='600' text-anchor='middle' \
             direction='{direction}' fill='{}' stroke='{}' stroke-width='{:.1}' \
             stroke-linejoin='round' paint-order='stroke'>",
            label.style.degrees,
            css(*colour),
            css(board),
            size / 5.0,
        );
        let middle = label.text.lines().count() as f64 / 2.0;
        for (row, line) in label.text.lines().enumerate() {
            let base = ((row as f64 + 0.5 - middle) * LINE_HEIGHT + BASELINE) * size;
            svg += &format!("<text y='{base:.1}'>{}</text>", escaped(line));
        }
        svg += "</g>\n";
    }
    svg
}
