//! The Bevy app with no window and no graphics: from input, through the tick, to the image's pixels.

use std::fs;
use std::path::Path;
use std::time::Duration;

use bevy::input::ButtonState;
use bevy::input::keyboard::{Key, KeyboardInput};
use bevy::input::mouse::MouseButtonInput;
use bevy::log::LogPlugin;
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::settings::WgpuSettings;
use bevy::time::TimeUpdateStrategy;
use bevy::window::{PrimaryWindow, WindowEvent, WindowMode};
use bevy::winit::{UpdateMode, WinitPlugin, WinitSettings};
use vivarium::app::{Grid, GridSprite, Inbox, Part, SettingsFile, StorageFolder};
use vivarium::format::{About, SaveHeader};
use vivarium::game::{
    Adjust, Change, Edit, Effect, File, IoError, Launch, Notice, Outbox, Play, Pointer, Prefer,
    Preferences, RunSpeed, Settings, TICK, Workspace,
};
use vivarium::pattern::Point;
use vivarium::raster::{Scheme, Theme};
use vivarium::task::Budget;

struct Headless {
    app: App,
    window: Entity,
}

impl Headless {
    /// Each frame lasts exactly one tick.
    fn new() -> Self {
        let no_graphics = RenderPlugin {
            render_creation: WgpuSettings { backends: None, ..default() }.into(),
            ..default()
        };
        let window = WindowPlugin { close_when_requested: false, ..default() };
        let mut app = App::new();
        app.add_plugins(
            DefaultPlugins
                .set(no_graphics)
                .set(window)
                .disable::<WinitPlugin>()
                .disable::<LogPlugin>(),
        )
        .insert_resource(TimeUpdateStrategy::ManualDuration(TICK))
        .insert_resource(WinitSettings::game());
        vivarium::app::add_game(&mut app, Launch::default().start(Settings::default(), 7));
        app.finish();
        app.cleanup();
        let window = app
            .world_mut()
            .query_filtered::<Entity, With<PrimaryWindow>>()
            .single(app.world())
            .unwrap();
        let mut game = Self { app, window };
        game.frames(8);
        game
    }

    fn frames(&mut self, count: u32) {
        (0..count).for_each(|_| self.app.update());
    }

    fn workspace(&self) -> &Workspace {
        self.app.world().resource::<Grid>().shown()
    }

    fn settings(&self) -> &Settings {
        &self.app.world().resource::<Part<Preferences>>().settings
    }

    /// Runs frames until there is a warning, or the notice that is awaited, and returns it.
    fn next_notice(&mut self, is_awaited: fn(&Notice) -> bool) -> Notice {
        loop {
            let general = self.app.world().resource::<Part<Outbox>>().notices.all();
            let mut all = self.workspace().notices.all().iter().chain(general).map(|it| &it.notice);
            if let Some(notice) = all.find(|it| it.is_warning() || is_awaited(it)) {
                return notice.clone();
            }
            self.frames(1);
        }
    }

    /// As Bevy's winit plugin sends it.
    fn post<M: Message + Clone + Into<WindowEvent>>(&mut self, message: M) {
        self.app.world_mut().write_message::<WindowEvent>(message.clone().into());
        self.app.world_mut().write_message(message);
    }

    fn send<M: Message + Clone + Into<WindowEvent>>(&mut self, message: M) {
        self.post(message);
        self.frames(2);
    }

