//! The actions on the Library's folders and zips.

use egui::Key;

use super::row::{Action, action};
use super::shortcut::key;
use crate::game::{Browse, FileUse, FolderKind};
use crate::ui::context::Context;
use crate::ui::style::icon;

impl Context<'_> {
    /// Says whether a pattern that is chosen now is stamped, and not opened. Opening one would end
    /// the challenge that it is wanted for.
    pub(crate) fn is_stamping(&self) -> bool {
        self.editor().ghost.is_some() || self.game.is_making()
    }

    /// A page can be given a zip, but no folder.
    pub(crate) fn ways_to_add_a_folder(&self) -> &'static [&'static Action] {
        static ALL: [&Action; 2] = [&ADD_FOLDER, &ADD_ZIP];
        &ALL[usize::from(self.game.preferences.device.page.is_some())..]
    }
}

fn step(cx: &mut Context, is_forward: bool) {
    let to = if cx.is_stamping() { FileUse::Stamp } else { FileUse::Open };
    cx.send(Browse::Step { is_forward, to });
}

pub(super) static ADD_FOLDER: Action =
    action("folder-add", &[], |cx| cx.send(Browse::Choose(FolderKind::Directory)));
pub(super) static ADD_ZIP: Action =
    action("folder-add-zip", &[], |cx| cx.send(Browse::Choose(FolderKind::Zip)));
pub(crate) static NEXT_FILE: Action =
    action("folder-next-file", &[key(Key::PageDown)], |cx| step(cx, true))
        .icon(icon::CARET_DOWN)
        .repeating();
pub(crate) static PREVIOUS_FILE: Action =
    action("folder-previous-file", &[key(Key::PageUp)], |cx| step(cx, false))
        .icon(icon::CARET_UP)
        .repeating();
