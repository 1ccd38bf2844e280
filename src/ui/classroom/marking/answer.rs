//! One answer: the pupil's board, and beside it the verdict and its reason.

use egui::{Align2, Frame, Painter, Panel, Rect, StrokeKind, Ui, vec2};

use super::looks::{answer_name, outcome_label, typed_text, word_marks};
use super::{marking, panel_frame, text_page};
use crate::game::{Collect, MarksPage};
use crate::teaching::{
    Answer, Objection, Outcome, PosedTask, Review, Solution, Task, TaskKind, Verdict,
};
use crate::text::Message;
use crate::ui::actions::{FIT, RESET, START_OR_PAUSE, STEP, STEP_BACK};
use crate::ui::board::BoardInput;
use crate::ui::cell_places::{place, place_of_area};
use crate::ui::context::Context;
use crate::ui::form::{start_button, start_button_size};
use crate::ui::mirror::share_of_row;
use crate::ui::screen::Shape;
use crate::ui::side::sheet_width;
use crate::ui::style::{FLOAT_MARGIN, Role, colour_of, strong_font};
use crate::ui::widgets::Detail;
use crate::ui::words::counted;

/// Upright, the words take this share of the height.
const WORDS_SHARE: f32 = 0.42;
const MOST_LISTED: usize = 60;

/// Returns the place where a notice hides least.
pub(super) fn show(
    ui: &mut Ui,
    cx: &mut Context,
    page: MarksPage,
    board: &mut BoardInput,
    is_occupied: bool,
) -> Rect {
    let words = |ui: &mut Ui, cx: &mut Context| _ = words(ui, cx, page);
    if !marking(cx).is_replaying() {
        return text_page(ui, cx, page, words);
    }
    let room = ui.available_size();
    let panel = match cx.shape {
        Shape::Upright => Panel::bottom("marks words").exact_size((WORDS_SHARE * room.y).round()),
        _ if cx.is_mirrored => Panel::left("marks words").exact_size(sheet_width(room.x)),
        _ => Panel::right("marks words").exact_size(sheet_width(room.x)),
    };
    let panel = panel.frame(Frame::new().fill(cx.colours.panel)).resizable(false);
    let words = panel.show(ui, |ui| text_page(ui, cx, page, words)).inner;
    Panel::bottom("marks controls").frame(panel_frame(cx)).resizable(false).show(ui, |ui| {
        // The arrows follow the timeline, which runs left to right in every language.
        ui.with_layout(egui::Layout::top_down(egui::Align::LEFT), |ui| {
            ui.horizontal(|ui| controls(ui, cx));
        });
    });
    let canvas = ui.available_rect_before_wrap();
    board.show(ui, cx, canvas.shrink(FLOAT_MARGIN), is_occupied);
    if let Some(review) = marking(cx).review() {
        paint_answer(&ui.painter_at(canvas), cx, review);
    }
    words
}

fn controls(ui: &mut Ui, cx: &mut Context) {
    let spacing = ui.spacing_mut();
    (spacing.interact_size.y, spacing.button_padding.x) = (spacing.interact_size.y.max(36.0), 2.0);
    spacing.item_spacing.x = 4.0;
    let detail = if ui.available_width() > 520.0 { Detail::Label } else { Detail::Icon };
    cx.action_button(ui, &RESET, Detail::Icon);
    cx.action_button(ui, &STEP_BACK, Detail::Icon);
    let is_running = cx.game.workspace.is_running();
    start_button(ui, cx, &START_OR_PAUSE, is_running, start_button_size(detail));
    cx.action_button(ui, &STEP, Detail::Icon);
    cx.action_button(ui, &FIT, Detail::Icon);
    ui.add_space(6.0);
    let generation = counted("marks-generation", cx.board().generation());
    let font = cx.fitted(ui, &generation, Role::Heading.font(), ui.available_width());
    cx.styled_label(ui, generation, (font, cx.colours.text));
}

fn paint_answer(painter: &Painter, cx: &Context, review: &Review) {
    let view = cx.view();
    if let Some(Ok(posed)) = &review.posed
        && let TaskKind::Make(goal) = &posed.task.kind
        && let Some(area) = goal.within
    {
        let stroke = (1.5, cx.colours.warning);
        painter.rect_stroke(place_of_area(view, area), 0, stroke, StrokeKind::Outside);
    }
    let Some(Answer::Marks(marks)) = &review.answer else { return };
    let (side, board) = (view.cell_points() as f32, colour_of(cx.palette().board));
    for cell in marks.pattern().cells() {
        let middle = place(view, cell).center();
        painter.circle(middle, side * 0.22, cx.colours.warning, (side * 0.05, board));
    }
    for (number, &cell) in (1..).zip(&review.wrong_cells) {
        let (rect, size) = (place(view, cell), (side * 0.22).clamp(9.0, 16.0).round());
        // The darker line keeps the frame in sight on a live cell.
        painter.rect_stroke(rect, 0, (5.0, board), StrokeKind::Inside);
        painter.rect_stroke(rect.shrink(1.0), 0, (2.0, cx.colours.text), StrokeKind::Inside);
        if number <= review.mistakes.len().min(MOST_LISTED) {
            let (middle, font) = (rect.min + vec2(size, size) * 0.85, strong_font(size));
            painter.circle_filled(middle, size * 0.75, cx.colours.text);
            painter.text(middle, Align2::CENTER_CENTER, number, font, cx.colours.panel);
        }
    }
}

