//! Decides whether a claim about some cells is true, by running them on the infinite plane.

use std::collections::{BTreeMap, BTreeSet};

use vivarium::engine::{Engine, EngineChoice, Resources, Snapshot};
use vivarium::find::{self, Finder, Proof, Question, Request, Want};
use vivarium::library::{Claim, Entry, Gate};
use vivarium::pattern::{Pattern, Point, Transform};
use vivarium::rule::{Rule, Setup};
use vivarium::task::Budget;

use crate::machine_proofs::Machine;
use crate::support::{cells_at, entry};

/// By this generation the slowest trail, the puffer train's, has found its rhythm.
const STEADY: u64 = 8000;
/// Time enough for any collision, and a multiple of the period of everything that takes part.
const AFTERWARDS: u64 = 480;
/// The period of the guns in a gate, and a multiple of that of the rings in a wire gate.
const GATE_PERIOD: u64 = 30;

/// Cells to the right, and down.
pub type Step = (i64, i64);

pub fn holds(claim: &Claim, cells: &Pattern, rule: Rule) -> bool {
    let subject = Subject { cells: cells.clone(), rule: rule.clone() };
    let machine = || Machine { cells: cells.clone().centred(), rule: subject.rule.clone() };
    match *claim {
        Claim::Period(period) => subject.first_return(period) == Some((period, Point::ORIGIN)),
        Claim::Ship { period, shift: (x, y) } => {
            (x, y) != (0, 0) && subject.first_return(period) == Some((period, Point::new(x, y)))
        }
        Claim::Gun { period, ships } => {
            subject.works_in_laps(period, (0, 0))
                && ships_per_lap(cells, rule, period, (0, 0)) == Some(ships)
        }
        Claim::Puffer { period, shift, gain } => {
            subject.works_in_laps(period, shift) && subject.steady_gain(period) == Some(gain)
        }
        Claim::Grows { period, gain } => {
            subject.steady_gain(period) == Some(gain)
                && longest_parts(period).all(|part| subject.steady_gain(part).is_none())
        }
        Claim::Quadratic => {
            // Differences, so that the size of the machine itself does not count.
            let counts = subject.populations([1024, 2048, 4096, 8192]).map(|count| count as f64);
            counts.windows(3).all(|at| (3.3..4.5).contains(&((at[2] - at[1]) / (at[1] - at[0]))))
        }
        Claim::Settles(lifespan) => {
            let before = Subject { cells: subject.at(lifespan - 1), rule: rule.clone() };
            !before.has_settled() && Subject { cells: before.at(1), rule }.has_settled()
        }
        Claim::Vanishes(lifespan) => {
            !subject.at(lifespan - 1).is_empty() && subject.at(lifespan).is_empty()
        }
        Claim::Eats { glider_at } => {
            let meal = glider_at.map(|(x, y)| moved(&entry("glider").cells, (x, y), 1));
            let fed = Subject { cells: joined(meal.iter().chain([cells])), rule: rule.clone() };
            let (gliders, eater) = gliders_and_rest(&fed.cells);
            !gliders.is_empty()
                && holds(&Claim::Period(1), &eater, rule)
                && fed.at(AFTERWARDS) == eater
        }
        Claim::Reflects(degrees) => subject.turn() == Some(degrees),
        Claim::Builds { gliders, ref target } => {
            subject.incoming_gliders() == Some(gliders) && subject.becomes(entry(target))
        }
        Claim::Copies { count, after } => subject.copies_at(after) == Some(count),
        Claim::Gate(ref gate) => every_input(gate).all(|inputs| subject.answers(gate, &inputs)),
        Claim::NoParent => subject.has_no_parent(),
        Claim::Primes => subject.lists_the_primes(),
        Claim::Diode { through, blocked } => machine().has_diodes(through, blocked),
        Claim::Clock { period, at } => machine().beats(period, at),
        Claim::Pulser { ref train, at } => machine().sends(train, at),
        Claim::Writes { ref figure, at, after } => machine().writes(figure, at, after),
        Claim::ReadsTape { ref tape, row, after } => machine().reads(tape, row, after),
        Claim::Daughter(after) => machine().first_daughter(after) == Some(after),
        Claim::Highway { from, period, shift } => machine().builds_highway(from, period, shift),
    }
}

/// How many ships a gun or a rake adds in a lap, if it leaves nothing else.
pub fn ships_per_lap(cells: &Pattern, rule: Rule, period: u64, shift: Step) -> Option<u64> {
    let mut engine = on_the_plane(cells, rule.clone());
    let mut ships_after = |laps: u64| {
        let near = moved(cells, shift, laps).bounds()?.padded(20);
        let mut far = objects(&cells_at(&mut *engine, laps * period), 2);
        far.retain(|object| !object.cells().any(|cell| near.contains(cell)));
        let count = far.len() as u64;
        far.into_iter()
            .all(|cells| Subject { cells, rule: rule.clone() }.heading().is_some())
            .then_some(count)
    };
    let laps = AFTERWARDS.div_ceil(period);
    let earlier = ships_after(laps)?;
    ships_after(laps + 1)?.checked_sub(earlier)
}

