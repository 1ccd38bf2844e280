//! Steps two tiles of Life under AVX-512, with one in each half of four vectors.

use std::arch::x86_64::_mm512_permutex2var_epi32;

use fearless_simd::{Avx512, SimdBase, SimdFrom, SimdInt, SimdMask, u32x16};

use super::pair::{INSIDE, SHARED, changes};
use super::sites::{Changes, Neighbourhood, Sites, VOID};
use super::stepper::{Stepper, Written};
use super::tile::{MARGIN, SoupTile};
use crate::engine::kernel::block::triple;
use crate::engine::kernel::circuit::{Circuit, Life};
use crate::engine::kernel::word::Bits;

type Vector = u32x16<Avx512>;

/// For each layer, the lanes that a visit reads: below 16 from its own row of tiles, and from 16
/// on from the stacked row.
const ROWS_READ: [[u32; 16]; 2] = [
    [21, 22, 1, 2, 3, 4, 5, 6, 29, 30, 9, 10, 11, 12, 13, 14],
    [1, 2, 3, 4, 5, 6, 17, 18, 9, 10, 11, 12, 13, 14, 25, 26],
];
const LOW_HALVES: [u32; 16] = [0, 1, 2, 3, 4, 5, 6, 7, 16, 17, 18, 19, 20, 21, 22, 23];
const HIGH_HALVES: [u32; 16] = [8, 9, 10, 11, 12, 13, 14, 15, 24, 25, 26, 27, 28, 29, 30, 31];
/// For a tile on its own, these lanes of the odd rows lie above the even ones, and the reverse below.
const ABOVE: [u32; 16] = [15, 8, 9, 10, 11, 12, 13, 14, 0, 1, 2, 3, 4, 5, 6, 7];
const BELOW: [u32; 16] = [8, 9, 10, 11, 12, 13, 14, 15, 1, 2, 3, 4, 5, 6, 7, 0];

fearless_simd::kernel!(
    #[inline(always)]
    fn picked(simd: Avx512, first: Vector, second: Vector, lanes: [u32; 16]) -> Vector {
        let lanes = Vector::load_array(simd, lanes).into();
        Vector::simd_from(simd, _mm512_permutex2var_epi32(first.into(), lanes, second.into()))
    }
);

/// Returns the low halves of both vectors, and then the high halves.
#[inline(always)]
fn transposed(simd: Avx512, first: Vector, second: Vector) -> [Vector; 2] {
    [picked(simd, first, second, LOW_HALVES), picked(simd, first, second, HIGH_HALVES)]
}

#[inline(always)]
fn half(simd: Avx512, tile: &SoupTile, index: usize) -> Vector {
    Vector::from_slice(simd, &tile.0.as_flattened()[16 * index..][..16])
}

/// Returns half of the cells round a tile of `LAYER`, from the four tiles of the other layer.
#[inline(always)]
fn load<const LAYER: usize>(
    simd: Avx512,
    tiles: &[[SoupTile; 2]],
    [own, beside, stacked, across]: Neighbourhood,
    index: usize,
) -> Vector {
    let [own, beside] = [&tiles[own][1 - LAYER], &tiles[beside][1 - LAYER]];
    let [stacked, across] = [&tiles[stacked][1 - LAYER], &tiles[across][1 - LAYER]];
    let near = picked(simd, half(simd, own, index), half(simd, stacked, index), ROWS_READ[LAYER]);
    let far = picked(simd, half(simd, beside, index), half(simd, across, index), ROWS_READ[LAYER]);
    if LAYER == 1 { near >> 4 | far << 20 } else { near << 4 | far >> 20 }
}

#[inline(always)]
fn sum(word: Vector) -> [Vector; 2] {
    let [west, centre, east] = triple(word);
    // A gate overwrites an input, so the carry is made without `west`, which then needs no copy.
    let ones = Vector::gate::<0x96>(west, centre, east);
    [ones, Vector::gate::<0xd4>(east, centre, ones)]
}

