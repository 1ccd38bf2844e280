//! One memory limit for all the tabs.
//!
//! What the hidden tabs hold, with their histories, is taken off the limit of the tab on show. Past
//! a quarter of the limit they drop what can be made again. Past half of it the largest forget
//! their undo, and then leave their cells to storage.

use super::reading::Unread;
use crate::engine::{Halt, Resources};
use crate::game::notice::Notice;
use crate::game::preferences::{Limits, Preferences};
use crate::game::workspace::{Purpose, Workspace, Workspaces};

/// A tab that holds less than the limit divided by this never loses its undo for the others' sake.
const SMALL_DIVISOR: usize = 64;

#[derive(Default)]
pub(super) struct Holding {
    /// A hidden tab held this much when it was last measured.
    bytes: usize,
    engine: EngineState,
    is_trimmed: bool,
    /// The other tabs hold this much of the limit of the one on show.
    others_megabytes: usize,
}

#[derive(Clone, Copy, Default, PartialEq, PartialOrd)]
enum EngineState {
    /// It has all that it learned while it ran.
    #[default]
    Warm,
    /// It was started afresh, because a parked board cannot be drawn whole as an underlay.
    Fresh,
    Parked,
}

impl Workspace {
    /// Returns what its board may take, now that the other tabs have their part.
    pub(in crate::game::workspace) fn limits(&self, preferences: &Preferences) -> Limits {
        let mut limits = self.purpose.limits(preferences);
        let all = limits.resources.memory_bytes;
        limits.resources.memory_bytes =
            all.saturating_sub(self.tab.holding.others_megabytes << 20).max(all / 8);
        limits
    }

    /// The limit that a halt names is then less than the one that the user set.
    pub(in crate::game::workspace) fn blame_other_tabs(&mut self, halt: Halt) {
        let megabytes = self.tab.holding.others_megabytes;
        self.notices.dismiss(|it| matches!(it, Notice::TabsHoldMemory { .. }));
        if halt == Halt::Memory && megabytes > 0 {
            self.notices.add(Notice::TabsHoldMemory { megabytes }.into());
        }
    }

    pub(super) fn measure(&mut self) {
        self.tab.holding.bytes = self.boards().map(|board| board.heap_bytes()).sum();
    }

    /// A pattern has been opened in it while it was hidden.
    pub(super) fn note_new_engine(&mut self) {
        (self.tab.holding.engine, self.tab.holding.is_trimmed) = (EngineState::Warm, false);
    }

    /// Gives it an engine and its history's budget again.
    pub(super) fn wake(&mut self, preferences: &Preferences) {
        let limits = self.limits(preferences);
        self.note_new_engine();
        self.settled.limits = limits;
        self.board.history_mut().set_budget(limits.history_bytes);
        self.board
            .set_resources(Resources { choice: self.board.resources().choice, ..limits.resources });
        for pane in self.comparison.boards_mut(&mut self.board).skip(1) {
            pane.set_resources(pane.resources());
        }
        // The run's rate is measured anew, without the time that it was hidden.
        self.player.set_speed(self.player.speed());
    }

    fn reduce_engine(&mut self, state: EngineState, limit: usize) {
        if self.tab.holding.engine != EngineState::Parked {
            self.comparison.boards_mut(&mut self.board).for_each(|board| board.park());
        }
        if state == EngineState::Fresh {
            self.board
                .set_resources(Resources { memory_bytes: limit / 2, ..self.board.resources() });
        }
        self.tab.holding.engine = state;
        self.measure();
    }

    fn forget_old_steps(&mut self) {
        if !std::mem::replace(&mut self.tab.holding.is_trimmed, true) {
            self.board.history_mut().set_budget(0);
            self.measure();
        }
    }

