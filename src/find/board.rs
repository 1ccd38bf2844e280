//! What a search needs to know of the rule and the board.

use std::collections::BTreeSet;

use super::symmetry::Turn;
use crate::pattern::{Point, Rect, State, surface};
use crate::rule::{Edges, Rule, States, Table, Topology, Transition};

/// Cells in reading order.
pub(super) type Region = BTreeSet<Point>;

#[derive(Clone)]
pub(super) struct Board {
    /// What the even and the odd steps of a find follow. Under both, empty space stays empty.
    pub(super) tables: [Table; 2],
    pub(super) grid: Option<Topology>,
}

/// The offsets of a 3 × 3 square, in reading order.
fn square_offsets() -> [Point; 9] {
    std::array::from_fn(|place| Point::new(place as i64 % 3 - 1, place as i64 / 3 - 1))
}

/// Returns the table that the stored cells of `generation` follow, if the rule is one.
pub(super) fn table_of(rule: &Rule, generation: u64) -> Option<Table> {
    let cells = |square: usize| std::array::from_fn(|place| (square >> (8 - place) & 1) as State);
    (rule.states() == States::Two && rule.range() == 1).then(|| match rule.transition() {
        Transition::Range1(range1) => range1.table.at_generation(generation),
        Transition::Table(table) => Table::from_fn(|square| table.next(cells(square)) == 1),
        Transition::Larger(larger) => Table::from_fn(|square| {
            let weigh = |(offset, state): (Point, State)| {
                larger.weight(offset.x as i32, offset.y as i32) * larger.state_weight(state)
            };
            let total = square_offsets().into_iter().zip(cells(square)).map(weigh).sum();
            let is_alive = square & Table::CENTRE != 0;
            larger.next(is_alive, larger.count_of(total, is_alive))
        }),
    })
}

impl Board {
    pub(super) fn bounds(&self) -> Rect {
        self.grid.map_or(Rect::PLANE, Rect::from)
    }

    /// Returns 2 if two tables take turns, and otherwise 1.
    pub(super) fn phases(&self) -> usize {
        if self.tables[0] == self.tables[1] { 1 } else { 2 }
    }

    /// Returns the cell that is seen at `place`, which is none behind a wall.
    pub(super) fn cell_at(&self, place: Point) -> Option<Point> {
        match self.grid {
            Some(grid) => surface::cell_at(grid, place),
            None => Rect::PLANE.contains(place).then_some(place),
        }
    }

    /// Returns what a cell sees, in reading order. On a tiny board it may see a cell twice.
    pub(super) fn square(&self, cell: Point) -> [Option<Point>; 9] {
        square_offsets().map(|offset| self.cell_at(cell + offset))
    }

    /// Returns the square of 3 × 3 round a cell, as a table reads it.
    pub(super) fn square_of(&self, cell: Point, cells: &Region) -> usize {
        let is_alive = |seen: Option<Point>| seen.is_some_and(|it| cells.contains(&it));
        self.square(cell).into_iter().fold(0, |bits, seen| bits << 1 | usize::from(is_alive(seen)))
    }

    pub(super) fn is_still(&self, cells: &Region) -> bool {
        self.grown(cells, 1).into_iter().all(|cell| {
            let square = self.square_of(cell, cells);
            self.tables.iter().all(|table| table.next(square) == cells.contains(&cell))
        })
    }

    /// Adds the cells that are up to `steps` away, across any joined edge.
    pub(super) fn grown(&self, region: &Region, steps: u32) -> Region {
        let (mut all, mut rim) = (region.clone(), Vec::from_iter(region.iter().copied()));
        for _ in 0..steps {
            let seen = rim.into_iter().flat_map(|cell| self.square(cell)).flatten();
            rim = seen.filter(|&cell| all.insert(cell)).collect();
            if rim.is_empty() {
                break;
            }
        }
        all
    }

    pub(super) fn is_torus(&self) -> bool {
        self.grid.is_some_and(|grid| matches!(grid.edges(), Edges::Joined | Edges::Shifted(..)))
    }

    /// Moves a cell. Only on a torus does a pattern keep its shape as it crosses an edge.
    pub(super) fn moved(&self, cell: Point, shift: Point) -> Option<Point> {
        self.cell_at(cell + shift).filter(|&to| self.is_torus() || to == cell + shift)
    }

    /// Whether no edge is near enough to matter to cells that stay in `area`.
    pub(super) fn is_open_round(&self, area: Rect) -> bool {
        self.bounds().shrunk(1).is_some_and(|inside| inside.encloses(area))
    }

    /// Whether the rule treats a turned pattern as it treats the pattern.
    pub(super) fn rule_is_kept_by(&self, turn: Turn) -> bool {
        let bit = |Point { x, y }: Point| 1 << (4 - 3 * y - x);
        let moves = square_offsets().map(|offset| (bit(offset), bit(turn.of(offset))));
        let turned = |square: usize| {
            moves.iter().filter(|(from, _)| square & from != 0).map(|(_, to)| to).sum()
        };
        let is_kept = |table: &Table| Table::from_fn(|it| table.next(turned(it))) == *table;
        self.tables[..self.phases()].iter().all(is_kept)
    }
}
