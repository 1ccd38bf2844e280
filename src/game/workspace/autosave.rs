//! Keeping a workspace's board as it changes.
//!
//! A drawing with the user's own work in it has a key to itself. All the others of one workspace
//! share one, so that leafing through the library pushes nothing out of storage.

use std::sync::Arc;
use std::time::Duration;

use super::Workspace;
use super::board::Board;
use super::history::Change;
use crate::format::{About, Moment, MomentKind, SaveHeader, SavedBoard, WriteError};
use crate::game::command::{Command, Store};
use crate::game::notice::{IoError, Notice};
use crate::game::opening::{Opening, Origin};
use crate::game::outbox::{Outbox, Payload, StorageRequest};
use crate::game::settings::Settings;
use crate::game::storage::{StoredItem, board_key, is_board_of};
use crate::raster::Version;

/// This leaves the rest of a second for a slow frame and for the writing.
const AFTER_AN_EDIT: Duration = Duration::from_millis(400);
/// A run can be done again, and each save copies the board.
const WHILE_RUNNING: Duration = Duration::from_secs(4);
const SHARED_SLOT: u64 = 0;
/// A reply takes a few frames, and on a slow machine the next edit of a small board cannot wait for it.
const MOST_UNDER_WAY: usize = 4;
const MOST_SAMPLES: usize = 4096;

/// Says which drawings are the user's to keep.
#[derive(Clone, Copy)]
pub(crate) enum Keeps {
    /// It keeps all but the first screen, which is not theirs until they edit it.
    All,
    Nothing,
    /// It keeps those that are edited by hand, once the history has had more than this many such edits.
    EditedAfter(u64),
}

pub(crate) struct Autosave {
    keeps: Keeps,
    /// What was last sent, or found not worth sending.
    sent: Option<(Version, Arc<Origin>)>,
    /// This is `None` before the first save.
    since_sent: Option<Duration>,
    under_way: usize,
    must_retry: bool,
    has_failed: bool,
    /// The last write that succeeded had this key.
    last_key: Option<String>,
    /// The last write had this key, and may be under way.
    sent_key: Option<String>,
    /// The user has deleted what was last sent, so only a change is sent again.
    is_deleted: bool,
    /// Holds the notes as they are being typed, with the number of their drawing.
    draft: Option<(u64, Arc<Origin>)>,
}

impl Autosave {
    pub(crate) fn new(keeps: Keeps) -> Self {
        Self {
            keeps,
            sent: None,
            since_sent: None,
            under_way: 0,
            must_retry: false,
            has_failed: false,
            last_key: None,
            sent_key: None,
            is_deleted: false,
            draft: None,
        }
    }

    pub(crate) fn forget_sent(&mut self) {
        self.sent.take_if(|_| !self.is_deleted);
    }

    pub(crate) fn elapse(&mut self, time: Duration) {
        self.since_sent.iter_mut().for_each(|since| *since += time);
    }

    fn draft_of(&self, board: &Board) -> Option<&Arc<Origin>> {
        let (drawing, draft) = self.draft.as_ref()?;
        (*drawing == board.history().drawing().number).then_some(draft)
    }

    fn origin_of<'a>(&'a self, board: &'a Board) -> &'a Arc<Origin> {
        self.draft_of(board).unwrap_or(board.history().origin())
    }

    fn has_handiwork(&self, board: &Board) -> bool {
        board.history().drawing().is_edited || self.draft_of(board).is_some()
    }

    /// Says whether the drawing is the user's, and has anything in it.
    fn is_worth_keeping(&self, board: &Board) -> bool {
        let (history, is_edited) = (board.history(), self.has_handiwork(board));
        let is_blank = board.population() == 0
            && history.timeline().span() == (0..=0)
            && self.origin_of(board).about.comments.is_empty();
        let is_theirs = match self.keeps {
            Keeps::All => history.drawing().number > 0 || is_edited,
            Keeps::Nothing => false,
            Keeps::EditedAfter(edits) => history.edits_by_hand() > edits && is_edited,
        };
        is_theirs && !is_blank
    }

    /// Returns `None` if there is nothing new to keep.
    fn due_in(&self, board: &Board, is_dragging: bool) -> Option<Duration> {
        let version = board.version();
        let wait = match &self.sent {
            _ if !self.is_worth_keeping(board) => return None,
            Some((sent, origin)) if Arc::ptr_eq(origin, self.origin_of(board)) => {
                if *sent == version && !self.must_retry {
                    return None;
                }
                let is_edited = Version { generation: version.generation, ..*sent } != version;
                // Copying a large board would jolt the stroke.
                let would_jolt = is_dragging && !board.is_small();
                if is_edited && !would_jolt { AFTER_AN_EDIT } else { WHILE_RUNNING }
            }
            _ => AFTER_AN_EDIT,
        };
        Some(self.since_sent.map_or(Duration::ZERO, |since| wait.saturating_sub(since)))
    }
}

