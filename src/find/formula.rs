//! Clauses, and the solver that holds them.

use std::ops::Not;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

pub(super) use batsat::Lit;
use batsat::{
    Callbacks, ClauseKind, Solver, SolverInterface, SolverOpts, Theory, TheoryArg, lbool,
};

use super::stop::{Stop, Stopped, poll};

/// The solver makes this many decisions between two questions to `stop`.
const DECISIONS_PER_POLL: u32 = 64;

/// These formulas are solved in long runs, and a restart breaks up the part that already fits.
const CONFLICTS_PER_RESTART: i32 = 3000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Answer {
    Satisfied,
    Impossible,
    /// The conflicts that it was allowed are spent.
    Undecided,
}

pub(super) struct Formula {
    solver: Solver<Limits>,
    never: Lit,
    clause: Vec<Lit>,
    /// These are in no clause. See [`Guide`].
    blanks: Vec<Lit>,
}

#[derive(Default)]
struct Limits {
    conflicts_left: u64,
    is_stopped: Arc<AtomicBool>,
}

impl Callbacks for Limits {
    fn on_new_clause(&mut self, _: &[Lit], _: ClauseKind) {
        self.conflicts_left = self.conflicts_left.saturating_sub(1);
    }

    fn stop(&self) -> bool {
        self.conflicts_left == 0 || self.is_stopped.load(Relaxed)
    }
}

/// The solver calls this before each decision. It polls `stop`, which a callback could not borrow.
///
/// It also imposes an order of decisions, for which the solver has no setting. The solver is told
/// to assume a row of blanks, and each time it assumes one, this sets the next open literal. That
/// literal is the only one of its level to lead anywhere, so it is learnt from as a decision is.
struct Guide<'a> {
    stop: Stop<'a>,
    is_stopped: Arc<AtomicBool>,
    decisions: u32,
    order: &'a [Lit],
    blanks: &'a [Lit],
    /// No literal of the order before this one is open.
    next: usize,
    /// Holds what `next` was at the start of each level.
    levels: Vec<usize>,
}

impl Theory for Guide<'_> {
    fn partial_check(&mut self, solver: &mut TheoryArg) {
        self.decisions = (self.decisions + 1) % DECISIONS_PER_POLL;
        if self.decisions == 0 && (self.stop)() {
            self.is_stopped.store(true, Relaxed);
        }
        if solver.model().last().is_some_and(|last| self.blanks.binary_search(last).is_ok()) {
            let is_open = |literal: &Lit| solver.value(literal.var()) == lbool::UNDEF;
            self.next += self.order[self.next..].iter().take_while(|it| !is_open(it)).count();
            if let Some(&literal) = self.order.get(self.next) {
                solver.propagate(literal);
            }
        }
    }

    fn final_check(&mut self, _: &mut TheoryArg) {}

    fn create_level(&mut self) {
        self.levels.push(self.next);
    }

    fn pop_levels(&mut self, count: usize) {
        let kept = self.levels.len() - count;
        self.next = self.levels.drain(kept..).next().unwrap_or(self.next);
    }

    fn n_levels(&self) -> usize {
        self.levels.len()
    }

    fn explain_propagation(&mut self, _: Lit) -> &[Lit] {
        unreachable!("the analysis of a conflict ends at the literal that a blank stands for")
    }
}

impl Formula {
    /// Any seed but 0 shuffles the order in which variables are first tried.
    pub(super) fn new(seed: u64) -> Self {
        // The solver's generator takes a number from 1 to 2^31 − 2.
        let random_seed = ((seed.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 34) + 1) as f64;
        let options = SolverOpts {
            random_seed,
            rnd_init_act: seed != 0,
            restart_first: CONFLICTS_PER_RESTART,
            ..SolverOpts::default()
        };
        let mut solver = Solver::new(options, Limits::default());
        let never = Lit::new(solver.new_var_default(), true);
        solver.add_clause_reuse(&mut vec![!never]);
        Self { solver, never, clause: Vec::new(), blanks: Vec::new() }
    }

    pub(super) fn constant(&self, value: bool) -> Lit {
        if value { !self.never } else { self.never }
    }

    /// The solver tries false first.
    pub(super) fn variable(&mut self) -> Lit {
        Lit::new(self.solver.new_var_default(), true)
    }

    /// The solver never decides this one. It must follow from the others, or else be safely false.
    pub(super) fn derived(&mut self) -> Lit {
        Lit::new(self.solver.new_var(lbool::UNDEF, false), true)
    }

    /// Demands that one of the literals is true.
    pub(super) fn add(&mut self, literals: impl IntoIterator<Item = Lit>) {
        self.clause.clear();
        for literal in literals {
            if literal == !self.never {
                return;
            } else if literal != self.never {
                self.clause.push(literal);
            }
        }
        self.solver.add_clause_reuse(&mut self.clause);
    }

    /// Demands that the two literals of some pair differ.
    pub(super) fn add_difference(&mut self, pairs: impl IntoIterator<Item = (Lit, Lit)>) {
        let mut differences = Vec::new();
        for (a, b) in pairs.into_iter().filter(|(a, b)| a != b) {
            let differs = self.variable();
            self.add([!differs, a, b]);
            self.add([!differs, !a, !b]);
            differences.push(differs);
        }
        self.add(differences);
    }

    /// Looks for a model in which the assumptions hold, for up to `conflicts` dead ends.
    pub(super) fn solve(
        &mut self,
        assumptions: &[Lit],
        conflicts: u64,
        stop: Stop,
    ) -> Result<Answer, Stopped> {
        self.solve_in_order(assumptions, &[], conflicts, stop)
    }

    /// Works like [`Self::solve`], but each decision is the first literal of `order` that is open.
    pub(super) fn solve_in_order(
        &mut self,
        assumptions: &[Lit],
        order: &[Lit],
        conflicts: u64,
        stop: Stop,
    ) -> Result<Answer, Stopped> {
        poll(stop)?;
        while self.blanks.len() < order.len() {
            let blank = self.derived();
            self.blanks.push(blank);
        }
        let blanks = &self.blanks[..order.len()];
        let is_stopped = Arc::<AtomicBool>::default();
        *self.solver.cb_mut() =
            Limits { conflicts_left: conflicts, is_stopped: is_stopped.clone() };
        let mut guide =
            Guide { stop, is_stopped, decisions: 0, order, blanks, next: 0, levels: Vec::new() };
        match self.solver.solve_limited_th(&mut guide, &[assumptions, blanks].concat()) {
            answer if answer == lbool::TRUE => Ok(Answer::Satisfied),
            answer if answer == lbool::FALSE => Ok(Answer::Impossible),
            _ if guide.is_stopped.load(Relaxed) => Err(Stopped),
            _ => Ok(Answer::Undecided),
        }
    }

    /// Counts the conflicts of all searches so far.
    pub(super) fn conflicts(&self) -> u64 {
        self.solver.num_conflicts()
    }

    /// Reads the model of the last search.
    pub(super) fn holds(&self, literal: Lit) -> bool {
        self.solver.value_lit(literal) == lbool::TRUE
    }

    /// Returns assumptions of the last search that cannot all hold.
    pub(super) fn core(&self) -> Vec<Lit> {
        self.solver.unsat_core().iter().copied().map(Lit::not).collect()
    }
}
