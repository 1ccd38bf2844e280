use serde::{Deserialize, Serialize};

use crate::text::Message;

/// What a pattern does. The serialised names are part of `vivarium patterns --json`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Family {
    StillLife,
    Spaceship,
    Oscillator,
    Gun,
    Methuselah,
    Puffer,
    Rake,
    Breeder,
    Eater,
    Reflector,
    Synthesis,
    Logic,
    Wires,
    Builder,
    GardenOfEden,
    OtherRule,
}

impl Family {
    pub(crate) fn name(self) -> Message {
        Message::new(match self {
            Self::StillLife => "family-still-lifes",
            Self::Spaceship => "family-spaceships",
            Self::Oscillator => "family-oscillators",
            Self::Gun => "family-guns",
            Self::Methuselah => "family-methuselahs",
            Self::Puffer => "family-puffers",
            Self::Rake => "family-rakes",
            Self::Breeder => "family-breeders",
            Self::Eater => "family-eaters",
            Self::Reflector => "family-reflectors",
            Self::Synthesis => "family-syntheses",
            Self::Logic => "family-logic",
            Self::Wires => "family-wires",
            Self::Builder => "family-builders",
            Self::GardenOfEden => "family-gardens-of-eden",
            Self::OtherRule => "family-other-rules",
        })
    }

    /// Describes the family in one sentence, for a beginner.
    pub fn about(self) -> Message {
        Message::new(format!("{}-about", self.name().key()))
    }
}
