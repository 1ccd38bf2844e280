//! The recursion that gives a node's middle, some generations on.
//!
//! A node of level `n` can leap 2^(n-2) generations, in two halves: first its nine overlapping
//! squares of the level below, and then the four squares that their results make. Fewer generations
//! are a hop, in which the second half does the remainder, or nothing. So any number of generations
//! takes one pass.
//!
//! Most of the time would go to waiting for memory. So nodes are worked out in batches, which go
//! through each stage together, and their waits overlap.
//!
//! To stop, the recursion unwinds and pins the nodes that it was using. All that it finished is in
//! the tables, so starting again from the top finds its way back in one batch a level.

use bytemuck::{Pod, Zeroable};
use fearless_simd::Simd;

use super::base_case::BaseCase;
use super::entries::{BATCH, FROM_ODD, UNKNOWN};
use super::store::{Level, NodeStore};
use crate::engine::kernel::prefetch_whole;
use crate::pattern::tree::{BASE_LEVEL, Node, Quarters};
use crate::task::Budget;

/// The clock is read after about this many nodes have been finished.
const NODES_PER_CLOCK_CHECK: usize = 1024;
/// This stands for a result while its node is being put in a batch, so that it is put there once.
const CLAIMED: u32 = UNKNOWN - 1;

/// The working memory of one level of the recursion.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Frame {
    /// The places, among the nodes asked for, of those with no result yet.
    missing: [u32; 9 * BATCH],
    /// The batch: its nodes, the entries that keep their results, and those results.
    nodes: [u32; BATCH],
    entries: [u32; BATCH],
    results: [u32; BATCH],
    stages: Stages,
}

/// What each node of a batch turns into, one level down.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Stages {
    nine: [[u32; 9]; BATCH],
    halfway: [[u32; 9]; BATCH],
    four: [[u32; 4]; BATCH],
    quarters: [Quarters; BATCH],
}

pub(crate) struct Leaper<'a, S: Simd> {
    simd: S,
    store: &'a mut NodeStore,
    base_case: BaseCase<'a, S>,
    pins: &'a mut Vec<Node>,
    budget: Budget,
    finished: usize,
    keys: [Quarters; 5 * BATCH],
    ids: [u32; 5 * BATCH],
}

/// Returns the five squares that straddle four others: north, west, middle, east and south.
#[inline(always)]
fn between([nw, ne, sw, se]: [Quarters; 4]) -> [Quarters; 5] {
    [
        [nw[1], ne[0], nw[3], ne[2]],
        [nw[2], nw[3], sw[0], sw[1]],
        [nw[3], ne[2], sw[1], se[0]],
        [ne[2], ne[3], se[0], se[1]],
        [sw[1], se[0], sw[3], se[2]],
    ]
}

/// Returns the four 2 × 2 squares in a 3 × 3 one.
#[inline(always)]
fn overlapping([a, b, c, d, e, f, g, h, i]: [u32; 9]) -> [Quarters; 4] {
    [[a, b, d, e], [b, c, e, f], [d, e, g, h], [e, f, h, i]]
}

impl Level {
    /// A leap's entry is its node, and a hop has one of its own.
    #[inline(always)]
    fn result<const IS_LEAP: bool>(&mut self, entry: u32) -> &mut u32 {
        if IS_LEAP {
            &mut self.branches.get_mut(entry).result
        } else {
            &mut self.hops.get_mut(entry).result
        }
    }

    #[inline(always)]
    fn sixteenths(&self, [nw, ne, sw, se]: Quarters) -> [Quarters; 4] {
        let table = &self.branches;
        [
            table.get(nw).quarters,
            table.get(ne).quarters,
            table.get(sw).quarters,
            table.get(se).quarters,
        ]
    }
}

impl<'a, S: Simd> Leaper<'a, S> {
    pub(crate) fn new(
        simd: S,
        store: &'a mut NodeStore,
        base_case: BaseCase<'a, S>,
        pins: &'a mut Vec<Node>,
        budget: Budget,
    ) -> Self {
        let (keys, ids) = ([[0; 4]; _], [0; _]);
        Self { simd, store, base_case, pins, budget, finished: 0, keys, ids }
    }

