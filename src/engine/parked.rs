//! The stand-in for an engine that is still starting, or whose cells do not fit in the memory limit.
//! They can be seen and saved.

use std::sync::{Arc, OnceLock};

use super::shading::Shading;
use super::tree_drawing::draw_tree;
use super::{Engine, Halt, Kernel, Resources, Snapshot, Turnover};
use crate::pattern::tree::{LEAF_LEVEL, Leaf, Node};
use crate::pattern::{Pattern, Point, Rect, State, Viewport};
use crate::rule::Setup;
use crate::task::{Budget, Progress, Work};

/// More words in view than this would hold up a frame, so the rest of the picture is left out.
/// An area of no more cells than this is therefore always whole.
const MOST_WORDS_DRAWN: usize = 1 << 20;

pub(crate) struct Parked {
    snapshot: Snapshot,
    population: u128,
    bounds: Option<Rect>,
    /// If the cells are a tree, this has the population of each node of each level.
    node_populations: OnceLock<Vec<Vec<u128>>>,
}

impl Parked {
    pub(crate) fn new(snapshot: &Snapshot) -> Self {
        let (board, mut snapshot) = (Rect::from(&snapshot.setup), snapshot.clone());
        let mut bounds = snapshot.cells.bounds();
        let sticks_out = bounds.is_some_and(|cells| !board.encloses(cells));
        if sticks_out && let Ok(cells) = snapshot.cells.cropped(board) {
            (bounds, snapshot.cells) = (cells.bounds(), Arc::new(cells));
        }
        let population = snapshot.cells.population();
        Self { snapshot, population, bounds, node_populations: OnceLock::new() }
    }
}

impl Engine for Parked {
    fn name(&self) -> &'static str {
        "none"
    }

    fn is_parked(&self) -> bool {
        true
    }

    fn setup(&self) -> &Setup {
        &self.snapshot.setup
    }

    fn generation(&self) -> u64 {
        self.snapshot.generation
    }

    fn set_resources(&mut self, _: Resources) {}

    fn advance_to(&mut self, target: u64, _: Budget) -> Result<(), Halt> {
        if target > self.generation() { Err(Halt::Memory) } else { Ok(()) }
    }

    fn heap_bytes(&self) -> usize {
        self.snapshot.cells.heap_bytes()
    }

    fn state(&self, cell: Point) -> State {
        let mut block = [0];
        self.draw(Viewport::covering(Rect::square(cell, 1), 1), &mut block);
        block[0]
    }

    fn set_state(&mut self, _: Point, _: State) {}

    fn population(&self) -> u128 {
        self.population
    }

    fn turnover(&self) -> Option<Turnover> {
        None
    }

    fn fingerprint(&self) -> u64 {
        0
    }

    fn draw(&self, viewport: Viewport, blocks: &mut [u8]) {
        let rows = match &*self.snapshot.cells {
            Pattern::Rows(rows) => rows,
            Pattern::Tree(tree) => {
                let population_of = |Node { level, id }| {
                    let all = self
                        .node_populations
                        .get_or_init(|| tree.totals(Leaf::population).collect());
                    all[usize::from(level - LEAF_LEVEL)][id as usize]
                };
                return draw_tree(tree, population_of, Kernel::best(), viewport, blocks);
            }
        };
        let (mut shading, area) = (Shading::new(viewport, blocks), viewport.area());
        let words = rows.words_touching(area.x..area.right(), area.y..area.bottom());
        for (start, planes) in words.take(MOST_WORDS_DRAWN) {
            shading.add_planes(start, rows.depth(), |plane| [planes.0[plane]]);
        }
        shading.finish();
    }

    fn copy_cells<'a>(&'a self, _: &'a Progress) -> Work<'a, Pattern> {
        Box::pin(async { Pattern::clone(&self.snapshot.cells) })
    }

    fn bounds(&self) -> Option<Rect> {
        self.bounds
    }

    fn snapshot(&self) -> Snapshot {
        self.snapshot.clone()
    }

    fn quick_snapshot(&self) -> Option<Snapshot> {
        Some(self.snapshot())
    }
}
