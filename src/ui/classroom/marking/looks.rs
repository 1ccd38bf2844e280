//! How outcomes, names and pupils' words look, on every page.

use egui::{Align, Color32, Label, Rect, Response, Ui, WidgetType, vec2};

use crate::game::Collect;
use crate::teaching::{Answer, HandInId, Outcome, Task, TaskKind};
use crate::text::Message;
use crate::ui::bidi::isolated;
use crate::ui::classroom::typed::cut_to_fit;
use crate::ui::context::Context;
use crate::ui::style::{Role, icon, paint_icon};
use crate::ui::widgets::clickable_row;
use crate::ui::words::{counted, name, verbatim};

/// Returns a sign, its colour, and the colour behind it. No two outcomes have the same sign.
fn look_of(cx: &Context, outcome: Outcome) -> (String, Color32, Color32) {
    let colours = cx.colours;
    let warned = colours.panel.lerp_to_gamma(colours.warning, 0.16);
    let (signs, colour, ground): (&[&str], _, _) = match outcome {
        Outcome::Right => (&[icon::CHECK], colours.accent, colours.chosen),
        Outcome::RightLater => {
            (&[icon::ARROW_CLOCKWISE, icon::CHECK], colours.accent, colours.control)
        }
        Outcome::Wrong => (&[icon::X], colours.warning, warned),
        Outcome::Skipped => (&[icon::MINUS], colours.quiet, colours.panel),
        Outcome::Words => (&[icon::PENCIL_SIMPLE], colours.text, colours.hovered),
        Outcome::Seen => (&[icon::EYE], colours.quiet, colours.panel),
        Outcome::Outdated => (&[icon::CLOCK_COUNTER_CLOCKWISE], colours.warning, colours.panel),
        Outcome::Unjudged => (&[icon::QUESTION], colours.warning, colours.panel),
        Outcome::Waiting => (&[icon::DOTS_THREE], colours.quiet, colours.panel),
    };
    (signs.concat(), colour, ground)
}

pub(super) fn paint_outcome(ui: &Ui, cx: &Context, rect: Rect, outcome: Outcome) {
    let (sign, colour, ground) = look_of(cx, outcome);
    ui.painter().rect_filled(rect, 5, ground);
    paint_icon(ui, rect.center(), &sign, (rect.height() - 5.0).min(17.0), colour);
}

/// Adds the sign of an outcome with its name.
pub(super) fn outcome_label(ui: &mut Ui, cx: &Context, outcome: Outcome, role: Role) {
    let (label, height) = (outcome.name(), role.font().size + 8.0);
    let sign = vec2(1.6 * height, height);
    let width = sign.x + 6.0 + cx.width_of(ui, label.clone(), role.font());
    let (rect, response) = ui.allocate_exact_size(vec2(width, height), egui::Sense::hover());
    paint_outcome(ui, cx, cx.leading(Align::Center).align_size_within_rect(sign, rect), outcome);
    cx.paint_in(ui, rect, cx.trailing(Align::Center), label.clone(), cx.look(role));
    cx.name_label(&response, label);
}

/// Adds a row that leads to another page, with a sign at its start and a note at its end.
pub(super) fn row(
    ui: &mut Ui,
    cx: &Context,
    outcome: Option<Outcome>,
    text: Message,
    note: Option<Message>,
) -> Response {
    let (rect, response) = clickable_row(ui, ui.spacing().interact_size.y.max(36.0));
    cx.paint_card(ui, &response, false);
    let (mut inside, start) = (rect.shrink2(vec2(8.0, 0.0)), cx.leading(Align::Center));
    let mut label = text.clone();
    if let Some(outcome) = outcome {
        paint_outcome(ui, cx, start.align_size_within_rect(vec2(38.0, 24.0), inside), outcome);
        let rest = vec2(inside.width() - 46.0, inside.height());
        inside = cx.trailing(Align::Center).align_size_within_rect(rest, inside);
        label = Message::new("marks-named").with("name", label).with("what", outcome.name());
    }
    let mut room = inside.width();
    if let Some(note) = note {
        let note = cut_to_fit(ui, cx, note, Role::Note.font(), room / 2.0);
        room -= cx.width_of(ui, note.clone(), Role::Note.font()) + 10.0;
        cx.paint_in(ui, inside, cx.trailing(Align::Center), note, cx.look(Role::Note));
    }
    let text = cut_to_fit(ui, cx, text, Role::Body.font(), room);
    cx.paint_in(ui, inside, start, text, cx.look(Role::Body));
    cx.name_button(&response, label);
    response
}

/// Adds a button that is as wide as its label.
pub(super) fn button(ui: &mut Ui, cx: &Context, label: &'static str) -> Response {
    cx.button(ui, label, cx.width_of(ui, label, Role::Body.font()) + 22.0)
}

/// Adds what a teacher or a pupil wrote, whole and with its line breaks.
pub(super) fn typed_text(ui: &mut Ui, cx: &Context, text: &str, role: Role) {
    for line in text.lines().filter(|line| !line.trim().is_empty()) {
        let line = line.replace(char::is_control, " ");
        let galley = cx.wrapped(ui, isolated(&line), cx.look(role), ui.available_width());
        name(&ui.add(Label::new(galley)), WidgetType::Label, &line);
    }
}

/// Puts an answer in a few words.
pub(super) fn answer_name(task: Option<&Task>, answer: &Answer) -> Message {
    match answer {
        Answer::Marks(cells) => counted("marks-cells-marked", cells.pattern().population()),
        Answer::Drawing(cells) => counted("marks-cells-drawn", cells.pattern().population()),
        Answer::Fate(ending) => ending.name(),
        Answer::Period(period) => Message::new("marks-period").with("period", *period),
        Answer::Choice(index) => match task.map(|task| &task.kind) {
            Some(TaskKind::Choose { options, .. }) if *index < options.len() => {
                verbatim(options[*index].replace('\n', " "))
            }
            _ => Message::new("marks-option").with("number", index.saturating_add(1)),
        },
        Answer::Words(words) => verbatim(words.trim().replace(char::is_control, " ")),
        Answer::Seen => Outcome::Seen.name(),
    }
}

/// Adds the buttons that mark words. Taking a mark back has its own, so a second click undoes nothing.
pub(super) fn word_marks(ui: &mut Ui, cx: &mut Context, id: HandInId, task: u32, now: Outcome) {
    const ROOM_FOR_ERASER: f32 = 60.0;
    ui.horizontal(|ui| {
        let width = ((ui.available_width() - ROOM_FOR_ERASER) / 2.0).min(104.0);
        for (is_right, label) in [(true, "marks-mark-right"), (false, "marks-mark-wrong")] {
            let is_chosen = now == if is_right { Outcome::Right } else { Outcome::Wrong };
            let button = cx.choice(ui, label, is_chosen, width);
            cx.on_click(button, Collect::MarkWords(id, task, Some(is_right)));
        }
        if matches!(now, Outcome::Right | Outcome::Wrong) {
            let button = cx.icon_button(ui, icon::ERASER, "marks-unmark");
            cx.on_click(button, Collect::MarkWords(id, task, None));
        }
    });
}