    fn press(&mut self, key_code: KeyCode, typed: &str) {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            let logical_key = Key::Character(typed.into());
            self.send(KeyboardInput {
                key_code,
                logical_key,
                state,
                text: None,
                repeat: false,
                window: self.window,
            });
        }
    }

    fn click(&mut self, position: Vec2) {
        self.send(CursorMoved { window: self.window, position, delta: None });
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.send(MouseButtonInput { button: MouseButton::Left, state, window: self.window });
        }
    }

    /// Where the sprite puts each texel that is not the board's colour, in the window.
    fn lit_places(&mut self) -> Vec<Vec2> {
        let world = self.app.world_mut();
        let (sprite, transform) = world
            .query_filtered::<(&Sprite, &Transform), With<GridSprite>>()
            .single(world)
            .unwrap();
        let image = world.resource::<Assets<Image>>().get(&sprite.image).unwrap();
        let middle = world.get::<Window>(self.window).unwrap().size() / 2.0;
        let texels = (0..).zip(image.data.as_ref().unwrap().chunks(4));
        let lit = texels.filter(|(_, texel)| *texel != Theme::Dark.palette().board);
        lit.map(|(index, _)| {
            let texel = UVec2::new(index % image.width(), index / image.width()).as_vec2() + 0.5;
            middle
                + transform.translation.truncate() * Vec2::new(1.0, -1.0)
                + texel * transform.scale.truncate()
        })
        .collect()
    }

    fn is_asleep(&self) -> bool {
        let wants_redraw =
            !self.app.world().resource::<Messages<bevy::window::RequestRedraw>>().is_empty();
        self.app.world().resource::<WinitSettings>().focused_mode != UpdateMode::Continuous
            && !wants_redraw
    }
}

#[test]
fn clicks_and_keys_reach_the_pixels_through_the_fixed_tick() {
    let mut game = Headless::new();
    let lit = game.lit_places();
    assert_eq!(lit.len() as u128, game.workspace().board().population());
    // The key that types "c" in English, on a Hebrew layout.
    game.press(KeyCode::KeyC, "ב");
    assert_eq!(game.lit_places(), []);

    let (middle, cell) = (lit[40], game.workspace().view().scale().pixels as f32);
    let line = |direction: Vec2| [-cell, 0.0, cell].map(|distance| middle + distance * direction);
    line(Vec2::X).into_iter().for_each(|place| game.click(place));
    assert_eq!(game.lit_places(), line(Vec2::X));

    game.press(KeyCode::Space, " ");
    let mut seen = [false; 2];
    for _ in 0..600 {
        game.frames(1);
        let phase = game.workspace().board().generation() as usize % 2;
        assert_eq!(game.lit_places(), line([Vec2::X, Vec2::Y][phase]));
        seen[phase] = true;
    }
    assert_eq!(seen, [true; 2]);
}

#[test]
fn a_mouse_that_leaves_the_window_points_at_nothing_unless_it_is_dragging() {
    let mut game = Headless::new();
    let window = game.window;
    for (state, is_still_there) in [(ButtonState::Pressed, true), (ButtonState::Released, false)] {
        game.send(CursorMoved { window, position: Vec2::new(500.0, 400.0), delta: None });
        game.send(MouseButtonInput { button: MouseButton::Left, state, window });
        game.send(CursorLeft { window });
        let world = game.app.world_mut();
        let mut context = world.query::<&mut bevy_egui::EguiContext>().single_mut(world).unwrap();
        assert_eq!(context.get_mut().input(|input| input.pointer.has_pointer()), is_still_there);
    }
}

#[test]
fn a_button_takes_a_click_however_slow_the_frames_are() {
    let mut game = Headless::new();
    game.app.insert_resource(TimeUpdateStrategy::ManualDuration(120 * TICK));
    let theme_button = Vec2::new(1184.0, 26.0);
    game.click(theme_button);
    assert_eq!(game.settings().theme, Theme::Light);

    let (button, window) = (MouseButton::Left, game.window);
    let press = MouseButtonInput { button, state: ButtonState::Pressed, window };
    let release = MouseButtonInput { state: ButtonState::Released, ..press };
    for (event, ticks) in [(Some(press), 1), (None, 120), (Some(release), 1)] {
        game.app.insert_resource(TimeUpdateStrategy::ManualDuration(ticks * TICK));
        event.into_iter().for_each(|event| game.post(event));
        game.frames(1);
    }
    game.frames(2);
    assert_eq!(game.settings().theme, Theme::Dark, "one slow frame among quick ones");
}

