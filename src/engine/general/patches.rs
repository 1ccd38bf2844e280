//! Steps the rules that tiles cannot: Larger than Life, and tables with births in empty space.
//!
//! The area that may change is cut into patches. Each patch is read from the old tiles with a
//! margin, worked out row by row, and written to new tiles. Work can stop between patches.

use std::collections::BTreeMap;

use super::larger::LargerRows;
use crate::engine::kernel::lookup::Answers;
use crate::engine::tiles::Tiles;
use crate::engine::{Halt, Resources};
use crate::pattern::{Point, Rect, State, Viewport};
use crate::rule::{Edges, Rule, Setup, Topology, Transition};
use crate::task::Budget;

pub(crate) struct PatchStepper {
    setup: Setup,
    /// The tiles only store cells, so they get a rule that does nothing.
    inert: Rule,
    rows: RowStepper,
    under_way: Option<PartialGeneration>,
    last_births: Option<u128>,
}

enum RowStepper {
    Larger(Box<LargerRows>),
    Table(Answers),
}

struct PartialGeneration {
    tiles: Tiles,
    pending: Vec<Rect>,
    births: u128,
}

/// Cuts `start..start + length` along one axis into the pieces that lie on the board, wrapping if
/// it `wraps`. Each piece is its offset from `start`, its first cell on the board, and its length.
fn pieces(
    start: i64,
    length: u64,
    (first, side): (i64, u64),
    wraps: bool,
) -> Vec<(usize, i64, u64)> {
    let (mut found, mut at, end) = (Vec::new(), start, start + length as i64);
    while at < end {
        let cell = if wraps { first + (at - first).rem_euclid(side as i64) } else { at.max(first) };
        at = if wraps { at } else { cell };
        let length = (end - at).min(first.saturating_add_unsigned(side).saturating_sub(cell));
        if length <= 0 {
            break;
        }
        found.push(((at - start) as usize, cell, length as u64));
        at += length;
    }
    found
}

impl PatchStepper {
    /// Returns `None` if tiles can step the rule themselves.
    pub(crate) fn new(setup: &Setup) -> Option<Self> {
        let states = setup.rule.states();
        let rows = match setup.rule.transition() {
            Transition::Larger(larger) => {
                RowStepper::Larger(Box::new(LargerRows::new(larger, states)))
            }
            _ if setup.is_filled_by_a_table() => RowStepper::Table(Answers::new(&setup.rule)),
            _ => return None,
        };
        let (setup, inert) = (setup.clone(), Rule::inert(states));
        Some(Self { setup, inert, rows, under_way: None, last_births: None })
    }

