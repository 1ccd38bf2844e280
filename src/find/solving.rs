//! Leads the solver from one find to the next.

use rustc_hash::FxHashSet;

use super::board::{Board, Region, cells_of};
use super::fewest::Fewest;
use super::formula::{Answer, Stop, Stopped};
use super::parent::{Parent, encode_still};
use super::periodic::Periodic;
use super::problem::Problem;
use super::request::{Question, Request};
use super::{Find, Outcome, Proof, Symmetry, Want, verify};
use crate::pattern::{Point, Rect};

const UNLIMITED: u64 = u64::MAX;
/// A still life is shown after this many conflicts of each way to make it smaller.
const SHRINKING_CONFLICTS: u64 = 20_000;
/// The proof of a Garden of Eden uses this many rows of the empty space round the target.
const EMPTY_ROWS: u32 = 4;

enum Goal {
    Parent(Parent),
    Still { drawing: Region, region: Region },
    Periodic(Periodic),
}

pub(super) struct Solving {
    board: Board,
    request: Request,
    goal: Goal,
    problem: Option<Problem>,
    fewest: Option<Fewest>,
    /// This is the population of the last find.
    last: Option<usize>,
    /// No find has fewer cells than this, as far as is proved.
    least: usize,
    /// This is the population of the smallest find so far.
    smallest: usize,
    /// Holds every phase and orientation of the oscillators and ships that were found.
    shapes: FxHashSet<Vec<Point>>,
}

impl Solving {
    pub(super) fn new(board: Board, request: Request) -> Self {
        let goal = match &request.question {
            &Question::Parent { ref target, area, generations, margin, is_loose } => {
                let (target, area) = (target.cells().collect(), cells_of(area).collect());
                Goal::Parent(Parent { target, area, generations, margin, is_loose })
            }
            Question::Still { drawing, margin } => {
                let area = drawing.bounds().into_iter().flat_map(cells_of).collect();
                Goal::Still {
                    drawing: drawing.cells().collect(),
                    region: board.grown(&area, *margin),
                }
            }
            &Question::Periodic { period, dx, dy, area, symmetry, ref on, ref off } => {
                let [on, off] = [on, off].map(|cells| cells.iter().copied().collect());
                let (period, shift) = (period as usize, Point::new(dx, dy));
                Goal::Periodic(Periodic { period, shift, area, symmetry, on, off })
            }
            Question::Placements { .. } => unreachable!("placements need no solver"),
        };
        let (problem, fewest, last, shapes) = (None, None, None, FxHashSet::default());
        Self { board, request, goal, problem, fewest, last, least: 0, smallest: usize::MAX, shapes }
    }

    pub(super) fn next(&mut self, want: Want, stop: Stop) -> Outcome {
        let below = self.last.filter(|_| want == Want::Smaller);
        loop {
            let cells = match self.search(below, stop) {
                Ok(Some(cells)) => cells,
                Ok(None) if below.is_some() => return Outcome::None(Proof::NoneSmaller),
                Ok(None) if self.last.is_some() => return Outcome::None(Proof::NoOther),
                Ok(None) if self.is_garden_of_eden(stop).unwrap_or(false) => {
                    return Outcome::None(Proof::GardenOfEden);
                }
                Ok(None) => return Outcome::None(Proof::WithinBounds),
                Err(Stopped) => return Outcome::Unknown,
            };
            let Some(run) = self.verified(&cells) else { return Outcome::Unknown };
            self.problem.iter_mut().for_each(|problem| problem.forbid(&cells));
            // Another phase of a find is no news, unless it is smaller.
            if self.is_new(&run) || below.is_some() {
                (self.last, self.smallest) = (Some(cells.len()), self.smallest.min(cells.len()));
                let is_smallest = cells.len() <= self.least.min(self.smallest);
                let cells = cells.into_iter().collect();
                return Outcome::Found(Find { cells, is_smallest, group: None });
            }
        }
    }

