//! Finds the objects that are large, or whose parts lie far apart: Corderships, hasslers and loops.
//!
//! All the cells, whatever they seem to be, are gathered into ever looser clusters. A cluster is run
//! alone if it has an unexplained cell, or a ship that is about to meet something.

use rustc_hash::FxHashMap;

use super::{FlatBoard, Separation, Verdict};
use crate::analysis::DisjointSets;
use crate::analysis::course::{CourseIndex, Time};
use crate::analysis::objects::classifier::MAX_PERIOD;
use crate::analysis::objects::species::{MOST_CELLS_CODED, WIDEST_CODED};
use crate::analysis::trajectory::Trajectory;
use crate::pattern::{Point, Rect};

impl Separation<'_> {
    /// Returns whether the whole board had to be run as one, and repeated.
    pub(super) async fn join_whole(&mut self, flat: &FlatBoard) -> bool {
        self.cells.len() <= MOST_CELLS_CODED
            && self.join_cluster(&Vec::from_iter(0..self.cells.len() as u32), flat).await
    }

    /// Gives up once it has spent `patience` in vain. Returns whether it found anything.
    pub(super) async fn join_wide(&mut self, flat: &FlatBoard, patience: u64) -> bool {
        let (mut reach, mut has_found) = (2 * self.stepper().gap(), false);
        let mut limit = self.progress.effort() + patience;
        let mut is_open = (0..self.cells.len()).any(|index| self.may_be_a_part(index));
        while std::mem::take(&mut is_open) && reach <= WIDEST_CODED as i64 {
            for mut members in self.clusters(flat, reach).await {
                let before = self.progress.effort();
                if before > limit {
                    return has_found;
                }
                if members.len() > MOST_CELLS_CODED
                    || !members.iter().any(|&index| self.may_be_a_part(index as usize))
                {
                    continue;
                }
                is_open |= members.len() < self.cells.len();
                let mut is_found = self.join_cluster(&members, flat).await;
                // A passing ship would spoil the cluster.
                let count = members.len();
                members.retain(|&index| !self.is_ship(index as usize));
                if !is_found && members.len() < count {
                    is_found = self.join_cluster(&members, flat).await;
                }
                if is_found {
                    (has_found, limit) = (true, limit + self.progress.effort() - before);
                }
            }
            reach += reach / 2;
        }
        has_found
    }

    fn may_be_a_part(&self, index: usize) -> bool {
        self.piece_of(index).is_none() || self.is_ship(index)
    }

    /// Returns the sets of cells that are linked by steps of about `reach` or less.
    async fn clusters(&self, flat: &FlatBoard, reach: i64) -> Vec<Vec<u32>> {
        let (mut numbers, mut squares) = (FxHashMap::default(), Vec::new());
        for (&(cell, _), index) in self.cells.iter().zip(0..) {
            self.progress.spend(1).await;
            let place = flat.place(cell);
            let square = Point::new(place.x.div_euclid(reach), place.y.div_euclid(reach));
            let number = *numbers.entry(square).or_insert_with(|| {
                squares.push((square, Rect::square(place, 1), Vec::new()));
                squares.len() - 1
            });
            let (_, bounds, members) = &mut squares[number];
            *bounds = bounds.union(Rect::square(place, 1));
            members.push(index);
        }
        let mut sets = DisjointSets::new(squares.len());
        for (number, (square, bounds, _)) in squares.iter().enumerate() {
            self.progress.spend(2).await;
            for &other in square.neighbours().take(4).filter_map(|square| numbers.get(&square)) {
                if bounds.padded(reach as u64).intersection(squares[other].1).is_some() {
                    sets.join(number, other);
                }
            }
        }
        let mut clusters = Vec::new();
        for set in sets.sets(squares.len()) {
            self.progress.spend(set.len()).await;
            let members = set.into_iter().flat_map(|number| std::mem::take(&mut squares[number].2));
            clusters.push(members.collect());
        }
        clusters
    }

    async fn join_cluster(&mut self, members: &[u32], flat: &FlatBoard) -> bool {
        self.is_unsettled(members, flat).await
            && self.classify_flat(members, flat).await == Verdict::Objects
    }

    /// Tells whether a cell is unexplained, or a ship will meet something within an object's period.
    async fn is_unsettled(&self, members: &[u32], flat: &FlatBoard) -> bool {
        let mut paths: Vec<Trajectory> = Vec::new();
        for &index in members {
            let Some(piece) = self.piece_of(index as usize) else { return true };
            if piece.members[0] == index {
                paths.push(self.flat_path(piece, flat));
            }
        }
        let gap = self.stepper().gap();
        let courses = CourseIndex::new(paths.iter().map(Trajectory::course), self.progress).await;
        for ship in paths.iter().filter(|path| path.orbit.moves()) {
            let is_soon = |other: &Trajectory| {
                let times = ship.encounter(other, gap);
                ship.drift(other) != [0, 0]
                    && times.is_some_and(|times| *times.start() <= Time::from(MAX_PERIOD))
            };
            let met = courses.met_by(&ship.course(), gap, 0, self.progress).await;
            if met.into_iter().any(|other| is_soon(&paths[other])) {
                return true;
            }
        }
        false
    }
}
