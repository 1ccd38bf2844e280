//! Recognises library patterns that do not repeat on their own, such as guns and methuselahs.
//!
//! One is found where a part of the board equals one of its phases, margin included, cell for cell.
//! The few cells round the pointer are the key to an index, so only a few phases are compared.

use std::cmp::Reverse;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Isometry;
use crate::analysis::{Cell, SparseStepper, cell_list, window};
use crate::engine::Engine;
use crate::library::{Claim, Entry};
use crate::pattern::{Point, Rect, State};
use crate::task::{Budget, Job, Progress};

/// This much space round a pattern must match. A cell's [`surroundings`] reach as far.
const MARGIN: u64 = 3;
/// A larger pattern takes too long to compare.
const LONGEST_SIDE: u64 = 96;
/// A pattern with a longer period has too many phases to keep.
const LONGEST_PERIOD: u64 = 400;

/// The phases of one pattern.
struct Template {
    entry: &'static Entry,
    /// Covers the pattern and its margin, with the corner at the origin.
    area: Rect,
    /// Each phase lists all the cells in the area.
    phases: Vec<Vec<Cell>>,
    /// Maps a cell's [`surroundings`] to the indices of each phase and cell that has them.
    cells: FxHashMap<u64, Vec<(u32, u32)>>,
}

/// Builds its templates a slice at a time, and recognises only those that are finished.
pub struct PatternMatcher {
    /// The quickest job is last, and is done first.
    pending: Vec<Job<Template>>,
    templates: Vec<Template>,
}

impl Default for PatternMatcher {
    fn default() -> Self {
        let is_object = |it: &Entry| matches!(it.claim, Claim::Period(_) | Claim::Ship { .. });
        let sized = Entry::all().iter().filter(|entry| !is_object(entry));
        let mut sized: Vec<_> = (sized.filter_map(|entry| Some((entry, entry.cells.bounds()?))))
            .filter(|(_, bounds)| bounds.width.max(bounds.height) <= LONGEST_SIDE)
            .collect();
        sized.sort_by_cached_key(|&(entry, bounds)| {
            Reverse(entry.cells.population() * u128::from(generations_to_watch(entry, bounds)))
        });
        let job = |(entry, bounds)| Job::new(|progress| Template::of(entry, bounds, progress));
        Self { pending: sized.into_iter().map(job).collect(), templates: Vec::new() }
    }
}

impl PatternMatcher {
    /// Builds more templates, and returns whether all are finished.
    pub fn learn(&mut self, budget: Budget) -> bool {
        while let Some(template) = self.pending.last_mut().and_then(|job| job.work(budget)) {
            self.pending.pop();
            self.templates.push(template);
            if budget.is_spent() {
                break;
            }
        }
        self.pending.is_empty()
    }

    /// Returns the library pattern that `cell` is a part of.
    pub fn entry_at(&self, engine: &dyn Engine, cell: Point) -> Option<&'static Entry> {
        let setup = engine.setup();
        if !Rect::from(setup).contains(cell) {
            return None;
        }
        Isometry::of_rule(&setup.rule).into_iter().find_map(|symmetry| {
            let state_at = |offset| {
                let place = window::cell_at(setup, cell + symmetry.of(offset));
                cell_list::plain(setup.rule.states(), place.map_or(0, |place| engine.state(place)))
            };
            let key = surroundings(state_at);
            let is_it = |template: &&Template| {
                setup.rule.behaves_as(&template.entry.rule) && template.shows(key, state_at)
            };
            self.templates.iter().find(is_it).map(|template| template.entry)
        })
    }
}

/// Returns the period of a gun or a puffer whose phases are kept, and how far it moves in one.
fn cycle(entry: &Entry) -> Option<(u64, (i64, i64))> {
    let cycle = match entry.claim {
        Claim::Gun { period, .. } => (period, (0, 0)),
        Claim::Puffer { period, shift, .. } => (period, shift),
        _ => return None,
    };
    (cycle.0 <= LONGEST_PERIOD).then_some(cycle)
}

/// The area starts to repeat only once the first glider has had time to cross it.
fn generations_to_watch(entry: &Entry, bounds: Rect) -> u64 {
    let crossing = 4 * (bounds.width.max(bounds.height) + 2 * MARGIN);
    cycle(entry).map_or(1, |(period, _)| 2 * period + crossing)
}

impl Template {
    async fn of(entry: &'static Entry, bounds: Rect, progress: Progress) -> Self {
        let (stepper, first_area) = (SparseStepper::new(&entry.rule), bounds.padded(MARGIN));
        let area = first_area.at(Point::ORIGIN);
        let mut template = Self { entry, area, phases: Vec::new(), cells: FxHashMap::default() };
        let (period, (dx, dy)) = cycle(entry).unwrap_or((1, (0, 0)));
        let (mut cells, mut seen) = (Vec::from_iter(entry.cells.states()), FxHashSet::default());
        for generation in 0..generations_to_watch(entry, bounds) {
            let [x, y] =
                [dx, dy].map(|shift| (shift * generation as i64).div_euclid(period as i64));
            let moved =
                cell_list::moved(&cells, Point::ORIGIN - first_area.corner() - Point::new(x, y));
            let phase: Vec<_> = moved.filter(|&(cell, _)| area.contains(cell)).collect();
            if seen.insert(phase.clone()) {
                progress.spend(8 * phase.len()).await;
                template.add(phase);
            }
            progress.spend(stepper.cost(cells.len())).await;
            cells = stepper.step(&cells, generation);
        }
        template
    }

    fn add(&mut self, phase: Vec<Cell>) {
        let room = self.area.padded(MARGIN);
        let index_of =
            |cell: Point| ((cell.y - room.y) * room.width as i64 + cell.x - room.x) as usize;
        let mut states = vec![0; room.cell_count() as usize];
        phase.iter().for_each(|&(cell, state)| states[index_of(cell)] = state);
        for (index, &(cell, _)) in phase.iter().enumerate() {
            let key = surroundings(|offset| states[index_of(cell + offset)]);
            self.cells.entry(key).or_default().push((self.phases.len() as u32, index as u32));
        }
        self.phases.push(phase);
    }

    /// Tells whether a phase lies round the origin of `state_at`, whose surroundings are `key`.
    fn shows(&self, key: u64, state_at: impl Fn(Point) -> State) -> bool {
        self.cells.get(&key).into_iter().flatten().any(|&(phase, index)| {
            let phase = &self.phases[phase as usize];
            let state_at = |place| state_at(place - phase[index as usize].0);
            let taken = || self.area.cells().filter(|&place| state_at(place) != 0).count();
            phase.iter().all(|&(cell, state)| state_at(cell) == state) && taken() == phase.len()
        })
    }
}

/// Returns a bit for each place within the margin of a cell, which is set if it is not empty.
fn surroundings(state_at: impl Fn(Point) -> State) -> u64 {
    let offsets = Rect::square(Point::ORIGIN, 1).padded(MARGIN).cells();
    offsets.fold(0, |bits, offset| bits << 1 | u64::from(state_at(offset) != 0))
}
