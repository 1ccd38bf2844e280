//! Steps the tiles that are awake. Many of them are shared among threads.

use std::time::Duration;

use fearless_simd::{Level, dispatch, u32x8};
use rayon::prelude::*;
use web_time::Instant;

use super::novelty::Novelty;
use super::standby::Standby;
use super::tile::MARGIN;
use super::tile_set::{TileSet, numbers_in};
use super::transpose::{Lanes, MOST_LANES};
use super::visit::{Share, Sources, Visitor};
use super::{MANY_TILES, Tiles};
use crate::engine::Halt;
use crate::engine::kernel::InstructionSet;
use crate::engine::kernel::block_kernel::BlockRun;
use crate::pattern::Rect;
use crate::task::Budget;

/// The clock is read after about this many tiles.
const VISITS_PER_CLOCK_CHECK: usize = 512;
/// Fewer visits than this do not pay for another thread.
const SMALLEST_SHARE: usize = 384;
/// With several threads, each makes this many visits before the clock is read.
const LARGEST_SHARE: usize = 8192;
const FULL_STRIDE: u32 = MARGIN as u32;
/// Counting a tile's cells takes several times less than this.
const AMPLE_FOR_A_TILE: Duration = Duration::from_nanos(200);

/// Counts work, and looks at the clock now and then.
struct VisitClock {
    budget: Budget,
    visits: usize,
    /// Up to this many tiles are counted when the run stops, which barely overruns the budget. More are
    /// counted at each visit, which nearly doubles its cost.
    countable_at_once: usize,
}

impl VisitClock {
    fn new(budget: Budget) -> Self {
        let affordable = |time: Duration| time.div_duration_f64(AMPLE_FOR_A_TILE) as usize;
        let countable_at_once = budget.remaining().map_or(usize::MAX, affordable).max(MANY_TILES);
        Self { budget, visits: 0, countable_at_once }
    }

    #[inline(always)]
    fn is_spent_after(&mut self, visits: usize) -> bool {
        self.visits += visits;
        self.visits >= VISITS_PER_CLOCK_CHECK && {
            self.visits = 0;
            self.budget.is_spent()
        }
    }
}

impl Tiles {
    pub(crate) fn advance_to(
        &mut self,
        target: u64,
        budget: Budget,
        memory_bytes: usize,
    ) -> Result<(), Halt> {
        let mut outcome = self.run(target, budget, memory_bytes);
        if outcome == Err(Halt::Memory) && self.free_empty_tiles(self.map.end() as usize) > 0 {
            outcome = self.run(target, budget, memory_bytes);
        }
        self.count();
        outcome
    }

    /// Lookups learn as they go, so only one thread can use them.
    fn useful_threads(&self) -> usize {
        let most = if self.block_kernel.is_lookup() { 1 } else { self.threads };
        (self.map.count() / SMALLEST_SHARE).clamp(1, most.max(1))
    }

    fn threads_for_a_step(&self) -> usize {
        let useful = self.useful_threads();
        if useful > 1 && self.payoff.is_resting() { 1 } else { useful }
    }

    fn run(&mut self, target: u64, budget: Budget, memory_bytes: usize) -> Result<(), Halt> {
        let has_threads = self.threads_for_a_step() > 1;
        let mut run = || match self.kernel.0 {
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx512(simd) => {
                self.run_with::<fearless_simd::u32x16<_>>(simd, target, budget, memory_bytes)
            }
            #[cfg(target_arch = "x86_64")]
            InstructionSet::Avx2(simd) => {
                self.run_with::<u32x8<_>>(simd, target, budget, memory_bytes)
            }
            InstructionSet::Baseline => dispatch!(Level::baseline(), simd => {
                self.run_with::<u32x8<_>>(simd, target, budget, memory_bytes)
            }),
        };
        // From inside the pool, handing out work wakes no sleeping thread.
        if has_threads { rayon::scope(|_| run()) } else { run() }
    }

    fn run_with<V: Lanes>(
        &mut self,
        simd: V::Simd,
        target: u64,
        budget: Budget,
        memory_bytes: usize,
    ) -> Result<(), Halt> {
        let (clock, visitors) = (&mut VisitClock::new(budget), &mut Vec::new());
        while self.generation < target {
            self.choose_stride(target - self.generation);
            if self.sleepless_steps > 0 && !self.wake_all(clock, memory_bytes)? {
                break;
            }
            self.has_last_generation = false;
            visitors
                .resize_with(self.threads_for_a_step(), || Visitor::<V>::new(simd, self.map.depth));
            if !self.write_layer(visitors, clock, memory_bytes)? {
                break;
            }
            self.finish_step(target)?;
            if clock.is_spent_after(1 + self.map.count() / 1024) {
                break;
            }
        }
        Ok(())
    }

