//! What is shown, and keeping the cells in sight.

use super::{Look, Notice, Session, View};

impl Session {
    pub(super) fn look(&mut self, command: Look) {
        match command {
            Look::SetStage(stage) => self.view.set_stage(stage),
            Look::Pan(by) => self.view.pan(by),
            Look::Zoom { factor, about } => self.view.zoom(factor, about),
            Look::ZoomIn => self.view.zoom_step(true),
            Look::ZoomOut => self.view.zoom_step(false),
            Look::SetCellSize(size) => self.view.set_cell_size(size),
            Look::Follow(on) => {
                self.view.set_following(on && self.board.is_vast());
                self.follow_cells();
            }
            Look::Fit if self.board.is_vast() => self.view.show(self.board.engine().bounds()),
            Look::Fit => {
                match self.view.fits_whole_board().then(|| self.board.engine().bounds()).flatten() {
                    Some(cells) => self.view.fit_round(cells),
                    None => self.view.fit(self.board.area()),
                }
            }
            Look::CloseUp(cell) => {
                self.view.close_in(cell);
                self.notices.show(Notice::brief("notice-closed-in").offering("fit", Look::Fit));
            }
            Look::Reveal(cell) => self.view.reveal(cell),
            Look::SetLanguage(language) => {
                (self.language, self.settings.language) = (language, Some(language.tag().into()))
            }
            Look::SetInterfacePercent(percent) => {
                self.settings.interface_percent = percent.clamp(100, 200)
            }
            Look::SetTheme(theme) => self.settings.theme = theme,
            Look::ColourByAge(on) => self.settings.colour_by_age = on,
            Look::Trails(on) => self.settings.trails = on,
            Look::ShowCounts(on) => self.settings.shows_counts = on,
            Look::ShowChanges(on) => self.settings.shows_changes = on,
        }
    }

    /// A finite board of a new size is shown whole. On the plane, the view stays where it was.
    pub(super) fn follow_board(&mut self) {
        let setup = self.board.setup();
        if self.view.board() == self.board.area() || setup.is_vast() {
            self.view.set_setup(setup);
        } else {
            self.view = View::new(self.view.stage(), setup);
        }
    }

    pub(super) fn follow_cells(&mut self) {
        if self.view.is_following()
            && let Some(cells) = self.board.engine().bounds()
        {
            self.view.keep_in_sight(cells);
        }
    }

    /// After the cells were replaced by others, which on the plane may be nowhere near.
    pub(super) fn find_cells(&mut self) {
        if self.board.is_vast() {
            self.view.find(self.board.engine().bounds());
        }
    }
}
