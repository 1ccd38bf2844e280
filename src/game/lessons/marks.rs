//! Marks that stand for the cells of a later generation, and the strokes that make them.

use std::collections::BTreeSet;

use super::practice_board::puts_pen_down;
use crate::game::command::{Command, Pointer};
use crate::game::workspace::{Board, Workspace};
use crate::pattern::Point;
use crate::teaching::Mistake;

/// Zoomed far out, a flick of the pointer crosses more cells than could be listed.
const LONGEST_LINE: usize = 256;

#[derive(Default)]
pub struct Marks {
    pub cells: BTreeSet<Point>,
    /// The last check found these. Each goes once its cell is mended.
    pub mistakes: Vec<Mistake>,
    stroke: Option<Stroke>,
}

/// A drag that marks cells, or takes marks off if it started on one.
struct Stroke {
    last: Point,
    adds: bool,
}

impl Marks {
    pub(in crate::game) fn of(cells: impl Iterator<Item = Point>) -> Self {
        Self { cells: cells.collect(), ..Self::default() }
    }

    /// Marks where the pen would draw, and says whether any mark has changed.
    pub(in crate::game) fn follow(&mut self, command: &Command, workspace: &Workspace) -> bool {
        let Command::Pointer(pointer) = *command else { return false };
        match pointer {
            Pointer::Press(cell) | Pointer::Tap(cell) if puts_pen_down(command, workspace) => {
                self.stroke = Some(Stroke { last: cell, adds: !self.cells.contains(&cell) });
                let has_changed = self.mark_up_to(cell, workspace.board());
                self.stroke.take_if(|_| matches!(pointer, Pointer::Tap(_)));
                has_changed
            }
            Pointer::MoveTo(Some(cell)) => self.mark_up_to(cell, workspace.board()),
            Pointer::Release | Pointer::Abort => {
                self.stroke = None;
                false
            }
            _ => false,
        }
    }

    fn mark_up_to(&mut self, end: Point, board: &Board) -> bool {
        let Self { stroke: Some(stroke), cells, mistakes } = self else { return false };
        let before = cells.len();
        let line = std::mem::replace(&mut stroke.last, end).line_to(end).take(LONGEST_LINE);
        for cell in line.filter(|&cell| board.area().contains(cell)) {
            let has_changed = if stroke.adds { cells.insert(cell) } else { cells.remove(&cell) };
            if has_changed {
                mistakes.retain(|mistake| mistake.cell != cell);
            }
        }
        cells.len() != before
    }
}
