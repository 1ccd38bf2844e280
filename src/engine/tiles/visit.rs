//! Visits a list of tiles: writes each one's future, and wakes those that see it change.

use fearless_simd::{Select, Simd, SimdMask};

use super::batch::Batch;
use super::map::Links;
use super::regions::VOID;
use super::tile::{Changes, MARGIN, Tile, first_shared_row, hash_of_cells, shared_columns};
use super::tile_set::{TileSet, numbers_in};
use super::transpose::{Lanes, MOST_LANES};
use crate::engine::kernel::block::{Block, Scratch};
use crate::engine::kernel::block_kernel::BlockRun;
use crate::engine::kernel::circuit::Life;
use crate::engine::kernel::prefetch;

/// What all the visits of a step read.
#[derive(Clone, Copy)]
pub(super) struct Sources<'a> {
    pub(super) run: BlockRun<'a>,
    pub(super) tiles: &'a [Tile],
    pub(super) links: &'a [Links],
    /// These tiles are hashed once they are written. They are in order.
    pub(super) watched: &'a [u32],
}

/// One thread's part of the tiles to visit.
pub(super) struct Share<'a> {
    pub(super) numbers: &'a [u32],
    /// The part of the layer that it may write, and the number of the first tile there.
    pub(super) tiles: &'a mut [Tile],
    pub(super) first: u32,
    pub(super) woken: &'a mut TileSet,
}

/// One thread's working memory.
pub(super) struct Visitor<V: Lanes> {
    simd: V::Simd,
    planes: Vec<Batch<V>>,
    scratch: Scratch<V>,
    /// The tiles whose changes reach a neighbour that does not exist yet.
    pub(super) spreading: Vec<(u32, Changes)>,
    pub(super) hashes: Vec<u64>,
}

impl<V: Lanes> Visitor<V> {
    pub(super) fn new(simd: V::Simd, depth: usize) -> Self {
        let planes = vec![Batch::new(simd); depth];
        Self { simd, planes, scratch: Scratch::NONE, spreading: Vec::new(), hashes: Vec::new() }
    }

    #[inline(never)]
    pub(super) fn visit<const LAYER: usize>(&mut self, sources: Sources, share: Share) {
        let (Self { simd, planes, scratch, spreading, hashes }, mut share) = (self, share);
        simd.vectorize(
            #[inline(always)]
            || {
                for first in (0..share.numbers.len()).step_by(V::LEN) {
                    let numbers = &share.numbers[first..];
                    // Both arms make the same call. The first lets the compiler drop the loops over planes.
                    let buffers = (*simd, &mut *scratch, &mut *spreading);
                    match &mut planes[..] {
                        planes @ [_] => {
                            visit::<V, LAYER>(buffers, planes, sources, &mut share, numbers)
                        }
                        planes => visit::<V, LAYER>(buffers, planes, sources, &mut share, numbers),
                    }
                }
                let own =
                    &sources.watched[sources.watched.partition_point(|&it| it < share.first)..];
                for &number in own {
                    let start = (number - share.first) as usize * planes.len();
                    let Some(tile) = share.tiles.get(start..start + planes.len()) else { break };
                    hashes.push(hash_of_cells(tile));
                }
            },
        );
    }
}

/// Visits as many of `numbers` as there are lanes.
#[inline(always)]
fn visit<V: Lanes, const LAYER: usize>(
    (simd, scratch, spreading): (V::Simd, &mut Scratch<V>, &mut Vec<(u32, Changes)>),
    planes: &mut [Batch<V>],
    sources: Sources,
    share: &mut Share,
    numbers: &[u32],
) {
    let (mut readers, depth) = ([[VOID; MOST_LANES]; 4], planes.len());
    for (plane, batch) in planes.iter_mut().enumerate() {
        #[expect(clippy::needless_range_loop, reason = "the lane indexes four lists")]
        for lane in 0..V::LEN {
            let number = numbers.get(lane).copied().unwrap_or(VOID);
            let [beside, stacked, across] = sources.links[number as usize][LAYER];
            [readers[0][lane], readers[1][lane], readers[2][lane], readers[3][lane]] =
                [number, beside, stacked, across];
            let tile = |number: u32| &sources.tiles[number as usize * depth + plane];
            batch.load::<LAYER>(
                simd,
                lane,
                [tile(number), tile(beside), tile(stacked), tile(across)],
            );
        }
        batch.transpose_in();
    }
    match planes {
        [batch] if sources.run.block_kernel.is_life() => {
            for done in 0..sources.run.generations as usize {
                // Each generation hides the wait for a part of the tiles that are needed next.
                for lane in done * V::LEN / MARGIN..(done + 1) * V::LEN / MARGIN {
                    if let Some(&number) = numbers.get(lane) {
                        share.tiles[(number - share.first) as usize].prefetch();
                    }
                    if let Some(&number) = numbers.get(V::LEN + lane) {
                        sources.tiles[number as usize].prefetch();
                        let [_, stacked, _] = sources.links[number as usize][LAYER];
                        prefetch(&sources.tiles[stacked as usize].0[first_shared_row(1 - LAYER)]);
                    }
                }
                batch.step(&Life, done);
            }
        }
        _ => sources.run.advance(simd, planes, scratch),
    }
    let [mut anywhere, mut edge] = [[V::zeros(simd); MOST_LANES]; 2];
    for (plane, batch) in planes.iter_mut().enumerate() {
        batch.transpose_out();
        for (lane, &number) in (0..V::LEN).zip(numbers) {
            let tile = &mut share.tiles[(number - share.first) as usize * depth + plane];
            let differences = batch.store::<LAYER>(simd, lane, tile);
            anywhere[lane] |= differences.0;
            edge[lane] |= differences.1;
        }
    }
    let (anywhere, edge, side) = (V::unions(&anywhere), V::unions(&edge), shared_columns(LAYER));
    let changes = [anywhere, anywhere & side, edge, edge & side];
    // This has no branches, because changes at an edge cannot be predicted.
    let (void, mut missing) = (V::splat(simd, VOID), 0);
    for (readers, changes) in readers.iter_mut().zip(changes) {
        let (all, is_same) = (V::from_slice(simd, &readers[..V::LEN]), changes.simd_eq(0));
        missing |= all.simd_eq(void).to_bitmask() & !is_same.to_bitmask();
        is_same.select(void, all).store_slice(&mut readers[..V::LEN]);
        share.woken.insert_all(&readers[..V::LEN]);
    }
    for lane in numbers_in(0, missing).map(|lane| lane as usize) {
        spreading.push((numbers[lane], changes.map(|changes| changes[lane] != 0)));
    }
}
