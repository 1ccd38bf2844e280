//! The base case under a rule that is stepped by lookups. Turning bit planes into patches and back
//! costs more than the step, so both ways are remembered.

use bytemuck::Zeroable;
use fearless_simd::Simd;

use super::entries::BATCH;
use super::store::NodeStore;
use crate::engine::kernel::lookup::{Lookup, MOST_SQUARES, Memo, PatchSquare};
use crate::pattern::MAX_DEPTH;
use crate::pattern::tree::{Leaf, PlaneIds, Quarters, Tree};

#[derive(Default)]
pub(crate) struct LeafSquares {
    /// The collections of leaves and the renumberings of patches so far. Either voids all else.
    numbering: (u64, u64),
    squares: Memo<u32, PatchSquare, 15>,
    leaves: Memo<PatchSquare, u32, 15>,
    buffers: Option<Box<Buffers>>,
}

#[derive(Zeroable)]
struct Buffers {
    fours: [[PatchSquare; 4]; BATCH],
    middles: [PatchSquare; BATCH],
    planes: [Leaf; BATCH * MAX_DEPTH],
}

const _: () = assert!(BATCH <= MOST_SQUARES);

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
        self.follow((self.numbering.0, lookup.make_room()));
        batch.as_flattened().iter().for_each(|leaf| self.squares.prefetch(leaf));
        let Buffers { fours, middles, planes } =
            &mut **self.buffers.get_or_insert_with(|| Box::new(Buffers::zeroed()));
        let (fours, middles) = (&mut fours[..batch.len()], &mut middles[..batch.len()]);
        for (square, &leaf) in fours.as_flattened_mut().iter_mut().zip(batch.as_flattened()) {
            *square = match self.squares.get(&leaf) {
                Some(square) => square,
                None => self.squares.insert(leaf, read(store, lookup, leaf)),
            };
        }
        lookup.advance_squares(fours, generations as usize, middles);
        middles.iter().for_each(|square| self.leaves.prefetch(square));

        let (depth, mut unknown, mut count) = (store.depth(), [0; BATCH], 0);
        for (at, (result, square)) in results.iter_mut().zip(&*middles).enumerate() {
            let is_known;
            (*result, is_known) = self.leaves.peek(square);
            (unknown[count], count) = (at as u8, count + usize::from(!is_known));
        }
        if count == 0 {
            return Some(());
        }
        let (mut ids, mut leaves) = ([0; BATCH * MAX_DEPTH], [0; BATCH]);
        for (&at, planes) in unknown[..count].iter().zip(planes.chunks_mut(depth)) {
            lookup.write_square(middles[usize::from(at)], planes);
        }
        store.planes.intern_each(simd, |at| planes[at], &mut ids[..count * depth])?;
        for (leaf, ids) in planes.iter_mut().zip(ids[..count * depth].chunks(depth)) {
            let mut all = PlaneIds::default();
            all[..depth].copy_from_slice(ids);
            *leaf = bytemuck::cast(all);
        }
        store.leaves.intern_each(simd, |at| planes[at], &mut leaves[..count])?;
        for (&at, leaf) in unknown[..count].iter().zip(leaves) {
            let square = middles[usize::from(at)];
            self.squares.insert(leaf, square);
            results[usize::from(at)] = self.leaves.insert(square, leaf);
        }
        Some(())
    }
}

#[inline(never)]
fn read(store: &NodeStore, lookup: &mut Lookup, leaf: u32) -> PatchSquare {
    let mut planes = [Leaf::EMPTY; MAX_DEPTH];
    for (plane, id) in planes[..store.depth()].iter_mut().zip(store.plane_ids(leaf)) {
        *plane = *store.planes.get(id);
    }
    lookup.square_of(&planes[..store.depth()])
}
