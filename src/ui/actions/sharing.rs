//! The actions that hand a board to other people, apart from copying its link.

use super::row::{Action, action};
use crate::game::Publish;
use crate::ui::pages::Dialog;
use crate::ui::style::icon;

pub(crate) static SEND_LINK: Action =
    action("sheet-link", &[], |cx| cx.send(Publish::Link)).icon(icon::LINK);
pub(crate) static EMBED: Action = action("embed", &[], |cx| cx.send(Publish::Embed))
    .when(|game| game.preferences.address().is_some());
pub(crate) static WORKSHEET: Action =
    action("worksheet", &[], |cx| cx.open(Dialog::Worksheet(None)))
        .when(|game| game.workspace.board().population() > 0 && !game.lessons.keeps_a_secret());
