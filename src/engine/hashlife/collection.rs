//! Garbage collection, in slices, with the present generation readable throughout.
//!
//! A node's quarters and results are all one level down. So marking is one pass over the levels from
//! the top, with no recursion, and moving is one from the bottom: each level's survivors are copied
//! to new tables, where a node's number is the count of marks before it.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::entries::{Branch, Hop, UNKNOWN};
use super::marks::Marks;
use super::store::{Level, NodeStore};
use super::table::InternTable;
use crate::engine::Halt;
use crate::pattern::tree::{LEAF_LEVEL, Leaf, Node, Tree};

const SLICE: usize = 1 << 14;
/// This includes the node's share of an index.
const BYTES_A_NODE: usize = 40;

enum CollectionPhase {
    Marking,
    /// The two new tables are of leaves and of their bit planes.
    MovingLeaves(Box<[InternTable<Leaf>; 2]>),
    Moving(Level),
}

pub(crate) struct GarbageCollection {
    /// Nodes that an interrupted step is using. They stay, with their results.
    pins: Vec<Node>,
    /// Every survivor keeps its results, if they all fit in this many bytes.
    room_for_results: Option<usize>,
    /// The marks of each level, from the leaves up.
    marks: Vec<Marks>,
    plane_marks: Marks,
    /// How many hops of each level may survive.
    hop_counts: Vec<usize>,
    phase: CollectionPhase,
    level: u8,
    cursor: usize,
}

fn index(level: u8) -> usize {
    usize::from(level - LEAF_LEVEL)
}

impl GarbageCollection {
    pub(crate) fn new(store: &NodeStore, pins: Vec<Node>, room_for_results: Option<usize>) -> Self {
        let branches = store.levels.iter().map(|level| level.branches.len());
        let mut marks: Vec<_> =
            [store.leaves.len()].into_iter().chain(branches).map(Marks::new).collect();
        marks[index(store.root.level)].set(store.root.id);
        for &pin in &pins {
            marks[index(pin.level)].set(pin.id);
            marks[index(pin.level - 1)].set(store.branch(pin).result);
        }
        Self {
            pins,
            room_for_results,
            hop_counts: vec![0; marks.len()],
            marks,
            plane_marks: Marks::new(store.planes.len()),
            phase: CollectionPhase::Marking,
            level: store.top_level(),
            cursor: 0,
        }
    }

    /// Does one slice, and says whether it was the last. After a failure it can be tried again.
    pub(crate) fn work(&mut self, store: &mut NodeStore) -> Result<bool, Halt> {
        let lengths = match self.level {
            LEAF_LEVEL => [store.leaves.len(), store.planes.len()],
            level => [store.level(level).branches.len(), store.level(level).hops.len()],
        };
        if lengths.iter().all(|&len| self.cursor >= len) {
            return self.next_level(store);
        }
        let [nodes, hops] =
            lengths.map(|len| self.cursor.max(1) as u32..len.min(self.cursor + SLICE) as u32);
        self.cursor += SLICE;
        let (below, marks) = self.marks.split_at_mut(index(self.level));
        let survivors = nodes.filter(|&id| marks[0].has(id));
        match (&mut self.phase, below.last_mut()) {
            (CollectionPhase::MovingLeaves(moved), _) => {
                let ([leaves, planes], marks) = (&mut **moved, &self.plane_marks);
                let renumbered =
                    |id| bytemuck::cast(store.plane_ids(id).map(|id| marks.new_number(id)));
                let leaf =
                    |id| if store.depth() == 1 { *store.leaves.get(id) } else { renumbered(id) };
                survivors.for_each(|id| leaves.push(leaf(id)));
                // At this level, the second table is of planes.
                hops.filter(|&id| marks.has(id)).for_each(|id| planes.push(*store.planes.get(id)));
            }
            (CollectionPhase::Marking, None) if store.depth() > 1 => {
                survivors
                    .flat_map(|id| store.plane_ids(id))
                    .for_each(|id| self.plane_marks.set(id));
            }
            (CollectionPhase::Moving(moved), _) => {
                let (_, below) = store.stale_level.as_ref().expect("the level below has moved");
                move_slice(store.level(self.level), survivors, hops, [below, &marks[0]], moved);
            }
            (CollectionPhase::Marking, Some(below)) => {
                let (level, keeps_results) =
                    (store.level(self.level), self.room_for_results.is_some());
                for branch in survivors.map(|id| level.branches.get(id)) {
                    branch.quarters.into_iter().for_each(|id| below.set(id));
                    below.set(if keeps_results { branch.result } else { UNKNOWN });
                }
                let pins = self.pins.iter().filter(|pin| pin.level == self.level);
                let pinned: FxHashSet<_> = pins.map(|pin| pin.id).collect();
                for hop in hops.map(|id| level.hops.get(id)).filter(|hop| marks[0].has(hop.node)) {
                    self.hop_counts[index(self.level)] += 1;
                    if keeps_results || pinned.contains(&hop.node) {
                        below.set(hop.result);
                    }
                }
            }
            (_, None) => {}
        }
        Ok(false)
    }

