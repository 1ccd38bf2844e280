//! Steps a small block of cells on its own. The block's rim goes wrong by one cell a generation, so
//! only its middle is used.
//!
//! With more than two states there is a block for each bit. The live cells are copied into one
//! more, which steps like any two-state block, and the states then follow it.

use std::cell::RefCell;
use std::sync::{Arc, Mutex, PoisonError};

use fearless_simd::Simd;

use super::block::{Block, Scratch};
use super::circuit::{AnyAlive, Life};
use super::diagram::Diagram;
use super::exceptions::Exceptions;
use super::lookup::{BitRows, Lookup, Sheets};
use super::program::{Program, live_table};
use super::shuffle::Shuffle;
use super::word::Word;
use crate::pattern::MAX_DEPTH;
use crate::rule::{Neighbourhood, Rule, State, States, Table};

/// A range-1 rule, compiled for stepping blocks.
#[derive(Clone)]
pub(crate) enum BlockKernel {
    Circuits(Box<Circuits>),
    /// The engines that a thread starts under one rule share what it has learned.
    Lookup(Arc<Mutex<Lookup>>),
}

#[derive(Clone)]
pub(crate) struct Circuits {
    /// The programs for even and odd generations.
    programs: [BlockProgram; 2],
    states: States,
    /// Finds the neighbours of walls, under a History rule that has fewer than eight.
    by_a_wall: Option<Diagram>,
    is_life: bool,
}

#[derive(Clone)]
struct BlockProgram {
    circuit: Program,
    /// Another way through a table, and its cost. On some processors it is quicker than shuffles.
    shortcut: Option<(Shortcut, usize)>,
}

#[derive(Clone)]
enum Shortcut {
    /// A birth/survival rule, and the squares where the table differs from it.
    Exceptions(Program, Exceptions),
    Diagram(Diagram),
}

impl From<Table> for BlockProgram {
    fn from(table: Table) -> Self {
        let circuit = Program::from(table);
        let shortcut = matches!(circuit, Program::Shuffle(_)).then(|| {
            let (exceptions, diagram) = (Exceptions::new(&table), Diagram::new(&table));
            let (cost, size) = (exceptions.cost(), diagram.size());
            if cost < size {
                (Shortcut::Exceptions(exceptions.counts.into(), exceptions), cost)
            } else {
                (Shortcut::Diagram(diagram), size)
            }
        });
        Self { circuit, shortcut }
    }
}

/// Ordering a diagram takes milliseconds, and engines are often started again under the same rule.
impl From<&Rule> for BlockKernel {
    fn from(rule: &Rule) -> Self {
        thread_local!(static LAST: RefCell<Option<(Rule, BlockKernel)>> = const { RefCell::new(None) });
        LAST.with_borrow_mut(|last| {
            last.take_if(|(other, _)| other != rule);
            last.get_or_insert_with(|| (rule.clone(), Self::compiled(rule))).1.clone()
        })
    }
}

impl BlockKernel {
    fn compiled(rule: &Rule) -> Self {
        match rule.states() {
            States::Two | States::Generations { .. } | States::History => {
                Self::Circuits(Box::new(Circuits::new(rule)))
            }
            _ => Self::Lookup(Arc::new(Mutex::new(Lookup::new(rule)))),
        }
    }

    pub(crate) fn is_lookup(&self) -> bool {
        matches!(self, Self::Lookup(_))
    }

    #[inline(always)]
    pub(crate) fn is_life(&self) -> bool {
        matches!(self, Self::Circuits(circuits) if circuits.is_life)
    }
}

impl Circuits {
    fn new(rule: &Rule) -> Self {
        let mask = rule.neighbour_mask().expect("larger rules do not run on blocks");
        let even = BlockProgram::from(live_table(rule, 0));
        let odd = if rule.phases() == 1 { even.clone() } else { live_table(rule, 1).into() };
        let is_life = |program: &BlockProgram| matches!(program.circuit, Program::Life);
        let is_life = is_life(&even) && is_life(&odd) && rule.states() == States::Two;
        let by_a_wall = (rule.states() == States::History && mask != Neighbourhood::Moore.mask())
            .then(|| Diagram::new(&Table::from_fn(|square| square & mask != 0)));
        Self { programs: [even, odd], states: rule.states(), by_a_wall, is_life }
    }
}

