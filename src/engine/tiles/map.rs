//! Keeps which tiles exist, where they lie and who their neighbours are.

use super::regions::{self, Regions, Slot, TilePosition, VOID};
use super::tile::{HEIGHT, MARGIN, Tile, WIDTH};
use crate::engine::Halt;
use crate::engine::pages::Pages;
use crate::pattern::{COORDINATE_LIMIT, Point, Rect};

/// A tile takes about this much besides its cells, for its links and its share of the counts, sets and
/// regions. It is nearer 90 where tiles are dense, and 200 for one that is alone in its region.
const OVERHEAD_BYTES: usize = 128;

/// The offsets, for each layer, of the three tiles that a tile reads and is read by.
const OFFSETS: [[TilePosition; 3]; 2] = [[(-1, 0), (0, -1), (-1, -1)], [(1, 0), (0, 1), (1, 1)]];

/// The numbers of a tile's neighbours, in the order of [`OFFSETS`].
pub(crate) type Links = [[u32; 3]; 2];

pub(crate) struct TileMap {
    /// A tile has this many planes, one after another in its layer.
    pub(crate) depth: usize,
    pub(crate) layers: [Pages<Tile>; 2],
    capacity: usize,
    pub(crate) links: Vec<Links>,
    /// Where each tile is, or `None` if its number is free.
    slots: Vec<Option<Slot>>,
    pub(super) regions: Regions,
    free: Vec<u32>,
    /// Whether any tile has been within a step of the end of the plane.
    pub(crate) is_near_the_edge: bool,
}

/// The cells of the tile at `place`.
pub(crate) fn area_of((x, y): TilePosition, layer: usize) -> Rect {
    let (width, height, offset) = (WIDTH as u64, HEIGHT as u64, (layer * MARGIN) as i64);
    Rect { x: x * WIDTH as i64 + offset, y: y * HEIGHT as i64 + offset, width, height }
}

pub(crate) fn place_of(cell: Point, layer: usize) -> TilePosition {
    let offset = (layer * MARGIN) as i64;
    ((cell.x - offset).div_euclid(WIDTH as i64), (cell.y - offset).div_euclid(HEIGHT as i64))
}

impl TileMap {
    pub(crate) fn new(depth: usize) -> Result<Self, Halt> {
        Ok(Self {
            depth,
            layers: [Pages::zeroed(depth)?, Pages::zeroed(depth)?],
            capacity: 1,
            links: vec![[[VOID; 3]; 2]],
            slots: vec![None],
            regions: Regions::default(),
            free: Vec::new(),
            is_near_the_edge: false,
        })
    }

    /// One more than the highest number so far.
    pub(crate) fn end(&self) -> u32 {
        self.slots.len() as u32
    }

    pub(crate) fn count(&self) -> usize {
        self.slots.len() - self.free.len() - 1
    }

    pub(crate) fn capacity(&self) -> usize {
        self.capacity
    }

    /// How many tiles can be added without growing.
    pub(crate) fn room(&self) -> usize {
        self.capacity() - self.count() - 1
    }

    pub(crate) fn heap_bytes(&self) -> usize {
        self.capacity * self.bytes_a_tile()
    }

    pub(crate) fn tiles_that_fit(&self, memory_bytes: usize) -> usize {
        (memory_bytes / self.bytes_a_tile()).min(u32::MAX as usize / regions::TILES)
    }

    fn bytes_a_tile(&self) -> usize {
        2 * self.depth * size_of::<Tile>() + OVERHEAD_BYTES
    }

    #[inline(always)]
    pub(crate) fn planes(&self, layer: usize, number: u32) -> &[Tile] {
        &self.layers[layer][number as usize * self.depth..][..self.depth]
    }

    pub(crate) fn planes_mut(&mut self, layer: usize, number: u32) -> &mut [Tile] {
        &mut self.layers[layer][number as usize * self.depth..][..self.depth]
    }

    /// Returns the cells of a tile that are not empty.
    #[inline(always)]
    pub(crate) fn occupied(&self, layer: usize, number: u32) -> Tile {
        let planes = self.planes(layer, number);
        planes[1..].iter().fold(planes[0], Tile::union)
    }

    /// Makes room for `more` tiles, within `memory_bytes`.
    pub(crate) fn grow(&mut self, more: usize, memory_bytes: usize) -> Result<(), Halt> {
        let needed = self.count() + 1 + more;
        let allowed = self.tiles_that_fit(memory_bytes);
        if needed > allowed {
            return Err(Halt::Memory);
        }
        let capacity = (needed + needed / 8 + 32).min(allowed);
        self.layers
            .iter_mut()
            .try_for_each(|layer| layer.grow(layer.len().max(capacity * self.depth)))?;
        self.capacity = capacity;
        Ok(())
    }

    pub(super) fn slot(&self, number: u32) -> Option<Slot> {
        self.slots[number as usize]
    }

    pub(crate) fn place(&self, number: u32) -> Option<TilePosition> {
        self.slot(number).map(|slot| self.regions.place(slot))
    }

    pub(crate) fn find(&self, place: TilePosition) -> u32 {
        self.regions.tile_at(place)
    }

    /// There must be [`Self::room`] for another tile.
    pub(crate) fn find_or_add(&mut self, place: TilePosition) -> u32 {
        match self.find(place) {
            VOID => self.add(place),
            number => number,
        }
    }

    /// Adds the neighbour that a link would lead to.
    #[cold]
    pub(crate) fn add_neighbour(&mut self, number: u32, layer: usize, direction: usize) -> u32 {
        let (x, y) = self.place(number).expect("only a tile in use has neighbours");
        let (right, down) = OFFSETS[layer][direction];
        self.add((x + right, y + down))
    }

    fn add(&mut self, place: TilePosition) -> u32 {
        let number = self.free.pop().unwrap_or_else(|| {
            self.slots.push(None);
            self.links.push([[VOID; 3]; 2]);
            self.end() - 1
        });
        let slot = self.regions.insert(place, number);
        self.slots[number as usize] = Some(slot);
        self.links[number as usize] =
            OFFSETS.map(|offsets| offsets.map(|offset| self.regions.tile_beside(slot, offset)));
        self.point_neighbours(number, number);
        let corner = area_of(place, 0);
        self.is_near_the_edge |= corner.x.abs().max(corner.y.abs()) > COORDINATE_LIMIT - 256;
        number
    }

    /// The tile must be empty in both layers.
    pub(crate) fn remove(&mut self, number: u32) {
        if let Some(slot) = self.slots[number as usize].take() {
            self.regions.remove(slot);
            self.point_neighbours(number, VOID);
            self.free.push(number);
        }
    }

    fn point_neighbours(&mut self, number: u32, at: u32) {
        for (layer, neighbours) in self.links[number as usize].into_iter().enumerate() {
            for (direction, neighbour) in neighbours.into_iter().enumerate() {
                if neighbour != VOID {
                    self.links[neighbour as usize][1 - layer][direction] = at;
                }
            }
        }
    }
}
