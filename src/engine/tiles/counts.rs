use super::map::TileMap;
use super::regions::Slot;
use super::tile::hash_of_cells;
use super::tile_set::{TileSet, numbers_in};

/// The population and fingerprint of one layer, kept up by recounting only the tiles that changed.
#[derive(Default)]
pub(crate) struct LayerCounts {
    pub(crate) uncounted: TileSet,
    per_tile: Vec<TileCount>,
    /// There are never more regions than tiles.
    pub(super) per_region: Vec<RegionCount>,
    pub(crate) population: u64,
    pub(crate) fingerprint: u64,
}

#[derive(Clone, Copy, Default)]
struct TileCount {
    population: u32,
    fingerprint: u32,
    /// The tile may be freed, and its number used elsewhere, before it is counted again.
    slot: Slot,
}

#[derive(Clone, Copy, Default)]
pub(super) struct RegionCount {
    pub(super) population: u32,
    /// This many of its tiles have live cells.
    pub(super) tiles: u32,
}

impl TileCount {
    #[inline(always)]
    fn of(map: &TileMap, layer: usize, number: u32) -> Self {
        const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
        let mix = |bits: u64| (bits ^ bits >> 32).wrapping_mul(ODD);
        let (x, y) = map.place(number).unwrap_or_default();
        let population =
            map.occupied(layer, number).words().iter().map(|word| word.count_ones()).sum();
        let sum = hash_of_cells(map.planes(layer, number));
        let hash = mix(mix(mix(mix(x as u64) ^ y as u64) ^ sum)) >> 32;
        let fingerprint = if population == 0 { 0 } else { hash as u32 };
        Self { population, fingerprint, slot: map.slot(number).unwrap_or_default() }
    }
}

impl LayerCounts {
    pub(crate) fn make_room(&mut self, count: usize) {
        self.uncounted.make_room(count);
        self.per_tile.resize(count, TileCount::default());
        self.per_region.resize(count, RegionCount::default());
    }

    pub(crate) fn population_of(&self, number: u32) -> u32 {
        self.per_tile[number as usize].population
    }

    #[inline(always)]
    pub(crate) fn recount(&mut self, map: &TileMap, layer: usize, number: u32) {
        let new = TileCount::of(map, layer, number);
        let old = std::mem::replace(&mut self.per_tile[number as usize], new);
        let left = &mut self.per_region[old.slot.region()];
        left.population -= old.population;
        left.tiles -= u32::from(old.population > 0);
        let joined = &mut self.per_region[new.slot.region()];
        joined.population += new.population;
        joined.tiles += u32::from(new.population > 0);
        self.population = self.population + u64::from(new.population) - u64::from(old.population);
        self.fingerprint =
            self.fingerprint + u64::from(new.fingerprint) - u64::from(old.fingerprint);
    }

    #[inline(always)]
    pub(crate) fn catch_up(&mut self, map: &TileMap, layer: usize) {
        let mut start = 0;
        while let Some((group, bits)) = self.uncounted.next_group(start) {
            self.uncounted.clear_group(group);
            for number in numbers_in(group, bits) {
                self.recount(map, layer, number);
            }
            start = group;
        }
    }
}
