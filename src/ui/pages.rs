//! The tabs, pages, dialogs and forms that can be open.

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
    /// It is of the set with this id, or else of the board.
    Worksheet(Option<u64>),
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

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Form {
    /// Once open, it comes with every stamp and selection.
    Position,
    Advance,
}

#[derive(Clone, Copy, Default)]
pub(crate) struct OpenForm {
    pub(crate) form: Option<Form>,
    /// The keyboard should move to the first field of the next card that is shown.
    pub(crate) wants_focus: bool,
    /// One of its fields had the focus in the last pass, so Escape is only for leaving that.
    pub(crate) is_typing: bool,
}

impl OpenForm {
    pub(crate) fn show(&mut self, form: Form) {
        (self.form, self.wants_focus) = (Some(form), true);
    }
}
