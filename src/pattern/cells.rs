use std::borrow::Cow;

use super::tree::{self, Quadtree, Tree};
use super::{PatternBuilder, Point, Rect, Rows};

/// An immutable set of live cells, in whichever form it arrived.
#[derive(Clone, Debug)]
pub enum Pattern {
    Rows(Rows),
    /// It may hold more cells than could ever be listed, so whoever lists them checks the population.
    Tree(Quadtree),
}

impl Default for Pattern {
    fn default() -> Self {
        Self::Rows(Rows::default())
    }
}

impl Pattern {
    pub fn is_empty(&self) -> bool {
        match self {
            Self::Rows(rows) => rows.is_empty(),
            Self::Tree(tree) => tree.root().is_empty(),
        }
    }

    pub fn population(&self) -> u128 {
        match self {
            Self::Rows(rows) => rows.population(),
            Self::Tree(tree) => tree.population(),
        }
    }

    /// The smallest rectangle round the live cells.
    pub fn bounds(&self) -> Option<Rect> {
        match self {
            Self::Rows(rows) => rows.bounds(),
            Self::Tree(tree) => tree::bounds(tree),
        }
    }

    pub fn heap_bytes(&self) -> usize {
        match self {
            Self::Rows(rows) => rows.heap_bytes(),
            Self::Tree(tree) => tree.heap_bytes(),
        }
    }

    /// Rows that hold at least the cells in `area`, which is small enough to list.
    pub fn rows_covering(&self, area: Rect) -> Cow<'_, Rows> {
        match self {
            Self::Rows(rows) => Cow::Borrowed(rows),
            Self::Tree(tree) => {
                let mut builder = PatternBuilder::default();
                tree::words(tree, area).for_each(|(start, bits)| builder.push_bits(start, bits));
                Cow::Owned(builder.finish_rows())
            }
        }
    }

    pub fn to_tree(&self) -> Cow<'_, Quadtree> {
        match self {
            Self::Rows(rows) => Cow::Owned(rows.into()),
            Self::Tree(tree) => Cow::Borrowed(tree),
        }
    }

    /// The first cell and the length of each unbroken row of live cells, in reading order.
    pub fn runs(&self) -> impl Iterator<Item = (Point, u64)> {
        let words: Box<dyn Iterator<Item = (Point, u64)>> = match self {
            Self::Rows(rows) => Box::new(rows.words()),
            Self::Tree(tree) => Box::new(tree::words(tree, Rect::PLANE)),
        };
        let mut pieces = words.flat_map(|(start, word)| runs_in_word(start, word)).peekable();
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

    /// The cells must stay on the plane. A tree is listed, so it must be one that fits a finite board.
    #[must_use]
    pub fn moved(self, offset: Point) -> Self {
        let rows = match self {
            Self::Rows(rows) => rows,
            Self::Tree(_) => self.rows_covering(Rect::PLANE).into_owned(),
        };
        Self::Rows(rows.moved(offset))
    }

    /// [`Self::moved`] so that the centre of its bounds is the origin.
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
        match (self, other) {
            (Self::Rows(mine), Self::Rows(theirs)) => {
                mine.packs_the_same_cells(theirs).unwrap_or_else(|| self.runs().eq(other.runs()))
            }
            _ => self.population() == other.population() && self.to_tree() == other.to_tree(),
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
