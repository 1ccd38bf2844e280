//! The entries of HashLife's tables.

use bytemuck::{Pod, Zeroable};

use super::table::TableEntry;
use crate::pattern::tree::{Leaf, Quarters};

/// This stands for a result that has not been worked out.
pub(crate) const UNKNOWN: u32 = u32::MAX;
/// Marks a hop that starts from an odd generation, under a rule where that matters.
pub(crate) const FROM_ODD: u64 = 1 << 63;
/// The most nodes of one level that are worked out together.
pub(super) const BATCH: usize = 32;

const ODD: [u64; 4] =
    [0x9e37_79b9_7f4a_7c15, 0xd1b5_4a32_d192_ed03, 0xaef1_7502_108e_f2d9, 0xdb4f_0b91_75ae_2165];

#[inline(always)]
fn weighted_sum<const N: usize>(words: [u64; N]) -> u32 {
    let mut sum = 0u64;
    for (word, weight) in words.into_iter().zip(ODD) {
        sum = sum.wrapping_add(word.wrapping_mul(weight));
    }
    (sum >> 32) as u32
}

/// A node above the leaves.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Branch {
    pub(crate) quarters: Quarters,
    /// The node's middle, a quarter of its side in generations later. It is a node of the level below.
    pub(crate) result: u32,
    /// This is 0 until the node is counted, and `u32::MAX` if the count does not fit.
    pub(crate) population: u32,
}

impl TableEntry for Branch {
    type Key = Quarters;

    #[inline(always)]
    fn new(quarters: Quarters) -> Self {
        Self { quarters, result: UNKNOWN, population: 0 }
    }

    #[inline(always)]
    fn key(&self) -> Quarters {
        self.quarters
    }

    #[inline(always)]
    fn hash(&[nw, ne, sw, se]: &Quarters) -> u32 {
        weighted_sum([u64::from(nw) | u64::from(ne) << 32, u64::from(sw) | u64::from(se) << 32])
    }
}

/// A node's middle after fewer generations than its [`Branch::result`]. These are kept apart, by
/// their number of generations, so that a change of speed forgets nothing.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Hop {
    pub(crate) generations: u64,
    pub(crate) node: u32,
    pub(crate) result: u32,
}

impl TableEntry for Hop {
    type Key = (u32, u64);

    #[inline(always)]
    fn new((node, generations): Self::Key) -> Self {
        Self { generations, node, result: UNKNOWN }
    }

    #[inline(always)]
    fn key(&self) -> Self::Key {
        (self.node, self.generations)
    }

    #[inline(always)]
    fn hash(&(node, generations): &Self::Key) -> u32 {
        weighted_sum([node.into(), generations ^ generations >> 32])
    }
}

impl TableEntry for Leaf {
    type Key = Self;

    #[inline(always)]
    fn new(leaf: Self) -> Self {
        leaf
    }

    #[inline(always)]
    fn key(&self) -> Self {
        *self
    }

    #[inline(always)]
    fn hash(leaf: &Self) -> u32 {
        // A product carries bits only upwards, so the high ones are folded down first.
        let [a, b, c, d] = leaf.words();
        weighted_sum([a ^ a >> 29, b ^ b >> 29, c ^ c >> 29, d ^ d >> 29])
    }
}
