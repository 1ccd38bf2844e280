//! A cache of bounded size, which forgets rather than grows.

use bytemuck::Pod;

use crate::engine::kernel::prefetch_whole;

const FEWEST_BITS: u32 = 8;
const WEIGHTS: [u64; 4] =
    [0x9e37_79b9_7f4a_7c15, 0xd1b5_4a32_d192_ed03, 0xaef1_7502_108e_f2d9, 0xdb4f_0b91_75ae_2165];

/// Holds up to 2^`MOST_BITS` answers. The key that is all zeros must have an answer that is all
/// zeros, so that a vacant entry is a true one.
pub(crate) struct Memo<K, V, const MOST_BITS: u32> {
    /// A key has one place here, so a newcomer replaces what it finds.
    entries: Vec<(K, V)>,
    bits: u32,
    misses: usize,
}

impl<K: Pod, V: Pod, const MOST_BITS: u32> Default for Memo<K, V, MOST_BITS> {
    fn default() -> Self {
        Self::with_bits(FEWEST_BITS)
    }
}

impl<K: Pod, V: Pod, const MOST_BITS: u32> Memo<K, V, MOST_BITS> {
    fn with_bits(bits: u32) -> Self {
        Self { entries: vec![(K::zeroed(), V::zeroed()); 1 << bits], bits, misses: 0 }
    }

    #[inline(always)]
    fn place_of(&self, key: &K) -> usize {
        let mut sum = 0u64;
        for (bytes, weight) in bytemuck::bytes_of(key).chunks(8).zip(WEIGHTS) {
            let mut word = [0; 8];
            word[..bytes.len()].copy_from_slice(bytes);
            // A product carries bits only upwards, so the high ones are folded down first.
            let word = u64::from_le_bytes(word);
            sum = sum.wrapping_add((word ^ word >> 29).wrapping_mul(weight));
        }
        (sum >> (u64::BITS - self.bits)) as usize
    }

    #[inline(always)]
    pub(crate) fn prefetch(&self, key: &K) {
        prefetch_whole(&self.entries[self.place_of(key)]);
    }

    #[inline(always)]
    pub(crate) fn get(&self, key: &K) -> Option<V> {
        let (value, is_known) = self.peek(key);
        is_known.then_some(value)
    }

    /// Returns what is in the key's place, and whether that is its answer. It has no branch.
    #[inline(always)]
    pub(crate) fn peek(&self, key: &K) -> (V, bool) {
        let (known, value) = &self.entries[self.place_of(key)];
        (*value, bytemuck::bytes_of(known) == bytemuck::bytes_of(key))
    }

    #[inline(always)]
    pub(crate) fn insert(&mut self, key: K, value: V) -> V {
        self.misses += 1;
        if self.bits < MOST_BITS && self.misses > self.entries.len() / 2 {
            self.grow();
        }
        let place = self.place_of(&key);
        self.entries[place] = (key, value);
        value
    }

    #[cold]
    #[inline(never)]
    fn grow(&mut self) {
        let old = std::mem::replace(self, Self::with_bits((self.bits + 2).min(MOST_BITS)));
        for (key, value) in old.entries {
            let place = self.place_of(&key);
            self.entries[place] = (key, value);
        }
    }
}
