//! The buttons that start and stop a search, and take or pass over its finds.

use egui::{Atom, Button, Response, Ui, vec2};

use crate::game::{BoardSearch, FindGoal, Finding, SearchStatus, Standing};
use crate::ui::actions::{Action, CANCEL, PLACE};
use crate::ui::context::Context;
use crate::ui::input::allow_repeats;
use crate::ui::mirror::share_of_row;
use crate::ui::style::Role;

pub(super) fn height(ui: &Ui) -> f32 {
    ui.spacing().interact_size.y.max(36.0)
}

/// Adds a button of the panel's main row. The one that comes first in it is filled.
fn button(
    ui: &mut Ui,
    cx: &Context,
    label: &'static str,
    (is_main, is_enabled): (bool, bool),
    width: f32,
) -> Response {
    let is_filled = is_main && is_enabled;
    let (font, colour) =
        if is_filled { (Role::Heading.font(), cx.colours.on_accent) } else { cx.look(Role::Body) };
    ui.spacing_mut().button_padding.x = 2.0;
    let font = cx.fitted(ui, &label.into(), font, width - 8.0);
    let face =
        cx.atoms(vec![Atom::grow(), cx.styled_text(label, (font, colour)).into(), Atom::grow()]);
    let button = Button::new(face).gap(0.0).min_size(vec2(width, height(ui)));
    let response =
        ui.add_enabled(is_enabled, if is_filled { button.fill(cx.colours.accent) } else { button });
    cx.name_button(&response, label);
    cx.paint_focus(ui, &response);
    response
}

/// Gives a button a tooltip with the key that does the same.
fn with_key(cx: &Context, button: Response, action: &Action, about: &'static str) -> Response {
    cx.explain(button, cx.tooltip_of(action, about))
}

fn stop(ui: &mut Ui, cx: &mut Context, width: f32) {
    let stop = button(ui, cx, "find-stop", (false, true), width);
    cx.on_click(with_key(cx, stop, &CANCEL, "find-stop"), Finding::Stop);
}

pub(super) fn search_or_stop(ui: &mut Ui, cx: &mut Context) {
    let (workspace, finding) = (cx.game.workspace, cx.game.workspace.finding());
    ui.horizontal(|ui| {
        let width = ui.available_width();
        if finding.is_searching() {
            return stop(ui, cx, width);
        }
        // A board that runs has not been checked, and is paused first.
        let is_enabled = finding.refusal().is_none() || workspace.is_running();
        let is_main = finding.search().is_none_or(|it| it.standing != Standing::Current);
        let label = if finding.search().is_some() { "find-search-again" } else { "find-search" };
        cx.on_click(button(ui, cx, label, (is_main, is_enabled), width), Finding::Search);
    });
}

pub(super) fn can_go_on(search: &BoardSearch) -> bool {
    matches!(search.status, SearchStatus::OutOfTime | SearchStatus::Stopped)
}

/// If the row `is_alone`, it also has the way to stop, to start again, or back to the question.
pub(super) fn for_answer(ui: &mut Ui, cx: &mut Context, search: &BoardSearch, is_alone: bool) {
    let is_busy = search.status == SearchStatus::Busy;
    if search.standing != Standing::Current || (is_busy && search.finds.is_empty()) {
        if is_alone {
            search_or_stop(ui, cx);
        }
        return;
    }
    ui.horizontal(|ui| {
        if search.finds.is_empty() {
            let (label, command) = match can_go_on(search) {
                true => ("find-go-on", Finding::GoOn),
                false => ("find-back", Finding::Forget),
            };
            let width = ui.available_width();
            return cx.on_click(button(ui, cx, label, (true, true), width), command);
        }
        let is_placing = search.options().goal == FindGoal::Placements;
        let width = share_of_row(ui, if is_placing { 2 } else { 3 });
        let can_take = cx.game.workspace.finding().can_take();
        let take = button(ui, cx, "find-take", (true, can_take), width);
        cx.on_click(with_key(cx, take, &PLACE, "find-take-about"), Finding::Take);
        let rest = ui.available_width();
        if is_busy && is_alone {
            return stop(ui, cx, rest);
        } else if can_go_on(search) && is_placing {
            return cx.on_click(button(ui, cx, "find-go-on", (false, true), rest), Finding::GoOn);
        }
        let another =
            button(ui, cx, "find-another", (false, !is_busy && search.has_another()), width);
        allow_repeats(&another, "find-another");
        cx.on_click(cx.explain(another, "find-another-about"), Finding::Another);
        if !is_placing {
            let is_enabled = !is_busy && search.may_have_smaller();
            let smaller = button(ui, cx, "find-smaller", (false, is_enabled), width);
            allow_repeats(&smaller, "find-smaller");
            cx.on_click(cx.explain(smaller, "find-smaller-about"), Finding::Smaller);
        }
    });
}