    pub(crate) fn name(&self) -> &'static str {
        if matches!(self.rows, RowStepper::Larger(_)) { "sums" } else { "cells" }
    }

    pub(crate) fn inert_rule(&self) -> &Rule {
        &self.inert
    }

    /// The cells that a patch needs on every side.
    fn margin(&self) -> usize {
        if let RowStepper::Larger(larger) = &self.rows { larger.margin() } else { 1 }
    }

    pub(crate) fn heap_bytes(&self) -> usize {
        let rows =
            if let RowStepper::Larger(larger) = &self.rows { larger.heap_bytes() } else { 0 };
        rows + self.under_way.as_ref().map_or(0, |next| next.tiles.heap_bytes())
    }

    pub(crate) fn births(&self) -> Option<u128> {
        self.last_births
    }

    /// Drops the generation under way, which an edit has made wrong.
    pub(crate) fn start_again(&mut self) {
        self.under_way = None;
    }

    /// Returns the next generation, once it is whole.
    pub(crate) fn work(
        &mut self,
        tiles: &Tiles,
        resources: Resources,
        budget: Budget,
    ) -> Result<Option<Tiles>, Halt> {
        let mut next = match self.under_way.take() {
            Some(next) => next,
            None => {
                let empty = Tiles::new(&self.inert, tiles.generation() + 1, resources)?;
                PartialGeneration { tiles: empty, pending: self.within_reach(tiles), births: 0 }
            }
        };
        let room = resources.memory_bytes.saturating_sub(tiles.heap_bytes() + self.heap_bytes());
        while let Some(patch) = next.pending.pop() {
            resources.kernel.accelerate(
                #[inline(always)]
                || self.advance(patch, tiles, &mut next, room),
            )?;
            next.tiles.count();
            if budget.is_spent() && !next.pending.is_empty() {
                self.under_way = Some(next);
                return Ok(None);
            }
        }
        self.last_births = Some(next.births);
        Ok(Some(next.tiles))
    }

    /// Returns the parts of the board that lie under `area`, each with its offset in `area`.
    fn parts(&self, area: Rect) -> impl Iterator<Item = ([usize; 2], Rect)> + use<> {
        let board = Rect::from(&self.setup);
        let joined = self.setup.grid.filter(|grid| grid.edges() == Edges::Joined);
        let wraps =
            |side: fn(Topology) -> u32| joined.is_some_and(|grid| side(grid) != Topology::ENDLESS);
        let (across, down) = (wraps(Topology::width), wraps(Topology::height));
        let columns = pieces(area.x, area.width, (board.x, board.width), across);
        let rows = pieces(area.y, area.height, (board.y, board.height), down);
        rows.into_iter().flat_map(move |(top, y, height)| {
            let columns = columns.clone().into_iter();
            columns.map(move |(left, x, width)| ([left, top], Rect { x, y, width, height }))
        })
    }

    /// Returns patches that do not overlap, and cover every cell that may not be empty next.
    fn within_reach(&self, tiles: &Tiles) -> Vec<Rect> {
        let reach = self.margin() as u64;
        let side =
            if let RowStepper::Larger(larger) = &self.rows { larger.patch_side() } else { 256 };
        let (board, mut patches) = (Rect::from(&self.setup), BTreeMap::new());
        let whole_board = self.setup.is_filled_by_a_table().then_some(board);
        let near_cells = tiles.areas().filter(|_| whole_board.is_none());
        for area in near_cells.map(|area| area.padded(reach)).chain(whole_board) {
            // More than one lap of a small board adds nothing.
            let (width, height) =
                (area.width.min(2 * board.width), area.height.min(2 * board.height));
            let is_joined = self.setup.grid.is_some_and(|grid| grid.edges() == Edges::Joined);
            for (_, part) in
                self.parts(if is_joined { Rect { width, height, ..area } } else { area })
            {
                let squares = Viewport::covering(part, side);
                for index in 0..squares.block_count() {
                    let offset = [index % squares.columns, index / squares.columns]
                        .map(|at| at as i64 * side as i64);
                    let square =
                        Rect::square(squares.corner + Point::new(offset[0], offset[1]), side);
                    if let Some(piece) = square.intersection(part) {
                        let patch: &mut Rect = patches.entry(square.corner()).or_insert(piece);
                        *patch = patch.union(piece);
                    }
                }
            }
        }
        patches.into_values().rev().collect()
    }

    /// Returns the states in `area`, including those seen across a joined edge.
    fn gather(&self, area: Rect, tiles: &Tiles) -> Vec<State> {
        let width = area.width as usize;
        let (mut states, mut drawn) = (vec![0; width * area.height as usize], Vec::new());
        for ([left, top], part) in self.parts(area) {
            let viewport = Viewport::covering(part, 1);
            drawn.resize(viewport.block_count(), 0);
            tiles.draw(viewport, &mut drawn);
            for (y, row) in (top..).zip(drawn.chunks_exact(viewport.columns)) {
                states[y * width + left..][..row.len()].copy_from_slice(row);
            }
        }
        states
    }

    #[inline(always)]
    fn advance(
        &mut self,
        patch: Rect,
        tiles: &Tiles,
        next: &mut PartialGeneration,
        room: usize,
    ) -> Result<(), Halt> {
        let (margin, width) = (self.margin(), patch.width as usize);
        if !Rect::PLANE.encloses(patch.padded(1)) {
            return Err(Halt::Edge);
        }
        let states = self.gather(patch.padded(margin as u64), tiles);
        let (stride, mut row) = (width + 2 * margin, vec![0; width.next_multiple_of(64)]);
        if let RowStepper::Larger(larger) = &mut self.rows {
            larger.load(&states, stride);
        }
        let (depth, height) = (self.setup.rule.states().depth(), patch.height as usize);
        // The words are ordered by column of 64 cells, then by plane, then by row.
        let mut words = vec![0; row.len() / 64 * depth * height];
        for y in 0..height {
            let before = &states[(y + margin) * stride + margin..][..width];
            match &mut self.rows {
                RowStepper::Larger(larger) => larger.step_row(y, before, &mut row),
                RowStepper::Table(answers) => {
                    for (x, after) in row[..width].iter_mut().enumerate() {
                        let three = |at| {
                            u32::from_le_bytes([states[at], states[at + 1], states[at + 2], 0])
                        };
                        *after = answers.next([y, y + 1, y + 2].map(|y| three(y * stride + x)));
                    }
                }
            }
            let is_birth =
                |(&before, &after): (&State, &State)| u32::from((before == 0) & (after != 0));
            next.births += u128::from(before.iter().zip(&row).map(is_birth).sum::<u32>());
            for (column, cells) in row.as_chunks().0.iter().enumerate() {
                for plane in 0..depth {
                    words[(column * depth + plane) * height + y] = packed(cells, plane);
                }
            }
        }
        for (index, rows) in words.chunks_exact(height).enumerate() {
            let corner = patch.corner() + Point::new((index / depth * 64) as i64, 0);
            next.tiles.load(corner, index % depth, rows, room)?;
        }
        Ok(())
    }
}

/// Packs bit `plane` of each state into a word.
#[inline(always)]
fn packed(states: &[State; 64], plane: usize) -> u64 {
    states.as_chunks().0.iter().rev().fold(0, |bits, &eight| {
        let lowest = u64::from_le_bytes(eight) >> plane & 0x0101_0101_0101_0101;
        bits << 8 | lowest.wrapping_mul(0x0102_0408_1020_4080) >> 56
    })
}
