//! The row under the board: the tools, running, and the button that opens the sheet.

use egui::{Panel, Rect, Ui};

use super::row::{BUTTON, Emphasis, Face, Row, button, captioned, paint_caret};
use crate::game::Tool;
use crate::game::lab::ExperimentKind;
use crate::ui::actions::{
    Action, CLEAR, DRAW, FIT, NEW_LITTER, PAN, PENS, RANDOM, RESET, RESTART_EXPERIMENT, ROLL_SEED,
    RUN_EXPERIMENT, SELECT, START_OR_PAUSE, STEP, STEP_BACK, TO_ANCESTOR, WHY,
};
use crate::ui::context::Context;
use crate::ui::editor_bar::pen_icon;
use crate::ui::input::allow_repeats;
use crate::ui::style::icon;
use crate::ui::widgets::row_space;

const HEIGHT: f32 = 56.0;
const LOW_HEIGHT: f32 = 48.0;
/// From this width on, each tool has a button of its own.
const ALL_TOOLS_FROM: f32 = 600.0;
const WIDEST_BUTTON: f32 = 62.0;
/// Start is up to this many buttons wide.
const START_SPAN: f32 = 1.6;
const TOOLS: [(&Action, Tool); 4] =
    [(&DRAW, Tool::Draw), (&SELECT, Tool::Select), (&PAN, Tool::Pan), (&WHY, Tool::Why)];

/// Says whether the sheet's button was pressed.
pub(super) fn show(ui: &mut Ui, cx: &mut Context, is_sheet_open: bool) -> bool {
    let panel = Panel::bottom("controls").exact_size(if cx.is_low { LOW_HEIGHT } else { HEIGHT });
    Row::show(ui, cx, panel, |ui, cx, row| {
        let place = if cx.game.lab.is_open() { lab(ui, cx, row) } else { board(ui, cx, row) };
        sheet_button(ui, cx, place, is_sheet_open)
    })
}

/// Returns the widths of an ordinary button and of Start, in a row that has Start and `others`.
fn widths(row: &Row, others: f32, widest: f32) -> (f32, f32) {
    let room = row.rest.width();
    let least = BUTTON.min(room / (others + 1.0));
    let width = (room / (others + START_SPAN)).min(widest).max(least);
    (width, (room - others * width).min(START_SPAN * width))
}

/// Returns the place that it has left for the sheet's button.
fn board(ui: &mut Ui, cx: &mut Context, mut row: Row) -> Rect {
    let has_all_tools = row.rest.width() >= ALL_TOOLS_FROM;
    let others = if has_all_tools { 11.0 } else { 7.0 };
    let (width, start_width) = widths(&row, others, WIDEST_BUTTON);
    let gap = (row.rest.width() - others * width - start_width) / 2.0;
    if has_all_tools {
        TOOLS.into_iter().for_each(|tool| tool_button(ui, cx, row.take(width), tool));
    } else {
        tools_menu(ui, cx, row.take(width));
    }
    row.take(gap);
    // Their arrows follow the timeline, which runs left to right in every language.
    let mut time = row.take(3.0 * width + start_width);
    let mut next = |width: f32| {
        let place;
        (place, time) = time.split_left_right_at_x(time.left() + width);
        place
    };
    button(ui, cx, next(width), &RESET);
    button(ui, cx, next(width), &STEP_BACK);
    start_button(ui, cx, next(start_width), &START_OR_PAUSE, cx.game.workspace.is_running());
    let step = Face::new(STEP.icon, "compact-step").with(Emphasis::chosen_if(cx.has_step_size()));
    step.perform(ui, cx, next(width), &STEP);
    row.take(gap);
    for action in [&RANDOM, &CLEAR].into_iter().chain(has_all_tools.then_some(&FIT)) {
        button(ui, cx, row.take(width), action);
    }
    row.rest
}

