//! What the pointer holds and does: drawing, selecting and stamping.

mod clipboard;
mod ghost;
mod pen;
mod preview;
mod selection;

use std::sync::Arc;

pub(super) use clipboard::Clipboard;
pub use ghost::{Ghost, Landing};
pub use pen::{Pen, Shape};
pub use preview::Preview;
pub use selection::Selection;

use super::{Look, Notice, Pointer, Session};
use crate::pattern::{Pattern, Point, Rect, State};
use crate::raster::Overlay;
use crate::rule::States;

/// Further out than this on the plane, a flick of the pointer would draw millions of cells.
const LARGEST_BLOCK_TO_DRAW_IN: u64 = 16;

/// What dragging on the board does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Draw,
    Select,
    Pan,
    /// It explains the cell that it points at.
    Why,
}

#[derive(Default)]
pub struct Hand {
    pub tool: Tool,
    pub pen: Pen,
    /// While there is one, it takes the tool's place.
    pub ghost: Option<Ghost>,
    pub landing: Landing,
    pub selection: Option<Selection>,
    /// The first corner of a selection that is being made by two taps.
    pub corner: Option<Point>,
    pub preview: Preview,
    pub over: Option<Point>,
    /// The cell that the Why tool explains while the pointer is away.
    pub pinned: Option<Point>,
    /// What is drawn, and the states that it was chosen from.
    state: Option<(State, States)>,
    gesture: Option<Gesture>,
}

/// What happens between a press and its release.
enum Gesture {
    Stroke {
        last: Point,
        state: State,
    },
    /// It lands on the release.
    Shape {
        from: Point,
        cells: Arc<Pattern>,
    },
    Marking {
        from: Point,
    },
    /// The selection, which lands at `to` on the release.
    Carrying {
        from: Point,
        to: Rect,
        cells: Arc<Pattern>,
    },
}

impl Hand {
    /// The run holds still meanwhile.
    pub fn is_dragging(&self) -> bool {
        self.gesture.is_some()
    }

    pub fn is_marking(&self) -> bool {
        matches!(self.gesture, Some(Gesture::Marking { .. }))
    }

    /// Where the selection is, or is being dragged to.
    pub fn selected(&self) -> Option<Rect> {
        match self.gesture {
            Some(Gesture::Carrying { to, .. }) => Some(to),
            _ => self.selection.as_ref().map(|selection| selection.area),
        }
    }

    /// Whether turning and nudging have something to act on.
    pub fn holds_something(&self) -> bool {
        self.ghost.is_some() || self.selection.is_some()
    }

    /// Where the cells that are being dragged came from.
    pub(super) fn vacated(&self) -> Option<Rect> {
        let is_carrying = matches!(self.gesture, Some(Gesture::Carrying { .. }));
        self.selection.as_ref().filter(|_| is_carrying).map(|selection| selection.area)
    }
}

impl Session {
    pub(super) fn point(&mut self, command: Pointer) {
        if !matches!(command, Pointer::MoveTo(_) | Pointer::Abort) {
            self.release();
        }
        let has_ghost = self.hand.ghost.is_some();
        match command {
            Pointer::Choose(tool) => self.choose(tool),
            Pointer::ChooseState(state) => {
                self.hand.state = Some((state, self.board.setup().rule.states()));
                self.choose(Tool::Draw);
            }
            Pointer::ChoosePen(pen) => {
                self.hand.pen = pen;
                self.choose(Tool::Draw);
            }
            Pointer::PickUp(entry) => self.pick_up(entry.into(), false),
            Pointer::Turn(transform) if has_ghost => self.turn_ghost(transform),
            Pointer::Turn(transform) => self.turn_selection(transform),
            Pointer::Nudge(by) if has_ghost => self.nudge_ghost(by),
            Pointer::Nudge(by) => self.nudge_selection(by),
            Pointer::ShiftPhase(by) => self.shift_phase(by),
            Pointer::SetLanding(landing) => self.hand.landing = landing,
            Pointer::SetPreview(generations) => self.hand.preview = Preview::of(generations),
            Pointer::Place => self.land(),
            Pointer::Cancel if has_ghost => {
                self.hand.ghost = None;
                self.notices.dismiss("made-for-other-rule");
            }
            Pointer::Cancel => self.set_selection(None),
            Pointer::MoveTo(cell) => self.move_to(cell),
            Pointer::Press(cell) | Pointer::Tap(cell)
                if !has_ghost && self.hand.tool == Tool::Why =>
            {
                (self.hand.over, self.hand.pinned) = (Some(cell), Some(cell))
            }
            Pointer::Press(cell) if has_ghost || self.hand.tool != Tool::Pan => self.press(cell),
            Pointer::Press(cell) => self.hand.over = Some(cell),
            Pointer::Tap(cell) if !has_ghost && self.hand.tool == Tool::Select => {
                self.mark_corner(cell)
            }
            Pointer::Tap(cell) => {
                self.press(cell);
                self.release();
            }
            Pointer::Abort => match self.hand.gesture.take() {
                Some(Gesture::Stroke { .. }) => self.board.abort_stroke(),
                Some(Gesture::Marking { .. }) => self.set_selection(None),
                _ => {}
            },
            Pointer::Release => {}
        }
    }

