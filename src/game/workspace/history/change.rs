use crate::text::Message;

/// Says what an undo step did, as the user thinks of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Draw,
    Stamp,
    Move,
    Turn,
    /// The selection, or the rest, was run by itself.
    Advance,
    Repeat,
    /// A find was taken.
    Find,
    Delete,
    /// The selection was filled at random.
    Fill,
    /// The name or the comments were edited.
    Notes,
    Clear,
    Random,
    Load,
    Reset,
    Rule,
    Board,
    Run,
    /// The board stepped back, or moved along the timeline.
    Travel,
}

impl Change {
    pub(crate) fn name(self) -> Message {
        Message::new(match self {
            Self::Draw => "change-draw",
            Self::Stamp => "change-stamp",
            Self::Move => "change-move",
            Self::Turn => "change-turn",
            Self::Advance => "change-advance",
            Self::Repeat => "change-repeat",
            Self::Find => "change-find",
            Self::Delete => "change-delete",
            Self::Fill => "change-fill",
            Self::Notes => "change-notes",
            Self::Clear => "change-clear",
            Self::Random => "change-random",
            Self::Load => "change-load",
            Self::Reset => "change-reset",
            Self::Rule => "change-rule",
            Self::Board => "change-board",
            Self::Run => "change-run",
            Self::Travel => "change-travel",
        })
    }

    /// Says whether the cells after this change owe nothing to those before it.
    pub(super) fn starts_afresh(self) -> bool {
        matches!(self, Self::Clear | Self::Random | Self::Load)
    }

    /// Says whether this changes only where in time the board is.
    pub(crate) fn moves_in_time(self) -> bool {
        matches!(self, Self::Run | Self::Travel)
    }

    /// Says whether this makes something that the user could not get back with a click.
    pub(super) fn is_user_work(self) -> bool {
        use Change::*;
        matches!(self, Draw | Stamp | Move | Turn | Advance | Repeat | Find | Delete | Fill | Notes)
    }
}
