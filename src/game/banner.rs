//! The notices on show, with their buttons.

use std::mem::discriminant;
use std::time::Duration;

use super::command::{Command, Edit, File, Play, Pointer, Publish, Reply, Select, Store, Tables};
use super::jobs::JobHandle;
use super::notice::{Lifetime, Notice};
use super::screen::ViewScale;
use crate::format::RuleFile;
use crate::pattern::Rect;
use crate::text::Message;

const BRIEF: Duration = Duration::from_secs(6);

/// A notice, with buttons that act on it.
#[derive(Clone, Debug, PartialEq)]
pub struct Banner {
    pub notice: Notice,
    pub offers: Vec<(Message, Command)>,
    /// One more button lists these, each with whether it is the present one.
    pub choices: Vec<(Message, Command, bool)>,
    /// It has a button for the name, author and comments that came with the pattern.
    pub(crate) offers_notes: bool,
    age: Duration,
    shown_in: Option<Circumstances>,
}

/// What a notice can be about, apart from the board's cells.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Circumstances {
    pub(crate) has_ghost: bool,
    pub(crate) selection: Option<Rect>,
    pub(crate) scale: ViewScale,
}

impl<T: Into<Notice>> From<T> for Banner {
    fn from(notice: T) -> Self {
        let notice: Notice = notice.into();
        let save = || ("link-save-file".into(), Publish::SaveFile.into());
        Self {
            offers: Vec::from_iter(notice.calls_for_a_file().then(save)),
            notice,
            choices: Vec::new(),
            offers_notes: false,
            age: Duration::ZERO,
            shown_in: None,
        }
    }
}

impl Notice {
    pub(crate) fn offering(self, label: impl Into<Message>, command: impl Into<Command>) -> Banner {
        Banner::from(self).offering(label, command)
    }
}

impl Banner {
    #[must_use]
    pub(crate) fn offering(
        mut self,
        label: impl Into<Message>,
        command: impl Into<Command>,
    ) -> Self {
        self.offers.push((label.into(), command.into()));
        self
    }

    pub fn message(&self) -> Message {
        self.notice.clone().into()
    }

    fn has_outlived_its_cause(&mut self, now: Circumstances) -> bool {
        use Notice::*;
        let then = *self.shown_in.get_or_insert(now);
        let has_lost_ghost = then.has_ghost && !now.has_ghost;
        match self.notice {
            NeedsRoom { .. } | TooLarge { .. } | MadeForOtherRule { .. } => has_lost_ghost,
            StampTooLargeToRun => has_lost_ghost,
            SelectionNeeded | SelectionEmpty | CannotTurn | TooLargeToFill { .. } => {
                then.selection != now.selection
            }
            TooManyCells(_) => has_lost_ghost || then.selection != now.selection,
            TooFarToDraw | ZoomedIn => then.scale != now.scale,
            _ => false,
        }
    }

    /// Says whether it goes away by itself.
    pub(crate) fn is_brief(&self) -> bool {
        // The browser's own question about a download may hide the offer to share it for a while.
        let offers_sheet = matches!(self.offers[..], [(_, Command::Publish(_))]);
        self.notice.lifetime() == Lifetime::Brief && !offers_sheet
    }

    pub(crate) fn age(&self) -> Duration {
        self.age
    }

    fn time_left(&self) -> Option<Duration> {
        self.is_brief().then(|| BRIEF.saturating_sub(self.age))
    }
}

/// A file counts when it is asked for, and not when it opens, because its rules may arrive in between.
fn turns_to_something_else(command: &Command) -> bool {
    match command {
        Command::Edit(Edit::Open(opening)) => opening.source.is_none(),
        Command::Reply(Reply::Reading(_, file)) => !RuleFile::is_its_name(&file.name),
        Command::Edit(Edit::Clear | Edit::Random)
        | Command::Store(Store::Restore(_) | Store::OpenPattern(_))
        | Command::Reply(Reply::Link(_))
        | Command::Tables(Tables::Use(_)) => true,
        _ => false,
    }
}

/// There is at most one notice about the board, and each kind of warning appears once.
#[derive(Default)]
pub struct Notices {
    list: Vec<Banner>,
    has_new: bool,
    /// This notice is on show while a job looks for better advice.
    provisional: Option<(Notice, JobHandle<Option<Banner>>)>,
}

