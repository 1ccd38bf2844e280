//! What comes out of a reaction, apart from the still life that took part in it.

use std::collections::BTreeMap;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::LONGEST_WATCH;
use crate::analysis::{Fate, PatternKind, Species, take_census};
use crate::engine::Snapshot;
use crate::find::board::{Board, Region, table_of};
use crate::find::stop::{Stop, Stopped, poll};
use crate::find::verify::{resources, run, step};
use crate::pattern::{Pattern, Point, Rect};
use crate::task::{Budget, Job};
use crate::text::Message;

const SLICE: Duration = Duration::from_millis(5);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Aftermath {
    /// The reaction is over, and has left these. The list is empty if the part ate all of it.
    Leaves(Vec<Product>),
    /// The reaction goes on for ever, as a gun does whose stream is eaten, and `ships` got away.
    Repeats {
        period: u64,
        ships: u64,
    },
    Grows {
        period: u64,
    },
    /// Its fate was not found.
    Unsettled,
}

/// Objects of one species that all go the same way.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Product {
    pub apgcode: Option<String>,
    /// This is the key of the message that names it, or else its kind.
    pub name: String,
    /// Each moves this far in one period.
    pub shift: Point,
    pub count: usize,
}

pub(super) fn finish<T: 'static>(mut job: Job<T>, stop: Stop) -> Result<T, Stopped> {
    loop {
        poll(stop)?;
        if let Some(result) = job.work(Budget::of(SLICE)) {
            return Ok(result);
        }
    }
}

/// Returns how far a lone object moves in one period.
fn shift_of(end: &Snapshot, species: &Species, cells: &[Point]) -> Option<Point> {
    let mut cells = cells.to_vec();
    if let Some(board) = end.setup.grid.map(Rect::from).filter(|_| !end.setup.is_vast()) {
        // A ship may lie across an edge.
        let round_first = board.at(*cells.first()? - (board.centre() - board.corner()));
        cells.iter_mut().for_each(|cell| *cell = round_first.wrap(*cell));
    }
    let (setup, cells) = (end.setup.for_cells_alone(), Pattern::from_iter(cells).into());
    let phases = run(&Snapshot { setup, cells, ..*end }, species.period as usize)?;
    Some(*phases.last()?.first()? - *phases[0].first()?)
}

/// Whether the part makes any difference to the rest in the next `period` generations.
fn is_busy(
    board: &Board,
    start: &Snapshot,
    part: &Region,
    period: u64,
    stop: Stop,
) -> Result<bool, Stopped> {
    let (halo, near) = (board.grown(part, 1), board.grown(part, 2));
    let mut engine = start.start(resources(start));
    for _ in 0..period.min(LONGEST_WATCH) {
        poll(stop)?;
        let cells = near.iter().copied().filter(|&cell| engine.state(cell) == 1).collect();
        let table = table_of(&start.setup.rule, engine.generation()).unwrap_or_default();
        let is_touched = |&cell: &Point| {
            let (all, own) = (board.square_of(cell, &cells), board.square_of(cell, part));
            table.next(all) != (table.next(own) || table.next(all & !own))
        };
        if halo.iter().any(is_touched) {
            return Ok(true);
        }
        step(&mut *engine, 1);
    }
    Ok(false)
}

impl Aftermath {
    /// `end` is a generation at which the fate has set in, and the part is in shape.
    pub(super) fn of(
        board: &Board,
        end: Snapshot,
        part: &Region,
        fate: Option<Fate>,
        stop: Stop,
    ) -> Result<Self, Stopped> {
        let (period, ships) = match fate {
            None => return Ok(Self::Unsettled),
            Some(Fate::Grows { period, .. }) => return Ok(Self::Grows { period }),
            Some(Fate::Settled { period, ships, .. }) => (period, ships),
            Some(fate) => (fate.period(), 0),
        };
        if is_busy(board, &end, part, period, stop)? {
            return Ok(Self::Repeats { period, ships });
        }
        let cells: Pattern = end.cells.cells().filter(|cell| !part.contains(cell)).collect();
        let rest = Snapshot { cells: cells.into(), ..end };
        let census = finish(take_census(rest.clone()), stop)?;
        let Some(census) = census.ok().filter(|census| census.active.is_empty()) else {
            return Ok(Self::Repeats { period, ships });
        };
        let mut counts = BTreeMap::<_, usize>::new();
        for row in &census.rows {
            let Species { apgcode, name, kind, .. } = &*row.species;
            let name = name.clone().unwrap_or_else(|| kind.name());
            for cells in &row.instances {
                let is_ship = *kind == PatternKind::Spaceship;
                let shift = is_ship.then(|| shift_of(&rest, &row.species, cells)).flatten();
                let product = (apgcode.clone(), name.key().to_owned(), shift.unwrap_or_default());
                *counts.entry(product).or_default() += 1;
            }
        }
        let product = |((apgcode, name, shift), count)| Product { apgcode, name, shift, count };
        Ok(Self::Leaves(counts.into_iter().map(product).collect()))
    }

    /// Groups are shown in this order, since a clean result is what is usually wanted.
    pub(super) fn untidiness(&self) -> (u64, u64) {
        match *self {
            Self::Repeats { period, ships } => (2 * ships, period),
            Self::Leaves(ref products) => {
                (1 + 2 * products.iter().map(|it| it.count as u64).sum::<u64>(), 0)
            }
            Self::Grows { period } => (u64::MAX - 1, period),
            Self::Unsettled => (u64::MAX, 0),
        }
    }

    pub fn describe(&self) -> Message {
        match *self {
            Self::Leaves(ref products) => {
                let and = |rest, first| {
                    Message::new("placement-list").with("first", first).with("rest", rest)
                };
                let list = products.iter().rev().map(Product::describe).reduce(and);
                list.map_or("placement-leaves-nothing".into(), |list| {
                    Message::new("placement-leaves").with("list", list)
                })
            }
            Self::Repeats { period, ships: 0 } => {
                Message::new("placement-repeats").with("period", period)
            }
            Self::Repeats { period, ships } => Message::new("placement-repeats-with-ships")
                .with("period", period)
                .with("count", ships),
            Self::Grows { period } => Message::new("placement-grows").with("period", period),
            Self::Unsettled => "placement-unsettled".into(),
        }
    }
}

impl Product {
    fn describe(&self) -> Message {
        let name = Message::new(self.name.clone());
        let counted =
            Message::new("placement-product").with("count", self.count).with("name", name);
        let key = match (self.shift.x.signum(), self.shift.y.signum()) {
            (0, 0) => return counted,
            (0, -1) => "placement-up",
            (0, _) => "placement-down",
            (-1, 0) => "placement-left",
            (_, 0) => "placement-right",
            (-1, -1) => "placement-up-left",
            (_, -1) => "placement-up-right",
            (-1, _) => "placement-down-left",
            _ => "placement-down-right",
        };
        Message::new(key).with("ships", counted)
    }
}
