//! Whether a task is fit to send. It is refused only for what can be seen for certain.

use std::collections::BTreeSet;

use super::answers::{Answer, PupilName};
use super::cells::Cells;
use super::judging::{check_drawing, check_fate};
use super::posing::{PosedTask, Verdict};
use super::set::{Task, TaskKind};
use super::variants::{self, variant};
use crate::analysis::{Fate, identify_pattern};
use crate::engine::{Resources, Snapshot};
use crate::library::{DrawingGoal, GoalEnding};
use crate::pattern::{Pattern, Point, Rect};
use crate::rule::{Edges, RuleError, States};
use crate::task::{Job, Progress};
use crate::text::{Message, messages};

/// Where a goal allows no more drawings than this, they are all tried.
const MOST_TRIED: usize = 600;
/// A task varies enough if this many made-up names get so many different boards.
const SAMPLE_NAMES: usize = 8;
const FEWEST_BOARDS: usize = 5;

messages! {
    /// Why a task cannot be set as it is.
    pub enum Flaw {
        NoInstruction => "task-flaw-no-instruction",
        BoardTooLarge { side: u64 } => "task-flaw-board-too-large",
        TooManyCells { count: u128, side: u64 } => "task-flaw-too-many-cells",
        EmptyBoard => "task-flaw-empty-board",
        LessonChanged => "task-flaw-lesson-changed",
        ManyStates => "task-flaw-many-states",
        TooManyToMark { count: u128 } => "task-flaw-too-many-to-mark",
        NothingToMark => "task-flaw-nothing-to-mark",
        FateUnknown { count: u64 } => "task-flaw-fate-unknown",
        NoPeriod { fate: Message } => "task-flaw-no-period",
        FewOptions => "task-flaw-few-options",
        SameOptions => "task-flaw-same-options",
        AlreadySolved => "task-flaw-already-solved",
        CrossedLimits { min: u32, max: u32 } => "task-flaw-crossed-limits",
        NoRoom { count: u128, min: u32 } => "task-flaw-no-room",
        OutsideArea { count: u128, max: u32 } => "task-flaw-outside-area",
        TooFewCells { min: u32 } => "task-flaw-too-few-cells",
        ShortPeriod => "task-flaw-short-period",
        ShipBetweenWalls => "task-flaw-ship-between-walls",
        AllFail { count: usize } => "task-flaw-all-fail",
        CannotVary { count: u128, side: u64 } => "task-flaw-cannot-vary",
        FewVariants { count: u64 } => "task-flaw-few-variants",
    }
    wraps { Rule(RuleError), }
}

impl Task {
    /// Gives the task with the teacher's own board and its solution, or else its first flaw.
    pub fn vet(&self) -> Job<Result<PosedTask, Flaw>> {
        let posing = self.pose(None);
        Job::new(async move |progress| {
            let posed = posing.run_within(&progress).await?;
            check_question(&posed, &progress).await?;
            if posed.task.has_variants() {
                check_variants(&posed, &progress).await?;
            }
            // The other kinds say by themselves what is to be done.
            let needs_words = matches!(
                posed.task.kind,
                TaskKind::Choose { .. } | TaskKind::Write | TaskKind::Read
            );
            if needs_words && posed.task.instruction.trim().is_empty() {
                return Err(Flaw::NoInstruction);
            }
            Ok(posed)
        })
    }
}

async fn check_question(posed: &PosedTask, progress: &Progress) -> Result<(), Flaw> {
    match &posed.task.kind {
        kind if kind.can_vary() && posed.given.cells.is_empty() => Err(Flaw::EmptyBoard),
        TaskKind::Mark(_) if posed.to_mark().is_some_and(Pattern::is_empty) => {
            Err(Flaw::NothingToMark)
        }
        TaskKind::Choose { options, .. } => {
            let different = BTreeSet::from_iter(options.iter().map(|option| option.trim()));
            if options.len() < 2 || different.contains("") {
                Err(Flaw::FewOptions)
            } else if different.len() < options.len() {
                Err(Flaw::SameOptions)
            } else {
                Ok(())
            }
        }
        TaskKind::Make(goal) => {
            check_limits(goal, &posed.given)?;
            let untouched = Answer::Drawing(Cells::new(&posed.given.cells).unwrap_or_default());
            if posed.judge(&untouched).run_within(progress).await == Verdict::Right {
                return Err(Flaw::AlreadySolved);
            }
            check_ending(goal, &posed.given)?;
            try_every_drawing(goal, &posed.given, progress).await
        }
        _ => Ok(()),
    }
}

