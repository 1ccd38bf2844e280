//! Where a cell's bit lives.
//!
//! A row is cut into eight strips of equal length, and byte `i` holds cell `i` of every strip:
//! column `x` is bit `x / strip` of byte `x % strip`. The left and right neighbours of a vector of
//! cells are then the same load, one byte earlier or later, with no shifting.
//!
//! Only the ends of the strips need care. A ghost byte before the row and one after it repeat the
//! far end, moved by one strip. The strips may hold more places than the board has columns: the
//! first spare place is a ghost cell too, and the rest hold rubbish that nothing reads.
//!
//! That is the row's first plane, which holds its live cells. Under a Generations rule more planes
//! follow, with the bits of each fading cell's age: its state less one.

use crate::rule::{Edges, State, States, Topology};

/// This is the size of the widest vector, and of a cache line.
const ALIGNMENT: usize = 64;

/// The shape of the rows of one board.
pub(crate) struct RowLayout {
    pub(crate) width: usize,
    pub(crate) height: usize,
    pub(crate) joined: bool,
    /// The cells in a strip, which is also the bytes of cells in a row. It is a multiple of 8.
    pub(crate) strip: usize,
    /// The greatest age, or 0 if cells do not fade.
    pub(crate) oldest: State,
    pub(crate) planes: usize,
    /// A plane has a ghost byte, whole vectors of cells, a ghost byte and padding.
    pub(crate) plane_bytes: usize,
    /// The bytes from one row to the next.
    pub(crate) stride: usize,
    last_cell: BitPosition,
    first_spare: Option<BitPosition>,
    /// A bit is set for each place in a row that holds a real cell.
    cell_mask: Vec<u64>,
}

#[derive(Clone, Copy)]
struct BitPosition {
    byte: usize,
    bit: u32,
}

impl BitPosition {
    fn of(x: usize, strip: usize) -> Self {
        Self { byte: 1 + x % strip, bit: (x / strip) as u32 }
    }

    #[inline(always)]
    fn get(self, row: &[u8]) -> u8 {
        row[self.byte] >> self.bit & 1
    }

    #[inline(always)]
    fn set(self, row: &mut [u8], value: u8) {
        row[self.byte] = row[self.byte] & !(1 << self.bit) | value << self.bit;
    }
}

impl RowLayout {
    pub(crate) fn new(grid: Topology, states: States, vector_bytes: usize) -> Self {
        let oldest = states.last() - 1;
        let planes = 1 + (State::BITS - oldest.leading_zeros()) as usize;
        let width = grid.width() as usize;
        let strip = 8 * width.div_ceil(64);
        let mut cell_mask = vec![0; strip / 8];
        for x in 0..width {
            cell_mask[x % strip / 8] |= 1 << (x % 8 * 8 + x / strip);
        }
        let plane_bytes = strip.next_multiple_of(vector_bytes) + vector_bytes;
        Self {
            width,
            height: grid.height() as usize,
            joined: grid.edges() == Edges::Joined,
            strip,
            oldest,
            planes,
            plane_bytes,
            stride: planes * plane_bytes,
            last_cell: BitPosition::of(width - 1, strip),
            first_spare: (width < 8 * strip).then(|| BitPosition::of(width, strip)),
            cell_mask,
        }
    }

    /// Returns the number of 64-bit words in a row.
    pub(crate) fn words(&self) -> usize {
        self.strip / 8
    }

    /// Returns the size of the board's rows, with a ghost row above and below.
    pub(crate) fn buffer_bytes(&self) -> usize {
        (self.height + 2) * self.stride
    }

    pub(crate) fn get(&self, row: &[u8], x: usize) -> State {
        let bit = |plane| BitPosition::of(x, self.strip).get(self.plane(row, plane));
        match (1..self.planes).rev().fold(0, |age, plane| age << 1 | bit(plane)) {
            0 => bit(0),
            age => age + 1,
        }
    }

    pub(crate) fn set(&self, row: &mut [u8], x: usize, state: State) {
        let bits = u16::from(state.saturating_sub(1)) << 1 | u16::from(state == 1);
        for (index, plane) in row.chunks_mut(self.plane_bytes).enumerate() {
            BitPosition::of(x, self.strip).set(plane, (bits >> index) as u8 & 1);
        }
        self.refresh_ghosts(row);
    }

