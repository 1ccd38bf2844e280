use super::regions::VOID;

const GROUP: usize = 64;

/// A set of tile numbers, in groups of 64. Walking it in order keeps neighbours together in the cache.
///
/// It spends a byte on each, because setting one bit would have to wait for the last.
#[derive(Clone, Default)]
pub(crate) struct TileSet {
    /// A byte is 1 for a member. [`VOID`] may be inserted, but is never a member.
    members: Vec<u8>,
    /// A byte is 1 for a group that may have members.
    groups: Vec<u8>,
}

impl TileSet {
    pub(crate) fn make_room(&mut self, count: usize) {
        self.groups.resize(count.div_ceil(GROUP), 0);
        self.members.resize(self.groups.len() * GROUP, 0);
    }

    #[inline(always)]
    pub(crate) fn insert_all(&mut self, numbers: &[u32]) {
        let (members, groups) = (&mut self.members[..], &mut self.groups[..]);
        for &number in numbers {
            members[number as usize] = 1;
            groups[number as usize / GROUP] = 1;
        }
    }

    pub(crate) fn insert(&mut self, number: u32) {
        self.insert_all(&[number]);
    }

    pub(crate) fn contains(&self, number: u32) -> bool {
        self.members[number as usize] == 1
    }

    /// The first group from `start` on that has members, with a bit for each of them.
    #[inline(always)]
    pub(crate) fn next_group(&mut self, mut start: usize) -> Option<(usize, u64)> {
        self.members[VOID as usize] = 0;
        loop {
            if *self.groups.get(start)? == 0 {
                start += memchr::memchr(1, &self.groups[start..])?;
            }
            let mut bits = 0;
            for &bytes in self.members[start * GROUP..][..GROUP].as_chunks().0.iter().rev() {
                // The product gathers the lowest bit of each byte into the highest byte.
                bits =
                    bits << 8 | u64::from_le_bytes(bytes).wrapping_mul(0x0102_0408_1020_4080) >> 56;
            }
            if bits != 0 {
                return Some((start, bits));
            }
            self.groups[start] = 0;
        }
    }

    /// Moves the members of a group to another set.
    #[inline(always)]
    pub(crate) fn move_to(&mut self, other: &mut Self, group: usize) {
        let members = other.members[group * GROUP..][..GROUP].iter_mut();
        members
            .zip(&self.members[group * GROUP..][..GROUP])
            .for_each(|(others, own)| *others |= own);
        other.groups[group] = 1;
        self.clear_group(group);
    }

    pub(crate) fn move_all_to(&mut self, other: &mut Self) {
        let mut start = 0;
        while let Some(skipped) = memchr::memchr(1, &self.groups[start..]) {
            start += skipped;
            self.move_to(other, start);
        }
    }

    #[inline(always)]
    pub(crate) fn clear_group(&mut self, group: usize) {
        self.members[group * GROUP..][..GROUP].fill(0);
        self.groups[group] = 0;
    }
}

/// Returns the numbers in a group whose `bits` are set.
#[inline(always)]
pub(crate) fn numbers_in(group: usize, mut bits: u64) -> impl Iterator<Item = u32> {
    (0..bits.count_ones()).map(move |_| {
        let number = (GROUP * group) as u32 + bits.trailing_zeros();
        bits &= bits - 1;
        number
    })
}
