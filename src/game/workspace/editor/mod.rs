//! What the pointer holds and does: drawing, selecting and stamping.

mod advance;
mod frames;
mod ghost;
mod pen;
mod position;
mod preview;
mod repeat;
mod ruler;
mod running;
mod selection;
mod stamping;

use std::sync::Arc;
use std::time::Duration;

pub(crate) use frames::Frames;
pub(crate) use ghost::Ghost;
pub(crate) use repeat::Repeat;
pub(crate) use ruler::Ruler;
pub(crate) use selection::WIDEST_FILL;

use self::advance::Advance;
use self::preview::Preview;
use self::repeat::RepeatPlan;
use self::selection::Selection;
use super::board::Board;
use super::view::View;
use crate::game::arrange::Handling;
use crate::game::banner::Notices;
use crate::game::command::{Look, Pointer};
use crate::game::jobs::Jobs;
use crate::game::notice::Notice;
use crate::game::tool::{PasteMode, Pen, Tool};
use crate::pattern::{Pattern, Point, Rect, State, Turning};
use crate::raster::Overlay;
use crate::rule::{Rule, RuleTable};

/// Further out than this on the plane, a flick of the pointer would draw millions of cells.
const LARGEST_BLOCK_TO_DRAW_IN: u64 = 16;

#[derive(Default)]
pub struct Editor {
    pub tool: Tool,
    pub(crate) pen: Pen,
    /// While there is one, it takes the tool's place.
    pub ghost: Option<Ghost>,
    pub(crate) paste_mode: PasteMode,
    /// These cells were pasted last. If they are pasted again, they come turned as they were then.
    last_paste: Option<(Arc<Pattern>, Turning)>,
    pub selection: Option<Selection>,
    advance: Option<Advance>,
    /// The copies of the selection that are being planned, and the last plan that was carried out.
    pub repeat: Option<Repeat>,
    last_plan: Option<RepeatPlan>,
    pub ruler: Option<Ruler>,
    /// Its jobs have been busy for this long without a break.
    worked: Duration,
    /// The first corner of a selection that is being made by two taps.
    pub(crate) corner: Option<Point>,
    pub(crate) preview: Preview,
    pub(crate) over: Option<Point>,
    /// Says which of the compared boards the pointer is over. 0 is the user's own.
    pub(crate) over_board: usize,
    /// The board and the cell that the Why tool explains while the pointer is away.
    pub(crate) pinned: Option<(usize, Point)>,
    /// While there are any, the pen draws only inside them.
    pub(crate) frames: Option<Frames>,
    /// The state that is drawn, and the rule that it was chosen under.
    state: Option<(State, Rule)>,
    gesture: Option<Gesture>,
}

/// What happens between a press and its release.
enum Gesture {
    Stroke {
        last: Point,
        state: State,
    },
    /// The pen has yet to leave the cell. If it does, this is a stroke, and otherwise a click.
    Undecided {
        cell: Point,
        state: State,
    },
    /// It is drawn on the release.
    Shape {
        from: Point,
        cells: Arc<Pattern>,
        erases: bool,
    },
    Selecting {
        from: Point,
        /// This comes back if the drag turns out to be half of a pinch.
        before: Option<Box<Selection>>,
    },
    /// The selection goes to `to` on the release.
    Moving {
        from: Point,
        to: Rect,
        cells: Arc<Pattern>,
    },
    Measuring,
}

impl Editor {
    /// The run holds still while this is true.
    pub(crate) fn is_dragging(&self) -> bool {
        self.gesture.is_some()
    }

    pub(crate) fn is_selecting(&self) -> bool {
        matches!(self.gesture, Some(Gesture::Selecting { .. }))
    }

    pub(super) fn is_erasing_a_shape(&self) -> bool {
        matches!(self.gesture, Some(Gesture::Shape { erases: true, .. }))
    }

    /// Returns where the selection is, or is being dragged to.
    pub fn selected(&self) -> Option<Rect> {
        match self.gesture {
            Some(Gesture::Moving { to, .. }) => Some(to),
            _ => self.selection.as_ref().map(|selection| selection.area),
        }
    }

    /// Whether turning and nudging have something to act on.
    pub(crate) fn holds_something(&self) -> bool {
        self.ghost.is_some() || self.selection.is_some()
    }

    /// Returns where the cells that are being dragged came from.
    pub(super) fn vacated(&self) -> Option<Rect> {
        let is_moving = matches!(self.gesture, Some(Gesture::Moving { .. }));
        self.selection.as_ref().filter(|_| is_moving).map(|selection| selection.area)
    }

    /// Returns the cells that may be named or explained, each with its board, in order of preference.
    pub(super) fn pointed_cells(&self) -> impl Iterator<Item = (usize, Point)> {
        let is_free = !self.is_dragging() && self.ghost.is_none();
        let over = self.over.map(|cell| (self.over_board, cell));
        over.into_iter().chain(self.pinned).filter(move |_| is_free)
    }

