//! The hand-ins that are kept. Each has an entry of its own, named by its contents, so windows that
//! collect side by side never write over each other's.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use crate::game::notice::IoError;
use crate::game::outbox::{Outbox, Payload, StorageRequest};
use crate::game::storage::CLASS_HAND_INS;
use crate::teaching::{CodeError, HandIn, HandInId, TeachersNotes};
use crate::text::messages;

pub const MOST_FOR_A_SET: usize = 500;
/// A backup must hold them, beside all else that is stored.
const MOST_IN_ALL: usize = 4000;

messages! {
    pub enum NoRoom {
        InSet { limit: usize } => "marks-set-full",
        InAll { limit: usize } => "marks-all-full",
    }
}

#[derive(Default)]
pub(super) struct HandIns {
    all: BTreeMap<HandInId, (HandIn, Keeping)>,
    /// These entries have been listed, and are yet to be read.
    unread: VecDeque<(String, Vec<u8>)>,
    /// Each entry had these bytes when this window last read or wrote it.
    known: BTreeMap<String, Vec<u8>>,
    /// A listing may be older than these writes, which are counted by key, and these removals.
    writing: BTreeMap<String, usize>,
    erased: BTreeSet<String>,
    failure: Option<IoError>,
    /// This grows with every change.
    pub(super) version: u64,
}

#[derive(Clone, Copy, PartialEq)]
enum Keeping {
    /// It waits for a listing, since another window may have it already, with the teacher's marks.
    Arrived,
    Stored,
    Failed,
}

/// What reading an entry has shown.
pub(super) enum EntryNews {
    /// This seemed new when it arrived, and was stored already.
    WasStored(HandInId),
    Unreadable(String, CodeError),
}

fn key_of(id: HandInId) -> String {
    format!("{CLASS_HAND_INS}{:016x}-{:016x}", id.set, id.hash)
}

impl HandIns {
    pub(super) fn get(&self, id: HandInId) -> Option<&HandIn> {
        self.all.get(&id).map(|(hand_in, _)| hand_in)
    }

    /// Those of one set are together, in the order of their ids.
    pub(super) fn iter(&self) -> impl Iterator<Item = &HandIn> {
        self.all.values().map(|(hand_in, _)| hand_in)
    }

    pub(super) fn of_set(&self, set: u64) -> impl Iterator<Item = &HandIn> {
        let ids = HandInId { set, hash: 0 }..=HandInId { set, hash: u64::MAX };
        self.all.range(ids).map(|(_, (hand_in, _))| hand_in)
    }

    /// Returns why some are only in this window, and how many.
    pub(super) fn failure(&self) -> Option<(&IoError, usize)> {
        let cause = self.failure.as_ref()?;
        Some((cause, self.ids(Keeping::Failed).len())).filter(|&(_, count)| count > 0)
    }

    fn ids(&self, wanted: Keeping) -> Vec<HandInId> {
        self.all.iter().filter(|(_, (_, it))| *it == wanted).map(|(&id, _)| id).collect()
    }

    /// Says whether it is new. It is written after the next listing.
    pub(super) fn add(&mut self, hand_in: HandIn) -> Result<bool, NoRoom> {
        self.version += 1;
        if let Some((known, keeping)) = self.all.get_mut(&hand_in.id) {
            if known.take_later_time(&hand_in) && *keeping == Keeping::Stored {
                *keeping = Keeping::Arrived;
                self.known.remove(&key_of(hand_in.id));
            }
            return Ok(false);
        }
        if self.of_set(hand_in.id.set).count() >= MOST_FOR_A_SET {
            return Err(NoRoom::InSet { limit: MOST_FOR_A_SET });
        } else if self.all.len() >= MOST_IN_ALL {
            return Err(NoRoom::InAll { limit: MOST_IN_ALL });
        }
        self.all.insert(hand_in.id, (hand_in, Keeping::Arrived));
        Ok(true)
    }

    pub(super) fn note(
        &mut self,
        id: HandInId,
        change: impl FnOnce(&mut TeachersNotes),
        outbox: &mut Outbox,
    ) {
        if let Some((hand_in, _)) = self.all.get_mut(&id) {
            change(&mut hand_in.notes);
            self.write(id, outbox);
        }
    }

    pub(super) fn remove(&mut self, id: HandInId, outbox: &mut Outbox) -> Option<HandIn> {
        let (key, (hand_in, _)) = (key_of(id), self.all.remove(&id)?);
        self.version += 1;
        self.known.remove(&key);
        self.unread.retain(|(unread, _)| *unread != key);
        self.erased.insert(key.clone());
        outbox.request(StorageRequest::Erase(key));
        Some(hand_in)
    }

