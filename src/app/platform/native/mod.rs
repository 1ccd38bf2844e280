//! The game on a desktop.

mod files;
mod icon;
mod settings_file;
mod shelf;
mod window;

use std::hash::{BuildHasher, RandomState};

use bevy::prelude::*;
use bevy::window::{WindowCloseRequested, WindowFocused};
use bevy::winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent};

use self::files::Files;
pub use self::settings_file::SettingsFile;
pub use self::shelf::ShelfFolder;
use crate::app::sleep::Activity;
use crate::app::{Game, Phase};
use crate::engine::Resources;
use crate::session::{Allowance, Effect, Errand, Launch, Notice};
use crate::text::Message;

/// Runs the game until its window closes.
pub fn play(launch: Launch) -> Result<(), Message> {
    let mut app = window::open()?;
    let folder = directories::ProjectDirs::from("", "", "Vivarium");
    let loaded = SettingsFile::load(folder.as_ref().map(directories::ProjectDirs::config_dir));
    // One core is left for drawing.
    let machine = Resources::of_this_machine();
    let resources = Resources { threads: (machine.threads - 1).max(1), ..machine };
    let entropy = RandomState::new().hash_one(());
    let launch = Launch { system_languages: sys_locale::get_locales().collect(), ..launch };
    let mut session = launch.start(loaded.settings, Allowance { resources, ..default() }, entropy);
    if let Some(problem) = loaded.problem {
        session.notify(Notice::warning(problem));
    }
    if let Some(file) = loaded.file {
        app.insert_resource(file);
    }
    if let Some(folder) = folder {
        app.insert_resource(ShelfFolder::open(folder.data_dir().join("shelf"), waker(&app)));
    }
    match app.insert_resource(Game(session)).add_plugins(crate::app::plugin).run() {
        AppExit::Error(code) if code.get() != INTERRUPTED => Err(Message::new("cli-window-failed")),
        _ => Ok(()),
    }
}

/// The exit code of Ctrl+C in the terminal.
const INTERRUPTED: u8 = 130;

fn waker(app: &App) -> Option<EventLoopProxy<WinitUserEvent>> {
    app.world().get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone())
}

pub fn plugin(app: &mut App) {
    let mut files = Files::default();
    files.waker = waker(app);
    app.insert_resource(files).add_systems(
        Last,
        (keep_the_board_on_leaving, hear_other_windows, answer_effects, receive_files)
            .chain()
            .in_set(Phase::Store),
    );
}

fn keep_the_board_on_leaving(
    mut game: ResMut<Game>,
    mut closings: MessageReader<WindowCloseRequested>,
    mut exits: MessageReader<AppExit>,
) {
    if closings.read().count() + exits.read().count() > 0 {
        game.keep_board_on_leaving();
    }
}

fn hear_other_windows(
    mut game: ResMut<Game>,
    file: Option<Res<SettingsFile>>,
    mut focus: MessageReader<WindowFocused>,
) {
    if focus.read().last().is_some_and(|window| window.focused) {
        game.return_to_window(file.and_then(|file| file.as_stored()));
    }
}

fn receive_files(
    mut game: ResMut<Game>,
    mut files: ResMut<Files>,
    shelf: Option<ResMut<ShelfFolder>>,
    mut drops: MessageReader<FileDragAndDrop>,
    mut activity: ResMut<Activity>,
) {
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            files.read(&mut game, path_buf.clone());
        }
    }
    if files.report(&mut game) | shelf.is_some_and(|mut shelf| shelf.report(&mut game)) {
        activity.stir();
    }
}

fn answer_effects(
    mut game: ResMut<Game>,
    mut file: Option<ResMut<SettingsFile>>,
    mut files: ResMut<Files>,
    shelf: Option<Res<ShelfFolder>>,
    mut clipboard: ResMut<bevy_egui::EguiClipboard>,
    mut activity: ResMut<Activity>,
) {
    while let Some(effect) = game.take_effect() {
        match (effect, &mut file) {
            (Effect::SaveSettings(text), Some(file)) => file.save(text),
            (Effect::SaveSettings(_), None) => {}
            (Effect::ChooseFile, _) => files.choose(&game, None),
            (Effect::ReadFile(path), _) => files.read(&mut game, path),
            (Effect::SaveFile(saving), _) => files.save(&game, saving),
            (Effect::ReadClipboard, _) => {
                game.receive_clipboard(clipboard.get_text().ok_or("clipboard-no-text".into()))
            }
            (Effect::Shelf(errand), _) => match (&shelf, errand) {
                (Some(shelf), errand) => shelf.send(errand),
                (None, Errand::Put(key, _)) => {
                    game.finish_keeping(&key, Err("kept-no-folder".into()))
                }
                (None, _) => {}
            },
            (Effect::Copy { text, done } | Effect::CopyLink { link: text, done }, _) => {
                clipboard.set_text(&text);
                game.notify(Notice::brief(done));
            }
        }
    }
    let Some(file) = file.as_mut().filter(|file| file.is_busy()) else { return };
    activity.stir();
    if let Err(problem) = file.poll() {
        game.notify(Notice::warning(problem));
    }
}
