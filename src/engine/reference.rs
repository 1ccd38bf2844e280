use std::collections::{BTreeMap, BTreeSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use super::{Engine, Halt, Resources, Snapshot, Turnover, reference_suffixes};
use crate::pattern::{Pattern, Point, Rect, State, Viewport, surface};
use crate::rule::{Setup, States, Transition};
use crate::task::{Budget, Progress, Work};

/// A map of the cells that are not empty, stepped the plain way. Tests hold every other engine to it.
pub struct Reference {
    setup: Setup,
    generation: u64,
    live: BTreeMap<Point, State>,
    turnover: Option<Turnover>,
}

impl Reference {
    pub fn new(snapshot: &Snapshot) -> Self {
        let board = Rect::from(&snapshot.setup);
        let live = snapshot.cells.states().filter(|&(cell, _)| board.contains(cell)).collect();
        Self {
            setup: snapshot.setup.clone(),
            generation: snapshot.generation,
            live,
            turnover: None,
        }
    }

    /// Returns the offsets of a cell's neighbourhood, including the cell itself, in reading order.
    fn offsets(&self) -> Vec<Point> {
        match self.setup.rule.transition() {
            Transition::Range1(_) | Transition::Table(_) => {
                (0..9).map(|index| Point::new(index % 3 - 1, index / 3 - 1)).collect()
            }
            Transition::Larger(larger) => {
                let row = |y: i32| larger.offsets().map(move |x| (x, y));
                let is_read = |&(x, y): &(i32, i32)| (x, y) == (0, 0) || larger.weight(x, y) != 0;
                let offsets = larger.offsets().flat_map(row).filter(is_read);
                offsets.map(|(x, y)| Point::new(x.into(), y.into())).collect()
            }
        }
    }

    fn cell_at(&self, place: Point) -> Option<Point> {
        let cell = self.setup.grid.map_or(Some(place), |grid| surface::cell_at(grid, place));
        cell.filter(|&cell| Rect::PLANE.contains(cell))
    }

    fn step(&mut self) {
        let (offsets, rule) = (self.offsets(), &self.setup.rule);
        let (states, table) =
            (rule.states(), rule.range1().map(|near| near.table.at_generation(self.generation)));
        let round = |cell: Point| offsets.iter().map(move |&offset| cell + offset);
        let next_state = |cell: Point| {
            let seen =
                round(cell).map(|place| self.cell_at(place).map_or(0, |cell| self.state(cell)));
            let seen: Vec<State> = seen.collect();
            let (state, mask) = (self.state(cell), rule.neighbour_mask().unwrap_or(0));
            let alive = states.is_alive(state);
            let is_near = |(index, _): &(usize, &State)| mask >> (8 - index) & 1 == 1;
            let near: Vec<State> =
                seen.iter().take(9).enumerate().filter(is_near).map(|(_, &state)| state).collect();
            let lives_if = |is_alive: &dyn Fn(State) -> bool| {
                let square = seen.iter().fold(0, |bits, &it| bits << 1 | usize::from(is_alive(it)));
                table.is_some_and(|table| table.next(square))
            };
            let lives = match (rule.transition(), states) {
                (_, States::Super) => {
                    return reference_suffixes::next_super(state, &near, &lives_if);
                }
                (_, States::Investigator) => {
                    return reference_suffixes::next_investigator(state, &near, &lives_if);
                }
                (Transition::Range1(_), _) => lives_if(&|state| states.is_alive(state)),
                (Transition::Larger(larger), _) => {
                    let weigh = |(offset, &state): (&Point, &State)| {
                        larger.weight(offset.x as i32, offset.y as i32) * larger.state_weight(state)
                    };
                    let total = offsets.iter().zip(&seen).map(weigh).sum();
                    larger.next(alive, larger.count_of(total, alive))
                }
                (Transition::Table(table), _) => {
                    return table.next(std::array::from_fn(|at| seen[at]));
                }
            };
            let is_by_a_wall = states == States::History && near.contains(&States::WALL);
            states.next(state, lives && !(alive && is_by_a_wall))
        };
        // In a lopsided neighbourhood, the cells that see a cell are not those that it sees.
        let places = self.live.keys().flat_map(|&cell| offsets.iter().map(move |&it| cell - it));
        let mut candidates: BTreeSet<Point> =
            places.filter_map(|place| self.cell_at(place)).collect();
        if self.setup.is_filled_by_a_table() {
            let board = Rect::from(&self.setup);
            let row = |y| (board.x..board.right()).map(move |x| Point::new(x, y));
            candidates.extend((board.y..board.bottom()).flat_map(row));
        }
        let next = candidates.into_iter().map(|cell| (cell, next_state(cell)));
        let next: BTreeMap<_, _> = next.filter(|&(_, state)| state != 0).collect();
        let births = next.keys().filter(|cell| !self.live.contains_key(cell)).count() as u128;
        let deaths = self.population() + births - next.len() as u128;
        (self.live, self.turnover) = (next, Some(Turnover { births, deaths }));
        self.generation += 1;
    }
}

impl Engine for Reference {
    fn name(&self) -> &'static str {
        "reference"
    }

    fn setup(&self) -> &Setup {
        &self.setup
    }

    fn generation(&self) -> u64 {
        self.generation
    }

    fn set_resources(&mut self, _: Resources) {}

    fn advance_to(&mut self, target: u64, budget: Budget) -> Result<(), Halt> {
        budget.spend(target.saturating_sub(self.generation), |count| {
            (0..count).for_each(|_| self.step())
        });
        Ok(())
    }

    fn heap_bytes(&self) -> usize {
        self.live.len() * size_of::<Point>()
    }

    fn state(&self, cell: Point) -> State {
        self.live.get(&cell).copied().unwrap_or(0)
    }

    fn set_state(&mut self, cell: Point, state: State) {
        if Rect::from(&self.setup).contains(cell) {
            self.turnover = None;
            if state == 0 {
                self.live.remove(&cell);
            } else {
                self.live.insert(cell, state);
            }
        }
    }

    fn population(&self) -> u128 {
        self.live.len() as u128
    }

    fn turnover(&self) -> Option<Turnover> {
        self.turnover
    }

    fn fingerprint(&self) -> u64 {
        BuildHasherDefault::<DefaultHasher>::new().hash_one(&self.live)
    }

    fn draw(&self, viewport: Viewport, blocks: &mut [u8]) {
        let mut counts = vec![0; blocks.len()];
        for (&cell, &state) in &self.live {
            if let Some(index) = viewport.index_of(cell) {
                counts[index] += if viewport.block == 1 { state.into() } else { 1 };
            }
        }
        let full = if viewport.block == 1 { 1 } else { 255 };
        for (block, count) in blocks.iter_mut().zip(counts) {
            *block = (count * full / viewport.block.pow(2)).max(count.min(1)) as u8;
        }
    }

    fn copy_cells<'a>(&'a self, _: &'a Progress) -> Work<'a, Pattern> {
        Box::pin(async { self.live.iter().map(|(&cell, &state)| (cell, state)).collect() })
    }
}
