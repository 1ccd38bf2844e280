//! One hand-in: where it came from, whether it counts, and each of its answers.

use egui::Ui;

use super::looks::{answer_name, button, row, typed_text};
use super::marking;
use crate::game::{Collect, MarksPage};
use crate::teaching::{Answer, HandInId, MarksRow, Outcome};
use crate::text::Message;
use crate::ui::context::Context;
use crate::ui::style::Role;
use crate::ui::words::{age, counted};

fn handed_in(row: &MarksRow) -> Message {
    let when = age(row.hand_in.answers.handed_in_at.saturating_mul(1000));
    Message::new("marks-handed-in").with("when", when)
}

pub(super) fn show(ui: &mut Ui, cx: &mut Context, id: HandInId) {
    let table = marking(cx).table();
    let Some(own) = table.row(id) else { return };
    let (answers, source) = (&own.hand_in.answers, &own.hand_in.notes.source);
    let total = |row: &MarksRow| {
        let total = counted("marks-right-of", row.right()).with("total", row.out_of);
        (row.out_of > 0).then_some(total)
    };
    total(own).into_iter().for_each(|total| _ = cx.label(ui, total, Role::Title));
    cx.label(ui, handed_in(own), Role::Quiet);
    cx.label(ui, Message::new("marks-came-from").with("source", source.describe()), Role::Quiet);
    if own.namesakes > 1 {
        let key = if own.counts { "marks-this-counts" } else { "marks-another-counts" };
        cx.label(ui, counted(key, own.namesakes), Role::Problem);
    }
    ui.horizontal(|ui| {
        if !own.counts {
            let response = button(ui, cx, "marks-count-this");
            cx.on_click(response, Collect::Count(id));
        }
        let response = button(ui, cx, "marks-remove");
        cx.on_click(response, Collect::Remove(id));
    });
    ui.separator();
    if own.namesakes > 1 {
        cx.label(ui, "marks-other-hand-ins", Role::Heading);
        let key = answers.name.key();
        let is_namesake =
            |it: &&MarksRow| it.hand_in.id != id && it.hand_in.answers.name.key() == key;
        for other in table.rows.iter().filter(is_namesake) {
            let response = row(ui, cx, None, handed_in(other), total(other));
            cx.on_click(response, Collect::Turn(MarksPage::Pupil(other.hand_in.id)));
        }
        ui.separator();
    }
    for (column, (task, &outcome)) in table.set.tasks.iter().zip(&own.outcomes).enumerate() {
        let its_task = (outcome != Outcome::Outdated).then_some(task);
        let answer = answers.response_to(task).map(|it| answer_name(its_task, &it.answer));
        let response = row(ui, cx, Some(outcome), table.heading(column), answer);
        cx.on_click(response, Collect::Turn(MarksPage::answer(id, task.id)));
    }
    let strays =
        Vec::from_iter(answers.responses.iter().filter(|it| table.column(it.task).is_none()));
    if !strays.is_empty() {
        cx.label(ui, "marks-strays", Role::Heading);
    }
    for response in strays {
        match &response.answer {
            Answer::Words(words) => typed_text(ui, cx, words, Role::Body),
            answer => _ = cx.label(ui, answer_name(None, answer), Role::Body),
        }
    }
}