/// A row that is rotated out of one tile lands in the margin of the other.
#[inline(always)]
fn step([a, b, c, d]: [Vector; 4]) -> [Vector; 4] {
    let sums @ [[first, first_twos], _, _, [last, last_twos]] = [sum(a), sum(b), sum(c), sum(d)];
    let above = [last.slide::<15>(last), last_twos.slide::<15>(last_twos)];
    let below = [first.slide::<1>(first), first_twos.slide::<1>(first_twos)];
    let [a, b] = Life.pair([above, sums[0], sums[1], sums[2]], [a, b]);
    let [c, d] = Life.pair([sums[1], sums[2], sums[3], below], [c, d]);
    [a, b, c, d]
}

/// Steps a tile on its own, with its even rows in one vector and its odd rows in the other.
#[inline(always)]
fn step_alone(simd: Avx512, [even, odd]: [Vector; 2]) -> [Vector; 2] {
    let (upper @ [ones, twos], lower @ [odd_ones, odd_twos]) = (sum(even), sum(odd));
    let above = [picked(simd, odd_ones, odd_ones, ABOVE), picked(simd, odd_twos, odd_twos, ABOVE)];
    let below = [picked(simd, ones, ones, BELOW), picked(simd, twos, twos, BELOW)];
    Life.pair([above, upper, lower, below], [even, odd])
}

#[inline(always)]
fn store<const LAYER: usize>(
    simd: Avx512,
    tile: &mut SoupTile,
    halves: [Vector; 2],
    counts: &mut Option<[Vector; 2]>,
) -> Changes {
    let inside = Vector::load_array(simd, bytemuck::cast([INSIDE; 2]));
    let mut changed = Vector::splat(simd, 0);
    for (index, cells) in halves.into_iter().enumerate() {
        let (new, old) = (cells & inside, half(simd, tile, index));
        if let Some([gained, lost]) = counts {
            *gained += (new & !old).count_ones();
            *lost += (old & !new).count_ones();
        }
        changed |= new ^ old;
        new.store_slice(&mut tile.0.as_flattened_mut()[16 * index..][..16]);
    }
    let (columns, lanes) = SHARED[LAYER];
    let edge = (changed & columns).simd_ne(0).to_bitmask();
    changes(changed.simd_ne(0).to_bitmask(), edge, lanes << 8 | lanes)
}

/// Writes two tiles of `LAYER`, and adds the cells that they gain and lose to any `counts`.
#[inline(always)]
fn visit<const LAYER: usize>(
    simd: Avx512,
    tiles: &mut [[SoupTile; 2]],
    [first, second]: [Neighbourhood; 2],
    counts: &mut Option<[Vector; 2]>,
) -> [Changes; 2] {
    if second[0] == VOID as usize {
        let upper = load::<LAYER>(simd, tiles, first, 0);
        let mut rows = transposed(simd, upper, load::<LAYER>(simd, tiles, first, 1));
        for _ in 0..MARGIN {
            rows = step_alone(simd, rows);
        }
        let halves = transposed(simd, rows[0], rows[1]);
        return [store::<LAYER>(simd, &mut tiles[first[0]][LAYER], halves, counts), [false; 4]];
    }
    let [a, b] = transposed(
        simd,
        load::<LAYER>(simd, tiles, first, 0),
        load::<LAYER>(simd, tiles, second, 0),
    );
    let [c, d] = transposed(
        simd,
        load::<LAYER>(simd, tiles, first, 1),
        load::<LAYER>(simd, tiles, second, 1),
    );
    let [a, b, c, d] = step(step(step(step([a, b, c, d]))));
    let (upper, lower) = (transposed(simd, a, b), transposed(simd, c, d));
    [
        store::<LAYER>(simd, &mut tiles[first[0]][LAYER], [upper[0], lower[0]], counts),
        store::<LAYER>(simd, &mut tiles[second[0]][LAYER], [upper[1], lower[1]], counts),
    ]
}

pub(super) struct WideLife(pub(super) Avx512);

impl Stepper for WideLife {
    #[inline(always)]
    fn write_layer<const LAYER: usize>(&mut self, sites: &mut Sites, counts: bool) -> Written {
        let mut counts = counts.then_some([Vector::splat(self.0, 0); 2]);
        let visits = sites.visit_awake::<_, LAYER>(
            self.0,
            #[inline(always)]
            |tiles, pair| visit::<LAYER>(self.0, tiles, pair, &mut counts),
        );
        let Some([gained, lost]) = counts else { return (visits, None) };
        (visits, Some([gained.reduce_sum(), lost.reduce_sum()]))
    }
}
