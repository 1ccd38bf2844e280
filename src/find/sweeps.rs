//! Fixed orders in which to decide the cells of an oscillator or a spaceship.
//!
//! In a small or narrow box, the solver needs far fewer conflicts if it works from one end to the
//! other than if it chooses for itself. A sweep also skips most moved, turned and advanced copies of
//! a pattern. It keeps the copy that is first or last when all are read in its order, so one is left.

use super::board::Board;
use super::formula::{Formula, Lit};
use super::periodic::Periodic;
use super::symmetry::{Symmetry, Turn};
use super::transition::Layer;
use crate::pattern::Point;

/// Copies are told apart by no more than this many cells.
const COMPARED_CELLS: usize = 30;

pub(super) struct Sweep {
    /// Copies are skipped only while this is assumed.
    pub(super) skips_copies: Lit,
    /// The first of these that is still open is the next decision.
    pub(super) order: Vec<Lit>,
    /// It gets this many conflicts in its first turn.
    pub(super) conflicts: u64,
}

/// A cell and its generation.
type Spot = (Point, usize);

struct Planner<'a> {
    question: &'a Periodic,
    /// Holds the generations before the period.
    layers: &'a [Layer],
    /// These turns, and these numbers of generations, take one answer to another.
    turns: Vec<Turn>,
    lags: Vec<usize>,
    /// Whether an answer is still one after a move within the box, as far as its symmetry allows.
    can_move: bool,
}

pub(super) fn plan(
    question: &Periodic,
    board: &Board,
    layers: &[Layer],
    formula: &mut Formula,
) -> Vec<Sweep> {
    let &Periodic { period, shift, area, symmetry, .. } = question;
    // A pattern that spans half a torus may be its own image in ways that no pattern on the plane is.
    let span = if board.is_torus() { area.width.max(area.height) } else { 0 };
    let reach = shift.x.unsigned_abs().max(shift.y.unsigned_abs()) + span;
    let can_move = question.is_free() && board.is_open_round(area.padded(reach));
    let keeps_the_question = |&turn: &Turn| {
        turn.of(shift) == shift
            && (area.width == area.height || !turn.swaps())
            && board.rule_is_kept_by(turn)
    };
    let turns =
        if can_move && symmetry == Symmetry::None { Symmetry::Full } else { Symmetry::None };
    let can_advance =
        question.is_free() && shift == Point::ORIGIN && question.stays_symmetric(board);
    let planner = Planner {
        question,
        layers: &layers[..period],
        turns: turns.turns().filter(keeps_the_question).collect(),
        lags: (0..if can_advance { period } else { 1 }).step_by(board.phases()).collect(),
        can_move,
    };
    let mut sweeps = vec![planner.along_the_box(formula)];
    if shift == Point::ORIGIN {
        sweeps.push(planner.out_of_a_corner(formula));
    }
    sweeps
}

impl Planner<'_> {
    /// This one is quick to find something. It goes along the longer side, from a ship's front, and
    /// tries dead cells first. The middle of each line comes last, so it is the first to be alive.
    fn along_the_box(&self, formula: &mut Formula) -> Sweep {
        let &Periodic { shift, area, .. } = self.question;
        let is_wide = (area.width, shift.x.abs()) >= (area.height, shift.y.abs());
        let split = |it: Point| if is_wide { (it.x, it.y) } else { (it.y, it.x) };
        let sign = if split(shift).0 > 0 { -1 } else { 1 };
        let direction = if is_wide { Point::new(sign, 0) } else { Point::new(0, sign) };
        let breadth = area.width.min(area.height) as i64;
        let spots = self.spots(|cell, generation| {
            let (along, across) = split(cell - area.corner());
            (sign * along, -(2 * across + 1 - breadth).abs(), -across, -generation)
        });
        let skips_copies = formula.derived();
        self.push_back(formula, skips_copies, direction);
        let turns = self.turns.iter().filter(|turn| turn.of(direction) == direction);
        let order = self.skip_copies(formula, skips_copies, &spots, turns, false);
        let conflicts = if shift == Point::ORIGIN { 250 } else { 4000 };
        Sweep { skips_copies, order, conflicts }
    }

    /// This one is quick to prove that there is nothing, since it skips more copies.
    fn out_of_a_corner(&self, formula: &mut Formula) -> Sweep {
        let corner = self.question.area.corner();
        let spots = self.spots(|cell, generation| {
            let Point { x, y } = cell - corner;
            (x + y, y, generation)
        });
        let skips_copies = formula.derived();
        self.push_back(formula, skips_copies, Point::new(1, 0));
        self.push_back(formula, skips_copies, Point::new(0, 1));
        let order = self.skip_copies(formula, skips_copies, &spots, self.turns.iter(), true);
        Sweep { skips_copies, order, conflicts: 1000 }
    }

    fn spots<K: Ord>(&self, key: impl Fn(Point, i64) -> K) -> Vec<Spot> {
        let in_time = |cell| (0..self.layers.len()).map(move |generation| (cell, generation));
        let mut spots: Vec<_> = self.question.area.cells().flat_map(in_time).collect();
        spots.sort_by_key(|&(cell, generation)| key(cell, generation as i64));
        spots
    }

    /// Demands that the pattern touches the side of the box from which `direction` leads in.
    fn push_back(&self, formula: &mut Formula, condition: Lit, direction: Point) {
        let Periodic { area, symmetry, .. } = *self.question;
        if self.can_move && symmetry.turns().all(|turn| turn.of(direction) == direction) {
            let side = area.cells().filter(|&cell| !area.contains(cell - direction));
            let cells = side.flat_map(|cell| self.layers.iter().map(move |layer| layer[&cell]));
            formula.add(cells.chain([!condition]));
        }
    }

    /// Demands that where the pattern first differs from a copy, its own cell has `state`. Returns
    /// the decisions that try this state first.
    fn skip_copies<'a>(
        &self,
        formula: &mut Formula,
        condition: Lit,
        spots: &[Spot],
        turns: impl Iterator<Item = &'a Turn>,
        state: bool,
    ) -> Vec<Lit> {
        let has_state = |(cell, generation): Spot| {
            let literal = self.layers[generation % self.layers.len()][&cell];
            if state { literal } else { !literal }
        };
        for (turn, lag) in turns.flat_map(|turn| self.lags.iter().map(move |lag| (turn, lag))) {
            let image =
                |(cell, generation)| (turn.within(self.question.area, cell), generation + lag);
            let pairs = spots.iter().map(|&spot| (has_state(spot), has_state(image(spot))));
            let mut same_so_far = condition;
            for (own, other) in pairs.filter(|(own, other)| own != other).take(COMPARED_CELLS) {
                let still_same = formula.derived();
                formula.add([!same_so_far, own, !other]);
                formula.add([!same_so_far, own, still_same]);
                formula.add([!same_so_far, !other, still_same]);
                same_so_far = still_same;
            }
        }
        spots.iter().copied().map(has_state).collect()
    }
}
