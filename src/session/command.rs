use super::view::{CellSize, Pixels, Stage};
use super::{Opening, Speed, Tool};
use crate::library::Entry;
use crate::pattern::{Point, Transform};
use crate::raster::Theme;
use crate::rule::{Grid, Rule, Setup};

/// Something that the user asks of a [`super::Session`].
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    Play(Play),
    Edit(Edit),
    Pointer(Pointer),
    Look(Look),
    /// Closes the notice with this key.
    Dismiss(String),
}

/// Time.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Play {
    StartOrPause,
    Step,
    SetSpeed(Speed),
    Faster,
    Slower,
}

/// A change to the whole board.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Undo,
    Redo,
    Reset,
    Clear,
    /// Fills the board from a new seed.
    Random,
    /// Fills the board from the seed on show.
    Refill,
    SetSeed(u64),
    SetDensity(u8),
    SetRule(Rule),
    SetGrid(Grid),
    SetSetup(Setup),
    /// Goes back to the last drawing, on this board.
    RetryOn(Grid),
    Open(Opening),
}

/// Drawing and stamping.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pointer {
    Choose(Tool),
    /// Takes up a pattern to stamp.
    PickUp(&'static Entry),
    /// Turns the pattern in hand.
    Turn(Transform),
    /// Puts it down.
    Cancel,
    /// The pointer is over this cell, or not over the board. During a stroke, it draws.
    MoveTo(Option<Point>),
    Press(Point),
    Release,
}

/// What is shown, and how.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Look {
    SetStage(Stage),
    Pan(Pixels),
    Zoom {
        factor: f64,
        about: Pixels,
    },
    ZoomIn,
    ZoomOut,
    SetCellSize(CellSize),
    /// The whole board, or if that is shown already, the live cells.
    Fit,
    SetTheme(Theme),
    ColourByAge(bool),
    Trails(bool),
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
command_groups!(Play, Edit, Pointer, Look);

/// Something that a session needs from the platform.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Store this text, in place of the last.
    SaveSettings(String),
}