    /// A change of stride costs two visits to every tile, and two more to change back.
    fn choose_stride(&mut self, left: u64) {
        let saved = left.saturating_mul(self.visits_last_step as u64 + 1) / 2;
        let is_worth_it = self.sleepless_steps == 2 || saved > 4 * self.map.count() as u64;
        let stride = if left < FULL_STRIDE.into() || self.map.is_near_the_edge {
            1
        } else if is_worth_it {
            FULL_STRIDE
        } else {
            self.stride
        };
        if stride != self.stride {
            (self.stride, self.sleepless_steps, self.next_to_wake) = (stride, 2, 0);
        }
    }

    /// Wakes every tile, and the neighbours that its cells reach. Returns whether it finished.
    fn wake_all(&mut self, clock: &mut VisitClock, memory_bytes: usize) -> Result<bool, Halt> {
        while self.next_to_wake < self.map.end() {
            if self.map.slot(self.next_to_wake).is_some() {
                self.make_room(3, memory_bytes)?;
                let [_, beside, stacked, across] =
                    self.map.occupied(self.layer, self.next_to_wake).reach(self.layer);
                self.wake(self.next_to_wake, self.layer, [true, beside, stacked, across]);
            }
            self.next_to_wake += 1;
            if clock.is_spent_after(1) {
                return Ok(false);
            }
        }
        // Tiles that are added from now on are awake already.
        self.next_to_wake = u32::MAX;
        Ok(true)
    }

