//! `find` against brute force, under random rules and on random boards that are small enough.

use std::collections::BTreeSet;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use vivarium::engine::{Reference, Snapshot};
use vivarium::find::{Finder, Outcome, Proof, Question, Request, Symmetry, Want};
use vivarium::pattern::{Pattern, Point, Rect, surface};
use vivarium::rule::Setup;

use crate::support::{cells_at, setup};

type Random = Xoshiro256PlusPlus;
/// A set of a world's cells, with a bit for each.
type Cells = u128;

const MOST_FREE_CELLS: u32 = 12;
const FINDS_LISTED: usize = 5;

/// A board of up to 11 × 11 cells. The plane is one whose edges nothing reaches.
struct World {
    name: String,
    setup: Setup,
    generation: u64,
    bounds: Rect,
    places: Vec<Point>,
    /// Holds the nine cells that each cell sees, and all of them together.
    squares: Vec<([Cells; 9], Cells)>,
    tables: [Vec<bool>; 2],
}

fn points(area: Rect) -> impl Iterator<Item = Point> {
    (area.y..area.bottom()).flat_map(move |y| (area.x..area.right()).map(move |x| Point::new(x, y)))
}

fn subsets(all: Cells) -> impl Iterator<Item = Cells> {
    std::iter::successors(Some(all), move |&last| (last != 0).then(|| (last - 1) & all))
}

fn any_rule(random: &mut Random) -> String {
    let kind = random.random_range(0..10);
    let mut counts = |most: u32, rare: u32| -> String {
        let is_in = |&count: &u32| random.random_bool(if count < rare { 0.15 } else { 0.45 });
        (0..=most).filter(is_in).map(|count| count.to_string()).collect()
    };
    match kind {
        0 => "B3/S23".into(),
        1..=3 => format!("B{}/S{}", counts(8, 2), counts(8, 0)),
        4 => format!("B{}/S{}H", counts(6, 2), counts(6, 0)),
        5 => format!("B{}/S{}V", counts(4, 2), counts(4, 0)),
        6 => format!("B2{}3/S{}", ["a", "ce", "-a", "in"][counts(2, 0).len()], counts(8, 0)),
        7 => format!("B0{}/S{}", counts(8, 0).replace('0', ""), counts(8, 0)),
        _ => {
            // Few cells give few births, or nearly everything would explode.
            let mut lives =
                |square: u32| random.random_bool(if square.count_ones() < 2 { 0.08 } else { 0.35 });
            let digits = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
            let digit = |first: u32| {
                let bits = (6 * first..6 * first + 6).map(|square| square < 512 && lives(square));
                char::from(digits[bits.fold(0, |sum, bit| 2 * sum + usize::from(bit))])
            };
            format!("MAP{}", (0..86).map(digit).collect::<String>())
        }
    }
}

impl World {
    fn any(random: &mut Random) -> Self {
        let boards = [
            "", "", "", "", "", ":T3,4", ":T4,3", ":T2,5", ":T1,6", ":T6,6", ":T11,11", ":P3,4",
            ":P4,3", ":P5,5", ":T4+1,3", ":K4*,3", ":K3,4*+1", ":C4,3", ":S3",
        ];
        let name = any_rule(random) + boards[random.random_range(0..boards.len())];
        let (setup, generation) = (setup(&name), random.random_range(0..2));
        let bounds = setup.grid.map_or(Rect::centred(11, 11), Rect::from);
        // One step of all 512 squares, side by side, gives the table.
        let tables = [generation, generation + 1].map(|generation| {
            let square = |bits: i64| {
                let live = (0..9).filter(move |place| bits >> (8 - place) & 1 == 1);
                live.map(move |place| Point::new(3 * bits + place % 3, place / 3))
            };
            let cells = Pattern::from_iter((0..512).flat_map(square)).into();
            let start =
                Snapshot { setup: Setup { grid: None, ..setup.clone() }, generation, cells };
            let after: BTreeSet<_> =
                cells_at(&mut Reference::new(&start), generation + 1).cells().collect();
            (0..512).map(|bits| after.contains(&Point::new(3 * bits + 1, 1))).collect()
        });
        let places = points(bounds).collect();
        let mut world = Self { name, setup, generation, bounds, places, squares: vec![], tables };
        world.squares = Vec::from_iter(world.places.iter().map(|&cell| {
            let seen = |place: usize| {
                world.seen(cell + Point::new(place as i64 % 3 - 1, place as i64 / 3 - 1))
            };
            (std::array::from_fn(seen), (0..9).fold(0, |all, place| all | seen(place)))
        }));
        world
    }

