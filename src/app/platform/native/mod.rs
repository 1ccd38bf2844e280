//! The game on a desktop.

mod settings_file;
mod window;

use std::hash::{BuildHasher, RandomState};

use bevy::prelude::*;

pub use self::settings_file::SettingsFile;
use crate::app::sleep::Activity;
use crate::app::{Game, Phase};
use crate::engine::Resources;
use crate::session::{Allowance, Effect, Launch, Notice};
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
    match app.insert_resource(Game(session)).add_plugins(crate::app::plugin).run() {
        AppExit::Error(code) if code.get() != INTERRUPTED => Err(Message::new("cli-window-failed")),
        _ => Ok(()),
    }
}

/// The exit code of Ctrl+C in the terminal.
const INTERRUPTED: u8 = 130;

pub fn plugin(app: &mut App) {
    app.add_systems(Last, answer_effects.in_set(Phase::Store));
}

fn answer_effects(
    mut game: ResMut<Game>,
    mut file: Option<ResMut<SettingsFile>>,
    mut clipboard: ResMut<bevy_egui::EguiClipboard>,
    mut activity: ResMut<Activity>,
) {
    while let Some(effect) = game.take_effect() {
        match (effect, &mut file) {
            (Effect::SaveSettings(text), Some(file)) => file.save(text),
            (Effect::SaveSettings(_), None) => {}
            (Effect::CopyLink(link), _) => {
                clipboard.set_text(&link);
                game.notify(Notice::brief("link-copied"));
            }
        }
    }
    let Some(file) = file.as_mut().filter(|file| file.is_busy()) else { return };
    activity.stir();
    if let Err(problem) = file.poll() {
        game.notify(Notice::warning(problem));
    }
}
