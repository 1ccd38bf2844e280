//! Leads the solver from one find to the next.

use rustc_hash::FxHashSet;

use super::board::{Board, Region};
use super::formula::Answer;
use super::parent::{Parent, encode_still};
use super::periodic::Periodic;
use super::problem::Problem;
use super::request::{Question, Request};
use super::stop::{Stop, Stopped};
use super::{Find, Outcome, Proof, Symmetry, Want, verify};
use crate::pattern::{Point, Rect};

/// The first try at making a find smaller gets this many conflicts, and each further one twice as many.
const SHRINKING_CONFLICTS: u64 = 10_000;
/// The search for a parent that shrinks gets this many conflicts in its first turn, and the whole
/// search a third of them.
const SHORTCUT_CONFLICTS: u64 = 100_000;
/// "None within the margin" is known by then, and waits no longer than this for the stronger claim.
const STRONGER_CONFLICTS: u64 = 500_000;
/// The proof of a Garden of Eden uses this many rows of the empty space round the target.
const EMPTY_ROWS: u32 = 4;

enum Goal {
    Parent(Parent),
    Still { drawing: Region, region: Region },
    Periodic(Periodic),
}

/// A narrower question, whose answers are answers to the whole one.
enum Shortcut {
    Untried,
    Open(Box<Problem>),
    Exhausted,
}

pub(super) struct Solving {
    board: Board,
    request: Request,
    goal: Goal,
    problem: Option<Problem>,
    shortcut: Shortcut,
    /// Holds all that the solver has found, including the copies that were passed over.
    found: Vec<Vec<Point>>,
    /// These copies were not shown. The solver cannot find them again, but one may be the smallest.
    passed_over: Vec<Vec<Point>>,
    /// This is the last find that was shown.
    last: Option<Vec<Point>>,
    /// Nothing that is still to be found has fewer cells than this.
    least: usize,
    /// Holds every phase and orientation of the oscillators and ships that were found.
    shapes: FxHashSet<Vec<Point>>,
}

