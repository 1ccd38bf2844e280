use std::ops::Range;

use super::{Pattern, Planes, Point, Rect, State};

/// A span goes on across this many empty words, which cost less than a new span would.
const BRIDGED_WORDS: usize = 4;

/// Stores cells row by row, at about a bit a cell where they are dense and nothing where they are absent.
///
/// Cells are packed into words that start at multiples of 64 from `origin`, so moving them is free.
#[derive(Clone, Debug, Default)]
pub struct Rows {
    origin: Point,
    spans: Vec<StoredSpan>,
    /// A bit is set for each cell that is not empty.
    words: Vec<u64>,
    /// Plane `k` has bit `k` of each state XOR 1, at the same index as `words`. Trailing zeros are
    /// left out, so two states need no planes.
    differences: Vec<Vec<u64>>,
    population: u64,
}

#[derive(Clone, Debug, PartialEq)]
struct StoredSpan {
    start: Point,
    words: Range<usize>,
}

/// A stretch of one row. Bit `b` of word `w` is the cell `64 * w + b` to the right of `start`.
/// The first and last words are never empty.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Span<'a> {
    pub(crate) start: Point,
    pub(crate) words: &'a [u64],
}

impl Span<'_> {
    fn first_x(self) -> i64 {
        self.start.x + i64::from(self.words[0].trailing_zeros())
    }

    fn last_x(self) -> i64 {
        let last = self.words.len() - 1;
        self.start.x + 64 * last as i64 + i64::from(self.words[last].ilog2())
    }
}

impl Rows {
    pub(crate) fn is_empty(&self) -> bool {
        self.spans.is_empty()
    }

    pub(crate) fn population(&self) -> u128 {
        self.population.into()
    }

    /// The smallest rectangle round the live cells.
    pub(crate) fn bounds(&self) -> Option<Rect> {
        let first =
            Point::new(self.spans().map(Span::first_x).min()?, self.spans().next()?.start.y);
        let last =
            Point::new(self.spans().map(Span::last_x).max()?, self.spans().next_back()?.start.y);
        Some(Rect::spanning(first, last))
    }

    pub(crate) fn heap_bytes(&self) -> usize {
        let words = self.words.len() + self.differences.iter().map(Vec::len).sum::<usize>();
        size_of_val(self.spans.as_slice()) + words * size_of::<u64>()
    }

    /// Returns the number of bits in its highest state.
    pub(crate) fn depth(&self) -> usize {
        self.differences.len().max(1)
    }

    /// Returns the spans in reading order.
    pub(crate) fn spans(&self) -> impl DoubleEndedIterator<Item = Span<'_>> {
        self.spans.iter().map(|span| Span {
            start: self.origin + span.start,
            words: &self.words[span.words.clone()],
        })
    }

    /// Each word that holds a live cell, with the place of its lowest bit, in reading order.
    pub(crate) fn words(&self) -> impl Iterator<Item = (Point, Planes)> {
        self.words_in_rows(i64::MIN..i64::MAX)
    }

    pub(crate) fn words_in_rows(&self, rows: Range<i64>) -> impl Iterator<Item = (Point, Planes)> {
        self.words_touching(i64::MIN..i64::MAX, rows)
    }

    /// Leaves out the words that lie wholly outside these columns and rows, without passing over them.
    pub(crate) fn words_touching(
        &self,
        columns: Range<i64>,
        rows: Range<i64>,
    ) -> impl Iterator<Item = (Point, Planes)> {
        let before = |y: i64| self.spans.partition_point(|span| self.origin.y + span.start.y < y);
        let places =
            self.spans[before(rows.start)..before(rows.end)].iter().flat_map(move |span| {
                let (start, cells) = (self.origin + span.start, 64 * span.words.len() as i64);
                let inside = |x: i64| x.saturating_sub(start.x).clamp(0, cells) as u64;
                (inside(columns.start) / 64..inside(columns.end).div_ceil(64)).map(move |word| {
                    (start + Point::new(64 * word as i64, 0), span.words.start + word as usize)
                })
            });
        places.filter(|&(_, index)| self.words[index] != 0).map(|(start, index)| {
            let mut planes = Planes::of(self.words[index], 1);
            for (plane, differences) in planes.0.iter_mut().zip(&self.differences) {
                *plane ^= differences.get(index).unwrap_or(&0);
            }
            (start, planes)
        })
    }

    #[must_use]
    pub(super) fn moved(self, offset: Point) -> Self {
        Self { origin: self.origin + offset, ..self }
    }

    /// Compares the stored words. Returns `None` if the two have different origins, so that this
    /// cannot tell.
    pub(super) fn packs_the_same_cells(&self, other: &Self) -> Option<bool> {
        (self.origin == other.origin).then(|| {
            self.spans == other.spans
                && self.words == other.words
                && self.differences == other.differences
        })
    }
}

