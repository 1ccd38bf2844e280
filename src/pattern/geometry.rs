use std::ops::{Add, Sub};

use serde::Serialize;

use crate::rule::Grid;

/// No cell lies this far from the origin, so the difference of two positions never overflows.
pub const COORDINATE_LIMIT: i64 = 1 << 62;

/// A cell's position. Points sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Point {
    pub y: i64,
    pub x: i64,
}

impl Point {
    pub const ORIGIN: Self = Self::new(0, 0);

    pub const fn new(x: i64, y: i64) -> Self {
        Self { y, x }
    }

    /// The cells of a straight line to `end`, both ends included, each touching the one before.
    pub fn line_to(self, end: Self) -> impl Iterator<Item = Self> {
        let delta = end - self;
        let steps = i128::from(delta.x.abs().max(delta.y.abs()));
        let along = move |distance: i64, step: i128| {
            (2 * i128::from(distance) * step + steps).div_euclid(2 * steps.max(1)) as i64
        };
        (0..=steps).map(move |step| self + Self::new(along(delta.x, step), along(delta.y, step)))
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

/// A rectangle of cells, by its top-left cell and its size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Rect {
    pub x: i64,
    pub y: i64,
    pub width: u64,
    pub height: u64,
}

impl Rect {
    /// A rectangle whose [`Self::centre`] is the origin.
    pub fn centred(width: u64, height: u64) -> Self {
        Self { x: -((width / 2) as i64), y: -((height / 2) as i64), width, height }
    }

    /// From `first` to `last`, both included.
    pub fn spanning(first: Point, last: Point) -> Self {
        let size = last - first;
        Self { x: first.x, y: first.y, width: size.x as u64 + 1, height: size.y as u64 + 1 }
    }

    pub fn corner(self) -> Point {
        Point::new(self.x, self.y)
    }

    pub fn centre(self) -> Point {
        self.corner() + Point::new((self.width / 2) as i64, (self.height / 2) as i64)
    }

    /// The first column past the rectangle.
    pub fn right(self) -> i64 {
        self.x + self.width as i64
    }

    /// The first row below the rectangle.
    pub fn bottom(self) -> i64 {
        self.y + self.height as i64
    }

    pub fn contains(self, point: Point) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    pub fn encloses(self, other: Self) -> bool {
        self.intersection(other) == Some(other)
    }

    pub fn intersection(self, other: Self) -> Option<Self> {
        let first = Point::new(self.x.max(other.x), self.y.max(other.y));
        let last =
            Point::new(self.right().min(other.right()) - 1, self.bottom().min(other.bottom()) - 1);
        (first.x <= last.x && first.y <= last.y).then(|| Self::spanning(first, last))
    }

    /// Where `point` lands when opposite edges of this rectangle are joined.
    pub fn wrap(self, point: Point) -> Point {
        let inside = point - self.corner();
        self.corner()
            + Point::new(
                inside.x.rem_euclid(self.width as i64),
                inside.y.rem_euclid(self.height as i64),
            )
    }
}

impl From<Grid> for Rect {
    fn from(grid: Grid) -> Self {
        Self::centred(grid.width().into(), grid.height().into())
    }
}

/// A window on a universe: `columns` × `rows` blocks, each a square of `block` × `block` cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    pub corner: Point,
    pub block: u64,
    pub columns: usize,
    pub rows: usize,
}

impl Viewport {
    /// The blocks that `area` touches. Blocks are counted from the origin, so panning never regroups cells.
    pub fn covering(area: Rect, block: u64) -> Self {
        let size = block as i64;
        let (left, top) = (area.x.div_euclid(size), area.y.div_euclid(size));
        Self {
            corner: Point::new(left * size, top * size),
            block,
            columns: ((area.right() - 1).div_euclid(size) - left + 1) as usize,
            rows: ((area.bottom() - 1).div_euclid(size) - top + 1) as usize,
        }
    }

    pub fn block_count(self) -> usize {
        self.columns * self.rows
    }

    pub fn area(self) -> Rect {
        let (width, height) = (self.columns as u64 * self.block, self.rows as u64 * self.block);
        Rect { x: self.corner.x, y: self.corner.y, width, height }
    }

    /// The index, in reading order, of the block that holds `point`.
    pub fn index_of(self, point: Point) -> Option<usize> {
        self.area().contains(point).then(|| {
            let inside = point - self.corner;
            (inside.y as u64 / self.block) as usize * self.columns
                + (inside.x as u64 / self.block) as usize
        })
    }
}
