//! Cells as plain lists in reading order, which suit objects better than an engine does.

use std::ops::{Range, RangeInclusive};

use super::row_links::RowLinks;
use crate::pattern::{Pattern, Point, Rect, State, gcd, surface};
use crate::rule::{Edges, Setup, States, Topology};
use crate::task::Progress;

pub(crate) type Cell = (Point, State);

/// Among this few cells, reading a few rows whole is quicker than making links.
pub(crate) const MOST_SCANNED: usize = 1024;

/// Drops a History or Super rule's trails and marks, which have no effect on an object.
pub(crate) fn plain(states: States, state: State) -> State {
    if states.has_trails() && state != States::WALL { state % 2 } else { state }
}

/// Lists the [`plain`] cells on the board, unless the pattern has more than `most`.
pub(crate) async fn listed(
    pattern: &Pattern,
    setup: &Setup,
    most: usize,
    progress: &Progress,
) -> Option<Vec<Cell>> {
    let population = usize::try_from(pattern.population()).ok().filter(|&count| count <= most)?;
    let (states, board) = (setup.rule.states(), Rect::from(setup));
    let mut cells = Vec::with_capacity(population);
    for (cell, state) in pattern.states() {
        let state = plain(states, state);
        if state != 0 && board.contains(cell) {
            cells.push((cell, state));
        }
        progress.spend(1).await;
    }
    Some(cells)
}

pub(crate) fn bounds(cells: &[Cell]) -> Option<Rect> {
    let columns = || cells.iter().map(|(cell, _)| cell.x);
    let first = Point::new(columns().min()?, cells.first()?.0.y);
    Some(Rect::spanning(first, Point::new(columns().max()?, cells.last()?.0.y)))
}

/// Sorts the cells and moves their top-left corner to the origin. Returns where it was.
pub(crate) fn normalise(cells: &mut [Cell]) -> Point {
    cells.sort_unstable();
    let corner = bounds(cells).map_or(Point::ORIGIN, Rect::corner);
    cells.iter_mut().for_each(|(cell, _)| *cell = *cell - corner);
    corner
}

pub(crate) fn moved(cells: &[Cell], offset: Point) -> impl Iterator<Item = Cell> {
    cells.iter().map(move |&(cell, state)| (cell + offset, state))
}

/// Returns how far `before` must move to become `after`, if they have the same shape.
pub(crate) fn shift_between(before: &[Cell], after: &[Cell]) -> Option<Point> {
    let shift = after.first()?.0 - before.first()?.0;
    let is_same = |(old, new): (&Cell, &Cell)| (new.0 - old.0, new.1) == (shift, old.1);
    (before.len() == after.len() && before.iter().zip(after).all(is_same)).then_some(shift)
}

/// Returns the indices of the cells in these columns of row `y`.
pub(crate) fn in_row(cells: &[Cell], y: i64, columns: RangeInclusive<i64>) -> Range<usize> {
    let first = cells.partition_point(|&(cell, _)| cell < Point::new(*columns.start(), y));
    let last = Point::new(*columns.end(), y);
    first..first + cells[first..].iter().take_while(|&&(cell, _)| cell <= last).count()
}

/// Adds the place and index of each cell within `reach` of `centre`, and returns the effort. A
/// place may lie beyond a joined edge. A long list needs its `links`.
pub(crate) fn around(
    (cells, links): (&[Cell], Option<&RowLinks>),
    joined: Option<Topology>,
    (centre, index): (Point, usize),
    reach: i64,
    found: &mut Vec<(Point, usize)>,
) -> usize {
    let area = Rect::square(centre, 1).padded(reach as u64);
    let (rows, columns) = (area.y..area.bottom(), area.x..=area.right() - 1);
    let Some(grid) = joined.filter(|&grid| !Rect::from(grid).encloses(area)) else {
        let located = |index: usize| (cells[index].0, index);
        if let Some(links) = links {
            links.around(cells, index, reach, found);
        } else {
            let above = cells[..index].iter().rev().take_while(|(cell, _)| cell.y >= rows.start);
            let near = (index - above.count()..cells.len()).map(located);
            let near = near.take_while(|(cell, _)| cell.y < rows.end);
            for (cell, index) in near {
                // Push and then truncate, since a branch here would often be mispredicted.
                found.push((cell, index));
                found.truncate(found.len() - usize::from(cell.x.abs_diff(centre.x) > reach as u64));
            }
        }
        return area.height as usize;
    };
    for place in rows.flat_map(|y| columns.clone().map(move |x| Point::new(x, y))) {
        let index = surface::cell_at(grid, place)
            .and_then(|cell| cells.binary_search_by_key(&cell, |&(cell, _)| cell).ok());
        found.extend(index.map(|index| (place, index)));
    }
    (area.width * area.height) as usize
}

/// Returns the least common multiple of the periods, unless it overflows.
pub(crate) fn common_period(periods: impl IntoIterator<Item = u64>) -> Option<u64> {
    periods.into_iter().try_fold(1, |all: u64, period| (all / gcd(all, period)).checked_mul(period))
}

/// Returns the first of these sorted places after the longest step round a loop, and that step.
pub(crate) fn widest_lane(places: &[i64], side: u32) -> Option<(i64, i64)> {
    let round_the_edge = (*places.first()?, *places.last()? - i64::from(side));
    let lanes = places.windows(2).map(|pair| (pair[1], pair[0])).chain([round_the_edge]);
    let widest = lanes.map(|(after, before)| (after, after - before)).max_by_key(|&(_, step)| step);
    widest.filter(|_| side != Topology::ENDLESS)
}

/// Cuts a torus open along its widest empty lanes, so that what straddles an edge is in one piece.
pub(crate) fn unroll(cells: &mut [Cell], grid: Option<Topology>) {
    let Some(grid) = grid.filter(|grid| grid.edges() == Edges::Joined) else { return };
    let cut = |along: fn(&Cell) -> i64, side: u32| {
        let mut places: Vec<_> = cells.iter().map(along).collect();
        places.sort_unstable();
        widest_lane(&places, side).map(|(after, _)| after)
    };
    let (left, top) =
        (cut(|(cell, _)| cell.x, grid.width()), cut(|(cell, _)| cell.y, grid.height()));
    for (cell, _) in cells.iter_mut() {
        cell.x += if left.is_some_and(|left| cell.x < left) { grid.width().into() } else { 0 };
        cell.y += if top.is_some_and(|top| cell.y < top) { grid.height().into() } else { 0 };
    }
    cells.sort_unstable();
}
