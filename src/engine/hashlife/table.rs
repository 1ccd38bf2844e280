//! A set that numbers its entries, in the order that they arrive.
//!
//! Entries lie in one array, so recent ones are close together and numbers survive growth. The index
//! beside it has buckets of eight slots, compared in one instruction. A slot holds a number, and in
//! its spare bits a piece of the hash, so a search for something new reads no entry at all.

use std::hint::select_unpredictable;

use bytemuck::Pod;
use fearless_simd::{Simd, SimdBase, SimdMask, u32x8};

use crate::engine::Halt;
use crate::engine::kernel::{prefetch, prefetch_whole};
use crate::engine::pages::Pages;

const SLOTS: usize = 8;
/// This limit leaves every slot a few bits for the hash.
const MAX_ENTRIES: usize = 300_000_000;
/// The entries of a table with no more buckets than this are likely to be in the cache.
const CACHED_BUCKET_BITS: u32 = 11;
/// A full table still takes this many entries, so that fullness need not be checked for each.
const SLACK: usize = 64;
const VACANT: u32 = 0;
/// This bit is set in every slot that is taken.
const TAKEN: u32 = 1 << 31;

/// Number 0 is the entry that is all zeros.
pub(crate) trait TableEntry: Pod + Send + Sync {
    type Key: Copy + PartialEq;

    fn new(key: Self::Key) -> Self;

    fn key(&self) -> Self::Key;

    fn hash(key: &Self::Key) -> u32;
}

pub(crate) struct InternTable<T> {
    entries: Pages<T>,
    len: usize,
    /// The table is full at this length.
    capacity: usize,
    buckets: Pages<[u32; SLOTS]>,
    /// An index has 2^`bucket_bits` buckets.
    bucket_bits: u32,
    /// The first entry that is not in the index, or `None` if all are.
    unindexed: Option<usize>,
}

/// Returns the logarithm of the fewest buckets that hold this many entries.
fn bucket_bits_for(capacity: usize) -> u32 {
    ((capacity + SLACK) * 3 / 2).div_ceil(SLOTS).next_power_of_two().ilog2()
}

#[inline(always)]
fn id_mask(bucket_bits: u32) -> u32 {
    ((SLOTS as u32) << bucket_bits) - 1
}

/// Returns the first bucket to look in, and the bits that a slot for this hash holds beside its number.
#[inline(always)]
fn locate(hash: u32, bucket_bits: u32) -> (usize, u32) {
    let tag = (hash << bucket_bits >> 1 | TAKEN) & !id_mask(bucket_bits);
    ((hash >> (32 - bucket_bits)) as usize, tag)
}

impl<T: TableEntry> InternTable<T> {
    /// Makes room for `count` entries and a few more. It needs [`AnyTable::index`] before it is searched.
    pub(crate) fn with_room(count: usize) -> Result<Self, Halt> {
        let capacity = count + count / 16 + SLACK;
        Ok(Self {
            entries: Pages::zeroed(capacity + SLACK)?,
            len: 1,
            capacity,
            buckets: Pages::zeroed(0)?,
            bucket_bits: bucket_bits_for(capacity),
            unindexed: Some(0),
        })
    }

    /// Adds an entry that is known to be new, before the table is indexed.
    pub(crate) fn push(&mut self, entry: T) {
        self.entries[self.len] = entry;
        self.len += 1;
    }

    #[inline(always)]
    pub(crate) fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub(crate) fn get(&self, id: u32) -> &T {
        &self.entries[id as usize]
    }

    #[inline(always)]
    pub(crate) fn get_mut(&mut self, id: u32) -> &mut T {
        &mut self.entries[id as usize]
    }

    /// Finds the number of a key for each place in `ids`, and adds those that are new. Their waits
    /// for memory overlap. Returns `None` if the table filled up.
    #[inline(always)]
    pub(crate) fn intern_each<S: Simd>(
        &mut self,
        simd: S,
        key: impl Fn(usize) -> T::Key,
        ids: &mut [u32],
    ) -> Option<()> {
        // Until its number is known, a key's place holds its hash.
        for (at, hash) in ids.iter_mut().enumerate() {
            *hash = self.prefetch_bucket(&key(at));
        }
        let (id_mask, bucket_bits) = (id_mask(self.bucket_bits), self.bucket_bits);
        if bucket_bits > CACHED_BUCKET_BITS {
            let (entries, buckets) = (&*self.entries, &*self.buckets);
            for &hash in &*ids {
                let (index, tag) = locate(hash, bucket_bits);
                let slots = u32x8::load_array_ref(simd, &buckets[index]);
                let first = (slots & !id_mask).simd_eq(tag).to_bitmask().trailing_zeros() as usize;
                let id = buckets[index][first % SLOTS] & id_mask;
                prefetch_whole(&entries[select_unpredictable(first < SLOTS, id, 0) as usize]);
            }
        }
        let mut at = 0;
        while at < ids.len() {
            if self.is_full() {
                return None;
            }
            let (entries, buckets, mut len) = (&mut *self.entries, &mut *self.buckets, self.len);
            let mut spare_slot = 0;
            // This has no branch on whether a key is new, because that cannot be predicted.
            while at < ids.len() && len < self.capacity {
                let (key, (index, tag)) = (key(at), locate(ids[at], bucket_bits));
                let bucket = &mut buckets[index];
                let slots = u32x8::load_array_ref(simd, bucket);
                let first = ((slots & !id_mask).simd_eq(tag) | slots.simd_eq(VACANT)).to_bitmask();
                let slot = &mut bucket[first.trailing_zeros() as usize % SLOTS];
                let is_new = *slot == VACANT;
                let id = select_unpredictable(is_new, len as u32, *slot & id_mask);
                entries[len] = T::new(key);
                if entries[id as usize].key() != key {
                    break;
                }
                *select_unpredictable(is_new, slot, &mut spare_slot) = tag | id;
                (ids[at], len, at) = (id, len + usize::from(is_new), at + 1);
            }
            self.len = len;
            // The bucket is full, or another key there has the same tag.
            if let Some(id) = ids.get_mut(at) {
                *id = self.intern_hashed(simd, &key(at), *id);
                at += 1;
            }
        }
        Some(())
    }

