//! Runs the egui overlay, and posts its commands.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPlugin, EguiPrimaryContextPass};

use super::{Game, Inbox};
use crate::ui::Interface;

pub fn plugin(app: &mut App) {
    app.add_plugins(EguiPlugin::default()).add_systems(EguiPrimaryContextPass, show);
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
