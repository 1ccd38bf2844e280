//! Lists the tiles in reading order, and copies their cells.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::Tiles;
use super::map::area_of;
use super::tile::{HEIGHT, Tile};
use crate::pattern::{Pattern, PatternBuilder, Planes, Point};
use crate::task::Progress;

/// The tiles with live cells, in reading order. A heap sorts their regions a little at a time.
pub(crate) struct TileWalk {
    regions: BinaryHeap<Reverse<(i64, i64, usize)>>,
    /// The row, column and number of each tile that is left in a row of regions, the last first.
    tiles: Vec<(i64, i64, u32)>,
}

impl Tiles {
    pub(crate) fn walk(&self) -> TileWalk {
        let regions = self.occupied_regions().map(|(region, (x, y), _)| Reverse((y, x, region)));
        TileWalk { regions: regions.collect(), tiles: Vec::new() }
    }

    fn next_number(&self, walk: &mut TileWalk) -> Option<(Point, u32)> {
        if walk.tiles.is_empty() {
            let &Reverse((top, ..)) = walk.regions.peek()?;
            while let Some(&Reverse((y, _, region))) = walk.regions.peek()
                && y == top
            {
                walk.regions.pop();
                walk.tiles.extend(self.occupied_in(region).map(|(number, (x, y))| (y, x, number)));
            }
            walk.tiles.sort_by_key(|&(y, ..)| y);
            walk.tiles.reverse();
        }
        let (y, x, number) = walk.tiles.pop()?;
        Some((area_of((x, y), self.layer).corner(), number))
    }

    /// Returns the corner of the walk's next tile, and each plane's rows.
    pub(crate) fn next_tile(
        &self,
        walk: &mut TileWalk,
    ) -> Option<(Point, impl Iterator<Item = [u64; HEIGHT]> + use<'_>)> {
        let (corner, number) = self.next_number(walk)?;
        Some((corner, self.map.planes(self.layer, number).iter().map(Tile::rows)))
    }

    pub(crate) async fn cells(&self, progress: &Progress) -> Pattern {
        let (mut builder, mut walk) = (PatternBuilder::default(), self.walk());
        let mut tiles = std::iter::from_fn(|| self.next_number(&mut walk)).peekable();
        let (mut band, mut rows) = (Vec::new(), Vec::new());
        while let Some(&(first, _)) = tiles.peek() {
            band.clear();
            band.extend(std::iter::from_fn(|| tiles.next_if(|(corner, _)| corner.y == first.y)));
            // Reading a whole tile at once vectorises.
            rows.clear();
            self.kernel.accelerate(
                #[inline(always)]
                || {
                    for &(_, number) in &band {
                        for tile in self.map.planes(self.layer, number) {
                            rows.push(tile.rows());
                        }
                    }
                },
            );
            for y in 0..HEIGHT {
                for (&(corner, _), planes) in band.iter().zip(rows.chunks(self.map.depth)) {
                    push_row(&mut builder, corner, planes, y);
                }
                progress.spend(rows.len()).await;
            }
        }
        builder.finish()
    }
}

#[inline(always)]
fn push_row(builder: &mut PatternBuilder, corner: Point, tile: &[[u64; HEIGHT]], y: usize) {
    let start = corner + Point::new(0, y as i64);
    if let [rows] = tile {
        return builder.push_live(start, rows[y]);
    }
    let mut planes = Planes::default();
    planes.0.iter_mut().zip(tile).for_each(|(bits, rows)| *bits = rows[y]);
    builder.push_planes(start, planes);
}
