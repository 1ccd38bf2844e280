//! Quadtrees in which equal squares are stored once, so that a regular pattern of any size is small.
//!
//! A node of level `n` is a square of 2^n cells a side, made of four nodes of the level below, down
//! to [`Leaf`]s. Each level numbers its nodes apart, and number 0 is the empty one. The root's
//! quarters meet at [`Point::PIVOT`].
//!
//! With more than two states, the lowest level is of [`PlaneIds`], which name a leaf for each bit.

mod assembler;
mod builder;
mod editing;
mod leaf;
mod placing;
mod quadtree;
mod walk;
mod words;

pub(crate) use assembler::TreeAssembler;
pub(crate) use builder::TreeBuilder;
pub(crate) use leaf::{Leaf, LeafPlanes, PlaneIds};
pub(crate) use quadtree::Quadtree;
pub(crate) use walk::{LeafWalk, bounds, state};
pub(crate) use words::words;

use super::{Point, Rect};

/// The numbers of a node's quarters: north-west, north-east, south-west, south-east.
pub(crate) type Quarters = [u32; 4];

pub(crate) const LEAF_LEVEL: u8 = 4;
/// A node of this level has leaves for quarters. No root is smaller.
pub(crate) const BASE_LEVEL: u8 = LEAF_LEVEL + 1;
/// A root of this level covers the whole plane.
pub(crate) const TOP_LEVEL: u8 = 63;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Node {
    pub(crate) level: u8,
    pub(crate) id: u32,
}

impl Node {
    pub(crate) fn is_empty(self) -> bool {
        self.id == 0
    }

    /// The node with this number on the level below.
    pub(crate) fn below(self, id: u32) -> Self {
        Self { level: self.level - 1, id }
    }
}

/// A node at its place on the plane.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PlacedNode {
    pub(crate) node: Node,
    pub(crate) corner: Point,
}

impl PlacedNode {
    pub(crate) fn area(self) -> Rect {
        Rect::square(self.corner, 1 << self.node.level)
    }

    /// The quarter that holds `cell`.
    pub(crate) fn quarter_of(self, cell: Point) -> usize {
        let middle = self.area().centre();
        usize::from(cell.x >= middle.x) + 2 * usize::from(cell.y >= middle.y)
    }
}

/// A quadtree that can be read, wherever its nodes are kept.
pub(crate) trait Tree {
    /// The root's level is from [`BASE_LEVEL`] to [`TOP_LEVEL`], and no higher than its cells need.
    fn root(&self) -> Node;

    fn quarters(&self, node: Node) -> Quarters;

    /// Returns the number of bits in a state.
    fn depth(&self) -> usize;

    /// Returns bit `plane` of the state of each cell of a leaf.
    fn plane(&self, id: u32, plane: usize) -> &Leaf;

    /// Returns the cells of a leaf that are not empty.
    #[inline]
    fn leaf(&self, id: u32) -> Leaf {
        (1..self.depth()).fold(*self.plane(id, 0), |any, plane| any.union(self.plane(id, plane)))
    }

    fn leaf_planes(&self, id: u32) -> LeafPlanes {
        LeafPlanes(std::array::from_fn(|plane| {
            if plane < self.depth() { *self.plane(id, plane) } else { Leaf::EMPTY }
        }))
    }

    fn placed_root(&self) -> PlacedNode {
        let (node, half) = (self.root(), 1 << (self.root().level - 1));
        PlacedNode { node, corner: Point::PIVOT - Point::new(half, half) }
    }

    #[inline]
    fn placed_quarters(&self, PlacedNode { node, corner }: PlacedNode) -> [PlacedNode; 4] {
        let (ids, half) = (self.quarters(node), 1 << (node.level - 1));
        std::array::from_fn(|index| PlacedNode {
            node: node.below(ids[index]),
            corner: corner + Point::new(half * (index as i64 % 2), half * (index as i64 / 2)),
        })
    }
}

/// Returns the middle four of a node's sixteenths, if all the others are empty.
pub(crate) fn lone_middle(sixteenths: [Quarters; 4]) -> Option<Quarters> {
    let is_bare =
        (0..4).all(|outer| (0..4).all(|inner| inner == 3 - outer || sixteenths[outer][inner] == 0));
    is_bare.then(|| std::array::from_fn(|outer| sixteenths[outer][3 - outer]))
}
