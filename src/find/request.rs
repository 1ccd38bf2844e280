//! What is asked, and whether it can be.

use serde::{Deserialize, Serialize};

use super::board::{Board, Region, table_of};
use super::transition::clauses_per_cell;
use super::{Symmetry, wire};
use crate::engine::Snapshot;
use crate::pattern::{Pattern, Point, Rect};
use crate::rule::{Setup, Table};
use crate::text::messages;

/// The solver takes up to this many cells, counting each generation.
const MOST_CELLS: u128 = 20_000;
/// An irregular rule gets fewer cells, since this many clauses take about 350 MB.
const MOST_CLAUSES: u128 = 6_000_000;
const MOST_GENERATIONS: u32 = 100;
const WIDEST_MARGIN: u32 = 32;
const LONGEST_MOVE: u64 = 1000;
/// Placements are tried in an area of up to this many cells.
const MOST_PLACES: u128 = 128 * 128;
const WIDEST_PART: u64 = 32;
const MOST_REACTING: u128 = 20_000;

/// It is plain data, so it can cross to a thread or a worker.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    #[serde(with = "wire::setup")]
    pub setup: Setup,
    /// The generation at which a find will start. It matters only under some rules with B0.
    pub generation: u64,
    pub question: Question,
    /// Another seed may give another find.
    pub seed: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    /// What lies within `margin` of `area`, and becomes exactly `target` after `generations`.
    Parent {
        #[serde(with = "wire::pattern")]
        target: Pattern,
        area: Rect,
        generations: u32,
        margin: u32,
        /// Whether cells outside `area` may end as they like.
        is_loose: bool,
    },
    /// The smallest still life that has the drawing's cells, within `margin` of their box.
    Still {
        #[serde(with = "wire::pattern")]
        drawing: Pattern,
        margin: u32,
    },
    /// A spaceship, or an oscillator if it does not move. `on` and `off` are cells of generation 0.
    Periodic {
        period: u32,
        dx: i64,
        dy: i64,
        area: Rect,
        symmetry: Symmetry,
        on: Vec<Point>,
        off: Vec<Point>,
    },
    /// Where, wholly inside `area`, the reaction touches the still life `part` and that recovers.
    Placements {
        #[serde(with = "wire::pattern")]
        reaction: Pattern,
        #[serde(with = "wire::pattern")]
        part: Pattern,
        area: Rect,
    },
}

messages! {
    pub enum FindError {
        UnsupportedRule { rule: String } => "find-error-unsupported-rule",
        FillingTable { rule: String } => "find-error-filling-table",
        /// It names a size that would do.
        TooLarge { width: u64, height: u64 } => "find-error-too-large",
        /// It names a number of generations that would do.
        TooFarBack { count: u32 } => "find-error-too-far-back",
        /// Not even one cell would do.
        TooDeep => "find-error-too-deep",
        Generations { most: u32 } => "find-error-generations",
        Period { most: u32 } => "find-error-period",
        Margin { most: u32 } => "find-error-margin",
        Move { most: u64 } => "find-error-move",
        NoCells => "find-error-no-cells",
        OffTheBoard => "find-error-off-the-board",
        OutsideTheArea => "find-error-outside-the-area",
        NotSquare { side: u64 } => "find-error-not-square",
        PartNotStill => "find-error-part-not-still",
        PartTooLarge { side: u64 } => "find-error-part-too-large",
        ReactionTooLarge { most: u128 } => "find-error-reaction-too-large",
    }
}

fn demand(holds: bool, error: FindError) -> Result<(), FindError> {
    if holds { Ok(()) } else { Err(error) }
}

/// Fails with the largest size that `fits`, cutting the longer side first.
fn check_size(area: Rect, fits: impl Fn(u64, u64) -> bool) -> Result<(), FindError> {
    if fits(area.width, area.height) {
        return Ok(());
    }
    let cut = |side: u64| (area.width.min(side), area.height.min(side));
    let fitting =
        (1..=MOST_CELLS as u64).map(cut).take_while(|&(width, height)| fits(width, height));
    Err(fitting
        .last()
        .map_or(FindError::TooDeep, |(width, height)| FindError::TooLarge { width, height }))
}

