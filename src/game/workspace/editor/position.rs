//! Giving the ghost or the selection a place, a size or a phase that the user has typed.

use super::Editor;
use super::selection::moved_within;
use crate::game::arrange::Arrange;
use crate::game::notice::Notice;
use crate::game::workspace::board::Board;
use crate::game::workspace::view::View;
use crate::pattern::{Point, Rect};

impl Editor {
    /// Returns the rectangle round the ghost, or else round the selection and its planned copies.
    pub(in crate::game) fn held_area(&self, board: &Board) -> Option<Rect> {
        let ghost = self.ghost.iter().flat_map(|ghost| ghost.areas(board));
        let copies = self.repeat.as_ref().and_then(|repeat| repeat.cells()?.bounds());
        ghost.chain(self.selected()).chain(copies).reduce(Rect::union)
    }

    /// What has been moved out of sight is brought back into it.
    pub(in crate::game) fn set_position(
        &mut self,
        command: &Arrange,
        board: &mut Board,
        view: &mut View,
    ) -> Result<(), Notice> {
        let before = self.held_area(board);
        match self.selected() {
            Some(area) => self.position_selection(command, area, board)?,
            None => self.position_ghost(command, board),
        }
        if let Some(area) = self.held_area(board).filter(|&area| Some(area) != before)
            && view.in_sight().intersection(area).is_none()
        {
            view.reveal(area.corner());
            view.reveal(area.centre());
        }
        Ok(())
    }

    fn position_ghost(&mut self, command: &Arrange, board: &Board) {
        let Some(ghost) = &mut self.ghost else { return };
        match *command {
            Arrange::Move(to) => ghost.pin(on_the_plane(to.set_in(ghost.corner(board)))),
            Arrange::Pin(true) if !ghost.is_pinned() => ghost.pin(ghost.corner(board)),
            Arrange::Pin(false) => ghost.unpin(),
            Arrange::SetPhase(phase) => ghost.set_phase(phase),
            Arrange::SetOrientation(orientation) => ghost.set_orientation(orientation),
            _ => {}
        }
    }

    fn position_selection(
        &mut self,
        command: &Arrange,
        area: Rect,
        board: &mut Board,
    ) -> Result<(), Notice> {
        let frame = match *command {
            Arrange::Move(to) => {
                let to = moved_within(area, to.set_in(area.corner()), board.area());
                return self.move_selection(to, board);
            }
            Arrange::MoveFrame(to) => moved_within(area, to.set_in(area.corner()), board.area()),
            Arrange::SetWidth(width) => Rect { width: width.max(1), ..area },
            Arrange::SetHeight(height) => Rect { height: height.max(1), ..area },
            _ => return Ok(()),
        };
        self.set_selection(Some(frame), board);
        Ok(())
    }
}

fn on_the_plane(cell: Point) -> Point {
    moved_within(Rect::square(Point::ORIGIN, 1), cell, Rect::PLANE).corner()
}
