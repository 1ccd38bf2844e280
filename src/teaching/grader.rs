//! Judges a class's answers to a set, each once, the quick ones first.

use std::collections::{BTreeMap, VecDeque};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use web_time::Instant;

use super::answers::Answers;
use super::grade::{Grade, Outcome};
use super::hand_in::{HandIn, HandInId};
use super::posing::PosedTask;
use super::set::{Task, TaskSet};
use super::vetting::Flaw;
use crate::task::{Budget, Job};

/// An answer that takes longer than this waits until the others have had their turn.
const FIRST_TURN: Duration = Duration::from_millis(25);
/// Each slow answer holds an engine, so only this many take turns. The rest start again later.
const MOST_SLOW_AT_ONCE: usize = 16;

#[derive(Default)]
pub(crate) struct Grader {
    /// They are by the task's id.
    columns: BTreeMap<u32, Column>,
    fresh: VecDeque<Pending>,
    slow: VecDeque<Pending>,
}

struct Column {
    task: Arc<Task>,
    fingerprint: u32,
    /// This is `None` if each pupil has a board of their own.
    common: Option<Arc<CommonPosing>>,
    /// An answer that is being judged has `None`.
    grades: BTreeMap<HandInId, Option<Grade>>,
}

type Posed = Result<Arc<PosedTask>, Flaw>;

/// A task that is the same for all is posed once, by whichever answers are waiting for it.
struct CommonPosing(Mutex<(Job<Posed>, Option<Posed>)>);

struct Pending {
    task: u32,
    hand_in: HandInId,
    answers: Arc<Answers>,
    job: Option<Job<Grade>>,
    spent: Duration,
}

impl CommonPosing {
    fn work(&self, budget: Budget) -> Option<Posed> {
        let (job, posed) = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        *posed = posed.take().or_else(|| job.work(budget));
        posed.clone()
    }

    fn result(&self) -> Option<Posed> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).1.clone()
    }
}

impl Column {
    fn new(task: &Task) -> Self {
        let posing = || CommonPosing((task.pose(None).map(|it| it.map(Arc::new)), None).into());
        Self {
            task: Arc::new(task.clone()),
            fingerprint: task.fingerprint(),
            common: (!task.has_variants()).then(|| Arc::new(posing())),
            grades: BTreeMap::new(),
        }
    }

    /// Returns the outcome of what needs no judge.
    fn plain_outcome(&self, hand_in: &HandIn) -> Option<Outcome> {
        match hand_in.answers.response_to(&self.task) {
            None => Some(Outcome::Skipped),
            Some(response) if response.fingerprint != self.fingerprint => Some(Outcome::Outdated),
            Some(_) => (hand_in.words_for(&self.task) == Some("")).then_some(Outcome::Skipped),
        }
    }

    fn job(&self, answers: Arc<Answers>) -> Job<Grade> {
        let (task, common) = (self.task.clone(), self.common.clone());
        Job::new(async move |progress| {
            let posed = match common {
                None => task.pose(Some(&answers.name)).run_within(&progress).await.map(Arc::new),
                Some(common) => loop {
                    if let Some(posed) = common.work(progress.budget()) {
                        break posed;
                    }
                    progress.yield_if_spent().await;
                },
            };
            match (posed, answers.response_to(&task)) {
                (Ok(posed), Some(response)) => posed.grade(response, &progress).await,
                _ => Outcome::Unjudged.into(),
            }
        })
    }
}

impl Grader {
    /// Takes up what is new. A task that was edited is judged again, and the others are not.
    /// `hand_ins` are in the order of their ids.
    pub(crate) fn follow(&mut self, set: &TaskSet, hand_ins: &[&HandIn]) {
        let is_here = |id: &HandInId| hand_ins.binary_search_by_key(id, |it| it.id).is_ok();
        self.columns.retain(|&id, column| set.task(id) == Some(&column.task));
        self.columns.values_mut().for_each(|column| column.grades.retain(|id, _| is_here(id)));
        for queue in [&mut self.fresh, &mut self.slow] {
            queue.retain(|it| self.columns.contains_key(&it.task) && is_here(&it.hand_in));
        }
        for task in &set.tasks {
            let column = self.columns.entry(task.id).or_insert_with(|| Column::new(task));
            for hand_in in hand_ins {
                if column.grades.contains_key(&hand_in.id) {
                    continue;
                }
                let outcome = column.plain_outcome(hand_in);
                column.grades.insert(hand_in.id, outcome.map(Grade::from));
                self.fresh.extend(outcome.is_none().then(|| Pending {
                    task: task.id,
                    hand_in: hand_in.id,
                    answers: hand_in.answers.clone(),
                    job: None,
                    spent: Duration::ZERO,
                }));
            }
        }
    }

    /// Counts the answers that are yet to be judged.
    pub(crate) fn left(&self) -> usize {
        self.fresh.len() + self.slow.len()
    }

    /// Even a spent budget buys some work.
    pub(crate) fn work(&mut self, budget: Budget) {
        loop {
            let is_fresh = !self.fresh.is_empty();
            let Some(mut next) = self.fresh.pop_front().or_else(|| self.slow.pop_front()) else {
                return;
            };
            let column = self.columns.get_mut(&next.task).expect("its answers go with a column");
            let job = next.job.get_or_insert_with(|| column.job(next.answers.clone()));
            let started = Instant::now();
            let grade = job.work(budget.at_most(FIRST_TURN));
            next.spent += started.elapsed();
            match grade {
                Some(grade) => _ = column.grades.insert(next.hand_in, Some(grade)),
                None if !is_fresh => {
                    self.slow.insert(self.slow.len().min(MOST_SLOW_AT_ONCE - 1), next)
                }
                None if next.spent < FIRST_TURN => self.fresh.push_front(next),
                None => {
                    next.job.take_if(|_| self.slow.len() >= MOST_SLOW_AT_ONCE);
                    self.slow.push_back(next);
                }
            }
            if budget.is_spent() {
                return;
            }
        }
    }

    pub(super) fn grade(&self, task: &Task, hand_in: HandInId) -> Option<&Grade> {
        self.columns.get(&task.id)?.grades.get(&hand_in)?.as_ref()
    }

    /// Returns the task as every pupil got it, unless it varies.
    pub(super) fn common(&self, task: &Task) -> Option<Arc<PosedTask>> {
        self.columns.get(&task.id)?.common.as_ref()?.result()?.ok()
    }
}
