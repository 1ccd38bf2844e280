//! Drawing and stamping.

use super::history::Change;
use super::opening::offer_room;
use super::{Adjust, Edit, Look, Notice, Pointer, Session};
use crate::library::Entry;
use crate::pattern::{Pattern, Point, Rect, State};
use crate::rule::{Edges, Grid, States};

/// Further out than this on the plane, a flick of the pointer would draw millions of cells.
const LARGEST_BLOCK_TO_DRAW_IN: u64 = 16;
/// If the view jumps during a stroke, the two places are not joined.
const LONGEST_LINE: u64 = 1 << 16;

/// What dragging on the board does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Draw,
    Pan,
}

/// What the pointer is doing.
#[derive(Default)]
pub struct Hand {
    pub tool: Tool,
    /// While there is one, it takes the tool's place.
    pub ghost: Option<Ghost>,
    pub over: Option<Point>,
    /// What is drawn, and the states that it was chosen from.
    state: Option<(State, States)>,
    stroke: Option<Stroke>,
}

/// A pattern waiting to be stamped.
pub struct Ghost {
    pub entry: &'static Entry,
    /// Turned as the user wants, and centred on the origin.
    cells: Pattern,
}

struct Stroke {
    last: Point,
    state: State,
}

impl Hand {
    pub fn is_drawing(&self) -> bool {
        self.stroke.is_some()
    }
}

impl Ghost {
    fn bounds(&self) -> Rect {
        self.cells.bounds().unwrap_or(Rect::centred(1, 1))
    }

    fn fits(&self, board: Rect) -> bool {
        self.bounds().width <= board.width && self.bounds().height <= board.height
    }
}

impl Session {
    pub(super) fn point(&mut self, command: Pointer) {
        match command {
            Pointer::Choose(tool) => (self.hand.tool, self.hand.ghost) = (tool, None),
            Pointer::ChooseState(state) => {
                (self.hand.state, self.hand.tool, self.hand.ghost) =
                    (Some((state, self.board.setup().rule.states())), Tool::Draw, None)
            }
            Pointer::PickUp(entry) => {
                self.hand.ghost = Some(Ghost { entry, cells: entry.centred_cells() });
                self.offer_room_for_ghost();
            }
            Pointer::Turn(transform) => {
                if let Some(ghost) = &mut self.hand.ghost {
                    ghost.cells = transform.apply(&ghost.cells, self.view.is_hexagonal());
                }
            }
            Pointer::Cancel => self.hand.ghost = None,
            Pointer::MoveTo(cell) => {
                self.hand.over = cell;
                if let (Some(stroke), Some(cell)) = (&mut self.hand.stroke, cell) {
                    let from = std::mem::replace(&mut stroke.last, cell);
                    let is_near =
                        from.x.abs_diff(cell.x).max(from.y.abs_diff(cell.y)) <= LONGEST_LINE;
                    let from = if is_near { from } else { cell };
                    self.board
                        .paint(Change::Draw, from.line_to(cell).map(|cell| (cell, stroke.state)));
                }
            }
            Pointer::Press(cell) => {
                self.hand.over = Some(cell);
                if self.hand.ghost.is_some() || self.hand.tool == Tool::Draw {
                    self.press(cell);
                }
            }
            Pointer::Tap(cell) => {
                self.hand.over = Some(cell);
                self.press(cell);
                self.point(Pointer::Release);
            }
            Pointer::Abort => {
                if self.hand.stroke.take().is_some() {
                    self.board.abort_stroke();
                }
            }
            Pointer::Release => {
                if self.hand.stroke.take().is_some() {
                    self.board.end_step();
                }
            }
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
        if self.board.is_vast() && self.view.scale().block > LARGEST_BLOCK_TO_DRAW_IN {
            self.notices.show(
                Notice::brief("notice-too-far-to-draw")
                    .offering("offer-zoom-here", Look::CloseUp(cell)),
            );
        } else if self.hand.ghost.is_some() {
            self.board.paint(Change::Stamp, self.ghost_cells().into_iter().map(|cell| (cell, 1)));
            self.board.end_step();
            self.offer_room_for_ghost();
        } else {
            let state = self.state_to_draw();
            let state = if self.board.engine().state(cell) == state { 0 } else { state };
            self.hand.stroke = Some(Stroke { last: cell, state });
            self.board.paint(Change::Draw, [(cell, state)]);
        }
    }

    fn offer_room_for_ghost(&mut self) {
        if let Some(ghost) = self.hand.ghost.as_ref().filter(|ghost| !ghost.fits(self.board.area()))
            && let Some(grid) = self.board.setup().grid
        {
            let (Entry { room, needs_walls, .. }, bounds) = (ghost.entry, ghost.bounds());
            let room = (room.0.max(bounds.width), room.1.max(bounds.height));
            let notice = offer_room(
                ghost.entry.name(),
                room,
                if *needs_walls { grid.with_edges(Edges::Walls) } else { grid },
                |grid| Edit::Adjust(Adjust::Grid(grid)),
            );
            self.notices.show(notice.offering("offer-infinite", Adjust::Infinite));
        }
    }

    /// Where a stamp would land now. It wraps round a torus, and stops at any other edge.
    pub fn ghost_cells(&self) -> Vec<Point> {
        let board = self.board.area();
        let (Some(ghost), Some(mut at)) = (&self.hand.ghost, self.hand.over) else {
            return Vec::new();
        };
        if !ghost.fits(board) || !board.contains(at) {
            return Vec::new();
        }
        if self.board.setup().grid.map(Grid::edges) != Some(Edges::Joined) {
            let bounds = ghost.bounds();
            at.x = at.x.clamp(board.x - bounds.x, board.right() - bounds.right());
            at.y = at.y.clamp(board.y - bounds.y, board.bottom() - bounds.bottom());
        }
        ghost.cells.cells().map(|cell| board.wrap(at + cell)).collect()
    }
}
