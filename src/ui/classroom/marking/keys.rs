//! The keys of the table's pages. They are those of the board's actions of the same meaning.

use egui::{Event, Key};

use super::marking;
use crate::game::{Collect, MarksPage};
use crate::ui::actions::{
    Action, CANCEL, FIT, FULL_SCREEN, OPEN, PASTE, RESET, SAVE, START_OR_PAUSE, STEP, STEP_BACK,
    Shortcut, UNDO, ZOOM_IN, ZOOM_OUT,
};
use crate::ui::context::Context;

/// Returns the way out of a page.
pub(super) fn back_from(page: MarksPage) -> Collect {
    if page == MarksPage::Table { Collect::Close } else { Collect::Turn(MarksPage::Table) }
}

pub(super) fn handle(ctx: &egui::Context, cx: &mut Context, page: MarksPage) {
    if cx.dialog.is_some() || egui::Popup::is_any_open(ctx) {
        return;
    }
    let events = ctx.input(|input| input.events.clone());
    // A desktop sends the key as well as the text.
    let has_text = events.iter().any(|event| matches!(event, Event::Paste(_)));
    let has_focus = ctx.memory(|memory| memory.focused().is_some());
    for event in events {
        let (pressed, repeat) = match event {
            Event::Paste(text) => {
                cx.send(Collect::PasteText(text));
                continue;
            }
            Event::Key { key: Key::Space | Key::Enter, .. } if has_focus => continue,
            Event::Key { key, physical_key, pressed: true, repeat, modifiers } => {
                (Shortcut::pressed(key, physical_key, modifiers), repeat)
            }
            _ => continue,
        };
        let is_for = |action: &Action| cx.keymap.keys(action).any(|it| Some(it) == pressed);
        let own = [
            (&CANCEL, Some(back_from(page))),
            (&PASTE, (!has_text).then_some(Collect::Paste)),
            (&OPEN, Some(Collect::ChooseFiles)),
            (&SAVE, (!marking(cx).table().rows.is_empty()).then_some(Collect::Export)),
            (&UNDO, Some(Collect::Undo)),
        ];
        let command = own.into_iter().find(|(action, _)| is_for(action)).and_then(|it| it.1);
        let of_board = [&START_OR_PAUSE, &STEP, &STEP_BACK, &RESET, &FIT, &ZOOM_IN, &ZOOM_OUT];
        let of_board = of_board.into_iter().filter(|_| marking(cx).is_replaying());
        let action = of_board.chain([&FULL_SCREEN]).find(|action| is_for(action));
        cx.send_some(command.filter(|_| !repeat));
        if let Some(action) = action.filter(|action| action.repeats || !repeat) {
            (action.perform)(cx);
        }
    }
}
