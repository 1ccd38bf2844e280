//! A workspace's board on its way in from bytes: a file, the clipboard or storage.

use std::time::Duration;

use super::Workspace;
use crate::engine::Resources;
use crate::format::{Declared, ReadError, Reading, RuleFile, RuleFinder, names_in_zip};
use crate::game::arrange::Handling;
use crate::game::banner::Banner;
use crate::game::command::{File, LoadId, PatternInText};
use crate::game::jobs::{JobHandle, Jobs, Turn};
use crate::game::notice::{IoError, Notice};
use crate::game::opening::Opening;
use crate::game::preferences::Preferences;
use crate::game::restoring::restore_job;
use crate::game::saving::{FileRef, WorkDone};
use crate::game::storage::RuleFiles;
use crate::task::Job;
use crate::teaching::{may_hold_codes, text_with_codes};
use crate::text::Message;

/// A file that is read sooner is open before its progress could be seen.
const SHOWN_AFTER: Duration = Duration::from_millis(200);

/// A longer text is not held in memory for its other patterns.
pub(crate) const MOST_HELD_BYTES: usize = 32 << 20;

/// The list of a zip's patterns is drawn whole, so it has only this many round the present one.
const MOST_LISTED: usize = 400;

/// A pattern that the game starts with, and whose rule file has not been found.
pub struct WaitingPattern {
    pub rule: String,
    pub file: Option<FileRef>,
    /// Without these, the file is read again.
    pub bytes: Option<Vec<u8>>,
    /// It is at this index among the `count` patterns of its file.
    pub index: usize,
    pub count: usize,
}

/// What a file brings.
#[derive(Default)]
pub(in crate::game) struct Loaded {
    pub(in crate::game) opening: Option<Opening>,
    /// If it holds other patterns too, this says so and offers them.
    pub(in crate::game) others: Option<Banner>,
    /// These have been checked, and are to be installed.
    pub(in crate::game) tables: RuleFiles,
    /// It has no pattern, but this text with a set of tasks or with answers.
    pub(in crate::game) codes: Option<(FileRef, String)>,
    failure: Option<IoError>,
    /// This opens it once more.
    again: Option<File>,
    declared: Declared,
}

impl From<Result<Opening, IoError>> for Loaded {
    fn from(outcome: Result<Opening, IoError>) -> Self {
        Self { failure: outcome.as_ref().err().cloned(), opening: outcome.ok(), ..Self::default() }
    }
}

/// The rule file that a pattern is waiting for.
pub(super) struct AwaitedRule {
    rule: String,
    pattern: Message,
    again: File,
    /// The board had this much handiwork when the pattern was asked for.
    work: WorkDone,
}

/// Says what the bytes on their way are, and so what becomes of them.
pub(crate) enum LoadSource {
    File(FileRef),
    Clipboard,
    Paste,
    PasteInPlace,
    /// The clipboard has a still life for Find.
    Part,
    Stamp(FileRef),
    SavedBoard,
}

pub(super) struct Loading {
    id: LoadId,
    source: LoadSource,
    /// This is `None` until the bytes arrive.
    job: Option<JobHandle<Loaded>>,
    /// It is on the list of jobs while it waits, so that its progress comes to be shown.
    waiting: Turn,
    pub(crate) age: Duration,
}

impl Loading {
    pub(crate) fn refresh(&mut self, jobs: &mut Jobs) {
        self.waiting.set(self.job.is_none(), jobs);
    }
}

impl LoadSource {
    fn name(&self) -> Message {
        match self {
            Self::File(file) | Self::Stamp(file) => {
                Message::new("verbatim").with("text", file.name.as_str())
            }
            Self::Clipboard | Self::Paste | Self::PasteInPlace | Self::Part => {
                Message::new("clipboard-name")
            }
            Self::SavedBoard => Message::new("kept-name"),
        }
    }

    fn file(&self) -> Option<FileRef> {
        if let Self::File(file) | Self::Stamp(file) = self { Some(file.clone()) } else { None }
    }

    /// Returns `None` if the pattern is to take the board's place.
    fn handling(&self) -> Option<Handling> {
        match self {
            Self::Paste => Some(Handling::Paste),
            Self::PasteInPlace => Some(Handling::PasteInPlace),
            Self::Part => Some(Handling::Part),
            Self::Stamp(_) => Some(Handling::Stamp),
            _ => None,
        }
    }

