//! Finds tiles by their place. They are grouped in square regions, so that a neighbour is seldom
//! hashed, and a pass over the whole plane need not look at each tile.

use rustc_hash::FxHashMap;

/// A tile's column and row, counted from the origin.
pub(crate) type TilePosition = (i64, i64);

/// This number stands for every tile that does not exist. Its tile is always empty.
pub(crate) const VOID: u32 = 0;
/// A region has this many tiles a side.
pub(super) const SIDE: i64 = 4;
pub(super) const TILES: usize = (SIDE * SIDE) as usize;
/// The hash map is split into this many, because one large map would stall a frame each time it grew.
const SHARDS: usize = 64;

/// A tile's region, and its index there in reading order.
#[derive(Clone, Copy, Default)]
pub(super) struct Slot(u32);

pub(super) struct Regions {
    /// The place of each region's top left tile.
    corners: Vec<TilePosition>,
    tiles: Vec<[u32; TILES]>,
    numbers: Vec<FxHashMap<TilePosition, u32>>,
    free: Vec<u32>,
}

impl Slot {
    fn new(region: u32, (x, y): TilePosition) -> Self {
        Self(region * TILES as u32 + (y.rem_euclid(SIDE) * SIDE + x.rem_euclid(SIDE)) as u32)
    }

    pub(super) fn region(self) -> usize {
        self.0 as usize / TILES
    }

    fn index(self) -> usize {
        self.0 as usize % TILES
    }
}

/// Returns the corner of the region that a tile is in.
pub(super) fn corner_of((x, y): TilePosition) -> TilePosition {
    (x - x.rem_euclid(SIDE), y - y.rem_euclid(SIDE))
}

fn shard_of((x, y): TilePosition) -> usize {
    ((x >> 3) + 7 * (y >> 3)) as usize % SHARDS
}

impl Default for Regions {
    fn default() -> Self {
        let numbers = vec![FxHashMap::default(); SHARDS];
        Self { corners: Vec::new(), tiles: Vec::new(), numbers, free: Vec::new() }
    }
}

impl Regions {
    /// Returns the corners by number. A free region has one too, but no tiles.
    pub(super) fn corners(&self) -> &[TilePosition] {
        &self.corners
    }

    pub(super) fn find(&self, corner: TilePosition) -> Option<usize> {
        self.numbers[shard_of(corner)].get(&corner).map(|&region| region as usize)
    }

    pub(super) fn place(&self, slot: Slot) -> TilePosition {
        let ((x, y), index) = (self.corners[slot.region()], slot.index() as i64);
        (x + index % SIDE, y + index / SIDE)
    }

    /// Returns the number and place of each tile of a region, in reading order.
    pub(super) fn tiles_of(&self, region: usize) -> impl Iterator<Item = (u32, TilePosition)> {
        let slots = ((region * TILES) as u32..).map(Slot);
        let tiles = self.tiles[region].iter().zip(slots).filter(|(number, _)| **number != VOID);
        tiles.map(|(&number, slot)| (number, self.place(slot)))
    }

    pub(super) fn tile_at(&self, place: TilePosition) -> u32 {
        let region = self.find(corner_of(place));
        region.map_or(VOID, |region| self.tiles[region][Slot::new(0, place).index()])
    }

    /// Returns the tile at this offset from a slot.
    #[inline(always)]
    pub(super) fn tile_beside(&self, slot: Slot, (right, down): TilePosition) -> u32 {
        let (x, y) = (slot.index() as i64 % SIDE + right, slot.index() as i64 / SIDE + down);
        if (0..SIDE).contains(&x) && (0..SIDE).contains(&y) {
            return self.tiles[slot.region()][(y * SIDE + x) as usize];
        }
        let (left, top) = self.corners[slot.region()];
        self.tile_at((left + x, top + y))
    }

    pub(super) fn insert(&mut self, place: TilePosition, number: u32) -> Slot {
        let corner = corner_of(place);
        let region = *self.numbers[shard_of(corner)].entry(corner).or_insert_with(|| {
            self.free.pop().unwrap_or_else(|| {
                self.corners.push(corner);
                self.tiles.push([VOID; TILES]);
                self.tiles.len() as u32 - 1
            })
        });
        let slot = Slot::new(region, place);
        self.corners[slot.region()] = corner;
        self.tiles[slot.region()][slot.index()] = number;
        slot
    }

    pub(super) fn remove(&mut self, slot: Slot) {
        let (region, corner) = (slot.region(), self.corners[slot.region()]);
        let is_last = self.tiles[region].iter().filter(|&&number| number != VOID).count() == 1;
        self.tiles[region][slot.index()] = VOID;
        if is_last {
            self.numbers[shard_of(corner)].remove(&corner);
            self.free.push(region as u32);
        }
    }
}
