//! Running the selection while the rest of the board holds still, or the other way round.

use std::sync::Arc;

use super::Editor;
use super::running::run_for;
use crate::engine::{Halt, Snapshot};
use crate::game::arrange::{ArrangeNotice, Part};
use crate::game::jobs::{JobHandle, Jobs};
use crate::game::notice::Notice;
use crate::game::workspace::board::Board;
use crate::game::workspace::history::Change;
use crate::pattern::{Blend, GENERATION_LIMIT, Pattern, Rect};
use crate::raster::Version;
use crate::task::Job;

/// A part of the board that is being run.
pub(super) struct Advance {
    part: Part,
    /// The result is of use only while the board and the selection are still these.
    subject: (Version, Rect),
    /// These cells in the selection's rectangle belong to the other part.
    still: Pattern,
    job: JobHandle<Result<Pattern, Halt>>,
    /// These generations were asked for in the meantime, as by a key that is held down.
    owed: u64,
}

impl Advance {
    pub(super) fn share_done(&self) -> f32 {
        self.job.share_done()
    }
}

/// Under a rule that alternates, cells that are an odd number of generations apart cannot share a board.
pub(super) fn check_generations(generations: u128, board: &Board) -> Result<(), Notice> {
    if generations > GENERATION_LIMIT.into() {
        Err(Notice::GenerationLimit)
    } else if !generations.is_multiple_of(board.setup().rule.phases().into()) {
        Err(ArrangeNotice::OddGenerations.into())
    } else {
        Ok(())
    }
}

impl Editor {
    pub(in crate::game) fn advance(
        &mut self,
        part: Part,
        generations: u64,
        board: &mut Board,
        jobs: &mut Jobs,
    ) -> Result<(), Notice> {
        let area = self.selected().ok_or(Notice::SelectionNeeded)?;
        check_generations(generations.into(), board)?;
        let subject = (board.version(), area);
        if let Some(advance) =
            self.advance.as_mut().filter(|it| (it.part, it.subject) == (part, subject))
        {
            advance.owed = advance.owed.saturating_add(generations);
            return Ok(());
        } else if generations == 0 {
            return Ok(());
        }
        let (selected, beneath) = self.layers(area, board)?;
        let (moving, still) = match part {
            Part::Selection => (selected, beneath),
            Part::Rest => {
                (board.snapshot().cells.without(area)?.blended(&beneath, Blend::Over)?, selected)
            }
        };
        match part {
            _ if !moving.is_empty() || board.setup().is_filled_by_a_table() => {}
            Part::Selection => return Err(Notice::SelectionEmpty),
            Part::Rest => return Err(ArrangeNotice::RestEmpty.into()),
        }
        let (start, resources) = (present_with(moving, board), board.resources());
        let job = Job::new(async move |it| run_for(start, generations, resources, &it).await);
        self.advance = Some(Advance { part, subject, still, job: jobs.start(job), owed: 0 });
        Ok(())
    }

    pub(super) fn collect_advance(
        &mut self,
        board: &mut Board,
        jobs: &mut Jobs,
    ) -> Result<(), Notice> {
        let subject = self.selected().map(|area| (board.version(), area));
        if self.advance.take_if(|it| Some(it.subject) != subject).is_some() {
            return Err(ArrangeNotice::Overtaken.into());
        }
        let result = self.advance.as_ref().and_then(|it| it.job.take_result());
        let Some((advance, result)) = self.advance.take_if(|_| result.is_some()).zip(result) else {
            return Ok(());
        };
        let Advance { part, subject: (_, area), still, owed, .. } = advance;
        let cells = result.map_err(|_| ArrangeNotice::CannotRun)?;
        // Where empty space comes alive, a part would otherwise cover the whole board.
        let is_confined = board.setup().is_filled_by_a_table();
        board.end_step();
        match part {
            Part::Selection => {
                let cells = if is_confined { cells.cropped(area)? } else { cells };
                let to = cells.bounds().map_or(area, |cells| keeping_hold(area, cells));
                let to = to.pushed_into(board.area()).unwrap_or(to);
                self.set_down(Change::Advance, cells, [area, to], &still, board)?;
            }
            Part::Rest => {
                let cells = if is_confined { cells.without(area)? } else { cells };
                let (all, beneath) = (cells.blended(&still, Blend::Over)?, cells.cropped(area)?);
                board.rewrite(Change::Advance, present_with(all, board));
                board.history_mut().note_selection(area, area);
                self.hold(still, beneath, board);
            }
        }
        board.end_step();
        self.advance(part, owed, board, jobs)
    }
}

pub(super) fn present_with(cells: Pattern, board: &Board) -> Snapshot {
    Snapshot {
        setup: board.setup().clone(),
        generation: board.generation(),
        cells: Arc::new(cells),
    }
}

/// Moves and widens a selection by the least that keeps `cells` in it.
fn keeping_hold(area: Rect, cells: Rect) -> Rect {
    let along = |at: i64, side: u64, first: i64, length: u64| {
        let side = side.max(length);
        (at.clamp(first.saturating_sub_unsigned(side - length), first), side)
    };
    let (x, width) = along(area.x, area.width, cells.x, cells.width);
    let (y, height) = along(area.y, area.height, cells.y, cells.height);
    Rect { x, y, width, height }
}
