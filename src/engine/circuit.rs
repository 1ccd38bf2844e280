//! Rules as bitwise logic: every bit of a vector is a cell of its own.
//!
//! Each row's three cells are summed once, into two bits, and the sum serves three output rows.
//! Outputs come in pairs, one above the other, which share the work on their two middle rows.
//! Sums include the cell itself, so Life reads: the total is 3, or it is 4 and the cell is alive.

use std::ops::{BitAnd, BitOr, BitXor, Not};

use crate::rule::{Counts, Totalistic};

pub trait Bits:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Not<Output = Self>
{
}

impl<V> Bits for V where
    V: Copy + BitAnd<Output = V> + BitOr<Output = V> + BitXor<Output = V> + Not<Output = V>
{
}

/// A sum from 0 to 3, in the circuit's own two-bit code.
pub type Sum<V> = [V; 2];

pub trait Circuit<V: Bits> {
    /// What two outputs share.
    type Middle: Copy;

    #[inline(always)]
    fn sum(&self, left: V, centre: V, right: V) -> Sum<V> {
        full_adder(left, centre, right)
    }

    fn middle(&self, upper: Sum<V>, lower: Sum<V>) -> Self::Middle;

    /// The next state of the cells in either middle row, given the row on their other side.
    fn next(&self, middle: Self::Middle, outer: Sum<V>, alive: V) -> V;
}

/// A rule, ready for a kernel.
pub enum Program {
    Life,
    Polynomial(Polynomial<bool>),
}

impl From<Totalistic> for Program {
    fn from(rule: Totalistic) -> Self {
        if rule == Totalistic::LIFE { Self::Life } else { Self::Polynomial(Polynomial::new(rule)) }
    }
}

/// The ones and the twos of a sum.
#[inline(always)]
fn full_adder<V: Bits>(a: V, b: V, c: V) -> [V; 2] {
    let differ = a ^ c;
    [differ ^ b, (a & c) | (differ & b)]
}

/// Life in 17 two-input gates a cell. A stochastic search for the smallest circuit found it, so its
/// wires have no meaning of their own; a test tries every input.
pub struct Life;

impl<V: Bits> Circuit<V> for Life {
    type Middle = [V; 5];

    #[inline(always)]
    fn middle(&self, [a0, a1]: Sum<V>, [b0, b1]: Sum<V>) -> [V; 5] {
        let twos = a1 ^ b1;
        [a0 ^ b0, twos, b0 ^ twos, a1 & b1, b0]
    }

    #[inline(always)]
    fn next(&self, [ones, twos, p, q, b0]: [V; 5], [c0, c1]: Sum<V>, alive: V) -> V {
        let mixed = (b0 ^ c0) | ones;
        ((c0 ^ ones) | alive) & (q ^ (mixed | p)) & !(twos ^ mixed ^ c1)
    }
}

/// Not a rule: whether any of the nine cells is alive.
pub struct AnyAlive;

impl<V: Bits> Circuit<V> for AnyAlive {
    type Middle = V;

    #[inline(always)]
    fn sum(&self, left: V, centre: V, right: V) -> Sum<V> {
        [left | centre | right; 2]
    }

    #[inline(always)]
    fn middle(&self, upper: Sum<V>, lower: Sum<V>) -> V {
        upper[0] | lower[0]
    }

    #[inline(always)]
    fn next(&self, middle: V, outer: Sum<V>, _: V) -> V {
        middle | outer[0]
    }
}

/// Any function of three bits in one instruction, as AVX-512 has it.
#[cfg(any(target_arch = "x86_64", test))]
pub trait Ternary: Bits {
    /// Bit `4a + 2b + c` of `TABLE` is the result.
    fn lookup<const TABLE: i32>(a: Self, b: Self, c: Self) -> Self;
}

/// Life in 8 gates a cell, from the same search as [`Life`]. Those that could be merged into 7.5 are
/// not, because Zen 4 runs twice as many two-input gates a cycle.
#[cfg(any(target_arch = "x86_64", test))]
pub struct TernaryLife;

#[cfg(any(target_arch = "x86_64", test))]
impl<V: Ternary> Circuit<V> for TernaryLife {
    type Middle = [V; 4];

    #[inline(always)]
    fn sum(&self, left: V, centre: V, right: V) -> Sum<V> {
        [left ^ right ^ centre, V::lookup::<0xe8>(left, centre, right)]
    }

    #[inline(always)]
    fn middle(&self, [a0, a1]: Sum<V>, [b0, b1]: Sum<V>) -> [V; 4] {
        let p = V::lookup::<0x2b>(b1, a1, b0);
        [a0 ^ b0, p, V::lookup::<0x71>(p, b0, a0), V::lookup::<0x97>(b1, p, a1)]
    }

    #[inline(always)]
    fn next(&self, [ones, p, q, r]: [V; 4], [c0, c1]: Sum<V>, alive: V) -> V {
        let odd = ones ^ c0;
        V::lookup::<0xa8>(odd, alive, V::lookup::<0x49>(c1, r, V::lookup::<0x2b>(p, q, odd)))
    }
}

