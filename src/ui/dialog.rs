//! What opens over the whole window, holding the game's keys back.

use egui::{Id, Modal, Ui, Vec2};

use super::context::Context;
use super::field::{Field, show_problem};
use super::go_to;
use super::help::{self, HelpPage};
use super::mirror::from_end;
use super::notes;
use super::save_as::SaveAs;
use super::style::{Role, icon};
use crate::format::Address;
use crate::session::Command;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialog {
    Help(HelpPage),
    /// Asks where the game is hosted, which the desktop needs to know for links.
    Address,
    GoTo,
    SaveAs,
    Notes,
}

#[derive(Default)]
pub struct Dialogs {
    address: Field,
    generation: Field,
    save_as: SaveAs,
    /// What the user has had in front of them.
    shown: Option<Dialog>,
}

impl Dialogs {
    pub fn show(&mut self, ctx: &egui::Context, cx: &mut Context) {
        let Some(dialog) = cx.dialog else { return self.shown = None };
        let room = ctx.content_rect().size() - Vec2::splat(if cx.is_compact { 48.0 } else { 96.0 });
        let size = room.clamp(egui::vec2(120.0, 80.0), egui::vec2(720.0, 700.0));
        let modal = Modal::new(Id::new(("dialog", std::mem::discriminant(&dialog))))
            .frame(cx.skin.floating().inner_margin(16));
        let shown = modal.show(ctx, |ui| {
            // egui first measures a new dialog unseen, and nothing in it can take the focus then.
            let is_new = !ui.is_sizing_pass() && self.shown.replace(dialog) != Some(dialog);
            match dialog {
                Dialog::Help(page) => {
                    ui.set_height(size.y);
                    cx.column(ui, size.x, |ui, cx| help::show(ui, cx, page));
                }
                Dialog::Address => {
                    cx.column(ui, size.x.min(460.0), |ui, cx| {
                        ask_for_address(ui, cx, &mut self.address)
                    });
                }
                Dialog::SaveAs => {
                    if is_new {
                        self.save_as = SaveAs::suggest(cx);
                    }
                    cx.column(ui, size.x.min(420.0), |ui, cx| self.save_as.show(ui, cx, is_new));
                }
                Dialog::Notes => {
                    cx.column(ui, size.x.min(620.0), |ui, cx| notes::show(ui, cx, size.y))
                }
                Dialog::GoTo => {
                    if is_new {
                        self.generation = Field::default();
                    }
                    cx.column(ui, size.x.min(400.0), |ui, cx| {
                        go_to::show(ui, cx, &mut self.generation, is_new)
                    });
                }
            }
        });
        if shown.should_close() {
            cx.dialog = None;
        }
    }
}

pub fn close_button(ui: &mut Ui, cx: &Context) {
    if from_end(ui, |ui| cx.icon_button(ui, icon::X, "close")).clicked() {
        ui.close();
    }
}

fn ask_for_address(ui: &mut Ui, cx: &mut Context, field: &mut Field) {
    ui.horizontal(|ui| {
        cx.label(ui, "address-title", Role::Title);
        close_button(ui, cx);
    });
    cx.label(ui, "address-text", Role::Body);
    let address = cx.session.address().map(Address::to_string).unwrap_or_default();
    let typed =
        field.show(ui, cx, ("address-field", address), ui.available_width(), str::parse::<Address>);
    show_problem(ui, cx, field.problem());
    let has_address =
        typed.value.is_some() || (cx.session.address().is_some() && field.problem().is_none());
    if let Some(address) = typed.value {
        cx.send(Command::SetAddress(address));
    }
    if (cx.choice(ui, "share", false, 160.0).clicked() || typed.entered) && has_address {
        cx.send(Command::Share);
        ui.close();
    }
}
