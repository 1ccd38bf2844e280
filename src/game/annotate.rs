//! The commands and the notices about a board's labels, its named views and its script.

use crate::pattern::Point;
use crate::text::messages;

/// Labels and views are given by their index in the board's script.
#[derive(Clone, Debug, PartialEq)]
pub enum Annotate {
    AddLabel(Point, String),
    RewordLabel(usize, String),
    MoveLabel(usize, Point),
    DeleteLabel(usize),
    GoToLabel(usize),
    /// Gives the present view this name.
    AddView(String),
    RenameView(usize, String),
    /// Makes a named view show what is on the screen now.
    UpdateView(usize),
    DeleteView(usize),
    GoToView(usize),
    NextView,
    PreviousView,
    /// Hands the view and the run to the script, or takes them from it.
    FollowScript(bool),
    /// Hands them to the script, and runs.
    Resume,
    HideCard,
    ShowLabels(bool),
    ShowComments(bool),
}

messages! {
    pub enum ScriptNotice {
        ChangesIgnored { commands: String } => "script-changes-ignored",
        CutShort => "script-cut-short",
        Stopped { generation: u64 } => "script-stopped",
        Full { labels: usize, views: usize } => "script-full",
        NoViews => "views-none",
    }
}
