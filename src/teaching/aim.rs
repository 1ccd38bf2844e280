//! What a teacher can ask a pupil to make, in the editor's terms. It is stored as the lessons' own goal.

use crate::library::{DrawingGoal, GoalEnding};
use crate::pattern::{Pattern, Rect};
use crate::text::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Aim {
    pub ending: AimEnding,
    /// The drawing itself is the still life, oscillator or ship, and does not just become one.
    pub is_at_once: bool,
    /// The least and the most cells. Locked cells are not counted.
    pub cells: (u32, u32),
    /// The pupil draws only here.
    pub area: Option<Rect>,
    pub locks_given: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AimEnding {
    StillLife,
    /// It has this period.
    Oscillator(u64),
    Ship,
    Extinction,
    /// It is still changing after this many generations.
    Lifespan(u64),
}

impl Default for Aim {
    fn default() -> Self {
        let ending = AimEnding::StillLife;
        Self { ending, is_at_once: true, cells: (1, 10), area: None, locks_given: false }
    }
}

impl AimEnding {
    pub(crate) fn can_be_at_once(self) -> bool {
        matches!(self, Self::StillLife | Self::Oscillator(_) | Self::Ship)
    }
}

impl Aim {
    /// `given` is what the task puts on the board.
    pub fn goal(self, given: &Pattern) -> DrawingGoal {
        let locked = if self.locks_given { given.population() as u32 } else { 0 };
        DrawingGoal {
            cells: (self.cells.0.saturating_add(locked), self.cells.1.saturating_add(locked)),
            gliders: None,
            untouched: None,
            within: self.area,
            keeps_given: self.locks_given,
            given_is_back_at: None,
            ending: match self.ending {
                AimEnding::StillLife => GoalEnding::Still,
                AimEnding::Oscillator(period) => GoalEnding::Repeats(period, period),
                AimEnding::Ship => GoalEnding::Glides,
                AimEnding::Extinction => GoalEnding::DiesOut,
                AimEnding::Lifespan(generations) => GoalEnding::Outlasts(generations),
            },
            since: (self.is_at_once && self.ending.can_be_at_once()).then_some((0, 0)),
        }
    }

    /// Returns `None` for a goal that was copied from a lesson, and asks for more than an aim can say.
    pub fn of(goal: &DrawingGoal, given: &Pattern) -> Option<Self> {
        let ending = match goal.ending {
            GoalEnding::Still => AimEnding::StillLife,
            GoalEnding::Repeats(period, _) => AimEnding::Oscillator(period),
            GoalEnding::Glides => AimEnding::Ship,
            GoalEnding::DiesOut => AimEnding::Extinction,
            GoalEnding::Outlasts(generations) => AimEnding::Lifespan(generations),
            _ => return None,
        };
        let aim = Self {
            ending,
            is_at_once: goal.since.is_some(),
            cells: goal.own_cells(given),
            area: goal.within,
            locks_given: goal.keeps_given,
        };
        (aim.goal(given) == *goal).then_some(aim)
    }

    /// Returns the goal and then each of its limits, in words for the pupil.
    pub fn describe(self) -> Vec<Message> {
        let what = match self.ending {
            AimEnding::StillLife => Message::new("task-aim-still"),
            AimEnding::Oscillator(period) => {
                Message::new("task-aim-oscillator").with("period", period)
            }
            AimEnding::Ship => Message::new("task-aim-ship"),
            AimEnding::Extinction => Message::new("task-aim-extinction"),
            AimEnding::Lifespan(count) => Message::new("task-aim-lifespan").with("count", count),
        };
        let becomes = self.ending.can_be_at_once() && !self.is_at_once;
        let goal = Message::new(if becomes { "task-aim-become" } else { "task-aim-make" });
        let cells = match self.cells {
            (min, max) if min == max => Message::new("task-aim-exactly").with("count", max),
            (0 | 1, max) => Message::new("task-aim-at-most").with("max", max),
            (min, max) => Message::new("task-aim-between").with("min", min).with("max", max),
        };
        let meaning = match self.ending {
            AimEnding::StillLife => Some("task-aim-still-is".into()),
            AimEnding::Oscillator(period) => {
                Some(Message::new("task-aim-oscillator-is").with("period", period))
            }
            AimEnding::Ship => Some("task-aim-ship-is".into()),
            AimEnding::Extinction | AimEnding::Lifespan(_) => None,
        };
        let lines = [
            Some(goal.with("what", what)),
            meaning,
            Some(cells),
            self.locks_given.then(|| "task-aim-locked".into()),
            self.area.map(|_| "task-aim-area".into()),
        ];
        lines.into_iter().flatten().collect()
    }
}