    /// Panning keeps the selection, because a finger may need it to get somewhere.
    fn choose(&mut self, tool: Tool) {
        (self.hand.tool, self.hand.ghost, self.hand.pinned) = (tool, None, None);
        if matches!(tool, Tool::Draw | Tool::Why) {
            self.set_selection(None);
        }
    }

    pub fn state_to_draw(&self) -> State {
        let states = self.board.setup().rule.states();
        self.hand
            .state
            .filter(|chosen| chosen.1 == states)
            .map_or(1, |(state, _)| state.clamp(1, states.last()))
    }

    fn press(&mut self, cell: Point) {
        self.move_to(Some(cell));
        if self.hand.ghost.is_none() && self.hand.tool == Tool::Select {
            self.grab_or_mark(cell);
        } else if self.board.is_vast() && self.view.scale().block > LARGEST_BLOCK_TO_DRAW_IN {
            self.notices.show(
                Notice::brief("notice-too-far-to-draw")
                    .offering("offer-zoom-here", Look::CloseUp(cell)),
            );
        } else if self.hand.ghost.is_none() {
            self.put_pen_down(cell);
        } else if self.board.area().contains(cell) {
            self.land();
        }
    }

    fn move_to(&mut self, cell: Option<Point>) {
        let has_moved = std::mem::replace(&mut self.hand.over, cell) != cell;
        let Some(cell) = cell.filter(|_| has_moved) else { return };
        match self.hand.gesture {
            Some(Gesture::Stroke { .. } | Gesture::Shape { .. }) => self.drag_pen(cell),
            Some(Gesture::Marking { from }) => self.mark(from, cell),
            Some(Gesture::Carrying { .. }) => self.carry(cell),
            None => self.aim_ghost(cell),
        }
    }

    pub(super) fn release(&mut self) {
        match self.hand.gesture.take() {
            Some(Gesture::Shape { cells, .. }) => self.draw_shape(&cells),
            Some(Gesture::Carrying { to, .. }) => self.move_selection(to),
            Some(Gesture::Stroke { .. }) => {}
            Some(Gesture::Marking { .. }) | None => return,
        }
        self.board.end_step();
    }

    /// Catches up with whatever has happened to the board.
    pub(super) fn refresh_hand(&mut self) {
        self.refresh_ghost();
        self.refresh_selection();
    }

    /// The cells that are not on the board yet.
    pub(super) fn floating_cells(&self) -> Option<Overlay> {
        let (cells, offset) = match (&self.hand.gesture, self.hand.vacated()) {
            (Some(Gesture::Shape { cells, .. }), _) => (cells, Point::ORIGIN),
            (Some(Gesture::Carrying { to, cells, .. }), Some(from)) => {
                (cells, to.corner() - from.corner())
            }
            _ => return self.ghost_overlay(),
        };
        Some(Overlay { cells: cells.clone(), offsets: vec![offset] })
    }
}
