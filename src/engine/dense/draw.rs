//! From a plane's bits to the blocks of a viewport.

use super::layout::{Layout, Plane};
use crate::pattern::{Rect, State, Viewport};

#[inline(always)]
pub fn draw(layout: &Layout, plane: &Plane, board: Rect, viewport: Viewport, blocks: &mut [State]) {
    blocks.fill(0);
    let Some(seen) = board.intersection(viewport.area()) else { return };
    let touched = Viewport::covering(
        Rect { x: seen.x - viewport.corner.x, y: seen.y - viewport.corner.y, ..seen },
        viewport.block,
    );
    let block = viewport.block as usize;
    let (first_column, first_row) =
        (touched.corner.x as usize / block, touched.corner.y as usize / block);
    // The cells of the first block that lie off the board.
    let lead = (seen.x - viewport.corner.x - touched.corner.x) as usize;

    let mut merged = vec![0; layout.strip];
    let mut cells = vec![0; seen.width as usize];
    for row in first_row..first_row + touched.rows {
        let top = viewport.corner.y + (row * block) as i64;
        merged.fill(0);
        for y in top.max(seen.y)..(top + block as i64).min(seen.bottom()) {
            let bytes = layout.cell_bytes(plane.row(layout, (y - board.y) as usize));
            merged.iter_mut().zip(bytes).for_each(|(merged, byte)| *merged |= byte);
        }
        let out = &mut blocks[row * viewport.columns + first_column..][..touched.columns];
        if block == 1 {
            unpack(&merged, (seen.x - board.x) as usize, out);
        } else {
            unpack(&merged, (seen.x - board.x) as usize, &mut cells);
            shrink(&cells, lead, block, out);
        }
    }
}

/// A byte for each cell of a row, from column `x` on.
#[inline(always)]
fn unpack(bytes: &[u8], mut x: usize, mut cells: &mut [State]) {
    while !cells.is_empty() {
        let (source, bit) = (&bytes[x % bytes.len()..], 1 << (x / bytes.len()));
        let (strip, rest) = cells.split_at_mut(source.len().min(cells.len()));
        strip.iter_mut().zip(source).for_each(|(cell, byte)| *cell = (byte & bit != 0).into());
        (x, cells) = (x + strip.len(), rest);
    }
}

/// Merges every `block` cells into one, where the first block is `lead` cells short.
#[inline(always)]
fn shrink(cells: &[State], lead: usize, block: usize, out: &mut [State]) {
    let any = |cells: &[State]| cells.iter().fold(0, |any, cell| any | cell);
    let (head, cells) = cells.split_at((block - lead).min(cells.len()));
    out[0] = any(head);
    let out = &mut out[1..];
    let tail = cells.chunks_exact(block).remainder();
    if let (Some(last), false) = (out.last_mut(), tail.is_empty()) {
        *last = any(tail);
    }
    if block == 2 {
        // The densest picture, and so worth a loop that vectorises.
        out.iter_mut()
            .zip(cells.as_chunks().0)
            .for_each(|(out, [left, right])| *out = left | right);
    } else {
        out.iter_mut().zip(cells.chunks_exact(block)).for_each(|(out, cells)| *out = any(cells));
    }
}
