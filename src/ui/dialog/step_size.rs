//! The dialog that sets the step size.

use egui::Ui;

use crate::game::{Period, Play, StepSize};
use crate::pattern::GENERATION_LIMIT;
use crate::text::{Message, parse_sum};
use crate::ui::context::Context;
use crate::ui::field::{Field, show_problem};
use crate::ui::mirror::share_of_row;
use crate::ui::style::Role;
use crate::ui::words::counted;

fn parse(text: &str) -> Result<u64, Message> {
    let count = u64::try_from(parse_sum(text)?).ok();
    count.filter(|count| (1..=GENERATION_LIMIT).contains(count)).ok_or("step-size-bad".into())
}

pub(crate) fn show(ui: &mut Ui, cx: &mut Context, field: &mut Field, is_new: bool) {
    let workspace = cx.game.workspace;
    if is_new {
        *field = Field::holding(workspace.generations_in_a_step().to_string());
    }
    cx.label(ui, "step-size-text", Role::Body);
    let mut chosen = None;
    ui.horizontal(|ui| {
        let width = (ui.available_width() - 96.0).max(40.0);
        let typed = field.show_for_a_button(ui, cx, "step-size-field", width, parse);
        if is_new {
            field.select_all(&typed.response);
        }
        let is_clicked = cx.wide_button(ui, "step-size-set").clicked();
        let count = typed.value.or_else(|| is_clicked.then(|| field.submit(parse)).flatten());
        chosen = count.map(StepSize::Generations);
    });
    show_problem(ui, cx, field.problem());
    if field.problem().is_none() {
        let reading = parse(field.text()).map(|count| counted("step-size-reading", count));
        cx.label(ui, reading.unwrap_or("go-to-unfinished".into()), Role::Note);
    }
    ui.horizontal(|ui| {
        let width = share_of_row(ui, 2);
        for (label, size) in
            [("step-size-one", StepSize::ONE), ("step-size-period", StepSize::Period)]
        {
            if cx.choice(ui, label, workspace.step_size() == size, width).clicked() {
                chosen = Some(size);
            }
        }
    });
    let about_period = match workspace.step_period() {
        None => "step-period-about".into(),
        Some(Period::Searching) => "step-period-searching".into(),
        Some(Period::Found(period)) => counted("step-period-found", period),
        Some(Period::NotFound) => "step-period-not-found".into(),
    };
    cx.label(ui, about_period, Role::Note);
    if let Some(size) = chosen {
        cx.send(Play::SetStep(size));
        ui.close();
    }
}
