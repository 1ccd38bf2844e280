//! Tries a still life at every place in an area, and groups those where it recovers.

mod aftermath;
mod baseline;

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

pub use self::aftermath::{Aftermath, Product};
use self::baseline::Baseline;
use super::board::{Board, Region};
use super::stop::{Stop, Stopped, poll};
use super::verify::{resources, step};
use super::{Find, Outcome, Proof, wire};
use crate::analysis::{Fate, identify_pattern};
use crate::engine::{Engine, Snapshot};
use crate::pattern::{Pattern, Point, Rect, Turning};
use crate::text::Message;

/// The reaction has this many generations in which to reach the part.
const HORIZON: u64 = 4096;
/// A part that is out of shape for longer than this has not recovered.
const LONGEST_RECOVERY: u64 = 128;
/// Most parts that will be lost are lost within this many generations, before any costly proof.
const FIRST_WATCH: u64 = 256;
/// A part is watched until the fate of the whole has set in, but for no longer than this.
const LONGEST_WATCH: u64 = 1 << 16;
/// A reaction with more cells than this is not followed further.
const MOST_CELLS: u128 = 100_000;

/// Says what a place must do to count. That there is none is proved only within these bounds.
pub(crate) fn placement_bounds() -> Message {
    Message::new("placement-bounds")
        .with("horizon", HORIZON)
        .with("cells", MOST_CELLS)
        .with("recovery", LONGEST_RECOVERY)
}

/// The places that give the same result.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Group {
    pub aftermath: Aftermath,
    pub places: Vec<Place>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Place {
    /// These are the part's cells, on the board.
    #[serde(with = "wire::pattern")]
    pub cells: Pattern,
    /// What `vivarium combine` calls the turn. Half of the turns of hexagons have no name.
    pub transform: Option<String>,
}

pub(super) struct Placements {
    board: Board,
    start: Snapshot,
    area: Rect,
    /// Holds each distinct orientation, with its corner at the origin.
    shapes: Vec<(Turning, Pattern)>,
    baseline: Option<Baseline>,
    /// Counts the pairs of a corner and a shape that have been tried.
    tried: usize,
    groups: Vec<Group>,
    /// Holds how many places each group had when it was last returned.
    shown: Vec<usize>,
}

impl Placements {
    pub(super) fn new(board: Board, start: Snapshot, part: &Pattern, area: Rect) -> Self {
        let at_origin = |cells: Pattern| {
            let corner = cells.bounds().map_or(Point::ORIGIN, Rect::corner);
            cells.cells().map(|cell| cell - corner).collect::<Pattern>()
        };
        let (part, mut shapes) = (at_origin(part.clone()), Vec::<(Turning, Pattern)>::new());
        let mut turnings: Vec<_> = Turning::all(&start.setup.rule).collect();
        turnings.sort_by_key(|turning| turning.name(&start.setup.rule).is_none());
        for turning in turnings {
            let shape = at_origin(turning.apply(&part, &start.setup.rule));
            if shapes.iter().all(|(_, known)| *known != shape) {
                shapes.push((turning, shape));
            }
        }
        let area = area.intersection(board.bounds()).unwrap_or(area);
        let (groups, shown) = (Vec::new(), Vec::new());
        Self { board, start, area, shapes, baseline: None, tried: 0, groups, shown }
    }

    /// Returns the next group. If it is stopped, that is one of those that it has so far, and a group
    /// that gains places later is returned again.
    pub(super) fn next(&mut self, stop: Stop) -> Outcome {
        let is_complete = self.try_the_rest(stop).is_ok();
        self.shown.resize(self.groups.len(), 0);
        let groups = self.groups.iter().zip(&mut self.shown);
        let unseen = groups.filter(|(group, shown)| group.places.len() > **shown);
        match unseen.min_by_key(|(it, _)| (it.aftermath.untidiness(), Reverse(it.places.len()))) {
            Some((group, shown)) => {
                *shown = group.places.len();
                let cells = group.places[0].cells.clone();
                Outcome::Found(Find { cells, is_smallest: true, group: Some(group.clone()) })
            }
            None if !is_complete => Outcome::Unknown,
            None if self.groups.is_empty() => Outcome::None(Proof::WithinBounds),
            None => Outcome::None(Proof::NoOther),
        }
    }

