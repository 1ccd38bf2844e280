//! The kind of a task, and the settings that each kind has.

use std::collections::HashMap;
use std::mem::discriminant;
use std::ops::RangeInclusive;

use egui::{Label, Ui};

use crate::game::{Author, Command, TaskChange, TaskCommand, kind_name};
use crate::teaching::{Aim, AimEnding, Cells, Task, TaskKind};
use crate::text::{Message, parse_count};
use crate::ui::classroom::typed::edit_text;
use crate::ui::context::Context;
use crate::ui::field::{Field, show_problem};
use crate::ui::input::allow_repeats;
use crate::ui::mirror::{from_end, share_of_row};
use crate::ui::style::{Role, icon, paint_icon};
use crate::ui::text_edit::TextBox;
use crate::ui::widgets::clickable;
use crate::ui::words::dimensions;

const PERIODS: RangeInclusive<u64> = 2..=1000;
const LIFESPANS: RangeInclusive<u64> = 1..=5000;
const CELLS: RangeInclusive<u64> = 1..=Cells::MOST as u64;
const ENDINGS: [(AimEnding, &str); 5] = [
    (AimEnding::StillLife, "author-aim-still"),
    (AimEnding::Oscillator(2), "author-aim-oscillator"),
    (AimEnding::Ship, "author-aim-ship"),
    (AimEnding::Extinction, "author-aim-extinction"),
    (AimEnding::Lifespan(20), "author-aim-lifespan"),
];

/// Each is under its label.
pub(super) type NumberFields = HashMap<&'static str, Field>;

struct Form<'a> {
    set: u64,
    task: &'a Task,
    numbers: &'a mut NumberFields,
}

pub(super) fn show(
    ui: &mut Ui,
    cx: &mut Context,
    (set, task): (u64, &Task),
    numbers: &mut NumberFields,
) {
    let mut form = Form { set, task, numbers };
    form.kind(ui, cx);
    match &task.kind {
        TaskKind::Mark(ahead) => {
            form.number(ui, cx, ("author-ahead", *ahead), 1..=Task::MOST_AHEAD, TaskChange::Ahead)
        }
        TaskKind::Make(goal) => match Aim::of(goal, task.board.cells()) {
            Some(aim) => form.aim(ui, cx, aim),
            None => {
                let own = TaskKind::Make(Aim::default().goal(task.board.cells()));
                let button = cx.wide_button(ui, "author-own-goal");
                cx.on_click(button, form.command(TaskChange::Kind(own)));
            }
        },
        TaskKind::Choose { options, right } => form.options(ui, cx, options, *right),
        _ => {}
    }
    if task.kind.can_vary() {
        form.switch(ui, cx, ("author-varies", task.varies), TaskChange::Varies);
    }
}

