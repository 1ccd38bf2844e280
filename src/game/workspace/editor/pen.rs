//! Drawing: freehand, lines and rectangles, with a pen of any size.

use std::sync::Arc;

use super::{Editor, Frames, Gesture};
use crate::game::notice::Notice;
use crate::game::tool::Shape;
use crate::game::workspace::board::{Board, Patch};
use crate::game::workspace::history::Change;
use crate::pattern::{Blend, Pattern, Point, State};
use crate::rule::Rule;

/// If the view jumps during a stroke, the two places are not joined.
const LONGEST_LINE: u64 = 1 << 16;
/// A shape is made anew whenever the pointer moves, so it must stay small.
const WIDEST_SHAPE: i64 = 4096;

impl Editor {
    /// A shape that starts on its own state does not erase, because shapes often start on each other.
    /// Nor does a stroke under a table, where it goes on from the end of a wire.
    pub(super) fn put_pen_down(&mut self, cell: Point, board: &mut Board) {
        let state = self.state_to_draw(board);
        board.end_step();
        let is_drawn = state != 0 && board.engine().state(cell) == state;
        let is_table = board.setup().rule.states().is_table();
        let is_barred = check(&self.frames, cell, if is_drawn { 0 } else { state }).is_err();
        self.gesture = Some(match self.pen.shape {
            Shape::Freehand if is_barred || (is_drawn && is_table) => {
                Gesture::Undecided { cell, state }
            }
            Shape::Freehand if is_drawn => Gesture::Stroke { last: cell, state: 0 },
            Shape::Freehand => Gesture::Stroke { last: cell, state },
            _ => Gesture::Shape { from: cell, cells: Arc::default(), erases: state == 0 },
        });
        self.drag_pen(cell, board);
    }

    pub(super) fn drag_pen(&mut self, cell: Point, board: &mut Board) {
        let (pen, chosen) = (self.pen, self.state_to_draw(board));
        match &mut self.gesture {
            Some(Gesture::Stroke { last, state }) => {
                let from = std::mem::replace(last, cell);
                let length = from.x.abs_diff(cell.x).max(from.y.abs_diff(cell.y));
                let from =
                    if length <= LONGEST_LINE / u64::from(pen.size.max(1)) { from } else { cell };
                let rule = board.setup().rule.clone();
                if rule.is_arrow(*state) && pen.size <= 1 && from != cell {
                    paint(wire(from, cell, *state, &rule), &self.frames, board);
                } else {
                    paint(pen.line(from, cell).map(|cell| (cell, *state)), &self.frames, board);
                }
            }
            Some(Gesture::Shape { from, cells, .. }) => {
                let reach = cell - *from;
                let [x, y] = [reach.x, reach.y].map(|far| far.clamp(-WIDEST_SHAPE, WIDEST_SHAPE));
                let shape = pen.shape(*from, *from + Point::new(x, y), chosen.max(1));
                let shape = shape.cropped(board.area()).unwrap_or_default();
                *cells = Arc::new(match &self.frames {
                    Some(frames) => frames.inside(shape),
                    None => shape,
                });
            }
            _ => {}
        }
    }

    /// A click on a cell in the pen's own `state` empties it, or brings back what a lesson gave.
    pub(super) fn take_back_click(
        &self,
        cell: Point,
        state: State,
        board: &mut Board,
    ) -> Result<(), Notice> {
        check(&self.frames, cell, 0)?;
        let last = board.setup().rule.states().last();
        let before = |cell| self.frames.as_ref().map_or(0, |it| it.state_before(cell, state));
        let tip = self.pen.line(cell, cell).map(|cell| (cell, before(cell).min(last)));
        paint(tip, &self.frames, board);
        Ok(())
    }
}

fn check(frames: &Option<Frames>, cell: Point, state: State) -> Result<(), Notice> {
    frames.as_ref().map_or(Ok(()), |frames| frames.check(cell, state))
}

fn paint(
    cells: impl IntoIterator<Item = (Point, State)>,
    frames: &Option<Frames>,
    board: &mut Board,
) {
    let is_free = |&(cell, state): &(Point, State)| check(frames, cell, state).is_ok();
    board.paint(Change::Draw, cells.into_iter().filter(is_free));
}

/// Returns arrows like `arrow` that lead from one cell to another, side to side, so that a pulse can follow.
fn wire(from: Point, to: Point, arrow: State, rule: &Rule) -> Vec<(Point, State)> {
    let (mut cells, mut at, mut state) = (Vec::new(), from, arrow);
    for next in from.line_to(to) {
        for step in [Point::new(next.x - at.x, 0), Point::new(0, next.y - at.y)] {
            if step != Point::ORIGIN {
                state = rule.turned_state(arrow, &|_| [step.x, step.y]);
                cells.push((at, state));
                at = at + step;
            }
        }
    }
    cells.push((to, state));
    cells
}

pub(crate) fn draw_shape(cells: &Pattern, erases: bool, board: &mut Board) -> Result<(), Notice> {
    // Cells that are laid and then toggled are empty, whatever was there.
    let blends: &[_] = if erases { &[Blend::Over, Blend::Toggle] } else { &[Blend::Over] };
    let patch = |&blend| Patch { erased: None, cells: cells.clone(), blend };
    board.patch(Change::Draw, &blends.iter().map(patch).collect::<Vec<_>>())?;
    Ok(())
}