pub fn every_input(gate: &Gate) -> impl Iterator<Item = Vec<bool>> {
    let count = gate.switches().len();
    (0..1 << count).map(move |row| (0..count).rev().map(|bit| row >> bit & 1 == 1).collect())
}

pub fn on_the_plane(cells: &Pattern, rule: Rule) -> Box<dyn Engine> {
    Snapshot::new(Setup { rule, grid: None }, cells.clone()).start(Default::default())
}

struct Subject {
    cells: Pattern,
    rule: Rule,
}

impl Subject {
    fn start(&self) -> Box<dyn Engine> {
        on_the_plane(&self.cells, self.rule.clone())
    }

    fn at(&self, generation: u64) -> Pattern {
        cells_at(&mut *self.start(), generation)
    }

    fn populations<const N: usize>(&self, generations: [u64; N]) -> [u64; N] {
        let mut engine = self.start();
        engine.set_resources(Resources { choice: EngineChoice::HashLife, ..Resources::default() });
        generations.map(|generation| {
            engine.advance_to(generation, Budget::UNLIMITED).unwrap();
            engine.population() as u64
        })
    }

    /// The first generation up to `limit` with the same shape, and how far it has moved.
    fn first_return(&self, limit: u64) -> Option<(u64, Point)> {
        let (mut engine, corner) = (self.start(), self.cells.bounds()?.corner());
        (1..=limit).find_map(|generation| {
            let cells = cells_at(&mut *engine, generation);
            let shift = cells.bounds()?.corner() - corner;
            (cells == self.cells.clone().moved(shift)).then_some((generation, shift))
        })
    }

    /// The cells outside its box may end as they like, so no board at all turns into it.
    fn has_no_parent(&self) -> bool {
        let (target, area) = (self.cells.clone(), self.cells.bounds().unwrap());
        let question = Question::Parent { target, area, generations: 1, margin: 1, is_loose: true };
        let setup = Setup { rule: self.rule.clone(), grid: None };
        let mut finder = Finder::new(Request { setup, question, seed: 0, generation: 0 }).unwrap();
        matches!(finder.next(Want::Another, &|| false), find::Outcome::None(Proof::GardenOfEden))
    }

    /// The step of a small, quick ship.
    fn heading(&self) -> Option<Step> {
        self.first_return(4).map(|(_, by)| (by.x, by.y)).filter(|&step| step != (0, 0))
    }

    /// What every lap adds to the population in the long run, if that is always the same.
    fn steady_gain(&self, period: u64) -> Option<u64> {
        let first = STEADY.div_ceil(period);
        let counts: [u64; 16] =
            self.populations(std::array::from_fn(|lap| (first + lap as u64) * period));
        let gain = counts[1].checked_sub(counts[0]).filter(|&gain| gain > 0)?;
        counts.windows(2).all(|pair| pair[1] == pair[0] + gain).then_some(gain)
    }

    /// Whether each lap brings all its cells back and adds as many more, and no shorter lap does.
    fn works_in_laps(&self, period: u64, (x, y): Step) -> bool {
        let works = |part: u64| {
            let parts = (period / part) as i64;
            let mut engine = self.start();
            let is_back = |laps: u64| {
                engine.advance_to(laps * part, Budget::UNLIMITED).unwrap();
                let expected = moved(&self.cells, (x / parts, y / parts), laps);
                expected.states().all(|(cell, state)| engine.state(cell) == state)
            };
            [1, 2, 3, 10].into_iter().all(is_back) && self.steady_gain(part).is_some()
        };
        works(period) && !longest_parts(period).any(works)
    }

    /// Whether it is only gliders that never hit anything, and debris of period 1, 2 or 3.
    fn has_settled(&self) -> bool {
        let (gliders, debris) = gliders_and_rest(&self.cells);
        let mut engine = self.start();
        [12, 4 * AFTERWARDS].into_iter().all(|later| {
            let flown: Vec<_> =
                gliders.iter().map(|(glider, step)| moved(glider, *step, later / 4)).collect();
            cells_at(&mut *engine, later) == joined(flown.iter().chain([&debris]))
        })
    }

    /// The angle through which its one glider is turned, if the rest recovers.
    fn turn(&self) -> Option<u64> {
        let (before, mirror) = gliders_and_rest(&self.cells);
        let (after, left) = gliders_and_rest(&self.at(AFTERWARDS));
        let ([(_, from)], [(_, to)]) = (&before[..], &after[..]) else { return None };
        (left == mirror).then(|| 90 * (u64::from(from.0 != to.0) + u64::from(from.1 != to.1)))
    }