impl Form<'_> {
    fn command(&self, command: impl Into<TaskCommand>) -> Command {
        Author::task(self.set, self.task.id, command).into()
    }

    fn kind(&self, ui: &mut Ui, cx: &mut Context) {
        let (chosen, width) = (&self.task.kind, ui.available_width() - 12.0);
        cx.dropdown(ui, "author-kind", Some(kind_name(chosen)), width, |ui, cx| {
            for kind in TaskChange::kinds() {
                let is_chosen = discriminant(&kind) == discriminant(chosen);
                if cx.menu_item(ui, kind_name(&kind), None, is_chosen).clicked() && !is_chosen {
                    cx.send(self.command(TaskChange::Kind(kind)));
                }
            }
        });
    }

    fn switch(
        &self,
        ui: &mut Ui,
        cx: &mut Context,
        (label, is_on): (&'static str, bool),
        change: fn(bool) -> TaskChange,
    ) {
        cx.on_click(cx.check_box(ui, label, is_on), self.command(change(!is_on)));
    }

    /// Adds a number that can be typed, or stepped without a keyboard.
    fn number(
        &mut self,
        ui: &mut Ui,
        cx: &mut Context,
        (label, value): (&'static str, u64),
        range: RangeInclusive<u64>,
        change: fn(u64) -> TaskChange,
    ) {
        const FIELD_WIDTH: f32 = 56.0;
        const CONTROLS_WIDTH: f32 = 150.0;
        let (set, task) = (self.set, self.task.id);
        let command = |value| Command::from(Author::task(set, task, change(value)));
        let parse = |text: &str| {
            let number = parse_count(text).ok().filter(|number| range.contains(number));
            let refusal = Message::new("author-bad-number").with("min", *range.start());
            number.map(command).ok_or(refusal.with("max", *range.end()))
        };
        let step = |ui: &mut Ui, cx: &mut Context, (icon, name), to: u64| {
            let button =
                ui.add_enabled_ui(range.contains(&to), |ui| cx.icon_button(ui, icon, name));
            allow_repeats(&button.inner, (label, name));
            cx.on_click(button.inner, command(to));
        };
        let field = self.numbers.entry(label).or_default();
        ui.horizontal(|ui| {
            let room = ui.available_width() - CONTROLS_WIDTH;
            let words = ui.add(Label::new(cx.paragraph(ui, label, cx.look(Role::Body), room)));
            cx.name_label(&words, label);
            from_end(ui, |ui| {
                step(ui, cx, (icon::PLUS, "author-more"), value.saturating_add(1));
                field.show_and_send(ui, cx, (label, value.to_string()), FIELD_WIDTH, parse);
                step(ui, cx, (icon::MINUS, "author-fewer"), value.saturating_sub(1));
            });
        });
        show_problem(ui, cx, field.problem());
    }

    fn aim(&mut self, ui: &mut Ui, cx: &mut Context, aim: Aim) {
        let is_chosen = |ending: &AimEnding| discriminant(ending) == discriminant(&aim.ending);
        let shown = ENDINGS.iter().find(|(ending, _)| is_chosen(ending)).map(|it| it.1.into());
        cx.dropdown(ui, "author-aim", shown, ui.available_width() - 12.0, |ui, cx| {
            for (ending, name) in ENDINGS {
                let is_chosen = is_chosen(&ending);
                if cx.menu_item(ui, name, None, is_chosen).clicked() && !is_chosen {
                    cx.send(self.command(TaskChange::Ending(ending)));
                }
            }
        });
        match aim.ending {
            AimEnding::Oscillator(period) => {
                let change = |period| TaskChange::Ending(AimEnding::Oscillator(period));
                self.number(ui, cx, ("author-period", period), PERIODS, change)
            }
            AimEnding::Lifespan(count) => {
                let change = |count| TaskChange::Ending(AimEnding::Lifespan(count));
                self.number(ui, cx, ("author-lifespan", count), LIFESPANS, change)
            }
            _ => {}
        }
        if aim.ending.can_be_at_once() {
            let change = |may_become: bool| TaskChange::AtOnce(!may_become);
            self.switch(ui, cx, ("author-may-become", !aim.is_at_once), change);
        }
        let (least, most) = (aim.cells.0.into(), aim.cells.1.into());
        self.number(ui, cx, ("author-least", least), CELLS, |it| TaskChange::LeastCells(it as u32));
        self.number(ui, cx, ("author-most", most), CELLS, |it| TaskChange::MostCells(it as u32));
        if aim.locks_given || !self.task.board.cells().is_empty() {
            self.switch(ui, cx, ("author-lock", aim.locks_given), TaskChange::LocksGiven);
        }
        self.area(ui, cx, aim);
    }

    fn area(&self, ui: &mut Ui, cx: &mut Context, aim: Aim) {
        let has_selection = cx.editor().selected().is_some();
        let label = if has_selection { "author-take-area" } else { "author-limit-area" };
        let Some(area) = aim.area else {
            let button = cx.choice(ui, label, has_selection, ui.available_width());
            return cx.on_click(button, self.command(TaskCommand::TakeArea));
        };
        let size = dimensions(area.width, area.height);
        cx.label(ui, Message::new("author-area").with("size", size), Role::Note);
        ui.horizontal(|ui| {
            let width = share_of_row(ui, 2);
            let label = if has_selection { label } else { "author-change-area" };
            let change = cx.choice(ui, label, has_selection, width);
            cx.on_click(change, self.command(TaskCommand::TakeArea));
            let remove = cx.button(ui, "author-no-area", width);
            cx.on_click(remove, self.command(TaskChange::Area(None)));
        });
    }

    fn options(&self, ui: &mut Ui, cx: &mut Context, options: &[String], right: usize) {
        const BUTTON_WIDTH: f32 = 44.0;
        cx.label(ui, "author-options-about", Role::Note);
        for (index, option) in options.iter().enumerate() {
            let row = |ui: &mut Ui| {
                let mark = right_mark(ui, cx, index, index == right);
                cx.on_click(mark, self.command(TaskChange::RightOption(index)));
                let line = TextBox::line("author-option", ui.available_width() - BUTTON_WIDTH);
                let field = TextBox { most_characters: Task::LONGEST_OPTION, ..line };
                let typed = edit_text(ui, cx, &field, option).1;
                cx.send_some(typed.map(|text| self.command(TaskChange::Option(index, text))));
                if options.len() > 2 {
                    let remove = cx.icon_button(ui, icon::X, "author-remove-option");
                    cx.on_click(remove, self.command(TaskChange::RemoveOption(index)));
                }
            };
            ui.push_id(index, |ui| ui.horizontal(row));
        }
        if options.len() < Task::MOST_OPTIONS {
            let add = cx.wide_button(ui, "author-add-option");
            cx.on_click(add, self.command(TaskChange::AddOption));
        }
    }
}

/// Adds the ring that makes an option the right one.
fn right_mark(ui: &mut Ui, cx: &Context, index: usize, is_right: bool) -> egui::Response {
    let (rect, response) = clickable(ui, ui.spacing().interact_size.y);
    let label = Message::new("author-right-option").with("number", index + 1);
    cx.name_choice(&response, label.clone(), is_right);
    if is_right {
        paint_icon(ui, rect.center(), icon::CHECK_CIRCLE, 24.0, cx.colours.accent);
    } else {
        ui.painter().circle_stroke(rect.center(), 9.0, (1.5, cx.colours.quiet));
    }
    cx.paint_focus(ui, &response);
    cx.explain(response, label)
}
