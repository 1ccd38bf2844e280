//! Finds the objects on a board.
//!
//! Cells that have a neighbour in common make a group, and the [`Classifier`] runs each group alone.
//! One that does not repeat may be half of a pentadecathlon, or the bee of a shuttle, so it is tried
//! again with whatever lies within ever wider reach. So is an oscillator, which may touch something
//! in another phase. That is enough for a soup's ash. A census goes on to what only some phases
//! hide: a ship that grazes something, objects that touch later, and parts that lie far apart.

mod contacts;
mod flat;
mod group;
mod passing;
mod wide;

use std::sync::Arc;

use self::flat::FlatBoard;
use crate::analysis::objects::{Classifier, GroupPart, Object};
use crate::analysis::row_links::RowLinks;
use crate::analysis::{Cell, SparseStepper};
use crate::pattern::Point;
use crate::rule::Topology;
use crate::task::Progress;

/// A larger group is run only as a part of a wide cluster.
const LARGEST_GROUP: usize = 2000;
/// The limit is lower in the far pass on a busy board, where nearly all attempts are in vain.
const LARGEST_GROUP_IF_BUSY: usize = 48;
/// Each round of the far pass reaches this much further than a common neighbour.
const MORE_REACH: [i64; 6] = [1, 2, 4, 7, 12, 22];
/// An oscillator reaches this much further: the first if its period is 2, and both if it is longer.
const SPARK_REACH: [i64; 2] = [2, 4];
/// This fits the groups and objects of most soups, of which a search separates thousands a second.
const USUAL_SIZE: usize = 32;

/// How much effort may be spent in vain on the objects that are hardest to find.
#[derive(Clone, Copy)]
pub(crate) enum Patience {
    Short = 1 << 20,
    Long = 1 << 24,
}

/// What came of running a group alone.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Verdict {
    Objects,
    /// Its objects repeat apart, but not together.
    Clash,
    Unchanged,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum CellOwner {
    Unseen,
    Unexplained,
    /// Its group is too large to run, or goes right round the board.
    Oversized,
    Piece(u32),
}

/// An object on the board.
pub(crate) struct Piece {
    parts: Arc<[GroupPart]>,
    index: usize,
    /// Its orbit's origin is here, which may be beyond an edge.
    pub(crate) origin: Point,
    /// Numbers the group that it was found in, from 1.
    pub(crate) group: u32,
    /// These are indices into the board's cells.
    members: Vec<u32>,
}

impl Piece {
    pub(crate) fn part(&self) -> &GroupPart {
        &self.parts[self.index]
    }
}

/// How far a group reaches from its unexplained cells, whether it takes in ships, and how large it may be.
#[derive(Clone, Copy)]
struct Reach {
    more: i64,
    takes_ships: bool,
    most_cells: usize,
}

impl Reach {
    const FIRST: Self = Self { more: 0, takes_ships: true, most_cells: LARGEST_GROUP };
    const FIRST_OF_SPARKS: Self = Self { more: SPARK_REACH[0], takes_ships: false, ..Self::FIRST };
}

pub(crate) struct Separation<'a> {
    cells: &'a [Cell],
    /// A long list of cells gets these when it is first searched.
    links: Option<RowLinks>,
    grid: Option<Topology>,
    pub(crate) generation: u64,
    classifier: &'a mut Classifier,
    progress: &'a Progress,
    owners: Vec<CellOwner>,
    /// An object that has become part of a later one is `None`.
    pieces: Vec<Option<Piece>>,
    /// Holds, for each cell, the number of the last group that it was in and its index there.
    visits: Vec<(u32, u32)>,
    groups: u32,
    /// Holds the unfolded place and the index of each cell of the present group.
    group: Vec<(Point, u32)>,
    /// These two are scratch buffers, kept to save allocations.
    shape: Vec<Cell>,
    found: Vec<(Point, usize)>,
}

impl<'a> Separation<'a> {
    pub(crate) fn new(
        cells: &'a [Cell],
        grid: Option<Topology>,
        generation: u64,
        classifier: &'a mut Classifier,
        progress: &'a Progress,
    ) -> Self {
        let (owners, visits) = (vec![CellOwner::Unseen; cells.len()], vec![(0, 0); cells.len()]);
        Self {
            cells,
            links: None,
            grid,
            generation,
            classifier,
            progress,
            owners,
            pieces: Vec::with_capacity(USUAL_SIZE),
            visits,
            groups: 0,
            group: Vec::with_capacity(USUAL_SIZE),
            shape: Vec::with_capacity(USUAL_SIZE),
            found: Vec::with_capacity(USUAL_SIZE),
        }
    }

    pub(crate) fn pieces(&self) -> impl Iterator<Item = &Piece> {
        self.pieces.iter().flatten()
    }

