//! A step of a lesson, or a challenge, as a task of the teacher's own.

use super::set::{Task, TaskBoard, TaskKind};
use crate::library::{Choice, Lesson, LessonTask};
use crate::pattern::Point;
use crate::text::{Catalog, Message};

/// The lesson practises on random boards, and each pupil's is made to be like this one.
const PRACTICE_CELLS: [(i64, i64); 6] = [(-1, -2), (-2, -1), (0, -1), (-1, 0), (0, 0), (1, 1)];

impl Task {
    /// Of a step that is done by watching the board, the guess before it becomes the question.
    pub fn of_lesson_step(id: u32, lesson: &Lesson, index: usize, language: &Catalog) -> Self {
        let (step, setting) =
            Lesson::find_step(&lesson.steps[index].id).expect("every step has a setting");
        let say = |message: Message| language.format(&message);
        let choose = |right: Choice| TaskKind::Choose {
            options: Choice::ALL.into_iter().filter_map(|it| step.option(it)).map(say).collect(),
            right: right as usize,
        };
        let (kind, question) = match (&step.task, step.guess) {
            (LessonTask::Quiz(right), _) => (choose(*right), None),
            (LessonTask::Mark | LessonTask::Practise, _) => (TaskKind::Mark(1), None),
            (LessonTask::Make(goal), _) => (TaskKind::Make(goal.clone()), None),
            (LessonTask::Build(_), _) => (TaskKind::Build, None),
            (_, Some(right)) => (choose(right), step.question()),
            (_, None) => (TaskKind::Read, None),
        };
        let varies = step.task == LessonTask::Practise;
        let board = if varies {
            let cells = PRACTICE_CELLS.into_iter().map(|(x, y)| Point::new(x, y));
            TaskBoard::new(setting.setup(), &cells.collect())
        } else {
            TaskBoard::of(setting)
        };
        Self {
            title: say(lesson.name()),
            instruction: say(question.unwrap_or_else(|| step.instruction())),
            explanation: step.explanation().map(say).unwrap_or_default(),
            varies,
            step: Some(step.id.clone()),
            ..Self::new(id, kind, board.expect("the lessons' boards are small"))
        }
    }
}
