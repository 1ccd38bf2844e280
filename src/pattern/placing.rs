//! Turning a part and putting it at a place, however many cells it has.

use super::editing::MOST_WORDS;
use super::{Blend, Pattern, Point, Rect, State, TooManyCells, Transform};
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

/// One of the eight ways to turn or flip a pattern, as seen with `y` growing downwards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Orientation {
    /// Leaves it as it is.
    #[default]
    Identity,
    /// Turns it a quarter clockwise.
    Rot90,
    /// Turns it half way round.
    Rot180,
    /// Turns it a quarter anticlockwise.
    Rot270,
    /// Swaps left and right.
    FlipX,
    /// Swaps top and bottom.
    FlipY,
    /// Takes `x, y` to `y, x`.
    SwapXy,
    /// Takes `x, y` to `-y, -x`.
    SwapXyFlip,
}

impl Orientation {
    const NAMES: [(&str, Self); 8] = [
        ("identity", Self::Identity),
        ("rot90", Self::Rot90),
        ("rot180", Self::Rot180),
        ("rot270", Self::Rot270),
        ("flip_x", Self::FlipX),
        ("flip_y", Self::FlipY),
        ("swap_xy", Self::SwapXy),
        ("swap_xy_flip", Self::SwapXyFlip),
    ];

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::NAMES.into_iter().find(|&(known, _)| known == name).map(|(_, it)| it)
    }

    fn of(self, Point { x, y }: Point) -> Point {
        match self {
            Self::Identity => Point::new(x, y),
            Self::Rot90 => Point::new(-y, x),
            Self::Rot180 => Point::new(-x, -y),
            Self::Rot270 => Point::new(y, -x),
            Self::FlipX => Point::new(-x, y),
            Self::FlipY => Point::new(x, -y),
            Self::SwapXy => Point::new(y, x),
            Self::SwapXyFlip => Point::new(-y, -x),
        }
    }

    /// Returns the turned cells, which may be anywhere. States that point somewhere turn with them.
    fn apply(self, cells: Pattern, rule: &Rule) -> Result<Pattern, PlacingError> {
        // The rows of hexagons slant, so their mirror images are not those of the squares that hold them.
        let mirrored = |flip: Transform, cells: Pattern| -> Result<_, PlacingError> {
            Ok(flip.apply(&cells.checked_for_editing()?.centred(), true))
        };
        let turned = match (self, rule.is_hexagonal()) {
            (Self::Identity, _) => return Ok(cells),
            (Self::Rot90 | Self::Rot270, true) => return Err(PlacingError::QuarterTurnOfHexagons),
            (Self::FlipX, true) => mirrored(Transform::FlipLeftRight, cells)?,
            (Self::FlipY, true) => mirrored(Transform::FlipTopBottom, cells)?,
            _ if cells.is_editable() => {
                cells.states().map(|(cell, state)| (self.of(cell), state)).collect()
            }
            _ => {
                let tree = cells.to_affordable_tree().ok_or(TooManyCells)?;
                Pattern::Tree(tree.turned(|cell| self.of(cell)))
            }
        };
        if !rule.has_headings() {
            return Ok(turned);
        }
        let heading = |[x, y]: [i64; 2]| {
            let Point { x, y } = self.of(Point::new(x, y));
            [x, y]
        };
        let states: [State; 256] =
            std::array::from_fn(|state| rule.turned_state(state as State, &heading));
        Ok(turned.converted(|state| states[usize::from(state)]))
    }
}

impl Pattern {
    /// Turns the cells, and puts the top left of their box at `corner`, or else where it was. On a
    /// plain torus, what sticks out comes in at the other side.
    pub(crate) fn placed(
        self,
        orientation: Orientation,
        corner: Option<Point>,
        setup: &Setup,
    ) -> Result<Self, PlacingError> {
        let corner = corner.or(self.bounds().map(Rect::corner));
        let cells = orientation.apply(self, &setup.rule)?;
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
