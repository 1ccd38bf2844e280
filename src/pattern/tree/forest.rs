use std::hash::Hash;

use rustc_hash::FxHashMap;

use super::{Leaf, Node, Quadtree, Quarters, TOP_LEVEL, TWIG_LEVEL, lone_middle};

/// The nodes of a [`Quadtree`] in the making. Adding one that is there already returns its number.
#[derive(Default)]
pub struct Forest {
    leaves: Numbering<Leaf>,
    levels: Vec<Numbering<Quarters>>,
}

struct Numbering<T> {
    list: Vec<T>,
    numbers: FxHashMap<T, u32>,
}

impl<T: Copy + Default + Eq + Hash> Default for Numbering<T> {
    fn default() -> Self {
        Self { list: vec![T::default()], numbers: [(T::default(), 0)].into_iter().collect() }
    }
}

impl<T: Copy + Eq + Hash> Numbering<T> {
    fn number(&mut self, item: T) -> u32 {
        *self.numbers.entry(item).or_insert_with(|| {
            self.list.push(item);
            self.list.len() as u32 - 1
        })
    }
}

impl Forest {
    pub fn leaf(&mut self, leaf: Leaf) -> u32 {
        self.leaves.number(leaf)
    }

    pub fn leaves(&self) -> &[Leaf] {
        &self.leaves.list
    }

    pub fn node(&mut self, level: u8, quarters: Quarters) -> Node {
        Node { level, id: self.level(level).number(quarters) }
    }

    fn level(&mut self, level: u8) -> &mut Numbering<Quarters> {
        let index = usize::from(level - TWIG_LEVEL);
        if index >= self.levels.len() {
            self.levels.resize_with(index + 1, Numbering::default);
        }
        &mut self.levels[index]
    }

    /// The tree under `root`, without its empty margins. `None` if it is wider than the plane.
    pub fn into_tree(mut self, mut root: Node) -> Option<Quadtree> {
        while root.level > TWIG_LEVEL {
            let quarters = self.level(root.level).list[root.id as usize];
            let below = &self.level(root.level - 1).list;
            let Some(middle) = lone_middle(quarters.map(|id| below[id as usize])) else { break };
            root = self.node(root.level - 1, middle);
        }
        self.level(root.level);
        self.levels.truncate(usize::from(root.level - TWIG_LEVEL) + 1);
        let levels = self.levels.into_iter().map(|level| level.list).collect();
        (root.level <= TOP_LEVEL).then(|| Quadtree::new(self.leaves.list, levels, root.id))
    }
}
