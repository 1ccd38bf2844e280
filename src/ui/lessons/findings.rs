//! What a task has turned up so far: wrong cells, the fates of rows, or a truth table.

use egui::{Sense, Ui, vec2};

use crate::game::{ActiveLesson, Attempt, Learn};
use crate::library::LessonTask;
use crate::text::Message;
use crate::ui::board::signal_name;
use crate::ui::context::Context;
use crate::ui::mirror::share_of_row;
use crate::ui::style::Role;
use crate::ui::words::{count, counted};

const ROWS_ACROSS: usize = 7;

pub(crate) fn show(ui: &mut Ui, cx: &mut Context, active: &ActiveLesson) {
    let attempt = &active.attempt;
    super::parts::mistakes(ui, cx, &attempt.marks.mistakes);
    match active.step().task {
        LessonTask::Rows(longest) => rows(ui, cx, attempt, longest),
        LessonTask::TruthTable => truth_table(ui, cx, attempt),
        LessonTask::Output(_) if !attempt.is_done && cx.board().gate().is_none() => {
            cx.label(ui, "learn-board-changed", Role::Warning);
        }
        _ => {}
    }
}

fn rows(ui: &mut Ui, cx: &mut Context, attempt: &Attempt, longest: usize) {
    for first in (1..=longest).step_by(ROWS_ACROSS) {
        ui.horizontal(|ui| {
            let width = share_of_row(ui, ROWS_ACROSS);
            for length in (first..=longest).take(ROWS_ACROSS) {
                let response =
                    cx.choice(ui, count(length as u64), attempt.rows.contains_key(&length), width);
                let button = cx.explain(response, counted("learn-row", length));
                cx.on_click(button, Learn::LayRow(length));
            }
        });
    }
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        for (&length, fate) in &attempt.rows {
            let line = counted("learn-row-fate", length).with("fate", fate.describe());
            cx.label(ui, line, Role::Note);
        }
    });
}

fn truth_table(ui: &mut Ui, cx: &Context, attempt: &Attempt) {
    let Some(circuit) = cx.board().gate() else {
        cx.label(ui, "learn-board-changed", Role::Warning);
        return;
    };
    let width = circuit.inputs.len();
    table_row(ui, cx, circuit.gate.names(), Role::Heading, false);
    for case in 0..1usize << width {
        let inputs: Vec<_> = (0..width).rev().map(|bit| case >> bit & 1 == 1).collect();
        let signals = circuit.gate.signals(&inputs, attempt.outputs.get(&inputs).copied());
        let cells = signals.into_iter().map(signal_name).collect();
        table_row(ui, cx, cells, Role::Body, inputs == circuit.inputs);
    }
}

fn table_row(ui: &mut Ui, cx: &Context, cells: Vec<Message>, role: Role, is_on_board: bool) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 24.0), Sense::hover());
    cx.name_row(&response, cells.iter().cloned());
    if is_on_board {
        cx.paint_card(ui, &response, true);
    }
    for (column, cell) in cells.iter().enumerate() {
        let share = (column as f32 + 0.5) / cells.len() as f32;
        let place = rect.lerp_inside(vec2(if cx.is_mirrored { 1.0 - share } else { share }, 0.5));
        cx.paint_at(ui, place, cell.clone(), cx.look(role));
    }
}
