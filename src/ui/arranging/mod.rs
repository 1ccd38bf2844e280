//! The card under the editor's bar, with the exact figures of what the pointer holds or measures.

mod card;
mod position;
mod ruler;
mod selection;

use egui::Rect;

use self::card::Card;
use self::position::{GhostFields, SelectionFields};
use self::selection::{AdvanceFields, RepeatFields};
use super::context::Context;
use super::input::hold_keys;
use super::pages::{Form, OpenForm};
use crate::game::{Arrange, Command, Pointer, Tool};

#[derive(Default)]
pub(crate) struct Forms {
    pub(crate) open: OpenForm,
    ghost: GhostFields,
    selection: SelectionFields,
    advance: AdvanceFields,
    repeat: RepeatFields,
}

impl Forms {
    /// Floats the card that is needed, and takes its height off `room`.
    pub(crate) fn show(&mut self, ctx: &egui::Context, cx: &mut Context, room: &mut Rect) {
        let editor = cx.editor();
        cx.form.is_typing = false;
        cx.form.wants_focus &= editor.holds_something() && !cx.is_for_fingers();
        cx.form.form.take_if(|form| *form == Form::Advance && editor.selection.is_none());
        if cx.form.wants_focus {
            hold_keys(ctx);
            ctx.request_repaint();
        }
        // The focus is for the card that the game has yet to open.
        if editor.repeat.is_none() && cx.commands.contains(&Arrange::PlanRepeat.into()) {
            return;
        }
        let card = Card { ctx, room };
        let selected = editor.selected().filter(|_| !editor.is_selecting());
        match (&editor.ghost, selected, cx.form.form) {
            _ if let Some(repeat) = &editor.repeat => self.repeat.show(card, cx, repeat),
            (Some(ghost), _, Some(Form::Position)) => self.ghost.show(card, cx, ghost),
            (_, Some(area), Some(Form::Position)) => self.selection.show(card, cx, area),
            (_, Some(_), Some(Form::Advance)) => self.advance.show(card, cx),
            (None, ..) if editor.tool == Tool::Ruler => ruler::show(card, cx),
            _ => cx.form.wants_focus = false,
        }
        // The click that left a field with a mistake in it must not act on the figure before.
        if cx.has_refused_text {
            let lands = |it: &Command| {
                matches!(it, Command::Pointer(Pointer::Place) | Command::Arrange(Arrange::Repeat))
            };
            cx.commands.retain(|it| !lands(it));
        }
    }
}
