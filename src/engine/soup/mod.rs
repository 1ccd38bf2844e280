//! A small engine for one soup after another, on the infinite plane, under a range-1 rule of two states.
//!
//! Like [`super::tiles`] it has two offset layers, takes four generations a visit, and lets whatever
//! repeats within eight sleep. A soup keeps only a few tiles awake, so here they are small, a visit
//! stays in registers, and starting again costs next to nothing.

mod gliders;
mod pair;
mod sites;
mod tile;

use fearless_simd::{Simd, SimdBase, u32x8};

use self::gliders::{Glider, take_escaped};
use self::pair::TilePair;
use self::sites::{CORNER, Sites, VOID};
use self::tile::MARGIN;
use super::Kernel;
use super::kernel::block::Scratch;
use super::kernel::block_kernel::{BlockKernel, BlockRun};
use super::kernel::with_simd;
use crate::pattern::{Pattern, Point, Rect, State};
use crate::rule::{Rule, States};

/// [`SoupEngine::advance`] returns after about this many visits.
const VISITS_A_CALL: u64 = 256;
/// Empty sites are not dropped until there are this many sites.
const FIRST_SWEEP: usize = 256;
/// Escaped gliders are looked for once in this many generations.
const GLIDERS_TAKEN_EVERY: u64 = 4 * SoupEngine::INTERVAL;

pub struct SoupEngine {
    block_kernel: BlockKernel,
    kernel: Kernel,
    sites: Sites,
    /// The sites that are about to be visited.
    listed: Vec<u32>,
    /// The escaped gliders are no longer on the tiles, but count in whatever is read.
    gliders: Vec<Glider>,
    /// The sum of [`Glider::turnover`] over `gliders`.
    turnover_of_gliders: u32,
    generation: u64,
    visits: u64,
    /// The number of sites that were left when empty ones were last dropped.
    kept: usize,
}

impl SoupEngine {
    /// The generations between two results of [`Self::advance`].
    pub const INTERVAL: u64 = 24;

    /// Returns `None` unless the rule has range 1 and two states.
    pub fn new(rule: &Rule, kernel: Kernel) -> Option<Self> {
        (rule.range1().is_some() && rule.states() == States::Two).then(|| Self {
            block_kernel: rule.into(),
            kernel,
            sites: Sites::default(),
            listed: Vec::new(),
            gliders: Vec::new(),
            turnover_of_gliders: 0,
            generation: 0,
            visits: 0,
            kept: 0,
        })
    }

    /// Begins at generation 0, with cells that lie in the 16 × 16 round the origin.
    pub fn start(&mut self, soup: &Pattern) {
        (self.generation, self.visits, self.kept) = (0, 0, 0);
        self.sites.clear();
        self.gliders.clear();
        self.turnover_of_gliders = 0;
        // No neighbour reads the part of the tile that the soup is in, so one site is enough.
        let number = self.sites.add((0, 0));
        let tile = &mut self.sites.all[number as usize].tiles[0];
        for (start, planes) in soup.words(Rect::PLANE) {
            let (row, Point { x, y }) = (planes.0[0], start - CORNER);
            tile.add_row(y, if x < 0 { row >> -x } else { row << x } as u32);
        }
        (0..2).for_each(|layer| self.sites.wake(layer, number));
    }

    pub(crate) fn generation(&self) -> u64 {
        self.generation
    }

    /// Returns the visits to tiles since the start. Each takes about the same time.
    pub(crate) fn visits(&self) -> u64 {
        self.visits
    }

    /// Returns the tiles in use at the last count. They are counted each time that they have doubled.
    pub(crate) fn tiles_in_use(&self) -> usize {
        self.kept
    }

    /// Returns the layer that holds the present generation.
    fn layer(&self) -> usize {
        (self.generation / u64::from(MARGIN) % 2) as usize
    }

    pub fn population(&self) -> u64 {
        let tiles = self.sites.all.iter().map(|site| &site.tiles[self.layer()]);
        let on_tiles: u64 = self.kernel.accelerate(
            #[inline(always)]
            || tiles.map(|tile| u64::from(tile.population())).sum(),
        );
        on_tiles + 5 * self.gliders.len() as u64
    }