/// Any rule, as a polynomial (XOR of ANDs) in the cell and the four bits of its total.
#[derive(Clone)]
pub struct Polynomial<V, const IS_FULL: bool = true> {
    /// Term `i` multiplies the variables whose bits are set in `i`: the cell, then the total's bits.
    /// A total is at most 9, so its top bit never meets the middle two.
    coefficients: [V; 20],
}

impl Polynomial<bool> {
    pub fn new(rule: Totalistic) -> Self {
        let mut coefficients: [bool; 20] = std::array::from_fn(|inputs| {
            let (alive, total) = (inputs as u8 & 1, inputs as u8 >> 1);
            total.checked_sub(alive).is_some_and(|neighbours| rule.next(alive == 1, neighbours))
        });
        // The Möbius transform turns a truth table into coefficients.
        for variable in [1, 2, 4, 8, 16] {
            for term in (0..coefficients.len()).filter(|term| term & variable != 0) {
                coefficients[term] ^= coefficients[term ^ variable];
            }
        }
        Self { coefficients }
    }
}

impl Polynomial<bool, false> {
    /// With three fifths of the terms, for a rule under which only totals from 2 to 7 live, as in most.
    pub fn short(rule: Totalistic) -> Option<Self> {
        let is_empty =
            |counts: Counts, ends: [u8; 3]| !ends.into_iter().any(|count| counts.contains(count));
        let is_middling = is_empty(rule.birth, [0, 1, 8]) && is_empty(rule.survival, [0, 7, 8]);
        is_middling.then(|| Self { coefficients: Polynomial::new(rule).coefficients })
    }
}

impl<const IS_FULL: bool> Polynomial<bool, IS_FULL> {
    #[inline(always)]
    pub fn widened<V: Bits>(&self, zeros: V) -> Polynomial<V, IS_FULL> {
        let mut coefficients = [zeros; 20];
        for (wide, &coefficient) in coefficients.iter_mut().zip(&self.coefficients) {
            if coefficient {
                *wide = !zeros;
            }
        }
        Polynomial { coefficients }
    }
}

impl<V: Bits, const IS_FULL: bool> Polynomial<V, IS_FULL> {
    /// The four terms from `first` on, which differ only in the two lowest variables.
    #[inline(always)]
    fn group(&self, first: usize, alive: V, ones: V) -> V {
        let terms = &self.coefficients[first..first + 4];
        terms[0] ^ (alive & terms[1]) ^ (ones & (terms[2] ^ (alive & terms[3])))
    }
}

impl<V: Bits, const IS_FULL: bool> Circuit<V> for Polynomial<V, IS_FULL> {
    type Middle = [V; 3];

    #[inline(always)]
    fn middle(&self, [a0, a1]: Sum<V>, [b0, b1]: Sum<V>) -> [V; 3] {
        let [twos, fours] = full_adder(a1, a0 & b0, b1);
        [a0 ^ b0, twos, fours]
    }

    #[inline(always)]
    fn next(&self, [m0, m1, m2]: [V; 3], [c0, c1]: Sum<V>, alive: V) -> V {
        let [twos, carry] = full_adder(m1, m0 & c0, c1);
        let (ones, fours, eights) = (m0 ^ c0, m2 ^ carry, m2 & carry);
        let middling = (twos & self.group(4, alive, ones))
            ^ (fours & (self.group(8, alive, ones) ^ (twos & self.group(12, alive, ones))));
        if IS_FULL {
            middling ^ self.group(0, alive, ones) ^ (eights & self.group(16, alive, ones))
        } else {
            middling
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    impl Ternary for bool {
        fn lookup<const TABLE: i32>(a: bool, b: bool, c: bool) -> bool {
            TABLE >> (4 * i32::from(a) + 2 * i32::from(b) + i32::from(c)) & 1 == 1
        }
    }

    fn assert_computes(circuit: &impl Circuit<bool>, rule: Totalistic) {
        for cells in 0..512u32 {
            let cell = |index: u32| cells >> index & 1 == 1;
            let [top, centre, bottom] =
                [0, 3, 6].map(|at| circuit.sum(cell(at), cell(at + 1), cell(at + 2)));
            let expected = rule.next(cell(4), (cells & !16).count_ones() as u8);
            assert_eq!(
                circuit.next(circuit.middle(centre, bottom), top, cell(4)),
                expected,
                "{rule:?} {cells:b}"
            );
            assert_eq!(
                circuit.next(circuit.middle(top, centre), bottom, cell(4)),
                expected,
                "{rule:?} {cells:b}"
            );
        }
    }

    #[test]
    fn both_life_circuits_are_right_for_every_neighbourhood() {
        assert_computes(&Life, Totalistic::LIFE);
        assert_computes(&TernaryLife, Totalistic::LIFE);
    }

    #[test]
    fn the_polynomial_is_right_for_every_neighbourhood() {
        for bits in 0..512 {
            let rule = Totalistic {
                birth: Counts::from_bits(bits),
                survival: Counts::from_bits(bits * 37 + 11),
            };
            assert_computes(&Polynomial::new(rule), rule);
            Polynomial::short(rule).inspect(|short| assert_computes(short, rule));
        }
    }
}
