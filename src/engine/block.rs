//! A small square of cells in a few vectors, advanced on its own. Its rim goes wrong by one cell a
//! generation, so its middle is what counts.
//!
//! Each lane holds a strip of consecutive rows, one in each vector. The rows above and below are
//! then simply the vectors before and after, and only the two ends need a rotation of lanes.

use fearless_simd::{Simd, SimdInt};

use super::circuit::{Circuit, Life, Polynomial, Sum};
use crate::rule::Rule;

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

impl Stepper {
    #[inline(always)]
    pub fn advance<S: Simd, V: SimdInt<S>, const N: usize>(
        &self,
        rows: &mut [V; N],
        from_odd: bool,
        generations: u32,
    ) {
        match self {
            Self::Life => {
                for _ in 0..generations {
                    step(&Life, rows);
                }
            }
            Self::Other(phases) => {
                for generation in 0..generations as usize {
                    let circuit = &phases[(generation + usize::from(from_odd)) % 2];
                    step(&circuit.widened(rows[0] & !rows[0]), rows);
                }
            }
        }
    }
}

#[inline(always)]
fn sum<S: Simd, V: SimdInt<S>>(circuit: &impl Circuit<V>, row: V) -> Sum<V> {
    // Adding runs on more of the processor's ports than shifting does.
    circuit.sum(row + row, row, row >> 1)
}

#[inline(always)]
fn step<S: Simd, V: SimdInt<S>, const N: usize>(circuit: &impl Circuit<V>, rows: &mut [V; N]) {
    let (first, last) = (sum(circuit, rows[0]), sum(circuit, rows[N - 1]));
    let mut above = [last[0].rotate_elements_right::<1>(), last[1].rotate_elements_right::<1>()];
    let mut upper = first;
    for index in 0..N / 2 {
        let (top, bottom) = (2 * index, 2 * index + 1);
        let (lower, below) = if bottom == N - 1 {
            (last, [first[0].rotate_elements_left::<1>(), first[1].rotate_elements_left::<1>()])
        } else {
            (sum(circuit, rows[bottom]), sum(circuit, rows[bottom + 1]))
        };
        let middle = circuit.middle(upper, lower);
        rows[top] = circuit.next(middle, above, rows[top]);
        rows[bottom] = circuit.next(middle, below, rows[bottom]);
        (above, upper) = (lower, below);
    }
}
