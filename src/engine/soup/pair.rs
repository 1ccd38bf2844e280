//! Steps two tiles at once, in registers. With one, the processor would wait for its last result.

use fearless_simd::{Simd, SimdBase, SimdInt, SimdMask, u32x8};

use super::sites::{Changes, Neighbourhood};
use super::tile::SoupTile;
use crate::engine::kernel::block::{Block, WordGroup, lowered, raised, step_square, triple};
use crate::engine::kernel::circuit::Circuit;

const COLUMNS: u32 = 0x0fff_fff0;
pub(super) const INSIDE: [u32; 8] = [0, COLUMNS, COLUMNS, COLUMNS, COLUMNS, COLUMNS, COLUMNS, 0];
/// For each layer, the columns and the lanes that its neighbours in the other one read.
pub(super) const SHARED: [(u32, u64); 2] = [(0x0000_0ff0, 0b0000_0110), (0x0ff0_0000, 0b0110_0000)];

/// The cells round two tiles. Each vector of a [`SoupTile`] is there twice, once for each `side`.
#[derive(Clone)]
pub(crate) struct TilePair<S: Simd>([[u32x8<S>; 2]; 4]);

/// Says which readers see a change, given the lanes that have changed anywhere, and at the edge.
#[inline(always)]
pub(super) fn changes(anywhere: u64, edge: u64, shared_lanes: u64) -> Changes {
    [anywhere != 0, edge != 0, anywhere & shared_lanes != 0, edge & shared_lanes != 0]
}

impl<S: Simd> TilePair<S> {
    /// Writes two tiles of `LAYER`, and adds the cells that they gain and lose to any `counts`.
    #[inline(always)]
    pub(crate) fn visit<const LAYER: usize>(
        simd: S,
        tiles: &mut [[SoupTile; 2]],
        [first, second]: [Neighbourhood; 2],
        counts: &mut Option<[u32x8<S>; 2]>,
        advance: &mut impl FnMut(&mut Self),
    ) -> [Changes; 2] {
        let sources = |numbers: Neighbourhood| {
            let tile = |index: usize| &tiles[numbers[index]][1 - LAYER];
            [tile(0), tile(1), tile(2), tile(3)]
        };
        let mut pair = Self([[u32x8::splat(simd, 0); 2]; 4]);
        pair.load::<LAYER>(simd, 0, sources(first));
        pair.load::<LAYER>(simd, 1, sources(second));
        advance(&mut pair);
        if let Some(counts) = counts {
            pair.count_changes(simd, 0, &tiles[first[0]][LAYER], counts);
            pair.count_changes(simd, 1, &tiles[second[0]][LAYER], counts);
        }
        [
            pair.store::<LAYER>(simd, 0, &mut tiles[first[0]][LAYER]),
            pair.store::<LAYER>(simd, 1, &mut tiles[second[0]][LAYER]),
        ]
    }

    /// Takes in the cells round a tile of `LAYER`, from the four tiles of the other layer that hold them.
    #[inline(always)]
    fn load<const LAYER: usize>(&mut self, simd: S, side: usize, tiles: [&SoupTile; 4]) {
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
    fn count_changes(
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

    /// Writes the middle over `tile`.
    #[inline(always)]
    fn store<const LAYER: usize>(&self, simd: S, side: usize, tile: &mut SoupTile) -> Changes {
        let mut changed = u32x8::splat(simd, 0);
        for (words, old) in self.0.iter().zip(&mut tile.0) {
            let new = words[side] & u32x8::load_array(simd, INSIDE);
            changed |= new ^ u32x8::load_array_ref(simd, old);
            new.store_array(old);
        }
        let (columns, lanes) = SHARED[LAYER];
        let anywhere = changed.simd_ne(0).to_bitmask();
        let edge = (changed & columns).simd_ne(0).to_bitmask();
        changes(anywhere, edge, lanes)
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
