/// A set of tile numbers. Walking it in order keeps neighbours together in the cache.
#[derive(Clone, Default)]
pub struct BitSet(pub Vec<u64>);

impl BitSet {
    pub fn make_room(&mut self, count: usize) {
        self.0.resize(count.div_ceil(64), 0);
    }

    #[inline(always)]
    pub fn insert_if(&mut self, number: u32, is_wanted: bool) {
        self.0[number as usize / 64] |= u64::from(is_wanted) << (number % 64);
    }

    pub fn insert(&mut self, number: u32) {
        self.insert_if(number, true);
    }

    pub fn contains(&self, number: u32) -> bool {
        self.0[number as usize / 64] >> (number % 64) & 1 == 1
    }

    /// The first word from `start` on that holds a number.
    #[inline(always)]
    pub fn next_word(&self, start: usize) -> Option<usize> {
        self.0[start..].iter().position(|&word| word != 0).map(|skipped| start + skipped)
    }
}

/// The numbers that word `index` of a set holds, if its bits are `bits`.
#[inline(always)]
pub fn numbers_in(index: usize, mut bits: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let number = (bits != 0).then(|| 64 * index as u32 + bits.trailing_zeros())?;
        bits &= bits - 1;
        Some(number)
    })
}
