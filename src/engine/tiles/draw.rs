//! Draws the tiles, at a cost that follows the viewport. From far enough away, a large pattern is
//! drawn from the populations of its tiles, and then of its regions.

use super::counts::RegionCount;
use super::map::{area_of, place_of};
use super::regions::{self, TilePosition, corner_of};
use super::tile::{HEIGHT, MARGIN};
use super::{MANY_TILES, Tiles};
use crate::engine::shading::Shading;
use crate::pattern::{Point, Rect, Viewport};

/// From this size on, a block is a whole number of the strips that a tile counts quickly.
const STRIP: u64 = 8;
/// With many tiles in view, blocks of these sizes are drawn from a tile's or a region's population.
const BLOCK_FOR_TILES: u64 = 32;
const BLOCK_FOR_REGIONS: u64 = 256;
/// With this many in view, a region that is nearly full is drawn from its population at any such size.
const TOO_MANY_TILES: usize = 4 * MANY_TILES;
const NEARLY_FULL: u32 = regions::TILES as u32 - 2;

impl Tiles {
    pub(crate) fn draw(&self, viewport: Viewport, blocks: &mut [u8]) {
        let (mut shading, block) = (Shading::new(viewport, blocks), viewport.block);
        let seen = self.regions_in(viewport.area());
        let tiles: usize = seen.iter().map(|(.., count)| count.tiles as usize).sum();
        let is_coarse = block >= BLOCK_FOR_TILES && tiles > MANY_TILES;
        self.kernel.accelerate(
            #[inline(always)]
            || {
                for &(region, corner, count) in &seen {
                    let is_crowded = tiles > TOO_MANY_TILES && count.tiles >= NEARLY_FULL;
                    if is_coarse && (is_crowded || block >= BLOCK_FOR_REGIONS) {
                        let Rect { x, y, width, height } = area_of(corner, self.layer);
                        let [width, height] = [width, height].map(|it| it * regions::SIDE as u64);
                        shading.add_evenly(Rect { x, y, width, height }, count.population);
                        continue;
                    }
                    for (number, place) in self.occupied_in(region) {
                        let area = area_of(place, self.layer);
                        if is_coarse {
                            shading.add_evenly(area, self.population_of(number));
                        } else if block >= STRIP {
                            self.add_strips(&mut shading, viewport, area.corner(), number);
                        } else {
                            let planes = self.map.planes(self.layer, number);
                            shading.add_planes(area.corner(), planes.len(), |it| planes[it].rows());
                        }
                    }
                }
            },
        );
        shading.finish();
    }

    /// Returns the regions with live cells that touch `area`.
    fn regions_in(&self, area: Rect) -> Vec<(usize, TilePosition, RegionCount)> {
        let last = Point::new(area.right() - 1, area.bottom() - 1);
        let [(left, top), (right, bottom)] =
            [area.corner(), last].map(|cell| corner_of(place_of(cell, self.layer)));
        let along = |first: i64, last: i64| last.abs_diff(first) / regions::SIDE as u64 + 1;
        let in_view = along(left, right).saturating_mul(along(top, bottom));
        // Looking a place up costs as much as passing over many regions.
        if in_view > self.map.regions.corners().len() as u64 / 16 {
            let is_in_view = |&(_, (x, y), _): &(usize, TilePosition, RegionCount)| {
                (left..=right).contains(&x) && (top..=bottom).contains(&y)
            };
            return self.occupied_regions().filter(is_in_view).collect();
        }
        let each = |first: i64, last: i64| (first..=last).step_by(regions::SIDE as usize);
        let corners = each(top, bottom).flat_map(|y| each(left, right).map(move |x| (x, y)));
        let found = corners.filter_map(|corner| {
            let region = self.map.regions.find(corner)?;
            Some((region, corner, self.counts[self.layer].per_region[region]))
        });
        found.filter(|(.., count)| count.population > 0).collect()
    }

    /// Counts a tile's cells in strips that are eight wide, without putting its columns in order.
    #[inline(always)]
    fn add_strips(&self, shading: &mut Shading, viewport: Viewport, corner: Point, number: u32) {
        // The second layer lies half a strip to the right, which the tile's empty margin makes up for.
        let skew = self.layer * MARGIN;
        let mut rows = *self.map.occupied(self.layer, number).words();
        rows.iter_mut().for_each(|row| *row = strip_counts(*row >> ((MARGIN - skew) / 2)));
        let mut top = 0;
        while top < HEIGHT {
            let start = corner + Point::new(-(skew as i64), top as i64);
            let inside = start.y.wrapping_sub(viewport.corner.y) as u64 & (viewport.block - 1);
            let bottom = top + (viewport.block - inside).min((HEIGHT - top) as u64) as usize;
            let [a, c, e, g, b, d, f, h] = rows[top..bottom].iter().sum::<u64>().to_le_bytes();
            shading.add_strips(start, [a, b, c, d, e, f, g, h]);
            top = bottom;
        }
    }
}

/// Returns a byte for each eight cells of a row: the even strips, and then the odd ones.
#[inline(always)]
fn strip_counts(halves: u64) -> u64 {
    const NIBBLES: u64 = 0x0f0f_0f0f;
    let pairs = halves - (halves >> 1 & 0x5555_5555_5555_5555);
    let fours = (pairs & 0x3333_3333_3333_3333) + (pairs >> 2 & 0x3333_3333_3333_3333);
    let eights = fours + (fours >> 32);
    eights & NIBBLES | (eights >> 4 & NIBBLES) << 32
}
