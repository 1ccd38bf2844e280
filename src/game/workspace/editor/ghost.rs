//! A pattern that floats over the board until it is stamped.

use std::sync::Arc;

use super::running::run_for;
use crate::engine::Snapshot;
use crate::game::arrange::Handling;
use crate::game::banner::Banner;
use crate::game::jobs::{JobHandle, Jobs};
use crate::game::notice::Notice;
use crate::game::opening::Opening;
use crate::game::tool::PasteMode;
use crate::game::workspace::board::{Board, Patch};
use crate::game::workspace::offers::offer_lost_states_back;
use crate::pattern::{Blend, GENERATION_LIMIT, Pattern, Point, Rect, Transform, Turning};
use crate::raster::Overlay;
use crate::rule::{Edges, Rule, Setup, Topology};
use crate::task::Job;
use crate::text::Message;

/// It is run first and turned afterwards, as by `vivarium combine`. The order matters under a rule
/// that is not the same in all directions.
pub struct Ghost {
    pub(super) source: Opening,
    /// These are the source's cells, centred on the origin, in the states of its own rule.
    start: Arc<Pattern>,
    /// This rectangle round `start` was copied with it.
    margins: Option<Rect>,
    /// This is `start` after `phase` generations of `rule`.
    evolved: Arc<Pattern>,
    pub(crate) orientation: Turning,
    /// These are the cells as they would be stamped, with their bounds and any margins.
    cells: Arc<Pattern>,
    pub(super) bounds: Rect,
    frame: Rect,
    rule: Rule,
    pub(crate) phase: u64,
    /// The phase that the user has asked for, and the job that works it out.
    pub(crate) wanted_phase: u64,
    job: Option<JobHandle<Option<Pattern>>>,
    /// The user has stamped it, and it lands once it has reached that phase.
    is_due: bool,
    /// Its origin is at this cell, unless it is pinned.
    pub(super) at: Point,
    /// The top left of its live cells stays here, however it is turned or run.
    pinned: Option<Point>,
    pub(super) handling: Handling,
}

impl Ghost {
    /// `cells` are the source's, as rows, and `margins` are round them.
    pub(super) fn new(
        source: Opening,
        (cells, margins): (Pattern, Option<Rect>),
        (rule, orientation): (Rule, Turning),
        at: Point,
        handling: Handling,
    ) -> Self {
        let centre = cells.bounds().map_or(Point::ORIGIN, Rect::centre);
        let mut ghost = Self {
            source,
            start: Arc::new(cells.centred()),
            margins: margins.map(|area| area.at(area.corner() - centre)),
            evolved: Arc::default(),
            orientation,
            cells: Arc::default(),
            bounds: Rect::centred(1, 1),
            frame: Rect::centred(1, 1),
            rule,
            phase: 0,
            wanted_phase: 0,
            job: None,
            is_due: false,
            at,
            pinned: None,
            handling,
        };
        ghost.show_start();
        ghost
    }

    pub(crate) fn name(&self) -> Message {
        self.source.name.clone()
    }

    pub(crate) fn card(&self) -> Option<&str> {
        self.source.origin.card()
    }

    pub(in crate::game) fn fits(&self, board: Rect) -> bool {
        self.bounds.pushed_into(board).is_some()
    }

    fn under_own_rule(&self) -> Snapshot {
        let own = Setup { rule: self.source.rule.clone().unwrap_or_else(Rule::life), grid: None };
        Snapshot { setup: own, generation: self.source.generation, cells: self.start.clone() }
    }

    fn start(&self) -> Snapshot {
        self.under_own_rule().under(Setup { rule: self.rule.clone(), grid: None })
    }

    /// Returns what to say once it is stamped, if the board's rule lacks some of its states.
    pub(super) fn lost_states(&self) -> Option<Banner> {
        offer_lost_states_back(&self.under_own_rule(), &self.rule)
    }

    fn show_start(&mut self) {
        (self.evolved, self.phase, self.job) = (self.start().cells, 0, None);
        self.set_orientation(self.orientation);
    }

    pub(super) fn set_orientation(&mut self, orientation: Turning) {
        let (rule, orientation) = (&self.rule, orientation.under(&self.rule));
        let centre = orientation.bounds_of(&self.start, rule).map_or(Point::ORIGIN, Rect::centre);
        let cells = orientation.apply(&self.evolved, rule).moved(Point::ORIGIN - centre);
        let cells = on_the_origin(cells);
        let margins = self.margins.and_then(|area| orientation.of_area(area, rule));
        self.bounds = cells.bounds().unwrap_or(Rect::centred(1, 1));
        self.frame =
            margins.map_or(self.bounds, |it| it.at(it.corner() - centre).union(self.bounds));
        (self.cells, self.orientation) = (Arc::new(cells), orientation);
    }

    pub(super) fn turn(&mut self, transform: Transform) {
        self.set_orientation(self.orientation.then(transform, &self.rule));
    }

    pub(super) fn set_phase(&mut self, phase: u64) {
        (self.wanted_phase, self.job, self.is_due) = (phase.min(GENERATION_LIMIT), None, false);
    }

    pub(super) fn shift_phase(&mut self, by: i8) {
        self.set_phase(self.wanted_phase.saturating_add_signed(by.into()));
    }

    /// Follows the board's rule, and starts work on the phase that is wanted.
    pub(super) fn refresh(&mut self, board: &Board, jobs: &mut Jobs) {
        if self.rule != board.setup().rule {
            self.rule = board.setup().rule.clone();
            self.set_phase(0);
            self.show_start();
        }
        if self.phase != self.wanted_phase && self.job.is_none() {
            let start = Snapshot { setup: board.setup().for_cells_alone(), ..self.start() };
            let (phase, resources) = (self.wanted_phase, board.resources());
            self.job = Some(jobs.start(Job::new(|progress| async move {
                let cells = run_for(start, phase, resources, &progress).await.ok()?;
                cells.checked_for_editing().ok()
            })));
        }
    }

