//! The user's own workspaces as tabs: adding, showing, moving and closing them.

mod keeping;
mod memory;
mod naming;
mod reading;
mod underlay;
mod viewing;
mod watching;

pub(super) use self::keeping::ListKeeper;
use self::memory::Holding;
use self::reading::Unread;
use self::watching::FileWatch;
use super::{Purpose, Workspace, Workspaces};
use crate::engine::Snapshot;
use crate::game::file_name;
use crate::game::notice::Notice;
use crate::game::outbox::Outbox;
use crate::game::preferences::Preferences;
use crate::game::settings::Settings;
use crate::game::storage::TabList;
use crate::game::tab_command::{TabId, Tabs};
use crate::pattern::Pattern;
use crate::rule::Rule;

/// This many closed tabs can be reopened, and any others whose work is nowhere else.
const MOST_CLOSED: usize = 20;

/// What a workspace has because it is a tab.
#[derive(Default)]
pub(super) struct Tab {
    id: TabId,
    /// The tab that was shown last has the highest.
    recency: u64,
    underlay: Option<TabId>,
    /// While this is set, the board is a blank that stands in for the tab's cells.
    unread: Option<Unread>,
    /// The drawing with this number came with changes that are in no file.
    came_changed: Option<u64>,
    holding: Holding,
    watch: FileWatch,
}

impl Workspace {
    pub fn tab_id(&self) -> TabId {
        self.tab.id
    }

    /// Another tab takes its place, so it must cost no time. A run is not paused: it gets no ticks,
    /// and so goes on when the tab is shown again.
    fn rest(&mut self, settings: &Settings, outbox: &mut Outbox) {
        self.editor.release(&mut self.board, &mut self.notices);
        self.editor.over = None;
        self.stop_waiting_for_clipboard();
        self.inspector.stop_jobs();
        self.board.end_step();
        self.comparison.boards_mut(&mut self.board).for_each(|board| board.stop_analysing());
        self.keep_as_a_tab();
        self.leave_the_screen(settings, outbox);
        self.measure();
    }

    fn drawing_number(&self) -> u64 {
        self.board.history().drawing().number
    }
}

impl Workspaces {
    pub fn tabs(&self) -> &[Workspace] {
        &self.own
    }

    /// Returns the index of the tab that is on show, unless a lesson or the tour is.
    pub fn current(&self) -> usize {
        self.current
    }

    pub(crate) fn can_reopen(&self) -> bool {
        !self.closed.is_empty()
    }

    fn index_of(&self, tab: TabId) -> Option<usize> {
        self.own.iter().position(|it| it.tab.id == tab)
    }

    /// Returns the other tabs, starting with the one that was shown last.
    pub(crate) fn hidden_by_recency(&self) -> Vec<&Workspace> {
        let mut hidden = Vec::from_iter(self.own.iter().filter(|it| it.id != self.own().id));
        hidden.sort_by_key(|it| std::cmp::Reverse(it.tab.recency));
        hidden
    }

    /// Copied cells name their rule, whose table may be nowhere but in the tab that they came from.
    pub(in crate::game) fn hidden_rules(&self) -> Vec<Rule> {
        let closed = self.closed.iter().rev().map(|(_, it)| it);
        let hidden = self.hidden_by_recency().into_iter().chain(closed);
        hidden.map(|it| it.board.setup().rule.clone()).collect()
    }

    fn new_tab(&mut self, start: Snapshot, preferences: &Preferences) -> Workspace {
        let screen = self.shown().view.screen();
        let mut new = Workspace::new(self.ids.long(), Purpose::Own, start, screen, preferences);
        self.tabs_made += 1;
        new.tab.id = TabId(self.tabs_made);
        new.grows_for_patterns = self.own().grows_for_patterns;
        new.measure();
        new
    }

    pub(in crate::game) fn check_room(&self, preferences: &Preferences) -> Result<(), Notice> {
        if self.own.len() >= TabList::MOST_TABS {
            return Err(Notice::TooManyTabs { limit: TabList::MOST_TABS });
        }
        self.check_memory(preferences)
    }

    /// Adds an empty board like the one on show, so that parts can go from one to the other.
    pub(in crate::game) fn add(&mut self, preferences: &Preferences, outbox: &mut Outbox) {
        let start = Snapshot::new(self.own().board.setup().clone(), Pattern::default());
        let mut new = self.new_tab(start, preferences);
        // A file that names no rule must not get one that another file brought.
        new.first_setup = preferences.settings.setup();
        self.insert(self.own.len(), new, preferences, outbox);
    }

