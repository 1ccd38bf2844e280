//! Looks for the furthest past of some words that can be found in a few seconds.
//!
//! A strip is far easier to solve than a block, so each line has a search of its own. A line leaps
//! back one generation, then two, then three, within a narrow margin. After each leap it takes one
//! more step with a wide margin, which costs much less than a longer leap. The cells are then too
//! dense to go further.

use std::time::Duration;

use super::scatter::{Scatter, life_on_the_plane};
use crate::find::{Outcome, Question, Request};
use crate::game::background_finder::BackgroundFinder;
use crate::pattern::Pattern;
use crate::text::Message;

/// Without a parent there is nothing to show, so a slow machine may take this long over the first.
const FIRST_TIME_LIMIT: Duration = Duration::from_secs(30);
/// A line goes no further back once its searches have taken this long together.
const TIME_LIMIT: Duration = Duration::from_secs(4);
const LONGEST_LEAP: u32 = 3;
const LEAP_MARGIN: u32 = 2;
const STEP_MARGIN: u32 = 4;

pub(super) struct ScatterSearch {
    lines: Vec<Pattern>,
    searches: Vec<LineSearch>,
    /// At first this is the words themselves.
    best: Scatter,
}

struct LineSearch {
    seed: u64,
    best: Scatter,
    attempt: Attempt,
    /// It has none once it is over.
    finder: Option<BackgroundFinder>,
    spent: Duration,
}

#[derive(Clone, Copy)]
enum Attempt {
    Leap {
        generations: u32,
        margin: u32,
    },
    /// Looks for a parent of what a leap of this length has found.
    StepAfter(u32),
}

fn not_found() -> Message {
    Message::new("greeting-not-found")
}

impl ScatterSearch {
    pub(super) fn start(lines: Vec<Pattern>, seed: u64) -> Result<Self, Message> {
        let searches = lines.iter().map(|line| LineSearch::start(line, seed));
        let searches: Vec<_> = searches.collect::<Result<_, _>>()?;
        let best = best_of(&lines, &searches).ok_or_else(not_found)?;
        Ok(Self { lines, searches, best })
    }

    pub(super) fn best(&self) -> &Scatter {
        &self.best
    }

    /// Gives the result once it can go no further back.
    pub(super) fn poll(&mut self) -> Option<Result<Scatter, Message>> {
        for (search, line) in self.searches.iter_mut().zip(&self.lines) {
            if let Err(cause) = search.poll(line) {
                search.finder = None;
                if search.best.generations == 0 {
                    return Some(Err(cause));
                }
            }
        }
        if self.searches.iter().all(|it| it.best.generations > self.best.generations) {
            let Some(best) = best_of(&self.lines, &self.searches) else {
                return Some(Err(not_found()));
            };
            self.best = best;
        }
        let is_stuck =
            |it: &LineSearch| it.finder.is_none() && it.best.generations == self.best.generations;
        self.searches.iter().any(is_stuck).then(|| Ok(self.best.clone()))
    }
}

fn best_of(lines: &[Pattern], searches: &[LineSearch]) -> Option<Scatter> {
    Scatter::of_lines(lines, &Vec::from_iter(searches.iter().map(|search| &search.best)))
}

impl LineSearch {
    fn start(line: &Pattern, seed: u64) -> Result<Self, Message> {
        let attempt = Attempt::Leap { generations: 1, margin: LEAP_MARGIN };
        let best = Scatter { cells: line.clone(), generations: 0 };
        let mut search = Self { seed, best, attempt, finder: None, spent: Duration::ZERO };
        search.begin(attempt, line)?;
        Ok(search)
    }

    /// Fails if there is nothing more to try, or no time for it.
    fn begin(&mut self, attempt: Attempt, target: &Pattern) -> Result<(), Message> {
        let whole = if self.best.generations == 0 { FIRST_TIME_LIMIT } else { TIME_LIMIT };
        let left = whole.saturating_sub(self.spent);
        let (generations, margin, time_limit) = match attempt {
            Attempt::Leap { generations, margin } => (generations, margin, left),
            // An unlucky step should leave time for the next leap.
            Attempt::StepAfter(_) => (1, STEP_MARGIN, left / 2),
        };
        if left.is_zero() || generations > LONGEST_LEAP {
            return Err(not_found());
        }
        let (area, target) = (target.bounds().ok_or_else(not_found)?, target.clone());
        let question = Question::Parent { target, area, generations, margin, is_loose: false };
        let request =
            Request { setup: life_on_the_plane(), question, seed: self.seed, generation: 0 };
        (self.attempt, self.finder) =
            (attempt, Some(BackgroundFinder::start(request, time_limit)?));
        Ok(())
    }

    fn poll(&mut self, line: &Pattern) -> Result<(), Message> {
        let Some(answer) = self.finder.as_mut().and_then(BackgroundFinder::poll) else {
            return Ok(());
        };
        let (outcome, time) = answer?;
        self.spent += time;
        match (self.attempt, outcome) {
            (Attempt::Leap { generations, .. }, Outcome::Found(find)) => {
                self.keep(&find.cells, generations);
                self.begin(Attempt::StepAfter(generations), &find.cells)
            }
            (Attempt::Leap { generations, margin }, Outcome::None(_)) => {
                self.begin(Attempt::Leap { generations, margin: margin + 1 }, line)
            }
            (Attempt::Leap { .. }, Outcome::Unknown) => Err(not_found()),
            (Attempt::StepAfter(leap), outcome) => {
                if let Outcome::Found(find) = outcome {
                    self.keep(&find.cells, leap + 1);
                }
                self.begin(Attempt::Leap { generations: leap + 1, margin: LEAP_MARGIN }, line)
            }
        }
    }

    fn keep(&mut self, cells: &Pattern, generations: u32) {
        if generations > self.best.generations {
            self.best = Scatter { cells: cells.clone(), generations };
        }
    }
}
