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
    /// Asks what to do with work that closing would lose.
    Closing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum HelpPage {
    Guide,
    Keys,
}
