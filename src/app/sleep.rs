//! A paused, untouched game draws no frames.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy::winit::{UpdateMode, WinitSettings};

use super::grid::Grid;
use super::part::{Inbox, Part};
use super::schedule::Phase;
use crate::game::lab::Lab;
use crate::game::{Jobs, Outbox, Preferences, next_frame_in};

const UNTIL_TOUCHED: Duration = Duration::from_secs(3600);
/// A new window size takes a frame to reach egui, floating panels another to measure themselves,
/// and the board a third to fit between them.
const SETTLING_FRAMES: u8 = 4;

#[derive(Resource, Default)]
pub(crate) struct Activity {
    quiet_frames: u8,
    /// The overlay changes by itself after this long.
    pub(crate) overlay_timer: Option<Duration>,
}

impl Activity {
    /// Keeps the game awake for a few more frames.
    pub(crate) fn stir(&mut self) {
        self.quiet_frames = 0;
    }
}

pub(crate) fn plugin(app: &mut App) {
    // Bevy would date a frame by the end of the one before. A press that wakes the game would then
    // seem as long as the sleep, and egui would not take it for a click.
    app.world_mut().remove_resource::<bevy::time::TimeReceiver>();
    app.init_resource::<Activity>().add_systems(
        Last,
        plan_next_frame.in_set(Phase::Sleep).run_if(resource_exists::<WinitSettings>),
    );
}

fn plan_next_frame(
    (jobs, grid, lab): (Res<Part<Jobs>>, Res<Grid>, Res<Part<Lab>>),
    (preferences, outbox): (Res<Part<Preferences>>, Res<Part<Outbox>>),
    inbox: Res<Inbox>,
    mut window_events: MessageReader<WindowEvent>,
    mut activity: ResMut<Activity>,
    mut winit: ResMut<WinitSettings>,
) {
    let wait = next_frame_in(&jobs, &grid, &preferences, &lab, &outbox);
    let wait = wait.into_iter().chain(activity.overlay_timer).min().unwrap_or(UNTIL_TOUCHED);
    if window_events.read().count() > 0 || wait.is_zero() || !inbox.is_empty() {
        activity.stir();
    }
    activity.quiet_frames = activity.quiet_frames.saturating_add(1);
    // Bevy draws a frame whenever the mode changes, so the wait is rounded to keep it steady.
    let wait = match wait.as_secs() {
        0 => Duration::from_millis(100),
        _ if wait < UNTIL_TOUCHED => Duration::from_secs(1),
        _ => wait,
    };
    let mode = if activity.quiet_frames <= SETTLING_FRAMES {
        UpdateMode::Continuous
    } else {
        UpdateMode::reactive_low_power(wait)
    };
    (winit.focused_mode, winit.unfocused_mode) = (mode, mode);
}