#[test]
fn keys_that_share_a_frame_keep_their_own_modifiers() {
    let mut game = Headless::new();
    let welcome = game.lit_places();
    let letter = |code, typed: &str| (code, Key::Character(typed.into()));
    let (control, c, n) = (
        (KeyCode::ControlLeft, Key::Control),
        letter(KeyCode::KeyC, "c"),
        letter(KeyCode::KeyN, "n"),
    );
    let z = letter(KeyCode::KeyZ, "z");
    let (down, up) = (ButtonState::Pressed, ButtonState::Released);
    for (key, state) in [
        (&n, down),
        (&n, up),
        (&control, down),
        (&c, down),
        (&c, up),
        (&z, down),
        (&control, up),
        (&z, up),
    ] {
        let (key_code, logical_key) = key.clone();
        let window = game.window;
        game.post(KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat: false,
            window,
        });
    }
    game.frames(5);
    assert_eq!(game.workspace().board().history().next_redo(), Some(Change::Run));
    assert_eq!(game.lit_places(), welcome);
}

#[test]
fn a_press_is_a_repeat_only_if_the_system_says_so() {
    let mut game = Headless::new();
    let (window, state, key_code) = (game.window, ButtonState::Pressed, KeyCode::Space);
    // Under Cmd a browser sends no release.
    let running = [false, true, false].map(|repeat| {
        let logical_key = Key::Space;
        game.send(KeyboardInput { key_code, logical_key, state, text: None, repeat, window });
        game.workspace().is_running()
    });
    assert_eq!(running, [true, true, false]);
}

#[test]
fn a_click_keeps_a_modifier_that_lifts_in_the_same_frame() {
    let mut game = Headless::new();
    let (window, welcome) = (game.window, game.lit_places());
    let world = game.app.world_mut();
    let mut context = world.query::<&mut bevy_egui::EguiContext>().single_mut(world).unwrap();
    context.get_mut().set_os(egui::os::OperatingSystem::Mac);
    let (key_code, logical_key) = (KeyCode::ControlLeft, Key::Control);
    let state = ButtonState::Pressed;
    let control = KeyboardInput { key_code, logical_key, state, text: None, repeat: false, window };
    game.post(control.clone());
    game.post(CursorMoved { window, position: welcome[40], delta: None });
    for state in [ButtonState::Pressed, ButtonState::Released] {
        game.post(MouseButtonInput { button: MouseButton::Left, state, window });
    }
    game.post(KeyboardInput { state: ButtonState::Released, ..control });
    game.frames(8);
    assert_eq!(game.lit_places(), welcome);
}

#[test]
fn a_touchpad_zooms_alike_at_any_pixel_density() {
    use bevy::input::mouse::{MouseScrollUnit, MouseWheel};
    let factors = [1.0, 2.0].map(|density| {
        let mut game = Headless::new();
        let window = game.window;
        let mut shown = game.app.world_mut().get_mut::<Window>(window).unwrap();
        shown.resolution.set_scale_factor(density);
        shown.resolution.set(1280.0, 720.0);
        game.send(bevy::window::WindowResized { window, width: 1280.0, height: 720.0 });
        game.frames(8);
        assert_eq!(game.workspace().view().screen().pixels_per_point, f64::from(density));
        game.send(CursorMoved { window, position: Vec2::new(500.0, 400.0), delta: None });
        let before = game.workspace().view().scale().pixels;
        let (unit, phase) = (MouseScrollUnit::Pixel, bevy::input::touch::TouchPhase::Moved);
        for _ in 0..10 {
            game.send(MouseWheel { unit, x: 0.0, y: 20.0 * density, window, phase });
        }
        game.workspace().view().scale().pixels / before
    });
    // Ten times 20 points is four notches of 1.25, and cells are rounded down to whole pixels.
    assert!(factors.iter().all(|factor| (2.1..2.8).contains(factor)), "{factors:?}");
}

#[test]
fn a_click_waits_for_the_keys_before_it() {
    let mut game = Headless::new();
    let (window, position) = (game.window, game.lit_places()[40]);
    let (shift, c) =
        ((KeyCode::ShiftLeft, Key::Shift), (KeyCode::KeyC, Key::Character("c".into())));
    let (down, up) = (ButtonState::Pressed, ButtonState::Released);
    for (key, state) in
        [(&shift, down), (&shift, up), (&shift, down), (&shift, up), (&c, down), (&c, up)]
    {
        let (key_code, logical_key) = key.clone();
        game.post(KeyboardInput {
            key_code,
            logical_key,
            state,
            text: None,
            repeat: false,
            window,
        });
    }
    game.post(CursorMoved { window, position, delta: None });
    for state in [down, up] {
        game.post(MouseButtonInput { button: MouseButton::Left, state, window });
    }
    game.frames(12);
    assert_eq!(game.lit_places(), [position]);
}