    /// Returns the cells in reading order. Call it only at the end of an interval.
    pub fn cells(&self) -> Vec<(Point, State)> {
        const BIAS: i64 = 1 << 31;
        // Positions sort faster when packed into single numbers.
        let mut places = Vec::with_capacity(256);
        let mut add = |Point { x, y }| places.push(((y + BIAS) as u64) << 32 | (x + BIAS) as u64);
        self.kernel.accelerate(
            #[inline(always)]
            || {
                for site in &self.sites.all {
                    site.for_each_cell(&mut add);
                }
            },
        );
        self.gliders
            .iter()
            .flat_map(|glider| glider.cells_at(self.generation as i64))
            .for_each(add);
        places.sort_unstable();
        let point = |at: u64| Point::new(i64::from(at as u32) - BIAS, (at >> 32) as i64 - BIAS);
        places.into_iter().map(|place| (point(place), 1)).collect()
    }

    /// Works a little towards the end of the interval. Once there, it returns how many cells have
    /// been gained and lost since eight generations before.
    pub fn advance(&mut self) -> Option<[u32; 2]> {
        if self.sites.all.len() > FIRST_SWEEP.max(2 * self.kept) {
            self.sites.drop_empty();
            self.kept = self.sites.all.len();
        }
        let changes = with_simd!(self.kernel, simd => match self.block_kernel.is_life() {
            true => self.advance_with::<_, true>(simd),
            false => self.advance_with::<_, false>(simd),
        })?;
        let changes = changes.map(|count| count + self.turnover_of_gliders);
        if self.block_kernel.is_life() && self.generation.is_multiple_of(GLIDERS_TAKEN_EVERY) {
            let keep = |glider: Glider| {
                self.turnover_of_gliders += glider.turnover();
                self.gliders.push(glider);
            };
            self.kernel.accelerate(
                #[inline(always)]
                || take_escaped(&mut self.sites, self.generation, keep),
            );
        }
        Some(changes)
    }

    fn advance_with<S: Simd, const IS_LIFE: bool>(&mut self, simd: S) -> Option<[u32; 2]> {
        simd.vectorize(
            #[inline(always)]
            || {
                let (enough, mut scratch) = (self.visits + VISITS_A_CALL, Scratch::NONE);
                while self.visits < enough {
                    if self.layer() == 0 {
                        self.write_layer::<S, IS_LIFE, 1>(simd, &mut scratch, None);
                    } else if !(self.generation + u64::from(MARGIN)).is_multiple_of(Self::INTERVAL)
                    {
                        self.write_layer::<S, IS_LIFE, 0>(simd, &mut scratch, None);
                    } else {
                        let mut counts = [u32x8::splat(simd, 0); 2];
                        self.write_layer::<S, IS_LIFE, 0>(simd, &mut scratch, Some(&mut counts));
                        return Some([counts[0].reduce_sum(), counts[1].reduce_sum()]);
                    }
                }
                None
            },
        )
    }

    #[inline(always)]
    fn write_layer<S: Simd, const IS_LIFE: bool, const LAYER: usize>(
        &mut self,
        simd: S,
        scratch: &mut Scratch<u32x8<S>>,
        mut counts: Option<&mut [u32x8<S>; 2]>,
    ) {
        let Self { block_kernel, sites, listed, .. } = self;
        let run = BlockRun { block_kernel, from_odd: false, generations: MARGIN };
        sites.list_awake(LAYER, listed);
        self.visits += listed.len() as u64;
        // This completes the last pair if the count is odd, and is ignored otherwise.
        listed.push(VOID);
        for &[first, second] in listed.as_chunks().0 {
            let first = sites.with_neighbours(LAYER, first);
            let second = sites.with_neighbours(LAYER, second);
            let sources = |numbers: [usize; 4]| {
                let tile = |index: usize| &sites.all[numbers[index]].tiles[1 - LAYER];
                [tile(0), tile(1), tile(2), tile(3)]
            };
            let mut pair = TilePair::new(simd);
            pair.load::<LAYER>(simd, 0, sources(first));
            pair.load::<LAYER>(simd, 1, sources(second));
            if IS_LIFE {
                run.advance_life(&mut pair);
            } else {
                run.advance_by_circuits(simd, std::slice::from_mut(&mut pair), scratch);
            }
            if let Some(counts) = &mut counts {
                pair.count_changes(simd, 0, &sites.all[first[0]].tiles[LAYER], counts);
                pair.count_changes(simd, 1, &sites.all[second[0]].tiles[LAYER], counts);
            }
            let changes = [
                pair.store::<LAYER>(simd, 0, &mut sites.all[first[0]].tiles[LAYER]),
                pair.store::<LAYER>(simd, 1, &mut sites.all[second[0]].tiles[LAYER]),
            ];
            sites.wake_readers(LAYER, first, changes[0]);
            sites.wake_readers(LAYER, second, changes[1]);
        }
        self.generation += u64::from(MARGIN);
    }
}
