//! Turning a part and putting it at a place, however many cells it has.

use super::editing::MOST_WORDS;
use super::{Blend, Orientation, Pattern, Point, Rect, TooManyCells, Turning};
use crate::rule::{Edges, Rule, Setup, Topology};
use crate::text::messages;

messages! {
    pub(crate) enum PlacingError {
        OffTheBoard => "cli-part-off-the-board",
        OffThePlane => "cli-part-off-the-plane",
        QuarterTurnOfHexagons => "cli-part-quarter-turn",
        TooIrregular => "cli-part-too-irregular",
    }
}

impl From<TooManyCells> for PlacingError {
    fn from(_: TooManyCells) -> Self {
        Self::TooIrregular
    }
}

impl Pattern {
    /// Returns the turned cells, which may be anywhere.
    fn turned(self, turning: Turning, rule: &Rule) -> Result<Self, PlacingError> {
        if turning == Turning::default() {
            Ok(self)
        } else if turning.shears(rule) {
            // Far from the origin, a shear could overflow.
            Ok(turning.apply(&self.checked_for_editing()?.centred(), rule))
        } else if self.is_editable() {
            Ok(turning.apply(&self, rule))
        } else {
            let tree = self.to_affordable_tree().ok_or(TooManyCells)?;
            Ok(turning.with_turned_states(Self::Tree(tree.turned(turning.mover(rule))), rule))
        }
    }

    /// Turns the cells, and puts the top left of their box at `corner`, or else where it was. On a
    /// plain torus, what sticks out comes in at the other side.
    pub(crate) fn placed(
        self,
        orientation: Orientation,
        corner: Option<Point>,
        setup: &Setup,
    ) -> Result<Self, PlacingError> {
        let corner = corner.or(self.bounds().map(Rect::corner));
        let turning = orientation.under(&setup.rule).ok_or(PlacingError::QuarterTurnOfHexagons)?;
        let cells = self.turned(turning, &setup.rule)?;
        let Some((bounds, corner)) = cells.bounds().zip(corner) else { return Ok(cells) };
        let (board, target) = (Rect::from(setup), bounds.at(corner));
        if !(Rect::PLANE.contains(corner) && Rect::PLANE.encloses(target)) {
            return Err(PlacingError::OffThePlane);
        } else if board.encloses(target) {
            return cells.shifted(corner - bounds.corner());
        }
        let fits = target.width <= board.width && target.height <= board.height;
        let Some(torus) = setup.grid.filter(|grid| grid.edges() == Edges::Joined && fits) else {
            return Err(PlacingError::OffTheBoard);
        };
        let cells = cells.shifted(board.wrap(corner) - bounds.corner())?;
        let [across, down] = [torus.width(), torus.height()]
            .map(|side| if side == Topology::ENDLESS { 0 } else { -i64::from(side) });
        let mut all = Self::default();
        for (x, y) in [(0, 0), (across, 0), (0, down), (across, down)] {
            let piece = cells.clone().shifted(Point::new(x, y))?.cropped(board)?;
            all = piece.laid_on(&all)?;
        }
        Ok(all)
    }

    /// Where both have a cell, this one's state wins.
    pub(crate) fn laid_on(self, below: &Self) -> Result<Self, PlacingError> {
        Ok(if below.is_empty() { self } else { below.blended(&self, Blend::Over)? })
    }

    fn shifted(self, offset: Point) -> Result<Self, PlacingError> {
        match self {
            _ if offset == Point::ORIGIN => Ok(self),
            Self::Tree(tree) => Ok(Self::Tree(tree.moved(offset, MOST_WORDS).ok_or(TooManyCells)?)),
            Self::Rows(_) => Ok(self.moved(offset)),
        }
    }
}
