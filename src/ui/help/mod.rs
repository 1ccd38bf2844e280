//! The help sheet.

mod guide;
mod keys;

use egui::{Id, Modal, ScrollArea};

use super::context::Context;
use super::style::icon;
use super::widgets::slot;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum HelpPage {
    Guide,
    Keys,
}

pub fn show(ctx: &egui::Context, cx: &mut Context) {
    let Some(page) = cx.help else { return };
    let room =
        ctx.content_rect().size() - egui::Vec2::splat(if cx.is_compact { 48.0 } else { 96.0 });
    let size = room.clamp(egui::vec2(120.0, 80.0), egui::vec2(720.0, 700.0));
    let modal =
        Modal::new(Id::new("help")).frame(cx.skin.floating().inner_margin(16)).show(ctx, |ui| {
            ui.set_min_size(size);
            ui.set_max_size(size);
            ui.horizontal(|ui| {
                let pages = [(HelpPage::Guide, "help-guide"), (HelpPage::Keys, "help-keys")];
                cx.help = slot(ui, size.x - 48.0, |ui| cx.tabs(ui, &pages, Some(page))).or(cx.help);
                if cx.icon_button(ui, icon::X, "close").clicked() {
                    ui.close();
                }
            });
            ui.add_space(8.0);
            ScrollArea::vertical().id_salt(page).auto_shrink(false).show(ui, |ui| {
                ui.set_width(size.x - 14.0);
                match page {
                    HelpPage::Guide => guide::show(ui, cx),
                    HelpPage::Keys => keys::show(ui, cx),
                }
            });
        });
    if modal.should_close() {
        cx.help = None;
    }
}