#[test]
fn a_stroke_within_one_frame_draws_and_leaves_the_panel_that_it_ends_on_alone() {
    let mut game = Headless::new();
    game.press(KeyCode::KeyC, "c");
    let (window, settings) = (game.window, game.settings().clone());
    let move_to =
        |x, y| WindowEvent::from(CursorMoved { window, position: Vec2::new(x, y), delta: None });
    let button =
        |state| WindowEvent::from(MouseButtonInput { button: MouseButton::Left, state, window });
    for y in (60..700).step_by(20) {
        let stroke = [
            move_to(300.0, 300.0),
            button(ButtonState::Pressed),
            move_to(1200.0, y as f32),
            button(ButtonState::Released),
        ];
        game.app.world_mut().write_message_batch(stroke);
        game.frames(4);
        assert_eq!(game.workspace().board().history().next_undo(), Some(Change::Draw));
        assert_eq!(*game.settings(), settings);
        game.press(KeyCode::KeyC, "c");
        assert_eq!(game.lit_places(), []);
    }
}

#[test]
fn a_paused_game_sleeps_and_uploads_nothing() {
    let mut game = Headless::new();
    game.press(KeyCode::Space, " ");
    game.frames(30);
    assert!(!game.is_asleep());
    game.press(KeyCode::Space, " ");
    game.frames(60);
    assert!(game.is_asleep());
    assert!(game.app.world().resource::<Messages<AssetEvent<Image>>>().is_empty());
}

fn names_in(folder: &Path) -> Vec<String> {
    let mut names: Vec<_> = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

#[test]
fn a_change_is_saved_by_the_time_the_game_closes() {
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join("not/there/yet");
    let mut game = Headless::new();
    game.app.insert_resource(SettingsFile::load(Some(&folder)).file.unwrap());
    (0..3).for_each(|_| game.press(KeyCode::Minus, "-"));
    drop(game);
    let loaded = SettingsFile::load(Some(&folder));
    assert_eq!((loaded.settings.speed, loaded.problem), (RunSpeed::per_second(2), None));
    assert_eq!(names_in(&folder), ["settings.ron"]);
}

#[test]
fn damaged_and_newer_settings_are_set_aside_whole() {
    let folder = tempfile::tempdir().unwrap();
    for (number, contents) in
        (1..).zip([&b"(version: 1, wid"[..], b"(version: 3, more: true)", b"\xff\x00"])
    {
        fs::write(folder.path().join("settings.ron"), contents).unwrap();
        let loaded = SettingsFile::load(Some(folder.path()));
        let kept = format!("settings.kept-{number}.ron");
        assert_eq!(loaded.settings, Settings::default());
        assert!(loaded.problem.unwrap().to_string().contains(&kept));
        assert_eq!(fs::read(folder.path().join(kept)).unwrap(), contents);
    }
    assert_eq!(names_in(folder.path()).len(), 3);
}

#[test]
fn settings_that_cannot_be_saved_cost_a_notice() {
    let in_the_way = tempfile::NamedTempFile::new().unwrap();
    let mut game = Headless::new();
    game.app.insert_resource(SettingsFile::load(Some(in_the_way.path())).file.unwrap());
    game.press(KeyCode::Minus, "-");
    assert!(matches!(game.next_notice(|_| false), Notice::SettingsNotSaved { .. }));
}

#[cfg(target_os = "linux")]
#[test]
fn without_a_display_the_game_says_so() {
    let mut game = assert_cmd::Command::new(env!("CARGO_BIN_EXE_vivarium"));
    let finished = game
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .env_remove("WAYLAND_SOCKET")
        .assert()
        .code(1);
    let said = String::from_utf8_lossy(&finished.get_output().stderr);
    assert!(said.contains("needs a desktop") && !said.contains("panicked"), "{said}");
}

#[test]
fn a_dropped_folder_is_shown_in_the_library() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("row.cells"), "OOO\n").unwrap();
    let mut game = Headless::new();
    game.send(FileDragAndDrop::DroppedFile { window: game.window, path_buf: folder.path().into() });
    game.frames(2);
    let step = vivarium::game::Browse::Step { is_forward: true, to: vivarium::game::FileUse::Open };
    game.app.world_mut().resource_mut::<Inbox>().post(step);
    game.next_notice(|it| matches!(it, Notice::Loaded { .. } | Notice::Folder(_)));
    assert_eq!((game.workspace().board().population(), game.settings().folders.len()), (3, 1));
}