impl Request {
    /// Says at once whether a search can take it.
    pub fn check(&self) -> Result<(), FindError> {
        let board = self.board()?;
        let (bounds, phases) = (board.bounds(), board.phases() as u128);
        // This counts the cells of a box with a rim round it.
        let cells = |width: u64, height: u64, rim: u32| {
            let side = |side: u64, most: u64| side.saturating_add(2 * u64::from(rim)).min(most);
            u128::from(side(width, bounds.width)) * u128::from(side(height, bounds.height))
        };
        let check_area = |area: Rect| {
            demand(area.cell_count() > 0, FindError::NoCells)?;
            demand(bounds.encloses(area), FindError::OffTheBoard)
        };
        let check_margin =
            |margin| demand(margin <= WIDEST_MARGIN, FindError::Margin { most: WIDEST_MARGIN });
        let most_cells = MOST_CELLS.min(MOST_CLAUSES / clauses_per_cell(&board) as u128);
        let most = MOST_GENERATIONS;
        match self.question {
            Question::Parent { ref target, area, generations, margin, .. } => {
                demand((1..=most).contains(&generations), FindError::Generations { most })?;
                check_margin(margin)?;
                check_area(area)?;
                let is_inside = target.bounds().is_none_or(|it| area.encloses(it));
                demand(is_inside, FindError::OutsideTheArea)?;
                let fits = |generations: u32, width, height| {
                    let layers = (1..=generations).map(|it| cells(width, height, margin + it));
                    layers.fold(0, u128::saturating_add) <= most_cells
                };
                let fewer = (1..generations).rfind(|&it| fits(it, area.width, area.height));
                match (check_size(area, |width, height| fits(generations, width, height)), fewer) {
                    (Err(FindError::TooDeep), Some(count)) => Err(FindError::TooFarBack { count }),
                    (outcome, _) => outcome,
                }
            }
            Question::Still { ref drawing, margin } => {
                let area = drawing.bounds().ok_or(FindError::NoCells)?;
                check_margin(margin)?;
                check_area(area)?;
                // Counting the cells takes as much again.
                check_size(area, |width, height| cells(width, height, margin + 1) <= most_cells / 2)
            }
            Question::Periodic { period, dx, dy, area, symmetry, ref on, .. } => {
                demand((1..=most).contains(&period), FindError::Period { most })?;
                let distance = dx.unsigned_abs().max(dy.unsigned_abs());
                demand(distance <= LONGEST_MOVE, FindError::Move { most: LONGEST_MOVE })?;
                check_area(area)?;
                demand(on.iter().all(|&cell| area.contains(cell)), FindError::OutsideTheArea)?;
                let steps = u128::from(period) * if period.is_multiple_of(2) { 1 } else { phases };
                check_size(area, |width, height| cells(width, height, 1) <= most_cells / steps)?;
                let side = area.width.min(area.height);
                let has_room = area.width == area.height || !symmetry.needs_a_square();
                demand(has_room, FindError::NotSquare { side })
            }
            Question::Placements { ref reaction, ref part, area } => {
                let (reacting, size) =
                    reaction.bounds().zip(part.bounds()).ok_or(FindError::NoCells)?;
                check_area(reacting)?;
                let most = MOST_REACTING;
                demand(reaction.population() <= most, FindError::ReactionTooLarge { most })?;
                let side = WIDEST_PART;
                demand(size.width.max(size.height) <= side, FindError::PartTooLarge { side })?;
                let shape: Region = part.cells().map(|cell| cell - size.corner()).collect();
                let plane = Board { grid: None, ..board };
                demand(plane.is_still(&shape), FindError::PartNotStill)?;
                let area = area.intersection(bounds).ok_or(FindError::OffTheBoard)?;
                check_size(area, |width, height| cells(width, height, 0) <= MOST_PLACES)
            }
        }
    }

    pub(super) fn board(&self) -> Result<Board, FindError> {
        let Setup { rule, grid } = &self.setup;
        let table = |step: u64| table_of(rule, self.generation % 2 + step);
        let unsupported = || FindError::UnsupportedRule { rule: rule.to_string() };
        let tables: [Table; 2] = table(0).zip(table(1)).ok_or_else(unsupported)?.into();
        if tables[0].next(0) {
            return Err(FindError::FillingTable { rule: rule.to_string() });
        }
        Ok(Board { tables, grid: *grid })
    }

    /// Puts cells on the board, at an early generation that follows the same table.
    pub(super) fn snapshot(&self, cells: Pattern) -> Snapshot {
        Snapshot { generation: self.generation % 2, ..Snapshot::new(self.setup.clone(), cells) }
    }
}
