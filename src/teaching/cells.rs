//! The cells of a task or an answer, which are few enough to store as a picture.

use serde::{Deserialize, Serialize};

use crate::pattern::{Pattern, Point, Rect, State};
use crate::rule::Setup;

/// A state above 1 is written as the character this much later in Unicode.
const FIRST_LETTER: u32 = 0x100;
/// A task lies this near the origin, so nothing that is worked out from it can overflow.
const REACH: u64 = 1 << 40;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Picture", into = "Picture")]
pub struct Cells(Pattern);

/// The top left corner, and the rows with a `/` between them. Unlike RLE, a picture never unpacks
/// to more cells than it has letters.
#[derive(Serialize, Deserialize)]
struct Picture(i64, i64, String);

impl Cells {
    pub(crate) const LONGEST_SIDE: u64 = 256;
    pub(crate) const MOST: u128 = 4000;

    /// Returns `None` if they are too many, or too far apart.
    pub fn new(cells: &Pattern) -> Option<Self> {
        let fits = cells.population() <= Self::MOST && cells.bounds().is_none_or(is_small_area);
        fits.then(|| Self(cells.states().collect()))
    }

    pub fn pattern(&self) -> &Pattern {
        &self.0
    }

    /// Whether they are all on the board, and in states that its rule has.
    pub(super) fn suit(&self, setup: &Setup) -> bool {
        let (board, last) = (Rect::from(setup), setup.rule.states().last());
        self.0.states().all(|(cell, state)| board.contains(cell) && state <= last)
    }
}

pub(super) fn is_small_area(area: Rect) -> bool {
    let sides = 1..=Cells::LONGEST_SIDE;
    sides.contains(&area.width)
        && sides.contains(&area.height)
        && area.x.unsigned_abs().max(area.y.unsigned_abs()) <= REACH
}

impl From<Cells> for Picture {
    fn from(Cells(cells): Cells) -> Self {
        let corner = cells.bounds().map_or(Point::ORIGIN, Rect::corner);
        let (mut rows, mut cursor) = (String::new(), corner);
        for (cell, state) in cells.states() {
            if cell.y > cursor.y {
                rows.extend((cursor.y..cell.y).map(|_| '/'));
                cursor.x = corner.x;
            }
            rows.extend((cursor.x..cell.x).map(|_| '.'));
            let letter = char::from_u32(FIRST_LETTER + u32::from(state)).filter(|_| state > 1);
            rows.push(letter.unwrap_or('o'));
            cursor = Point::new(cell.x + 1, cell.y);
        }
        Self(corner.x, corner.y, rows)
    }
}

impl TryFrom<Picture> for Cells {
    type Error = &'static str;

    fn try_from(Picture(x, y, rows): Picture) -> Result<Self, &'static str> {
        const REFUSED: &str = "not the cells of a task";
        if !is_small_area(Rect::square(Point::new(x, y), 1)) {
            return Err(REFUSED);
        }
        let mut cells = Vec::new();
        for (y, row) in (y..).zip(rows.split('/')) {
            for (x, letter) in (x..).zip(row.chars()).filter(|(_, letter)| *letter != '.') {
                let number = u32::from(letter).checked_sub(FIRST_LETTER).filter(|it| *it > 1);
                let state = if letter == 'o' { Some(1) } else { number };
                let state = state.and_then(|it| State::try_from(it).ok()).ok_or(REFUSED)?;
                cells.push((Point::new(x, y), state));
                if cells.len() as u128 > Self::MOST {
                    return Err(REFUSED);
                }
            }
        }
        Self::new(&cells.into_iter().collect()).ok_or(REFUSED)
    }
}
