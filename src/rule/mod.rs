//! What a universe obeys: its [`Rule`], its [`Topology`], and how both are written.

mod appearance;
mod error;
mod foreign;
mod hensel;
mod larger;
mod larger_notation;
mod names;
mod naming;
mod notation;
mod notes;
mod range1;
mod range1_notation;
mod setup;
mod shape;
mod shape_notation;
mod states;
mod suffix;
mod surroundings;
mod table;
mod topology;
mod topology_notation;
mod totalistic;

use std::ops::RangeInclusive;
use std::sync::{Arc, LazyLock};

use futures_lite::future::block_on;
use serde::{Deserialize, Serialize};

pub(crate) use appearance::{Bitmap, Colours, Figure, Icon, Rgb};
pub(crate) use error::{NotationError, RuleError};
pub(crate) use larger::{LargerThanLife, Stretch};
pub(crate) use naming::with_table;
pub(crate) use range1::{Neighbourhood, Range1, Spelling, Table};
pub use setup::{RuleSpec, Setup};
pub(crate) use shape::NeighbourhoodShape;
pub use states::{State, States};
pub(crate) use suffix::{Overruled, StateSet, is_cleared_by_a_wall};
pub use surroundings::Surroundings;
pub(crate) use table::{Arrangement, BuiltIn, Cause, Event, Inputs, RuleTable, Sections, Square};
pub use table::{LineError, TableError};
pub use topology::{Axis, Edges, Topology};
pub use totalistic::{Counts, Totalistic};

use crate::task::Progress;

/// Says what each cell becomes in the next generation.
///
/// It is a handle to shared data, so a clone is cheap. `Arc` compares its pointers before its
/// contents, so comparing two clones is cheap too.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Rule(Arc<Definition>);

#[derive(PartialEq, Eq)]
struct Definition {
    transition: Transition,
    states: States,
    /// A range-1 rule's [`Table::at_generation`] for even and odd generations.
    tables: [Table; 2],
}

/// A table gives a cell's next state. The others decide which cells are alive in the next
/// generation, and [`States`] decides what the rest become.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Transition {
    Range1(Range1),
    Larger(LargerThanLife),
    Table(Arc<RuleTable>),
}

static LIFE: LazyLock<Rule> = LazyLock::new(|| Rule::of_counts(Totalistic::LIFE));

impl Rule {
    /// Conway's Life, B3/S23.
    pub fn life() -> Self {
        LIFE.clone()
    }

    pub(crate) fn is_life(&self) -> bool {
        *self == *LIFE
    }

    /// Makes a rule with two states and eight neighbours.
    pub fn of_counts(counts: Totalistic) -> Self {
        let transition = Transition::Range1(Range1::of_counts(counts, Neighbourhood::Moore));
        Self::unchecked(transition, States::Two)
    }

    /// Reads a whole `.rule` file.
    pub fn of_file(text: &str) -> Result<Self, TableError> {
        block_on(Self::read_file(text, &Progress::unlimited()))
    }

    /// Does the same as [`Self::of_file`], a slice at a time.
    pub(crate) async fn read_file(text: &str, progress: &Progress) -> Result<Self, TableError> {
        let table = RuleTable::read(text, progress).await?;
        Self::check_table_name(table.name()).map(|()| Self::of_table(table))
    }

    fn of_table(table: RuleTable) -> Self {
        let states = table.states();
        Self::unchecked(Transition::Table(Arc::new(table)), states)
    }

    /// Makes a rule under which nothing is born or survives, for an engine that only stores cells.
    pub(crate) fn inert(states: States) -> Self {
        Self::of_counts(Totalistic::default()).with_states(states)
    }

    fn with_states(&self, states: States) -> Self {
        Self::unchecked(self.0.transition.clone(), states)
    }

    fn unchecked(transition: Transition, states: States) -> Self {
        let tables = match &transition {
            Transition::Range1(range1) => {
                [0, 1].map(|generation| range1.table.at_generation(generation))
            }
            Transition::Larger(_) | Transition::Table(_) => [Table::default(); 2],
        };
        Self(Arc::new(Definition { transition, states, tables }))
    }

