//! The actions of the tabs. A browser keeps the usual chords for its own tabs, so each action is
//! listed with an Alt key, which works everywhere.

use egui::Key;

use super::row::{Action, action};
use super::shortcut::{alt, ctrl};
use crate::game::{Command, File, GameView, Prefer, Tabs};
use crate::ui::context::Context;
use crate::ui::style::icon;

fn has_several(game: GameView) -> bool {
    game.workspaces.tabs().len() > 1
}

fn show(cx: &mut Context, index: usize) {
    let exists = has_several(cx.game) && index < cx.game.workspaces.tabs().len();
    cx.send_some(exists.then_some(Tabs::Show(index)));
}

fn shift(cx: &mut Context, places: isize) {
    let place = cx.game.workspaces.current().saturating_add_signed(places);
    cx.send(Tabs::Move(cx.game.workspaces.own().tab_id(), place));
}

fn toggle_underlay(cx: &mut Context) {
    let last = cx.game.workspaces.hidden_by_recency().first().map(|it| it.tab_id());
    cx.send(Tabs::Underlay(last.filter(|_| cx.game.workspaces.underlay().is_none())));
}

/// A page can read a file again only if it has a handle, and then it hears of each change.
fn can_reload(game: GameView) -> bool {
    game.workspace.file().is_some_and(|file| file.path.is_some())
        || game.workspace.is_behind_its_file()
        || game.workspace.reloads_by_itself()
}

pub(crate) static NEW_TAB: Action =
    action("tabs-new", &[alt(Key::T), ctrl(Key::T).alias()], |cx| cx.send(Tabs::New))
        .icon(icon::PLUS);
pub(crate) static OPEN_IN_TABS: Action =
    action("tabs-open", &[alt(Key::O)], |cx| cx.send(Command::in_new_tab(File::Choose)));
pub(crate) static DUPLICATE_TAB: Action = action("tabs-duplicate", &[alt(Key::C)], |cx| {
    cx.send(Tabs::Duplicate(cx.game.workspaces.own().tab_id()))
});
pub(crate) static CLOSE_TAB: Action =
    action("tabs-close", &[alt(Key::W), ctrl(Key::W).alias()], |cx| {
        cx.send(Tabs::Close(cx.game.workspaces.own().tab_id()))
    })
    .when(has_several);
pub(crate) static REOPEN_TAB: Action =
    action("tabs-reopen", &[alt(Key::Z), ctrl(Key::T).shifted().alias()], |cx| {
        cx.send(Tabs::Reopen)
    })
    .when(|game| game.workspaces.can_reopen());
static NEXT_TAB: Action =
    action("tabs-next", &[alt(Key::N), ctrl(Key::Tab).alias()], |cx| cx.send(Tabs::Step(1)));
static PREVIOUS_TAB: Action =
    action("tabs-previous", &[alt(Key::P), ctrl(Key::Tab).shifted().alias()], |cx| {
        cx.send(Tabs::Step(-1))
    });
pub(crate) static MOVE_TAB_BACK: Action =
    action("tabs-move-back", &[alt(Key::J)], |cx| shift(cx, -1));
pub(crate) static MOVE_TAB_ON: Action = action("tabs-move-on", &[alt(Key::K)], |cx| shift(cx, 1));
pub(crate) static UNDERLAY: Action =
    action("tabs-underlay-last", &[alt(Key::U)], toggle_underlay).when(has_several);
pub(crate) static RELOAD: Action = action("reload", &[alt(Key::R)], |cx| {
    cx.send_some(can_reload(cx.game).then_some(Tabs::Reload))
})
.when(can_reload);
pub(crate) static SIDE_PANEL: Action = action("tabs-hide-panel", &[alt(Key::S)], |cx| {
    let hide = Prefer::HideSidePanel(!cx.settings().hides_side_panel);
    cx.send_some((!cx.is_compact).then_some(hide))
});
static FIRST_TAB: Action =
    action("tabs-first", &[alt(Key::Num1), ctrl(Key::Num1).alias()], |cx| show(cx, 0));
static SECOND_TAB: Action =
    action("tabs-second", &[alt(Key::Num2), ctrl(Key::Num2).alias()], |cx| show(cx, 1));
static THIRD_TAB: Action =
    action("tabs-third", &[alt(Key::Num3), ctrl(Key::Num3).alias()], |cx| show(cx, 2));
static FOURTH_TAB: Action =
    action("tabs-fourth", &[alt(Key::Num4), ctrl(Key::Num4).alias()], |cx| show(cx, 3));
static FIFTH_TAB: Action =
    action("tabs-fifth", &[alt(Key::Num5), ctrl(Key::Num5).alias()], |cx| show(cx, 4));
static SIXTH_TAB: Action =
    action("tabs-sixth", &[alt(Key::Num6), ctrl(Key::Num6).alias()], |cx| show(cx, 5));
static SEVENTH_TAB: Action =
    action("tabs-seventh", &[alt(Key::Num7), ctrl(Key::Num7).alias()], |cx| show(cx, 6));
static EIGHTH_TAB: Action =
    action("tabs-eighth", &[alt(Key::Num8), ctrl(Key::Num8).alias()], |cx| show(cx, 7));
static LAST_TAB: Action = action("tabs-last", &[alt(Key::Num9), ctrl(Key::Num9).alias()], |cx| {
    show(cx, cx.game.workspaces.tabs().len() - 1)
});

pub(super) static OF_TABS: [&Action; 19] = [
    &NEW_TAB,
    &OPEN_IN_TABS,
    &DUPLICATE_TAB,
    &CLOSE_TAB,
    &REOPEN_TAB,
    &NEXT_TAB,
    &PREVIOUS_TAB,
    &FIRST_TAB,
    &SECOND_TAB,
    &THIRD_TAB,
    &FOURTH_TAB,
    &FIFTH_TAB,
    &SIXTH_TAB,
    &SEVENTH_TAB,
    &EIGHTH_TAB,
    &LAST_TAB,
    &MOVE_TAB_BACK,
    &MOVE_TAB_ON,
    &UNDERLAY,
];
