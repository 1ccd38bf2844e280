//! One step of a lesson: the guess, the task, and then the explanation.

use egui::{Align, Align2, Atom, Button, Frame, Label, Sense, Ui, WidgetType, vec2};

use super::findings;
use crate::game::{ActiveLesson, Edit, Learn};
use crate::library::{Choice, LessonStep, LessonTask};
use crate::text::Message;
use crate::ui::bidi::without_isolates;
use crate::ui::context::Context;
use crate::ui::inspector::plot_of_all;
use crate::ui::mirror::{from_end, share_of_row};
use crate::ui::style::{RADIUS, Role, icon};
use crate::ui::words::name;

pub(crate) fn show(ui: &mut Ui, cx: &mut Context, active: &ActiveLesson) {
    ui.scope(|ui| {
        if cx.is_compact {
            ui.spacing_mut().item_spacing.y = 0.0;
        }
        header(ui, cx, active);
    });
    let step = active.step();
    if let Some(question) = step.question().filter(|_| active.awaits_guess()) {
        let top = ui.cursor().top();
        cx.label(ui, "learn-predict", Role::Accent);
        prose(ui, cx, question);
        return options(ui, cx, step, top);
    }
    match step.explanation().filter(|_| active.attempt.is_done) {
        Some(explanation) => outcome(ui, cx, active, explanation),
        None => task(ui, cx, active),
    }
    findings::show(ui, cx, active);
    if !cx.game.workspace.panes().is_empty() {
        plot_of_all(ui, cx);
    }
}

fn header(ui: &mut Ui, cx: &mut Context, active: &ActiveLesson) {
    ui.horizontal(|ui| {
        cx.label(ui, active.lesson.name(), Role::Heading);
        from_end(ui, |ui| {
            cx.on_click(cx.icon_button(ui, icon::X, "learn-leave"), Learn::Leave);
            let button = cx.icon_button(ui, icon::ARROW_COUNTER_CLOCKWISE, "learn-restart");
            cx.on_click(button, Learn::GoTo(active.index));
        });
    });
    let steps = &active.lesson.steps;
    if steps.len() == 1 {
        return;
    }
    if cx.is_compact {
        ui.spacing_mut().interact_size.y = 0.0;
    }
    ui.horizontal(|ui| {
        let size = vec2(share_of_row(ui, steps.len()), if cx.is_compact { 24.0 } else { 18.0 });
        for (index, step) in steps.iter().enumerate() {
            let (rect, response) = ui.allocate_exact_size(size, Sense::click());
            let label = Message::new("learn-step").with("number", index + 1);
            let is_open = index == active.index;
            cx.name_choice(&response, label.clone(), is_open);
            let is_learned = cx.settings().learned.contains(&step.id);
            let fill = if is_learned { cx.colours.accent } else { cx.colours.hovered };
            let bar = Align2::CENTER_CENTER.align_size_within_rect(vec2(size.x, 7.0), rect);
            let outline = (if is_open { 1.5 } else { 0.0 }, cx.colours.text);
            ui.painter().rect(bar, 4, fill, outline, egui::StrokeKind::Outside);
            cx.paint_focus(ui, &response);
            // Starting the open step again has a button of its own, because it loses the work on it.
            if cx.explain(response, label).clicked() && !is_open {
                cx.send(Learn::GoTo(index));
            }
        }
    });
}

/// Shows each line of `text` as a paragraph.
fn prose(ui: &mut Ui, cx: &Context, text: Message) {
    for line in cx.translate(text).lines() {
        let look =
            (egui::FontId::proportional(if cx.is_compact { 14.0 } else { 15.0 }), cx.colours.text);
        let galley = cx.wrapped(ui, line.to_owned(), look, ui.available_width());
        name(&ui.add(Label::new(galley)), WidgetType::Label, &without_isolates(line));
    }
    ui.add_space(4.0);
}

/// Says whether `shown` differs from what was last shown under `name`.
fn has_changed(ui: &Ui, name: &str, shown: Option<Message>) -> bool {
    ui.data_mut(|data| {
        let last = data.get_temp_mut_or_default::<Option<Message>>(ui.id().with(name));
        std::mem::replace(last, shown.clone()) != shown
    })
}

/// On a phone, the title scrolls away to make room for the question and all of its answers.
fn options(ui: &mut Ui, cx: &mut Context, step: &LessonStep, question_top: f32) {
    for (choice, label) in Choice::ALL.into_iter().filter_map(|it| Some((it, step.option(it)?))) {
        let width = ui.available_width();
        let galley = cx.paragraph(ui, label.clone(), cx.look(Role::Body), width - 24.0);
        let height = (galley.size().y + 18.0).max(ui.spacing().interact_size.y);
        let (rect, response) = ui.allocate_exact_size(vec2(width, height), Sense::click());
        cx.name_button(&response, label.clone());
        cx.paint_card(ui, &response, false);
        cx.paint_centred(ui, rect.shrink2(vec2(11.0, 0.0)), label, cx.look(Role::Body));
        cx.on_click(response, Learn::Choose(choice));
    }
    if has_changed(ui, "options", step.option(Choice::A)) {
        ui.scroll_to_rect(ui.min_rect().with_min_y(question_top), None);
    }
}

