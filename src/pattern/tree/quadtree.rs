use rustc_hash::FxHashMap;

use super::{Assembly, LEAF_LEVEL, Leaf, Node, Quarters, TWIG_LEVEL, Tree};
use crate::pattern::Rows;

/// An immutable quadtree in a few plain lists. No two nodes of a level are equal.
#[derive(Clone, Debug)]
pub struct Quadtree {
    leaves: Vec<Leaf>,
    /// From [`TWIG_LEVEL`] up to the root's.
    levels: Vec<Vec<Quarters>>,
    root: u32,
    population: u128,
}

impl Quadtree {
    /// Each list starts with its empty node, and the root is on the last level.
    pub(super) fn new(leaves: Vec<Leaf>, levels: Vec<Vec<Quarters>>, root: u32) -> Self {
        let tree = Self { leaves, levels, root, population: 0 };
        Self { population: tree.total(Leaf::population), ..tree }
    }

    /// The sum of a figure over every leaf on the plane, however often each recurs.
    pub fn total(&self, of_leaf: impl Fn(&Leaf) -> u32) -> u128 {
        let totals: Vec<u128> = self.leaves.iter().map(|leaf| of_leaf(leaf).into()).collect();
        let totals = self.levels.iter().fold(totals, |below, level| {
            level.iter().map(|ids| ids.iter().map(|&id| below[id as usize]).sum()).collect()
        });
        totals[self.root as usize]
    }

    /// The nodes that `tree`'s root reaches, unless there are more than `most_nodes` of them.
    pub fn copy_of(tree: &impl Tree, most_nodes: usize) -> Option<Self> {
        let root = tree.root();
        let (mut ids, mut levels, mut count) = (vec![0, root.id], Vec::new(), 0);
        ids.dedup();
        let new_root = ids.len() as u32 - 1;
        for level in (TWIG_LEVEL..=root.level).rev() {
            let mut renumbered = FxHashMap::default();
            renumbered.reserve(2 * ids.len());
            let mut ids_below = vec![0];
            let mut renumber = |id: u32| match id {
                0 => 0,
                _ => *renumbered.entry(id).or_insert_with(|| {
                    ids_below.push(id);
                    ids_below.len() as u32 - 1
                }),
            };
            let nodes = ids.iter().map(|&id| tree.quarters(Node { level, id }).map(&mut renumber));
            levels.push(nodes.collect());
            ids = ids_below;
            count += ids.len();
            if count > most_nodes {
                return None;
            }
        }
        levels.reverse();
        Some(Self::new(ids.iter().map(|&id| *tree.leaf(id)).collect(), levels, new_root))
    }

    pub fn population(&self) -> u128 {
        self.population
    }

    pub fn leaves(&self) -> &[Leaf] {
        &self.leaves
    }

    /// The nodes of each level, from [`TWIG_LEVEL`] up.
    pub fn levels(&self) -> &[Vec<Quarters>] {
        &self.levels
    }

    pub fn heap_bytes(&self) -> usize {
        let nodes = self.levels.iter().map(|level| size_of_val(level.as_slice()));
        size_of_val(self.leaves.as_slice()) + nodes.sum::<usize>()
    }
}

impl Tree for Quadtree {
    fn root(&self) -> Node {
        Node { level: LEAF_LEVEL + self.levels.len() as u8, id: self.root }
    }

    fn quarters(&self, node: Node) -> Quarters {
        self.levels[usize::from(node.level - TWIG_LEVEL)][node.id as usize]
    }

    fn leaf(&self, id: u32) -> &Leaf {
        &self.leaves[id as usize]
    }
}

/// Equal trees pair their nodes off one to one, level by level.
impl PartialEq for Quadtree {
    fn eq(&self, other: &Self) -> bool {
        let mut pairs = vec![(self.root, other.root)];
        for (mine, theirs) in self.levels.iter().zip(&other.levels).rev() {
            let mut partners = FxHashMap::default();
            for (my_id, their_id) in pairs {
                let mut quarters = mine[my_id as usize].into_iter().zip(theirs[their_id as usize]);
                if quarters.any(|(mine, theirs)| *partners.entry(mine).or_insert(theirs) != theirs)
                {
                    return false;
                }
            }
            pairs = partners.into_iter().collect();
        }
        self.levels.len() == other.levels.len()
            && pairs.into_iter().all(|(mine, theirs)| self.leaf(mine) == other.leaf(theirs))
    }
}

impl From<&Rows> for Quadtree {
    fn from(rows: &Rows) -> Self {
        let mut assembly = Assembly::default();
        rows.words().for_each(|(start, word)| assembly.add(start, &[word]));
        loop {
            if let Some(tree) = assembly.join(usize::MAX) {
                return tree;
            }
        }
    }
}
