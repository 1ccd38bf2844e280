//! The row of tabs, which shows once there are two, and the ways to open something in a new one.

mod menus;
mod strip;

use egui::{Align, Frame, Panel, Popup, Rect, Response, Sense, Ui, vec2};

pub(super) use self::menus::{file_items, reload_items, view_items};
pub(super) use self::strip::Strip;
use super::actions::{NEW_TAB, SIDE_PANEL};
use super::context::{AddWidgets, Context};
use super::screen::Shape;
use super::style::{RADIUS, icon, paint_icon};
use crate::game::{Command, Prefer};

const HEIGHT: f32 = 34.0;
const HEIGHT_FOR_FINGERS: f32 = 44.0;
/// The line under the row takes this much of its panel.
const LINE: f32 = 1.0;
const MENU_WIDTH: f32 = 300.0;

/// Takes the row from the top of `ui`. A lesson, the tour and the Lab have boards of their own.
pub(super) fn show(ui: &mut Ui, cx: &mut Context, strip: &mut Strip) {
    let all = cx.game.workspaces;
    if all.tabs().len() < 2 || !all.shows_a_tab() || cx.game.lab.is_open() || cx.is_cramped {
        return;
    }
    let height = if cx.is_for_fingers() { HEIGHT_FOR_FINGERS } else { HEIGHT };
    let panel =
        Panel::top("tab bar").exact_size(height + LINE).frame(Frame::new().fill(cx.colours.panel));
    panel.resizable(false).show(ui, |ui| {
        let row = ui.max_rect();
        let place = |anchor: egui::Align2, width, within| {
            anchor.align_size_within_rect(vec2(width, row.height()), within)
        };
        let (start, end) = (cx.leading(Align::Center), cx.trailing(Align::Center));
        let room = place(start, (row.width() - 2.0 * height).max(0.0), row);
        let used = strip.show(ui, cx, room);
        let plus = place(end, height, place(start, used + height, row));
        let plus = button(ui, cx, plus, NEW_TAB.icon);
        cx.bind(plus, &NEW_TAB, NEW_TAB.label);
        let list = button(ui, cx, place(end, height, row), icon::CARET_DOWN);
        cx.name_button(&list, "tabs-list");
        let list = cx.explain(list, "tabs-list");
        cx.popup(&list, menu_width(ui.ctx()), menus::list);
    });
}

fn menu_width(ctx: &egui::Context) -> f32 {
    MENU_WIDTH.min(ctx.content_rect().width() - 22.0)
}

fn button(ui: &Ui, cx: &Context, rect: Rect, icon: &str) -> Response {
    let response = ui.interact(rect, ui.id().with(icon), Sense::click());
    if response.hovered() {
        ui.painter().rect_filled(rect.shrink(3.0), RADIUS, cx.colours.hovered);
    }
    paint_icon(ui, rect.center(), icon, 16.0, cx.colours.text);
    cx.paint_focus(ui, &response);
    response
}

/// Shows the menu that a right click or a held finger opens.
fn context_menu(cx: &mut Context, widget: &Response, width: f32, contents: impl AddWidgets) {
    Popup::context_menu(widget).show(|ui| {
        ui.spacing_mut().button_padding = vec2(10.0, 4.0);
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.set_width(width);
        cx.column(ui, width, contents);
    });
}

/// Says whether a click on something that opens asks for a new tab, as it would in a browser.
pub(super) fn is_click_for_new_tab(widget: &Response) -> bool {
    widget.middle_clicked() || (widget.clicked() && widget.ctx.input(|it| it.modifiers.command))
}

/// Gives a card a menu that opens it in a new tab, and the clicks that do. Says whether this pass's
/// click was one of those.
pub(super) fn offer_new_tab(cx: &mut Context, card: &Response, open: impl Fn() -> Command) -> bool {
    context_menu(cx, card, 220.0, |ui, cx| {
        if cx.menu_item(ui, "tabs-open-this", None, false).clicked() {
            cx.send(Command::in_new_tab(open()));
        }
    });
    let is_clicked = is_click_for_new_tab(card);
    cx.send_some(is_clicked.then(|| Command::in_new_tab(open())));
    is_clicked
}

/// A lesson and the Lab cannot do without the side panel.
pub(super) fn hides_side_panel(cx: &Context) -> bool {
    cx.shape == Shape::Wide && cx.settings().hides_side_panel && !needs_side_panel(cx)
}

fn needs_side_panel(cx: &Context) -> bool {
    cx.game.lessons.active().is_some() || cx.game.lab.is_open() || cx.edits_a_task()
}

/// A key that asks for a page of the side panel brings the panel back.
pub(super) fn reveal_wanted_page(cx: &mut Context) {
    if hides_side_panel(cx) && cx.wants_page.is_some() {
        cx.send(Prefer::HideSidePanel(false));
    }
}

/// Adds a button that brings the side panel back, while that is hidden.
pub(super) fn side_panel_button(ui: &mut Ui, cx: &mut Context) {
    if hides_side_panel(cx) {
        let button = egui::Button::new(super::style::icon_text(icon::SIDEBAR_SIMPLE, 17.0));
        let response = ui.add(button.frame_when_inactive(false));
        cx.bind(response, &SIDE_PANEL, "tabs-show-panel");
    }
}
