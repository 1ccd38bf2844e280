//! Measuring from one cell to another, and between the gliders that are there.

use super::{Editor, Gesture};
use crate::analysis::Glider;
use crate::game::workspace::board::Board;
use crate::pattern::Point;

pub struct Ruler {
    pub ends: [Point; 2],
    /// A glider's path holds while the board runs on, so each is kept until its end moves or the
    /// board is edited. The two may thus have been seen at different generations.
    pub gliders: [Option<Glider>; 2],
    /// Each glider was looked for at this cell, after this many replacements and edits.
    looked_at: [Option<(Point, u64, u64)>; 2],
    /// The second end follows the pointer.
    is_open: bool,
}

impl Ruler {
    pub(super) fn follow_pointer(&mut self, cell: Point) {
        if self.is_open {
            self.ends[1] = cell;
        }
    }

    /// A drag gives both ends, and a click only the first.
    pub(super) fn release(&mut self) {
        self.is_open = self.ends[0] == self.ends[1];
    }

    pub(super) fn refresh(&mut self, board: &Board) {
        let version = board.version();
        for (end, cell) in self.ends.into_iter().enumerate() {
            let subject = Some((cell, version.replacements, version.edits));
            if std::mem::replace(&mut self.looked_at[end], subject) != subject {
                self.gliders[end] = Glider::near(board.engine(), cell);
            }
        }
    }
}

impl Editor {
    pub(super) fn put_ruler_down(&mut self, cell: Point, board: &Board) {
        if let Some(ruler) = self.ruler.as_mut().filter(|ruler| ruler.is_open) {
            ruler.is_open = false;
        } else if board.area().contains(cell) {
            let (gliders, looked_at) = Default::default();
            self.ruler = Some(Ruler { ends: [cell; 2], gliders, looked_at, is_open: true });
            self.gesture = Some(Gesture::Measuring);
        }
    }
}
