//! The order in which rows advance.
//!
//! A pass takes the board `depth` generations on, writing each into the buffer that the one before
//! was read from. It needs no copies and no locks:
//!
//! 1. Each thread takes a band of rows. Without its neighbours, the band can compute one row fewer
//!    at each end with every generation: a trapezoid.
//! 2. The wedges left between the trapezoids are filled in, and then the two at the board's edges.
//!
//! Within a trapezoid, a block of rows goes through all its generations while it is in the cache,
//! each generation one row behind the last.

use std::ops::Range;

use rayon::prelude::*;

use super::layout::RowLayout;
use crate::engine::Kernel;
use crate::engine::kernel::program::Program;

const MAX_DEPTH: usize = 32;
/// Both buffers of a block should fit in the first-level cache.
const BLOCK_BYTES: usize = 12 << 10;
/// Each block sums two rows more than it writes, so it must not be too short.
const MIN_BLOCK_ROWS: usize = 20;
/// Less work than this does not pay for waking a thread.
const MIN_BAND_CELLS: usize = 1 << 20;
const MIN_BAND_ROWS: usize = 4 * MAX_DEPTH;

/// The same rows of both buffers. The first holds the generation that the pass starts from.
type BufferPair<'a> = [&'a mut [u8]; 2];

pub(crate) struct Schedule<'a> {
    layout: &'a RowLayout,
    kernel: Kernel,
    /// The circuits for even and odd generations.
    programs: &'a [Program; 2],
    bands: usize,
}

impl<'a> Schedule<'a> {
    pub(crate) fn new(
        layout: &'a RowLayout,
        kernel: Kernel,
        programs: &'a [Program; 2],
        threads: usize,
    ) -> Self {
        let worthwhile =
            (layout.width * layout.height / MIN_BAND_CELLS).min(layout.height / MIN_BAND_ROWS);
        Self { layout, kernel, programs, bands: threads.min(worthwhile).max(1) }
    }

    /// Advances by up to `most` generations, and returns how many. An odd number of them ends in
    /// the second buffer; the other buffer always holds the generation before the last.
    pub(crate) fn pass(&self, mut buffers: BufferPair, generation: u64, most: u64) -> u64 {
        let RowLayout { height, stride, .. } = *self.layout;
        let fits_cache = height * stride <= BLOCK_BYTES;
        let depth =
            if fits_cache { 1 } else { most.min(MAX_DEPTH.min(height / 2) as u64) as usize };
        let pass = DensePass { schedule: self, generation, depth };
        if depth == 1 && self.bands == 1 {
            pass.join_edges(&mut buffers, 1);
            pass.sweep(&mut buffers, |_| 1..height + 1);
            return 1;
        }

        let band_starts = (0..self.bands).map(|band| 1 + band * height / self.bands);
        let bands: Vec<_> =
            band_starts.clone().zip(band_starts.clone().skip(1).chain([height + 1])).collect();
        self.in_parallel(&mut buffers, bands.into_iter().map(|(start, end)| start..end), |band| {
            let rows = band[0].len() / stride;
            pass.sweep(band, |step| step..rows - step);
        });
        let reach = depth + 1;
        self.in_parallel(
            &mut buffers,
            band_starts.skip(1).map(|row| row - reach..row + reach),
            |wedge| {
                pass.sweep(wedge, |step| reach - step..reach + step);
            },
        );
        for step in 1..=depth {
            pass.join_edges(&mut buffers, step);
            pass.step(&mut buffers, step, 1..1 + step);
            pass.step(&mut buffers, step, height + 1 - step..height + 1);
        }
        depth as u64
    }

    /// Runs `work` on each of the ranges of rows, which ascend and do not overlap.
    fn in_parallel(
        &self,
        buffers: &mut BufferPair,
        ranges: impl Iterator<Item = Range<usize>>,
        work: impl Fn(&mut BufferPair) + Send + Sync,
    ) {
        let stride = self.layout.stride;
        let mut rest = buffers.each_mut().map(|buffer| &mut **buffer);
        let mut taken = 0;
        let mut pieces: Vec<BufferPair> = ranges
            .map(|rows| {
                let skipped = rows.start - std::mem::replace(&mut taken, rows.end);
                rest.each_mut().map(|buffer| {
                    let (piece, after) = std::mem::take(buffer)[skipped * stride..]
                        .split_at_mut(rows.len() * stride);
                    *buffer = after;
                    piece
                })
            })
            .collect();
        if pieces.len() > 1 {
            pieces.par_iter_mut().for_each(work);
        } else {
            pieces.iter_mut().for_each(work);
        }
    }
}

/// One pass over the board. Its steps are numbered from 1 to `depth`.
struct DensePass<'a> {
    schedule: &'a Schedule<'a>,
    generation: u64,
    depth: usize,
}

impl DensePass<'_> {
    /// Computes `rows_of(step)` for every step, block by block.
    fn sweep(&self, buffers: &mut BufferPair, rows_of: impl Fn(usize) -> Range<usize>) {
        let stride = self.schedule.layout.stride;
        let block_rows = (BLOCK_BYTES / stride).max(MIN_BLOCK_ROWS).next_multiple_of(2);
        for block in (2..buffers[0].len() / stride + self.depth).step_by(block_rows) {
            for step in 1..=self.depth {
                let rows = rows_of(step);
                let behind = |row: usize| row.saturating_sub(step);
                self.step(
                    buffers,
                    step,
                    behind(block).max(rows.start)..behind(block + block_rows).min(rows.end),
                );
            }
        }
    }

    fn step(&self, [even, odd]: &mut BufferPair, step: usize, rows: Range<usize>) {
        if rows.is_empty() {
            return;
        }
        let Schedule { layout, kernel, programs, .. } = self.schedule;
        let (source, target) = if step % 2 == 1 { (even, odd) } else { (odd, even) };
        kernel.step(
            layout,
            &programs[(self.generation + step as u64 - 1) as usize % 2],
            &source[(rows.start - 1) * layout.stride..(rows.end + 1) * layout.stride],
            &mut target[rows.start * layout.stride..rows.end * layout.stride],
        );
    }

    /// Fills the ghost rows that `step` reads. Between walls they are never written, and stay dead.
    fn join_edges(&self, buffers: &mut BufferPair, step: usize) {
        let RowLayout { height, stride, joined, .. } = *self.schedule.layout;
        if joined {
            let source = &mut buffers[(step - 1) % 2];
            source.copy_within(height * stride..(height + 1) * stride, 0);
            source.copy_within(stride..2 * stride, (height + 1) * stride);
        }
    }
}
