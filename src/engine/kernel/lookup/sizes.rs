//! The recursion over the three sizes that have caches.

use super::patches::{self, PatchId, Tetrad};
use super::{Lookup, PatchBlock, PatchSquare};

/// One of the sizes. Four of it give the one in their middle, some generations on.
pub(super) trait Size: Copy + Default {
    const MOST_GENERATIONS: usize;

    /// Starts to fetch what [`Self::recall`] will read.
    fn prefetch(_lookup: &Lookup, _four: &[Self; 4], _generations: usize) {}

    /// Returns what the cache holds in the answer's place, and whether that is the answer.
    fn recall(lookup: &Lookup, four: &[Self; 4], generations: usize) -> (Self, bool);

    /// Works out the results whose bits are set in `missing`. There are at most nine.
    fn work_out(
        lookup: &mut Lookup,
        fours: &[[Self; 4]],
        missing: u32,
        generations: usize,
        results: &mut [Self],
    );
}

#[inline(always)]
fn places(mut bits: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        place
    })
}

impl Size for PatchBlock {
    const MOST_GENERATIONS: usize = 4;

    #[inline(always)]
    fn prefetch(lookup: &Lookup, square: &PatchSquare, generations: usize) {
        lookup.of_squares[generations].prefetch(square);
    }

    #[inline(always)]
    fn recall(lookup: &Lookup, square: &PatchSquare, generations: usize) -> (Self, bool) {
        lookup.of_squares[generations].peek(square)
    }

    #[inline(never)]
    fn work_out(
        lookup: &mut Lookup,
        squares: &[PatchSquare],
        missing: u32,
        generations: usize,
        results: &mut [Self],
    ) {
        let (mut batch, count) = ([PatchSquare::default(); 9], missing.count_ones() as usize);
        batch.iter_mut().zip(places(missing)).for_each(|(square, at)| *square = squares[at]);
        let mut blocks = [Self::default(); 9];
        in_two_rounds(lookup, &mut batch[..count], generations, &mut blocks);
        for (at, block) in places(missing).zip(blocks) {
            results[at] = lookup.of_squares[generations].insert(squares[at], block);
        }
    }
}

impl Size for PatchId {
    const MOST_GENERATIONS: usize = 2;

    #[inline(always)]
    fn prefetch(lookup: &Lookup, block: &PatchBlock, generations: usize) {
        lookup.of_blocks[generations].prefetch(block);
    }

    #[inline(always)]
    fn recall(lookup: &Lookup, block: &PatchBlock, generations: usize) -> (Self, bool) {
        lookup.of_blocks[generations].peek(block)
    }

    #[inline(never)]
    fn work_out(
        lookup: &mut Lookup,
        blocks: &[PatchBlock],
        missing: u32,
        generations: usize,
        results: &mut [Self],
    ) {
        for at in places(missing) {
            let (mut sixteen, mut patch) = ([[Tetrad::default(); 4]; 4], [[Tetrad::default(); 4]]);
            sixteen
                .iter_mut()
                .zip(blocks[at])
                .for_each(|(four, id)| *four = lookup.patches.tetrads(id));
            in_two_rounds(lookup, &mut [sixteen], generations, &mut patch);
            let id = lookup.patches.number_tetrads(patch[0]);
            results[at] = lookup.of_blocks[generations].insert(blocks[at], id);
        }
    }
}

impl Size for Tetrad {
    const MOST_GENERATIONS: usize = 1;

    #[inline(always)]
    fn recall(
        lookup: &Lookup,
        patch @ [nw, ne, sw, se]: &[Self; 4],
        generations: usize,
    ) -> (Self, bool) {
        match generations {
            0 => ([nw[3], ne[2], sw[1], se[0]], true),
            _ => lookup.of_patches.peek(patch),
        }
    }

    #[inline(never)]
    fn work_out(
        lookup: &mut Lookup,
        all: &[[Self; 4]],
        missing: u32,
        _: usize,
        results: &mut [Self],
    ) {
        for at in places(missing) {
            let rows: [u32; 4] = bytemuck::cast(patches::regrouped(all[at]));
            let mut tetrad = Self::default();
            for (cell, state) in tetrad.iter_mut().enumerate() {
                let row = |y: usize| u32::from_le(rows[cell / 2 + y]) >> (8 * (cell % 2));
                *state = lookup.answers.next([row(0), row(1), row(2)]);
            }
            results[at] = lookup.of_patches.insert(all[at], tetrad);
        }
    }
}

/// All are recalled before any is worked out, so that the waits for memory overlap.
#[inline(always)]
pub(super) fn futures<T: Size, const N: usize>(
    lookup: &mut Lookup,
    fours: &[[T; 4]; N],
    generations: usize,
) -> [T; N] {
    let (mut results, mut missing) = ([T::default(); N], 0u32);
    for (index, (result, four)) in results.iter_mut().zip(fours).enumerate() {
        let is_known;
        (*result, is_known) = T::recall(lookup, four, generations);
        missing |= u32::from(!is_known) << index;
    }
    if missing != 0 {
        T::work_out(lookup, fours, missing, generations, &mut results);
    }
    results
}

#[inline(always)]
fn nine<T: Size>([nw, ne, sw, se]: [[T; 4]; 4]) -> [[T; 4]; 9] {
    [
        nw,
        [nw[1], ne[0], nw[3], ne[2]],
        ne,
        [nw[2], nw[3], sw[0], sw[1]],
        [nw[3], ne[2], sw[1], se[0]],
        [ne[2], ne[3], se[0], se[1]],
        sw,
        [sw[1], se[0], sw[3], se[2]],
        se,
    ]
}

/// Takes each four fours of a batch to the four in their middle. The batch is overwritten.
#[inline(always)]
pub(super) fn in_two_rounds<T: Size>(
    lookup: &mut Lookup,
    batch: &mut [[[T; 4]; 4]],
    generations: usize,
    results: &mut [[T; 4]],
) {
    let first = generations.min(T::MOST_GENERATIONS);
    // The first has no other work to overlap with.
    for &sixteen in batch.iter().skip(1) {
        for four in &nine(sixteen) {
            T::prefetch(lookup, four, first);
        }
    }
    for sixteen in &mut *batch {
        let [a, b, c, d, e, f, g, h, i] = futures(lookup, &nine(*sixteen), first);
        *sixteen = [[a, b, d, e], [b, c, e, f], [d, e, g, h], [e, f, h, i]];
        for four in &*sixteen {
            T::prefetch(lookup, four, generations - first);
        }
    }
    for (result, sixteen) in results.iter_mut().zip(batch) {
        *result = futures(lookup, sixteen, generations - first);
    }
}
