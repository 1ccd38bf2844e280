//! Parts a small board of two states into groups of cells within two of each other, a row at a time.

use crate::pattern::Point;

/// The bitmap is this many cells a side, round the origin.
const SIDE: i64 = 2048;
/// A row takes this many bytes. With a power of two, a column would crowd into one set of the cache.
const STRIDE: usize = SIDE as usize / 8 + 8;
/// A group is gathered in a square of this side, with its first cell near the middle.
const WINDOW: usize = 64;
/// A group that reaches these columns of its window may go on outside.
const RIM: u64 = 0b11 << (WINDOW - 2) | 0b11;

#[derive(Default)]
pub(crate) struct GroupBitmap {
    /// A cell is cleared as it is taken into a group.
    bytes: Vec<u8>,
    /// Holds the row and the first column of each stretch that was added.
    stretches: Vec<[usize; 2]>,
    /// Holds the rows of the last group.
    rows: Vec<u64>,
    /// Holds the rows of the window, and the cells in them, whose neighbours have yet to be taken.
    pending: Vec<(usize, u64)>,
    is_beyond_it: bool,
}

impl GroupBitmap {
    /// Drops whatever is left, and starts another board.
    pub(crate) fn clear(&mut self) {
        self.bytes.resize(SIDE as usize * STRIDE, 0);
        for [row, column] in self.stretches.drain(..) {
            *word(&mut self.bytes, row, column / 8) = [0; 8];
        }
        self.is_beyond_it = false;
    }

    /// Adds the cells from `start` on, the first in the lowest bit.
    #[inline]
    pub(crate) fn add(&mut self, start: Point, cells: u32) {
        let inside = WINDOW as i64..SIDE - 2 * WINDOW as i64;
        let [row, column] = [start.y, start.x].map(|at| at + SIDE / 2);
        if !inside.contains(&row) || !inside.contains(&column) {
            self.is_beyond_it = true;
            return;
        }
        let [row, column] = [row as usize, column as usize];
        let word = word(&mut self.bytes, row, column / 8);
        *word = (u64::from_le_bytes(*word) | u64::from(cells) << (column % 8)).to_le_bytes();
        self.stretches.push([row, column]);
    }

    /// Tells whether a cell lay too far out, or a group was too large. Then no more groups are given.
    pub(crate) fn has_failed(&self) -> bool {
        self.is_beyond_it
    }

    /// Takes out a group. Returns its top-left corner, and its rows from there.
    pub(crate) fn take_group(&mut self) -> Option<(Point, &[u64])> {
        let [row, column] = loop {
            let &[row, column] = self.stretches.last().filter(|_| !self.is_beyond_it)?;
            let left = u64::from_le_bytes(*word(&mut self.bytes, row, column / 8)) >> (column % 8);
            match left as u32 {
                0 => self.stretches.pop(),
                left => break [row, column + left.trailing_zeros() as usize],
            };
        };
        let (top, left) = (row - WINDOW / 2, column / 8 - WINDOW / 16 + 1);
        let (mut window, mut columns, mut occupied) = ([0u64; WINDOW], 0, 0u64);
        self.pending.clear();
        self.pending.push((WINDOW / 2, 1 << (column - 8 * left)));
        while let Some((at, cells)) = self.pending.pop() {
            if cells & RIM != 0 || !(2..WINDOW - 2).contains(&at) {
                self.is_beyond_it = true;
                return None;
            }
            let near = cells | cells << 1 | cells >> 1;
            let near = near | near << 1 | near >> 1;
            // This has no branches, since which rows have cells cannot be predicted.
            let (mut found, mut count) = ([(0, 0); 5], 0);
            for (at, row) in (at - 2..).zip(&mut window[at - 2..at + 3]) {
                let word = word(&mut self.bytes, top + at, left);
                let taken = u64::from_le_bytes(*word) & near;
                *word = (u64::from_le_bytes(*word) ^ taken).to_le_bytes();
                *row |= taken;
                found[count] = (at, taken);
                count += usize::from(taken != 0);
            }
            let length = self.pending.len() + count;
            self.pending.extend(found);
            self.pending.truncate(length);
            (columns, occupied) = (columns | cells, occupied | 1 << at);
        }
        let (x, y) = (columns.trailing_zeros() as usize, occupied.trailing_zeros() as usize);
        self.rows.clear();
        self.rows.extend(window[y..=occupied.ilog2() as usize].iter().map(|row| row >> x));
        let [x, y] = [8 * left + x, top + y].map(|at| at as i64 - SIDE / 2);
        Some((Point::new(x, y), &self.rows))
    }
}

#[inline]
fn word(bytes: &mut [u8], row: usize, byte: usize) -> &mut [u8; 8] {
    bytes[row * STRIDE + byte..].first_chunk_mut().expect("the bitmap has a margin")
}
