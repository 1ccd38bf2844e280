//! Keeps the window's mode and the game's idea of it the same.

use bevy::ecs::system::NonSendMarker;
use bevy::prelude::*;
use bevy::window::{PrimaryWindow, WindowMode};
use bevy::winit::WINIT_WINDOWS;

use crate::app::part::{Inbox, Part};
use crate::game::{Prefer, Preferences};

/// The windows belong to the main thread.
pub(crate) fn follow(
    preferences: Res<Part<Preferences>>,
    window: Single<(Entity, &mut Window), With<PrimaryWindow>>,
    mut inbox: ResMut<Inbox>,
    mut was_full: Local<bool>,
    _: NonSendMarker,
) {
    let (entity, mut window) = window.into_inner();
    let is_full = WINIT_WINDOWS.with_borrow(|windows| {
        windows.get_window(entity).is_some_and(|window| window.fullscreen().is_some())
    });
    // Bevy does not report that the system's own button has ended the full screen.
    let has_left = std::mem::replace(&mut *was_full, is_full) && !is_full;
    if has_left && window.mode != WindowMode::Windowed {
        inbox.post(Prefer::FullScreen(false));
    }
    let mode = match preferences.is_full_screen {
        true => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        false => WindowMode::Windowed,
    };
    if window.mode != mode {
        window.mode = mode;
    }
}