    fn try_the_rest(&mut self, stop: Stop) -> Result<(), Stopped> {
        let baseline = match &mut self.baseline {
            Some(baseline) => baseline,
            empty => empty.insert(Baseline::record(&self.board, &self.start, self.area, stop)?),
        };
        let shapes = &self.shapes;
        let all = self.area.cells().flat_map(|at| shapes.iter().map(move |shape| (at, shape)));
        for (corner, (turning, shape)) in all.skip(self.tried) {
            poll(stop)?;
            let part: Region = shape.cells().map(|cell| cell + corner).collect();
            if part.iter().all(|&cell| self.area.contains(cell))
                && let Some(touch) = baseline.first_touch(&self.board, &part)
                && let Some(aftermath) =
                    Trial::new(&self.board, &self.start, &part).run(touch, stop)?
            {
                let transform = turning.name(&self.start.setup.rule).map(str::to_owned);
                let place = Place { cells: part.into_iter().collect(), transform };
                match self.groups.iter_mut().find(|group| group.aftermath == aftermath) {
                    Some(group) => group.places.push(place),
                    None => self.groups.push(Group { aftermath, places: vec![place] }),
                }
            }
            self.tried += 1;
        }
        Ok(())
    }
}

/// The reaction and the part, running together on the engine.
struct Trial<'a> {
    board: &'a Board,
    part: &'a Region,
    /// Holds the part's cells and those next to them.
    halo: Region,
    engine: Box<dyn Engine>,
}

impl<'a> Trial<'a> {
    fn new(board: &'a Board, start: &Snapshot, part: &'a Region) -> Self {
        let cells: Pattern = start.cells.cells().chain(part.iter().copied()).collect();
        let engine = Snapshot { cells: cells.into(), ..start.clone() }.start(resources(start));
        Self { board, part, halo: board.grown(part, 1), engine }
    }

    fn is_in_shape(&self) -> bool {
        self.halo.iter().all(|&cell| (self.engine.state(cell) == 1) == self.part.contains(&cell))
    }

    /// Runs on for `generations` and until the part is in shape. Returns whether it always recovered.
    fn watch(&mut self, generations: u64, stop: Stop) -> Result<bool, Stopped> {
        let mut in_shape_at = self.engine.generation();
        let last = in_shape_at + generations;
        while self.engine.generation() - in_shape_at < LONGEST_RECOVERY
            && step(&mut *self.engine, 1).is_some()
        {
            poll(stop)?;
            if self.is_in_shape() {
                in_shape_at = self.engine.generation();
                if in_shape_at >= last || self.engine.population() > MOST_CELLS {
                    return Ok(true);
                }
            }
        }
        Ok(false)
    }

    /// Returns what comes out, if the part survives. It is first touched after `touch` steps.
    fn run(mut self, touch: u64, stop: Stop) -> Result<Option<Aftermath>, Stopped> {
        if step(&mut *self.engine, touch).is_none() || !self.watch(FIRST_WATCH, stop)? {
            return Ok(None);
        }
        let now = self.engine.snapshot();
        let fate = aftermath::finish(identify_pattern(now.clone(), resources(&now)), stop)?.fate;
        let rest = fate.map_or(HORIZON, |fate| {
            // On a torus, ships meet the part again after a lap.
            let period = Fate::lap(fate).unwrap_or(fate.period());
            fate.since().saturating_sub(now.generation).saturating_add(period)
        });
        if !self.watch(rest.min(LONGEST_WATCH), stop)? {
            return Ok(None);
        }
        let fate = fate.filter(|_| rest <= LONGEST_WATCH);
        Aftermath::of(self.board, self.engine.snapshot(), self.part, fate, stop).map(Some)
    }
}
