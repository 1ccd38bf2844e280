//! Keeping each pupil's work in storage, which other windows write to as well.

use std::collections::BTreeMap;
use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::{SolveNotice, Solving, Work};
use crate::format::WriteError;
use crate::game::command::Store;
use crate::game::notice::{IoError, Notice};
use crate::game::outbox::{Outbox, Payload, StorageRequest};
use crate::game::storage::{CLASS_WORK, MOST_CLASS_BYTES};
use crate::game::workspace::Urgency;

/// What this window knows of one key.
#[derive(Default)]
pub(super) struct Entry {
    /// This is the time of the last change that was sent or read.
    sent: Option<u64>,
    writes_under_way: usize,
    /// It has been in storage, so a list without it means that it was deleted.
    was_stored: bool,
    has_failed: bool,
    /// This is a hash of the bytes that were last written or read, which need not be read again.
    known: Option<u64>,
}

fn key_of(id: u64) -> String {
    format!("{CLASS_WORK}{id:016x}")
}

fn id_of(key: &str) -> Option<u64> {
    u64::from_str_radix(key.strip_prefix(CLASS_WORK)?, 16).ok().filter(|&id| key_of(id) == key)
}

fn report_failure(cause: IoError, entry: &mut Entry, outbox: &mut Outbox) {
    if !std::mem::replace(&mut entry.has_failed, true) {
        outbox.notices.show(SolveNotice::NotKept { cause });
    }
}

impl Solving {
    /// Writes what has changed. Unless it is urgent, a write waits for the one before it.
    pub(in crate::game) fn keep(&mut self, urgency: Urgency, outbox: &mut Outbox) {
        let open = self.sitting.iter().filter(|it| !it.is_trial()).map(|it| &it.work);
        // Storage may turn out to have the work that a link at launch is to go on with.
        for work in self.works.iter().chain(open).filter(|it| self.has_listed || !it.is_blank()) {
            let (entry, is_urgent) =
                (self.entries.entry(work.id).or_default(), urgency != Urgency::WhenDue);
            let has_changed = entry.sent != Some(work.changed_at());
            let is_due = if is_urgent {
                has_changed || entry.has_failed
            } else {
                has_changed && entry.writes_under_way == 0
            };
            if !is_due {
                continue;
            }
            entry.sent = Some(work.changed_at());
            match work.to_bytes().filter(|bytes| bytes.len() <= MOST_CLASS_BYTES) {
                Some(bytes) => {
                    entry.known = Some(FxBuildHasher.hash_one(&bytes[..]));
                    entry.writes_under_way += 1;
                    outbox.request(StorageRequest::Put(key_of(work.id), Payload::Bytes(bytes)));
                }
                None => {
                    let cause =
                        WriteError::SavedBoardTooLarge { megabytes: MOST_CLASS_BYTES >> 20 };
                    report_failure(cause.into(), entry, outbox);
                }
            }
        }
    }

    pub(in crate::game) fn finish_keeping(
        &mut self,
        key: &str,
        outcome: &Result<(), IoError>,
        outbox: &mut Outbox,
    ) {
        let Some(entry) = id_of(key).and_then(|id| self.entries.get_mut(&id)) else { return };
        entry.writes_under_way = entry.writes_under_way.saturating_sub(1);
        match outcome {
            Err(cause) => report_failure(cause.clone(), entry, outbox),
            Ok(()) => {
                (entry.was_stored, entry.has_failed) = (true, false);
                if self.entries.values().all(|it| !it.has_failed) {
                    outbox.notices.dismiss(|it| matches!(it, Notice::Solve(it) if it.is_warning()));
                }
            }
        }
    }

    /// Work that has been handed in is no loss.
    pub(in crate::game::classroom) fn has_unkept_work(&self) -> bool {
        let has_failed = |work: &Work| self.entries.get(&work.id).is_some_and(|it| it.has_failed);
        let mut all = self.works.iter().chain(self.sitting.iter().map(|it| &it.work));
        all.any(|work| has_failed(work) && !work.is_blank() && !work.is_handed_in())
    }

    /// The list that follows mends any earlier one, which may still have it.
    pub(super) fn erase(&mut self, id: u64, outbox: &mut Outbox) {
        self.entries.remove(&id);
        outbox.request(StorageRequest::Erase(key_of(id)));
        outbox.request(StorageRequest::List);
    }

    /// Merges what storage has with what this window has. What cannot be read is left alone.
    pub(super) fn receive_list(&mut self, listed: &BTreeMap<String, Vec<u8>>, outbox: &mut Outbox) {
        for (&id, entry) in &mut self.entries {
            if entry.was_stored && entry.writes_under_way == 0 && !listed.contains_key(&key_of(id))
            {
                // Work that is open here is written again, so no other window can take it away.
                self.works.retain(|work| work.id != id);
                *entry = Entry::default();
            }
        }
        for (key, bytes) in listed {
            let Some(id) = id_of(key) else { continue };
            let (entry, hash) =
                (self.entries.entry(id).or_default(), FxBuildHasher.hash_one(&bytes[..]));
            entry.was_stored = true;
            if entry.known.replace(hash) == Some(hash) {
                continue;
            }
            let open = self.sitting.iter_mut().map(|it| &mut it.work);
            match (Work::read(id, bytes), self.works.iter_mut().chain(open).find(|it| it.id == id))
            {
                (Ok(stored), Some(own)) => {
                    let is_later = own.changed_at() > stored.changed_at();
                    entry.sent = (!own.merge(stored) && !is_later).then(|| own.changed_at());
                }
                (Ok(stored), None) => {
                    entry.sent = Some(stored.changed_at());
                    self.works.push(stored);
                }
                (Err(cause), own) => {
                    // It may be a later version's, so this window's work moves to another key.
                    own.into_iter().for_each(|own| own.id = self.ids.long());
                    let cause = IoError::InFile { file: key.clone(), cause };
                    let notice = Notice::StoredUnreadable { cause };
                    outbox
                        .notices
                        .show(notice.offering("kept-discard", Store::Discard(key.clone())));
                }
            }
        }
    }
}