fn lab(ui: &mut Ui, cx: &mut Context, mut row: Row) -> Rect {
    let lab = cx.game.lab;
    let is_breeding = lab.experiment == ExperimentKind::Breeding;
    let others = if is_breeding { 5.0 } else { 3.0 };
    let (width, start_width) = widths(&row, others, 1.4 * WIDEST_BUTTON);
    let for_the_sheet = row.take_last(width);
    let has_start = !is_breeding || lab.can_run();
    let spare =
        row.rest.width() - (others - 1.0) * width - if has_start { start_width } else { 0.0 };
    row.take(((spare + width) / 2.0).min(spare));
    button(ui, cx, row.take(width), &RESTART_EXPERIMENT);
    if is_breeding {
        button(ui, cx, row.take(width), &TO_ANCESTOR);
        captioned(ui, cx, row.take(width), &NEW_LITTER, "compact-litter");
    }
    if has_start {
        let run = Action { is_enabled: |game| game.lab.can_run(), ..RUN_EXPERIMENT };
        start_button(ui, cx, row.take(start_width), &run, lab.is_running());
    }
    button(ui, cx, row.take(width), &ROLL_SEED);
    for_the_sheet
}

fn start_button(ui: &mut Ui, cx: &mut Context, rect: Rect, action: &Action, is_running: bool) {
    let (icon, label) = if is_running { (icon::PAUSE, "pause") } else { (icon::PLAY, "start") };
    Face::new(icon, label).with(Emphasis::Filled).perform_as(ui, cx, rect, action, label);
}

/// In a lesson it leads back to the lesson's words, and says so.
fn sheet_button(ui: &Ui, cx: &Context, rect: Rect, is_open: bool) -> bool {
    let has_lesson = cx.game.lessons.active().is_some() && !cx.game.lab.is_open();
    let face = match is_open {
        true => Face::new(icon::X, "compact-hide"),
        false if has_lesson => Face::new(icon::GRADUATION_CAP, "compact-lesson"),
        false if cx.edits_a_task() => Face::new(icon::GRADUATION_CAP, "author-task"),
        false => Face::new(icon::COMPASS, "compact-explore"),
    };
    let response =
        face.with(Emphasis::chosen_if(is_open || has_lesson)).show(ui, cx, rect, "sheet-unfold");
    let label = if is_open { "sheet-fold" } else { "sheet-unfold" };
    cx.name_button(&response, label);
    cx.explain(response, label).clicked()
}

fn tool_face(cx: &Context, (action, tool): (&Action, Tool)) -> Face {
    let editor = cx.editor();
    let icon = if tool == Tool::Draw { pen_icon(editor.pen) } else { action.icon };
    let is_chosen = editor.ghost.is_none() && editor.tool == tool;
    Face::new(icon, action.label).with(Emphasis::chosen_if(is_chosen))
}

fn tool_button(ui: &mut Ui, cx: &mut Context, rect: Rect, (action, tool): (&Action, Tool)) {
    let face = tool_face(cx, (action, tool));
    let opens_pens = tool == Tool::Draw && face.emphasis == Emphasis::Chosen;
    let perform = if opens_pens { PENS.perform } else { action.perform };
    face.perform(ui, cx, rect, &Action { perform, ..*action });
    if tool == Tool::Draw {
        paint_caret(ui, cx, rect);
    }
}

/// Shows the tool that is in use, and opens a strip with all of them.
fn tools_menu(ui: &Ui, cx: &mut Context, rect: Rect) {
    const WIDTH: f32 = 52.0;
    let in_use = TOOLS.into_iter().find(|&(_, tool)| tool == cx.editor().tool);
    let response = tool_face(cx, in_use.unwrap_or(TOOLS[0])).show(ui, cx, rect, "help-tools");
    paint_caret(ui, cx, rect);
    allow_repeats(&response, "help-tools");
    cx.popup(&response, 6.0 * WIDTH, |ui, cx| {
        let mut row = Row::new(cx, row_space(ui, WIDTH));
        for tool in TOOLS {
            tool_face(cx, tool).perform(ui, cx, row.take(WIDTH), tool.0);
        }
        Face::new(icon::LINE_SEGMENT, "compact-pens").perform(ui, cx, row.take(WIDTH), &PENS);
        button(ui, cx, row.take(WIDTH), &FIT);
    });
}
