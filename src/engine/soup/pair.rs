//! Steps two tiles at once, in registers. With one, the processor would wait for its last result.

use fearless_simd::{Simd, SimdBase, SimdInt, SimdMask, u32x8};

use super::tile::SoupTile;
use crate::engine::kernel::block::{Block, WordGroup, lowered, raised, step_square, triple};
use crate::engine::kernel::circuit::Circuit;

const COLUMNS: u32 = 0x0fff_fff0;
const INSIDE: [u32; 8] = [0, COLUMNS, COLUMNS, COLUMNS, COLUMNS, COLUMNS, COLUMNS, 0];
/// For each layer, the columns and the lanes that its neighbours in the other one read.
const SHARED: [(u32, u64); 2] = [(0x0000_0ff0, 0b0000_0110), (0x0ff0_0000, 0b0110_0000)];

/// The cells round two tiles. Each vector of a [`SoupTile`] is there twice, once for each `side`.
#[derive(Clone)]
pub(crate) struct TilePair<S: Simd>([[u32x8<S>; 2]; 4]);

impl<S: Simd> TilePair<S> {
    #[inline(always)]
    pub(crate) fn new(simd: S) -> Self {
        Self([[u32x8::splat(simd, 0); 2]; 4])
    }

    /// Takes in the cells round a tile of `LAYER`, from the four tiles of the other layer that hold them.
    #[inline(always)]
    pub(crate) fn load<const LAYER: usize>(&mut self, simd: S, side: usize, tiles: [&SoupTile; 4]) {
        let zeros = u32x8::splat(simd, 0);
        for (index, words) in self.0.iter_mut().enumerate() {
            let own = u32x8::load_array_ref(simd, &tiles[0].0[index]);
            let beside = u32x8::load_array_ref(simd, &tiles[1].0[index]);
            let stacked = u32x8::load_array_ref(simd, &tiles[2].0[index]);
            let across = u32x8::load_array_ref(simd, &tiles[3].0[index]);
            words[side] = if LAYER == 1 {
                (own >> 4 | beside << 20).slide::<1>(zeros)
                    | zeros.slide::<3>(stacked >> 4 | across << 20)
            } else {
                zeros.slide::<7>(own << 4 | beside >> 20)
                    | (stacked << 4 | across >> 20).slide::<5>(zeros)
            };
        }
    }

    /// Adds up the cells that are here and not in `tile`, and the reverse.
    #[inline(always)]
    pub(crate) fn count_changes(
        &self,
        simd: S,
        side: usize,
        tile: &SoupTile,
        [gained, lost]: &mut [u32x8<S>; 2],
    ) {
        for (words, old) in self.0.iter().zip(&tile.0) {
            let new = words[side] & u32x8::load_array(simd, INSIDE);
            let old = u32x8::load_array_ref(simd, old);
            *gained += (new & !old).count_ones();
            *lost += (old & !new).count_ones();
        }
    }

    /// Writes the middle over `tile`. Says whether that changes what is read by the tile of the other
    /// layer in the same place, beside it, stacked on it, and across its corner.
    #[inline(always)]
    pub(crate) fn store<const LAYER: usize>(
        &self,
        simd: S,
        side: usize,
        tile: &mut SoupTile,
    ) -> [bool; 4] {
        let mut changed = u32x8::splat(simd, 0);
        for (words, old) in self.0.iter().zip(&mut tile.0) {
            let new = words[side] & u32x8::load_array(simd, INSIDE);
            changed |= new ^ u32x8::load_array_ref(simd, old);
            new.store_array(old);
        }
        let (columns, lanes) = SHARED[LAYER];
        let anywhere = changed.simd_ne(0).to_bitmask();
        let edge = (changed & columns).simd_ne(0).to_bitmask();
        [anywhere != 0, edge != 0, anywhere & lanes != 0, edge & lanes != 0]
    }
}

#[inline(always)]
fn step_side<S: Simd>(
    [a, b, c, d]: &mut [[u32x8<S>; 2]; 4],
    side: usize,
    circuit: &impl Circuit<u32x8<S>>,
) {
    [a[side], b[side], c[side], d[side]] =
        step_square(circuit, [a[side], b[side], c[side], d[side]]);
}

impl<S: Simd> Block<u32x8<S>> for TilePair<S> {
    const WORDS: usize = 8;
    const ROW_WORDS: usize = 2;

    #[inline(always)]
    fn word(&mut self, index: usize) -> &mut u32x8<S> {
        &mut self.0.as_flattened_mut()[index]
    }

    #[inline(always)]
    fn inner_groups(&mut self, _: usize) -> &mut [WordGroup<u32x8<S>>] {
        self.0.as_flattened_mut().as_chunks_mut().0
    }

    #[inline(always)]
    fn for_each_triple(&self, _: usize, mut visit: impl FnMut(usize, [u32x8<S>; 3])) {
        for side in 0..2 {
            visit(side, triple(lowered(self.0[3][side])));
            for (row, words) in self.0.iter().enumerate() {
                visit(2 * row + 2 + side, triple(words[side]));
            }
            visit(10 + side, triple(raised(self.0[0][side])));
        }
    }

    #[inline(always)]
    fn step(&mut self, circuit: &impl Circuit<u32x8<S>>, _: usize) {
        step_side(&mut self.0, 0, circuit);
        step_side(&mut self.0, 1, circuit);
    }
}
