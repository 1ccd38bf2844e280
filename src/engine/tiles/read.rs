//! Reads the present generation from the tiles.

use bytemuck::Zeroable;
use fearless_simd::{Simd, u32x8};

use super::batch::Batch;
use super::counts::RegionCount;
use super::map::{area_of, place_of};
use super::regions::TilePosition;
use super::tile::Tile;
use super::tile_set::numbers_in;
use super::{MANY_TILES, Tiles};
use crate::engine::Turnover;
use crate::engine::kernel::with_simd;
use crate::pattern::{Planes, Point, Rect, State};

impl Tiles {
    fn row(&self, number: u32, y: usize) -> Planes {
        let mut planes = Planes::default();
        planes
            .0
            .iter_mut()
            .zip(self.map.planes(self.layer, number))
            .for_each(|(bits, tile)| *bits = tile.row(y));
        planes
    }

    pub(super) fn population_of(&self, number: u32) -> u32 {
        self.counts[self.layer].population_of(number)
    }

    /// Returns the number, corner and counts of each region that has live cells.
    pub(super) fn occupied_regions(
        &self,
    ) -> impl Iterator<Item = (usize, TilePosition, RegionCount)> {
        let all = self.map.regions.corners().iter().zip(&self.counts[self.layer].per_region);
        let numbered = all.enumerate().map(|(region, (&corner, &count))| (region, corner, count));
        numbered.filter(|(.., count)| count.population > 0)
    }

    pub(super) fn occupied_in(&self, region: usize) -> impl Iterator<Item = (u32, TilePosition)> {
        self.map.regions.tiles_of(region).filter(|&(number, _)| self.population_of(number) > 0)
    }

    fn occupied(&self) -> impl Iterator<Item = (u32, TilePosition)> {
        self.occupied_regions().flat_map(|(region, ..)| self.occupied_in(region))
    }

    pub(crate) fn population(&self) -> u128 {
        self.counts[self.layer].population.into()
    }

    pub(crate) fn fingerprint(&self) -> u64 {
        self.counts[self.layer].fingerprint << 1 | self.layer as u64
    }

    pub(crate) fn tile_count(&self) -> usize {
        self.map.count()
    }

    pub(crate) fn is_quick_to_copy(&self) -> bool {
        self.map.count() <= MANY_TILES
    }

    pub(crate) fn state(&self, cell: Point) -> State {
        if !Rect::PLANE.contains(cell) {
            return 0;
        }
        let place = place_of(cell, self.layer);
        let inside = cell - area_of(place, self.layer).corner();
        self.row(self.map.find(place), inside.y as usize).state(inside.x as u32)
    }

    /// Rectangles that hold all the live cells.
    pub(crate) fn areas(&self) -> impl Iterator<Item = Rect> {
        self.occupied().map(|(_, place)| area_of(place, self.layer))
    }

    /// The live cells that are not in `area`.
    pub(crate) fn cells_outside(&self, area: Option<Rect>) -> Vec<(Point, State)> {
        let mut cells = Vec::new();
        for (number, place) in self.occupied() {
            let tile = area_of(place, self.layer);
            if area.is_some_and(|area| area.encloses(tile)) {
                continue;
            }
            for (y, row) in self.map.occupied(self.layer, number).rows().into_iter().enumerate() {
                let start = tile.corner() + Point::new(0, y as i64);
                for x in numbers_in(0, row & !area.map_or(0, |area| area.mask_of_word(start))) {
                    cells.push((start + Point::new(x.into(), 0), self.row(number, y).state(x)));
                }
            }
        }
        cells
    }

    pub(crate) fn bounds(&self) -> Option<Rect> {
        let corners = self.occupied_regions().map(|(_, (x, y), _)| Point::new(x, y));
        let span = corners.map(|corner| Rect::square(corner, 1)).reduce(Rect::union)?;
        let outermost = self.occupied_regions().filter(|&(_, (x, y), _)| {
            x == span.x || y == span.y || x == span.right() - 1 || y == span.bottom() - 1
        });
        let outermost = outermost.flat_map(|(region, ..)| self.occupied_in(region));
        let bounds = outermost.filter_map(|(number, place)| {
            let (rows, corner) =
                (self.map.occupied(self.layer, number).rows(), area_of(place, self.layer).corner());
            let columns = rows.iter().fold(0, |any, row| any | row);
            let top = rows.iter().position(|&row| row != 0)?;
            let bottom = rows.iter().rposition(|&row| row != 0)?;
            Some(Rect::spanning(
                corner + Point::new(columns.trailing_zeros().into(), top as i64),
                corner + Point::new(columns.ilog2().into(), bottom as i64),
            ))
        });
        bounds.reduce(Rect::union)
    }

    pub(crate) fn turnover(&self) -> Option<Turnover> {
        let births = self.has_last_generation.then(|| self.births())??;
        let before = u128::from(self.counts[1 - self.layer].population);
        Some(Turnover { births, deaths: before + births - self.population() })
    }

    /// Counts the live cells that were empty a step ago, unless there are too many to compare.
    pub(crate) fn births(&self) -> Option<u128> {
        self.is_quick_to_copy().then(|| {
            with_simd!(self.kernel, simd => match self.layer {
                0 => self.births_in::<_, 0>(simd),
                _ => self.births_in::<_, 1>(simd),
            })
        })
    }

    /// Loading and storing, with no step between, lines the earlier layer up with this one.
    fn births_in<S: Simd, const LAYER: usize>(&self, simd: S) -> u128 {
        simd.vectorize(
            #[inline(always)]
            || {
                let (mut batch, mut before, mut births) =
                    (Batch::<u32x8<S>>::new(simd), Tile::zeroed(), 0);
                for (number, _) in self.occupied() {
                    let [beside, stacked, across] = self.map.links[number as usize][LAYER];
                    let sources = [number, beside, stacked, across]
                        .map(|number| self.map.occupied(1 - LAYER, number));
                    batch.load::<LAYER>(simd, 0, sources.each_ref());
                    batch.store::<LAYER>(simd, 0, &mut before);
                    for (now, before) in
                        self.map.occupied(LAYER, number).words().iter().zip(before.words())
                    {
                        births += u128::from((now & !before).count_ones());
                    }
                }
                births
            },
        )
    }
}
