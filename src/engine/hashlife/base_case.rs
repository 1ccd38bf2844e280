//! The base case of the recursion: four leaves give the leaf in their middle, up to 8 generations on.

use std::sync::{MutexGuard, PoisonError};

use fearless_simd::{Simd, u32x8};

use super::base_block::{middle, of_leaves};
use super::entries::{BATCH, FROM_ODD};
use super::lookup_case::LeafSquares;
use super::store::NodeStore;
use super::table::AnyTable;
use crate::engine::kernel::block::Scratch;
use crate::engine::kernel::block_kernel::{BlockKernel, BlockRun};
use crate::engine::kernel::lookup::Lookup;
use crate::engine::kernel::prefetch;
use crate::pattern::MAX_DEPTH;
use crate::pattern::tree::{Leaf, PlaneIds, Quarters, Tree};

pub(crate) struct BaseCase<'a, S: Simd> {
    simd: S,
    block_kernel: &'a BlockKernel,
    lookup: Option<(MutexGuard<'a, Lookup>, &'a mut LeafSquares)>,
    scratch: Scratch<u32x8<S>>,
    leaves: [Leaf; BATCH],
}

impl<'a, S: Simd> BaseCase<'a, S> {
    pub(crate) fn new(
        simd: S,
        block_kernel: &'a BlockKernel,
        squares: &'a mut LeafSquares,
    ) -> Self {
        let lookup = match block_kernel {
            BlockKernel::Lookup(lookup) => {
                Some((lookup.lock().unwrap_or_else(PoisonError::into_inner), squares))
            }
            BlockKernel::Circuits(_) => None,
        };
        Self { simd, block_kernel, lookup, scratch: Scratch::NONE, leaves: [Leaf::EMPTY; _] }
    }

    /// Advances a batch. Returns `None` if a table filled up.
    #[inline(never)]
    pub(crate) fn advance_all(
        &mut self,
        store: &mut NodeStore,
        batch: &[Quarters],
        generations: u64,
        results: &mut [u32],
    ) -> Option<()> {
        let simd = self.simd;
        simd.vectorize(
            #[inline(always)]
            || {
                if let Some((lookup, squares)) = &mut self.lookup {
                    return squares.advance_all(simd, (store, lookup), batch, generations, results);
                }
                let (block_kernel, from_odd) = (self.block_kernel, generations & FROM_ODD != 0);
                let run = BlockRun { block_kernel, from_odd, generations: generations as u32 };
                for &id in batch.as_flattened() {
                    prefetch(store.leaves.get(id));
                }
                for (leaf, &quarters @ [nw, ne, sw, se]) in self.leaves.iter_mut().zip(batch) {
                    *leaf = if block_kernel.is_life() {
                        let leaves = &store.leaves;
                        let four = [leaves.get(nw), leaves.get(ne), leaves.get(sw), leaves.get(se)];
                        let mut rows = of_leaves(simd, four);
                        run.advance_life(&mut rows);
                        middle(simd, rows)
                    } else {
                        advance_planes(simd, store, quarters, run, &mut self.scratch)?
                    };
                }
                store.leaves.intern_each(simd, |at| self.leaves[at], results)
            },
        )
    }
}

#[inline(never)]
fn advance_planes<S: Simd>(
    simd: S,
    store: &mut NodeStore,
    quarters: Quarters,
    run: BlockRun,
    scratch: &mut Scratch<u32x8<S>>,
) -> Option<Leaf> {
    simd.vectorize(
        #[inline(always)]
        || {
            let (mut planes, depth) =
                ([of_leaves(simd, [&Leaf::EMPTY; 4]); MAX_DEPTH], store.depth());
            for (plane, rows) in planes[..depth].iter_mut().enumerate() {
                *rows = of_leaves(simd, quarters.map(|id| store.plane(id, plane)));
            }
            run.advance_by_circuits(simd, &mut planes[..depth], scratch);
            if depth == 1 {
                return Some(middle(simd, planes[0]));
            }
            if store.planes.is_full() {
                return None;
            }
            let mut ids = PlaneIds::default();
            for (id, &rows) in ids.iter_mut().zip(&planes[..depth]) {
                *id = store.planes.intern(simd, &middle(simd, rows));
            }
            Some(bytemuck::cast(ids))
        },
    )
}
