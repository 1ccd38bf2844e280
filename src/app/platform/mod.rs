//! What differs between platforms: how the window opens, and where things are stored.

mod settings_file;
mod window;

use std::hash::{BuildHasher, RandomState};

use bevy::prelude::*;

pub use self::settings_file::SettingsFile;
use super::{Game, Phase};
use crate::session::{Allowance, Effect, Launch, Notice};
use crate::text::Message;

/// Runs the game until its window closes.
pub fn play(launch: Launch) -> Result<(), Message> {
    let mut app = window::open()?;
    let folder = directories::ProjectDirs::from("", "", "Vivarium");
    let loaded = SettingsFile::load(folder.as_ref().map(directories::ProjectDirs::config_dir));
    // One core is left for drawing.
    let threads = std::thread::available_parallelism().map_or(1, |cores| (cores.get() - 1).max(1));
    let entropy = RandomState::new().hash_one(());
    let mut session = launch.start(loaded.settings, Allowance { threads, ..default() }, entropy);
    if let Some(problem) = loaded.problem {
        session.notify(Notice::warning(problem));
    }
    if let Some(file) = loaded.file {
        app.insert_resource(file);
    }
    match app.insert_resource(Game(session)).add_plugins(super::plugin).run() {
        AppExit::Error(code) if code.get() != INTERRUPTED => Err(Message::new("window-failed")),
        _ => Ok(()),
    }
}

/// The exit code of Ctrl+C in the terminal.
const INTERRUPTED: u8 = 130;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Last,
        answer_effects.in_set(Phase::Store).run_if(resource_exists::<SettingsFile>),
    );
}

fn answer_effects(mut game: ResMut<Game>, mut file: ResMut<SettingsFile>) {
    while let Some(effect) = game.take_effect() {
        match effect {
            Effect::SaveSettings(text) => file.save(text),
        }
    }
    if let Err(problem) = file.poll() {
        game.notify(Notice::warning(problem));
    }
}