    fn bit(&self, cell: Point) -> Cells {
        let Point { x, y } = cell - self.bounds.corner();
        if self.bounds.contains(cell) { 1 << (y * self.bounds.width as i64 + x) } else { 0 }
    }

    fn seen(&self, place: Point) -> Cells {
        let cell = self.setup.grid.map_or(Some(place), |grid| surface::cell_at(grid, place));
        cell.map_or(0, |cell| self.bit(cell))
    }

    fn bits(&self, cells: impl Iterator<Item = Point>) -> Cells {
        cells.fold(0, |all, cell| all | self.bit(cell))
    }

    fn points(&self, mut cells: Cells) -> impl Iterator<Item = Point> {
        std::iter::from_fn(move || {
            let index = (cells != 0).then(|| cells.trailing_zeros())?;
            cells &= cells - 1;
            Some(self.places[index as usize])
        })
    }

    fn grown(&self, cells: Cells, margin: u32) -> Cells {
        (0..margin).fold(cells, |cells, _| {
            self.points(cells)
                .fold(0, |all, cell| all | self.squares[self.bit(cell).ilog2() as usize].1)
        })
    }

    fn step(&self, cells: Cells, step: usize) -> Cells {
        let mut next = 0;
        for (index, (square, all)) in self.squares.iter().enumerate() {
            if cells & all != 0 {
                let mut bits = 0;
                for seen in square {
                    bits = 2 * bits + (cells & seen != 0) as usize;
                }
                next |= (self.tables[step % 2][bits] as Cells) << index;
            }
        }
        next
    }

    fn after(&self, cells: Cells, generations: u32) -> Cells {
        (0..generations as usize).fold(cells, |cells, step| self.step(cells, step))
    }

    fn is_torus(&self) -> bool {
        self.name.contains(":T")
    }

    fn moved(&self, cells: Cells, shift: Point) -> Option<Cells> {
        self.points(cells).try_fold(0, |all, cell| {
            let to = if self.is_torus() { self.seen(cell + shift) } else { self.bit(cell + shift) };
            (to != 0).then_some(all | to)
        })
    }

    /// Picks an area and a margin that together have few cells. On the plane they are in the middle.
    fn any_area(&self, random: &mut Random, widest_margin: u32) -> (Rect, u32) {
        let longest = if self.setup.grid.is_some() { 6 } else { 4 };
        loop {
            let [width, height] = [(); 2].map(|()| random.random_range(1..=longest));
            let mut area = Rect::centred(width, height);
            if self.setup.grid.is_some() {
                area.x = random.random_range(self.bounds.x..self.bounds.right());
                area.y = random.random_range(self.bounds.y..self.bounds.bottom());
            }
            let margin = random.random_range(0..=widest_margin);
            let free = self.grown(self.bits(points(area)), margin).count_ones();
            if self.bounds.encloses(area) && (6..=MOST_FREE_CELLS).contains(&free) {
                return (area, margin);
            }
        }
    }

    fn finder(&self, question: &Question, seed: u64) -> Finder {
        let (setup, generation) = (self.setup.clone(), self.generation);
        Finder::new(Request { setup, generation, question: question.clone(), seed }).unwrap()
    }

