//! Files and the clipboard in a page. `assets/web/files.js` is the other side.

use std::collections::VecDeque;

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use crate::app::part::{Inbox, Part};
use crate::format::{self, ReadError};
use crate::game::{Arrange, FileRef, IoError, JobHandle, Jobs, LoadId, Reply, SaveRequest};

#[wasm_bindgen(js_namespace = vivariumHost)]
extern "C" {
    #[wasm_bindgen(js_name = chooseFile)]
    pub(crate) fn choose_file();
    #[wasm_bindgen(js_name = chooseStamp)]
    pub(crate) fn choose_stamp();
    /// Says whether the file that was last taken is to be stamped.
    #[wasm_bindgen(js_name = tookStamp)]
    fn took_stamp() -> bool;
    /// A page that cannot read the clipboard shows `invitation` over a box to paste into.
    #[wasm_bindgen(js_name = readClipboard)]
    pub(crate) fn read_clipboard(invitation: &str);
    /// Begins to read the file that was last chosen or dropped, if there is one, and returns its name.
    #[wasm_bindgen(js_name = takeFile)]
    fn take_file(most_bytes: usize) -> Option<String>;
    #[wasm_bindgen(catch, js_name = takeBytes)]
    fn take_bytes() -> Result<Option<Vec<u8>>, JsValue>;
    #[wasm_bindgen(catch, js_name = takeClipboard)]
    fn take_clipboard() -> Result<Option<String>, JsValue>;
    fn download(name: &str, bytes: &[u8]);
}

pub(crate) fn receive(mut inbox: ResMut<Inbox>, mut reading: Local<Option<LoadId>>) {
    if let Some(name) = take_file(format::MAX_FILE_BYTES) {
        let (id, file) = (*reading.insert(LoadId::unique()), FileRef { name, path: None });
        match took_stamp() {
            true => inbox.post(Arrange::ReadingStamp(id, file)),
            false => inbox.post(Reply::Reading(id, file)),
        }
    }
    if let Some((id, bytes)) = reading.zip(take_bytes().transpose()) {
        inbox.post(Reply::Read(id, bytes.map_err(unreadable)));
    }
    if let Some(text) = take_clipboard().map_err(|_| IoError::ClipboardRefused).transpose() {
        inbox.post(Reply::Clipboard(text));
    }
}

type Writing = JobHandle<Result<(Vec<u8>, bool), IoError>>;

/// The page throws `true` for a file that is too large, and otherwise the browser's reason.
pub(super) fn unreadable(reason: JsValue) -> IoError {
    let cause = reason.as_string();
    cause.map_or(format::FILE_TOO_LARGE, |cause| ReadError::Unreadable { cause }).into()
}

/// Files are written in slices, one after another.
#[derive(Resource, Default)]
pub(crate) struct Downloads {
    pub(crate) waiting: VecDeque<Box<SaveRequest>>,
    /// This writes the first of them.
    job: Option<Writing>,
}

pub(crate) fn save(
    mut downloads: ResMut<Downloads>,
    mut jobs: ResMut<Part<Jobs>>,
    mut inbox: ResMut<Inbox>,
) {
    let Downloads { waiting, job } = &mut *downloads;
    while let Some(request) = waiting.front() {
        let writing = job.get_or_insert_with(|| {
            let writing = jobs.start_saving(request.clone().into_bytes());
            // A small file is then on its way in the frame that asked for it.
            jobs.work();
            writing
        });
        let Some(outcome) = writing.take_result() else { return };
        let outcome = outcome.map(|(bytes, can_be_opened)| {
            download(&request.file.name, &bytes);
            can_be_opened
        });
        *job = None;
        inbox.extend(waiting.pop_front().map(|request| Reply::Written(request, outcome).into()));
    }
}
