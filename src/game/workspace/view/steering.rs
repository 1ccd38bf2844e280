//! Moving the view as the user asks, and keeping a board's cells in sight.

use super::View;
use crate::game::command::Look;
use crate::game::workspace::board::Board;
use crate::rule::Setup;

impl View {
    pub(crate) fn apply(&mut self, command: Look, board: &Board) {
        match command {
            Look::SetScreen(screen) => self.set_screen(screen),
            Look::Pan(by) => self.pan(by),
            Look::Zoom { factor, about } => self.zoom(factor, about),
            Look::ZoomIn => self.zoom_step(true),
            Look::ZoomOut => self.zoom_step(false),
            Look::SetCellSize(size) => self.set_cell_size(size),
            Look::Follow(on) => {
                self.set_following(on && board.is_vast());
                self.follow_cells(board);
            }
            Look::Fit if board.is_vast() => self.show(board.engine().bounds()),
            Look::Fit => match self.fits_whole_board().then(|| board.engine().bounds()).flatten() {
                Some(cells) => self.fit_round(cells),
                None => self.fit(board.area()),
            },
            Look::CloseUp(cell) => self.close_in(cell),
            Look::Reveal(cell) => self.reveal(cell),
            Look::Centre(cell) => {
                (self.middle, self.fraction) = (self.board.wrap(cell), [0.5; 2]);
                (self.fitted, self.is_following) = (None, false);
            }
        }
    }

    /// A finite board of a new size is shown whole. On the plane, the view stays where it was.
    pub(crate) fn follow_board(&mut self, setup: &Setup) {
        if self.board == setup.into() || setup.is_vast() {
            self.set_setup(setup);
        } else {
            *self = Self::new(self.screen, setup);
        }
    }

    pub(crate) fn follow_cells(&mut self, board: &Board) {
        if let Some(cells) = self.is_following.then(|| board.engine().bounds()).flatten() {
            self.keep_in_sight(cells);
        }
    }

    /// The cells have been replaced by others, which on the plane may be nowhere near.
    pub(crate) fn find_cells(&mut self, board: &Board) {
        if board.is_vast() {
            self.find(board.engine().bounds());
        }
    }
}
