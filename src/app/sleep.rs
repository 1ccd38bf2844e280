//! A paused, untouched game draws no frames.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy::winit::{UpdateMode, WinitSettings};

use super::{Game, Inbox, Phase, SettingsFile};

const UNTIL_TOUCHED: Duration = Duration::from_secs(3600);
/// A new window size takes a frame to reach egui, floating panels another to measure themselves,
/// and the board a third to fit between them.
const SETTLING_FRAMES: u8 = 4;

pub fn plugin(app: &mut App) {
    app.add_systems(
        Last,
        plan_next_frame.in_set(Phase::Sleep).run_if(resource_exists::<WinitSettings>),
    );
}

fn plan_next_frame(
    game: Res<Game>,
    inbox: Res<Inbox>,
    file: Option<Res<SettingsFile>>,
    mut window_events: MessageReader<WindowEvent>,
    mut winit: ResMut<WinitSettings>,
    mut quiet_frames: Local<u8>,
) {
    let wait = game.next_frame_in().unwrap_or(UNTIL_TOUCHED);
    let is_touched = window_events.read().count() > 0;
    let is_busy = is_touched
        || wait.is_zero()
        || !inbox.is_empty()
        || file.is_some_and(|file| file.is_busy());
    *quiet_frames = if is_busy { 0 } else { quiet_frames.saturating_add(1) };
    // Bevy draws a frame whenever the mode changes, so the wait is rounded to keep it steady.
    let wait = if wait < UNTIL_TOUCHED { Duration::from_secs(1) } else { wait };
    let mode = if *quiet_frames < SETTLING_FRAMES {
        UpdateMode::Continuous
    } else {
        UpdateMode::reactive_low_power(wait)
    };
    (winit.focused_mode, winit.unfocused_mode) = (mode, mode);
}
