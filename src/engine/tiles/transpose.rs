//! Transposes as many vectors as each has lanes.

use fearless_simd::{Bytes, Simd, SimdBase, SimdCombine, SimdSplit, u32x8, u32x16, u64x2};

use crate::engine::kernel::word::Word;

pub(crate) const MOST_LANES: usize = 16;

pub(crate) trait Lanes: Word {
    fn transpose(vectors: &mut [Self]);

    /// Returns a vector whose lane `i` is the OR of all the lanes of vector `i`.
    fn unions(vectors: &[Self; MOST_LANES]) -> Self;
}

/// One instruction does both halves, which the compiler does not find by itself.
#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::{
        _mm256_unpackhi_epi32, _mm256_unpackhi_epi64, _mm256_unpacklo_epi32, _mm256_unpacklo_epi64,
    };

    use bytemuck::cast;

    fearless_simd::kernel!(
        #[inline(always)]
        pub(crate) fn zip_words(_simd: Avx2, first: [u32; 8], second: [u32; 8]) -> [[u32; 8]; 2] {
            let (first, second) = (cast(first), cast(second));
            [cast(_mm256_unpacklo_epi32(first, second)), cast(_mm256_unpackhi_epi32(first, second))]
        }
    );

    fearless_simd::kernel!(
        #[inline(always)]
        pub(crate) fn zip_pairs(_simd: Avx2, first: [u32; 8], second: [u32; 8]) -> [[u32; 8]; 2] {
            let (first, second) = (cast(first), cast(second));
            [cast(_mm256_unpacklo_epi64(first, second)), cast(_mm256_unpackhi_epi64(first, second))]
        }
    );
}

/// Pairs up the words of two vectors, within each half.
#[inline(always)]
fn zip_words<S: Simd>(first: u32x8<S>, second: u32x8<S>) -> [u32x8<S>; 2] {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = first.simd.level().as_avx2() {
        let [low, high] = avx2::zip_words(avx2, first.to_array(), second.to_array());
        return [u32x8::load_array(first.simd, low), u32x8::load_array(first.simd, high)];
    }
    let ((a, b), (c, d)) = (first.split(), second.split());
    [a.zip_low(c).combine(b.zip_low(d)), a.zip_high(c).combine(b.zip_high(d))]
}

/// Pairs up the pairs of words of two vectors, within each half.
#[inline(always)]
fn zip_pairs<S: Simd>(first: u32x8<S>, second: u32x8<S>) -> [u32x8<S>; 2] {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx2) = first.simd.level().as_avx2() {
        let [low, high] = avx2::zip_pairs(avx2, first.to_array(), second.to_array());
        return [u32x8::load_array(first.simd, low), u32x8::load_array(first.simd, high)];
    }
    let ((a, b), (c, d)) = (first.split(), second.split());
    let [a, b, c, d]: [u64x2<S>; 4] = [a.bitcast(), b.bitcast(), c.bitcast(), d.bitcast()];
    [a.zip_low(c).combine(b.zip_low(d)).bitcast(), a.zip_high(c).combine(b.zip_high(d)).bitcast()]
}

#[inline(always)]
fn transposed_halves<S: Simd>([a, b, c, d]: [u32x8<S>; 4]) -> [u32x8<S>; 4] {
    let ([ab_low, ab_high], [cd_low, cd_high]) = (zip_words(a, b), zip_words(c, d));
    let ([first, second], [third, fourth]) =
        (zip_pairs(ab_low, cd_low), zip_pairs(ab_high, cd_high));
    [first, second, third, fourth]
}

impl<S: Simd> Lanes for u32x8<S> {
    #[inline(always)]
    fn transpose(vectors: &mut [Self]) {
        let upper = transposed_halves([vectors[0], vectors[1], vectors[2], vectors[3]]);
        let lower = transposed_halves([vectors[4], vectors[5], vectors[6], vectors[7]]);
        for index in 0..4 {
            let (upper, lower) = (upper[index].split(), lower[index].split());
            (vectors[index], vectors[index + 4]) =
                (upper.0.combine(lower.0), upper.1.combine(lower.1));
        }
    }

    #[inline(always)]
    fn unions(&[a, b, c, d, e, f, g, h, ..]: &[Self; MOST_LANES]) -> Self {
        #[inline(always)]
        fn either<S: Simd>([low, high]: [u32x8<S>; 2]) -> u32x8<S> {
            low | high
        }
        let upper = either(zip_pairs(either(zip_words(a, b)), either(zip_words(c, d)))).split();
        let lower = either(zip_pairs(either(zip_words(e, f)), either(zip_words(g, h)))).split();
        upper.0.combine(lower.0) | upper.1.combine(lower.1)
    }
}

/// Shuffles the lanes of all the vectors like a pack of cards. Four such shuffles transpose them.
#[inline(always)]
fn riffled<S: Simd>(vectors: &[u32x16<S>]) -> [u32x16<S>; 16] {
    let mut riffled = [vectors[0]; 16];
    for index in 0..8 {
        let (first, second) = (vectors[index], vectors[index + 8]);
        (riffled[2 * index], riffled[2 * index + 1]) =
            (first.zip_low(second), first.zip_high(second));
    }
    riffled
}

/// Halves the number of vectors. Each lane of the result is the OR of two.
#[inline(always)]
fn merged<S: Simd, const N: usize>(vectors: &[u32x16<S>]) -> [u32x16<S>; N] {
    let mut merged = [vectors[0]; N];
    for index in 0..N {
        let (first, second) = (vectors[index], vectors[index + N]);
        merged[index] = first.zip_low(second) | first.zip_high(second);
    }
    merged
}

impl<S: Simd> Lanes for u32x16<S> {
    #[inline(always)]
    fn transpose(vectors: &mut [Self]) {
        vectors.copy_from_slice(&riffled(&riffled(&riffled(&riffled(vectors)))));
    }

    #[inline(always)]
    fn unions(vectors: &[Self; MOST_LANES]) -> Self {
        merged::<S, 1>(&merged::<S, 2>(&merged::<S, 4>(&merged::<S, 8>(vectors))))[0]
    }
}
