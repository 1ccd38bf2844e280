//! The router's part in sets and answers that arrive as text.

use super::{Author, AuthorPage};
use crate::game::notice::Notice;
use crate::game::router::Router;
use crate::teaching::{Coded, TaskSet, codes_in};

impl Router<'_> {
    /// Says whether `text` has a set or answers, which are then dealt with.
    pub(in crate::game) fn open_codes(&mut self, text: &str) -> bool {
        self.open_codes_while(text, self.shows_list_of_sets())
    }

    /// Keeping a set turns the page, so sets that come together share one `is_listing_sets`.
    pub(super) fn open_codes_while(&mut self, text: &str, is_listing_sets: bool) -> bool {
        if codes_in(text).any(|code| code.is_answers) {
            self.collect_text(text.to_owned(), None);
            return true;
        }
        let Some(code) = codes_in(text).next() else { return false };
        match code.read() {
            Ok(Coded::Tasks(set)) => self.open_set(set, is_listing_sets),
            Ok(Coded::Answers(_)) => {}
            Err(cause) => self.notify(Notice::Code(cause)),
        }
        true
    }

    /// A set is for a pupil to do, unless the page on show is one that asks a teacher for it.
    fn open_set(&mut self, set: TaskSet, is_listing_sets: bool) {
        if is_listing_sets || self.classroom.marking.missing_set() == Some(set.id) {
            self.author(Author::Keep(set.into()))
        } else {
            self.begin_set(set)
        }
    }

    pub(super) fn shows_list_of_sets(&self) -> bool {
        self.classroom.authoring.page() == AuthorPage::Sets
            && self.classroom.marking.page().is_none()
            && self.classroom.solving.sitting().is_none()
            && self.lessons.active().is_none()
    }

    /// Takes what jobs have finished.
    pub(in crate::game) fn tend_classroom(&mut self) {
        self.tend_authoring();
        self.tend_solving();
        self.tend_marking();
        self.classroom.printing.collect(self.workspaces.shown_mut(), self.outbox);
    }

    /// Storage has been asked for its list, and another window may have changed it.
    pub(in crate::game) fn take_up_class_entries(&mut self, is_listed: bool) {
        self.take_up_sets();
        self.take_up_work(is_listed);
        self.take_up_marks();
    }
}
