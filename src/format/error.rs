//! Why a file or a link cannot be read or written.

use std::io;

use crate::rule::{LineError, NotationError, Rule, RuleError, TableError};
use crate::text::{Argument, messages};

messages! {
    /// Why a pattern file or a saved board cannot be read.
    pub enum ReadError {
        AtLine { line: LineNumber, cause: Box<ReadError> } => "at-line",
        InFile { file: String, cause: Box<ReadError> } => "in-file",

        Missing => "file-missing",
        Unreadable { cause: String } => "file-unreadable",
        TooLarge { megabytes: usize } => "file-too-large",
        BadGzip { cause: String } => "file-bad-gzip",
        Archive => "file-compressed",
        Binary => "file-binary",
        Empty => "file-empty",
        WebPage => "file-web-page",
        RuleTable { name: String } => "file-rule-table",
        NoPattern => "file-no-pattern",
        NoSuchPattern { count: usize } => "file-no-such-pattern",
        TooManyCells { megabytes: usize } => "file-too-many-cells",
        TooManyComments { limit: usize, megabytes: usize } => "file-too-many-comments",
        TooWide => "file-too-wide",

        TooManyTables { limit: usize } => "table-too-many",
        TableOfOtherName { found: String, name: String } => "table-of-other-name",
        OwnTablesFull { limit: usize, megabytes: usize } => "my-tables-full",

        BadZip { cause: String } => "zip-damaged",
        ZipPacking => "zip-packing",
        ZipHasNothing => "zip-has-nothing",
        ZipTooManyEntries { limit: usize } => "zip-too-many-entries",
        ZipTooLarge { megabytes: usize } => "zip-too-large",
        ZipTablesTooLarge { megabytes: u64 } => "zip-tables-too-large",

        RleBadHeader => "rle-bad-header",
        RleHeaderTouchesCells => "rle-header-touches-cells",
        RleBadPosition => "rle-bad-position",
        RleBadGeneration => "rle-bad-generation",
        RleBadCharacter { character: char } => "rle-bad-character",
        RleStateTooHigh { tag: String, count: u32 } => "rle-state-too-high",
        RleZeroCount => "rle-zero-count",
        RleCountTooLarge => "rle-count-too-large",
        RleCutOff => "rle-cut-off",

        MacrocellTooManyNodes { limit: usize } => "mc-too-many-nodes",
        MacrocellBadGeneration => "mc-bad-generation",
        MacrocellTimeline => "mc-timeline",
        MacrocellBadPicture => "mc-bad-picture",
        MacrocellBadLine => "mc-bad-line",
        MacrocellStateTooHigh { state: usize, count: u32 } => "mc-state-too-high",
        MacrocellBadChild { number: usize } => "mc-bad-child",
        MacrocellNoNodes => "mc-no-nodes",
        MacrocellCutOff => "mc-cut-off",

        PictureBadCharacter { character: char } => "picture-bad-character",
        LifeBadLine => "life-bad-line",
        McellUnknownGame { name: String } => "mcell-unknown-game",
        McellBadBoard => "mcell-bad-board",

        ApgcodeTooLong { limit: usize } => "apgcode-too-long",
        ApgcodeNoCells => "apgcode-no-cells",
        ApgcodeBadCharacter { character: char } => "apgcode-bad-character",
        ApgcodeCutOff => "apgcode-cut-off",
        CatagolueNoObject => "apgcode-not-an-object",
        HashsoupSymmetry { names: String } => "hashsoup-symmetry",
        HashsoupName => "hashsoup-name",

        Backup => "backup-not-a-pattern",
        SavedBoardDamaged => "kept-damaged",
        SavedBoardOtherVersion { version: String } => "kept-other-version",
    }
    wraps {
        Rule(RuleError),
        Table(TableError),
        TableLine(LineError),
    }
}

impl ReadError {
    pub(super) fn at_line(self, number: usize) -> Self {
        Self::AtLine { line: LineNumber(number), cause: Box::new(self) }
    }

    pub(crate) fn in_file(self, name: &str) -> Self {
        Self::InFile { file: name.into(), cause: Box::new(self) }
    }

    /// Returns the name of the rule file, if one is all that is lacking.
    pub(crate) fn missing_rule(&self) -> Option<String> {
        match self {
            Self::AtLine { cause, .. } | Self::InFile { cause, .. } => cause.missing_rule(),
            Self::Rule(RuleError::Unreadable { rule, cause: NotationError::NoSuchName }) => {
                Rule::file_name_for(rule)
            }
            _ => None,
        }
    }
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        Self::Unreadable { cause: error.to_string() }
    }
}

/// A line of a file, counted from 1. Its digits are shown without commas, as an editor shows them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LineNumber(pub(crate) usize);

impl From<LineNumber> for Argument {
    fn from(line: LineNumber) -> Self {
        line.0.to_string().into()
    }
}

messages! {
    /// Why a pattern file or a saved board cannot be written.
    pub enum WriteError {
        Unwritable { file: String, cause: String } => "file-unwritable",
        NotAPlainFile => "file-not-plain",
        UnknownExtension => "save-unknown-extension",
        OnlyLife { rule: String, instead: OtherFormat } => "save-only-life",
        TooManyCells { count: u128, limit: u128, instead: OtherFormat } => "save-too-many-cells",
        OnlyRleHasTables => "table-only-in-rle",
        TooFar { limit: u64 } => "save-too-far",
        PictureTooLarge { width: u64, height: u64, instead: OtherFormat } => "save-too-large-a-picture",
        SavedBoardTooLarge { megabytes: usize } => "kept-too-large",
    }
}

messages! {
    /// A format that holds what another one refused.
    pub enum OtherFormat {
        Rle => "save-use-rle",
        Macrocell => "save-use-macrocell",
    }
}

messages! {
    /// Why a link cannot be made or opened.
    pub enum LinkError {
        BoardTooLarge { limit: usize } => "link-too-much",
        TableTooLarge { name: String, limit: usize } => "table-too-large-for-link",
        TooLong { limit: usize } => "link-too-long",
        NewerVersion => "link-newer",
        Damaged => "link-damaged",
        BadAddress => "address-bad",
    }
    wraps {
        Pattern(ReadError),
    }
}
