//! Hands the inbox to the router, which is the one place that borrows every part.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::grid::Grid;
use super::part::{Inbox, Part};
use super::schedule::Phase;
use crate::game::lab::Lab;
use crate::game::{
    Classroom, Clipboard, Exporter, Folders, Jobs, Lessons, Outbox, Preferences, Router, Storage,
};

#[derive(SystemParam)]
struct AllParts<'w> {
    grid: ResMut<'w, Grid>,
    preferences: ResMut<'w, Part<Preferences>>,
    storage: ResMut<'w, Part<Storage>>,
    folders: ResMut<'w, Part<Folders>>,
    lessons: ResMut<'w, Part<Lessons>>,
    classroom: ResMut<'w, Part<Classroom>>,
    lab: ResMut<'w, Part<Lab>>,
    exporter: ResMut<'w, Part<Exporter>>,
    clipboard: ResMut<'w, Part<Clipboard>>,
    jobs: ResMut<'w, Part<Jobs>>,
    outbox: ResMut<'w, Part<Outbox>>,
}

impl AllParts<'_> {
    fn router(&mut self) -> Router<'_> {
        Router {
            workspaces: &mut self.grid,
            preferences: &mut self.preferences,
            storage: &mut self.storage,
            folders: &mut self.folders,
            lessons: &mut self.lessons,
            classroom: &mut self.classroom,
            lab: &mut self.lab,
            exporter: &mut self.exporter,
            clipboard: &mut self.clipboard,
            jobs: &mut self.jobs,
            outbox: &mut self.outbox,
        }
    }
}

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        (apply_commands.in_set(Phase::Commands), collect_results.in_set(Phase::Open)),
    );
}

fn apply_commands(mut parts: AllParts, mut inbox: ResMut<Inbox>) {
    inbox.drain(..).for_each(|command| parts.router().apply(command));
}

fn collect_results(mut parts: AllParts) {
    parts.router().collect_results();
}
