//! The game inside another page. `assets/web/embed.js` is the other side.
//!
//! None of the systems that reach the browser's storage, clipboard or files run here.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use crate::app::grid::Grid;
use crate::app::part::{Inbox, Part};
use crate::app::schedule::Phase;
use crate::app::sleep::Activity;
use crate::game::{Embed, EmbedButton, Outbox, Preferences};
use crate::text::Message;

#[wasm_bindgen(js_namespace = vivariumHost)]
extern "C" {
    #[wasm_bindgen(js_name = embeddedFragment)]
    pub(super) fn embedded_fragment() -> Option<String>;
    /// Returns the oldest press of the play bar that the game has not heard of.
    #[wasm_bindgen(js_name = takePress)]
    fn take_press() -> Option<String>;
    #[wasm_bindgen(js_name = showStatus)]
    fn show_status(is_running: bool, generation: &str, problem: &str);
}

pub(super) fn play(fragment: &str) {
    let embed = Embed::parse(fragment);
    let game = embed.launch(super::languages());
    let window = Window {
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        // The wheel, the keys and the focus stay the page's, and bevy_egui adds no field of its own.
        prevent_default_event_handling: false,
        focused: false,
        ..default()
    };
    let mut app = App::new();
    app.insert_resource(Part(embed)).add_plugins(crate::app::platform::bevy_plugins(window));
    crate::app::add_game(&mut app, game).run();
}

pub(super) fn plugin(app: &mut App) {
    let platform = (drop_effects, report, super::lift_the_loading_screen);
    app.add_systems(Startup, super::let_the_page_wake_the_game)
        .add_systems(PreUpdate, hear_the_bar.before(Phase::Commands))
        .add_systems(Last, platform.chain().in_set(Phase::Platform));
}

/// It takes one press a frame, because what a press does depends on the one before.
fn hear_the_bar(
    embed: Res<Part<Embed>>,
    grid: Res<Grid>,
    mut inbox: ResMut<Inbox>,
    mut activity: ResMut<Activity>,
) {
    inbox.extend(Embed::steer(grid.shown()));
    let button = match take_press().as_deref() {
        Some("start") => EmbedButton::Start,
        Some("pause") => EmbedButton::Pause,
        Some("step") => EmbedButton::Step,
        Some("reset") => EmbedButton::Reset,
        _ => return,
    };
    inbox.extend(embed.press(button, grid.shown()));
    activity.stir();
}

fn drop_effects(mut outbox: ResMut<Part<Outbox>>) {
    outbox.effects.clear();
}

fn report(grid: Res<Grid>, preferences: Res<Part<Preferences>>, outbox: Res<Part<Outbox>>) {
    let (workspace, words) = (grid.shown(), |it: Message| preferences.language.format(&it));
    let generation = Message::new("embed-generation").with("count", workspace.board().generation());
    let problem = Embed::problem(workspace.notices.all().iter().chain(outbox.notices.all()));
    show_status(
        workspace.is_running(),
        &words(generation),
        &problem.map(words).unwrap_or_default(),
    );
}