    pub(crate) fn object(&self, piece: &Piece) -> Object {
        let cells = piece.members.iter().map(|&index| self.cells[index as usize].0).collect();
        Object { species: piece.part().species.clone(), cells }
    }

    /// Returns the cells that are in no object.
    pub(crate) fn leftovers(&self) -> impl Iterator<Item = Point> {
        let owned = self.cells.iter().zip(&self.owners);
        owned.filter(|(_, owner)| !matches!(owner, CellOwner::Piece(_))).map(|(&(cell, _), _)| cell)
    }

    pub(crate) fn stepper(&self) -> &SparseStepper {
        &self.classifier.stepper
    }

    pub(crate) async fn separate_all(&mut self, patience: Patience) {
        if !self.stepper().can_step(1) {
            return;
        }
        self.separate_near().await;
        let flat = FlatBoard::new(self.cells, self.grid, self.stepper().gap(), self.progress).await;
        if self.join_whole(&flat).await {
            return;
        }
        self.free_passing_ships(patience as u64 / 4).await;
        self.separate_far().await;
        self.join_contacts(&flat).await;
        if self.join_wide(&flat, patience as u64).await {
            self.join_contacts(&flat).await;
        }
    }

    /// This is the first pass, which tries each group by itself.
    pub(crate) async fn separate_near(&mut self) {
        if self.stepper().can_step(1) {
            self.near_pass(0..self.cells.len()).await;
        }
    }

    /// This second pass tries unexplained cells and oscillators with what lies further away.
    pub(crate) async fn separate_far(&mut self) {
        let seeds = (0..self.cells.len())
            .filter(|&index| self.may_reach_out(index, Reach::FIRST_OF_SPARKS));
        self.far_pass(&seeds.collect::<Vec<_>>()).await;
    }

    /// Does only as much as one cell needs.
    pub(crate) async fn separate_at(&mut self, index: usize) {
        if self.classifier.stepper.can_step(1) {
            self.near_pass(index..index + 1).await;
        }
        if self.owners[index] == CellOwner::Unexplained {
            self.near_pass(0..self.cells.len()).await;
            self.far_pass(&[index]).await;
        }
    }

    async fn near_pass(&mut self, indices: std::ops::Range<usize>) {
        for index in indices {
            if self.owners[index] != CellOwner::Unseen {
                continue;
            }
            self.progress.report(0.5 * index as f32 / self.cells.len() as f32);
            let can_run = self.gather(index, Reach::FIRST).await;
            for &(_, member) in &self.group {
                self.owners[member as usize] =
                    if can_run { CellOwner::Unexplained } else { CellOwner::Oversized };
            }
            if can_run {
                self.classify().await;
            }
        }
    }

    async fn far_pass(&mut self, seeds: &[usize]) {
        let unexplained =
            seeds.iter().filter(|&&seed| self.owners[seed] == CellOwner::Unexplained).count();
        let is_busy = unexplained > LARGEST_GROUP;
        let most_cells = if is_busy { LARGEST_GROUP_IF_BUSY } else { LARGEST_GROUP };
        let has_ships = !is_busy && self.pieces().any(|piece| piece.part().orbit.moves());
        for (round, more) in MORE_REACH.into_iter().enumerate() {
            // A passing ship would spoil the group, but some ships are parts of a larger thing.
            for takes_ships in [false, true].into_iter().take(1 + usize::from(has_ships)) {
                let (earlier_groups, reach) =
                    (self.groups, Reach { more, takes_ships, most_cells });
                for &seed in seeds {
                    self.progress.spend(1).await;
                    let is_new =
                        self.visits[seed].0 <= earlier_groups && self.may_reach_out(seed, reach);
                    if is_new
                        && self.gather(seed, reach).await
                        && self.classify().await == Verdict::Clash
                    {
                        self.discard_oscillators();
                    }
                }
            }
            self.progress.report(0.5 + 0.08 * (round + 1) as f32);
        }
    }

    pub(crate) fn piece_of(&self, index: usize) -> Option<&Piece> {
        let CellOwner::Piece(piece) = self.owners[index] else { return None };
        self.pieces[piece as usize].as_ref()
    }

    fn is_ship(&self, index: usize) -> bool {
        self.piece_of(index).is_some_and(|piece| piece.part().orbit.moves())
    }

    /// Tells whether the cell may belong with something that is as far away as `reach`.
    fn may_reach_out(&self, index: usize, reach: Reach) -> bool {
        let may_spark = |piece: &Piece| match piece.part().orbit.period() {
            _ if reach.takes_ships || piece.part().orbit.moves() => false,
            1 => false,
            2 => reach.more == SPARK_REACH[0],
            _ => SPARK_REACH.contains(&reach.more),
        };
        self.owners[index] == CellOwner::Unexplained || self.piece_of(index).is_some_and(may_spark)
    }
}
