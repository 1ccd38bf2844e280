use rustc_hash::FxHashMap;

use super::{
    BASE_LEVEL, LEAF_LEVEL, Leaf, Node, PlaneIds, Quarters, Tree, TreeAssembler, TreeBuilder,
};
use crate::pattern::{MAX_DEPTH, Rows, State};
use crate::task::{Progress, at_once};

/// An immutable quadtree in a few plain lists. No two nodes of a level are equal.
#[derive(Clone, Debug)]
pub struct Quadtree {
    leaves: Vec<Leaf>,
    /// This is empty unless `depth` is more than 1.
    plane_ids: Vec<PlaneIds>,
    depth: usize,
    /// The nodes of each level, from [`BASE_LEVEL`] up to the root's.
    levels: Vec<Vec<Quarters>>,
    root: u32,
    population: u128,
}

impl Quadtree {
    /// Each list starts with its empty node, and the root is on the last level.
    pub(super) fn new(
        leaves: Vec<Leaf>,
        plane_ids: Vec<PlaneIds>,
        levels: Vec<Vec<Quarters>>,
        root: u32,
    ) -> Self {
        let tree = Self::uncounted(leaves, plane_ids, levels, root);
        Self { population: tree.total(Leaf::population), ..tree }
    }

    fn uncounted(
        mut leaves: Vec<Leaf>,
        mut plane_ids: Vec<PlaneIds>,
        levels: Vec<Vec<Quarters>>,
        root: u32,
    ) -> Self {
        let highest = plane_ids.iter().filter_map(|ids| ids.iter().rposition(|&id| id != 0)).max();
        let depth = highest.map_or(1, |plane| plane + 1);
        if depth == 1 && !plane_ids.is_empty() {
            leaves =
                std::mem::take(&mut plane_ids).iter().map(|ids| leaves[ids[0] as usize]).collect();
        }
        Self { leaves, plane_ids, depth, levels, root, population: 0 }
    }

    /// Sums `of_leaf` over the plane, counting a leaf each time that it occurs.
    pub(crate) fn total(&self, of_leaf: impl Fn(&Leaf) -> u32) -> u128 {
        self.totals(of_leaf).last().map_or(0, |top| top[self.root as usize])
    }

    /// Sums `of_leaf` over each node of each level, from the leaves up.
    pub(crate) fn totals(&self, of_leaf: impl Fn(&Leaf) -> u32) -> impl Iterator<Item = Vec<u128>> {
        let leaves = (0..self.leaf_count()).map(|id| of_leaf(&self.leaf(id)).into()).collect();
        let mut levels = self.levels.iter();
        std::iter::successors(Some(leaves), move |below: &Vec<u128>| {
            let total = |ids: &Quarters| ids.iter().map(|&id| below[id as usize]).sum();
            Some(levels.next()?.iter().map(total).collect())
        })
    }

    /// Counts the leaves on the plane that hold a live cell.
    pub(crate) fn occupied_leaves(&self) -> u128 {
        self.total(|leaf| u32::from(*leaf != Leaf::EMPTY))
    }

    /// Counts what [`words`](super::words) would list.
    pub(crate) fn word_count(&self) -> u128 {
        self.total(|leaf| leaf.occupied_rows().count_ones())
    }

    /// Adds empty margins until the root is of `level`. The result is only fit to be read node by node.
    pub(super) fn padded_to(&self, level: u8) -> Self {
        let mut tree = self.clone();
        while tree.root().level < level {
            let quarters = tree.quarters(tree.root());
            let top = tree.levels.last_mut().expect("the root has a level");
            let padded = std::array::from_fn(|outer| {
                top.push(std::array::from_fn(
                    |at| if at == 3 - outer { quarters[outer] } else { 0 },
                ));
                top.len() as u32 - 1
            });
            tree.levels.push(vec![[0; 4], padded]);
            tree.root = 1;
        }
        tree
    }

