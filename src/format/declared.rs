//! What a file's header says besides its cells, which matters only when they join others.

use crate::pattern::Rect;

/// A longer side is more likely a mistake than a margin.
const WIDEST_FRAME: u64 = 1 << 32;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Declared {
    /// The header claims this rectangle, which leaves margins round the cells.
    pub frame: Option<Rect>,
    /// The header names the rule, so Life is not just a guess.
    pub has_rule: bool,
}

/// Says whether `frame` leaves margins round `cells` that are worth keeping.
pub(super) fn has_margins(frame: Rect, cells: Rect) -> bool {
    frame.width.max(frame.height) <= WIDEST_FRAME && frame != cells && frame.encloses(cells)
}
