//! The action that opens Find.

use super::row::{Action, action};
use crate::game::{Finding, may_find};

pub(crate) static FIND: Action = action("find-open", &[], |cx| cx.send(Finding::Open))
    .when(|game| may_find(game.workspaces, game.lessons));