    /// Asks for a few finds, and for the smallest. Returns the proof if there is none. Each find
    /// must be among the answers, and must stand for those that `copies` gives.
    fn check(
        &self,
        question: &Question,
        answers: &[Cells],
        copies: impl Fn(Cells) -> Vec<Cells>,
    ) -> Option<Proof> {
        let case = format!("{} at {}: {question:?}", self.name, self.generation);
        let (mut finder, mut found) = (self.finder(question, answers.len() as u64 % 2), Vec::new());
        let least = answers.iter().map(|cells| cells.count_ones()).min();
        let next = |finder: &mut Finder, want| match finder.next(want, &|| false) {
            Outcome::Found(find) => {
                let cells = self.bits(find.cells.cells());
                assert!(answers.contains(&cells), "{case}");
                assert!(!find.is_smallest || Some(cells.count_ones()) == least, "{case}");
                Ok(cells)
            }
            Outcome::None(proof) => Err(proof),
            Outcome::Unknown => panic!("{case}"),
        };
        while found.len() < FINDS_LISTED {
            match next(&mut finder, Want::Another) {
                Ok(cells) if found.contains(&cells) => panic!("{case}"),
                Ok(cells) => found.push(cells),
                Err(proof) if answers.is_empty() => return Some(proof),
                Err(proof) => {
                    assert_eq!(proof, Proof::NoOther, "{case}");
                    let shown: Vec<_> = found.iter().flat_map(|&cells| copies(cells)).collect();
                    let is_shown = |&it: &Cells| copies(it).iter().any(|copy| shown.contains(copy));
                    assert!(answers.iter().all(is_shown), "{case}");
                    break;
                }
            }
        }
        // The smallest may be a copy that was passed over on the way.
        found.extend(std::iter::from_fn(|| next(&mut finder, Want::Smaller).ok()));
        assert_eq!(found.iter().map(|cells| cells.count_ones()).min(), least, "{case}");
        let mut finder = self.finder(question, 7);
        let mut last = next(&mut finder, Want::Another).unwrap();
        while let Ok(cells) = next(&mut finder, Want::Smaller) {
            assert!(cells.count_ones() < last.count_ones(), "{case}");
            last = cells;
        }
        assert_eq!(Some(last.count_ones()), least, "{case}");
        None
    }
}

/// Runs seeded cases, of which a good part must have an answer and a good part none.
fn for_random_worlds(
    seed: u64,
    worlds: usize,
    case: impl Fn(&World, &mut Random) -> Vec<Option<Proof>>,
) -> Vec<Option<Proof>> {
    let mut random = Random::seed_from_u64(seed);
    let proofs: Vec<_> =
        (0..worlds).flat_map(|_| case(&World::any(&mut random), &mut random)).collect();
    let found = proofs.iter().filter(|proof| proof.is_none()).count();
    assert!(found >= 20 && proofs.len() - found >= 20, "{found} of {}", proofs.len());
    proofs
}

#[test]
fn parents_agree_with_brute_force() {
    let proofs = for_random_worlds(1, 40, |world, random| {
        let ((area, margin), generations) = (world.any_area(random, 2), random.random_range(1..=3));
        let (inside, whole) = (world.bits(points(area)), world.bits(points(world.bounds)));
        let starts = subsets(world.grown(inside, margin));
        let runs: Vec<_> = starts.map(|cells| (cells, world.after(cells, generations))).collect();
        let mut ask = |is_loose: bool, is_reached: bool| {
            let judged = if is_loose { inside } else { whole };
            let reached = runs.iter().map(|run| run.1 & judged).filter(|end| end & !inside == 0);
            let ends: Vec<_> = reached.collect::<BTreeSet<_>>().into_iter().collect();
            let end = if is_reached {
                ends[random.random_range(0..ends.len())]
            } else {
                random.random::<Cells>() & inside
            };
            let answers: Vec<_> =
                runs.iter().filter(|run| run.1 & judged == end).map(|run| run.0).collect();
            let target = world.points(end).collect();
            let question = Question::Parent { target, area, generations, margin, is_loose };
            // A loose search leaves dead the cells that are too far off to matter.
            let relevant = if is_loose { world.grown(inside, generations) } else { whole };
            let proof = world.check(&question, &answers, |cells| vec![cells & relevant]);
            if proof.is_some() && whole.count_ones() <= MOST_FREE_CELLS {
                let gives_it = |cells| (0..2).any(|step| world.step(cells, step) & judged == end);
                assert_eq!(
                    proof == Some(Proof::GardenOfEden),
                    !subsets(whole).any(gives_it),
                    "{}",
                    world.name
                );
            }
            proof
        };
        vec![ask(false, true), ask(false, false), ask(true, true), ask(true, false)]
    });
    assert!(
        proofs.contains(&Some(Proof::GardenOfEden)) && proofs.contains(&Some(Proof::WithinBounds))
    );
}

