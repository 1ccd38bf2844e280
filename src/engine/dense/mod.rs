//! The engine for finite boards: a bit or a few a cell, and a whole vector of cells an instruction.
//!
//! [`layout`] arranges a row so that a cell's neighbours are plain loads. [`rows`] runs a circuit
//! over them with the processor's widest vectors. [`schedule`] orders the rows so that they advance several generations
//! while they are in the cache, on several threads.

mod convert;
mod draw;
mod layout;
mod rows;
mod schedule;

use self::layout::{RowBuffer, RowLayout};
use self::schedule::Schedule;
use super::kernel::program::{Program, live_table};
use super::{Engine, Halt, Kernel, Resources, Snapshot, Turnover};
use crate::pattern::{Pattern, Point, Rect, State, Viewport};
use crate::rule::{Setup, States, Topology};
use crate::task::{Budget, Progress, Work, at_once};

/// A finite board under any rule of range 1, with two states or with fading ones.
pub(crate) struct Dense {
    setup: Setup,
    /// The circuits for even and odd generations.
    programs: [Program; 2],
    grid: Topology,
    generation: u64,
    layout: RowLayout,
    resources: Resources,
    current: RowBuffer,
    /// This holds the generation before `current` if `stepped` is set.
    previous: RowBuffer,
    stepped: bool,
}

impl Dense {
    pub(super) async fn new(
        snapshot: &Snapshot,
        grid: Topology,
        resources: Resources,
        progress: &Progress,
    ) -> Self {
        let rule = &snapshot.setup.rule;
        let layout = RowLayout::new(grid, rule.states(), resources.kernel.vector_bytes());
        let mut engine = Self {
            setup: snapshot.setup.clone(),
            programs: [0, 1].map(|generation| live_table(rule, generation).into()),
            grid,
            generation: snapshot.generation,
            current: RowBuffer::new(&layout),
            previous: RowBuffer::new(&layout),
            layout,
            resources,
            stepped: false,
        };
        engine.load(&snapshot.cells, progress).await;
        engine
    }

    pub(crate) fn bytes_needed(grid: Topology, states: States) -> u64 {
        2 * RowLayout::new(grid, states, Kernel::best().vector_bytes()).buffer_bytes() as u64
    }

    fn board(&self) -> Rect {
        self.grid.into()
    }

    /// Returns the column and row of a cell, if it is on the board.
    fn locate(&self, cell: Point) -> Option<(usize, usize)> {
        let inside = || cell - self.board().corner();
        self.board().contains(cell).then(|| (inside().x as usize, inside().y as usize))
    }

    async fn load(&mut self, cells: &Pattern, progress: &Progress) {
        convert::load(&self.layout, &mut self.current, self.grid.into(), cells, progress).await;
    }

    fn step(&mut self, generations: u64) {
        let schedule = Schedule::new(
            &self.layout,
            self.resources.kernel,
            &self.programs,
            self.resources.threads,
        );
        let target = self.generation + generations;
        while self.generation < target {
            let buffers = [self.current.bytes_mut(), self.previous.bytes_mut()];
            let depth = schedule.pass(buffers, self.generation, target - self.generation);
            if depth % 2 == 1 {
                std::mem::swap(&mut self.current, &mut self.previous);
            }
            self.generation += depth;
            self.stepped = true;
        }
    }

    /// Folds the occupied cells of this generation and the last, which are in the same order but not in
    /// reading order, with the processor's best instructions.
    #[inline]
    fn fold_words<T>(&self, start: T, fold: impl Fn(T, u64, u64) -> T) -> T {
        self.resources.kernel.accelerate(
            #[inline(always)]
            || {
                let (layout, mut total) = (&self.layout, start);
                let [merged, merged_before] = &mut [Vec::new(), Vec::new()];
                for y in 0..layout.height {
                    let now = layout.occupied(self.current.row(layout, y), merged);
                    let before = layout.occupied(self.previous.row(layout, y), merged_before);
                    let (now, before) = (layout.cell_words(now), layout.cell_words(before));
                    for (now, before) in now.zip(before) {
                        total = fold(total, now, before);
                    }
                }
                total
            },
        )
    }
}

impl Engine for Dense {
    fn name(&self) -> &'static str {
        "dense"
    }

    fn kernel_name(&self) -> &'static str {
        self.resources.kernel.name()
    }

    fn setup(&self) -> &Setup {
        &self.setup
    }

    fn generation(&self) -> u64 {
        self.generation
    }

    fn restore(&mut self, snapshot: &Snapshot) -> bool {
        let is_same = snapshot.setup == self.setup;
        if is_same {
            (self.generation, self.stepped) = (snapshot.generation, false);
            self.current.bytes_mut().fill(0);
            at_once(async |progress| self.load(&snapshot.cells, progress).await);
        }
        is_same
    }

    fn set_resources(&mut self, resources: Resources) {
        // The kernel cannot change, because the rows are laid out for its vectors.
        self.resources = Resources { kernel: self.resources.kernel, ..resources };
    }

    fn advance_to(&mut self, target: u64, budget: Budget) -> Result<(), Halt> {
        if target > self.generation && self.heap_bytes() > self.resources.memory_bytes {
            return Err(Halt::Memory);
        }
        budget.spend(target.saturating_sub(self.generation), |generations| self.step(generations));
        Ok(())
    }

    fn heap_bytes(&self) -> usize {
        2 * self.layout.buffer_bytes()
    }

    fn state(&self, cell: Point) -> State {
        self.locate(cell).map_or(0, |(x, y)| self.layout.get(self.current.row(&self.layout, y), x))
    }

    fn set_state(&mut self, cell: Point, state: State) {
        if let Some((x, y)) = self.locate(cell) {
            self.layout.set(self.current.row_mut(&self.layout, y), x, state);
            self.stepped = false;
        }
    }

    fn population(&self) -> u128 {
        self.fold_words(0, |count, now, _| count + u64::from(now.count_ones())).into()
    }

    fn turnover(&self) -> Option<Turnover> {
        self.stepped.then(|| {
            let (births, deaths) = self.fold_words((0, 0), |(births, deaths), now, before| {
                (
                    births + u64::from((now & !before).count_ones()),
                    deaths + u64::from((before & !now).count_ones()),
                )
            });
            Turnover { births: births.into(), deaths: deaths.into() }
        })
    }

    fn fingerprint(&self) -> u64 {
        const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
        let mix = |bits: u64| (bits ^ bits >> 32).wrapping_mul(ODD);
        // Each word is hashed with its position and then added, so no hash waits for the one
        // before.
        self.resources.kernel.accelerate(
            #[inline(always)]
            || {
                let (layout, mut sum, mut salt) = (&self.layout, 0u64, 0u64);
                for y in 0..layout.height {
                    for plane in self.current.row(layout, y).chunks(layout.plane_bytes) {
                        for word in layout.cell_words(plane) {
                            let term = mix(mix(word ^ salt));
                            sum = sum.wrapping_add(term ^ term >> 32);
                            salt = salt.wrapping_add(ODD);
                        }
                    }
                }
                sum
            },
        )
    }

    fn summary(&self) -> u128 {
        self.fingerprint().into()
    }

    fn draw(&self, viewport: Viewport, blocks: &mut [u8]) {
        self.resources.kernel.accelerate(
            #[inline(always)]
            || draw::draw(&self.layout, &self.current, self.board(), viewport, blocks),
        );
    }

    fn copy_cells<'a>(&'a self, progress: &'a Progress) -> Work<'a, Pattern> {
        Box::pin(convert::cells(&self.layout, &self.current, self.board(), progress))
    }
}
