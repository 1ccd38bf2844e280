//! The ways to write the awake tiles of a layer.

use fearless_simd::{Simd, SimdBase, u32x8};

use super::pair::TilePair;
use super::sites::Sites;
use super::tile::MARGIN;
use crate::engine::kernel::block::{Block, Scratch};
use crate::engine::kernel::block_kernel::{BlockKernel, BlockRun};
use crate::engine::kernel::circuit::Life;

/// Counts the visits to tiles, and then the cells gained and lost if those were asked for.
pub(super) type Written = (usize, Option<[u32; 2]>);

pub(super) trait Stepper {
    fn write_layer<const LAYER: usize>(&mut self, sites: &mut Sites, counts: bool) -> Written;
}

pub(super) struct NarrowLife<S>(pub(super) S);

impl<S: Simd> Stepper for NarrowLife<S> {
    #[inline(always)]
    fn write_layer<const LAYER: usize>(&mut self, sites: &mut Sites, counts: bool) -> Written {
        write_pairs::<S, LAYER>(
            self.0,
            sites,
            counts,
            #[inline(always)]
            |pair| {
                for done in 0..MARGIN as usize {
                    pair.step(&Life, done);
                }
            },
        )
    }
}

pub(super) struct AnyRule<'a, S: Simd> {
    simd: S,
    run: BlockRun<'a>,
    scratch: Scratch<u32x8<S>>,
}

impl<'a, S: Simd> AnyRule<'a, S> {
    pub(super) fn new(simd: S, block_kernel: &'a BlockKernel) -> Self {
        let run = BlockRun { block_kernel, from_odd: false, generations: MARGIN };
        Self { simd, run, scratch: Scratch::NONE }
    }
}

impl<S: Simd> Stepper for AnyRule<'_, S> {
    #[inline(always)]
    fn write_layer<const LAYER: usize>(&mut self, sites: &mut Sites, counts: bool) -> Written {
        let (simd, run, scratch) = (self.simd, self.run, &mut self.scratch);
        write_pairs::<S, LAYER>(
            simd,
            sites,
            counts,
            #[inline(always)]
            |pair| run.advance_by_circuits(simd, std::slice::from_mut(pair), scratch),
        )
    }
}

#[inline(always)]
fn write_pairs<S: Simd, const LAYER: usize>(
    simd: S,
    sites: &mut Sites,
    counts: bool,
    mut advance: impl FnMut(&mut TilePair<S>),
) -> Written {
    let mut counts = counts.then_some([u32x8::splat(simd, 0); 2]);
    let visits = sites.visit_awake::<_, LAYER>(
        simd,
        #[inline(always)]
        |tiles, pair| TilePair::visit::<LAYER>(simd, tiles, pair, &mut counts, &mut advance),
    );
    let Some([gained, lost]) = counts else { return (visits, None) };
    (visits, Some([gained.reduce_sum(), lost.reduce_sum()]))
}
