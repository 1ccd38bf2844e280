//! The Bevy app. Each part of the game is a resource with a plugin, and `schedule` orders their systems.

mod commands;
mod exports;
mod grid;
mod input;
mod jobs;
mod lab;
mod lessons;
mod overlay;
mod part;
mod platform;
mod preferences;
mod schedule;
mod sleep;
mod sprite;
mod storage;
mod surface;
mod title;

use bevy::prelude::*;

pub use self::grid::Grid;
pub use self::part::{Inbox, Part};
pub use self::platform::play;
#[cfg(not(target_family = "wasm"))]
pub use self::platform::{SettingsFile, StorageFolder};
pub use self::sprite::GridSprite;
use crate::game::Game;

/// Adds the whole game, on top of Bevy's default plugins.
pub fn add_game(app: &mut App, game: Game) -> &mut App {
    let Game {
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
    } = game;
    app.insert_resource(Grid { workspaces, on_drop: None })
        .insert_resource(Part(preferences))
        .insert_resource(Part(storage))
        .insert_resource(Part(folders))
        .insert_resource(Part(lessons))
        .insert_resource(Part(classroom))
        .insert_resource(Part(lab))
        .insert_resource(Part(exporter))
        .insert_resource(Part(clipboard))
        .insert_resource(Part(jobs))
        .insert_resource(Part(outbox))
        .init_resource::<Inbox>()
        .add_plugins((
            schedule::plugin,
            commands::plugin,
            jobs::plugin,
            grid::plugin,
            sprite::plugin,
            surface::plugin,
            title::plugin,
        ))
        .add_plugins((
            lessons::plugin,
            lab::plugin,
            exports::plugin,
            preferences::plugin,
            storage::plugin,
        ))
        .add_plugins((input::plugin, overlay::plugin, platform::plugin, sleep::plugin))
}
