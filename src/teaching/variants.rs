//! Another board of like difficulty for each pupil.
//!
//! The teacher's machine makes a pupil's board again in order to judge the answer, perhaps under a
//! later release. So all of this is part of the stored format: it rests only on SHA-256 and on the
//! rule, and not on the game's random numbers or its analysis, which may change.

use std::collections::{BTreeSet, HashMap};

use sha2::{Digest, Sha256};

use super::answers::PupilName;
use super::set::{Task, TaskKind};
use crate::engine::{Engine, Resources, Snapshot};
use crate::pattern::{Pattern, Point, Rect};
use crate::rule::States;
use crate::task::Progress;

pub(super) const MOST_CELLS: u128 = 60;
pub(super) const LONGEST_SIDE: u64 = 24;
/// Every cell is moved at first. After each round half as many are, so that a like board is found
/// even where few random ones are like the teacher's.
const ROUNDS: u32 = 4;
const TRIES_A_ROUND: u32 = 100;
const FEWEST_MOVED: usize = 2;
/// A board that takes longer to repeat has no variants.
pub(super) const LONGEST_RUN: u64 = 200;
const MOST_CELLS_IN_A_RUN: u128 = 600;

/// Two boards are alike if each of their figures is.
type Difficulty = Vec<u64>;

/// Returns `None` if no like board is found. The pupil then gets the teacher's own.
pub(super) async fn variant(task: &Task, name: &PupilName, progress: &Progress) -> Option<Pattern> {
    let given = task.board.snapshot();
    let places = places(&given)?;
    let mut engine = given.start(Resources::default());
    let wanted = difficulty(&task.kind, &mut *engine, LONGEST_RUN, progress).await?;
    let longest = (wanted[0] + slack(wanted[0]) + 2 * wanted[1]).min(LONGEST_RUN);
    let seed = Sha256::new().chain_update(task.id.to_le_bytes()).chain_update(name.key());
    let seed = seed.finalize();
    let mut draws = 0u32;
    let mut below = |count: usize| {
        draws += 1;
        let hash = Sha256::new().chain_update(seed).chain_update(draws.to_le_bytes()).finalize();
        u32::from_le_bytes([hash[0], hash[1], hash[2], hash[3]]) as usize % count
    };
    let live = Vec::from_iter(given.cells.cells());
    for attempt in 0..ROUNDS * TRIES_A_ROUND {
        let moved = (live.len() >> (attempt / TRIES_A_ROUND)).max(FEWEST_MOVED);
        let cells = scatter(&live, moved, &places, &mut below);
        if cells.clone().centred() == Pattern::clone(&given.cells).centred() {
            continue;
        }
        let candidate = Snapshot::new(given.setup.clone(), cells.clone());
        candidate.restart(&mut engine, Resources::default());
        let found = difficulty(&task.kind, &mut *engine, longest, progress).await;
        let is_like = |(&found, &wanted): (&u64, &u64)| found.abs_diff(wanted) <= slack(wanted);
        if found.is_some_and(|found| found.iter().zip(&wanted).all(is_like)) {
            return Some(cells);
        }
    }
    None
}

fn slack(figure: u64) -> u64 {
    1 + figure / 4
}

/// Whether the board is small and plain enough to look for others like it.
pub(super) fn can_vary(given: &Snapshot) -> bool {
    places(given).is_some()
}

/// Returns where a variant's cells may be: the box of the given ones, grown until half of it is free.
fn places(given: &Snapshot) -> Option<Vec<Point>> {
    let (mut area, count) = (given.cells.bounds()?, given.cells.population());
    if given.setup.rule.states() != States::Two
        || !(FEWEST_MOVED as u128..=MOST_CELLS).contains(&count)
        || area.width.max(area.height) > LONGEST_SIDE
    {
        return None;
    }
    while area.cell_count() < 2 * count || area.width.min(area.height) < 3 {
        if area.width <= area.height {
            (area.x, area.width) = (area.x - (area.width % 2) as i64, area.width + 1);
        } else {
            (area.y, area.height) = (area.y - (area.height % 2) as i64, area.height + 1);
        }
    }
    let area = area.intersection((&given.setup).into())?;
    let row = |y| (area.x..).take(area.width as usize).map(move |x| Point::new(x, y));
    Some((area.y..).take(area.height as usize).flat_map(row).collect())
}

/// Takes `moved` of the live cells off, and puts as many on free places.
fn scatter(
    live: &[Point],
    moved: usize,
    places: &[Point],
    below: &mut impl FnMut(usize) -> usize,
) -> Pattern {
    let mut cells = live.to_vec();
    for _ in 0..moved {
        cells.swap_remove(below(cells.len()));
    }
    let taken = BTreeSet::from_iter(cells.iter().copied());
    let mut free = Vec::from_iter(places.iter().copied().filter(|it| !taken.contains(it)));
    for _ in 0..moved {
        cells.push(free.swap_remove(below(free.len())));
    }
    cells.into_iter().collect()
}

/// Returns `None` for a board that would make no task of this kind.
async fn difficulty(
    kind: &TaskKind,
    engine: &mut dyn Engine,
    longest: u64,
    progress: &Progress,
) -> Option<Difficulty> {
    let TaskKind::Mark(ahead) = *kind else {
        let (since, period) = first_repeat(engine, longest, progress).await?;
        let has_answer = *kind == TaskKind::Fate || engine.population() > 0;
        return has_answer.then(|| vec![since, period]);
    };
    let (mut before, mut births, mut deaths) = (BTreeSet::from_iter(engine.cells().cells()), 0, 0);
    for _ in 0..ahead {
        let now = BTreeSet::from_iter(step(engine, progress).await?.cells());
        births += now.difference(&before).count() as u64;
        deaths += before.difference(&now).count() as u64;
        before = now;
    }
    (!before.is_empty()).then(|| vec![births, deaths, before.len() as u64])
}

/// Returns the first generation whose shape comes back, anywhere, and after how long it does.
async fn first_repeat(
    engine: &mut dyn Engine,
    longest: u64,
    progress: &Progress,
) -> Option<(u64, u64)> {
    let (mut seen, mut cells) = (HashMap::new(), engine.cells());
    for generation in 0..=longest {
        let corner = cells.bounds().map_or(Point::ORIGIN, Rect::corner);
        let shape = Vec::from_iter(cells.cells().map(|cell| cell - corner));
        if let Some(since) = seen.insert(shape, generation) {
            return Some((since, generation - since));
        }
        cells = step(engine, progress).await?;
    }
    None
}

async fn step(engine: &mut dyn Engine, progress: &Progress) -> Option<Pattern> {
    engine.run_to(engine.generation() + 1, progress).await.ok()?;
    (engine.population() <= MOST_CELLS_IN_A_RUN).then(|| engine.cells())
}
