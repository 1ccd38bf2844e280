//! What an object is, whatever its place, phase and orientation.

use std::hash::{Hash, Hasher};

use serde::{Deserialize, Serialize};

use super::{Isometry, Orbit, names};
use crate::analysis::{Cell, cell_list};
use crate::format::apgcode_digits;
use crate::pattern::{Pattern, Point, Speed};
use crate::rule::{Rule, States};
use crate::task::Progress;
use crate::text::Message;

/// A wider object's code would be mostly gaps.
pub(super) const WIDEST_CODED: u64 = 4096;
/// Trying every orientation of a larger object takes too long.
pub(super) const MOST_CELLS_CODED: usize = 1 << 14;

/// The serialised names are part of `vivarium identify --json`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PatternKind {
    Extinct,
    StillLife,
    Oscillator,
    Spaceship,
    Settles,
    Growing,
    Unknown,
}

impl PatternKind {
    pub fn name(self) -> Message {
        Message::new(match self {
            Self::Extinct => "kind-extinct",
            Self::StillLife => "kind-still-life",
            Self::Oscillator => "kind-oscillator",
            Self::Spaceship => "kind-spaceship",
            Self::Settles => "kind-settles",
            Self::Growing => "kind-growing",
            Self::Unknown => "kind-unknown",
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Species {
    /// Only objects of two states have one, and those that grow, whose code gives no cells.
    pub apgcode: Option<String>,
    pub name: Option<Message>,
    /// This is a still life, an oscillator or a spaceship, or in a soup something that grows.
    pub kind: PatternKind,
    pub period: u64,
    /// The longer side of the move is in `dx`, and neither side is negative.
    pub(crate) speed: Option<Speed>,
    /// Holds the canonical phase and orientation, with its corner at the origin.
    pub(super) shape: Vec<Cell>,
}

impl Species {
    /// The code of whatever grows for ever starts with this.
    pub(crate) const GROWING: &str = "yl";

    /// Describes something that grows. `details` tell it from others of the same period and speed.
    pub(crate) fn growing(name: &'static str, speed: Speed, details: &str, cells: &[Cell]) -> Self {
        let (period, [x, y]) = (speed.period, [speed.dx.abs(), speed.dy.abs()]);
        let (dx, dy, mut shape) = (x.max(y), x.min(y), cells.to_vec());
        cell_list::normalise(&mut shape);
        Self {
            apgcode: Some(format!("{}{period}_{dx}_{dy}_{details}", Self::GROWING)),
            name: Some(Message::new(name).with("period", period)),
            kind: PatternKind::Growing,
            period,
            speed: (dx > 0).then_some(Speed { period, dx, dy }),
            shape,
        }
    }

    /// Spells out its canonical phase, under any rule.
    pub(crate) fn spelling(&self) -> String {
        self.shape.iter().map(|(Point { x, y }, state)| format!("{x},{y},{state};")).collect()
    }

    /// Tries every phase and orientation of an orbit that starts at `generation`, and keeps the one
    /// with the shortest and then the least code. Returns `None` if the object is too large.
    pub(crate) async fn of(
        orbit: &Orbit,
        rule: &Rule,
        symmetries: &[Isometry],
        generation: u64,
        progress: &Progress,
    ) -> Option<Self> {
        let has_code = !matches!(rule.states(), States::Generations { .. } | States::Table { .. })
            && orbit.phases[0].iter().all(|&(_, state)| state == 1);
        let (mut best, mut name) = (None, None);
        let mut name_in_life = None;
        // A code has no generation, so under B0 it must be of an even one.
        let phases = orbit.phases.iter().zip(generation..);
        for (cells, _) in phases.filter(|(_, generation)| generation.is_multiple_of(rule.phases()))
        {
            let cells = compact(cells)?;
            for symmetry in symmetries {
                progress.spend(3 * cells.len() + 8).await;
                let shape = symmetry.of_cells(&cells);
                name = name.or_else(|| names::in_library(rule, &shape));
                name_in_life = name_in_life.or_else(|| names::in_life(rule, &shape, orbit));
                let digits = has_code.then(|| apgcode_digits(shape.iter().map(|&(cell, _)| cell)));
                let rank = (digits.as_ref().map_or(shape.len(), String::len), digits, shape);
                if best.as_ref().is_none_or(|best| rank < *best) {
                    best = Some(rank);
                }
            }
        }
        let ((_, digits, shape), period) = (best?, orbit.period());
        let (kind, letter, number) = match period {
            _ if orbit.moves() => (PatternKind::Spaceship, 'q', period),
            1 => (PatternKind::StillLife, 's', shape.len() as u64),
            _ => (PatternKind::Oscillator, 'p', period),
        };
        let apgcode = digits.map(|digits| format!("x{letter}{number}_{digits}"));
        let name = name.or(name_in_life).or_else(|| names::of_code(rule, apgcode.as_deref()?));
        let Point { x, y } = orbit.shift;
        let speed = Speed { period, dx: x.abs().max(y.abs()), dy: x.abs().min(y.abs()) };
        Some(Self { apgcode, name, kind, period, speed: orbit.moves().then_some(speed), shape })
    }

    /// Describes its kind, period and speed.
    pub(crate) fn facts(&self) -> Message {
        match self.speed {
            Some(speed) => Message::new("species-spaceship").with("speed", speed.describe()),
            None if self.period > 1 => Message::new("species-oscillator"),
            None => self.kind.name(),
        }
        .with("period", self.period)
    }

    /// Returns its canonical phase as a pattern.
    pub fn sample(&self) -> Pattern {
        self.shape.iter().copied().collect()
    }

    pub(crate) fn is_glider(&self) -> bool {
        self.apgcode.as_deref() == Some("xq4_153")
    }
}

impl Hash for Species {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.shape.hash(state);
    }
}

/// Returns the cells normalised, if they are few and close enough to try in every orientation.
pub(crate) fn compact(cells: &[Cell]) -> Option<Vec<Cell>> {
    let area =
        cell_list::bounds(cells).filter(|area| area.width.max(area.height) <= WIDEST_CODED)?;
    (cells.len() <= MOST_CELLS_CODED)
        .then(|| cell_list::moved(cells, Point::ORIGIN - area.corner()).collect())
}
