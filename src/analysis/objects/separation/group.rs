//! Gathers one group of cells, runs it alone, and replaces it by its objects.

use super::{CellOwner, FlatBoard, Piece, Reach, Separation, Verdict};
use crate::analysis::cell_list;
use crate::analysis::objects::GroupPart;
use crate::analysis::objects::classifier::MAX_PERIOD;
use crate::analysis::objects::orbit::MOST_ORBIT_CELLS;
use crate::analysis::objects::species::MOST_CELLS_CODED;
use crate::analysis::row_links::RowLinks;
use crate::pattern::{Point, Rect};
use crate::rule::Edges;

impl Separation<'_> {
    /// Flood-fills the group of a cell. Returns false if it is too large or wraps round the board.
    pub(super) async fn gather(&mut self, first: usize, reach: Reach) -> bool {
        if self.links.is_none() && self.cells.len() > cell_list::MOST_SCANNED {
            self.links = Some(RowLinks::new(self.cells, self.progress).await);
        }
        let board = self.grid.filter(|grid| grid.edges() != Edges::Walls);
        let (mut found, mut next, mut is_flat) = (std::mem::take(&mut self.found), 0, true);
        self.groups += 1;
        self.visits[first] = (self.groups, 0);
        self.group.clear();
        self.group.push((self.cells[first].0, first as u32));
        while let Some(&(place, index)) = self.group.get(next) {
            next += 1;
            let more = if self.may_reach_out(index as usize, reach) { reach.more } else { 0 };
            let effort = cell_list::around(
                (self.cells, self.links.as_ref()),
                board,
                (place, index as usize),
                self.classifier.stepper.gap() + more,
                &mut found,
            );
            self.progress.spend(effort + found.len() / 8).await;
            for (place, index) in found.drain(..) {
                let (group, position) = self.visits[index];
                if group == self.groups {
                    is_flat &= self.group[position as usize].0 == place;
                } else if self.owners[index] != CellOwner::Oversized
                    && (reach.takes_ships || !self.is_ship(index))
                {
                    self.visits[index] = (self.groups, self.group.len() as u32);
                    self.group.push((place, index as u32));
                }
            }
        }
        self.found = found;
        is_flat && self.group.len() <= reach.most_cells
    }

    /// Makes these places and cells the present group.
    pub(super) fn set_group(&mut self, members: impl IntoIterator<Item = (Point, u32)>) {
        self.groups += 1;
        self.group.clear();
        for (place, index) in members {
            self.visits[index as usize] = (self.groups, self.group.len() as u32);
            self.group.push((place, index));
        }
    }

    /// Classifies these cells as a group, unless they are too many or lie at a cut.
    pub(super) async fn classify_flat(&mut self, members: &[u32], flat: &FlatBoard) -> Verdict {
        let cells = self.cells;
        let placed = || members.iter().map(|&index| (flat.place(cells[index as usize].0), index));
        if members.len() > MOST_CELLS_CODED || !placed().all(|(place, _)| flat.is_whole_at(place)) {
            return Verdict::Unchanged;
        }
        self.progress.spend(members.len()).await;
        self.set_group(placed());
        self.classify().await
    }

    /// If the present group is periodic, its objects take the place of any that it was made of.
    pub(super) async fn classify(&mut self) -> Verdict {
        let is_inside = |&member: &u32| self.visits[member as usize].0 == self.groups;
        let mut old = self.group.iter().filter_map(|&(_, index)| {
            // Each piece is looked at once, and must not be torn.
            let piece = self.piece_of(index as usize)?;
            (piece.members[0] == index || !is_inside(&piece.members[0])).then_some(piece)
        });
        if !old.all(|piece| piece.members.iter().all(is_inside)) {
            return Verdict::Unchanged;
        }
        let pieces = || self.group.iter().map(|&(_, index)| self.piece_of(index as usize));
        let is_explained = pieces().all(|piece| piece.is_some());
        if is_explained && pieces().flatten().all(|piece| piece.members.len() == self.group.len()) {
            return Verdict::Unchanged;
        }
        self.group.sort_unstable();
        self.shape.clear();
        self.shape
            .extend(self.group.iter().map(|&(place, index)| (place, self.cells[index as usize].1)));
        let origin = cell_list::normalise(&mut self.shape);
        let Some(parts) = self.classifier.parts(&self.shape, self.generation, self.progress).await
        else {
            return if is_explained { Verdict::Clash } else { Verdict::Unchanged };
        };
        let walls = self.grid.filter(|grid| grid.edges() == Edges::Walls).map(Rect::from);
        let has_room = |GroupPart { orbit, .. }: &GroupPart| {
            let room =
                Rect { x: orbit.hull.x + origin.x, y: orbit.hull.y + origin.y, ..orbit.hull };
            orbit.moves() || walls.is_none_or(|walls| walls.encloses(room))
        };
        if !parts.iter().all(has_room) {
            return Verdict::Unchanged;
        }
        for (index, part) in parts.iter().enumerate() {
            let members: Vec<_> = part.members.iter().map(|&member| self.group[member].1).collect();
            for &member in &members {
                let new = CellOwner::Piece(self.pieces.len() as u32);
                if let CellOwner::Piece(old) =
                    std::mem::replace(&mut self.owners[member as usize], new)
                {
                    self.pieces[old as usize] = None;
                }
            }
            let (parts, group) = (parts.clone(), self.groups);
            self.pieces.push(Some(Piece { parts, index, origin, group, members }));
        }
        Verdict::Objects
    }

    /// Discards the group's oscillators and ships when they repeat apart but not together.
    pub(super) fn discard_oscillators(&mut self) {
        // Together they may only have too long a period to be seen.
        let pieces = self.group.iter().filter_map(|&(_, index)| self.piece_of(index as usize));
        let period = cell_list::common_period(pieces.map(|piece| piece.part().orbit.period()));
        let longest = MAX_PERIOD.min((MOST_ORBIT_CELLS / (2 * self.group.len())) as u64);
        if period.is_none_or(|period| period > longest) {
            return;
        }
        for &(_, index) in &self.group {
            let CellOwner::Piece(piece) = self.owners[index as usize] else { continue };
            let discarded =
                self.pieces[piece as usize].take_if(|piece| piece.part().orbit.period() > 1);
            for member in discarded.into_iter().flat_map(|piece| piece.members) {
                self.owners[member as usize] = CellOwner::Unexplained;
            }
        }
    }
}
