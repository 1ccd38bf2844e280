//! The edits of one task. Each names only what it changes, because one frame can bring two.

use std::mem::discriminant;

use crate::pattern::{Pattern, Rect};
use crate::teaching::{Aim, AimEnding, Task, TaskBoard, TaskKind};

#[derive(Clone, Debug, PartialEq)]
pub enum TaskChange {
    Title(String),
    Instruction(String),
    Explanation(String),
    /// A kind that the task has had since it was opened comes back with its own settings.
    Kind(TaskKind),
    Ahead(u64),
    Varies(bool),
    Ending(AimEnding),
    AtOnce(bool),
    LeastCells(u32),
    MostCells(u32),
    Area(Option<Rect>),
    LocksGiven(bool),
    Option(usize, String),
    AddOption,
    RemoveOption(usize),
    RightOption(usize),
    /// Takes back the kind and the board of this earlier version, and keeps the present words.
    Revert(Box<Task>),
}

impl TaskChange {
    /// Returns each kind that a teacher can choose, as it starts.
    pub fn kinds() -> [TaskKind; 7] {
        [
            TaskKind::Mark(1),
            TaskKind::Fate,
            TaskKind::Period,
            make_something(),
            TaskKind::Choose { options: vec![String::new(); 2], right: 0 },
            TaskKind::Write,
            TaskKind::Read,
        ]
    }

    /// A change that is not for the task's kind does nothing.
    pub(super) fn apply(self, task: &mut Task, earlier_kinds: &mut Vec<TaskKind>) {
        let given = task.board.cells();
        match (self, &mut task.kind) {
            (Self::Title(text), _) => task.title = text,
            (Self::Instruction(text), _) => task.instruction = text,
            (Self::Explanation(text), _) => task.explanation = text,
            (Self::Revert(earlier), _) => {
                let Task { kind, board, varies, step, .. } = *earlier;
                (task.kind, task.board, task.varies, task.step) = (kind, board, varies, step);
            }
            (Self::Kind(new), kind) => {
                let is_like = |it: &mut TaskKind| discriminant(it) == discriminant(&new);
                if is_like(kind) {
                    *kind = new;
                } else {
                    let earlier = earlier_kinds.extract_if(.., is_like).last();
                    earlier_kinds.push(std::mem::replace(kind, earlier.unwrap_or(new)));
                }
                task.varies &= kind.can_vary();
            }
            (Self::Varies(varies), kind) => task.varies = varies && kind.can_vary(),
            (Self::Ahead(count), TaskKind::Mark(ahead)) => {
                *ahead = count.clamp(1, Task::MOST_AHEAD)
            }
            (change, TaskKind::Choose { options, right }) => {
                change.apply_to_options(options, right)
            }
            (change, TaskKind::Make(goal)) => {
                if let Some(mut aim) = Aim::of(goal, given) {
                    change.apply_to_aim(&mut aim);
                    *goal = aim.goal(given);
                }
            }
            _ => {}
        }
    }

    fn apply_to_options(self, options: &mut Vec<String>, right: &mut usize) {
        match self {
            Self::Option(index, text) if index < options.len() => options[index] = text,
            Self::AddOption if options.len() < Task::MOST_OPTIONS => options.push(String::new()),
            Self::RemoveOption(index) if index < options.len() && options.len() > 2 => {
                options.remove(index);
                *right = (*right - usize::from(index < *right)).min(options.len() - 1);
            }
            Self::RightOption(index) if index < options.len() => *right = index,
            _ => {}
        }
    }

    fn apply_to_aim(self, aim: &mut Aim) {
        match self {
            Self::Ending(ending) => {
                // An ending that is never at once has not stored the teacher's choice.
                aim.is_at_once |= !aim.ending.can_be_at_once();
                aim.ending = ending;
            }
            Self::AtOnce(is_at_once) => aim.is_at_once = is_at_once,
            Self::LeastCells(count) => aim.cells.0 = count,
            Self::MostCells(count) => aim.cells.1 = count,
            Self::Area(area) => aim.area = area,
            Self::LocksGiven(locks) => aim.locks_given = locks,
            _ => {}
        }
    }
}

pub(super) fn make_something() -> TaskKind {
    TaskKind::Make(Aim::default().goal(&Pattern::default()))
}

/// A goal counts the locked cells, so each is worked out again for the new board.
pub(super) fn set_board(task: &mut Task, board: TaskBoard, earlier_kinds: &mut [TaskKind]) {
    for kind in earlier_kinds.iter_mut().chain([&mut task.kind]) {
        if let TaskKind::Make(goal) = kind
            && let Some(aim) = Aim::of(goal, task.board.cells())
        {
            *goal = aim.goal(board.cells());
        }
    }
    (task.board, task.step) = (board, None);
}
