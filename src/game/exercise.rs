//! What the overlay asks of a lesson's step and of a teacher's task alike.

use super::classroom::solving::{OpenTask, Sitting};
use super::headless::GameView;
use super::lessons::Marks;
use crate::library::LessonTask;
use crate::pattern::Rect;
use crate::teaching::Task;

/// Says how much of the game's help would give the answer away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Secrecy {
    Open,
    /// The fate and the names of objects are hidden.
    Fate,
    /// So are the Why tool, the counts of neighbours, and the births and deaths.
    Test,
}

impl<'a> GameView<'a> {
    pub(crate) fn sitting(self) -> Option<&'a Sitting> {
        self.classroom.solving.sitting()
    }

    fn open_task(self) -> Option<&'a OpenTask> {
        self.sitting()?.task()
    }

    /// Whether the board is a lesson's or a teacher's, and the Learn tab has the words for it.
    pub(crate) fn has_exercise(self) -> bool {
        self.lessons.active().is_some() || self.sitting().is_some()
    }

    pub fn secrecy(self) -> Secrecy {
        let of_lesson = if self.lessons.keeps_a_secret() { Secrecy::Fate } else { Secrecy::Open };
        self.open_task().map_or(of_lesson, OpenTask::secrecy)
    }

    pub(crate) fn keeps_a_secret(self) -> bool {
        self.secrecy() > Secrecy::Open
    }

    /// Returns the marks, while the pen makes those and not cells.
    pub fn marks(self) -> Option<&'a Marks> {
        let of_lesson = self.lessons.active().filter(|it| it.is_marking());
        let of_task = self.open_task().filter(|it| it.is_marking());
        of_lesson.map(|it| &it.attempt.marks).or(of_task.map(|it| &it.marks))
    }

    pub(crate) fn is_making(self) -> bool {
        self.lessons.active().is_some_and(|it| it.is_making())
            || self.open_task().is_some_and(OpenTask::is_making)
    }

    /// Returns the areas that the instruction calls frames.
    pub(crate) fn framed_areas(self) -> Vec<Rect> {
        match self.lessons.active().map(|it| &it.step().task) {
            Some(LessonTask::Make(goal)) => Vec::from_iter(goal.untouched),
            Some(LessonTask::Build(goal)) => goal.frames.clone(),
            Some(_) => Vec::new(),
            None => {
                let task =
                    self.open_task().map(OpenTask::task).or(self.classroom.authoring.open_task());
                task.map_or(Vec::new(), Task::framed_areas)
            }
        }
    }
}
