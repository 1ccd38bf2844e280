//! Runs objects together that are apart now, but may touch in another phase.

use rustc_hash::FxHashMap;

use super::{FlatBoard, Piece, Separation, Verdict};
use crate::analysis::DisjointSets;
use crate::analysis::trajectory::Trajectory;
use crate::pattern::{Point, Rect};

/// Objects are sorted into squares of this many times the range, and compared only within one.
const SQUARE_SIDE: i64 = 32;

impl Separation<'_> {
    /// Joins the objects that keep their distance and whose hulls have a neighbour in common.
    pub(super) async fn join_contacts(&mut self, flat: &FlatBoard) {
        // Joined objects may reach further than they did apart.
        let mut has_changed = true;
        while std::mem::take(&mut has_changed) {
            for numbers in self.contacts(flat).await {
                self.progress.spend(numbers.len()).await;
                let pieces = || numbers.iter().flat_map(|&number| &self.pieces[number]);
                if pieces().zip(pieces().skip(1)).all(|(a, b)| a.group == b.group) {
                    continue;
                }
                let members: Vec<_> = pieces().flat_map(|piece| piece.members.clone()).collect();
                let before = self.pieces.len();
                match self.classify_flat(&members, flat).await {
                    Verdict::Objects => has_changed |= self.pieces.len() - before < numbers.len(),
                    Verdict::Clash => self.discard_oscillators(),
                    Verdict::Unchanged => {}
                }
            }
        }
    }

    /// Returns the indices of each set of pieces in contact.
    async fn contacts(&self, flat: &FlatBoard) -> Vec<Vec<usize>> {
        let (range, mut sets) = (self.stepper().range, DisjointSets::new(self.pieces.len()));
        let mut squares = FxHashMap::<Point, Vec<(usize, &Piece, Rect)>>::default();
        let square = |x: i64, y: i64| {
            Point::new(x.div_euclid(SQUARE_SIDE * range), y.div_euclid(SQUARE_SIDE * range))
        };
        for (number, piece) in self.pieces.iter().enumerate() {
            let Some(piece) = piece else { continue };
            let path = self.flat_path(piece, flat);
            let (hull, orbit) = (path.orbit.hull, &path.orbit);
            let area = hull.at(hull.corner() + path.origin).padded(range as u64);
            let last = square(area.right() - 1, area.bottom() - 1);
            for square in Rect::spanning(square(area.x, area.y), last).cells() {
                let others = squares.entry(square).or_default();
                self.progress.spend(2 + others.len() / 4).await;
                for &(other_number, other, other_area) in &*others {
                    if orbit.period().max(other.part().orbit.period()) > 1
                        && area.intersection(other_area).is_some()
                        && path.drift(&other.into()) == [0, 0]
                    {
                        sets.join(number, other_number);
                    }
                }
                others.push((number, piece, area));
            }
        }
        sets.sets(self.pieces.len())
    }

    pub(super) fn flat_path(&self, piece: &Piece, flat: &FlatBoard) -> Trajectory {
        let first = flat.place(self.cells[piece.members[0] as usize].0);
        Trajectory { origin: first - piece.part().orbit.phases[0][0].0, ..piece.into() }
    }
}