fn task(ui: &mut Ui, cx: &mut Context, active: &ActiveLesson) {
    let (step, top) = (active.step(), ui.cursor().top());
    prose(ui, cx, step.instruction());
    if let Some(guess) = active.attempt.guess.and_then(|guess| step.option(guess)) {
        cx.label(ui, Message::new("learn-your-guess").with("guess", guess), Role::Note);
    }
    if let LessonTask::Quiz(_) = step.task {
        options(ui, cx, step, top);
    }
    buttons(ui, cx, active);
    let has_run = active.is_making() && cx.board().can_reset();
    if has_run && cx.wide_button(ui, "learn-back-to-drawing").clicked() {
        cx.send(Edit::Reset);
    }
    let objection = active.attempt.objection.clone().map(Message::from);
    let is_new = has_changed(ui, "objection", objection.clone());
    if cx.game.lessons.active().is_some_and(|it| it.is_judging()) {
        cx.label(ui, "learn-checking", Role::Quiet);
    } else if let Some(objection) = objection {
        let label = cx.label(ui, objection, Role::Problem);
        // On a phone the objection would be below the edge of the screen.
        if is_new {
            label.scroll_to_me(Some(Align::Center));
        }
    }
}

fn outcome(ui: &mut Ui, cx: &mut Context, active: &ActiveLesson, explanation: Message) {
    let step = active.step();
    let [guess, answer] =
        [active.attempt.guess, step.guess].map(|it| it.and_then(|it| step.option(it)));
    let heading = match guess.zip(answer) {
        Some((guess, answer)) if guess == answer => {
            Message::new("learn-guessed-right").with("guess", guess)
        }
        Some((guess, answer)) => {
            Message::new("learn-guessed-wrong").with("guess", guess).with("answer", answer)
        }
        None => "learn-right".into(),
    };
    Frame::new().fill(cx.colours.chosen).corner_radius(RADIUS).inner_margin(10).show(ui, |ui| {
        cx.column(ui, ui.available_width(), |ui, cx| {
            cx.label(ui, heading, Role::Accent);
            prose(ui, cx, explanation);
        })
    });
    if step.task == LessonTask::Practise && cx.wide_button(ui, "learn-another").clicked() {
        cx.send(Learn::GoTo(active.index));
    }
    buttons(ui, cx, active);
}

/// Returns the label and the command of the button that takes the lesson on, if there is one now.
pub(crate) fn main_action(cx: &Context) -> Option<(Message, Learn)> {
    let active = cx.game.lessons.active().filter(|active| !active.awaits_guess())?;
    let is_last = active.index + 1 == active.lesson.steps.len();
    match active.open_task() {
        None if is_last => active.lesson.next().map(|next| {
            (Message::new("learn-next-lesson").with("name", next.name()), Learn::Begin(next))
        }),
        // A last step that is only read has nothing else to mark it as done.
        Some(LessonTask::Read) if is_last => Some(("learn-finish".into(), Learn::Next)),
        None | Some(LessonTask::Read) => Some(("learn-next".into(), Learn::Next)),
        Some(
            LessonTask::Mark
            | LessonTask::Practise
            | LessonTask::Time(_)
            | LessonTask::Make(_)
            | LessonTask::Build(_),
        ) => Some(("learn-check".into(), Learn::Check)),
        Some(
            LessonTask::Quiz(_)
            | LessonTask::RunTo(_)
            | LessonTask::Rows(_)
            | LessonTask::TruthTable
            | LessonTask::Output(_),
        ) => None,
    }
}

/// A sheet has the main button at its foot instead, where it cannot scroll out of sight.
fn buttons(ui: &mut Ui, cx: &mut Context, active: &ActiveLesson) {
    if let Some(action) = main_action(cx).filter(|_| !cx.is_compact) {
        main_button(ui, cx, action);
    }
    let is_over = active.attempt.is_done && active.index + 1 == active.lesson.steps.len();
    if is_over && cx.wide_button(ui, "learn-leave").clicked() {
        cx.send(Learn::Leave);
    }
}

pub(crate) fn main_button(ui: &mut Ui, cx: &mut Context, (label, command): (Message, Learn)) {
    let words = cx.styled_text(label.clone(), (Role::Heading.font(), cx.colours.on_accent));
    let face = cx.atoms(vec![Atom::grow(), words.into(), Atom::grow()]);
    let size = vec2(ui.available_width(), ui.spacing().interact_size.y.max(36.0));
    let response = ui.add(Button::new(face).truncate().fill(cx.colours.accent).min_size(size));
    cx.name_button(&response, label);
    cx.paint_focus(ui, &response);
    if response.clicked() {
        cx.send(command);
    }
}
