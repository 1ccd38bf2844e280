//! Copies of the selection in a row, each further along and older than the one before.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Editor;
use super::advance::{check_generations, present_with};
use super::running::rewound;
use crate::engine::{Resources, Snapshot};
use crate::game::arrange::{ArrangeNotice, RepeatChange};
use crate::game::jobs::{JobHandle, Jobs};
use crate::game::notice::Notice;
use crate::game::workspace::board::{Board, Patch};
use crate::game::workspace::history::Change;
use crate::pattern::{Blend, Pattern, PatternBuilder, Point, Rect};
use crate::raster::Version;
use crate::rule::{Edges, Setup};
use crate::task::{Job, Progress};

const MOST_COPIES: u64 = 10_000;
/// The copies are painted before they land, so there can be no more cells than a ghost might have.
const MOST_CELLS: u128 = 1_000_000;
const TOO_MANY_CELLS: ArrangeNotice = ArrangeNotice::TooManyCopiedCells { max: MOST_CELLS };
const EFFORT_OF_A_CELL: usize = 4;

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct RepeatPlan {
    pub(crate) copies: u64,
    pub(crate) offset: Point,
    pub(crate) generations: u64,
}

pub struct Repeat {
    pub(crate) plan: RepeatPlan,
    /// The copies are of this board and selection. There are none while the board moves.
    subject: Option<(Version, Rect)>,
    copies: Copies,
    /// The user has said to lay the copies, which happens once they are ready.
    is_due: bool,
}

enum Copies {
    Unknown,
    Working(JobHandle<Result<Pattern, Notice>>),
    Ready(Arc<Pattern>),
    Refused(Notice),
}

impl Repeat {
    pub(in crate::game) fn change(&mut self, change: RepeatChange) {
        match change {
            RepeatChange::Copies(copies) => self.plan.copies = copies,
            RepeatChange::Offset(offset) => self.plan.offset = offset.set_in(self.plan.offset),
            RepeatChange::Generations(generations) => self.plan.generations = generations,
        }
        (self.subject, self.copies, self.is_due) = (None, Copies::Unknown, false);
    }

    pub fn cells(&self) -> Option<&Arc<Pattern>> {
        if let Copies::Ready(cells) = &self.copies { Some(cells) } else { None }
    }

    pub fn refusal(&self) -> Option<&Notice> {
        if let Copies::Refused(notice) = &self.copies { Some(notice) } else { None }
    }

    pub(super) fn share_done(&self) -> Option<f32> {
        if let Copies::Working(job) = &self.copies { Some(job.share_done()) } else { None }
    }
}

impl RepeatPlan {
    /// Returns where `cell` is in the copy with this number, unless that is off the board.
    fn place(self, cell: Point, number: u64, setup: &Setup) -> Option<Point> {
        let (board, wraps) =
            (Rect::from(setup), setup.grid.is_some_and(|grid| grid.edges() == Edges::Joined));
        let along = |at: i64, step: i64, first: i64, side: u64| {
            let inside = i128::from(at) + i128::from(step) * i128::from(number) - i128::from(first);
            let wrapped = inside.rem_euclid(side.into());
            (wraps || wrapped == inside).then(|| first + wrapped as i64)
        };
        let x = along(cell.x, self.offset.x, board.x, board.width)?;
        Some(Point::new(x, along(cell.y, self.offset.y, board.y, board.height)?))
    }

    /// Works out all the copies of the cells that are selected in `area`.
    async fn lay_out(
        self,
        (selected, area): (Snapshot, Rect),
        resources: Resources,
        progress: Progress,
    ) -> Result<Pattern, Notice> {
        let setup = selected.setup.clone();
        let start = rewound(Snapshot { setup: setup.for_cells_alone(), ..selected });
        let mut engine = (self.generations > 0).then(|| start.start(resources));
        let (mut cells, mut count, mut all) = (start.cells, 0u128, BTreeMap::new());
        for number in 1..=self.copies {
            if let Some(engine) = &mut engine {
                let run = engine.run_to(start.generation + number * self.generations, &progress);
                run.await.map_err(|_| ArrangeNotice::CannotRun)?;
                // Where empty space comes alive, a copy would otherwise cover the whole board.
                let (later, is_confined) = (engine.cells(), setup.is_filled_by_a_table());
                cells = Arc::new(if is_confined { later.cropped(area)? } else { later });
            }
            count = count.saturating_add(cells.population());
            if count > MOST_CELLS {
                return Err(TOO_MANY_CELLS.into());
            }
            for (cell, state) in cells.states() {
                let place = self.place(cell, number, &setup);
                all.insert(place.ok_or(ArrangeNotice::CopyOffBoard { number })?, state);
                progress.spend(EFFORT_OF_A_CELL).await;
            }
            progress.report(number as f32 / self.copies as f32);
        }
        let mut builder = PatternBuilder::default();
        for (cell, state) in all {
            builder.push_run(cell, 1, state);
            progress.spend(1).await;
        }
        Ok(builder.finish())
    }
}

