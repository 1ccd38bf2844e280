//! The cards that advance a part of the board, and that repeat the selection.

use super::card::{
    Card, FIELD_WIDTH, figure, footnote, parse_generations, parse_within, take_focus,
};
use crate::game::{Arrange, Coordinate, Part, Pointer, Repeat, RepeatChange};
use crate::pattern::COORDINATE_LIMIT;
use crate::ui::context::Context;
use crate::ui::field::Field;
use crate::ui::input::allow_repeats;
use crate::ui::style::Role;

const GENERATIONS: (&str, f32) = ("advance-generations", 84.0);

pub(super) struct AdvanceFields([Field; 1]);

impl Default for AdvanceFields {
    fn default() -> Self {
        Self([Field::holding("1".into())])
    }
}

impl AdvanceFields {
    /// It stays open, since a phase is often found by trying.
    pub(super) fn show(&mut self, card: Card, cx: &mut Context) {
        let is_closed =
            card.show(cx, [GENERATIONS, ("", 104.0), ("", 104.0)], |ui, cx, mut slots| {
                let ([field_ui, selection_ui, rest_ui], [field]) = (&mut slots, &mut self.0);
                let (label, width) = ("advance-generations-name", field_ui.available_width());
                let typed = field.show_for_a_button(field_ui, cx, label, width, parse_generations);
                take_focus(field, &typed.response, field_ui, cx);
                cx.send_some(typed.value.map(|count| Arrange::Advance(Part::Selection, count)));
                let buttons = [
                    (selection_ui, "advance-the-selection", Part::Selection),
                    (rest_ui, "advance-the-rest", Part::Rest),
                ];
                for (ui, label, part) in buttons {
                    let button = cx.wide_button(ui, label);
                    allow_repeats(&button, label);
                    let count = button.clicked().then(|| field.submit(parse_generations)).flatten();
                    cx.send_some(count.map(|count| Arrange::Advance(part, count)));
                }
                footnote(ui, cx, &self.0, "advance-about");
            });
        cx.form.form.take_if(|_| is_closed);
    }
}

#[derive(Default)]
pub(super) struct RepeatFields([Field; 4]);

impl RepeatFields {
    pub(super) fn show(&mut self, card: Card, cx: &mut Context, repeat: &Repeat) {
        let [copies, dx, dy] =
            ["repeat-copies", "repeat-dx", "repeat-dy"].map(|it| (it, FIELD_WIDTH));
        let is_closed =
            card.show(cx, [copies, dx, dy, GENERATIONS, ("", 96.0)], |ui, cx, mut slots| {
                let ([copies_ui, dx_ui, dy_ui, age_ui, last], [copies, dx, dy, age]) =
                    (&mut slots, &mut self.0);
                let (plan, set) = (repeat.plan, Arrange::SetRepeat);
                figure(copies, copies_ui, cx, ("repeat-copies", plan.copies), |text: &str| {
                    parse_within(text, 1, i64::MAX)
                        .map(|it| set(RepeatChange::Copies(it.unsigned_abs())))
                });
                let offset = |text: &str, along: fn(i64) -> Coordinate| {
                    let cells = parse_within(text, -COORDINATE_LIMIT, COORDINATE_LIMIT);
                    cells.map(|cells| set(RepeatChange::Offset(along(cells))))
                };
                figure(dx, dx_ui, cx, ("repeat-dx", plan.offset.x), |it: &str| {
                    offset(it, Coordinate::X)
                });
                figure(dy, dy_ui, cx, ("repeat-dy", plan.offset.y), |it: &str| {
                    offset(it, Coordinate::Y)
                });
                figure(
                    age,
                    age_ui,
                    cx,
                    ("repeat-generations-name", plan.generations),
                    |text: &str| {
                        parse_generations(text).map(|it| set(RepeatChange::Generations(it)))
                    },
                );
                // It stays enabled, because the click that leaves a field may end the refusal.
                let button = cx.wide_button(last, "repeat-do");
                cx.on_click(button, Arrange::Repeat);
                match repeat.refusal().filter(|_| self.0.iter().all(|it| it.problem().is_none())) {
                    Some(refusal) => _ = cx.label(ui, refusal.clone(), Role::Warning),
                    None => footnote(ui, cx, &self.0, "repeat-about"),
                }
            });
        cx.send_some(is_closed.then_some(Pointer::Cancel));
    }
}
