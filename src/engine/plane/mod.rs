//! The infinite plane, on whichever of tiles and HashLife is faster for the pattern as it is now.
//!
//! Now and then the other engine gets a copy of the cells and runs beside the one in use, which
//! keeps all it has learned. [`selector`] decides when, and who was faster; [`handover`] holds the trial.

mod backend;
mod handover;
mod selector;
mod transfer;

use self::backend::{Backend, either, hardly_repeats};
use self::handover::Handover;
use self::selector::Selector;
use super::kernel::block_kernel::BlockKernel;
use super::{Engine, EngineChoice, Halt, Resources, Snapshot, Turnover};
use crate::pattern::tree;
use crate::pattern::{Pattern, Point, Rect, State, Viewport};
use crate::rule::Setup;
use crate::task::{Budget, Progress, Work, run_until_yield};

/// Copying more nodes than this would hold up a frame.
const MANY_NODES: u64 = 150_000;

pub(crate) struct Plane {
    setup: Setup,
    resources: Resources,
    backend: Backend,
    handover: Option<Handover>,
    selector: Selector,
    needs_all_memory: bool,
    handovers: u64,
    /// The run is expected to go on as far as this, whatever it is asked for next.
    goal: u64,
}

impl Plane {
    pub(crate) async fn new(
        snapshot: &Snapshot,
        resources: Resources,
        progress: &Progress,
    ) -> Result<Self, Halt> {
        let has_lookups = BlockKernel::from(&snapshot.setup.rule).is_lookup();
        let is_chaos =
            !has_lookups && matches!(&*snapshot.cells, Pattern::Tree(tree) if hardly_repeats(tree));
        let backend = Backend::new(snapshot, resources, progress).await?;
        let selector = match backend {
            Backend::HashLife(_) if !is_chaos => Selector::with_head_start(has_lookups),
            _ => Selector::default(),
        };
        Ok(Self {
            setup: snapshot.setup.clone(),
            resources,
            backend,
            handover: (is_chaos && resources.choice == EngineChoice::Auto).then(Handover::takeover),
            selector,
            needs_all_memory: false,
            handovers: 0,
            goal: 0,
        })
    }
}

impl Engine for Plane {
    fn name(&self) -> &'static str {
        match self.backend {
            Backend::Tiles(_) => "tiles",
            Backend::HashLife(_) => "hashlife",
        }
    }

    fn kernel_name(&self) -> &'static str {
        self.resources.kernel.name()
    }

    fn setup(&self) -> &Setup {
        &self.setup
    }

    fn generation(&self) -> u64 {
        self.backend.generation()
    }

    fn set_resources(&mut self, resources: Resources) {
        (self.resources, self.handover, self.needs_all_memory) = (resources, None, false);
        if let Backend::Tiles(tiles) = &mut self.backend {
            tiles.threads = resources.threads;
        }
    }

    fn set_goal(&mut self, generation: u64) {
        self.goal = generation;
    }

    fn advance_to(&mut self, target: u64, budget: Budget) -> Result<(), Halt> {
        while self.generation() < target {
            self.work(target, budget)?;
            if budget.is_spent() {
                break;
            }
        }
        Ok(())
    }

    fn heap_bytes(&self) -> usize {
        let challenger = self.handover.as_ref().and_then(Handover::challenger);
        self.backend.heap_bytes() + challenger.map_or(0, Backend::heap_bytes)
    }

    fn state(&self, cell: Point) -> State {
        either!(&self.backend, engine => engine.state(cell))
    }

    fn set_state(&mut self, cell: Point, state: State) {
        self.handover = None;
        // If the system has no memory for it, the cell stays as it was.
        let _ = either!(&mut self.backend, engine => engine.set_state(cell, state));
    }

    fn population(&self) -> u128 {
        either!(&self.backend, engine => engine.population())
    }

    fn turnover(&self) -> Option<Turnover> {
        either!(&self.backend, engine => engine.turnover())
    }

    fn fingerprint(&self) -> u64 {
        either!(&self.backend, engine => engine.fingerprint()) ^ self.handovers.reverse_bits()
    }

    fn draw(&self, viewport: Viewport, blocks: &mut [u8]) {
        either!(&self.backend, engine => engine.draw(viewport, blocks));
    }

    fn copy_cells<'a>(&'a self, progress: &'a Progress) -> Work<'a, Pattern> {
        either!(&self.backend, engine => Box::pin(engine.cells(progress)))
    }

    fn quick_cells(&self) -> Option<Pattern> {
        match &self.backend {
            Backend::Tiles(tiles) => tiles.is_quick_to_copy().then(|| self.cells()),
            Backend::HashLife(engine) => {
                run_until_yield(engine.cells(&Progress::up_to(MANY_NODES)))
            }
        }
    }

    fn bounds(&self) -> Option<Rect> {
        match &self.backend {
            Backend::Tiles(tiles) => tiles.bounds(),
            Backend::HashLife(engine) => tree::bounds(engine.tree()),
        }
    }
}
