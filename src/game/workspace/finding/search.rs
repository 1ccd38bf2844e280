//! One search on a board, from its start to its last find.

use std::time::Duration;

use super::question::{FindOptions, Plan};
use super::standing::{Proposal, Standing};
use crate::find::{Aftermath, Find, Outcome, Proof, Want};
use crate::game::background_finder::BackgroundFinder;
use crate::pattern::{Pattern, Rect};
use crate::raster::Version;

/// Groups of placements are listed without being asked for, up to this many.
const MOST_LISTED_GROUPS: usize = 30;

pub struct BoardSearch {
    pub(super) plan: Plan,
    /// A stop ends it, and going on starts another with the next seed.
    finder: Option<BackgroundFinder>,
    want: Want,
    pub status: SearchStatus,
    /// The answers since the user last asked took this long.
    spent: Duration,
    pub finds: Vec<Find>,
    /// This find is on show, in this one of its places.
    pub shown: usize,
    pub place: usize,
    pub standing: Standing,
    pub(super) proposal: Option<Proposal>,
    /// The question is about some of the board's cells, as if the others were not there.
    pub(crate) leaves_cells_out: bool,
    /// The board was at this point of its history just after a find was taken.
    pub(super) taken_at: Option<(u64, u64)>,
    /// The standing and the proposal are for this version of the board.
    pub(super) seen: Option<Version>,
}

/// Says what came of the last thing that was asked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SearchStatus {
    Busy,
    Found,
    Proved(Proof),
    OutOfTime,
    Stopped,
    Failed,
}

fn count_places(find: &Find) -> usize {
    find.group.as_ref().map_or(1, |group| group.places.len())
}

fn aftermath_of(find: &Find) -> Option<&Aftermath> {
    Some(&find.group.as_ref()?.aftermath)
}

impl BoardSearch {
    /// From here on, its clock shows whole seconds.
    pub(crate) const LONG_FROM: Duration = Duration::from_secs(3);

    pub(super) fn start(mut plan: Plan, seed: u64, time_limit: Duration) -> Self {
        plan.request.seed = seed;
        let mut search = Self {
            plan,
            finder: None,
            want: Want::Another,
            status: SearchStatus::Busy,
            spent: Duration::ZERO,
            finds: Vec::new(),
            shown: 0,
            place: 0,
            standing: Standing::Current,
            proposal: None,
            leaves_cells_out: false,
            taken_at: None,
            seen: None,
        };
        search.resume(time_limit);
        search
    }

    /// Returns the options as they were when it started.
    pub(crate) fn options(&self) -> &FindOptions {
        &self.plan.options
    }

    /// Returns the box that the question is about, without any margin.
    pub(crate) fn area(&self) -> Rect {
        self.plan.area
    }

    /// Returns the part of the board that is searched.
    pub(crate) fn bounds(&self) -> Option<Rect> {
        self.plan.bounds().intersection((&self.plan.request.setup).into())
    }

    pub(crate) fn time(&self) -> Duration {
        self.spent + self.finder.as_ref().and_then(BackgroundFinder::busy_for).unwrap_or_default()
    }

    /// Most answers come at once. A long search gets few frames, which could take half of a slow machine.
    pub(super) fn next_poll_in(&self) -> Option<Duration> {
        Some(match self.finder.as_ref()?.busy_for()? {
            time if time < BackgroundFinder::POLL_EVERY => Duration::ZERO,
            time if time < Self::LONG_FROM => BackgroundFinder::POLL_EVERY,
            _ => Duration::from_secs(1),
        })
    }

    pub fn proposal(&self) -> Option<&Proposal> {
        self.proposal.as_ref().filter(|_| self.standing == Standing::Current)
    }

    /// Returns the cells of the find that is on show.
    pub(super) fn shown_cells(&self) -> Option<&Pattern> {
        let find = self.finds.get(self.shown)?;
        let place = find.group.as_ref().and_then(|group| group.places.get(self.place));
        Some(place.map_or(&find.cells, |place| &place.cells))
    }

    fn smallest(&self) -> Option<usize> {
        (0..self.finds.len()).min_by_key(|&index| self.finds[index].cells.population())
    }

