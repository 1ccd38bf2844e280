//! The reaction without the part. Until the two touch, it is also the reaction with the part, so
//! one run tells for every place whether and when they do.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{HORIZON, MOST_CELLS};
use crate::engine::Snapshot;
use crate::find::board::{Board, Region};
use crate::find::stop::{Stop, Stopped, poll};
use crate::find::verify::{resources, step};
use crate::pattern::{Point, Rect};

pub(super) struct Baseline {
    /// Numbers the cells near the area that are ever alive.
    indices: FxHashMap<Point, usize>,
    /// Holds a bit for each of those, at each step that looks unlike all earlier ones.
    frames: Vec<(u64, Vec<u64>)>,
}

fn has(frame: &[u64], index: usize) -> bool {
    frame.get(index / 64).is_some_and(|word| word >> (index % 64) & 1 == 1)
}

impl Baseline {
    pub(super) fn record(
        board: &Board,
        start: &Snapshot,
        area: Rect,
        stop: Stop,
    ) -> Result<Self, Stopped> {
        let near = board.grown(&area.cells().collect(), 2);
        let mut engine = start.start(resources(start));
        let (mut indices, mut frames) = (FxHashMap::default(), Vec::new());
        let mut seen = FxHashSet::default();
        for age in 0..HORIZON {
            poll(stop)?;
            // A reaction that has outgrown the area is read cell by cell.
            let live: Vec<_> = if engine.population() < near.len() as u128 {
                engine.cells().cells().filter(|cell| near.contains(cell)).collect()
            } else {
                near.iter().copied().filter(|&cell| engine.state(cell) == 1).collect()
            };
            let mut frame = Vec::<u64>::new();
            for cell in live {
                let count = indices.len();
                let index = *indices.entry(cell).or_insert(count);
                frame.resize(frame.len().max(index / 64 + 1), 0);
                frame[index / 64] |= 1 << (index % 64);
            }
            if seen.insert((age % board.phases() as u64, frame.clone())) {
                frames.push((age, frame));
            }
            let is_over = !(1..=MOST_CELLS).contains(&engine.population());
            if is_over || step(&mut *engine, 1).is_none() {
                break;
            }
        }
        Ok(Self { indices, frames })
    }

    /// Returns the first step at which the two together do not do what each does alone. There is
    /// none for a part that starts on or next to the reaction, or is not still where it lies.
    pub(super) fn first_touch(&self, board: &Board, part: &Region) -> Option<u64> {
        let halo = board.grown(part, 1);
        let index = |cell: Point| self.indices.get(&cell).copied();
        let mut squares = Vec::new();
        for &cell in &halo {
            let seen = board.square(cell).map(|seen| index(seen?));
            if seen.iter().any(Option::is_some) {
                squares.push((board.square_of(cell, part), seen));
            }
        }
        let is_in_the_way =
            |&cell: &Point| index(cell).is_some_and(|it| has(&self.frames[0].1, it));
        if squares.is_empty() || halo.iter().any(is_in_the_way) || !board.is_still(part) {
            return None;
        }
        let touches = |(age, frame): &&(u64, Vec<u64>)| {
            let table = board.tables[(age % 2) as usize];
            squares.iter().any(|&(own, seen)| {
                let is_alive = |index: Option<usize>| index.is_some_and(|it| has(frame, it));
                let other =
                    seen.into_iter().fold(0, |bits, it| bits << 1 | usize::from(is_alive(it)));
                let apart = u8::from(table.next(own)) + u8::from(table.next(other));
                u8::from(table.next(own | other)) != apart
            })
        };
        self.frames.iter().find(touches).map(|&(age, _)| age)
    }
}
