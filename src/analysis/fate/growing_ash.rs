//! Takes the census of a soup that has made a gun, a puffer or something else that grows steadily.
//!
//! The board is compared with itself some periods later. The active cells come back, moved or not,
//! and so does each object that they have made, since a younger copy takes its place. The other
//! objects are the soup's own. The growth is observed, not proved.

use std::collections::BTreeSet;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::growth::Growth;
use super::prover::{MOST_CELLS, SHORTEST_WINDOW};
use super::repeat_detector::divisors;
use super::sources::{Source, TwoBoards};
use crate::analysis::course::Time;
use crate::analysis::objects::{Classifier, Patience, Piece, Separation, Species};
use crate::analysis::trajectory::Trajectory;
use crate::analysis::{Cell, cell_list};
use crate::engine::{Engine, Resources, Snapshot};
use crate::format::fingerprint;
use crate::pattern::{Point, Rect, Speed};
use crate::rule::Setup;
use crate::task::Progress;

/// The two boards are at least this many generations apart.
const SHORTEST_LAP: u64 = 2048;
/// An object may be a part of a source if it is within this many times the gap of its active cells.
const PART_GAPS: u64 = 32;
/// An object with more cells is a trail in one piece if most of them come back.
const LARGEST_PRODUCT: usize = 64;

struct SoupObject {
    species: Arc<Species>,
    path: Trajectory,
    cells: Vec<Cell>,
}

impl SoupObject {
    fn new(piece: &Piece) -> Self {
        let path = Trajectory::from(piece);
        let cells = cell_list::moved(&path.orbit.phases[0], path.origin).collect();
        Self { species: piece.part().species.clone(), path, cells }
    }

    fn population(&self, time: u64) -> u128 {
        self.path.at(time.into()).0.len() as u128
    }

    fn keeps_pace(&self, shift: Point, lap: u64) -> bool {
        let times = |Point { x, y }, factor: u64| [x, y].map(|it| it * factor as i64);
        times(self.path.orbit.shift, lap) == times(shift, self.path.orbit.period())
    }
}

/// What a source has made.
#[derive(Clone, Default)]
struct Trail {
    /// Holds the objects that last.
    species: Vec<Arc<Species>>,
    cells: Vec<Cell>,
}

/// Returns what grows, and then the other objects, unless the board does not grow steadily.
///
/// The cells are in reading order. `cycle` is a guess at a common period of all that is there.
pub(crate) async fn census_of_growth(
    cells: &[Cell],
    generation: u64,
    cycle: u64,
    classifier: &mut Classifier,
    resources: Resources,
    progress: &Progress,
) -> Option<Vec<Arc<Species>>> {
    let setup = Setup { rule: classifier.stepper.rule.clone(), grid: None };
    let gap = classifier.stepper.gap();
    // A source may come back mirrored or turned, so the lap has several cycles.
    let lap = cycle * SHORTEST_LAP.div_ceil(cycle).next_power_of_two().max(2);
    let run = GrowingRun { cells, setup, generation, lap, gap, resources, progress };
    let mut engine = run.start(&[]).await;
    engine.run_to(generation + lap, progress).await.ok()?;
    (cells.len() as u128 + 1..=MOST_CELLS as u128).contains(&engine.population()).then_some(())?;
    let later = engine.cells();
    let later = cell_list::listed(&later, &run.setup, MOST_CELLS, progress).await?;

    let mut separation = Separation::new(cells, None, generation, classifier, progress);
    separation.separate_all(Patience::Short).await;
    let is_active = |index: &usize| separation.piece_of(*index).is_none();
    let active: Vec<_> = (0..cells.len()).filter(is_active).map(|index| cells[index]).collect();
    let objects = separation.pieces().map(SoupObject::new).collect();
    run.census(&TwoBoards::new([cells, &later], gap, progress).await, &active, objects).await
}

struct GrowingRun<'a> {
    cells: &'a [Cell],
    setup: Setup,
    generation: u64,
    lap: u64,
    gap: i64,
    resources: Resources,
    progress: &'a Progress,
}