    /// Returns `None` if it is proved that nothing is left.
    fn search(&mut self, below: Option<usize>, stop: Stop) -> Result<Option<Vec<Point>>, Stopped> {
        if below.is_some_and(|population| population <= self.least) {
            return Ok(None);
        }
        let (board, seed) = (&self.board, self.request.seed);
        let problem = match &mut self.problem {
            Some(problem) => problem,
            empty => empty.insert(match &self.goal {
                Goal::Parent(parent) => parent.encode(board, seed, stop)?,
                Goal::Still { drawing, region } => {
                    encode_still(board, drawing, region, seed, stop)?
                }
                Goal::Periodic(periodic) => periodic.encode(board, seed, stop)?,
            }),
        };
        let answer = match below {
            Some(population) => problem.solve_below(population, UNLIMITED, stop)?,
            None => problem.formula.solve(&[], UNLIMITED, stop)?,
        };
        if answer != Answer::Satisfied {
            return Ok(None);
        }
        let mut cells = problem.live_cells();
        if matches!(self.goal, Goal::Still { .. }) {
            // If it is stopped, the best so far is still a find.
            if self.shrink(&mut cells, stop).unwrap_or(false) {
                self.least = cells.len();
            }
        }
        Ok(Some(cells))
    }

    /// Replaces `cells` with ever smaller finds, and returns whether none that is left is smaller.
    fn shrink(&mut self, cells: &mut Vec<Point>, stop: Stop) -> Result<bool, Stopped> {
        let Some(problem) = &mut self.problem else { return Ok(false) };
        let free = problem.free_cells();
        let fewest = self.fewest.get_or_insert_with(|| Fewest::new(&mut problem.formula, &free));
        if fewest.solve(&mut problem.formula, SHRINKING_CONFLICTS, stop)? == Answer::Satisfied {
            *cells = problem.live_cells();
            return Ok(true);
        }
        let last = problem.formula.conflicts() + SHRINKING_CONFLICTS;
        loop {
            let left = last.saturating_sub(problem.formula.conflicts());
            match problem.solve_below(cells.len(), left, stop)? {
                Answer::Satisfied => *cells = problem.live_cells(),
                answer => return Ok(answer == Answer::Impossible),
            }
        }
    }

    /// Asks for any cells at all that give the target after one step, whatever they do further off.
    fn is_garden_of_eden(&self, stop: Stop) -> Result<bool, Stopped> {
        let Goal::Parent(parent) = &self.goal else { return Ok(false) };
        let rows = if parent.is_loose { 0 } else { EMPTY_ROWS.max(parent.margin + 1) };
        let area = self.board.grown(&parent.area, rows);
        let question = Parent { area, generations: 1, margin: 1, is_loose: true, ..parent.clone() };
        let is_proved = parent.is_loose && parent.generations == 1 && parent.margin > 0;
        // Where two tables take turns, either may have come before the target.
        for &table in &self.board.tables[usize::from(is_proved)..self.board.phases()] {
            let mut problem =
                question.encode(&Board { tables: [table; 2], ..self.board }, 0, stop)?;
            if problem.formula.solve(&[], UNLIMITED, stop)? != Answer::Impossible {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Returns the generations of a find, if the engine agrees that it is one.
    fn verified(&self, cells: &[Point]) -> Option<Vec<Region>> {
        let steps = match &self.goal {
            Goal::Parent(parent) => parent.generations as usize,
            Goal::Still { .. } => self.board.phases(),
            Goal::Periodic(periodic) => periodic.steps(&self.board),
        };
        let run = verify::run(&self.request.snapshot(cells.iter().copied().collect()), steps)?;
        let is_right = match &self.goal {
            Goal::Parent(parent) => verify::is_parent(parent, &run),
            Goal::Still { drawing, .. } => {
                run[0].is_superset(drawing) && run.iter().all(|cells| *cells == run[0])
            }
            Goal::Periodic(periodic) => verify::is_periodic(periodic, &self.board, &run),
        };
        debug_assert!(is_right, "the engine disagrees with the clauses");
        is_right.then_some(run)
    }

    /// Notes a find, and says whether it is more than an earlier one moved, turned or advanced.
    fn is_new(&mut self, run: &[Region]) -> bool {
        if !matches!(&self.goal, Goal::Periodic(periodic) if periodic.is_free()) {
            return true;
        }
        let shape = |mut cells: Vec<Point>| {
            let corner = Rect::bounding(&cells).map_or(Point::ORIGIN, Rect::corner);
            cells.iter_mut().for_each(|cell| *cell = *cell - corner);
            cells.sort_unstable();
            cells
        };
        let is_new = !self.shapes.contains(&shape(run[0].iter().copied().collect()));
        for turn in Symmetry::Full.turns().filter(|&turn| self.board.rule_is_kept_by(turn)) {
            let turned = |cells: &Region| shape(cells.iter().map(|&it| turn.of(it)).collect());
            self.shapes.extend(run.iter().step_by(self.board.phases()).map(turned));
        }
        is_new
    }
}
