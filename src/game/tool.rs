//! The tools that the pointer can hold.

use crate::pattern::{Pattern, PatternBuilder, Point, Rect, State};

/// What dragging on the board does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Draw,
    Select,
    Pan,
    /// It explains the cell that it points at.
    Why,
    /// It takes up the state of the next cell that is clicked, to draw with.
    Eyedropper,
    /// It measures from one cell to another.
    Ruler,
}

/// What a stamp does to the cells under it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PasteMode {
    /// They stay.
    #[default]
    Or,
    /// Its whole rectangle replaces them.
    Copy,
    /// Where both are alive, they die.
    Xor,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shape {
    #[default]
    Freehand,
    Line,
    Rectangle,
    FilledRectangle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pen {
    pub shape: Shape,
    /// The side of its square tip, in cells.
    pub size: u8,
}

impl Default for Pen {
    fn default() -> Self {
        Self { shape: Shape::Freehand, size: 1 }
    }
}

impl Pen {
    /// Returns what it covers when it is on `cell`.
    pub(crate) fn tip(self, cell: Point) -> Rect {
        let side = self.size.max(1).into();
        Rect::square(cell + Rect::centred(side, side).corner(), side)
    }

    pub(super) fn line(self, from: Point, to: Point) -> impl Iterator<Item = Point> {
        from.line_to(to).map(move |cell| self.tip(cell)).flat_map(Rect::cells)
    }

    pub(super) fn shape(self, from: Point, to: Point, state: State) -> Pattern {
        if self.shape == Shape::Line {
            return self.line(from, to).map(|cell| (cell, state)).collect();
        }
        let outer = Rect::between(from, to);
        let thickness = self.size.max(1).into();
        let hole = outer.shrunk(thickness).filter(|_| self.shape == Shape::Rectangle);
        let mut builder = PatternBuilder::default();
        for y in outer.y..outer.bottom() {
            if let Some(hole) = hole.filter(|hole| (hole.y..hole.bottom()).contains(&y)) {
                builder.push_run(Point::new(outer.x, y), thickness, state);
                builder.push_run(Point::new(hole.right(), y), thickness, state);
            } else {
                builder.push_run(Point::new(outer.x, y), outer.width, state);
            }
        }
        builder.finish()
    }
}
