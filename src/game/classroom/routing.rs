//! The router's part in sets and answers that arrive as text.

use super::Author;
use crate::game::notice::Notice;
use crate::game::router::Router;
use crate::teaching::{Coded, codes_in};

impl Router<'_> {
    /// Says whether `text` has a set or answers, which are then dealt with.
    pub(in crate::game) fn open_codes(&mut self, text: &str) -> bool {
        if codes_in(text).any(|code| code.is_answers) {
            self.collect_answers(text);
            return true;
        }
        let Some(code) = codes_in(text).next() else { return false };
        self.close_marks();
        match code.read() {
            Ok(Coded::Tasks(set)) if self.takes_sets_in() => self.author(Author::Keep(set.into())),
            Ok(Coded::Tasks(set)) => self.begin_set(set),
            Ok(Coded::Answers(_)) => {}
            Err(cause) => self.notify(Notice::Code(cause)),
        }
        true
    }

    /// Takes what jobs have finished.
    pub(in crate::game) fn tend_classroom(&mut self) {
        self.tend_authoring();
        self.tend_solving();
        self.tend_marking();
        self.classroom.printing.collect(self.workspaces.shown_mut(), self.outbox);
    }

    /// Storage has been listed, and another window may have changed it.
    pub(in crate::game) fn take_up_class_entries(&mut self) {
        self.take_up_sets();
        self.take_up_work();
        self.take_up_marks();
    }
}