#[test]
fn still_lifes_agree_with_brute_force_and_are_the_smallest() {
    for_random_worlds(2, 50, |world, random| {
        let (area, margin) = world.any_area(random, 2);
        let region = world.grown(world.bits(points(area)), margin);
        let is_still = |&cells: &Cells| (0..2).all(|step| world.step(cells, step) == cells);
        let stills: Vec<_> = subsets(region).filter(is_still).collect();
        let mut ask = || {
            let corners = [area.corner(), Point::new(area.right() - 1, area.bottom() - 1)];
            let extra =
                random.random::<Cells>() & random.random::<Cells>() & world.bits(points(area));
            let drawn = world.bits(corners.into_iter()) | extra;
            let answers: Vec<_> = stills.iter().copied().filter(|it| it & drawn == drawn).collect();
            let question = Question::Still { drawing: world.points(drawn).collect(), margin };
            if let Outcome::Found(first) = world.finder(&question, 0).next(Want::Another, &|| false)
            {
                assert!(first.is_smallest);
            }
            world.check(&question, &answers, |cells| vec![cells])
        };
        vec![ask(), ask()]
    });
}

/// Returns where each turn of a symmetry takes a cell, given as its distances from the box's sides.
fn images(symmetry: Symmetry, [x, y, far_x, far_y]: [i64; 4]) -> Vec<(i64, i64)> {
    match symmetry {
        Symmetry::None => vec![],
        Symmetry::Mirror => vec![(far_x, y)],
        Symmetry::MirrorTopBottom => vec![(x, far_y)],
        Symmetry::TwoMirrors => vec![(far_x, y), (x, far_y)],
        Symmetry::HalfTurn => vec![(far_x, far_y)],
        Symmetry::QuarterTurn => vec![(far_y, x)],
        Symmetry::Diagonal => vec![(y, x)],
        Symmetry::Antidiagonal => vec![(far_y, far_x)],
        Symmetry::TwoDiagonals => vec![(y, x), (far_y, far_x)],
        Symmetry::Full => vec![(y, x), (far_x, y)],
    }
}

fn is_symmetric(world: &World, cells: Cells, area: Rect, symmetry: Symmetry) -> bool {
    world.points(cells).all(|Point { x, y }| {
        let distances = [x - area.x, y - area.y, area.right() - 1 - x, area.bottom() - 1 - y];
        let mut images = images(symmetry, distances).into_iter();
        images.all(|(x, y)| cells & world.bit(area.corner() + Point::new(x, y)) != 0)
    })
}

/// Whether a run that stays in its box for `period` generations has this least period and move.
fn has_period(world: &World, run: &[Cells], period: usize, shift: Point) -> bool {
    let repeats = |lag: usize, shift: Point| {
        (0..=2 * period - lag).all(|at| world.moved(run[at], shift) == Some(run[at + lag]))
    };
    let is_sooner = |lag: usize| {
        let (laps, corner) = ((period / lag) as i64, world.bit(Point::ORIGIN));
        let reach = if shift == Point::ORIGIN { 1 } else { 5 };
        points(Rect::centred(reach, reach)).any(|step| {
            let all = Point::new(step.x * laps, step.y * laps);
            let adds_up = all == shift
                || world.is_torus() && world.moved(corner, all) == world.moved(corner, shift);
            adds_up && repeats(lag, step)
        })
    };
    // With one table, a single repeat promises all later ones, unless a wall is in the way.
    let is_single = world.tables[0] == world.tables[1] || period.is_multiple_of(2);
    let comes_back = |shift| {
        if is_single {
            world.moved(run[0], shift) == Some(run[period])
        } else {
            repeats(period, shift)
        }
    };
    comes_back(shift)
        && (shift == Point::ORIGIN || !comes_back(Point::ORIGIN))
        && !(1..period).filter(|&lag| period.is_multiple_of(lag)).any(is_sooner)
}

