//! Cuts patterns and lays them on each other, 64 cells at a time. A quadtree is edited as a tree, so
//! its size does not matter.

use std::borrow::Cow;
use std::collections::BTreeMap;

use super::tree::Quadtree;
use super::{Pattern, PatternBuilder, Planes, Point, Rect, State};
use crate::task::at_once;
use crate::text::Message;

/// An edit gives up after as many words as the largest finite board has, or as many squares of a tree.
pub(super) const MOST_WORDS: usize = 1 << 22;
/// Rows that meet a tree may take this much to become one.
const MOST_TREE_BYTES: usize = 256 << 20;
/// Rotating, and writing as text, handle one cell at a time, so they have a lower limit.
const MOST_CELLS_EDITED: u128 = 2_000_000;
/// Any rotation of a pattern this wide stays on the plane.
const WIDEST_EDITED: u64 = 1 << 60;

/// An edit would take too long, or too much memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooManyCells;

impl From<TooManyCells> for Message {
    fn from(_: TooManyCells) -> Self {
        Self::new("edit-too-many-cells").with("limit", MOST_CELLS_EDITED)
    }
}

/// What becomes of a cell that another is laid on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blend {
    Over,
    /// Two cells in one place cancel out.
    Toggle,
}

impl Blend {
    pub(crate) fn apply(self, below: State, above: State) -> State {
        if self == Self::Toggle && below != 0 { 0 } else { above }
    }

    pub(super) fn apply_to_words(self, below: Planes, above: Planes) -> Planes {
        let covered = if self == Self::Toggle { below.occupied() } else { 0 };
        let (below, above) = (below.masked(!above.occupied()), above.masked(!covered));
        Planes(std::array::from_fn(|plane| below.0[plane] | above.0[plane]))
    }
}

fn gathered(mut words: impl Iterator<Item = (Point, Planes)>) -> Result<Pattern, TooManyCells> {
    let mut builder = PatternBuilder::default();
    for (start, planes) in words.by_ref().take(MOST_WORDS) {
        builder.push_planes(start, planes);
    }
    if words.next().is_some() { Err(TooManyCells) } else { Ok(builder.finish()) }
}

impl Pattern {
    /// Returns the cells in `area`. Those of a tree may still be too many to list.
    pub fn cropped(&self, area: Rect) -> Result<Self, TooManyCells> {
        if let Self::Tree(tree) = self {
            return Ok(Self::Tree(tree.within(area).into_owned()));
        }
        let inside =
            |(start, planes): (_, Planes)| (start, planes.masked(area.mask_of_word(start)));
        gathered(self.words(area).map(inside))
    }

    pub fn without(&self, area: Rect) -> Result<Self, TooManyCells> {
        if let Self::Tree(tree) = self {
            return Ok(Self::Tree(tree.without(area)));
        }
        let outside =
            |(start, planes): (_, Planes)| (start, planes.masked(!area.mask_of_word(start)));
        gathered(self.words(Rect::PLANE).map(outside))
    }

    /// Returns the same cells as rows whose words start at multiples of 64. A tree is counted first.
    pub(crate) fn listed(&self) -> Result<Self, TooManyCells> {
        match self {
            Self::Tree(tree) if tree.word_count() > MOST_WORDS as u128 => Err(TooManyCells),
            _ => gathered(self.words(Rect::PLANE)),
        }
    }

    pub(super) fn to_affordable_tree(&self) -> Option<Cow<'_, Quadtree>> {
        match self {
            Self::Rows(rows) => {
                at_once(async |progress| Quadtree::of_rows(rows, MOST_TREE_BYTES, progress).await)
                    .map(Cow::Owned)
            }
            Self::Tree(tree) => Some(Cow::Borrowed(tree)),
        }
    }

    pub fn blended(&self, above: &Self, blend: Blend) -> Result<Self, TooManyCells> {
        let has_tree = [self, above].iter().any(|cells| matches!(cells, Self::Tree(_)));
        let as_trees =
            || self.to_affordable_tree()?.blended(&*above.to_affordable_tree()?, blend, MOST_WORDS);
        if let Some(tree) = has_tree.then(as_trees).flatten() {
            return Ok(Self::Tree(tree));
        }
        let (below, above) = (self.listed()?, above.listed()?);
        let [mut below, mut above] =
            [&below, &above].map(|rows| rows.words(Rect::PLANE).peekable());
        gathered(std::iter::from_fn(|| {
            let start =
                [below.peek(), above.peek()].into_iter().flatten().map(|word| word.0).min()?;
            let [below, above] = [&mut below, &mut above].map(|words| {
                words.next_if(|word| word.0 == start).map_or_else(Planes::default, |word| word.1)
            });
            Some((start, blend.apply_to_words(below, above)))
        }))
    }

    /// Sets these cells. If a cell is listed twice, its last state wins.
    pub(crate) fn with_states(&self, cells: Vec<(Point, State)>) -> Result<Self, TooManyCells> {
        let last: BTreeMap<_, _> = cells.into_iter().collect();
        let touched: Self = last.keys().copied().collect();
        let emptied = self.blended(&touched, Blend::Over)?.blended(&touched, Blend::Toggle)?;
        emptied.blended(&last.into_iter().collect(), Blend::Over)
    }

    /// Whether it is small enough to be rotated or copied within a few frames.
    pub(crate) fn is_editable(&self) -> bool {
        self.population() <= MOST_CELLS_EDITED
            && self.bounds().is_none_or(|area| area.width.max(area.height) <= WIDEST_EDITED)
    }

    /// Returns the pattern as rows, if it [is editable](Self::is_editable).
    pub(crate) fn checked_for_editing(self) -> Result<Self, TooManyCells> {
        match self {
            _ if !self.is_editable() => Err(TooManyCells),
            Self::Rows(_) => Ok(self),
            Self::Tree(_) => self.listed(),
        }
    }
}
