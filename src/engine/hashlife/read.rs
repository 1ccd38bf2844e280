//! Reads HashLife's present generation.

use rustc_hash::FxHashMap;

use super::HashLife;
use super::store::NodeStore;
use crate::engine::Turnover;
use crate::engine::tree_drawing::draw_tree;
use crate::pattern::tree::{self, LEAF_LEVEL, Node, Quadtree, Tree};
use crate::pattern::{Pattern, Point, State, Viewport};
use crate::task::Progress;

/// Comparing more pairs of nodes than this would hold up a frame.
const MAX_COMPARISONS: usize = 50_000;

impl HashLife {
    pub(crate) fn tree(&self) -> &impl Tree {
        &self.store
    }

    pub(crate) fn population(&self) -> u128 {
        self.store.population(self.store.root)
    }

    pub(crate) async fn cells(&self, progress: &Progress) -> Pattern {
        Pattern::Tree(Quadtree::copy_of(&self.store, self.population(), progress).await)
    }

    pub(crate) fn state(&self, cell: Point) -> State {
        tree::state(&self.store, cell)
    }

    /// Between two collections, equal cells are the same node.
    pub(crate) fn fingerprint(&self) -> u64 {
        let Node { level, id } = self.store.root;
        self.memory.collections() << 40 | u64::from(level) << 32 | u64::from(id)
    }

    pub(crate) fn turnover(&self) -> Option<Turnover> {
        let (before, collections) = self.last_generation?;
        if collections != self.memory.collections() {
            return None;
        }
        // The smaller root lies in the middle of the larger, so they are compared by quarters.
        let (now, level) = (self.store.root, self.store.root.level.min(before.level) - 1);
        let inner_quarter = |root: Node, index: usize| {
            let mut node = root.below(self.store.quarters(root)[index]);
            while node.level > level {
                node = node.below(self.store.quarters(node)[3 - index]);
            }
            node
        };
        let (mut known, mut survivors) = (FxHashMap::default(), 0);
        for index in 0..4 {
            let (now, before) = (inner_quarter(now, index), inner_quarter(before, index));
            survivors += in_common(&self.store, now, before.id, &mut known)?;
        }
        let (births, deaths) =
            (self.population() - survivors, self.store.population(before) - survivors);
        Some(Turnover { births, deaths })
    }

    pub(crate) fn draw(&self, viewport: Viewport, blocks: &mut [u8]) {
        draw_tree(&self.store, |node| self.store.population(node), self.kernel, viewport, blocks);
    }
}

/// Counts the cells that are alive both in `node` and in the `other` node of its level.
fn in_common(
    store: &NodeStore,
    node: Node,
    other: u32,
    known: &mut FxHashMap<(Node, u32), u128>,
) -> Option<u128> {
    if node.is_empty() || other == 0 {
        return Some(0);
    }
    if node.id == other {
        return Some(store.population(node));
    }
    if node.level == LEAF_LEVEL {
        let words = store.leaf(node.id).words().into_iter().zip(store.leaf(other).words());
        return Some(words.map(|(mine, theirs)| u128::from((mine & theirs).count_ones())).sum());
    }
    if let Some(&count) = known.get(&(node, other)) {
        return Some(count);
    }
    let pairs = store.quarters(node).into_iter().zip(store.quarters(Node { id: other, ..node }));
    let count = pairs
        .map(|(mine, theirs)| in_common(store, node.below(mine), theirs, known))
        .sum::<Option<u128>>()?;
    known.insert((node, other), count);
    (known.len() <= MAX_COMPARISONS).then_some(count)
}
