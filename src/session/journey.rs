//! Going to a generation.

use super::history::Change;
use super::{Notice, Session};
use crate::pattern::GENERATION_LIMIT;
use crate::text::Message;

/// A journey that ends sooner is over before its progress could be read.
const TICKS_UNTIL_SHOWN: u32 = 10;

/// A run at full speed that stops at a generation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Journey {
    pub from: u64,
    pub to: u64,
    pub(super) ticks: u32,
}

impl Session {
    /// The journey under way, once it has lasted long enough to show.
    pub fn journey(&self) -> Option<Journey> {
        self.journey.filter(|journey| journey.ticks >= TICKS_UNTIL_SHOWN)
    }

    /// Says why, if `generation` cannot be reached.
    pub fn check_destination(&self, generation: u64) -> Result<u64, Message> {
        let earliest =
            self.board.unedited_start().map_or(self.board.generation(), |start| start.generation);
        if generation > GENERATION_LIMIT {
            Err(Message::new("generation-limit"))
        } else if generation < earliest {
            Err(Message::new("go-to-too-early").with("earliest", earliest))
        } else {
            Ok(generation)
        }
    }

    /// An earlier generation is reached by running again from the last edit.
    pub(super) fn go_to(&mut self, generation: u64) {
        if let Err(cause) = self.check_destination(generation) {
            return self.notify(Notice::advice(cause));
        }
        self.pause();
        self.board.end_step();
        if generation < self.board.generation()
            && let Some(start) = self.board.unedited_start().cloned()
        {
            self.board.replace(Change::Rewind, start);
        }
        self.notices.board_changed();
        self.set_out_for(generation);
    }

    pub(super) fn set_out_for(&mut self, to: u64) {
        let from = self.board.generation();
        self.journey = (to > from).then_some(Journey { from, to, ticks: 0 });
    }
}
