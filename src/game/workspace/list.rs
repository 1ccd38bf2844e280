//! The open workspaces, of which one is on show. `tabs` has what can be done with the user's own.

use std::time::Duration;

use super::tabs::ListKeeper;
use super::{Purpose, Workspace};
use crate::engine::Snapshot;
use crate::format::RuleFinder;
use crate::game::command::LoadId;
use crate::game::greeting::GreetingWriter;
use crate::game::jobs::{Jobs, Turn};
use crate::game::notice::IoError;
use crate::game::opening::SourceFile;
use crate::game::outbox::Outbox;
use crate::game::preferences::Preferences;
use crate::game::saving::FileRef;
use crate::game::screen::ScreenArea;
use crate::game::seeds::Seeds;
use crate::game::settings::Settings;
use crate::game::speed::TICK;
use crate::library::Entry;
use crate::raster::Version;
use crate::rule::Setup;

/// Says which boards to autosave.
#[derive(Clone, Copy, PartialEq)]
pub enum Urgency {
    WhenDue,
    /// All that have changed are saved, but a run does not pile one save on another.
    Now,
    /// The one on show is saved even if it has not changed, because another window may have pushed
    /// it out. The list of tabs holds the others in place.
    Leaving,
}

pub struct Workspaces {
    /// These are the tabs. There is always at least one.
    pub(super) own: Vec<Workspace>,
    pub(super) current: usize,
    /// Each tab that can be reopened is here with the place that it had, the latest last.
    pub(super) closed: Vec<(usize, Workspace)>,
    pub(super) tabs_made: u64,
    pub(super) keeper: ListKeeper,
    /// The underlay has this while its engine starts.
    pub(super) underlay_turn: Turn,
    /// A lesson or the tour has this one, which is on show in place of the user's own.
    temporary: Option<Workspace>,
    /// The tour goes on from this stop.
    pub(super) last_stop: Option<usize>,
    /// What it writes gets a tab.
    pub greeting_writer: GreetingWriter,
    pub(super) ids: Seeds,
    /// The first board has this version for as long as it holds only what the game put there.
    pub(super) welcome: Version,
}

impl Workspaces {
    /// The first is paused, on a board with a few classics.
    pub(in crate::game) fn new(setup: Setup, preferences: &Preferences, entropy: u64) -> Self {
        let welcome = Entry::welcome((&setup).into());
        let (cells, start) = (welcome.bounds(), Snapshot::new(setup, welcome));
        let mut first =
            Workspace::new(entropy, Purpose::Own, start, ScreenArea::default(), preferences);
        first.view.show(cells);
        let welcome = first.board.version();
        Self {
            own: vec![first],
            current: 0,
            closed: Vec::new(),
            tabs_made: 0,
            keeper: ListKeeper::of_window(entropy),
            underlay_turn: Turn::default(),
            temporary: None,
            last_stop: None,
            greeting_writer: GreetingWriter::default(),
            ids: Seeds::new(!entropy),
            welcome,
        }
    }

    pub(in crate::game) fn shape_first_board(&mut self, preferences: &mut Preferences) {
        let welcome = self.welcome;
        let shown = self.shown_mut();
        if shown.board.version() == welcome && !shown.is_in_use() && shown.panes().is_empty() {
            shown.shape_to_screen(preferences);
            self.welcome = shown.board.version();
        }
    }

    pub fn shown(&self) -> &Workspace {
        self.temporary.as_ref().unwrap_or(self.own())
    }

    pub(crate) fn shown_mut(&mut self) -> &mut Workspace {
        self.temporary.as_mut().unwrap_or(&mut self.own[self.current])
    }

    /// Returns the one that is on show when no temporary one is.
    pub(crate) fn own(&self) -> &Workspace {
        &self.own[self.current]
    }

    pub fn shows_a_tab(&self) -> bool {
        self.temporary.is_none()
    }

    pub(in crate::game) fn shown_id(&self) -> u64 {
        self.shown().id
    }

    pub fn iter(&self) -> impl Iterator<Item = &Workspace> {
        self.own.iter().chain(&self.temporary).chain(self.closed.iter().map(|(_, it)| it))
    }

