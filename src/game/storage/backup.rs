//! Making a backup of all that is kept, and adding one to it.

use std::collections::BTreeSet;

use super::{
    BOARDS, CLASS_HAND_INS, CLASS_SETS, CLASS_WORK, EXPERIMENTS, PATTERNS, Storage, TABLES, TabList,
};
use crate::format::{Backup, MAX_FILE_BYTES, ReadError, SaveHeader};
use crate::game::banner::Notices;
use crate::game::command::Store;
use crate::game::notice::{IoError, Notice};
use crate::game::outbox::{Effect, Outbox, Payload, StorageRequest};
use crate::game::saving::SaveRequest;

const FILE_NAME: &str = "vivarium.backup";
const LONGEST_KEY: usize = 80;
/// A backup has no more entries than this, nor more lesson steps.
const MOST_KEYS: usize = 5000;

/// A backup whose entries are on their way into storage.
#[derive(Default)]
pub(super) struct Restoring {
    keys: BTreeSet<String>,
    /// This is shown once they are all there.
    done: Option<Notice>,
}

impl Restoring {
    pub(super) fn awaits(&self, key: &str) -> bool {
        self.keys.contains(key)
    }

    pub(super) fn finish(
        &mut self,
        key: &str,
        outcome: Result<(), IoError>,
        notices: &mut Notices,
        outbox: &mut Outbox,
    ) {
        self.keys.remove(key);
        if let Err(cause) = outcome {
            self.done = Some(Notice::BackupNotRestored { cause });
        }
        self.report_if_done(notices, outbox);
    }

    fn report_if_done(&mut self, notices: &mut Notices, outbox: &mut Outbox) {
        if let Some(notice) = self.done.take_if(|_| self.keys.is_empty()) {
            notices.show(notice);
            outbox.request(StorageRequest::List);
        }
    }
}

/// A key becomes a file's name on the desktop, so it must be one that the game could have made.
/// A list of tabs names the files of one device, and is in no backup.
fn is_sound(key: &str) -> bool {
    Storage::LISTED.iter().any(|(kind, _)| key.starts_with(kind))
        && !TabList::is_its_key(key)
        && key.len() <= LONGEST_KEY
        && key.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'))
}

impl Storage {
    /// It is offered once in a launch, when the user has just made something that they would miss.
    pub(in crate::game) fn offer_backup_if_at_risk(&mut self, outbox: &mut Outbox) {
        if self.is_at_risk && !std::mem::replace(&mut self.has_offered_backup, true) {
            outbox.notices.add(Notice::StorageAtRisk.offering("backup-make", Store::BackUp));
        }
    }

    pub(in crate::game) fn set_at_risk(&mut self, is_at_risk: bool, outbox: &mut Outbox) {
        self.is_at_risk = is_at_risk;
        outbox.notices.dismiss(|it| *it == Notice::StorageAtRisk && !is_at_risk);
    }

    pub(in crate::game) fn save_backup(
        &mut self,
        entries: Result<Vec<(String, Vec<u8>)>, IoError>,
        learned: BTreeSet<String>,
        outbox: &mut Outbox,
    ) {
        // With a backup made, the user may now want to make room.
        self.asked_to_delete = None;
        outbox.request(StorageRequest::List);
        let bytes = entries.and_then(|mut entries| {
            entries.retain(|(key, _)| is_sound(key));
            let is_too_many = entries.len() > MOST_KEYS;
            let bytes = Backup { learned, entries }.into_bytes();
            let too_large =
                IoError::BackupTooLarge { megabytes: MAX_FILE_BYTES >> 20, count: MOST_KEYS };
            if is_too_many || bytes.len() > MAX_FILE_BYTES { Err(too_large) } else { Ok(bytes) }
        });
        outbox
            .notices
            .dismiss(|it| matches!(it, Notice::StorageAtRisk | Notice::BackupNotMade { .. }));
        match bytes {
            Ok(bytes) => outbox.send(Effect::SaveFile(
                SaveRequest::of_bytes(FILE_NAME.into(), bytes, None).into(),
            )),
            Err(cause) => outbox.notices.show(Notice::BackupNotMade { cause }),
        }
    }

    /// It only adds: an entry that is here already stays, unless the backup has a later one.
    pub(in crate::game) fn restore_backup(
        &mut self,
        bytes: &[u8],
        mut offer_to_lab: impl FnMut(&str, &[u8]) -> Result<(), ReadError>,
        learned: &mut BTreeSet<String>,
        notices: &mut Notices,
        outbox: &mut Outbox,
    ) {
        let backup = Backup::read(bytes).and_then(|backup| {
            let is_whole = backup.entries.len().max(backup.learned.len()) <= MOST_KEYS
                && backup.entries.iter().all(|(key, _)| is_sound(key))
                && backup.learned.iter().all(|step| step.len() <= LONGEST_KEY);
            if is_whole { Ok(backup) } else { Err(ReadError::SavedBoardDamaged) }
        });
        notices.dismiss(|it| matches!(it, Notice::BackupNotRestored { .. }));
        let backup = backup.map_err(|cause| Notice::BackupNotRestored { cause: cause.into() });
        let Some(Backup { learned: done, mut entries }) = notices.or_show(backup) else { return };
        let experiments = entries.extract_if(.., |(key, _)| key.starts_with(EXPERIMENTS));
        let problem =
            experiments.filter_map(|(key, bytes)| offer_to_lab(&key, &bytes).err()).last();
        entries.retain(|(key, bytes)| self.lacks(key, bytes));
        let count = |kind| entries.iter().filter(|(key, _)| key.starts_with(kind)).count();
        let steps = done.difference(learned).count();
        self.restoring.done = Some(Notice::BackupRestored {
            patterns: count(PATTERNS),
            boards: count(BOARDS),
            tables: count(TABLES),
            steps,
            sets: count(CLASS_SETS),
            answers: count(CLASS_WORK) + count(CLASS_HAND_INS),
        });
        if let Some(cause) = problem {
            self.restoring.done = Some(Notice::BackupNotRestored { cause: cause.into() });
        }
        learned.extend(done);
        for (key, bytes) in entries {
            if self.restoring.keys.insert(key.clone()) {
                outbox.request(StorageRequest::Put(key, Payload::Bytes(bytes)));
            }
        }
        self.restoring.report_if_done(notices, outbox);
    }

    fn lacks(&self, key: &String, bytes: &[u8]) -> bool {
        match self.boards.iter().chain(&self.patterns).find(|it| it.key == *key) {
            Some(here) => {
                SaveHeader::read(bytes).is_ok_and(|it| it.saved_at > here.header.saved_at)
            }
            None if self.class_entries.contains_key(key) => false,
            None => !self.unreadable.contains(key) && !self.tables.has_key(key),
        }
    }
}
