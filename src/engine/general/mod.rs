//! The engine for what the others cannot run: Larger than Life, and boards that are not plain. It
//! keeps its cells in [`Tiles`], and goes one generation at a time.
//!
//! On a board with edges, the cells along them are copied to just beyond, the tiles take a step,
//! and all beyond is cleared. A rule that tiles cannot step goes to [`patches`] instead.

mod larger;
mod patches;
mod sums;

use self::patches::PatchStepper;
use super::tiles::Tiles;
use super::{Engine, Halt, Resources, Snapshot, Turnover};
use crate::pattern::{Pattern, Point, Rect, State, Viewport, surface};
use crate::rule::{Edges, Setup};
use crate::task::{Budget, Progress, Work};

pub(crate) struct General {
    setup: Setup,
    resources: Resources,
    tiles: Tiles,
    stepper: Option<PatchStepper>,
    /// The population of the generation before, unless there has been an edit since.
    last_population: Option<u128>,
}

impl General {
    pub(crate) async fn new(
        snapshot: &Snapshot,
        resources: Resources,
        progress: &Progress,
    ) -> Result<Self, Halt> {
        let setup = &snapshot.setup;
        let stepper = PatchStepper::new(setup);
        let rule = stepper.as_ref().map_or(&setup.rule, PatchStepper::inert_rule);
        let mut tiles = Tiles::new(rule, snapshot.generation, resources)?;
        tiles.load_pattern(&snapshot.cells, setup.into(), resources.memory_bytes, progress).await?;
        Ok(Self { setup: setup.clone(), resources, tiles, stepper, last_population: None })
    }

    /// Works on the next generation, and returns whether it is finished.
    fn step(&mut self, budget: Budget) -> Result<bool, Halt> {
        let Some(stepper) = &mut self.stepper else {
            return self.step_between_edges().map(|()| true);
        };
        let next = stepper.work(&self.tiles, self.resources, budget)?;
        Ok(next.map(|next| self.tiles = next).is_some())
    }

    fn step_between_edges(&mut self) -> Result<(), Halt> {
        let (board, limit) = (Rect::from(&self.setup), self.resources.memory_bytes);
        let mut outcome = Ok(());
        if let Some(grid) = self.setup.grid.filter(|grid| grid.edges() != Edges::Walls) {
            for (cell, state) in self.tiles.cells_outside(board.shrunk(1)) {
                for image in surface::images_of(grid, cell) {
                    outcome = outcome.and_then(|()| self.tiles.set_state(image, state));
                }
            }
        }
        let next = self.generation() + 1;
        outcome = outcome.and_then(|()| self.tiles.advance_to(next, Budget::UNLIMITED, limit));
        let beyond = self.tiles.cells_outside(Some(board));
        beyond.into_iter().try_for_each(|(cell, _)| self.tiles.set_state(cell, 0)).and(outcome)
    }
}

impl Engine for General {
    fn name(&self) -> &'static str {
        self.stepper.as_ref().map_or("tiles", PatchStepper::name)
    }

    fn kernel_name(&self) -> &'static str {
        self.resources.kernel.name()
    }

    fn setup(&self) -> &Setup {
        &self.setup
    }

    fn generation(&self) -> u64 {
        self.tiles.generation()
    }

    fn set_resources(&mut self, resources: Resources) {
        (self.resources, self.tiles.threads) = (resources, resources.threads);
    }

    fn advance_to(&mut self, target: u64, budget: Budget) -> Result<(), Halt> {
        while self.generation() < target {
            let population = self.population();
            if population == 0 && !self.setup.is_filled_by_a_table() {
                self.tiles.skip_to(target);
                self.last_population = None;
            } else if self.step(budget).inspect_err(|_| self.last_population = None)? {
                self.last_population = Some(population);
            }
            if budget.is_spent() {
                break;
            }
        }
        Ok(())
    }

    fn heap_bytes(&self) -> usize {
        self.tiles.heap_bytes() + self.stepper.as_ref().map_or(0, PatchStepper::heap_bytes)
    }

    fn state(&self, cell: Point) -> State {
        self.tiles.state(cell)
    }

    fn set_state(&mut self, cell: Point, state: State) {
        if Rect::from(&self.setup).contains(cell) {
            self.stepper.iter_mut().for_each(PatchStepper::start_again);
            self.last_population = None;
            // If the system has no memory for it, the cell stays as it was.
            let _ = self.tiles.set_state(cell, state);
        }
    }

    fn population(&self) -> u128 {
        self.tiles.population()
    }

    fn turnover(&self) -> Option<Turnover> {
        let before = self.last_population?;
        let births =
            self.stepper.as_ref().map_or_else(|| self.tiles.births(), PatchStepper::births)?;
        Some(Turnover { births, deaths: before + births - self.population() })
    }

    fn fingerprint(&self) -> u64 {
        self.tiles.fingerprint()
    }

    fn draw(&self, viewport: Viewport, blocks: &mut [u8]) {
        self.tiles.draw(viewport, blocks);
    }

    fn copy_cells<'a>(&'a self, progress: &'a Progress) -> Work<'a, Pattern> {
        Box::pin(self.tiles.cells(progress))
    }

    fn quick_cells(&self) -> Option<Pattern> {
        self.tiles.is_quick_to_copy().then(|| self.cells())
    }

    fn bounds(&self) -> Option<Rect> {
        self.tiles.bounds()
    }
}
