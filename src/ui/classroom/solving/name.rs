//! Whose work it is: the pupil's name, and the others who share the device.

use egui::{Key, Label, Ui};

use super::{list, main_button};
use crate::game::{Sitting, Solve};
use crate::teaching::PupilName;
use crate::text::Message;
use crate::ui::classroom::typed::edit_text;
use crate::ui::context::Context;
use crate::ui::mirror::from_end;
use crate::ui::style::Role;
use crate::ui::text_edit::TextBox;

pub(super) fn show(ui: &mut Ui, cx: &mut Context, sitting: &Sitting) {
    let set = sitting.work.set();
    cx.label(ui, "solve-ask-name", Role::Accent);
    if field(ui, cx, sitting) {
        cx.send(Solve::Start);
    }
    if set.varies() {
        cx.label(ui, "solve-name-makes-boards", Role::Note);
    }
    main_button(ui, cx);
    let mut others = cx.game.classroom.solving.works();
    others.retain(|work| work.set().id == set.id && !sitting.is_trial());
    if !others.is_empty() {
        ui.add_space(6.0);
        cx.label(ui, "solve-or-go-on", Role::Heading);
        for work in others {
            cx.on_click(list::row(ui, cx, work, ui.available_width()), Solve::Resume(work.id));
        }
    }
}

/// Says whether the field was left with Enter.
pub(super) fn field(ui: &mut Ui, cx: &mut Context, sitting: &Sitting) -> bool {
    let line = TextBox::line("solve-name", ui.available_width());
    let field = TextBox { most_characters: PupilName::LONGEST, ..line };
    let (response, typed) = edit_text(ui, cx, &field, sitting.work.typed_name());
    cx.send_some(typed.map(Solve::Name));
    response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))
}

/// Says whose answers these are, beside a button for the next child.
pub(super) fn whose(ui: &mut Ui, cx: &mut Context, sitting: &Sitting) {
    let whose = match sitting.work.name() {
        Some(name) => Message::new("solve-work-of").with("name", name.as_str()),
        None => "solve-work-so-far".into(),
    };
    ui.horizontal(|ui| {
        let width = cx.width_of(ui, "solve-someone-else", Role::Body.font()) + 16.0;
        let room = ui.available_width() - width - ui.spacing().item_spacing.x;
        let galley = cx.paragraph(ui, whose.clone(), cx.look(Role::Note), room);
        cx.name_label(&ui.add(Label::new(galley)), whose);
        let button = from_end(ui, |ui| cx.button(ui, "solve-someone-else", width));
        cx.on_click(cx.explain(button, "solve-someone-else-about"), Solve::SomeoneElse);
    });
}
