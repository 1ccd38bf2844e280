//! Names to suggest for the files that a board is saved or exported to.

use super::context::Context;
pub(crate) use crate::game::file_name::stem;

pub(crate) fn suggested_stem(cx: &Context) -> String {
    cx.game.workspace.suggested_stem(cx.game.preferences.language)
}
