//! What floats at the top of the board: the stamp's controls, and notices.

use egui::{Align2, Area, Button, Id, Label, Margin, Order, Rect, RichText, Ui, vec2};

use super::actions::STAMPING;
use super::context::Context;
use super::style::{Role, icon, icon_font};
use super::widgets::Detail;
use crate::session::{Command, Notice};
use crate::text::Message;

const WIDEST: f32 = 720.0;
/// Text that would get less room than this beside its buttons goes above them.
const NARROWEST_TEXT: f32 = 220.0;

pub fn show(ctx: &egui::Context, cx: &mut Context, room: Rect) {
    let mut room = room;
    let button = ctx.global_style().spacing.interact_size.y + 8.0;
    if let Some(ghost) = &cx.session.hand().ghost {
        let prompt = Message::new("stamp-prompt").with("name", ghost.entry.name());
        bubble(
            ctx,
            cx,
            &mut room,
            (prompt, false),
            |_, _| STAMPING.len() as f32 * (button + 6.0),
            |ui, cx| {
                STAMPING.iter().for_each(|action| cx.action_button(ui, action, Detail::Icon));
            },
        );
    }
    for notice in cx.session.notices() {
        let buttons_width = |ui: &Ui, cx: &Context| {
            notice
                .offers
                .iter()
                .map(|(label, _)| cx.width_of(ui, label.clone(), Role::Heading) + 26.0)
                .sum::<f32>()
                + 44.0
        };
        bubble(
            ctx,
            cx,
            &mut room,
            (notice.message.clone(), notice.is_warning),
            buttons_width,
            |ui, cx| offers(ui, cx, notice),
        );
    }
}

fn offers(ui: &mut Ui, cx: &mut Context, notice: &Notice) {
    for (label, command) in &notice.offers {
        if ui
            .add(Button::new(cx.text(label.clone(), Role::Heading).color(cx.skin.accent)))
            .clicked()
        {
            cx.send(command.clone());
        }
    }
    if cx.icon_button(ui, icon::X, "close").clicked() {
        cx.send(Command::Dismiss(notice.message.key().to_owned()));
    }
}

/// A message and its buttons, as wide as they need. It takes its height off the top of `room`.
fn bubble(
    ctx: &egui::Context,
    cx: &mut Context,
    room: &mut Rect,
    (message, is_warning): (Message, bool),
    buttons_width: impl FnOnce(&Ui, &Context) -> f32,
    buttons: impl FnOnce(&mut Ui, &mut Context),
) {
    let frame = cx
        .skin
        .floating()
        .inner_margin(Margin { left: 14, ..Margin::same(6) })
        .shadow(ctx.global_style().visuals.popup_shadow);
    let frame = if is_warning { frame.stroke((1.0, cx.skin.warning)) } else { frame };
    let widest = room.width().min(WIDEST)
        - frame.total_margin().sum().x
        - if is_warning { 26.0 } else { 0.0 };
    let area = Area::new(Id::new(("notice", message.key())))
        .order(Order::Foreground)
        .pivot(Align2::CENTER_TOP);
    let shown = area.fixed_pos(room.center_top()).show(ctx, |ui| {
        frame.show(ui, |ui| {
            let beside = widest - buttons_width(ui, cx);
            let natural = cx.width_of(ui, message.clone(), Role::Body).ceil() + 1.0;
            let is_one_row = beside >= natural.min(NARROWEST_TEXT);
            let width = natural.min(if is_one_row { beside } else { widest }).max(1.0);
            let galley =
                ui.painter().layout(cx.words(message), Role::Body.font(), cx.skin.text, width);
            let text = |ui: &mut Ui, cx: &Context| {
                ui.allocate_space(vec2(0.0, galley.size().y));
                if is_warning {
                    ui.label(
                        RichText::new(icon::WARNING).font(icon_font(18.0)).color(cx.skin.warning),
                    );
                }
                ui.add(Label::new(galley));
            };
            if is_one_row {
                ui.horizontal(|ui| {
                    text(ui, cx);
                    buttons(ui, cx);
                });
            } else {
                ui.horizontal(|ui| text(ui, cx));
                ui.horizontal(|ui| buttons(ui, cx));
            }
        });
    });
    room.min.y = shown.response.rect.bottom() + 6.0;
}
