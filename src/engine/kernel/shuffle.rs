//! Any table of 3 × 3 squares, by byte shuffles.
//!
//! A table has 512 bits, which is one vector of 64 bytes. The six cells in two rows of a square
//! pick a byte, and the three in the third row pick a bit of it. That takes a byte for each cell, so
//! the eight bits of a byte are looked up in turn.

use fearless_simd::{Simd, SimdBase, u8x16};

use super::circuit::Circuit;
use super::word::{Word, select};
use crate::rule::Table;

const EACH_BYTE: u32 = 0x0101_0101;
const POWERS_OF_TWO: [u8; 16] = [1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128];

/// The table as the upper cell of a pair sees it, and as the lower one does. Both are indexed by the
/// pair's own two rows, the upper in the low bits.
#[derive(Clone)]
pub(crate) struct Shuffle([[u8; 64]; 2]);

impl Shuffle {
    pub(crate) fn new(table: &Table) -> Self {
        let entry = |is_upper: bool, rows: usize| {
            let (upper, lower) = (rows % 8, rows / 8);
            let square = |outer: usize| match is_upper {
                true => outer << 6 | upper << 3 | lower,
                false => upper << 6 | lower << 3 | outer,
            };
            (0..8).map(|outer| u8::from(table.next(square(outer))) << outer).sum()
        };
        Self([true, false].map(|is_upper| std::array::from_fn(|rows| entry(is_upper, rows))))
    }

    /// Estimates the time of a step, in units of one node of a diagram.
    #[inline(always)]
    pub(crate) fn cost(simd: impl Simd) -> usize {
        #[cfg(target_arch = "x86_64")]
        return match (simd.level().as_avx512(), simd.level().as_avx2()) {
            (Some(_), _) => 20,
            (_, Some(_)) => 44,
            _ => usize::MAX,
        };
        #[cfg(not(target_arch = "x86_64"))]
        {
            let _ = simd;
            56
        }
    }
}

impl<V: Word> Circuit<V> for Shuffle {
    /// Word `k` has the three cells round bit `k` of each byte in its low nibble, and those round
    /// bit `k + 4` in its high one. The top bit of a nibble is rubbish.
    type Sum = [V; 4];

    const IS_SYMMETRIC: bool = false;

    #[inline(always)]
    fn sum(&self, west: V, centre: V, east: V) -> [V; 4] {
        let simd = centre.simd();
        let (ones, pairs) = (V::splat(simd, 0x5555_5555), V::splat(simd, 0x3333_3333));
        let (even, odd) = (select(ones, east, centre + centre), select(ones, east >> 1, centre));
        [
            select(pairs, even, west << 2),
            select(pairs, odd, west + west),
            select(pairs, even >> 2, west),
            select(pairs, odd >> 2, west >> 1),
        ]
    }

    #[inline(always)]
    fn pair(&self, sums: [[V; 4]; 4], [cells, _]: [V; 2]) -> [V; 2] {
        let next = [V::zeros(cells.simd()); 2];
        let next = self.with_bits::<V, 0>(self.with_bits::<V, 1>(next, &sums), &sums);
        self.with_bits::<V, 2>(self.with_bits::<V, 3>(next, &sums), &sums)
    }
}

impl Shuffle {
    /// Adds bits `BIT` and `BIT + 4` of each byte to the next states.
    #[inline(always)]
    fn with_bits<V: Word, const BIT: usize>(&self, next: [V; 2], sums: &[[V; 4]; 4]) -> [V; 2] {
        let [above, upper, lower, below] = [sums[0][BIT], sums[1][BIT], sums[2][BIT], sums[3][BIT]];
        let three_bits = V::splat(upper.simd(), 7 * EACH_BYTE);
        let low = select(three_bits, upper, lower << 3);
        let high = select(three_bits, upper >> 4, lower >> 1);
        let [of_upper, of_lower] = &self.0;
        let first = flag_bytes(of_upper, [next[0], low, above], 1 << BIT);
        let second = flag_bytes(of_lower, [next[1], low, below], 1 << BIT);
        [
            flag_bytes(of_upper, [first, high, above >> 4], 16 << BIT),
            flag_bytes(of_lower, [second, high, below >> 4], 16 << BIT),
        ]
    }
}

/// Adds `flag` to each byte of `flags` for which the table has a 1. The low six bits of the same byte
/// of `entries` say in which entry, and the low three of `bits` say where in it.
#[inline(always)]
fn flag_bytes<V: Word>(table: &[u8; 64], inputs @ [flags, ..]: [V; 3], flag: u8) -> V {
    flags.apart(
        #[inline(always)]
        || flag_bytes_by_any_means(table, inputs, flag),
    )
}

