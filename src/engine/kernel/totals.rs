//! Any birth/survival rule: a circuit that adds up the nine cells, and then decides by the total.
//!
//! One three-input gate is any function of the total's three low bits. A gate's table is part of its
//! instruction, so there is code for every table, and a jump picks it. The jump always goes the same
//! way, and costs far less than choosing by masks.

use super::circuit::{Circuit, full_adder};
use super::word::{Bits, select};
use crate::rule::Totalistic;

#[derive(Clone, Copy)]
pub(crate) struct Totals {
    /// Bit `t` says whether an empty cell with a total of `t` is born.
    births: u8,
    /// Bit `t` says whether a live cell does the opposite.
    exceptions: u8,
    /// Totals of 8 and 9 have the low bits of 0 and 1. This says whether that gives the wrong
    /// answer for an empty cell with 8, a live one with 8, and a live one with 9.
    corrections: [bool; 3],
}

impl Totals {
    /// Empty space must stay empty.
    pub(crate) fn new(rule: Totalistic) -> Self {
        let lives = |alive: bool, total: u8| rule.next(alive, total - u8::from(alive));
        let table = |alive| (1..8).map(|total| u8::from(lives(alive, total)) << total).sum::<u8>();
        Self {
            births: table(false),
            exceptions: table(false) ^ table(true),
            corrections: [lives(false, 8), lives(true, 8), lives(true, 9) != lives(true, 1)],
        }
    }

    #[inline(always)]
    fn corrected<V: Bits>(&self, next: V, alive: V, ones: V, eights: V) -> V {
        let [empty, eight, nine] = self.corrections;
        let is_wrong = if alive.has_gates() {
            let at_eight = select(alive, alive.filled(eight), alive.filled(empty));
            select(ones, alive.filled(nine), at_eight)
        } else {
            alive.filled(empty)
                ^ (alive & alive.filled(empty != eight))
                ^ (ones & alive.filled(eight != nine))
        };
        next ^ (eights & is_wrong)
    }
}

/// Returns the three low bits of a total, highest first, and the carry into the highest of them.
#[inline(always)]
fn total<V: Bits>([m0, m1, m2]: [V; 3], [c0, c1]: [V; 2]) -> ([V; 3], V) {
    let [twos, carry] = full_adder(m1, m0 & c0, c1);
    ([m2 ^ carry, twos, m0 ^ c0], carry)
}

impl<V: Bits> Circuit<V> for Totals {
    type Sum = [V; 2];

    #[inline(always)]
    fn sum(&self, west: V, centre: V, east: V) -> [V; 2] {
        full_adder(west, centre, east)
    }

    #[inline(always)]
    fn pair(&self, [above, [a0, a1], [b0, b1], below]: [[V; 2]; 4], alive: [V; 2]) -> [V; 2] {
        let [twos, fours] = full_adder(a1, a0 & b0, b1);
        let middle = [a0 ^ b0, twos, fours];
        let ((upper, upper_carry), (lower, lower_carry)) =
            (total(middle, above), total(middle, below));
        let births = any_gate(self.births, [upper, lower]);
        let exceptions = any_gate(self.exceptions, [upper, lower]);
        let next = [births[0] ^ (alive[0] & exceptions[0]), births[1] ^ (alive[1] & exceptions[1])];
        if self.corrections == [false; 3] {
            return next;
        }
        [
            self.corrected(next[0], alive[0], upper[2], fours & upper_carry),
            self.corrected(next[1], alive[1], lower[2], fours & lower_carry),
        ]
    }
}

/// Applies the gate with this table, which must be even, to two sets of inputs.
#[inline(always)]
fn any_gate<V: Bits>(table: u8, inputs: [[V; 3]; 2]) -> [V; 2] {
    macro_rules! one_of {
        ($($table:literal)*) => {
            match table & !1 {
                $($table => two_gates::<V, $table>(&inputs),)*
                _ => unreachable!(),
            }
        };
    }
    one_of! {
        0 2 4 6 8 10 12 14 16 18 20 22 24 26 28 30 32 34 36 38 40 42 44 46 48 50 52 54 56 58 60 62
        64 66 68 70 72 74 76 78 80 82 84 86 88 90 92 94 96 98 100 102 104 106 108 110 112 114 116
        118 120 122 124 126 128 130 132 134 136 138 140 142 144 146 148 150 152 154 156 158 160
        162 164 166 168 170 172 174 176 178 180 182 184 186 188 190 192 194 196 198 200 202 204
        206 208 210 212 214 216 218 220 222 224 226 228 230 232 234 236 238 240 242 244 246 248
        250 252 254
    }
}

#[inline(always)]
fn two_gates<V: Bits, const TABLE: i32>(inputs: &[[V; 3]; 2]) -> [V; 2] {
    inputs[0][0].apart(
        #[inline(always)]
        || {
            let [[a, b, c], [d, e, f]] = *inputs;
            [V::gate::<TABLE>(a, b, c), V::gate::<TABLE>(d, e, f)]
        },
    )
}

#[cfg(test)]
mod tests {
    use super::super::circuit::Life;
    use super::super::word::one_cell::Cell;
    use super::*;
    use crate::rule::Counts;

    fn assert_computes<const HAS_GATES: bool>(
        circuit: &impl Circuit<Cell<HAS_GATES>>,
        rule: Totalistic,
    ) {
        for cells in 0..512u32 {
            let cell = |index: u32| Cell(cells >> index & 1 == 1);
            let [top, centre, bottom] =
                [0, 3, 6].map(|at| circuit.sum(cell(at), cell(at + 1), cell(at + 2)));
            let [upper, _] = circuit.pair([top, centre, bottom, top], [cell(4), cell(7)]);
            let [_, lower] = circuit.pair([bottom, top, centre, bottom], [cell(1), cell(4)]);
            let expected = Cell(rule.next(cell(4).0, (cells & !16).count_ones() as u8));
            assert_eq!([upper, lower], [expected; 2], "{rule:?} {cells:b}");
        }
    }

    #[test]
    fn the_circuits_of_life_are_right_for_every_neighbourhood() {
        assert_computes::<false>(&Life, Totalistic::LIFE);
        assert_computes::<true>(&Life, Totalistic::LIFE);
    }

    #[test]
    fn every_gate_is_right_for_every_neighbourhood() {
        for bits in 0..512 {
            let rule = Totalistic {
                birth: Counts::from_bits(bits & !1),
                survival: Counts::from_bits(bits * 37 + 11),
            };
            assert_computes::<false>(&Totals::new(rule), rule);
            assert_computes::<true>(&Totals::new(rule), rule);
        }
    }
}
