//! bevy_egui does not say when the mouse leaves the window, so highlights and tooltips would stay.

use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy_egui::{EguiInput, EguiPreUpdateSet};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        report_leaving.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass),
    );
}

/// A drag goes on outside the window, and a window manager may take the pointer just before a press.
fn report_leaving(
    mut events: MessageReader<WindowEvent>,
    buttons: Res<ButtonInput<MouseButton>>,
    mut input: Single<&mut EguiInput>,
) {
    let has_left = events.read().fold(false, |has_left, event| match event {
        WindowEvent::CursorLeft(_) => true,
        WindowEvent::CursorEntered(_) | WindowEvent::CursorMoved(_) => false,
        _ => has_left,
    });
    if has_left && buttons.get_pressed().next().is_none() {
        input.events.push(egui::Event::PointerGone);
    }
}
