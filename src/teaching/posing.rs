//! A task as one pupil gets it, with its solution, and the verdict on an answer to it.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::answers::{Answer, Ending, PupilName};
use super::cells::Cells;
use super::judging::{Objection, check_drawing, judge};
use super::set::{Task, TaskKind};
use super::trials::{check_frames, put_on_trial};
use super::variants::variant;
use super::vetting::Flaw;
use crate::analysis::{Fate, identify_pattern, why};
use crate::engine::{Resources, Snapshot};
use crate::pattern::{Pattern, Point, Rect};
use crate::rule::States;
use crate::task::{Job, Progress};
use crate::text::Message;

/// A finite board up to this side is shown whole.
const LONGEST_SHOWN_WHOLE: u64 = 24;
const EMPTY_SIGHT: (u64, u64) = (14, 12);
/// Nobody marks more cells by hand.
const MOST_TO_MARK: u128 = 300;

#[derive(Clone, Debug, PartialEq)]
pub struct PosedTask {
    pub task: Arc<Task>,
    /// This is the pupil's own board, if the task varies.
    pub given: Snapshot,
    pub solution: Solution,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Solution {
    /// These are the generations after the given one, up to the one that is to be marked.
    Generations(Vec<Pattern>),
    Fate(Fate),
    /// It is not worked out from the board.
    Other,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    Right,
    Wrong(Objection),
    /// Words are for the teacher to judge, and a task that is only read has no answer.
    Unjudged,
}

/// A cell that was marked and should not be, or the other way round.
#[derive(Clone, Debug, PartialEq)]
pub struct Mistake {
    pub cell: Point,
    pub is_marked: bool,
    pub reason: Message,
}

impl Task {
    /// Without a name, the board is the teacher's own.
    pub fn pose(&self, name: Option<&PupilName>) -> Job<Result<PosedTask, Flaw>> {
        let task = Arc::new(self.clone());
        let name = name.filter(|_| self.has_variants()).cloned();
        Job::new(async move |progress| {
            if task.kind == TaskKind::Build && !task.has_its_lessons_machine() {
                return Err(Flaw::LessonChanged);
            }
            let mut given = task.board.snapshot();
            if let Some(name) = name
                && let Some(cells) = variant(&task, &name, &progress).await
            {
                given.cells = Arc::new(cells);
            }
            let solution = solve(&task.kind, &given, &progress).await?;
            Ok(PosedTask { task, given, solution })
        })
    }
}

async fn solve(kind: &TaskKind, given: &Snapshot, progress: &Progress) -> Result<Solution, Flaw> {
    match *kind {
        TaskKind::Mark(_) if given.setup.rule.states() != States::Two => Err(Flaw::ManyStates),
        TaskKind::Mark(ahead) => {
            let later = next_generations(given, ahead, MOST_TO_MARK, progress).await;
            let later = later.filter(|all| all.iter().all(|cells| Cells::new(cells).is_some()));
            later.map(Solution::Generations).ok_or(Flaw::TooManyToMark { count: MOST_TO_MARK })
        }
        TaskKind::Fate | TaskKind::Period => {
            let identity = identify_pattern(given.clone(), Resources::default());
            let identity = identity.run_within(progress).await;
            let unknown = Flaw::FateUnknown { count: identity.searched };
            match identity.fate.filter(|fate| fate.is_proved()).ok_or(unknown)? {
                fate @ (Fate::DiedOut { .. } | Fate::Settled { .. })
                    if *kind == TaskKind::Period =>
                {
                    Err(Flaw::NoPeriod { fate: fate.describe() })
                }
                fate => Ok(Solution::Fate(fate)),
            }
        }
        _ => Ok(Solution::Other),
    }
}

/// Returns `None` if any of them has more than `most_cells`.
pub(super) async fn next_generations(
    given: &Snapshot,
    count: u64,
    most_cells: u128,
    progress: &Progress,
) -> Option<Vec<Pattern>> {
    let mut engine = given.start_job(Resources::default()).run_within(progress).await;
    let mut generations = Vec::new();
    for ahead in 1..=count {
        engine.run_to(given.generation + ahead, progress).await.ok()?;
        if engine.population() > most_cells {
            return None;
        }
        generations.push(engine.copy_cells(progress).await);
    }
    Some(generations)
}

impl PosedTask {
    /// Returns the cells that are to be marked, if that is the task.
    pub fn to_mark(&self) -> Option<&Pattern> {
        if let Solution::Generations(all) = &self.solution { all.last() } else { None }
    }

