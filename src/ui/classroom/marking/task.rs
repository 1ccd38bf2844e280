//! One task: how the class did, and where its first tries went wrong.

use egui::{Align, Rect, Sense, Ui, vec2};

use super::looks::{answer_name, outcome_label, typed_text, word_marks};
use super::{drawings, marking, picture};
use crate::teaching::{Aim, ChoiceCount, MarksTable, Outcome, Tally, Task, TaskKind};
use crate::text::Message;
use crate::ui::context::Context;
use crate::ui::mirror::slot;
use crate::ui::style::Role;
use crate::ui::words::{count, counted};

const MOST_REASONS: usize = 12;

pub(super) fn show(ui: &mut Ui, cx: &mut Context, id: u32) {
    use Outcome::*;
    let table = marking(cx).table();
    let Some((column, tally)) = table.column(id).zip(marking(cx).tally()) else { return };
    let task = &table.set.tasks[column];
    typed_text(ui, cx, &task.instruction, Role::Body);
    if let TaskKind::Make(goal) = &task.kind {
        for line in Aim::of(goal, task.board.cells()).into_iter().flat_map(Aim::describe) {
            cx.label(ui, line, Role::Quiet);
        }
    }
    if task.kind != TaskKind::Read && !table.is_in_totals(column) {
        cx.label(ui, "marks-left-out", Role::Note);
    }
    ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = 22.0;
        for outcome in [Right, RightLater, Wrong, Skipped, Words, Seen, Outdated, Unjudged, Waiting]
        {
            let pupils = table.counted().filter(|row| row.outcomes[column] == outcome).count();
            // A line that came or went with a mark would move the buttons under the hand.
            let follows_marks =
                task.kind == TaskKind::Write && matches!(outcome, Right | Wrong | Words);
            if pupils > 0 || follows_marks {
                ui.horizontal(|ui| {
                    slot(ui, 30.0, |ui| cx.label(ui, count(pupils as u64), Role::Heading));
                    outcome_label(ui, cx, outcome, Role::Body);
                });
            }
        }
    });
    ui.separator();
    match task.kind {
        TaskKind::Write => words(ui, cx, table, column),
        _ if tally.answered == 0 => {}
        TaskKind::Mark(_) => mistakes(ui, cx, tally),
        TaskKind::Make(_) => drawings::show(ui, cx, tally, &task.board.setup().rule),
        _ if tally.choices.is_empty() => {}
        _ => {
            cx.label(ui, "marks-first-choices", Role::Heading);
            tally.choices.iter().for_each(|it| choice(ui, cx, task, tally, it));
        }
    }
}

/// Adds words, and under them a bar for the share of the class that they are about.
fn bar(ui: &mut Ui, cx: &Context, text: Message, pupils: usize, tally: &Tally, is_right: bool) {
    const FIGURE: f32 = 34.0;
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        cx.label(ui, text, if is_right { Role::Accent } else { Role::Body });
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), 20.0), Sense::hover());
        cx.name_label(&response, counted("marks-pupils", pupils));
        let start = cx.leading(Align::Center);
        cx.paint_in(ui, rect, start, count(pupils as u64), cx.look(Role::Heading));
        let size = vec2(rect.width() - FIGURE, 10.0);
        let rail: Rect = cx.trailing(Align::Center).align_size_within_rect(size, rect);
        let filled = vec2(size.x * pupils as f32 / tally.answered as f32, size.y);
        let colour = if is_right { cx.colours.accent } else { cx.colours.quiet };
        ui.painter().rect_filled(rail, 3, cx.colours.control);
        ui.painter().rect_filled(start.align_size_within_rect(filled, rail), 3, colour);
    });
}

fn choice(ui: &mut Ui, cx: &Context, task: &Task, tally: &Tally, choice: &ChoiceCount) {
    let name = answer_name(Some(task), &choice.answer);
    let text = match choice.right_for {
        _ if choice.is_solution => Message::new("marks-solution").with("answer", name),
        0 => name,
        right => counted("marks-right-for", right).with("answer", name),
    };
    bar(ui, cx, text, choice.pupils, tally, choice.is_solution);
}

fn mistakes(ui: &mut Ui, cx: &Context, tally: &Tally) {
    if let Some(posed) = &tally.posed {
        cx.label(ui, "marks-wrong-cells", Role::Heading);
        picture::show(ui, cx, posed, tally);
        cx.label(ui, "marks-wrong-cells-about", Role::Note);
    } else {
        cx.label(ui, "marks-boards-differ", Role::Note);
    }
    if !tally.reasons.is_empty() {
        ui.add_space(6.0);
        cx.label(ui, "marks-reasons", Role::Heading);
    }
    for reason in tally.reasons.iter().take(MOST_REASONS) {
        let key = if reason.is_marked { "marks-reason-marked" } else { "marks-reason-missed" };
        let text = Message::new(key).with("reason", reason.reason.clone());
        bar(ui, cx, text, reason.pupils, tally, false);
    }
}

/// Lists every pupil's words, so that they can all be marked on one page.
fn words(ui: &mut Ui, cx: &mut Context, table: &MarksTable, column: usize) {
    let task = &table.set.tasks[column];
    for row in table.counted() {
        let Some(words) = row.hand_in.words_for(task).filter(|it| !it.is_empty()) else { continue };
        // Laying out a whole class's words would slow every frame, so those out of sight keep the
        // height that they last had.
        let id = ui.id().with((row.hand_in.id, ui.available_width() as u32));
        let size = ui.data(|data| data.get_temp::<egui::Vec2>(id));
        let top = egui::pos2(ui.max_rect().left(), ui.cursor().top());
        let is_hidden =
            |size: &egui::Vec2| !ui.is_rect_visible(Rect::from_min_size(top, *size).expand(200.0));
        if let Some(size) = size.filter(is_hidden) {
            ui.allocate_space(size);
            continue;
        }
        let shown = ui.push_id(row.hand_in.id, |ui| {
            cx.label(ui, row.name(), Role::Heading);
            typed_text(ui, cx, words, Role::Body);
            word_marks(ui, cx, row.hand_in.id, task.id, row.outcomes[column]);
            ui.separator();
        });
        ui.data_mut(|data| data.insert_temp(id, shown.response.rect.size()));
    }
}
