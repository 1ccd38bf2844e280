//! Everything that the game tells the user, as data. The overlay puts it into words.

use super::annotate::ScriptNotice;
use super::browse::FolderNotice;
use crate::analysis::CensusError;
use crate::engine::HaltError;
use crate::export::{ExportError, ExportNote};
use crate::format::{LinkError, ReadError, WriteError};
use crate::pattern::TooManyCells;
use crate::rule::{RuleError, TableError};
use crate::text::{Message, messages};

messages! {
    pub enum Notice {
        Welcome => "notice-welcome",
        Cleared => "notice-cleared",
        Filled { percent: u8, seed: String } => "notice-filled",
        Loaded { name: Message } => "notice-loaded",
        NeedsWalls { name: Message } => "notice-needs-walls",
        NeedsRoom { name: Message, width: u64, height: u64 } => "notice-needs-room",
        TooLarge { name: Message, width: u64, height: u64, max: u32 } => "notice-too-large",
        MadeForOtherRule { rule: String } => "made-for-other-rule",
        CutOff { count: u128 } => "notice-cut-off",
        StatesLost { count: u128, rule: String } => "notice-states-lost",
        LooksIncomplete { rule: String, cause: TableError } => "notice-looks-incomplete",
        DiedOut { since: u64 } => "notice-died-out",
        DiedOutWithRoom { since: u64 } => "notice-died-out-with-room",
        PausedAtFate => "fate-paused",
        GenerationLimit => "generation-limit",
        BeforeTimeline { earliest: u64 } => "go-to-too-early",
        UnderEarlierRule { rule: String } => "timeline-earlier-rule",
        HistoryFull => "notice-history-full",
        TooFarToDraw => "notice-too-far-to-draw",
        ZoomedIn => "notice-closed-in",
        SelectionEmpty => "selection-empty",
        SelectionNeeded => "selection-needed",
        CannotTurn => "selection-cannot-turn",
        TooLargeToFill { max: u64 } => "selection-too-large-to-fill",
        PasteEmpty => "paste-empty",
        StampTooLargeToRun => "stamp-too-large-to-run",
        TooLargeToCompare => "compare-too-large",
        NoRoomToCompare => "compare-no-room",

        Copied { count: u128 } => "copy-done",
        AnswerCopied => "identity-copied",
        CopyRefused => "copy-refused",
        LinkCopied => "link-copied",
        LinkCopiedAfterRun { generation: u64 } => "link-copied-after-a-run",
        LinkCopiedWithoutComments => "link-copied-without-comments",
        LinkLacksComments => "link-lacks-comments",
        LongLink { characters: usize, limit: usize } => "link-long",
        LongLinkCopied { characters: usize, limit: usize } => "link-long-copied",
        LongLinkWithoutComments { characters: usize, limit: usize } => "link-long-without-comments",
        EmbedCopied => "embed-copied",
        EmbedCopiedInsecure => "embed-copied-insecure",
        EmbedNotCopied => "embed-not-copied",
        ReadyToShare => "sheet-ready",
        SheetRefused => "sheet-refused",
        LinkNotCopied => "link-not-copied",
        LinkRefused { cause: LinkError } => "link-refused",
        SeveralPatterns { number: usize, count: usize } => "open-one-of-several",
        OpenFailed { name: Message, cause: Box<IoError> } => "open-failed",
        Saved { file: String } => "save-done",
        SavedTooLargeToOpen { file: String } => "save-too-large-to-open",
        SaveFailed { file: String, cause: IoError } => "save-failed",
        Exported { file: String, note: ExportNote } => "export-done",
        NoDialog => "file-no-dialog",
        SavedWithoutDialog { folder: String } => "file-saved-without-dialog",

        TabClosed { name: Message } => "tabs-closed",
        TooManyTabs { limit: usize } => "tabs-too-many",
        NoMemoryForTabs => "tabs-no-memory",
        TabsHoldMemory { megabytes: usize } => "tabs-hold-memory",
        TabUnloaded => "tabs-unloaded",
        TabsKept { count: usize } => "tabs-kept",
        FileChanged { file: String } => "reload-changed",
        FileAndBoardChanged { file: String } => "reload-both-changed",
        FileGone { file: String } => "reload-gone",
        Reloaded { file: String } => "reload-done",

        LastBoardKept => "kept-offer",
        AutosaveFailed { cause: IoError } => "kept-failed",
        StoredUnreadable { cause: IoError } => "kept-unreadable",
        StorageFull { megabytes: u64, boards: usize } => "kept-full",
        StorageAtRisk => "kept-at-risk",
        BackupRestored { patterns: usize, boards: usize, tables: usize, steps: usize, sets: usize, answers: usize } => "backup-restored",
        BackupNotRestored { cause: IoError } => "backup-not-restored",
        BackupNotMade { cause: IoError } => "backup-not-made",
        ResultsReplaced => "kept-results-replaced",
        SetNotStored { name: Message, cause: Box<IoError> } => "author-not-stored",
        PatternAdded { name: String } => "own-added",
        PatternDeleted { name: String } => "own-deleted",
        PatternTooLarge { limit: u128 } => "own-too-large",
        PatternNotSaved { cause: IoError } => "own-failed",
        SettingsNotSaved { cause: SettingsError } => "settings-not-saved",
        SettingsSetAside { file: String, cause: SettingsError } => "settings-set-aside",
        SettingsStuck { file: String, cause: SettingsError } => "settings-stuck",
        SettingsBlocked => "settings-blocked",
        SettingsNoFolder => "settings-no-folder",

        RuleMissing { name: Message, rule: String } => "table-missing",
        RuleArrived { name: Message } => "table-arrived",
        TableInstalled { name: String } => "my-tables-installed",
        TableInstalledBefore { name: String } => "my-tables-installed-before",
        TablesInstalled { count: usize } => "my-tables-installed-several",
        TablesReplaced { name: String, count: usize } => "my-tables-replaced",
        BuiltInsHidden { names: String, count: usize } => "my-tables-over-built-in",
        TableRefused { cause: ReadError } => "my-tables-refused",
        TableNotStored { cause: IoError } => "my-tables-not-stored",
        TableRemoved { name: String } => "my-tables-removed",
        RuleRefused { cause: ReadError } => "table-not-chosen",

        GuessFirst => "learn-guess-first",
        MarkFirst => "learn-mark-first",
        DrawInFrame => "learn-draw-in-frame",
        CellLocked => "solve-cell-locked",
        Rewound => "learn-rewound",
        LessonLeft { name: Message } => "learn-left",
        ProgressForgotten => "learn-forgotten",
        NotPrinted { cause: crate::teaching::WorksheetError } => "worksheet-not-made",
    }
    wraps {
        Halted(HaltError),
        TooManyCells(TooManyCells),
        Rule(RuleError),
        Link(LinkError),
        Export(ExportError),
        Census(CensusError),
        Arrange(super::arrange::ArrangeNotice),
        Author(super::AuthorNotice),
        Solve(super::classroom::SolveNotice),
        Script(ScriptNotice),
        Folder(FolderNotice),
        Code(crate::teaching::CodeError),
    }
}

