//! The engine for chaos on the infinite plane. Its cost follows activity.
//!
//! The plane is cut into tiles twice over, in two layers, the second a margin to the south-east of
//! the first. A step reads one layer and writes the other, up to a margin's worth of generations on.
//! Because of the offset a tile reads only three neighbours, and no borders are copied.
//!
//! A layer still holds what it had two steps ago. A tile that comes out the same wakes nobody, so
//! whatever repeats within two steps sleeps: periods 1 and 2 always, and 4 and 8 at full stride.
//! The invariant is that a tile which is not awake already holds what a visit would write.
//!
//! The layer that is read stays whole, so a step can stop after any tile, and be edited meanwhile.

mod batch;
mod copy;
mod counts;
mod draw;
mod map;
mod novelty;
mod payoff;
mod read;
mod regions;
mod standby;
mod step;
mod tile;
mod tile_set;
mod transpose;
mod visit;

pub(crate) use self::copy::TileWalk;

use self::counts::LayerCounts;
use self::map::{TileMap, area_of, place_of};
use self::novelty::Novelty;
use self::payoff::ThreadPayoff;
use self::regions::VOID;
use self::standby::Standby;
use self::tile::{HEIGHT, WIDTH};
use self::tile_set::TileSet;
use super::kernel::block_kernel::BlockKernel;
use super::{Halt, Kernel, Resources};
use crate::pattern::tree::Leaf;
use crate::pattern::{Pattern, Point, Rect, State};
use crate::rule::Rule;
use crate::task::Progress;

/// With more tiles than this, going over all of them would hold up a frame.
const MANY_TILES: usize = 32_000;
/// Loading counts the cells each time that it has added this many tiles.
const TILES_A_COUNT: usize = 4096;
/// A tile touches at most this many of a tree's leaves.
const LEAVES_A_TILE: u128 =
    ((WIDTH.div_ceil(Leaf::SIDE) + 1) * (HEIGHT.div_ceil(Leaf::SIDE) + 1)) as u128;

pub(crate) struct Tiles {
    block_kernel: BlockKernel,
    kernel: Kernel,
    pub(crate) threads: usize,
    payoff: ThreadPayoff,
    standby: Option<Standby>,
    map: TileMap,
    generation: u64,
    /// The layer that holds `generation`.
    layer: usize,
    /// For each layer, the tiles to visit when it is next written.
    awake: [TileSet; 2],
    /// What each further thread has woken. These are empty between visits.
    woken_apart: Vec<TileSet>,
    counts: [LayerCounts; 2],
    /// The generations in a step.
    stride: u32,
    /// After a change of stride, no tile may sleep for two steps. This many of them are left, and
    /// the present one has woken the tiles before `next_to_wake`.
    sleepless_steps: u8,
    next_to_wake: u32,
    /// The tiles that are about to be visited.
    listed: Vec<u32>,
    /// Those of them that `novelty` watches.
    watched: Vec<u32>,
    pub(crate) novelty: Novelty,
    visits_this_step: usize,
    visits_last_step: usize,
    /// Where the search for empty tiles goes on, and the number of tiles when it last ran.
    sweep: (u32, usize),
    /// Whether the other layer holds the generation before.
    has_last_generation: bool,
}

impl Tiles {
    pub(crate) fn new(rule: &Rule, generation: u64, resources: Resources) -> Result<Self, Halt> {
        let mut tiles = Self {
            block_kernel: rule.into(),
            kernel: resources.kernel,
            threads: resources.threads,
            payoff: ThreadPayoff::default(),
            standby: None,
            map: TileMap::new(rule.states().depth())?,
            generation,
            layer: 0,
            awake: Default::default(),
            woken_apart: Vec::new(),
            counts: Default::default(),
            stride: 1,
            sleepless_steps: 2,
            next_to_wake: 0,
            listed: Vec::new(),
            watched: Vec::new(),
            novelty: Novelty::default(),
            visits_this_step: 0,
            visits_last_step: 0,
            sweep: (0, 0),
            has_last_generation: false,
        };
        tiles.make_room(4, usize::MAX)?;
        Ok(tiles)
    }

    pub(crate) fn generation(&self) -> u64 {
        self.generation
    }

    pub(crate) fn heap_bytes(&self) -> usize {
        self.map.heap_bytes()
    }

    #[inline(always)]
    fn make_room(&mut self, more: usize, memory_bytes: usize) -> Result<(), Halt> {
        if self.map.room() < more { self.grow(more, memory_bytes) } else { Ok(()) }
    }

    #[cold]
    fn grow(&mut self, more: usize, memory_bytes: usize) -> Result<(), Halt> {
        self.map.grow(more, memory_bytes)?;
        for layer in 0..2 {
            self.awake[layer].make_room(self.map.capacity());
            self.counts[layer].make_room(self.map.capacity());
        }
        Ok(())
    }

