//! Draws scattered pieces of the plane into the blocks of a viewport.

use crate::pattern::{Point, Rect, Viewport};

/// The shade of a block of 2^`scale` cells a side.
pub(crate) fn shade(population: u128, scale: u32) -> u8 {
    ((population * 255) >> (2 * scale)).max(population.min(1)) as u8
}

/// Counts the live cells in each block.
pub(crate) struct Shading<'a> {
    viewport: Viewport,
    area: Rect,
    scale: u32,
    blocks: &'a mut [u8],
    /// This is empty unless a block's count may not fit in a byte.
    counts: Vec<u32>,
}

impl<'a> Shading<'a> {
    pub(crate) fn new(viewport: Viewport, blocks: &'a mut [u8]) -> Self {
        assert!(viewport.block.is_power_of_two(), "only a plain board is drawn at other scales");
        blocks.fill(0);
        let counts = vec![0; if viewport.block >= 16 { blocks.len() } else { 0 }];
        Self { viewport, area: viewport.area(), scale: viewport.block.ilog2(), blocks, counts }
    }

    #[inline(always)]
    fn count(&mut self, index: usize, cells: u32) {
        match self.counts.get_mut(index) {
            Some(count) => *count = count.saturating_add(cells),
            None => self.blocks[index] += cells as u8,
        }
    }

    /// Adds rows of 64 cells from `corner` down, given the rows of each of their planes.
    #[inline(always)]
    pub(crate) fn add_planes<const N: usize>(
        &mut self,
        corner: Point,
        depth: usize,
        rows_of: impl Fn(usize) -> [u64; N],
    ) {
        let mut rows = rows_of(0);
        for plane in 1..depth {
            if self.scale == 0 {
                self.add_rows(corner, &rows_of(plane), 1 << plane);
            } else {
                rows.iter_mut().zip(rows_of(plane)).for_each(|(any, row)| *any |= row);
            }
        }
        self.add_rows(corner, &rows, 1);
    }

    #[inline(always)]
    fn add_rows(&mut self, corner: Point, rows: &[u64], weight: u8) {
        let piece = Rect { x: corner.x, y: corner.y, width: 64, height: rows.len() as u64 };
        let Some(seen) = self.area.intersection(piece) else { return };
        let (left, top) = (seen.x.abs_diff(self.area.x), seen.y.abs_diff(self.area.y));
        let rows = &rows[(seen.y - corner.y) as usize..][..seen.height as usize];
        for (y, row) in (top..).zip(rows) {
            let first = (y >> self.scale) as usize * self.viewport.columns;
            let mut bits = row >> (seen.x - corner.x) & u64::MAX >> (64 - seen.width);
            while bits != 0 && self.scale == 0 {
                self.blocks[first + (left + u64::from(bits.trailing_zeros())) as usize] |= weight;
                bits &= bits - 1;
            }
            while bits != 0 {
                let column = (left + u64::from(bits.trailing_zeros())) >> self.scale;
                let end = (((column + 1) << self.scale) - left).min(64);
                let inside = bits & u64::MAX >> (64 - end);
                self.count(first + column as usize, inside.count_ones());
                bits ^= inside;
            }
        }
    }

    /// Adds the cells of eight strips, each eight wide, that lie side by side in one row of blocks.
    #[inline(always)]
    pub(crate) fn add_strips(&mut self, start: Point, counts: [u8; 8]) {
        let y = start.y.wrapping_sub(self.area.y) as u64;
        if y >= self.area.height {
            return;
        }
        let first = (y >> self.scale) as usize * self.viewport.columns;
        for (strip, cells) in (0..).zip(counts) {
            let x = (start.x + 8 * strip).wrapping_sub(self.area.x) as u64;
            if x < self.area.width {
                self.count(first + (x >> self.scale) as usize, cells.into());
            }
        }
    }

    /// Spreads cells evenly over the blocks that `area` touches.
    #[inline(always)]
    pub(crate) fn add_evenly(&mut self, area: Rect, population: u32) {
        let Some(seen) = self.area.intersection(area) else { return };
        let (left, top) = (seen.x.abs_diff(self.area.x), seen.y.abs_diff(self.area.y));
        let scale = self.scale;
        let overlap = |index: u64, start: u64, length: u64| {
            ((index + 1) << scale).min(start + length) - (index << scale).max(start)
        };
        for row in top >> self.scale..=(top + seen.height - 1) >> self.scale {
            for column in left >> self.scale..=(left + seen.width - 1) >> self.scale {
                let cells = overlap(row, top, seen.height) * overlap(column, left, seen.width);
                let share = (u64::from(population) * cells).div_ceil(area.width * area.height);
                self.count(row as usize * self.viewport.columns + column as usize, share as u32);
            }
        }
    }

    pub(crate) fn finish(self) {
        if !self.counts.is_empty() {
            // This is `shade` in narrower numbers, which vectorise.
            let shift = (2 * self.scale).min(63);
            for (block, count) in self.blocks.iter_mut().zip(self.counts) {
                *block =
                    (((u64::from(count) * 255) >> shift) as u32).clamp(count.min(1), 255) as u8;
            }
        } else if self.scale > 0 {
            let blocks = self.blocks.iter_mut();
            blocks.for_each(|block| *block = ((u16::from(*block) * 255) >> (2 * self.scale)) as u8);
        }
    }
}
