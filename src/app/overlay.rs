//! Runs the egui overlay, and posts its commands.

use bevy::asset::AssetEventSystems;
use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPlugin, EguiPostUpdateSet, EguiPrimaryContextPass};

use super::grid::Grid;
use super::input::InputBacklog;
use super::part::{Inbox, Part};
use super::sleep::Activity;
use crate::game::lab::Lab;
use crate::game::{Classroom, Exporter, Folders, GameView, Lessons, Outbox, Preferences, Storage};
use crate::ui::{Interface, has_waiting_input};

#[derive(SystemParam)]
struct ShownParts<'w> {
    grid: Res<'w, Grid>,
    preferences: Res<'w, Part<Preferences>>,
    storage: Res<'w, Part<Storage>>,
    folders: Res<'w, Part<Folders>>,
    lessons: Res<'w, Part<Lessons>>,
    classroom: Res<'w, Part<Classroom>>,
    lab: Res<'w, Part<Lab>>,
    exporter: Res<'w, Part<Exporter>>,
    outbox: Res<'w, Part<Outbox>>,
}

pub(crate) fn plugin(app: &mut App) {
    app.add_plugins(EguiPlugin::default()).add_systems(EguiPrimaryContextPass, show);
    // Otherwise a new glyph may reach the GPU a frame late, and a counter flickers.
    app.configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEventSystems));
}

fn show(
    mut contexts: EguiContexts,
    mut interface: Local<Interface>,
    parts: ShownParts,
    mut inbox: ResMut<Inbox>,
    mut backlog: ResMut<InputBacklog>,
    mut activity: ResMut<Activity>,
) {
    // There is no context once the window has closed.
    let Ok(ctx) = contexts.ctx_mut() else { return };
    let ShownParts {
        grid,
        preferences,
        storage,
        folders,
        lessons,
        classroom,
        lab,
        exporter,
        outbox,
    } = &parts;
    let game = GameView {
        workspace: grid.shown(),
        workspaces: grid,
        preferences,
        storage,
        folders,
        lessons,
        classroom,
        lab,
        exporter,
        outbox,
    };
    inbox.extend(interface.show(ctx, game));
    activity.overlay_timer = interface.next_pass_in(ctx);
    #[cfg(target_family = "wasm")]
    if !preferences.device.is_embedded {
        super::platform::want_keys(interface.wanted_keys(ctx));
    }
    backlog.0 |= has_waiting_input(ctx);
}
