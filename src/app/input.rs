//! Mends the input that bevy_egui hands to egui.

use std::collections::VecDeque;

use bevy::ecs::message::MessageCursor;
use bevy::input::InputSystems;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::prelude::*;
use bevy_egui::{EguiInput, EguiPreUpdateSet};

pub fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        (
            keep_keys_with_their_modifiers.before(InputSystems),
            (drop_unchanged_modifiers, one_button_event_a_frame)
                .chain()
                .after(EguiPreUpdateSet::ProcessInput)
                .before(EguiPreUpdateSet::BeginPass),
        ),
    );
}

/// bevy_egui gives every key the modifiers held at the end of the frame, which would turn a quick
/// Ctrl+C into C, and clear the board. So a change of modifiers after a key waits for the next frame.
fn keep_keys_with_their_modifiers(
    mut messages: ResMut<Messages<KeyboardInput>>,
    mut cursor: Local<MessageCursor<KeyboardInput>>,
    mut waiting: Local<VecDeque<KeyboardInput>>,
) {
    waiting.extend(cursor.read(&messages).cloned());
    messages.clear();
    let mut has_key = false;
    while let Some(input) = waiting.pop_front_if(|input| !(has_key && is_modifier(input))) {
        has_key |= input.state.is_pressed() && !is_modifier(&input);
        messages.write(input);
    }
    cursor.clear(&messages);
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

/// egui looks for the widget under the pointer once a frame, where the pointer ends up. A quick
/// stroke would press whatever it ends on, so what follows a press or a release waits a frame.
fn one_button_event_a_frame(
    mut input: Single<&mut EguiInput>,
    mut waiting: Local<Vec<egui::Event>>,
) {
    waiting.append(&mut input.events);
    let button =
        waiting.iter().position(|event| matches!(event, egui::Event::PointerButton { .. }));
    let count = button.map_or(waiting.len(), |index| index + 1);
    input.events.extend(waiting.drain(..count));
}