    fn insert(
        &mut self,
        at: usize,
        new: Workspace,
        preferences: &Preferences,
        outbox: &mut Outbox,
    ) {
        self.change_tab(preferences, outbox, |all| {
            all.current = at.min(all.own.len());
            all.own.insert(all.current, new);
        });
    }

    pub(in crate::game) fn show(
        &mut self,
        index: usize,
        preferences: &Preferences,
        outbox: &mut Outbox,
    ) {
        if index < self.own.len() && index != self.current {
            self.change_tab(preferences, outbox, |all| all.current = index);
        }
    }

    /// The tab that goes gives up its memory before the one that comes takes any.
    fn change_tab(
        &mut self,
        preferences: &Preferences,
        outbox: &mut Outbox,
        choose: impl FnOnce(&mut Self),
    ) {
        let old = &mut self.own[self.current];
        let (screen, recency) = (old.view.screen(), old.tab.recency + 1);
        old.rest(&preferences.settings, outbox);
        old.notices.board_changed();
        choose(self);
        self.share_memory(preferences);
        let new = &mut self.own[self.current];
        new.tab.recency = recency;
        new.view.set_screen(screen);
        new.wake(preferences);
        new.read_again_if_unread();
    }

    /// The copy has the cells, the timeline, the notes, the view and the pace. It has no file and no undo.
    pub(in crate::game) fn duplicate(
        &mut self,
        tab: TabId,
        preferences: &mut Preferences,
        outbox: &mut Outbox,
    ) {
        let Some(index) = self.index_of(tab) else { return };
        let original = &mut self.own[index];
        if let Some(mut stored) = original.tab.unread.as_ref().map(|it| it.stored.clone()) {
            // Unless the file is where its cells are, the copy must not be saved over that.
            if !stored.board_keys().is_empty() {
                stored.name = stored.file.take().map(|file| file.name).or(stored.name);
            }
            let new = self.unread_tab(stored, preferences);
            return self.insert(index + 1, new, preferences, outbox);
        }
        original.editor.release(&mut original.board, &mut original.notices);
        let mut opening = original.copy_of_drawing();
        let stem = original.file().map(|file| file_name::stem(&file.name));
        opening.origin.about.name = opening.origin.about.name.or(stem);
        let mut viewing = original.viewing();
        viewing.is_running = false;
        let (speed, step) = (original.speed(), original.step_size());
        let is_changed = original.is_changed();
        let new = self.stand_in(preferences);
        self.insert(index + 1, new, preferences, outbox);
        let copy = &mut self.own[self.current];
        if copy.open_as_first(opening, preferences, outbox) {
            copy.resume_viewing(viewing);
            copy.take_speed(speed);
            copy.set_step_size(step);
            copy.tab.came_changed = is_changed.then(|| copy.drawing_number());
        }
    }

    pub(in crate::game) fn move_tab(&mut self, tab: TabId, place: usize) {
        let (Some(from), shown) = (self.index_of(tab), self.own().tab.id) else { return };
        let moved = self.own.remove(from);
        self.own.insert(place.min(self.own.len()), moved);
        self.current = self.index_of(shown).unwrap_or(0);
    }

    /// The last tab stays open.
    pub(in crate::game) fn close(
        &mut self,
        tab: TabId,
        preferences: &Preferences,
        outbox: &mut Outbox,
    ) {
        let Some(index) = self.index_of(tab).filter(|_| self.own.len() > 1) else { return };
        let name = self.own[index].tab_name();
        self.own[index].stop_loading();
        self.own[index].close_find();
        let remove = |all: &mut Self| {
            let closed = all.own.remove(index);
            all.closed.push((index, closed));
            all.current = (all.current - usize::from(index < all.current)).min(all.own.len() - 1);
        };
        if index == self.current {
            self.change_tab(preferences, outbox, remove);
        } else {
            remove(self);
        }
        let surplus = self.closed.len().saturating_sub(MOST_CLOSED);
        let is_spare = |(_, it): &mut (usize, Workspace)| {
            !it.has_unkept_work(&preferences.settings) && !it.is_autosaving()
        };
        self.closed.extract_if(..surplus, is_spare).for_each(drop);
        let notice = Notice::TabClosed { name }.offering("tabs-reopen-short", Tabs::Reopen);
        self.shown_mut().notices.show(notice);
    }

    pub(in crate::game) fn reopen(&mut self, preferences: &Preferences, outbox: &mut Outbox) {
        if let Some((place, closed)) = self.closed.pop() {
            self.insert(place, closed, preferences, outbox);
        }
    }
}
