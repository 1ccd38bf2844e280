//! The base case under a rule that is stepped by lookups. Turning bit planes into patches and back
//! costs more than the step, so both ways are remembered.

use fearless_simd::Simd;

use super::store::NodeStore;
use super::table::AnyTable;
use crate::engine::kernel::lookup::{Lookup, Memo, PatchSquare};
use crate::pattern::MAX_DEPTH;
use crate::pattern::tree::{Leaf, PlaneIds, Quarters, Tree};

#[derive(Default)]
pub(crate) struct LeafSquares {
    /// The collections of leaves and the renumberings of patches so far. Either voids all else.
    numbering: (u64, u64),
    squares: Memo<u32, PatchSquare, 15>,
    leaves: Memo<PatchSquare, u32, 15>,
}

impl LeafSquares {
    pub(crate) fn follow_collections(&mut self, collections: u64) {
        self.follow((collections, self.numbering.1));
    }

    #[inline(always)]
    fn follow(&mut self, numbering: (u64, u64)) {
        if self.numbering != numbering {
            *self = Self { numbering, ..Self::default() };
        }
    }

    /// Advances a batch. Returns `None` if a table filled up.
    #[inline(always)]
    pub(crate) fn advance_all<S: Simd>(
        &mut self,
        simd: S,
        (store, lookup): (&mut NodeStore, &mut Lookup),
        batch: &[Quarters],
        generations: u64,
        results: &mut [u32],
    ) -> Option<()> {
        batch.as_flattened().iter().for_each(|leaf| self.squares.prefetch(leaf));
        for (result, &leaves) in results.iter_mut().zip(batch) {
            if store.leaves.is_full() || store.planes.is_full() {
                return None;
            }
            *result = self.advance(simd, (store, lookup), leaves, generations);
        }
        Some(())
    }

    /// Returns the leaf in the middle of four, up to eight generations later.
    #[inline(always)]
    fn advance<S: Simd>(
        &mut self,
        simd: S,
        (store, lookup): (&mut NodeStore, &mut Lookup),
        leaves: Quarters,
        generations: u64,
    ) -> u32 {
        self.follow((self.numbering.0, lookup.make_room()));
        let mut four = [PatchSquare::default(); 4];
        for (square, leaf) in four.iter_mut().zip(leaves) {
            *square = self.squares.get(&leaf).unwrap_or_else(|| self.read(store, lookup, leaf));
        }
        let square = lookup.advance_squares(four, generations as usize);
        if let Some(leaf) = self.leaves.get(&square) {
            return leaf;
        }
        let (mut planes, mut ids, depth) =
            ([Leaf::EMPTY; MAX_DEPTH], PlaneIds::default(), store.depth());
        lookup.write_square(square, &mut planes[..depth]);
        for (hash, plane) in ids.iter_mut().zip(&planes[..depth]) {
            *hash = store.planes.prefetch_bucket(plane);
        }
        for (id, plane) in ids.iter_mut().zip(&planes[..depth]) {
            *id = store.planes.intern_hashed(simd, plane, *id);
        }
        let leaf = store.leaves.intern(simd, &bytemuck::cast(ids));
        self.squares.insert(leaf, square);
        self.leaves.insert(square, leaf)
    }

    #[inline(never)]
    fn read(&mut self, store: &NodeStore, lookup: &mut Lookup, leaf: u32) -> PatchSquare {
        let planes = store.plane_ids(leaf).map(|id| *store.planes.get(id));
        self.squares.insert(leaf, lookup.square_of(&planes[..store.depth()]))
    }
}