    /// Starts to fetch what a search for `key` will need, and returns its hash.
    #[inline(always)]
    pub(crate) fn prefetch_bucket(&self, key: &T::Key) -> u32 {
        let hash = T::hash(key);
        prefetch(&self.buckets[locate(hash, self.bucket_bits).0]);
        hash
    }

    #[inline(always)]
    pub(crate) fn intern<S: Simd>(&mut self, simd: S, key: &T::Key) -> u32 {
        self.intern_hashed(simd, key, T::hash(key))
    }

    #[inline(always)]
    pub(crate) fn intern_hashed<S: Simd>(&mut self, simd: S, key: &T::Key, hash: u32) -> u32 {
        let ((mut index, tag), id_mask) =
            (locate(hash, self.bucket_bits), id_mask(self.bucket_bits));
        let (entries, buckets) = (&mut *self.entries, &mut *self.buckets);
        loop {
            let bucket = &mut buckets[index];
            let slots = u32x8::load_array_ref(simd, bucket);
            let mut matches = (slots & !id_mask).simd_eq(tag).to_bitmask();
            while matches != 0 {
                let id = bucket[matches.trailing_zeros() as usize % SLOTS] & id_mask;
                if entries[id as usize].key() == *key {
                    return id;
                }
                matches &= matches - 1;
            }
            let vacant = slots.simd_eq(VACANT).to_bitmask();
            if vacant != 0 {
                let id = self.len as u32;
                bucket[vacant.trailing_zeros() as usize % SLOTS] = tag | id;
                entries[self.len] = T::new(*key);
                self.len += 1;
                return id;
            }
            index = (index + 1) & (buckets.len() - 1);
        }
    }

    fn next_capacity(&self) -> usize {
        let (wanted, slots) = (self.capacity + self.capacity / 4 + 256, SLOTS << self.bucket_bits);
        // The index is used to the full before it doubles.
        let indexed = slots * 2 / 3 - SLACK;
        if self.capacity + SLACK < indexed { wanted.min(indexed) } else { wanted }
    }

    fn bytes_for(capacity: usize) -> usize {
        (capacity + SLACK) * size_of::<T>()
            + (size_of::<[u32; SLOTS]>() << bucket_bits_for(capacity))
    }
}

/// The maintenance that every table needs between searches, whatever it holds.
pub(crate) trait AnyTable {
    fn is_full(&self) -> bool;

    /// This includes the index, even while that is dropped.
    fn heap_bytes(&self) -> usize;

    /// Fails if it would take more than `spare_bytes`.
    fn grow(&mut self, spare_bytes: usize) -> Result<(), Halt>;

    fn drop_index(&mut self) -> Result<(), Halt>;

    fn needs_indexing(&self) -> bool;

    /// Puts up to `count` more entries in the index.
    fn index(&mut self, count: usize) -> Result<(), Halt>;
}

impl<T: TableEntry> AnyTable for InternTable<T> {
    #[inline(always)]
    fn is_full(&self) -> bool {
        self.len >= self.capacity
    }

    fn heap_bytes(&self) -> usize {
        Self::bytes_for(self.capacity)
    }

    fn grow(&mut self, spare_bytes: usize) -> Result<(), Halt> {
        let capacity = self.next_capacity();
        if capacity > MAX_ENTRIES || Self::bytes_for(capacity) - self.heap_bytes() > spare_bytes {
            return Err(Halt::Memory);
        }
        self.entries.grow(capacity + SLACK)?;
        if bucket_bits_for(capacity) != self.bucket_bits {
            self.drop_index()?;
        }
        (self.capacity, self.bucket_bits) = (capacity, bucket_bits_for(capacity));
        Ok(())
    }

    fn drop_index(&mut self) -> Result<(), Halt> {
        (self.buckets, self.unindexed) = (Pages::zeroed(0)?, Some(0));
        Ok(())
    }

    fn needs_indexing(&self) -> bool {
        self.unindexed.is_some()
    }

    fn index(&mut self, count: usize) -> Result<(), Halt> {
        const AHEAD: usize = 32;
        let Some(start) = self.unindexed else { return Ok(()) };
        if start == 0 {
            self.buckets = Pages::zeroed(1 << self.bucket_bits)?;
        }
        let end = self.len.min(start.saturating_add(count));
        let mut hashes = [0; AHEAD];
        for first in (start..end).step_by(AHEAD) {
            let entries = &self.entries[first..end.min(first + AHEAD)];
            hashes
                .iter_mut()
                .zip(entries)
                .for_each(|(hash, entry)| *hash = self.prefetch_bucket(&entry.key()));
            for (id, &hash) in (first as u32..).zip(&hashes[..entries.len()]) {
                let (mut index, tag) = locate(hash, self.bucket_bits);
                while self.buckets[index][SLOTS - 1] != VACANT {
                    index = (index + 1) & (self.buckets.len() - 1);
                }
                // Slots fill from the left.
                let taken: u32 = self.buckets[index].iter().map(|slot| slot >> 31).sum();
                self.buckets[index][taken as usize % SLOTS] = tag | id;
            }
        }
        self.unindexed = (end < self.len).then_some(end);
        Ok(())
    }
}