messages! {
    /// Why bytes could not be read or written.
    pub enum IoError {
        ClipboardEmpty => "clipboard-no-text",
        ClipboardRefused => "clipboard-refused",
        NameTaken => "save-name-taken",
        ChangedElsewhere => "kept-file-changed",
        BackupTooLarge { megabytes: usize, count: usize } => "backup-too-large",
        NoFolder => "kept-no-folder",
        BrowserRefused { cause: String } => "kept-browser-refused",
        InFile { file: String, cause: ReadError } => "in-file",
    }
    wraps { Read(ReadError), Write(WriteError), Halted(HaltError), }
}

messages! {
    pub enum SettingsError {
        Damaged { line: usize, cause: String } => "settings-damaged",
        OtherVersion { version: u32 } => "settings-other-version",
        BadDensity { percent: u8 } => "settings-bad-density",
        BadScale { percent: u8 } => "settings-bad-scale",
    }
    wraps { Rule(RuleError), Read(ReadError), Write(WriteError), }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Lifetime {
    /// It lasts a few seconds, or until the board changes.
    Brief,
    UntilBoardChanges,
    UntilDismissed,
}

impl Notice {
    /// Whether it says that something went wrong.
    pub fn is_warning(&self) -> bool {
        use Notice::*;
        matches!(self, Halted(_) | GenerationLimit | HistoryFull | NoDialog)
            || matches!(self, LinkRefused { .. } | OpenFailed { .. } | Code(_))
            || self.is_about_a_long_link()
            || matches!(self, Solve(notice) if notice.is_warning())
            || matches!(self, Script(ScriptNotice::ChangesIgnored { .. } | ScriptNotice::CutShort))
            || matches!(self, RuleMissing { .. } | TableRefused { .. } | TableNotStored { .. })
            || matches!(self, SetNotStored { .. })
            || matches!(self, SaveFailed { .. } | SavedTooLargeToOpen { .. } | NotPrinted { .. })
            || matches!(self, AutosaveFailed { .. } | StoredUnreadable { .. })
            || matches!(self, StorageFull { .. } | BackupNotRestored { .. } | BackupNotMade { .. })
            || matches!(self, PatternNotSaved { .. } | SettingsBlocked | SettingsNoFolder)
            || matches!(
                self,
                SettingsNotSaved { .. } | SettingsSetAside { .. } | SettingsStuck { .. }
            )
    }

    /// Returns what to say in its place if the browser refuses the clipboard.
    pub fn if_not_copied(&self) -> Self {
        let is_embed = matches!(self, Self::EmbedCopied | Self::EmbedCopiedInsecure);
        if is_embed { Self::EmbedNotCopied } else { Self::CopyRefused }
    }

    pub(super) fn is_about_a_long_link(&self) -> bool {
        use Notice::*;
        matches!(self, LongLink { .. } | LongLinkCopied { .. } | LongLinkWithoutComments { .. })
    }

    /// Each of these says that a link cannot hold the whole board safely, which a file can.
    pub(super) fn calls_for_a_file(&self) -> bool {
        use Notice::*;
        matches!(self, LongLinkCopied { .. } | LongLinkWithoutComments { .. })
            || matches!(self, LinkCopiedWithoutComments)
            || matches!(
                self,
                Link(LinkError::BoardTooLarge { .. } | LinkError::TableTooLarge { .. })
            )
    }

    /// Each of these is out of date once another rule file is installed.
    pub(super) fn is_about_installing(&self) -> bool {
        use Notice::*;
        matches!(self, TableInstalled { .. } | TableInstalledBefore { .. } | TableRefused { .. })
            || matches!(self, TablesInstalled { .. } | TablesReplaced { .. })
    }

    /// Each of these says that a name has come to stand for another rule.
    pub(super) fn is_about_a_name(&self) -> bool {
        matches!(self, Self::TablesReplaced { .. } | Self::BuiltInsHidden { .. })
    }

    pub(super) fn is_about_a_changed_file(&self) -> bool {
        use Notice::*;
        matches!(self, FileChanged { .. } | FileAndBoardChanged { .. } | FileGone { .. })
    }

    pub(super) fn outlasts_its_board(&self) -> bool {
        self.lifetime() == Lifetime::UntilDismissed
    }

    pub(super) fn lifetime(&self) -> Lifetime {
        use Notice::*;
        match self {
            Cleared | Filled { .. } | Loaded { .. } | TooFarToDraw | ZoomedIn => Lifetime::Brief,
            SelectionEmpty | SelectionNeeded | CannotTurn | PasteEmpty => Lifetime::Brief,
            Copied { .. } | AnswerCopied | LinkCopied | LinkCopiedAfterRun { .. } => {
                Lifetime::Brief
            }
            Saved { .. } | PatternAdded { .. } | StampTooLargeToRun => Lifetime::Brief,
            GuessFirst | MarkFirst | DrawInFrame | Rewound | ResultsReplaced => Lifetime::Brief,
            Halted(_) | GenerationLimit => Lifetime::UntilBoardChanges,
            Author(notice) if notice.is_brief() => Lifetime::Brief,
            EmbedCopied => Lifetime::Brief,
            CellLocked => Lifetime::Brief,
            Solve(notice) if notice.is_brief() => Lifetime::Brief,
            Folder(notice) if !matches!(notice, FolderNotice::Removed { .. }) => Lifetime::Brief,
            Script(ScriptNotice::NoViews) => Lifetime::Brief,
            TabClosed { .. } | Reloaded { .. } => Lifetime::Brief,
            _ if self.is_about_a_changed_file() => Lifetime::UntilDismissed,
            _ if self.is_about_a_long_link() => Lifetime::UntilBoardChanges,
            TablesReplaced { .. } | BuiltInsHidden { .. } | TableRemoved { .. } => {
                Lifetime::UntilDismissed
            }
            PatternDeleted { .. } | SavedWithoutDialog { .. } => Lifetime::UntilDismissed,
            UnderEarlierRule { .. } | StorageAtRisk | SeveralPatterns { .. } => {
                Lifetime::UntilDismissed
            }
            _ if self.is_warning() => Lifetime::UntilDismissed,
            _ => Lifetime::UntilBoardChanges,
        }
    }
}
