//! One tile's cells.

use bytemuck::{Pod, Zeroable};

use crate::engine::kernel::prefetch;

/// The most generations that one visit can advance.
pub(crate) const MARGIN: usize = 4;
pub(crate) const WIDTH: usize = 64 - 2 * MARGIN;
pub(crate) const HEIGHT: usize = 24;
/// Neighbours read this many rows and columns: the last in layer 1, and the first in layer 0.
pub(crate) const SHARED: usize = 2 * MARGIN;

/// The bits of a word that hold cells.
pub(crate) const COLUMNS: u32 = ((1 << (WIDTH / 2)) - 1) << (MARGIN / 2);

/// [`WIDTH`] × [`HEIGHT`] cells. A row is two words, its even columns and its odd ones, with an empty
/// margin at each end. Neighbouring cells then share part of their sums, and need half the shifts.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub(crate) struct Tile(pub(crate) [[u32; 2]; HEIGHT]);

/// Which of the tiles that read this one would see a difference: itself, the one beside it, the one
/// above or below, and the one across the corner.
pub(crate) type Changes = [bool; 4];

pub(crate) const fn shared_columns(layer: usize) -> u32 {
    ((1 << (SHARED / 2)) - 1) << ((MARGIN + layer * (WIDTH - SHARED)) / 2)
}

pub(crate) const fn first_shared_row(layer: usize) -> usize {
    layer * (HEIGHT - SHARED)
}

/// The exchanges that interleave the two halves of a word, like a perfect shuffle of cards.
const SHUFFLE: [(u64, u32); 5] = [
    (0x0000_0000_ffff_0000, 16),
    (0x0000_ff00_0000_ff00, 8),
    (0x00f0_00f0_00f0_00f0, 4),
    (0x0c0c_0c0c_0c0c_0c0c, 2),
    (0x2222_2222_2222_2222, 1),
];

#[inline(always)]
fn exchange(word: u64, &(mask, distance): &(u64, u32)) -> u64 {
    let differ = (word ^ word >> distance) & mask;
    word ^ differ ^ differ << distance
}

/// Joins a row's even columns, which are in the low half, and its odd ones.
#[inline(always)]
pub(crate) fn interleaved(halves: u64) -> u64 {
    SHUFFLE.iter().fold(halves, exchange)
}

/// Undoes [`interleaved`].
#[inline(always)]
pub(crate) fn parted(row: u64) -> u64 {
    SHUFFLE.iter().rev().fold(row, exchange)
}

impl Tile {
    #[inline(always)]
    pub(crate) fn prefetch(&self) {
        // Eight rows fill a cache line.
        self.0.as_chunks::<8>().0.iter().for_each(prefetch);
    }

    #[inline(always)]
    pub(crate) fn row(&self, y: usize) -> u64 {
        let [even, odd] = self.0[y].map(u64::from);
        interleaved(even | odd << 32) >> MARGIN
    }

    /// Flips these cells of row `y`. Bits past [`WIDTH`] are ignored.
    pub(crate) fn flip(&mut self, y: usize, cells: u64) {
        let halves = parted(cells << MARGIN);
        self.0[y][0] ^= halves as u32 & COLUMNS;
        self.0[y][1] ^= (halves >> 32) as u32 & COLUMNS;
    }

    #[inline(always)]
    pub(crate) fn rows(&self) -> [u64; HEIGHT] {
        let mut rows = [0; HEIGHT];
        for (y, row) in rows.iter_mut().enumerate() {
            *row = self.row(y);
        }
        rows
    }

    /// Returns the cells as words, with the even and odd columns apart.
    #[inline(always)]
    pub(crate) fn words(&self) -> &[u64; HEIGHT] {
        bytemuck::cast_ref(self)
    }

    #[inline(always)]
    pub(crate) fn union(mut self, other: &Self) -> Self {
        let words = self.0.as_flattened_mut().iter_mut().zip(other.0.as_flattened());
        words.for_each(|(any, word)| *any |= word);
        self
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.words().iter().fold(0, |any, word| any | word) == 0
    }

    /// Returns which of its readers see any live cell in it.
    pub(crate) fn reach(&self, layer: usize) -> Changes {
        let any = |rows: &[[u32; 2]]| rows.as_flattened().iter().fold(0, |any, word| any | word);
        let (anywhere, edge) = (any(&self.0), any(&self.0[first_shared_row(layer)..][..SHARED]));
        let side = shared_columns(layer);
        [anywhere != 0, anywhere & side != 0, edge != 0, edge & side != 0]
    }
}

/// Hashes the planes of one tile. The hash does not depend on where that is.
#[inline(always)]
pub(crate) fn hash_of_cells(planes: &[Tile]) -> u64 {
    let (mut sum, mut weight) = (0u64, 0x9e37_79b9_7f4a_7c15u64);
    for tile in planes {
        for &word in tile.words() {
            sum = sum.wrapping_add((word ^ word >> 31).wrapping_mul(weight));
            weight = weight.wrapping_add(0xd1b5_4a32_d192_ed06);
        }
    }
    sum
}
