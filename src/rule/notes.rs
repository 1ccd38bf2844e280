//! A rule in words, for the Rule tab and for a worksheet.

use super::{Neighbourhood, Range1, Rule, Spelling, States, Transition};
use crate::text::Message;

impl Rule {
    /// Returns what its birth and survival counts do not say about it.
    pub(crate) fn notes(&self) -> impl Iterator<Item = Message> + use<> {
        let transition = match self.transition() {
            Transition::Larger(larger) => {
                let key = if larger.shape.is_weighted() {
                    "rule-note-weighted"
                } else {
                    "rule-note-larger"
                };
                Some(
                    Message::new(key)
                        .with("count", larger.neighbours)
                        .with("max", u32::from(larger.range)),
                )
            }
            Transition::Range1(Range1 { spelling: Spelling::Wolfram(number), .. }) => {
                Some(Message::new("rule-note-wolfram").with("number", *number))
            }
            Transition::Table(_) => {
                Some(Message::new("rule-note-table").with("count", self.states().count()))
            }
            Transition::Range1(_) if self.counts().is_none() => Some("rule-note-arranged".into()),
            Transition::Range1(range1) => {
                (range1.neighbourhood == Neighbourhood::VonNeumann).then(|| "rule-note-four".into())
            }
        };
        let states = match self.states() {
            States::Two => self.fills_background().then(|| "rule-background".into()),
            States::Generations { last } => {
                Some(Message::new("rule-note-fading").with("count", last - 1))
            }
            States::History => Some("rule-note-history".into()),
            States::Super => Some("rule-note-super".into()),
            States::Investigator => Some("rule-note-investigator".into()),
            States::Table { .. } => None,
        };
        transition.into_iter().chain(states)
    }
}
