use crate::game::router::Router;

#[derive(Clone, Debug, PartialEq)]
pub enum Collect {
    /// Shows the table of the set with this id.
    Show(u64),
}

#[derive(Default)]
pub struct Marking {}

impl Marking {
    /// Counts the pupils who have handed in the set with this id.
    pub fn pupils_of(&self, _set: u64) -> usize {
        0
    }
}

impl Router<'_> {
    pub(in crate::game) fn collect(&mut self, command: Collect) {
        let Collect::Show(_) = command;
    }

    pub(super) fn tend_marking(&mut self) {}

    pub(super) fn take_up_marks(&mut self) {}

    pub(super) fn collect_answers(&mut self, _text: &str) {}
}
