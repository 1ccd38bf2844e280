//! The tabs, pages and dialogs that can be open.

#[derive(Clone, Copy, Debug, Default, PartialEq, Hash)]
pub(crate) enum Tab {
    #[default]
    Play,
    Library,
    Rule,
    Stats,
    Learn,
    Lab,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Page {
    #[default]
    Plot,
    Census,
    Identify,
    Compare,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Dialog {
    Help(HelpPage),
    /// Asks where the game is hosted, which the desktop needs to know for links.
    Address,
    GoTo,
    StepSize,
    KeyEditor,
    SaveAs,
    Notes,
    Export,
    AutosavedBoards,
    AddPattern,
    Annotate(Annotation),
    /// Asks what to do with work that closing would lose.
    Closing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum HelpPage {
    Guide,
    Keys,
}

/// Says which of the labels and the named views a dialog is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Annotation {
    List,
    NewLabel(crate::pattern::Point),
    Label(usize),
    /// The next click on the board says where this label goes.
    Placing(usize),
    NewView,
    View(usize),
}
