//! Turns cells into the pixels of a frame, a band of rows at a time.

use std::ops::Range;

use super::colours::{BOARD, ColourIndex, ColourTable, LINE, MAJOR_LINE, OUTSIDE};
use super::framing::{Framing, moved, travelled};
use super::label_layer::LabelLayer;
use super::layout::PictureLayout;
use crate::engine::Engine;
use crate::pattern::{Point, Viewport};
use crate::raster::{MAJOR_LINE_EVERY, TraceMap, Version, hexagon_at_pixel, place_in_tile};

pub(crate) struct Painter {
    pub(crate) layout: PictureLayout,
    pub(crate) colours: ColourTable,
    pub(crate) framing: Framing,
    /// A scheme that shows the past has this.
    pub(crate) traces: Option<TraceMap>,
    pub(super) labels: Option<LabelLayer>,
    /// Counts the generations that the traces have seen, some of which may be the same ones again.
    pub(crate) observed: u64,
}

impl Painter {
    /// Adds the engine's generation to the traces, as this frame sees it.
    pub(crate) fn observe(&mut self, engine: &dyn Engine, frame: u64) {
        self.observed += 1;
        let version = Version { generation: self.observed, ..Version::default() };
        let (viewport, _) = self.camera(frame);
        self.traces.iter_mut().for_each(|traces| traces.observe(engine, version, viewport));
    }

    /// Takes the traces back to where the loop begins.
    pub(crate) fn rewind(&mut self) {
        let ((viewport, _), back) = (self.camera(0), Point::ORIGIN - self.framing.shift);
        self.traces.iter_mut().for_each(|traces| traces.carry_over(back, viewport));
    }

    /// Returns a byte for each block in some rows of a viewport.
    pub(crate) fn blocks(
        &self,
        engine: &dyn Engine,
        viewport: Viewport,
        rows: Range<usize>,
    ) -> Vec<u8> {
        let y = viewport.corner.y.saturating_add_unsigned(rows.start as u64 * viewport.block);
        let part =
            Viewport { corner: Point { y, ..viewport.corner }, rows: rows.len(), ..viewport };
        let mut blocks = vec![0; part.block_count()];
        match &self.traces {
            _ if blocks.is_empty() => {}
            Some(traces) => traces.paint(part, &std::array::from_fn(|it| it as u8), &mut blocks),
            None => engine.draw(part, &mut blocks),
        }
        blocks
    }

    /// Returns the pixels in some rows of a frame. The engine must be at that frame's generation,
    /// and that must be the last to have been observed.
    pub(crate) fn paint(
        &self,
        engine: &dyn Engine,
        frame: u64,
        rows: Range<usize>,
    ) -> Vec<ColourIndex> {
        let (viewport, origin) = self.camera(frame);
        let (first, end) = (rows.start as i64 - origin.y, rows.end as i64 - origin.y);
        // A hexagon's tips reach into the rows beside its own.
        let tips = i64::from(self.layout.is_hexagonal);
        let row_at = |y: i64, more: i64| {
            (y.div_euclid(self.layout.pitch) + more).clamp(0, viewport.rows as i64) as usize
        };
        let drawn = row_at(first, -tips)..row_at(end - 1, 1 + tips);
        let blocks = self.blocks(engine, viewport, drawn.clone());
        let shade_at = |column: i64, row: i64| {
            let (column, row) = (column as usize, row as usize);
            if column >= viewport.columns || !drawn.contains(&row) {
                return 0;
            }
            blocks[(row - drawn.start) * viewport.columns + column]
        };

        let mut pixels = vec![BOARD; rows.len() * self.layout.width];
        for (y, row) in (first..).zip(pixels.chunks_exact_mut(self.layout.width)) {
            let start = Point::new(-origin.x, y);
            if self.layout.is_hexagonal {
                self.hexagons(start, row, shade_at);
            } else {
                self.squares(start, row, shade_at);
            }
        }
        if let Some(labels) = &self.labels {
            labels.paint(frame, &self.layout, rows, &mut pixels);
        }
        pixels
    }