fn check_limits(goal: &DrawingGoal, given: &Snapshot) -> Result<(), Flaw> {
    let (min, max) = goal.own_cells(&given.cells);
    if min > max {
        return Err(Flaw::CrossedLimits { min, max });
    }
    let board = Rect::from(&given.setup);
    let area = goal.within.map_or(Some(board), |area| area.intersection(board));
    let inside = given.cells.cells().filter(|&it| area.is_some_and(|area| area.contains(it)));
    let (inside, room) = (inside.count() as u128, area.map_or(0, Rect::cell_count));
    // Given cells outside the area cannot be taken off, and count unless they are locked.
    let outside = given.cells.population() - inside;
    let (least, most) =
        if goal.keeps_given { (0, room - inside) } else { (outside, outside + room) };
    if most < min.into() {
        Err(Flaw::NoRoom { count: most, min })
    } else if least > max.into() {
        Err(Flaw::OutsideArea { count: least, max })
    } else {
        Ok(())
    }
}

/// Refuses what is known to be impossible, whatever the area.
fn check_ending(goal: &DrawingGoal, given: &Snapshot) -> Result<(), Flaw> {
    let is_walled = given.setup.grid.is_some_and(|grid| grid.edges() == Edges::Walls);
    // On the plane, every pattern of Life with up to four cells has settled by generation 11, and
    // leaves nothing but still lifes and blinkers.
    let fewest_in_life = match goal.ending {
        GoalEnding::Repeats(_, ..2) => return Err(Flaw::ShortPeriod),
        GoalEnding::Glides if is_walled => return Err(Flaw::ShipBetweenWalls),
        GoalEnding::Still if goal.since == Some((0, 0)) => 4,
        GoalEnding::Still | GoalEnding::Repeats(..=2, _) => 3,
        GoalEnding::Repeats(..) | GoalEnding::Glides | GoalEnding::Outlasts(11..) => 5,
        _ => 0,
    };
    let board = Rect::from(&given.setup);
    let is_roomy =
        board.width.min(board.height) >= 16 && given.setup.grid.is_none_or(|it| it.is_flat());
    if given.setup.rule.is_life() && is_roomy && !is_walled && goal.cells.1 < fewest_in_life {
        let locked = goal.cells.1 - goal.own_cells(&given.cells).1;
        return Err(Flaw::TooFewCells { min: fewest_in_life.saturating_sub(locked) });
    }
    Ok(())
}

async fn try_every_drawing(
    goal: &DrawingGoal,
    given: &Snapshot,
    progress: &Progress,
) -> Result<(), Flaw> {
    let Some(drawings) = all_drawings(goal, given) else { return Ok(()) };
    for drawing in &drawings {
        let start = Snapshot::new(given.setup.clone(), drawing.clone());
        let identity = identify_pattern(start, Resources::default()).run_within(progress).await;
        // One that grows, or that the judge gives up on, takes too long to try many more.
        let is_slow = matches!(identity.fate, None | Some(Fate::Grows { .. }));
        if is_slow || check_fate(goal, &identity).is_ok() {
            return Ok(());
        }
        progress.yield_if_spent().await;
    }
    Err(Flaw::AllFail { count: drawings.len() })
}

/// Returns every drawing that keeps to the limits, or `None` if there are too many.
fn all_drawings(goal: &DrawingGoal, given: &Snapshot) -> Option<Vec<Pattern>> {
    let board = Rect::from(&given.setup);
    let area = goal.within.unwrap_or(board).intersection(board)?;
    if given.setup.rule.states() != States::Two || area.cell_count() > MOST_TRIED as u128 {
        return None;
    }
    let stays = |cell: &Point| goal.keeps_given || !area.contains(*cell);
    let kept = BTreeSet::from_iter(given.cells.cells().filter(stays));
    let row = |y| (area.x..).take(area.width as usize).map(move |x| Point::new(x, y));
    let free = (area.y..).take(area.height as usize).flat_map(row).filter(|it| !kept.contains(it));
    let most_added = (goal.cells.1 as usize).saturating_sub(kept.len());
    let mut choices = vec![Vec::new()];
    for cell in free {
        let shorter = choices.iter().filter(|choice: &&Vec<Point>| choice.len() < most_added);
        choices.extend(Vec::from_iter(shorter.map(|choice| [&choice[..], &[cell]].concat())));
        if choices.len() > MOST_TRIED {
            return None;
        }
    }
    let drawings = choices.into_iter().map(|added| kept.iter().copied().chain(added).collect());
    Some(drawings.filter(|it| check_drawing(goal, it, &given.cells).is_ok()).collect())
}

async fn check_variants(posed: &PosedTask, progress: &Progress) -> Result<(), Flaw> {
    if !variants::can_vary(&posed.given) {
        return Err(Flaw::CannotVary { count: variants::MOST_CELLS, side: variants::LONGEST_SIDE });
    }
    let mut boards = BTreeSet::new();
    for number in 1..=SAMPLE_NAMES {
        let cells = variant(&posed.task, &PupilName::new(&number.to_string()), progress).await;
        boards.extend(cells.map(|cells| Vec::from_iter(cells.cells())));
        if boards.len() + (SAMPLE_NAMES - number) < FEWEST_BOARDS {
            return Err(Flaw::FewVariants { count: variants::LONGEST_RUN });
        }
    }
    Ok(())
}
