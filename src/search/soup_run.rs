//! Runs one soup, in a [`SoupEngine`] if that can take the rule, and on a general engine if not.

use crate::engine::{Engine, Resources, Snapshot, SoupEngine};
use crate::pattern::{Point, State};
use crate::task::Progress;

/// A soup with more cells has exploded.
const MOST_CELLS: u64 = 1 << 15;
/// A soup that is scattered over more tiles than this has exploded too.
const MOST_TILES: usize = 1 << 12;
/// On the soup engine, the cells are counted once in this many generations.
const COUNTED_EVERY: u64 = 32 * SoupEngine::INTERVAL;
/// They are also counted whenever more cells than this have changed.
const MANY_CHANGES: u32 = 1 << 12;
/// A general engine steps about this many cells in the time of one visit to a tile.
const CELLS_PER_VISIT: u64 = 4;
/// Each advance of a general engine also costs this many visits: at range 1, and at longer ranges.
const FIXED_COSTS: [u64; 2] = [16, 1024];

pub(crate) struct Exploded;

pub(crate) enum SoupRun<'a> {
    SoupEngine(&'a mut SoupEngine),
    General { engine: Box<dyn Engine>, work: u64 },
}

impl<'a> SoupRun<'a> {
    pub(crate) fn new(
        soup: &Snapshot,
        soup_engine: Option<&'a mut SoupEngine>,
        resources: Resources,
    ) -> Self {
        let Some(soup_engine) = soup_engine else {
            return Self::General { engine: soup.start(resources), work: 0 };
        };
        soup_engine.start(&soup.cells);
        Self::SoupEngine(soup_engine)
    }

    pub(crate) fn generation(&self) -> u64 {
        match self {
            Self::SoupEngine(soup_engine) => soup_engine.generation(),
            Self::General { engine, .. } => engine.generation(),
        }
    }

    /// Returns the work so far, in visits to tiles. It is the same on every machine.
    pub(crate) fn work(&self) -> u64 {
        match self {
            Self::SoupEngine(soup_engine) => soup_engine.visits(),
            Self::General { work, .. } => *work,
        }
    }

    pub(crate) fn population(&self) -> u64 {
        match self {
            Self::SoupEngine(soup_engine) => soup_engine.population(),
            Self::General { engine, .. } => engine.population() as u64,
        }
    }

    /// Returns the cells in reading order.
    pub(crate) fn cells(&self) -> Vec<(Point, State)> {
        match self {
            Self::SoupEngine(soup_engine) => soup_engine.cells(),
            Self::General { engine, .. } => engine.cells().states().collect(),
        }
    }

    /// Advances [`SoupEngine::INTERVAL`] generations, and returns a signature: a number that repeats once
    /// the soup has settled, wherever its ships may be, and hardly ever before. It is a sum of counts
    /// of cells, so a gun adds the same to it in each period.
    pub(crate) async fn advance(&mut self, progress: &Progress) -> Result<u32, Exploded> {
        match self {
            Self::SoupEngine(soup_engine) => loop {
                let before = soup_engine.visits();
                let changes = soup_engine.advance();
                progress.spend(2 * (soup_engine.visits() - before) as usize).await;
                let Some([gained, lost]) = changes else { continue };
                let is_due = gained + lost > MANY_CHANGES
                    || soup_engine.generation().is_multiple_of(COUNTED_EVERY);
                if soup_engine.tiles_in_use() > MOST_TILES
                    || is_due && soup_engine.population() > MOST_CELLS
                {
                    return Err(Exploded);
                }
                return Ok((gained << 16).wrapping_add(lost));
            },
            Self::General { engine, work } => {
                let mut signature = 0u32;
                for _ in 0..3 {
                    let target = engine.generation() + SoupEngine::INTERVAL / 3;
                    engine.run_to(target, progress).await.map_err(|_| Exploded)?;
                    let population = engine.population() as u64;
                    if population > MOST_CELLS {
                        return Err(Exploded);
                    }
                    let is_near = engine.setup().rule.reads_a_square();
                    *work += population / CELLS_PER_VISIT + FIXED_COSTS[usize::from(!is_near)];
                    signature = (signature << 10).wrapping_add(population as u32);
                }
                Ok(signature)
            }
        }
    }
}
