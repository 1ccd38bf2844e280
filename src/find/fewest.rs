//! Finds the model with the fewest live cells, by raising a lower bound until it is met.
//!
//! It assumes that every free cell is dead. Each group of assumptions that cannot all hold costs
//! one cell, and is replaced by the assumption that only one of them fails.

use std::collections::BTreeMap;

use super::counter::count;
use super::formula::{Answer, Formula, Lit};
use super::stop::{Stop, Stopped};

pub(super) struct Fewest {
    /// Each assumption has the weaker ones that take its place in turn, the next one last.
    assumptions: BTreeMap<Lit, Vec<Lit>>,
    /// These groups are not counted until the rest can hold, which keeps them small and apart.
    cores: Vec<Vec<Lit>>,
    lower_bound: usize,
}

impl Fewest {
    pub(super) fn new(formula: &mut Formula, cells: &[Lit]) -> Self {
        let mut assumptions = BTreeMap::new();
        for &cell in cells {
            // A cell that stands for several costs as much as they do.
            let dead = if assumptions.contains_key(&!cell) { formula.variable() } else { !cell };
            formula.add([!dead, !cell]);
            assumptions.insert(dead, Vec::new());
        }
        Self { assumptions, cores: Vec::new(), lower_bound: 0 }
    }

    /// No model has fewer of the cells alive.
    pub(super) fn lower_bound(&self) -> usize {
        self.lower_bound
    }

    /// If it is satisfied, no model has fewer cells than the formula's last one.
    pub(super) fn solve(
        &mut self,
        formula: &mut Formula,
        conflicts: u64,
        stop: Stop,
    ) -> Result<Answer, Stopped> {
        let last = formula.conflicts().saturating_add(conflicts);
        loop {
            let assumed: Vec<_> = self.assumptions.keys().copied().collect();
            match formula.solve(&assumed, last.saturating_sub(formula.conflicts()), stop)? {
                Answer::Impossible if !formula.core().is_empty() => self.give_up(formula.core()),
                Answer::Satisfied if !self.cores.is_empty() => self.relax(formula, stop)?,
                answer => return Ok(answer),
            }
        }
    }

    fn give_up(&mut self, core: Vec<Lit>) {
        for assumption in &core {
            let mut weaker = self.assumptions.remove(assumption).unwrap_or_default();
            if let Some(next) = weaker.pop() {
                self.assumptions.insert(next, weaker);
            }
        }
        self.cores.push(core);
        self.lower_bound += 1;
    }

    fn relax(&mut self, formula: &mut Formula, stop: Stop) -> Result<(), Stopped> {
        while let Some(core) = self.cores.last() {
            let failures: Vec<_> = core.iter().map(|&it| !it).collect();
            let more_than = count(formula, &failures, failures.len(), stop)?;
            let mut limits: Vec<_> = more_than[1..].iter().rev().map(|&it| !it).collect();
            if let Some(first) = limits.pop() {
                self.assumptions.insert(first, limits);
            }
            self.cores.pop();
        }
        Ok(())
    }
}