/// Returns every edit on the timeline and, unless that would hold up a frame, the present.
fn moments_to_keep(board: &mut Board) -> Vec<Moment> {
    let (mut moments, now) = (board.history().past_edits(), board.generation());
    if board.history().is_at_new_edit() {
        let present = board.snapshot();
        moments.push(board.history().present_edit(present));
    } else if let Err(index) = moments.binary_search_by_key(&now, |moment| moment.generation) {
        let is_running = board.history().open_change().is_some_and(Change::moves_in_time);
        let present = if is_running { board.quick_snapshot() } else { Some(board.snapshot()) };
        let present =
            present.map(|it| Moment::whole(MomentKind::Reached, it.setup.into(), now, it.cells));
        moments.splice(index..index, present);
    }
    moments
}

/// If there are too many moments, the earliest edits in mid-run become one. The first and the last
/// stay, and so do those that the present is made from.
fn merge_surplus(moments: &mut Vec<Moment>, plot: &mut Vec<(u64, u128)>, now: u64) {
    let mut index = 1;
    while moments.len() > SavedBoard::MOST_MOMENTS {
        let past = moments.partition_point(|moment| moment.generation <= now);
        if (past.saturating_sub(2)..past).contains(&index) {
            index += 1;
            continue;
        }
        let (merged, next) = (moments.remove(index), &mut moments[index]);
        (next.kind, next.patch) = (MomentKind::Drawn, None);
        plot.retain(|(generation, _)| !(merged.generation..next.generation).contains(generation));
    }
}

fn plot_to_keep(board: &Board) -> Vec<(u64, u128)> {
    let samples = board.history().timeline().samples();
    let kept = samples.iter().rev().step_by(samples.len().div_ceil(MOST_SAMPLES) | 1).rev();
    kept.map(|sample| (sample.generation, sample.population)).collect()
}

impl Workspace {
    pub(in crate::game) fn set_keeps(&mut self, keeps: Keeps) {
        self.autosave.keeps = keeps;
    }

    /// What the game was launched with is kept only once it changes, as it can be launched again.
    pub(in crate::game) fn skip_autosave(&mut self) {
        self.autosave.sent = Some((self.board.version(), self.board.history().origin().clone()));
    }

    /// The draft is kept with the board until the notes are changed or left as they were.
    pub(in crate::game) fn set_draft_notes(&mut self, draft: Option<About>) {
        let history = self.board.history();
        let (drawing, origin) = (history.drawing().number, history.origin());
        self.autosave.draft = (draft.filter(|about| *about != origin.about))
            .map(|about| (drawing, Arc::new(Origin { about, ..Origin::clone(origin) })));
    }

    pub(super) fn has_unkept_work(&self, settings: &Settings) -> bool {
        let (autosave, board) = (&self.autosave, &self.board);
        (!settings.autosave || autosave.has_failed)
            && autosave.is_worth_keeping(board)
            && autosave.has_handiwork(board)
            && (autosave.draft_of(board).is_some() || !self.is_saved_in_a_file())
    }

    pub(in crate::game) fn is_autosaving(&self) -> bool {
        self.autosave.under_way > 0
    }

    pub(super) fn next_autosave_in(&self, settings: &Settings) -> Option<Duration> {
        settings.autosave.then(|| self.autosave.due_in(&self.board, self.editor.is_dragging()))?
    }

    pub(super) fn is_autosave_due(&self, settings: &Settings) -> bool {
        let most = if self.board.is_small() { MOST_UNDER_WAY } else { 1 };
        self.autosave.under_way < most && self.next_autosave_in(settings) == Some(Duration::ZERO)
    }

    /// Says whether the board has only run on since a save that is still under way.
    pub(super) fn is_being_kept(&self) -> bool {
        let is_only_later = |(sent, origin): &(Version, Arc<Origin>)| {
            Version { generation: self.board.generation(), ..*sent } == self.board.version()
                && Arc::ptr_eq(origin, self.autosave.origin_of(&self.board))
        };
        self.is_autosaving() && self.autosave.sent.as_ref().is_some_and(is_only_later)
    }

    pub(super) fn last_autosave_key(&self) -> Option<String> {
        self.autosave.last_key.clone()
    }

    /// Returns the keys that the drawing may be found under, the latest first.
    pub(super) fn autosave_keys(&self) -> Vec<String> {
        let Autosave { sent_key, last_key, .. } = &self.autosave;
        let Some(sent) = sent_key.as_ref().filter(|_| self.is_worth_keeping()) else {
            return Vec::new();
        };
        [sent].into_iter().chain(last_key.as_ref().filter(|last| *last != sent)).cloned().collect()
    }

    pub(super) fn is_worth_keeping(&self) -> bool {
        self.autosave.is_worth_keeping(&self.board)
    }

    /// Says whether storage has the board just as it is.
    pub(super) fn is_kept(&self, settings: &Settings) -> bool {
        settings.autosave
            && !(self.is_autosaving() || self.autosave.has_failed)
            && self.next_autosave_in(settings).is_none()
            && self.autosave.last_key.is_some()
            && self.autosave_keys().len() == 1
    }