    pub(super) fn put_back(&mut self, hand_in: HandIn, outbox: &mut Outbox) {
        let id = hand_in.id;
        self.all.insert(id, (hand_in, Keeping::Stored));
        self.write(id, outbox);
    }

    pub(super) fn write_failed(&mut self, outbox: &mut Outbox) {
        self.ids(Keeping::Failed).into_iter().for_each(|id| self.write(id, outbox));
    }

    fn write(&mut self, id: HandInId, outbox: &mut Outbox) {
        let Some((hand_in, keeping)) = self.all.get_mut(&id) else { return };
        let (key, bytes) = (key_of(id), hand_in.to_bytes());
        *keeping = Keeping::Stored;
        self.version += 1;
        self.erased.remove(&key);
        self.unread.retain(|(unread, _)| *unread != key);
        self.known.insert(key.clone(), bytes.clone());
        *self.writing.entry(key.clone()).or_default() += 1;
        outbox.request(StorageRequest::Put(key, Payload::Bytes(bytes)));
    }

    /// `listed` is brought up to date, since it stands in for a listing that fails.
    pub(super) fn finish_writing(
        &mut self,
        key: &str,
        outcome: &Result<(), IoError>,
        listed: &mut BTreeMap<String, Vec<u8>>,
    ) {
        let Some(count) = self.writing.remove(key) else { return };
        if count > 1 {
            self.writing.insert(key.to_owned(), count - 1);
        } else if let Err(cause) = outcome {
            let failed = self.all.iter_mut().find(|(id, _)| key_of(**id) == key);
            failed.into_iter().for_each(|(_, (_, keeping))| *keeping = Keeping::Failed);
            self.failure = Some(cause.clone());
        } else {
            listed.extend(self.known.get(key).map(|bytes| (key.to_owned(), bytes.clone())));
        }
    }

    /// Follows what other windows have added, marked and removed, and writes what has arrived here.
    pub(super) fn take_up(&mut self, listed: &BTreeMap<String, Vec<u8>>, outbox: &mut Outbox) {
        self.erased.retain(|key| listed.contains_key(key));
        let is_gone = |key: &String| !listed.contains_key(key) && !self.writing.contains_key(key);
        let before = self.all.len();
        self.all.retain(|&id, (_, it)| *it != Keeping::Stored || !is_gone(&key_of(id)));
        self.known.retain(|key, _| !is_gone(key));
        self.version += (before - self.all.len()) as u64;
        let is_news = |(key, bytes): &(&String, &Vec<u8>)| {
            key.starts_with(CLASS_HAND_INS)
                && self.known.get(*key) != Some(*bytes)
                && !self.erased.contains(*key)
                && !self.writing.contains_key(*key)
        };
        self.unread = listed.iter().filter(is_news).map(|(a, b)| (a.clone(), b.clone())).collect();
        for id in self.ids(Keeping::Arrived) {
            let key = key_of(id);
            match listed.get(&key) {
                Some(_) if self.erased.contains(&key) || self.writing.contains_key(&key) => {
                    self.write(id, outbox)
                }
                // It was found unreadable before.
                Some(bytes) if self.known.get(&key) == Some(bytes) => {
                    self.unread.push_back((key, bytes.clone()))
                }
                Some(_) => {}
                None => self.write(id, outbox),
            }
        }
    }

    pub(super) fn has_unread(&self) -> bool {
        !self.unread.is_empty()
    }

    pub(super) fn read_next(&mut self, outbox: &mut Outbox) -> Option<EntryNews> {
        let (key, bytes) = self.unread.pop_front()?;
        let is_its_key = |it: &HandIn| key_of(it.id) == key;
        let read = HandIn::from_bytes(&bytes)
            .and_then(|it| Some(it).filter(is_its_key).ok_or(CodeError::AnswersDamaged));
        self.known.insert(key.clone(), bytes);
        self.version += 1;
        let mut stored = match read {
            Ok(stored) => stored,
            Err(cause) => {
                // The same answers mend a damaged entry. A newer version's is left alone.
                let arrived = self.ids(Keeping::Arrived).into_iter().find(|&id| key_of(id) == key);
                match arrived.filter(|_| cause != CodeError::NewerVersion) {
                    Some(id) => self.write(id, outbox),
                    None => return Some(EntryNews::Unreadable(key, cause)),
                }
                return None;
            }
        };
        let id = stored.id;
        let (has_arrived, is_later) = match self.all.get(&id) {
            Some((_, Keeping::Failed)) => return None,
            Some((here, Keeping::Arrived)) => (true, stored.take_later_time(here)),
            _ => (false, false),
        };
        self.all.insert(id, (stored, Keeping::Stored));
        if is_later {
            self.write(id, outbox);
        }
        has_arrived.then_some(EntryNews::WasStored(id))
    }
}
