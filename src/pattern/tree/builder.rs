use std::hash::{BuildHasher, Hash};

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{BASE_LEVEL, Leaf, Node, PlaneIds, Quadtree, Quarters, TOP_LEVEL, lone_middle};
use crate::pattern::MAX_DEPTH;

/// A map with this many items is split, because one large map would stall a frame each time it grew.
const MOST_IN_ONE_MAP: usize = 50_000;
const SHARDS: usize = 256;

/// Builds a [`Quadtree`] node by node. Adding a node that is there already returns its number.
pub(crate) struct TreeBuilder {
    depth: usize,
    leaves: Numbering<Leaf>,
    plane_ids: Numbering<PlaneIds>,
    levels: Vec<Numbering<Quarters>>,
}

struct Numbering<T> {
    list: Vec<T>,
    shards: Vec<FxHashMap<T, u32>>,
}

impl<T: Copy + Default + Eq + Hash> Default for Numbering<T> {
    fn default() -> Self {
        Self { list: vec![T::default()], shards: vec![[(T::default(), 0)].into_iter().collect()] }
    }
}

impl<T: Copy + Eq + Hash> Numbering<T> {
    fn number(&mut self, item: T) -> u32 {
        let shard_of = |item: T| (FxBuildHasher.hash_one(item) >> 16) as usize % SHARDS;
        if self.list.len() == MOST_IN_ONE_MAP && self.shards.len() == 1 {
            self.shards = vec![FxHashMap::default(); SHARDS];
            for (number, &item) in (0..).zip(&self.list) {
                self.shards[shard_of(item)].insert(item, number);
            }
        }
        let shard = if self.shards.len() == 1 { 0 } else { shard_of(item) };
        *self.shards[shard].entry(item).or_insert_with(|| {
            self.list.push(item);
            self.list.len() as u32 - 1
        })
    }
}

impl TreeBuilder {
    /// `depth` is the number of bits in a state.
    pub(crate) fn new(depth: usize) -> Self {
        Self {
            depth,
            leaves: Numbering::default(),
            plane_ids: Numbering::default(),
            levels: Vec::new(),
        }
    }

    pub(crate) fn heap_bytes(&self) -> usize {
        let nodes: usize = self.levels.iter().map(|level| level.list.len()).sum();
        // Each node is in a list and in a map, both with room to spare.
        4 * (size_of::<Leaf>() * (self.leaves.list.len() + self.plane_ids.list.len())
            + size_of::<Quarters>() * nodes)
    }

    /// Adds a node of the lowest level, given each of its planes, and returns its number.
    pub(crate) fn leaf(&mut self, plane: impl Fn(usize) -> Leaf) -> u32 {
        if self.depth == 1 {
            return self.leaves.number(plane(0));
        }
        let mut ids = PlaneIds::default();
        (0..self.depth).for_each(|index| ids[index] = self.leaves.number(plane(index)));
        self.plane_ids.number(ids)
    }

    /// Returns a node of [`BASE_LEVEL`] that has this leaf in its middle.
    pub(crate) fn root_round_leaf(&mut self, id: u32) -> Node {
        let ids = if self.depth == 1 { [id; MAX_DEPTH] } else { self.plane_ids.list[id as usize] };
        let planes = ids.map(|id| self.leaves.list[id as usize]);
        let quarters = [0, 1, 2, 3].map(|index| {
            self.leaf(|plane| {
                let mut leaf = Leaf::EMPTY;
                for y in 0..8 {
                    let row = planes[plane].row(index / 2 * 8 + y);
                    *leaf.row_mut(8 - index / 2 * 8 + y) =
                        if index % 2 == 0 { row << 8 } else { row >> 8 };
                }
                leaf
            })
        });
        self.node(BASE_LEVEL, quarters)
    }

    pub(super) fn into_leaves(self) -> (Vec<Leaf>, Vec<PlaneIds>) {
        (self.leaves.list, self.plane_ids.list)
    }

    pub(crate) fn node(&mut self, level: u8, quarters: Quarters) -> Node {
        Node { level, id: self.level(level).number(quarters) }
    }

    fn level(&mut self, level: u8) -> &mut Numbering<Quarters> {
        let index = usize::from(level - BASE_LEVEL);
        if index >= self.levels.len() {
            self.levels.resize_with(index + 1, Numbering::default);
        }
        &mut self.levels[index]
    }

    /// Returns the tree under `root` without its empty margins, or `None` if it is wider than the plane.
    pub(crate) fn into_tree(mut self, mut root: Node) -> Option<Quadtree> {
        while root.level > BASE_LEVEL {
            let quarters = self.level(root.level).list[root.id as usize];
            let below = &self.level(root.level - 1).list;
            let Some(middle) = lone_middle(quarters.map(|id| below[id as usize])) else { break };
            root = self.node(root.level - 1, middle);
        }
        self.level(root.level);
        self.levels.truncate(usize::from(root.level - BASE_LEVEL) + 1);
        let levels = self.levels.into_iter().map(|level| level.list).collect();
        let plane_ids = if self.depth > 1 { self.plane_ids.list } else { Vec::new() };
        (root.level <= TOP_LEVEL)
            .then(|| Quadtree::new(self.leaves.list, plane_ids, levels, root.id))
    }
}