impl Notices {
    pub fn all(&self) -> &[Banner] {
        &self.list
    }

    pub(crate) fn show(&mut self, banner: impl Into<Banner>) {
        let banner = banner.into();
        self.dismiss(|shown| discriminant(shown) == discriminant(&banner.notice));
        if !banner.notice.is_warning() || banner.notice.is_about_a_long_link() {
            self.board_changed();
        }
        self.add(banner);
    }

    /// Shows it beside the notice about the board, and not in its place.
    pub(crate) fn add(&mut self, banner: Banner) {
        self.list.push(banner);
        self.has_new = true;
    }

    /// Shows `banner` now, and in its place the one that `better` ends with, if any.
    pub(crate) fn show_until(&mut self, banner: Banner, better: JobHandle<Option<Banner>>) {
        let notice = banner.notice.clone();
        self.show(banner);
        self.provisional = Some((notice, better));
    }

    /// Drops the notices whose cause has ended, and takes up better advice.
    pub(crate) fn review(&mut self, now: Circumstances) {
        self.list.retain_mut(|banner| !banner.has_outlived_its_cause(now));
        let Some((notice, job)) = self.provisional.take() else { return };
        let Some(shown) = self.list.iter_mut().find(|it| it.notice == notice) else { return };
        match job.take_result() {
            Some(Some(better)) => *shown = better,
            Some(None) => {}
            None => self.provisional = Some((notice, job)),
        }
    }

    /// Drops the failures that `command` tries again, or shows to be over.
    pub(crate) fn heed(&mut self, command: &Command) {
        use Notice::*;
        if turns_to_something_else(command) {
            self.dismiss(Notice::is_about_a_name);
        }
        self.dismiss(|notice| match command {
            Command::Edit(Edit::Clear | Edit::Random) => matches!(notice, SeveralPatterns { .. }),
            Command::Edit(Edit::Open(_))
            | Command::File(File::OpenAnother(_))
            | Command::Select(Select::PasteText(_))
            | Command::Store(Store::Restore(_) | Store::OpenPattern(_) | Store::PickUpPattern(_))
            | Command::Reply(Reply::Link(_) | Reply::Clipboard(_) | Reply::Reading(..)) => {
                matches!(notice, OpenFailed { .. } | LinkRefused { .. })
                    || matches!(notice, SeveralPatterns { .. } | SavedWithoutDialog { .. })
            }
            // The user has gone on without them, and the next launch offers them again.
            Command::Play(Play::StartOrPause) | Command::Pointer(Pointer::Press(_)) => {
                matches!(notice, TabsKept { .. })
            }
            Command::Store(Store::AddPattern(_) | Store::RenamePattern(..)) => {
                matches!(notice, PatternNotSaved { .. })
            }
            Command::Reply(Reply::SettingsSaved(_, Ok(_))) => {
                matches!(notice, SettingsNotSaved { .. } | SettingsBlocked)
            }
            Command::Reply(Reply::Written(request, Ok(_))) => {
                matches!(notice, SavedTooLargeToOpen { file } if *file == request.file.name)
            }
            _ => false,
        });
    }

    /// Shows the error, if there is one.
    pub(crate) fn or_show<T>(&mut self, outcome: Result<T, impl Into<Banner>>) -> Option<T> {
        outcome.map_err(|error| self.show(error)).ok()
    }

    /// Says whether any was shown since the last call.
    pub(crate) fn take_has_new(&mut self) -> bool {
        std::mem::take(&mut self.has_new)
    }

    pub(crate) fn dismiss(&mut self, is_meant: impl Fn(&Notice) -> bool) {
        self.list.retain(|banner| !is_meant(&banner.notice));
    }

    pub(crate) fn board_changed(&mut self) {
        self.dismiss(|notice| notice.lifetime() != Lifetime::UntilDismissed);
    }

    pub(crate) fn elapse(&mut self, time: Duration) {
        self.list.iter_mut().for_each(|banner| banner.age += time);
        self.list.retain(|banner| banner.time_left() != Some(Duration::ZERO));
    }

    pub(crate) fn next_expiry(&self) -> Option<Duration> {
        self.list.iter().filter_map(Banner::time_left).min()
    }
}
