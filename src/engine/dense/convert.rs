//! Turns a pattern into the rows of a dense board, and back.

use super::layout::{RowBuffer, RowLayout};
use crate::pattern::{MAX_DEPTH, Pattern, PatternBuilder, Planes, Point, Rect};
use crate::task::Progress;

/// A row's planes, each in plain order.
struct PlainRow(Vec<Vec<u64>>);

impl PlainRow {
    fn new(layout: &RowLayout) -> Self {
        Self(vec![vec![0; layout.words()]; layout.planes])
    }

    /// ORs in words that start at column `x`. What falls outside is dropped.
    fn merge(&mut self, plane: usize, x: i64, words: &[u64]) {
        let (first, shift) = (x.div_euclid(64), x.rem_euclid(64));
        let plain = &mut self.0[plane];
        let mut merge = |index: i64, bits: u64| {
            if let Some(word) = usize::try_from(index).ok().and_then(|index| plain.get_mut(index)) {
                *word |= bits;
            }
        };
        for (index, &word) in (first..).zip(words) {
            merge(index, word << shift);
            merge(index + 1, word >> 1 >> (63 - shift));
        }
    }

    fn merge_states(&mut self, x: i64, states: Planes) {
        let (occupied, mut fading) = (states.occupied(), 0);
        let mut borrow = occupied;
        for (plane, bits) in (1..self.0.len()).zip(states.0) {
            self.merge(plane, x, &[bits ^ borrow]);
            (fading, borrow) = (fading | (bits ^ borrow), borrow & !bits);
        }
        self.merge(0, x, &[occupied & !fading]);
    }

    fn states(&self, index: usize) -> Planes {
        let mut carry = self.0.iter().fold(0, |any, plane| any | plane[index]);
        let mut states = [0; MAX_DEPTH];
        for (plane, bits) in (1..).zip(&mut states) {
            let age = self.0.get(plane).map_or(0, |plane| plane[index]);
            (*bits, carry) = (age ^ carry, age & carry);
        }
        Planes(states)
    }

    fn move_to(&mut self, layout: &RowLayout, row: &mut [u8]) {
        for (plane, plain) in row.chunks_mut(layout.plane_bytes).zip(&mut self.0) {
            layout.write_plain(plane, plain);
            plain.fill(0);
        }
        layout.refresh_ghosts(row);
    }
}

/// The buffer must be empty.
pub(super) async fn load(
    layout: &RowLayout,
    buffer: &mut RowBuffer,
    board: Rect,
    cells: &Pattern,
    progress: &Progress,
) {
    let (mut plain, rows) = (PlainRow::new(layout), cells.rows_covering(board, progress).await);
    let mut spans = rows.spans().peekable();
    while let Some(span) = spans.next() {
        let y = span.start.y;
        if !(board.y..board.bottom()).contains(&y) {
            continue;
        }
        if layout.planes == 1 {
            plain.merge(0, span.start.x - board.x, span.words);
        }
        if spans.peek().is_none_or(|next| next.start.y != y) {
            if layout.planes > 1 {
                for (start, states) in rows.words_in_rows(y..y + 1) {
                    plain.merge_states(start.x - board.x, states);
                }
            }
            plain.move_to(layout, buffer.row_mut(layout, (y - board.y) as usize));
            progress.spend(layout.words()).await;
        }
    }
}

pub(super) async fn cells(
    layout: &RowLayout,
    buffer: &RowBuffer,
    board: Rect,
    progress: &Progress,
) -> Pattern {
    let (mut builder, mut plain) = (PatternBuilder::default(), PlainRow::new(layout));
    let merged = &mut Vec::new();
    for y in 0..layout.height {
        progress.spend(layout.words()).await;
        let row = buffer.row(layout, y);
        if layout.cell_words(layout.occupied(row, merged)).fold(0, |any, word| any | word) == 0 {
            continue;
        }
        for (plane, words) in plain.0.iter_mut().enumerate() {
            layout.read_plain(layout.plane(row, plane), words);
        }
        if let [words] = &plain.0[..] {
            builder.push_row(y as i64, words);
            continue;
        }
        for index in 0..layout.words() {
            builder.push_aligned(Point::new(64 * index as i64, y as i64), plain.states(index));
        }
    }
    builder.finish().moved(board.corner())
}