impl Solving {
    pub(super) fn new(board: Board, request: Request) -> Self {
        let goal = match &request.question {
            &Question::Parent { ref target, area, generations, margin, is_loose } => {
                let (target, area) = (target.cells().collect(), area.cells().collect());
                Goal::Parent(Parent { target, area, generations, margin, is_loose })
            }
            Question::Still { drawing, margin } => {
                let area = drawing.bounds().into_iter().flat_map(Rect::cells).collect();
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
        Self {
            board,
            request,
            goal,
            problem: None,
            shortcut: Shortcut::Untried,
            found: Vec::new(),
            passed_over: Vec::new(),
            last: None,
            least: 0,
            shapes: FxHashSet::default(),
        }
    }

    pub(super) fn next(&mut self, want: Want, stop: Stop) -> Outcome {
        let larger = self.last.clone().filter(|_| want == Want::Smaller);
        loop {
            let cells = match &larger {
                Some(cells) => self.smaller_than(cells, stop),
                None => self.another(stop),
            };
            let cells = match cells {
                Ok(Some(cells)) => cells,
                Ok(None) => return Outcome::None(self.proof(larger.as_deref(), stop)),
                Err(Stopped) => return Outcome::Unknown,
            };
            let Some(run) = self.verified(&cells) else { return Outcome::Unknown };
            self.forbid(cells.clone());
            // Another phase of a find is no news, unless it is smaller.
            if self.is_new(&run) || larger.is_some() {
                let is_smallest = cells.len() <= self.least && !self.has_found_below(cells.len());
                let cells = self.last.insert(cells).iter().copied().collect();
                return Outcome::Found(Find { cells, is_smallest, group: None });
            }
            self.passed_over.push(cells);
        }
    }

    fn has_found_below(&self, population: usize) -> bool {
        self.found.iter().any(|cells| cells.len() < population)
    }

    /// Says what it means that nothing is left, or nothing smaller than `larger`.
    fn proof(&self, larger: Option<&[Point]>, stop: Stop) -> Proof {
        match larger {
            Some(cells) if !self.has_found_below(cells.len()) => Proof::NoneSmaller,
            _ if self.last.is_some() => Proof::NoOther,
            _ if self.is_garden_of_eden(stop).unwrap_or(false) => Proof::GardenOfEden,
            _ if self.is_never_still(stop).unwrap_or(false) => Proof::NeverStill,
            _ => Proof::WithinBounds,
        }
    }

    fn forbid(&mut self, cells: Vec<Point>) {
        self.problem.iter_mut().for_each(|problem| problem.forbid(&cells));
        if let Shortcut::Open(problem) = &mut self.shortcut {
            problem.forbid(&cells);
        }
        self.found.push(cells);
    }

    fn problem(&mut self, stop: Stop) -> Result<&mut Problem, Stopped> {
        let (board, seed) = (&self.board, self.request.seed);
        if let Some(problem) = self.problem.take() {
            return Ok(self.problem.insert(problem));
        }
        let mut problem = match &self.goal {
            Goal::Parent(parent) => parent.encode(board, seed, stop)?,
            Goal::Still { drawing, region } => {
                encode_still(board, drawing, [region, &board.grown(region, 1)], seed, stop)?
            }
            Goal::Periodic(periodic) => periodic.encode(board, seed, stop)?,
        };
        self.found.iter().for_each(|cells| problem.forbid(cells));
        Ok(self.problem.insert(problem))
    }

    fn try_shortcut(&mut self, conflicts: u64, stop: Stop) -> Result<Option<Vec<Point>>, Stopped> {
        if let Shortcut::Untried = self.shortcut {
            self.shortcut = match &self.goal {
                Goal::Parent(parent) if parent.generations > 1 && !parent.is_loose => {
                    let problem = parent.encode_shrinking(&self.board, self.request.seed, stop)?;
                    Shortcut::Open(problem.into())
                }
                _ => Shortcut::Exhausted,
            };
        }
        let Shortcut::Open(problem) = &mut self.shortcut else { return Ok(None) };
        match problem.solve(conflicts, stop)? {
            Answer::Satisfied => return Ok(Some(problem.live_cells())),
            Answer::Impossible => self.shortcut = Shortcut::Exhausted,
            Answer::Undecided => {}
        }
        Ok(None)
    }

    /// Returns `None` if it is proved that nothing is left.
    fn another(&mut self, stop: Stop) -> Result<Option<Vec<Point>>, Stopped> {
        let (mut conflicts, is_still) =
            (SHORTCUT_CONFLICTS, matches!(self.goal, Goal::Still { .. }));
        loop {
            if let Some(cells) = self.try_shortcut(conflicts, stop)? {
                return Ok(Some(cells));
            }
            let is_alone = matches!(self.shortcut, Shortcut::Exhausted);
            let problem = self.problem(stop)?;
            match problem.solve(if is_alone { u64::MAX } else { conflicts / 3 }, stop)? {
                Answer::Undecided => conflicts *= 2,
                Answer::Impossible => return Ok(None),
                Answer::Satisfied => {
                    let mut cells = problem.live_cells();
                    // If it is stopped, the best so far is still a find.
                    if is_still
                        && problem.shrink(&mut cells, SHRINKING_CONFLICTS, stop).unwrap_or(false)
                    {
                        self.least = cells.len();
                    }
                    return Ok(Some(cells));
                }
            }
        }
    }

    /// Returns `None` if it is proved that nothing smaller is left.
    fn smaller_than(
        &mut self,
        larger: &[Point],
        stop: Stop,
    ) -> Result<Option<Vec<Point>>, Stopped> {
        if let Some(index) = self.passed_over.iter().position(|it| it.len() < larger.len()) {
            return Ok(Some(self.passed_over.swap_remove(index)));
        }
        let (mut cells, mut conflicts) = (larger.to_vec(), SHRINKING_CONFLICTS);
        while cells.len() == larger.len() && self.least < larger.len() {
            match self.problem(stop)?.shrink(&mut cells, conflicts, stop) {
                Ok(true) => self.least = cells.len(),
                Err(Stopped) if cells.len() == larger.len() => return Err(Stopped),
                _ => conflicts *= 2,
            }
        }
        Ok((cells.len() < larger.len()).then_some(cells))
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
            if problem.solve(STRONGER_CONFLICTS, stop)? != Answer::Impossible {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Asks for any cells at all that keep the region steady, whatever becomes of those round it.
    fn is_never_still(&self, stop: Stop) -> Result<bool, Stopped> {
        let Goal::Still { drawing, region } = &self.goal else { return Ok(false) };
        let regions = [&self.board.grown(region, 1), region];
        let mut problem = encode_still(&self.board, drawing, regions, 0, stop)?;
        Ok(problem.solve(STRONGER_CONFLICTS, stop)? == Answer::Impossible)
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
        if self.shapes.contains(&shape(run[0].iter().copied().collect())) {
            return false;
        }
        for turn in Symmetry::Full.turns().filter(|&turn| self.board.rule_is_kept_by(turn)) {
            let turned = |cells: &Region| shape(cells.iter().map(|&it| turn.of(it)).collect());
            self.shapes.extend(run.iter().step_by(self.board.phases()).map(turned));
        }
        true
    }
}
