use std::fmt;
use std::str::FromStr;

use super::error::RuleError;
use super::{Rule, States, Topology, topology_notation};

/// A table with births in empty space runs on no more cells than a square of this side has.
const FILLED_SIDE: u32 = 4096;

/// A rule on a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub rule: Rule,
    /// `None` is the infinite plane.
    pub grid: Option<Topology>,
}

/// A whole rule string: the rule, and the board if it names one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RuleSpec {
    pub rule: Rule,
    pub grid: Option<Topology>,
}

impl Setup {
    /// Takes the rule of `spec`, and its board if it names one.
    #[must_use]
    pub(crate) fn under(&self, spec: RuleSpec) -> Self {
        Self { rule: spec.rule, grid: spec.grid.or(self.grid) }
    }

    /// Fails if the rule cannot run on the board.
    pub fn check(&self) -> Result<(), RuleError> {
        let is_flat = self.grid.is_none_or(Topology::is_flat);
        let is_small = |grid: Topology| (1..=u64::from(FILLED_SIDE).pow(2)).contains(&grid.area());
        if !is_flat && !self.rule.reads_a_square() {
            Err(RuleError::LargerNeedsFlatBoard)
        } else if self.is_filled_by_a_table() && !(is_flat && self.grid.is_some_and(is_small)) {
            Err(RuleError::TableFillsThePlane { rule: self.rule.to_string(), side: FILLED_SIDE })
        } else {
            Ok(())
        }
    }

    /// Whether every cell must be visited, as [`Rule::needs_a_finite_board`] says.
    pub(crate) fn is_filled_by_a_table(&self) -> bool {
        self.rule.needs_a_finite_board()
    }

    /// Returns where some cells go once they are taken off this board: the plane, if the rule allows.
    #[must_use]
    pub(crate) fn for_cells_alone(&self) -> Self {
        Self { rule: self.rule.clone(), grid: self.grid.filter(|_| self.is_filled_by_a_table()) }
    }

    /// The board, if it is an ordinary torus or has walls, and the rule has range 1 and no states but
    /// live and fading ones. With those it may take no more bits than the largest board does without.
    pub(crate) fn as_plain(&self) -> Option<Topology> {
        let bits_a_cell = match self.rule.states() {
            _ if !self.rule.reads_a_square() || self.is_filled_by_a_table() => return None,
            States::Two => 1,
            states @ States::Generations { .. } => 1 + states.depth() as u64,
            _ => return None,
        };
        let fits =
            |grid: &Topology| grid.area() * bits_a_cell <= u64::from(Topology::MAX_SIDE).pow(2);
        self.grid.filter(|grid| grid.is_ordinary() && fits(grid))
    }

    /// Whether both tiles and HashLife can run it.
    pub(crate) fn has_engine_choice(&self) -> bool {
        self.grid.is_none() && self.rule.reads_a_square()
    }

    /// Whether the board is too large to fill or to show whole.
    pub fn is_vast(&self) -> bool {
        self.grid.is_none_or(Topology::is_vast)
    }
}

impl RuleSpec {
    /// Whether the text asks for the infinite plane, as `:P0,0` does, and does not just name no board.
    pub(crate) fn names_the_plane(text: &str) -> bool {
        let grid = text.split_once(':').map_or("", |(_, grid)| grid.trim());
        !grid.is_empty() && topology_notation::parse(grid) == Ok(None)
    }

    /// Applies the user's choice of rule, which keeps this spec's board unless it names its own.
    pub(crate) fn overridden_by(self, choice: Option<&Self>) -> Result<Self, RuleError> {
        let Some(choice) = choice else { return Ok(self) };
        let setup = Setup::from(self).under(choice.clone());
        setup.check().map(|()| setup.into())
    }
}

impl From<Setup> for RuleSpec {
    fn from(setup: Setup) -> Self {
        Self { rule: setup.rule, grid: setup.grid }
    }
}

impl From<&Setup> for RuleSpec {
    fn from(setup: &Setup) -> Self {
        setup.clone().into()
    }
}

/// A spec that names no board gets the infinite plane.
impl From<RuleSpec> for Setup {
    fn from(spec: RuleSpec) -> Self {
        Self { rule: spec.rule, grid: spec.grid }
    }
}

impl fmt::Display for RuleSpec {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.rule.fmt(formatter)?;
        self.grid.map_or(Ok(()), |grid| write!(formatter, ":{grid}"))
    }
}

impl FromStr for RuleSpec {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        let (rule, grid) = text.split_once(':').unwrap_or((text, ""));
        let setup = Setup { rule: rule.parse()?, grid: topology_notation::parse(grid.trim())? };
        setup.check().map(|()| setup.into())
    }
}
