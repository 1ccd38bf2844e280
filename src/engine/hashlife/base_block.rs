//! Four leaves as one block of cells in vectors, for the base case.

use fearless_simd::{Bytes, Simd, SimdBase, SimdCombine, SimdSplit, u16x8, u16x16, u32x8};

use crate::engine::kernel::block::{Block, WordGroup, lowered, raised, step_square, triple};
use crate::engine::kernel::circuit::Circuit;
use crate::pattern::tree::Leaf;

/// 32 × 32 cells, as [`step_square`] takes them.
pub(crate) type BaseBlock<S> = [u32x8<S>; 4];

impl<S: Simd> Block<u32x8<S>> for BaseBlock<S> {
    const WORDS: usize = 4;
    const ROW_WORDS: usize = 1;

    #[inline(always)]
    fn word(&mut self, index: usize) -> &mut u32x8<S> {
        &mut self[index]
    }

    #[inline(always)]
    fn inner_groups(&mut self, _: usize) -> &mut [WordGroup<u32x8<S>>] {
        std::slice::from_mut(self)
    }

    #[inline(always)]
    fn for_each_triple(&self, _: usize, mut visit: impl FnMut(usize, [u32x8<S>; 3])) {
        let [a, b, c, d] = *self;
        let rows = [lowered(d), a, b, c, d, raised(a)];
        for (index, row) in rows.into_iter().enumerate() {
            visit(index, triple(row));
        }
    }

    #[inline(always)]
    fn step(&mut self, circuit: &impl Circuit<u32x8<S>>, _: usize) {
        *self = step_square(circuit, *self);
    }
}

/// Joins two leaves side by side into rows of 32 cells. Each vector holds every fourth row.
#[inline(always)]
fn side_by_side<S: Simd>(simd: S, west: &Leaf, east: &Leaf, half: usize) -> [u16x8<S>; 2] {
    let west = u16x8::from_slice(simd, &west.0[8 * half..][..8]);
    let east = u16x8::from_slice(simd, &east.0[8 * half..][..8]);
    [west.zip_low(east), west.zip_high(east)]
}

#[inline(always)]
pub(crate) fn of_leaves<S: Simd>(simd: S, [nw, ne, sw, se]: [&Leaf; 4]) -> BaseBlock<S> {
    let mut rows: BaseBlock<S> = [u32x8::splat(simd, 0); 4];
    for half in 0..2 {
        let (north, south) = (side_by_side(simd, nw, ne, half), side_by_side(simd, sw, se, half));
        rows[2 * half] = north[0].combine(south[0]).bitcast();
        rows[2 * half + 1] = north[1].combine(south[1]).bitcast();
    }
    rows
}

#[inline(always)]
pub(crate) fn middle<S: Simd>(simd: S, rows: BaseBlock<S>) -> Leaf {
    let mut middles = [u16x8::splat(simd, 0); 4];
    for (middle, row) in middles.iter_mut().zip(rows) {
        let (north, south) = (row >> 8).split();
        *middle = north.slide::<2>(south).bitcast();
    }
    let [a, b, c, d] = middles;
    let leaf: u16x16<S> = a.unzip_low(b).combine(c.unzip_low(d));
    Leaf(leaf.to_array())
}
