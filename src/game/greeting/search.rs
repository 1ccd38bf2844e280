//! Looks for the furthest past of some words that can be found in a few seconds.

use std::time::Duration;

use super::life_on_the_plane;
use crate::find::{Outcome, Question, Request};
use crate::game::background_finder::BackgroundFinder;
use crate::pattern::Pattern;
use crate::text::Message;

/// Without a parent there is nothing to show, so a slow machine may take this long over the first.
const FIRST_TIME_LIMIT: Duration = Duration::from_secs(30);
/// Going further back ends when the searches have taken this long together.
const TIME_LIMIT: Duration = Duration::from_secs(5);
const MOST_GENERATIONS: u32 = 5;
const MARGIN: u32 = 3;

/// These cells turn into the words after this many generations.
pub(crate) struct Scatter {
    pub(crate) cells: Pattern,
    pub(crate) generations: u32,
}

pub(super) struct ScatterSearch {
    words: Pattern,
    seed: u64,
    /// At first this is the words themselves.
    best: Scatter,
    finder: BackgroundFinder,
    spent: Duration,
}

fn start_finder(
    target: &Pattern,
    generations: u32,
    seed: u64,
    time_limit: Duration,
) -> Result<BackgroundFinder, Message> {
    let area = target.bounds().ok_or("greeting-empty")?;
    let (target, margin) = (target.clone(), MARGIN);
    let question = Question::Parent { target, area, generations, margin, is_loose: false };
    Ok(BackgroundFinder::start(Request { setup: life_on_the_plane(), question, seed }, time_limit)?)
}

impl ScatterSearch {
    pub(super) fn start(words: Pattern, seed: u64) -> Result<Self, Message> {
        let finder = start_finder(&words, 1, seed, FIRST_TIME_LIMIT)?;
        let best = Scatter { cells: words.clone(), generations: 0 };
        Ok(Self { words, seed, best, finder, spent: Duration::ZERO })
    }

    pub(super) fn best(&self) -> &Scatter {
        &self.best
    }

    /// Gives the result once there is no time to go further back.
    pub(super) fn poll(&mut self) -> Option<Result<Scatter, Message>> {
        let cause = match self.finder.poll()? {
            Ok((Outcome::Found(find), time)) => {
                self.best = Scatter { cells: find.cells, generations: self.best.generations + 1 };
                self.spent += time;
                let (next, left) =
                    (self.best.generations + 1, TIME_LIMIT.saturating_sub(self.spent));
                if next <= MOST_GENERATIONS
                    && let Ok(finder) = start_finder(&self.words, next, self.seed, left)
                {
                    self.finder = finder;
                    return None;
                }
                "greeting-not-found".into()
            }
            Ok(_) => "greeting-not-found".into(),
            Err(failure) => failure.into(),
        };
        let Scatter { cells, generations } = &self.best;
        Some(if *generations > 0 {
            Ok(Scatter { cells: cells.clone(), generations: *generations })
        } else {
            Err(cause)
        })
    }
}
