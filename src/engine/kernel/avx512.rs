//! The instructions of AVX-512 that the compiler does not find by itself.

use std::arch::x86_64::{
    __m512i, _mm256_ternarylogic_epi64, _mm512_mask_add_epi8, _mm512_permutexvar_epi8,
    _mm512_set1_epi8, _mm512_set1_epi64, _mm512_ternarylogic_epi64, _mm512_test_epi8_mask,
};

use bytemuck::cast;
use fearless_simd::{Avx512, SimdBase, SimdFrom, u32x16};

#[inline(always)]
fn vector(simd: Avx512, lanes: [u32; 16]) -> __m512i {
    u32x16::load_array(simd, lanes).into()
}

fearless_simd::kernel!(
    #[inline(always)]
    pub(super) fn wide_gate<const TABLE: i32>(simd: Avx512, inputs: [[u32; 16]; 3]) -> [u32; 16] {
        let [a, b, c] = inputs;
        let (a, b, c) = (vector(simd, a), vector(simd, b), vector(simd, c));
        *u32x16::simd_from(simd, _mm512_ternarylogic_epi64::<TABLE>(a, b, c))
    }
);

fearless_simd::kernel!(
    #[inline(always)]
    pub(super) fn narrow_gate<const TABLE: i32>(_simd: Avx512, inputs: [[u32; 8]; 3]) -> [u32; 8] {
        let [a, b, c] = inputs;
        cast(_mm256_ternarylogic_epi64::<TABLE>(cast(a), cast(b), cast(c)))
    }
);

fearless_simd::kernel!(
    #[inline(always)]
    pub(super) fn flag_bytes(
        simd: Avx512,
        table: &[u8; 64],
        inputs: [[u32; 16]; 3],
        flag: u8,
    ) -> [u32; 16] {
        let [flags, entries, bits] = inputs;
        let powers_of_two = _mm512_set1_epi64(0x8040_2010_0804_0201_u64.cast_signed());
        let is_set = _mm512_test_epi8_mask(
            _mm512_permutexvar_epi8(vector(simd, entries), vector(simd, cast(*table))),
            _mm512_permutexvar_epi8(vector(simd, bits), powers_of_two),
        );
        let (flags, flag) = (vector(simd, flags), _mm512_set1_epi8(flag.cast_signed()));
        *u32x16::simd_from(simd, _mm512_mask_add_epi8(flags, is_set, flags, flag))
    }
);
