//! The parts of the game without Bevy, driven in the order that `app` drives them.

use std::time::Duration;

use super::banner::Banner;
use super::classroom::Classroom;
use super::clipboard::Clipboard;
use super::command::Command;
use super::exports::Exporter;
use super::folders::Folders;
use super::jobs::Jobs;
use super::lab::Lab;
use super::lessons::Lessons;
use super::outbox::{Effect, Outbox};
use super::preferences::Preferences;
use super::router::Router;
use super::storage::Storage;
use super::workspace::{Board, Urgency, Workspace, Workspaces};
use crate::task::Budget;

/// Holds the parts from the launch until the app makes a resource of each. Tests drive it directly.
pub struct Game {
    pub workspaces: Workspaces,
    pub preferences: Preferences,
    pub storage: Storage,
    pub folders: Folders,
    pub lessons: Lessons,
    pub classroom: Classroom,
    pub lab: Lab,
    pub exporter: Exporter,
    pub(crate) clipboard: Clipboard,
    pub jobs: Jobs,
    pub outbox: Outbox,
}

/// What the overlay may read.
#[derive(Clone, Copy)]
pub struct GameView<'a> {
    pub(crate) workspace: &'a Workspace,
    pub(crate) workspaces: &'a Workspaces,
    pub(crate) preferences: &'a Preferences,
    pub(crate) storage: &'a Storage,
    pub(crate) folders: &'a Folders,
    pub(crate) lessons: &'a Lessons,
    pub(crate) classroom: &'a Classroom,
    pub(crate) lab: &'a Lab,
    pub(crate) exporter: &'a Exporter,
    pub(crate) outbox: &'a Outbox,
}

impl<'a> GameView<'a> {
    pub fn notices(self) -> impl Iterator<Item = &'a Banner> {
        self.workspace.notices.all().iter().chain(self.outbox.notices.all())
    }
}

/// Returns how long the game can do without a frame. `None` means until the user acts.
pub(crate) fn next_frame_in(
    jobs: &Jobs,
    workspaces: &Workspaces,
    preferences: &Preferences,
    lab: &Lab,
    outbox: &Outbox,
) -> Option<Duration> {
    let timers = [
        workspaces.next_timer(&preferences.settings),
        preferences.next_save_in().filter(|wait| !wait.is_zero()),
        workspaces.greeting_writer.next_poll_in(),
        lab.next_autosave_in(),
        outbox.notices.next_expiry(),
    ];
    if jobs.is_busy() { Some(Duration::ZERO) } else { timers.into_iter().flatten().min() }
}

impl Game {
    pub fn view(&self) -> GameView<'_> {
        let Self { preferences, storage, lessons, lab, exporter, outbox, .. } = self;
        GameView {
            workspace: self.workspace(),
            workspaces: &self.workspaces,
            preferences,
            storage,
            folders: &self.folders,
            classroom: &self.classroom,
            lessons,
            lab,
            exporter,
            outbox,
        }
    }

    pub fn workspace(&self) -> &Workspace {
        self.workspaces.shown()
    }

    pub fn board(&self) -> &Board {
        self.workspace().board()
    }

    pub(super) fn router(&mut self) -> Router<'_> {
        let Self {
            workspaces,
            preferences,
            storage,
            folders,
            lessons,
            classroom,
            lab,
            exporter,
            clipboard,
            jobs,
            outbox,
        } = self;
        Router {
            workspaces,
            preferences,
            storage,
            folders,
            lessons,
            classroom,
            lab,
            exporter,
            clipboard,
            jobs,
            outbox,
        }
    }

    /// Applies a command, and leaves its jobs for later.
    pub fn route(&mut self, command: impl Into<Command>) {
        self.router().apply(command.into());
    }

    /// Applies a command and finishes every job, however slow the machine is.
    pub fn apply(&mut self, command: impl Into<Command>) {
        self.jobs.set_budget(Budget::UNLIMITED);
        self.route(command);
        self.work();
    }

    fn work(&mut self) {
        self.jobs.work();
        self.router().collect_results();
        let workspace = self.workspaces.shown_mut();
        workspace.collect(&mut self.preferences, &mut self.jobs);
        self.exporter.collect(&mut workspace.notices, &mut self.outbox);
        self.lessons.watch(workspace, &mut self.preferences.settings.learned);
    }

    /// Does the jobs of a frame, and one step of the fixed timestep.
    pub fn tick(&mut self, budget: Budget) {
        self.frame(None, budget);
    }

    /// Does the same after a command, which shares the budget.
    pub fn frame(&mut self, command: Option<Command>, budget: Budget) {
        self.jobs.set_budget(budget);
        command.into_iter().for_each(|command| self.route(command));
        self.work();
        self.lab.tick(&mut self.jobs);
        let workspace = self.workspaces.shown_mut();
        workspace.tick(&mut self.preferences, &mut self.jobs);
        self.lessons.watch(workspace, &mut self.preferences.settings.learned);
    }

    /// Lets real time pass.
    pub fn end_frame(&mut self, elapsed: Duration) {
        self.outbox.notices.elapse(elapsed);
        self.workspaces.elapse(elapsed);
        self.preferences.elapse(elapsed);
        self.lab.elapse(elapsed);
        self.lab.autosave(Urgency::WhenDue, &self.preferences.settings, &mut self.outbox);
        self.workspaces.autosave(Urgency::WhenDue, &self.preferences.settings, &mut self.outbox);
    }

    pub fn next_frame_in(&self) -> Option<Duration> {
        next_frame_in(&self.jobs, &self.workspaces, &self.preferences, &self.lab, &self.outbox)
    }

    pub fn take_effect(&mut self) -> Option<Effect> {
        let settings = self.preferences.take_unsaved().map(Effect::SaveSettings);
        settings.or_else(|| self.outbox.effects.pop_front())
    }
}