    pub(crate) fn has_another(&self) -> bool {
        self.shown + 1 < self.finds.len() || self.status != SearchStatus::Proved(Proof::NoOther)
    }

    pub(crate) fn may_have_smaller(&self) -> bool {
        !self.finds.iter().any(|find| find.is_smallest)
    }

    pub(super) fn show(&mut self, index: usize, place: usize) {
        if self.finds.get(index).is_some_and(|find| place < count_places(find)) {
            (self.shown, self.place, self.seen) = (index, place, None);
        }
    }

    pub(super) fn another(&mut self, time_limit: Duration) {
        if self.shown + 1 < self.finds.len() {
            self.show(self.shown + 1, 0);
        } else if self.has_another() {
            self.ask(Want::Another, time_limit);
        }
    }

    pub(super) fn ask(&mut self, want: Want, time_limit: Duration) {
        if self.status != SearchStatus::Busy && !self.finds.is_empty() {
            (self.want, self.spent) = (want, Duration::ZERO);
            self.resume(time_limit);
        }
    }

    pub(super) fn go_on(&mut self, time_limit: Duration) {
        if matches!(self.status, SearchStatus::OutOfTime | SearchStatus::Stopped) {
            self.resume(time_limit);
        }
    }

    fn resume(&mut self, time_limit: Duration) {
        match &mut self.finder {
            Some(finder) => finder.ask(self.want, time_limit),
            None => {
                let request = &mut self.plan.request;
                request.seed = request.seed.wrapping_add(1);
                self.finder = BackgroundFinder::start(request.clone(), time_limit).ok();
            }
        }
        self.status = if self.finder.is_some() { SearchStatus::Busy } else { SearchStatus::Failed };
    }

    pub(super) fn stop(&mut self) {
        if self.status == SearchStatus::Busy {
            (self.spent, self.finder, self.status) = (self.time(), None, SearchStatus::Stopped);
        }
    }

    pub(super) fn collect(&mut self, time_limit: Duration) {
        let Some(answer) = self.finder.as_mut().and_then(BackgroundFinder::poll) else { return };
        let Ok((outcome, time)) = answer else {
            return (self.finder, self.status) = (None, SearchStatus::Failed);
        };
        self.spent += time;
        match outcome {
            Outcome::Found(find) if find.group.is_some() => self.receive_group(find),
            Outcome::Found(find) => self.receive(find, time_limit),
            Outcome::Unknown => self.status = SearchStatus::OutOfTime,
            Outcome::None(proof) => {
                self.status = SearchStatus::Proved(proof);
                if let Some(index) = self.smallest().filter(|_| self.want == Want::Smaller) {
                    self.finds[index].is_smallest = true;
                    self.status = SearchStatus::Proved(Proof::NoneSmaller);
                    self.show(index, 0);
                }
            }
        }
    }

    /// The solver knows only of its own finds, and compares only with the last of them.
    fn receive(&mut self, find: Find, time_limit: Duration) {
        let is_smaller = |known: &Find| find.cells.population() < known.cells.population();
        let is_wanted = match self.want {
            Want::Another => self.finds.iter().all(|known| known.cells != find.cells),
            Want::Smaller => self.finds.iter().all(is_smaller),
        };
        if is_wanted {
            self.status = SearchStatus::Found;
            self.finds.push(find);
            self.show(self.finds.len() - 1, 0);
        } else {
            self.resume(time_limit);
        }
    }

    /// A group comes again if more places have joined it, or if the search has started afresh.
    fn receive_group(&mut self, find: Find) {
        let known = self.finds.iter().position(|it| aftermath_of(it) == aftermath_of(&find));
        match known {
            Some(index) if count_places(&find) > count_places(&self.finds[index]) => {
                self.finds[index] = find;
            }
            Some(_) => {}
            None => {
                self.finds.push(find);
                if self.finds.len() == 1 || self.finds.len() > MOST_LISTED_GROUPS {
                    self.show(self.finds.len() - 1, 0);
                }
            }
        }
        if known.is_some() || self.finds.len() < MOST_LISTED_GROUPS {
            // The other groups are known by now, and need no more time.
            self.resume(Duration::ZERO);
        } else {
            self.status = SearchStatus::Found;
        }
    }
}
