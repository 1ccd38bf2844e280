//! Advancing a small block of cells on its own. Its rim goes wrong by one cell a generation, so its
//! middle is what counts.

use fearless_simd::{Simd, SimdBase, u32x8};

use super::circuit::{Bits, Circuit, Life, Polynomial};
use crate::rule::Rule;

pub trait Block<V: Bits> {
    /// One generation, after `done` others.
    fn step(&mut self, circuit: &impl Circuit<V>, done: usize);
}

/// A rule, ready for blocks.
pub enum Stepper {
    Life,
    /// For even and odd generations.
    Other([Polynomial<bool>; 2]),
}

impl From<Rule> for Stepper {
    fn from(rule: Rule) -> Self {
        let phases = [0, 1].map(|generation| rule.at_generation(generation));
        if phases == [Rule::LIFE; 2] {
            Self::Life
        } else {
            Self::Other(phases.map(Polynomial::new))
        }
    }
}

/// Some generations under a rule.
#[derive(Clone, Copy)]
pub struct Stretch<'a> {
    pub stepper: &'a Stepper,
    pub from_odd: bool,
    pub generations: u32,
}

impl Stretch<'_> {
    #[inline(always)]
    pub fn advance<S: Simd>(self, simd: S, block: &mut impl Block<u32x8<S>>) {
        match self.stepper {
            #[cfg(target_arch = "x86_64")]
            Stepper::Life if simd.level().as_avx512().is_some() => {
                for done in 0..self.generations as usize {
                    block.step(&super::circuit::TernaryLife, done);
                }
            }
            Stepper::Life => {
                for done in 0..self.generations as usize {
                    block.step(&Life, done);
                }
            }
            Stepper::Other(phases) => {
                for done in 0..self.generations as usize {
                    let phase = &phases[(done + usize::from(self.from_odd)) % 2];
                    block.step(&phase.widened(u32x8::splat(simd, 0)), done);
                }
            }
        }
    }
}
