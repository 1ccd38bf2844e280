//! 24 × 24 cells, in the middle of 32 × 32 that are laid out for four vectors.
//!
//! Vector `k` holds the rows whose number leaves `k` when divided by four, one in each lane. So three
//! quarters of the vertical neighbours are in the same lane, and the margin is the two outer lanes.

use fearless_simd::{Simd, SimdBase, SimdMask, u32x16};

pub(crate) const SIDE: i64 = 24;
/// The width of the margin, and so the generations that one visit advances.
pub(crate) const MARGIN: u32 = 4;

/// A tile's margin is always empty.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(crate) struct SoupTile(pub(crate) [[u32; 8]; 4]);

impl SoupTile {
    /// `y` and the bits of `cells` are counted from the tile's first cell.
    pub(crate) fn flip(&mut self, y: i64, cells: u32) {
        self.0[y as usize % 4][y as usize / 4 + 1] ^= cells << MARGIN;
    }

    #[inline(always)]
    pub(crate) fn is_empty(&self) -> bool {
        self.0.as_flattened().iter().fold(0, |any, row| any | row) == 0
    }

    #[inline(always)]
    pub(crate) fn population(&self) -> u32 {
        self.0.as_flattened().iter().map(|row| row.count_ones()).sum()
    }

    /// Has a bit for each of its words that has cells.
    #[inline(always)]
    pub(crate) fn occupied<S: Simd>(&self, simd: S) -> u32 {
        let (first, second) = self.0.as_flattened().split_at(16);
        let first = u32x16::from_slice(simd, first).simd_ne(0).to_bitmask();
        (first | u32x16::from_slice(simd, second).simd_ne(0).to_bitmask() << 16) as u32
    }

    /// Visits the rows that have cells. Both are counted from the tile's first cell.
    #[inline(always)]
    pub(crate) fn for_each_row<S: Simd>(&self, simd: S, mut visit: impl FnMut(i64, u32)) {
        let mut occupied = self.occupied(simd);
        while occupied != 0 {
            let index = occupied.trailing_zeros();
            let row = self.0.as_flattened()[index as usize];
            visit((4 * (index % 8) + index / 8 - MARGIN).into(), row >> MARGIN);
            occupied &= occupied - 1;
        }
    }
}
