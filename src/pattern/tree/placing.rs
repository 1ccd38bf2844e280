//! Turns and moves trees, visiting each distinct square once however often it occurs.

use rustc_hash::FxHashMap;

use super::{BASE_LEVEL, LEAF_LEVEL, Leaf, Node, Quadtree, Quarters, TOP_LEVEL, Tree, TreeBuilder};
use crate::pattern::Point;
use crate::task::at_once;

impl Quadtree {
    /// Turns or flips the cells about the middle of the root, as `turn` does about the origin.
    pub(crate) fn turned(&self, turn: impl Fn(Point) -> Point) -> Self {
        // Doubled and counted from the middle, the places in a square are symmetric about 0.
        let within = |side: usize, x: usize, y: usize| {
            let last = side as i64 - 1;
            let to = turn(Point::new(2 * x as i64 - last, 2 * y as i64 - last));
            [to.x, to.y].map(|doubled| (doubled + last) as usize / 2)
        };
        let turned_leaf = |leaf: &Leaf| {
            let mut turned = Leaf::EMPTY;
            for y in 0..Leaf::SIDE {
                for x in (0..Leaf::SIDE).filter(|x| leaf.row(y) >> x & 1 == 1) {
                    let [x, y] = within(Leaf::SIDE, x, y);
                    *turned.row_mut(y) |= 1 << x;
                }
            }
            turned
        };
        let places = [0, 1, 2, 3].map(|quarter| within(2, quarter % 2, quarter / 2));
        let mut builder = TreeBuilder::new(self.depth());
        let mut ids: Vec<u32> = (0..self.leaf_count())
            .map(|id| builder.leaf(|plane| turned_leaf(self.plane(id, plane))))
            .collect();
        for (level, nodes) in (BASE_LEVEL..).zip(self.levels()) {
            let renumbered = nodes.iter().map(|quarters| {
                let mut turned = Quarters::default();
                for ([x, y], &id) in places.into_iter().zip(quarters) {
                    turned[2 * y + x] = ids[id as usize];
                }
                builder.node(level, turned).id
            });
            ids = renumbered.collect();
        }
        let root = Node { id: ids[self.root().id as usize], ..self.root() };
        builder.into_tree(root).expect("it is no wider")
    }

    /// The cells must stay on the plane. Returns `None` if it takes more than `most_squares` nodes.
    pub(crate) fn moved(&self, offset: Point, most_squares: usize) -> Option<Self> {
        let tree = &self.padded_to(TOP_LEVEL);
        let (builder, known) = (TreeBuilder::new(self.depth()), FxHashMap::default());
        let start = [offset.x, offset.y].map(|by| by.wrapping_neg() as u64);
        let mut mover = Mover { tree, start, most_squares, builder, known };
        let mut block = Quarters::default();
        block[usize::from(offset.x > 0) + 2 * usize::from(offset.y > 0)] = tree.root().id;
        let id = mover.window(TOP_LEVEL, block)?;
        // The copy leaves out the nodes of the empty margins.
        let moved = mover.builder.into_tree(Node { level: TOP_LEVEL, id })?;
        Some(at_once(async |progress| Self::copy_of(&moved, moved.population(), progress).await))
    }
}

/// Each node of a moved tree is a window on a block of four nodes of the old one.
struct Mover<'a> {
    tree: &'a Quadtree,
    /// On level `n`, the low `n` bits of these say how far into its block a window starts.
    start: [u64; 2],
    most_squares: usize,
    builder: TreeBuilder,
    known: FxHashMap<(u8, Quarters), u32>,
}

impl Mover<'_> {
    fn window(&mut self, level: u8, block: Quarters) -> Option<u32> {
        if block == Quarters::default() {
            return Some(0);
        } else if let Some(&id) = self.known.get(&(level, block)) {
            return Some(id);
        }
        let id = if level == LEAF_LEVEL {
            self.leaf(block)
        } else {
            let below = block.map(|id| self.tree.quarters(Node { level, id }));
            let at = |x: usize, y: usize| below[y / 2 * 2 + x / 2][y % 2 * 2 + x % 2];
            let [left, top] = self.start.map(|start| (start >> (level - 1) & 1) as usize);
            let mut quarters = Quarters::default();
            for (index, quarter) in quarters.iter_mut().enumerate() {
                let (x, y) = (left + index % 2, top + index / 2);
                let block = [at(x, y), at(x + 1, y), at(x, y + 1), at(x + 1, y + 1)];
                *quarter = self.window(level - 1, block)?;
            }
            self.builder.node(level, quarters).id
        };
        self.known.insert((level, block), id);
        (self.known.len() <= self.most_squares).then_some(id)
    }

    fn leaf(&mut self, block: Quarters) -> u32 {
        let (tree, [left, top]) = (self.tree, self.start.map(|it| it as usize % Leaf::SIDE));
        self.builder.leaf(|plane| {
            let mut leaf = Leaf::EMPTY;
            for y in 0..Leaf::SIDE {
                let (half, row) = ((top + y) / Leaf::SIDE, (top + y) % Leaf::SIDE);
                let [west, east] = [0, 1].map(|side| tree.plane(block[2 * half + side], plane));
                let both = u32::from(east.row(row)) << Leaf::SIDE | u32::from(west.row(row));
                *leaf.row_mut(y) = (both >> left) as u16;
            }
            leaf
        })
    }
}
