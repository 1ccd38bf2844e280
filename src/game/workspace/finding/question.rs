//! From the panel's options, the selection and the board to a request for the solver.

use std::sync::Arc;
use std::time::Duration;

use super::fixed_cells::FixedCells;
use crate::engine::{Resources, Snapshot};
use crate::find::{Question, Request, Symmetry};
use crate::game::finding::{FindGoal, FindOption, Fixed};
use crate::game::workspace::board::Board;
use crate::library::{Claim, Entry};
use crate::pattern::{Pattern, Point, Rect};
use crate::rule::Setup;
use crate::task::Budget;
use crate::text::Message;

/// No question can be about this many cells.
const MOST_COPIED: u128 = 1 << 16;

#[derive(Clone)]
pub(crate) struct FindOptions {
    pub(crate) goal: FindGoal,
    pub(crate) generations: u32,
    pub(crate) margin: u32,
    pub(crate) is_loose: bool,
    /// An oscillator and a spaceship each keep their own.
    periods: [u32; 2],
    /// A spaceship moves this far in a period.
    pub(crate) movement: Point,
    symmetries: [Symmetry; 2],
    pub(crate) part: StillLife,
    pub(crate) time_limit: Duration,
}

impl Default for FindOptions {
    fn default() -> Self {
        Self {
            goal: FindGoal::default(),
            generations: 1,
            margin: 2,
            is_loose: false,
            periods: [2, 4],
            movement: Point::new(1, 1),
            symmetries: Default::default(),
            part: StillLife::of_entry(Entry::find("eater").expect("the eater is built in")),
            time_limit: Duration::from_secs(30),
        }
    }
}

impl FindOptions {
    fn periodic_index(&self) -> usize {
        usize::from(self.goal == FindGoal::Spaceship)
    }

    pub(crate) fn period(&self) -> u32 {
        self.periods[self.periodic_index()]
    }

    pub(crate) fn symmetry(&self) -> Symmetry {
        self.symmetries[self.periodic_index()]
    }

    pub(super) fn set(&mut self, option: FindOption) {
        let index = self.periodic_index();
        match option {
            FindOption::Generations(count) => self.generations = count,
            FindOption::Margin(cells) => self.margin = cells,
            FindOption::Loose(is_loose) => self.is_loose = is_loose,
            FindOption::Period(period) => self.periods[index] = period,
            FindOption::Right(cells) => self.movement.x = cells,
            FindOption::Down(cells) => self.movement.y = cells,
            FindOption::Symmetry(symmetry) => self.symmetries[index] = symmetry,
        }
    }
}

/// The still life that is to be placed.
#[derive(Clone)]
pub(crate) struct StillLife {
    pub(crate) name: Message,
    pub(crate) cells: Arc<Pattern>,
}

impl StillLife {
    /// Some of the library's eaters come with gliders, which they are given the time to eat.
    pub(super) fn of_entry(entry: &'static Entry) -> Self {
        const GENERATIONS_TO_EAT: u64 = 200;
        let mut cells = entry.cells.clone();
        if entry.claim == (Claim::Eats { glider_at: None }) {
            let setup = Setup { rule: entry.rule.clone(), grid: None };
            let mut engine =
                Snapshot::new(setup, entry.centred_cells()).start(Resources::default());
            if engine.advance_to(GENERATIONS_TO_EAT, Budget::UNLIMITED).is_ok() {
                cells = Arc::new(engine.cells());
            }
        }
        Self { name: entry.name(), cells }
    }
}

/// A request that the solver accepts, with what it was made from.
pub(super) struct Plan {
    pub(super) request: Request,
    pub(super) options: FindOptions,
    /// The question is about the cells in this area, or else about the whole board.
    pub(super) subject: Option<Rect>,
    pub(super) cells: Pattern,
    /// This is the box that was selected, or else the one round the cells.
    pub(super) area: Rect,
}

/// Returns the cells in `area`, or else all of them. If they are spread too wide to read within a
/// frame, it returns an area that holds them.
pub(super) fn live_cells(board: &Board, area: Option<Rect>) -> Result<Pattern, Rect> {
    if let Some(cells) = area.and_then(|area| board.quick_read(area)) {
        return Ok(cells);
    }
    // A finite board finds its cells' bounds by copying them.
    if !board.is_vast() && board.population() > MOST_COPIED {
        return Err(area.unwrap_or(board.area()));
    }
    match board.engine().bounds().and_then(|all| all.intersection(area.unwrap_or(all))) {
        Some(bounds) => board.quick_read(bounds).ok_or(bounds),
        None => Ok(Pattern::default()),
    }
}

impl Plan {
    pub(super) fn of(
        options: &FindOptions,
        marks: &FixedCells,
        selected: Option<Rect>,
        board: &Board,
    ) -> Result<Self, Message> {
        let goal = options.goal;
        let subject = selected.filter(|_| goal != FindGoal::Placements);
        let read = live_cells(board, subject);
        // Two corners stand in for cells that were not read, so that the refusal names a size.
        let corners = |it: Rect| [it.corner(), Point::new(it.right() - 1, it.bottom() - 1)];
        let cells = read.clone().unwrap_or_else(|bounds| corners(bounds).into_iter().collect());
        let area = match (goal, selected, cells.bounds()) {
            (FindGoal::Oscillator | FindGoal::Spaceship, None, _) => Err("find-needs-box"),
            (FindGoal::Oscillator | FindGoal::Spaceship, Some(area), _) => Ok(area),
            (.., None) if subject.is_some() => Err("find-needs-selected-cells"),
            (.., None) => Err("find-needs-cells"),
            (FindGoal::Placements, None, _) => Err("find-needs-area"),
            (FindGoal::Parent | FindGoal::Placements, Some(area), _) => Ok(area),
            (.., Some(bounds)) => Ok(bounds),
        }?;
        if goal == FindGoal::Spaceship && options.movement == Point::ORIGIN {
            return Err("find-needs-move".into());
        }
        let question = options.question(cells.clone(), area, marks);
        let (setup, generation) = (board.setup().clone(), board.generation());
        let request = Request { setup, generation, question, seed: 0 };
        request.check()?;
        if read.is_err() {
            return Err("find-too-wide".into());
        }
        Ok(Self { request, options: options.clone(), subject, cells, area })
    }

    /// Returns where the cells of a find may be, even past the edges of the board.
    pub(super) fn bounds(&self) -> Rect {
        let has_margin = matches!(self.options.goal, FindGoal::Parent | FindGoal::Still);
        self.area.padded(if has_margin { self.options.margin.into() } else { 0 })
    }
}

impl FindOptions {
    fn question(&self, cells: Pattern, area: Rect, marks: &FixedCells) -> Question {
        let Self { generations, margin, is_loose, .. } = *self;
        let fixed =
            |wanted| marks.within(area).filter(|it| it.1 == wanted).map(|it| it.0).collect();
        let periodic = |Point { x: dx, y: dy }| Question::Periodic {
            period: self.period(),
            dx,
            dy,
            area,
            symmetry: self.symmetry(),
            on: fixed(Fixed::Alive),
            off: fixed(Fixed::Dead),
        };
        match self.goal {
            FindGoal::Parent => {
                Question::Parent { target: cells, area, generations, margin, is_loose }
            }
            FindGoal::Still => Question::Still { drawing: cells, margin },
            FindGoal::Oscillator => periodic(Point::ORIGIN),
            FindGoal::Spaceship => periodic(self.movement),
            FindGoal::Placements => Question::Placements {
                reaction: cells,
                part: self.part.cells.as_ref().clone(),
                area,
            },
        }
    }
}
