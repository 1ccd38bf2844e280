//! What differs between platforms: how the window opens, and where things are stored.

#[cfg(not(target_family = "wasm"))]
mod native;
#[cfg(target_family = "wasm")]
mod web;

use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;

#[cfg(not(target_family = "wasm"))]
pub(crate) use self::native::plugin;
#[cfg(not(target_family = "wasm"))]
pub use self::native::{SettingsFile, StorageFolder, play};
#[cfg(target_family = "wasm")]
pub use self::web::play;
#[cfg(target_family = "wasm")]
pub(crate) use self::web::{plugin, want_keys};

fn bevy_plugins(window: Window) -> bevy::app::PluginGroupBuilder {
    DefaultPlugins
        .set(WindowPlugin {
            primary_window: Some(window),
            close_when_requested: false,
            ..default()
        })
        .set(LogPlugin { level: Level::ERROR, ..default() })
        // A sleeping game would never draw what became ready after its last frame.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
}
