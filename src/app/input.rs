//! Mends the input that bevy_egui hands to egui. From there on, `ui::input` keeps its order.

use std::collections::VecDeque;

use bevy::ecs::message::MessageCursor;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::mouse::MouseWheel;
use bevy::input::touch::{TouchInput, TouchPhase};
use bevy::input::{ButtonState, InputSystems};
use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy_egui::{EguiContext, EguiInput, EguiPreUpdateSet};

/// Says whether some input is still waiting for its frame, which leaving now would lose.
#[derive(Resource, Default)]
pub(crate) struct InputBacklog(pub(crate) bool);

pub(crate) fn plugin(app: &mut App) {
    app.init_resource::<InputBacklog>().add_systems(
        PreUpdate,
        (
            ration.before(InputSystems),
            (drop_unchanged_modifiers, scroll_in_points, wait_for_slow_clicks)
                .chain()
                .after(EguiPreUpdateSet::ProcessInput)
                .before(EguiPreUpdateSet::BeginPass),
        ),
    );
}

/// Passes the window's events on, in order, for as long as bevy_egui would not garble them. The
/// rest wait for the next frame. bevy_egui reads the mouse from the list of all events, and keys,
/// fingers and the wheel each from a list of their own, so those are written again to match.
fn ration(
    mut all: ResMut<Messages<WindowEvent>>,
    mut keys: ResMut<Messages<KeyboardInput>>,
    mut touches: ResMut<Messages<TouchInput>>,
    mut wheel: ResMut<Messages<MouseWheel>>,
    mut cursor: Local<MessageCursor<WindowEvent>>,
    mut waiting: Local<VecDeque<WindowEvent>>,
    mut backlog: ResMut<InputBacklog>,
) {
    waiting.extend(cursor.read(&all).cloned());
    all.clear();
    keys.clear();
    touches.clear();
    wheel.clear();
    let mut batch: Vec<WindowEvent> = Vec::new();
    while let Some(event) =
        waiting.pop_front_if(|next| batch.iter().all(|earlier| can_share_a_frame(earlier, next)))
    {
        match &event {
            WindowEvent::KeyboardInput(key) => {
                // egui takes a press for a repeat unless it has seen a release, and a browser sends
                // none while Cmd is held.
                if key.state.is_pressed() && !key.repeat {
                    keys.write(KeyboardInput { state: ButtonState::Released, ..key.clone() });
                }
                keys.write(key.clone());
            }
            WindowEvent::TouchInput(touch) => _ = touches.write(*touch),
            WindowEvent::MouseWheel(turn) => _ = wheel.write(*turn),
            _ => {}
        }
        batch.push(event);
    }
    all.write_batch(batch);
    cursor.clear(&all);
    backlog.0 = !waiting.is_empty();
}

fn can_share_a_frame(earlier: &WindowEvent, later: &WindowEvent) -> bool {
    match (earlier, later) {
        // A page gets Cut, Copy and Paste apart from its keys, and puts them last in their frame.
        (WindowEvent::KeyboardInput(key), _)
            if cfg!(target_family = "wasm") && ends_a_clipboard_key(key) =>
        {
            false
        }
        (WindowEvent::KeyboardInput(key), _) if is_modifier(key) || !key.state.is_pressed() => true,
        // Every key gets the modifiers held at the end of the frame, which would turn a quick Ctrl+C
        // into C, and clear the board.
        (WindowEvent::KeyboardInput(_), WindowEvent::KeyboardInput(next)) => !is_modifier(next),
        // So does a click, and a quick Ctrl+click would draw.
        (WindowEvent::MouseButtonInput(_), WindowEvent::KeyboardInput(next)) => !is_modifier(next),
        // The mouse and fingers are passed on first. A move that overtakes a key matters only to
        // Enter, which stamps where the pointer is.
        (WindowEvent::KeyboardInput(key), WindowEvent::CursorMoved(_)) => {
            key.logical_key != Key::Enter
        }
        (WindowEvent::KeyboardInput(_), WindowEvent::TouchInput(touch)) => {
            touch.phase == TouchPhase::Moved
        }
        (
            WindowEvent::KeyboardInput(_) | WindowEvent::MouseWheel(_),
            WindowEvent::MouseButtonInput(_),
        ) => false,
        _ => true,
    }
}

fn ends_a_clipboard_key(input: &KeyboardInput) -> bool {
    !input.state.is_pressed()
        && matches!(input.key_code, KeyCode::KeyC | KeyCode::KeyX | KeyCode::KeyV)
}

fn is_modifier(input: &KeyboardInput) -> bool {
    matches!(input.logical_key, Key::Shift | Key::Control | Key::Alt | Key::Super | Key::Meta)
}

/// bevy_egui reports the modifiers on every frame, and egui answers any event with another frame,
/// so the game would never sleep.
fn drop_unchanged_modifiers(mut input: Single<&mut EguiInput>, mut held: Local<egui::Modifiers>) {
    input.events.retain(|event| match *event {
        egui::Event::ModifiersChanged(now) => std::mem::replace(&mut *held, now) != now,
        _ => true,
    });
}

/// bevy_egui passes physical pixels on as points.
fn scroll_in_points(context: Single<(&mut EguiContext, &mut EguiInput)>) {
    let (mut context, mut input) = context.into_inner();
    for event in &mut input.events {
        if let egui::Event::MouseWheel { unit: egui::MouseWheelUnit::Point, delta, .. } = event {
            *delta /= context.get_mut().pixels_per_point();
        }
    }
}

/// A release can come two frames after its press, which a slow machine would make too long for a click.
fn wait_for_slow_clicks(
    mut context: Single<&mut EguiContext>,
    time: Res<Time<Real>>,
    mut frame_before: Local<f64>,
) {
    let frame = time.delta_secs_f64();
    let two_frames = frame + std::mem::replace(&mut *frame_before, frame);
    let longest = egui::InputOptions::default().max_click_duration + two_frames;
    context.get_mut().options_mut(|options| options.input_options.max_click_duration = longest);
}
