//! Finds the cells near one of a long list, without searching the whole list for each row.

use super::Cell;
use crate::pattern::Point;
use crate::task::Progress;

/// Links each cell of a list in reading order to about its own column in the rows before and after.
pub(crate) struct RowLinks {
    /// Each pair has indices into the nearest rows with cells, above and below. A cell at the top
    /// or the bottom has its own index there.
    links: Vec<[u32; 2]>,
}

impl RowLinks {
    pub(crate) async fn new(cells: &[Cell], progress: &Progress) -> Self {
        let mut links = Vec::with_capacity(cells.len());
        let (mut above, mut row) = (0..0, 0..0);
        while row.start < cells.len() {
            let y = cells.get(row.end).map(|(cell, _)| cell.y);
            let length = cells[row.end..].iter().take_while(|(cell, _)| Some(cell.y) == y).count();
            let below = row.end..row.end + length;
            let mut others = [above, below.clone()];
            for index in row.clone() {
                links.push(others.each_mut().map(|other| {
                    while other.len() > 1 && cells[other.start].0.x < cells[index].0.x {
                        other.start += 1;
                    }
                    other.clone().next().unwrap_or(index) as u32
                }));
                progress.spend(1).await;
            }
            (above, row) = (row, below);
        }
        Self { links }
    }

    /// Adds, in reading order, the place and index of each cell within `reach` of the one at `index`.
    pub(crate) fn around(
        &self,
        cells: &[Cell],
        index: usize,
        reach: i64,
        found: &mut Vec<(Point, usize)>,
    ) {
        let centre = cells[index].0;
        let step = |from: usize, way: usize| {
            let to = self.links[from][way] as usize;
            (to != from && cells[to].0.y.abs_diff(centre.y) <= reach as u64).then_some(to)
        };
        let mut next = std::iter::successors(Some(index), |&from| step(from, 0)).last();
        while let Some(near) = next {
            let y = cells[near].0.y;
            let first = first_from(cells, near, Point::new(centre.x - reach, y));
            let row = (first..cells.len()).map(|index| (cells[index].0, index));
            found.extend(row.take_while(|&(cell, _)| cell <= Point::new(centre.x + reach, y)));
            // If the row has no cell from there on, the last one before is its nearest.
            let is_in_row = cells.get(first).is_some_and(|(cell, _)| cell.y == y);
            next = step(first - usize::from(!is_in_row), 1);
        }
    }
}

/// Returns the index of the first cell at or after `place`, by a search that widens from `guess`.
fn first_from(cells: &[Cell], guess: usize, place: Point) -> usize {
    let (mut low, mut high, mut stride) = (guess, guess, 2);
    while low > 0 && cells[low - 1].0 >= place {
        (high, low, stride) = (low - 1, low.saturating_sub(stride), 2 * stride);
    }
    while high < cells.len() && cells[high].0 < place {
        (low, high, stride) = (high + 1, cells.len().min(high + stride), 2 * stride);
    }
    low + cells[low..high].partition_point(|&(cell, _)| cell < place)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::pattern::{Rect, Soup};
    use crate::task::run_until_yield;

    #[test]
    fn the_cells_near_each_cell_are_those_that_a_full_scan_finds() {
        for (percent, reach) in [(1, 9), (3, 2), (20, 4), (90, 1)] {
            let soup = Soup { seed: 1, percent }.fill(Rect::centred(40, 30));
            let cells: Vec<_> = soup.states().collect();
            let links = run_until_yield(RowLinks::new(&cells, &Progress::unlimited())).unwrap();
            for (index, &(centre, _)) in cells.iter().enumerate() {
                let (mut found, area) = (Vec::new(), Rect::square(centre, 1).padded(reach));
                links.around(&cells, index, reach as i64, &mut found);
                let all = cells.iter().map(|&(cell, _)| cell).zip(0..);
                assert_eq!(found, Vec::from_iter(all.filter(|&(cell, _)| area.contains(cell))));
            }
        }
    }
}