    /// A choice holds under any rule whose states mean the same.
    pub fn state_to_draw(&self, board: &Board) -> State {
        let rule = &board.setup().rule;
        let is_alike = |other: &Rule| {
            other.states() == rule.states()
                && other.table().map(RuleTable::name) == rule.table().map(RuleTable::name)
        };
        let chosen = self.state.as_ref().filter(|(_, under)| is_alike(under));
        chosen.map_or_else(|| rule.usual_state(), |&(state, _)| state)
    }

    pub(super) fn point(
        &mut self,
        command: Pointer,
        board: &mut Board,
        view: &mut View,
        notices: &mut Notices,
    ) {
        if !matches!(command, Pointer::MoveTo(_) | Pointer::EnterBoard(_) | Pointer::Abort) {
            self.release(board, notices);
        }
        match (command, &mut self.ghost) {
            (Pointer::Choose(tool), _) => self.choose(tool, board),
            (Pointer::ChooseState(state), _) => self.choose_state(state, board),
            (Pointer::ChooseStateAt(cell), _) => self.choose_state_at(cell, board),
            (Pointer::Press(cell) | Pointer::Tap(cell), None) if self.tool == Tool::Eyedropper => {
                self.choose_state_at(cell, board)
            }
            (Pointer::ChoosePen(pen), _) => {
                self.pen = pen;
                self.choose(Tool::Draw, board);
            }
            (Pointer::PickUp(entry), _) => {
                self.pick_up(entry.into(), None, Handling::Stamp, board, view, notices)
            }
            (Pointer::Turn(transform), Some(ghost)) => ghost.turn(transform),
            (Pointer::Turn(transform), None)
                if self.selection.is_none() && board.setup().rule.has_headings() =>
            {
                let turned = transform.of_state(self.state_to_draw(board), &board.setup().rule);
                self.choose_state(turned, board)
            }
            (Pointer::Turn(transform), None) => {
                _ = notices.or_show(self.turn_selection(transform, board))
            }
            (Pointer::Nudge(by), Some(ghost)) => view.reveal(ghost.nudge(by, board)),
            (Pointer::Nudge(by), None) => _ = notices.or_show(self.nudge_selection(by, board)),
            (Pointer::ShiftPhase(by), Some(ghost)) => ghost.shift_phase(by),
            (Pointer::SetPasteMode(mode), _) => self.paste_mode = mode,
            (Pointer::SetPreview(generations), _) => self.preview = Preview::of(generations),
            (Pointer::Place, _) => self.stamp(board, notices),
            (Pointer::Cancel, Some(_)) => self.ghost = None,
            (Pointer::Cancel, None) if self.advance.is_some() || self.repeat.is_some() => {
                (self.advance, self.repeat) = (None, None)
            }
            (Pointer::Cancel, None) => self.set_selection(None, board),
            (Pointer::EnterBoard(index), _) => self.over_board = index,
            (Pointer::MoveTo(cell), _) => self.move_to(cell, board),
            (Pointer::Press(cell) | Pointer::Tap(cell), None) if self.tool == Tool::Why => {
                (self.over, self.pinned) = (Some(cell), Some((self.over_board, cell)))
            }
            (Pointer::Press(cell), None) if self.tool == Tool::Pan => self.over = Some(cell),
            (Pointer::Press(cell), _) => self.press(cell, board, view, notices),
            (Pointer::Tap(cell), None) if self.tool == Tool::Select => {
                self.mark_corner(cell, board)
            }
            (Pointer::Tap(cell), _) => {
                self.press(cell, board, view, notices);
                self.release(board, notices);
            }
            (Pointer::Abort, _) => match self.gesture.take() {
                Some(Gesture::Stroke { .. }) => board.end_step(),
                Some(Gesture::Selecting { before, .. }) => self.selection = before.map(|it| *it),
                Some(Gesture::Measuring) => self.ruler = None,
                _ => {}
            },
            (Pointer::Release | Pointer::ShiftPhase(_), _) => {}
        }
    }

    fn choose_state(&mut self, state: State, board: &mut Board) {
        let rule = &board.setup().rule;
        // With two states there is no palette, so nothing would show the choice or take it back.
        if rule.states().last() > 1 {
            self.state = Some((state.min(rule.states().last()), rule.clone()));
        }
        self.choose(Tool::Draw, board);
    }

    fn choose_state_at(&mut self, cell: Point, board: &mut Board) {
        if board.area().contains(cell) {
            self.choose_state(board.engine().state(cell), board);
        }
    }

    /// Panning keeps the selection, because a finger may need it to get somewhere.
    fn choose(&mut self, tool: Tool, board: &mut Board) {
        (self.tool, self.ghost, self.pinned) = (tool, None, None);
        if matches!(tool, Tool::Draw | Tool::Why | Tool::Ruler) {
            self.set_selection(None, board);
        }
    }

    /// Lets go of whatever points at the cells, because others have taken their place.
    pub(super) fn let_go(&mut self, board: &mut Board) {
        self.set_selection(None, board);
        (self.pinned, self.ruler) = (None, None);
    }

