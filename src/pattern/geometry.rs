use std::ops::{Add, Sub};

use serde::{Deserialize, Serialize};

use crate::rule::{Setup, Topology};

/// No cell lies this far from the origin, so the difference of two positions never overflows.
pub const COORDINATE_LIMIT: i64 = 1 << 62;

/// A cell's position. Points sort in reading order.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
pub struct Point {
    pub y: i64,
    pub x: i64,
}

impl Point {
    pub const ORIGIN: Self = Self::new(0, 0);

    /// Where the four quarters of a quadtree meet, and blocks are counted from. Macrocell files have
    /// it one row below the origin, and following them saves shifting every node of a file.
    pub(crate) const PIVOT: Self = Self::new(0, 1);

    pub const fn new(x: i64, y: i64) -> Self {
        Self { y, x }
    }

    /// Returns the eight points round it, in reading order.
    pub fn neighbours(self) -> impl Iterator<Item = Self> {
        (0..9)
            .filter(|&index| index != 4)
            .map(move |index| self + Self::new(index % 3 - 1, index / 3 - 1))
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Rect {
    pub x: i64,
    pub y: i64,
    pub width: u64,
    pub height: u64,
}

impl Rect {
    /// All the cells that the infinite plane can hold.
    pub const PLANE: Self = Self {
        x: 1 - COORDINATE_LIMIT,
        y: 1 - COORDINATE_LIMIT,
        width: 2 * COORDINATE_LIMIT as u64 - 1,
        height: 2 * COORDINATE_LIMIT as u64 - 1,
    };

    pub fn square(corner: Point, side: u64) -> Self {
        Self { x: corner.x, y: corner.y, width: side, height: side }
    }

    /// A rectangle whose [`Self::centre`] is the origin.
    pub fn centred(width: u64, height: u64) -> Self {
        Self { x: -((width / 2) as i64), y: -((height / 2) as i64), width, height }
    }

    /// Makes the rectangle from the top-left cell `first` to the bottom-right cell `last`.
    pub fn spanning(first: Point, last: Point) -> Self {
        let (width, height) = (last.x.abs_diff(first.x) + 1, last.y.abs_diff(first.y) + 1);
        Self { x: first.x, y: first.y, width, height }
    }

    /// Makes the rectangle that has these two cells in opposite corners.
    pub(crate) fn between(a: Point, b: Point) -> Self {
        Self::square(a, 1).union(Self::square(b, 1))
    }

    /// Returns the smallest rectangle that holds all the cells.
    pub(crate) fn bounding(cells: &[Point]) -> Option<Self> {
        cells.iter().map(|&cell| Self::square(cell, 1)).reduce(Self::union)
    }

    pub fn corner(self) -> Point {
        Point::new(self.x, self.y)
    }

    pub fn centre(self) -> Point {
        self.corner() + Point::new((self.width / 2) as i64, (self.height / 2) as i64)
    }

    pub(crate) fn cell_count(self) -> u128 {
        u128::from(self.width) * u128::from(self.height)
    }

    /// Lists its cells in reading order.
    pub(crate) fn cells(self) -> impl Iterator<Item = Point> {
        let row = move |y| (self.x..self.right()).map(move |x| Point::new(x, y));
        (self.y..self.bottom()).flat_map(row)
    }

    /// Moves its top-left cell to `corner`.
    #[must_use]
    pub(crate) fn at(self, corner: Point) -> Self {
        Self { x: corner.x, y: corner.y, ..self }
    }

    /// Moves it by the least that puts it inside `limit`, if it fits.
    pub(crate) fn pushed_into(self, limit: Self) -> Option<Self> {
        let along = |at: i64, side: u64, first: i64, room: u64| {
            Some(at.clamp(first, first.saturating_add_unsigned(room.checked_sub(side)?)))
        };
        let x = along(self.x, self.width, limit.x, limit.width)?;
        Some(Self { x, y: along(self.y, self.height, limit.y, limit.height)?, ..self })
    }

    /// The first column past the rectangle.
    pub fn right(self) -> i64 {
        self.x.saturating_add_unsigned(self.width)
    }

    /// The first row below the rectangle.
    pub fn bottom(self) -> i64 {
        self.y.saturating_add_unsigned(self.height)
    }

    pub fn contains(self, point: Point) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    /// Returns a bit for each of the 64 cells from `start` rightwards that it contains.
    #[inline]
    pub(crate) fn mask_of_word(self, start: Point) -> u64 {
        let word = Self { x: start.x, y: start.y, width: 64, height: 1 };
        self.intersection(word)
            .map_or(0, |inside| u64::MAX >> (64 - inside.width) << (inside.x - start.x))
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

    /// The smallest rectangle round both.
    #[must_use]
    pub(crate) fn union(self, other: Self) -> Self {
        Self::spanning(
            Point::new(self.x.min(other.x), self.y.min(other.y)),
            Point::new(self.right().max(other.right()) - 1, self.bottom().max(other.bottom()) - 1),
        )
    }

    /// Adds `margin` cells on every side, but stays within `limit`.
    #[must_use]
    pub(crate) fn grown(self, margin: u64, limit: Self) -> Self {
        let before = |edge: i64, limit: i64| edge.saturating_sub_unsigned(margin).max(limit);
        let after = |edge: i64, limit: i64| edge.saturating_add_unsigned(margin).min(limit) - 1;
        let Some(inside) = self.intersection(limit) else { return limit };
        Self::spanning(
            Point::new(before(inside.x, limit.x), before(inside.y, limit.y)),
            Point::new(
                after(inside.right(), limit.right()),
                after(inside.bottom(), limit.bottom()),
            ),
        )
    }

    /// Adds `margin` cells on every side, even past the end of the plane.
    #[must_use]
    pub fn padded(self, margin: u64) -> Self {
        let (width, height) = (self.width + 2 * margin, self.height + 2 * margin);
        Self { x: self.x - margin as i64, y: self.y - margin as i64, width, height }
    }

    /// Removes `margin` cells on every side, or returns `None` if that leaves nothing.
    pub(crate) fn shrunk(self, margin: u64) -> Option<Self> {
        let side = |side: u64| side.checked_sub(2 * margin).filter(|&side| side > 0);
        let (width, height) = (side(self.width)?, side(self.height)?);
        Some(Self { x: self.x + margin as i64, y: self.y + margin as i64, width, height })
    }

    /// Where `point` lands when opposite edges of this rectangle are joined.
    pub fn wrap(self, point: Point) -> Point {
        let along = |at: i64, start: i64, side: u64| {
            (i128::from(at) - i128::from(start)).rem_euclid(side.into()) as i64
        };
        self.corner()
            + Point::new(along(point.x, self.x, self.width), along(point.y, self.y, self.height))
    }
}

impl From<Topology> for Rect {
    fn from(grid: Topology) -> Self {
        let side =
            |side: u32| if side == Topology::ENDLESS { Self::PLANE.width } else { side.into() };
        Self::centred(side(grid.width()), side(grid.height()))
    }
}

impl From<&Setup> for Rect {
    fn from(setup: &Setup) -> Self {
        setup.grid.map_or(Self::PLANE, Self::from)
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
    /// The blocks that `area` touches. They are counted from the pivot, so panning never regroups cells.
    pub fn covering(area: Rect, block: u64) -> Self {
        let size = block as i64;
        let index = |cell: Point| {
            let offset = cell - Point::PIVOT;
            (offset.x.div_euclid(size), offset.y.div_euclid(size))
        };
        let (left, top) = index(area.corner());
        let (right, bottom) = index(Point::new(area.right() - 1, area.bottom() - 1));
        Self {
            corner: Point::PIVOT + Point::new(left * size, top * size),
            block,
            columns: (right - left + 1) as usize,
            rows: (bottom - top + 1) as usize,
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
            (point.y.abs_diff(self.corner.y) / self.block) as usize * self.columns
                + (point.x.abs_diff(self.corner.x) / self.block) as usize
        })
    }
}

pub(crate) fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}
