//! Keeps the sites that have tiles, their neighbours, and which of them are awake.

use fearless_simd::{Simd, SimdBase, SimdMask, u8x64};
use rustc_hash::FxHashMap;

use super::tile::{MARGIN, SIDE, SoupTile};
use crate::pattern::Point;

/// The first cell of the first layer's tile at place (0, 0).
const CORNER: Point = Point::new(-16, -16);
/// The number of a site that stays empty, and stands for every missing one.
pub(crate) const VOID: u32 = 0;

/// A column and a row of tiles.
pub(crate) type SitePosition = (i32, i32);
/// Says which readers of a tile see a change. They are the tiles of the other layer in the same
/// place, beside it, stacked on it, and across its corner.
pub(crate) type Changes = [bool; 4];
/// The number of a site, and those of its neighbours in the order of [`Changes`].
pub(crate) type Neighbourhood = [usize; 4];

/// The offsets, for each layer, of the neighbours that a visit reads and wakes.
const DIRECTIONS: [[SitePosition; 3]; 2] = [[(-1, 0), (0, -1), (-1, -1)], [(1, 0), (0, 1), (1, 1)]];

/// The flags of this many sites are read at once.
const FLAGS_A_BLOCK: usize = 64;

#[derive(Default)]
pub(crate) struct Sites {
    /// Each site has a tile of each layer.
    pub(crate) tiles: Vec<[SoupTile; 2]>,
    pub(crate) places: Vec<SitePosition>,
    /// Each site has its neighbours for each layer.
    links: Vec<[[u32; 3]; 2]>,
    /// Each layer has whole blocks of flags, with 1 for a site that is visited when it is next written.
    awake: [Vec<u8>; 2],
    /// Holds the sites that were last listed, with room for all of them.
    listed: Vec<u32>,
    /// Holds the sites whose changes may have reached a missing neighbour.
    spreading: Vec<(usize, Changes)>,
    numbers: FxHashMap<SitePosition, u32>,
}

impl Sites {
    pub(crate) fn clear(&mut self) {
        self.tiles.clear();
        self.places.clear();
        self.links.clear();
        self.awake.iter_mut().for_each(Vec::clear);
        self.push((0, 0), [[VOID; 3]; 2]);
        // A large table would be slow to clear after every small soup.
        self.numbers.clear();
        self.numbers.shrink_to(256);
    }

    fn push(&mut self, place: SitePosition, links: [[u32; 3]; 2]) {
        if self.places.len().is_multiple_of(FLAGS_A_BLOCK) {
            self.awake.iter_mut().for_each(|awake| awake.extend([0; FLAGS_A_BLOCK]));
            self.listed.resize(self.places.len() + FLAGS_A_BLOCK, VOID);
        }
        self.tiles.push(Default::default());
        self.places.push(place);
        self.links.push(links);
    }

    /// There must be no site at `place` yet.
    fn add(&mut self, place: SitePosition) -> usize {
        let (number, mut links) = (self.places.len() as u32, [[VOID; 3]; 2]);
        for (layer, directions) in DIRECTIONS.iter().enumerate() {
            for (direction, (x, y)) in directions.iter().enumerate() {
                if let Some(&neighbour) = self.numbers.get(&(place.0 + x, place.1 + y)) {
                    links[layer][direction] = neighbour;
                    self.links[neighbour as usize][1 - layer][direction] = number;
                }
            }
        }
        self.numbers.insert(place, number);
        self.push(place, links);
        number as usize
    }

    /// Lists the sites that are visited when the layer is next written.
    #[inline(always)]
    pub(crate) fn list_awake<S: Simd>(&mut self, simd: S, layer: usize) -> usize {
        let mut count = 0;
        for (flags, first) in
            self.awake[layer].as_chunks().0.iter().zip((0..).step_by(FLAGS_A_BLOCK))
        {
            let mut awake = u8x64::load_array_ref(simd, flags).simd_ne(0).to_bitmask();
            while awake != 0 {
                self.listed[count] = first + awake.trailing_zeros();
                (count, awake) = (count + 1, awake & (awake - 1));
            }
        }
        count
    }

    /// Returns the first few sites of the last list.
    pub(crate) fn listed(&self, count: usize) -> &[u32] {
        &self.listed[..count]
    }

