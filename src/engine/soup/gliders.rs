//! Takes escaped gliders out of a Life soup, and remembers their courses.
//!
//! In Life a pattern's diagonal frontier gains at most one cell in two generations, which is just a
//! glider's speed. So nothing can ever catch one that is clear ahead of all the other cells.

use std::hint::select_unpredictable;

use fearless_simd::Simd;

use super::sites::{SitePosition, Sites};
use super::tile::SIDE;
use crate::pattern::Point;

const HEADINGS: [Point; 4] =
    [Point::new(1, 1), Point::new(-1, 1), Point::new(1, -1), Point::new(-1, -1)];
/// The phases of a glider that heads south-east, three bits a row, with the first cell lowest.
const PHASES: [u16; 4] = [0b111_100_010, 0b010_110_101, 0b110_101_100, 0b011_110_001];
/// A glider has escaped once it leads by this many diagonals. At five, two cells have no neighbour
/// in common; the rest allows for both sides advancing unevenly.
const LEAD: i64 = 9;

pub(crate) struct Glider {
    /// The places that its cells would have had at generation 0.
    cells: [Point; 5],
    heading: Point,
}

impl Glider {
    /// `generation` must be a multiple of four.
    pub(crate) fn cells_at(&self, generation: i64) -> [Point; 5] {
        let laps = generation / 4;
        self.cells.map(|cell| cell + Point::new(laps * self.heading.x, laps * self.heading.y))
    }

    /// Returns how many cells it gains in eight generations, which is also how many it loses.
    pub(crate) fn turnover(&self) -> u32 {
        self.cells_at(8).iter().filter(|cell| !self.cells.contains(cell)).count() as u32
    }
}

fn ahead(heading: Point, cell: Point) -> i64 {
    heading.x * cell.x + heading.y * cell.y
}

/// Returns how far along `heading` a site lies, in tiles.
#[inline(always)]
fn diagonal(heading: Point, (column, row): SitePosition) -> i64 {
    ahead(heading, Point::new(column.into(), row.into()))
}

/// Takes out the foremost glider of each heading, if it has escaped. Layer 0 must hold the present.
#[inline(always)]
pub(crate) fn take_escaped<S: Simd>(
    simd: S,
    sites: &mut Sites,
    generation: u64,
    mut keep: impl FnMut(Glider),
) {
    // Each leader is the foremost awake site with cells: its diagonal in the high bits, and its
    // number in the low.
    let mut leaders = [i64::MIN; 4];
    let count = sites.list_awake(simd, 1);
    for &number in sites.listed(count) {
        let is_empty = sites.tiles[number as usize][0].occupied(simd) == 0;
        for (leader, heading) in leaders.iter_mut().zip(HEADINGS) {
            let rank = diagonal(heading, sites.places[number as usize]) << 32 | i64::from(number);
            *leader = select_unpredictable(is_empty, i64::MIN, rank).max(*leader);
        }
    }
    for (leader, heading) in leaders.into_iter().zip(HEADINGS) {
        let Some(cells) = escaped(simd, sites, leader as u32 as usize, heading) else { continue };
        cells.into_iter().for_each(|cell| sites.flip(cell, 1));
        let cells = Glider { cells, heading }.cells_at(-(generation as i64));
        keep(Glider { cells, heading });
    }
}

#[inline(always)]
fn escaped<S: Simd>(simd: S, sites: &Sites, leader: usize, heading: Point) -> Option<[Point; 5]> {
    if !(1..=5).contains(&sites.tiles[leader][0].population()) {
        return None;
    }
    let (mut front, corner) = (i64::MIN, sites.corner(leader));
    sites.tiles[leader][0].for_each_row(
        simd,
        #[inline(always)]
        |y, row| {
            let x = if heading.x > 0 { row.ilog2() } else { row.trailing_zeros() };
            front = front.max(ahead(heading, corner + Point::new(x.into(), y)));
        },
    );
    // A glider lies on up to four diagonals, and nothing else may be this far ahead.
    let (least, mut cells, mut count) = (front - 2 - LEAD, [Point::ORIGIN; 5], 0);
    // Each tile further back ends a side's length sooner, and those that end too soon are skipped.
    let end = ahead(heading, corner) + (SIDE - 1) * (heading.x.max(0) + heading.y.max(0));
    let own = diagonal(heading, sites.places[leader]);
    let last = own - (end - least) / SIDE;
    for (number, &place) in sites.places.iter().enumerate() {
        if diagonal(heading, place) < last {
            continue;
        }
        let corner = sites.corner(number);
        sites.tiles[number][0].for_each_row(
            simd,
            #[inline(always)]
            |y, row| {
                let short = least - ahead(heading, corner + Point::new(0, y));
                let mut row = match heading.x > 0 {
                    true => row & u32::MAX << short.clamp(0, SIDE),
                    false => row & !(u32::MAX << (1 - short).clamp(0, SIDE)),
                };
                while row != 0 {
                    cells[count.min(4)] = corner + Point::new(row.trailing_zeros().into(), y);
                    (count, row) = (count + 1, row & (row - 1));
                }
            },
        );
        if count > 5 {
            return None;
        }
    }
    (count == 5).then_some(())?;

    let turned = cells.map(|cell| Point::new(heading.x * cell.x, heading.y * cell.y));
    let corner = turned.into_iter().reduce(|a, b| Point::new(a.x.min(b.x), a.y.min(b.y)))?;
    let shape = turned.into_iter().try_fold(0, |shape, cell| {
        let Point { x, y } = cell - corner;
        (x < 3 && y < 3).then(|| shape | 1 << (3 * y + x))
    })?;
    PHASES.contains(&shape).then_some(cells)
}
