//! Drawing by keyboard, while the board has the focus.

use egui::{Event, Key, Response};

use crate::game::{Look, Pointer};
use crate::pattern::Point;
use crate::ui::context::Context;
use crate::ui::widgets::keep_arrows;

/// Arrows move the cursor, and Enter does what a click would. Shift with an arrow does both.
pub(crate) fn steer(board: &Response, cx: &mut Context, cursor: &mut Option<Point>) {
    keep_arrows(board, true);
    let view = cx.view();
    let mut cell = view.board().wrap(cursor.unwrap_or_else(|| view.in_sight().centre()));
    for event in board.ctx.input(|input| input.events.clone()) {
        let Event::Key { key, pressed: true, repeat, modifiers, .. } = event else { continue };
        let (x, y) = match key {
            Key::ArrowLeft => (-1, 0),
            Key::ArrowRight => (1, 0),
            Key::ArrowUp => (0, -1),
            Key::ArrowDown => (0, 1),
            Key::Enter if !repeat => (0, 0),
            _ => continue,
        };
        let is_marking = cx.game.workspace.finding().marks.in_hand.is_some();
        if cx.editor().selection.is_some() && key != Key::Enter && !is_marking {
            cx.send(Pointer::Nudge(Point::new(x, y)));
        }
        cell = view.board().wrap(cell + Point::new(x, y));
        cx.send(Look::Reveal(cell));
        if key == Key::Enter || modifiers.shift {
            cx.send(Pointer::Tap(cell));
        }
    }
    *cursor = Some(cell);
}
