//! Steps cells by looking things up, for the rules that have too many states for a circuit.
//!
//! Cells are grouped by fours: in tetrads of 2 × 2, patches of 4 × 4, blocks of 8 × 8 and squares of
//! 16 × 16. Each different patch gets a number. As in HashLife, four of one size give the one in their
//! middle some generations on, and a cache for each size remembers that. What it lacks is worked out
//! from the size below, and at last asked of the rule. Empty space must stay empty.

mod answers;
mod memo;
mod patches;
mod sheet;
mod sizes;

pub(crate) use answers::Answers;
pub(crate) use memo::Memo;
pub(crate) use sheet::{BitRows, Sheets};

use self::patches::{PatchId, Patches, Tetrad};
use self::sheet::{BANDS, COLUMNS, PatchGrid};
use self::sizes::{futures, in_two_rounds};
use crate::pattern::MAX_DEPTH;
use crate::pattern::tree::Leaf;
use crate::rule::Rule;

/// Four of a kind are always north-west, north-east, south-west and south-east.
type PatchBlock = [PatchId; 4];
/// 16 × 16 cells. It means something only for as long as [`Lookup::make_room`] returns the same.
pub(crate) type PatchSquare = [PatchBlock; 4];

/// This many squares can be advanced together.
pub(crate) const MOST_SQUARES: usize = 32;
/// Reading and advancing them numbers no more patches than this, and advancing a sheet fewer.
const MOST_NEW_PATCHES: usize = MOST_SQUARES * (4 * 16 + 13 * 13);

pub(crate) struct Lookup {
    answers: Answers,
    patches: Patches,
    /// How often the patches have been numbered afresh.
    renumberings: u64,
    of_patches: Memo<[Tetrad; 4], Tetrad, 15>,
    /// These two have a cache for each number of generations.
    of_blocks: [Memo<PatchBlock, PatchId, 18>; 3],
    of_squares: [Memo<PatchSquare, PatchBlock, 15>; 5],
}

impl Lookup {
    pub(crate) fn new(rule: &Rule) -> Self {
        Self {
            answers: Answers::new(rule),
            patches: Patches::default(),
            renumberings: 0,
            of_patches: Memo::default(),
            of_blocks: Default::default(),
            of_squares: Default::default(),
        }
    }

    /// Call this before advancing squares. It returns how often the patches have been renumbered.
    #[inline(always)]
    pub(crate) fn make_room(&mut self) -> u64 {
        if !self.patches.has_room_for(MOST_NEW_PATCHES) {
            self.renumber();
        }
        self.renumberings
    }

    #[cold]
    fn renumber(&mut self) {
        (self.patches, self.of_blocks, self.of_squares) = Default::default();
        self.renumberings += 1;
    }

    /// Takes a leaf for each bit of the states.
    pub(crate) fn square_of(&mut self, planes: &[Leaf]) -> PatchSquare {
        let mut rows = [[[0]; 4]; MAX_DEPTH];
        rows.iter_mut().zip(planes).for_each(|(rows, &leaf)| *rows = bytemuck::cast(leaf));
        let grid = PatchGrid::of(&rows[..planes.len()]);
        let mut square = PatchSquare::default();
        for (id, &column) in square.as_flattened_mut().iter_mut().zip(LEAF_COLUMNS.as_flattened()) {
            *id = self.patches.number(grid.get(column, 0));
        }
        square
    }

    /// Undoes [`Self::square_of`].
    pub(crate) fn write_square(&self, square: PatchSquare, planes: &mut [Leaf]) {
        let (mut grid, mut rows) = (PatchGrid::default(), [[[0]; 4]; MAX_DEPTH]);
        for (&column, &id) in LEAF_COLUMNS.as_flattened().iter().zip(square.as_flattened()) {
            grid.set(column, 0, self.patches.bits(id));
        }
        grid.write(&mut rows[..planes.len()]);
        planes.iter_mut().zip(rows).for_each(|(leaf, rows)| *leaf = bytemuck::cast(rows));
    }

    /// Finds the square in the middle of each four, up to eight generations later. The batch is overwritten.
    #[inline(always)]
    pub(crate) fn advance_squares(
        &mut self,
        batch: &mut [[PatchSquare; 4]],
        generations: usize,
        results: &mut [PatchSquare],
    ) {
        in_two_rounds(self, batch, generations, results);
    }

    /// Advances a sheet by up to four generations. Its rim is lost, to a depth of four cells.
    #[inline(always)]
    pub(crate) fn advance_sheet(&mut self, planes: &mut [BitRows], generations: usize) {
        self.make_room();
        let (grid, mut next) = (PatchGrid::of(planes), PatchGrid::default());
        let corners = |x: usize, y: usize| [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)];
        let mut blocks = [[PatchBlock::default(); COLUMNS / 2]; BANDS / 2];
        for (y, row) in blocks.iter_mut().enumerate() {
            for (x, block) in row.iter_mut().enumerate() {
                for (id, (column, band)) in block.iter_mut().zip(corners(2 * x, 2 * y)) {
                    *id = self.patches.number(grid.get(column, band));
                }
            }
        }
        for y in 0..BANDS / 2 - 1 {
            let mut squares = [PatchSquare::default(); COLUMNS / 2 - 1];
            for (x, square) in squares.iter_mut().enumerate() {
                *square = [blocks[y][x], blocks[y][x + 1], blocks[y + 1][x], blocks[y + 1][x + 1]];
            }
            for (x, middle) in futures(self, &squares, generations).into_iter().enumerate() {
                for (id, (column, band)) in middle.into_iter().zip(corners(2 * x + 1, 2 * y + 1)) {
                    next.set(column, band, self.patches.bits(id));
                }
            }
        }
        next.write(planes);
    }
}

/// A leaf is stored as a sheet of one band, with its four bands side by side. These are the columns
/// of that sheet for the patches of each block.
const LEAF_COLUMNS: [[usize; 4]; 4] =
    [[0, 1, 4, 5], [2, 3, 6, 7], [8, 9, 12, 13], [10, 11, 14, 15]];
