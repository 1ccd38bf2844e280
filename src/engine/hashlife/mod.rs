//! The engine for regular patterns and huge steps: Gosper's HashLife.
//!
//! The plane is a quadtree whose equal nodes are one, and each node remembers its own future, so
//! whatever recurs in space or in time is computed once. [`leap`] is that recursion, [`table`] finds
//! the nodes, and [`memory`] keeps them within the memory limit. All long work can stop and resume,
//! and the root stays on the last whole generation meanwhile.

mod base_block;
mod base_case;
mod collection;
mod entries;
mod leap;
mod lookup_case;
mod marks;
mod memory;
mod read;
mod reshape;
mod store;
mod table;

use std::time::Duration;

use web_time::Instant;

use self::base_case::BaseCase;
use self::entries::FROM_ODD;
use self::leap::{Frame, Leaper};
use self::lookup_case::LeafSquares;
use self::memory::MemoryManager;
use self::store::NodeStore;
use super::kernel::block_kernel::BlockKernel;
use super::kernel::with_simd;
use super::{Halt, Kernel};
use crate::pattern::tree::{self, Node, Quadtree, TOP_LEVEL};
use crate::pattern::{Point, Rect, State};
use crate::rule::Rule;
use crate::task::{Budget, Progress};

const FIRST_STRIDE: u64 = 64;
/// After a step that took less than this, the stride grows fourfold.
const QUICK_STEP: Duration = Duration::from_millis(30);
/// A slow step grows only while this many still fit, so that a long run shows its progress.
const FEWEST_SLOW_STEPS: u64 = 8;
const NODES_PER_CLOCK_CHECK: usize = 2048;

pub struct HashLife {
    rule: Rule,
    block_kernel: BlockKernel,
    leaf_squares: LeafSquares,
    frames: Vec<Frame>,
    kernel: Kernel,
    store: NodeStore,
    memory: MemoryManager,
    generation: u64,
    /// The most generations that a step takes. It grows as the run goes on.
    stride: u64,
    step: Option<PendingStep>,
    /// The root of the generation before, and the number of collections then. A collection voids it.
    last_generation: Option<(Node, u64)>,
}

/// A step under way.
struct PendingStep {
    generations: u64,
    time: Duration,
    /// The new root, while it is being counted.
    result: Option<Node>,
}

impl HashLife {
    pub(crate) async fn new(
        rule: &Rule,
        generation: u64,
        cells: &Quadtree,
        kernel: Kernel,
        progress: &Progress,
    ) -> Result<Self, Halt> {
        let mut store = NodeStore::new(cells, rule.states().depth(), progress).await?;
        while store.count(store.root, &mut { NODES_PER_CLOCK_CHECK }).is_none() {
            progress.yield_if_spent().await;
        }
        Ok(Self {
            rule: rule.clone(),
            block_kernel: rule.into(),
            leaf_squares: LeafSquares::default(),
            frames: Vec::new(),
            kernel,
            store,
            memory: MemoryManager::default(),
            generation,
            stride: FIRST_STRIDE,
            step: None,
            last_generation: None,
        })
    }

    pub(crate) fn generation(&self) -> u64 {
        self.generation
    }

    pub(crate) fn heap_bytes(&self) -> usize {
        self.store.heap_bytes()
    }

    pub(crate) fn advance_to(
        &mut self,
        target: u64,
        budget: Budget,
        memory_bytes: usize,
    ) -> Result<(), Halt> {
        while self.generation < target {
            let (left, started) = (target - self.generation, Instant::now());
            let step = self.step.take().filter(|step| step.generations <= left);
            let mut step = step.unwrap_or_else(|| self.plan_step(left));
            match self.work_on(&mut step, budget, memory_bytes) {
                Ok(Some(root)) => {
                    self.finish_step(root, step.generations, step.time + started.elapsed(), left)
                }
                Ok(None) => {
                    self.step = Some(PendingStep { time: step.time + started.elapsed(), ..step })
                }
                Err(halt) if step.generations == 1 => return Err(halt),
                // A shorter step may still fit.
                Err(_) => {
                    self.stride = step.generations.next_power_of_two() / 2;
                    self.memory.forget_step();
                }
            }
            if budget.is_spent() {
                break;
            }
        }
        Ok(())
    }