    /// Visits the awake tiles of the other layer, and returns whether it finished.
    fn write_layer<V: Lanes>(
        &mut self,
        visitors: &mut [Visitor<V>],
        clock: &mut VisitClock,
        memory_bytes: usize,
    ) -> Result<bool, Halt> {
        let (layer, mut cursor) = (1 - self.layer, Some(0));
        let most = match visitors.len() {
            1 => VISITS_PER_CLOCK_CHECK,
            threads => threads * LARGEST_SHARE,
        };
        while let Some(start) = cursor {
            cursor = self.list_awake(layer, start, most, memory_bytes)?;
            let visits = self.listed.len();
            let threads = (visits / SMALLEST_SHARE).clamp(1, visitors.len());
            self.visit_listed(layer, &mut visitors[..threads]);
            for (number, changes) in visitors.iter_mut().flat_map(|it| it.spreading.drain(..)) {
                self.wake(number, layer, changes);
            }
            let hashes = visitors.iter_mut().flat_map(|it| it.hashes.drain(..));
            hashes.for_each(|hash| self.novelty.watch(hash));
            if self.map.count() > clock.countable_at_once {
                self.count_layer(layer);
            }
            self.visits_this_step += visits;
            if cursor.is_none() {
                clock.visits += visits;
            } else if clock.is_spent_after(visits) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Moves about `most` tiles, from group `start` on, out of the awake set and into `listed`.
    /// Returns the group to go on from, if any is left.
    fn list_awake(
        &mut self,
        layer: usize,
        mut start: usize,
        most: usize,
        memory_bytes: usize,
    ) -> Result<Option<usize>, Halt> {
        self.listed.clear();
        self.watched.clear();
        while let Some((group, bits)) = self.awake[layer].next_group(start) {
            if self.listed.len() >= most {
                return Ok(Some(group));
            }
            // Each visit may add three tiles.
            match self.make_room(3 * (self.listed.len() + bits.count_ones() as usize), memory_bytes)
            {
                Err(halt) if self.listed.is_empty() => return Err(halt),
                Err(_) => return Ok(Some(group)),
                Ok(()) => self.listed.extend(numbers_in(group, bits)),
            }
            self.watched.extend(numbers_in(group, Novelty::watched(bits)));
            self.awake[layer].move_to(&mut self.counts[layer].uncounted, group);
            start = group + 1;
        }
        Ok(None)
    }

    /// The list is in order, so each thread writes a stretch of the layer that is its own.
    fn visit_listed<V: Lanes>(&mut self, layer: usize, visitors: &mut [Visitor<V>]) {
        let (from_odd, generations) = (self.generation % 2 == 1, self.stride);
        let run = BlockRun { block_kernel: &self.block_kernel, from_odd, generations };
        let (depth, capacity) = (self.map.depth, self.map.capacity());
        let [mut targets, mut sources] = self.map.layers.each_mut().map(|layer| &mut **layer);
        if layer == 1 {
            std::mem::swap(&mut targets, &mut sources);
        }
        let sources =
            Sources { run, tiles: sources, links: &self.map.links, watched: &self.watched };
        let visit = |(visitor, share): (&mut Visitor<V>, Share)| match layer {
            0 => visitor.visit::<0>(sources, share),
            _ => visitor.visit::<1>(sources, share),
        };
        let woken = &mut self.awake[1 - layer];
        if let [visitor] = visitors {
            return visit((
                visitor,
                Share { numbers: &self.listed, tiles: targets, first: 0, woken },
            ));
        }
        self.woken_apart
            .resize_with(self.woken_apart.len().max(visitors.len() - 1), TileSet::default);
        let others = &mut self.woken_apart[..visitors.len() - 1];
        others.iter_mut().for_each(|set| set.make_room(capacity));
        let size = self.listed.len().div_ceil(visitors.len()).next_multiple_of(MOST_LANES);
        let (sets, mut end) = ([&mut *woken].into_iter().chain(&mut *others), 0);
        let shares = self.listed.chunks(size).zip(sets).map(|(numbers, woken)| {
            let first = std::mem::replace(&mut end, numbers[numbers.len() - 1] + 1);
            let tiles;
            (tiles, targets) =
                std::mem::take(&mut targets).split_at_mut((end - first) as usize * depth);
            Share { numbers, tiles, first, woken }
        });
        let timed = |work: (&mut Visitor<V>, Share)| {
            let (started, visits) = (Instant::now(), work.1.numbers.len());
            visit(work);
            started.elapsed().mul_f64(self.listed.len() as f64 / visits as f64)
        };
        let (started, work) = (Instant::now(), Vec::from_iter(visitors.iter_mut().zip(shares)));
        self.standby = None;
        // The quickest share was held up least, so it says best how long one thread would take.
        let alone = work.into_par_iter().map(timed).min().unwrap_or_default();
        self.standby = Some(Standby::of(others.len()));
        self.payoff.record(started.elapsed(), alone);
        others.iter_mut().for_each(|set| set.move_all_to(woken));
    }

    fn finish_step(&mut self, target: u64) -> Result<(), Halt> {
        self.layer = 1 - self.layer;
        if self.map.is_near_the_edge {
            self.count();
            if self.bounds().is_some_and(|cells| !Rect::PLANE.encloses(cells)) {
                self.layer = 1 - self.layer;
                return Err(Halt::Edge);
            }
        }
        self.generation += u64::from(self.stride);
        self.novelty.finish_step(self.stride);
        (self.sleepless_steps, self.next_to_wake) = (self.sleepless_steps.saturating_sub(1), 0);
        self.visits_last_step = std::mem::take(&mut self.visits_this_step);
        self.has_last_generation = self.stride == 1;
        if self.visits_last_step == 0 && self.sleepless_steps == 0 && self.is_all_asleep() {
            let lap = 2 * u64::from(self.stride);
            self.generation += (target - self.generation) / lap * lap;
        }
        // The search for empty tiles goes faster than tiles are added, so that they never pile up.
        let added = self.map.count().saturating_sub(self.sweep.1);
        self.free_empty_tiles(1 + (self.visits_last_step / 64 + 2 * added).min(MANY_TILES));
        Ok(())
    }

    fn is_all_asleep(&mut self) -> bool {
        self.awake.iter_mut().all(|awake| awake.next_group(0).is_none())
    }

    /// Looks at the next `count` tiles, and returns how many it freed.
    fn free_empty_tiles(&mut self, count: usize) -> usize {
        let (mut number, before) = (self.sweep.0, self.map.count());
        for _ in 0..count {
            number = if number + 1 < self.map.end() { number + 1 } else { 0 };
            let is_idle = |layer: usize| {
                !self.awake[layer].contains(number) && self.map.occupied(layer, number).is_empty()
            };
            if self.map.slot(number).is_some() && is_idle(0) && is_idle(1) {
                self.map.remove(number);
            }
        }
        self.sweep = (number, self.map.count());
        before - self.map.count()
    }
}