    /// The state that a cell has after `generation`, given what it sees then.
    ///
    /// This is the rule's plain definition, and the engines are faster ways to the same answer.
    /// Under a B0 rule it applies to the cells as a board stores them: see [`Table::at_generation`].
    #[inline(always)]
    pub fn next_state(&self, seen: &Surroundings, generation: u64) -> State {
        let (Definition { transition, states, tables }, state) = (&*self.0, seen.state());
        let lives = match transition {
            Transition::Range1(_) => tables[(generation % 2) as usize].next(seen.live_square()),
            Transition::Larger(larger) => larger.next(state == 1, seen.live_neighbours),
            Transition::Table(table) => return table.next(seen.square()),
        };
        if *states == States::Two {
            return lives.into();
        }
        if let (States::Super | States::Investigator, Transition::Range1(base)) =
            (states, transition)
        {
            return self.next_with_suffix(base, seen, lives);
        }
        let is_by_a_wall = |range1: &Range1| seen.has_neighbour(States::WALL, range1.neighbourhood);
        let is_killed = *states == States::History
            && states.is_alive(state)
            && self.range1().is_some_and(is_by_a_wall);
        states.next(state, lives && !is_killed)
    }

    /// This is kept out of line, so that the common rules stay small where they are inlined.
    #[inline(never)]
    fn next_with_suffix(&self, base: &Range1, seen: &Surroundings, lives: bool) -> State {
        let (state, near) = (seen.state(), seen.near(base.neighbourhood));
        if self.states() == States::Super {
            return suffix::next_super(state, near, lives);
        }
        match Overruled::of(state, near) {
            Some(overruled) => overruled.next(state),
            None => base.table.next(seen.square_of(suffix::counted_round(state))).into(),
        }
    }

    /// Returns what a neighbour in `state` counts for, to a cell in the state `own`.
    #[inline]
    pub fn counts_as(&self, state: State, own: State) -> i32 {
        match (self.transition(), self.states()) {
            (Transition::Larger(larger), _) => larger.state_weight(state),
            (_, States::Investigator) => suffix::counted_round(own).has(state).into(),
            (_, states) => states.is_alive(state).into(),
        }
    }

    /// The furthest that a cell sees along either axis.
    pub fn range(&self) -> i64 {
        if let Transition::Larger(larger) = self.transition() { larger.range.into() } else { 1 }
    }

    /// A cell's neighbourhood as pieces of rows, each a row and its columns. The cell is included.
    pub fn neighbourhood(&self) -> Vec<(i64, RangeInclusive<i64>)> {
        let Transition::Larger(larger) = self.transition() else {
            let mask = self.neighbour_mask().unwrap_or_default() | Table::CENTRE;
            // A row without its middle cell is empty.
            let rows = (-1..=1).map(|y| (y, (mask >> (3 - 3 * y)) as i64));
            let rows = rows.filter(|(_, bits)| bits & 2 != 0);
            return rows.map(|(y, bits)| (y, -(bits >> 2 & 1)..=bits & 1)).collect();
        };
        let piece = |Stretch { down, columns, .. }| {
            (down.into(), i64::from(*columns.start())..=i64::from(*columns.end()))
        };
        let own = (larger.weight(0, 0) == 0).then_some((0, 0..=0));
        larger.stretches().into_iter().map(piece).chain(own).collect()
    }

    pub(crate) fn transition(&self) -> &Transition {
        &self.0.transition
    }

    pub fn states(&self) -> States {
        self.0.states
    }

    pub(crate) fn range1(&self) -> Option<&Range1> {
        if let Transition::Range1(range1) = self.transition() { Some(range1) } else { None }
    }

    pub(crate) fn table(&self) -> Option<&RuleTable> {
        if let Transition::Table(table) = self.transition() { Some(table) } else { None }
    }

