//! Vetting the tasks of the open set, while the teacher edits them.

use crate::game::jobs::{JobHandle, Jobs};
use crate::task::Job;
use crate::teaching::{Flaw, PosedTask, PupilName, Task};

const SAMPLE_NAMES: [&str; 2] = ["1", "2"];

/// A task that is fit to send. Its words may have been changed since.
#[derive(Debug)]
pub struct Vetted {
    /// This has the teacher's own board.
    pub posed: PosedTask,
    /// If the task varies, some pupils would get these.
    pub samples: Vec<PosedTask>,
}

#[derive(Default)]
pub(super) struct Checks(Vec<(Task, Check)>);

enum Check {
    Running(JobHandle<Result<Vetted, Flaw>>),
    Done(Box<Result<Vetted, Flaw>>),
}

impl Checks {
    /// Starts on the tasks that have changed, gives up on those that are gone, and takes results.
    pub(super) fn refresh(&mut self, tasks: &[Task], jobs: &mut Jobs) {
        self.0.retain(|(vetted, _)| tasks.iter().any(|task| is_vetted_alike(task, vetted)));
        for task in tasks {
            if !self.0.iter().any(|(vetted, _)| vetted.id == task.id) {
                self.0.push((task.clone(), Check::Running(jobs.start(vet(task.clone())))));
            }
        }
        for (_, check) in &mut self.0 {
            if let Check::Running(job) = check
                && let Some(outcome) = job.take_result()
            {
                *check = Check::Done(outcome.into());
            }
        }
    }

    /// Returns `None` until the task has been vetted as it is now.
    pub(super) fn of(&self, task: &Task) -> Option<&Result<Vetted, Flaw>> {
        match self.0.iter().find(|(vetted, _)| is_vetted_alike(task, vetted))? {
            (_, Check::Done(outcome)) => Some(outcome),
            (_, Check::Running(_)) => None,
        }
    }
}

/// Vetting asks only whether there is an instruction, so typing does not start it again.
fn is_vetted_alike(a: &Task, b: &Task) -> bool {
    (a.id, a.varies, &a.kind, &a.step, &a.board) == (b.id, b.varies, &b.kind, &b.step, &b.board)
        && a.instruction.trim().is_empty() == b.instruction.trim().is_empty()
}

fn vet(task: Task) -> Job<Result<Vetted, Flaw>> {
    Job::new(async move |progress| {
        let (posed, mut samples) = (task.vet().run_within(&progress).await?, Vec::new());
        if task.varies {
            for name in SAMPLE_NAMES {
                let posing = task.pose(Some(&PupilName::new(name)));
                samples.push(posing.run_within(&progress).await?);
            }
        }
        Ok(Vetted { posed, samples })
    })
}