    /// Leaves only what is needed to read the board from storage. It gets another id, because its
    /// drawings are numbered afresh, and must not take the keys of the earlier ones.
    fn unload(&mut self, id: u64, preferences: &Preferences) {
        let (stored, start) = (self.stored_tab(), Unread::blank());
        let blank = Self::new(id, Purpose::Own, start, self.view.screen(), preferences);
        let old = std::mem::replace(self, blank);
        let viewing = old.viewing();
        (self.tab.id, self.tab.recency, self.tab.underlay) =
            (old.tab.id, old.tab.recency, old.tab.underlay);
        (self.first_setup, self.grows_for_patterns) = (old.first_setup, old.grows_for_patterns);
        self.await_reading(stored);
        self.note_unloaded(viewing);
        self.measure();
    }
}

impl Workspaces {
    /// Returns what the hidden tabs and the closed ones hold together.
    pub fn hidden_bytes(&self) -> usize {
        let all = self.own.iter().chain(self.closed.iter().map(|(_, it)| it));
        all.filter(|it| it.id != self.own().id).map(|it| it.tab.holding.bytes).sum()
    }

    /// The hidden tabs may be unable to give memory up, if their cells are not being kept.
    pub(super) fn check_memory(&self, preferences: &Preferences) -> Result<(), Notice> {
        let most = preferences.limits().resources.memory_bytes / 4 * 3;
        if self.hidden_bytes() > most { Err(Notice::NoMemoryForTabs) } else { Ok(()) }
    }

    pub(in crate::game) fn share_memory(&mut self, preferences: &Preferences) {
        let limit = preferences.limits().resources.memory_bytes;
        if let Some(underlay) = self.underlay_index().map(|index| &mut self.own[index])
            && underlay.tab.holding.engine == EngineState::Parked
        {
            underlay.reduce_engine(EngineState::Fresh, limit);
        }
        // An engine that is half started holds memory that cannot be measured, and it starts afresh anyway.
        let in_sight = [Some(self.own().id), self.underlay_index().map(|index| self.own[index].id)];
        for tab in self.own.iter_mut().chain(self.closed.iter_mut().map(|(_, it)| it)) {
            if tab.board.is_starting() && !in_sight.contains(&Some(tab.id)) {
                tab.reduce_engine(EngineState::Parked, limit);
            }
        }
        let Workspace { board, tab, .. } = self.own();
        let has_no_room = board.engine().is_parked()
            && !board.is_starting()
            && tab.holding.engine == EngineState::Warm;
        let allowed = if has_no_room { 0 } else { limit / 2 };
        if self.hidden_bytes() > allowed / 2 {
            self.free_memory(allowed, preferences);
        }
        let megabytes = self.hidden_bytes() >> 20;
        self.own[self.current].tab.holding.others_megabytes = megabytes;
    }

    fn free_memory(&mut self, allowed: usize, preferences: &Preferences) {
        let (settings, limit) =
            (&preferences.settings, preferences.limits().resources.memory_bytes);
        let (shown, mut held) = (self.own().id, self.hidden_bytes());
        let underlay = self.underlay_index().map(|index| self.own[index].id);
        let open = self.own.iter_mut().filter(|it| it.id != shown).map(|it| (true, it));
        let mut hidden =
            Vec::from_iter(self.closed.iter_mut().map(|(_, it)| (false, it)).chain(open));

        hidden.sort_by_key(|(is_open, it)| (*is_open, Some(it.id) == underlay, it.tab.recency));
        for (_, it) in &mut hidden {
            let least =
                if Some(it.id) == underlay { EngineState::Fresh } else { EngineState::Parked };
            if held > allowed / 2 && it.tab.holding.engine < least {
                held -= it.tab.holding.bytes;
                it.reduce_engine(least, limit);
                held += it.tab.holding.bytes;
            }
        }

        hidden.sort_by_key(|(is_open, it)| (*is_open, std::cmp::Reverse(it.tab.holding.bytes)));
        for (_, it) in
            hidden.iter_mut().filter(|(_, it)| it.tab.holding.bytes > limit / SMALL_DIVISOR)
        {
            if held <= allowed {
                break;
            }
            held -= it.tab.holding.bytes;
            it.forget_old_steps();
            if held + it.tab.holding.bytes > allowed
                && Some(it.id) != underlay
                && it.is_kept(settings)
            {
                it.unload(self.ids.long(), preferences);
            }
            held += it.tab.holding.bytes;
        }
    }
}