    pub(in crate::game) fn iter_mut(&mut self) -> impl Iterator<Item = &mut Workspace> {
        let closed = self.closed.iter_mut().map(|(_, it)| it);
        self.own.iter_mut().chain(&mut self.temporary).chain(closed)
    }

    /// Shows a new workspace for a lesson or the tour, in place of any earlier one.
    pub(in crate::game) fn open_temporary(
        &mut self,
        start: Snapshot,
        preferences: &Preferences,
        outbox: &mut Outbox,
    ) -> &mut Workspace {
        let screen = self.shown().view.screen();
        let new = Workspace::new(self.ids.long(), Purpose::Temporary, start, screen, preferences);
        // It was asked for later than any file that is still loading.
        self.shown_mut().stop_loading();
        self.switch(&preferences.settings, outbox, |all| all.temporary = Some(new));
        self.shown_mut()
    }

    pub(in crate::game) fn close_temporary(&mut self, settings: &Settings, outbox: &mut Outbox) {
        if self.temporary.is_some() {
            self.switch(settings, outbox, |all| all.temporary = None);
        }
    }

    fn switch(&mut self, settings: &Settings, outbox: &mut Outbox, choose: impl FnOnce(&mut Self)) {
        let screen = self.shown().view.screen();
        self.shown_mut().hide(settings, outbox);
        choose(self);
        self.shown_mut().view.set_screen(screen);
        self.shown_mut().read_again_if_unread();
    }

    pub(in crate::game) fn receive_bytes(
        &mut self,
        id: LoadId,
        bytes: Result<Vec<u8>, IoError>,
        finder: RuleFinder,
        jobs: &mut Jobs,
    ) {
        if let Some(workspace) = self.iter_mut().find(|it| it.expects(id)) {
            workspace.receive_bytes(bytes, finder, jobs);
        }
    }

    /// The file now holds this drawing, so no other may be saved over it unasked.
    pub(in crate::game) fn set_file(&mut self, workspace: u64, drawing: u64, source: SourceFile) {
        self.iter_mut().for_each(|it| it.drawings.release_file(&source.file));
        if let Some(workspace) = self.iter_mut().find(|it| it.id == workspace) {
            workspace.drawings.set_file(drawing, Some(source));
            workspace.forget_file_news();
        }
    }

    pub(in crate::game) fn distrust_file(&mut self, file: &FileRef) {
        self.iter_mut().for_each(|it| it.drawings.distrust_file(file));
    }

    /// Says whether closing now would lose handiwork.
    pub fn has_unkept_work(&self, settings: &Settings) -> bool {
        self.iter().any(|it| it.has_unkept_work(settings))
    }

    /// Tells each how long the last frame took.
    pub(crate) fn elapse(&mut self, time: Duration) {
        self.iter_mut().for_each(|it| it.elapse(time));
    }

    /// The one on show goes last, so that it is the one that the next launch offers.
    pub fn autosave(&mut self, urgency: Urgency, settings: &Settings, outbox: &mut Outbox) {
        let (shown, own) = (self.shown().id, self.own().id);
        let mut all = Vec::from_iter(self.iter_mut());
        all.sort_by_key(|it| it.id == shown);
        for workspace in all {
            if urgency == Urgency::Leaving && [shown, own].contains(&workspace.id) {
                workspace.autosave.forget_sent();
            }
            let is_wanted = urgency != Urgency::WhenDue && !workspace.is_being_kept();
            let is_due = workspace.is_autosave_due(settings);
            if is_wanted || (is_due && workspace.id != shown) {
                workspace.autosave_now(settings, outbox);
            } else if is_due {
                workspace.autosave_soon(settings, outbox);
            }
        }
        self.keep_list(urgency, settings, outbox);
    }

    /// Returns the time until a notice expires, an autosave is due, or a search is looked at again.
    pub(in crate::game) fn next_timer(&self, settings: &Settings) -> Option<Duration> {
        // An autosave that is due may be waiting for the last one to finish.
        let autosaves = self.iter().filter_map(|it| Some(it.next_autosave_in(settings)?.max(TICK)));
        let shown = self.shown();
        autosaves.chain(shown.notices.next_expiry()).chain(shown.finding.next_poll_in()).min()
    }
}