    /// Returns the part of the board that the task is about, with room to answer it.
    pub fn sight(&self) -> Rect {
        let (board, cells) = (Rect::from(&self.given.setup), &self.given.cells);
        if board.width.max(board.height) <= LONGEST_SHOWN_WHOLE {
            return board;
        }
        let of_lesson = self.task.lesson_step().and_then(|(_, setting)| setting.sight);
        let (area, margin) = match &self.task.kind {
            TaskKind::Make(goal) => (goal.within, if goal.within.is_some() { 2 } else { 4 }),
            TaskKind::Mark(_) => (None, 2),
            _ => (None, 3),
        };
        let mut sight =
            match (of_lesson, cells.bounds().into_iter().chain(area).reduce(Rect::union)) {
                (Some((width, height)), _) => Rect::centred(width, height),
                (None, Some(used)) => used.padded(margin),
                (None, None) => Rect::centred(EMPTY_SIGHT.0, EMPTY_SIGHT.1),
            };
        if let Solution::Generations(all) = &self.solution {
            sight =
                all.iter().filter_map(|it| Some(it.bounds()?.padded(1))).fold(sight, Rect::union);
        }
        sight.intersection(board).unwrap_or(sight)
    }

    /// Returns the wrongly marked and the missed cells, in reading order.
    pub fn wrong_cells(&self, marks: &Pattern) -> Vec<Point> {
        let right = BTreeSet::from_iter(self.to_mark().into_iter().flat_map(Pattern::cells));
        let marks = BTreeSet::from_iter(marks.cells());
        right.symmetric_difference(&marks).copied().collect()
    }

    /// Each reason speaks of the generation before the one that was to be marked.
    pub fn mistakes(&self, marks: &Pattern) -> Vec<Mistake> {
        let Solution::Generations(all) = &self.solution else { return Vec::new() };
        let mut before = self.given.clone();
        if let [.., cells, _] = &all[..] {
            (before.cells, before.generation) = (Arc::new(cells.clone()), all.len() as u64 - 1);
        }
        let (engine, marked) =
            (before.start(Resources::default()), BTreeSet::from_iter(marks.cells()));
        let mistake = |cell| Mistake {
            cell,
            is_marked: marked.contains(&cell),
            reason: why(&*engine, cell).sentence,
        };
        self.wrong_cells(marks).into_iter().map(mistake).collect()
    }

    /// The verdict is the same on the pupil's machine and on the teacher's.
    pub fn judge(&self, answer: &Answer) -> Job<Verdict> {
        let right_if = |is_right| if is_right { Ok(()) } else { Err(Objection::NotThat) };
        let verdict = match (&self.task.kind, &self.solution, answer) {
            (TaskKind::Mark(_), _, Answer::Marks(marks)) => {
                match self.wrong_cells(marks.pattern()).len() {
                    0 => Ok(()),
                    count => Err(Objection::Mistakes { count }),
                }
            }
            (TaskKind::Fate, Solution::Fate(fate), Answer::Fate(ending)) => {
                right_if(Ending::from(*fate) == *ending)
            }
            (TaskKind::Period, Solution::Fate(fate), Answer::Period(period)) => {
                right_if(fate.period() == *period)
            }
            (TaskKind::Choose { right, .. }, _, Answer::Choice(choice)) => {
                right_if(choice == right)
            }
            (TaskKind::Make(_) | TaskKind::Build, _, Answer::Drawing(drawing)) => {
                match self.judge_drawing(drawing) {
                    Ok(job) => return job.map(Verdict::from),
                    Err(objection) => Err(objection),
                }
            }
            (TaskKind::Write, _, Answer::Words(_)) | (TaskKind::Read, _, Answer::Seen) => {
                return Job::new(async |_| Verdict::Unjudged);
            }
            _ => Err(Objection::OtherKind),
        };
        Job::new(async |_| verdict.into())
    }

    fn judge_drawing(&self, drawing: &Cells) -> Result<Job<Result<(), Objection>>, Objection> {
        let Snapshot { setup, cells: given, .. } = &self.given;
        if !drawing.suit(setup) {
            return Err(Objection::OtherKind);
        }
        let start = Snapshot::new(setup.clone(), drawing.pattern().clone());
        if let TaskKind::Make(goal) = &self.task.kind {
            check_drawing(goal, &start.cells, given)?;
            return Ok(judge(goal, start, given.clone(), Resources::default()));
        }
        let goal = self.task.machine_goal().ok_or(Objection::OtherKind)?;
        check_frames(goal, &start.cells, given)?;
        Ok(put_on_trial(goal, start, Resources::default()))
    }
}

impl From<Result<(), Objection>> for Verdict {
    fn from(outcome: Result<(), Objection>) -> Self {
        outcome.map_or_else(Self::Wrong, |()| Self::Right)
    }
}