    /// Returns the first cell of a site's tile of layer 0.
    #[inline(always)]
    pub(crate) fn corner(&self, number: usize) -> Point {
        let (column, row) = self.places[number];
        CORNER + Point::new(SIDE * i64::from(column), SIDE * i64::from(row))
    }

    /// Flips the cells from `start` on, the first in the lowest bit. Layer 0 must hold the present.
    pub(crate) fn flip(&mut self, start: Point, mut cells: u64) {
        let Point { mut x, y } = start - CORNER;
        while cells != 0 {
            (x, cells) = (x + i64::from(cells.trailing_zeros()), cells >> cells.trailing_zeros());
            let place = (x.div_euclid(SIDE) as i32, y.div_euclid(SIDE) as i32);
            let known = self.numbers.get(&place).map(|&number| number as usize);
            let number = known.unwrap_or_else(|| self.add(place));
            let [column, row] = [x, y].map(|at| at.rem_euclid(SIDE));
            let inside = cells & ((1 << (SIDE - column)) - 1);
            self.tiles[number][0].flip(row, (inside << column) as u32);
            cells ^= inside;
            // The tile no longer holds what a visit would write, so it must be visited.
            self.awake.iter_mut().for_each(|awake| awake[number] = 1);
            let [beside, stacked] = [column, row].map(|at| at < 2 * i64::from(MARGIN));
            self.spread(number, 0, [true, beside, stacked, beside && stacked]);
        }
    }

    /// Lets `visit` write the layer's awake tiles, two at a time, and wakes those that read a change.
    /// Returns how many there were.
    #[inline(always)]
    pub(crate) fn visit_awake<S: Simd, const LAYER: usize>(
        &mut self,
        simd: S,
        mut visit: impl FnMut(&mut [[SoupTile; 2]], [Neighbourhood; 2]) -> [Changes; 2],
    ) -> usize {
        let count = self.list_awake(simd, LAYER);
        self.awake[LAYER].as_chunks_mut().0.fill([0; FLAGS_A_BLOCK]);
        // This completes the last pair if the count is odd, and is ignored otherwise.
        self.listed[count] = VOID;
        // With one length for all three, one check of an index serves for all.
        let tiles = &mut self.tiles[..];
        let links = &self.links[..tiles.len()];
        let woken = &mut self.awake[1 - LAYER][..tiles.len()];
        let with_neighbours = |number: u32| {
            let [beside, stacked, across] = links[number as usize][LAYER];
            [number as usize, beside as usize, stacked as usize, across as usize]
        };
        for &[first, second] in self.listed[..=count].as_chunks().0 {
            let pair = [with_neighbours(first), with_neighbours(second)];
            let changes = visit(tiles, pair);
            // This has no branches, because changes at an edge cannot be predicted.
            for (readers, changes) in pair.into_iter().zip(changes) {
                for (reader, has_changed) in readers.into_iter().zip(changes) {
                    woken[reader] |= u8::from(has_changed);
                }
            }
            if woken[VOID as usize] != 0 {
                std::hint::cold_path();
                woken[VOID as usize] = 0;
                self.spreading.extend([(pair[0][0], changes[0]), (pair[1][0], changes[1])]);
            }
        }
        while let Some((number, changes)) = self.spreading.pop() {
            self.spread(number, LAYER, changes);
        }
        count
    }

    /// Wakes the neighbours that `changes` names, and adds those that are missing.
    #[inline(never)]
    fn spread(&mut self, number: usize, layer: usize, changes: Changes) {
        for (direction, (x, y)) in DIRECTIONS[layer].into_iter().enumerate() {
            if changes[1 + direction] {
                let place = self.places[number];
                let reader = match self.links[number][layer][direction] {
                    VOID => self.add((place.0 + x, place.1 + y)),
                    reader => reader as usize,
                };
                self.awake[1 - layer][reader] = 1;
            }
        }
    }

    /// Drops the sites that are empty and asleep, such as those that a ship has left behind.
    pub(crate) fn drop_empty(&mut self) {
        let old = std::mem::take(self);
        self.clear();
        for (number, tiles) in old.tiles.iter().enumerate().skip(1) {
            let flags = old.awake.each_ref().map(|awake| awake[number]);
            if flags != [0; 2] || !tiles.iter().all(SoupTile::is_empty) {
                let new = self.add(old.places[number]);
                self.tiles[new] = *tiles;
                self.awake.iter_mut().zip(flags).for_each(|(awake, flag)| awake[new] = flag);
            }
        }
    }
}
