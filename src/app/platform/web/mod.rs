//! The game in a page. All that touches the browser is in `assets/web/host.js`.

mod embed;
mod files;
mod full_screen;
mod keyboard;
mod sheet;
mod storage;
mod tabs;
mod zips;

use bevy::prelude::*;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};
use wasm_bindgen::prelude::*;

pub(crate) use self::keyboard::want_keys;
use crate::app::grid::Grid;
use crate::app::input::InputBacklog;
use crate::app::part::{Inbox, Part};
use crate::app::schedule::Phase;
use crate::engine::{Resources, Snapshot};
use crate::game::lab::Lab;
use crate::game::{
    Device, Effect, Launch, Limits, Notice, Outbox, Preferences, Reply, Settings, SettingsChange,
    Store,
};
use crate::pattern::{Rect, Soup};
use crate::rule::{RuleSpec, Setup};
use crate::task::Budget;
use crate::text::Message;

#[wasm_bindgen(js_namespace = vivariumHost)]
extern "C" {
    #[wasm_bindgen(catch, js_name = readSettings)]
    fn read_settings() -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(catch, js_name = writeSettings)]
    fn write_settings(text: &str) -> Result<(), JsValue>;
    /// Returns the name that they are kept under.
    #[wasm_bindgen(catch, js_name = setSettingsAside)]
    fn set_settings_aside() -> Result<String, JsValue>;
    fn languages() -> Vec<String>;
    fn address() -> String;
    fn entropy() -> u32;
    #[wasm_bindgen(js_name = isForFingers)]
    fn is_for_fingers() -> bool;
    #[wasm_bindgen(js_name = memoryGigabytes)]
    fn memory_gigabytes() -> Option<f64>;
    #[wasm_bindgen(js_name = takeLink)]
    fn take_link() -> Option<String>;
    #[wasm_bindgen(js_name = copyText)]
    fn copy_text(text: &str, is_link: bool);
    #[wasm_bindgen(js_name = takeCopyOutcome)]
    fn take_copy_outcome() -> Option<bool>;
    #[wasm_bindgen(js_name = onWake)]
    fn on_wake(wake: JsValue);
    #[wasm_bindgen(js_name = showGame)]
    fn show_game();
    /// The page is going out of sight, and these frames may be its last.
    #[wasm_bindgen(js_name = isLeaving)]
    fn is_leaving() -> bool;
    #[wasm_bindgen(js_name = needMoreFrames)]
    fn need_more_frames();
    #[wasm_bindgen(js_name = askBeforeLeaving)]
    fn ask_before_leaving(would_lose_work: bool);
}

#[wasm_bindgen]
extern "C" {
    type Document;
    #[wasm_bindgen(thread_local_v2, js_name = document)]
    static DOCUMENT: Option<Document>;
}

/// This is absent if it is not safe to save the settings.
#[derive(Resource)]
struct SettingsAreWritable;

/// What to say once the browser has copied the text, and what to say if it refuses.
#[derive(Resource, Default)]
struct CopyNotices(Option<(Notice, Notice)>);

pub fn play() {
    // A worker has no page, and starts the module only to search.
    if DOCUMENT.with(Option::is_none) {
        return;
    }
    if let Some(fragment) = embed::embedded_fragment() {
        return embed::play(&fragment);
    }
    let mut app = App::new();
    let (settings, problem) = match load_settings() {
        Ok(loaded) => {
            app.insert_resource(SettingsAreWritable);
            loaded
        }
        Err(_) => (Settings::default(), Some(Notice::SettingsBlocked)),
    };
    let device = Device {
        limits: Limits::in_a_browser(memory_gigabytes(), is_for_fingers()),
        page: address().parse().ok(),
        is_embedded: false,
        share_sheet: sheet::kind(),
        is_for_fingers: is_for_fingers(),
        is_new: !matches!(read_settings(), Ok(Some(_))),
    };
    let launch = Launch { link: take_link(), system_languages: languages(), device, ..default() };
    let mut game = launch.start(settings, u64::from(entropy()) << 32 | u64::from(entropy()));
    if let Some(problem) = problem {
        game.outbox.notices.show(problem);
    }
    // The game takes all keys that reach it. The page keeps the browser's own from doing so.
    let window = Window {
        canvas: Some("#game".into()),
        fit_canvas_to_parent: true,
        prevent_default_event_handling: true,
        title: game.preferences.language.format(&Message::new("app-name")),
        ..default()
    };
    crate::app::add_game(app.add_plugins(super::bevy_plugins(window)), game).run();
}

fn load_settings() -> Result<(Settings, Option<Notice>), JsValue> {
    Ok(match read_settings()?.map(|text| Settings::from_ron(&text)).transpose() {
        Ok(settings) => (settings.unwrap_or_default(), None),
        Err(cause) => (
            Settings::default(),
            Some(Notice::SettingsSetAside { file: set_settings_aside()?, cause }),
        ),
    })
}

fn save_settings(change: &SettingsChange) -> Result<(), Notice> {
    let stored = read_settings().map_err(|_| Notice::SettingsBlocked)?;
    let stored = stored.map(|text| Settings::from_ron(&text)).transpose();
    let mut settings =
        stored.map_err(|cause| Notice::SettingsNotSaved { cause })?.unwrap_or_default();
    change.apply_to(&mut settings);
    write_settings(&settings.to_ron()).map_err(|_| Notice::SettingsBlocked)
}

