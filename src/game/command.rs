//! Everything that the game can be asked to do, in a group for each part.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use super::annotate::Annotate;
use super::arrange::Arrange;
use super::browse::Browse;
use super::classroom::{Author, Collect, Print, Solve};
use super::experiment::{
    BreedingChange, EvolutionChange, LabCommand, RaceChange, SearchChange, Specimen,
};
use super::finding::Finding;
use super::greeting::Greet;
use super::notice::{IoError, Notice, SettingsError};
use super::opening::Opening;
use super::saving::{FileRef, SaveRequest};
use super::screen::{CellSize, Pixels, ScreenArea};
use super::settings::{ChangedKeys, Settings, SettingsChange, SetupChoice};
use super::share_sheet::Shared;
use super::speed::RunSpeed;
use super::step_size::StepSize;
use super::tab_command::Tabs;
use super::tool::{PasteMode, Pen, Tool};
use crate::analysis::Species;
use crate::engine::EngineChoice;
use crate::export::Picture;
use crate::format::{About, Address, SavedBoard, StoredTable};
use crate::library::{Choice, Entry, Lesson};
use crate::pattern::{Point, State, Symmetry, Transform};
use crate::raster::{Scheme, Theme};
use crate::rule::{Axis, Edges, Rule, RuleSpec, Setup, Topology};
use crate::text::Catalog;

/// What names no board is for the one on show.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Play(Play),
    Edit(Edit),
    Pointer(Pointer),
    Select(Select),
    Arrange(Arrange),
    Finding(Finding),
    Look(Look),
    Annotate(Annotate),
    Inspect(Inspect),
    Compare(Compare),
    File(File),
    Store(Store),
    Tables(Tables),
    Browse(Browse),
    Prefer(Prefer),
    Learn(Learn),
    Author(Author),
    Solve(Solve),
    Collect(Collect),
    Print(Print),
    Tour(Tour),
    Greet(Greet),
    Lab(LabCommand),
    Close(Close),
    Reply(Reply),
    /// The notes are being typed, and say this so far. `None` ends that.
    DraftNotes(Option<About>),
    /// Sets the seed of the next random fill.
    SetSeed(u64),
    SetEngine(EngineChoice),
    /// Suits the first board to a handheld screen, if nothing has been done with it yet.
    ShapeFirstBoard,
    Tabs(Tabs),
    /// Copies a link to the board.
    Share,
    Publish(Publish),
    Dismiss(Notice),
}

/// Moves the board in time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Play {
    StartOrPause,
    Step,
    StepBack,
    /// Moves one generation, whatever the step size is.
    StepOnce,
    StepBackOnce,
    /// Moves along the timeline.
    TravelTo(u64),
    GoTo(u64),
    /// Gives up on the way to a generation.
    Stop,
    SetSpeed(RunSpeed),
    /// The speed then counts steps of this size.
    SetStep(StepSize),
    Faster,
    Slower,
}

/// Changes the whole board.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Undo,
    Redo,
    /// Undoes the last change, with any running since.
    TakeBack,
    Reset,
    Clear,
    /// Fills the board from a new seed.
    Random,
    /// Fills the board from the seed on show.
    Refill,
    Adjust(Adjust),
    /// Makes a change that a pattern needs, which is not saved as the user's choice.
    Suit(Adjust),
    /// Goes back to the last drawing, on this board.
    RetryOn(Topology),
    /// Moves to this board, though cells fall outside it.
    Crop(Topology),
    Open(Box<Opening>),
    Describe(About),
    /// Starts the logic gate again, with this input the other way.
    SwitchInput(usize),
}

impl Edit {
    pub fn open(opening: impl Into<Opening>) -> Self {
        Self::Open(Box::new(opening.into()))
    }
}