    /// Adds new rows of 64 bits to a plane, from `corner` down. Call it before the first step, and
    /// call [`Self::count`] afterwards.
    pub(crate) fn load(
        &mut self,
        corner: Point,
        plane: usize,
        rows: &[u64],
        memory_bytes: usize,
    ) -> Result<(), Halt> {
        let (first, _) = place_of(corner, self.layer);
        let (mut y, mut rest) = (corner.y, rows);
        while !rest.is_empty() {
            let (_, row) = place_of(Point::new(0, y), self.layer);
            let origin = area_of((first, row), self.layer).corner();
            let (top, band);
            top = (y - origin.y) as usize;
            (band, rest) = rest.split_at(rest.len().min(HEIGHT - top));
            let piece = |cells: u64, column: usize| {
                (u128::from(cells) << (corner.x - origin.x) >> (WIDTH * column)) as u64
            };
            let any = band.iter().fold(0, |any, cells| any | cells);
            for column in (0..3).filter(|&column| piece(any, column) << (64 - WIDTH) != 0) {
                self.make_room(1, memory_bytes)?;
                let number = self.map.find_or_add((first + column as i64, row));
                let tile = &mut self.map.planes_mut(self.layer, number)[plane];
                for (y, &cells) in (top..).zip(band) {
                    tile.flip(y, piece(cells, column));
                }
                self.counts[self.layer].uncounted.insert(number);
            }
            y += band.len() as i64;
        }
        Ok(())
    }

    /// Adds the cells that are on `board`, before the first step.
    pub(crate) async fn load_pattern(
        &mut self,
        cells: &Pattern,
        board: Rect,
        memory_bytes: usize,
        progress: &Progress,
    ) -> Result<(), Halt> {
        // A tree is counted first, so that a hopeless one does not fill the memory to find that out.
        if let Pattern::Tree(tree) = cells
            && tree.within(board).occupied_leaves() / LEAVES_A_TILE
                > self.map.tiles_that_fit(memory_bytes) as u128
        {
            return Err(Halt::Memory);
        }
        let mut counted = 0;
        for (start, planes) in cells.words(board) {
            let on_board = board.mask_of_word(start);
            for (plane, bits) in planes.0.into_iter().enumerate().take(self.map.depth) {
                if bits & on_board != 0 {
                    self.load(start, plane, &[bits & on_board], memory_bytes)?;
                }
            }
            if self.map.count() >= counted + TILES_A_COUNT {
                counted = self.map.count();
                self.count();
            }
            progress.spend(1).await;
        }
        self.count();
        Ok(())
    }

    /// Moves to `generation` without stepping, which is right only if there are no cells.
    pub(crate) fn skip_to(&mut self, generation: u64) {
        (self.generation, self.has_last_generation) = (generation, false);
    }

    /// Brings the population and the fingerprint up to date.
    pub(crate) fn count(&mut self) {
        self.count_layer(self.layer);
        if self.has_last_generation {
            self.count_layer(1 - self.layer);
        }
    }

    fn count_layer(&mut self, layer: usize) {
        self.kernel.accelerate(
            #[inline(always)]
            || self.counts[layer].catch_up(&self.map, layer),
        );
    }

    /// An edit may pass the memory limit. It fails only if the system refuses.
    pub(crate) fn set_state(&mut self, cell: Point, state: State) -> Result<(), Halt> {
        let difference = self.state(cell) ^ state;
        if !Rect::PLANE.contains(cell) || difference == 0 {
            return Ok(());
        }
        self.make_room(4, usize::MAX)?;
        let (place, layer) = (place_of(cell, self.layer), self.layer);
        let (number, inside) = (self.map.find_or_add(place), cell - area_of(place, layer).corner());
        let before = self.map.occupied(layer, number).reach(layer);
        for (plane, tile) in self.map.planes_mut(layer, number).iter_mut().enumerate() {
            tile.flip(inside.y as usize, u64::from(difference >> plane & 1) << inside.x);
        }
        let after = self.map.occupied(layer, number).reach(layer);
        self.wake(number, layer, std::array::from_fn(|index| before[index] | after[index]));
        // The tile no longer holds what a visit would write, so it must be visited.
        self.awake[layer].insert(number);
        self.counts[layer].recount(&self.map, layer, number);
        self.has_last_generation = false;
        Ok(())
    }

    /// Wakes the readers of a tile of `layer`. There must be room for three more tiles.
    fn wake(&mut self, number: u32, layer: usize, changes: tile::Changes) {
        self.awake[1 - layer].insert(if changes[0] { number } else { VOID });
        for direction in (0..3).filter(|direction| changes[direction + 1]) {
            let reader = match self.map.links[number as usize][layer][direction] {
                VOID => self.map.add_neighbour(number, layer, direction),
                reader => reader,
            };
            self.awake[1 - layer].insert(reader);
        }
    }
}
