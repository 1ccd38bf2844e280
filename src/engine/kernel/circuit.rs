//! Rules as bitwise logic.
//!
//! Each row's three cells are summed once, and the sum serves three output rows. Outputs come in
//! pairs, one above the other, which share the work on their two middle rows. Sums include the cell
//! itself, so Life reads: the total is 3, or it is 4 and the cell is alive.

use super::word::Bits;

pub(crate) trait Circuit<V: Bits> {
    /// What it needs to know of three cells in a row.
    type Sum: Copy + AsMut<[V]>;

    /// Whether the order of the three cells does not matter.
    const IS_SYMMETRIC: bool = true;

    fn sum(&self, west: V, centre: V, east: V) -> Self::Sum;

    /// Returns the next states of the middle two of four rows, whose cells are `alive`.
    fn pair(&self, sums: [Self::Sum; 4], alive: [V; 2]) -> [V; 2];
}

/// Returns the low and high bits of `a + b + c`.
#[inline(always)]
pub(crate) fn full_adder<V: Bits>(a: V, b: V, c: V) -> [V; 2] {
    let differ = a ^ c;
    [differ ^ b, if a.has_gates() { V::gate::<0xe8>(a, b, c) } else { (a & c) | (differ & b) }]
}

/// Life in 17 two-input gates a cell, or 8 with three inputs. A stochastic search for the smallest
/// circuits found them, so their wires have no meaning of their own; a test tries every input.
pub(crate) struct Life;

impl<V: Bits> Circuit<V> for Life {
    type Sum = [V; 2];

    #[inline(always)]
    fn sum(&self, west: V, centre: V, east: V) -> [V; 2] {
        full_adder(west, centre, east)
    }

    #[inline(always)]
    fn pair(&self, [above, [a0, a1], [b0, b1], below]: [[V; 2]; 4], alive: [V; 2]) -> [V; 2] {
        if a0.has_gates() {
            let p = V::gate::<0x2b>(b1, a1, b0);
            let shared = [a0 ^ b0, p, V::gate::<0x71>(p, b0, a0), V::gate::<0x97>(b1, p, a1)];
            [by_large_gates(shared, above, alive[0]), by_large_gates(shared, below, alive[1])]
        } else {
            let twos = a1 ^ b1;
            let shared = [a0 ^ b0, twos, b0 ^ twos, a1 & b1, b0];
            [by_small_gates(shared, above, alive[0]), by_small_gates(shared, below, alive[1])]
        }
    }
}

#[inline(always)]
fn by_small_gates<V: Bits>([ones, twos, p, q, b0]: [V; 5], [c0, c1]: [V; 2], alive: V) -> V {
    let mixed = (b0 ^ c0) | ones;
    ((c0 ^ ones) | alive) & (q ^ (mixed | p)) & !(twos ^ mixed ^ c1)
}

/// The gates that could be merged, for 7.5 a cell, are not: Zen 4 runs twice as many two-input gates.
#[inline(always)]
fn by_large_gates<V: Bits>([ones, p, q, r]: [V; 4], [c0, c1]: [V; 2], alive: V) -> V {
    let odd = ones ^ c0;
    V::gate::<0xa8>(odd, alive, V::gate::<0x49>(c1, r, V::gate::<0x2b>(p, q, odd)))
}

/// Finds whether any of the nine cells is set, which gives the cells beside a wall.
pub(crate) struct AnyAlive;

impl<V: Bits> Circuit<V> for AnyAlive {
    type Sum = [V; 1];

    #[inline(always)]
    fn sum(&self, west: V, centre: V, east: V) -> [V; 1] {
        [west | centre | east]
    }

    #[inline(always)]
    fn pair(&self, [[above], [upper], [lower], [below]]: [[V; 1]; 4], _: [V; 2]) -> [V; 2] {
        [upper | lower | above, upper | lower | below]
    }
}