    /// Returns the blocks that a frame shows, and the pixel at which they begin.
    fn camera(&self, frame: u64) -> (Viewport, Point) {
        let PictureLayout { viewport, origin, pitch, is_hexagonal, .. } = self.layout;
        if !self.framing.is_moving() {
            return (viewport, origin);
        }
        let (whole, part) = travelled(self.framing.shift, frame, self.framing.frames);
        let corner = Viewport::covering(moved(self.framing.area, whole), viewport.block).corner;
        let (columns, rows) = (viewport.columns + 1, viewport.rows + 1);
        // The offset is counted in half cells, because hexagonal rows slant by half a cell.
        let (across, down) = (2 * part.x - if is_hexagonal { part.y } else { 0 }, 2 * part.y);
        let frames = self.framing.frames as i64;
        let pixels = |halves: i64| match viewport.block {
            1 => (halves * pitch + frames).div_euclid(2 * frames),
            _ => 0,
        };
        let origin = origin - Point::new(pixels(across), pixels(down));
        (Viewport { corner, columns, rows, ..viewport }, origin)
    }

    /// `start` is the row's first pixel, counted from the first block.
    fn squares(&self, start: Point, pixels: &mut [ColourIndex], shade_at: impl Fn(i64, i64) -> u8) {
        let PictureLayout { pitch, has_lines, viewport, .. } = self.layout;
        // Behind a ship all lines are major: they show its speed, and must match after a period.
        let line = |cell: i64| {
            let is_major = cell % MAJOR_LINE_EVERY == 0 || self.framing.is_moving();
            if is_major { MAJOR_LINE } else { LINE }
        };
        let row = start.y.div_euclid(pitch);
        let level = (has_lines && start.y % pitch == 0).then(|| line(viewport.corner.y + row));
        let (mut column, mut across) = (start.x.div_euclid(pitch), start.x.rem_euclid(pitch));
        let mut rest = pixels;
        while !rest.is_empty() {
            let (cell, after) = rest.split_at_mut(rest.len().min((pitch - across) as usize));
            let shade = shade_at(column, row);
            match self.colours.icon(shade).filter(|_| level.is_none()) {
                Some(tile) => {
                    let side = self.colours.icon_side;
                    let scaled = |at: i64| (at * side as i64 / pitch) as usize;
                    let inks = &tile[scaled(start.y.rem_euclid(pitch)) * side..];
                    (across..).zip(&mut *cell).for_each(|(x, pixel)| *pixel = inks[scaled(x)]);
                }
                None => cell.fill(level.unwrap_or(self.colours.of_block(shade))),
            }
            if has_lines && across == 0 && level != Some(MAJOR_LINE) {
                cell[0] = line(viewport.corner.x + column);
            }
            (column, across, rest) = (column + 1, 0, after);
        }
    }

    fn hexagons(
        &self,
        start: Point,
        pixels: &mut [ColourIndex],
        shade_at: impl Fn(i64, i64) -> u8,
    ) {
        let PictureLayout { pitch, has_lines, ground: [ref columns, ref rows], .. } = self.layout;
        // The honeycomb repeats after one column and two rows.
        let (pairs, y) = (start.y.div_euclid(2 * pitch), start.y.rem_euclid(2 * pitch));
        let at = |x, y| hexagon_at_pixel([x, y], pitch);
        for (x, first) in (start.x..).zip(0..pixels.len().min(pitch as usize)) {
            let (before, x) = (x.div_euclid(pitch), x.rem_euclid(pitch));
            let here = at(x, y);
            let is_line = has_lines && (at(x - 1, y) != here || at(x, y - 1) != here);
            let place = place_in_tile([x, y], pitch, self.colours.icon_side);
            let row = here[1] + 2 * pairs;
            let repeats = pixels[first..].iter_mut().step_by(pitch as usize);
            for (column, pixel) in (here[0] + before + pairs..).zip(repeats) {
                *pixel = match (columns.contains(&column) && rows.contains(&row), is_line) {
                    (false, _) => OUTSIDE,
                    (true, true) => MAJOR_LINE,
                    (true, false) => {
                        let shade = shade_at(column, row);
                        let icon = self.colours.icon(shade);
                        icon.map_or(self.colours.of_block(shade), |tile| tile[place])
                    }
                };
            }
        }
    }
}
