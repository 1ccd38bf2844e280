//! The cells that the user has fixed alive or dead, for an oscillator or a spaceship.

use std::collections::BTreeMap;

use crate::game::command::Pointer;
use crate::game::finding::Fixed;
use crate::pattern::{Pattern, Point, Rect};

/// Zoomed far out, a flick of the pointer crosses more cells than could be listed.
const LONGEST_LINE: usize = 256;

#[derive(Default)]
pub struct FixedCells {
    cells: BTreeMap<Point, Fixed>,
    /// The pointer leaves this mark. Without one it selects and moves as usual.
    pub(crate) in_hand: Option<Fixed>,
    stroke: Option<Stroke>,
}

/// A drag that fixes cells, or frees them if it started on its own mark.
struct Stroke {
    last: Point,
    leaves: Option<Fixed>,
    /// These come back if the drag turns out to be half of a pinch.
    before: BTreeMap<Point, Fixed>,
}

impl FixedCells {
    /// A larger box than this takes no marks, and is far too large to search.
    pub(super) const MOST_CELLS: u128 = 1 << 14;

    pub fn within(&self, area: Rect) -> impl Iterator<Item = (Point, Fixed)> {
        self.cells.iter().map(|(&cell, &mark)| (cell, mark)).filter(move |it| area.contains(it.0))
    }

    pub(super) fn fix_alive(&mut self, cells: &Pattern) {
        self.cells.extend(cells.cells().map(|cell| (cell, Fixed::Alive)));
    }

    pub(super) fn free_all(&mut self) {
        self.cells.clear();
    }

    /// Follows the pointer in `area`, and says whether any mark has changed.
    pub(super) fn point(&mut self, command: Pointer, is_marking: bool, area: Rect) -> bool {
        match command {
            Pointer::Press(cell) | Pointer::Tap(cell) if is_marking => {
                let leaves = self.in_hand.filter(|mark| self.cells.get(&cell) != Some(mark));
                self.stroke = Some(Stroke { last: cell, leaves, before: self.cells.clone() });
                let has_changed = self.go_to(cell, area);
                self.stroke.take_if(|_| command == Pointer::Tap(cell));
                return has_changed;
            }
            Pointer::MoveTo(Some(cell)) => return self.go_to(cell, area),
            Pointer::MoveTo(None) | Pointer::EnterBoard(_) => {}
            Pointer::Abort if let Some(stroke) = self.stroke.take() => {
                self.cells = stroke.before;
                return true;
            }
            _ => self.stroke = None,
        }
        false
    }

    fn go_to(&mut self, end: Point, area: Rect) -> bool {
        let Some(stroke) = &mut self.stroke else { return false };
        let line = std::mem::replace(&mut stroke.last, end).line_to(end).take(LONGEST_LINE);
        let mut has_changed = false;
        for cell in line.filter(|&cell| area.contains(cell)) {
            let was = match stroke.leaves {
                Some(mark) => self.cells.insert(cell, mark),
                None => self.cells.remove(&cell),
            };
            has_changed |= was != stroke.leaves;
        }
        has_changed
    }
}
