//! A teacher's tasks and a pupil's answers, and the judges that they share with the lessons.

mod aim;
mod answers;
mod cells;
mod code;
mod copying;
mod judging;
mod posing;
mod set;
mod trials;
mod variants;
mod vetting;
mod worksheet;

pub use aim::{Aim, AimEnding};
pub use answers::{Answer, Answers, Ending, PupilName, Response};
pub use cells::Cells;
pub use code::{Code, CodeError, Coded, FoundCode, codes_in};
pub use judging::Objection;
pub(crate) use judging::{check_drawing, check_time, judge};
pub use posing::{Mistake, PosedTask, Solution, Verdict};
pub use set::{Task, TaskBoard, TaskKind, TaskSet};
pub(crate) use trials::{check_frames, put_on_trial};
pub use vetting::Flaw;
pub use worksheet::{BoardSheet, Side, WorksheetError};
