//! Runs the egui overlay, and posts its commands.

use bevy::asset::AssetEventSystems;
use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPlugin, EguiPostUpdateSet, EguiPrimaryContextPass};

use super::{Game, Inbox};
use crate::ui::Interface;

pub fn plugin(app: &mut App) {
    app.add_plugins(EguiPlugin::default()).add_systems(EguiPrimaryContextPass, show);
    // Otherwise a new glyph may reach the GPU a frame late, and a counter flickers.
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));
}

fn show(
    mut contexts: EguiContexts,
    mut interface: Local<Interface>,
    game: Res<Game>,
    mut inbox: ResMut<Inbox>,
) {
    // There is no context once the window has closed.
    let Ok(ctx) = contexts.ctx_mut() else { return };
    inbox.extend(interface.show(ctx, &game));
}