fn words(ui: &mut Ui, cx: &mut Context, page: MarksPage) -> Option<()> {
    let MarksPage::Answer { hand_in, task: id, of_first_try } = page else { return None };
    let table = marking(cx).table();
    let (row, column) = table.row(hand_in).zip(table.column(id))?;
    let (task, outcome) = (&table.set.tasks[column], row.outcomes[column]);
    cx.label(ui, table.heading(column), Role::Heading);
    outcome_label(ui, cx, outcome, Role::Heading);
    if !row.counts {
        cx.label(ui, counted("marks-another-counts", row.namesakes), Role::Warning);
    }
    if row.hand_in.answers.response_to(task).is_some_and(|it| it.first_try.is_some()) {
        ui.horizontal(|ui| {
            let width = share_of_row(ui, 2);
            for (first, label) in [(true, "marks-first-try"), (false, "marks-last-try")] {
                let other = MarksPage::Answer { hand_in, task: id, of_first_try: first };
                let button = cx.choice(ui, label, first == of_first_try, width);
                cx.on_click(button, Collect::Turn(other));
            }
        });
    }
    let review = marking(cx).review()?;
    match &review.answer {
        Some(Answer::Words(words)) => typed_text(ui, cx, words, Role::Body),
        Some(Answer::Seen) | None => {}
        Some(answer) => {
            let answer = answer_name((!review.is_outdated).then_some(task), answer);
            cx.label(ui, Message::new("marks-answered").with("answer", answer), Role::Body);
        }
    }
    if row.hand_in.words_for(task).is_some_and(|it| !it.is_empty()) && task.kind == TaskKind::Write
    {
        word_marks(ui, cx, hand_in, id, outcome);
    }
    match &review.posed {
        _ if review.is_outdated => _ = cx.label(ui, "marks-outdated-about", Role::Problem),
        Some(Err(flaw)) => _ = cx.label(ui, flaw.clone(), Role::Problem),
        Some(Ok(posed)) if review.is_done() => reasons(ui, cx, task, posed, review),
        _ => _ = cx.label(ui, "learn-checking", Role::Quiet),
    }
    if outcome != Outcome::Outdated && !task.instruction.trim().is_empty() {
        ui.separator();
        typed_text(ui, cx, &task.instruction, Role::Quiet);
    }
    Some(())
}

fn reasons(ui: &mut Ui, cx: &Context, task: &Task, posed: &PosedTask, review: &Review) {
    let solution = match (&task.kind, &posed.solution) {
        (_, Solution::Fate(fate)) => Some(fate.describe()),
        (TaskKind::Choose { right, .. }, _) => {
            Some(answer_name(Some(task), &Answer::Choice(*right)))
        }
        _ => None,
    };
    if let Some(solution) = solution {
        cx.label(ui, Message::new("marks-the-answer").with("answer", solution), Role::Body);
    }
    if let Some(Verdict::Wrong(objection)) = &review.verdict
        && let Some(reason) = for_the_teacher(objection)
    {
        cx.label(ui, reason, Role::Problem);
    }
    for (number, mistake) in (1usize..).zip(&review.mistakes).take(MOST_LISTED) {
        let key = if mistake.is_marked { "marks-mistake-marked" } else { "marks-mistake-missed" };
        let text = Message::new(key).with("number", number).with("reason", mistake.reason.clone());
        cx.label(ui, text, Role::Small);
    }
}

/// An objection tells the pupil what to do next. The teacher is told only what is wrong.
fn for_the_teacher(objection: &Objection) -> Option<Message> {
    let about = |key, fate: &Message| Message::new(key).with("fate", fate.clone());
    Some(match objection {
        Objection::NotThat => return None,
        Objection::OtherFate { fate } => about("marks-other-fate", fate),
        Objection::NotAtOnce { fate } => about("marks-not-at-once", fate),
        Objection::FateEarly { fate } => about("marks-fate-early", fate),
        Objection::FateLate { fate } => about("marks-fate-late", fate),
        Objection::TooMany { count, max } => {
            counted("marks-too-many-cells", *count).with("max", *max)
        }
        Objection::TooFew { count, min } => {
            counted("marks-too-few-cells", *count).with("min", *min)
        }
        Objection::NotExactly { count, min } => {
            counted("marks-not-exactly", *count).with("min", *min)
        }
        Objection::OutsideArea | Objection::OutsideFrames => "marks-outside".into(),
        Objection::GivenRemoved | Objection::LeaveAlone => "marks-given-changed".into(),
        Objection::Fault { fault } => fault.clone(),
        other => other.clone().into(),
    })
}
