//! Either of the plane's two engines.

use crate::engine::hashlife::HashLife;
use crate::engine::tiles::Tiles;
use crate::engine::{Budget, EngineChoice, Halt, Resources, Snapshot};
use crate::pattern::Pattern;
use crate::pattern::tree::{Leaf, Quadtree};

pub enum Core {
    Tiles(Box<Tiles>),
    HashLife(Box<HashLife>),
}

/// Evaluates an expression that reads the same for both engines.
macro_rules! either {
    ($core:expr, $engine:ident => $work:expr) => {
        match $core {
            Core::Tiles($engine) => $work,
            Core::HashLife($engine) => $work,
        }
    };
}
pub(super) use either;

impl Core {
    /// Rows start on tiles, unless those would be short of memory. A quadtree starts on HashLife.
    pub fn new(snapshot: &Snapshot, resources: Resources) -> Self {
        let (rule, generation) = (snapshot.setup.rule, snapshot.generation);
        let tiles = match &*snapshot.cells {
            Pattern::Rows(rows) if resources.choice != EngineChoice::HashLife => {
                Tiles::new(rule, generation, resources.kernel).and_then(|mut tiles| {
                    let limit = resources.memory_bytes;
                    rows.words().try_for_each(|(start, word)| tiles.load(start, &[word], limit))?;
                    tiles.count();
                    Ok(tiles)
                })
            }
            _ => Err(Halt::Memory),
        };
        let has_future = |tiles: &Tiles| {
            resources.choice == EngineChoice::Tiles
                || tiles.heap_bytes() <= first_share(EngineChoice::Tiles, resources)
                || hardly_repeats(&snapshot.cells.to_tree())
        };
        tiles.ok().filter(has_future).map(|tiles| Self::Tiles(Box::new(tiles))).unwrap_or_else(
            || {
                let engine =
                    HashLife::new(rule, generation, &snapshot.cells.to_tree(), resources.kernel);
                Self::HashLife(Box::new(
                    engine.expect("it takes little more memory than the snapshot"),
                ))
            },
        )
    }

    pub fn kind(&self) -> EngineChoice {
        match self {
            Self::Tiles(_) => EngineChoice::Tiles,
            Self::HashLife(_) => EngineChoice::HashLife,
        }
    }

    pub fn generation(&self) -> u64 {
        either!(self, engine => engine.generation())
    }

    pub fn heap_bytes(&self) -> usize {
        either!(self, engine => engine.heap_bytes())
    }

    pub fn advance_to(
        &mut self,
        target: u64,
        budget: Budget,
        memory_bytes: usize,
    ) -> Result<(), Halt> {
        either!(self, engine => engine.advance_to(target, budget, memory_bytes))
    }
}

/// What an engine may use under Auto while there is still room to copy its cells to the other.
pub fn first_share(kind: EngineChoice, resources: Resources) -> usize {
    resources.memory_bytes / 4 * if kind == EngineChoice::Tiles { 2 } else { 3 }
}

/// Whether most of a tree's leaves occur only once, as in chaos. A small tree has had no chance to repeat.
pub fn hardly_repeats(tree: &Quadtree) -> bool {
    let distinct = tree.leaves().len() as u128;
    distinct > 256 && tree.total(|leaf| u32::from(*leaf != Leaf::EMPTY)) <= 2 * distinct
}