    /// Returns the bits of a 3 × 3 square that are neighbours, unless it is a Larger than Life rule.
    pub(crate) fn neighbour_mask(&self) -> Option<usize> {
        match self.transition() {
            Transition::Range1(range1) => Some(range1.mask()),
            Transition::Table(table) => Some(table.inputs().mask()),
            Transition::Larger(_) => None,
        }
    }

    /// Whether a cell's 3 × 3 square decides its future, so that tiles and HashLife can run it.
    pub(crate) fn reads_a_square(&self) -> bool {
        self.neighbour_mask().is_some()
    }

    /// Returns its counts and its number of neighbours, if only the number of live neighbours matters.
    pub(crate) fn counts(&self) -> Option<(Totalistic, u8)> {
        let range1 = self.range1().filter(|range1| range1.spelling == Spelling::Counts)?;
        Some((range1.table.counts(range1.neighbourhood)?, range1.neighbourhood.size()))
    }

    /// Changes its [`Self::counts`]. If it has none, or the result is not a valid rule, it stays
    /// the same.
    #[must_use]
    pub(crate) fn with_counts(&self, change: impl FnOnce(&mut Totalistic)) -> Self {
        let (Some(range1), Some((mut counts, _))) = (self.range1(), self.counts()) else {
            return self.clone();
        };
        change(&mut counts);
        Self::new(
            Transition::Range1(Range1::of_counts(counts, range1.neighbourhood)),
            self.states(),
        )
        .unwrap_or_else(|_| self.clone())
    }

    /// Replaces a range-1 rule's table. The new one must be isotropic, and ignore cells outside the
    /// neighbourhood.
    pub(crate) fn with_table(&self, table: Table) -> Option<Self> {
        let range1 = Range1 { table, spelling: Spelling::Counts, ..*self.range1()? };
        Self::new(Transition::Range1(range1), self.states()).ok()
    }

    /// Returns the same rule without History, Super or Investigator.
    #[must_use]
    pub(crate) fn base(&self) -> Self {
        if self.states().is_suffix() { self.with_states(States::Two) } else { self.clone() }
    }

    /// Whether the two have the same [`Self::base`], so that plain live cells do the same in both.
    pub(crate) fn behaves_as(&self, other: &Self) -> bool {
        let plain = |states: States| if states.is_suffix() { States::Two } else { states };
        self == other
            || (self.transition() == other.transition()
                && plain(self.states()) == plain(other.states()))
    }

    /// Whether cells of `other` mean the same under this rule, as those of Life do under LifeHistory.
    pub(crate) fn takes_cells_of(&self, other: &Self) -> bool {
        self == other || (self.behaves_as(other) && other.states() == States::Two)
    }

    fn new(transition: Transition, states: States) -> Result<Self, NotationError> {
        let rule = Self::unchecked(transition, states);
        let is_plain = rule.range1().is_some() && states == States::Two;
        if rule.fills_background() && !is_plain {
            Err(NotationError::BirthOnZero)
        } else {
            Ok(rule)
        }
    }

    pub fn is_hexagonal(&self) -> bool {
        match self.transition() {
            Transition::Range1(range1) => range1.neighbourhood == Neighbourhood::Hexagonal,
            Transition::Larger(larger) => larger.shape.is_hexagonal(),
            Transition::Table(table) => table.inputs() == Inputs::Round(Neighbourhood::Hexagonal),
        }
    }

    /// Whether empty space comes alive (B0).
    pub(crate) fn fills_background(&self) -> bool {
        match self.transition() {
            Transition::Range1(range1) => range1.table.next(0),
            Transition::Larger(larger) => larger.next(false, larger.empty_total()),
            Transition::Table(table) => table.next([0; 9]) != 0,
        }
    }

    /// Whether it is a table with births in empty space.
    pub(crate) fn needs_a_finite_board(&self) -> bool {
        self.table().is_some() && self.fills_background()
    }

    /// Returns 2 if even and odd generations follow different tables, as under some B0 rules, and
    /// otherwise 1.
    pub fn phases(&self) -> u64 {
        self.range1().map_or(1, |range1| range1.table.phases())
    }
}

impl Default for Rule {
    fn default() -> Self {
        Self::life()
    }
}
