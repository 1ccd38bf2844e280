//! Visiting the tiles that are awake.

use fearless_simd::Simd;

use super::bit_set::numbers_in;
use super::tile::{MARGIN, visit};
use super::{MANY_TILES, Tiles};
use crate::engine::kernel::with_simd;
use crate::engine::{Budget, Halt};
use crate::pattern::Rect;

/// The clock is read after about this many tiles.
const VISITS_A_GLANCE: usize = 256;
const FULL_STRIDE: u32 = MARGIN as u32;

/// Counts work, and looks at the clock now and then.
struct Clock {
    budget: Budget,
    visits: usize,
}

impl Clock {
    #[inline(always)]
    fn is_spent_after(&mut self, visits: usize) -> bool {
        self.visits += visits;
        self.visits >= VISITS_A_GLANCE && {
            self.visits = 0;
            self.budget.is_spent()
        }
    }
}

impl Tiles {
    pub fn advance_to(
        &mut self,
        target: u64,
        budget: Budget,
        memory_bytes: usize,
    ) -> Result<(), Halt> {
        let mut outcome = self.run(target, budget, memory_bytes);
        if outcome == Err(Halt::Memory) && self.free_empty_tiles(self.atlas.end() as usize) > 0 {
            outcome = self.run(target, budget, memory_bytes);
        }
        self.count();
        outcome
    }

    fn run(&mut self, target: u64, budget: Budget, memory_bytes: usize) -> Result<(), Halt> {
        let clock = &mut Clock { budget, visits: 0 };
        while self.generation < target {
            self.choose_stride(target - self.generation);
            if self.restless_steps > 0 && !self.rouse(clock, memory_bytes)? {
                break;
            }
            self.has_last_generation = false;
            let is_whole = with_simd!(self.kernel, simd => match self.layer {
                0 => self.write_layer::<_, 1>(simd, clock, memory_bytes),
                _ => self.write_layer::<_, 0>(simd, clock, memory_bytes),
            })?;
            if !is_whole {
                break;
            }
            self.finish_step(target)?;
            if clock.is_spent_after(1 + self.atlas.count() / 1024) {
                break;
            }
        }
        Ok(())
    }

    /// A change of stride costs two visits to every tile, and two more to change back.
    fn choose_stride(&mut self, left: u64) {
        let saved = left.saturating_mul(self.visits_last_step as u64 + 1) / 2;
        let is_worth_it = self.restless_steps == 2 || saved > 4 * self.atlas.count() as u64;
        let stride = if left < FULL_STRIDE.into() || self.atlas.is_near_the_edge {
            1
        } else if is_worth_it {
            FULL_STRIDE
        } else {
            self.stride
        };
        if stride != self.stride {
            (self.stride, self.restless_steps, self.roused) = (stride, 2, 0);
        }
    }

    /// Wakes every tile and all that it reaches. Says whether it got to the end.
    fn rouse(&mut self, clock: &mut Clock, memory_bytes: usize) -> Result<bool, Halt> {
        while self.roused < self.atlas.end() {
            if self.atlas.place(self.roused).is_some() {
                self.make_room(3, memory_bytes)?;
                let [_, beside, stacked, across] =
                    self.atlas.layers[self.layer][self.roused as usize].reach(self.layer);
                self.wake(self.roused, self.layer, [true, beside, stacked, across]);
            }
            self.roused += 1;
            if clock.is_spent_after(1) {
                return Ok(false);
            }
        }
        // Tiles that are added from now on are awake already.
        self.roused = u32::MAX;
        Ok(true)
    }

    /// Says whether the layer is whole.
    fn write_layer<S: Simd, const LAYER: usize>(
        &mut self,
        simd: S,
        clock: &mut Clock,
        memory_bytes: usize,
    ) -> Result<bool, Halt> {
        simd.vectorize(
            #[inline(always)]
            || {
                let mut start = 0;
                while let Some(index) = self.awake[LAYER].next_word(start) {
                    let visits = self.awake[LAYER].0[index].count_ones() as usize;
                    self.make_room(3 * visits, memory_bytes)?;
                    self.visit_word::<S, LAYER>(simd, index);
                    self.visits_this_step += visits;
                    if clock.is_spent_after(visits) {
                        return Ok(false);
                    }
                    start = index;
                }
                Ok(true)
            },
        )
    }

    #[inline(always)]
    fn visit_word<S: Simd, const LAYER: usize>(&mut self, simd: S, index: usize) {
        let bits = std::mem::take(&mut self.awake[LAYER].0[index]);
        for number in numbers_in(index, bits) {
            let [beside, stacked, across] = self.atlas.links[number as usize][LAYER];
            let [first, second] = &mut self.atlas.layers;
            let (source, target) = if LAYER == 1 { (&**first, second) } else { (&**second, first) };
            let tile = |number: u32| &source[number as usize];
            let changes = visit::<S, LAYER>(
                simd,
                (&self.stepper, self.generation % 2 == 1, self.stride),
                [tile(number), tile(beside), tile(stacked), tile(across)],
                &mut target[number as usize],
            );
            self.wake(number, LAYER, changes);
        }
        self.census[LAYER].uncounted.0[index] |= bits;
        // Counting is put off until the run stops, unless that would be a long job of its own.
        if self.atlas.count() > MANY_TILES {
            self.census[LAYER].catch_up_on_word(&self.atlas, LAYER, index);
        }
    }

    fn finish_step(&mut self, target: u64) -> Result<(), Halt> {
        self.layer = 1 - self.layer;
        if self.atlas.is_near_the_edge {
            self.count();
            if self.bounds().is_some_and(|cells| !Rect::PLANE.encloses(cells)) {
                self.layer = 1 - self.layer;
                return Err(Halt::Edge);
            }
        }
        self.generation += u64::from(self.stride);
        (self.restless_steps, self.roused) = (self.restless_steps.saturating_sub(1), 0);
        self.visits_last_step = std::mem::take(&mut self.visits_this_step);
        self.has_last_generation = self.stride == 1;
        if self.visits_last_step == 0 && self.restless_steps == 0 && self.is_all_asleep() {
            let lap = 2 * u64::from(self.stride);
            self.generation += (target - self.generation) / lap * lap;
        }
        // Faster than tiles are added, so that the empty ones never pile up.
        let added = self.atlas.count().saturating_sub(self.sweep.1);
        self.free_empty_tiles(1 + (self.visits_last_step / 64 + 4 * added).min(MANY_TILES));
        Ok(())
    }

    fn is_all_asleep(&self) -> bool {
        self.awake.iter().all(|awake| awake.next_word(0).is_none())
    }

    /// Looks at the next `count` tiles, and returns how many it freed.
    fn free_empty_tiles(&mut self, count: usize) -> usize {
        let (mut number, before) = (self.sweep.0, self.atlas.count());
        for _ in 0..count {
            number = if number + 1 < self.atlas.end() { number + 1 } else { 0 };
            let is_idle = |layer: usize| {
                !self.awake[layer].contains(number)
                    && self.atlas.layers[layer][number as usize].is_empty()
            };
            if self.atlas.place(number).is_some() && is_idle(0) && is_idle(1) {
                self.atlas.remove(number);
            }
        }
        self.sweep = (number, self.atlas.count());
        before - self.atlas.count()
    }
}
