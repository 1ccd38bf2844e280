//! The circuits that the engines share, and the vector instructions that run them.
//!
//! All that a kernel calls is `#[inline(always)]`, because only code inlined into `Simd::vectorize`
//! is compiled for the wider instruction set.

#[cfg(target_arch = "x86_64")]
mod avx512;
pub(crate) mod block;
pub(crate) mod block_kernel;
pub(crate) mod circuit;
mod diagram;
mod exceptions;
pub(crate) mod lookup;
pub(crate) mod program;
mod shuffle;
mod totals;
pub(crate) mod word;

#[cfg(target_arch = "x86_64")]
use fearless_simd::{Level, Simd};

/// An instruction set, chosen at run time so that one binary suits every processor.
#[derive(Clone, Copy, Debug)]
pub struct Kernel(pub(super) InstructionSet);

#[derive(Clone, Copy, Debug)]
pub(super) enum InstructionSet {
    #[cfg(target_arch = "x86_64")]
    Avx512(fearless_simd::Avx512),
    #[cfg(target_arch = "x86_64")]
    Avx2(fearless_simd::Avx2),
    /// What every processor of the target has: SSE2, NEON, simd128 or plain integers.
    Baseline,
}

impl Kernel {
    /// Returns the kernels that this processor can run, fastest first.
    pub fn available() -> Vec<Self> {
        let sets = [
            #[cfg(target_arch = "x86_64")]
            Level::new().as_avx512().map(InstructionSet::Avx512),
            #[cfg(target_arch = "x86_64")]
            Level::new().as_avx2().map(InstructionSet::Avx2),
            Some(InstructionSet::Baseline),
        ];
        sets.into_iter().flatten().map(Self).collect()
    }

    pub fn best() -> Self {
        Self::available()[0]
    }

    pub fn name(self) -> &'static str {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx512(_) => "AVX-512",
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx2(_) => "AVX2",
            InstructionSet::Baseline if cfg!(target_feature = "neon") => "NEON",
            InstructionSet::Baseline => "portable",
        }
    }

    pub(super) fn vector_bytes(self) -> usize {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx512(_) => 64,
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx2(_) => 32,
            InstructionSet::Baseline => 16,
        }
    }

    /// Runs plain code, compiled for this instruction set.
    #[inline(always)]
    pub(super) fn accelerate<R>(self, work: impl FnOnce() -> R) -> R {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx512(simd) => simd.vectorize(work),
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx2(simd) => simd.vectorize(work),
            InstructionSet::Baseline => work(),
        }
    }
}

/// Evaluates an expression that is generic over `Simd`, with the token of a [`Kernel`].
macro_rules! with_simd {
    ($kernel:expr, $simd:ident => $work:expr) => {
        match $kernel.0 {
            #[cfg(target_arch = "x86_64")]
            $crate::engine::kernel::InstructionSet::Avx512($simd) => $work,
            #[cfg(target_arch = "x86_64")]
            $crate::engine::kernel::InstructionSet::Avx2($simd) => $work,
            $crate::engine::kernel::InstructionSet::Baseline => {
                fearless_simd::dispatch!(fearless_simd::Level::baseline(), $simd => $work)
            }
        }
    };
}
pub(super) use with_simd;

/// Starts to load all of a small value, which may lie across two cache lines.
#[inline(always)]
pub(super) fn prefetch_whole<T>(value: &T) {
    let start = std::ptr::from_ref(value).cast::<u8>();
    prefetch_line(start);
    prefetch_line(start.wrapping_add(size_of::<T>() - 1));
}

/// Starts to load the cache line in which `value` begins.
#[inline(always)]
pub(super) fn prefetch<T>(value: &T) {
    prefetch_line(std::ptr::from_ref(value).cast());
}

#[inline(always)]
fn prefetch_line(address: *const u8) {
    #[cfg(target_arch = "x86_64")]
    #[expect(unsafe_code, reason = "the engines wait on memory, and there is no safe prefetch")]
    // SAFETY: every x86-64 processor has SSE, and a prefetch changes nothing.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(address.cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = address;
}
