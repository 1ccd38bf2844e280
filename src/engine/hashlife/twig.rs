//! Where the recursion ends: four leaves become the leaf in their middle, up to 8 generations on.

use fearless_simd::{Bytes, Simd, SimdBase, SimdCombine, SimdSplit, u16x8, u16x16, u32x8};

use crate::engine::block::Stepper;
use crate::pattern::tree::Leaf;

/// Two leaves side by side, as rows of 32 cells: one vector for each run of every fourth row.
#[inline(always)]
fn side_by_side<S: Simd>(simd: S, west: &Leaf, east: &Leaf, half: usize) -> [u16x8<S>; 2] {
    let west = u16x8::from_slice(simd, &west.0[8 * half..][..8]);
    let east = u16x8::from_slice(simd, &east.0[8 * half..][..8]);
    [west.zip_low(east), west.zip_high(east)]
}

#[inline(always)]
pub fn advance<S: Simd>(
    simd: S,
    (stepper, from_odd, generations): (&Stepper, bool, u32),
    [nw, ne, sw, se]: [&Leaf; 4],
) -> Leaf {
    let mut rows = [u32x8::splat(simd, 0); 4];
    for half in 0..2 {
        let (north, south) = (side_by_side(simd, nw, ne, half), side_by_side(simd, sw, se, half));
        rows[2 * half] = north[0].combine(south[0]).bitcast();
        rows[2 * half + 1] = north[1].combine(south[1]).bitcast();
    }
    stepper.advance(&mut rows, from_odd, generations);
    let mut middles = [u16x8::splat(simd, 0); 4];
    for (middle, row) in middles.iter_mut().zip(rows) {
        let (north, south) = (row >> 8).split();
        *middle = north.slide::<2>(south).bitcast();
    }
    let [a, b, c, d] = middles;
    let leaf: u16x16<S> = a.unzip_low(b).combine(c.unzip_low(d));
    Leaf(leaf.to_array())
}
