//! A greeting on the board, whether it was written here or came in a link.

use crate::engine::Snapshot;
use crate::game::greeting::is_marked;
use crate::game::workspace::Workspace;

impl Workspace {
    /// Returns how many generations the drawing takes to turn into its words, if it is a greeting.
    pub fn greeting_length(&self) -> Option<u64> {
        let drawn_at =
            self.board.past_drawing().map_or(self.board.generation(), |it| it.generation);
        let is_greeting = is_marked(&self.board.history().origin().about)
            && drawn_at == self.script().generation_at(0);
        self.script().stop.filter(|_| is_greeting)
    }

    /// Returns the scatter, which is what others are sent however far it has run here.
    pub(in crate::game) fn greeting_start(&self) -> Option<Snapshot> {
        self.greeting_length()?;
        self.board.past_drawing().cloned().or_else(|| self.board.engine().quick_snapshot())
    }

    /// Returns how far the greeting has run, and its length, unless its card was closed.
    pub(crate) fn greeting_card(&self) -> Option<(u64, u64)> {
        let length = self.greeting_length().filter(|_| self.scripted.shows_card)?;
        Some((self.script().time_at(self.generation_on_show()), length))
    }
}
