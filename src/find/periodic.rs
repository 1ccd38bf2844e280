//! The clauses of an oscillator or a spaceship.

use super::board::{Board, Region};
use super::formula::Formula;
use super::problem::Problem;
use super::stop::{Stop, Stopped};
use super::sweeps;
use super::symmetry::Symmetry;
use super::transition::{Layer, Transitions, literal_at};
use crate::pattern::{Point, Rect};

/// What is itself again after `period` generations and no sooner, moved by `shift`.
#[derive(Clone)]
pub(super) struct Periodic {
    pub(super) period: usize,
    pub(super) shift: Point,
    /// It holds each of the generations before `period`.
    pub(super) area: Rect,
    pub(super) symmetry: Symmetry,
    pub(super) on: Region,
    pub(super) off: Region,
}

impl Periodic {
    pub(super) fn is_free(&self) -> bool {
        self.on.is_empty() && self.off.is_empty()
    }

    /// A rule or a board that lacks the symmetry need not keep it after generation 0.
    pub(super) fn stays_symmetric(&self, board: &Board) -> bool {
        self.symmetry == Symmetry::None
            || (board.is_open_round(self.area)
                && self.symmetry.turns().all(|turn| board.rule_is_kept_by(turn)))
    }

    /// Returns after how many steps the tables are back in phase too.
    pub(super) fn steps(&self, board: &Board) -> usize {
        self.period * if self.period.is_multiple_of(board.phases()) { 1 } else { 2 }
    }

    /// Lists each shorter period, with its move, that would explain this one.
    pub(super) fn shorter_periods(&self, board: &Board) -> Vec<(usize, Point)> {
        let (corner, mut shorter) = (self.area.corner(), Vec::new());
        let is_prime = |&number: &usize| (2..number).all(|it| !number.is_multiple_of(it));
        for laps in (2..=self.period).filter(|&it| self.period.is_multiple_of(it)).filter(is_prime)
        {
            let times = |it: Point| Point::new(it.x * laps as i64, it.y * laps as i64);
            let mut shifts =
                vec![Point::new(self.shift.x / laps as i64, self.shift.y / laps as i64)];
            if board.is_torus() && self.shift != Point::ORIGIN {
                // Round a torus, other moves add up to the same. None is faster than light.
                let reach = |side: u64| side.min((self.period / laps) as u64) as i64;
                let Rect { width, height, .. } = board.bounds();
                let far = Point::new(reach(width), reach(height));
                shifts.extend(Rect::spanning(Point::ORIGIN - far, far).cells());
            }
            shifts.retain(|&it| match board.is_torus() {
                true => board.moved(corner, times(it)) == board.moved(corner, self.shift),
                false => times(it) == self.shift,
            });
            shifts.sort_unstable_by_key(|&it| board.moved(corner, it));
            shifts.dedup_by_key(|it| board.moved(corner, *it));
            shorter.extend(shifts.into_iter().map(|it| (self.period / laps, it)));
        }
        shorter
    }

    pub(super) fn encode(&self, board: &Board, seed: u64, stop: Stop) -> Result<Problem, Stopped> {
        let (mut formula, mut transitions) = (Formula::new(seed), Transitions::new(board));
        let region: Region = self.area.cells().collect();
        let stays_symmetric = self.stays_symmetric(board);
        let mut layers = Vec::new();
        for generation in 0..self.period {
            let is_symmetric = generation == 0 || stays_symmetric;
            let symmetry = if is_symmetric { self.symmetry } else { Symmetry::None };
            let mut layer = Layer::default();
            for &cell in &region {
                let twin = symmetry.turns().find_map(|it| layer.get(&it.within(self.area, cell)));
                let literal = twin.copied().unwrap_or_else(|| formula.variable());
                layer.insert(cell, literal);
            }
            layers.push(layer);
        }
        self.on.iter().for_each(|cell| formula.add([layers[0][cell]]));
        self.off.iter().filter_map(|cell| layers[0].get(cell)).for_each(|&it| formula.add([!it]));
        formula.add(region.iter().map(|cell| layers[0][cell]));

        let steps = self.steps(board);
        while layers.len() <= steps {
            let earlier = &layers[layers.len() - self.period];
            let mut layer = Layer::default();
            for (&cell, &literal) in earlier {
                match board.moved(cell, self.shift) {
                    Some(to) => _ = layer.insert(to, literal),
                    None => formula.add([!literal]),
                }
            }
            layers.push(layer);
        }
        for (step, pair) in layers.windows(2).enumerate() {
            let mut cells = board.grown(&pair[0].keys().copied().collect(), 1);
            cells.extend(pair[1].keys());
            transitions.add(&mut formula, step, [&pair[0], &pair[1]], &cells, stop)?;
        }

        let mut unlike = self.shorter_periods(board);
        if self.shift != Point::ORIGIN && board.is_torus() {
            unlike.push((self.period, Point::ORIGIN));
        }
        for (lag, shift) in unlike {
            // Where two tables take turns, one repeat after an odd lag does not promise the next.
            let starts = if lag.is_multiple_of(board.phases()) { 0 } else { steps - lag };
            let mut pairs = Vec::new();
            for (early, late) in (0..=starts).map(|it| (&layers[it], &layers[it + lag])) {
                let mut rest = late.clone();
                for (&cell, &literal) in early {
                    let to = board.moved(cell, shift);
                    pairs.push((literal, literal_at(late, to, &formula)));
                    to.map(|to| rest.remove(&to));
                }
                pairs.extend(rest.into_values().map(|it| (it, formula.constant(false))));
            }
            pairs.sort_unstable();
            pairs.dedup();
            formula.add_difference(pairs);
        }
        let sweeps = sweeps::plan(self, board, &layers, &mut formula);
        Ok(Problem::new(formula, &layers[0], sweeps))
    }
}
