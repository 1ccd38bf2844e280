//! Reads the present generation from the tiles.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use bytemuck::Zeroable;
use fearless_simd::{Simd, u32x8};

use super::batch::Batch;
use super::map::{TilePosition, VOID, area_of, place_of};
use super::tile::{HEIGHT, Tile};
use super::tile_set::numbers_in;
use super::{MANY_TILES, Tiles};
use crate::engine::Turnover;
use crate::engine::kernel::with_simd;
use crate::engine::shading::Shading;
use crate::pattern::{Pattern, PatternBuilder, Planes, Point, Rect, State, Viewport};

/// When tiles are many and blocks at least this large, a tile is drawn from its population alone.
const COARSE_BLOCK: u64 = 32;

/// The tiles with live cells, from the top down. A heap sorts them a little at a time.
pub(crate) struct TileWalk(BinaryHeap<Reverse<(i64, u32)>>);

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

    fn population_of(&self, number: u32) -> u32 {
        self.counts[self.layer].population_of(number)
    }

    fn occupied(&self) -> impl Iterator<Item = (u32, TilePosition)> {
        self.map.tiles().filter(|&(number, _)| self.population_of(number) > 0)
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

    pub(crate) fn walk(&self) -> TileWalk {
        TileWalk(self.occupied().map(|(number, (_, y))| Reverse((y, number))).collect())
    }

    /// Returns the corner of the walk's next tile, and each plane's rows.
    pub(crate) fn next_tile(
        &self,
        walk: &mut TileWalk,
    ) -> Option<(Point, impl Iterator<Item = [u64; HEIGHT]> + use<'_>)> {
        let Reverse((_, number)) = walk.0.pop()?;
        let planes = self.map.planes(self.layer, number).iter().map(Tile::rows);
        Some((area_of(self.map.place(number)?, self.layer).corner(), planes))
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
        let places = self.occupied().map(|(_, (x, y))| Rect::square(Point::new(x, y), 1));
        let span = places.reduce(Rect::union)?;
        let outermost = self.occupied().filter(|&(_, (x, y))| {
            x == span.x || y == span.y || x == span.right() - 1 || y == span.bottom() - 1
        });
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

    pub(crate) fn cells(&self) -> Pattern {
        let mut tiles: Vec<_> = self.occupied().map(|(number, (x, y))| (y, x, number)).collect();
        tiles.sort_unstable();
        let (mut builder, mut rows, depth) =
            (PatternBuilder::default(), Vec::new(), self.map.depth);
        for band in tiles.chunk_by(|left, right| left.0 == right.0) {
            // Reading a whole tile at once vectorises.
            rows.clear();
            self.kernel.accelerate(
                #[inline(always)]
                || {
                    for &(_, _, number) in band {
                        for tile in self.map.planes(self.layer, number) {
                            rows.push(tile.rows());
                        }
                    }
                },
            );
            for row in 0..HEIGHT {
                for (&(y, x, _), rows) in band.iter().zip(rows.chunks(depth)) {
                    let start = area_of((x, y), self.layer).corner() + Point::new(0, row as i64);
                    if let [rows] = rows {
                        builder.push_live(start, rows[row]);
                        continue;
                    }
                    let mut planes = Planes::default();
                    planes.0.iter_mut().zip(rows).for_each(|(bits, rows)| *bits = rows[row]);
                    builder.push_planes(start, planes);
                }
            }
        }
        builder.finish()
    }

    pub(crate) fn turnover(&self) -> Option<Turnover> {
        let births = self.has_last_generation.then(|| self.births())??;
        let count = |number| self.map.occupied(1 - self.layer, number).words().map(u64::count_ones);
        let before: u128 =
            self.map.tiles().flat_map(|(number, _)| count(number)).map(u128::from).sum();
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

    pub(crate) fn draw(&self, viewport: Viewport, blocks: &mut [u8]) {
        let mut shading = Shading::new(viewport, blocks);
        let area = viewport.area();
        let (left, top) = place_of(area.corner(), self.layer);
        let (right, bottom) = place_of(Point::new(area.right() - 1, area.bottom() - 1), self.layer);
        let places_in_view = (right.abs_diff(left) + 1).saturating_mul(bottom.abs_diff(top) + 1);
        let is_coarse = viewport.block >= COARSE_BLOCK && self.map.count() > MANY_TILES;
        let mut add = |number: u32, place: TilePosition| {
            let (area, population) = (area_of(place, self.layer), self.population_of(number));
            if population > 0 && is_coarse {
                shading.add_evenly(area, population);
            } else if population > 0 {
                self.kernel.accelerate(
                    #[inline(always)]
                    || {
                        let planes = self.map.planes(self.layer, number);
                        shading
                            .add_planes(area.corner(), planes.len(), |plane| planes[plane].rows());
                    },
                );
            }
        };
        // Looking a place up costs as much as passing over many tiles.
        if places_in_view < self.map.count() as u64 / 16 {
            let places = (top..=bottom).flat_map(|y| (left..=right).map(move |x| (x, y)));
            let found = places.map(|place| (self.map.find(place), place));
            found
                .filter(|&(number, _)| number != VOID)
                .for_each(|(number, place)| add(number, place));
        } else {
            let is_in_view = |&(_, (x, y)): &(u32, TilePosition)| {
                (left..=right).contains(&x) && (top..=bottom).contains(&y)
            };
            self.map.tiles().filter(is_in_view).for_each(|(number, place)| add(number, place));
        }
        shading.finish();
    }
}