/// A number of generations to run on a block.
#[derive(Clone, Copy)]
pub(crate) struct BlockRun<'a> {
    pub(crate) block_kernel: &'a BlockKernel,
    pub(crate) from_odd: bool,
    pub(crate) generations: u32,
}

impl BlockRun<'_> {
    /// Use this when [`BlockKernel::is_life`]. It is inlined, so that the block stays in registers.
    #[inline(always)]
    pub(crate) fn advance_life<V: Word>(self, block: &mut impl Block<V>) {
        for done in 0..self.generations as usize {
            block.step(&Life, done);
        }
    }

    #[inline(never)]
    pub(crate) fn advance<V: Word, B: Block<V> + Sheets>(
        self,
        simd: V::Simd,
        planes: &mut [B],
        scratch: &mut Scratch<V>,
    ) {
        let BlockKernel::Lookup(lookup) = self.block_kernel else {
            return self.advance_by_circuits(simd, planes, scratch);
        };
        if self.generations == 0 {
            return;
        }
        simd.vectorize(
            #[inline(always)]
            || {
                let mut lookup = lookup.lock().unwrap_or_else(PoisonError::into_inner);
                let sheets = &mut [BitRows::default(); MAX_DEPTH][..planes.len()];
                for index in 0..B::SHEETS {
                    for (sheet, plane) in sheets.iter_mut().zip(&*planes) {
                        *sheet = plane.sheet(index);
                    }
                    // An empty sheet stays empty, and a batch of tiles is often padded with them.
                    if sheets.as_flattened().as_flattened().iter().fold(0, |any, row| any | row)
                        == 0
                    {
                        continue;
                    }
                    lookup.advance_sheet(sheets, self.generations as usize);
                    for (sheet, plane) in sheets.iter().zip(&mut *planes) {
                        plane.set_sheet(index, sheet);
                    }
                }
            },
        );
    }

    /// Use this when the rule is known to have circuits, as every rule with two states does.
    #[inline(never)]
    pub(crate) fn advance_by_circuits<V: Word, B: Block<V>>(
        self,
        simd: V::Simd,
        planes: &mut [B],
        scratch: &mut Scratch<V>,
    ) {
        let Self { block_kernel: BlockKernel::Circuits(circuits), from_odd, generations } = self
        else {
            unreachable!("the rule has no circuits");
        };
        CircuitRun { circuits, from_odd, generations }.advance(simd, planes, scratch);
    }
}

#[derive(Clone, Copy)]
struct CircuitRun<'a> {
    circuits: &'a Circuits,
    from_odd: bool,
    generations: u32,
}