/// Changes the rule or the board. Each names only what it changes, because one frame can bring two:
/// a typed value counts on the click that leaves its field.
#[derive(Clone, Debug, PartialEq)]
pub enum Adjust {
    Rule(Rule),
    /// Sets the rule, and the board if it names one.
    Spec(RuleSpec),
    Birth(u8, bool),
    Survival(u8, bool),
    Grid(Topology),
    Width(u64),
    Height(u64),
    Edges(Edges),
    Infinite,
}

impl Adjust {
    /// Returns the rule and the board that it sets. The plane has no size, so `last_finite` stands in.
    pub(super) fn choice(
        &self,
        Setup { rule, grid }: &Setup,
        last_finite: Topology,
    ) -> SetupChoice {
        let grid = grid.unwrap_or(last_finite);
        let of_rule = |rule| SetupChoice { rule: Some(rule), grid: None };
        match *self {
            Self::Rule(ref rule) => of_rule(rule.clone()),
            Self::Spec(ref spec) => {
                SetupChoice { rule: Some(spec.rule.clone()), grid: spec.grid.map(Some) }
            }
            Self::Birth(count, on) => {
                of_rule(rule.with_counts(|it| it.birth = it.birth.with(count, on)))
            }
            Self::Survival(count, on) => {
                of_rule(rule.with_counts(|it| it.survival = it.survival.with(count, on)))
            }
            Self::Grid(grid) => grid.into(),
            Self::Width(width) => grid.with_side(Axis::Width, width).into(),
            Self::Height(height) => grid.with_side(Axis::Height, height).into(),
            Self::Edges(edges) => grid.with_edges(edges).into(),
            Self::Infinite => SetupChoice { rule: None, grid: Some(None) },
        }
    }
}

impl From<Adjust> for Command {
    fn from(adjust: Adjust) -> Self {
        Edit::Adjust(adjust).into()
    }
}

/// Draws, selects and stamps.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pointer {
    Choose(Tool),
    ChooseState(State),
    /// Chooses the state that this cell is in.
    ChooseStateAt(Point),
    /// Takes up a pattern to stamp.
    PickUp(&'static Entry),
    ChoosePen(Pen),
    /// Turns the ghost, or else the selection, or else the arrow that is being drawn.
    Turn(Transform),
    Nudge(Point),
    /// Runs the ghost this many generations on, or back.
    ShiftPhase(i8),
    SetPasteMode(PasteMode),
    /// Shows the board this many generations ahead. 0 turns that off.
    SetPreview(u64),
    /// Stamps the ghost where it is.
    Place,
    /// Puts the ghost away, or else lets go of the selection.
    Cancel,
    /// The pointer is over this one of the compared boards. 0 is the user's own.
    EnterBoard(usize),
    /// The pointer is over this cell, or not over the board. During a stroke, it draws.
    MoveTo(Option<Point>),
    Press(Point),
    Release,
    /// Drops the shape, the selection or the move that is being dragged out. A stroke just ends.
    Abort,
    /// Stamps, marks a corner of the selection, or flips a cell.
    Tap(Point),
}

/// Acts on the selection and the clipboard.
#[derive(Clone, Debug, PartialEq)]
pub enum Select {
    All,
    Shrink,
    Delete,
    DeleteOutside,
    Fill(Symmetry),
    /// Copies the selection, or else the whole board.
    Copy,
    Cut,
    Paste,
    /// The platform has read the clipboard already.
    PasteText(String),
}

/// Moves the view.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Look {
    SetScreen(ScreenArea),
    Pan(Pixels),
    Zoom {
        factor: f64,
        about: Pixels,
    },
    ZoomIn,
    ZoomOut,
    SetCellSize(CellSize),
    /// Shows the whole board, or the live cells if that is shown already or is infinite.
    Fit,
    /// Keeps the live cells in sight, until the user pans or zooms.
    Follow(bool),
    /// Shows single cells round this one.
    CloseUp(Point),
    /// Pans just enough to show this cell.
    Reveal(Point),
    /// Brings this cell to the middle, at the same zoom.
    Centre(Point),
}

