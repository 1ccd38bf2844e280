//! The lane, the timing and the colour of a glider, and how two of them stand to each other.
//!
//! All three are read from the glider's leading cell, in the one phase of its four that can be
//! rotated to look like [`NORTH_EAST`]. Lanes are counted in half diagonals (hd): a step of one cell
//! along a row or a column is 1 hd across the lane, and 2 generations along it.

use super::{Cell, SparseStepper};
use crate::engine::Engine;
use crate::pattern::{Point, Rect, Transform};

/// A glider that flies north-east, as seen from its leading cell.
const NORTH_EAST: [Point; 5] =
    [Point::new(-2, 0), Point::new(-1, 0), Point::ORIGIN, Point::new(0, 1), Point::new(-1, 2)];
const PERIOD: u64 = 4;
/// A glider is found if its middle is no more than this many cells away.
const REACH: u64 = 3;

/// A glider's path. Nothing in it changes as the glider flies on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glider {
    /// It moves this far in each period.
    pub heading: Point,
    /// The leading cell is here at generation `time`.
    pub(crate) lead: Point,
    time: u64,
}

/// Says where a second glider is, as seen from a first. Lanes are in hd, and count to the right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GliderSpacing {
    /// The first takes `ahead` generations to draw level with where the second is.
    Parallel { lanes: i128, ahead: i128 },
    /// The same, but the second comes the other way, so they meet in half of that time.
    Opposite { lanes: i128, ahead: i128 },
    /// The second gets to the crossing of their lanes this many generations after the first.
    Crossing { later: i128 },
}

impl Glider {
    /// Finds the nearest glider that touches no other cell, if the rule lets it fly as Life does.
    pub fn near(engine: &dyn Engine, cell: Point) -> Option<Self> {
        let (rule, board) = (&engine.setup().rule, Rect::from(engine.setup()));
        let square = Rect::square(cell, 1).intersection(board)?;
        let is_alive = |&cell: &Point| rule.states().is_alive(engine.state(cell));
        let live: Vec<_> = square.grown(REACH + 2, board).cells().filter(is_alive).collect();
        let mut middles: Vec<_> = square.grown(REACH, board).cells().collect();
        middles.sort_by_key(|middle| (middle.x - cell.x).pow(2) + (middle.y - cell.y).pow(2));
        middles.into_iter().find_map(|middle| {
            let within = |margin| {
                let area = Rect::square(middle, 1).padded(margin);
                live.iter().filter(move |&&cell| area.contains(cell))
            };
            let is_alone = [1, 2].iter().all(|&margin| within(margin).count() == NORTH_EAST.len());
            let cells = within(1).map(|&cell| (cell, engine.state(cell)));
            is_alone.then(|| Self::of(cells.collect(), engine)).flatten()
        })
    }

    fn of(mut cells: Vec<Cell>, engine: &dyn Engine) -> Option<Self> {
        let (rule, now) = (&engine.setup().rule, engine.generation());
        let stepper =
            Some(SparseStepper::new(rule)).filter(|it| it.range == 1 && it.can_step(9))?;
        let live = |cells: &[Cell]| -> Vec<Point> {
            let live = cells.iter().filter(|&&(_, state)| rule.states().is_alive(state));
            live.map(|&(cell, _)| cell).collect()
        };
        let (start, mut found) = (live(&cells), None);
        for time in now..now + PERIOD {
            found = found.or_else(|| Self::if_in_phase(&live(&cells), time));
            cells = stepper.step(&cells, time);
        }
        found.filter(|it| start.iter().map(|&cell| cell + it.heading).eq(live(&cells)))
    }

    fn if_in_phase(cells: &[Point], time: u64) -> Option<Self> {
        let turned = |cell| Transform::RotateClockwise.moved(cell, false);
        let first = Some((Point::new(1, -1), NORTH_EAST)).filter(|_| cells.len() == 5);
        let turns = std::iter::successors(first, |it| Some((turned(it.0), it.1.map(turned))));
        turns.take(4).find_map(|(heading, shape)| {
            let leads = |&&lead: &&Point| shape.iter().all(|&cell| cells.contains(&(lead + cell)));
            cells.iter().find(leads).map(|&lead| Self { heading, lead, time })
        })
    }

    /// The colour is that of the leading cell's square on a chessboard.
    pub fn has_colour_of(self, other: Self) -> bool {
        (self.lead.x ^ self.lead.y ^ other.lead.x ^ other.lead.y) & 1 == 0
    }

    /// Returns twice its lane, in hd to the right of the origin. A lane is the line that the glider's
    /// phases mirror each other in, half an hd to the left of the leading cell.
    fn doubled_lane(self) -> i128 {
        2 * cross(self.heading, self.lead) - 1
    }

    /// Returns how many generations it has flown since it was level with the origin.
    fn flown(self, generation: u64) -> i128 {
        let along =
            i128::from(self.heading.x * self.lead.x) + i128::from(self.heading.y * self.lead.y);
        2 * along + i128::from(generation) - i128::from(self.time)
    }

    pub fn spacing_to(self, other: Self, generation: u64) -> GliderSpacing {
        let [lane, other_lane] = [self, other].map(Self::doubled_lane);
        let [flown, other_flown] = [self, other].map(|glider| glider.flown(generation));
        match cross(self.heading, other.heading).signum() {
            0 if self.heading == other.heading => GliderSpacing::Parallel {
                lanes: (other_lane - lane) / 2,
                ahead: other_flown - flown,
            },
            0 => GliderSpacing::Opposite {
                lanes: -(other_lane + lane) / 2,
                ahead: -(other_flown + flown),
            },
            turn => GliderSpacing::Crossing {
                later: (turn * lane - other_flown) - (-turn * other_lane - flown),
            },
        }
    }
}

fn cross(a: Point, b: Point) -> i128 {
    i128::from(a.x) * i128::from(b.y) - i128::from(a.y) * i128::from(b.x)
}
