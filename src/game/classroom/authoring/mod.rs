use crate::game::router::Router;

#[derive(Clone, Debug, PartialEq)]
pub enum Author {}

#[derive(Default)]
pub struct Authoring {}

impl Authoring {
    pub(super) fn new(_entropy: u64) -> Self {
        Self {}
    }

    /// Returns the teacher's own sets.
    pub fn sets(&self) -> impl Iterator<Item = &crate::teaching::TaskSet> {
        std::iter::empty()
    }
}

impl Router<'_> {
    pub(in crate::game) fn author(&mut self, command: Author) {
        match command {}
    }

    pub(super) fn tend_authoring(&mut self) {}

    pub(super) fn take_up_sets(&mut self) {}
}
