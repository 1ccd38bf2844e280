//! Which of a script's labels a picture shows.

use std::sync::Arc;

use crate::format::script::{Label, Script, Spot};
use crate::pattern::Rect;

/// The labels that a picture is to show.
#[derive(Clone, Debug, PartialEq)]
pub struct PictureLabels {
    pub(super) script: Arc<Script>,
    /// The picture starts at this generation.
    pub(super) generation: u64,
    /// Only the labels on these cells belong to it.
    within: Option<Rect>,
}

impl PictureLabels {
    /// Returns `None` if there are none.
    pub fn new(script: Arc<Script>, generation: u64, within: Option<Rect>) -> Option<Self> {
        Some(Self { script, generation, within }).filter(|it| it.during(u64::MAX).next().is_some())
    }

    /// Returns those that show in this many frames, each with its place when it first does.
    pub(super) fn during(&self, frames: u64) -> impl Iterator<Item = (usize, &Label, Spot)> {
        let first = self.script.time_at(self.generation);
        let all = self.script.labels.iter().enumerate();
        all.filter_map(move |(index, label)| {
            let [from, to] = label.times();
            let wait = from.saturating_sub(first);
            let place = self.script.place_of(label, self.generation.saturating_add(wait));
            let belongs = self.within.is_none_or(|area| area.contains(place.cell));
            (belongs && wait < frames && first.max(from) <= to).then_some((index, label, place))
        })
    }
}