    fn next_level(&mut self, store: &mut NodeStore) -> Result<bool, Halt> {
        if matches!(self.phase, CollectionPhase::Marking) {
            if self.level == LEAF_LEVEL {
                return self.finish_marking(store).map(|()| false);
            }
            self.marks[index(self.level)].close();
            (self.level, self.cursor) = (self.level - 1, 0);
            return Ok(false);
        }
        // Levels that have been added since the start are still empty.
        let above = index(self.level) + 1;
        let is_last = above == self.marks.len();
        let next = if is_last {
            CollectionPhase::Marking
        } else {
            CollectionPhase::Moving(Level::with_room(
                self.marks[above].count,
                self.hop_counts[above],
            )?)
        };
        match std::mem::replace(&mut self.phase, next) {
            CollectionPhase::MovingLeaves(moved) => [store.leaves, store.planes] = *moved,
            CollectionPhase::Moving(moved) => *store.level_mut(self.level) = moved,
            CollectionPhase::Marking => {}
        }
        if store.root.level == self.level {
            store.root.id = self.marks[index(self.level)].new_number(store.root.id);
        }
        let marks = std::mem::take(&mut self.marks[index(self.level)]);
        store.stale_level = (!is_last).then_some((self.level + 1, marks));
        (self.level, self.cursor) = (self.level + 1, 0);
        Ok(is_last)
    }

    fn finish_marking(&mut self, store: &NodeStore) -> Result<(), Halt> {
        if self.marks[0].count == 0 {
            self.marks[0].close();
            self.plane_marks.close();
        }
        let survivors = self
            .marks
            .iter()
            .chain([&self.plane_marks])
            .map(|marks| marks.count)
            .chain(self.hop_counts.iter().copied());
        if self.room_for_results.is_some_and(|room| survivors.sum::<usize>() > room / BYTES_A_NODE)
        {
            *self = Self::new(store, std::mem::take(&mut self.pins), None);
        } else {
            let tables = [
                InternTable::with_room(self.marks[0].count)?,
                InternTable::with_room(self.plane_marks.count)?,
            ];
            (self.phase, self.cursor) = (CollectionPhase::MovingLeaves(Box::new(tables)), 0);
        }
        Ok(())
    }
}

/// Copies survivors to the new tables. A result is kept if its node survives for any reason.
fn move_slice(
    level: &Level,
    survivors: impl Iterator<Item = u32>,
    hops: Range<u32>,
    [below, marks]: [&Marks; 2],
    moved: &mut Level,
) {
    for id in survivors {
        let Branch { quarters, result, population } = *level.branches.get(id);
        let (quarters, result) =
            (quarters.map(|id| below.new_number(id)), below.new_number(result));
        moved.branches.push(Branch { quarters, result, population });
        if population == u32::MAX {
            moved.large_populations.insert(marks.new_number(id), level.large_populations[&id]);
        }
    }
    for hop in hops.map(|id| *level.hops.get(id)) {
        if marks.has(hop.node) && below.has(hop.result) {
            let (node, result) = (marks.new_number(hop.node), below.new_number(hop.result));
            moved.hops.push(Hop { node, result, ..hop });
        }
    }
}