    pub(super) fn share_done(&self) -> Option<f32> {
        self.job.as_ref().map(JobHandle::share_done)
    }

    pub(super) fn collect(&mut self) -> Result<(), Notice> {
        match self.job.as_ref().and_then(JobHandle::take_result) {
            Some(Some(cells)) => {
                self.evolved = Arc::new(on_the_origin(cells));
                (self.phase, self.job) = (self.wanted_phase, None);
                self.set_orientation(self.orientation);
            }
            Some(None) => {
                self.set_phase(self.phase);
                return Err(Notice::StampTooLargeToRun);
            }
            None => {}
        }
        Ok(())
    }

    /// Says whether stamping has to wait for the phase that is wanted, and if so notes that it is due.
    pub(super) fn put_off_stamping(&mut self) -> bool {
        self.is_due = self.phase != self.wanted_phase;
        self.is_due
    }

    pub(in crate::game) fn take_due_stamp(&mut self) -> bool {
        self.phase == self.wanted_phase && std::mem::take(&mut self.is_due)
    }

    pub(super) fn follow_pointer(&mut self, cell: Point) {
        if !self.is_due && !self.is_pinned() {
            self.at = cell;
        }
    }

    pub fn is_pinned(&self) -> bool {
        self.pinned.is_some()
    }

    pub(in crate::game) fn pin(&mut self, corner: Point) {
        self.pinned = Some(corner);
    }

    pub(super) fn unpin(&mut self) {
        (self.at, self.pinned) = (self.origin(), None);
    }

    fn origin(&self) -> Point {
        self.pinned.map_or(self.at, |corner| corner - self.bounds.corner())
    }

    /// Returns where the top left of its live cells would land.
    pub fn corner(&self, board: &Board) -> Point {
        self.corner_of(self.bounds, board)
    }

    /// Returns where the top left of its margins would land, if it has any.
    pub(crate) fn corner_of_margins(&self, board: &Board) -> Option<Point> {
        (self.frame != self.bounds).then(|| self.corner_of(self.frame, board))
    }

    fn corner_of(&self, area: Rect, board: &Board) -> Point {
        let origin = self.offsets(board).first().copied().unwrap_or(self.origin());
        wrapped(origin + area.corner(), board)
    }

    /// Returns the cell that it is at afterwards.
    pub(super) fn nudge(&mut self, by: Point, board: &Board) -> Point {
        if let Some(&shown) = self.offsets(board).first() {
            self.at = wrapped(shown + by, board);
            self.pinned = self.pinned.map(|_| self.at + self.bounds.corner());
        }
        self.at
    }

    /// Margins never keep it from a place. They are cut off at an edge, and are left out on a torus
    /// that is too small for them.
    fn covered(&self, board: &Board) -> Rect {
        let overlaps = is_torus(board) && self.frame.pushed_into(board.area()).is_none();
        if overlaps { self.bounds } else { self.frame }
    }

    /// Returns where its origin lands. It stops at an edge, but wraps round a torus, in up to four pieces.
    fn offsets(&self, board: &Board) -> Vec<Point> {
        let (area, bounds, covered) = (board.area(), self.bounds, self.covered(board));
        let Some(grid) = board.setup().grid.filter(|_| is_torus(board) && self.fits(area)) else {
            let inside = bounds.at(bounds.corner() + self.origin()).pushed_into(area);
            return inside.map(|area| area.corner() - bounds.corner()).into_iter().collect();
        };
        let (at, [width, height]) =
            (area.wrap(self.origin()), [grid.width(), grid.height()].map(i64::from));
        let laps = |side: i64| [0, side, -side].into_iter().take(if side > 0 { 3 } else { 1 });
        let offsets = laps(height).flat_map(|y| laps(width).map(move |x| at + Point::new(x, y)));
        offsets
            .filter(|&at| covered.at(covered.corner() + at).intersection(area).is_some())
            .collect()
    }

    pub(super) fn overlay(&self, board: &Board) -> Overlay {
        Overlay { cells: self.cells.clone(), offsets: self.offsets(board) }
    }

    /// Returns the rectangles that it covers.
    pub(crate) fn areas(&self, board: &Board) -> Vec<Rect> {
        let covered = self.covered(board);
        let areas = self.offsets(board).into_iter().map(|at| covered.at(covered.corner() + at));
        areas.filter_map(|area| area.intersection(board.area())).collect()
    }

    /// Returns what stamping would do now.
    pub(super) fn patches(&self, mode: PasteMode, board: &Board) -> Vec<Patch> {
        let patch = |(at, area): (Point, Rect)| Patch {
            erased: (mode == PasteMode::Copy).then_some(area),
            cells: Pattern::clone(&self.cells).moved(at).cropped(area).unwrap_or_default(),
            blend: if mode == PasteMode::Xor { Blend::Toggle } else { Blend::Over },
        };
        self.offsets(board).into_iter().zip(self.areas(board)).map(patch).collect()
    }
}

fn is_torus(board: &Board) -> bool {
    board.setup().grid.map(Topology::edges) == Some(Edges::Joined)
}

fn wrapped(cell: Point, board: &Board) -> Point {
    if is_torus(board) { board.area().wrap(cell) } else { cell }
}

/// Centring every phase would make an oscillator wobble, but a ship must not fly off the pointer.
fn on_the_origin(cells: Pattern) -> Pattern {
    let has_strayed = cells.bounds().is_some_and(|bounds| !bounds.contains(Point::ORIGIN));
    if has_strayed { cells.centred() } else { cells }
}
