//! Steps a run of rows by one generation, with the widest vectors that the processor has.

use fearless_simd::{Level, Simd, dispatch};

use super::layout::RowLayout;
use crate::engine::kernel::circuit::{Circuit, Life};
use crate::engine::kernel::program::Program;
use crate::engine::kernel::word::Word;
use crate::engine::kernel::{InstructionSet, Kernel};

impl Kernel {
    /// Writes the next generation of whole rows to `target`. `source` has one more row at each end.
    pub(super) fn step(
        self,
        layout: &RowLayout,
        program: &Program,
        source: &[u8],
        target: &mut [u8],
    ) {
        match self.0 {
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx512(simd) => {
                run::<fearless_simd::u32x16<_>>(simd, layout, program, source, target);
            }
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx2(simd) => {
                run::<fearless_simd::u32x8<_>>(simd, layout, program, source, target);
            }
            InstructionSet::Baseline => dispatch!(Level::baseline(), simd => {
                run::<fearless_simd::u32x4<_>>(simd, layout, program, source, target);
            }),
        }
    }
}

fn run<V: Word>(
    simd: V::Simd,
    layout: &RowLayout,
    program: &Program,
    source: &[u8],
    target: &mut [u8],
) {
    match program {
        Program::Life => simd.vectorize(
            #[inline(always)]
            || step_rows::<V, _>(simd, &Life, layout, source, target),
        ),
        Program::Totals(totals) => simd.vectorize(
            #[inline(always)]
            || step_rows::<V, _>(simd, &{ *totals }, layout, source, target),
        ),
        Program::Shuffle(shuffle) => simd.vectorize(
            #[inline(always)]
            || step_rows::<V, _>(simd, &(**shuffle).clone(), layout, source, target),
        ),
    }
    simd.vectorize(
        #[inline(always)]
        || {
            // Every arm makes the same call. The constants let the compiler unroll the common cases.
            match layout.planes {
                1 => {}
                2 => fade::<V>(simd, layout, 2, source, target),
                3 => fade::<V>(simd, layout, 3, source, target),
                4 => fade::<V>(simd, layout, 4, source, target),
                planes => fade::<V>(simd, layout, planes, source, target),
            }
            layout.refresh_ghosts(target);
        },
    );
}

/// Walks down one column of vectors at a time, so that row sums stay in registers.
#[inline(always)]
fn step_rows<V: Word, C: Circuit<V>>(
    simd: V::Simd,
    circuit: &C,
    layout: &RowLayout,
    source: &[u8],
    target: &mut [u8],
) {
    let stride = layout.stride;
    let (opening, rest) = source.split_at(2 * stride);
    let rest = &rest[..target.len()];
    for x in (0..layout.strip).step_by(V::BYTES) {
        let (mut above, _) = read(simd, circuit, opening, x);
        let (mut upper, mut upper_alive) = read(simd, circuit, opening, stride + x);
        // This avoids `chunks_exact`, whose division shows in the profile.
        let (mut sources, mut targets) = (rest, &mut *target);
        while sources.len() >= 2 * stride {
            let (source, target);
            (source, sources) = sources.split_at(2 * stride);
            (target, targets) = targets.split_at_mut(2 * stride);
            let (lower, lower_alive) = read(simd, circuit, source, x);
            let (below, below_alive) = read(simd, circuit, source, stride + x);
            let next = circuit.pair([above, upper, lower, below], [upper_alive, lower_alive]);
            next[0].store_bytes(&mut target[x + 1..]);
            next[1].store_bytes(&mut target[stride + x + 1..]);
            (above, upper, upper_alive) = (lower, below, below_alive);
        }
        if !sources.is_empty() {
            let (lower, _) = read(simd, circuit, sources, x);
            let [next, _] = circuit.pair([above, upper, lower, lower], [upper_alive; 2]);
            next.store_bytes(&mut targets[x + 1..]);
        }
    }
}

/// Returns each cell's sum with its left and right neighbours, and the cells themselves.
#[inline(always)]
fn read<V: Word, C: Circuit<V>>(simd: V::Simd, circuit: &C, rows: &[u8], at: usize) -> (C::Sum, V) {
    let bytes = &rows[at..][..V::BYTES + 2];
    let (west, centre) = (V::load_bytes(simd, bytes), V::load_bytes(simd, &bytes[1..]));
    (circuit.sum(west, centre, V::load_bytes(simd, &bytes[2..])), centre)
}

/// Ages the fading cells of a Generations rule. The target's first plane comes in as the cells that
/// the circuit would have alive.
#[inline(always)]
fn fade<V: Word>(
    simd: V::Simd,
    layout: &RowLayout,
    planes: usize,
    source: &[u8],
    target: &mut [u8],
) {
    let RowLayout { stride, plane_bytes, strip, oldest, .. } = *layout;
    let zeros = V::zeros(simd);
    for (before, after) in source[stride..].chunks(stride).zip(target.chunks_mut(stride)) {
        for x in (1..=strip).step_by(V::BYTES) {
            let (mut fading, mut is_early) = (zeros, zeros);
            for plane in 1..planes {
                let age = V::load_bytes(simd, &before[plane * plane_bytes + x..]);
                fading |= age;
                is_early |= age ^ zeros.filled(oldest >> (plane - 1) & 1 == 1);
            }
            let wanted = V::load_bytes(simd, &after[x..]);
            let mut carry = fading | (V::load_bytes(simd, &before[x..]) & !wanted);
            (wanted & !fading).store_bytes(&mut after[x..]);
            for plane in 1..planes {
                let age = V::load_bytes(simd, &before[plane * plane_bytes + x..]);
                ((age ^ carry) & is_early).store_bytes(&mut after[plane * plane_bytes + x..]);
                carry &= age;
            }
        }
    }
}
