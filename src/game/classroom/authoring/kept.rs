//! The teacher's sets in storage. Each is one entry, which holds its code and is written at every change.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use crate::game::outbox::{Outbox, Payload, StorageRequest};
use crate::game::storage::CLASS_SETS;
use crate::teaching::{Code, CodeError, Coded, TaskSet, codes_in};

type Entries = BTreeMap<String, Vec<u8>>;

#[derive(Default)]
pub(super) struct KeptSets {
    all: BTreeMap<String, KeptSet>,
    /// These entries are left as they are.
    unreadable: BTreeMap<String, CodeError>,
    /// A list that was asked for before these were erased still has them.
    erased: BTreeSet<String>,
}

struct KeptSet {
    set: TaskSet,
    code: Code,
    writes: Writes,
}

#[derive(Default)]
struct Writes {
    /// Storage was last known to hold this.
    stored: Vec<u8>,
    /// Storage has yet to answer for these, and does so in order.
    sent: VecDeque<Vec<u8>>,
    has_failed: bool,
}

impl Writes {
    /// Whether this window has changes that a list from storage lacks.
    fn is_ahead(&self) -> bool {
        self.has_failed || !self.sent.is_empty()
    }
}

fn key_of(id: u64) -> String {
    format!("{CLASS_SETS}{id:016x}")
}

fn read(key: &str, bytes: &[u8]) -> Result<TaskSet, CodeError> {
    let text = String::from_utf8_lossy(bytes);
    match codes_in(&text).next().ok_or(CodeError::TasksDamaged)?.read()? {
        Coded::Tasks(set) if key_of(set.id) == key => Ok(set),
        _ => Err(CodeError::TasksDamaged),
    }
}

impl KeptSets {
    pub(super) fn iter(&self) -> impl Iterator<Item = &TaskSet> {
        self.all.values().map(|it| &it.set)
    }

    pub(super) fn get(&self, id: u64) -> Option<(&TaskSet, &Code)> {
        self.all.get(&key_of(id)).map(|it| (&it.set, &it.code))
    }

    pub(super) fn count_unreadable(&self) -> usize {
        self.unreadable.len()
    }

    pub(super) fn has_failed(&self) -> bool {
        self.all.values().any(|it| it.writes.has_failed)
    }

    pub(super) fn awaits(&self, key: &str) -> bool {
        self.all.get(key).is_some_and(|it| !it.writes.sent.is_empty())
    }

    /// A set that no code can hold is refused, and the one that was kept stays.
    pub(super) fn put(&mut self, set: TaskSet, outbox: &mut Outbox) -> Result<(), CodeError> {
        let (key, code) = (key_of(set.id), Code::of_tasks(&set)?);
        if self.unreadable.get(&key) == Some(&CodeError::NewerVersion) {
            return Err(CodeError::NewerVersion);
        }
        self.unreadable.remove(&key);
        self.erased.remove(&key);
        let mut writes = self.all.remove(&key).map(|it| it.writes).unwrap_or_default();
        let bytes = Vec::from(code.as_str());
        writes.sent.push_back(bytes.clone());
        outbox.request(StorageRequest::Put(key.clone(), Payload::Bytes(bytes)));
        self.all.insert(key, KeptSet { set, code, writes });
        Ok(())
    }

    pub(super) fn erase(&mut self, id: u64, outbox: &mut Outbox) -> Option<TaskSet> {
        let (key, kept) = self.all.remove_entry(&key_of(id))?;
        self.erased.insert(key.clone());
        outbox.request(StorageRequest::Erase(key));
        outbox.request(StorageRequest::List);
        Some(kept.set)
    }

    /// Returns the set if this write has failed, and the one before it had not. `entries` is kept up
    /// to date, because it stands in for a list that fails.
    pub(super) fn finish_put(
        &mut self,
        key: String,
        is_stored: bool,
        entries: &mut Entries,
    ) -> Option<&TaskSet> {
        let KeptSet { set, writes, .. } = self.all.get_mut(&key)?;
        let bytes = writes.sent.pop_front()?;
        let had_failed = std::mem::replace(&mut writes.has_failed, !is_stored);
        if is_stored {
            entries.insert(key, bytes.clone());
            writes.stored = bytes;
        }
        (!is_stored && !had_failed).then_some(set)
    }

    /// Takes in what other windows have stored, and tries again what could not be.
    pub(super) fn take_up(&mut self, entries: &Entries, outbox: &mut Outbox) {
        self.erased.retain(|key| entries.contains_key(key));
        self.all.retain(|key, it| it.writes.is_ahead() || entries.contains_key(key));
        self.unreadable.clear();
        for (key, bytes) in entries.iter().filter(|(key, _)| key.starts_with(CLASS_SETS)) {
            let is_known = self.all.get(key).is_some_and(|it| it.writes.stored == *bytes);
            if !is_known
                && !self.erased.contains(key)
                && let Err(cause) = self.take_up_entry(key, bytes, outbox)
            {
                self.all.retain(|other, it| other != key || it.writes.is_ahead());
                self.unreadable.insert(key.clone(), cause);
            }
        }
        let failed = self.all.values().filter(|it| it.writes.has_failed);
        for set in Vec::from_iter(failed.map(|it| it.set.clone())) {
            // It is refused only if a later version has taken its entry.
            _ = self.put(set, outbox);
        }
    }

    fn take_up_entry(
        &mut self,
        key: &str,
        bytes: &[u8],
        outbox: &mut Outbox,
    ) -> Result<(), CodeError> {
        let theirs = read(key, bytes)?;
        if let Some(mine) = self.all.get_mut(key).filter(|it| it.writes.is_ahead()) {
            let before = std::mem::replace(&mut mine.writes.stored, bytes.to_vec());
            let both = merged(&read(key, &before).unwrap_or_default(), &mine.set, &theirs);
            // If the two are too much for one set, this window's stands.
            _ = self.put(both, outbox);
        } else {
            let writes = Writes { stored: bytes.to_vec(), ..Writes::default() };
            let code = Code::of_tasks(&theirs)?;
            self.all.insert(key.to_owned(), KeptSet { set: theirs, code, writes });
        }
        Ok(())
    }
}

/// Joins two windows' changes to `base`. Where both changed the same task, `mine` has its way.
fn merged(base: &TaskSet, mine: &TaskSet, theirs: &TaskSet) -> TaskSet {
    fn changed<T: PartialEq>([base, mine, theirs]: [T; 3]) -> T {
        if mine == base { theirs } else { mine }
    }
    let all = [base, mine, theirs];
    let ids = |set: &TaskSet| Vec::from_iter(set.tasks.iter().map(|task| task.id));
    let mut seen = BTreeSet::new();
    let order = [changed(all.map(ids)), ids(mine), ids(theirs)].concat();
    let order = order.into_iter().filter(|&id| seen.insert(id));
    TaskSet {
        id: mine.id,
        title: changed(all.map(|set| &set.title)).clone(),
        is_test: changed(all.map(|set| set.is_test)),
        tasks: order.filter_map(|id| changed(all.map(|set| set.task(id))).cloned()).collect(),
    }
}
