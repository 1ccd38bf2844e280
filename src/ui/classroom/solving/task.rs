//! One task: the teacher's words, the way to answer it, and what came of the answer.

use egui::Ui;

use super::{main_button, onwards};
use crate::game::{OpenTask, Sitting, Solve};
use crate::teaching::{Aim, Answer, Ending, Solution, Task, TaskKind, rule_in_words};
use crate::text::Message;
use crate::ui::classroom::typed::{edit_text, typed};
use crate::ui::context::Context;
use crate::ui::input::allow_repeats;
use crate::ui::inspector::plot_of_all;
use crate::ui::lessons::parts;
use crate::ui::mirror::share_of_row;
use crate::ui::style::{Role, icon};
use crate::ui::text_edit::TextBox;
use crate::ui::words::{count, counted};

const MOST_DIGITS: usize = 9;

pub(super) fn main_action(sitting: &Sitting, open: &OpenTask) -> (&'static str, Solve) {
    let is_answered = sitting.work.is_answered(sitting.index());
    match open.task().kind {
        _ if open.is_done() => onwards(sitting, "learn-next"),
        _ if sitting.work.set().is_test => {
            onwards(sitting, if is_answered { "learn-next" } else { "solve-skip" })
        }
        TaskKind::Fate | TaskKind::Period => ("solve-run", Solve::Check),
        TaskKind::Mark(_) | TaskKind::Make(_) | TaskKind::Build => ("learn-check", Solve::Check),
        TaskKind::Write | TaskKind::Read if is_answered => onwards(sitting, "learn-next"),
        TaskKind::Choose { .. } | TaskKind::Write | TaskKind::Read => {
            onwards(sitting, "solve-skip")
        }
    }
}

pub(super) fn show(ui: &mut Ui, cx: &mut Context, sitting: &Sitting, open: &OpenTask) {
    let is_over = open.is_done() && !open.is_judging();
    if is_over {
        outcome(ui, cx, open);
    }
    let top = ui.cursor().top();
    parts::typed_prose(ui, cx, &open.task().instruction);
    if !open.is_done() {
        other_rule(ui, cx, open);
        answer(ui, cx, sitting, open, top);
    } else if let Some(answer) =
        answer_in_words(open).filter(|_| !(is_over && open.is_prediction()))
    {
        cx.label(ui, Message::new("solve-your-answer").with("answer", answer), Role::Note);
    }
    main_button(ui, cx);
    parts::back_to_drawing(ui, cx);
    let objection = open.objection.clone().filter(|_| !open.is_done());
    parts::objection(ui, cx, objection, open.is_judging());
    parts::mistakes(ui, cx, &open.marks.mistakes);
    if !cx.game.workspace.panes().is_empty() {
        plot_of_all(ui, cx);
    }
    ways_out(ui, cx, sitting, open);
}

/// A pupil takes the rule for Life's unless told otherwise. A lesson's step tells them itself.
fn other_rule(ui: &mut Ui, cx: &Context, open: &OpenTask) {
    let rule = &open.posed.given.setup.rule;
    if !rule.is_life() && open.task().step.is_none() {
        let mut lines = rule_in_words(rule).into_iter();
        lines.next().into_iter().for_each(|name| _ = cx.label(ui, name, Role::Warning));
        lines.for_each(|line| _ = cx.label(ui, line, Role::Note));
    }
}

fn answer(ui: &mut Ui, cx: &mut Context, sitting: &Sitting, open: &OpenTask, top: f32) {
    if open.task().kind == TaskKind::Fate && open.task().instruction.trim().is_empty() {
        cx.label(ui, "solve-ask-fate", Role::Body);
    }
    if open.is_prediction() && !sitting.work.set().is_test {
        cx.label(ui, "solve-final", Role::Note);
    }
    let given = match &open.task().kind {
        _ if open.is_final() => {
            let answer = answer_in_words(open)
                .map(|it| Message::new("solve-your-answer").with("answer", it));
            answer.into_iter().for_each(|it| _ = cx.label(ui, it, Role::Note));
            None
        }
        TaskKind::Mark(_) if cx.board().generation() > 0 => {
            let hint = Message::new("solve-mark-from").with("generation", cx.board().generation());
            cx.label(ui, hint, Role::Accent);
            None
        }
        &TaskKind::Mark(ahead) => {
            cx.label(ui, counted("solve-mark", ahead), Role::Quiet);
            None
        }
        TaskKind::Fate => {
            let chosen =
                Ending::ALL.iter().position(|&it| open.answer() == Some(&Answer::Fate(it)));
            let clicked = parts::options(ui, cx, (&Ending::ALL.map(Ending::name), 2), chosen, top);
            clicked.map(|index| Some(Answer::Fate(Ending::ALL[index])))
        }
        TaskKind::Period => period(ui, cx, open),
        TaskKind::Make(goal) => {
            // A goal from a lesson has its limits in the instruction.
            let aim = Aim::of(goal, &open.posed.given.cells).filter(|_| open.task().step.is_none());
            ui.scope(|ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                for line in aim.into_iter().flat_map(Aim::describe) {
                    cx.label(ui, line, Role::Quiet);
                }
            });
            cx.label(ui, counted("solve-own-cells", open.own_cells().unwrap_or(0)), Role::Note);
            if let Some(limit) = open.broken_limit().filter(|_| open.objection.is_none()) {
                cx.label(ui, limit, Role::Warning);
            }
            None
        }
        TaskKind::Choose { options, .. } => {
            let labels = Vec::from_iter(options.iter().map(|option| typed(option)));
            let chosen =
                if let Some(&Answer::Choice(index)) = open.answer() { Some(index) } else { None };
            parts::options(ui, cx, (&labels, 1), chosen, top).map(|it| Some(Answer::Choice(it)))
        }
        TaskKind::Write => {
            let line = TextBox::line("solve-words", ui.available_width());
            let field = TextBox { rows: 4, most_characters: Task::LONGEST_TEXT, ..line };
            let words = if let Some(Answer::Words(words)) = open.answer() { words } else { "" };
            edit_text(ui, cx, &field, words).1.map(|words| Some(Answer::Words(words)))
        }
        TaskKind::Build | TaskKind::Read => None,
    };
    cx.send_some(given.map(|answer| Solve::Answer(open.task().id, answer)));
}

