//! The controls for the system's share sheet.

use egui::Ui;

use super::actions::{Action, SEND_LINK, SHARE};
use super::context::Context;
use super::file_name::suggested_stem;
use crate::export::Picture;
use crate::game::{Publish, ShareSheet};

/// On a touch screen the link button opens the share sheet, which can copy too.
pub(crate) fn link_action(cx: &Context) -> &'static Action {
    let device = &cx.game.preferences.device;
    if device.is_for_fingers && device.share_sheet != ShareSheet::Absent {
        &SEND_LINK
    } else {
        &SHARE
    }
}

/// Adds a dialog's button that shares `picture`, if the share sheet takes files.
pub(crate) fn picture_button(ui: &mut Ui, cx: &mut Context, picture: &Picture, is_ready: bool) {
    if cx.game.preferences.device.share_sheet == ShareSheet::LinksAndFiles
        && cx.button_if(ui, is_ready, "sheet-go", 110.0).clicked()
    {
        cx.send(Publish::Picture(suggested_stem(cx), picture.clone()));
        ui.close();
    }
}
