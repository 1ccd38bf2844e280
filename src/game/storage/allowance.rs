//! Which recent boards stay, once there is no room for all.

use std::collections::HashSet;

use super::{Storage, StoredItem, workspace_of};
use crate::format::SaveHeader;
use crate::game::command::Store;
use crate::game::notice::Notice;
use crate::game::opening::pattern_name;
use crate::game::outbox::{Outbox, StorageRequest};
use crate::text::Message;

/// A backup of this much still fits in a file that the game can open.
const MOST_MEGABYTES: u64 = 200;
/// A longer list would be no use to look through.
const MOST_BOARDS: usize = 200;
/// The last board of each of this many workspaces stays even if it has no handiwork. This many of the
/// latest boards give way only for their size.
const LATEST: usize = 8;

/// What was restored and not edited is a copy, and so has no work of its own.
fn work_of(StoredItem { header, .. }: &StoredItem) -> u64 {
    if header.has_handiwork { header.work } else { 0 }
}

impl Storage {
    /// The boards in `open` are the last autosaves of this window's workspaces, and always stay.
    /// So do those in the tabs of other windows.
    pub(in crate::game) fn drop_old_boards(&mut self, mut open: Vec<String>, outbox: &mut Outbox) {
        open.extend(self.boards_in_tabs().cloned());
        let mut workspaces = HashSet::new();
        self.boards.retain(|StoredItem { key, header, .. }| {
            let is_last_of_its_workspace = workspaces.insert(workspace_of(key).map(str::to_owned))
                && workspaces.len() <= LATEST;
            let stays = header.has_handiwork || is_last_of_its_workspace || open.contains(key);
            if !stays {
                outbox.request(StorageRequest::Erase(key.clone()));
            }
            stays
        });
        while let Some(index) = self.next_to_drop(&open) {
            if work_of(&self.boards[index]) >= SaveHeader::MUCH_WORK {
                return self.ask_to_delete(index, outbox);
            }
            outbox.request(StorageRequest::Erase(self.boards.remove(index).key));
        }
        outbox.notices.dismiss(|it| matches!(it, Notice::StorageFull { .. }));
    }

    /// For lack of space, it is the one with the least work for its size. In too long a list, it is
    /// the one with the least work. The older one goes if two are level.
    fn next_to_drop(&self, open: &[String]) -> Option<usize> {
        let size = |it: &StoredItem| u128::from(it.header.stored_bytes());
        let spare = |latest| {
            let older = self.boards.iter().enumerate().skip(latest).rev();
            older.filter(|(_, it)| !open.contains(&it.key))
        };
        let (all, most) =
            (self.boards.iter().map(size).sum::<u128>(), u128::from(MOST_MEGABYTES) << 20);
        // If those that must stay are too large by themselves, dropping others would not help.
        let would_help = all - spare(1).map(|(_, it)| size(it)).sum::<u128>() <= most;
        let least = if all > most && would_help {
            spare(1).min_by_key(|(_, it)| (u128::from(work_of(it)) << 40) / size(it))
        } else {
            spare(LATEST)
                .min_by_key(|(_, it)| work_of(it))
                .filter(|_| self.boards.len() > MOST_BOARDS)
        };
        least.map(|(index, _)| index)
    }

    fn ask_to_delete(&mut self, index: usize, outbox: &mut Outbox) {
        let StoredItem { key, header, .. } = &self.boards[index];
        if self.asked_to_delete.replace(key.clone()).as_ref() == Some(key) {
            return;
        }
        let name =
            if header.name.is_empty() { "kept-drawing".into() } else { pattern_name(&header.name) };
        let delete = Message::new("kept-delete-least").with("name", name);
        let notice = Notice::StorageFull { megabytes: MOST_MEGABYTES, boards: MOST_BOARDS };
        let banner = notice.offering("backup-make", Store::BackUp);
        outbox.notices.show(banner.offering(delete, Store::Discard(key.clone())));
    }
}