    /// How many gliders it is, if it is nothing else and they could have come from far away.
    fn incoming_gliders(&self) -> Option<u64> {
        let (gliders, _) = gliders_and_rest(&self.cells);
        let far: Vec<_> =
            gliders.iter().map(|(cells, (x, y))| moved(cells, (-x, -y), 100)).collect();
        let arrived = Self { cells: joined(&far), rule: self.rule.clone() }.at(400);
        (arrived == self.cells).then_some(gliders.len() as u64)
    }

    /// Whether some generation is exactly one of `target`'s first thirty, facing any way.
    /// A gun need only fire as `target` does, since its blocks have a choice of places.
    fn becomes(&self, target: &Entry) -> bool {
        if let Claim::Gun { .. } = target.claim {
            return holds(&target.claim, &self.at(AFTERWARDS / 4), self.rule.clone());
        }
        let (mut engine, mut shapes) = (on_the_plane(&target.cells, self.rule.clone()), Vec::new());
        for generation in 0..30 {
            let mut shape = cells_at(&mut *engine, generation);
            for _ in 0..4 {
                shape = Transform::RotateClockwise.apply(&shape, false);
                shapes.extend([Transform::FlipLeftRight.apply(&shape, false), shape.clone()]);
            }
        }
        let mut engine = self.start();
        (0..AFTERWARDS).any(|at| shapes.contains(&cells_at(&mut *engine, at).centred()))
    }

    /// Into how many copies of itself that generation divides.
    fn copies_at(&self, generation: u64) -> Option<u64> {
        let mut left: BTreeSet<_> = self.at(generation).cells().collect();
        let (first, mut copies) = (self.cells.cells().min()?, 0);
        while let Some(&corner) = left.first() {
            if !self.cells.cells().all(|cell| left.remove(&(cell - first + corner))) {
                return None;
            }
            copies += 1;
        }
        Some(copies)
    }

    /// Whether the output is right in every generation of a cycle that goes on for ever.
    fn answers(&self, gate: &Gate, inputs: &[bool]) -> bool {
        let cells = gate.switched(&self.cells.clone().centred(), inputs);
        let mut engine = on_the_plane(&cells, self.rule.clone());
        let is_right = (gate.ready..=AFTERWARDS + GATE_PERIOD).all(|at| {
            engine.advance_to(at, Budget::UNLIMITED).unwrap();
            gate.output(|cell| engine.state(cell)) == gate.answer(inputs)
        });
        is_right && engine.cells() == Self { cells, rule: self.rule.clone() }.at(AFTERWARDS)
    }

    /// The ships that have left to the west are 60 cells apart for each whole number, from 2.
    fn lists_the_primes(&self) -> bool {
        let escaped: Pattern = self.at(12_200).cells().filter(|cell| cell.x < 0).collect();
        let mut places: Vec<_> =
            objects(&escaped, 2).iter().filter_map(|ship| Some(ship.bounds()?.x)).collect();
        places.sort_unstable();
        let gaps = places.iter().map(|x| x.abs_diff(places[0]));
        gaps.eq(primes_below(100).map(|prime| 60 * (prime - 2)))
    }
}

fn primes_below(limit: u64) -> impl Iterator<Item = u64> {
    (2..limit).filter(|&number| !(2..number).any(|by| number.is_multiple_of(by)))
}

/// Any shorter period would divide one of these.
pub fn longest_parts(period: u64) -> impl Iterator<Item = u64> {
    let factors = primes_below(period + 1).filter(move |&prime| period.is_multiple_of(prime));
    factors.map(move |prime| period / prime)
}

fn moved(cells: &Pattern, (x, y): Step, times: u64) -> Pattern {
    cells.clone().moved(Point::new(x * times as i64, y * times as i64))
}

fn joined<'a>(parts: impl IntoIterator<Item = &'a Pattern>) -> Pattern {
    parts.into_iter().flat_map(Pattern::states).collect()
}

/// Groups of cells, each within `reach` of another in its group.
pub fn objects(cells: &Pattern, reach: i64) -> Vec<Pattern> {
    let mut left: BTreeMap<_, _> = cells.states().collect();
    let around = || (-reach..=reach).flat_map(|y| (-reach..=reach).map(move |x| Point::new(x, y)));
    let mut objects = Vec::new();
    while let Some(first) = left.pop_first() {
        let (mut object, mut frontier) = (Vec::new(), vec![first]);
        while let Some((cell, state)) = frontier.pop() {
            frontier.extend(around().filter_map(|step| left.remove_entry(&(cell + step))));
            object.push((cell, state));
        }
        objects.push(object.into_iter().collect());
    }
    objects
}

/// Life's gliders, each with its step, and all the other cells.
fn gliders_and_rest(cells: &Pattern) -> (Vec<(Pattern, Step)>, Pattern) {
    let (mut gliders, mut rest) = (Vec::new(), Vec::new());
    for cells in objects(cells, 1) {
        let object = Subject { cells, rule: Rule::life() };
        match (object.cells.population() == 5).then(|| object.heading()).flatten() {
            Some(step) => gliders.push((object.cells, step)),
            None => rest.push(object.cells),
        }
    }
    (gliders, joined(&rest))
}