    /// Returns the node's middle after `generations`, or `None` if the budget ran out or a table
    /// filled up.
    pub(crate) fn advance(
        &mut self,
        frames: &mut Vec<Frame>,
        node: Node,
        generations: u64,
    ) -> Option<u32> {
        let (levels, mut result) = (usize::from(node.level - BASE_LEVEL) + 1, [0]);
        frames.resize(levels, Frame::zeroed());
        self.advance_all(frames, &[node.id], generations, &mut result).map(|()| result[0])
    }

    /// There is a frame for each level from the base up to that of `ids`.
    #[inline(always)]
    fn advance_all(
        &mut self,
        frames: &mut [Frame],
        ids: &[u32],
        generations: u64,
        results: &mut [u32],
    ) -> Option<()> {
        let level = level_of(frames.len() - 1);
        let outcome = if 1u64.checked_shl(u32::from(level) - 2) == Some(generations) {
            self.recall_or_work_out::<true>(frames, ids, generations, results)
        } else {
            self.recall_or_work_out::<false>(frames, ids, generations, results)
        };
        outcome.or_else(|| self.pin(level, ids))
    }

    #[cold]
    fn pin(&mut self, level: u8, ids: &[u32]) -> Option<()> {
        self.pins.extend(ids.iter().map(|&id| Node { level, id }));
        None
    }

    #[inline(never)]
    fn recall_or_work_out<const IS_LEAP: bool>(
        &mut self,
        frames: &mut [Frame],
        ids: &[u32],
        generations: u64,
        results: &mut [u32],
    ) -> Option<()> {
        self.simd.vectorize(
            #[inline(always)]
            || {
                let (frame, below) = frames.split_last_mut()?;
                let level = level_of(below.len());
                let tables = self.store.level_mut(level);
                if !IS_LEAP {
                    let key = |at: usize| (ids[at], if ids[at] == 0 { 0 } else { generations });
                    tables.hops.intern_each(self.simd, key, results)?;
                }
                // Until its result is known, a node's place in `results` holds its entry.
                let mut count = 0;
                for ((place, &id), result) in (0..).zip(ids).zip(&mut *results) {
                    let entry = if IS_LEAP { id } else { *result };
                    let known = *tables.result::<IS_LEAP>(entry);
                    *result = std::hint::select_unpredictable(known == UNKNOWN, entry, known);
                    frame.missing[count] = place;
                    count += usize::from(known == UNKNOWN);
                }
                let mut waiting = frame.missing[..count].iter().map(|&place| place as usize);
                while waiting.len() > 0 {
                    let (tables, mut size) = (self.store.level_mut(level), 0);
                    while size < BATCH
                        && let Some(place) = waiting.next()
                    {
                        (frame.nodes[size], frame.entries[size]) = (ids[place], results[place]);
                        let known = tables.result::<IS_LEAP>(results[place]);
                        size += usize::from(*known == UNKNOWN);
                        *known = CLAIMED.min(*known);
                    }
                    let (found, entries) = (&mut frame.results[..size], &frame.entries[..size]);
                    let nodes = &frame.nodes[..size];
                    let outcome =
                        self.work_out(&mut frame.stages, below, nodes, generations, found);
                    let tables = self.store.level_mut(level);
                    for (&entry, &result) in entries.iter().zip(&*found) {
                        *tables.result::<IS_LEAP>(entry) = outcome.map_or(UNKNOWN, |()| result);
                    }
                    outcome?;
                    self.check_the_clock(size)?;
                }
                let tables = self.store.level_mut(level);
                for &place in &frame.missing[..count] {
                    let result = &mut results[place as usize];
                    *result = *tables.result::<IS_LEAP>(*result);
                }
                Some(())
            },
        )
    }

    #[inline(always)]
    fn check_the_clock(&mut self, finished: usize) -> Option<()> {
        self.finished += finished;
        if self.finished < NODES_PER_CLOCK_CHECK {
            return Some(());
        }
        self.finished = 0;
        (!self.budget.is_spent()).then_some(())
    }

