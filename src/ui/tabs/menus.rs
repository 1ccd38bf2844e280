//! The menus of the tabs, and their rows in the main menus.

use egui::{Frame, Margin, Ui};

use super::needs_side_panel;
use crate::game::{Tabs, Workspace};
use crate::text::Message;
use crate::ui::actions::{
    CLOSE_TAB, DUPLICATE_TAB, MOVE_TAB_BACK, MOVE_TAB_ON, NEW_TAB, OPEN_IN_TABS, RELOAD,
    REOPEN_TAB, SIDE_PANEL, UNDERLAY,
};
use crate::ui::context::Context;
use crate::ui::menu::{item, items, items_that_apply};
use crate::ui::style::{icon, icon_text};
use crate::ui::words::{shortened, verbatim};

pub(super) fn starred(name: Message, workspace: &Workspace) -> Message {
    if workspace.is_changed() { Message::new("tabs-starred").with("name", name) } else { name }
}

/// Returns what a screen reader calls a tab.
pub(super) fn label(workspace: &Workspace) -> Message {
    Message::new("tabs-named").with("name", starred(workspace.tab_name(), workspace))
}

pub(crate) fn file_items(ui: &mut Ui, cx: &mut Context) {
    items_that_apply(ui, cx, &[&NEW_TAB, &OPEN_IN_TABS, &DUPLICATE_TAB, &REOPEN_TAB]);
}

pub(crate) fn reload_items(ui: &mut Ui, cx: &mut Context) {
    if (RELOAD.is_enabled)(cx.game) {
        items(ui, cx, &[&RELOAD]);
        let is_on = cx.game.workspace.reloads_by_itself();
        Frame::new().inner_margin(Margin::symmetric(10, 2)).show(ui, |ui| {
            cx.switch(ui, "reload-by-itself", is_on, Tabs::ReloadByItself);
        });
    }
}

pub(crate) fn view_items(ui: &mut Ui, cx: &mut Context) {
    if !cx.is_compact && !needs_side_panel(cx) {
        let label =
            if cx.settings().hides_side_panel { "tabs-show-panel" } else { SIDE_PANEL.label };
        item(ui, cx, &SIDE_PANEL, label.into());
    }
    if (UNDERLAY.is_enabled)(cx.game) {
        let is_on = cx.game.workspaces.underlay().is_some();
        item(ui, cx, &UNDERLAY, if is_on { "tabs-underlay-off" } else { UNDERLAY.label }.into());
    }
}

/// Says whether a hidden tab is under the one on show, and returns the command that changes that.
fn underlay_switch(cx: &Context, workspace: &Workspace) -> (bool, Tabs) {
    let id = workspace.tab_id();
    let is_under = cx.game.workspaces.underlay().is_some_and(|it| it.tab_id() == id);
    (is_under, Tabs::Underlay((!is_under).then_some(id)))
}

pub(super) fn of_tab(ui: &mut Ui, cx: &mut Context, index: usize) {
    let (tabs, is_shown) = (cx.game.workspaces.tabs(), index == cx.game.workspaces.current());
    let id = tabs[index].tab_id();
    if !is_shown {
        let (is_under, command) = underlay_switch(cx, &tabs[index]);
        let row = cx.menu_item(
            ui,
            if is_under { "tabs-underlay-off" } else { "tabs-underlay" },
            None,
            false,
        );
        cx.on_click(row, command);
    }
    let rows = [
        (&DUPLICATE_TAB, Some(Tabs::Duplicate(id))),
        (&MOVE_TAB_BACK, index.checked_sub(1).map(|place| Tabs::Move(id, place))),
        (&MOVE_TAB_ON, (index + 1 < tabs.len()).then_some(Tabs::Move(id, index + 1))),
        (&CLOSE_TAB, Some(Tabs::Close(id))),
    ];
    for (action, command) in rows {
        match command {
            // Its key works only on the tab on show.
            Some(_) if is_shown => items(ui, cx, &[action]),
            Some(command) => cx.on_click(cx.menu_item(ui, action.label, None, false), command),
            None => {}
        }
    }
    items_that_apply(ui, cx, &[&REOPEN_TAB]);
}

/// Shows what can be done with the tab on show, and then lists them all.
pub(super) fn list(ui: &mut Ui, cx: &mut Context) {
    let current = cx.game.workspaces.current();
    of_tab(ui, cx, current);
    ui.separator();
    for (index, workspace) in cx.game.workspaces.tabs().iter().enumerate() {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            let side = ui.spacing().interact_size.y.max(38.0);
            cx.column(ui, ui.available_width() - side, |ui, cx| {
                let name = verbatim(shortened(cx.words(workspace.tab_name()), 26));
                let row = cx.menu_item(ui, starred(name, workspace), None, index == current);
                cx.on_click(row, Tabs::Show(index));
            });
            if index != current {
                let (is_under, command) = underlay_switch(cx, workspace);
                let button =
                    egui::Button::selectable(is_under, icon_text(icon::STACK_SIMPLE, 17.0));
                let button = ui.add(button.min_size(egui::vec2(side, 0.0)));
                let label = Message::new("tabs-underlay-named").with("name", workspace.tab_name());
                cx.name_choice(&button, label.clone(), is_under);
                cx.on_click(cx.explain(button, label), command);
            }
        });
    }
}
