//! Either of the plane's two engines.

use crate::engine::hashlife::HashLife;
use crate::engine::kernel::block_kernel::BlockKernel;
use crate::engine::tiles::Tiles;
use crate::engine::{EngineChoice, Halt, Resources, Snapshot};
use crate::pattern::tree::Quadtree;
use crate::pattern::{Pattern, Rect};
use crate::task::Budget;

/// Cells are sparse if they take this many times more room in tiles than in rows, and more than this.
const SPARSE: usize = 8;
const ROOM_FOR_SPARSE_TILES: usize = 64 << 20;

pub(crate) enum Backend {
    Tiles(Box<Tiles>),
    HashLife(Box<HashLife>),
}

/// Evaluates an expression that reads the same for both engines.
macro_rules! either {
    ($backend:expr, $engine:ident => $work:expr) => {
        match $backend {
            Backend::Tiles($engine) => $work,
            Backend::HashLife($engine) => $work,
        }
    };
}
pub(super) use either;

impl Backend {
    /// Starts a quadtree on HashLife, and rows on tiles unless they are sparse or too large. Lookups
    /// make tiles so much slower that under them rows start on HashLife too.
    pub(crate) fn new(snapshot: &Snapshot, resources: Resources) -> Result<Self, Halt> {
        let (rule, limit) = (&snapshot.setup.rule, resources.memory_bytes);
        let on_hashlife = |tree: &Quadtree| {
            let engine = HashLife::new(rule, snapshot.generation, tree, resources.kernel)?;
            Ok(Self::HashLife(Box::new(engine)))
        };
        let on_tiles = |limit: usize| {
            let mut tiles = Tiles::new(rule, snapshot.generation, resources)?;
            tiles.load_pattern(&snapshot.cells, Rect::PLANE, limit)?;
            Ok(Self::Tiles(Box::new(tiles)))
        };
        let rows = match &*snapshot.cells {
            Pattern::Tree(tree) => return on_hashlife(tree),
            Pattern::Rows(rows) => rows,
        };
        let tree = || Quadtree::of_rows(rows, limit).ok_or(Halt::Memory);
        match resources.choice {
            EngineChoice::Tiles => on_tiles(limit),
            EngineChoice::HashLife => on_hashlife(&tree()?),
            EngineChoice::Auto if BlockKernel::from(rule).is_lookup() => {
                tree().and_then(|tree| on_hashlife(&tree)).or_else(|_| on_tiles(limit))
            }
            EngineChoice::Auto => {
                let ample = ROOM_FOR_SPARSE_TILES.max(rows.heap_bytes().saturating_mul(SPARSE));
                on_tiles(first_share(EngineChoice::Tiles, resources).min(ample)).or_else(|_| {
                    let regular = tree().ok().filter(|tree| !hardly_repeats(tree));
                    regular.map_or_else(|| on_tiles(limit), |tree| on_hashlife(&tree))
                })
            }
        }
    }

    pub(crate) fn kind(&self) -> EngineChoice {
        match self {
            Self::Tiles(_) => EngineChoice::Tiles,
            Self::HashLife(_) => EngineChoice::HashLife,
        }
    }

    pub(crate) fn generation(&self) -> u64 {
        either!(self, engine => engine.generation())
    }

    pub(crate) fn heap_bytes(&self) -> usize {
        either!(self, engine => engine.heap_bytes())
    }

    pub(crate) fn advance_to(
        &mut self,
        target: u64,
        budget: Budget,
        memory_bytes: usize,
    ) -> Result<(), Halt> {
        either!(self, engine => engine.advance_to(target, budget, memory_bytes))
    }
}

/// Returns the memory that an engine may use under Auto, leaving room to copy its cells to the other.
pub(crate) fn first_share(kind: EngineChoice, resources: Resources) -> usize {
    resources.memory_bytes / 4 * if kind == EngineChoice::Tiles { 2 } else { 3 }
}

/// Whether most of a tree's leaves occur only once, as in chaos. A small tree has had no chance to repeat.
pub(crate) fn hardly_repeats(tree: &Quadtree) -> bool {
    let distinct = u128::from(tree.leaf_count());
    distinct > 256 && tree.occupied_leaves() <= 2 * distinct
}
