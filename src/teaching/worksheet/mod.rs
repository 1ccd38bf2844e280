//! A set, or any board, as a page for a browser to print: a sheet for the pupils, or its key.

mod grid;
mod page;

use std::sync::Arc;

use self::grid::MOST_TO_FILL;
use self::page::Page;
use super::answers::PupilName;
use super::posing::{PosedTask, Solution, next_generations};
use super::set::{Task, TaskBoard, TaskKind, TaskSet};
use super::vetting::Flaw;
use crate::engine::Snapshot;
use crate::pattern::{Pattern, Rect};
use crate::task::{Job, Progress};
use crate::text::{Catalog, messages};

const MOST_BYTES: usize = 32 << 20;
const MOST_CELLS: u128 = (MOST_TO_FILL.0 * MOST_TO_FILL.1) as u128;
/// A prediction about a small pattern gets grids to work the first generations out on.
const WORKING_GRIDS: u64 = 3;
const LONGEST_WORKED_ON: u64 = 14;
const TOO_LARGE: WorksheetError =
    WorksheetError::TooLarge { width: MOST_TO_FILL.0, height: MOST_TO_FILL.1 };

messages! {
    pub enum WorksheetError {
        EmptyBoard => "worksheet-empty-board",
        NoTasks => "worksheet-no-tasks",
        TooLarge { width: u64, height: u64 } => "worksheet-too-large",
        TooManyNames { count: usize } => "worksheet-too-many-names",
        TooLong { megabytes: usize } => "worksheet-too-long",
        InTask { number: usize, cause: Box<WorksheetError> } => "worksheet-in-task",
    }
    wraps { Flaw(Flaw), }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Sheet,
    Key,
}

/// One task on paper.
struct Exercise {
    posed: PosedTask,
    /// Each of these generations gets a grid, which is filled in only in the key.
    later: Vec<Pattern>,
    sight: Rect,
}

/// What a worksheet of one board says.
#[derive(Clone, Debug, PartialEq)]
pub struct BoardSheet {
    pub title: String,
    pub instruction: String,
    pub generations: u64,
}

impl BoardSheet {
    pub fn write(
        self,
        given: Snapshot,
        side: Side,
        language: &'static Catalog,
    ) -> Job<Result<String, WorksheetError>> {
        Job::new(async move |progress| {
            check_size(given.cells.bounds().ok_or(WorksheetError::EmptyBoard)?)?;
            let ahead = self.generations.clamp(1, Task::MOST_AHEAD);
            let later = next_generations(&given, ahead, MOST_CELLS, &progress).await;
            let task = Task::new(0, TaskKind::Mark(ahead), TaskBoard::default());
            let task = Arc::new(Task { instruction: self.instruction, ..task });
            let solution = Solution::Generations(later.ok_or(TOO_LARGE)?);
            let exercise = Exercise::of(PosedTask { task, given, solution }, &progress).await?;
            let mut page = Page::new(&self.title, side, language);
            page.add_copy(None, &[exercise]);
            Ok(page.finish())
        })
    }
}

impl TaskSet {
    pub(crate) const MOST_COPIES: usize = 100;

    /// Each of `names` gets a copy with their own boards. Without any, there is one with the teacher's.
    pub fn worksheet(
        self,
        names: Vec<PupilName>,
        side: Side,
        language: &'static Catalog,
    ) -> Job<Result<String, WorksheetError>> {
        Job::new(async move |progress| {
            if self.tasks.is_empty() {
                return Err(WorksheetError::NoTasks);
            } else if names.len() > Self::MOST_COPIES {
                return Err(WorksheetError::TooManyNames { count: Self::MOST_COPIES });
            }
            let in_task = |index: usize, cause| WorksheetError::InTask {
                number: index + 1,
                cause: Box::new(cause),
            };
            let mut exercises = Vec::new();
            for (index, task) in self.tasks.iter().enumerate() {
                let exercise = Exercise::when_posed(task.vet(), &progress).await;
                exercises.push(exercise.map_err(|cause| in_task(index, cause))?);
            }
            let mut page = Page::new(&self.title, side, language);
            if names.is_empty() {
                page.add_copy(None, &exercises);
            }
            for name in &names {
                for (index, task) in self.tasks.iter().enumerate().filter(|(_, it)| it.varies) {
                    let exercise = Exercise::when_posed(task.pose(Some(name)), &progress).await;
                    exercises[index] = exercise.map_err(|cause| in_task(index, cause))?;
                }
                page.add_copy(Some(name), &exercises);
                if page.bytes() > MOST_BYTES {
                    return Err(WorksheetError::TooLong { megabytes: MOST_BYTES >> 20 });
                }
                progress.yield_if_spent().await;
            }
            Ok(page.finish())
        })
    }
}

fn check_size(area: Rect) -> Result<(), WorksheetError> {
    let fits = area.width <= MOST_TO_FILL.0 && area.height <= MOST_TO_FILL.1;
    if fits { Ok(()) } else { Err(TOO_LARGE) }
}

impl Exercise {
    async fn when_posed(
        posing: Job<Result<PosedTask, Flaw>>,
        progress: &Progress,
    ) -> Result<Self, WorksheetError> {
        Self::of(posing.run_within(progress).await?, progress).await
    }

    async fn of(posed: PosedTask, progress: &Progress) -> Result<Self, WorksheetError> {
        let mut exercise = Self { later: Vec::new(), sight: posed.sight(), posed };
        let PosedTask { given, solution, .. } = &exercise.posed;
        match solution {
            Solution::Generations(later) => exercise.later = later.clone(),
            Solution::Fate(_) => {
                let later = next_generations(given, WORKING_GRIDS, MOST_CELLS, progress).await;
                let solution = Solution::Generations(later.clone().unwrap_or_default());
                let task =
                    Arc::new(Task::new(0, TaskKind::Mark(WORKING_GRIDS), TaskBoard::default()));
                let sight = PosedTask { task, given: given.clone(), solution }.sight();
                if sight.width.max(sight.height) <= LONGEST_WORKED_ON {
                    (exercise.later, exercise.sight) = (later.unwrap_or_default(), sight);
                }
            }
            Solution::Other => {}
        }
        if !exercise.later.is_empty() || exercise.is_drawing() {
            check_size(exercise.sight)?;
        } else if let Some(cells) = exercise.posed.given.cells.bounds() {
            // A lesson leaves room for the run, which paper does not need.
            exercise.sight =
                cells.padded(1).intersection(exercise.sight).unwrap_or(cells).union(cells);
        }
        Ok(exercise)
    }

    fn is_drawing(&self) -> bool {
        matches!(self.posed.task.kind, TaskKind::Make(_) | TaskKind::Build)
    }
}
