//! Under Wayland the game paces its own frames. Waiting for the screen would last for as long as the
//! window is hidden, and meanwhile nothing would be kept, and no signal heard.

use std::time::{Duration, Instant};

use bevy::prelude::*;
use bevy::window::{Monitor, PresentMode};
use bevy::winit::DisplayHandleWrapper;
use winit::raw_window_handle::{HasDisplayHandle, RawDisplayHandle};

use crate::app::schedule::Phase;
use crate::game::TICK;

pub(super) fn plugin(app: &mut App) {
    let display = app.world().resource::<DisplayHandleWrapper>().0.display_handle();
    if display.is_ok_and(|it| matches!(it.as_raw(), RawDisplayHandle::Wayland(_))) {
        app.add_systems(Startup, stop_waiting_for_screen)
            .add_systems(Last, pace.after(Phase::Sleep));
    }
}

/// Frames still do not tear.
fn stop_waiting_for_screen(mut window: Single<&mut Window>) {
    window.present_mode = PresentMode::Mailbox;
}

/// Draws no more frames than the fastest screen shows.
fn pace(monitors: Query<&Monitor>, mut next_frame: Local<Option<Instant>>) {
    let fastest = monitors.iter().filter_map(|it| it.refresh_rate_millihertz).max();
    let period = fastest.and_then(|rate| Duration::from_secs(1000).checked_div(rate));
    let now = Instant::now();
    let due = next_frame.unwrap_or(now).max(now);
    std::thread::sleep(due - now);
    *next_frame = Some(due + period.unwrap_or(TICK).min(TICK));
}
