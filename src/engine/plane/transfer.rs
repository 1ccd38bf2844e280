//! Copies a generation from one engine to the other, in slices. The source stands still meanwhile.

use super::backend::Backend;
use crate::engine::hashlife::HashLife;
use crate::engine::tiles::{TileWalk, Tiles};
use crate::engine::{Halt, Resources};
use crate::pattern::tree::{LeafWalk, PlacedNode, Tree, TreeAssembler};
use crate::rule::Rule;
use crate::task::{Budget, Job};

const LEAVES_A_SLICE: usize = 1024;
const TILES_A_SLICE: usize = 64;
/// A tile holds at most this many cells for each byte that it takes.
const CELLS_A_BYTE: u128 = 3;

#[derive(Default)]
pub(crate) struct Transfer {
    to_tiles: Option<(LeafWalk, Box<Tiles>)>,
    to_tree: Option<(TileWalk, TreeAssembler)>,
    /// HashLife takes up the tree once that is whole.
    to_hashlife: Option<Job<Result<HashLife, Halt>>>,
}

impl Transfer {
    /// Returns the other engine, once it has all the cells.
    pub(crate) fn work(
        &mut self,
        source: &Backend,
        (rule, resources): (&Rule, Resources),
        budget: Budget,
        memory_bytes: usize,
    ) -> Result<Option<Backend>, Halt> {
        loop {
            if let Some(job) = &mut self.to_hashlife {
                let engine = job.work(budget).transpose()?;
                return Ok(engine.map(|engine| Backend::HashLife(Box::new(engine))));
            }
            let copy = match source {
                Backend::Tiles(tiles) => {
                    self.slice_of_tiles(tiles, rule, resources, memory_bytes)?;
                    None
                }
                Backend::HashLife(tree) => {
                    self.slice_of_tree(tree, rule, resources, memory_bytes)?
                }
            };
            if copy.is_some() || budget.is_spent() {
                return Ok(copy);
            }
        }
    }

    fn slice_of_tiles(
        &mut self,
        source: &Tiles,
        rule: &Rule,
        resources: Resources,
        memory_bytes: usize,
    ) -> Result<(), Halt> {
        let begin = || (source.walk(), TreeAssembler::new(rule.states().depth()));
        let (mut walk, mut assembler) = self.to_tree.take().unwrap_or_else(begin);
        if assembler.heap_bytes() > memory_bytes {
            return Err(Halt::Memory);
        }
        for _ in 0..TILES_A_SLICE {
            let Some((corner, planes)) = source.next_tile(&mut walk) else {
                let (tree, rule, generation) =
                    (assembler.finish(), rule.clone(), source.generation());
                self.to_hashlife = Some(Job::new(async move |progress| {
                    HashLife::new(&rule, generation, &tree, resources.kernel, &progress).await
                }));
                return Ok(());
            };
            planes.enumerate().for_each(|(plane, rows)| assembler.add(corner, plane, &rows));
        }
        self.to_tree = Some((walk, assembler));
        Ok(())
    }

    fn slice_of_tree(
        &mut self,
        source: &HashLife,
        rule: &Rule,
        resources: Resources,
        memory_bytes: usize,
    ) -> Result<Option<Backend>, Halt> {
        if source.population() / CELLS_A_BYTE > memory_bytes as u128 {
            return Err(Halt::Memory);
        }
        let (mut walk, mut tiles) = match self.to_tiles.take() {
            Some(begun) => begun,
            None => (
                LeafWalk::new(source.tree()),
                Box::new(Tiles::new(rule, source.generation(), resources)?),
            ),
        };
        for _ in 0..LEAVES_A_SLICE {
            let Some(PlacedNode { node, corner }) = walk.next(source.tree()) else {
                tiles.count();
                return Ok(Some(Backend::Tiles(tiles)));
            };
            for plane in 0..source.tree().depth() {
                tiles.load(
                    corner,
                    plane,
                    &source.tree().plane(node.id, plane).rows(),
                    memory_bytes,
                )?;
            }
        }
        tiles.count();
        self.to_tiles = Some((walk, tiles));
        Ok(None)
    }
}
