//! Opening the window, or saying what is missing.

use std::panic::{self, AssertUnwindSafe};

use bevy::prelude::*;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::window::{Monitor, WindowResizeConstraints, WindowTheme};
use bevy::winit::EventLoopProxyWrapper;

use crate::app::part::Part;
use crate::game::Preferences;
use crate::raster::Theme;
use crate::text::Message;

const SIZE: UVec2 = UVec2::new(1280, 800);
const TITLE_AND_TASK_BARS: f32 = 70.0;

/// Bevy panics when it finds no display or no graphics adapter, and offers no way to ask first.
pub(crate) fn open() -> Result<App, Message> {
    let mut app = App::new();
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| {
        app.add_plugins(plugins());
    }));
    panic::set_hook(hook);
    let Err(payload) = outcome else {
        app.add_systems(Update, (fit_on_monitor, match_title_bar, super::icon::set_icon));
        app.add_plugins(super::wayland::plugin);
        return Ok(app);
    };

    let said = payload
        .downcast_ref::<String>()
        .map(String::as_str)
        .or(payload.downcast_ref::<&str>().copied())
        .unwrap_or_default();
    let has_display = app.world().contains_resource::<EventLoopProxyWrapper>();
    Err(Message::new(if has_display { "cli-no-graphics" } else { "cli-no-display" })
        .with("cause", gist(said)))
}

/// A window that opens too large for a small or dense screen is maximised instead.
fn fit_on_monitor(
    mut window: Single<&mut Window>,
    monitors: Query<&Monitor>,
    mut is_done: Local<bool>,
) {
    let has_room = |monitor: &Monitor| {
        let room = monitor.physical_size().as_vec2() / monitor.scale_factor as f32;
        room.cmpge(SIZE.as_vec2() + Vec2::new(0.0, TITLE_AND_TASK_BARS)).all()
    };
    if !monitors.is_empty()
        && !std::mem::replace(&mut *is_done, true)
        && !monitors.iter().any(has_room)
    {
        window.set_maximized(true);
    }
}

/// The system's own choice would put a white title bar on the dark game.
fn match_title_bar(mut window: Single<&mut Window>, preferences: Res<Part<Preferences>>) {
    let is_light = preferences.settings.theme == Theme::Light;
    let theme = Some(if is_light { WindowTheme::Light } else { WindowTheme::Dark });
    if window.window_theme != theme {
        window.window_theme = theme;
    }
}

/// A panic's message without the source position in front or the advice behind.
fn gist(said: &str) -> &str {
    let said =
        said.split_once("error: ").and_then(|(_, error)| error.split(" }").next()).unwrap_or(said);
    let said = said.split('"').nth(1).unwrap_or(said);
    said.split(['!', '\n']).next().unwrap_or(said)
}

fn plugins() -> impl PluginGroup {
    let window = Window {
        title: Message::new("app-name").to_string(),
        name: Some("vivarium".into()),
        resolution: SIZE.into(),
        // Without one, Wayland's title bar asks the desktop, and logs an error if that is slow.
        window_theme: Some(WindowTheme::Dark),
        resize_constraints: WindowResizeConstraints {
            min_width: 340.0,
            min_height: 560.0,
            ..default()
        },
        ..default()
    };
    super::super::bevy_plugins(window)
        // It would put the picture one more frame behind the pointer.
        .disable::<PipelinedRenderingPlugin>()
        .disable::<bevy::app::TerminalCtrlCHandlerPlugin>()
}
