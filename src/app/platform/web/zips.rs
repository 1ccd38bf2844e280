//! Zips for the Library, in a page. `assets/web/zips.js` is the other side.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use super::files::unreadable;
use crate::app::part::Inbox;
use crate::format;
use crate::game::{Browse, FolderNotice, Notice, Reply};
use crate::text::Message;

#[wasm_bindgen(js_namespace = vivariumHost)]
extern "C" {
    #[wasm_bindgen(js_name = chooseZip)]
    fn open_picker(most_bytes: usize);
    /// Returns the name of the zip that was last chosen.
    #[wasm_bindgen(js_name = zipName)]
    fn zip_name() -> String;
    #[wasm_bindgen(catch, js_name = takeZip)]
    fn take_zip() -> Result<Option<Vec<u8>>, JsValue>;
    /// Says whether a folder has been dropped since the last call.
    #[wasm_bindgen(js_name = takeDroppedFolder)]
    fn take_dropped_folder() -> bool;
}

pub(crate) fn choose_zip() {
    open_picker(format::MAX_FILE_BYTES);
}

pub(crate) fn receive(mut inbox: ResMut<Inbox>) {
    match take_zip() {
        Ok(None) => {}
        Ok(Some(bytes)) => inbox.post(Browse::AddZip(zip_name(), bytes.into())),
        Err(reason) => {
            let name = Message::new("verbatim").with("text", zip_name());
            inbox.post(Reply::Notice(Notice::OpenFailed {
                name,
                cause: Box::new(unreadable(reason)),
            }));
        }
    }
    if take_dropped_folder() {
        inbox.post(Reply::Notice(FolderNotice::OnlyZips.into()));
    }
}
