//! One button for all four menus, which it shows as tabs.

use egui::{Id, Popup, PopupCloseBehavior, Rect, RectAlign, Ui, vec2};

use super::row::Face;
use crate::ui::context::Context;
use crate::ui::menu_bar;
use crate::ui::mirror::{from_end, slot};
use crate::ui::style::icon;
use crate::ui::top_bar::language_button;
use crate::ui::widgets::scroll_area;

const MENUS: [&str; 4] = ["menu-file", "menu-edit", "menu-view", "menu-help"];
const WIDTH: f32 = 320.0;
const LANGUAGE_WIDTH: f32 = 78.0;

/// The menu that was last shown, and where the tabs were.
#[derive(Clone, Copy)]
struct Shown(&'static str, Rect);

pub(super) fn show(ui: &Ui, cx: &mut Context, rect: Rect) {
    let button = Face::new(icon::LIST, "compact-menu").show(ui, cx, rect, "compact-menu");
    let (ctx, id) = (ui.ctx(), Id::new("compact menu"));
    let Shown(mut open, tabs) =
        ctx.data(|data| data.get_temp(id)).unwrap_or(Shown(MENUS[0], Rect::NOTHING));
    let is_on_tabs = ctx.pointer_interact_pos().is_some_and(|place| tabs.contains(place));
    let closing = match is_on_tabs {
        true => PopupCloseBehavior::IgnoreClicks,
        false => PopupCloseBehavior::CloseOnClick,
    };
    let screen = ctx.content_rect();
    let width = WIDTH.min(screen.width() - 22.0).max(LANGUAGE_WIDTH);
    let align = if cx.is_mirrored { RectAlign::BOTTOM_END } else { RectAlign::BOTTOM_START };
    let popup = Popup::menu(&button).align(align).align_alternatives(&[]).gap(4.0);
    popup.close_behavior(closing).show(|ui| {
        ui.spacing_mut().button_padding = vec2(10.0, 4.0);
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.set_width(width);
        cx.column(ui, width, |ui, cx| {
            let header = ui.horizontal(|ui| {
                let tabs = MENUS.map(|label| (label, label));
                let chosen = slot(ui, width - LANGUAGE_WIDTH, |ui| cx.tabs(ui, &tabs, Some(open)));
                open = chosen.unwrap_or(open);
                from_end(ui, |ui| language_button(ui, cx));
            });
            ctx.data_mut(|data| data.insert_temp(id, Shown(open, header.response.rect)));
            ui.add_space(6.0);
            let tallest = screen.bottom() - rect.bottom() - header.response.rect.height() - 32.0;
            cx.only_menu = Some(open);
            scroll_area(tallest.max(0.0))
                .id_salt(open)
                .show(ui, |ui| cx.column(ui, width, menu_bar::show));
            cx.only_menu = None;
        });
    });
}
