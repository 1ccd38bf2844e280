use crate::game::router::Router;

#[derive(Clone, Debug, PartialEq)]
pub enum Solve {}

#[derive(Default)]
pub struct Solving {}

impl Router<'_> {
    pub(in crate::game) fn solve(&mut self, command: Solve) {
        match command {}
    }

    pub(super) fn tend_solving(&mut self) {}

    pub(super) fn take_up_work(&mut self) {}

    pub(super) fn begin_set(&mut self, _set: crate::teaching::TaskSet) {}

    /// The teacher tries a set from this task on. Nothing is kept, and leaving goes back to the editor.
    pub(super) fn try_set(&mut self, _set: crate::teaching::TaskSet, _index: usize) {}
}