pub(crate) fn plugin(app: &mut App) {
    if app.world().contains_resource::<Part<crate::game::Embed>>() {
        return embed::plugin(app);
    }
    let platform = (
        hear_other_tabs,
        carry_out_effects,
        storage::serve,
        files::save,
        files::receive,
        (tabs::exchange_files, tabs::name_the_page),
        zips::receive,
        hear_the_page,
        sheet::hear,
        storage::report_risk,
        guard_work,
        lift_the_loading_screen,
    );
    app.add_plugins(keyboard::plugin)
        .init_resource::<CopyNotices>()
        .init_resource::<files::Downloads>()
        .init_resource::<sheet::OpenSheet>()
        .init_resource::<tabs::Fetches>()
        .init_resource::<storage::StorageQueue>()
        .add_systems(Update, full_screen::follow)
        .add_systems(Startup, let_the_page_wake_the_game)
        .add_systems(Last, platform.chain().in_set(Phase::Platform));
}

/// Pasting and following a link are not events of the canvas.
fn let_the_page_wake_the_game(proxy: Res<EventLoopProxyWrapper>) {
    let proxy = (**proxy).clone();
    let wake = Closure::<dyn Fn()>::new(move || {
        // It fails only once the game has ended.
        let _ = proxy.send_event(WinitUserEvent::WakeUp);
    });
    on_wake(wake.into_js_value());
}

fn lift_the_loading_screen(frames: Res<bevy::diagnostic::FrameCount>) {
    /// The overlay needs a few frames to find its places.
    const SETTLED: u32 = 4;
    if frames.0 == SETTLED {
        show_game();
    }
}

fn carry_out_effects(
    mut outbox: ResMut<Part<Outbox>>,
    mut inbox: ResMut<Inbox>,
    is_writable: Option<Res<SettingsAreWritable>>,
    (mut queue, mut downloads): (ResMut<storage::StorageQueue>, ResMut<files::Downloads>),
    mut copy: ResMut<CopyNotices>,
    (mut sheet, mut fetches): (ResMut<sheet::OpenSheet>, ResMut<tabs::Fetches>),
    preferences: Res<Part<Preferences>>,
) {
    for effect in outbox.effects.drain(..) {
        match effect {
            Effect::SaveSettings(change) if is_writable.is_some() => {
                let outcome = save_settings(&change);
                inbox.post(Reply::SettingsSaved(vec![*change], outcome))
            }
            // A page has no paths, though settings copied from a desktop may, and it cannot close itself.
            Effect::SaveSettings(_) | Effect::ReadFile(_) | Effect::Quit => {}
            Effect::ChooseFile => files::choose_file(),
            Effect::ChooseStamp => files::choose_stamp(),
            Effect::ChooseFiles => tabs::choose_files(),
            Effect::FetchFile(id, file) => fetches.start(id, &file),
            Effect::ReadClipboard => {
                files::read_clipboard(&preferences.language.format(&Message::new("paste-here")))
            }
            Effect::ChooseFolder(_) => zips::choose_zip(),
            Effect::SaveFile(request) => downloads.waiting.push_back(request),
            Effect::ShareSheet(shared) => sheet.share(shared, &mut inbox),
            Effect::Storage(request) => queue.waiting.push_back(request),
            Effect::Copy { text, done } => {
                copy.0 = Some((done.clone(), done.if_not_copied()));
                copy_text(&text, false);
            }
            Effect::CopyLink { link, done } => {
                copy.0 = Some((done, Notice::LinkNotCopied));
                copy_text(&link, true);
            }
        }
    }
}

fn hear_other_tabs(
    mut inbox: ResMut<Inbox>,
    mut focus: MessageReader<bevy::window::WindowFocused>,
) {
    if focus.read().last().is_some_and(|window| window.focused) {
        let text = read_settings().ok().flatten();
        inbox.post(Reply::Focused(text.map(|text| Settings::from_ron(&text).map(Box::new))));
    }
}

fn hear_the_page(mut inbox: ResMut<Inbox>, copy: Res<CopyNotices>) {
    if let Some(link) = take_link() {
        inbox.post(Reply::Link(link));
    }
    if let Some((is_copied, (done, refused))) = take_copy_outcome().zip(copy.0.clone()) {
        inbox.post(Reply::Notice(if is_copied { done } else { refused }));
    }
}

fn guard_work(
    backlog: Res<InputBacklog>,
    grid: Res<Grid>,
    lab: Res<Part<Lab>>,
    preferences: Res<Part<Preferences>>,
    downloads: Res<files::Downloads>,
    mut inbox: ResMut<Inbox>,
) {
    let (settings, is_saving) = (&preferences.settings, !downloads.waiting.is_empty());
    ask_before_leaving(
        is_saving || grid.has_unkept_work(settings) || lab.has_unkept_work(settings),
    );
    if is_leaving() && backlog.0 {
        need_more_frames();
    } else if is_leaving() {
        inbox.post(Store::KeepNow);
    }
}

/// For the benchmark and the test of the kernels: advances a soup, and returns its population.
#[wasm_bindgen(js_name = runSoup)]
pub fn run_soup(rule: &str, side: u32, generations: u32) -> Option<f64> {
    let setup = Setup::from(rule.parse::<RuleSpec>().ok()?);
    let soup = Soup { seed: 1, percent: 50 }.fill(Rect::centred(side.into(), side.into()));
    let mut engine = Snapshot::new(setup, soup).start(Resources::default());
    engine.advance_to(generations.into(), Budget::UNLIMITED).ok()?;
    Some(engine.population() as f64)
}
