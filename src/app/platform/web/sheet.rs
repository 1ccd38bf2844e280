//! The system's share sheet. `assets/web/sheet.js` is the other side.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use crate::app::part::Inbox;
use crate::game::{Publish, SaveRequest, ShareSheet, Shared};

#[wasm_bindgen(js_namespace = vivariumHost)]
extern "C" {
    #[wasm_bindgen(js_name = canShareLinks)]
    fn can_share_links() -> bool;
    #[wasm_bindgen(js_name = canShareFiles)]
    fn can_share_files() -> bool;
    #[wasm_bindgen(js_name = shareLink)]
    fn share_link(link: &str, title: &str);
    #[wasm_bindgen(js_name = shareFile)]
    fn share_file(name: &str, media_type: &str, bytes: &[u8]);
    #[wasm_bindgen(js_name = takeShareOutcome)]
    fn take_outcome() -> Option<String>;
}

/// Holds what the sheet was last asked to share, until it answers.
#[derive(Resource, Default)]
pub(super) struct OpenSheet(Option<Shared>);

pub(super) fn kind() -> ShareSheet {
    match (can_share_links(), can_share_files()) {
        (false, _) => ShareSheet::Absent,
        (true, false) => ShareSheet::Links,
        (true, true) => ShareSheet::LinksAndFiles,
    }
}

impl OpenSheet {
    pub(super) fn share(&mut self, shared: Shared, inbox: &mut Inbox) {
        match &shared {
            Shared::Link { link, title } => share_link(link, title),
            Shared::File(request) => match request.name_and_type_for_sheet().zip(bytes_of(request))
            {
                Some(((name, media_type), bytes)) => share_file(&name, media_type, &bytes),
                // Saving it says what is wrong with it.
                None => return inbox.post(Publish::Keep(shared)),
            },
        }
        self.0 = Some(shared);
    }
}

fn bytes_of(request: &SaveRequest) -> Option<Vec<u8>> {
    request.clone().into_bytes().finish().ok().map(|(bytes, _)| bytes)
}

pub(super) fn hear(mut sheet: ResMut<OpenSheet>, mut inbox: ResMut<Inbox>) {
    let Some(outcome) = take_outcome() else { return };
    match (outcome.as_str(), sheet.0.take()) {
        ("late", Some(shared)) => inbox.post(Publish::TooLate(shared)),
        ("refused", Some(shared)) => inbox.post(Publish::Refused(shared)),
        _ => {}
    }
}
