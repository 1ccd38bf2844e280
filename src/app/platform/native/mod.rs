//! The game on a desktop.

mod background;
mod closing;
#[cfg(windows)]
mod console;
mod file_stamps;
mod files;
mod full_screen;
mod icon;
mod pointer;
mod settings_file;
mod storage;
mod tab_files;
mod watching;
mod wayland;
mod window;

use std::hash::{BuildHasher, RandomState};

use bevy::prelude::*;
use bevy::window::WindowFocused;
use bevy_egui::EguiClipboard;

use self::background::Background;
use self::closing::INTERRUPTED;
use self::file_stamps::FileStamps;
use self::files::{Files, Question};
pub use self::settings_file::SettingsFile;
pub use self::storage::StorageFolder;
use crate::app::part::{Inbox, Part};
use crate::app::schedule::Phase;
use crate::engine::Resources;
use crate::game::{Device, Effect, IoError, Launch, Limits, Outbox, Reply, StorageRequest};
use crate::text::Message;

/// Runs the game until its window closes, unless its arguments were refused.
pub fn play(launch: Result<Launch, Message>) -> Result<(), Message> {
    #[cfg(windows)]
    return console::closed_if_unshared(|| launch.and_then(run));
    #[cfg(not(windows))]
    launch.and_then(run)
}

fn run(launch: Launch) -> Result<(), Message> {
    let stamps = FileStamps::default();
    launch.path().into_iter().for_each(|path| stamps.note(path));
    let mut app = window::open()?;
    app.insert_resource(stamps).add_systems(Startup, closing::hear_signals);
    let folder = directories::ProjectDirs::from("", "", "Vivarium");
    let loaded = SettingsFile::load(folder.as_ref().map(directories::ProjectDirs::config_dir));
    // One core is left for drawing.
    let machine = Resources::of_this_machine();
    let resources = Resources { threads: (machine.threads - 1).max(1), ..machine };
    let device = Device { limits: Limits { resources, ..default() }, ..default() };
    let launch = Launch { system_languages: sys_locale::get_locales().collect(), device, ..launch };
    let mut game = launch.start(loaded.settings, RandomState::new().hash_one(()));
    if let Some(problem) = loaded.problem {
        game.outbox.notices.show(problem);
    }
    if let Some(file) = loaded.file {
        app.insert_resource(file);
    }
    if let Some(folder) = crate::format::storage_folder() {
        app.insert_resource(StorageFolder(folder));
    }
    match crate::app::add_game(&mut app, game).run() {
        AppExit::Error(code) if code.get() != INTERRUPTED => Err(Message::new("cli-window-failed")),
        _ => Ok(()),
    }
}

pub(crate) fn plugin(app: &mut App) {
    let platform = (
        hear_other_windows,
        closing::hear_close_button,
        closing::prepare_last_keeping.run_if(resource_exists::<StorageFolder>),
        files::open_dropped,
        carry_out_effects,
        watching::follow_tabs,
        closing::end_if_interrupted,
        background::complete,
    );
    app.add_plugins(pointer::plugin)
        .init_resource::<Background>()
        .init_resource::<files::DialogState>()
        .init_resource::<FileStamps>()
        .add_systems(Update, full_screen::follow)
        .add_systems(Last, platform.chain().in_set(Phase::Platform));
}

fn hear_other_windows(
    file: Option<Res<SettingsFile>>,
    background: Res<Background>,
    mut focus: MessageReader<WindowFocused>,
    mut inbox: ResMut<Inbox>,
) {
    if focus.read().last().is_some_and(|window| window.focused) {
        inbox.post(Reply::Focused(file.and_then(|file| file.as_stored(&background))));
    }
}

fn carry_out_effects(
    mut outbox: ResMut<Part<Outbox>>,
    mut files: Files,
    settings: Option<Res<SettingsFile>>,
    storage: Option<Res<StorageFolder>>,
    mut clipboard: ResMut<EguiClipboard>,
    mut exits: MessageWriter<AppExit>,
) {
    for effect in outbox.effects.drain(..) {
        match effect {
            Effect::SaveSettings(change) => {
                settings.iter().for_each(|file| file.save((*change).clone(), &files.background))
            }
            Effect::Quit => _ = exits.write(AppExit::Success),
            Effect::ChooseFile => files.ask(Question::File),
            Effect::ChooseStamp => files.ask(Question::Stamp),
            Effect::ChooseFiles => files.ask(Question::FilesForTabs),
            Effect::FetchFile(id, file) => files.fetch(id, file),
            Effect::ReadFile(path) => files.read(path),
            Effect::ChooseFolder(kind) => files.ask(Question::Folder(kind)),
            Effect::SaveFile(request) => files.save(request),
            Effect::ShareSheet(shared) => files.inbox.post(crate::game::Publish::Keep(shared)),
            Effect::ReadClipboard => files
                .inbox
                .post(Reply::Clipboard(clipboard.get_text().ok_or(IoError::ClipboardEmpty))),
            Effect::Storage(request) => match (&storage, request) {
                (Some(folder), request) => folder.serve(request, &files.background),
                (None, StorageRequest::Put(key, _)) => {
                    files.inbox.post(Reply::Stored(key, Err(IoError::NoFolder)))
                }
                (None, StorageRequest::ReadAll) => files.inbox.post(Reply::ReadAll(Ok(Vec::new()))),
                (None, _) => {}
            },
            Effect::Copy { text, done } | Effect::CopyLink { link: text, done } => {
                clipboard.set_text(&text);
                files.inbox.post(Reply::Notice(done));
            }
        }
    }
}
