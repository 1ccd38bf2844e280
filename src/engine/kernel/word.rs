//! Vectors of cells, and the gates on them. Every bit is a cell of its own.

use std::ops::{BitAnd, BitOr, BitXor, Not};

use fearless_simd::{Simd, SimdBase, SimdInt, u32x4, u32x8, u32x16};

pub(crate) trait Bits:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Not<Output = Self>
{
    /// Whether [`Self::gate`] is a single instruction, as it is under AVX-512.
    fn has_gates(self) -> bool;

    /// Any function of three bits: bit `4a + 2b + c` of `TABLE` is the result.
    fn gate<const TABLE: i32>(a: Self, b: Self, c: Self) -> Self;

    /// Returns a value of the same kind, with every bit like this one.
    fn filled(self, bit: bool) -> Self;

    /// Runs `work` as a function of its own, which the optimiser inlines once it is small. Many
    /// copies that were inlined by force would overflow the stack of an unoptimised build.
    fn apart<R>(self, work: impl FnOnce() -> R) -> R;
}

pub(crate) trait Word: Bits + SimdInt<<Self as Word>::Simd, Element = u32> {
    type Simd: Simd;

    const BYTES: usize;

    fn simd(self) -> Self::Simd;

    #[inline(always)]
    fn zeros(simd: Self::Simd) -> Self {
        Self::splat(simd, 0)
    }

    #[inline(always)]
    fn load_bytes(simd: Self::Simd, bytes: &[u8]) -> Self {
        Self::from_bytes(Self::ByteVector::from_slice(simd, &bytes[..Self::BYTES]))
    }

    #[inline(always)]
    fn store_bytes(self, bytes: &mut [u8]) {
        self.to_bytes().store_slice(&mut bytes[..Self::BYTES]);
    }
}

/// Takes `set` where `mask` has a 1, and `clear` elsewhere.
#[inline(always)]
pub(crate) fn select<V: Bits>(mask: V, set: V, clear: V) -> V {
    if mask.has_gates() {
        V::gate::<0xd8>(clear, set, mask)
    } else {
        (set & mask) | (clear & !mask)
    }
}

/// Makes [`Bits::gate`] from two-input gates. It takes at most four if `TABLE` is even.
#[inline(always)]
fn from_small_gates<V: Bits, const TABLE: i32>(a: V, b: V, c: V) -> V {
    let (without_a, change) = (TABLE & 15, (TABLE ^ TABLE >> 4) & 15);
    small_gate(without_a, b, c) ^ (a & small_gate(change, b, c))
}

#[inline(always)]
fn small_gate<V: Bits>(table: i32, b: V, c: V) -> V {
    let is_negated = table & 1 == 1;
    let value = match if is_negated { table ^ 15 } else { table } {
        0b0000 => b.filled(false),
        0b0010 => !b & c,
        0b0100 => b & !c,
        0b0110 => b ^ c,
        0b1000 => b & c,
        0b1010 => c,
        0b1100 => b,
        _ => b | c,
    };
    if is_negated { !value } else { value }
}

macro_rules! word {
    ($vector:ident $(, $gate:ident)?) => {
        impl<S: Simd> Bits for $vector<S> {
            #[inline(always)]
            fn has_gates(self) -> bool {
                #[cfg(target_arch = "x86_64")]
                if self.simd.level().as_avx512().is_some() {
                    return true;
                }
                false
            }

            #[inline(always)]
            fn gate<const TABLE: i32>(a: Self, b: Self, c: Self) -> Self {
                a.apart(
                    #[inline(always)]
                    || {
                        $(
                            #[cfg(target_arch = "x86_64")]
                            if let Some(simd) = a.simd.level().as_avx512() {
                                let result = super::avx512::$gate::<TABLE>(simd, [*a, *b, *c]);
                                return Self::load_array(a.simd, result);
                            }
                        )?
                        from_small_gates::<_, TABLE>(a, b, c)
                    },
                )
            }

            #[inline(always)]
            fn filled(self, bit: bool) -> Self {
                Self::splat(self.simd, u32::from(bit).wrapping_neg())
            }

            #[inline(always)]
            fn apart<R>(self, work: impl FnOnce() -> R) -> R {
                self.simd.vectorize(work)
            }
        }

        impl<S: Simd> Word for $vector<S> {
            type Simd = S;

            const BYTES: usize = size_of::<Self>();

            #[inline(always)]
            fn simd(self) -> S {
                self.simd
            }
        }
    };
}

word!(u32x4);
word!(u32x8, narrow_gate);
word!(u32x16, wide_gate);

/// One cell, so that a test can try every input of a circuit, with or without three-input gates.
#[cfg(test)]
pub(super) mod one_cell {
    use super::*;

    #[derive(Clone, Copy, Debug, PartialEq)]
    pub(crate) struct Cell<const HAS_GATES: bool>(pub(crate) bool);

    macro_rules! operator {
        ($name:ident, $method:ident) => {
            impl<const HAS_GATES: bool> $name for Cell<HAS_GATES> {
                type Output = Self;

                fn $method(self, other: Self) -> Self {
                    Self(self.0.$method(other.0))
                }
            }
        };
    }

    operator!(BitAnd, bitand);
    operator!(BitOr, bitor);
    operator!(BitXor, bitxor);

    impl<const HAS_GATES: bool> Not for Cell<HAS_GATES> {
        type Output = Self;

        fn not(self) -> Self {
            Self(!self.0)
        }
    }

    impl<const HAS_GATES: bool> Bits for Cell<HAS_GATES> {
        fn has_gates(self) -> bool {
            HAS_GATES
        }

        fn gate<const TABLE: i32>(a: Self, b: Self, c: Self) -> Self {
            if !HAS_GATES {
                return from_small_gates::<_, TABLE>(a, b, c);
            }
            Self(TABLE >> (4 * i32::from(a.0) + 2 * i32::from(b.0) + i32::from(c.0)) & 1 == 1)
        }

        fn filled(self, bit: bool) -> Self {
            Self(bit)
        }

        fn apart<R>(self, work: impl FnOnce() -> R) -> R {
            work()
        }
    }
}
