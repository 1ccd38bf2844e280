//! The row above the board: the menu, Undo, and between them and the far end whatever is to be said.

use egui::{Panel, Rect, Ui};

use super::row::{BUTTON, Face, Row, captioned};
use super::{held, menu, status};
use crate::game::{Command, Notice};
use crate::text::Message;
use crate::ui::actions::{Action, REDO, REDO_IN_LAB, UNDO, UNDO_IN_LAB};
use crate::ui::context::Context;
use crate::ui::{notices, sharing};

const HEIGHT: f32 = 48.0;
/// From this width on, buttons are wider, and Redo is there even with nothing to redo.
const ROOMY_FROM: f32 = 600.0;
const ROOMY_BUTTON: f32 = 50.0;
const STATUS_WIDTH: f32 = 230.0;
/// Words go beside the status if they get this much room there, and otherwise in its place.
const NARROWEST_WORDS: f32 = 140.0;

pub(super) fn show(ui: &mut Ui, cx: &mut Context) {
    Row::show(ui, cx, Panel::top("top-row").exact_size(HEIGHT), contents);
}

fn contents(ui: &mut Ui, cx: &mut Context, mut row: Row) {
    let is_roomy = row.rest.width() >= ROOMY_FROM;
    let width = if is_roomy { ROOMY_BUTTON } else { BUTTON };
    let is_in_lab = cx.game.lab.is_open();
    menu::show(ui, cx, row.take(width));
    let [undo, redo]: [&Action; 2] =
        if is_in_lab { [&UNDO_IN_LAB, &REDO_IN_LAB] } else { [&UNDO, &REDO] };
    Face::of(&UNDO).perform(ui, cx, row.take(width), undo);
    let bar = held::Bar::needed(cx, is_roomy).filter(|_| !is_in_lab);
    // It comes after Undo, so that Undo stays under the finger when it appears.
    if is_roomy || (bar.is_none() && (redo.is_enabled)(cx.game)) {
        Face::of(&REDO).perform(ui, cx, row.take(width), redo);
    }
    row.take(6.0);
    if is_in_lab {
        return status::of_experiment(ui, cx, row.rest);
    }
    let words = match bar {
        Some(bar) => bar.show(ui, cx, &mut row, width),
        None => {
            captioned(ui, cx, row.take_last(width), sharing::link_action(cx), "compact-share");
            Vec::new()
        }
    };
    row.take_last(2.0);
    middle(ui, cx, row, words);
}

/// Shows the status, and the editor's words or a notice, as far as there is room.
fn middle(ui: &mut Ui, cx: &mut Context, mut row: Row, words: Vec<Message>) {
    let whole = row.rest;
    if whole.width() >= STATUS_WIDTH + NARROWEST_WORDS {
        let (for_status, beside) = (row.take(STATUS_WIDTH), row.rest);
        let is_taken = notices::dock(ui, cx, beside) || say_one(ui, cx, beside, &words);
        if is_taken {
            status::show(ui, cx, for_status);
        } else if !passing_notice(ui, cx, whole, true) {
            status::show(ui, cx, whole);
        }
    } else if !passing_notice(ui, cx, whole, words.is_empty()) {
        match words.is_empty() {
            true => status::show(ui, cx, whole),
            false => _ = say_one(ui, cx, whole, &words),
        }
    }
}

/// Shows the first of these wordings that fits, and says whether one did.
fn say_one(ui: &Ui, cx: &Context, rect: Rect, words: &[Message]) -> bool {
    words.iter().any(|words| status::say(ui, cx, rect, words.clone()).is_some())
}

/// A short notice that will go by itself takes the status's place. Says whether one did.
fn passing_notice(ui: &Ui, cx: &mut Context, rect: Rect, names_rule: bool) -> bool {
    for banner in notices::latest_first(cx) {
        let is_passing = banner.is_brief() || banner.notice == Notice::Welcome;
        if is_passing
            && notices::needs_no_buttons(banner)
            && let Some(response) = status::announce(ui, cx, rect, banner.message(), names_rule)
        {
            cx.docked_notice = Some(&banner.notice);
            cx.on_click(response, Command::Dismiss(banner.notice.clone()));
            return true;
        }
    }
    false
}
