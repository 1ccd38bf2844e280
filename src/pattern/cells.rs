use std::borrow::Cow;

use super::tree::{self, Quadtree, Tree};
use super::{PatternBuilder, Planes, Point, Rect, Rows, State, Viewport};
use crate::rule::Topology;
use crate::task::{Progress, at_once};

/// Immutable cells, in whichever form they arrived. Here every cell that is not empty counts as live.
#[derive(Clone, Debug)]
pub enum Pattern {
    Rows(Rows),
    /// A tree may hold more cells than could ever be listed, so check its population before listing them.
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

    pub(crate) fn heap_bytes(&self) -> usize {
        match self {
            Self::Rows(rows) => rows.heap_bytes(),
            Self::Tree(tree) => tree.heap_bytes(),
        }
    }

    /// Estimates its size as [`Rows`]. For a tree, that takes a walk over all its cells.
    pub(crate) async fn bytes_as_rows(&self, progress: &Progress) -> u64 {
        let Self::Tree(tree) = self else { return self.heap_bytes() as u64 };
        let planes = if tree.depth() == 1 { 1 } else { 1 + tree.depth() as u64 };
        let (mut last, mut bytes) = (None::<Point>, 0);
        for (start, _) in self.words(Rect::PLANE) {
            let word = Point::new(start.x >> 6, start.y);
            let before = last.replace(word).filter(|last| last.y == word.y);
            let gap = before.map(|last| word.x.abs_diff(last.x)).filter(|&gap| gap <= 5);
            bytes += gap.map_or(32 + 8 * planes, |gap| 8 * gap * planes);
            progress.spend(1).await;
        }
        bytes
    }

    /// Returns rows that hold at least the cells in `area`, which must be small enough to list.
    pub(crate) async fn rows_covering(&self, area: Rect, progress: &Progress) -> Cow<'_, Rows> {
        match self {
            Self::Rows(rows) => Cow::Borrowed(rows),
            Self::Tree(_) => {
                let mut builder = PatternBuilder::default();
                for (start, planes) in self.words(area) {
                    builder.push_planes(start, planes);
                    progress.spend(1).await;
                }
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

    /// Does what [`Self::to_tree`] does, in slices.
    pub(crate) async fn to_tree_in_slices(&self, progress: &Progress) -> Cow<'_, Quadtree> {
        let Self::Rows(rows) = self else { return self.to_tree() };
        Cow::Owned(Quadtree::of_rows(rows, usize::MAX, progress).await.expect("there is no limit"))
    }

    /// Returns the number of bits in its highest state.
    pub(crate) fn depth(&self) -> usize {
        match self {
            Self::Rows(rows) => rows.depth(),
            Self::Tree(tree) => tree.depth(),
        }
    }

    /// Each word that holds a live cell and may touch `area`, with its first cell, in reading order.
    ///
    /// The next word always comes soon, but a tree's may never end.
    pub(crate) fn words(
        &self,
        area: Rect,
    ) -> Box<dyn Iterator<Item = (Point, Planes)> + Send + '_> {
        match self {
            Self::Rows(rows) => Box::new(rows.words_in_rows(area.y..area.bottom())),
            Self::Tree(tree) => Box::new(tree::words(tree.within(area))),
        }
    }

    /// The first cell, the length and the state of each unbroken row of equal live cells, in reading order.
    pub(crate) fn runs(&self) -> impl Iterator<Item = (Point, u64, State)> {
        let pieces = self.words(Rect::PLANE).flat_map(|(start, planes)| {
            planes.runs().map(move |(x, length, state)| {
                (start + Point::new(x.into(), 0), u64::from(length), state)
            })
        });
        let mut pieces = pieces.peekable();
        std::iter::from_fn(move || {
            let (start, mut length, state) = pieces.next()?;
            while let Some((_, more, _)) = pieces.next_if(|&(next, _, next_state)| {
                (next, next_state) == (start + Point::new(length as i64, 0), state)
            }) {
                length += more;
            }
            Some((start, length, state))
        })
    }

    /// Returns the live cells with their states, in reading order.
    pub fn states(&self) -> impl Iterator<Item = (Point, State)> {
        self.runs().flat_map(|(start, length, state)| {
            (0..length as i64).map(move |x| (start + Point::new(x, 0), state))
        })
    }

    /// Returns the live cells in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Point> {
        self.states().map(|(cell, _)| cell)
    }

    /// Applies `convert` to the state of each cell that is not empty.
    #[must_use]
    pub(crate) fn converted(&self, convert: impl Fn(State) -> State) -> Self {
        match self {
            Self::Tree(tree) => Self::Tree(tree.converted(convert)),
            Self::Rows(rows) => {
                let mut builder = PatternBuilder::default();
                for (start, planes) in rows.words() {
                    builder.push_planes(start, planes.converted(&convert));
                }
                builder.finish()
            }
        }
    }

    /// Makes a pattern from the state of each cell of a viewport, in reading order.
    pub(crate) fn of_states(viewport: Viewport, states: &[State]) -> Self {
        let mut builder = PatternBuilder::default();
        for (y, row) in (viewport.corner.y..).zip(states.chunks(viewport.columns)) {
            let mut x = viewport.corner.x;
            for run in row.chunk_by(|a, b| a == b) {
                builder.push_run(Point::new(x, y), run.len() as u64, run[0]);
                x += run.len() as i64;
            }
        }
        builder.finish()
    }

    /// Whether [`Self::moved`] is affordable. A tree must be turned into rows to be moved.
    pub(crate) fn can_move(&self) -> bool {
        let is_compact = |area: Rect| area.width.max(area.height) <= Topology::MAX_SIDE.into();
        matches!(self, Self::Rows(_))
            || self.bounds().is_none_or(is_compact)
            || self.population() < 1 << 20
    }

    /// The caller must check [`Self::can_move`], and that the cells stay on the plane.
    #[must_use]
    pub fn moved(self, offset: Point) -> Self {
        let rows = match self {
            Self::Rows(rows) => rows,
            Self::Tree(_) => at_once(async |progress| {
                self.rows_covering(Rect::PLANE, progress).await.into_owned()
            }),
        };
        Self::Rows(rows.moved(offset))
    }

    /// Moves the centre of its bounds to the origin, under the conditions of [`Self::moved`].
    #[must_use]
    pub fn centred(self) -> Self {
        let centre = self.bounds().map_or(Point::ORIGIN, Rect::centre);
        self.moved(Point::ORIGIN - centre)
    }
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
        cells.into_iter().map(|cell| (cell, 1)).collect()
    }
}

impl FromIterator<(Point, State)> for Pattern {
    fn from_iter<I: IntoIterator<Item = (Point, State)>>(cells: I) -> Self {
        let mut cells: Vec<_> = cells.into_iter().collect();
        cells.sort_unstable();
        cells.dedup_by_key(|(cell, _)| *cell);
        let mut builder = PatternBuilder::default();
        for (cell, state) in cells {
            builder.push_run(cell, 1, state);
        }
        builder.finish()
    }
}
