//! The browser's full screen. `assets/web/full-screen.js` is the other side.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use crate::app::part::{Inbox, Part};
use crate::game::{Prefer, Preferences};

#[wasm_bindgen(js_namespace = vivariumHost)]
extern "C" {
    #[wasm_bindgen(js_name = wantFullScreen)]
    fn want_full_screen(is_wanted: bool);
    /// Says, once, that the user has left it by the browser's own means.
    #[wasm_bindgen(js_name = takeLeftFullScreen)]
    fn take_left_full_screen() -> bool;
}

pub(crate) fn follow(
    preferences: Res<Part<Preferences>>,
    mut inbox: ResMut<Inbox>,
    mut was_wanted: Local<bool>,
) {
    let is_wanted = preferences.is_full_screen;
    if std::mem::replace(&mut *was_wanted, is_wanted) != is_wanted {
        want_full_screen(is_wanted);
    }
    if take_left_full_screen() {
        inbox.post(Prefer::FullScreen(false));
    }
}