#[test]
fn a_dropped_file_is_opened_and_save_writes_it_back() {
    let folder = tempfile::tempdir().unwrap();
    let path_buf = folder.path().join("row.cells");
    fs::write(&path_buf, "!Name: Row\nOOO\n").unwrap();
    let mut game = Headless::new();
    game.app.insert_resource(StorageFolder(folder.path().join("shelf")));
    game.send(FileDragAndDrop::DroppedFile { window: game.window, path_buf: path_buf.clone() });
    game.next_notice(|it| matches!(it, Notice::Loaded { .. }));
    let about = About { name: Some("Three".into()), ..About::default() };
    game.app.world_mut().resource_mut::<Inbox>().post(Edit::Describe(about));
    game.frames(2);
    let home = game.workspace().save_target().unwrap().clone();
    game.app.world_mut().resource_mut::<Inbox>().post(File::Save(home.clone()));
    game.next_notice(|it| matches!(it, Notice::Saved { .. }));
    assert_eq!(fs::read_to_string(&path_buf).unwrap(), "!Name: Three\nOOO\n");

    fs::write(&path_buf, "OO\n").unwrap();
    game.app.world_mut().resource_mut::<Inbox>().post(File::Save(home));
    let notice = game.next_notice(|_| false);
    assert!(matches!(notice, Notice::SaveFailed { cause: IoError::ChangedElsewhere, .. }));
    assert_eq!(fs::read_to_string(&path_buf).unwrap(), "OO\n");
}

#[test]
fn files_dropped_together_get_tabs_and_follow_what_other_programs_do_to_them() {
    let folder = tempfile::tempdir().unwrap();
    let [first, second, draft] = ["a.cells", "b.cells", "draft"].map(|it| folder.path().join(it));
    let mut game = Headless::new();
    game.app.insert_resource(StorageFolder(folder.path().join("shelf")));
    for path_buf in [first.clone(), second] {
        fs::write(&path_buf, "OOO\n").unwrap();
        game.post(FileDragAndDrop::DroppedFile { window: game.window, path_buf });
    }
    while game.app.world().resource::<Grid>().open_files().count() < 2 {
        game.frames(1);
    }
    game.frames(2);
    assert_eq!(game.app.world().get::<Window>(game.window).unwrap().title, "a.cells – Vivarium");

    fs::write(&draft, "OOOOO\n").unwrap();
    fs::rename(&draft, &first).unwrap();
    let notice = game.next_notice(|it| matches!(it, Notice::FileChanged { .. }));
    assert_eq!(notice, Notice::FileChanged { file: "a.cells".into() });
    game.app.world_mut().resource_mut::<Inbox>().post(vivarium::game::Tabs::Reload);
    game.next_notice(|it| matches!(it, Notice::Reloaded { .. }));
    assert_eq!(game.workspace().board().population(), 5);

    game.app.world_mut().resource_mut::<Inbox>().post(File::Save(first.clone().into()));
    game.next_notice(|it| matches!(it, Notice::Saved { .. }));
    fs::remove_file(&first).unwrap();
    let is_news = |it: &Notice| matches!(it, Notice::FileGone { .. } | Notice::FileChanged { .. });
    assert_eq!(game.next_notice(is_news), Notice::FileGone { file: "a.cells".into() });
}

#[test]
fn two_windows_keep_each_others_settings() {
    let folder = tempfile::tempdir().unwrap();
    let mut games = [Headless::new(), Headless::new()];
    for (game, change) in
        games.iter_mut().zip([Prefer::Theme(Theme::Light), Prefer::Scheme(Scheme::Embers)])
    {
        game.app.insert_resource(SettingsFile::load(Some(folder.path())).file.unwrap());
        game.app.world_mut().resource_mut::<Inbox>().post(change);
    }
    games.iter_mut().for_each(|game| game.frames(1));
    drop(games);
    let stored = SettingsFile::load(Some(folder.path())).settings;
    assert_eq!((stored.theme, stored.scheme), (Theme::Light, Scheme::Embers));
}

