//! All the nodes that are known, and the root that is the present generation.

use rustc_hash::FxHashMap;

use super::entries::{Branch, Hop};
use super::marks::Marks;
use super::table::{AnyTable, InternTable, TableEntry};
use crate::engine::Halt;
use crate::pattern::tree::{
    BASE_LEVEL, LEAF_LEVEL, Leaf, Node, PlaneIds, Quadtree, Quarters, Tree,
};
use crate::task::Progress;

pub(crate) struct Level {
    pub(crate) branches: InternTable<Branch>,
    pub(crate) hops: InternTable<Hop>,
    /// The populations that do not fit in a [`Branch`].
    pub(crate) large_populations: FxHashMap<u32, u128>,
}

impl Level {
    pub(crate) fn with_room(branches: usize, hops: usize) -> Result<Self, Halt> {
        Ok(Self {
            branches: InternTable::with_room(branches)?,
            hops: InternTable::with_room(hops)?,
            large_populations: FxHashMap::default(),
        })
    }
}

pub(crate) struct NodeStore {
    depth: usize,
    /// With more than two states, each entry's bytes are [`PlaneIds`], which number entries of `planes`.
    pub(crate) leaves: InternTable<Leaf>,
    pub(crate) planes: InternTable<Leaf>,
    /// The levels from [`BASE_LEVEL`] up.
    pub(crate) levels: Vec<Level>,
    /// The populations of the root and of all nodes below it are known.
    pub(crate) root: Node,
    /// During a collection, one level still has the old numbers of its quarters. This is that level,
    /// with the marks that give the new numbers.
    pub(crate) stale_level: Option<(u8, Marks)>,
}

impl NodeStore {
    /// The caller must count the root and index the tables.
    pub(crate) async fn new(
        tree: &Quadtree,
        depth: usize,
        progress: &Progress,
    ) -> Result<Self, Halt> {
        let (mut leaves, mut planes) =
            (InternTable::with_room(tree.leaves().len())?, InternTable::with_room(0)?);
        for &leaf in &tree.leaves()[1..] {
            leaves.push(leaf);
            progress.spend(1).await;
        }
        if depth > 1 {
            planes =
                std::mem::replace(&mut leaves, InternTable::with_room(tree.leaf_count() as usize)?);
            for id in 1..tree.leaf_count() {
                leaves.push(bytemuck::cast(tree.plane_ids(id)));
                progress.spend(1).await;
            }
        }
        let mut levels = Vec::new();
        for nodes in tree.levels() {
            let mut level = Level::with_room(nodes.len(), 0)?;
            for &quarters in &nodes[1..] {
                level.branches.push(Branch::new(quarters));
                progress.spend(1).await;
            }
            levels.push(level);
        }
        Ok(Self { depth, leaves, planes, levels, root: tree.root(), stale_level: None })
    }

    #[inline(always)]
    pub(crate) fn level(&self, level: u8) -> &Level {
        &self.levels[usize::from(level - BASE_LEVEL)]
    }

    #[inline(always)]
    pub(crate) fn level_mut(&mut self, level: u8) -> &mut Level {
        &mut self.levels[usize::from(level - BASE_LEVEL)]
    }

    #[inline(always)]
    pub(crate) fn branch(&self, node: Node) -> &Branch {
        self.level(node.level).branches.get(node.id)
    }

    /// Returns the planes of a leaf, under a rule with more than two states.
    #[inline(always)]
    pub(crate) fn plane_ids(&self, id: u32) -> PlaneIds {
        bytemuck::cast(*self.leaves.get(id))
    }

    pub(crate) fn top_level(&self) -> u8 {
        LEAF_LEVEL + self.levels.len() as u8
    }

    pub(crate) fn tables(&mut self) -> impl Iterator<Item = &mut dyn AnyTable> {
        let levels = self.levels.iter_mut();
        let tables =
            levels.flat_map(|level| [&mut level.branches as &mut dyn AnyTable, &mut level.hops]);
        tables.chain([&mut self.leaves as &mut dyn AnyTable, &mut self.planes])
    }

    pub(crate) fn heap_bytes(&self) -> usize {
        let of_level = |level: &Level| {
            level.branches.heap_bytes()
                + level.hops.heap_bytes()
                + level.large_populations.capacity() * size_of::<(u32, u128)>()
        };
        self.leaves.heap_bytes()
            + self.planes.heap_bytes()
            + self.levels.iter().map(of_level).sum::<usize>()
    }

    /// Returns 0 if the node has not been counted.
    #[inline]
    pub(crate) fn population(&self, node: Node) -> u128 {
        if node.level == LEAF_LEVEL {
            return self.leaf(node.id).population().into();
        }
        match self.branch(node).population {
            u32::MAX => self.level(node.level).large_populations[&node.id],
            population => population.into(),
        }
    }

    /// Counts the new nodes under `node`. Returns `None` if `fuel` ran out, but keeps what was counted.
    pub(crate) fn count(&mut self, node: Node, fuel: &mut usize) -> Option<u128> {
        let mut population = self.population(node);
        if population > 0 || node.is_empty() {
            return Some(population);
        }
        *fuel = fuel.checked_sub(1)?;
        for id in self.branch(node).quarters {
            population += self.count(node.below(id), fuel)?;
        }
        let (level, small) =
            (self.level_mut(node.level), population.try_into().unwrap_or(u32::MAX));
        level.branches.get_mut(node.id).population = small;
        if small == u32::MAX {
            level.large_populations.insert(node.id, population);
        }
        Some(population)
    }
}

impl Tree for NodeStore {
    fn root(&self) -> Node {
        self.root
    }

    #[inline]
    fn quarters(&self, node: Node) -> Quarters {
        let quarters = self.branch(node).quarters;
        match &self.stale_level {
            Some((level, marks)) if *level == node.level => quarters.map(|id| marks.new_number(id)),
            _ => quarters,
        }
    }

    #[inline]
    fn depth(&self) -> usize {
        self.depth
    }

    #[inline]
    fn plane(&self, id: u32, plane: usize) -> &Leaf {
        if self.depth == 1 {
            self.leaves.get(id)
        } else {
            self.planes.get(self.plane_ids(id)[plane])
        }
    }
}
