//! Chooses the circuit for a rule of range 1.

use super::shuffle::Shuffle;
use super::totals::Totals;
use crate::rule::{Neighbourhood, Rule, State, States, Surroundings, Table, Totalistic};

/// The circuit that says which cells are alive in the next generation.
#[derive(Clone)]
pub(crate) enum Program {
    Life,
    Totals(Totals),
    Shuffle(Box<Shuffle>),
}

impl From<Totalistic> for Program {
    fn from(counts: Totalistic) -> Self {
        if counts == Totalistic::LIFE { Self::Life } else { Self::Totals(Totals::new(counts)) }
    }
}

impl From<Table> for Program {
    fn from(table: Table) -> Self {
        let counts = table.counts(Neighbourhood::Moore);
        counts.map_or_else(|| Self::Shuffle(Box::new(Shuffle::new(&table))), Self::from)
    }
}

/// Returns which cells the rule wants alive after `generation`.
pub(crate) fn live_table(rule: &Rule, generation: u64) -> Table {
    match rule.range1() {
        Some(range1) => range1.table.at_generation(generation),
        None => Table::from_fn(|square| {
            let state_at = |x: i64, y: i64| (square >> (4 - 3 * y - x) & 1) as State;
            rule.next_state(&Surroundings::of_square(States::Two, state_at), generation) == 1
        }),
    }
}