impl GrowingRun<'_> {
    /// Starts an engine on the board, without some of its cells, which are in reading order.
    async fn start(&self, without: &[Cell]) -> Box<dyn Engine> {
        self.progress.spend(4 * self.cells.len()).await;
        let cells = self.cells.iter().filter(|cell| without.binary_search(cell).is_err());
        let board = Snapshot::new(self.setup.clone(), cells.copied().collect());
        Snapshot { generation: self.generation, ..board }.start(self.resources)
    }

    async fn census(
        &self,
        boards: &TwoBoards<'_>,
        active: &[Cell],
        objects: Vec<SoupObject>,
    ) -> Option<Vec<Arc<Species>>> {
        let (sources, mut strays) = boards.sources(active).await;
        let (mut made, mut rest) = (vec![Trail::default(); sources.len()], Vec::new());
        let mut is_unsettled = false;
        'objects: for object in objects {
            let later = object.path.seen_from([0, 0], Time::from(self.lap));
            let lasts = later.is_some_and(|mut cells| cells.all(|cell| boards.has_later(cell)));
            for (source, made) in sources.iter().zip(&mut made) {
                if object.keeps_pace(source.shift, self.lap) {
                    continue;
                }
                if boards.come_back(&object.cells, source.shift).await {
                    made.species.extend(lasts.then_some(object.species));
                    made.cells.extend(object.cells);
                    continue 'objects;
                }
                let follows =
                    |&(cell, state): &Cell| boards.has_later((cell + source.shift, state));
                let (cells, size) =
                    (object.cells.iter().copied().filter(follows), object.cells.len());
                if size > LARGEST_PRODUCT && cells.clone().count() > size * 3 / 4 {
                    made.cells.extend(cells);
                    continue 'objects;
                }
            }
            is_unsettled |= !lasts;
            rest.extend(lasts.then_some(object));
        }
        // The oldest object of a close row has a younger copy too, but with a neighbour more.
        for (source, made) in sources.iter().zip(&made) {
            rest.retain(|object| {
                object.keeps_pace(source.shift, self.lap)
                    || !cell_list::moved(&object.cells, source.shift).all(|it| boards.has_later(it))
                    || !made.species.contains(&object.species)
            });
        }
        let mut found = Vec::new();
        if strays.is_empty() && made.iter().any(|made| !made.species.is_empty()) {
            (!is_unsettled).then_some(())?;
            for (source, made) in
                sources.iter().zip(made).filter(|(_, made)| !made.species.is_empty())
            {
                found.push(Arc::new(self.describe(source, &made, &mut rest).await?));
            }
        } else {
            strays.extend(sources.into_iter().flat_map(|source| source.cells));
            found.push(Arc::new(self.describe_by_population(&strays, &rest).await?));
        }
        found.extend(rest.into_iter().map(|object| object.species));
        Some(found)
    }

    /// Names a source after what it makes, and takes its own parts out of `rest`.
    async fn describe(
        &self,
        source: &Source,
        made: &Trail,
        rest: &mut Vec<SoupObject>,
    ) -> Option<Species> {
        let (speed, mut cells) = (self.speed_of(source, made).await?, source.cells.clone());
        let reach = PART_GAPS * self.gap as u64;
        for object in std::mem::take(rest) {
            let is_near = || {
                let area = Rect::square(object.cells[0].0, 1).padded(reach);
                source.cells.iter().any(|&(cell, _)| area.contains(cell))
            };
            self.progress.spend(1 + source.cells.len() / 8).await;
            if object.keeps_pace(source.shift, self.lap)
                && is_near()
                && self.needs(&object, speed.period).await?
            {
                cells.extend(object.cells);
            } else {
                rest.push(object);
            }
        }
        let name = match source.shift {
            Point::ORIGIN => "growth-gun",
            _ if made.species.iter().all(|species| species.speed.is_some()) => "growth-rake",
            _ => "growth-puffer",
        };
        let kinds: FxHashSet<_> = made.species.iter().collect();
        let kinds: BTreeSet<_> = kinds.into_iter().map(|species| species.spelling()).collect();
        let details = fingerprint(&Vec::from_iter(kinds).join(" "));
        Some(Species::growing(name, speed, &details, &cells))
    }

    /// Returns the least period of a source, and how far it moves in that.
    async fn speed_of(&self, source: &Source, made: &Trail) -> Option<Speed> {
        // The active cells alone may come back sooner than what they have just made.
        let near = cell_list::bounds(&source.cells)?.padded(PART_GAPS * self.gap as u64);
        let fresh = made.cells.iter().filter(|&&(cell, _)| near.contains(cell));
        let cells: Vec<_> = source.cells.iter().chain(fresh).copied().collect();
        let mut engine = self.start(&[]).await;
        for period in divisors(self.lap) {
            let (laps, Point { x, y }) = ((self.lap / period) as i64, source.shift);
            if period.is_multiple_of(self.setup.rule.phases()) && x % laps == 0 && y % laps == 0 {
                engine.run_to(self.generation + period, self.progress).await.ok()?;
                let shift = Point::new(x / laps, y / laps);
                let mut cells = cell_list::moved(&cells, shift);
                if cells.all(|(cell, state)| engine.state(cell) == state) {
                    return Some(Speed { period, dx: shift.x, dy: shift.y });
                }
            }
        }
        None
    }

    /// Tells whether anything else changes when an object, such as an escort, is taken away.
    async fn needs(&self, object: &SoupObject, period: u64) -> Option<bool> {
        let (mut with, mut without) = (self.start(&[]).await, self.start(&object.cells).await);
        // A fault takes a while to show in the population.
        for time in [period, 2 * period, 2 * period + SHORTEST_WINDOW] {
            for engine in [&mut with, &mut without] {
                engine.run_to(self.generation + time, self.progress).await.ok()?;
            }
            if with.population() != without.population() + object.population(time) {
                return Some(true);
            }
        }
        Some(false)
    }

    /// Describes a growth that has no source apart from what it makes, such as a lengthening line,
    /// by the period and the gain of its population.
    async fn describe_by_population(&self, cells: &[Cell], rest: &[SoupObject]) -> Option<Species> {
        let (mut engine, mut populations) = (self.start(&[]).await, Vec::new());
        for time in 0..=2 * self.lap {
            engine.run_to(self.generation + time, self.progress).await.ok()?;
            let others = rest.iter().map(|object| object.population(time)).sum();
            populations.push(engine.population().checked_sub(others)?);
            self.progress.spend(rest.len() + self.cells.len() / 64 + 16).await;
        }
        let growth = Growth::observed(self.generation, &populations, self.progress).await?;
        let speed = Speed { period: growth.period(), dx: 0, dy: 0 };
        Some(Species::growing("growth-other", speed, &growth.least_gain().to_string(), cells))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::library::{Claim, Entry};
    use crate::pattern::gcd;
    use crate::task::run_until_yield;

    /// Returns the name of what grows, and the codes of the rest, of a pattern with a block and a
    /// blinker out of its way.
    fn census(entry: &Entry, period: u64, generation: u64) -> Option<(String, Vec<String>)> {
        let debris = [(0, 0), (1, 0), (0, 1), (1, 1), (9, 0), (9, 1), (9, 2)];
        let debris = debris.map(|(x, y)| (Point::new(x - 1500, y + 4000), 1));
        let cells = entry.centred_cells().states().chain(debris).collect();
        let (resources, progress) = (Resources::default(), Progress::unlimited());
        let setup = Setup { rule: entry.rule.clone(), grid: None };
        let mut engine = Snapshot::new(setup, cells).start(resources);
        run_until_yield(engine.run_to(generation, &progress)).unwrap().unwrap();
        let cells: Vec<_> = engine.cells().states().collect();
        let (cycle, classifier) =
            (period * 24 / gcd(period, 24), &mut Classifier::new(&entry.rule));
        let found = census_of_growth(&cells, generation, cycle, classifier, resources, &progress);
        let found = run_until_yield(found).unwrap()?;
        let mut rest: Vec<_> = found[1..].iter().flat_map(|it| it.apgcode.clone()).collect();
        rest.sort();
        Some((found[0].name.as_ref()?.to_string(), rest))
    }

    #[test]
    fn a_source_has_its_own_period_and_neither_its_parts_nor_what_it_makes_are_counted() {
        let mut wrong = Vec::new();
        for (id, name) in [
            ("gosper-gun", "Gun"),
            ("bi-gun", "Gun"),
            ("simkin-gun", "Gun"),
            ("p256-gun", "Gun"),
            ("mwss-gun", "Gun"),
            // Its blinkers touch, so in some phases they are one long object.
            ("blinker-puffer", "Puffer"),
            ("pufferfish", "Puffer"),
            ("block-laying-switch-engine", "Puffer"),
            ("space-rake", "Rake"),
            ("backrake", "Rake"),
            ("tubstretcher", "Growth"),
        ] {
            let entry = Entry::find(id).unwrap();
            let (Claim::Gun { period, .. } | Claim::Puffer { period, .. }) = entry.claim else {
                panic!("{id}");
            };
            let rest = vec!["xp2_7".to_owned(), "xs4_33".to_owned()];
            for generation in [1200, 1211] {
                let found = census(entry, period, generation);
                if found != Some((format!("{name}, period {period}"), rest.clone())) {
                    wrong.push(format!("{id} {generation}: {found:?}"));
                }
            }
        }
        assert!(wrong.is_empty(), "{wrong:#?}");
    }

    #[test]
    fn a_gun_whose_gliders_are_eaten_does_not_grow() {
        assert_eq!(census(Entry::find("gun-and-eater").unwrap(), 30, 1200), None);
    }
}