#[test]
fn oscillators_and_spaceships_agree_with_brute_force() {
    let ships = std::cell::Cell::new(0);
    for_random_worlds(3, 40, |world, random| {
        let (area, _) = world.any_area(random, 0);
        let inside = world.bits(points(area));
        let mut all = Vec::new();
        for cells in subsets(inside).filter(|&cells| cells != 0) {
            let mut run = vec![cells];
            for period in 1..=4 {
                if run[period - 1] & !inside != 0 {
                    break;
                }
                run.extend((run.len() <= period).then(|| world.step(run[period - 1], period - 1)));
                if run[period].count_ones() == cells.count_ones() {
                    (run.len()..=2 * period)
                        .for_each(|at| run.push(world.step(run[at - 1], at - 1)));
                    let shifts = points(Rect::centred(3, 3))
                        .filter(|&it| has_period(world, &run, period, it));
                    all.extend(shifts.map(|shift| (period, shift, cells)));
                }
            }
        }
        // Copies have the same shape, in some phase and orientation.
        let copies = |cells: Cells| {
            let phases = (0..4).map(|generations| world.after(cells, generations));
            let turned = |(cells, turn): (Cells, usize)| {
                let cells = Pattern::from_iter(world.points(cells).map(|Point { x, y }| {
                    let [x, y] = [[x, y], [-x, y], [x, -y], [-x, -y]][turn % 4];
                    if turn < 4 { Point::new(x, y) } else { Point::new(y, x) }
                }));
                let corner = cells.bounds().map_or(Point::ORIGIN, Rect::corner);
                cells.cells().map(|it| it - corner).fold(0, |all, it| all | 1 << (11 * it.y + it.x))
            };
            phases.flat_map(|cells| (0..8).map(move |turn| (cells, turn))).map(turned).collect()
        };
        let mut asked: Vec<_> =
            all.iter().map(|it| (it.0, it.1)).collect::<BTreeSet<_>>().into_iter().collect();
        while asked.len() > 4 {
            asked.swap_remove(random.random_range(0..asked.len()));
        }
        asked.push((random.random_range(1..=4), Point::ORIGIN));
        asked.push((random.random_range(1..=4), Point::new(random.random_range(-1..=1), 1)));
        let mut ask = |(period, shift): (usize, Point), kind: usize| {
            let mut symmetry =
                if kind == 1 { Symmetry::ALL[random.random_range(1..10)] } else { Symmetry::None };
            if symmetry.needs_a_square() && area.width != area.height {
                symmetry = Symmetry::Mirror;
            }
            let [a, b, c] = [(); 3].map(|()| random.random::<Cells>());
            let fixed = if kind == 2 { a & b & inside } else { 0 };
            let answers = all.iter().filter(|it| (it.0, it.1) == (period, shift)).map(|it| it.2);
            let fits =
                |&it: &Cells| (it ^ c) & fixed == 0 && is_symmetric(world, it, area, symmetry);
            let answers: Vec<_> = answers.filter(fits).collect();
            ships.set(ships.get() + usize::from(shift != Point::ORIGIN && !answers.is_empty()));
            let [on, off] = [fixed & c, fixed & !c].map(|cells| world.points(cells).collect());
            let (period, Point { x: dx, y: dy }) = (period as u32, shift);
            world.check(
                &Question::Periodic { period, dx, dy, area, symmetry, on, off },
                &answers,
                copies,
            )
        };
        asked.into_iter().flat_map(|it| [0, 1, 2].map(|kind| ask(it, kind))).collect()
    });
    assert!(ships.get() >= 20, "{}", ships.get());
}
