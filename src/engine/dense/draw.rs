//! Draws a dense board into the blocks of a viewport.

use std::ops::Range;

use super::layout::{RowBuffer, RowLayout};
use crate::pattern::{Rect, Viewport};

/// The shade of a taller block is estimated from this many of its rows. Whether it holds any cell
/// at all is always exact.
const COUNTED_ROWS: usize = 8;

#[inline(always)]
pub(crate) fn draw(
    layout: &RowLayout,
    buffer: &RowBuffer,
    board: Rect,
    viewport: Viewport,
    blocks: &mut [u8],
) {
    blocks.fill(0);
    let Some(seen) = board.intersection(viewport.area()) else { return };
    let block = viewport.block as usize;
    let (left, top) =
        ((seen.x - viewport.corner.x) as usize, (seen.y - viewport.corner.y) as usize);
    let (width, height) = (seen.width as usize, seen.height as usize);
    let first_x = (seen.x - board.x) as usize;
    let row_at = |y: usize| buffer.row(layout, y - top + (seen.y - board.y) as usize);
    let all_planes = &mut Vec::new();
    let rows = blocks
        .chunks_exact_mut(viewport.columns)
        .enumerate()
        .take((top + height).div_ceil(block))
        .skip(top / block);
    let columns = left / block..(left + width).div_ceil(block);
    if block == 1 {
        for (y, out) in rows {
            // A state is one more than its age, unless it is 0.
            let (row, out) = (row_at(y), &mut out[columns.clone()]);
            for plane in (1..layout.planes).rev() {
                out.iter_mut().for_each(|age| *age *= 2);
                add_cells(layout.cell_bytes(layout.plane(row, plane)), first_x, out);
            }
            add_cells(layout.cell_bytes(layout.occupied(row, all_planes)), first_x, out);
        }
        return;
    }

    let mut merged = vec![0; layout.strip];
    let (mut counts, mut occupied) = (vec![0; width + 7], vec![0; width + 7]);
    for (row, out) in rows {
        let ys = (row * block).max(top)..((row + 1) * block).min(top + height);
        let counted = ys.clone().step_by(block.div_ceil(COUNTED_ROWS));
        let scale = shade_scale(block, ys.len(), counted.len());
        counts.fill(0);
        for y in counted {
            let cells = layout.cell_bytes(layout.occupied(row_at(y), all_planes));
            add_cells(cells, first_x, &mut counts[..width]);
        }
        let out = &mut out[columns.clone()];
        if block == 2 && left % 2 == 0 {
            // Blocks of two cells are the most numerous, so they get a loop that vectorises.
            let (pairs, odd) = counts[..width].as_chunks();
            let shade = |count: u8| (u16::from(count) * 255 / 4) as u8;
            out.iter_mut().zip(pairs).for_each(|(out, [left, right])| *out = shade(left + right));
            out[pairs.len()..].iter_mut().zip(odd).for_each(|(out, &count)| *out = shade(count));
            continue;
        }
        if block > COUNTED_ROWS {
            merged.fill(0);
            for y in ys {
                let cells = layout.cell_bytes(layout.occupied(row_at(y), all_planes));
                merged.iter_mut().zip(cells).for_each(|(merged, byte)| *merged |= byte);
            }
            occupied.fill(0);
            add_cells(&merged, first_x, &mut occupied[..width]);
        }
        for (out, cells) in out.iter_mut().zip(cells_of_blocks(left, width, block)) {
            let count = sum(&counts, cells.clone());
            let is_occupied = count > 0 || (block > COUNTED_ROWS && sum(&occupied, cells) > 0);
            *out = ((u64::from(count) * scale) >> 32).max(is_occupied.into()) as u8;
        }
    }
}

/// Returns the factor that turns a block's counted cells into its shade, in units of 2^-32.
fn shade_scale(block: usize, rows_on_board: usize, rows_counted: usize) -> u64 {
    ((255 << 32) * rows_on_board as u64).div_ceil(rows_counted as u64 * (block as u64).pow(2))
}

/// Adds small bytes eight at a time, by multiplying. It reads up to seven past the range.
#[inline(always)]
fn sum(bytes: &[u8], range: Range<usize>) -> u32 {
    let (mut at, mut total) = (range.start, 0);
    while at < range.end {
        let word = bytes[at..].first_chunk().map_or(0, |word| u64::from_le_bytes(*word));
        let wanted = word << (8 * (at + 8).saturating_sub(range.end));
        total += (wanted.wrapping_mul(0x0101_0101_0101_0101) >> 56) as u32;
        at += 8;
    }
    total
}

/// Returns the cells that each block holds, out of `width` that start `left` cells into the viewport.
#[inline(always)]
fn cells_of_blocks(left: usize, width: usize, block: usize) -> impl Iterator<Item = Range<usize>> {
    (block - left % block..)
        .step_by(block)
        .map(move |end| end.saturating_sub(block)..end.min(width))
}

/// Adds each cell of a row, from column `x` on, to a byte of its own.
#[inline(always)]
fn add_cells(bytes: &[u8], mut x: usize, mut sums: &mut [u8]) {
    while !sums.is_empty() {
        let (source, bit) = (&bytes[x % bytes.len()..], 1 << (x / bytes.len()));
        let (strip, rest) = sums.split_at_mut(source.len().min(sums.len()));
        strip.iter_mut().zip(source).for_each(|(sum, byte)| *sum += u8::from(byte & bit != 0));
        (x, sums) = (x + strip.len(), rest);
    }
}