    #[inline(always)]
    pub(crate) fn plane<'a>(&self, row: &'a [u8], plane: usize) -> &'a [u8] {
        &row[plane * self.plane_bytes..][..self.plane_bytes]
    }

    /// Returns a plane with the cells that are not empty. It is made in `merged`, if need be.
    #[inline(always)]
    pub(crate) fn occupied<'a>(&self, row: &'a [u8], merged: &'a mut Vec<u8>) -> &'a [u8] {
        if self.planes == 1 {
            return row;
        }
        merged.clear();
        merged.extend_from_slice(self.plane(row, 0));
        for plane in 1..self.planes {
            merged.iter_mut().zip(self.plane(row, plane)).for_each(|(any, byte)| *any |= byte);
        }
        merged
    }

    #[inline(always)]
    pub(crate) fn cell_bytes<'a>(&self, row: &'a [u8]) -> &'a [u8] {
        &row[1..=self.strip]
    }

    /// Returns a plane's cells, still interleaved, without the ghosts and spare places.
    #[inline(always)]
    pub(crate) fn cell_words(&self, row: &[u8]) -> impl Iterator<Item = u64> {
        let (words, _) = self.cell_bytes(row).as_chunks();
        words.iter().zip(&self.cell_mask).map(|(word, mask)| u64::from_le_bytes(*word) & mask)
    }

    /// Brings the ghosts of whole rows up to date with their cells.
    #[inline(always)]
    pub(crate) fn refresh_ghosts(&self, rows: &mut [u8]) {
        let Self { strip, stride, last_cell, first_spare, joined, .. } = *self;
        match first_spare {
            None if joined => for_each_row(rows, stride, |row| {
                (row[0], row[strip + 1]) = (row[strip].rotate_left(1), row[1].rotate_right(1));
            }),
            None => for_each_row(rows, stride, |row| {
                (row[0], row[strip + 1]) = (row[strip] << 1, row[1] >> 1)
            }),
            Some(spare) => for_each_row(rows, stride, |row| {
                let wrapped = u8::from(joined);
                spare.set(row, row[1] & wrapped);
                (row[0], row[strip + 1]) =
                    (row[strip] << 1 | last_cell.get(row) & wrapped, row[1] >> 1);
            }),
        }
    }

    /// Copies a plane into plain order, where column `x` is bit `x % 64` of word `x / 64`.
    pub(crate) fn read_plain(&self, row: &[u8], plain: &mut [u64]) {
        let mut bytes = [0; Topology::MAX_SIDE as usize / 8];
        for (index, word) in self.cell_words(row).enumerate() {
            for (strip, byte) in transpose(word).to_le_bytes().into_iter().enumerate() {
                bytes[strip * self.words() + index] = byte;
            }
        }
        for (word, bytes) in plain.iter_mut().zip(bytes.as_chunks().0) {
            *word = u64::from_le_bytes(*bytes);
        }
    }

    /// The reverse of [`Self::read_plain`]. It leaves the ghosts as they were.
    pub(crate) fn write_plain(&self, row: &mut [u8], plain: &[u64]) {
        let mut bytes = [0; Topology::MAX_SIDE as usize / 8];
        for (bytes, word) in bytes.as_chunks_mut().0.iter_mut().zip(plain) {
            *bytes = word.to_le_bytes();
        }
        for (index, word) in row[1..=self.strip].as_chunks_mut().0.iter_mut().enumerate() {
            let gathered = std::array::from_fn(|strip| bytes[strip * self.words() + index]);
            *word = transpose(u64::from_le_bytes(gathered)).to_le_bytes();
        }
    }
}

/// The loop is unrolled four times, because its own instructions cost as much as the work.
#[inline(always)]
fn for_each_row(mut rows: &mut [u8], stride: usize, work: impl Fn(&mut [u8])) {
    while rows.len() >= 4 * stride {
        for _ in 0..4 {
            let (row, rest) = rows.split_at_mut(stride);
            work(row);
            rows = rest;
        }
    }
    rows.chunks_exact_mut(stride).for_each(work);
}

/// Mirrors an 8 × 8 matrix of bits in its diagonal, by swapping ever larger off-diagonal blocks.
fn transpose(matrix: u64) -> u64 {
    [(7, 0x00aa_00aa_00aa_00aa), (14, 0x0000_cccc_0000_cccc), (28, 0x0000_0000_f0f0_f0f0)]
        .into_iter()
        .fold(matrix, |bits, (distance, mask)| {
            let differing = (bits ^ bits >> distance) & mask;
            bits ^ differing ^ differing << distance
        })
}

/// One generation of a board, placed in memory so that the cells of each row start on a vector.
pub(crate) struct RowBuffer {
    storage: Vec<u8>,
    start: usize,
}

impl RowBuffer {
    pub(crate) fn new(layout: &RowLayout) -> Self {
        let mut storage = vec![0; layout.buffer_bytes() + ALIGNMENT];
        let start = (ALIGNMENT - 1) - storage.as_ptr().addr() % ALIGNMENT;
        storage.truncate(start + layout.buffer_bytes());
        Self { storage, start }
    }

    /// Returns all the rows, including the ghost rows.
    pub(crate) fn bytes_mut(&mut self) -> &mut [u8] {
        &mut self.storage[self.start..]
    }

    #[inline(always)]
    pub(crate) fn row(&self, layout: &RowLayout, y: usize) -> &[u8] {
        &self.storage[self.start + (y + 1) * layout.stride..][..layout.stride]
    }

    pub(crate) fn row_mut(&mut self, layout: &RowLayout, y: usize) -> &mut [u8] {
        &mut self.bytes_mut()[(y + 1) * layout.stride..][..layout.stride]
    }
}
