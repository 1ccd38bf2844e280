//! Either of the plane's two engines.

use crate::engine::hashlife::HashLife;
use crate::engine::kernel::block_kernel::BlockKernel;
use crate::engine::tiles::Tiles;
use crate::engine::{EngineChoice, Halt, Resources, Snapshot};
use crate::pattern::tree::Quadtree;
use crate::pattern::{Pattern, Rect};
use crate::task::{Budget, Progress};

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
    pub(crate) async fn new(
        snapshot: &Snapshot,
        resources: Resources,
        progress: &Progress,
    ) -> Result<Self, Halt> {
        let limit = resources.memory_bytes;
        let rows = match &*snapshot.cells {
            Pattern::Tree(tree) => {
                return Self::hashlife(snapshot, tree, resources, progress).await;
            }
            Pattern::Rows(rows) => rows,
        };
        let is_auto = resources.choice == EngineChoice::Auto;
        let tries_tiles_first = is_auto && !BlockKernel::from(&snapshot.setup.rule).is_lookup();
        if tries_tiles_first {
            let ample = ROOM_FOR_SPARSE_TILES.max(rows.heap_bytes().saturating_mul(SPARSE));
            let share = first_share(EngineChoice::Tiles, resources).min(ample);
            if let Ok(tiles) = Self::tiles(snapshot, resources, share, progress).await {
                return Ok(tiles);
            }
        }
        if resources.choice != EngineChoice::Tiles {
            let tree = Quadtree::of_rows(rows, limit, progress).await;
            let started = match tree.filter(|tree| !(tries_tiles_first && hardly_repeats(tree))) {
                Some(tree) => Self::hashlife(snapshot, &tree, resources, progress).await,
                None => Err(Halt::Memory),
            };
            if started.is_ok() || !is_auto {
                return started;
            }
        }
        Self::tiles(snapshot, resources, limit, progress).await
    }

    async fn hashlife(
        Snapshot { setup, generation, .. }: &Snapshot,
        tree: &Quadtree,
        resources: Resources,
        progress: &Progress,
    ) -> Result<Self, Halt> {
        let engine = HashLife::new(&setup.rule, *generation, tree, resources.kernel, progress);
        Ok(Self::HashLife(Box::new(engine.await?)))
    }

    async fn tiles(
        snapshot: &Snapshot,
        resources: Resources,
        memory_bytes: usize,
        progress: &Progress,
    ) -> Result<Self, Halt> {
        let mut tiles = Box::new(Tiles::new(&snapshot.setup.rule, snapshot.generation, resources)?);
        tiles.load_pattern(&snapshot.cells, Rect::PLANE, memory_bytes, progress).await?;
        Ok(Self::Tiles(tiles))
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