#[test]
fn closing_waits_for_the_keys_that_came_before_it() {
    let mut game = Headless::new();
    let (window, letter) = (game.window, |letter: &str| Key::Character(letter.into()));
    // A modifier starts a new frame, so the key that clears the board waits for ten of them.
    let step = [(KeyCode::KeyN, letter("n")), (KeyCode::ShiftLeft, Key::Shift)];
    let keys = step.into_iter().cycle().take(20).chain([(KeyCode::KeyC, letter("c"))]);
    assert!(game.workspace().board().population() > 0);
    for (key_code, logical_key) in keys {
        for state in [ButtonState::Pressed, ButtonState::Released] {
            let logical_key = logical_key.clone();
            game.post(KeyboardInput {
                key_code,
                logical_key,
                state,
                text: None,
                repeat: false,
                window,
            });
        }
    }
    game.post(bevy::window::WindowCloseRequested { window });
    let has_closed = (0..100).any(|_| {
        game.frames(1);
        game.app.should_exit().is_some()
    });
    assert_eq!((has_closed, game.workspace().board().population()), (true, 0));
}

#[test]
fn a_game_that_ends_without_another_frame_keeps_its_last_edit() {
    let folder = tempfile::tempdir().unwrap();
    let mut game = Headless::new();
    game.app.insert_resource(StorageFolder(folder.path().into()));
    game.press(KeyCode::KeyC, "c");
    for x in 0..3 {
        game.app.world_mut().resource_mut::<Inbox>().post(Pointer::Tap(Point::new(x, 0)));
        game.frames(1);
    }
    // This is all that Bevy does on Cmd+Q.
    game.app.world_mut().clear_all();
    let stored = fs::read(folder.path().join(&names_in(folder.path())[0])).unwrap();
    assert_eq!(SaveHeader::read(&stored).unwrap().population, 3);
}

#[test]
fn a_game_that_ends_without_another_frame_writes_a_save_that_was_waiting() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("large.rle");
    let mut large = Launch::default().start(Settings::default(), 7);
    large.apply(Adjust::Spec("B3/S23:T4096".parse().unwrap()));
    large.apply(Play::SetSpeed(RunSpeed::per_second(60)));
    large.apply(Play::StartOrPause);
    large.tick(Budget::UNLIMITED);
    large.frame(Some(File::Save(path.clone().into()).into()), Budget::of(Duration::ZERO));
    assert!(!large.outbox.effects.iter().any(|it| matches!(it, Effect::SaveFile(_))));
    let population = large.board().population();

    let mut game = Headless::new();
    game.app.insert_resource(StorageFolder(folder.path().join("shelf")));
    game.frames(1);
    **game.app.world_mut().resource_mut::<Grid>() = large.workspaces;
    game.app.world_mut().clear_all();
    let saved = vivarium::format::read(&fs::read(path).unwrap()[..], None).unwrap();
    assert_eq!(saved.pattern.population(), population);
}

#[test]
fn a_game_in_full_screen_wakes_to_fade_its_controls_and_then_sleeps() {
    let mut game = Headless::new();
    game.press(KeyCode::KeyC, "c");
    game.frames(600);
    game.press(KeyCode::KeyZ, "z");
    game.frames(30);
    let mode = |game: &Headless| game.app.world().get::<Window>(game.window).unwrap().mode;
    let longest_sleep =
        |game: &Headless| match game.app.world().resource::<WinitSettings>().focused_mode {
            UpdateMode::Reactive { wait, .. } if game.is_asleep() => wait.as_secs(),
            _ => panic!("the game is awake"),
        };
    assert!(matches!(mode(&game), WindowMode::BorderlessFullscreen(_)));
    assert_eq!(longest_sleep(&game), 1);
    game.frames(200);
    assert!(longest_sleep(&game) > 60);
    game.press(KeyCode::KeyZ, "z");
    game.frames(2);
    assert_eq!(mode(&game), WindowMode::Windowed);
}