    /// Copies the nodes that `tree`'s root reaches, at a unit of effort for each.
    pub(crate) async fn copy_of(tree: &impl Tree, population: u128, progress: &Progress) -> Self {
        let root = tree.root();
        let (mut ids, mut levels) = (vec![0, root.id], Vec::new());
        ids.dedup();
        let new_root = ids.len() as u32 - 1;
        for level in (BASE_LEVEL..=root.level).rev() {
            let mut renumbered = FxHashMap::default();
            // A map that grew would do so in one long step.
            renumbered.reserve(4 * ids.len());
            let (mut nodes, mut ids_below) = (Vec::with_capacity(ids.len()), vec![0]);
            for &id in &ids {
                nodes.push(tree.quarters(Node { level, id }).map(|id| match id {
                    0 => 0,
                    _ => *renumbered.entry(id).or_insert_with(|| {
                        ids_below.push(id);
                        ids_below.len() as u32 - 1
                    }),
                }));
                progress.spend(1).await;
            }
            levels.push(nodes);
            ids = ids_below;
        }
        levels.reverse();
        let (mut plain, mut builder) = (Vec::new(), TreeBuilder::new(tree.depth()));
        for id in ids {
            match tree.depth() {
                1 => plain.push(tree.leaf(id)),
                _ => _ = builder.leaf(|plane| *tree.plane(id, plane)),
            }
            progress.spend(1).await;
        }
        let (leaves, plane_ids) =
            if tree.depth() == 1 { (plain, Vec::new()) } else { builder.into_leaves() };
        Self { population, ..Self::uncounted(leaves, plane_ids, levels, new_root) }
    }

    /// Returns `None` if building it takes more than `most_bytes`.
    pub(crate) async fn of_rows(
        rows: &Rows,
        most_bytes: usize,
        progress: &Progress,
    ) -> Option<Self> {
        let mut assembler = TreeAssembler::new(rows.depth());
        for (count, (start, planes)) in rows.words().enumerate() {
            (0..rows.depth())
                .for_each(|plane| assembler.add(start, plane, &planes.0[plane..=plane]));
            if count % 256 == 0 {
                if assembler.heap_bytes() > most_bytes {
                    return None;
                }
                progress.yield_if_spent().await;
            }
        }
        (assembler.heap_bytes() <= most_bytes).then(|| assembler.finish())
    }

    /// Applies `convert` to the state of each cell that is not empty.
    #[must_use]
    pub(crate) fn converted(&self, convert: impl Fn(State) -> State) -> Self {
        let mut builder = TreeBuilder::new(MAX_DEPTH);
        let leaves = (0..self.leaf_count()).map(|id| {
            let mut leaf_planes = self.leaf_planes(id);
            (0..Leaf::SIDE)
                .for_each(|y| leaf_planes.set_row(y, leaf_planes.row(y).converted(&convert)));
            builder.leaf(|plane| leaf_planes.0[plane])
        });
        let mut ids: Vec<u32> = leaves.collect();
        for (level, nodes) in (BASE_LEVEL..).zip(&self.levels) {
            let renumbered = nodes.iter().map(|quarters| quarters.map(|id| ids[id as usize]));
            ids = renumbered.map(|quarters| builder.node(level, quarters).id).collect();
        }
        builder
            .into_tree(Node { id: ids[self.root as usize], ..self.root() })
            .expect("it is no wider")
    }

    /// Returns the number of nodes on the lowest level.
    pub(crate) fn leaf_count(&self) -> u32 {
        (if self.depth == 1 { self.leaves.len() } else { self.plane_ids.len() }) as u32
    }

    /// Returns the planes of a node of the lowest level, as indices into [`Self::leaves`].
    pub(crate) fn plane_ids(&self, id: u32) -> PlaneIds {
        self.plane_ids.get(id as usize).copied().unwrap_or([id, 0, 0, 0, 0, 0, 0, 0])
    }

    pub(crate) fn population(&self) -> u128 {
        self.population
    }

    pub(crate) fn leaves(&self) -> &[Leaf] {
        &self.leaves
    }

    /// The nodes of each level, from [`BASE_LEVEL`] up.
    pub(crate) fn levels(&self) -> &[Vec<Quarters>] {
        &self.levels
    }

    pub(crate) fn heap_bytes(&self) -> usize {
        let nodes = self.levels.iter().map(|level| size_of_val(level.as_slice()));
        size_of_val(self.leaves.as_slice())
            + size_of_val(self.plane_ids.as_slice())
            + nodes.sum::<usize>()
    }
}

impl Tree for Quadtree {
    fn root(&self) -> Node {
        Node { level: LEAF_LEVEL + self.levels.len() as u8, id: self.root }
    }

    fn quarters(&self, node: Node) -> Quarters {
        self.levels[usize::from(node.level - BASE_LEVEL)][node.id as usize]
    }

    fn depth(&self) -> usize {
        self.depth
    }

    fn plane(&self, id: u32, plane: usize) -> &Leaf {
        &self.leaves[self.plane_ids(id)[plane] as usize]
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
            && pairs
                .into_iter()
                .all(|(mine, theirs)| self.leaf_planes(mine) == other.leaf_planes(theirs))
    }
}

impl From<&Rows> for Quadtree {
    fn from(rows: &Rows) -> Self {
        at_once(async |progress| Self::of_rows(rows, usize::MAX, progress).await)
            .expect("there is no limit")
    }
}