/// Returns the new answer, if it was changed. Small periods need no keyboard.
fn period(ui: &mut Ui, cx: &Context, open: &OpenTask) -> Option<Option<Answer>> {
    let period = if let Some(&Answer::Period(period)) = open.answer() { period } else { 0 };
    cx.label(ui, "solve-period-about", Role::Quiet);
    let row = ui.horizontal(|ui| {
        let step = |ui: &mut Ui, icon, label, to: u64| {
            let button = cx.icon_button(ui, icon, label);
            allow_repeats(&button, label);
            button.clicked().then_some(to)
        };
        let less = step(ui, icon::MINUS, "solve-period-less", period.saturating_sub(1));
        let field =
            TextBox { most_characters: MOST_DIGITS, ..TextBox::line("solve-period", 100.0) };
        let text = if period == 0 { String::new() } else { period.to_string() };
        let typed = edit_text(ui, cx, &field, &text).1;
        let typed =
            typed.map(|it| it.replace(|c: char| !c.is_ascii_digit(), "").parse().unwrap_or(0));
        less.or(typed).or(step(ui, icon::PLUS, "solve-period-more", period.saturating_add(1)))
    });
    row.inner.map(|period| (period > 0).then_some(Answer::Period(period)))
}

fn answer_in_words(open: &OpenTask) -> Option<Message> {
    match (open.answer()?, &open.task().kind) {
        (Answer::Fate(ending), _) => Some(ending.name()),
        (&Answer::Period(period), _) => Some(count(period)),
        (&Answer::Choice(index), TaskKind::Choose { options, .. }) => {
            Some(typed(options.get(index)?))
        }
        _ => None,
    }
}

fn outcome(ui: &mut Ui, cx: &mut Context, open: &OpenTask) {
    let fate = if let Solution::Fate(fate) = open.posed.solution { Some(fate) } else { None };
    let heading = match answer_in_words(open).zip(fate) {
        Some((guess, _)) if open.is_right() => {
            Message::new("learn-guessed-right").with("guess", guess)
        }
        Some((guess, fate)) => {
            let is_period = open.task().kind == TaskKind::Period;
            let answer = if is_period { count(fate.period()) } else { Ending::from(fate).name() };
            Message::new("learn-guessed-wrong").with("guess", guess).with("answer", answer)
        }
        None => "learn-right".into(),
    };
    let explain = |ui: &mut Ui, cx: &mut Context| {
        if let Some(fate) = fate {
            cx.label(ui, fate.describe(), Role::Body);
        }
        if !open.task().explanation.trim().is_empty() {
            parts::typed_prose(ui, cx, &open.task().explanation);
        }
    };
    if fate.is_some() && !open.is_right() {
        cx.label(ui, Message::new("solve-guessed-wrong").with("text", heading), Role::Warning);
        explain(ui, cx);
    } else {
        parts::outcome(ui, cx, heading, explain);
    }
}

/// Shows where the pupil is, and the ways on that the main button does not offer.
fn ways_out(ui: &mut Ui, cx: &mut Context, sitting: &Sitting, open: &OpenTask) {
    let (set, index) = (sitting.work.set(), sitting.index());
    let is_last = index + 1 == set.tasks.len();
    let goes_on = main_action(sitting, open).1 != Solve::Check;
    let ways = [
        (index > 0).then(|| ("solve-back", index - 1)),
        (!goes_on && !is_last).then_some(("solve-skip", index + 1)),
        (!goes_on || !is_last).then_some(("solve-to-hand-in", set.tasks.len())),
    ];
    let ways = Vec::from_iter(ways.into_iter().flatten());
    ui.add_space(6.0);
    if !ways.is_empty() {
        ui.horizontal(|ui| {
            let width = share_of_row(ui, ways.len());
            for (label, index) in ways {
                cx.on_click(cx.button(ui, label, width), Solve::GoTo(index));
            }
        });
    }
    let place =
        Message::new("solve-place").with("number", index + 1).with("total", set.tasks.len());
    cx.label(ui, place.with("title", sitting.work.title()), Role::Note);
    if set.is_test {
        cx.label(ui, "solve-test", Role::Note);
    }
}
