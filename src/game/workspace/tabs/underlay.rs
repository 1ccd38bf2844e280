//! One tab shown faintly under another, cell for cell.

use crate::game::jobs::{Jobs, Share};
use crate::game::settings::Settings;
use crate::game::tab_command::TabId;
use crate::game::workspace::{Board, Workspace, Workspaces};
use crate::raster::Scene;

impl Workspaces {
    /// Returns the index of the tab that is under the current one. A closed tab is under none.
    pub(super) fn underlay_index(&self) -> Option<usize> {
        self.index_of(self.own().tab.underlay?)
    }

    /// Returns the tab that is shown faintly under the board on show.
    pub fn underlay(&self) -> Option<&Workspace> {
        self.underlay_index().filter(|_| self.shows_a_tab()).map(|index| &self.own[index])
    }

    pub(in crate::game) fn set_underlay(&mut self, tab: Option<TabId>) {
        let own = &mut self.own[self.current].tab;
        own.underlay = tab.filter(|&tab| tab != own.id);
    }

    /// The underlay gets no ticks, so its engine is started here.
    pub(in crate::game) fn start_underlay(&mut self, jobs: &mut Jobs) {
        let index = self.underlay_index().filter(|&index| self.own[index].board.is_starting());
        if let Some(underlay) = index.map(|index| &mut self.own[index]) {
            jobs.spend(Share::Half, |budget| underlay.board.finish_work(budget));
            underlay.measure();
        }
        self.underlay_turn
            .set(index.is_some_and(|index| self.own[index].board.is_starting()), jobs);
    }

    /// Returns what to paint, unless the board is out of sight.
    pub fn scene(&self, settings: &Settings) -> Option<Scene> {
        let underlay = self.underlay().map(Workspace::board).filter(|it| !it.is_starting());
        let underlay = underlay.map(Board::version);
        Some(Scene { underlay, ..self.shown().scene(settings)? })
    }
}
