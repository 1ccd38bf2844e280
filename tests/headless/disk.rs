use std::collections::BTreeMap;

use vivarium::format::{ReadError, WriteError};
use vivarium::game::{
    Effect, FolderPlace, Game, IoError, Notice, Reply, Settings, SettingsChange, StorageRequest,
};

/// The platform's side of storage and the clipboard, in memory.
#[derive(Default)]
pub struct Disk {
    pub files: BTreeMap<String, Vec<u8>>,
    pub settings: Settings,
    pub is_full: bool,
    pub clipboard: Option<String>,
}

impl Disk {
    /// Returns the effects that are not for it.
    pub fn serve(&mut self, game: &mut Game) -> Vec<Effect> {
        let mut others = Vec::new();
        while let Some(effect) = game.take_effect() {
            match effect {
                Effect::Storage(request) => self.run(game, request),
                Effect::SaveSettings(change) => self.save_settings(game, *change),
                Effect::Copy { text, .. } => self.clipboard = Some(text),
                Effect::ReadClipboard => game
                    .apply(Reply::Clipboard(self.clipboard.clone().ok_or(IoError::ClipboardEmpty))),
                other => others.push(other),
            }
        }
        others
    }

    fn save_settings(&mut self, game: &mut Game, change: SettingsChange) {
        let outcome = if self.is_full {
            Err(Notice::SettingsNotSaved { cause: WriteError::NotAPlainFile.into() })
        } else {
            change.apply_to(&mut self.settings);
            Ok(())
        };
        game.apply(Reply::SettingsSaved(vec![change], outcome));
    }

    fn run(&mut self, game: &mut Game, request: StorageRequest) {
        match request {
            StorageRequest::Put(key, _) if self.is_full => {
                let cause =
                    WriteError::Unwritable { file: key.clone(), cause: "No space left".into() };
                game.apply(Reply::Stored(key.clone(), Err(cause.into())));
            }
            StorageRequest::Put(key, saved) => {
                let outcome =
                    saved.pack().finish().map(|bytes| _ = self.files.insert(key.clone(), bytes));
                game.apply(Reply::Stored(key.clone(), outcome.map_err(Into::into)));
            }
            StorageRequest::Erase(key) => _ = self.files.remove(&key),
            StorageRequest::Read(key, ticket) => game.apply(Reply::Read(
                ticket,
                self.files.get(&key).cloned().ok_or(ReadError::Missing.into()),
            )),
            StorageRequest::ReadAll => game.apply(Reply::ReadAll(Ok(self.listed()))),
            StorageRequest::List => game.apply(Reply::Listed(Ok(self.listed()))),
        }
    }

    fn listed(&self) -> Vec<(String, Vec<u8>)> {
        let all = self.files.clone().into_iter();
        all.filter(|(key, _)| !FolderPlace::is_storage_key(key)).collect()
    }
}