    fn starts_from_odd(&self) -> bool {
        !self.generation.is_multiple_of(self.rule.phases())
    }

    /// Under a rule whose even and odd generations differ, longer steps start from an even one.
    fn plan_step(&mut self, left: u64) -> PendingStep {
        self.memory.begin_step();
        let generations = if self.starts_from_odd() { 1 } else { left.min(self.stride) };
        PendingStep { generations, time: Duration::ZERO, result: None }
    }

    /// Returns the new root, once it is known and counted.
    fn work_on(
        &mut self,
        step: &mut PendingStep,
        budget: Budget,
        memory_bytes: usize,
    ) -> Result<Option<Node>, Halt> {
        if step.result.is_none() {
            self.store.add_levels(self.store.padded_level(step.generations))?;
            if !self.memory.prepare(&mut self.store, budget, Some(memory_bytes))? {
                return Ok(None);
            }
            step.result = self.leap(step.generations, budget)?;
        }
        let Some(root) = step.result else { return Ok(None) };
        while self.store.count(root, &mut { NODES_PER_CLOCK_CHECK }).is_none() {
            if budget.is_spent() {
                return Ok(None);
            }
        }
        Ok(Some(root))
    }

    fn leap(&mut self, generations: u64, budget: Budget) -> Result<Option<Node>, Halt> {
        let padded = self.store.padded_root(generations);
        let generations = generations | if self.starts_from_odd() { FROM_ODD } else { 0 };
        self.leaf_squares.follow_collections(self.memory.collections());
        let (store, pins) = (&mut self.store, self.memory.fresh_pins());
        let result = with_simd!(self.kernel, simd => {
            let base_case = BaseCase::new(simd, &self.block_kernel, &mut self.leaf_squares);
            Leaper::new(simd, store, base_case, pins, budget).advance(&mut self.frames, padded, generations)
        });
        let Some(result) = result else { return Ok(None) };
        let root = self.store.trimmed(padded.below(result));
        if root.level > TOP_LEVEL || (root.level == TOP_LEVEL && !self.is_on_the_plane(root)) {
            return Err(Halt::Edge);
        }
        Ok(Some(root))
    }

    fn is_on_the_plane(&mut self, root: Node) -> bool {
        let present = std::mem::replace(&mut self.store.root, root);
        let bounds = tree::bounds(&self.store);
        self.store.root = present;
        bounds.is_none_or(|cells| Rect::PLANE.encloses(cells))
    }

    fn finish_step(&mut self, root: Node, generations: u64, time: Duration, left: u64) {
        let before = std::mem::replace(&mut self.store.root, root);
        self.last_generation = (generations == 1).then_some((before, self.memory.collections()));
        self.generation += generations;
        if generations < self.stride || self.memory.is_short_of_memory() {
            return;
        }
        if time < QUICK_STEP {
            self.stride = self.stride.saturating_mul(4).min(1 << 62);
        } else if generations == left || self.stride <= left / FEWEST_SLOW_STEPS {
            self.stride = (2 * self.stride).min(1 << 62);
        }
    }

    /// An edit may pass the memory limit. It fails only if the system refuses.
    pub(crate) fn set_state(&mut self, cell: Point, state: State) -> Result<(), Halt> {
        let difference = self.state(cell) ^ state;
        if !Rect::PLANE.contains(cell) || difference == 0 {
            return Ok(());
        }
        (self.step, self.last_generation) = (None, None);
        self.store.add_levels(self.store.level_to_hold(cell))?;
        self.memory.prepare(&mut self.store, Budget::UNLIMITED, None)?;
        self.store.flip(cell, difference);
        Ok(())
    }
}