    /// The board has just been read from this entry, so it needs no other until it changes.
    pub(super) fn adopt_autosave(&mut self, key: String) {
        self.skip_autosave();
        (self.autosave.sent_key, self.autosave.last_key) = (Some(key.clone()), Some(key));
    }

    /// A tab is restored from storage, so even what the game was launched with must be there.
    pub(super) fn keep_as_a_tab(&mut self) {
        if self.autosave.sent_key.is_none() {
            self.autosave.forget_sent();
        }
    }

    /// Returns the drawing with its timeline, as it would be restored.
    pub(super) fn copy_of_drawing(&mut self) -> Opening {
        // The present is then at hand, so the copy need not be run to it.
        self.board.end_step();
        let mut header = SaveHeader::new("", 0, self.board.generation(), self.board.population());
        header.work = self.board.history().work();
        let (moments, plot) = (moments_to_keep(&mut self.board), plot_to_keep(&self.board));
        let saved = SavedBoard { header, about: About::default(), moments, plot };
        let origin = Origin::clone(self.board.history().origin());
        Opening { origin, ..Opening::of_saved_board(saved) }
    }

    pub(in crate::game) fn autosave_now(&mut self, settings: &Settings, outbox: &mut Outbox) {
        if self.next_autosave_in(settings).is_none() {
            return;
        }
        let origin = self.autosave.origin_of(&self.board).clone();
        self.autosave.sent = Some((self.board.version(), origin.clone()));
        (self.autosave.since_sent, self.autosave.must_retry) = (Some(Duration::ZERO), false);
        (self.autosave.is_deleted, self.autosave.sent_key) = (false, None);
        let mut moments = moments_to_keep(&mut self.board);
        let mut all_cells = moments.iter().flat_map(|moment| &moment.cells);
        if all_cells.all(|cells| cells.is_empty()) && origin.about.comments.is_empty() {
            return;
        }
        let (history, population) = (self.board.history(), self.board.population());
        let name = origin.about.name.as_deref().or(self.file().map(|file| &*file.name));
        let (name, now) = (name.unwrap_or_default(), outbox.next_timestamp());
        let mut header = SaveHeader::new(name, now, self.playhead(), population);
        header.has_handiwork = self.autosave.has_handiwork(&self.board);
        header.work = history.work().saturating_add(origin.letters_apart_from(history.origin()));
        header.view = Some(self.view.in_sight());
        let slot = if header.has_handiwork { history.drawing().number + 1 } else { SHARED_SLOT };
        let (about, mut plot) = (origin.about.clone(), plot_to_keep(&self.board));
        merge_surplus(&mut moments, &mut plot, header.generation);
        let saved = Payload::Board(Box::new(SavedBoard { header, about, moments, plot }));
        self.autosave.under_way += 1;
        let key = self.autosave.sent_key.insert(board_key(self.id, slot)).clone();
        outbox.request(StorageRequest::Put(key, saved));
    }

    pub(in crate::game) fn finish_autosave(
        &mut self,
        key: &str,
        outcome: &Result<(), IoError>,
        outbox: &mut Outbox,
    ) {
        if !is_board_of(self.id, key) {
            return;
        }
        let autosave = &mut self.autosave;
        autosave.under_way = autosave.under_way.saturating_sub(1);
        autosave.has_failed = outcome.is_err();
        autosave.must_retry =
            !matches!(outcome, Ok(()) | Err(IoError::Write(WriteError::SavedBoardTooLarge { .. })));
        if outcome.is_ok() && autosave.last_key.as_deref() != Some(key) {
            let (last, shared) =
                (autosave.last_key.replace(key.to_owned()), board_key(self.id, SHARED_SLOT));
            // The shared slot holds only what this work began with.
            if last.as_ref() == Some(&shared) && autosave.under_way == 0 {
                outbox.request(StorageRequest::Erase(shared));
            }
            outbox.request(StorageRequest::List);
        }
    }

    /// Saves again if other windows have pushed the last autosave out of storage.
    pub(in crate::game) fn check_still_stored(&mut self, stored: &[StoredItem]) {
        let lost = self.autosave.last_key.take_if(|key| stored.iter().all(|item| item.key != *key));
        self.autosave.must_retry |= lost.is_some();
    }

    pub(in crate::game) fn forget_autosave(&mut self, key: &str) {
        self.autosave.is_deleted |= self.autosave.last_key.take_if(|last| last == key).is_some();
        self.autosave.sent_key.take_if(|sent| sent == key);
        self.withdraw_offer_of(key);
    }

    /// The last board is no longer offered, if it has this key.
    pub(super) fn withdraw_offer_of(&mut self, key: &str) {
        let restore = Command::from(Store::Restore(key.into()));
        if self.notices.all().iter().flat_map(|it| &it.offers).any(|offer| offer.1 == restore) {
            self.notices.dismiss(|it| *it == Notice::LastBoardKept);
        }
    }

    pub(in crate::game) fn forget_autosaves(&mut self) {
        (self.autosave.last_key, self.autosave.sent_key) = (None, None);
        self.notices.dismiss(|it| *it == Notice::LastBoardKept);
    }
}