    /// Works out a batch of nodes, which are one level above `frames`.
    #[inline(never)]
    fn work_out(
        &mut self,
        stages: &mut Stages,
        frames: &mut [Frame],
        nodes: &[u32],
        generations: u64,
        results: &mut [u32],
    ) -> Option<()> {
        self.simd.vectorize(
            #[inline(always)]
            || {
                let (level, size) = (level_of(frames.len()), nodes.len());
                let (quarters, branches) =
                    (&mut stages.quarters[..size], &self.store.level(level).branches);
                for (quarters, &id) in quarters.iter_mut().zip(nodes) {
                    *quarters = branches.get(id).quarters;
                }
                if level == BASE_LEVEL {
                    return self.base_case.advance_all(self.store, quarters, generations, results);
                }
                let below = level - 1;
                let half = 1u64.checked_shl(u32::from(below) - 2).unwrap_or(u64::MAX);
                let first =
                    if generations & FROM_ODD == 0 { generations.min(half) } else { generations };
                let (nine, halfway) = (&mut stages.nine[..size], &mut stages.halfway[..size]);
                self.nine_squares(below, quarters, nine)?;
                let nine = nine.as_flattened();
                self.advance_all(frames, nine, first, halfway.as_flattened_mut())?;
                for (keys, &halfway) in self.keys.as_chunks_mut().0.iter_mut().zip(&*halfway) {
                    *keys = overlapping(halfway);
                }
                let second = if first == generations {
                    self.middles(below - 1, quarters.as_flattened_mut())
                } else {
                    let four = stages.four[..size].as_flattened_mut();
                    let table = &mut self.store.level_mut(below).branches;
                    table.intern_each(self.simd, |at| self.keys[at], four).and_then(|()| {
                        let rest = generations - first;
                        self.advance_all(frames, four, rest, quarters.as_flattened_mut())
                    })
                };
                let table = &mut self.store.level_mut(below).branches;
                second
                    .and_then(|()| table.intern_each(self.simd, |at| quarters[at], results))
                    .or_else(|| self.pin(below, nine))
            },
        )
    }

    #[inline(always)]
    fn nine_squares(
        &mut self,
        level: u8,
        quarters: &[Quarters],
        nine: &mut [[u32; 9]],
    ) -> Option<()> {
        let tables = self.store.level_mut(level);
        for &id in quarters.as_flattened() {
            prefetch_whole(tables.branches.get(id));
        }
        for (keys, &quarters) in self.keys.as_chunks_mut().0.iter_mut().zip(quarters) {
            *keys = between(tables.sixteenths(quarters));
        }
        let ids = &mut self.ids[..5 * quarters.len()];
        tables.branches.intern_each(self.simd, |at| self.keys[at], ids)?;
        for ((nine, &[nw, ne, sw, se]), &[n, w, middle, e, s]) in
            nine.iter_mut().zip(quarters).zip(ids.as_chunks().0)
        {
            *nine = [nw, n, ne, w, middle, e, sw, s, se];
        }
        Some(())
    }

    /// Finds the node in the middle of each of the keys, which are squares of four nodes of `level`.
    #[inline(always)]
    fn middles(&mut self, level: u8, middles: &mut [u32]) -> Option<()> {
        let squares = &mut self.keys[..middles.len()];
        if level < BASE_LEVEL {
            for (squares, middles) in squares.chunks(BATCH).zip(middles.chunks_mut(BATCH)) {
                self.base_case.advance_all(self.store, squares, 0, middles)?;
            }
            return Some(());
        }
        let tables = self.store.level_mut(level);
        for square in &mut *squares {
            *square = between(tables.sixteenths(*square))[2];
        }
        tables.branches.intern_each(self.simd, |at| squares[at], middles)
    }
}

/// Returns the level that has this many below it, above the leaves.
#[inline(always)]
fn level_of(below: usize) -> u8 {
    BASE_LEVEL + below as u8
}
