//! A small number with a button on either side, which needs no keyboard.

use std::ops::RangeInclusive;

use egui::{Atom, Button, Sense, Ui, Vec2, vec2};

use crate::game::Command;
use crate::text::Message;
use crate::ui::context::Context;
use crate::ui::input::allow_repeats;
use crate::ui::mirror::from_end;
use crate::ui::style::{Role, icon, icon_text};

const VALUE_WIDTH: f32 = 34.0;

/// Adds a row with a label and its tooltip, and sends the command for a value that was stepped to.
pub(super) fn stepper<C: Into<Command>>(
    ui: &mut Ui,
    cx: &mut Context,
    (label, about): (&'static str, &'static str),
    (value, range): (i64, RangeInclusive<i64>),
    command: impl Fn(i64) -> C,
) {
    let side = ui.spacing().interact_size.y;
    let step = |ui: &mut Ui, cx: &mut Context, by: i64| {
        let (glyph, key) =
            if by > 0 { (icon::PLUS, "find-more") } else { (icon::MINUS, "find-less") };
        let face = cx.atoms(vec![Atom::grow(), icon_text(glyph, 14.0).into(), Atom::grow()]);
        let button = Button::new(face).gap(0.0).min_size(Vec2::splat(side));
        let next = value.saturating_add(by).clamp(*range.start(), *range.end());
        let response = ui.add_enabled((next - value).signum() == by, button);
        cx.name_button(&response, Message::new(key).with("name", Message::new(label)));
        allow_repeats(&response, (label, by));
        cx.paint_focus(ui, &response);
        cx.on_click(response, command(next));
    };
    ui.horizontal(|ui| {
        let room = ui.available_width() - 2.0 * side - VALUE_WIDTH - ui.spacing().item_spacing.x;
        let font = cx.fitted(ui, &label.into(), Role::Quiet.font(), room);
        let caption = cx.styled_label(ui, label, (font, cx.colours.quiet));
        let caption = cx.explain(caption, about);
        from_end(ui, |ui| {
            ui.spacing_mut().item_spacing.x = 0.0;
            ui.spacing_mut().button_padding.x = 2.0;
            step(ui, cx, 1);
            let (rect, shown) = ui.allocate_exact_size(vec2(VALUE_WIDTH, side), Sense::hover());
            let number = Message::new("find-number").with("number", value.to_string());
            cx.paint_at(ui, rect.center(), number.clone(), cx.look(Role::Heading));
            cx.name_label(&shown.labelled_by(caption.id), number);
            step(ui, cx, -1);
        });
    });
}