    fn read(
        &self,
        bytes: Result<Vec<u8>, IoError>,
        index: usize,
        finder: RuleFinder,
        resources: Resources,
    ) -> Job<Loaded> {
        let (file, is_paste) = (self.file(), self.handling().is_some());
        match (self, bytes) {
            (_, Err(cause)) => Job::new(|_| async { Loaded::from(Err(cause)) }),
            (Self::SavedBoard, Ok(bytes)) => restore_job(bytes, resources).map(Loaded::from),
            (_, Ok(bytes)) => {
                let held = hold(&bytes, index, file.clone(), is_paste);
                let path = file.as_ref().and_then(|file| file.path.clone());
                let (finder, searched) = (finder.beside(path.as_deref()), file.clone());
                Job::new(async move |progress| {
                    if let Some(file) = searched.filter(|it| !is_paste && may_hold_codes(&it.name))
                        && let Ok(text) = text_with_codes(&bytes, &progress).await
                    {
                        return Loaded { codes: Some((file, text)), ..Loaded::default() };
                    }
                    let reading = finder.read_job(bytes, index, None);
                    let Reading { document, count, tables, declared, .. } =
                        reading.run_reporting(&progress).await;
                    let mut tables = RuleFile::checked(tables, &progress).await;
                    // A mistake that keeps the pattern from opening is reported once.
                    tables.retain(|it| it.is_ok() || it.as_ref().err() != document.as_ref().err());
                    Loaded {
                        others: (count > 1)
                            .then(|| offer_other_patterns(held.clone(), index, count)),
                        again: held
                            .map(File::OpenAnother)
                            .or(path.filter(|_| !is_paste).map(File::Open)),
                        tables,
                        declared,
                        ..document
                            .map(|it| Opening::of_file(it, file))
                            .map_err(IoError::from)
                            .into()
                    }
                })
            }
        }
    }
}

fn hold(
    bytes: &[u8],
    index: usize,
    file: Option<FileRef>,
    is_paste: bool,
) -> Option<PatternInText> {
    (bytes.len() <= MOST_HELD_BYTES).then(|| PatternInText {
        text: bytes.into(),
        index,
        file,
        is_paste,
    })
}

fn offer_other_patterns(held: Option<PatternInText>, index: usize, count: usize) -> Banner {
    let mut banner = Banner::from(Notice::SeveralPatterns { number: index + 1, count });
    let Some(held) = held else { return banner };
    let open = |index| File::OpenAnother(PatternInText { index: index % count, ..held.clone() });
    let first = index.saturating_sub(MOST_LISTED / 2).min(count.saturating_sub(MOST_LISTED));
    for (at, name) in names_in_zip(&held.text).into_iter().enumerate().skip(first).take(MOST_LISTED)
    {
        let name = Message::new("verbatim").with("text", name);
        banner.choices.push((name, open(at).into(), at == index));
    }
    let banner = if count > 2 {
        banner.offering("open-previous-pattern", open(index + count - 1))
    } else {
        banner
    };
    banner.offering("open-next-pattern", open(index + 1))
}

impl Workspace {
    /// Returns what is being opened and the share that is done, once it has lasted long enough to show.
    pub fn loading(&self) -> Option<(Message, f32)> {
        let loading = self.loading.as_ref().filter(|loading| loading.age >= SHOWN_AFTER)?;
        Some((loading.source.name(), loading.job.as_ref().map_or(0.0, JobHandle::share_done)))
    }

    /// Gives up any earlier load.
    pub(in crate::game) fn expect_bytes(&mut self, id: LoadId, source: LoadSource) {
        self.notices.dismiss(|it| matches!(it, Notice::OpenFailed { .. } | Notice::LastBoardKept));
        self.loading =
            Some(Loading { id, source, job: None, waiting: Turn::default(), age: Duration::ZERO });
    }

    pub(in crate::game) fn expects(&self, id: LoadId) -> bool {
        self.loading.as_ref().is_some_and(|loading| loading.id == id)
    }

    pub(in crate::game) fn expected_file(&self, id: LoadId) -> Option<FileRef> {
        self.loading.as_ref().filter(|loading| loading.id == id)?.source.file()
    }

    pub(in crate::game) fn receive_bytes(
        &mut self,
        bytes: Result<Vec<u8>, IoError>,
        finder: RuleFinder,
        jobs: &mut Jobs,
    ) {
        self.read_pattern(bytes, 0, finder, jobs);
    }

    pub(in crate::game) fn open_another(
        &mut self,
        pattern: PatternInText,
        finder: RuleFinder,
        jobs: &mut Jobs,
    ) {
        self.stop_awaiting();
        let unnamed = if pattern.is_paste { LoadSource::Paste } else { LoadSource::Clipboard };
        let named = if pattern.is_paste { LoadSource::Stamp } else { LoadSource::File };
        self.expect_bytes(LoadId::unique(), pattern.file.map_or(unnamed, named));
        self.read_pattern(Ok(pattern.text.to_vec()), pattern.index, finder, jobs);
    }