#[inline(always)]
fn flag_bytes_by_any_means<V: Word>(
    table: &[u8; 64],
    [flags, entries, bits]: [V; 3],
    flag: u8,
) -> V {
    let simd = flags.simd();
    #[cfg(target_arch = "x86_64")]
    if let Some(avx512) = simd.level().as_avx512() {
        let inputs = [padded(flags), padded(entries), padded(bits)];
        return V::from_slice(
            simd,
            &super::avx512::flag_bytes(avx512, table, inputs, flag)[..V::LEN],
        );
    }
    let (entries, bits) = (entries & (63 * EACH_BYTE), bits & (15 * EACH_BYTE));
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = simd.level().as_avx2() {
        let is_set = avx2::look_up(avx2, table, padded(entries), padded(bits));
        return flags | (V::from_slice(simd, &is_set[..V::LEN]) & (u32::from(flag) * EACH_BYTE));
    }
    let mut is_set = flags;
    for at in (0..V::LEN).step_by(4) {
        let bytes =
            |word: &V| u8x16::from_slice(simd, bytemuck::cast_slice(&word.as_slice()[at..at + 4]));
        // SSE2 has no shuffle, and one lookup a byte is quicker than five.
        let found = if cfg!(target_arch = "x86_64") {
            look_up_singly(table, bytes(&entries), bytes(&bits))
        } else {
            look_up(table, bytes(&entries), bytes(&bits))
        };
        found.store_slice(bytemuck::cast_slice_mut(&mut is_set.as_mut_slice()[at..at + 4]));
    }
    flags | (is_set & (u32::from(flag) * EACH_BYTE))
}

/// Returns a byte of ones where the table has a 1.
#[inline(always)]
fn look_up<S: Simd>(table: &[u8; 64], entries: u8x16<S>, bits: u8x16<S>) -> u8x16<S> {
    use fearless_simd::Select;

    let (simd, mut found) = (entries.simd, u8x16::splat(entries.simd, 0));
    for (first, quarter) in (0..).step_by(16).zip(table.as_chunks().0) {
        found |= u8x16::load_array_ref(simd, quarter).swizzle_dyn_precise(entries - first);
    }
    let bit = u8x16::load_array(simd, POWERS_OF_TWO).swizzle_dyn_precise(bits);
    (found & bit).simd_eq(bit).select(u8x16::splat(simd, 255), u8x16::splat(simd, 0))
}

#[inline(never)]
fn look_up_singly<S: Simd>(table: &[u8; 64], entries: u8x16<S>, bits: u8x16<S>) -> u8x16<S> {
    let bit = |at: usize| table[usize::from(entries[at] % 64)] >> (bits[at] % 8) & 1;
    u8x16::from_fn(entries.simd, |at| bit(at).wrapping_neg())
}

#[cfg(target_arch = "x86_64")]
#[inline(always)]
fn padded<V: Word, const N: usize>(word: V) -> [u32; N] {
    let (mut lanes, count) = ([0; N], V::LEN.min(N));
    lanes[..count].copy_from_slice(&word.as_slice()[..count]);
    lanes
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::{
        _mm256_and_si256, _mm256_broadcastsi128_si256, _mm256_cmpeq_epi8, _mm256_set1_epi8,
        _mm256_setzero_si256, _mm256_shuffle_epi8, _mm256_sub_epi8, _mm256_xor_si256,
    };

    use bytemuck::cast;

    fearless_simd::kernel!(
        #[inline(always)]
        pub(super) fn look_up(
            _simd: Avx2,
            table: &[u8; 64],
            entries: [u32; 8],
            bits: [u32; 8],
        ) -> [u32; 8] {
            // Only a negative index gives 0, so each quarter cancels the one before it.
            let (mut found, mut before) = (_mm256_setzero_si256(), _mm256_setzero_si256());
            for (first, &quarter) in [0, 16, 32, 48].into_iter().zip(table.as_chunks::<16>().0) {
                let quarter = _mm256_broadcastsi128_si256(cast(quarter));
                let index = _mm256_sub_epi8(cast(entries), _mm256_set1_epi8(first));
                let change = _mm256_shuffle_epi8(_mm256_xor_si256(quarter, before), index);
                (found, before) = (_mm256_xor_si256(found, change), quarter);
            }
            let powers_of_two = _mm256_broadcastsi128_si256(cast(super::POWERS_OF_TWO));
            let bit = _mm256_shuffle_epi8(powers_of_two, cast(bits));
            cast(_mm256_cmpeq_epi8(_mm256_and_si256(found, bit), bit))
        }
    );
}

#[cfg(test)]
mod tests {
    use fearless_simd::{Level, dispatch};

    use super::*;

    /// The engines' tests cover only the lookups that the processor uses.
    #[test]
    fn the_portable_lookup_finds_every_bit_of_a_table() {
        let table = std::array::from_fn(|entry| (entry as u8).wrapping_mul(157) ^ 0x5a);
        dispatch!(Level::baseline(), simd => for entry in 0..64 {
            let (entries, bits) = (u8x16::splat(simd, entry), u8x16::from_fn(simd, |at| at as u8));
            let expected = (0..16).map(|bit| 255 * (table[usize::from(entry)] >> (bit % 8) & 1));
            assert!(look_up(&table, entries, bits).into_iter().eq(expected), "{entry}");
        });
    }
}
