use std::ops::Range;

use super::{Point, Rect};

/// A span goes on across this many empty words, which cost less than a new span would.
const BRIDGED_WORDS: usize = 4;

/// An immutable set of live cells: about a bit a cell where dense, and free where empty.
///
/// Cells are packed into words that start at multiples of 64 from `origin`, so moving is free.
#[derive(Clone, Debug, Default)]
pub struct Pattern {
    origin: Point,
    spans: Vec<StoredSpan>,
    words: Vec<u64>,
}

#[derive(Clone, Debug, PartialEq)]
struct StoredSpan {
    start: Point,
    words: Range<usize>,
}

/// A stretch of one row. Bit `b` of word `w` is the cell `64 * w + b` to the right of `start`.
/// The first and last words are never empty.
#[derive(Clone, Copy, Debug)]
pub struct Span<'a> {
    pub start: Point,
    pub words: &'a [u64],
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

impl Pattern {
    pub fn is_empty(&self) -> bool {
        self.spans.is_empty()
    }

    pub fn population(&self) -> u128 {
        self.words.iter().map(|word| u64::from(word.count_ones())).sum::<u64>().into()
    }

    /// The smallest rectangle round the live cells.
    pub fn bounds(&self) -> Option<Rect> {
        let first =
            Point::new(self.spans().map(Span::first_x).min()?, self.spans().next()?.start.y);
        let last =
            Point::new(self.spans().map(Span::last_x).max()?, self.spans().next_back()?.start.y);
        Some(Rect::spanning(first, last))
    }

    pub fn heap_bytes(&self) -> usize {
        size_of_val(self.spans.as_slice()) + size_of_val(self.words.as_slice())
    }

    /// In reading order.
    pub fn spans(&self) -> impl DoubleEndedIterator<Item = Span<'_>> {
        self.spans.iter().map(|span| Span {
            start: self.origin + span.start,
            words: &self.words[span.words.clone()],
        })
    }

    /// The first cell and the length of each unbroken row of live cells, in reading order.
    pub fn runs(&self) -> impl Iterator<Item = (Point, u64)> {
        let mut pieces = self
            .spans()
            .flat_map(|span| {
                let starts = (0..).map(move |index| span.start + Point::new(64 * index, 0));
                starts.zip(span.words).flat_map(|(start, &word)| runs_in_word(start, word))
            })
            .peekable();
        std::iter::from_fn(move || {
            let (start, mut length) = pieces.next()?;
            while let Some((_, more)) =
                pieces.next_if(|&(next, _)| next == start + Point::new(length as i64, 0))
            {
                length += more;
            }
            Some((start, length))
        })
    }

    /// In reading order.
    pub fn cells(&self) -> impl Iterator<Item = Point> {
        self.runs()
            .flat_map(|(start, length)| (0..length as i64).map(move |x| start + Point::new(x, 0)))
    }

    #[must_use]
    pub fn moved(self, offset: Point) -> Self {
        Self { origin: self.origin + offset, ..self }
    }

    /// Moved so that the centre of its bounds is the origin.
    #[must_use]
    pub fn centred(self) -> Self {
        let centre = self.bounds().map_or(Point::ORIGIN, Rect::centre);
        self.moved(Point::ORIGIN - centre)
    }
}

fn runs_in_word(start: Point, mut word: u64) -> impl Iterator<Item = (Point, u64)> {
    std::iter::from_fn(move || {
        let first = (word != 0).then(|| word.trailing_zeros())?;
        let length = (word >> first).trailing_ones();
        // The carry runs through the lowest run of ones and clears it.
        word &= word.wrapping_add(1 << first);
        Some((start + Point::new(first.into(), 0), length.into()))
    })
}

impl PartialEq for Pattern {
    fn eq(&self, other: &Self) -> bool {
        if self.origin == other.origin {
            self.spans == other.spans && self.words == other.words
        } else {
            self.runs().eq(other.runs())
        }
    }
}

impl Eq for Pattern {}

impl FromIterator<Point> for Pattern {
    fn from_iter<I: IntoIterator<Item = Point>>(cells: I) -> Self {
        let mut cells: Vec<Point> = cells.into_iter().collect();
        cells.sort_unstable();
        let mut builder = PatternBuilder::default();
        for cell in cells {
            builder.push_run(cell, 1);
        }
        builder.finish()
    }
}

/// Makes a [`Pattern`] from cells that arrive in reading order.
#[derive(Default)]
pub struct PatternBuilder(Pattern);

impl PatternBuilder {
    pub fn push_run(&mut self, start: Point, length: u64) {
        let (mut x, end) = (start.x, start.x + length as i64);
        while x < end {
            let bit = x.rem_euclid(64);
            let taken = (64 - bit).min(end - x);
            self.push_word(Point::new(x - bit, start.y), u64::MAX >> (64 - taken) << bit);
            x += taken;
        }
    }

    /// Adds row `y`, whose first word starts at `x` = 0.
    pub fn push_row(&mut self, y: i64, words: &[u64]) {
        let mut start = 0;
        while let Some(skipped) = words[start..].iter().position(|&word| word != 0) {
            start += skipped;
            // Counting without branching, because in ash it is anyone's guess which words are empty.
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

    pub fn heap_bytes(&self) -> usize {
        self.0.heap_bytes()
    }

    pub fn finish(mut self) -> Pattern {
        self.0.spans.shrink_to_fit();
        self.0.words.shrink_to_fit();
        self.0
    }

    fn push_word(&mut self, start: Point, word: u64) {
        let Pattern { spans, words, .. } = &mut self.0;
        let place = spans
            .last()
            .filter(|span| span.start.y == start.y)
            .map(|span| span.words.start as u64 + (start.x - span.start.x) as u64 / 64);
        match place {
            Some(place) if place < words.len() as u64 => words[place as usize] |= word,
            Some(place) if place <= (words.len() + BRIDGED_WORDS) as u64 => {
                words.resize(place as usize, 0);
                self.extend_last_span(&[word]);
            }
            _ => {
                spans.push(StoredSpan { start, words: words.len()..words.len() + 1 });
                words.push(word);
            }
        }
    }

    fn extend_last_span(&mut self, more: &[u64]) {
        self.0.words.extend_from_slice(more);
        if let Some(span) = self.0.spans.last_mut() {
            span.words.end = self.0.words.len();
        }
    }
}