    fn press(&mut self, cell: Point, board: &mut Board, view: &View, notices: &mut Notices) {
        self.move_to(Some(cell), board);
        if let Some(ghost) = self.ghost.as_mut().filter(|ghost| ghost.is_pinned()) {
            // The click may mean here or there, so it stamps at neither.
            if board.area().contains(cell) {
                ghost.unpin();
                ghost.follow_pointer(cell);
            }
        } else if self.ghost.is_none() && self.tool == Tool::Ruler {
            self.put_ruler_down(cell, board);
        } else if self.ghost.is_none() && self.tool == Tool::Select {
            notices.or_show(self.grab_or_select(cell, board));
        } else if board.is_vast() && view.scale().block > LARGEST_BLOCK_TO_DRAW_IN {
            notices.show(Notice::TooFarToDraw.offering("offer-zoom-here", Look::CloseUp(cell)));
        } else if self.ghost.is_none() {
            self.put_pen_down(cell, board);
        } else if board.area().contains(cell) {
            self.stamp(board, notices);
        }
    }

    fn move_to(&mut self, cell: Option<Point>, board: &mut Board) {
        let has_moved = std::mem::replace(&mut self.over, cell) != cell;
        let Some(cell) = cell.filter(|_| has_moved) else { return };
        match (&self.gesture, &mut self.ghost) {
            (&Some(Gesture::Undecided { cell: last, state }), _) => {
                self.gesture = Some(Gesture::Stroke { last, state });
                self.drag_pen(cell, board)
            }
            (Some(Gesture::Stroke { .. } | Gesture::Shape { .. }), _) => self.drag_pen(cell, board),
            (&Some(Gesture::Selecting { from, .. }), _) => {
                self.set_selection(Some(Rect::between(from, cell)), board)
            }
            (Some(Gesture::Moving { .. }), _) => self.drag_selection(cell, board.area()),
            (None, Some(ghost)) if board.area().contains(cell) => ghost.follow_pointer(cell),
            (Some(Gesture::Measuring) | None, None) if board.area().contains(cell) => {
                self.ruler.iter_mut().for_each(|ruler| ruler.follow_pointer(cell))
            }
            (Some(Gesture::Measuring) | None, _) => {}
        }
    }

    pub(super) fn release(&mut self, board: &mut Board, notices: &mut Notices) {
        notices.or_show(match self.gesture.take() {
            Some(Gesture::Shape { cells, erases, .. }) => pen::draw_shape(&cells, erases, board),
            Some(Gesture::Moving { to, .. }) => self.move_selection(to, board),
            Some(Gesture::Undecided { cell, state }) => self.take_back_click(cell, state, board),
            Some(Gesture::Stroke { .. }) => Ok(()),
            Some(Gesture::Measuring) => return self.ruler.iter_mut().for_each(Ruler::release),
            Some(Gesture::Selecting { .. }) | None => return,
        });
        board.end_step();
    }

    /// Catches up with whatever has happened to the board.
    pub(super) fn refresh(&mut self, board: &mut Board, is_paused: bool, jobs: &mut Jobs) {
        self.ghost.iter_mut().for_each(|ghost| ghost.refresh(board, jobs));
        if self.tool == Tool::Eyedropper && board.setup().rule.states().last() == 1 {
            self.tool = Tool::Draw;
        }
        if let Some(paste) = self.ghost.as_ref().filter(|it| it.handling == Handling::Paste) {
            self.last_paste = Some((paste.source.cells.clone(), paste.orientation));
        }
        self.ruler.take_if(|_| self.tool != Tool::Ruler);
        self.ruler.iter_mut().for_each(|ruler| ruler.refresh(board));
        self.refresh_selection(board, is_paused);
        self.refresh_repeat(board, is_paused, jobs);
        let ghost = self.ghost.as_ref().map(|ghost| (ghost, self.paste_mode));
        // It would show a future without the copies.
        let wants_preview = self.holds_something() && self.repeat.is_none();
        self.preview.refresh(wants_preview, ghost, board, jobs);
    }

    pub(super) fn collect(&mut self, board: &mut Board, notices: &mut Notices, jobs: &mut Jobs) {
        self.ghost.iter_mut().for_each(|ghost| _ = notices.or_show(ghost.collect()));
        self.preview.collect();
        if !self.is_dragging() {
            notices.or_show(self.collect_advance(board, jobs));
            notices.or_show(self.collect_repeat(board));
        }
    }

    /// Returns the cells that are not on the board yet.
    pub(super) fn floating_cells(&self, board: &Board) -> Option<Overlay> {
        let (cells, offset) = match (&self.gesture, self.vacated()) {
            (Some(Gesture::Shape { cells, .. }), _) => (cells, Point::ORIGIN),
            (Some(Gesture::Moving { to, cells, .. }), Some(from)) => {
                (cells, to.corner() - from.corner())
            }
            _ if let Some(copies) = self.repeat.as_ref().and_then(Repeat::cells) => {
                (copies, Point::ORIGIN)
            }
            _ => return self.ghost.as_ref().map(|ghost| ghost.overlay(board)),
        };
        Some(Overlay { cells: cells.clone(), offsets: vec![offset] })
    }
}