impl Editor {
    /// It starts from the last plan that was carried out, or else with copies side by side.
    pub(in crate::game) fn plan_repeat(&mut self) -> Result<(), Notice> {
        let area = self.selected().ok_or(Notice::SelectionNeeded)?;
        let offset = Point::new(area.width as i64, 0);
        let plan = self.last_plan.unwrap_or(RepeatPlan { copies: 1, offset, generations: 0 });
        let copies = Copies::Unknown;
        self.repeat.get_or_insert(Repeat { plan, subject: None, copies, is_due: false });
        Ok(())
    }

    pub(super) fn refresh_repeat(&mut self, board: &mut Board, is_paused: bool, jobs: &mut Jobs) {
        let Some((mut repeat, area)) = self.repeat.take().zip(self.selected()) else { return };
        let subject = (is_paused && !self.is_dragging()).then(|| (board.version(), area));
        if subject != repeat.subject {
            // What the user agreed to is no longer what would land.
            repeat.is_due &= repeat.subject.is_none();
            repeat.copies = match subject.map(|_| self.copying_job(repeat.plan, area, board)) {
                Some(Ok(job)) => Copies::Working(jobs.start(job)),
                Some(Err(notice)) => Copies::Refused(notice),
                None => Copies::Unknown,
            };
            repeat.subject = subject;
        }
        self.repeat = Some(repeat);
    }

    /// Refuses at once whatever can be seen to be too much.
    fn copying_job(
        &self,
        plan: RepeatPlan,
        area: Rect,
        board: &mut Board,
    ) -> Result<Job<Result<Pattern, Notice>>, Notice> {
        if plan.copies > MOST_COPIES {
            return Err(ArrangeNotice::TooManyCopies { max: MOST_COPIES }.into());
        }
        check_generations(plan.generations.into(), board)?;
        check_generations(u128::from(plan.generations) * u128::from(plan.copies), board)?;
        let (cells, _) = self.layers(area, board)?;
        if cells.is_empty() {
            return Err(Notice::SelectionEmpty);
        } else if cells.population().saturating_mul(plan.copies.into()) > MOST_CELLS {
            return Err(TOO_MANY_CELLS.into());
        }
        let (selected, resources) = (present_with(cells, board), board.resources());
        Ok(Job::new(move |progress| plan.lay_out((selected, area), resources, progress)))
    }

    pub(super) fn collect_repeat(&mut self, board: &mut Board) -> Result<(), Notice> {
        let Some(repeat) = &mut self.repeat else { return Ok(()) };
        if let Copies::Working(job) = &repeat.copies
            && let Some(result) = job.take_result()
        {
            repeat.copies = result.map_or_else(Copies::Refused, |it| Copies::Ready(it.into()));
        }
        if repeat.is_due { self.repeat(board) } else { Ok(()) }
    }

    /// Lays the copies, now or once they are ready. They are selected along with the original, so
    /// that a row can be repeated into a grid.
    pub(in crate::game) fn repeat(&mut self, board: &mut Board) -> Result<(), Notice> {
        let Some(repeat) = &mut self.repeat else { return Ok(()) };
        repeat.is_due = repeat.refusal().is_none();
        let subject = repeat.subject.filter(|&(version, _)| version == board.version());
        let Some(((_, area), cells)) = subject.zip(repeat.cells().cloned()) else { return Ok(()) };
        let plan = repeat.plan;
        (self.repeat, self.last_plan) = (None, Some(plan));
        let last = plan.place(area.corner(), plan.copies, board.setup()).map(|it| area.at(it));
        let last = last.and_then(|last| last.intersection(board.area()));
        let all = last.into_iter().chain(cells.bounds()).fold(area, Rect::union);
        let patch = Patch { erased: None, cells: Arc::unwrap_or_clone(cells), blend: Blend::Over };
        board.end_step();
        if board.patch(Change::Repeat, &[patch])? {
            board.history_mut().note_selection(area, all);
        }
        board.end_step();
        self.set_selection(Some(all), board);
        Ok(())
    }
}
