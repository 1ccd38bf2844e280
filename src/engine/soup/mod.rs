//! A small engine for one soup after another, on the infinite plane, under a range-1 rule of two states.
//!
//! Like [`super::tiles`] it has two offset layers, takes four generations a visit, and lets whatever
//! repeats within eight sleep. A soup keeps only a few tiles awake, so here they are small, a visit
//! stays in registers, and starting again costs next to nothing.

mod gliders;
mod pair;
mod sites;
mod stepper;
mod tile;
#[cfg(target_arch = "x86_64")]
mod wide_pair;

use fearless_simd::Simd;

use self::gliders::{Glider, take_escaped};
use self::sites::Sites;
use self::stepper::{AnyRule, NarrowLife, Stepper};
use self::tile::MARGIN;
use super::Kernel;
use super::kernel::block_kernel::BlockKernel;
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
            gliders: Vec::new(),
            turnover_of_gliders: 0,
            generation: 0,
            visits: 0,
            kept: 0,
        })
    }

    /// Begins at generation 0, with a few cells near the origin.
    pub fn start(&mut self, soup: &Pattern) {
        (self.generation, self.visits, self.kept) = (0, 0, 0);
        self.sites.clear();
        self.gliders.clear();
        self.turnover_of_gliders = 0;
        soup.words(Rect::PLANE).for_each(|(start, planes)| self.sites.flip(start, planes.0[0]));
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
        let tiles = self.sites.tiles.iter().map(|tiles| &tiles[self.layer()]);
        let on_tiles: u64 = self.kernel.accelerate(
            #[inline(always)]
            || tiles.map(|tile| u64::from(tile.population())).sum(),
        );
        on_tiles + 5 * self.gliders.len() as u64
    }

    /// Counts the gliders that have left the tiles. Nothing will ever come near them.
    pub(crate) fn escaped_gliders(&self) -> usize {
        self.gliders.len()
    }

    /// Visits the cells on the tiles, as a first place and a bit for each cell from there. Call it
    /// only at the end of an interval.
    pub(crate) fn for_each_row(&self, mut visit: impl FnMut(Point, u32)) {
        with_simd!(self.kernel, simd => simd.vectorize(
            #[inline(always)]
            || {
                for (number, [tile, _]) in self.sites.tiles.iter().enumerate() {
                    let corner = self.sites.corner(number);
                    tile.for_each_row(simd, |y, cells| visit(corner + Point::new(0, y), cells));
                }
            },
        ));
    }

    /// Returns the cells in reading order. Call it only at the end of an interval.
    pub fn cells(&self) -> Vec<(Point, State)> {
        const BIAS: i64 = 1 << 31;
        // Positions sort faster when packed into single numbers.
        let mut places = Vec::with_capacity(256);
        let mut add = |Point { x, y }| places.push(((y + BIAS) as u64) << 32 | (x + BIAS) as u64);
        self.for_each_row(|start, mut cells| {
            while cells != 0 {
                add(start + Point::new(cells.trailing_zeros().into(), 0));
                cells &= cells - 1;
            }
        });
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
        if self.sites.places.len() > FIRST_SWEEP.max(2 * self.kept) {
            self.sites.drop_empty();
            self.kept = self.sites.places.len();
        }
        let changes = with_simd!(self.kernel, simd => self.advance_with(simd))?;
        let changes = changes.map(|count| count + self.turnover_of_gliders);
        if self.block_kernel.is_life() && self.generation.is_multiple_of(GLIDERS_TAKEN_EVERY) {
            let keep = |glider: Glider| {
                self.turnover_of_gliders += glider.turnover();
                self.gliders.push(glider);
            };
            with_simd!(self.kernel, simd => simd.vectorize(
                #[inline(always)]
                || take_escaped(simd, &mut self.sites, self.generation, keep),
            ));
        }
        Some(changes)
    }

    fn advance_with<S: Simd>(&mut self, simd: S) -> Option<[u32; 2]> {
        let Self { block_kernel, sites, generation, visits, .. } = self;
        if !block_kernel.is_life() {
            return advance(simd, AnyRule::new(simd, block_kernel), sites, generation, visits);
        }
        #[cfg(target_arch = "x86_64")]
        if let Some(simd) = simd.level().as_avx512() {
            return advance(simd, wide_pair::WideLife(simd), sites, generation, visits);
        }
        advance(simd, NarrowLife(simd), sites, generation, visits)
    }
}

fn advance(
    simd: impl Simd,
    mut stepper: impl Stepper,
    sites: &mut Sites,
    generation: &mut u64,
    visits: &mut u64,
) -> Option<[u32; 2]> {
    simd.vectorize(
        #[inline(always)]
        || {
            let enough = *visits + VISITS_A_CALL;
            while *visits < enough {
                *generation += u64::from(MARGIN);
                let (count, changes) = if *generation / u64::from(MARGIN) % 2 == 1 {
                    stepper.write_layer::<1>(sites, false)
                } else if !generation.is_multiple_of(SoupEngine::INTERVAL) {
                    stepper.write_layer::<0>(sites, false)
                } else {
                    stepper.write_layer::<0>(sites, true)
                };
                *visits += count as u64;
                if changes.is_some() {
                    return changes;
                }
            }
            None
        },
    )
}
