//! The commands of Find, and the router's part in them.

use std::time::Duration;

use super::lessons::Lessons;
use super::opening::Opening;
use super::router::Router;
use super::workspace::{LoadSource, Workspaces};
use crate::find::Symmetry;
use crate::library::Entry;

/// Looks for a pattern with properties to order.
#[derive(Clone, Debug, PartialEq)]
pub enum Finding {
    Open,
    /// Closes the panel, and ends its search.
    Close,
    Choose(FindGoal),
    Set(FindOption),
    SetTimeLimit(Duration),
    /// Makes the pointer fix cells in the selected box, or select again.
    ChooseMark(Option<Fixed>),
    /// Fixes the cells that are alive in the selected box.
    FixLiveCells,
    FreeAll,
    /// These three choose the still life that is to be placed.
    UseEntry(&'static Entry),
    UseOwnPattern(String),
    UseClipboard,
    Search,
    /// Shows the next find, which may have to be looked for.
    Another,
    /// Looks for one with fewer cells than any so far.
    Smaller,
    /// Goes on after the time limit or a stop.
    GoOn,
    Stop,
    /// Drops the search and its finds.
    Forget,
    /// Shows an earlier find, or another group of placements.
    Show(usize),
    /// Shows another place in the same group.
    ShowPlace(usize),
    /// Puts the find that is on show on the board.
    Take,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum FindGoal {
    #[default]
    Parent,
    Still,
    Oscillator,
    Spaceship,
    Placements,
}

impl FindGoal {
    pub(crate) const ALL: [Self; 5] =
        [Self::Parent, Self::Still, Self::Oscillator, Self::Spaceship, Self::Placements];

    /// Says whether it fills the selected box afresh, whatever is in it.
    pub(crate) fn is_periodic(self) -> bool {
        matches!(self, Self::Oscillator | Self::Spaceship)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FindOption {
    Generations(u32),
    Margin(u32),
    /// Cells outside the box may end as they like.
    Loose(bool),
    Period(u32),
    Right(i64),
    Down(i64),
    Symmetry(Symmetry),
}

/// The state that the user has fixed a cell in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fixed {
    Alive,
    Dead,
}

/// A task is for the learner to solve, so Find is not offered while one is open.
pub(crate) fn may_find(workspaces: &Workspaces, lessons: &Lessons) -> bool {
    workspaces.shows_a_tab()
        || workspaces.shown().is_on_tour()
        || lessons.active().is_some_and(|it| it.attempt.is_done)
}

impl Router<'_> {
    pub(super) fn find(&mut self, command: Finding) {
        if !may_find(self.workspaces, self.lessons) {
            return;
        }
        self.lab.close();
        let workspace = self.workspaces.shown_mut();
        match command {
            Finding::UseOwnPattern(key) => {
                if let Some(saved) = self.storage.read_pattern(&key, self.outbox) {
                    workspace.choose_part(Opening::of_own_pattern(&key, saved));
                }
            }
            Finding::UseClipboard => self.clipboard.ask(LoadSource::Part, workspace, self.outbox),
            command => workspace.find(command),
        }
    }

    /// A lesson's next task may open on the same board.
    pub(super) fn close_find_if_barred(&mut self) {
        if !may_find(self.workspaces, self.lessons) {
            self.workspaces.shown_mut().close_find();
        }
    }
}