/// Asks about the selection, or else the whole board.
#[derive(Clone, Debug, PartialEq)]
pub enum Inspect {
    Census,
    Identify,
    Highlight(Option<Highlight>),
    /// Selects one of the highlighted objects.
    SelectHighlighted,
    /// Saves the census under this name, which gets an extension.
    ExportCensus(String),
    /// Puts a part of an answer on the clipboard.
    Copy(String),
}

/// A row of the census, to pick out on the board.
#[derive(Clone, Debug, PartialEq)]
pub enum Highlight {
    Species(Arc<Species>),
    /// The cells that are in no object.
    Active,
}

/// Runs the drawing on other boards too. Panes are counted without the user's own board.
#[derive(Clone, Debug, PartialEq)]
pub enum Compare {
    Rules,
    Edges,
    Add,
    /// Changes a pane's rule, or else its board.
    Adjust(usize, Adjust),
    Remove(usize),
    Stop,
}

/// Opens and saves. The names of exports get an extension.
#[derive(Clone, Debug, PartialEq)]
pub enum File {
    /// Asks the user for one to open.
    Choose,
    Open(PathBuf),
    OpenAnother(PatternInText),
    OpenClipboard,
    StopLoading,
    Save(FileRef),
    /// Saves RLE with the rule's table after it.
    SaveWithTable(FileRef),
    Export(String, Picture),
    ExportPopulation(String),
    /// Saves the selection as RLE.
    ExportCells(String),
    StopExporting,
}

impl File {
    pub(crate) fn save(file: FileRef, has_table: bool) -> Self {
        if has_table { Self::SaveWithTable(file) } else { Self::Save(file) }
    }
}

/// Names one of the patterns that a text or a zip holds.
#[derive(Clone, Debug, PartialEq)]
pub struct PatternInText {
    pub(super) text: Arc<[u8]>,
    pub(super) index: usize,
    pub(super) file: Option<FileRef>,
    pub(super) is_paste: bool,
}

/// Acts on the recent boards and My patterns, each by its key.
#[derive(Clone, Debug, PartialEq)]
pub enum Store {
    /// Looks for what other windows have kept.
    Refresh,
    /// Keeps whatever has changed, as the game may get no more frames.
    KeepNow,
    /// Saves all that is kept, and the progress in lessons, as one file.
    BackUp,
    Restore(String),
    ForgetBoards,
    /// Deletes a recent board for good. If it is open, it is kept again only once it changes.
    DeleteBoard(String),
    /// Deletes an entry for good.
    Discard(String),
    /// Keeps the selection, or else the whole board, under this name.
    AddPattern(String),
    RenamePattern(String, String),
    DeletePattern(String),
    /// Undoes a deletion.
    PutBack(Vec<(String, SavedBoard)>),
    OpenPattern(String),
    PickUpPattern(String),
}

