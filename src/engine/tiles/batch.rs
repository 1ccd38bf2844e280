//! The kernel: eight or sixteen tiles at once, one in each lane.
//!
//! The tiles may lie anywhere. No lane needs another, and each generation leaves out the two rows
//! that have gone wrong, which together more than pays for transposing the tiles in and out.

use super::tile::{
    COLUMNS, HEIGHT, MARGIN, SHARED, Tile, WIDTH, first_shared_row, interleaved, parted,
};
use super::transpose::Lanes;
use crate::engine::kernel::block::{Block, WordGroup};
use crate::engine::kernel::circuit::Circuit;
use crate::engine::kernel::lookup::{BitRows, Sheets};

const ROWS: usize = HEIGHT + 2 * MARGIN;

/// The cells round some tiles: for each row, the even columns and the odd ones.
///
/// Outside a step, each band of rows is transposed to a vector for each tile.
#[derive(Clone)]
pub(crate) struct Batch<V>([[V; 2]; ROWS]);

impl<V: Lanes> Batch<V> {
    /// A vector of one tile holds this many of its rows.
    const BAND: usize = V::LEN / 2;

    #[inline(always)]
    pub(crate) fn new(simd: V::Simd) -> Self {
        Self([[V::zeros(simd); 2]; ROWS])
    }

    #[inline(always)]
    fn band(&mut self, first_row: usize) -> &mut [V] {
        self.0[first_row..][..Self::BAND].as_flattened_mut()
    }

    #[inline(always)]
    fn band_of(simd: V::Simd, tile: &Tile, first_row: usize) -> V {
        V::from_slice(simd, tile.0[first_row..][..Self::BAND].as_flattened())
    }

    /// Takes in the cells round a tile of `LAYER`, from the four tiles of the other layer that hold them.
    #[inline(always)]
    pub(crate) fn load<const LAYER: usize>(
        &mut self,
        simd: V::Simd,
        lane: usize,
        [own, beside, stacked, across]: [&Tile; 4],
    ) {
        let (near, far) = (MARGIN as u32 / 2, (WIDTH - MARGIN) as u32 / 2);
        for index in 0..ROWS / Self::BAND {
            let (most, rest, row) = match (LAYER, index * Self::BAND) {
                (1, row @ ..HEIGHT) => (own, beside, row),
                (1, row) => (stacked, across, row - HEIGHT),
                (_, row @ ..SHARED) => (stacked, across, row + HEIGHT - SHARED),
                (_, row) => (own, beside, row - SHARED),
            };
            let (most, rest) = (Self::band_of(simd, most, row), Self::band_of(simd, rest, row));
            self.band(index * Self::BAND)[lane] =
                if LAYER == 1 { most >> near | rest << far } else { most << near | rest >> far };
        }
    }

    #[inline(always)]
    pub(crate) fn transpose_in(&mut self) {
        for index in 0..ROWS / Self::BAND {
            V::transpose(self.band(index * Self::BAND));
        }
    }

    #[inline(always)]
    pub(crate) fn transpose_out(&mut self) {
        for index in 0..HEIGHT / Self::BAND {
            V::transpose(self.band(MARGIN + index * Self::BAND));
        }
    }

    /// Writes a lane over `tile`. Returns where that made a difference, in any row and in a shared one.
    #[inline(always)]
    pub(crate) fn store<const LAYER: usize>(
        &mut self,
        simd: V::Simd,
        lane: usize,
        tile: &mut Tile,
    ) -> (V, V) {
        let (mut inner, mut edge) = (V::zeros(simd), V::zeros(simd));
        for index in 0..HEIGHT / Self::BAND {
            let row = index * Self::BAND;
            let new = self.band(MARGIN + row)[lane] & COLUMNS;
            let is_shared = row.wrapping_sub(first_shared_row(LAYER)) < SHARED;
            *(if is_shared { &mut edge } else { &mut inner }) |=
                new ^ Self::band_of(simd, tile, row);
            new.store_slice(tile.0[row..][..Self::BAND].as_flattened_mut());
        }
        (inner | edge, edge)
    }
}

/// Returns each cell's sum with its left and right neighbours, for the even columns and the odd ones.
#[inline(always)]
fn sums<V: Lanes, C: Circuit<V>>(circuit: &C, [even, odd]: [V; 2]) -> [C::Sum; 2] {
    // Adding runs on more of the processor's ports than shifting does.
    let (left, right) = (odd + odd, even >> 1);
    if C::IS_SYMMETRIC {
        // In this order, the two adders share their first gates.
        [circuit.sum(even, left, odd), circuit.sum(even, right, odd)]
    } else {
        [circuit.sum(left, even, odd), circuit.sum(even, odd, right)]
    }
}

impl<V: Lanes> Sheets for Batch<V> {
    const SHEETS: usize = V::LEN;

    #[inline(always)]
    fn sheet(&self, lane: usize) -> BitRows {
        let mut rows = BitRows::default();
        for (y, [even, odd]) in self.0.iter().enumerate() {
            rows[y % 4][y / 4] = u64::from(even[lane]) | u64::from(odd[lane]) << 32;
        }
        rows.as_flattened_mut().iter_mut().for_each(|row| *row = interleaved(*row));
        rows
    }

    #[inline(always)]
    fn set_sheet(&mut self, lane: usize, rows: &BitRows) {
        let mut rows = *rows;
        rows.as_flattened_mut().iter_mut().for_each(|row| *row = parted(*row));
        for (y, [even, odd]) in self.0.iter_mut().enumerate() {
            let halves = rows[y % 4][y / 4];
            (even[lane], odd[lane]) = (halves as u32, (halves >> 32) as u32);
        }
    }
}

impl<V: Lanes> Block<V> for Batch<V> {
    const WORDS: usize = 2 * ROWS;
    const ROW_WORDS: usize = 2;

    #[inline(always)]
    fn word(&mut self, index: usize) -> &mut V {
        &mut self.0.as_flattened_mut()[index]
    }

    #[inline(always)]
    fn inner_groups(&mut self, done: usize) -> &mut [WordGroup<V>] {
        self.0[done + 1..ROWS - done - 1].as_flattened_mut().as_chunks_mut().0
    }

    #[inline(always)]
    fn for_each_triple(&self, done: usize, mut visit: impl FnMut(usize, [V; 3])) {
        for (row, &[even, odd]) in (0..ROWS).zip(&self.0[done..ROWS - done]) {
            visit(2 * row, [odd + odd, even, odd]);
            visit(2 * row + 1, [even, odd, even >> 1]);
        }
    }

    #[inline(always)]
    fn step(&mut self, circuit: &impl Circuit<V>, done: usize) {
        let rows = &mut self.0[done..ROWS - done];
        // Without `black_box`, the compiler would sum each row again in the next turn of the loop.
        let (mut above, mut upper) =
            std::hint::black_box((sums(circuit, rows[0]), sums(circuit, rows[1])));
        let mut top = 1;
        while let Some([upper_cells, lower_cells, next]) = rows.get_mut(top..top + 3) {
            let (lower, below) = (sums(circuit, *lower_cells), sums(circuit, *next));
            [upper_cells[0], lower_cells[0]] = circuit
                .pair([above[0], upper[0], lower[0], below[0]], [upper_cells[0], lower_cells[0]]);
            [upper_cells[1], lower_cells[1]] = circuit
                .pair([above[1], upper[1], lower[1], below[1]], [upper_cells[1], lower_cells[1]]);
            (above, upper, top) = (lower, below, top + 2);
        }
    }
}
