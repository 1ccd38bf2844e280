use std::collections::{BTreeMap, BTreeSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::{Budget, Engine, Halt, Snapshot, Turnover};
use crate::pattern::{Pattern, Point, Rect, State, Viewport};
use crate::rule::{Edges, Grid, Setup};

/// A set of live cells, stepped the plain way. Tests hold every other engine to it.
pub struct Reference {
    setup: Setup,
    generation: u64,
    live: BTreeSet<Point>,
    turnover: Option<Turnover>,
}

impl Reference {
    pub fn new(snapshot: &Snapshot) -> Self {
        let board = Rect::from(snapshot.setup);
        let live = snapshot.cells.cells().filter(|&cell| board.contains(cell)).collect();
        Self { setup: snapshot.setup, generation: snapshot.generation, live, turnover: None }
    }

    fn neighbours(&self, cell: Point) -> impl Iterator<Item = Point> {
        let board = Rect::from(self.setup);
        [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)]
            .into_iter()
            .map(move |(x, y)| cell + Point::new(x, y))
            .filter_map(move |neighbour| match self.setup.grid.map(Grid::edges) {
                Some(Edges::Joined) => Some(board.wrap(neighbour)),
                Some(Edges::Walls) | None => board.contains(neighbour).then_some(neighbour),
            })
    }

    fn step(&mut self) {
        let mut counts: BTreeMap<Point, u8> = self.live.iter().map(|&cell| (cell, 0)).collect();
        for neighbour in self.live.iter().flat_map(|&cell| self.neighbours(cell)) {
            *counts.entry(neighbour).or_default() += 1;
        }
        let rule = self.setup.rule.at_generation(self.generation);
        let next: BTreeSet<Point> = counts
            .into_iter()
            .filter(|(cell, count)| rule.next(self.live.contains(cell), *count))
            .map(|(cell, _)| cell)
            .collect();
        self.turnover = Some(Turnover {
            births: next.difference(&self.live).count() as u128,
            deaths: self.live.difference(&next).count() as u128,
        });
        self.live = next;
        self.generation += 1;
    }
}

impl Engine for Reference {
    fn name(&self) -> &'static str {
        "reference"
    }

    fn setup(&self) -> Setup {
        self.setup
    }

    fn generation(&self) -> u64 {
        self.generation
    }

    fn restore(&mut self, snapshot: &Snapshot) {
        *self = Self::new(snapshot);
    }

    fn advance_to(&mut self, target: u64, budget: Budget) -> Result<(), Halt> {
        budget.spend(target.saturating_sub(self.generation), |count| {
            (0..count).for_each(|_| self.step())
        });
        Ok(())
    }

    fn heap_bytes(&self) -> usize {
        self.live.len() * size_of::<Point>()
    }

    fn state(&self, cell: Point) -> State {
        self.live.contains(&cell).into()
    }

    fn set_state(&mut self, cell: Point, state: State) {
        if Rect::from(self.setup).contains(cell) {
            self.turnover = None;
            if state == 0 {
                self.live.remove(&cell);
            } else {
                self.live.insert(cell);
            }
        }
    }

    fn population(&self) -> u128 {
        self.live.len() as u128
    }

    fn turnover(&self) -> Option<Turnover> {
        self.turnover
    }

    fn fingerprint(&self) -> u64 {
        BuildHasherDefault::<DefaultHasher>::new().hash_one(&self.live)
    }

    fn draw(&self, viewport: Viewport, blocks: &mut [u8]) {
        let mut counts = vec![0; blocks.len()];
        for index in self.live.iter().filter_map(|&cell| viewport.index_of(cell)) {
            counts[index] += 1;
        }
        let full = if viewport.block == 1 { 1 } else { 255 };
        for (block, count) in blocks.iter_mut().zip(counts) {
            *block = (count * full / viewport.block.pow(2)).max(count.min(1)) as u8;
        }
    }

    fn cells(&self) -> Pattern {
        self.live.iter().copied().collect()
    }
}
