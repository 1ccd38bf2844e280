use std::collections::{BTreeMap, VecDeque};

use rustc_hash::FxHashMap;

use super::{LEAF_LEVEL, Leaf, Quadtree, Quarters, TreeBuilder};
use crate::pattern::{MAX_DEPTH, Point};

const SIDE: i64 = Leaf::SIDE as i64;

/// Makes a [`Quadtree`] from cells that arrive from the top down, a little at a time.
///
/// Each level keeps only its latest rows of squares. When one is whole, it is joined with its twin
/// into a row of the level above. Rows and columns are counted in squares, from the pivot.
pub(crate) struct TreeAssembler {
    builder: TreeBuilder,
    /// The rows of leaves that may still get cells. Each has its leaves by column and plane.
    open: BTreeMap<i64, FxHashMap<(i64, u8), Leaf>>,
    /// The levels from the leaves up.
    levels: Vec<Level>,
}

#[derive(Default)]
struct Level {
    rows: VecDeque<Row>,
    /// Whether it has had any square besides the four round the pivot, which could make the root.
    reaches_further: bool,
}

struct Row {
    y: i64,
    /// The column and the number of each square, from the left.
    squares: Vec<(i64, u32)>,
}

impl TreeAssembler {
    /// `depth` is the number of bits in a state.
    pub(crate) fn new(depth: usize) -> Self {
        Self { builder: TreeBuilder::new(depth), open: BTreeMap::new(), levels: Vec::new() }
    }

    /// Adds rows of 64 bits of one plane, from `corner` down. No corner may be above an earlier one.
    pub(crate) fn add(&mut self, corner: Point, plane: usize, rows: &[u64]) {
        let Point { x, mut y } = corner - Point::PIVOT;
        self.close_rows_above(y.div_euclid(SIDE));
        let mut rest = rows;
        while !rest.is_empty() {
            let top = y.rem_euclid(SIDE) as usize;
            let band;
            (band, rest) = rest.split_at(rest.len().min(Leaf::SIDE - top));
            let piece = |row: u64, column: i64| {
                (u128::from(row) << x.rem_euclid(SIDE) >> (SIDE * column)) as u16
            };
            let any = band.iter().fold(0, |any, row| any | row);
            for column in (0..5).filter(|&column| piece(any, column) != 0) {
                let leaves = self.open.entry(y.div_euclid(SIDE)).or_default();
                let leaf = leaves.entry((x.div_euclid(SIDE) + column, plane as u8)).or_default();
                for (y, &row) in (top..).zip(band) {
                    *leaf.row_mut(y) |= piece(row, column);
                }
            }
            y += band.len() as i64;
        }
    }

    /// This includes the room that its maps take while they grow.
    pub(crate) fn heap_bytes(&self) -> usize {
        let leaves: usize = self.open.values().map(FxHashMap::len).sum();
        let rows = self.levels.iter().flat_map(|level| &level.rows);
        let squares: usize = rows.map(|row| size_of_val(&row.squares[..])).sum();
        192 * leaves + 2 * squares + self.builder.heap_bytes()
    }

    pub(crate) fn finish(mut self) -> Quadtree {
        self.close_rows_above(i64::MAX);
        let mut height = 0;
        while self.levels.get(height).is_some_and(|level| level.reaches_further) {
            self.join_rows_above(height, i64::MAX);
            height += 1;
        }
        let mut middle = Quarters::default();
        for Row { y, squares } in self.levels.drain(..).flat_map(|level| level.rows) {
            squares.into_iter().for_each(|(x, id)| middle[(x + 1 + 2 * (y + 1)) as usize] = id);
        }
        let root = self.builder.node(LEAF_LEVEL + height as u8 + 1, middle);
        self.builder.into_tree(root).expect("all cells are on the plane")
    }

    fn close_rows_above(&mut self, limit: i64) {
        while let Some(row) = self.open.first_entry().filter(|row| *row.key() < limit) {
            let (y, leaves) = row.remove_entry();
            let mut leaves: Vec<_> = leaves.into_iter().collect();
            leaves.sort_unstable_by_key(|&(place, _)| place);
            let squares = leaves.chunk_by(|left, right| left.0.0 == right.0.0).map(|stack| {
                let mut planes = [Leaf::EMPTY; MAX_DEPTH];
                stack.iter().for_each(|&((_, plane), leaf)| planes[usize::from(plane)] = leaf);
                (stack[0].0.0, self.builder.leaf(|plane| planes[plane]))
            });
            let squares = squares.collect();
            self.push(0, Row { y, squares });
        }
    }

    fn push(&mut self, height: usize, row: Row) {
        self.levels.resize_with(self.levels.len().max(height + 1), Level::default);
        let (level, y) = (&mut self.levels[height], row.y);
        let ends = [y, row.squares[0].0, row.squares[row.squares.len() - 1].0];
        level.reaches_further |= ends.iter().any(|end| !matches!(end, -1 | 0));
        level.rows.push_back(row);
        if level.reaches_further {
            self.join_rows_above(height, y >> 1);
        }
    }

    /// Makes the rows of the level above, up to `limit`.
    fn join_rows_above(&mut self, height: usize, limit: i64) {
        while let Some(first) = self.levels[height].rows.pop_front_if(|row| row.y >> 1 < limit) {
            let y = first.y >> 1;
            let second = self.levels[height].rows.pop_front_if(|row| row.y >> 1 == y);
            let [mut upper, mut lower] = match first.y & 1 {
                0 => [&first.squares[..], second.as_ref().map_or(&[], |row| &row.squares)],
                _ => [&[], &first.squares[..]],
            };
            let mut squares = Vec::with_capacity(upper.len().max(lower.len()));
            while let Some(x) =
                upper.first().into_iter().chain(lower.first()).map(|it| it.0 >> 1).min()
            {
                let mut quarters = Quarters::default();
                for (row, half) in [&mut upper, &mut lower].into_iter().zip(quarters.chunks_mut(2))
                {
                    while let [(column, id), rest @ ..] = *row
                        && column >> 1 == x
                    {
                        (half[(column & 1) as usize], *row) = (*id, rest);
                    }
                }
                squares.push((x, self.builder.node(LEAF_LEVEL + height as u8 + 1, quarters).id));
            }
            self.push(height + 1, Row { y, squares });
        }
    }
}