/// Acts on My tables, each by its key.
#[derive(Clone, Debug, PartialEq)]
pub enum Tables {
    /// Installs the rule file that has this text. One that it replaces stays as an earlier version.
    Install(String),
    /// Sets the rule, and the board if it names one, from a rule string that may name a rule file.
    Choose(String),
    /// Sets the rule.
    Use(String),
    Remove(String),
    /// Undoes a removal.
    PutBack(Vec<StoredTable>),
    /// Saves the board's table as a rule file.
    Export,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Close {
    /// Closes the game once its work is kept, and asks first if it cannot be.
    Request,
    Anyway,
    Cancel,
}

/// Changes a setting.
#[derive(Clone, Debug, PartialEq)]
pub enum Prefer {
    Theme(Theme),
    Language(&'static Catalog),
    InterfacePercent(u8),
    Scheme(Scheme),
    /// This one is not stored.
    FullScreen(bool),
    ShowCounts(bool),
    ShowChanges(bool),
    PauseAtFate(bool),
    Density(u8),
    /// The limit is in megabytes, and `None` is the machine's own.
    MemoryLimit(Option<u32>),
    /// The limit is in megabytes.
    HistoryLimit(u32),
    Address(Address),
    Autosave(bool),
    Keys(ChangedKeys),
    HideSidePanel(bool),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Learn {
    /// Begins at its first step that is not done.
    Begin(&'static Lesson),
    /// Begins this step afresh.
    GoTo(usize),
    /// Answers the guess, or else the quiz.
    Choose(Choice),
    Check,
    /// Goes on once the step is done, or if it was only to be read.
    Next,
    /// Puts a row of this many cells on the board.
    LayRow(usize),
    Leave,
    ForgetProgress,
    /// Undoes [`Self::ForgetProgress`].
    Remember(BTreeSet<String>),
}

/// Shows the library's best, on a board that takes the place of the user's own for a while.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tour {
    /// Begins the tour, or goes on with it.
    Next,
    Previous,
    /// Ends the tour, and opens what it shows on the user's own board.
    Keep,
    Leave,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Publish {
    /// Copies the HTML that shows the board in another page.
    Embed,
    /// Saves the board without asking for a name or a format.
    SaveFile,
    /// Hands a link to the share sheet, unless it is too long for a chat.
    Link,
    /// Hands the board to the share sheet as a file.
    File,
    /// Makes a picture with this name for the share sheet.
    Picture(String, Picture),
    /// Hands the share sheet something that is ready.
    Send(Shared),
    /// Copies the link or saves the file instead.
    Keep(Shared),
    /// The browser wants another press, because the last was too long ago.
    TooLate(Shared),
    /// The share sheet could not be opened for it.
    Refused(Shared),
}

/// What the platform has to report, mostly in answer to an [`super::Effect`].
#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    /// It has begun to read this file. Any earlier one is given up.
    Reading(LoadId, FileRef),
    Read(LoadId, Result<Vec<u8>, IoError>),
    /// The flag says whether the file is small enough to open again.
    Written(Box<SaveRequest>, Result<bool, IoError>),
    Clipboard(Result<String, IoError>),
    Link(String),
    Listed(Result<Vec<(String, Vec<u8>)>, IoError>),
    ReadAll(Result<Vec<(String, Vec<u8>)>, IoError>),
    Stored(String, Result<(), IoError>),
    /// Says whether the browser may clear its storage by itself.
    StorageAtRisk(bool),
    SettingsSaved(Vec<SettingsChange>, Result<(), Notice>),
    /// The user is back from what may be another window of the game, which stored these settings.
    Focused(Option<Result<Box<Settings>, SettingsError>>),
    Notice(Notice),
}

/// Identifies a request to open a file, so that replies to older ones can be ignored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LoadId(u64);

impl LoadId {
    pub fn unique() -> Self {
        static MADE: AtomicU64 = AtomicU64::new(0);
        Self(MADE.fetch_add(1, Ordering::Relaxed))
    }
}

macro_rules! command_groups {
    ($($group:ident),*) => {$(
        impl From<$group> for Command {
            fn from(command: $group) -> Self {
                Self::$group(command)
            }
        }
    )*};
}
command_groups!(
    Play, Edit, Pointer, Select, Look, Inspect, Compare, File, Store, Tables, Prefer, Learn, Close,
    Reply, Tour, Greet, Publish, Annotate, Arrange, Browse, Tabs, Author, Solve, Collect, Print,
    Finding
);

macro_rules! lab_commands {
    ($($group:ty => $variant:expr),*) => {$(
        impl From<$group> for Command {
            fn from(command: $group) -> Self {
                Self::Lab($variant(command))
            }
        }
    )*};
}
lab_commands!(
    LabCommand => LabCommand::from, RaceChange => LabCommand::Race, BreedingChange => LabCommand::Breed, EvolutionChange => LabCommand::Evolve,
    SearchChange => LabCommand::Search, Specimen => LabCommand::Open
);