/// Makes a [`Pattern`] from cells that arrive in reading order.
#[derive(Default)]
pub(crate) struct PatternBuilder {
    rows: Rows,
    /// The population so far is that of this many words.
    counted: usize,
}

impl PatternBuilder {
    pub(crate) fn push_run(&mut self, start: Point, length: u64, state: State) {
        let (mut x, end) = (start.x, start.x + length as i64);
        while x < end {
            let bit = x.rem_euclid(64);
            let taken = (64 - bit).min(end - x);
            let (place, cells) = (Point::new(x - bit, start.y), u64::MAX >> (64 - taken) << bit);
            match state {
                0 => return,
                1 => _ = self.push_word(place, cells),
                _ => self.push_aligned(place, Planes::of(cells, state)),
            }
            x += taken;
        }
    }

    /// Adds row `y`, whose first word starts at `x` = 0.
    pub(crate) fn push_row(&mut self, y: i64, words: &[u64]) {
        let mut start = 0;
        while let Some(skipped) = words[start..].iter().position(|&word| word != 0) {
            start += skipped;
            // This counts without branching, because the empty words in ash cannot be predicted.
            let mut empty_run = 0;
            let within_reach = words[start..].iter().take_while(|&&word| {
                empty_run = (empty_run + 1) * usize::from(word == 0);
                empty_run <= BRIDGED_WORDS
            });
            let end = start + within_reach.count() - empty_run.min(BRIDGED_WORDS);
            self.push_word(Point::new(64 * start as i64, y), words[start]);
            self.extend_last_span(&words[start + 1..end]);
            start = end;
        }
    }

    pub(crate) fn heap_bytes(&self) -> usize {
        self.rows.heap_bytes()
    }

    /// Adds the 64 cells from `start` on, which need not be aligned. They must come after all cells
    /// so far.
    #[inline]
    pub(crate) fn push_planes(&mut self, start: Point, Planes(planes): Planes) {
        let shift = start.x.rem_euclid(64);
        let halves =
            [planes.map(|bits| bits << shift), planes.map(|bits| bits >> 1 >> (63 - shift))];
        for (offset, half) in [0, 64].into_iter().zip(halves) {
            self.push_aligned(Point::new(start.x - shift + offset, start.y), Planes(half));
        }
    }

    /// Does the same for cells in state 1.
    #[inline]
    pub(crate) fn push_live(&mut self, start: Point, cells: u64) {
        let shift = start.x.rem_euclid(64);
        for (offset, half) in [(0, cells << shift), (64, cells >> 1 >> (63 - shift))] {
            if half != 0 {
                self.push_word(Point::new(start.x - shift + offset, start.y), half);
            }
        }
    }

    /// Adds the 64 cells from a `start` whose column is a multiple of 64.
    #[inline]
    pub(crate) fn push_aligned(&mut self, start: Point, mut planes: Planes) {
        let cells = planes.occupied();
        if cells == 0 {
            return;
        }
        let (index, all) = (self.push_word(start, cells), &mut self.rows.differences);
        planes.0[0] ^= cells;
        for (plane, &bits) in planes.0.iter().enumerate().filter(|(_, bits)| **bits != 0) {
            all.resize(all.len().max(plane + 1), Vec::new());
            let differences = &mut all[plane];
            differences.resize(differences.len().max(index + 1), 0);
            differences[index] |= bits;
        }
    }

    pub(crate) fn finish(self) -> Pattern {
        Pattern::Rows(self.finish_rows())
    }

    pub(super) fn finish_rows(mut self) -> Rows {
        self.count();
        self.rows.spans.shrink_to_fit();
        self.rows.words.shrink_to_fit();
        self.rows
    }

    /// ORs in the word at `start`, and returns its index in `words`.
    fn push_word(&mut self, start: Point, word: u64) -> usize {
        let Rows { spans, words, .. } = &mut self.rows;
        let place = spans
            .last()
            .filter(|span| span.start.y == start.y)
            .map(|span| span.words.start as u64 + (start.x - span.start.x) as u64 / 64);
        match place {
            Some(place) if place < words.len() as u64 => {
                words[place as usize] |= word;
                return place as usize;
            }
            Some(place) if place <= (words.len() + BRIDGED_WORDS) as u64 => {
                words.resize(place as usize, 0);
                self.extend_last_span(&[word]);
            }
            _ => {
                spans.push(StoredSpan { start, words: words.len()..words.len() + 1 });
                self.count();
                self.rows.words.push(word);
            }
        }
        self.rows.words.len() - 1
    }

    /// Counting span by span spreads the work, and finds the words still in the cache.
    fn count(&mut self) {
        let words = &self.rows.words[self.counted..];
        self.rows.population += words.iter().map(|word| u64::from(word.count_ones())).sum::<u64>();
        self.counted = self.rows.words.len();
    }

    fn extend_last_span(&mut self, more: &[u64]) {
        self.rows.words.extend_from_slice(more);
        if let Some(span) = self.rows.spans.last_mut() {
            span.words.end = self.rows.words.len();
        }
    }
}
