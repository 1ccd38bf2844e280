//! What vetting has found in a task: its flaw, or else its answer as the game has worked it out.

use egui::{Frame, Ui};

use super::parts::paint_cells;
use crate::game::Vetted;
use crate::pattern::{Pattern, Rect};
use crate::teaching::{Aim, Ending, PosedTask, Solution, Task, TaskKind};
use crate::text::Message;
use crate::ui::context::Context;
use crate::ui::style::{RADIUS, Role};
use crate::ui::widgets::row_space;
use crate::ui::words::counted;

const PICTURE_HEIGHT: f32 = 96.0;

pub(super) fn show(ui: &mut Ui, cx: &mut Context, task: &Task) {
    let check = cx.authoring().check_of(task);
    let (fill, line) = match check {
        None => (cx.colours.panel, cx.colours.line),
        Some(Err(_)) => (cx.colours.panel, cx.colours.warning),
        Some(Ok(_)) => (cx.colours.chosen, cx.colours.chosen),
    };
    let frame = Frame::new().fill(fill).stroke((1.0, line)).corner_radius(RADIUS);
    frame.inner_margin(9).show(ui, |ui| {
        cx.column(ui, ui.available_width(), |ui, cx| match check {
            None => _ = cx.label(ui, "author-checking", Role::Quiet),
            Some(Err(flaw)) => {
                cx.styled_label(ui, "author-has-flaw", (Role::Heading.font(), cx.colours.warning));
                cx.label(ui, flaw.clone(), Role::Body);
            }
            Some(Ok(vetted)) => answer(ui, cx, vetted),
        })
    });
}

fn answer(ui: &mut Ui, cx: &Context, Vetted { posed, samples }: &Vetted) {
    let (heading, lines) = in_words(posed);
    cx.label(ui, heading, Role::Accent);
    for line in lines {
        cx.label(ui, line, Role::Body);
    }
    if let Some(cells) = posed.to_mark() {
        picture(ui, cx, posed, cells);
    }
    if !samples.is_empty() {
        cx.label(ui, "author-samples", Role::Note);
        cx.columns(ui, samples.len(), |ui, index| {
            picture(ui, cx, &samples[index], &samples[index].given.cells)
        });
    }
}

fn in_words(posed: &PosedTask) -> (&'static str, Vec<Message>) {
    let right = if posed.task.varies { "author-answer-here" } else { "author-answer" };
    match (&posed.task.kind, &posed.solution) {
        (TaskKind::Mark(_), _) => {
            let count = posed.to_mark().map_or(0, Pattern::population);
            (right, vec![counted("author-answer-cells", count)])
        }
        (TaskKind::Period, Solution::Fate(fate)) => {
            (right, vec![Message::new("author-answer-period").with("period", fate.period())])
        }
        (_, Solution::Fate(fate)) => (right, vec![Ending::from(*fate).name(), fate.describe()]),
        (TaskKind::Choose { options, right: index }, _) => {
            (right, vec![crate::ui::words::verbatim(&options[*index])])
        }
        (TaskKind::Make(goal), _) if let Some(aim) = Aim::of(goal, &posed.given.cells) => {
            ("author-goal", [aim.describe(), vec!["author-goal-unproved".into()]].concat())
        }
        (TaskKind::Make(_) | TaskKind::Build, _) => {
            ("author-fit", vec!["author-lesson-goal".into()])
        }
        (TaskKind::Write, _) => ("author-fit", vec!["author-answer-words".into()]),
        _ => ("author-fit", vec!["author-answer-none".into()]),
    }
}

fn picture(ui: &mut Ui, cx: &Context, posed: &PosedTask, cells: &Pattern) {
    let area = cells.bounds().into_iter().chain(posed.given.cells.bounds()).reduce(Rect::union);
    let area = area.unwrap_or(Rect::centred(1, 1)).padded(1);
    let frame = row_space(ui, PICTURE_HEIGHT);
    paint_cells(ui, cx, frame, area, (cells, &posed.given.setup.rule));
}
