//! How the user was watching a board, which a copy, a reload or a restored tab carries on with.

use crate::game::speed::RunSpeed;
use crate::game::workspace::script::Control;
use crate::game::workspace::{View, Workspace};
use crate::pattern::Rect;

pub(super) struct Viewing {
    view: View,
    selection: Option<Rect>,
    /// Opening hands the view and the run to the script, though the user may have taken them.
    control: Control,
    pub(super) is_running: bool,
}

impl Workspace {
    pub(super) fn viewing(&self) -> Viewing {
        Viewing {
            view: self.view.clone(),
            selection: self.editor.selected(),
            control: self.scripted.control,
            is_running: self.player.is_running(),
        }
    }

    /// Call this once the cells have been opened.
    pub(super) fn resume_viewing(&mut self, viewing: Viewing) {
        let Viewing { mut view, selection, control, is_running } = viewing;
        view.set_screen(self.view.screen());
        view.follow_board(self.board.setup());
        (self.view, self.scripted.control) = (view, control);
        // Selecting takes up the Select tool, so without an area the tool is left alone.
        if let Some(area) = selection.and_then(|area| area.intersection(self.board.area())) {
            self.select_area(Some(area));
        }
        if is_running && self.player.is_paused() {
            self.start();
        } else if !is_running && self.player.is_running() {
            self.pause();
        }
    }

    /// The user has not just chosen this speed, so it does not reach the settings. It takes the place
    /// of any that the pattern brings.
    pub(super) fn take_speed(&mut self, speed: RunSpeed) {
        self.player.set_speed(speed);
        (self.settled.speed, self.settled.brought_speed) = (speed, self.brought_speed());
    }
}