    /// The drawing is the pattern at `index` of the `count` in its file, which has these bytes.
    pub(in crate::game) fn offer_others(&mut self, bytes: &[u8], index: usize, count: usize) {
        let held = hold(bytes, index, self.file().cloned(), false);
        self.notices.add(offer_other_patterns(held, index, count));
    }

    fn read_pattern(
        &mut self,
        bytes: Result<Vec<u8>, IoError>,
        index: usize,
        finder: RuleFinder,
        jobs: &mut Jobs,
    ) {
        if let Some(loading) = &mut self.loading {
            // Copied cells name their rule, whose table may be nowhere but on this board.
            let in_use = loading.source.file().is_none().then(|| self.board.setup().rule.clone());
            let job =
                loading.source.read(bytes, index, finder.using(in_use), self.board.resources());
            loading.job = Some(jobs.start(job));
            loading.refresh(jobs);
        }
    }

    pub(in crate::game) fn stop_loading(&mut self) {
        self.loading = None;
    }

    /// Only the workspace on show is handed the clipboard's text, so any other would wait for ever.
    pub(super) fn stop_waiting_for_clipboard(&mut self) {
        self.loading.take_if(|it| it.job.is_none() && matches!(it.source, LoadSource::Clipboard));
    }

    /// Deals with a load that has ended, and returns what is left for other parts to do.
    pub(in crate::game) fn take_loaded(&mut self, preferences: &mut Preferences) -> Option<Loaded> {
        let loading = self.loading.as_ref().filter(|_| !self.saves.has_files())?;
        let mut loaded = loading.job.as_ref()?.take_result()?;
        let source = self.loading.take()?.source;
        if let Some(handling) = source.handling()
            && let Some(opening) = loaded.opening.take()
        {
            self.take_up(opening, loaded.declared, handling);
        }
        let missing = match &loaded.failure {
            None | Some(IoError::Read(ReadError::RuleTable { .. })) => return Some(loaded),
            Some(IoError::Read(cause)) => cause.missing_rule(),
            Some(_) => None,
        };
        if let Some((rule, again)) = missing.zip(loaded.again.take()) {
            self.await_rule(rule, source.name(), again);
        } else if let Some(cause) = loaded.failure.take() {
            if cause == ReadError::Missing.into() {
                preferences.settings.forget_file(source.file().and_then(|it| it.path).as_deref());
            }
            self.notices.show(Notice::OpenFailed { name: source.name(), cause: cause.into() });
        }
        Some(loaded)
    }

    fn await_rule(&mut self, rule: String, pattern: Message, again: File) {
        let notice = Notice::RuleMissing { name: pattern.clone(), rule: rule.clone() };
        self.notices.show(notice.offering("table-supply", File::Choose));
        self.awaited = Some(AwaitedRule { rule, pattern, again, work: self.work_done() });
    }

    pub(in crate::game) fn start_waiting(&mut self, pattern: WaitingPattern) {
        let WaitingPattern { rule, file, bytes, index, count } = pattern;
        let held = bytes.and_then(|bytes| hold(&bytes, index, file.clone(), false));
        let path = file.as_ref().and_then(|file| file.path.clone());
        let name = file.map_or("standard-input".into(), |file| LoadSource::File(file).name());
        if let Some(again) = held.clone().map(File::OpenAnother).or(path.map(File::Open)) {
            self.await_rule(rule, name, again);
        }
        if count > 1 {
            self.notices.add(offer_other_patterns(held, index, count));
        }
    }

    /// Returns the command that opens the waiting pattern, once its rule is there. If the user has
    /// gone on drawing or opening since, the pattern is only offered.
    pub(in crate::game) fn take_awaited(&mut self, is_here: impl Fn(&str) -> bool) -> Option<File> {
        let AwaitedRule { pattern, again, work, .. } =
            self.awaited.take_if(|it| is_here(&it.rule))?;
        self.stop_awaiting();
        if work == self.work_done() && self.loading.is_none() {
            return Some(again);
        }
        self.notices.show(Notice::RuleArrived { name: pattern }.offering("table-open-now", again));
        None
    }

    pub(super) fn stop_awaiting(&mut self) {
        self.awaited = None;
        self.notices.dismiss(|it| matches!(it, Notice::RuleMissing { .. }));
    }
}
