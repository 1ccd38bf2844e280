//! The ways in which the desktop game ends, each of which keeps the user's work first.

use bevy::prelude::*;
use bevy::window::WindowCloseRequested;

use super::background::Background;
use super::file_stamps::FileStamps;
use super::files::{self, Replacing};
use super::storage::StorageFolder;
use crate::app::grid::Grid;
use crate::app::input::InputBacklog;
use crate::app::part::{Inbox, Part};
use crate::game::{Close, Effect, Outbox, Preferences, Store, Urgency, Workspaces};

/// The exit code after a signal, such as Ctrl+C in the terminal.
pub(super) const INTERRUPTED: u8 = 130;

/// It is there once a signal has come.
#[derive(Resource)]
pub(super) struct Interrupted;

/// Bevy's own handler would not wake a sleeping game, and would exit at once on a second signal.
pub(super) fn hear_signals(background: Res<Background>) {
    let main_thread = background.main_thread.clone();
    // If it fails, a signal ends the game at once, and the last autosave stands.
    let _ = ctrlc::set_handler(move || {
        main_thread.run(|world| {
            world.resource_mut::<Inbox>().post(Store::KeepNow);
            world.insert_resource(Interrupted);
        })
    });
}

/// It runs in the frame after the signal, which has begun the last writes. They end before the game does.
pub(super) fn end_if_interrupted(
    signal: Option<Res<Interrupted>>,
    mut exits: MessageWriter<AppExit>,
) {
    exits.write_batch(signal.map(|_| AppExit::from_code(INTERRUPTED)));
}

/// What was typed before the request is dealt with before it.
pub(super) fn hear_close_button(
    mut requests: MessageReader<WindowCloseRequested>,
    backlog: Res<InputBacklog>,
    mut inbox: ResMut<Inbox>,
    mut is_asked: Local<bool>,
) {
    *is_asked |= requests.read().count() > 0;
    if !backlog.0 && std::mem::take(&mut *is_asked) {
        inbox.post(Close::Request);
    }
}

/// `prepared_for` is whether autosave was on when this was last prepared.
pub(super) fn prepare_last_keeping(
    mut grid: ResMut<Grid>,
    preferences: Res<Part<Preferences>>,
    folder: Res<StorageFolder>,
    (background, stamps): (Res<Background>, Res<FileStamps>),
    mut prepared_for: Local<Option<bool>>,
) {
    let settings = &preferences.settings;
    if prepared_for.replace(settings.autosave) == Some(settings.autosave) {
        return;
    }
    let (settings, folder) = (settings.clone(), folder.clone());
    let (background, stamps) = (background.clone(), stamps.clone());
    grid.on_drop = Some(Box::new(move |workspaces: &mut Workspaces| {
        let mut outbox = Outbox::default();
        workspaces.shown_mut().save_files_now(&mut outbox);
        if settings.autosave {
            workspaces.autosave(Urgency::Now, &settings, &mut outbox);
        }
        for effect in outbox.effects {
            match effect {
                Effect::Storage(request) => folder.serve(request, &background),
                // No dialog can ask where to put any other.
                Effect::SaveFile(request) if request.file.path.is_some() => {
                    files::write(request, Replacing::WhatWasSeen, &stamps, &background)
                }
                _ => {}
            }
        }
    }));
}