impl CircuitRun<'_> {
    #[inline(always)]
    fn advance<V: Word, B: Block<V>>(
        self,
        simd: V::Simd,
        planes: &mut [B],
        scratch: &mut Scratch<V>,
    ) {
        simd.vectorize(
            #[inline(always)]
            || match (self.circuits.states, planes) {
                (States::History, [low, middle, high]) => {
                    self.with_history(simd, [low, middle, high], scratch)
                }
                (States::Generations { last }, planes) => {
                    self.with_fading(simd, planes, last, scratch)
                }
                (_, planes) => {
                    for done in 0..self.generations as usize {
                        self.step(simd, &mut planes[0], done, scratch);
                    }
                }
            },
        );
    }

    #[inline(never)]
    fn step<V: Word>(
        self,
        simd: V::Simd,
        block: &mut impl Block<V>,
        done: usize,
        scratch: &mut Scratch<V>,
    ) {
        simd.vectorize(
            #[inline(always)]
            || {
                let program = &self.circuits.programs[(done + usize::from(self.from_odd)) % 2];
                match program.shortcut.as_ref().filter(|(_, cost)| *cost < Shuffle::cost(simd)) {
                    None => step_by(simd, &program.circuit, block, done),
                    Some((Shortcut::Diagram(diagram), _)) => {
                        diagram.step(block, done, scratch.space(simd))
                    }
                    Some((Shortcut::Exceptions(circuit, exceptions), _)) => {
                        let kinds = &mut scratch.space(simd).features;
                        Exceptions::classify_rows(block, done, kinds);
                        step_by(simd, circuit, block, done);
                        exceptions.correct(block, done, kinds);
                    }
                }
            },
        );
    }

    #[inline(always)]
    fn with_fading<V: Word, B: Block<V>>(
        self,
        simd: V::Simd,
        planes: &mut [B],
        last: State,
        scratch: &mut Scratch<V>,
    ) {
        let mut alive = planes[0].clone();
        for plane in &mut planes[1..] {
            for index in 0..B::WORDS {
                *alive.word(index) &= !*plane.word(index);
            }
        }
        for done in 0..self.generations as usize {
            self.step(simd, &mut alive, done, scratch);
            // Every arm makes the same call. The constants let the compiler specialise the common
            // cases.
            match (last, planes.len()) {
                (2, 2) => fade(simd, &mut planes[..2], &mut alive, 2, done),
                (3, 2) => fade(simd, &mut planes[..2], &mut alive, 3, done),
                (_, 3) => fade(simd, &mut planes[..3], &mut alive, last, done),
                _ => fade(simd, planes, &mut alive, last, done),
            }
        }
    }

    /// Applies [`States::next`] of a History rule to the three bit planes.
    #[inline(always)]
    fn with_history<V: Word, B: Block<V>>(
        self,
        simd: V::Simd,
        [low, middle, high]: [&mut B; 3],
        scratch: &mut Scratch<V>,
    ) {
        let mut deadly = high.clone();
        for index in 0..B::WORDS {
            *deadly.word(index) &= *middle.word(index);
        }
        match &self.circuits.by_a_wall {
            Some(diagram) => diagram.step(&mut deadly, 0, scratch.space(simd)),
            None => deadly.step(&AnyAlive, 0),
        }
        for done in 0..self.generations as usize {
            let mut before = low.clone();
            self.step(simd, low, done, scratch);
            for index in 0..B::WORDS {
                let (was, twos, fours) =
                    (*before.word(index), *middle.word(index), *high.word(index));
                let is = *low.word(index) & !(was & *deadly.word(index)) & !(twos & fours);
                let changed = was ^ is;
                let marked = fours | (was & twos);
                *low.word(index) = is;
                *middle.word(index) = (twos & !changed) | (changed & (marked ^ was));
                *high.word(index) = (fours & !changed) | (changed & marked & was);
            }
        }
    }
}

#[inline(never)]
fn step_by<V: Word>(simd: V::Simd, circuit: &Program, block: &mut impl Block<V>, done: usize) {
    match circuit {
        Program::Life => simd.vectorize(
            #[inline(always)]
            || block.step(&Life, done),
        ),
        Program::Totals(totals) => simd.vectorize(
            #[inline(always)]
            || block.step(&{ *totals }, done),
        ),
        Program::Shuffle(shuffle) => simd.vectorize(
            #[inline(always)]
            || block.step(&**shuffle, done),
        ),
    }
}

/// Applies [`States::next`] of a Generations rule to the bit planes. `alive` comes in as the cells
/// that the table would have alive, and leaves as the cells in state 1.
#[inline(always)]
fn fade<V: Word, B: Block<V>>(
    simd: V::Simd,
    planes: &mut [B],
    alive: &mut B,
    last: State,
    done: usize,
) {
    let (zeros, rim) = (V::splat(simd, 0), (B::WORDS - 4 * alive.inner_groups(done).len()) / 2);
    for index in rim..B::WORDS - rim {
        let (mut fading, mut is_early) = (zeros, zeros);
        for (bit, plane) in planes.iter_mut().enumerate() {
            let plane = *plane.word(index);
            fading |= if bit > 0 { plane } else { zeros };
            is_early |= plane ^ V::splat(simd, 0u32.wrapping_sub(u32::from(last >> bit & 1)));
        }
        let wanted = *alive.word(index);
        let mut carry = fading | (wanted ^ *planes[0].word(index));
        for plane in planes.iter_mut() {
            let plane = plane.word(index);
            (*plane, carry) = ((*plane ^ carry) & is_early, *plane & carry);
        }
        *alive.word(index) = wanted & !fading;
    }
}
