//! Finds how the active cells of a board move, by looking for them in a later generation.

use std::cmp::Reverse;

use rustc_hash::FxHashSet;

use crate::analysis::{Cell, DisjointSets, cell_list};
use crate::pattern::Point;
use crate::task::Progress;

/// Active cells within this many times the gap are taken to move together.
const CLUSTER_GAPS: i64 = 4;
const MOST_SOURCES: usize = 16;
/// A cluster may be found in several places, of which this many are weighed.
const MOST_PLACES: usize = 64;

/// All the active cells that come back moved by the same shift, in reading order.
pub(super) struct Source {
    pub(super) cells: Vec<Cell>,
    pub(super) shift: Point,
}

/// Two generations of a run, each in reading order.
pub(super) struct TwoBoards<'a> {
    now: &'a [Cell],
    later: &'a [Cell],
    in_later: FxHashSet<Cell>,
    gap: i64,
    progress: &'a Progress,
}

impl<'a> TwoBoards<'a> {
    pub(super) async fn new(
        [now, later]: [&'a [Cell]; 2],
        gap: i64,
        progress: &'a Progress,
    ) -> Self {
        let mut in_later = FxHashSet::default();
        for &cell in later {
            in_later.insert(cell);
            progress.spend(1).await;
        }
        Self { now, later, in_later, gap, progress }
    }

    pub(super) fn has_later(&self, cell: Cell) -> bool {
        self.in_later.contains(&cell)
    }

    /// Tells whether these cells, and all that is near them, are there later, moved by `shift`.
    pub(super) async fn come_back(&self, cells: &[Cell], shift: Point) -> bool {
        self.progress.spend(1 + cells.len() / 8).await;
        if !cell_list::moved(cells, shift).all(|cell| self.has_later(cell)) {
            return false;
        }
        let row = |cells: &'a [Cell], centre: Point| {
            let found =
                cell_list::in_row(cells, centre.y, centre.x - self.gap..=centre.x + self.gap);
            cell_list::moved(&cells[found], Point::ORIGIN - centre)
        };
        for &(cell, _) in cells {
            self.progress.spend(4 * self.gap as usize).await;
            let mut centres = (-self.gap..=self.gap).map(|y| cell + Point::new(0, y));
            if !centres.all(|at| row(self.now, at).eq(row(self.later, at + shift))) {
                return false;
            }
        }
        true
    }

    /// Sorts the active cells into sources, and those that do not come back.
    pub(super) async fn sources(&self, active: &[Cell]) -> (Vec<Source>, Vec<Cell>) {
        let (mut sources, mut strays) = (Vec::<Source>::new(), Vec::new());
        // A small cluster could be found by chance, so the large ones decide the shifts.
        let mut clusters = self.clusters(active).await;
        clusters.sort_by_key(|cluster| Reverse(cluster.len()));
        'clusters: for cluster in clusters {
            for source in &mut sources {
                if self.come_back(&cluster, source.shift).await {
                    source.cells.extend(cluster);
                    continue 'clusters;
                }
            }
            let has_room = sources.len() < MOST_SOURCES && strays.is_empty();
            match if has_room { self.shift_of(&cluster, active).await } else { None } {
                Some(shift) => sources.push(Source { cells: cluster, shift }),
                None => strays.extend(cluster),
            }
        }
        sources.iter_mut().for_each(|source| source.cells.sort_unstable());
        (sources, strays)
    }

    async fn clusters(&self, cells: &[Cell]) -> Vec<Vec<Cell>> {
        let (reach, mut sets) = (CLUSTER_GAPS * self.gap, DisjointSets::new(cells.len()));
        for (index, &(Point { x, y }, _)) in cells.iter().enumerate() {
            self.progress.spend(2 * reach as usize).await;
            let rows = (y..=y + reach).map(|y| cell_list::in_row(cells, y, x - reach..=x + reach));
            rows.flatten().for_each(|other| _ = sets.join(index, other));
        }
        let listed = |set: Vec<usize>| set.into_iter().map(|index| cells[index]).collect();
        sets.sets(cells.len()).into_iter().map(listed).collect()
    }

    /// Returns the shift of a cluster. In a symmetric soup it may also be found in its twin's place,
    /// so the shift that suits the most active cells wins.
    async fn shift_of(&self, cluster: &[Cell], active: &[Cell]) -> Option<Point> {
        // The cell that was last missing is likely to be so again.
        let (mut shifts, mut witness) = (Vec::new(), 0);
        for &(place, _) in self.later {
            let shift = place - cluster[0].0;
            let is_missing = |&index: &usize| {
                let (cell, state) = cluster[index];
                !self.has_later((cell + shift, state))
            };
            let missing = (witness..cluster.len()).chain(0..witness).find(is_missing);
            self.progress.spend(1).await;
            witness = missing.unwrap_or(witness);
            if missing.is_none() && self.come_back(cluster, shift).await {
                shifts.push(shift);
            }
            if shifts.len() == MOST_PLACES {
                break;
            }
        }
        self.progress.spend(shifts.len() * active.len() / 8).await;
        shifts.into_iter().max_by_key(|&shift| {
            let suited = cell_list::moved(active, shift).filter(|&cell| self.has_later(cell));
            (suited.count(), Reverse(shift.x.abs() + shift.y.abs()))
        })
    }
}
